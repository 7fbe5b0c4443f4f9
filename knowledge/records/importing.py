"""Replacing a table with a file's rows: all of them, or nothing. The rows before go into its history."""

from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from datetime import date
from pathlib import Path

from knowledge.errors import ChangguError, Notice, notice, refusal
from knowledge.records import history, store
from knowledge.records.changes import Changes, compare
from knowledge.records.faq import sift_sheet
from knowledge.records.index.linking import Unlinked, preview_links
from knowledge.records.index.managers import names_managers, with_managers
from knowledge.records.parsing.import_log import ImportLog, Skipped
from knowledge.records.parsing.parse_file import ParseOptions, parse_file
from knowledge.records.roster import employment
from knowledge.records.table_kinds import KINDS, Record
from knowledge.scrubbing import scrub
from knowledge.store import Knowledge
from korean.dates import ORDERS
from korean.folding import composed

_NAMES_SHOWN = 10
_HOLDER_FIELDS = ("holder", "holder_number", "holder_email")


@dataclass(frozen=True)
class TableReport:
    kind: str
    sheet: str
    mapping: dict[str, str]
    """The header of the column that filled each field."""
    dropped: list[str]
    """The headers of the other columns, which were not stored."""
    unrecognised: list[str]
    """Those of them that were dropped only because no field is known by that name."""
    rows: list[Record]
    skipped: list[Skipped]
    warnings: list[Notice]
    changes: Changes
    needs_force: bool
    """The table would shrink to less than half."""
    stored: bool


def import_table(
    knowledge: Knowledge,
    kind: str,
    path: Path,
    *,
    today: date,
    dry_run: bool = False,
    force: bool = False,
    sheet: str | None = None,
    columns: Mapping[str, str] | None = None,
    date_order: str | None = None,
    for_staff: bool = False,
) -> TableReport:
    """`columns` names a field's column by its header or letter; an empty name leaves the field out.

    With `for_staff`, the list of the rows that go names none that only HR may see.
    """
    _check_options(kind, columns or {}, date_order)
    file = composed(path.name)
    try:
        table = parse_file(path, kind, ParseOptions(sheet or None, dict(columns or {}), date_order, today))
    except ChangguError as error:
        raise ChangguError(error.notice.within(file)) from None
    log = table.log
    if log.skipped and not (table.records or dry_run or force):
        first = log.skipped[0]
        raise refusal("no_row_usable", file=file, row=first.row, reason=first.reason)
    _review(kind, table.records, today, log)
    with knowledge.engine.begin() as connection:
        if not dry_run:
            store.lock(connection)
        taken, overruled = sift_sheet(connection, table.records) if kind == "faq" else (table.records, [])
        if overruled:
            log.warn(notice("console_entries_stay", count=len(overruled), names=_some(overruled)))
        changes = compare(connection, kind, taken, today, for_staff=for_staff)
        before = changes.changed + changes.removed + changes.unchanged
        needs_force = len(table.records) * 2 < before
        if needs_force and not (force or dry_run):
            raise refusal("table_would_shrink", file=file, rows=len(table.records), kind=kind, before=before)
        if changes.removed * 2 > before and not needs_force:
            log.warn(notice("most_rows_missing"))
        if dry_run:
            unlinked = preview_links(connection, kind, table.records)
        else:
            if changes.added or changes.changed or changes.removed:
                history.keep_version(connection, kind)
            history.expire_versions(connection)
            unlinked = store.replace(connection, kind, table.records, store.TableOrigin(file, table.as_of, today))
    if not dry_run:
        scrub(knowledge.folder)
    for referring, people in unlinked.items():
        if kind in (referring, "people"):
            _report_unlinked(referring, people, log)
    return TableReport(
        kind=kind,
        sheet=table.sheet,
        mapping=table.mapping,
        dropped=table.dropped,
        unrecognised=table.unrecognised,
        rows=table.records,
        skipped=sorted(log.skipped, key=lambda each: each.row),
        warnings=log.warnings,
        changes=changes,
        needs_force=needs_force,
        stored=not dry_run,
    )


def _check_options(kind: str, columns: Mapping[str, str], date_order: str | None) -> None:
    store.check_kind(kind)
    fields = [field.name for field in KINDS[kind].fields]
    for field in columns:
        if field not in fields:
            raise refusal("unknown_field", kind=kind, field=field, fields=", ".join(fields))
    if date_order and date_order not in ORDERS:
        raise refusal("unknown_date_order", orders=", ".join(ORDERS))


def _review(kind: str, records: list[Record], today: date, log: ImportLog) -> None:
    """Warn of what is no fault of any row, and will still disappoint."""
    if not records:
        log.warn(notice("table_no_usable_rows"))
    if kind == "people":
        _review_roster(records, today, log)
    if kind == "assets" and records and not any(each[field] for each in records for field in _HOLDER_FIELDS):
        log.warn(notice("no_holder_named"))
    if kind == "leave" and (stale := {each["year"] for each in records if each["year"] and each["year"] < today.year}):
        log.warn(notice("stale_balances", years=", ".join(map(str, sorted(stale)))))


def _review_roster(people: list[Record], today: date, log: ImportLog) -> None:
    current = [person for person in people if (span := employment(person))[0] <= today.isoformat() < span[1]]
    if not current:
        log.warn(notice("no_current_staff"))
    if people and not any(person["team"] for person in people):
        log.warn(notice("no_department_column"))
    if not names_managers(people) and names_managers(with_managers(people)):
        log.warn(notice("no_manager_named"))
    if names := [person["name"] for person in current if not person["email"]]:
        log.warn(notice("current_staff_no_email", count=len(names), names=_some(names)))
    addresses = Counter(person["email"] for person in current if person["email"])
    if shared := [address for address, count in addresses.items() if count > 1]:
        log.warn(notice("shared_email", count=len(shared), names=_some(shared)))


def _report_unlinked(kind: str, people: Unlinked, log: ImportLog) -> None:
    role = "managers" if kind == "people" else "people"
    if names := people.ambiguous:
        log.warn(notice("namesakes", count=len(names), role=role, kind=KINDS[kind].named, names=_some(names)))
    if names := people.unknown:
        log.warn(notice("not_in_roster", count=len(names), role=role, kind=KINDS[kind].named, names=_some(names)))


def _some(names: Iterable[str]) -> str:
    ordered = sorted(names)
    return ", ".join(ordered[:_NAMES_SHOWN] + ["…"] * (len(ordered) > _NAMES_SHOWN))
