"""Messenger as a channel: what each message gets, within a rate limit for each person, and how a post is sent."""

import re
from dataclasses import dataclass
from datetime import UTC, datetime

from bot.app import App
from bot.channels.channel import Answering, Channel
from bot.channels.plain_text import NO_FILES, to_plain
from bot.forms.interview import Interviewer, form_choices
from bot.inbox.inbox import Inbox
from bot.inbox.message import InboundMessage, Post
from bot.messenger.api import GraphApi
from bot.messenger.arrivals import is_in_conversation, was_echoed
from bot.messenger.replies import to_posts
from bot.messenger.webhook import webhook_routes
from bot.question import Question
from bot.retention import forget_sender
from bot.settings import reveal
from supervisor.reply import choices_of

MINUTE, MOST_A_MINUTE = 60, 30
NEW_VISIT_SECONDS = 24 * 3600
TOO_FAST = "메시지가 너무 많아요. 1분 뒤에 다시 보내 주세요."
NOTICE = (
    "🤖 사람이 아닌 자동 응답 봇이에요. 세금과 공개된 안내만 답해요.\n"
    "대화는 {days}일 동안 보관해요. 바로 지우려면 ‘대화 기록 삭제’라고 보내 주세요."
)
ERASED = "지금까지 나눈 대화를 봇에서 지웠어요. Messenger에 남은 메시지는 지워지지 않아요."
_ASKS_TO_ERASE = re.compile(r"\W*(?:내|제)? ?대화 ?기록을? ?(?:삭제(?: ?해 ?(?:줘|주세요))?|지워 ?(?:줘|주세요))\W*")


@dataclass(frozen=True)
class Typing:
    api: GraphApi
    person: str

    def show(self) -> None:
        self.api.signal(self.person, "typing_on")

    def clear(self) -> None:
        self.api.signal(self.person, "typing_off")


class MessengerChannel(Channel):
    def __init__(self, app: App, inbox: Inbox) -> None:
        self._app = app
        self._store = inbox.store
        self._interviewer = Interviewer(app)
        self._api = GraphApi(app.settings)
        app_secret, verify_token = app.settings.messenger_app_secret, app.settings.messenger_verify_token
        self.routes = webhook_routes(inbox, reveal(app_secret), reveal(verify_token))
        self.health_checks = {"messenger": lambda: self._api.token_works}
        # The inbox no longer counts erased messages, and erasing must not lift the rate limit.
        self._erased: dict[str, tuple[float, int]] = {}  # by thread: when, and how many in the minute before

    def open(self) -> None:
        """Meta calls the webhook, so there is nothing to open."""

    def close(self) -> None:
        """Nor to close."""

    def respond(self, message: InboundMessage, answer: Answering) -> list[Post]:
        recent = self._count_recent(message)
        if recent >= MOST_A_MINUTE:
            return to_posts(message, [TOO_FAST] if recent == MOST_A_MINUTE else [])
        if not message.text:
            return to_posts(message, [NO_FILES, *self._notice(message)])
        if _ASKS_TO_ERASE.fullmatch(message.text):
            self._erase(message, recent)
            return to_posts(message, [ERASED])
        question = Question(
            id=message.id,
            channel="messenger",
            thread=message.thread,
            speaker=message.speaker,
            text=message.text,
            outside=True,
            at=datetime.fromtimestamp(message.received_at, UTC),
            lapses=True,
        )
        reply, in_form = self._interviewer.take(question, answer)
        answers = reply.shown
        choices = answers[0].choices if in_form else (*choices_of(answers), *form_choices(reply))
        notes = [*([NO_FILES] if message.details["files"] else []), *self._notice(message)]
        return to_posts(message, [*map(to_plain, answers), *notes], choices)

    def working_sign(self, message: InboundMessage) -> Typing:
        return Typing(self._api, message.details["sender"])

    def send(self, post: Post) -> list[Post]:
        self._api.call(post.method, post.arguments)
        return []

    def has_arrived(self, post: Post, message: InboundMessage) -> bool | None:
        """A missing echo proves nothing. This raises while Meta is down, so that an outage draws no blind sends."""
        if was_echoed(self._store, post):
            return True
        self._api.signal(message.details["sender"], "mark_seen")
        return is_in_conversation(self._api, post, message)

    def _count_recent(self, message: InboundMessage) -> int:
        erased_at, erased = self._erased.get(message.thread, (0, 0))
        return self._store.count_before(message, MINUTE) + (erased if message.sent_at - erased_at < MINUTE else 0)

    def _erase(self, request: InboundMessage, recent: int) -> None:
        forget_sender(self._app, request)
        lately = {thread: each for thread, each in self._erased.items() if request.sent_at - each[0] < MINUTE}
        self._erased = lately | {request.thread: (request.sent_at, recent + 1)}

    def _notice(self, message: InboundMessage) -> list[str]:
        last = self._store.before(message)
        is_new = last is None or message.sent_at - last.sent_at > NEW_VISIT_SECONDS
        return [NOTICE.format(days=self._app.settings.changgu_retention_days)] if is_new else []
