"""The store of what the bot knows: the company's tables, documents and FAQ. What people said is kept elsewhere."""

import secrets
import threading
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass, field
from datetime import UTC, date, datetime, timedelta
from pathlib import Path
from typing import Protocol, TypeVar, cast

from sqlalchemy import Column, Connection, Engine, MetaData, String, Table, select

T = TypeVar("T")

HISTORY_KEPT = timedelta(days=90)
"""How long a table's version or a document's edition can be brought back after another took over."""

metadata = MetaData()

# When each subject last changed. It has nothing to do with the editions of a document.
last_changes = Table(
    "editions",
    metadata,
    Column("subject", String, primary_key=True),
    Column("stamp", String, nullable=False),
    Column("changed_at", String, nullable=False),
)
_ALL_CHANGES = select(last_changes)  # every turn runs it, and building a statement costs more than running it


class Embedder(Protocol):
    @property
    def name(self) -> str: ...

    def embed(self, texts: Sequence[str]) -> list[list[float]]:
        """One request. Raises `Throttled` when the provider asks for a pause."""

    def embed_question(self, text: str) -> list[float]:
        """Some providers embed a question differently from a passage."""


class Throttled(Exception):
    pass


@dataclass(frozen=True)
class LastChange:
    stamp: str
    changed_at: datetime


_changes_of_turn: ContextVar[dict[str, LastChange] | None] = ContextVar("last_changes", default=None)


@dataclass(eq=False)
class Knowledge:
    engine: Engine
    folder: Path
    """This machine's place for files derived from the store, such as the search index."""
    today: Callable[[], date]
    """It settles which edition of a document is in force."""
    embedder: Embedder | None = None
    contact: str = "인사·총무 담당자"
    """Whom to ask when the bot does not know."""
    confidential_contact: str = ""
    """Who receives reports of harassment and the like."""
    privacy_notice: str = ""
    """What is stored of people's words, and who can read it."""
    _derived: dict[object, tuple[object, object]] = field(default_factory=dict, init=False)
    _building: threading.RLock = field(default_factory=threading.RLock, init=False)

    def last_changes(self) -> dict[str, LastChange]:
        """Each subject (`people`, `documents`, …) that was ever imported."""
        with self.engine.connect() as connection:
            rows = connection.execute(_ALL_CHANGES).all()
        return {row.subject: LastChange(row.stamp, datetime.fromisoformat(row.changed_at)) for row in rows}

    @contextmanager
    def for_one_turn(self) -> Iterator[None]:
        """Look for changes once, now, and not again at each of the turn's many look-ups."""
        token = _changes_of_turn.set(self._current_changes())
        try:
            yield
        finally:
            _changes_of_turn.reset(token)

    def derived(self, build: Callable[["Knowledge"], T], *subjects: str) -> T:
        """What `build` makes of the store, kept until any process changes one of the subjects, or the day ends."""
        current = self._current_changes()
        key = [self.today(), *(current.get(subject) for subject in subjects)]
        kept = self._derived.get(build)
        if kept is None or kept[0] != key:
            with self._building:
                kept = self._derived.get(build)
                if kept is None or kept[0] != key:
                    kept = self._derived[build] = (key, build(self))
        return cast("T", kept[1])

    def _current_changes(self) -> dict[str, LastChange]:
        current = _changes_of_turn.get()
        return self.last_changes() if current is None else current


def mark_changed(connection: Connection, subject: str) -> None:
    """Call it in the transaction that changes the subject, so that every process drops what it derived."""
    values = {"stamp": secrets.token_hex(8), "changed_at": datetime.now(UTC).isoformat()}
    if not connection.execute(last_changes.update().where(last_changes.c.subject == subject).values(values)).rowcount:
        connection.execute(last_changes.insert().values(subject=subject, **values))
