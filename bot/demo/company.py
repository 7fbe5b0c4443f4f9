"""Loading the demo company through the same importers that take in a real one."""

import hashlib
import re
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from datetime import date, timedelta
from pathlib import Path
from tempfile import TemporaryDirectory

from knowledge.errors import ChangguError
from knowledge.records.faq import Audience
from knowledge.store import Knowledge, last_changes, mark_changed

_FOLDER = Path(__file__).parent
_DOCUMENTS: dict[Audience, str] = {"employees": "docs/*.md", "public": "public_docs/*.md", "hr": "hr_docs/*.md"}
_LOADED = "demo:"
_WAIT_SECONDS = 120
_WRITTEN_FOR = date(2026, 12, 1)
"""The month that the sheets describe."""
_DAY = re.compile(r"\d{4}-\d\d-\d\d")


def load_demo(knowledge: Knowledge, today: date) -> None:
    """Import what the package ships, unless this store already holds it for this month."""
    loaded = _LOADED + _fingerprint(today)
    if loaded in knowledge.last_changes():
        return
    with _alone(knowledge.folder / "loading.lock"):
        if loaded in knowledge.last_changes():
            return
        _import_everything(knowledge, today)
        with knowledge.engine.begin() as connection:
            connection.execute(last_changes.delete().where(last_changes.c.subject.startswith(_LOADED)))
            mark_changed(connection, loaded)


def _fingerprint(today: date) -> str:
    """It holds the month, so that the sheets are loaded again before they go stale."""
    files = sorted([*_FOLDER.glob("tables/*.csv"), *_FOLDER.glob("*docs/*.md")])
    return f"{today:%Y-%m}:{hashlib.sha256(b''.join(file.read_bytes() for file in files)).hexdigest()[:16]}"


@contextmanager
def _alone(lock: Path) -> Iterator[None]:
    """SQLite's lock works on every platform, and ends with the process that holds it."""
    with closing(sqlite3.connect(lock, timeout=_WAIT_SECONDS)) as connection:
        connection.execute("BEGIN EXCLUSIVE")
        yield


def _import_everything(knowledge: Knowledge, today: date) -> None:
    from knowledge.documents.importing import import_documents
    from knowledge.records.importing import import_table

    with TemporaryDirectory() as folder:
        for table in sorted(_FOLDER.glob("tables/*.csv")):
            current = Path(folder) / table.name
            current.write_text(_moved_to(today, table.read_text(encoding="utf-8")), encoding="utf-8")
            import_table(knowledge, table.stem, current, today=today, force=True)
    for audience, pattern in _DOCUMENTS.items():
        for report in import_documents(knowledge, sorted(_FOLDER.glob(pattern)), kind="docs", audience=audience):
            if report.status == "failed":
                raise ChangguError(f"the demo's {report.name} could not be read", "install Changgu again")


def _moved_to(today: date, sheet: str) -> str:
    """Dates move with the calendar, so that a running project is never overdue. Whole weeks keep the weekdays."""
    shift = timedelta(weeks=(today.replace(day=1) - _WRITTEN_FOR).days // 7)
    return _DAY.sub(lambda day: (date.fromisoformat(day[0]) + shift).isoformat(), sheet)
