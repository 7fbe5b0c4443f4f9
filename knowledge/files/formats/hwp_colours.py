"""Taking the text that has its background's colour out of an HWP or HWPX, since dochan reports no colours."""

import io
import re
import struct
import zipfile
from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path
from xml.etree.ElementTree import Element

from lxml import etree

from knowledge.files.colours import CLEAR, UNKNOWN, WHITE, blends, paper_behind
from knowledge.files.formats.hwp_records import Record, Tag, records_of
from knowledge.files.formats.xml_parts import parse_part

_TABLE, _DRAWING = b" lbt", b" osg"  # the names of controls, as they are stored
_IN_LINE = 1  # a drawing's flag: it is set like a letter
_OUTLINE_OR_SHADOW = 0x7F00  # a character shape's flags


@dataclass
class Palette:
    fills: dict[int, str] = field(default_factory=dict)
    inks: dict[int, tuple[str, str]] = field(default_factory=dict)
    """Each character shape's colour and shading."""
    paragraph_fills: dict[int, str] = field(default_factory=dict)

    def add_ink(self, shape: int, colour: str, shade: str, fill: int) -> None:
        self.inks[shape] = colour, _unless_white(shade) or _unless_white(self.fills.get(fill, CLEAR))

    def add_paragraph(self, shape: int, fill: int) -> None:
        self.paragraph_fills[shape] = _unless_white(self.fills.get(fill, CLEAR))

    def hides(self, shape: int, behind: str) -> bool:
        colour, shading = self.inks.get(shape, (UNKNOWN, CLEAR))
        return blends(colour, shading or behind)

    @property
    def may_hide(self) -> bool:
        return any(self.hides(shape, fill) for shape in self.inks for fill in {WHITE, *self.fills.values()})


def _unless_white(fill: str) -> str:
    """Older files write white where they mean no shading."""
    return CLEAR if fill.upper() == WHITE else fill


def hwp_palette(document_info: bytes) -> Palette:
    palette = Palette()
    for tag, _, data, _ in records_of(document_info):
        padded = data.ljust(70, b"\0")
        if tag == Tag.BORDER_FILL:
            kind, colour, pattern = struct.unpack_from("<32xI4s4xi", padded)
            is_plain = kind == 1 and pattern == -1
            palette.fills[len(palette.fills) + 1] = _stored_colour(colour) if is_plain else UNKNOWN if kind else CLEAR
        elif tag == Tag.CHARACTER_SHAPE:
            flags, colour, shade, fill = struct.unpack_from("<46xI2x4s4x4s4xH", padded)
            ink = UNKNOWN if flags & _OUTLINE_OR_SHADOW else _stored_colour(colour)
            palette.add_ink(len(palette.inks), ink, _stored_colour(shade), fill)
        elif tag == Tag.PARAGRAPH_SHAPE:
            palette.add_paragraph(len(palette.paragraph_fills), _number(data, 32))
    return palette


def with_unseen_text_struck(section: bytes, palette: Palette, struck_shape: int) -> bytes:
    """An unpacked BodyText stream, in which such text has the character shape `struck_shape`."""
    if not palette.may_hide:
        return section
    records, changed = list(records_of(section)), bytearray(section)
    papers = iter(_papers(records, palette))
    inside: dict[int, str] = {}  # by level: the colour behind what the last record of that level holds
    lists: dict[int, str] = {}  # by level: the colour behind the paragraphs of that level
    tables: dict[int, str] = {}  # by level: the colour behind the cells of that level
    for tag, level, data, offset in records:
        around = inside.get(level - 1, UNKNOWN)
        if tag == Tag.PARAGRAPH:
            behind = lists.get(level, UNKNOWN) if level else next(papers)
            inside[level] = palette.paragraph_fills.get(_number(data, 8), CLEAR) or behind
        elif tag == Tag.CONTROL:
            inside[level] = around if data.startswith(_TABLE) else UNKNOWN
        elif tag == Tag.TABLE:
            after_rows = 18 + 2 * _number(data, 4)
            has_zones = _number(data, after_rows + 2)
            tables[level] = UNKNOWN if has_zones else palette.fills.get(_number(data, after_rows), CLEAR) or around
        elif tag == Tag.LIST:
            is_cell = level in tables
            lists[level] = (palette.fills.get(_number(data, 32), UNKNOWN) or tables[level]) if is_cell else UNKNOWN
        elif tag == Tag.SHAPES_OF_A_PARAGRAPH:
            for at in range(4, len(data) - 3, 8):
                if palette.hides(_number(data, at), around):
                    struct.pack_into("<I", changed, offset + at, struck_shape)
        if tag in (Tag.PARAGRAPH, Tag.CONTROL):
            tables = {at: fill for at, fill in tables.items() if at <= level}
    return bytes(changed)


def _papers(records: Sequence[Record], palette: Palette) -> list[str]:
    has_drawing: list[bool] = []
    paper = CLEAR
    for tag, level, data, _ in records:
        if tag == Tag.PARAGRAPH and not level:
            has_drawing.append(False)
        elif tag == Tag.CONTROL and data.startswith(_DRAWING) and not _number(data, 4) & _IN_LINE:
            has_drawing[-1:] = [True]
        elif tag == Tag.PAGE_FILL:
            paper = paper or palette.fills.get(_number(data, 12), CLEAR)
    return paper_behind(has_drawing, paper or WHITE)


def _number(data: bytes, at: int) -> int:
    return int.from_bytes(data[at : at + 2], "little")


def _stored_colour(stored: bytes) -> str:
    return CLEAR if stored[3] else stored[:3].hex()


def hwpx_without_unseen_text(path: Path) -> io.BytesIO:
    with zipfile.ZipFile(path) as package:
        palette = _hwpx_palette(parse_part(package, "Contents/header.xml"))
        if not palette.may_hide:
            return io.BytesIO(path.read_bytes())
        with zipfile.ZipFile(copy := io.BytesIO(), "w") as written:
            for name in package.namelist():
                is_section = re.fullmatch(r"Contents/section\d+\.xml", name)
                written.writestr(name, _cleared(package.read(name), palette) if is_section else package.read(name))
    return copy


def _hwpx_palette(header: Element) -> Palette:
    palette = Palette()
    for fill in header.iter("borderFill"):
        brushes = (
            _written_colour(brush.get("faceColor")) if brush.tag == "winBrush" else UNKNOWN
            for brush in fill.findall("fillBrush/*")
        )
        palette.fills[_id(fill, "id")] = next(filter(None, reversed(list(brushes))), CLEAR)
    for shape in header.iter("charPr"):
        has_effect = any(each.get("type", "NONE") != "NONE" for each in shape if each.tag in ("outline", "shadow"))
        ink = UNKNOWN if has_effect else _written_colour(shape.get("textColor"))
        palette.add_ink(_id(shape, "id"), ink, _written_colour(shape.get("shadeColor")), _id(shape, "borderFillIDRef"))
    for shape in header.iter("paraPr"):
        for border in shape.iter("border"):
            palette.add_paragraph(_id(shape, "id"), _id(border, "borderFillIDRef"))
    return palette


def _cleared(xml: bytes, palette: Palette) -> bytes:
    section = etree.fromstring(xml, etree.XMLParser(resolve_entities=False))
    fills = (palette.fills.get(_id(each, "borderFillIDRef"), CLEAR) for each in section.iter("{*}pageBorderFill"))
    has_drawing = [
        any(not place.getparent().tag.endswith("}tbl") for place in each.iterfind(".//{*}pos[@treatAsChar='0']"))
        for each in section
    ]
    for each, paper in zip(section, paper_behind(has_drawing, next(filter(None, fills), WHITE)), strict=True):
        _clear(each, paper, palette)
    return bytes(etree.tostring(section))


def _clear(element: etree._Element, behind: str, palette: Palette) -> None:
    match str(element.tag).rpartition("}")[2]:
        case "p":
            behind = palette.paragraph_fills.get(_id(element, "paraPrIDRef"), CLEAR) or behind
        case "drawText":
            behind = UNKNOWN
        case "tbl" if element.find("{*}cellzoneList") is not None:
            behind = UNKNOWN
        case "tbl" | "tc":
            behind = palette.fills.get(_id(element, "borderFillIDRef"), CLEAR) or behind
        case "t" if "".join(element.itertext()).strip():
            if palette.hides(_id(element.getparent(), "charPrIDRef"), behind):
                element.text = ""
                for mark in element:
                    mark.tail = ""
    for child in element:
        _clear(child, behind, palette)


def _id(element: Element, name: str) -> int:
    return int(value) if (value := element.get(name, "")).isdecimal() else -1


def _written_colour(written: str | None) -> str:
    return written[1:] if written and re.fullmatch(r"#\w{6}", written) else CLEAR
