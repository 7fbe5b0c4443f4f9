"""Puts what is on a page in reading order, and drops what recurs in the margins."""

import re
from bisect import bisect_right
from collections import Counter
from dataclasses import dataclass
from itertools import groupby

from knowledge.documents.structure.markers import item_of, marker_of
from knowledge.documents.structure.plain_text import normalise
from knowledge.files.pdf.lines import PrintedLine, crosses, find_gutters, lines_by_column, printed_lines
from knowledge.files.pdf.page import Box, Page
from knowledge.files.pdf.ruled_tables import RuledTable, find_tables

PAGE_NUMBER = re.compile(
    r"[-–—(\[ ]*(?:(?:\d{1,4}|[ivx]{1,4})(?: ?/ ?\d{1,4})? ?(?:쪽|페이지)?)[-–—)\] ]*|.*\bpage \d+(?: ?(?:of|/) ?\d+)?",
    re.I,
)
MARGIN = 0.15  # of the page's height
SMALLEST_PICTURE = (130, 20)  # points; logos, seals and bullets are smaller
FEWEST_LETTERS = 20
LETTERS_ON_A_COVER = 200
TALLEST_LOGO = 100  # points
AREA_FOR_A_LETTER = 5000  # square points; an image with more text than this on it is a background

# As shares of the page, or of the pages.
TABLE_MARGIN = MARGIN * 1.5
COVERED_BY_A_SCAN = 0.3
WIDEST_LOGO = 0.45
RUNNING, RUNNING_SENTENCE = 0.4, 0.9


@dataclass(frozen=True)
class Figure:
    box: Box
    turn: int = 0
    text = ""


Item = PrintedLine | RuledTable | Figure


@dataclass(frozen=True)
class Placed:
    item: Item
    page: int
    column: tuple[int, int]  # the page's width, and 0 for all of it or 32 for the second of three columns
    in_margin: bool


def arrange(page: Page, number: int) -> list[Placed]:
    width = round(page.box.width)
    if _is_picture(page):
        return [Placed(Figure(page.box, page.turn), number, (width, 0), False)]
    tables, letters = find_tables(page.strokes, page.letters)
    lines = printed_lines(letters)
    others: list[Item] = [
        *tables,
        *(Figure(box, page.turn) for box in page.images if _may_hold_text(box, page, number)),
    ]
    gutters = find_gutters(lines)
    ordered = _down_each_column([*(lines_by_column(letters, gutters) if gutters else lines), *others], gutters)
    return [Placed(item, number, (width, column), _is_in_margin(item, page.box)) for item, column in ordered]


def without_margins(placed: list[Placed], pages: int) -> list[Placed]:
    """Without running headers, footers, letterheads and page numbers."""
    recurrences = Counter(key for key, _ in {(_key(each), each.page) for each in placed if each.in_margin})

    def is_running(each: Placed) -> bool:
        text = normalise(each.item.text)
        if PAGE_NUMBER.fullmatch(text) or re.search(rf"[|\s]{each.page} ?/ ?{pages}$", text):
            return True
        least = max(3, pages * RUNNING_SENTENCE) if item_of(text) or text.endswith("다.") else max(2, pages * RUNNING)
        return recurrences[_key(each)] >= least and not marker_of(text)

    return [each for each in placed if not (each.in_margin and is_running(each))]


def _key(placed: Placed) -> tuple[str, int]:
    """The same but for the page's own number."""
    text = re.sub(r"\s", "", re.sub(r"(?<![\d,.])\d{1,4}(?![\d,]|\.\d|[일원년월%])", "", placed.item.text))
    return text, round(placed.item.box.top / 10)


def _is_in_margin(item: Item, page: Box) -> bool:
    margin = page.height * (MARGIN if isinstance(item, PrintedLine) else TABLE_MARGIN)
    return item.box.bottom < margin or item.box.top > page.height - margin


def _is_picture(page: Page) -> bool:
    legible = sum(not letter.text.isspace() for letter in page.letters)
    covered = sum(box.width * box.height for box in page.images) / (page.box.width * page.box.height or 1)
    return page.illegible > max(legible, FEWEST_LETTERS * 2) or (
        covered > COVERED_BY_A_SCAN and legible < FEWEST_LETTERS
    )


def _may_hold_text(image: Box, page: Page, number: int) -> bool:
    if image.width < SMALLEST_PICTURE[0] or image.height < SMALLEST_PICTURE[1]:
        return False
    is_small = image.height < TALLEST_LOGO and image.width < page.box.width * WIDEST_LOGO
    on_cover = number == 1 and len(page.letters) < LETTERS_ON_A_COVER
    is_logo = is_small and (on_cover or _is_in_margin(Figure(image), page.box))
    # Text on top makes it a background, or a scan that has been through OCR. A stamp or a footer is too little.
    overprinted = sum(image.holds(letter.box) for letter in page.letters)
    return not is_logo and overprinted < max(3, image.width * image.height / AREA_FOR_A_LETTER)


def _down_each_column(items: list[Item], gutters: list[float]) -> list[tuple[Item, int]]:
    """Whatever crosses a gutter ends the columns above it."""
    ordered: list[tuple[Item, int]] = []
    for is_across, run in groupby(
        sorted(items, key=lambda item: item.box.top), lambda item: crosses(item.box, gutters)
    ):
        numbered = ((item, 0 if is_across or not gutters else _column(item.box, gutters)) for item in run)
        ordered += sorted(numbered, key=lambda each: each[1])
    return ordered


def _column(box: Box, gutters: list[float]) -> int:
    return 10 * (len(gutters) + 1) + bisect_right(gutters, box.left) + 1
