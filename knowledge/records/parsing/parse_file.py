"""A whole file as the records of one table."""

import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace
from datetime import date
from functools import partial
from pathlib import Path

from knowledge.errors import notice, refusal
from knowledge.files.confinement import Allowance, run_confined
from knowledge.files.filetypes import content_of
from knowledge.files.limits import check_text
from knowledge.files.sheets.reading import read_sheets
from knowledge.files.sheets.sheet import column_letter
from knowledge.records.parsing.clean_rows import CELL_ERROR, Row, read_rows
from knowledge.records.parsing.find_header import check_chosen, check_one_list
from knowledge.records.parsing.guess_columns import with_guessed_columns
from knowledge.records.parsing.import_log import ImportLog, Rejected
from knowledge.records.parsing.pick_sheets import PickedSheet, pick_sheets
from knowledge.records.parsing.settle_duplicates import Numbered, settle_duplicates
from knowledge.records.table_kinds import KINDS, Record, TableKind
from knowledge.records.values.absences import read_absence
from knowledge.records.values.assets import read_asset
from knowledge.records.values.cells import Context
from knowledge.records.values.date_order import settle_order
from knowledge.records.values.faq import read_entry
from knowledge.records.values.leave import read_balance
from knowledge.records.values.people import read_person
from knowledge.records.values.projects import read_project
from korean.dates import DATE, dates_in
from korean.masking import mask_resident_numbers

_READERS: dict[str, Callable[[Row, Context], Record]] = {
    "people": read_person,
    "assets": read_asset,
    "projects": read_project,
    "leave": read_balance,
    "absences": read_absence,
    "faq": read_entry,
}
_OFTEN_MERGED = ("category", "department", "team", "phase")
_AS_OF = re.compile(rf"(?:기준일자?|as of)\s*[:：]?\s*{DATE.pattern}|{DATE.pattern}[.\s]*(?:기준|현재)", re.IGNORECASE)
_NO_CATEGORY = re.compile(r"\d|sheet|table|asset|시트|자산|대장|현황|목록|전체", re.IGNORECASE)
_NAMED_YEAR = re.compile(r"(?<![\d./-])(20\d\d)(?![\d./-]|\s*년\s*\d)")


@dataclass(frozen=True)
class ParsedFile:
    sheet: str
    mapping: dict[str, str]
    dropped: list[str]
    unrecognised: list[str]
    as_of: str
    records: list[Record]
    log: ImportLog


@dataclass(frozen=True)
class ParseOptions:
    sheet: str | None
    columns: Mapping[str, str]
    date_order: str | None
    today: date


def parse_file(path: Path, kind: str, options: ParseOptions) -> ParsedFile:
    content = content_of(path)
    return run_confined(Allowance(len(content)), partial(_parse, content, kind, options))


def _parse(content: bytes, kind_name: str, options: ParseOptions) -> ParsedFile:
    kind, log = KINDS[kind_name], ImportLog(kind_name)
    chosen = pick_sheets(read_sheets(content), kind, options.sheet, options.columns, log)
    chosen = [replace(each, header=with_guessed_columns(each.sheet, each.header, kind, log)) for each in chosen]
    records = [record for picked in chosen for record in _read(picked, kind, options, log)]
    check_text(sum(len(text) for _, each in records for text in each.values() if isinstance(text, str)), len(content))
    header = chosen[0].header
    labels = [mask_resident_numbers(str(label), "") for label in header.labels]
    return ParsedFile(
        sheet=", ".join(picked.sheet.name for picked in chosen),
        mapping={field: labels[index] for field, index in header.columns.items()},
        dropped=[label for index, label in enumerate(labels) if label and index not in header.columns.values()],
        unrecognised=[
            label
            for index, label in enumerate(labels)
            if label and index not in {*header.known, *header.columns.values()} and not header.labels[index].sensitive
        ],
        as_of=_as_of(chosen[0]),
        records=settle_duplicates(kind.name, records, log),
        log=log,
    )


def _read(picked: PickedSheet, kind: TableKind, options: ParseOptions, log: ImportLog) -> list[Numbered]:
    check_chosen(picked.header, options.columns)
    check_one_list(picked.header, kind, options.columns)
    _refuse_rival_columns(picked, kind)
    _report_sheet(picked, log)
    rows = list(read_rows(picked.sheet, picked.header, log))
    _report_gaps(rows, log)
    dated = [field for field in picked.header.columns if field.endswith("_on") or field == "period"]
    dates = ((row.number, part.strip()) for row in rows for field in dated for part in row[field].split("~"))
    order = options.date_order or settle_order(dates, log)
    context = Context(log, order, options.today, picked.former, _year(picked), _category(picked))
    records = []
    for row in rows:
        try:
            records.append((row.number, _READERS[kind.name](row, context)))
        except Rejected as rejection:
            log.skip(row.number, rejection.notice)
    return _without_struck(kind.name, records, {row.number for row in rows if row.struck}, log)


def _without_struck(kind: str, records: list[Numbered], struck: set[int], log: ImportLog) -> list[Numbered]:
    """A person whose only row is struck stays on the roster as a leaver, which is what ends their access."""
    if not struck:
        return records
    live = [record for number, record in records if number not in struck]
    present = {key for record in live for key in _person_keys(record)} if kind == "people" else set()
    kept = []
    for number, record in records:
        if number not in struck:
            kept.append((number, record))
        elif kind == "people" and _person_keys(record)[0] not in present:
            log.warn(notice("struck_person"), number)
            kept.append((number, record | {"status": "left"}))
        else:
            log.skip(number, notice("struck_row"))
    return kept


def _person_keys(person: Record) -> list[str]:
    """The first is the one that gives access."""
    return [key for key in (person["email"], person["number"], person["name"]) if key]


def _refuse_rival_columns(picked: PickedSheet, kind: TableKind) -> None:
    for field, rival in picked.header.rivals.items():
        column = picked.header.columns[field]
        body = picked.sheet.rows[picked.header.body :]
        if any(len(row) > rival and row[rival] and row[rival] != row[column] for row in body):
            first, second = column_letter(column), column_letter(rival)
            raise refusal(
                "rival_columns",
                first=first,
                second=second,
                label=picked.header.labels[rival],
                field=kind.field_named(field),
            )


def _report_sheet(picked: PickedSheet, log: ImportLog) -> None:
    sheet, header = picked.sheet, picked.header
    for warning in sheet.warnings:
        log.warn(warning)
    if picked.former and picked.has_rows:
        log.warn(notice("sheet_of_leavers", sheet=sheet.name))
    if hidden := [row for row in sheet.hidden_rows if header.body < row <= len(sheet.rows)]:
        log.warn(notice("hidden_rows"), *hidden)
    if sheet.error_rows:
        log.warn(CELL_ERROR, *sheet.error_rows)
    if above := [number for number, row in enumerate(sheet.rows[: header.top], 1) if _is_full(row, picked)]:
        log.warn(notice("above_header_not_read"), *above)


def _report_gaps(rows: list[Row], log: ImportLog) -> None:
    """A CSV saved from a sheet with merged cells has each value in its first row alone."""
    for field in _OFTEN_MERGED:
        empty = [row.number for row in rows if not row.cells.get(field)]
        if 0 < len(empty) < len(rows):
            log.warn(log.about(field, "field_empty"), *empty)


def _is_full(row: list[str], picked: PickedSheet) -> bool:
    return sum(map(bool, row)) >= max(len(picked.header.columns), 3)


def _title(picked: PickedSheet) -> str:
    return " ".join(cell for row in picked.sheet.rows[: picked.header.body] for cell in row if cell)


def _as_of(picked: PickedSheet) -> str:
    stated = _AS_OF.search(_title(picked))
    return next((found.day.isoformat() for found in dates_in(stated[0])), "") if stated else ""


def _category(picked: PickedSheet) -> str:
    """What the whole sheet lists, for rows that do not say."""
    labels = (str(picked.header.labels[index]) for index in picked.header.columns.values())
    if any(label.startswith(("차량", "차종")) for label in labels):
        return "차량"
    classified = {"category", "type"} & picked.header.columns.keys()
    return "" if classified or picked.former or _NO_CATEGORY.search(picked.sheet.name) else picked.sheet.name


def _year(picked: PickedSheet) -> int | None:
    years = set(_NAMED_YEAR.findall(f"{picked.sheet.name} {_title(picked)}"))
    if "remaining" in picked.header.columns:
        years = set(_NAMED_YEAR.findall(str(picked.header.labels[picked.header.columns["remaining"]]))) or years
    return int(years.pop()) if len(years) == 1 else None
