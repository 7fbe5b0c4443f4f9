"""Opening the databases: SQLite files in the data folder, or one Postgres database."""

import errno
import os
import sqlite3
import time
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from importlib.util import find_spec
from pathlib import Path
from typing import TYPE_CHECKING, Any
from weakref import WeakKeyDictionary

from sqlalchemy import URL, Connection, Engine, MetaData, Table, create_engine, event
from sqlalchemy.dialects import sqlite

from knowledge.errors import ChangguError

if TYPE_CHECKING:
    from sqlalchemy.dialects import postgresql

BUSY_SECONDS = 30
STORES = ("knowledge", "threads", "checkpoints")
"""What a backup holds."""

threads_metadata = MetaData()
"""The tables that hold what people said and did."""

_AUTOCOMMITTING: WeakKeyDictionary[Engine, Engine] = WeakKeyDictionary()


@dataclass(frozen=True)
class Location:
    """Where one installation keeps its data."""

    folder: Path
    postgres_url: str | None = None

    @property
    def name(self) -> str:
        """For a message, so without the password."""
        return "the database at CHANGGU_DATABASE_URL" if self.postgres_url else f"the data folder {self.folder}"

    def file(self, store: str) -> Path:
        return self.folder / f"{store}.sqlite"

    def url(self, store: str) -> str:
        """For SQLAlchemy."""
        if self.postgres_url:
            return "postgresql+psycopg://" + self.postgres_url.partition("://")[2]
        return f"sqlite:///{self.file(store)}"


def make_private_folder(folder: Path) -> None:
    """For its owner alone."""
    try:
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        if not os.access(folder, os.W_OK | os.X_OK):
            raise PermissionError(errno.EACCES, os.strerror(errno.EACCES))
        if folder.stat().st_mode & 0o077:
            folder.chmod(0o700)
    except OSError as error:
        raise ChangguError(
            f"cannot write to the data folder {folder} ({error.strerror})", "set CHANGGU_HOME to one you own"
        ) from None


def tune_sqlite(connection: sqlite3.Connection) -> None:
    connection.execute(f"PRAGMA busy_timeout={BUSY_SECONDS * 1000}")
    _use_write_ahead_log(connection)
    connection.execute("PRAGMA synchronous=NORMAL")
    connection.execute("PRAGMA fullfsync=ON")  # on macOS, a plain sync stops at the drive's cache
    connection.execute("PRAGMA secure_delete=ON")  # erased text must not linger in free pages
    connection.execute("PRAGMA foreign_keys=ON")


def _use_write_ahead_log(connection: sqlite3.Connection) -> None:
    """SQLite does not wait for a lock here, so two processes that open a new file at once must take turns."""
    deadline = time.monotonic() + BUSY_SECONDS
    while True:
        try:
            connection.execute("PRAGMA journal_mode=WAL")
            return
        except sqlite3.OperationalError as error:
            if error.sqlite_errorcode != sqlite3.SQLITE_BUSY or time.monotonic() > deadline:
                raise
            time.sleep(0.05)


def open_engine(location: Location, store: str) -> Engine:
    # Parameters hold people's words, and an error's text may reach the log.
    if location.postgres_url:
        if not all(map(find_spec, ("psycopg", "psycopg_pool", "langgraph.checkpoint.postgres"))):
            raise ChangguError("CHANGGU_DATABASE_URL needs Changgu's postgres extra: install it as '.[postgres]'")
        engine = create_engine(
            location.url(store),
            pool_size=4,
            max_overflow=8,
            pool_pre_ping=True,
            hide_parameters=True,
            connect_args={"connect_timeout": 5},
        )
        event.listen(engine, "connect", _wait_for_the_disk)
        return engine
    engine = _sqlite_engine(location.url(store))
    if store == "knowledge":  # written seldom, and an import that was reported as done must survive a power cut
        event.listen(engine, "connect", lambda connection, _: connection.execute("PRAGMA synchronous=FULL"))
    return engine


def autocommitting(engine: Engine) -> Engine:
    """For single statements. In a transaction, a write would hold SQLite's lock while it waited for the interpreter."""
    if engine.dialect.name != "sqlite":
        return engine.execution_options(isolation_level="AUTOCOMMIT", preserve_rowcount=True)
    if engine not in _AUTOCOMMITTING:  # switching a connection over and back would cost as much as the statement
        twin = _sqlite_engine(engine.url, isolation_level="AUTOCOMMIT", pool_reset_on_return=None)
        event.listen(engine, "engine_disposed", lambda _: twin.dispose())
        _AUTOCOMMITTING[engine] = twin
    return _AUTOCOMMITTING[engine]


def _sqlite_engine(url: str | URL, **options: Any) -> Engine:
    """The connection that was used last is used next, since its pages and statements are still cached."""
    engine = create_engine(url, pool_size=8, max_overflow=24, pool_use_lifo=True, hide_parameters=True, **options)
    event.listen(engine, "connect", lambda connection, _: tune_sqlite(connection))
    return engine


def insert_into(engine: Engine, table: Table) -> "postgresql.Insert | sqlite.Insert":
    """An insert that can say what to do on a conflict."""
    if engine.dialect.name == "sqlite":
        return sqlite.insert(table)
    from sqlalchemy.dialects.postgresql import insert  # slow to import, and SQLite has no need of it

    return insert(table)


@contextmanager
def durably(connection: Connection) -> Iterator[None]:
    """What is committed inside is on the disk, and survives a power cut. No transaction may be open yet."""
    if connection.dialect.name != "sqlite":  # Postgres does so for every commit
        yield
        return
    driver: Any = connection.connection.driver_connection
    driver.execute("PRAGMA synchronous=FULL")
    try:
        yield
    finally:
        driver.execute("PRAGMA synchronous=NORMAL")


@contextmanager
def durable_transaction(engine: Engine) -> Iterator[Connection]:
    """As `engine.begin()`, for what must survive a power cut once someone has been told that it is done."""
    with engine.connect() as connection, durably(connection):
        try:
            yield connection
            connection.commit()
        finally:
            connection.rollback()  # SQLite's setting cannot be changed back inside a transaction


def _wait_for_the_disk(connection: Any, _: object) -> None:
    """Even on a Postgres server that is set not to."""
    connection.execute(
        "SELECT set_config('synchronous_commit', 'on', false) WHERE current_setting('synchronous_commit') = 'off'"
    )
    connection.commit()
