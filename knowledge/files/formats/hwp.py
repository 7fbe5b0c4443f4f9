"""HWP 5 and HWPX, through dochan, as they read with every tracked change accepted."""

import io
import re
import zipfile
import zlib
from collections.abc import Iterable, Iterator
from functools import partial
from pathlib import Path
from typing import Any

from dochan import cfb
from dochan.hwp.bin_data import extract_bin_data, link_images_to_bin_data
from dochan.hwp.charts import resolve_charts
from dochan.hwp.doc_info import DocInfoParser
from dochan.hwp.header import FileHeader
from dochan.hwp.records.char_shape import CharShape
from dochan.hwp.section import SectionParser
from dochan.hwpx.parser import HWPXParser
from dochan.model.document import Document, Paragraph, TextRun
from dochan.model.equation import Equation
from dochan.model.header_footer import Comment, Footnote, HeaderFooter
from dochan.model.image import Image
from dochan.model.table import Table
from PIL import Image as Bitmap

from knowledge.errors import ChangguError, notice, refusal
from knowledge.files.blocks import Block, Cell, Content, Grid, Line, Picture, body_size, emphasis_of, lines_in
from knowledge.files.filetypes import LOCKED, SUPPORTED
from knowledge.files.formats.equations import hwp_equation
from knowledge.files.formats.hwp_colours import hwp_palette, hwpx_without_unseen_text, with_unseen_text_struck
from knowledge.files.formats.hwp_numbering import Numbering, hwp_numbering, hwpx_numbering
from knowledge.files.limits import LARGEST_UNPACKED, MEGABYTE, TOO_DEEP, check_ratio, check_size
from knowledge.files.pictures import as_png
from knowledge.files.signs import TICKED, UNTICKED, joined
from knowledge.files.stamps import marks_of_pictures

RAW_DEFLATE = -15
BOOKMARK = re.compile(r"\[bookmark: .*\] ")  # a run that dochan adds
TICK_BOX = re.compile(r"^\[([x ])\]")  # as dochan writes one
SMALLEST_PICTURE = (450, 150)  # pixels; logos and seals are smaller


def read_hwpx(path: Path) -> Content:
    document = HWPXParser().parse(hwpx_without_unseen_text(path), revision_mode="final")
    with zipfile.ZipFile(path) as package:
        pictures = (package.read(name) for name in package.namelist() if name.startswith("BinData/"))
        return _content(document, hwpx_numbering(path), pictures)


def read_hwp(path: Path) -> Content:
    with cfb.OleFileIO(str(path)) as storage:
        if not storage.exists("FileHeader"):
            if storage.exists("\x06DataSpaces"):
                raise ChangguError(LOCKED)
            raise refusal("old_office_file", supported=SUPPORTED)
        header = FileHeader.parse(storage.openstream("FileHeader").read())
        if header.is_encrypted or header.is_drm:
            raise ChangguError(LOCKED)
        if header.is_distribution:
            raise refusal("distribution_copy")
        if header.is_compressed:
            _check_unpacked_size(storage, path.stat().st_size)
        document, pictures = _parse_hwp(storage, header)
        return _content(document, hwp_numbering(_stream(storage, header, "DocInfo")), pictures)


def _stream(storage: cfb.OleFileIO, header: FileHeader, name: str) -> bytes:
    stored: bytes = storage.openstream(name).read()
    return zlib.decompress(stored, RAW_DEFLATE) if header.is_compressed else stored


def _parse_hwp(storage: cfb.OleFileIO, header: FileHeader) -> tuple[Document, list[bytes]]:
    """With its pictures. BodyText holds the text with its tracked changes accepted."""
    stream = _stream(storage, header, "DocInfo")
    info, palette, struck = DocInfoParser().parse_stream(stream, False), hwp_palette(stream), CharShape(strikeout=1)
    info.char_shapes.append(struck)
    parser, document = SectionParser(info, revision_mode="final", project_revisions=False), Document()
    stored = sum(name[0] == "BodyText" for name in storage.listdir())
    for number in range(max(info.section_count, stored)):
        section = _stream(storage, header, f"BodyText/Section{number}")
        section = with_unseen_text_struck(section, palette, len(info.char_shapes) - 1)
        document.sections.append(parser.parse_stream(section, False))
    document.errors += [*header.validate(), *info.errors, *parser.errors]
    attached = extract_bin_data(storage, header.is_compressed, warnings=document.errors)
    link_images_to_bin_data(document, attached, info.bin_data_entries)
    resolve_charts(document, attached, info.bin_data_entries)
    cfb.append_recovery_warnings(storage, document.errors)
    return document, [each.data for each in attached.values()]


def _check_unpacked_size(storage: cfb.OleFileIO, file_size: int) -> None:
    size = without_pictures = 0
    for name in storage.listdir():
        stream, unpacker = storage.openstream(name).read(), zlib.decompressobj(RAW_DEFLATE)
        try:
            while stream and not unpacker.eof:
                more = len(unpacker.decompress(stream, MEGABYTE))
                stream = unpacker.unconsumed_tail
                size += more
                without_pictures += 0 if name[0] == "BinData" else more
                check_size(size, LARGEST_UNPACKED, "unpacked, it is")
                check_ratio(without_pictures, file_size)
        except zlib.error:
            continue  # previews and summaries are stored as they are


def _content(document: Document, numbering: Numbering, pictures: Iterable[bytes]) -> Content:
    """`pictures` are all that the file stores, since a watermark or a master page's is not in the document."""
    if errors := [error.removeprefix("ERR:").strip() for error in document.errors if error.startswith("ERR")]:
        raise ChangguError(TOO_DEEP) if "depth" in errors[0] else ValueError(errors[0])
    reader = _Reader(numbering, document.find_all("paragraph"))
    blocks = [block for section in document.sections for block in reader.blocks(section.elements)]
    doubts = [" ".join(error.removeprefix("WARN:").split()) for error in document.errors]
    warnings = tuple(notice("maybe_misread", doubt=doubt) for doubt in doubts[:3])
    margins = (
        each.text for section in document.sections for each in section.elements if isinstance(each, HeaderFooter)
    )
    stamps = marks_of_pictures((image.alt_text for image in document.find_all("image")), pictures)
    return Content(blocks, warnings=warnings, margins=(*margins, *stamps))


class _Reader:
    def __init__(self, numbering: Numbering, paragraphs: list[Paragraph]) -> None:
        self._numbering = numbering
        self._body_size = body_size((run.font_size_pt, run.text) for paragraph in paragraphs for run in paragraph.runs)

    def blocks(self, elements: Iterable[Any]) -> Iterator[Block]:
        """Running headers and reviewers' comments are left out."""
        for element in elements:
            if isinstance(element, Paragraph):
                yield from self._lines(element)
            elif isinstance(element, Table):
                yield from self.blocks(element.caption)
                yield Grid(tuple(self._cells(element)))
            elif isinstance(element, Image) and _may_hold_text(element.image_data):
                yield from self.blocks(element.caption)
                yield Picture(partial(as_png, element.image_data))
            elif isinstance(element, Equation):
                yield Line(hwp_equation(element.script))
            elif isinstance(element, Footnote) and not isinstance(element, Comment):
                yield Line("※ " + " ".join(line.text for line in lines_in(self.blocks(element.paragraphs))))

    def _lines(self, paragraph: Paragraph) -> Iterator[Line]:
        runs = [run for run in paragraph.runs if _is_read(run)]
        marker = self._numbering.next_marker(paragraph.para_shape_id)
        if inked := [run for run in runs if run.text.strip()]:
            size = min(run.font_size_pt for run in inked)
            emphasis = emphasis_of(size, self._body_size, bold=all(run.bold for run in inked))
            for text in (marker + joined((_text(run), run.superscript) for run in runs)).split("\n"):
                yield Line(text, emphasis=emphasis)

    def _cells(self, table: Table) -> Iterator[Cell]:
        for y, row in enumerate(table.rows):
            for x, cell in enumerate(row):
                if not cell.is_merged_away:
                    yield Cell(y, x, tuple(self.blocks(cell.paragraphs)), cell.row_span, cell.col_span)


def _is_read(run: TextRun) -> bool:
    """A space between two words counts even if it is struck."""
    return not (run.note_ref or (run.strikeout and run.text.strip()) or BOOKMARK.fullmatch(run.text))


def _text(run: TextRun) -> str:
    if run.equation:
        return hwp_equation(run.equation.script)
    return TICK_BOX.sub(lambda box: TICKED if box[1] == "x" else UNTICKED, run.text)


def _may_hold_text(data: bytes) -> bool:
    try:
        with Bitmap.open(io.BytesIO(data)) as bitmap:
            return bitmap.width >= SMALLEST_PICTURE[0] and bitmap.height >= SMALLEST_PICTURE[1]
    except (OSError, Bitmap.DecompressionBombError):
        return True
