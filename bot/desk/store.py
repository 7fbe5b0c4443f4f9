"""Keeping requests. Every write can be repeated, as the inbox may hand a message to a worker twice."""

from collections import defaultdict
from collections.abc import Collection
from dataclasses import asdict
from datetime import datetime

from sqlalchemy import ColumnElement, Connection, Engine, bindparam, func, select

from bot.desk.request import Note, Request
from bot.desk.tables import notes, requests
from bot.inbox.message import InboundMessage, message_id
from bot.inbox.store import row_of
from bot.inbox.tables import messages
from bot.question import Question
from bot.storage.databases import durable_transaction, insert_into
from korean.masking import mask

NOTICE = "notice"
"""The kind of inbox message that asks a channel to tell people of a note that was made elsewhere."""

_KEPT = requests.c.speaker.is_not(None)
_IN_THREAD = select(requests.c.id).where(requests.c.room == bindparam("room"), requests.c.root == bindparam("root"))
_NOTE_COLUMNS = [column for column in notes.c if column.name != "request_id"]


class Requests:
    def __init__(self, engine: Engine) -> None:
        self._engine = engine

    def open(self, question: Question, asked: Note, desk: str, room: str | None) -> Request | None:
        """A turn has one request, however often it is passed on. None if that has been erased."""
        row = {"id": id_for(question.id), "turn_id": question.id, "channel": question.channel, "desk": desk}
        times = {"opened_at": asked.at, "waiting_since": asked.at}
        new = insert_into(self._engine, requests).values(**row, **times, room=room, state="open", speaker=asked.speaker)
        with durable_transaction(self._engine) as connection:
            if connection.scalar(new.on_conflict_do_nothing().returning(requests.c.id)):
                self._write(connection, row["id"], asked)
        return self.get(row["id"])

    def add(self, request_id: str, note: Note, *, announce: bool = False) -> Request | None:
        """None if it changes nothing, or the request is erased. `announce` leaves the posts to the inbox's workers."""
        this = requests.update().where(requests.c.id == request_id, _KEPT)
        with durable_transaction(self._engine) as connection:
            # The empty change locks the row against another writer and against an erasure.
            row = connection.execute(this.values(state=requests.c.state).returning(requests)).first()
            is_known = connection.scalar(select(notes.c.id).where(notes.c.id == note.id))
            if not row or (not is_known and row.state == "solved" and note.kind in ("solved", "taken", "reminded")):
                return None
            if not is_known:
                self._write(connection, request_id, note)
                if changes := _changes(note, row.state):
                    connection.execute(this.values(changes))
                if announce and row.channel == "slack":
                    connection.execute(messages.insert().values(row_of(_notice(request_id, row.speaker, note))))
        return self.get(request_id)

    def remind(self) -> None:
        """Once for each wait: every server gives its reminder the same id."""
        for request in self.waiting():
            note = Note(message_id("reminder", request.id, request.waiting_since.isoformat()), "reminded")
            if request.room and request.is_overdue and all(each.id != note.id for each in request.notes):
                self.add(request.id, note, announce=True)

    def place(self, request_id: str, root: str) -> None:
        with durable_transaction(self._engine) as connection:
            connection.execute(requests.update().where(requests.c.id == request_id).values(root=root))

    def drop(self, request_id: str) -> None:
        """For one that never reached its desk."""
        with durable_transaction(self._engine) as connection:
            connection.execute(requests.delete().where(requests.c.id == request_id))
            connection.execute(notes.delete().where(notes.c.request_id == request_id))

    def get(self, request_id: str) -> Request | None:
        return next(iter(self._find(requests.c.id == request_id)), None)

    def of(self, speaker: str, most: int) -> list[Request]:
        return self._find(requests.c.speaker == speaker, most=most)

    def waiting(self) -> list[Request]:
        """The longest wait first."""
        return sorted(self._find(requests.c.state == "open"), key=lambda request: request.waiting_since)

    def dealt_with(self, most: int) -> list[Request]:
        return self._find(requests.c.state != "open", most=most)

    def id_in(self, room: str, root: str) -> str | None:
        """Also of an erased request, since its thread is still the desk's."""
        with self._engine.connect() as connection:
            found: str | None = connection.scalar(_IN_THREAD, {"room": room, "root": root})
        return found

    def threads(self, since: datetime) -> list[tuple[str, str]]:
        """The room and root of each request that waits for an answer, or has done so since then."""
        lately = self._find((requests.c.state == "open") | (requests.c.waiting_since > since))
        return [(each.room, each.root) for each in lately if each.room and each.root]

    def speakers_of(self, email: str) -> set[str]:
        with self._engine.connect() as connection:
            return set(connection.scalars(select(notes.c.speaker).where(notes.c.email == email)))

    def forget(self, speakers: Collection[str]) -> None:
        """Their own requests, and what they wrote in other people's."""
        self._erase(requests.c.speaker.in_(speakers))
        with durable_transaction(self._engine) as connection:
            blank = {"speaker": "", "email": None, "name": "", "text": ""}
            connection.execute(notes.update().where(notes.c.speaker.in_(speakers)).values(blank))

    def expire(self, before: datetime) -> None:
        self._erase(requests.c.opened_at < before)

    def _erase(self, which: ColumnElement[bool]) -> None:
        with durable_transaction(self._engine) as connection:
            connection.execute(requests.update().where(which, _KEPT).values(speaker=None))
            connection.execute(notes.delete().where(notes.c.request_id.not_in(select(requests.c.id).where(_KEPT))))

    def _write(self, connection: Connection, request_id: str, note: Note) -> None:
        connection.execute(notes.insert().values(asdict(note) | {"request_id": request_id, "text": mask(note.text)}))

    def _find(self, which: ColumnElement[bool], most: int | None = None) -> list[Request]:
        """The newest first. One statement, so that an erasure cannot part a request from its notes."""
        chosen = select(requests).where(which, _KEPT).order_by(requests.c.opened_at.desc()).limit(most).subquery()
        query = select(chosen, *_NOTE_COLUMNS).join_from(chosen, notes, notes.c.request_id == chosen.c.id)
        found, width = defaultdict(list), len(requests.c)
        with self._engine.connect() as connection:
            for row in connection.execute(query.order_by(chosen.c.opened_at.desc(), notes.c.at)):
                fields = zip((column.name for column in _NOTE_COLUMNS), row[width:], strict=True)
                found[row[:width]].append(Note(**dict(fields)))
        names = requests.c.keys()
        return [Request(**dict(zip(names, row, strict=True)), notes=tuple(own)) for row, own in found.items()]


def id_for(turn: str) -> str:
    return message_id("request", turn)


def _changes(note: Note, state: str) -> dict[str, object]:
    if note.kind == "answered":
        first = func.coalesce(requests.c.answered_at, bindparam("at", note.at, type_=notes.c.at.type))
        return {"state": "answered", "answered_at": first}
    if note.kind == "replied" and state != "open":
        return {"state": "open", "waiting_since": note.at}
    return {"state": "solved"} if note.kind == "solved" else {}


def _notice(request_id: str, asker: str, note: Note) -> InboundMessage:
    """It counts as the asker's, so that erasing them calls it off."""
    return InboundMessage(
        id=note.id,
        channel="slack",
        kind=NOTICE,
        thread=f"desk:{request_id}",
        speaker=asker,
        sent_at=note.at.timestamp(),
        details={"request": request_id},
    )
