"""A spreadsheet as a document: what its visible sheets show, unless that is a list of people."""

import re
import zipfile
from collections.abc import Iterator
from itertools import pairwise
from pathlib import Path

from knowledge.documents.records_as_documents import why_no_document
from knowledge.documents.structure.plain_text import is_amount, is_phrase
from knowledge.errors import ChangguError, Notice, notice
from knowledge.files.blocks import Block, Cell, Content, Grid, Line
from knowledge.files.limits import check_table
from knowledge.files.sheets.reading import read_sheets
from knowledge.files.sheets.sheet import Sheet, column_letter
from knowledge.files.signs import with_link
from knowledge.files.stamps import marks_in_package

Row = tuple[int, dict[int, str]]
"""Its number, and its filled cells by column."""

_UNNAMED = re.compile(r"(?:sheet|table|시트) ?\d*|", re.I)
_UNIT = re.compile(r"[(\[]?(?:[천만백억]*원|일|개월|시간|회|명|%|-)[)\]]?")
_TITLE_LEVEL, _SHEET_LEVEL = 1, 2


def read_spreadsheet(path: Path) -> Content:
    filled = [sheet for sheet in read_sheets(path.read_bytes()) if sheet.rows]
    blocks: list[Block] = []
    warnings: list[Notice] = []
    for sheet in filled:
        if sheet.hidden:
            warnings.append(notice("sheet_not_read", hidden="hidden ", sheet=sheet.name))
            continue
        if reason := why_no_document(sheet):
            raise ChangguError(reason.within(sheet.name) if len(filled) > 1 else reason)
        check_table(sum(map(len, sheet.rows)))
        if sheet.hidden_rows or sheet.hidden_columns:
            warnings.append(notice("hidden_cells_not_read").within(sheet.name))
        warnings += sheet.warnings
        rows = list(_shown_rows(sheet))
        own = list(_blocks(sheet, rows, warnings))
        title = own[0].text if len(own) > 1 and isinstance(own[0], Line) and _is_title(own[0].text) else ""
        title = title if title and len(rows[0][1]) == 1 else ""  # or it heads only one of two lists
        own = own[bool(title) :]
        if sum(not each.hidden for each in filled) == 1:
            blocks += [Line(title, _TITLE_LEVEL), *own]
        else:
            blocks += [
                Line(title or ("" if _UNNAMED.fullmatch(sheet.name) else sheet.name) or "표", _SHEET_LEVEL),
                *own,
            ]
    margins = tuple(text for sheet in filled if not sheet.hidden for text in (sheet.name, *sheet.margins))
    if zipfile.is_zipfile(path):
        with zipfile.ZipFile(path) as package:
            margins += marks_in_package(package)
    return Content(blocks, warnings=tuple(warnings), margins=margins)


def _is_title(text: str) -> bool:
    return is_phrase(text) and not re.search(r"[:`]|^[#※*]", text)


def _blocks(sheet: Sheet, rows: list[Row], warnings: list[Notice]) -> Iterator[Block]:
    """A cell that is alone in its row is a line, unless a table runs on through it."""
    table: list[Row] = []
    columns = {x for _, cells in rows for x in cells}
    for at, (y, cells) in enumerate(rows):
        after_gap = bool(table) and y > 0 and not any(sheet.text_at((y - 1, x)).strip() for x in columns)
        if table and after_gap and not _goes_on(table, cells):
            yield from _tables(sheet, table, warnings)
            table = []
        is_note = len(cells) == 1 and (not table or (at == len(rows) - 1 and not is_phrase("".join(cells.values()))))
        if is_note:
            yield from _tables(sheet, table, warnings)
            table = []
            yield from (Line(line) for text in cells.values() for line in text.splitlines())
        else:
            table.append((y, cells))
    yield from _tables(sheet, table, warnings)


def _tables(sheet: Sheet, rows: list[Row], warnings: list[Notice]) -> Iterator[Block]:
    if rows and (gap := _gap_between_lists(sheet, rows)):
        warnings.append(notice("lists_read_apart", column=column_letter(gap), row=rows[0][0] + 1).within(sheet.name))
        for is_left in (True, False):
            side = ((y, {x: text for x, text in cells.items() if (x < gap) == is_left}) for y, cells in rows)
            yield from _blocks(sheet, [row for row in side if row[1]], warnings)
    elif rows:
        yield _grid(sheet, rows)


def _gap_between_lists(sheet: Sheet, rows: list[Row]) -> int | None:
    """An empty column with a list on either side. One that only sets off more figures of the same rows is none."""
    filled = sorted({x for _, cells in rows for x in cells})
    merges = [(left, right) for (y, left), (_, right) in sheet.merges if rows[0][0] <= y <= rows[-1][0]]
    for before, after in pairwise(filled[1:-1]):
        between = (x for x in range(before + 1, after) if x not in sheet.hidden_columns)
        gap = next((x for x in between if not any(left <= x <= right for left, right in merges)), None)
        has_own_rows = any(min(cells) >= after for _, cells in rows)
        if gap and (has_own_rows or not all(is_amount(cells.get(after, "0")) for _, cells in rows[1:])):
            return gap
    return None


def _goes_on(table: list[Row], cells: dict[int, str]) -> bool:
    """After a blank row, a title or a row of names starts another table."""
    return len(cells) > 1 and max(cells) <= max(table[0][1]) and (_has_figures(cells) or not _has_figures(table[-1][1]))


def _has_figures(cells: dict[int, str]) -> bool:
    return any(text[0].isdecimal() for text in cells.values())


def _with_one_header(rows: list[Row]) -> list[Row]:
    """Without merged cells, a header may still take two rows: groups over the names, or units under them."""
    (_, upper), (y, lower) = rows[:2]
    if all(map(_UNIT.fullmatch, lower.values())):
        names = {
            x: f"{name}({lower[x].strip('()[]')})" if lower.get(x, "-") != "-" else name for x, name in upper.items()
        }
    elif lower.keys() - upper.keys() and not _has_figures(lower) and _has_figures(rows[2][1]):
        groups = {x: upper.get(max((at for at in upper if at <= x), default=x), "") for x in sorted({*upper, *lower})}
        names = {x: f"{group} {lower.get(x, '')}".strip() for x, group in groups.items()}
    else:
        return rows
    return [(y, names), *rows[2:]]


def _shown_rows(sheet: Sheet) -> Iterator[Row]:
    hidden = set(sheet.hidden_rows)
    for y, row in enumerate(sheet.rows):
        filled = {x: text.strip() for x, text in enumerate(row) if text.strip() and x not in sheet.hidden_columns}
        cells = {x: with_link(filled[x], sheet.links.get((y, x), "")) for x in filled if (y, x) not in sheet.struck}
        # What is left of a struck row would be read as part of the row above.
        is_struck = len(cells) < len(filled) and (min(filled) not in cells or len(cells) * 2 < len(filled))
        if cells and not is_struck and y + 1 not in hidden:
            yield y, cells


def _grid(sheet: Sheet, rows: list[Row]) -> Grid:
    ends = dict(sheet.merges)
    if len(rows) > 2 and not any((rows[0][0], x) in ends for x in rows[0][1]):
        rows = _with_one_header(rows)
    cells = []
    for y, texts in rows:
        for x, text in texts.items():
            bottom, right = ends.get((y, x), (y, x))
            cells.append(Cell(y, x, tuple(map(Line, text.splitlines())), bottom - y + 1, right - x + 1))
    return Grid(tuple(cells), headed=sheet.delimited)
