"""Writing the log, and reading one turn back for the code that delivers it."""

from datetime import datetime
from typing import Literal

from pydantic import TypeAdapter
from sqlalchemy import Connection, Engine, bindparam, func, select

from bot.question import Question
from bot.settings import SEOUL
from bot.thread_log.gaps import note_unanswered, note_unhelpful
from bot.thread_log.route import route_of
from bot.thread_log.sealing import searchable
from bot.thread_log.tables import gaps, turn_texts, turns, votes
from supervisor.reply import Reply

QUESTION = TypeAdapter(Question)

_REPLACE_TURN = turns.update().where(turns.c.id == bindparam("turn_id"))


class ThreadLog:
    def __init__(self, engine: Engine) -> None:
        self._engine = engine

    def record(self, question: Question, reply: Reply) -> None:
        """Recording an id again replaces the turn, and keeps its delivery and feedback."""
        counts = {
            "at": question.at,
            "day": question.at.astimezone(SEOUL).date(),
            "channel": question.channel,
            "shared": question.shared,
            "route": route_of(reply),
            "model_calls": reply.model_calls,
            "input_tokens": reply.tokens.input,
            "output_tokens": reply.tokens.output,
            "ms": reply.ms,
            "thread": question.thread,
            "words": searchable(question, reply),
        }
        texts = {
            "turn_id": question.id,
            "at": question.at,
            "speaker": question.speaker,
            "email": question.email and question.email.lower(),
            "question": QUESTION.dump_json(question).decode(),
            "reply": reply.model_dump_json(),
        }
        with self._engine.begin() as connection:
            if connection.execute(_REPLACE_TURN, {"turn_id": question.id, **counts}).rowcount:
                connection.execute(turn_texts.delete().where(turn_texts.c.turn_id == question.id))
                connection.execute(gaps.delete().where(gaps.c.turn_id == question.id, gaps.c.reason != "unhelpful"))
            else:
                connection.execute(turns.insert(), {"id": question.id, **counts})
            connection.execute(turn_texts.insert(), texts)
            note_unanswered(connection, question, reply)

    def question_of(self, turn_id: str) -> Question | None:
        with self._engine.connect() as connection:
            stored = _stored(connection, turn_id)
        return stored[0] if stored else None

    def reply_of(self, turn_id: str) -> Reply | None:
        with self._engine.connect() as connection:
            stored = _stored(connection, turn_id)
        return stored[1] if stored else None

    def mark_delivery(self, turn_id: str, state: Literal["delivered", "undeliverable"], detail: str = "") -> None:
        """`detail` outlives the turn's text, so it names the platform's error and nobody's words."""
        with self._engine.begin() as connection:
            connection.execute(_REPLACE_TURN, {"turn_id": turn_id, "delivery": state, "delivery_detail": detail})

    def mark_copied(self, turn_id: str, thread: str) -> None:
        """Note that another thread's memory was given this turn, so that erasing it reaches there too."""
        with self._engine.begin() as connection:
            connection.execute(turn_texts.update().where(turn_texts.c.turn_id == turn_id).values(copied_to=thread))

    def record_feedback(self, turn_id: str, speaker: str, helpful: bool) -> None:
        """Each person has one vote on a turn, and may change it. A turn that was erased takes none."""
        turn = turns.update().where(turns.c.id == turn_id)
        with self._engine.begin() as connection:
            connection.execute(turn.values(helpful=turns.c.helpful))  # locks out a second voter
            if not (stored := _stored(connection, turn_id)):
                return
            connection.execute(votes.delete().where(votes.c.turn_id == turn_id, votes.c.speaker == speaker))
            connection.execute(votes.insert().values(turn_id=turn_id, speaker=speaker, helpful=helpful))
            cast = connection.scalars(select(votes.c.helpful).where(votes.c.turn_id == turn_id)).all()
            connection.execute(turn.values(helpful=cast.count(True), unhelpful=cast.count(False)))
            if not helpful or all(cast):
                connection.execute(gaps.delete().where(gaps.c.turn_id == turn_id, gaps.c.reason == "unhelpful"))
            if not helpful:
                note_unhelpful(connection, *stored)

    def tokens_since(self, moment: datetime) -> int:
        spent = select(func.sum(turns.c.input_tokens + turns.c.output_tokens)).where(turns.c.at >= moment)
        with self._engine.connect() as connection:
            return int(connection.scalar(spent) or 0)


def _stored(connection: Connection, turn_id: str) -> tuple[Question, Reply] | None:
    row = connection.execute(select(turn_texts).where(turn_texts.c.turn_id == turn_id)).first()
    return (QUESTION.validate_json(row.question), Reply.model_validate_json(row.reply)) if row else None
