"""Passing a question to a person, after showing the asker exactly what will be sent."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from bot.app import App
from bot.channels.calls import Refused
from bot.channels.splitting import shorten
from bot.desk.answers import button_label, leans_on_the_turn_before
from bot.desk.routing import Desk, choose, desks_of, is_confidential
from bot.inbox.message import InboundMessage, Json, Post
from bot.inbox.store import Store
from bot.question import Question
from bot.slack.desk.relay import note_by
from bot.slack.incoming.events import Origin
from bot.slack.people import People
from bot.slack.questions import previous_turn
from bot.slack.views import elements as ui
from bot.slack.views.posts import replacement, to_posts, whisper
from bot.slack.views.requests import card, mention, quoted
from supervisor.reply import Reply

_EMAIL = re.compile(r"[A-Za-z0-9._+-]+@[A-Za-z0-9-]+(?:\.[A-Za-z0-9-]+)+")
NOT_YOURS = "질문하신 분만 담당자에게 전달할 수 있어요."
GONE = "이 질문은 더 이상 전달할 수 없어요. 질문을 다시 보내 주세요."
SENT_ALREADY = "이미 전달한 질문이에요. “내 문의 어떻게 됐어?”라고 물으면 진행 상황을 알려 드려요."
DROP = "changgu.drop"
"""Not a method of Slack's. It stands among the posts so that a request whose desk cannot be reached is taken back."""
_CARD = "request"


@dataclass(frozen=True)
class Recipient:
    desk: Desk
    is_person: bool = False
    """The desk's name is someone's e-mail, and they get it by DM."""
    confidential: bool = False

    @property
    def named(self) -> list[Json]:
        name = ui.words(self.desk.name, bold=True)
        if self.desk.room:
            return [name, ui.words(" "), {"type": "channel", "channel_id": self.desk.room}]
        return [name] if self.is_person else [name, ui.words(" (관리 콘솔의 관리자)")]


@dataclass(frozen=True)
class HandoffDraft:
    question: Question
    text: str
    recipient: Recipient


class Handoff:
    def __init__(self, app: App, store: Store, people: People) -> None:
        self._app = app
        self._store = store
        self._settings = app.settings
        self._people = people
        self._desks = desks_of(app.settings)

    def buttons(self, message: InboundMessage, reply: Reply) -> list[Json]:
        """The button that passes the question on, if there is a person or a desk to take it."""
        replies = [*self._earlier_replies(message, reply), reply]
        if not (self._person_for(replies) or (self._desks and not is_confidential(replies))):
            return []
        label = "담당자에게 비공개로 전달" if is_confidential(replies) else button_label(reply)
        return [ui.button(label, "preview", ",".join(each.id for each in replies))]

    def respond(self, message: InboundMessage, origin: Origin) -> list[Post]:
        draft = self._draft(message, origin)
        if isinstance(draft, str):
            return [whisper(draft, origin.channel, origin.root, origin.user)]
        if message.kind == "preview":
            return self._preview(draft, message, origin)
        if message.kind == "cancel":
            return [replacement(ui.paragraphs("취소했어요. 아무것도 보내지 않았어요."), origin.channel, origin.ts)]
        return self._send(draft, message, origin)

    def note_posted(self, post: Post, ts: str) -> None:
        """Slack names a request's thread only once its message is there."""
        mark = post.arguments.get("metadata", {}).get("event_payload", {}).get("id", "")
        if mark.startswith(f"{_CARD}-"):
            self._app.requests.place(mark.split("-")[1], ts)

    def _earlier_replies(self, message: InboundMessage, reply: Reply) -> list[Reply]:
        turn = previous_turn(self._store, message) if leans_on_the_turn_before(reply) else None
        earlier = self._app.log.turn(turn) if turn else None
        return [earlier.reply] if earlier else []

    def _person_for(self, replies: Sequence[Reply]) -> Recipient | None:
        if is_confidential(replies):
            contact = self._settings.changgu_confidential_contact
            return Recipient(Desk(contact), is_person=True, confidential=True) if contact else None
        owners = _EMAIL.findall(" ".join(part.answer.owner for reply in replies for part in reply.parts))
        return Recipient(Desk(owners[0]), is_person=True) if owners else None

    def _draft(self, message: InboundMessage, origin: Origin) -> HandoffDraft | str:
        """What to send, or why nothing can be. It comes from the log, so a restart keeps it and nobody can alter it."""
        listed, _, picked = origin.value.partition(" ")
        turns = [self._app.log.turn(turn) for turn in listed.split(",")]
        questions, replies = [each.question for each in turns if each], [each.reply for each in turns if each]
        if any(question.speaker != message.speaker for question in questions):
            return NOT_YOURS
        text = shorten("\n\n".join(question.text for question in questions), ui.LONGEST_TEXT)
        desks = [] if is_confidential(replies) else [desk for desk in self._desks if picked in ("", desk.name)]
        recipient = self._person_for(replies) or (Recipient(choose(desks, text, replies)) if desks else None)
        if not recipient or not all(turns):
            return GONE
        return HandoffDraft(questions[0], text, recipient)

    def _preview(self, draft: HandoffDraft, message: InboundMessage, origin: Origin) -> list[Post]:
        dm, recipient = self._people.dm_with(origin.user), draft.recipient
        others = [] if recipient.is_person else [desk.name for desk in self._desks if desk != recipient.desk]
        decide = [
            ui.button("보내기", "confirm", f"{origin.value} {recipient.desk.name}", style="primary"),
            *(
                ui.button(f"대신 {name}에 전달", f"confirm-{n}", f"{origin.value} {name}")
                for n, name in enumerate(others)
            ),
            ui.button("취소", "cancel", origin.value),
        ]
        blocks = [
            ui.rich(ui.words("아래 내용을 보낼까요? 이름도 함께 전달돼요.\n받는 곳: "), *recipient.named),
            *quoted(draft.text),
            *ui.actions(decide),
        ]
        if dm == origin.channel:
            return to_posts(blocks, message.id, dm, origin.root)
        pointer = whisper("보낼 내용을 DM에서 확인해 주세요.", origin.channel, origin.root, origin.user)
        return [*to_posts(blocks, message.id, dm), pointer]

    def _send(self, draft: HandoffDraft, message: InboundMessage, origin: Origin) -> list[Post]:
        def outcome(text: str, *named: Json) -> Post:
            return replacement([ui.rich(ui.words(text), *named), *quoted(draft.text)], origin.channel, origin.ts)

        recipient, desk = draft.recipient, draft.recipient.desk
        contact = desk.name if recipient.is_person else self._settings.changgu_contact
        failed = outcome(f"전달하지 못했어요. {contact}에게 직접 문의해 주세요.")
        try:
            room = self._people.dm_with(self._people.user_with(desk.name)) if recipient.is_person else desk.room
        except Refused:
            return [failed]
        if recipient.confidential and room:
            posts = [post.or_else(failed) for post in to_posts(_report(draft), message.id, room)]
            return [*posts, outcome("전달했어요. 담당자가 직접 연락드릴 거예요.\n받는 곳: ", *recipient.named)]
        asked = note_by(self._app, self._people, message, "asked", draft.text)
        request = self._app.requests.open(draft.question, asked, desk.name, room)
        if self._store.was_withdrawn(message.id):  # the asker was erased while this was in hand
            self._app.requests.forget([message.speaker])
        if not request or request.question.id != message.id:
            return [outcome(SENT_ALREADY if request else GONE)]
        drop = Post(method=DROP, arguments={"request": request.id})
        posts = to_posts(card(request), f"{_CARD}-{request.id}", room) if room else []
        receipt = outcome("전달했어요. 답변이 오면 DM으로 알려 드릴게요.\n받는 곳: ", *recipient.named)
        return [*(post.or_else(drop, failed) for post in posts), receipt]


def _report(draft: HandoffDraft) -> list[Json]:
    """A confidential matter is no request: it is in no list, and the contact answers in person."""
    return [
        ui.rich(mention(draft.question.speaker), ui.words(" 님이 비공개 상담을 요청했어요.")),
        *quoted(draft.text),
        *ui.small("여기에 단 답글은 전달되지 않아요. 질문하신 분께 DM으로 직접 답해 주세요."),
    ]
