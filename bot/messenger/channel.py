"""Messenger as a channel: plain text within its limit, quick replies, and a rate limit for each person."""

import threading
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import UTC, datetime

from agents.common.answer import Choice
from bot.app import App
from bot.delivery.answering import Answerer
from bot.delivery.plain import NO_FILES, to_plain
from bot.delivery.splitting import shorten, split_text, utf16_length
from bot.inbox.message import Json, Message, Post
from bot.inbox.store import Claim, Store
from bot.messenger.api import GraphApi
from bot.question import Question
from supervisor.reply import choices_of

SEND = "me/messages"
LONGEST_TEXT, LONGEST_TITLE, LONGEST_PAYLOAD = 1_900, 20, 1_000
MOST_A_MINUTE = 30
NEW_VISIT_SECONDS = 24 * 3600
TOO_FAST = "메시지가 너무 많아 잠시 답을 쉬어요. 1분 뒤에 다시 보내 주세요."
NOTICE = "🤖 사람이 아닌 자동 응답 봇이에요. 세금과 공개된 안내만 답하고, 대화는 {days}일 동안 보관해요."


@dataclass(frozen=True)
class Typing:
    api: GraphApi
    person: str

    def show(self) -> None:
        self.api.call(SEND, {"recipient": {"id": self.person}, "sender_action": "typing_on"})

    def clear(self) -> None:
        self.api.call(SEND, {"recipient": {"id": self.person}, "sender_action": "typing_off"})


class MessengerChannel:
    def __init__(self, app: App, store: Store, answerer: Answerer, api: GraphApi) -> None:
        self._app = app
        self._store = store
        self._answerer = answerer
        self._api = api

    def respond(self, claim: Claim, stop: threading.Event) -> list[Post]:
        message = claim.message
        recent = self._store.count_before(message, 60)
        if recent >= MOST_A_MINUTE:
            return _posts(message, [TOO_FAST] if recent == MOST_A_MINUTE else [])
        if not message.text:
            return _posts(message, [NO_FILES, *self._notice(message)])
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
        answers = self._answerer.answer(question, claim, stop).shown
        notes = [*([NO_FILES] if message.details["files"] else []), *self._notice(message)]
        return _posts(message, [*map(to_plain, answers), *notes], choices_of(answers))

    def sign(self, message: Message) -> Typing:
        return Typing(self._api, message.details["sender"])

    def send(self, post: Post) -> None:
        self._api.call(post.method, post.arguments)

    def has_arrived(self, post: Post, message: Message) -> None:
        """The Send API cannot tell. But this raises while Meta is down, so that an outage uses up no blind sends."""
        self._api.call(SEND, {"recipient": post.arguments["recipient"], "sender_action": "mark_seen"})

    def _notice(self, message: Message) -> list[str]:
        last = self._store.before(message)
        is_new = last is None or message.received_at - last.received_at > NEW_VISIT_SECONDS
        return [NOTICE.format(days=self._app.settings.changgu_retention_days)] if is_new else []


def _posts(message: Message, passages: Sequence[str], choices: Sequence[Choice] = ()) -> list[Post]:
    """A passage is cut only if it is too long for a message of its own."""
    texts: list[str] = []
    for piece in (piece for passage in passages for piece in split_text(passage, LONGEST_TEXT)):
        if texts and utf16_length(joined := f"{texts[-1]}\n\n{piece}") <= LONGEST_TEXT:
            texts[-1] = joined
        else:
            texts.append(piece)
    contents: list[Json] = [{"text": text} for text in texts]
    if choices:
        contents[-1]["quick_replies"] = [_quick_reply(choice) for choice in choices]
    address = {"recipient": {"id": message.details["sender"]}, "messaging_type": "RESPONSE"}
    return [Post(method=SEND, arguments={**address, "message": content}) for content in contents]


def _quick_reply(choice: Choice) -> Json:
    title, payload = shorten(choice.label, LONGEST_TITLE), choice.text[:LONGEST_PAYLOAD]
    return {"content_type": "text", "title": title, "payload": payload}
