"""The inbox's rows. They alone say what is owed; the queue only decides who works on a thread, and when."""

import secrets
import time
from collections.abc import Sequence
from dataclasses import dataclass

from pydantic import TypeAdapter
from sqlalchemy import ColumnElement, Engine, bindparam, func, select
from sqlalchemy.dialects import postgresql, sqlite

from bot.inbox.message import Message, Post, State
from bot.inbox.tables import messages

WAITING = messages.c.state == "waiting"
EMPTIED = dict.fromkeys(("body", "owner", "outbox", "posting_since"))

_POSTS = TypeAdapter(list[Post])
_OLDEST = (
    select(messages.c.id, messages.c.speaker)
    .where(WAITING, messages.c.thread == bindparam("thread"))
    .order_by(messages.c.sent_at, messages.c.received_at)
    .limit(1)
)
_THIS, _OWNED = messages.c.id == bindparam("message"), messages.c.owner == bindparam("token")
_CLAIM = messages.update().where(_THIS, WAITING).values(starts=messages.c.starts + 1, owner=bindparam("token"))
_READ_CLAIMED = select(messages).where(_THIS, _OWNED)
_UPDATE_CLAIMED = messages.update().where(_THIS, _OWNED)


class ClaimLost(Exception):
    """The message was withdrawn, or another worker has taken it over."""


@dataclass(frozen=True)
class Claim:
    """The right to work on a message. A later claim voids it, so a worker that was given up for dead posts nothing."""

    message: Message
    token: str
    starts: int
    outbox: list[Post] | None
    """The posts that are still owed, once the reply has been stored."""
    posting_since: float | None
    """When the first of them was last sent, for all that is known."""


@dataclass(frozen=True)
class Earlier:
    id: str
    speaker: str
    state: State
    received_at: float


class Store:
    def __init__(self, engine: Engine) -> None:
        # In a transaction, a write would hold SQLite's lock while it waited for the interpreter.
        self._engine = engine.execution_options(isolation_level="AUTOCOMMIT", preserve_rowcount=True)
        insert = postgresql.insert if engine.dialect.name == "postgresql" else sqlite.insert
        self._insert = insert(messages).on_conflict_do_nothing()

    def add(self, message: Message, state: State = "waiting") -> bool:
        """Commit a message. False if it is known already."""
        row = message.model_dump(include={"id", "thread", "speaker", "sent_at", "received_at"})
        body = message.model_dump_json() if state == "waiting" else None
        with self._engine.connect() as connection:
            return connection.execute(self._insert, {**row, "state": state, "body": body}).rowcount == 1

    def knows(self, message_id: str) -> bool:
        return self._exists(messages.c.id == message_id)

    def knows_thread(self, thread: str) -> bool:
        return self._exists(messages.c.thread == thread)

    def was_withdrawn(self, message_id: str) -> bool:
        return self._exists((messages.c.id == message_id) & (messages.c.state == "withdrawn"))

    def waits_since(self, moment: float) -> bool:
        return self._exists(WAITING & (messages.c.received_at <= moment))

    def oldest_waiting(self, thread: str) -> tuple[str, str] | None:
        """Its id and speaker."""
        with self._engine.connect() as connection:
            row = connection.execute(_OLDEST, {"thread": thread}).first()
        return (row.id, row.speaker) if row else None

    def waiting(self) -> dict[str, str]:
        """The thread of every waiting message, by its id."""
        with self._engine.connect() as connection:
            rows = connection.execute(select(messages.c.id, messages.c.thread).where(WAITING))
            return {row.id: row.thread for row in rows}

    def claim(self, message_id: str) -> Claim | None:
        token = secrets.token_hex(8)
        with self._engine.connect() as connection:
            connection.execute(_CLAIM, {"message": message_id, "token": token})
            row = connection.execute(_READ_CLAIMED, {"message": message_id, "token": token}).first()
        if row is None:
            return None
        outbox = _POSTS.validate_json(row.outbox) if row.outbox else None
        return Claim(Message.model_validate_json(row.body), token, row.starts, outbox, row.posting_since)

    def begin_post(self, claim: Claim, outbox: Sequence[Post]) -> None:
        """Store what is owed, and that the first of it is about to be sent."""
        self._update(claim, outbox=_POSTS.dump_json(list(outbox)).decode(), posting_since=time.time())

    def finish(self, claim: Claim, state: State) -> None:
        self._update(claim, state=state, **EMPTIED)

    def withdraw(self, speaker: str, thread: str, root_id: str, sent_before: float) -> list[str]:
        """Call off what a speaker is waiting for in a thread, or in its root message. Gives the ids."""
        theirs = WAITING, messages.c.speaker == speaker, messages.c.sent_at <= sent_before
        there = (messages.c.thread == thread) | (messages.c.id == root_id)
        withdrawal = messages.update().where(*theirs, there).values(state="withdrawn", **EMPTIED)
        with self._engine.connect() as connection:
            return list(connection.scalars(withdrawal.returning(messages.c.id)))

    def before(self, message: Message) -> Earlier | None:
        """The message that its thread received last before this one."""
        columns = messages.c.id, messages.c.speaker, messages.c.state, messages.c.received_at
        query = select(*columns).where(_earlier_than(message)).order_by(messages.c.received_at.desc()).limit(1)
        with self._engine.connect() as connection:
            row = connection.execute(query).first()
        return Earlier(*row) if row else None

    def count_before(self, message: Message, seconds: float) -> int:
        """How many messages its thread received in the seconds before this one."""
        recent = messages.c.received_at > message.received_at - seconds
        with self._engine.connect() as connection:
            return connection.scalar(select(func.count()).where(_earlier_than(message), recent)) or 0

    def _exists(self, condition: ColumnElement[bool]) -> bool:
        with self._engine.connect() as connection:
            return connection.scalar(select(messages.c.id).where(condition).limit(1)) is not None

    def _update(self, claim: Claim, **values: object) -> None:
        with self._engine.connect() as connection:
            changed = connection.execute(_UPDATE_CLAIMED, {"message": claim.message.id, "token": claim.token, **values})
        if not changed.rowcount:
            raise ClaimLost


def _earlier_than(message: Message) -> ColumnElement[bool]:
    return (messages.c.thread == message.thread) & (messages.c.received_at < message.received_at)
