"""Tick boxes that a PDF draws with lines, written as the letters ☑ and ☐."""

from bisect import bisect_left
from collections.abc import Callable, Iterable, Iterator
from typing import Generic, TypeVar

from knowledge.files.pdf.page import Box, Letter, Page, Shape
from knowledge.files.signs import TICKED, UNTICKED

SMALLEST, LARGEST = 6.0, 18.0  # points
SLACK = 1.6  # points
TICKS = frozenset("✓✔√∨Vv✗✘×Xx●■")
LARGEST_DOT, LABEL_REACH = 0.72, 2.5  # in widths of the box

Item = TypeVar("Item")


def read_tick_boxes(page: Page) -> None:
    taken: list[Box] = []
    shapes = _ByHeight(page.shapes, lambda shape: shape.box)
    for box, is_solid in _squares(page, shapes):
        has_tick = any(_is_tick(shape, box) for shape in shapes.near(box))
        is_bullet = is_solid and not has_tick
        if is_bullet or any(other.holds(box) for other in taken) or not _stands_alone(box, page):
            continue
        inside = {letter.text for letter in page.letters if box.holds(letter.box) and letter.text.strip()}
        rest = [letter for letter in page.letters if not box.holds(letter.box)]
        label = next((each.box for each in rest if each.text.strip() and _is_beside(each.box, box)), None)
        if label and inside <= TICKS:
            place = box._replace(top=label.top, bottom=label.bottom)
            page.letters = [*rest, Letter(TICKED if has_tick or inside else UNTICKED, place, False)]
            page.strokes = [stroke for stroke in page.strokes if not _grown(box).holds(stroke)]
            taken.append(box)


class _ByHeight(Generic[Item]):
    """Small things on a page, of which a drawing or a dashed rule has thousands."""

    def __init__(self, items: Iterable[Item], box_of: Callable[[Item], Box]) -> None:
        self._top = lambda item: box_of(item).top
        self._items = sorted(items, key=self._top)

    def near(self, box: Box) -> list[Item]:
        start = bisect_left(self._items, box.top - box.height / 2 - SLACK, key=self._top)
        return self._items[start : bisect_left(self._items, box.bottom + SLACK, key=self._top)]


def _squares(page: Page, shapes: _ByHeight[Shape]) -> Iterator[tuple[Box, bool]]:
    """Each with whether it is only a filled area. An outline may be one path, four lines, or one area in another."""
    if page.illegible > len(page.letters):  # its letters are drawn as outlines, and some of those are square
        return
    outlines = [shape for shape in page.shapes if _is_square(shape.box) and shape.is_closed]
    yield from ((shape.box, False) for shape in outlines if shape.is_stroked)
    short = [each for each in page.strokes if SMALLEST <= max(each.width, each.height) <= LARGEST]
    lines = _ByHeight(short, lambda line: line)
    for left in (each for each in short if not each.width):
        box = left._replace(right=left.left + left.height)
        sides = (box._replace(bottom=box.top), box._replace(top=box.bottom), box._replace(left=box.right))
        if all(any(_is_same(side, each) for each in lines.near(side)) for side in sides):
            yield box, False
    for shape in outlines:
        is_hollow = any(each is not shape and _is_same(each.box, shape.box) for each in shapes.near(shape.box))
        yield shape.box, not is_hollow


def _is_square(box: Box) -> bool:
    return SMALLEST <= box.width <= LARGEST and abs(box.width - box.height) <= SLACK


def _is_same(one: Box, other: Box) -> bool:
    return all(abs(a - b) <= SLACK for a, b in zip(one, other, strict=True))


def _grown(box: Box) -> Box:
    return Box(box.left - SLACK, box.top - SLACK, box.right + SLACK, box.bottom + SLACK)


def _stands_alone(box: Box, page: Page) -> bool:
    """A small cell of a table has rules that run on past it."""
    reach = _grown(box)
    return not any(
        each.left <= reach.right and reach.left <= each.right and each.top <= reach.bottom and reach.top <= each.bottom
        for each in page.strokes
        if not reach.holds(each) and min(abs(each.left - box.left), abs(each.top - box.top)) < SLACK / 2
    )


def _is_tick(shape: Shape, box: Box) -> bool:
    """A slanting stroke, or a smaller filled area."""
    is_mark = shape.box.width < box.width * LARGEST_DOT if shape.is_closed else shape.slants
    return box.holds(shape.box) and is_mark and min(shape.box.width, shape.box.height) > SLACK


def _is_beside(letter: Box, box: Box) -> bool:
    gap = max(letter.left - box.right, box.left - letter.right)
    return letter.top < (box.top + box.bottom) / 2 < letter.bottom and gap < box.width * LABEL_REACH
