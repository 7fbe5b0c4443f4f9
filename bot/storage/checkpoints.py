"""LangGraph's checkpointer for an installation. Only a thread's latest checkpoint is kept."""

import sqlite3
import time
from collections.abc import Sequence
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


def open_checkpoints(location: Location) -> BaseCheckpointSaver[Any]:
    if location.postgres_url:
        return _open_postgres(location.postgres_url)
    connection = sqlite3.connect(location.file("checkpoints"), check_same_thread=False)
    tune_sqlite(connection)
    saver = PruningSqliteSaver(connection)
    saver.setup()
    return saver


def passing_checkpoints() -> BaseCheckpointSaver[Any]:
    """Kept in memory, for turns that must leave nothing behind."""
    return PruningSqliteSaver(sqlite3.connect(":memory:", check_same_thread=False))


def _open_postgres(url: str) -> BaseCheckpointSaver[Any]:
    import atexit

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
        url, kwargs=options, min_size=1, max_size=2, check=ConnectionPool.check_connection, open=True, timeout=15
    )
    atexit.register(pool.close)
    return PostgresSaver(pool)
