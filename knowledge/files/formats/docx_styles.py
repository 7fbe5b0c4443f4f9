"""What a DOCX paragraph inherits from its styles and lists: heading level, type size, number and looks."""

import re
import zipfile
from collections.abc import Iterator
from dataclasses import replace
from itertools import chain
from xml.etree.ElementTree import Element

from knowledge.files.colours import CLEAR, UNKNOWN
from knowledge.files.formats.auto_numbering import Counters, Level, Numerals
from knowledge.files.formats.docx_colours import fill_of
from knowledge.files.formats.xml_parts import is_on, number_at, parse_part, value_at

NUMERALS = {
    "decimalEnclosedCircle": Numerals.CIRCLED,
    "decimalEnclosedCircleChinese": Numerals.CIRCLED,
    "ganada": Numerals.SYLLABLES,
    "chosung": Numerals.CONSONANTS,
    "upperRoman": Numerals.ROMAN,
    "lowerRoman": Numerals.ROMAN,
    "upperLetter": Numerals.CAPITALS,
    "lowerLetter": Numerals.LETTERS,
}
BODY_LEVEL = 9
DEEPEST_INHERITANCE = 20
LEAST_RISE = 4  # half points


class Styles:
    def __init__(self, package: zipfile.ZipFile) -> None:
        styles, numbering = parse_part(package, "word/styles.xml"), parse_part(package, "word/numbering.xml")
        self._styles = {style.get("styleId", ""): style for style in styles.iter("style")}
        self._defaults = styles.findall("docDefaults/rPrDefault")
        usual = (name for name, each in self._styles.items() if each.get("type") == "paragraph" and each.get("default"))
        self._usual = next(usual, "")
        self._looks: dict[tuple[str, str, str], Element] = {}
        self._default_size = number_at(styles, "docDefaults/rPrDefault/rPr/sz", 20)
        self._definitions = {each.get("abstractNumId", ""): each for each in numbering.findall("abstractNum")}
        self._lists = {each.get("numId", ""): each for each in numbering.findall("num")}
        self._begun: set[str] = set()
        self._counters = Counters()

    def size(self, run: Element, paragraph: Element) -> int:
        return (
            number_at(run, "rPr/sz", 0) or round(float(self._inherited(paragraph, "rPr/sz") or self._default_size)) or 1
        )

    def looks(self, run: Element, paragraph: Element, table_style: str) -> Element:
        """The run's properties, its own before those of its style, its paragraph's style and its table's."""
        names = (value_at(run, "rPr/rStyle"), value_at(paragraph, "pPr/pStyle") or self._usual, table_style)
        if names not in self._looks:
            holders = [*(style for name in names for style in self._lineage(name)), *self._defaults]
            self._looks[names] = Element("rPr")
            self._looks[names].extend(each for holder in holders for each in holder.findall("rPr/*"))
        looks = Element("rPr")
        looks.extend([*run.findall("rPr/*"), *self._looks[names]])
        return looks

    def fill(self, paragraph: Element) -> str:
        holders = chain([paragraph], self._lineage(value_at(paragraph, "pPr/pStyle") or self._usual))
        return next((fill_of(shading) for holder in holders for shading in holder.findall("pPr/shd")), CLEAR)

    def table_fill(self, style: str) -> str:
        """A table's style may shade some rows or columns and not others."""
        is_shaded = any(fill_of(shading) for holder in self._lineage(style) for shading in holder.iter("shd"))
        return UNKNOWN if is_shaded else CLEAR

    def heading_level(self, paragraph: Element) -> int:
        """The Title style is level 1, so that the heading styles start at 2."""
        name = self._inherited(paragraph, "name").lower()
        if numbered := re.fullmatch(r"heading (\d)", name):
            return int(numbered[1]) + 1
        outline = int(self._inherited(paragraph, "pPr/outlineLvl") or BODY_LEVEL)
        return 1 if name == "title" else outline + 2 if outline < BODY_LEVEL else 0

    def next_marker(self, paragraph: Element) -> str:
        list_id = self._inherited(paragraph, "pPr/numPr/numId")
        if list_id not in self._lists:
            return ""
        name = value_at(self._lists[list_id], "abstractNumId")  # lists of one definition count on from each other
        levels = dict(_levels(self._definitions.get(name, Element("abstractNum"))))
        levels |= _levels(self._lists[list_id])
        for override in self._lists[list_id].findall("lvlOverride[startOverride]"):
            depth, start = int(override.get("ilvl", 0)), number_at(override, "startOverride", 1)
            levels[depth] = replace(levels.get(depth, Level("")), start=start)
            if list_id not in self._begun:
                self._counters.restart(name, depth, start)
        self._begun.add(list_id)
        return self._counters.advance(name, levels, int(self._inherited(paragraph, "pPr/numPr/ilvl") or 0))

    def _inherited(self, paragraph: Element, path: str) -> str:
        holders = chain([paragraph], self._lineage(value_at(paragraph, "pPr/pStyle")))
        return next(filter(None, (value_at(holder, path) for holder in holders)), "")

    def _lineage(self, name: str) -> Iterator[Element]:
        """A style, then those that it is based on."""
        for _ in range(DEEPEST_INHERITANCE):
            if name not in self._styles:
                return
            yield self._styles[name]
            name = value_at(self._styles[name], "basedOn")


def is_shown(looks: Element) -> bool:
    return not any(is_on(looks, way) for way in ("vanish", "strike", "dstrike"))


def is_raised(looks: Element) -> bool:
    return value_at(looks, "vertAlign") == "superscript" or number_at(looks, "position", 0) >= LEAST_RISE


def _levels(definition: Element) -> Iterator[tuple[int, Level]]:
    for level in definition.iter("lvl"):
        kind = value_at(level, "numFmt")
        pattern = "-" if kind == "bullet" else value_at(level, "lvlText")
        start, restarts = number_at(level, "start", 1), value_at(level, "lvlRestart") != "0"
        yield int(level.get("ilvl", 0)), Level(pattern, NUMERALS.get(kind, Numerals.DIGITS), start, restarts)
