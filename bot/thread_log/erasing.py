"""Taking people's words and names out of the log. The counts stay."""

from collections.abc import Collection, Iterator
from dataclasses import dataclass
from datetime import datetime

from sqlalchemy import ColumnElement, Engine, select

from bot.thread_log.tables import eval_cases, gaps, turn_texts, turns, votes

BATCH = 500


@dataclass(frozen=True)
class Batch:
    turn_ids: list[str]
    threads: set[str]
    """Whose memory holds these turns."""


def speakers_of(engine: Engine, email: str) -> set[str]:
    with engine.connect() as connection:
        return set(connection.scalars(select(turn_texts.c.speaker).where(turn_texts.c.email == email).distinct()))


def said_by(engine: Engine, speakers: Collection[str]) -> Iterator[Batch]:
    return _batches(engine, turn_texts.c.speaker.in_(speakers))


def said_before(engine: Engine, moment: datetime) -> Iterator[Batch]:
    return _batches(engine, turn_texts.c.at < moment)


def erase_turns(engine: Engine, batch: Batch) -> None:
    with engine.begin() as connection:
        connection.execute(turns.update().where(turns.c.id.in_(batch.turn_ids)).values(thread=None, words=None))
        for table in (turn_texts, votes, gaps, eval_cases):
            connection.execute(table.delete().where(table.c.turn_id.in_(batch.turn_ids)))


def erase_votes(engine: Engine, speakers: Collection[str]) -> None:
    with engine.begin() as connection:
        connection.execute(votes.delete().where(votes.c.speaker.in_(speakers)))


def _batches(engine: Engine, condition: ColumnElement[bool]) -> Iterator[Batch]:
    """Small enough not to hold up a reply. The caller erases each before it takes the next."""
    query = select(turns.c.id, turns.c.thread, turn_texts.c.copied_to).join_from(
        turn_texts, turns, turns.c.id == turn_texts.c.turn_id
    )
    while True:
        with engine.connect() as connection:
            rows = connection.execute(query.where(condition).limit(BATCH)).all()
        if not rows:
            return
        yield Batch([row.id for row in rows], {name for row in rows for name in (row.thread, row.copied_to) if name})
