"""The modals of calculators and of the help desk. Only a submission goes through the inbox."""

import logging
import threading
import time
from collections.abc import Callable
from contextlib import suppress

from slack_bolt import Ack

from bot.app import App
from bot.channels.calls import PlatformError
from bot.desk import faq
from bot.forms.form import Form, Offer, forms, offers_in
from bot.inbox.inbox import Inbox
from bot.inbox.message import Json, message_id
from bot.slack.api import SlackApi
from bot.slack.incoming.events import Origin, read_click, speaker_id, to_message
from bot.slack.views import requests
from bot.slack.views.forms import build_modal, typed_in
from bot.slack.views.posts import whisper
from knowledge.errors import ChangguError
from knowledge.frozen import Frozen
from knowledge.scope import Scope

logger = logging.getLogger(__name__)

NOT_OPENED = "입력 창을 열지 못했어요. 버튼을 한 번 더 눌러 주세요."


class Destination(Frozen):
    """What a modal carries from its opening to its submission. It holds no figures."""

    form: str
    channel: str = ""
    root: str | None = None

    @property
    def notice(self) -> str:
        where = "이 대화로" if self.channel.startswith("D") else "DM으로"
        return f"입력한 내용은 채널에 보이지 않고, 결과는 {where} 보내 드려요."


class Modals:
    def __init__(self, app: App, inbox: Inbox, api: SlackApi) -> None:
        self._app = app
        self._inbox = inbox
        self._api = api

    def handle_open(self, ack: Ack, body: Json, action: Json) -> None:
        """Slack allows three seconds from the press, so this waits behind nothing and asks Slack nothing first."""
        ack()
        origin, (key, position, turn) = read_click(body), action["value"].split(":", 2)
        if not (form := forms().get(key)):  # a later release has dropped this calculator
            return
        offer = self._own_offer(turn, position, origin.user) or Offer(form, {})
        destination = Destination(form=key, channel=origin.channel, root=origin.root)
        view = build_modal(
            form, offer.shown, form.typed(offer.values), destination.model_dump_json(), destination.notice
        )
        _apart(lambda: self._open(body["trigger_id"], view, origin))

    def handle_add_field(self, ack: Ack, body: Json, action: Json) -> None:
        ack()
        view = body["view"]
        form, destination = _form_of(view)
        typed = typed_in(view)
        typed.setdefault(action["selected_option"]["value"], "")
        shown = [form.fields[name] for name in typed if name in form.fields]
        longer = build_modal(form, shown, typed, view["private_metadata"], destination.notice)
        _apart(lambda: self._api.insist("views.update", view_id=view["id"], hash=view.get("hash"), view=longer))

    def handle_submission(self, ack: Ack, body: Json, view: Json) -> None:
        form, destination = _form_of(view)
        submission = form.read(typed_in(view), Scope(self._app.knowledge, self._app.settings.today(), inside=False))
        if submission.errors:
            ack(response_action="errors", errors=submission.errors)
            return
        call, text = form.call(submission.values), form.describe(submission.values)
        origin = Origin(user=body["user"]["id"], channel=destination.channel, root=destination.root, tapped=True)
        key = message_id("slack", view["id"], origin.user, text)
        message = to_message("question", key, origin, time.time(), self._api.identity.team, text)
        self._inbox.accept(message.model_copy(update={"call": call}))
        ack()

    def handle_open_request(self, ack: Ack, body: Json, action: Json) -> None:
        """It shows only what stands beside the button. Who may take the step is settled when it is submitted."""
        ack()
        step, _, request_id = action["value"].partition(":")
        view = requests.build_modal(step, self._app.requests.get(request_id), request_id)
        _apart(lambda: self._open(body["trigger_id"], view, read_click(body)))

    def handle_request_submission(self, ack: Ack, body: Json, view: Json) -> None:
        typed = {name: text.strip() for name, text in typed_in(view).items()}
        origin = Origin(user=body["user"]["id"], value=view["private_metadata"], tapped=True)
        step, _, request_id = origin.value.partition(":")
        errors = {name: "내용을 적어 주세요." for name, text in typed.items() if not text}
        if step == "faq" and (request := self._app.requests.get(request_id)):
            typed["question"] = " ".join(typed["question"].split())
            for name, text in typed.items():
                try:
                    faq.check(request, text)
                except ChangguError as error:
                    errors[name] = error.notice.korean
        if errors:
            ack(response_action="errors", errors=errors)
            return
        key, text = message_id("slack", view["id"], origin.user), "\n".join(typed.values())
        self._inbox.accept(to_message("desk", key, origin, time.time(), self._api.identity.team, text))
        ack()

    def _own_offer(self, turn: str, position: str, user: str) -> Offer | None:
        """Figures come from the log, and only for the person who gave them. None also once they are erased."""
        if (logged := self._app.log.turn(turn)) and logged.question.speaker == speaker_id(user):
            return offers_in(logged.reply.parts).get(int(position))
        return None

    def _open(self, trigger: str, view: Json, origin: Origin) -> None:
        try:
            self._api.call("views.open", trigger_id=trigger, view=view)
        except PlatformError:
            if origin.channel:
                apology = whisper(NOT_OPENED, origin.channel, origin.root, origin.user)
                with suppress(PlatformError):
                    self._api.call(apology.method, **apology.arguments)
            raise


def _form_of(view: Json) -> tuple[Form, Destination]:
    destination = Destination.model_validate_json(view["private_metadata"])
    return forms()[destination.form], destination


def _apart(call: Callable[[], object]) -> None:
    """Bolt sends the ack when the listener returns, and a slow call must not hold it back."""

    def run() -> None:
        try:
            call()
        except PlatformError as error:
            logger.warning("a form could not be shown", extra={"error": str(error)})

    threading.Thread(target=run, name="modal", daemon=True).start()
