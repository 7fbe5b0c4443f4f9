"""Clearing out the deleted text that SQLite's `secure_delete` leaves: in write-ahead logs, and between rows."""

import sqlite3
import time
from collections.abc import Iterable
from contextlib import closing, suppress
from pathlib import Path

LONGEST_HOLD_SECONDS = 0.05
"""Emptying a log keeps writers out while it waits for readers, and a backup may read for minutes."""
PAUSE_SECONDS = 0.2
LARGEST_REWRITTEN = 64 * 2**20
"""In bytes. Writers wait while a file is rewritten, and Slack waits only 3 seconds for an ack."""


def rewrite(databases: Iterable[Path], *, whatever_the_size: bool = False) -> None:
    """SQLite sometimes leaves a piece of a row behind when it moves it, where deleting the row does not reach.

    A file that is missing, too large or busy is passed over. Call `scrub` afterwards.
    """
    for database in databases:
        with suppress(FileNotFoundError, sqlite3.DatabaseError):
            if whatever_the_size or database.stat().st_size <= LARGEST_REWRITTEN:
                with closing(_connect(database, seconds=1)) as connection:
                    connection.execute("VACUUM")


def scrub(folder: Path, patience: float = 1.0) -> bool:
    """Empty every write-ahead log in the folder. False if one is still in use after `patience` seconds."""
    deadline = time.monotonic() + patience
    logs = list(folder.glob("*-wal"))
    while (logs := [log for log in logs if not _empty(log)]) and time.monotonic() < deadline:
        time.sleep(PAUSE_SECONDS)
    return not logs


def _empty(log: Path) -> bool:
    database = log.with_name(log.name.removesuffix("-wal"))
    try:
        if not log.stat().st_size:
            return True
        with closing(_connect(database, LONGEST_HOLD_SECONDS)) as connection:
            connection.execute("PRAGMA wal_checkpoint(PASSIVE)")  # does the copying, and keeps nobody out
            busy, _, _ = connection.execute("PRAGMA wal_checkpoint(TRUNCATE)").fetchone()
    except FileNotFoundError:  # the last connection to close takes the log with it
        return True
    except sqlite3.DatabaseError:
        return False
    return not busy


def _connect(database: Path, seconds: float) -> sqlite3.Connection:
    return sqlite3.connect(f"{database.absolute().as_uri()}?mode=rw", seconds, uri=True)
