"""Slack as a channel: what each kind of message gets, and how a post is sent and found again."""

import logging

from agents import specialists
from bot.app import App
from bot.channels.calls import Refused
from bot.channels.channel import Answering, Channel
from bot.console.signin import self_service_link
from bot.desk.store import NOTICE
from bot.forms.form import forms_by_subject
from bot.inbox.inbox import Inbox
from bot.inbox.message import InboundMessage, Post
from bot.privacy_notice import privacy_notice
from bot.settings import reveal
from bot.slack.api import SlackApi
from bot.slack.changes import AccessChanges
from bot.slack.desk.handoff import DROP, Handoff
from bot.slack.desk.relay import Relay
from bot.slack.incoming.catch_up import CatchUp
from bot.slack.incoming.events import Origin
from bot.slack.incoming.intake import Intake
from bot.slack.incoming.listeners import Listeners
from bot.slack.incoming.modals import Modals
from bot.slack.incoming.receiver import Receiver
from bot.slack.people import People
from bot.slack.questions import Questions
from bot.slack.references import References, UnreadReference
from bot.slack.replies import Replies
from bot.slack.rooms import Placer
from bot.slack.sheets import SHARE, SHEET, Sheets
from bot.slack.views import elements as ui
from bot.slack.views.home import build_home, sample_questions
from bot.slack.views.posts import to_posts, without_blocks
from bot.slack.working_sign import SignAllowance, SlackSign
from bot.thread_log.erasing import erase_votes

logger = logging.getLogger(__name__)

MOST_PROMPTS = 4
CLOCK_DRIFT_SECONDS = 60
_BAD_BLOCKS = {"invalid_blocks", "invalid_blocks_format", "msg_blocks_too_long", "msg_too_long"}


class SlackChannel(Channel):
    def __init__(self, app: App, inbox: Inbox) -> None:
        self._app = app
        self._store = inbox.store
        self._api = api = SlackApi(app.settings.slack_api_url, reveal(app.settings.slack_bot_token))
        self._people = People(app, api)
        self._intake = Intake(inbox, api, app.requests)
        self._changes = AccessChanges(app.threads, inbox.store, self._people)
        listeners = Listeners(inbox, api, self._intake, self._changes)
        self._receiver = Receiver(app.settings, api, listeners, Modals(app, inbox, api))
        references = References(app, inbox.store, api, self._people)
        self._questions = Questions(app, inbox.store, api, self._people, references)
        self._handoff = Handoff(app, inbox.store, self._people)
        self.relay = Relay(app, inbox.store, self._people, references)
        self._replies = Replies(app, api, self._people, self._handoff)
        self._sheets = Sheets(app, api, self._people)
        self._placer = Placer(app.threads, api)
        self._catch_up = CatchUp(inbox.store, api, self._intake, app.requests, lambda: self._receiver.is_listening)
        self._sign_allowance = SignAllowance()
        self.routes = self._receiver.routes
        self.health_checks = {"slack": lambda: api.token_works and self._receiver.is_listening}

    def open(self) -> None:
        self._catch_up.start()
        self._receiver.open()
        self._placer.start()
        self._changes.start()

    def close(self) -> None:
        self._catch_up.stop()
        self._placer.stop()
        self._changes.stop()
        self._receiver.close()

    def respond(self, message: InboundMessage, answer: Answering) -> list[Post]:
        if message.kind == NOTICE:
            return self.relay.announce(message)
        origin = Origin(**message.details)
        match message.kind:
            case "question":
                return self._respond_to_question(message, origin, answer)
            case "preview" | "confirm" | "cancel":
                return self._handoff.respond(message, origin)
            case "desk":
                posts = self.relay.respond(message, origin)
                return posts if origin.channel else [*posts, self._welcome("home", origin)]
            case "home" | "prompts":
                return [self._welcome(message.kind, origin)]
            case "feedback":
                turn, _, vote = origin.value.partition(":")
                self._app.log.record_feedback(turn, message.speaker, helpful=vote == "up")
                if self._store.was_withdrawn(message.id):  # the voter was erased while this was in hand
                    erase_votes(self._app.threads, [message.speaker])
            case "stopped":
                status = {"channel_id": origin.channel, "thread_ts": origin.root, "status": "active"}
                return [Post(method="agents.sessions.setStatus", arguments=status)]
        return []

    def working_sign(self, message: InboundMessage) -> SlackSign | None:
        origin = Origin(**message.details) if message.kind == "question" else None
        return SlackSign(self._api, origin, self._sign_allowance) if origin and origin.channel else None

    def send(self, post: Post) -> list[Post]:
        if post.method in (SHEET, SHARE):
            return self._sheets.send(post)
        if post.method == DROP:
            self._app.requests.drop(post.arguments["request"])
            return []
        try:
            sent = self._api.call(post.method, **post.arguments)
        except Refused as error:
            if str(error) not in _BAD_BLOCKS or "blocks" not in post.arguments:
                raise
            logger.warning("Slack turned a message's blocks down; it goes as text", extra={"error": str(error)})
            sent = self._api.call(post.method, **without_blocks(post.arguments))
        self._handoff.note_posted(post, sent.get("ts", ""))
        return []

    def has_arrived(self, post: Post, message: InboundMessage) -> bool | None:
        if post.method not in ("chat.postMessage", SHARE):
            return None if post.method == "chat.postEphemeral" else False  # the others do no harm twice
        own, sent, root = self._api.identity, post.arguments, post.arguments["thread_ts"]
        pages = self._api.pages(
            "conversations.replies" if root else "conversations.history",
            channel=sent["channel"],
            ts=root,
            oldest=f"{message.sent_at - CLOCK_DRIFT_SECONDS:.6f}",
            include_all_metadata="true",
            limit=200,
        )
        shown = (found for page in pages for found in page["messages"])
        ours = (found for found in shown if found.get("user") == own.user or found.get("bot_id") == own.bot)
        if post.method == SHARE:
            return any(file["id"] == sent["file"]["id"] for found in ours for file in found.get("files", ()))
        mark = sent["metadata"]["event_payload"]
        arrived = next((found for found in ours if found.get("metadata", {}).get("event_payload") == mark), None)
        if arrived:
            self._handoff.note_posted(post, arrived["ts"])
        return arrived is not None

    def _respond_to_question(self, message: InboundMessage, origin: Origin, answer: Answering) -> list[Post]:
        if not origin.channel:  # a sample question or a form on App Home
            origin = origin.model_copy(update={"channel": self._people.dm_with(origin.user), "direct": True})
        self._intake.catch_up(message, origin)
        try:
            asking = self._questions.read(message, origin)
        except UnreadReference as instead:
            return to_posts(ui.paragraphs(str(instead)), message.id, origin.channel, origin.root)
        return self._replies.posts(asking, answer(asking.question)) if asking else []

    def _welcome(self, kind: str, origin: Origin) -> Post:
        app, person = self._app, self._people.person(origin.user)
        email = (person.email if person else None) or ""
        colleague = person is not None and person.colleague
        samples = sample_questions(specialists(), colleague=colleague)
        if kind == "prompts":
            prompts = [{"title": sample.label, "message": sample.text} for sample in samples[:MOST_PROMPTS]]
            arguments = {"channel_id": origin.channel, "prompts": prompts}
            return Post(method="assistant.threads.setSuggestedPrompts", arguments=arguments)
        link = self_service_link(app, email, "slack") if colleague else None
        requests = self.relay.home_blocks(origin.user) if colleague else []
        view = build_home(requests, samples, forms_by_subject(inside=colleague), privacy_notice(app.settings), link)
        return Post(method="views.publish", arguments={"user_id": origin.user, "view": view})
