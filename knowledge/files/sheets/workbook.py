"""XLSX, XLS and ODS workbooks."""

import io
import posixpath
import re
import zipfile
import zlib
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from datetime import datetime
from xml.etree import ElementTree

from python_calamine import (
    CalamineError,
    CalamineWorkbook,
    PasswordError,
    SheetMetadata,
    SheetTypeEnum,
    SheetVisibleEnum,
)

from knowledge.errors import ChangguError, refusal
from knowledge.files.filetypes import LOCKED
from knowledge.files.limits import LARGEST_UNPACKED_WORKBOOK, check_package, check_sheet
from knowledge.files.sheets.looks import Looks, XlsxLooks, xls_looks
from knowledge.files.sheets.number_formats import shown
from knowledge.files.sheets.sheet import Place, Sheet, column_letter, column_number, compact

_HAS_VALUE = rb'"[^>]*+(?<!/)>(?!</)'
_FILLED_COLUMN = re.compile(rb' r="([A-Z]{1,3})\d+' + _HAS_VALUE)
_FILLED_ROW = re.compile(rb' r="[A-Z]{1,3}(\d{1,9})' + _HAS_VALUE)
_ERROR_ROW = re.compile(rb' r="[A-Z]{1,3}(\d{1,9})"[^>]* t="e"')
_CHUNK = 2**22
_ODS_LOOKS = re.compile(
    rb'line-through-style="solid"|value-type="(?:percentage|currency)"|<number:text>[^-./: <]|<text:a '
)


@dataclass
class _Survey:
    """What calamine does not report about a sheet."""

    error_rows: list[int] = field(default_factory=list)
    looks: Looks = field(default_factory=Looks)


def read_workbook(content: bytes) -> list[Sheet]:
    try:
        surveys = _survey_archive(content) if content.startswith(b"PK") else {}
        with CalamineWorkbook.from_filelike(io.BytesIO(content)) as book:
            if not content.startswith(b"PK"):
                surveys = {name: _Survey(looks=looks) for name, looks in xls_looks(content).items()}
            return [
                _read(book, about, surveys.get(about.name, _Survey()), len(content))
                for about in book.sheets_metadata
                if about.typ == SheetTypeEnum.WorkSheet
            ]
    except PasswordError:
        raise ChangguError(LOCKED) from None
    except (CalamineError, zipfile.BadZipFile, zlib.error, ElementTree.ParseError, KeyError, EOFError, RuntimeError):
        raise refusal("file_not_readable_workbook") from None


def _read(book: CalamineWorkbook, about: SheetMetadata, survey: _Survey, file_size: int) -> Sheet:
    sheet = book.get_sheet_by_name(about.name)
    rows = []
    values: dict[Place, object] = {}
    if sheet.start and sheet.end:
        _check_reach(about.name, sheet.end[0] + 1, sheet.end[1] + 1, file_size)
        margin = [""] * sheet.start[1]  # calamine gives the empty rows above the first cell, but not the columns
        formatted: defaultdict[int, list[int]] = defaultdict(list)
        for (y, x), style in survey.looks.styles.items():
            formatted[y] += [x] if style.number_format and sheet.start[1] <= x <= sheet.end[1] else []
        for y, row in enumerate(sheet.iter_rows()):
            rows.append(_texts(row, margin))
            values |= {(y, x): row[x - len(margin)] for x in formatted.get(y, ())}
    hidden = about.visible != SheetVisibleEnum.Visible
    read = Sheet(about.name, compact(rows), hidden, sheet.merged_cell_ranges or [], error_rows=survey.error_rows)
    _apply(survey.looks, values, read)
    return read


def _apply(looks: Looks, values: Mapping[Place, object], sheet: Sheet) -> None:
    """`values` holds those of the cells that have a number format."""
    for place, value in values.items():
        if (plain := sheet.text_at(place)) and (text := shown(value, looks.styles[place].number_format)) not in (
            None,
            plain,
        ):
            sheet.rows[place[0]][place[1]] = text or ""
            if text and not isinstance(value, str):
                sheet.stored[place] = plain
    struck = {place: "" for place, style in looks.styles.items() if style.struck} | looks.unstruck
    for place, left in struck.items():
        if sheet.text_at(place).strip():
            sheet.strike(place, left)
    _clear_unseen(looks, sheet)
    sheet.links, sheet.margins = looks.links, looks.margins
    sheet.hidden_rows, sheet.hidden_columns = looks.hidden_rows, looks.hidden_columns


def _clear_unseen(looks: Looks, sheet: Sheet) -> None:
    """A value that repeats the one above is often whitened so that the two look merged. It still holds."""
    unseen = {place: "" for place, style in looks.styles.items() if style.unseen} | looks.seen
    for (y, x), left in sorted(unseen.items()):
        text = sheet.text_at((y, x))
        is_repeated = y > 0 and text == sheet.text_at((y - 1, x))
        if text and not (is_repeated or (y, x) in sheet.struck or looks.is_repainted((y, x))):
            sheet.rows[y][x] = left
            sheet.stored.pop((y, x), None)


def _check_reach(name: str, height: int, width: int, file_size: int) -> None:
    if width:
        check_sheet(height * width, file_size, f"{name}!{column_letter(width - 1)}{height}")


def _texts(row: Sequence[object], margin: list[str]) -> list[str]:
    """Without the empty cells at the row's end."""
    if row.count("") == len(row):
        return []
    width = next(width for width in range(len(row), 0, -1) if row[width - 1] != "")
    return margin + [cell if isinstance(cell, str) else _text(cell) for cell in row[:width]]


def _text(cell: object) -> str:
    if isinstance(cell, float):
        return f"{cell:.15g}"
    return cell.date().isoformat() if isinstance(cell, datetime) else str(cell)


def _survey_archive(content: bytes) -> dict[str, _Survey]:
    """Refuse what would exhaust memory before calamine unpacks it."""
    with zipfile.ZipFile(io.BytesIO(content)) as archive:
        check_package(archive, len(content), LARGEST_UNPACKED_WORKBOOK)
        if archive.testzip():  # an entry that understates its size fails its checksum
            raise zipfile.BadZipFile
        if "xl/workbook.xml" not in archive.namelist():
            _refuse_unread_looks(archive)
            return {}
        looks = XlsxLooks(archive)
        return {name: _survey(archive, looks, name, part, len(content)) for name, part in _sheet_parts(archive)}


def _refuse_unread_looks(archive: zipfile.ZipFile) -> None:
    """Only the bare values of an ODS workbook are read, which is right only if it shows them bare."""
    if "content.xml" in archive.namelist() and _ODS_LOOKS.search(archive.read("content.xml")):
        raise refusal("ods_with_formats")


def _sheet_parts(archive: zipfile.ZipFile) -> Iterator[tuple[str, str]]:
    relations = ElementTree.fromstring(archive.read("xl/_rels/workbook.xml.rels"))
    targets = {relation.get("Id"): relation.get("Target", "") for relation in relations}
    for sheet in ElementTree.fromstring(archive.read("xl/workbook.xml")).iterfind(".//{*}sheet"):
        relation = next((value for name, value in sheet.items() if name.endswith("}id")), None)
        yield sheet.get("name", ""), posixpath.normpath(posixpath.join("/xl", targets[relation])).lstrip("/")


def _survey(archive: zipfile.ZipFile, looks: XlsxLooks, name: str, part: str, file_size: int) -> _Survey:
    survey, height, width, unfinished = _Survey(), 0, 0, b""
    with archive.open(part) as stream:
        while more := stream.read(_CHUNK):
            # A stretch ends with a row, or else with a tag.
            chunk = unfinished + more
            end = chunk.rfind(b"row>") + len(b"row>") if b"row>" in chunk else max(chunk.rfind(b"<"), 0)
            end = len(chunk) if len(more) < _CHUNK else end
            chunk, unfinished = chunk[:end], chunk[end : end + _CHUNK]
            survey.error_rows += map(int, _ERROR_ROW.findall(chunk)) if b' t="e"' in chunk else ()
            height = max([height, *map(int, set(_FILLED_ROW.findall(chunk)))])
            width = max([width, *map(column_number, set(_FILLED_COLUMN.findall(chunk)))])
            _check_reach(name, height, width, file_size)
            looks.scan(chunk, survey.looks)
            looks.scan_links(chunk, part, survey.looks)
        looks.scan_links(unfinished, part, survey.looks)
    return survey
