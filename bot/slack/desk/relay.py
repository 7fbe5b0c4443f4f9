"""Each step of an open request: who may take it, and what the asker and the desk are then told."""

from contextlib import suppress
from typing import cast

from bot.app import App
from bot.channels.calls import NotNow, PlatformError, Refused
from bot.desk import faq
from bot.desk.answers import MOST_LISTED
from bot.desk.request import Kind, Note, Request
from bot.inbox.message import InboundMessage, Json, Post
from bot.inbox.store import Store
from bot.masking import masked_reply_to_desk
from bot.slack.incoming.events import Origin, speaker_id, user_of
from bot.slack.people import People
from bot.slack.references import References
from bot.slack.views import elements as ui
from bot.slack.views import requests as views
from bot.slack.views.posts import replacement, to_posts
from bot.thread_log.audit import Auditor
from knowledge.errors import ChangguError
from knowledge.records.roster import name_of

ERASED = "이 문의는 기록이 지워져 더 이상 이어 갈 수 없어요."
NOT_AT_THE_DESK = "이 문의를 받은 채널에 있는 임직원만 할 수 있어요. 아무것도 전달하지 않았어요."
NOT_THE_ASKER = "문의하신 분만 답글을 쓸 수 있어요."
NO_WORDS = "전달할 답변을 글로 적어 주세요. 파일과 표는 전달하지 못해요."
WORDS_ONLY = "글만 전달했어요. 파일, 표, 공유한 메시지는 질문하신 분께 직접 보내 주세요."
UNDELIVERED = "질문하신 분께 DM을 보내지 못했어요. 직접 연락해 주세요."
UNHEARD = "담당자에게 전달하지 못했어요. 직접 연락해 주세요."


def note_by(app: App, people: People, message: InboundMessage, kind: Kind, text: str) -> Note:
    if not (person := people.person(user_of(message.speaker))):
        raise NotNow("person_unknown")
    name = (person.email and name_of(app.knowledge, person.email)) or person.name or person.email or "담당자"
    return Note(message.id, kind, message.speaker, person.email, name, text)


class Relay:
    def __init__(self, app: App, store: Store, people: People, references: References) -> None:
        self._app = app
        self._store = store
        self._people = people
        self._references = references

    def respond(self, message: InboundMessage, origin: Origin) -> list[Post]:
        step, _, request_id = origin.value.partition(":")
        if not (request := self._app.requests.get(request_id)):
            return self._tell(message, ERASED)
        if refusal := self._refusal(step, request, message):
            return self._tell(message, refusal)
        text = self._references.with_names(message.text, inside=True)
        if step == "faq":
            return self._publish(request, message)
        if step == "replied":
            text = masked_reply_to_desk(self._app.knowledge, request, text)
        note = note_by(self._app, self._people, message, cast("Kind", step), text)
        if step in ("answered", "replied") and not text:
            return self._tell(message, NO_WORDS)
        changed = self._app.requests.add(request.id, note)
        if self._store.was_withdrawn(message.id):  # its sender was erased while this was in hand
            self._app.requests.forget([message.speaker])
        warning = self._tell(message, WORDS_ONLY) if origin.files else []
        return [*self._posts(changed, note.id), *warning] if changed else []

    def announce(self, message: InboundMessage) -> list[Post]:
        """Of a reminder, or of a step that was taken in the console."""
        request = self._app.requests.get(message.details["request"])
        return self._posts(request, message.id) if request else []

    def home_blocks(self, user: str) -> list[Json]:
        waiting = [request for request in self._app.requests.waiting() if request.root]
        rooms = {room for room in {request.room for request in waiting} if self._is_seen_in(room, user)}
        own = self._app.requests.of(speaker_id(user), MOST_LISTED)
        return views.home_blocks(own, [request for request in waiting if request.room in rooms])

    def works_at(self, room: str, email: str) -> bool:
        """For the console, whose admins are known by e-mail. False if Slack would not say."""
        with suppress(PlatformError):
            return self._people.is_colleague_in(room, self._people.user_with(email))
        return False

    def _is_seen_in(self, room: str | None, user: str) -> bool:
        with suppress(PlatformError):
            return room is not None and self._people.is_colleague_in(room, user)
        return False

    def _refusal(self, step: str, request: Request, message: InboundMessage) -> str:
        user = user_of(message.speaker)
        if step in ("replied", "solved") and message.speaker == request.speaker:
            return ""
        if step == "replied":
            return NOT_THE_ASKER
        return "" if request.room and self._people.is_colleague_in(request.room, user) else NOT_AT_THE_DESK

    def _posts(self, request: Request, note_id: str) -> list[Post]:
        """The other side is told first. If that fails, the sender hears so in place of a receipt."""
        note = next((note for note in request.notes if note.id == note_id), None)
        if not note or (note.kind != "reminded" and not note.speaker):  # its writer was erased
            return []
        at_desk, card = self._at_desk(request, views.for_desk(request, note), note.id), []
        if request.room and request.root and note.kind != "reminded":
            card = [replacement(views.card(request), request.room, request.root)]
        if not (blocks := views.for_asker(request, note)):
            # Only a reminder comes without a word to the asker, and it must show in the channel too.
            loud = [Post(method=post.method, arguments=post.arguments | {"reply_broadcast": True}) for post in at_desk]
            return [*loud, *card]
        undelivered = [*self._at_desk(request, ui.paragraphs(UNDELIVERED), f"{note.id}-failed"), *card]
        try:
            dm = self._people.dm_with(user_of(request.speaker))
        except Refused:
            return undelivered
        to_asker = to_posts(blocks, f"{note.id}-asker", dm)
        if note.kind == "replied":
            unheard = to_posts(ui.paragraphs(UNHEARD), f"{note.id}-failed", dm)
            return [*(post.or_else(*unheard) for post in at_desk), *to_asker, *card]
        return [*(post.or_else(*undelivered) for post in to_asker), *at_desk, *card]

    def _publish(self, request: Request, message: InboundMessage) -> list[Post]:
        question, _, answer = message.text.partition("\n")
        author = note_by(self._app, self._people, message, "answered", answer)
        entry = views.quoted(f"Q. {question}\n{answer}")
        by = Auditor(self._app.threads, author.email or author.speaker, "slack")
        try:
            faq.publish(request, message.id, question, answer, self._app.knowledge, by)
        except ChangguError as error:
            return self._tell(message, f"FAQ로 저장하지 못했어요. {error.notice.korean}", *entry)
        saved = ui.paragraphs(f"{author.name} 님이 FAQ로 저장했어요. 다음 질문부터 창구가 바로 답해요.")
        return self._at_desk(request, [*saved, *entry], message.id)

    def _at_desk(self, request: Request, blocks: list[Json], mark: str) -> list[Post]:
        return to_posts(blocks, mark, request.room, request.root) if request.room else []

    def _tell(self, message: InboundMessage, text: str, *more: Json) -> list[Post]:
        dm = self._people.dm_with(user_of(message.speaker))
        return to_posts([*ui.paragraphs(text), *more], f"{message.id}-sender", dm)
