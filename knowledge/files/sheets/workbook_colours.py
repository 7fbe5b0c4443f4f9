"""The colours of an XLSX workbook's fonts and fills."""

import zipfile
from xml.etree.ElementTree import Element

from knowledge.files.colours import BLACK, UNKNOWN, WHITE, colour_of, is_known, theme_colours
from knowledge.files.formats.xml_parts import parse_part

_THEME_ORDER = ("lt1", "dk1", "lt2", "dk2", *(f"accent{number}" for number in range(1, 7)))
_INDEXED = {"0": BLACK, "1": WHITE, "8": BLACK, "9": WHITE, "64": BLACK}


class WorkbookColours:
    def __init__(self, archive: zipfile.ZipFile) -> None:
        theme = {"lt1": WHITE, "dk1": BLACK} | theme_colours(parse_part(archive, "xl/theme/theme1.xml"))
        self._theme = {str(number): theme.get(name, UNKNOWN) for number, name in enumerate(_THEME_ORDER)}

    def ink(self, font: Element) -> str:
        colour = font.find(".//color")
        return BLACK if colour is None else self._colour(colour)

    def fill(self, fill: Element) -> str:
        pattern, colour = fill.find("patternFill"), fill.find("patternFill[@patternType='solid']/fgColor")
        if pattern is not None and pattern.get("patternType", "none") == "none":
            return WHITE
        return UNKNOWN if colour is None else self._colour(colour)

    def _colour(self, colour: Element) -> str:
        named = self._theme.get(colour.get("theme", "")) or _INDEXED.get(colour.get("indexed", ""), UNKNOWN)
        plain, tint = colour.get("rgb", named)[-6:], float(colour.get("tint", 0))
        if not is_known(plain):
            return UNKNOWN
        return colour_of(each + tint * (255 - each if tint > 0 else each) for each in bytes.fromhex(plain))
