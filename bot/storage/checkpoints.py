"""LangGraph's checkpointers for an installation, each change inside one transaction."""

import sqlite3
import threading
import time
import weakref
from collections.abc import Iterator
from contextlib import AbstractContextManager, closing, contextmanager, nullcontext
from typing import TYPE_CHECKING, Any, cast

from langgraph.checkpoint.sqlite import SqliteSaver
from sqlalchemy import Connection, Engine

from bot.storage.databases import Location, tune_sqlite
from supervisor.memory_store import Checkpoints, Saver

if TYPE_CHECKING:
    from psycopg_pool import ConnectionPool

SETUP_LOCK, THREAD_LOCKS = 0x63686B70, 0x63686B74
WAIT_SECONDS = 10.0
"""For a lock or a connection. A reply is held back this long before it goes out unremembered."""


def open_checkpoints(location: Location) -> AbstractContextManager[Checkpoints]:
    return _postgres(location.postgres_url) if location.postgres_url else _sqlite(location)


def temporary_checkpoints() -> Checkpoints:
    """Kept in memory while they are in use, for turns that must leave nothing behind."""
    connection = sqlite3.connect(":memory:", check_same_thread=False)
    SqliteSaver(connection).setup()
    checkpoints = _SqliteCheckpoints(connection, connection)
    weakref.finalize(checkpoints, connection.close)
    return checkpoints


def set_up_checkpoints(engine: Engine, postgres_url: str | None = None) -> None:
    """Make the checkpointer's tables, which `saver_on` needs."""
    if postgres_url:
        _set_up_postgres(postgres_url)
        return
    with engine.connect() as connection:
        SqliteSaver(cast("sqlite3.Connection", connection.connection.driver_connection)).setup()


def saver_on(connection: Connection) -> Saver:
    """A checkpointer that works inside the connection's own transaction."""
    driver: Any = connection.connection.driver_connection
    if connection.dialect.name == "sqlite":
        return _UncommittedSaver(driver)
    from langgraph.checkpoint.postgres import PostgresSaver

    return PostgresSaver(driver)


class _UncommittedSaver(SqliteSaver):
    """The stock class commits after every call."""

    @contextmanager
    def cursor(self, transaction: bool = True) -> Iterator[sqlite3.Cursor]:
        with self.lock, closing(self.conn.cursor()) as cursor:
            yield cursor


class _SqliteCheckpoints:
    """Reads have a connection of their own, so that they never wait behind a write that is stuck."""

    def __init__(self, reader: sqlite3.Connection, writer: sqlite3.Connection) -> None:
        self._writer = _UncommittedSaver(writer)
        self._reader = self._writer if reader is writer else _UncommittedSaver(reader)
        self._writing = threading.Lock()

    def reading(self) -> AbstractContextManager[Saver]:
        return nullcontext(self._reader)

    @contextmanager
    def changing(self, thread: str) -> Iterator[Saver]:
        deadline = time.monotonic() + WAIT_SECONDS
        if not self._writing.acquire(timeout=WAIT_SECONDS):
            raise sqlite3.OperationalError("database is locked")
        try:
            with self._writer.conn as connection:
                connection.execute(f"PRAGMA busy_timeout={max(deadline - time.monotonic(), 0) * 1000:.0f}")
                connection.execute("BEGIN IMMEDIATE")
                yield self._writer
        finally:
            self._writing.release()


class _PostgresCheckpoints:
    def __init__(self, pool: "ConnectionPool[Any]") -> None:
        from langgraph.checkpoint.postgres import PostgresSaver

        self._pool = pool
        self._saver_on = PostgresSaver

    @contextmanager
    def reading(self) -> Iterator[Saver]:
        with self._pool.connection() as connection:
            yield self._saver_on(connection)

    @contextmanager
    def changing(self, thread: str) -> Iterator[Saver]:
        # The second limit frees the lock of a machine that froze or was cut off.
        limits = (
            "SELECT set_config('lock_timeout', %s, true), set_config('idle_in_transaction_session_timeout', %s, true)"
        )
        with self._pool.connection() as connection, connection.transaction():
            connection.execute(limits, [f"{WAIT_SECONDS}s"] * 2)
            connection.execute("SELECT pg_advisory_xact_lock(%s, hashtext(%s))", [THREAD_LOCKS, thread])
            yield self._saver_on(connection)


@contextmanager
def _sqlite(location: Location) -> Iterator[Checkpoints]:
    file = location.file("checkpoints")
    with (
        closing(sqlite3.connect(file, check_same_thread=False)) as reader,
        closing(sqlite3.connect(file, check_same_thread=False)) as writer,
    ):
        tune_sqlite(reader)
        tune_sqlite(writer)
        writer.execute("PRAGMA synchronous=FULL")  # or after a power cut, a follow-up would continue an older question
        SqliteSaver(writer).setup()
        yield _SqliteCheckpoints(reader, writer)


@contextmanager
def _postgres(url: str) -> Iterator[Checkpoints]:
    from psycopg_pool import ConnectionPool

    _set_up_postgres(url)
    options = {"autocommit": True, "connect_timeout": 5}
    check = ConnectionPool.check_connection
    with ConnectionPool(
        url, kwargs=options, min_size=1, max_size=4, check=check, open=False, timeout=WAIT_SECONDS
    ) as pool:
        yield _PostgresCheckpoints(pool)


def _set_up_postgres(url: str) -> None:
    import psycopg
    from langgraph.checkpoint.postgres import PostgresSaver
    from psycopg.rows import dict_row

    with psycopg.connect(url, autocommit=True, row_factory=dict_row, connect_timeout=5) as connection:
        # Polled, since setup builds indexes concurrently and would deadlock with a session that waits on the lock.
        while not connection.execute("SELECT 1 WHERE pg_try_advisory_lock(%s)", [SETUP_LOCK]).fetchone():
            time.sleep(0.1)
        PostgresSaver(connection).setup()
