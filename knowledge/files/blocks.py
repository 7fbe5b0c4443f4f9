"""What every format's reader hands over: the file's lines, grids and pictures, in reading order."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, field

from knowledge.errors import Notice

BOLD = 1.1
"""The emphasis of a line that is bold but no larger than the body."""
STAMP = "도장 그림"
"""Stands among a file's margins for a picture that has the shape of a confidentiality stamp."""


@dataclass(frozen=True)
class Line:
    """A whole paragraph, however the page wrapped it."""

    text: str
    level: int = 0  # 1 and up, if the file itself declares it a heading
    emphasis: float = 1.0  # its type size over the body's
    page: int | None = None
    transcribed: bool = False
    aside: bool = False  # printed beside the rules, not as one of them


@dataclass(frozen=True)
class Cell:
    row: int
    column: int
    blocks: tuple["Block", ...]
    height: int = 1  # in rows
    width: int = 1  # in columns


@dataclass(frozen=True)
class Grid:
    """A table as drawn. It may hold data, or merely lay out the page."""

    cells: tuple[Cell, ...]  # row by row
    headed: bool = False  # the file itself declares the first row a header
    page: int | None = None
    transcribed: bool = False


@dataclass(frozen=True)
class Picture:
    """A picture large enough to hold a table or text."""

    render: Callable[[], bytes] | None  # gives a PNG; None if the file only links to the picture
    page: int | None = None


Block = Line | Grid | Picture


@dataclass(frozen=True)
class Content:
    blocks: list[Block]
    properties: dict[str, str] = field(default_factory=dict)  # front matter
    warnings: tuple[Notice, ...] = ()
    margins: tuple[str, ...] = ()  # running headers, footers and watermarks: never quoted, but they may say 대외비
    tables: tuple[str, ...] = ()  # the names of the CSV files that it links to


def body_size(runs: Iterable[tuple[float, str]]) -> float:
    """The type size in which most of the text is set, from each run's size and text."""
    letters: Counter[float] = Counter()
    for size, text in runs:
        letters[size] += len(text)
    return max(letters, key=letters.__getitem__, default=0) or 1


def emphasis_of(size: float, body: float, *, bold: bool) -> float:
    ratio = round(size / body, 1)
    return max(ratio, BOLD) if bold else ratio


def grid_of(rows: Iterable[Iterable[str]], *, headed: bool = False, page: int | None = None) -> Grid:
    cells = (Cell(y, x, (Line(text),)) for y, row in enumerate(rows) for x, text in enumerate(row))
    return Grid(tuple(cells), headed, page)


def lines_in(blocks: Iterable[Block]) -> Iterator[Line]:
    """Every line that has text, those in cells too."""
    for block in blocks:
        if isinstance(block, Grid):
            for cell in block.cells:
                yield from lines_in(cell.blocks)
        elif isinstance(block, Line) and block.text.strip():
            yield block
