"""Slack as a channel: what each kind of message gets, and how a post is sent and found again."""

import logging
import threading

from agents import specialists
from bot.app import App
from bot.console.signin import issue_link
from bot.delivery.channel import Refused
from bot.inbox.message import Message, Post
from bot.inbox.store import Claim
from bot.retention import privacy_notice
from bot.slack.api import Identity, SlackApi
from bot.slack.handoff import Handoff
from bot.slack.incoming import Origin
from bot.slack.people import People
from bot.slack.questions import Questions
from bot.slack.sign import WorkingSign
from bot.slack.views.home import build_home, sample_questions
from bot.slack.views.posts import without_blocks

logger = logging.getLogger(__name__)

MOST_PROMPTS = 4
_BAD_BLOCKS = {"invalid_blocks", "invalid_blocks_format", "msg_blocks_too_long", "msg_too_long"}


class SlackChannel:
    def __init__(self, app: App, api: SlackApi, identity: Identity, people: People, questions: Questions) -> None:
        self._app = app
        self._api = api
        self._identity = identity
        self._people = people
        self._handoff = Handoff(app, people)
        self._questions = questions
        self._lacking_signs: set[str] = set()

    def respond(self, claim: Claim, stop: threading.Event) -> list[Post]:
        message, origin = claim.message, Origin(**claim.message.details)
        match message.kind:
            case "question":
                return self._questions.respond(claim, origin, stop)
            case "preview" | "confirm" | "cancel":
                return self._handoff.respond(message, origin)
            case "home" | "prompts":
                return [self._welcome(message.kind, origin)]
            case "feedback":
                turn, _, vote = origin.value.partition(":")
                self._app.log.record_feedback(turn, message.speaker, helpful=vote == "up")
            case "stopped":
                status = {"channel_id": origin.channel, "thread_ts": origin.root, "status": "active"}
                return [Post(method="agents.sessions.setStatus", arguments=status)]
        return []

    def sign(self, message: Message) -> WorkingSign | None:
        origin = Origin(**message.details)
        shows = message.kind == "question" and origin.channel
        return WorkingSign(self._api, origin, self._lacking_signs) if shows else None

    def send(self, post: Post) -> None:
        try:
            self._api.call(post.method, **post.arguments)
        except Refused as error:
            if str(error) not in _BAD_BLOCKS or "blocks" not in post.arguments:
                raise
            logger.warning("Slack turned a message's blocks down; it goes as text", extra={"error": str(error)})
            self._api.call(post.method, **without_blocks(post.arguments))

    def has_arrived(self, post: Post, message: Message) -> bool | None:
        if post.method != "chat.postMessage":
            return None
        sent, root = post.arguments, post.arguments["thread_ts"]
        pages = self._api.pages(
            "conversations.replies" if root else "conversations.history",
            channel=sent["channel"],
            ts=root,
            oldest=f"{message.sent_at - 60:.6f}",
            include_all_metadata="true",
            limit=200,
        )
        ours = (found for page in pages for found in page["messages"] if self._is_ours(found))
        mark = sent["metadata"]["event_payload"]
        return any(found.get("metadata", {}).get("event_payload") == mark for found in ours)

    def _is_ours(self, found: dict[str, object]) -> bool:
        return found.get("user") == self._identity.user or found.get("bot_id", "") == self._identity.bot

    def _welcome(self, kind: str, origin: Origin) -> Post:
        app, person = self._app, self._people.person(origin.user)
        email = (person.email if person else None) or ""
        colleague = person is not None and person.colleague
        samples = sample_questions(specialists(), colleague=colleague)
        if kind == "prompts":
            prompts = [{"title": sample.label, "message": sample.text} for sample in samples[:MOST_PROMPTS]]
            arguments = {"channel_id": origin.channel, "prompts": prompts}
            return Post(method="assistant.threads.setSuggestedPrompts", arguments=arguments)
        link = issue_link(app, email) if colleague and email in app.settings.changgu_admins else None
        view = build_home(samples, privacy_notice(app.settings), link)
        return Post(method="views.publish", arguments={"user_id": origin.user, "view": view})
