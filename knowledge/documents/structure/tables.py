"""Turns a drawn grid into a table whose rows stand alone."""

import re
from bisect import bisect_left
from dataclasses import dataclass, replace
from itertools import groupby, zip_longest

from knowledge.documents.document import SectionLine, SectionTable
from knowledge.documents.structure.markers import item_of
from knowledge.documents.structure.plain_text import close_up, is_amount, is_phrase, without_notes
from knowledge.files.blocks import Cell, Grid, Line
from knowledge.files.limits import check_table

UNIT = re.compile(r"[(\[<]\s*(?:금액\s*)?단\s*위\s*[:：]?\s*((?:[^()\[\]<>]|\([^()]*\))+?)\s*[)\]>]|^단위 ?[:：] ?(.+)")
NOTE = re.compile(r"[※*]|주 ?\d?[):.]|비 ?고 ?[:：)]")
DITTO = re.compile(r'[〃"”″]|상동|위와 같음')
NUMBER = re.compile(r"[\d,.]+")
TOTAL = re.compile(r"[합소총]?계")
NOTES_QUOTED_WITH_A_ROW = 100  # characters; longer notes are rules in their own right, and stay paragraphs


@dataclass(frozen=True, eq=False)
class _Wording:
    """What a cell says. It is worked out once, since the cell may hold a table whose cells hold tables."""

    parts: list[str]
    text: str


Row = list[_Wording | None]


def table_of(grid: Grid) -> SectionTable:
    rows = _spread(grid)
    caption: list[str] = []
    notes: list[str] = []
    while len(rows) > 1 and _is_banner(rows[0]):
        caption.append(_text(rows.pop(0)[0]))
    while len(rows) > 1 and _is_banner(rows[-1]):
        notes.insert(0, _text(rows.pop()[0]))
    depth = _header_depth(rows, grid.headed)
    header = tuple(_column_name(column) for column in zip(*rows[:depth], strict=True))
    header, body = _body(*_one_under_another(rows[depth:], header))
    title, unit = _split_unit(" ".join(caption))
    return SectionTable(header, body, title, unit, tuple(notes))


def attach_surroundings(blocks: list[SectionLine | SectionTable]) -> list[SectionLine | SectionTable]:
    """Moves the caption and the unit above each table, and the short notes under it, into the table."""
    result: list[SectionLine | SectionTable] = []
    for block in blocks:
        last = result[-1] if result else None
        if isinstance(block, SectionTable):
            result.append(_take_caption(block, result))
        elif isinstance(last, SectionTable) and _is_note_of(last, block.text):
            result[-1] = replace(last, notes=(*last.notes, block.text))
        else:
            result.append(block)
    return result


def _is_note_of(table: SectionTable, text: str) -> bool:
    return bool(NOTE.match(text)) and len("".join((*table.notes, text))) <= NOTES_QUOTED_WITH_A_ROW


def _take_caption(table: SectionTable, above: list[SectionLine | SectionTable]) -> SectionTable:
    while above and isinstance(above[-1], SectionLine) and not table.caption:
        title, unit = _split_unit(above[-1].text)
        table = replace(table, unit=table.unit or unit)
        if title and (not is_phrase(title) or item_of(title) or ":" in title):
            break
        table = replace(table, caption=close_up(title.strip("<>〈〉 ") if title.endswith((">", "〉")) else title))
        above.pop()
    return table


def _split_unit(text: str) -> tuple[str, str]:
    match = UNIT.search(text)
    return (UNIT.sub("", text).strip(), match[1] or match[2]) if match else (text, "")


def _spread(grid: Grid) -> list[Row]:
    """Each cell in every place that it covers, without the rows and columns in which no text starts."""
    filled = [(cell, wording) for cell in grid.cells if (wording := _wording(cell)).text]
    ys, xs = sorted({cell.row for cell, _ in filled}), sorted({cell.column for cell, _ in filled})
    check_table(len(ys) * len(xs))
    rows: list[Row] = [[None] * len(xs) for _ in ys]
    for cell, wording in filled:
        left, right = bisect_left(xs, cell.column), bisect_left(xs, cell.column + cell.width)
        for row in rows[bisect_left(ys, cell.row) : bisect_left(ys, cell.row + cell.height)]:
            row[left:right] = [wording] * (right - left)
    return rows


def _wording(cell: Cell) -> _Wording:
    texts = (
        close_up(without_notes(block.text)) if isinstance(block, Line) else table_of(block).text.replace("\n", "; ")
        for block in cell.blocks
        if isinstance(block, Line | Grid)
    )
    parts = [text for text in texts if text]
    are_pairs = all(re.search(r"\D ?:", part) for part in parts)
    return _Wording(parts, close_up(("; " if are_pairs else " ").join(parts)))


def _text(cell: _Wording | None) -> str:
    return cell.text if cell else ""


def _is_banner(row: Row) -> bool:
    """One cell across the whole table."""
    return len(row) > 1 and row[0] is not None and all(cell is row[0] for cell in row)


def _header_depth(rows: list[Row], declared: bool) -> int:
    if len(rows) < 2 or not (declared or _reads_as_header([_text(cell) for cell in rows[0]])):
        return 0
    depth = 1
    while depth < min(len(rows) - 1, 4) and _subdivides(rows[depth - 1], rows[depth]):
        depth += 1
    return depth


def _reads_as_header(names: list[str]) -> bool:
    if not all(is_phrase(name, 50) for name in names if name) or all(NUMBER.fullmatch(name) for name in names):
        return False
    # Two columns are often a list of names and values, with a value in the very first row.
    return len(names) > 2 or (len(names[-1]) <= 15 and not re.search(r"\d", names[-1]))


def _subdivides(upper: Row, lower: Row) -> bool:
    """Whether the lower row names the parts of a wide heading, while the narrow headings run on through it."""
    split = {x for x in range(1, len(upper)) if upper[x] and upper[x] is upper[x - 1] and lower[x] is not lower[x - 1]}
    others = [x for x in range(len(upper)) if x not in split and x + 1 not in split]
    if not split:
        return False
    if not others:
        return not any(re.search(r"\d", _text(cell)) for cell in lower)
    return any(lower[x] is upper[x] for x in others) or all(lower[x] is None for x in others)


def _column_name(cells: tuple[_Wording | None, ...]) -> str:
    return " ".join(name for name, _ in groupby(map(_text, cells)) if name)


def _one_under_another(rows: list[Row], header: tuple[str, ...]) -> tuple[list[Row], tuple[str, ...]]:
    """A long list may be set in several blocks side by side, each under the same column names."""
    for width in range(2, len(header) // 2 + 1):
        names = header[:width]
        if header == names * (len(header) // width) and len(set(names)) == width:
            parts = (row[left : left + width] for left in range(0, len(header), width) for row in rows)
            return [part for part in parts if any(part)], names
    return rows, header


def _body(rows: list[Row], header: tuple[str, ...]) -> tuple[tuple[str, ...], tuple[tuple[str, ...], ...]]:
    """The rows as text. Banners among them go in a new first column, and one that heads a group is repeated."""
    grouped = any(map(_is_banner, rows))
    body: list[tuple[str, ...]] = []
    group = ""
    above: list[str] = []
    for row, following in zip_longest(rows, rows[1:]):
        if _is_banner(row):
            heads_group = following and not _is_banner(following) and is_phrase(_text(row[0]))
            group, above = _text(row[0]) if heads_group else "", []
            body += [] if heads_group else [(_text(row[0]), *[""] * len(row))]
            continue
        for texts in _unstacked(row):
            if tuple(texts) != header:
                above = _filled_down(texts, above) if header and above else texts
                body.append((group, *above) if grouped else tuple(above))
    return ("", *header) if grouped and header else header, tuple(body)


def _unstacked(row: Row) -> list[list[str]]:
    """Several rows may be typed into one, a line each: 사원/대리 in one cell and 10만원/20만원 in the next."""
    stacks = [cell.parts if cell else [] for cell in row]
    tall = [stack for stack in stacks if len(stack) > 1]
    has_amounts = any(all(map(is_amount, stack)) for stack in tall)
    if len(tall) < 2 or len({len(stack) for stack in tall}) > 1 or not has_amounts:
        return [[_text(cell) for cell in row]]
    return [[stack[n] if len(stack) > 1 else "".join(stack) for stack in stacks] for n in range(len(tall[0]))]


def _filled_down(texts: list[str], above: list[str]) -> list[str]:
    """A ditto mark repeats the cell above, and so do blanks at the start of a row."""
    first = next((x for x, text in enumerate(texts) if text), 0)
    blanks = 0 if TOTAL.fullmatch(texts[first]) else first
    return [above[x] if x < blanks or DITTO.fullmatch(text) else text for x, text in enumerate(texts)]
