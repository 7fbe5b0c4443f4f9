"""Text that runs up or down a page whose other text is upright."""

from collections.abc import Iterator

from knowledge.files.pdf.lines import printed_lines
from knowledge.files.pdf.page import Box, Letter, Page
from knowledge.files.pdf.ruled_tables import find_tables


def place_sideways_text(page: Page) -> list[str]:
    """Sets what stands in a table's cell upright. Returns the other lines, which have no place in the reading order."""
    if not page.sideways:
        return []
    tables, _ = find_tables(page.strokes, page.letters)
    loose = page.sideways
    for cell in (cell.box for table in tables for cell in table.cells):
        if text := " ".join(_lines([each for each in loose if cell.holds(each[1].box)])):
            x, y, half = (cell.left + cell.right) / 2, (cell.top + cell.bottom) / 2, min(cell.width / 2, 5)
            page.letters.append(Letter(text, Box(x - half, y - half, x + half, y + half), False))
            loose = [each for each in loose if not cell.holds(each[1].box)]
    return list(_lines(loose))


def _lines(letters: list[tuple[int, Letter]]) -> Iterator[str]:
    for turn in (90, 180, 270):
        upright = (letter._replace(box=_upright(letter.box, turn)) for own, letter in letters if own == turn)
        yield from (line.text.strip() for line in printed_lines(upright))


def _upright(box: Box, turn: int) -> Box:
    for _ in range(turn // 90):
        box = Box(-box.bottom, box.left, -box.top, box.right)
    return box
