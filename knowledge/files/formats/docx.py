"""DOCX, as it reads with every tracked change accepted."""

import posixpath
import zipfile
from collections.abc import Iterable, Iterator, Set
from dataclasses import replace
from functools import partial
from pathlib import Path
from xml.etree.ElementTree import Element

from knowledge.documents.structure.markers import marker_of
from knowledge.errors import notice
from knowledge.files.blocks import Block, Cell, Content, Grid, Line, Picture, body_size, emphasis_of, lines_in
from knowledge.files.colours import WHITE
from knowledge.files.formats.docx_colours import fill_of, fill_of_text_box, is_unseen, papers
from knowledge.files.formats.docx_styles import Styles, is_raised, is_shown
from knowledge.files.formats.equations import field_equation, word_equation
from knowledge.files.formats.xml_parts import is_on, number_at, parse_part, value_at
from knowledge.files.pictures import as_png
from knowledge.files.signs import SYMBOL_AREA, TICKED, UNTICKED, in_font, joined
from knowledge.files.stamps import marks_in_package

UNSEEN = {"del", "moveFrom", "Fallback", "pPr", "rPr", "sdtPr", "rt"}  # Fallback repeats a text box for old programs
SIGNS = {"tab": "\t", "ptab": "\t", "br": "\n", "cr": "\n", "noBreakHyphen": "-"}
WRITTEN = {"t", "sym", "checkBox", *SIGNS}
EMBEDDED = {"drawing", "pict", "object"}
EMBEDDED_FILE = notice("embedded_document")
SMALLEST_PICTURE = (2_500_000, 500_000)  # in EMU: about 7 by 1.4 cm; logos and seals are smaller
LARGEST_SPAN = 64  # the most columns that Word allows


def read_docx(path: Path) -> Content:
    with zipfile.ZipFile(path) as package:
        document = parse_part(package, "word/document.xml")
        reader = _Reader(path, package, document)
        margins, body = (*_margins(package), *marks_in_package(package)), papers(package, document)
    warnings = () if document.find(".//altChunk") is None else (EMBEDDED_FILE,)
    blocks = [block for element, paper in body for block in reader.blocks([element], paper)]
    return Content(blocks, warnings=warnings, margins=margins)


def _margins(package: zipfile.ZipFile) -> Iterator[str]:
    for name in package.namelist():
        if name.startswith(("word/header", "word/footer")) and name.endswith(".xml"):
            part = parse_part(package, name)
            yield from (watermark.get("string", "") for watermark in part.iter("textpath"))
            for paragraph in part.iter("p"):
                yield "".join(
                    each.text or "" if each.tag == "t" else SIGNS.get(each.tag, "") for each in paragraph.iter()
                )


class _Reader:
    def __init__(self, path: Path, package: zipfile.ZipFile, document: Element) -> None:
        self._path = path
        self._styles = Styles(package)
        self._targets = {
            link.get("Id"): posixpath.normpath(posixpath.join("word", link.get("Target", ""))).lstrip("/")
            for link in parse_part(package, "word/_rels/document.xml.rels")
            if link.get("TargetMode") != "External"
        }
        self._notes = {
            (f"{kind}Reference", note.get("id")): note
            for kind in ("footnote", "endnote")
            for note in parse_part(package, f"word/{kind}s.xml")
        }
        self._body_size = body_size(
            (self._styles.size(run, paragraph), run.findtext("t", ""))
            for paragraph in document.iter("p")
            for run in paragraph.findall("r")
        )

    def blocks(self, elements: Iterable[Element], behind: str, table_style: str = "") -> Iterator[Block]:
        """`behind` is the colour on which they stand."""
        for element in _find(elements, {"p", "tbl"}):
            if element.tag == "p":
                yield from self._paragraph(element, self._styles.fill(element) or behind, table_style)
            else:
                yield self._grid(element, behind)

    def _paragraph(self, paragraph: Element, behind: str, table_style: str) -> Iterator[Block]:
        styled = ((run, self._styles.looks(run, paragraph, table_style)) for run in _find(paragraph, {"r", "oMath"}))
        shown = [(run, looks) for run, looks in styled if is_shown(looks) and not is_unseen(run, looks, behind)]
        runs = [run for run, _ in shown]
        parts = [part for run in runs for part in _find(run, {*EMBEDDED, "footnoteReference", "endnoteReference"})]
        text = joined(_texts(shown))
        ending = paragraph.find("pPr")  # holds the looks of the paragraph's own mark
        is_deleted = any(paragraph.find(f"pPr/rPr/{way}") is not None for way in ("del", "moveFrom")) or (
            not text and ending is not None and is_on(self._styles.looks(ending, paragraph, table_style), "vanish")
        )
        marker = "" if is_deleted and not text else self._styles.next_marker(paragraph)
        if text.strip():
            first, *rest = text.strip().split("\n")
            level = self._styles.heading_level(paragraph)
            has_body = (opening := marker_of(marker + first)) and opening.body
            yield Line(marker + first, 0 if has_body else level, self._emphasis(paragraph, runs))
            yield from map(Line, rest)
        for part in parts:
            if part.tag in EMBEDDED:
                yield from self._embedded(part)
            elif (note := self._notes.get((part.tag, part.get("id")))) is not None:
                yield Line("※ " + " ".join(line.text for line in lines_in(self.blocks(note, WHITE))))

    def _emphasis(self, paragraph: Element, runs: list[Element]) -> float:
        inked = [run for run in runs if run.findtext("t", "").strip()]
        size = min((self._styles.size(run, paragraph) for run in inked), default=0)
        return emphasis_of(size, self._body_size, bold=all(is_on(run, "rPr/b") for run in inked))

    def _embedded(self, drawing: Element) -> Iterator[Block]:
        boxes = list(_find(drawing, {"txbxContent"}))
        for box in boxes:
            yield from self.blocks(box, fill_of_text_box(drawing))
        extent = drawing.find(".//extent")
        size = SMALLEST_PICTURE if extent is None else (int(extent.get("cx", 0)), int(extent.get("cy", 0)))
        if boxes or size[0] < SMALLEST_PICTURE[0] or size[1] < SMALLEST_PICTURE[1]:
            return
        for image in _find(drawing, {"blip", "imagedata", "chart", "relIds"}):
            member = self._targets.get(image.get("embed") or image.get("id"))
            yield Picture(partial(_read_picture, self._path, member) if member else None)

    def _grid(self, table: Element, behind: str) -> Grid:
        style = value_at(table, "tblPr/tblStyle")
        behind = fill_of(table.find("tblPr/shd")) or self._styles.table_fill(style) or behind
        cells: list[Cell] = []
        above: dict[int, int] = {}  # for each column, the place in `cells` of the last cell that started there
        rows = [row for row in _find(table, {"tr"}) if row.find("trPr/del") is None]
        for y, row in enumerate(rows):
            x = min(number_at(row, "trPr/gridBefore", 0), LARGEST_SPAN)
            for cell in _find(row, {"tc"}):
                width = min(number_at(cell, "tcPr/gridSpan", 1), LARGEST_SPAN)
                if cell.find("tcPr/vMerge") is not None and value_at(cell, "tcPr/vMerge") != "restart" and x in above:
                    cells[above[x]] = replace(cells[above[x]], height=y - cells[above[x]].row + 1)
                else:
                    above[x] = len(cells)
                    fill = fill_of(cell.find("tcPr/shd")) or fill_of(row.find("tblPrEx/shd")) or behind
                    cells.append(Cell(y, x, tuple(self.blocks(cell, fill, style)), width=width))
                x += width
        return Grid(tuple(cells), headed=bool(rows) and is_on(rows[0], "trPr/tblHeader"))


def _texts(runs: list[tuple[Element, Element]]) -> Iterator[tuple[str, bool]]:
    """From each run and its looks: its text, and whether that is raised."""
    instruction = ""  # of a field, which may be spread over several runs
    for run, looks in runs:
        instruction += run.findtext("instrText", "")
        if run.find("fldChar") is not None:
            yield field_equation(instruction), False
            instruction = ""
        if run.tag == "oMath":
            yield word_equation(run), False
        else:
            font = next((fonts.get("ascii", "") for fonts in looks.findall("rFonts") if fonts.get("ascii")), "")
            yield "".join(_written(part, font) for part in _find(run, WRITTEN, EMBEDDED)), is_raised(looks)


def _written(part: Element, font: str) -> str:
    match part.tag:
        case "t":
            return in_font(part.text or "", font)
        case "sym":
            return in_font(chr(int(part.get("char", "0")[-2:], 16) + SYMBOL_AREA), part.get("font", ""))
        case "checkBox":
            return TICKED if is_on(part, "default" if part.find("checked") is None else "checked") else UNTICKED
    return SIGNS[part.tag]


def _find(parent: Iterable[Element], tags: Set[str], passed_over: Set[str] = frozenset()) -> Iterator[Element]:
    """The outermost such elements that a reader would see, through any wrapper: links, insertions, controls."""
    for child in parent:
        if child.tag in tags:
            yield child
        elif child.tag not in UNSEEN and child.tag not in passed_over:
            yield from _find(child, tags, passed_over)


def _read_picture(path: Path, member: str) -> bytes:
    with zipfile.ZipFile(path) as package:
        return as_png(package.read(member) if member in package.namelist() else b"")
