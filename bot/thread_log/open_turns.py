"""The turns that are being answered, so that an erasure in any process can find them and bar them from being stored.

A turn is entered here before it reads or writes anything, and leaves in the transaction that logs it. No clock is
compared: whichever of a turn and an erasure comes second in the database sees the other.
"""

import hashlib
from collections.abc import Collection
from datetime import UTC, datetime

from sqlalchemy import Connection, Engine, Executable, bindparam, select

from bot.question import Question
from bot.storage.databases import autocommitting, insert_into
from bot.thread_log.tables import memory_gaps, open_turns
from supervisor.memory_store import Ledger

# Every turn runs these, and building a statement costs more than running it.
_THIS_TURN = open_turns.c.id == bindparam("turn")
_IS_BARRED = select(open_turns.c.id).where(_THIS_TURN, open_turns.c.barred)
_CLOSE = open_turns.delete().where(_THIS_TURN, ~open_turns.c.barred).execution_options(preserve_rowcount=True)
_HAS_GAP = select(memory_gaps).where(memory_gaps.c.thread == bindparam("thread"))


class OpenTurns(Ledger):
    def __init__(self, engine: Engine) -> None:
        self._engine = autocommitting(engine)
        self._enter = insert_into(engine, open_turns).on_conflict_do_nothing()

    def enter(self, question: Question) -> bool:
        """False if its speaker was erased while it waited."""
        email = question.email and question.email.lower()
        row = {"at": datetime.now(UTC), "thread": question.thread, "speaker": question.speaker, "email": email}
        with self._engine.connect() as connection:
            is_new = connection.execute(self._enter, {"id": question.id, **row}).rowcount
        if not (email and self.is_erased(_mark(question.id, email))):
            return bool(is_new) or not self.is_erased(question.id)
        self.bar([question.id])
        if is_new:  # otherwise an earlier attempt may have written to a memory, which the erasure finds by this row
            with self._engine.connect() as connection:
                blank(connection, [question.id])
        return False

    def bar(self, turn_ids: Collection[str]) -> None:
        """Nothing of these turns will be stored from now on, whether or not they have begun."""
        insert = insert_into(self._engine, open_turns).values(at=datetime.now(UTC), barred=True)
        if turn_ids:
            with self._engine.connect() as connection:
                barring = insert.on_conflict_do_update(index_elements=["id"], set_={"barred": True})
                connection.execute(barring, [{"id": turn} for turn in turn_ids])

    def bar_if_asked_by(self, email: str, turn_ids: Collection[str]) -> None:
        """For messages whose senders' e-mails have not been looked up yet."""
        self.bar([_mark(turn, email) for turn in turn_ids])

    def drop_bars(self, before: datetime) -> None:
        with self._engine.connect() as connection:
            connection.execute(open_turns.delete().where(open_turns.c.at < before, open_turns.c.thread.is_(None)))

    def is_erased(self, message: str) -> bool:
        return self._finds(_IS_BARRED, turn=message)

    def has_gap(self, thread: str) -> bool:
        return self._finds(_HAS_GAP, thread=thread)

    def note_gap(self, thread: str) -> None:
        with self._engine.connect() as connection:
            connection.execute(insert_into(self._engine, memory_gaps).on_conflict_do_nothing(), {"thread": thread})

    def close_gap(self, thread: str) -> None:
        with self._engine.connect() as connection:
            connection.execute(memory_gaps.delete().where(memory_gaps.c.thread == thread))

    def _finds(self, query: Executable, **parameters: str) -> bool:
        with self._engine.connect() as connection:
            return connection.execute(query, parameters).first() is not None


def close(connection: Connection, turn_id: str) -> bool:
    """Call it first in the transaction that logs the turn. False if its words must not be stored."""
    turn = {"turn": turn_id}
    return bool(connection.execute(_CLOSE, turn).rowcount) or not connection.execute(_IS_BARRED, turn).first()


def blank(connection: Connection, turn_ids: Collection[str]) -> None:
    """Erase the names, and keep only the mark that these turns must not be stored."""
    nameless = {"thread": None, "speaker": None, "email": None, "barred": True}
    connection.execute(open_turns.update().where(open_turns.c.id.in_(turn_ids)).values(nameless))


def _mark(turn_id: str, email: str) -> str:
    return hashlib.sha256(f"{turn_id}:{email}".encode(errors="replace")).hexdigest()
