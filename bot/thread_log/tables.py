"""The log's tables. Erasing a turn leaves only its row in `turns`, with the personal columns empty."""

from datetime import UTC, date, datetime, time

from sqlalchemy import (
    Boolean,
    Column,
    ColumnElement,
    Date,
    DateTime,
    Dialect,
    Index,
    Integer,
    String,
    Table,
    Text,
    TypeDecorator,
)

from bot.settings import SEOUL
from bot.storage.databases import threads_metadata


class Moment(TypeDecorator[datetime]):
    """A time with its zone. SQLite keeps none, so both databases are given UTC."""

    impl = DateTime
    cache_ok = True

    def process_bind_param(self, value: datetime | None, dialect: Dialect) -> datetime | None:
        return value and value.astimezone(UTC).replace(tzinfo=None)

    def process_result_value(self, value: datetime | None, dialect: Dialect) -> datetime | None:
        return value and value.replace(tzinfo=UTC)


def on_days(moment: ColumnElement[datetime], first: date | None, last: date | None) -> list[ColumnElement[bool]]:
    """From the start of one day in Seoul to the end of another. Either may be left open."""
    since = [moment >= datetime.combine(first, time.min, SEOUL)] if first and first > date.min else []
    return since + ([moment <= datetime.combine(last, time.max, SEOUL)] if last else [])


# Kept narrow and in order of time, so that a filter or a search reads it straight through.
turns = Table(
    "turns",
    threads_metadata,
    Column("at", Moment, primary_key=True),
    Column("id", String, primary_key=True),
    Column("day", Date, nullable=False),  # in Seoul
    Column("channel", String, nullable=False),
    Column("route", String, nullable=False),  # see `route.py`
    Column("model_calls", Integer, nullable=False),
    Column("input_tokens", Integer, nullable=False),
    Column("output_tokens", Integer, nullable=False),
    Column("ms", Integer, nullable=False),
    Column("helpful", Integer, nullable=False, default=0),
    Column("unhelpful", Integer, nullable=False, default=0),
    Column("delivery", String),
    Column("delivery_detail", String),
    Column("thread", String),
    Column("words", Text),  # what a search may match: never anything that is sealed
    Index("turns_by_id", "id", unique=True),
    Index("turns_by_thread", "thread", "at"),
    sqlite_with_rowid=False,
)

turn_texts = Table(
    "turn_texts",
    threads_metadata,
    Column("turn_id", String, primary_key=True),
    Column("at", Moment, nullable=False, index=True),
    Column("speaker", String, nullable=False, index=True),
    Column("email", String, index=True),
    Column("copied_to", String),  # another thread whose memory holds this turn
    Column("question", Text, nullable=False),
    Column("reply", Text, nullable=False),
)

# Turns that are sealed only because it is not known where they were asked: see `placing.py`.
unplaced_turns = Table("unplaced_turns", threads_metadata, Column("turn_id", String, primary_key=True))

# A turn is here from its start until it is logged. One that was erased meanwhile stays, barred and with no names.
open_turns = Table(
    "open_turns",
    threads_metadata,
    Column("id", String, primary_key=True),
    Column("at", Moment, nullable=False),
    Column("barred", Boolean, nullable=False, default=False),
    Column("thread", String),
    Column("speaker", String),
    Column("email", String),
)

# The threads that had a turn which could not be written to their memory.
memory_gaps = Table("memory_gaps", threads_metadata, Column("thread", String, primary_key=True))

votes = Table(
    "votes",
    threads_metadata,
    Column("turn_id", String, primary_key=True),
    Column("speaker", String, primary_key=True),
    Column("helpful", Boolean, nullable=False),
)

gaps = Table(
    "gaps",
    threads_metadata,
    Column("turn_id", String, primary_key=True),
    Column("position", Integer, primary_key=True),
    Column("reason", String, primary_key=True),
    Column("at", Moment, nullable=False, index=True),
    Column("agent", String, nullable=False),
    Column("sealed", Boolean, nullable=False),
    Column("question", Text, nullable=False),
)

eval_cases = Table(
    "eval_cases",
    threads_metadata,
    Column("id", String, primary_key=True),
    Column("turn_id", String, nullable=False, index=True),
    Column("at", Moment, nullable=False),  # when the question was asked
    Column("sealed", Boolean, nullable=False),
    Column("turn", Text, nullable=False),  # one turn of a case, as `changgu eval` reads it
)

audit_entries = Table(
    "audit_entries",
    threads_metadata,
    Column("id", Integer, primary_key=True),
    Column("at", Moment, nullable=False, index=True),
    Column("actor", String, nullable=False),
    Column("origin", String, nullable=False),
    Column("action", String, nullable=False),
    Column("target", Text, nullable=False),
    Column("about", Text, nullable=False),  # pseudonyms, with spaces between
    Column("reason", Text, nullable=False),
)

pseudonym_keys = Table(
    "pseudonym_keys",
    threads_metadata,
    Column("id", Integer, primary_key=True, autoincrement=False),
    Column("key", String, nullable=False),
)
