"""Clearing deleted rows out of Postgres's table files. A plain VACUUM only marks their space as free."""

from contextlib import suppress

from sqlalchemy import Engine, text
from sqlalchemy.exc import OperationalError

from bot.storage.schema import TABLES, metadata_of
from knowledge.scrubbing import LARGEST_REWRITTEN, LONGEST_HOLD_SECONDS

_CHECKPOINT_TABLES = ("checkpoints", "checkpoint_blobs", "checkpoint_writes")
_SIZES = text(
    "SELECT CAST(to_regclass(name) AS text), pg_total_relation_size(to_regclass(name)) "
    "FROM unnest(CAST(:names AS text[])) AS name WHERE to_regclass(name) IS NOT NULL"
)


def rewrite_tables(engine: Engine, *, whatever_the_size: bool) -> None:
    """Changgu's own, one at a time. Each is locked meanwhile, so one that is large or busy is passed over."""
    names = [*(name for store in TABLES for name in metadata_of(store).tables), *_CHECKPOINT_TABLES]
    with engine.execution_options(isolation_level="AUTOCOMMIT").connect() as connection:
        connection.exec_driver_sql(f"SET lock_timeout = '{LONGEST_HOLD_SECONDS}s'")
        try:
            for table, size in connection.execute(_SIZES, {"names": names}).all():
                if whatever_the_size or size <= LARGEST_REWRITTEN:
                    with suppress(OperationalError):
                        connection.exec_driver_sql(f"VACUUM (FULL, ANALYZE) {table}")  # statistics hold samples
        finally:
            connection.invalidate()  # the pool must not lend it out with this timeout
