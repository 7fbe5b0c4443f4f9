"""LangGraph's checkpointer for an installation. Only a thread's latest checkpoint is kept."""

import sqlite3
import time
from collections.abc import Iterator, Sequence
from contextlib import AbstractContextManager, closing, contextmanager
from pathlib import Path
from typing import Any

from langgraph.checkpoint.base import BaseCheckpointSaver
from langgraph.checkpoint.sqlite import SqliteSaver

from bot.storage.databases import Location, tune_sqlite

SETUP_LOCK = 0x63686B70


class PruningSqliteSaver(SqliteSaver):
    """The stock class cannot prune, and a thread's checkpoints would grow without end."""

    def prune(self, thread_ids: Sequence[str], *, strategy: str = "keep_latest") -> None:
        older = "thread_id = ?1 AND checkpoint_id < (SELECT max(checkpoint_id) FROM checkpoints WHERE thread_id = ?1)"
        with self.cursor() as cursor:
            for table in ("writes", "checkpoints"):
                cursor.executemany(f"DELETE FROM {table} WHERE {older}", [(thread,) for thread in thread_ids])


def open_checkpoints(location: Location) -> AbstractContextManager[BaseCheckpointSaver[Any]]:
    return _postgres(location.postgres_url) if location.postgres_url else _sqlite(location.file("checkpoints"))


def passing_checkpoints() -> AbstractContextManager[BaseCheckpointSaver[Any]]:
    """Kept in memory, for turns that must leave nothing behind."""
    return _sqlite(":memory:")


@contextmanager
def _sqlite(file: Path | str) -> Iterator[BaseCheckpointSaver[Any]]:
    with closing(sqlite3.connect(file, check_same_thread=False)) as connection:
        tune_sqlite(connection)
        saver = PruningSqliteSaver(connection)
        saver.setup()
        yield saver


@contextmanager
def _postgres(url: str) -> Iterator[BaseCheckpointSaver[Any]]:
    from langgraph.checkpoint.postgres import PostgresSaver
    from psycopg import Connection
    from psycopg.rows import DictRow, dict_row
    from psycopg_pool import ConnectionPool

    options: dict[str, Any] = {"autocommit": True, "row_factory": dict_row, "connect_timeout": 5}
    with Connection[DictRow].connect(url, **options) as connection:
        # Polled, since setup builds indexes concurrently and would deadlock with a session that waits on the lock.
        while not connection.execute("SELECT 1 WHERE pg_try_advisory_lock(%s)", [SETUP_LOCK]).fetchone():
            time.sleep(0.1)
        PostgresSaver(connection).setup()
    pool: ConnectionPool[Connection[DictRow]] = ConnectionPool(
        url, kwargs=options, min_size=1, max_size=2, check=ConnectionPool.check_connection, open=False, timeout=15
    )
    with pool:
        yield PostgresSaver(pool)
