"""The automatic numbers of HWP and HWPX paragraphs, which dochan leaves out."""

import struct
import zipfile
from dataclasses import dataclass, field
from pathlib import Path

from knowledge.files.formats.auto_numbering import Counters, Level, Numerals
from knowledge.files.formats.hwp_records import Tag, records_of
from knowledge.files.formats.xml_parts import parse_part

KINDS = ("NONE", "OUTLINE", "NUMBER", "BULLET")
NUMERALS = {  # in the order of HWP's codes, under HWPX's names
    "DIGIT": Numerals.DIGITS,
    "CIRCLED_DIGIT": Numerals.CIRCLED,
    "ROMAN_CAPITAL": Numerals.ROMAN,
    "ROMAN_SMALL": Numerals.ROMAN,
    "LATIN_CAPITAL": Numerals.CAPITALS,
    "LATIN_SMALL": Numerals.LETTERS,
    "CIRCLED_LATIN_CAPITAL": Numerals.CAPITALS,
    "CIRCLED_LATIN_SMALL": Numerals.LETTERS,
    "HANGUL_SYLLABLE": Numerals.SYLLABLES,
    "CIRCLED_HANGUL_SYLLABLE": Numerals.CIRCLED_SYLLABLES,
    "HANGUL_JAMO": Numerals.CONSONANTS,
}
LEVELS = 7


@dataclass
class Numbering:
    lists: dict[int, dict[int, Level]] = field(default_factory=dict)
    shapes: dict[int, tuple[str, int, int]] = field(default_factory=dict)  # a paragraph shape's kind, list and depth
    outline: int = 1  # the list that numbers outline paragraphs
    counters: Counters = field(default_factory=Counters)

    def next_marker(self, shape: int) -> str:
        kind, list_id, depth = self.shapes.get(shape, ("NONE", 0, 0))
        if kind not in ("OUTLINE", "NUMBER"):
            return "- " if kind == "BULLET" else ""
        list_id = self.outline if kind == "OUTLINE" else list_id
        return self.counters.advance(f"{kind}{list_id}", self.lists.get(list_id, {}), depth)


def hwpx_numbering(path: Path) -> Numbering:
    with zipfile.ZipFile(path) as package:
        header = parse_part(package, "Contents/header.xml")
        section = parse_part(package, "Contents/section0.xml").find(".//secPr")
    numbering = Numbering(outline=1 if section is None else int(section.get("outlineShapeIDRef", 1)))
    for each in header.iter("numbering"):
        numbering.lists[int(each.get("id", 0))] = {
            int(head.get("level", 1)) - 1: _level(head.text or "", head.get("numFormat", ""), int(head.get("start", 1)))
            for head in each.iter("paraHead")
        }
    for shape in header.iter("paraPr"):
        for heading in shape.iter("heading"):
            found = heading.get("type", "NONE"), int(heading.get("idRef", 0)), int(heading.get("level", 0))
            numbering.shapes[int(shape.get("id", 0))] = found
    return numbering


def hwp_numbering(document_info: bytes) -> Numbering:
    """From the unpacked DocInfo stream."""
    numbering = Numbering()
    for tag, _, data, _ in records_of(document_info):
        if tag == Tag.NUMBERING:
            numbering.lists[len(numbering.lists) + 1] = _hwp_levels(data)
        elif tag == Tag.PARAGRAPH_SHAPE:
            flags, list_id = struct.unpack_from("<I26xH", data.ljust(32, b"\0"))
            numbering.shapes[len(numbering.shapes)] = KINDS[flags >> 23 & 3], list_id, flags >> 25 & 7
    return numbering


def _hwp_levels(data: bytes) -> dict[int, Level]:
    """Seven patterns, then a start for the list, then (since version 5.0.2.5) a start for each level."""
    patterns: list[tuple[str, str]] = []
    at = 0
    while len(patterns) < LEVELS and at + 14 <= len(data):
        flags, length = struct.unpack_from("<I8xH", data, at)
        name = dict(enumerate(NUMERALS)).get(flags >> 5 & 0xF, "")
        patterns.append((data[at + 14 : at + 14 + length * 2].decode("utf-16-le", "replace"), name))
        at += 14 + length * 2
    starts = struct.unpack_from(f"<2x{LEVELS}I", data[at:].ljust(2 + 4 * LEVELS, b"\0"))
    return {depth: _level(pattern, name, starts[depth]) for depth, (pattern, name) in enumerate(patterns)}


def _level(pattern: str, numerals: str, start: int) -> Level:
    return Level(pattern.replace("^", "%"), NUMERALS.get(numerals, Numerals.DIGITS), start or 1)
