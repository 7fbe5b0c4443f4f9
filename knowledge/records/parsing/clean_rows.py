"""The rows under a header, with a hand-kept sheet's habits undone."""

import re
from collections.abc import Collection, Iterator
from dataclasses import dataclass

from knowledge.errors import Notice, notice
from knowledge.files.sheets.sheet import Sheet
from knowledge.files.signs import with_link
from knowledge.records.parsing.find_header import Header
from knowledge.records.parsing.import_log import ImportLog
from knowledge.records.written_names import TEAM_ENDINGS
from korean.folding import plain, squeezed
from korean.masking import mask_resident_numbers, may_hold_resident_number

CELL_ERROR = notice("cell_holds_spreadsheet_error")

_DITTO = {"〃", '"', "''", "”", "″", "상동", "同上", "위와 같음", "위와 동일"}
_NOTHING = {"-", "--", "–", "—", "ㅡ", ".", "?", "n/a", "#n/a", "null", "none", "nan", "없음", "해당없음", "해당 없음"}
_MARKS = _DITTO | _NOTHING
_ERROR = re.compile(r"#(?:REF!|VALUE!|DIV/0!|NAME\?|NUM!|NULL!|#+)")
_TOTAL = re.compile(
    r"[\[<(]?(?:(?:.*\s)?(?:합\s*계|소\s*계|총\s*계|총\s*합계?|총\s*원)|"
    r"계|(?:sub|grand)?[ -]?totals?:?|총\s*\d+\s*[명건대개])"
    r"[\]>)]?\s*:?\s*(?:\(?[\d,]+\s*[명건대개]?\)?)?",
    re.IGNORECASE,
)
_WORD = r"[-.,:/()+&@0-9A-Za-z가-힣]++"
_TIDY = re.compile(rf"(?:{_WORD}(?: {_WORD})*+|\t)*+")
"""Cells, with tabs between them, that need no tidying."""
_ALPHANUMERIC = re.compile(r"[^\W_]")
_ESCAPES = re.compile(r"_x000D_|\x1b\[[\d;]*m")
_TEXT_FORMULA = re.compile(r"""^="(.*)"$|^'(\d+)$""")
_TEAM_HEADING = re.compile(
    rf"\W*(?:\d+[.)]\s*)?([\w &]{{2,}}?(?:{TEAM_ENDINGS}))[\s\])>】]*(?:\(?\d+\s*[명건대]\)?)?\W*"
)
_TEAM_FIELDS = {"division", "department", "team"}
_LONE_CELL = notice("lone_cell")
_BARCODES = ("tag", "serial")
_NAMING = ("question", "tag", "plate", "name", "first_name", "number", "email", "title")
_COUNTS = ("total", "granted", "carried", "used", "remaining", "quantity", "seats", "seats_used", "seats_free")
_LEADING_CELLS = 3
_RESIDENT_DIGITS = 13


@dataclass(frozen=True, slots=True)
class Row:
    number: int
    """Counted from 1, as a spreadsheet program shows it."""
    cells: dict[str, str]
    struck: bool = False

    def __getitem__(self, field: str) -> str:
        """The cell on one line; empty if the sheet has no such column."""
        return self.cells[field].replace("\n", " ") if field in self.cells else ""

    def lines(self, field: str) -> list[str]:
        return self.cells.get(field, "").splitlines()


def read_rows(sheet: Sheet, header: Header, log: ImportLog) -> Iterator[Row]:
    _take_values_and_links(sheet, header)
    _fill_merged(sheet, header)
    width = max(len(sheet.rows[index]) for index in range(header.top, header.body))
    last_column = max(header.columns.values())
    headings = {field: squeezed(header.labels[index].text) for field, index in header.columns.items()}
    above: dict[str, str] = {}
    section: dict[str, str] = {}
    for number, raw in enumerate(sheet.rows[header.body :], header.body + 1):
        if not raw:
            continue
        tidy = _tidy_row(raw) + [""] * (last_column + 1 - len(raw))
        filled = list(filter(None, tidy))
        if not any(map(_ALPHANUMERIC.search, filled)):
            continue
        cells = {field: tidy[index] for field, index in header.columns.items()}
        struck = (
            {field for field, index in header.columns.items() if (number - 1, index) in sheet.struck}
            if sheet.struck
            else ()
        )
        is_struck = bool(struck) and _is_struck(cells, struck)
        if struck and not is_struck:
            cells |= dict.fromkeys(struck, "")
            log.warn(notice("struck_cell"), number)
        if reason := _not_a_record(filled, cells, headings):
            log.skip(number, reason)
            if reason == _LONE_CELL and _TEAM_FIELDS.isdisjoint(cells):
                section = {"team": heading[1]} if (heading := _TEAM_HEADING.fullmatch(filled[0][:80])) else {}
        elif sheet.delimited and any(tidy[width:]):
            log.skip(number, notice("more_cells_than_header"))
        else:
            if sheet.delimited and len(raw) <= last_column:
                log.warn(notice("fewer_cells_than_header"), number)
            above = _values(cells, above, number, log)
            above |= section
            yield Row(number, above, is_struck)


def _take_values_and_links(sheet: Sheet, header: Header) -> None:
    """A count or a date is its value, which a format may round or cut short. An FAQ's links are written out."""
    fields = {index: field for field, index in header.columns.items()}
    exact = {index for index, field in fields.items() if field in _COUNTS or field.endswith("_on")}
    for (y, x), value in sheet.stored.items():
        if x in exact and y >= header.body:
            sheet.rows[y][x] = value
    for (y, x), address in sheet.links.items():
        if y >= header.body and sheet.text_at((y, x)) and fields.get(x) in ("answer", "link"):
            sheet.rows[y][x] = address if fields[x] == "link" else with_link(sheet.rows[y][x], address)


def _is_struck(cells: dict[str, str], struck: Collection[str]) -> bool:
    """People strike the whole row, or only what names it."""
    naming = next((field for field in _NAMING if cells.get(field)), "")
    return naming in struck or len(struck) * 2 > sum(map(bool, cells.values()))


def _fill_merged(sheet: Sheet, header: Header) -> None:
    """A merged cell's value holds for each of its rows that is not blank."""
    for (top, left), (bottom, _) in sheet.merges:
        if header.body <= top < len(sheet.rows) and left < len(sheet.rows[top]):
            for row in filter(None, sheet.rows[top + 1 : bottom + 1]):
                row.extend([""] * (left + 1 - len(row)))
                row[left] = sheet.rows[top][left]
            if (top, left) in sheet.struck:
                sheet.struck.update((y, left) for y in range(top, min(bottom + 1, len(sheet.rows))))


def _tidy_row(cells: list[str]) -> list[str]:
    line = "\t".join(cells)
    return cells if line.count("\t") < len(cells) and _TIDY.fullmatch(line) else [*map(_tidy, cells)]


def _tidy(cell: str) -> str:
    if "\t" not in cell and _TIDY.fullmatch(cell):
        return cell
    text = plain(_ESCAPES.sub("", cell))
    text = "\n".join(" ".join(words) for line in text.splitlines() if (words := line.split()))
    return _TEXT_FORMULA.sub(r"\1\2", text)


def _not_a_record(filled: list[str], cells: dict[str, str], headings: dict[str, str]) -> Notice | None:
    leading = filled[: 1 if all(cells.values()) else _LEADING_CELLS]
    if any(_TOTAL.fullmatch(text) for text in leading if len(text) < 40):
        return notice("total_row")
    if len(filled) == 1 and (len(cells) > 2 or filled[0].startswith(("#", "※", "*", "■", "[", "<"))):
        return _LONE_CELL
    if all(squeezed(text) == headings[field] for field, text in cells.items()):
        return notice("repeated_header")
    return None


def _values(cells: dict[str, str], above: dict[str, str], number: int, log: ImportLog) -> dict[str, str]:
    """Most rows mean what they say, and one look at the whole row shows it."""
    line = "|".join(cells.values())
    if _MARKS.isdisjoint(line.lower().split("|")) and "#" not in line and not may_hold_resident_number(line):
        return cells
    return {
        field: above.get(field, "") if text in _DITTO else _value(text, field, number, log)
        for field, text in cells.items()
    }


def _value(text: str, field: str, number: int, log: ImportLog) -> str:
    if text.lower() in _NOTHING:
        return ""
    if text.startswith("#") and _ERROR.fullmatch(text):
        log.warn(CELL_ERROR, number)
        return ""
    if len(text) < _RESIDENT_DIGITS:
        return text
    safe = mask_resident_numbers(text, "", may_be_barcode=field in _BARCODES)
    if safe != text:
        log.warn(log.about(field, "resident_number_removed"), number)
        return safe.replace("()", "").strip()
    return text
