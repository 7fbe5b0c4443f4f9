"""Bolt's listeners. Each only commits to the inbox, and Bolt acks once it has: none of them calls Slack."""

import logging
import os
import re
import time
from typing import cast

from slack_bolt import Ack, App
from slack_bolt.authorization import AuthorizeResult
from slack_sdk import WebClient

from bot.inbox.inbox import Inbox
from bot.inbox.message import Json, message_id
from bot.slack.api import SlackApi
from bot.slack.changes import AccessChanges
from bot.slack.incoming.events import Kind, Origin, read_click, said_id, speaker_id, thread_id, to_message
from bot.slack.incoming.intake import Intake
from bot.slack.incoming.modals import Modals
from bot.slack.views.forms import ADD, CALLBACK
from bot.slack.views.requests import DESK

logger = logging.getLogger(__name__)

DOUBLE_TAP_SECONDS = 2


class Listeners:
    def __init__(self, inbox: Inbox, api: SlackApi, intake: Intake, changes: AccessChanges) -> None:
        self._inbox = inbox
        self._api = api
        self._intake = intake
        self.changes = changes

    def handle_message(self, body: Json, event: Json) -> None:
        self._intake.take(event, external=bool(body.get("is_ext_shared_channel")))

    def handle_choice(self, ack: Ack, body: Json, action: Json) -> None:
        self._accept_tap("question", read_click(body), action, text=action.get("value", ""))
        ack()

    def handle_button(self, ack: Ack, body: Json, action: Json) -> None:
        kind, at = cast(Kind, action["action_id"].partition("-")[0]), _time_of(action, "action_ts")
        origin = read_click(body).model_copy(update={"value": action.get("value", "")})
        if kind in ("preview", "desk"):
            self._accept_tap(kind, origin, action)
        elif kind == "feedback":
            self._accept(kind, origin, at, occasion=f"{kind}:{at}")
        else:  # a preview is decided once, whichever of its buttons is pressed, and however often
            self._accept(kind, origin, at, occasion="decision")
        ack()

    def handle_home_opened(self, event: Json) -> None:
        if event.get("tab") != "messages":
            self._accept_event("home", event)
        elif "assistant:write" in (self._api.scopes or ()):
            self._accept_event("prompts", event)

    def handle_stop(self, event: Json) -> None:
        channel, root = event["channel"], event.get("thread_ts")
        thread, at = thread_id(self._api.identity.team, channel, root), _time_of(event, "event_ts")
        self._inbox.withdraw(speaker_id(event["user"]), thread, said_id(channel, root or ""), sent_before=at)
        self._accept_event("stopped", event)

    def _accept_event(self, kind: Kind, event: Json) -> None:
        origin = Origin(user=event["user"], channel=event.get("channel") or "", root=event.get("thread_ts"))
        at = _time_of(event, "event_ts")
        self._accept(kind, origin, at, occasion=f"{kind}:{at}")

    def _accept_tap(self, kind: Kind, origin: Origin, action: Json, text: str = "") -> None:
        """A double tap counts once, also if it falls into two slots of time."""
        button, at = action["action_id"] + origin.value, _time_of(action, "action_ts")
        slot = int(at // DOUBLE_TAP_SECONDS)
        if not self._inbox.store.knows(_id_of(origin, f"{button}:{slot - 1}")):
            self._accept(kind, origin, at, occasion=f"{button}:{slot}", text=text)

    def _accept(self, kind: Kind, origin: Origin, at: float, *, occasion: str, text: str = "") -> None:
        self._inbox.accept(to_message(kind, _id_of(origin, occasion), origin, at, self._api.identity.team, text))


def build_bolt(listeners: Listeners, modals: Modals, api: SlackApi) -> App:
    def authorize() -> AuthorizeResult:
        known = api.identity
        return AuthorizeResult(
            enterprise_id=known.enterprise, team_id=known.team, bot_user_id=known.user, bot_id=known.bot
        )

    for name in ("SLACK_CLIENT_ID", "SLACK_CLIENT_SECRET"):  # with these, Bolt switches to OAuth unasked
        os.environ.pop(name, None)
    bolt = App(
        name="changgu",
        logger=logging.getLogger("slack_bolt"),  # or its loggers take the level of the root, and log payloads
        client=WebClient(base_url=api.url),
        authorize=authorize,  # given a token, Bolt would call auth.test within an ack, and drop the event if it failed
        process_before_response=True,
        request_verification_enabled=False,  # the route does it, before the body is parsed
    )
    bolt.event("message")(listeners.handle_message)
    bolt.event("app_mention")(listeners.handle_message)
    bolt.event("app_home_opened")(listeners.handle_home_opened)
    bolt.event("agent_session_stopped")(listeners.handle_stop)
    bolt.event(re.compile("^(member_joined_channel|channel_shared)$"))(listeners.changes.handle_changed_channel)
    bolt.event(re.compile("^(user_change|user_guest_status_changed)$"))(listeners.changes.handle_changed_person)
    bolt.event(re.compile(".*"))(lambda: None)
    bolt.action(re.compile(r"^choice-\d+$"))(listeners.handle_choice)
    bolt.action(re.compile("^(feedback|preview|confirm(-[0-9]+)?|cancel|desk-(taken|solved))$"))(
        listeners.handle_button
    )
    bolt.action(re.compile("^desk-(answered|replied|faq)$"))(modals.handle_open_request)
    bolt.view(DESK)(modals.handle_request_submission)
    bolt.action(re.compile("^form-"))(modals.handle_open)
    bolt.action(re.compile(f"^{ADD}-"))(modals.handle_add_field)
    bolt.view(CALLBACK)(modals.handle_submission)
    bolt.action(re.compile(".*"))(lambda ack: ack())
    bolt.error(_log_failure)
    return bolt


def _id_of(origin: Origin, occasion: str) -> str:
    return message_id("slack", origin.channel, origin.ts, origin.user, occasion)


def _time_of(payload: Json, field: str) -> float:
    return float(payload.get(field) or time.time())


def _log_failure(error: Exception) -> None:
    logger.error("an event could not be stored, and was not acknowledged", exc_info=error)
