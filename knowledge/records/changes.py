"""What a file's rows would change in a stored table, and who and what would go."""

from collections import Counter
from dataclasses import dataclass, field
from datetime import date
from typing import Any

from sqlalchemy import Connection

from knowledge.records import store
from knowledge.records.parsing.settle_duplicates import identity
from knowledge.records.roster import employment
from knowledge.records.table_kinds import KINDS, Record
from knowledge.records.tables import IMPORTED


@dataclass(frozen=True)
class Changes:
    added: int
    changed: int
    removed: int
    unchanged: int
    gone: list[str] = field(default_factory=list)
    """The rows that the file lacks, by name."""
    leaving: list[str] = field(default_factory=list)
    """The staff whom the file makes leavers."""
    emptied: list[str] = field(default_factory=list)
    """The fields that hold values now, and none in the file."""


def compare(connection: Connection, kind: str, records: list[Record], today: date, *, for_staff: bool) -> Changes:
    """`for_staff` counts an HR-only FAQ entry, a leaver or a future joiner, and does not name them."""
    fields = list(records[0]) if records else IMPORTED[kind].c.keys()
    old: Counter[tuple[Any, ...]] = Counter(store.stored_values(connection, kind, fields))
    if not old:
        return Changes(len(records), 0, 0, 0)
    new = Counter(tuple(record.values()) for record in records)
    came, went = ([dict(zip(fields, row, strict=True)) for row in rows.elements()] for rows in (new - old, old - new))
    successors: dict[tuple[object, ...], list[Record]] = {}
    for record in came:
        successors.setdefault(identity(kind, record), []).append(record)
    gone, leaving = [], []
    for record in went:
        if not (key := identity(kind, record)) or not successors.get(key):
            gone.append(record)
            continue
        successor = successors[key].pop()
        if kind == "people" and employment(successor)[1] <= today.isoformat() < employment(record)[1]:
            leaving.append(record)
    emptied = [
        each.name
        for each in KINDS[kind].fields
        if records and _is_filled(went, each.name) and not _is_filled(records, each.name)
    ]
    changed = len(went) - len(gone)

    def names(rows: list[Record]) -> list[str]:
        return [_named(row) for row in rows if not (for_staff and _is_hrs(kind, row, today))]

    counts = len(came) - changed, changed, len(gone), len(records) - len(came)
    return Changes(*counts, names(gone), names(leaving), emptied)


def _is_hrs(kind: str, record: Record, today: date) -> bool:
    if kind != "people":
        return record.get("audience") == "hr"
    first_day, gone_from = employment(record)
    return not first_day <= today.isoformat() < gone_from


def _is_filled(records: list[Record], name: str) -> bool:
    return any(record.get(name) not in ("", None) for record in records)


def _named(record: Record) -> str:
    names = (record.get(key) for key in ("question", "name", "model", "category", "number", "email"))
    name, detail = next(filter(None, names), "").partition("\n")[0], record.get("tag") or record.get("team")
    return f"{name} ({detail})" if detail else str(name)
