"""PPTX, as an audience sees it: without hidden slides, speaker's notes and what lies off the slide."""

import zipfile
from collections.abc import Iterable, Iterator
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Any

from pptx import Presentation
from pptx.enum.shapes import PP_PLACEHOLDER
from pptx.shapes.group import GroupShape

from knowledge.documents.structure.plain_text import is_phrase
from knowledge.errors import notice
from knowledge.files.blocks import Block, Cell, Content, Grid, Line, Picture
from knowledge.files.formats.docx import SMALLEST_PICTURE
from knowledge.files.formats.pptx_colours import SlideColours
from knowledge.files.pictures import as_png
from knowledge.files.signs import in_font, joined, with_link
from knowledge.files.stamps import marks_in_package

_IN_THE_MARGIN = (PP_PLACEHOLDER.FOOTER, PP_PLACEHOLDER.HEADER, PP_PLACEHOLDER.DATE, PP_PLACEHOLDER.SLIDE_NUMBER)
_TITLE_LEVEL, _SLIDE_LEVEL = 1, 2
_SAME_ROW = 200_000  # EMU, about half a centimetre
_LINKS = "{http://schemas.openxmlformats.org/officeDocument/2006/relationships}"


def read_pptx(path: Path) -> Content:
    deck = Presentation(str(path))
    blocks: list[Block] = []
    margins: dict[str, None] = {}
    hidden = []
    for number, slide in enumerate(deck.slides, 1):
        if slide.element.get("show") in ("0", "false"):
            hidden.append(str(number))
            continue
        _clear_unseen_text(slide)
        shapes = [shape for shape in slide.shapes if _is_on_slide(shape, deck)]
        running = [
            shape for shape in shapes if shape.is_placeholder and shape.placeholder_format.type in _IN_THE_MARGIN
        ]
        behind = (*slide.slide_layout.shapes, *slide.slide_layout.slide_master.shapes)
        stamps = (*running, *(shape for shape in _in_order(behind) if not shape.is_placeholder))
        margins |= dict.fromkeys(shape.text_frame.text for shape in stamps if shape.has_text_frame)
        shown = _slide(
            path, slide.shapes.title, [shape for shape in shapes if shape not in running], is_first=not blocks
        )
        blocks += (replace(block, page=number) for block in shown)
    warnings = (notice("hidden_slides", numbers=", ".join(hidden)),) if hidden else ()
    with zipfile.ZipFile(path) as package:
        return Content(blocks, warnings=warnings, margins=(*margins, *marks_in_package(package)))


def _clear_unseen_text(slide: Any) -> None:
    if slide.element.xpath(".//a:rPr/a:solidFill"):
        colours = SlideColours(slide)
        for shape in _in_order(slide.shapes):
            for run in shape.element.xpath(".//a:r"):
                if colours.is_unseen(run, shape):
                    run.text = ""


def _slide(path: Path, title: Any, shapes: list[Any], *, is_first: bool) -> list[Block]:
    """Its heading first. Without a title, that is a short line at the top."""
    heading = " ".join(line.text for line in _lines(title.text_frame)) if title in shapes else ""
    blocks = [block for shape in _in_order(shapes) if shape != title for block in _blocks(path, shape)]
    if not heading and len(blocks) > 1 and isinstance(blocks[0], Line) and is_phrase(blocks[0].text):
        heading, blocks = blocks[0].text, blocks[1:]
    is_titled_so = title is not None and title.placeholder_format.type == PP_PLACEHOLDER.CENTER_TITLE
    is_cover = is_first and (is_titled_so or all(isinstance(block, Picture) for block in blocks))
    return [Line(heading, _TITLE_LEVEL if is_cover else _SLIDE_LEVEL), *blocks]


def _is_on_slide(shape: Any, deck: Any) -> bool:
    if None in (shape.left, shape.top, shape.width, shape.height, deck.slide_width, deck.slide_height):
        return True
    return bool(-shape.width <= shape.left < deck.slide_width and -shape.height <= shape.top < deck.slide_height)


def _in_order(shapes: Iterable[Any]) -> Iterator[Any]:
    """From the top left, with each group's shapes together."""
    for shape in sorted(shapes, key=lambda shape: (round((shape.top or 0) / _SAME_ROW), shape.left or 0)):
        if not shape.element.xpath("./*/p:cNvPr[@hidden='1' or @hidden='true']"):
            yield from _in_order(shape.shapes) if isinstance(shape, GroupShape) else [shape]


def _blocks(path: Path, shape: Any) -> Iterator[Block]:
    if shape.has_text_frame:
        yield from _lines(shape.text_frame)
    elif getattr(shape, "has_table", False):
        cells = (
            Cell(y, x, tuple(_lines(cell.text_frame)), cell.span_height, cell.span_width)
            for y, row in enumerate(shape.table.rows)
            for x, cell in enumerate(row.cells)
            if not cell.is_spanned
        )
        yield Grid(tuple(cells))
    elif (shape.width or 0) >= SMALLEST_PICTURE[0] and (shape.height or 0) >= SMALLEST_PICTURE[1]:
        if images := shape.element.xpath("./p:blipFill/a:blip/@r:embed"):
            yield Picture(partial(_read_picture, path, shape.part.related_part(images[0]).partname.lstrip("/")))
        elif shape.element.tag.endswith("graphicFrame"):  # a chart or a diagram
            yield Picture(None)


def _lines(frame: Any) -> Iterator[Line]:
    number = 0
    for paragraph in frame.paragraphs:
        element = paragraph._element
        text = joined(_text(part, frame.part) for part in element.xpath("a:r | a:br | a:fld"))
        if text.strip():
            number = number + 1 if element.xpath("a:pPr/a:buAutoNum") else number * bool(paragraph.level)
            is_bulleted = paragraph.level or element.xpath("a:pPr/a:buChar")
            marker = f"{number}. " if element.xpath("a:pPr/a:buAutoNum") else "- " if is_bulleted else ""
            yield from map(Line, (marker + text.strip()).split("\n"))


def _text(run: Any, part: Any) -> tuple[str, bool]:
    """And whether it is raised."""
    if run.tag.endswith("}br"):
        return "\n", False
    text, looks = run.findtext("{*}t") or "", run.find("{*}rPr")
    if looks is None:
        return text, False
    if looks.get("strike", "noStrike") != "noStrike":
        return "", False
    for font in looks.findall("{*}sym"):  # applies only to the symbol area
        text = "".join(letter if letter.isascii() else in_font(letter, font.get("typeface", "")) for letter in text)
    for link in looks.findall("{*}hlinkClick"):
        if (relation := link.get(f"{_LINKS}id")) in part.rels:
            text = with_link(text, part.rels[relation].target_ref)
    return text, float(looks.get("baseline", "0").rstrip("%")) > 0


def _read_picture(path: Path, member: str) -> bytes:
    with zipfile.ZipFile(path) as package:
        return as_png(package.read(member))
