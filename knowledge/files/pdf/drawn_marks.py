"""Level strokes that change what the letters say: a line through them, or the bar of a fraction."""

from bisect import bisect_left, bisect_right

from knowledge.files.pdf.lines import printed_lines
from knowledge.files.pdf.page import Box, Letter, Page, around
from knowledge.files.signs import fraction

STRUCK = "\u200b"
"""Stands for a struck letter until the text is tidied, so that its line keeps its length and its place."""
OPERATORS = "=×÷+✕"
THROUGH = 0.25  # of a letter's height, either side of its middle
COVERED = 0.6  # of a stroke's length: a table's rule is far longer than any words in its way
TALLEST = 40.0  # points; of a letter that may be struck
SAME_STROKE = 1.5  # points between two pieces of one stroke
REACH = 1.3  # in type sizes, from a bar to the middle of its numerator, or to the operator beside it


def read_marks(page: Page) -> None:
    """Blanks the struck letters and writes each fraction on its line. Their strokes are then no table's rules."""
    order = sorted(range(len(page.letters)), key=lambda at: _middle(page.letters[at]))
    middles = [_middle(page.letters[at]) for at in order]
    used: set[Box] = set()
    gone: set[int] = set()
    for stroke, pieces in _whole_strokes(page.strokes):
        band = order[bisect_left(middles, stroke.top - TALLEST / 2) : bisect_right(middles, stroke.top + TALLEST / 2)]
        near = {at: page.letters[at] for at in band if at not in gone}
        if struck := _struck_by(stroke, near):
            for at in struck:
                page.letters[at] = page.letters[at]._replace(text=STRUCK)
            used.update(pieces)
        elif (found := _fraction_at(stroke, near)) and not any(_meets(stroke, other) for other in page.strokes):
            page.letters.append(found[0])
            gone.update(found[1])
            used.update(pieces)
    page.letters = [letter for at, letter in enumerate(page.letters) if at not in gone]
    page.strokes = [stroke for stroke in page.strokes if stroke not in used]


def _whole_strokes(strokes: list[Box]) -> list[tuple[Box, list[Box]]]:
    """Each level stroke, with the pieces in which it was drawn."""
    whole: list[tuple[Box, list[Box]]] = []
    for piece in sorted((box for box in strokes if box.height == 0), key=lambda box: (round(box.top), box.left)):
        if whole and round(whole[-1][0].top) == round(piece.top) and piece.left - whole[-1][0].right < SAME_STROKE:
            stroke, pieces = whole[-1]
            pieces.append(piece)
            whole[-1] = stroke._replace(right=max(stroke.right, piece.right)), pieces
        else:
            whole.append((piece, [piece]))
    return [each for each in whole if each[0].width > SAME_STROKE * 2]


def _struck_by(stroke: Box, letters: dict[int, Letter]) -> list[int]:
    crossed = [
        at
        for at, letter in letters.items()
        if _is_along(letter, stroke) and abs(_middle(letter) - stroke.top) < letter.box.height * THROUGH
    ]
    width = sum(letters[at].box.width for at in crossed)
    return crossed if width > stroke.width * COVERED and stroke.width > width * COVERED / 2 else []


def _fraction_at(bar: Box, letters: dict[int, Letter]) -> tuple[Letter, list[int]] | None:
    """The fraction as one letter, and those that it is made of. An operator beside the bar tells it from a rule."""
    beside = (
        letter.box
        for letter in letters.values()
        if letter.text in OPERATORS and letter.box.top < bar.top < letter.box.bottom
        if 0 < max(bar.left - letter.box.right, letter.box.left - bar.right) + 1 < letter.box.height * REACH
    )
    if (line := next(beside, None)) is None:
        return None
    parts = {
        at: letter
        for at, letter in letters.items()
        if _is_along(letter, bar) and abs(_middle(letter) - bar.top) < line.height * REACH
    }
    above = printed_lines(letter for letter in parts.values() if _middle(letter) < bar.top)
    below = printed_lines(letter for letter in parts.values() if _middle(letter) > bar.top)
    if len(above) != 1 or len(below) != 1 or around([above[0].box, below[0].box]).width < bar.width * COVERED / 2:
        return None
    box = Box(bar.left, line.top, bar.right, line.bottom)
    return Letter(fraction(above[0].text, below[0].text), box, False), list(parts)


def _meets(level: Box, other: Box) -> bool:
    """Whether the other is an upright rule that it touches, as in a table."""
    is_across = other.top - SAME_STROKE <= level.top <= other.bottom + SAME_STROKE
    return (
        other.height > SAME_STROKE * 2
        and is_across
        and level.left - SAME_STROKE <= other.left <= level.right + SAME_STROKE
    )


def _is_along(letter: Letter, stroke: Box) -> bool:
    return stroke.left <= (letter.box.left + letter.box.right) / 2 <= stroke.right


def _middle(letter: Letter) -> float:
    return (letter.box.top + letter.box.bottom) / 2
