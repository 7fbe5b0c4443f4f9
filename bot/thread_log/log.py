"""Writing the log, and reading one turn back for the code that delivers it."""

from datetime import datetime, timedelta
from typing import Literal, NamedTuple

from pydantic import TypeAdapter
from sqlalchemy import Connection, Engine, bindparam, func, select
from sqlalchemy.exc import IntegrityError

from bot.question import Question
from bot.settings import SEOUL
from bot.storage.databases import autocommitting
from bot.thread_log import open_turns
from bot.thread_log.gaps import drop_unanswered, drop_unhelpful, note_unanswered, note_unhelpful
from bot.thread_log.route import route_of
from bot.thread_log.sealing import searchable, setting_of
from bot.thread_log.tables import turn_texts, turns, unplaced_turns, votes
from supervisor.reply import Reply

QUESTION = TypeAdapter(Question)

# Built once: making a statement costs more than running it.
_ADD_TURN, _ADD_TEXTS = turns.insert(), turn_texts.insert()
_CHANGE_TURN = turns.update().where(turns.c.id == bindparam("which"))
_CHANGE_TEXTS = turn_texts.update().where(turn_texts.c.turn_id == bindparam("which"))


class LoggedTurn(NamedTuple):
    question: Question
    reply: Reply


class ThreadLog:
    def __init__(self, engine: Engine) -> None:
        self._engine = engine
        self._autocommitting = autocommitting(engine)

    def record(self, question: Question, reply: Reply) -> None:
        """Recording an id again replaces the turn and keeps its delivery and feedback. One that was erased stays so."""
        turn, texts = _turn_row(question, reply), _texts_row(question, reply)
        try:
            with self._engine.begin() as connection:
                if not open_turns.close(connection, question.id):
                    connection.execute(_ADD_TURN, {"id": question.id, **turn, "thread": None, "words": None})
                    return
                connection.execute(_ADD_TURN, {"id": question.id, **turn})
                connection.execute(_ADD_TEXTS, {"turn_id": question.id, **texts})
                note_unanswered(connection, question, reply)
                if setting_of(question) == "unknown":
                    connection.execute(unplaced_turns.insert().values(turn_id=question.id))
        except IntegrityError:
            with self._engine.begin() as connection:
                is_kept = open_turns.close(connection, question.id)
                if is_kept and connection.execute(_CHANGE_TEXTS, {"which": question.id, **texts}).rowcount:
                    connection.execute(_CHANGE_TURN, {"which": question.id, **turn})
                    drop_unanswered(connection, question.id)
                    note_unanswered(connection, question, reply)

    def turn(self, turn_id: str) -> LoggedTurn | None:
        with self._engine.connect() as connection:
            return logged_turn(connection, turn_id)

    def turn_before(self, question: Question, within: timedelta) -> LoggedTurn | None:
        """The latest other turn of its thread, if that is recent enough."""
        others = turns.c.thread == question.thread, turns.c.id != question.id, turns.c.at > question.at - within
        with self._engine.connect() as connection:
            latest = connection.scalar(select(turns.c.id).where(*others).order_by(turns.c.at.desc()).limit(1))
            return logged_turn(connection, latest) if latest else None

    def mark_delivery(self, turn_id: str, state: Literal["delivered", "undeliverable"], detail: str = "") -> None:
        """`detail` outlives the turn's text, so it names the platform's error and nobody's words."""
        with self._autocommitting.connect() as connection:
            connection.execute(_CHANGE_TURN, {"which": turn_id, "delivery": state, "delivery_detail": detail})

    def mark_copied(self, turn_id: str, thread: str) -> None:
        """Note that another thread's memory was given this turn, so that erasing it reaches there too."""
        with self._engine.begin() as connection:
            connection.execute(_CHANGE_TEXTS, {"which": turn_id, "copied_to": thread})

    def record_feedback(self, turn_id: str, speaker: str, helpful: bool) -> None:
        """Each person has one vote on a turn, and may change it. A turn that was erased takes none."""
        turn = turns.update().where(turns.c.id == turn_id)
        with self._engine.begin() as connection:
            connection.execute(turn.values(helpful=turns.c.helpful))  # locks out a second voter
            if not (stored := logged_turn(connection, turn_id)):
                return
            connection.execute(votes.delete().where(votes.c.turn_id == turn_id, votes.c.speaker == speaker))
            connection.execute(votes.insert().values(turn_id=turn_id, speaker=speaker, helpful=helpful))
            cast = connection.scalars(select(votes.c.helpful).where(votes.c.turn_id == turn_id)).all()
            connection.execute(turn.values(helpful=cast.count(True), unhelpful=cast.count(False)))
            if all(cast):
                drop_unhelpful(connection, turn_id)
            elif not helpful:
                note_unhelpful(connection, *stored)

    def tokens_since(self, moment: datetime) -> int:
        spent = select(func.sum(turns.c.input_tokens + turns.c.output_tokens)).where(turns.c.at >= moment)
        with self._engine.connect() as connection:
            return int(connection.scalar(spent) or 0)


def _turn_row(question: Question, reply: Reply) -> dict[str, object]:
    return {
        "at": question.at,
        "day": question.at.astimezone(SEOUL).date(),
        "channel": question.channel,
        "route": route_of(reply),
        "model_calls": reply.model_calls,
        "input_tokens": reply.tokens.input,
        "output_tokens": reply.tokens.output,
        "ms": reply.ms,
        "thread": question.thread,
        "words": searchable(question, reply),
    }


def _texts_row(question: Question, reply: Reply) -> dict[str, object]:
    return {
        "at": question.at,
        "speaker": question.speaker,
        "email": question.email and question.email.lower(),
        "question": QUESTION.dump_json(question).decode(),
        "reply": reply.model_dump_json(),
    }


def logged_turn(connection: Connection, turn_id: str) -> LoggedTurn | None:
    row = connection.execute(select(turn_texts).where(turn_texts.c.turn_id == turn_id)).first()
    return LoggedTurn(QUESTION.validate_json(row.question), Reply.model_validate_json(row.reply)) if row else None
