"""Taking people's words and names out of the log. The counts stay."""

from collections.abc import Callable, Collection, Iterator
from dataclasses import dataclass
from datetime import datetime

from sqlalchemy import ColumnElement, Engine, Table, false, select, true, union, union_all

from bot.thread_log.open_turns import blank
from bot.thread_log.tables import eval_cases, gaps, open_turns, turn_texts, turns, votes

BATCH = 500


@dataclass(frozen=True)
class Batch:
    turn_ids: set[str]
    open_ids: set[str]
    """Those of them that are still being answered, or whose process died."""
    threads: set[str]
    """In which they were asked."""


def speakers_of(engine: Engine, email: str) -> set[str]:
    known = (select(table.c.speaker).where(table.c.email == email) for table in (open_turns, turn_texts))
    with engine.connect() as connection:
        return set(connection.scalars(union(*known)))


def email_of(engine: Engine, speakers: Collection[str]) -> str | None:
    """The latest that one of their turns has."""
    known = select(turn_texts.c.email).where(turn_texts.c.speaker.in_(speakers), turn_texts.c.email.is_not(None))
    with engine.connect() as connection:
        email: str | None = connection.scalar(known.order_by(turn_texts.c.at.desc()).limit(1))
    return email


def said_by(engine: Engine, speakers: Collection[str]) -> Iterator[Batch]:
    return _batches(engine, lambda table: table.c.speaker.in_(speakers))


def said_before(engine: Engine, moment: datetime) -> Iterator[Batch]:
    return _batches(engine, lambda table: table.c.at < moment)


def copies_of(engine: Engine, batch: Batch) -> set[str]:
    """The other threads whose memory was given these turns."""
    copied = select(turn_texts.c.copied_to).where(turn_texts.c.turn_id.in_(batch.turn_ids))
    with engine.connect() as connection:
        return set(filter(None, connection.scalars(copied)))


def erase_turns(engine: Engine, batch: Batch) -> None:
    with engine.begin() as connection:
        blank(connection, batch.open_ids)
        connection.execute(turns.update().where(turns.c.id.in_(batch.turn_ids)).values(thread=None, words=None))
        for table in (turn_texts, votes, gaps, eval_cases):
            connection.execute(table.delete().where(table.c.turn_id.in_(batch.turn_ids)))


def erase_votes(engine: Engine, speakers: Collection[str]) -> None:
    with engine.begin() as connection:
        connection.execute(votes.delete().where(votes.c.speaker.in_(speakers)))


def _batches(engine: Engine, chosen: Callable[[Table], ColumnElement[bool]]) -> Iterator[Batch]:
    """Small enough not to hold up a reply. The caller erases each before it takes the next."""
    # One statement, so that a turn that is logged at this moment is seen on one side or the other.
    query = union_all(
        select(open_turns.c.id, open_turns.c.thread, true().label("is_open")).where(
            chosen(open_turns), open_turns.c.thread.is_not(None)
        ),
        select(turns.c.id, turns.c.thread, false())
        .join_from(turn_texts, turns, turns.c.id == turn_texts.c.turn_id)
        .where(chosen(turn_texts)),
    ).limit(BATCH)
    while True:
        with engine.connect() as connection:
            rows = connection.execute(query).all()
        if not rows:
            return
        yield Batch({row.id for row in rows}, {row.id for row in rows if row.is_open}, {row.thread for row in rows})
