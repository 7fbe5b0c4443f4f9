"""Settling where a turn was asked, if that was not known when it was logged. Until then it is sealed."""

from collections.abc import Iterator, Mapping
from dataclasses import replace

from sqlalchemy import Connection, Engine, select

from bot.question import Room
from bot.thread_log.log import QUESTION, logged_turn
from bot.thread_log.sealing import is_sealed, open_parts, searchable, setting_of
from bot.thread_log.tables import eval_cases, gaps, turn_texts, turns, unplaced_turns

BATCH = 50
"""Small enough not to hold up a reply."""


def unplaced(engine: Engine) -> Iterator[dict[str, str | None]]:
    """Each turn's thread by the turn's id, a batch at a time. A turn that was erased has no thread."""
    turn_id = unplaced_turns.c.turn_id
    query = select(turn_id, turns.c.thread).outerjoin(turns, turns.c.id == turn_id).order_by(turn_id).limit(BATCH)
    after = ""
    while True:
        with engine.connect() as connection:
            rows = connection.execute(query.where(turn_id > after)).all()
        if not rows:
            return
        yield {row.turn_id: row.thread for row in rows}
        after = rows[-1].turn_id


def place(engine: Engine, rooms: Mapping[str, Room]) -> None:
    """Settle turns, by id. Those of a channel open, and the others stay sealed for good."""
    with engine.begin() as connection:
        connection.execute(unplaced_turns.delete().where(unplaced_turns.c.turn_id.in_(rooms)))
        for turn_id, room in rooms.items():
            _place(connection, turn_id, room)


def _place(connection: Connection, turn_id: str, room: Room) -> None:
    if not (turn := logged_turn(connection, turn_id)) or setting_of(turn.question) != "unknown":
        return
    question, reply = replace(turn.question, room=room), turn.reply
    not_erased = turns.c.id == turn_id, turns.c.thread.is_not(None)
    connection.execute(turns.update().where(*not_erased).values(words=searchable(question, reply)))
    placed = QUESTION.dump_json(question).decode()
    connection.execute(turn_texts.update().where(turn_texts.c.turn_id == turn_id).values(question=placed))
    readable = open_parts(question, reply)
    positions = [position for position, part in enumerate(reply.parts) if part in readable]
    open_gaps = gaps.c.turn_id == turn_id, gaps.c.position.in_(positions)
    connection.execute(gaps.update().where(*open_gaps).values(sealed=False))
    if not is_sealed(question, reply):
        connection.execute(eval_cases.update().where(eval_cases.c.turn_id == turn_id).values(sealed=False))
