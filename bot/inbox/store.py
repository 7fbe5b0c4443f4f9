"""The inbox's rows. They say what is owed, and which worker has a thread in hand."""

import secrets
import time
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import UTC, datetime
from typing import Any

from pydantic import TypeAdapter
from sqlalchemy import ColumnElement, Engine, Executable, Row, bindparam, case, exists, func, select, tuple_

from bot.inbox.message import InboundMessage, MessageState, Post
from bot.inbox.tables import messages
from bot.storage.databases import autocommitting, durably, insert_into

EMPTIED = dict.fromkeys(("body", "owner", "outbox", "posting_since"))
NAMELESS = ""
"""The speaker of a message that asked for an erasure. It needs its thread until it is finished, and loses it then."""

_POSTS = TypeAdapter(list[Post])
_WAITING = messages.c.state == "waiting"
_THIS_MESSAGE, _THIS_THREAD = messages.c.id == bindparam("message"), messages.c.thread == bindparam("thread")
_ORDER = messages.c.sent_at, messages.c.received_at

# Every message runs these, and building a statement costs more than running it.
_ENTRIES = select(messages.c.id, messages.c.speaker, messages.c.state, messages.c.sent_at)
_OLDEST_WAITING = _ENTRIES.where(_WAITING, _THIS_THREAD).order_by(*_ORDER).limit(1)
_ALL_WAITING = select(messages.c.id, messages.c.thread, messages.c.owner).where(_WAITING).order_by(*_ORDER)
_OTHER = messages.alias()
_THREAD_IS_TAKEN = exists().where(
    _OTHER.c.thread == messages.c.thread, _OTHER.c.state == "waiting", _OTHER.c.owner.is_not(None)
)
_CLAIM = (
    messages.update()
    .where(_THIS_MESSAGE, _WAITING, ~_THREAD_IS_TAKEN)
    .values(starts=messages.c.starts + 1, owner=bindparam("token"))
    .returning(messages.c.body, messages.c.starts, messages.c.outbox, messages.c.posting_since)
)
_UPDATE_CLAIMED = messages.update().where(_THIS_MESSAGE, messages.c.owner == bindparam("token"))
_FINISH = _UPDATE_CLAIMED.values(
    thread=case((messages.c.speaker != NAMELESS, messages.c.thread)), speaker=func.nullif(messages.c.speaker, NAMELESS)
)


class ClaimLost(Exception):
    """The message was withdrawn, or another worker has taken it over."""


@dataclass(frozen=True)
class Claim:
    """The right to work on a message. Once it is void its writes fail, so a worker given up for dead posts nothing."""

    message: InboundMessage
    token: str
    starts: int
    """How often work on the message has begun, this time included."""
    outbox: list[Post] | None
    """The posts that are still owed, once the reply has been stored."""
    posting_since: float | None
    """When the first of them was last about to be sent."""


@dataclass(frozen=True)
class InboxRow:
    """What is known of a message, also after its text has gone."""

    id: str
    speaker: str
    state: MessageState
    sent_at: float


@dataclass(frozen=True)
class WaitingMessage:
    id: str
    thread: str
    token: str | None
    """Of the claim on it."""

    @property
    def worker(self) -> str:
        return (self.token or "").partition(" ")[2]


@dataclass(frozen=True)
class Backlog:
    waiting: int
    oldest: datetime | None


class Store:
    def __init__(self, engine: Engine) -> None:
        self._engine = autocommitting(engine)
        self._insert = insert_into(engine, messages).on_conflict_do_nothing()

    def add(self, message: InboundMessage, state: MessageState = "waiting") -> bool:
        """Commit a message, to the disk itself, since its ack follows. False if it is known already."""
        with self._engine.connect() as connection, durably(connection):
            return connection.execute(self._insert, row_of(message, state)).rowcount > 0

    def claim(self, message_id: str, worker: str) -> Claim | None:
        """None while any message of its thread is claimed. Whoever finishes that one looks for the next."""
        token = f"{secrets.token_hex(8)} {worker}"
        for body, starts, outbox, posting_since in self._rows(_CLAIM, message=message_id, token=token):
            posts = _POSTS.validate_json(outbox) if outbox else None
            return Claim(InboundMessage.model_validate_json(body), token, starts, posts, posting_since)
        return None

    def release(self, claim: Claim) -> None:
        """Leave a message as if it had not been begun."""
        self._update(claim, starts=claim.starts - 1, owner=None)

    def void(self, message: WaitingMessage) -> bool:
        """End a claim that its worker will not finish. False if it has ended by itself."""
        return self._write(_UPDATE_CLAIMED, message=message.id, token=message.token, owner=None)

    def begin_post(self, claim: Claim, outbox: Sequence[Post]) -> None:
        """Store what is owed, and that the first of it is about to be sent.

        This waits for the disk, or a power cut would make the reply go out again. The turn's log gets there with it.
        """
        claimed = {"message": claim.message.id, "token": claim.token}
        owed = {"outbox": _POSTS.dump_json(list(outbox)).decode(), "posting_since": time.time()}
        with self._engine.connect() as connection, durably(connection):
            if not connection.execute(_UPDATE_CLAIMED, claimed | owed).rowcount:
                raise ClaimLost

    def finish(self, claim: Claim, state: MessageState) -> None:
        self._update(claim, _FINISH, state=state, **EMPTIED)

    def withdraw(self, speaker: str, thread: str, root_id: str, sent_before: float) -> list[str]:
        """Call off what a speaker is waiting for in a thread, or in its root message. Gives the ids."""
        theirs = _WAITING, messages.c.speaker == speaker, messages.c.sent_at <= sent_before
        there = (messages.c.thread == thread) | (messages.c.id == root_id)
        withdrawal = messages.update().where(*theirs, there).values(state="withdrawn", **EMPTIED)
        return [row.id for row in self._rows(withdrawal.returning(messages.c.id))]

    def knows(self, message_id: str) -> bool:
        return self._exists(messages.c.id == message_id)

    def knows_thread(self, thread: str) -> bool:
        return self._exists(messages.c.thread == thread)

    def state_of(self, message_id: str) -> MessageState | None:
        row = self._entry(_ENTRIES.where(_THIS_MESSAGE), message=message_id)
        return row.state if row else None

    def was_withdrawn(self, message_id: str) -> bool:
        return self._exists(messages.c.id == message_id, messages.c.state == "withdrawn")

    def waits_since(self, moment: float) -> bool:
        return self._exists(_WAITING, messages.c.received_at <= moment)

    def oldest_waiting(self, thread: str) -> InboxRow | None:
        return self._entry(_OLDEST_WAITING, thread=thread)

    def before(self, message: InboundMessage) -> InboxRow | None:
        """The message that was sent last before this one, in its thread."""
        latest_first = [column.desc() for column in _ORDER]
        return self._entry(_ENTRIES.where(_earlier_than(message)).order_by(*latest_first).limit(1))

    def count_before(self, message: InboundMessage, seconds: float) -> int:
        """How many messages were sent to its thread in the seconds before this one."""
        recent = messages.c.sent_at > message.sent_at - seconds
        [(count,)] = self._rows(select(func.count()).where(_earlier_than(message), recent))
        return int(count)

    def waiting(self) -> list[WaitingMessage]:
        return [WaitingMessage(*row) for row in self._rows(_ALL_WAITING)]

    def first_received(self, prefix: str) -> float | None:
        """When the first message came, of the threads whose ids start so."""
        [(first,)] = self._rows(select(func.min(messages.c.received_at)).where(messages.c.thread.startswith(prefix)))
        return float(first) if first else None

    def threads_since(self, prefix: str, moment: float) -> list[tuple[str, float]]:
        """Those with a message since then, the latest first, each with when its first was sent."""
        last = func.max(messages.c.received_at)
        query = select(messages.c.thread, func.min(messages.c.sent_at)).where(messages.c.thread.startswith(prefix))
        rows = self._rows(query.group_by(messages.c.thread).having(last > moment).order_by(last.desc()))
        return [(thread, first) for thread, first in rows]

    def backlog(self) -> Backlog:
        [(count, oldest)] = self._rows(select(func.count(), func.min(messages.c.received_at)).where(_WAITING))
        return Backlog(count, datetime.fromtimestamp(oldest, UTC) if count else None)

    def _update(self, claim: Claim, update: Executable = _UPDATE_CLAIMED, **values: object) -> None:
        if not self._write(update, message=claim.message.id, token=claim.token, **values):
            raise ClaimLost

    def _exists(self, *conditions: ColumnElement[bool]) -> bool:
        return bool(self._rows(select(messages.c.id).where(*conditions).limit(1)))

    def _entry(self, query: Executable, **parameters: object) -> InboxRow | None:
        rows = self._rows(query, **parameters)
        return InboxRow(*rows[0]) if rows else None

    def _rows(self, statement: Executable, **parameters: object) -> Sequence[Row[*tuple[Any, ...]]]:
        with self._engine.connect() as connection:
            return connection.execute(statement, parameters).all()

    def _write(self, statement: Executable, **parameters: object) -> bool:
        """Whether it changed a row."""
        with self._engine.connect() as connection:
            return connection.execute(statement, parameters).rowcount > 0


def row_of(message: InboundMessage, state: MessageState = "waiting") -> dict[str, object]:
    row = message.model_dump(include={"id", "thread", "speaker", "sent_at", "received_at"})
    return row | {"state": state, "body": message.model_dump_json() if state == "waiting" else None}


def _earlier_than(message: InboundMessage) -> ColumnElement[bool]:
    return (messages.c.thread == message.thread) & (tuple_(*_ORDER) < (message.sent_at, message.received_at))
