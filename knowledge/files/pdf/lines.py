"""Letters to printed lines, and the columns that the lines stand in."""

from bisect import bisect_right
from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from statistics import median_high

from knowledge.files.pdf.page import Box, Letter, around
from knowledge.files.signs import LONGEST_MARK, raised

WORD_GAP, WIDE_GAP, SAME_ROW = 0.2, 1.2, 0.45  # in type sizes
MARK_SIZE, MARK_RISE = 0.85, 0.2  # in type sizes: a footnote mark is this small, and stands this high
FULL_LINE = 0.7  # of a column's width
OFF_CENTRE = 12  # per cent of a column's width, at most, for the gutter
LINES_IN_A_COLUMN, MOST_COLUMNS = 4, 4


@dataclass(frozen=True)
class Span:
    """A stretch of a line with no wide gap in it."""

    text: str
    box: Box


@dataclass(frozen=True)
class PrintedLine:
    spans: tuple[Span, ...]
    size: float
    bold: bool
    box: Box

    @property
    def text(self) -> str:
        """Ends with a space if one was printed there."""
        return " ".join(span.text for span in self.spans)


def printed_lines(letters: Iterable[Letter]) -> list[PrintedLine]:
    return [_line(row) for row in _rows(letters)]


def lines_by_column(letters: Iterable[Letter], gutters: Sequence[float]) -> list[PrintedLine]:
    """Each column's lines, and those that run across a gutter."""
    across: list[PrintedLine] = []
    columns: defaultdict[int, list[Letter]] = defaultdict(list)
    for row in _rows(letters):
        line = _line(row)
        if any(crosses(span.box, gutters) for span in line.spans):
            across.append(line)
        else:
            for letter in row:
                columns[bisect_right(gutters, letter.box.left)].append(letter)
    return across + [line for number in sorted(columns) for line in printed_lines(columns[number])]


def crosses(box: Box, gutters: Sequence[float]) -> bool:
    return any(box.left < gutter < box.right for gutter in gutters)


def find_gutters(lines: list[PrintedLine]) -> list[float]:
    """Where columns of prose part. A table without rules has gaps too, but its text does not fill them."""
    spans = [span.box for line in lines for span in line.spans]
    if len(lines) < LINES_IN_A_COLUMN:
        return []
    return next(filter(None, (_gutters(spans, count) for count in range(2, MOST_COLUMNS + 1))), [])


def _gutters(spans: list[Box], count: int) -> list[float]:
    left, _, right, _ = around(spans)
    width = (right - left) / count
    full = [box for box in spans if width * FULL_LINE < box.width < width * (1 + OFF_CENTRE / 100)]
    if len(full) < count * LINES_IN_A_COLUMN:
        return []
    gutters = [_clearest(spans, left + number * width, width) for number in range(1, count)]
    filled = Counter(bisect_right(gutters, box.left) for box in full if not crosses(box, gutters))
    is_prose = min(filled[number] for number in range(count)) >= 2 and filled.total() >= count * LINES_IN_A_COLUMN
    return gutters if is_prose and sum(crosses(box, gutters) for box in spans) < filled.total() else []


def _clearest(spans: list[Box], near: float, width: float) -> float:
    candidates = [near + step * width / 100 for step in range(-OFF_CENTRE, OFF_CENTRE + 1)]
    return min(candidates, key=lambda x: (sum(box.left - 3 < x < box.right + 3 for box in spans), abs(x - near)))


def _rows(letters: Iterable[Letter]) -> list[list[Letter]]:
    rows: list[list[Letter]] = []
    for letter in sorted(letters, key=_middle):
        first = rows[-1][0] if rows else None
        if first and _middle(letter) - _middle(first) < max(first.box.height, letter.box.height) * SAME_ROW:
            rows[-1].append(letter)
        else:
            rows.append([letter])
    return [row for row in rows if any(not letter.text.isspace() for letter in row)]


def _middle(letter: Letter) -> float:
    return (letter.box.top + letter.box.bottom) / 2


def _line(row: list[Letter]) -> PrintedLine:
    inked = [letter for letter in row if not letter.text.isspace()]
    size = median_high(letter.box.height for letter in inked)
    foot = median_high(letter.box.bottom for letter in inked)
    spans: list[tuple[list[str], list[Box]]] = []
    last: Letter | None = None
    spaced = False
    for letter in sorted(row, key=lambda letter: letter.box.left):
        if letter.text.isspace():
            spaced = True
            continue
        if last and letter.text == last.text and letter.box.left - last.box.left < letter.box.width / 3:
            continue  # printed twice to look bold
        gap = letter.box.left - last.box.right if last else None
        if gap is None or gap > size * WIDE_GAP:
            spans.append(([], []))
        elif spaced or gap > size * WORD_GAP:
            spans[-1][0].append(" ")
        is_mark = letter.box.height < size * MARK_SIZE and foot - letter.box.bottom > size * MARK_RISE
        # Small print may also stand high at the start of a line, in a column of its own, or inside a circle.
        is_mark = is_mark and "◯" not in spans[-1][0][-2:]
        spans[-1][0].append(raised(letter.text) if is_mark and _follows_text(spans[-1][1], size) else letter.text)
        spans[-1][1].append(letter.box)
        last, spaced = letter, False
    spans[-1][0].append(" " * spaced)
    joined = tuple(Span("".join(texts), around(boxes)) for texts, boxes in spans)
    return PrintedLine(joined, size, all(letter.bold for letter in inked), around(span.box for span in joined))


def _follows_text(before: list[Box], size: float) -> bool:
    return any(box.height >= size * MARK_SIZE for box in before[-LONGEST_MARK:])
