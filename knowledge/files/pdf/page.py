"""The letters, strokes and images on a page. Coordinates are in points, from the top left."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import NamedTuple

from knowledge.files.colours import UNKNOWN, WHITE, blends


class Box(NamedTuple):
    left: float
    top: float
    right: float
    bottom: float

    @property
    def width(self) -> float:
        return self.right - self.left

    @property
    def height(self) -> float:
        return self.bottom - self.top

    def holds(self, other: "Box") -> bool:
        """Whether the other's centre is inside."""
        x, y = (other.left + other.right) / 2, (other.top + other.bottom) / 2
        return self.left <= x <= self.right and self.top <= y <= self.bottom


class Letter(NamedTuple):
    text: str
    box: Box
    bold: bool
    ink: str = UNKNOWN


class Shape(NamedTuple):
    """A path of about a letter's size."""

    box: Box
    is_stroked: bool
    is_closed: bool  # a box, perhaps with rounded corners
    slants: bool


@dataclass
class Page:
    box: Box
    letters: list[Letter] = field(default_factory=list)
    strokes: list[Box] = field(default_factory=list)  # level or upright, with no thickness
    images: list[Box] = field(default_factory=list)
    shapes: list[Shape] = field(default_factory=list)
    fills: dict[str, Box] = field(default_factory=dict)  # for each colour, a box around the areas filled with it
    covered: set[int] = field(default_factory=set)  # the letters over which an area is filled later
    sideways: list[tuple[int, Letter]] = field(default_factory=list)  # each with its turn, in degrees anticlockwise
    stamped: list[str] = field(default_factory=list)  # what the stamps and notes of a viewer say
    turn: int = 0  # degrees clockwise, by which the page was turned to be read
    illegible: int = 0  # letters that are askew, drawn as outlines, or in a font with no table of characters
    watermark: str = ""  # the letters that are askew

    def camouflaged(self) -> dict[int, str]:
        """The letters, with their colours, that have the colour of the paper or of a filled area around them."""
        areas = self.fills | {WHITE: self.box}
        inks = {letter.ink for letter in self.letters}
        alike = {ink: [box for fill, box in areas.items() if blends(ink, fill)] for ink in inks}
        return {
            at: letter.ink
            for at, letter in enumerate(self.letters)
            if alike[letter.ink]
            and not letter.text.isspace()
            and any(box.holds(letter.box) for box in alike[letter.ink])
        }


def around(boxes: Iterable[Box]) -> Box:
    lefts, tops, rights, bottoms = zip(*boxes, strict=True)
    return Box(min(lefts), min(tops), max(rights), max(bottoms))
