"""The audit log: who did what, when, from where, to whose data, and why. Entries are added and never changed."""

import getpass
import socket
from collections.abc import Collection, Iterable, Iterator
from dataclasses import dataclass
from datetime import UTC, date, datetime, timedelta
from typing import Literal

from sqlalchemy import ColumnElement, Engine, or_, select

from bot.settings import SEOUL
from bot.storage.databases import durable_transaction
from bot.thread_log.tables import audit_entries, on_days
from knowledge.frozen import Frozen
from korean.masking import mask

KEPT_FOR = timedelta(days=731)
"""안전성 확보조치 기준 제8조 asks for two years where sensitive data may be read."""
SHORTEST_REASON = 5
_PAGE = 500

Action = Literal[
    "issue_link",
    "sign_in",
    "sign_out",
    "revoke",
    "open_turn",
    "open_thread",
    "open_questions",
    "open_request",
    "export_turns",
    "export_cases",
    "export_audit",
    "export_list",
    "forget",
    "import",
    "remove",
    "save_faq",
    "save_synonym",
    "restore",
    "set_audience",
    "dismiss",
    "open_faq",
    "export_faq",
]


class AuditEntry(Frozen):
    id: int
    at: datetime
    actor: str
    origin: str
    action: str
    target: str
    about: tuple[str, ...]
    """The pseudonyms of the people whose text it touched."""
    reason: str


@dataclass(frozen=True)
class Auditor:
    """Writes one actor's entries."""

    engine: Engine
    actor: str
    origin: str

    def note(self, action: Action, target: str = "", *, about: Iterable[str] = (), reason: str = "") -> None:
        entry = {"action": action, "target": target, "about": " ".join(sorted(set(about))), "reason": mask(reason)}
        with durable_transaction(self.engine) as connection:
            connection.execute(
                audit_entries.insert().values(at=datetime.now(UTC), actor=self.actor, origin=self.origin, **entry)
            )


def operator_auditor(engine: Engine) -> Auditor:
    """For whoever runs a command on the server."""
    try:
        user = getpass.getuser()
    except (KeyError, OSError):  # a container's user may have no name
        user = "unknown"
    return Auditor(engine, f"cli:{user}", socket.gethostname())


def is_reason(text: str) -> bool:
    return len(text.strip()) >= SHORTEST_REASON and any(letter.isalnum() for letter in text)


@dataclass(frozen=True)
class AuditFilters:
    action: str = ""
    actor: str = ""
    since: date | None = None
    until: date | None = None

    def conditions(self) -> Iterator[ColumnElement[bool]]:
        if self.action:
            yield audit_entries.c.action == self.action
        if self.actor:
            yield audit_entries.c.actor.icontains(self.actor.strip(), autoescape=True)
        yield from on_days(audit_entries.c.at, self.since, self.until)


_ALL = AuditFilters()


def newest_entries(
    engine: Engine, limit: int, before: int | None = None, about: Collection[str] = (), filters: AuditFilters = _ALL
) -> list[AuditEntry]:
    query = select(audit_entries).where(*filters.conditions()).order_by(audit_entries.c.id.desc()).limit(limit)
    if before is not None:
        query = query.where(audit_entries.c.id < before)
    if about:
        query = query.where(or_(*(audit_entries.c.about.contains(pseudonym) for pseudonym in about)))
    with engine.connect() as connection:
        rows = connection.execute(query).mappings().all()
    return [
        AuditEntry.model_validate({**row, "at": row["at"].astimezone(SEOUL), "about": row["about"].split()})
        for row in rows
    ]


def every_entry(engine: Engine, about: Collection[str] = (), filters: AuditFilters = _ALL) -> Iterator[AuditEntry]:
    before = None
    while page := newest_entries(engine, _PAGE, before, about, filters):
        yield from page
        before = page[-1].id


def drop_old_entries(engine: Engine) -> None:
    with engine.begin() as connection:
        connection.execute(audit_entries.delete().where(audit_entries.c.at < datetime.now(UTC) - KEPT_FOR))
