"""Reads a PDF page by page, keeping only each page's lines, so that memory follows the text."""

import logging
import textwrap
from collections import defaultdict
from collections.abc import Iterator
from functools import partial
from itertools import groupby, islice, pairwise
from pathlib import Path
from typing import NamedTuple

from pdfminer.pdfdocument import PDFDocument, PDFEncryptionError
from pdfminer.pdfpage import PDFPage
from pdfminer.pdfparser import PDFParser
from pdfminer.pdftypes import stream_value

from knowledge.errors import ChangguError, Notice, notice, refusal
from knowledge.files.blocks import STAMP, Block, Content, Grid, Picture
from knowledge.files.colours import is_red
from knowledge.files.filetypes import LOCKED
from knowledge.files.limits import MOST_PAGES, check_ratio
from knowledge.files.pdf.drawing import PAGES_SEARCHED_FOR_A_STAMP, drop_unseen_letters, is_stamped, png_of
from knowledge.files.pdf.drawn_marks import read_marks
from knowledge.files.pdf.lines import PrintedLine, printed_lines
from knowledge.files.pdf.page import Box, Page
from knowledge.files.pdf.paragraphs import FULL, Paragrapher, Wrapped
from knowledge.files.pdf.reading_order import Figure, Placed, arrange, without_margins
from knowledge.files.pdf.ruled_tables import RuledTable
from knowledge.files.pdf.sideways import place_sideways_text
from knowledge.files.pdf.table_grids import continues, ruled_grid, unruled_grids
from knowledge.files.pdf.taking import PageTaker
from knowledge.files.pdf.tick_boxes import read_tick_boxes
from knowledge.files.pictures import places_named
from korean.masking import mask_resident_numbers

Margins = dict[tuple[int, int], float]
"""The right margin of each `Placed.column`."""

logging.getLogger("pdfminer").setLevel(logging.ERROR)  # it warns of every font that has no bounding box


class _ReadPage(NamedTuple):
    placed: list[Placed]
    stamps: list[str]
    """Whatever may mark the file as confidential, apart from its lines."""
    sideways: list[str]
    """The sideways text that was not read."""


def read_pdf(path: Path) -> Content:
    try:
        read = list(_read_pages(path))
    except PDFEncryptionError as error:
        raise ChangguError(LOCKED) from error
    pages = [page.placed for page in read]
    placed = without_margins([each for page in pages for each in page], len(pages))
    margins = _right_margins(placed)
    prose = [line for each in placed if (line := _wrapped(each, margins))]
    tables = [each.item for each in placed if isinstance(each.item, RuledTable)]
    in_cells = [line for table in tables for cell in table.cells for line in cell.lines]
    breaks = [(a.line.text.strip(), b.line.text.strip()) for a, b in pairwise(prose) if a.room < a.line.size * FULL]
    paragrapher = Paragrapher([each.line for each in prose] + in_cells, breaks)
    kept = {id(each) for each in placed if each.page == 1}
    running = [
        each.item.text
        for page in pages[:1]
        for each in page
        if id(each) not in kept and isinstance(each.item, PrintedLine)
    ]
    stamps = (mark for page in read[:PAGES_SEARCHED_FOR_A_STAMP] for mark in page.stamps)
    return Content(
        list(_blocks(placed, margins, paragrapher, path)), warnings=tuple(_unread(read)), margins=(*running, *stamps)
    )


def _unread(pages: list[_ReadPage]) -> Iterator[Notice]:
    """One warning for all the sideways text, which is mostly the same label on every page."""
    if numbers := [number for number, page in enumerate(pages, 1) if page.sideways]:
        words = textwrap.shorten(
            " / ".join(dict.fromkeys(text for page in pages for text in page.sideways)), 80, placeholder="…"
        )
        yield notice("sideways_text_not_read", words=mask_resident_numbers(words)).within(*places_named(numbers))


def _read_pages(path: Path) -> Iterator[_ReadPage]:
    with path.open("rb") as file:
        pages = list(islice(PDFPage.create_pages(PDFDocument(PDFParser(file), caching=False)), MOST_PAGES + 1))
        if len(pages) > MOST_PAGES:
            raise refusal("too_many_pages", pages=MOST_PAGES)
        taker, unpacked = PageTaker(), 0
        for number in range(1, len(pages) + 1):
            page = pages.pop(0)
            page.contents = [stream_value(each) for each in page.contents]  # so that each is unpacked only once
            unpacked += sum(len(stream.get_data()) for stream in page.contents)
            check_ratio(unpacked, path.stat().st_size)
            yield _read_page(path, number, taker.take(page))


def _read_page(path: Path, number: int, page: Page) -> _ReadPage:
    drop_unseen_letters(path, number, page)
    read_tick_boxes(page)
    sideways = place_sideways_text(page)
    read_marks(page)
    stamps = [page.watermark, *page.stamped, *sideways]
    if number <= PAGES_SEARCHED_FOR_A_STAMP:
        stamps += _in_red(page) + ([STAMP] if is_stamped(path, number) else [])
    return _ReadPage(arrange(page, number), stamps, sideways)


def _in_red(page: Page) -> list[str]:
    """The phrases that are red from end to end. A typed stamp may stand anywhere on the page."""
    red = [letter for letter in page.letters if is_red(letter.ink)]
    others = [letter.box for letter in page.letters if not is_red(letter.ink) and letter.text.strip()]
    return [
        span.text.strip()
        for line in printed_lines(red)
        for span in line.spans
        if not any(_adjoins(box, span.box) for box in others)
    ]


def _adjoins(letter: Box, words: Box) -> bool:
    gap = max(letter.left - words.right, words.left - letter.right)
    return abs(letter.bottom - words.bottom) < 2 and -1 < gap < letter.height


def _right_margins(placed: list[Placed]) -> Margins:
    """Where the long lines of each column end. Where none is long, as far from the edge as the lines start."""
    boxes = defaultdict(list)
    for each in placed:
        if isinstance(each.item, PrintedLine):
            boxes[each.column].append(each.item.box)
    margins = {}
    for (width, column), lines in boxes.items():
        ends = sorted(box.right for box in lines)
        mirrored = 0 if column else (width - min(box.left for box in lines)) * 0.9
        margins[width, column] = max(ends[int(len(ends) * 0.9)], mirrored)
    return margins


def _wrapped(placed: Placed, margins: Margins) -> Wrapped | None:
    line = placed.item
    return (
        Wrapped(line, margins[placed.column] - line.box.right, placed.page) if isinstance(line, PrintedLine) else None
    )


def _blocks(placed: list[Placed], margins: Margins, paragrapher: Paragrapher, path: Path) -> Iterator[Block]:
    for kind, run in groupby(placed, key=lambda each: type(each.item)):
        if kind is Figure:
            yield from (
                Picture(partial(png_of, path, each.page, each.item.turn, each.item.box), each.page)
                for each in run
                if isinstance(each.item, Figure)
            )
        elif kind is RuledTable:
            yield from _tables(
                [(each.item, each.page) for each in run if isinstance(each.item, RuledTable)], paragrapher
            )
        else:
            for part in unruled_grids([line for each in run if (line := _wrapped(each, margins))]):
                yield from [part] if isinstance(part, Grid) else paragrapher.paragraphs(part)


def _tables(tables: list[tuple[RuledTable, int]], paragrapher: Paragrapher) -> Iterator[Grid]:
    parts = tables[:1]
    for table, page in tables[1:]:
        if page != parts[-1][1] + 1 or not continues(parts[0][0], table):
            yield ruled_grid(parts, paragrapher)
            parts = []
        parts.append((table, page))
    yield ruled_grid(parts, paragrapher)
