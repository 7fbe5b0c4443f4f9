"""Drawing a PDF's pages, for what its text does not tell: what a picture shows, and what lies behind a letter."""

import io
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any

import pypdfium2
from PIL import Image, ImageChops
from pypdfium2 import raw

from knowledge.errors import ChangguError, refusal
from knowledge.files import stamps
from knowledge.files.colours import ALIKE
from knowledge.files.pdf.page import Box, Page
from knowledge.files.pictures import LONGEST_SIDE

SHARPEST = 3  # pixels to a point
UNCROPPED = (-1e5, -1e5, 1e5, 1e5)
BLENDED = 0.8  # of a letter's box
PAGES_SEARCHED_FOR_A_STAMP = 2
MOST_PICTURES_SEARCHED = 12


def png_of(path: Path, number: int, turn: int, box: Box) -> bytes:
    output = io.BytesIO()
    with _opened(path, number, turn) as page:
        width, height = page.get_size()
        crop = [max(side, 0) for side in (box.left, height - box.bottom, width - box.right, box.top)]
        scale = min(SHARPEST, LONGEST_SIDE / max(box.width, box.height))
        page.render(scale=scale, crop=crop).to_pil().save(output, "PNG")
    return output.getvalue()


def is_stamped(path: Path, number: int) -> bool:
    """The stamp may be a picture, a drawing, an annotation or part of a scan. Text is left out, since that is read."""
    with suppress(ChangguError), _opened(path, number, 0) as page:
        if stamps.has_stamp(_without_text(page, stamps.LONGEST_SIDE / max(page.get_size()))):
            return True
        pictures = list(page.get_objects(filter=[raw.FPDF_PAGEOBJ_IMAGE]))[:MOST_PICTURES_SEARCHED]
        small = (each for each in pictures if max(each.get_px_size()) <= stamps.LONGEST_SIDE)
        return any(stamps.has_stamp(each.get_bitmap(render=True).to_pil()) for each in small)
    return False


def drop_unseen_letters(path: Path, number: int, taken: Page) -> None:
    """Those that have the colour of what is drawn behind them, and those that something is drawn over."""
    suspects, covered = taken.camouflaged(), taken.covered
    if not suspects and not covered:
        return
    with suppress(ChangguError), _opened(path, number, taken.turn) as page:
        scale = min(1.5, LONGEST_SIDE / max(page.get_size()))
        whole = page.render(scale=scale).to_pil().convert("RGB") if covered else None
        background = _without_text(page, scale)
        unseen = {at for at, ink in suspects.items() if _is_all(ink, _part(background, taken.letters[at].box, scale))}
        if whole:
            text = ImageChops.difference(whole, background)
            unseen |= {at for at in covered if _part(text, taken.letters[at].box, scale).getbbox() is None}
        taken.letters = [letter for at, letter in enumerate(taken.letters) if at not in unseen]


@contextmanager
def _opened(path: Path, number: int, turn: int) -> Iterator[Any]:
    try:
        with pypdfium2.PdfDocument(path) as document:
            page = document[number - 1]
            page.set_cropbox(*UNCROPPED)  # the boxes were measured on the whole sheet
            page.set_rotation((page.get_rotation() + turn) % 360)
            yield page
    except (pypdfium2.PdfiumError, ValueError) as error:
        raise refusal("page_could_not_drawn", cause=error) from error


def _without_text(page: Any, scale: float) -> Image.Image:
    for text in page.get_objects(filter=[raw.FPDF_PAGEOBJ_TEXT]):
        raw.FPDFTextObj_SetTextRenderMode(text, raw.FPDF_TEXTRENDERMODE_INVISIBLE)
    drawn: Image.Image = page.render(scale=scale).to_pil().convert("RGB")
    return drawn


def _part(drawn: Image.Image, box: Box, scale: float) -> Image.Image:
    left, top, right, bottom = (round(side * scale) for side in box)
    return drawn.crop((left, top, max(right, left + 1), max(bottom, top + 1)))


def _is_all(colour: str, part: Image.Image) -> bool:
    red, green, blue = ImageChops.difference(part, Image.new("RGB", part.size, f"#{colour}")).split()
    apart = ImageChops.lighter(red, ImageChops.lighter(green, blue))
    return sum(apart.histogram()[: ALIKE + 1]) >= part.width * part.height * BLENDED
