"""What lies behind the text of a DOCX, and whether the text stands out from it."""

import re
import zipfile
from xml.etree.ElementTree import Element

from knowledge.files.colours import BLACK, CLEAR, UNKNOWN, WHITE, blends, paper_behind
from knowledge.files.formats.xml_parts import is_on, parse_part, value_at

_HIGHLIGHTS = {"": CLEAR, "none": CLEAR, "white": WHITE, "black": BLACK, "yellow": "FFFF00"}
_EFFECTS = ("outline", "shadow", "emboss", "imprint", "glow", "textFill", "textOutline/solidFill")
_TALL_DRAWING = 2_500_000  # EMU; a lower one stays within the header


def papers(package: zipfile.ZipFile, document: Element) -> list[tuple[Element, str]]:
    """Each element of the body, with the colour behind it."""
    background = document.find("background")
    paper = WHITE if background is None else UNKNOWN if len(background) else background.get("color", WHITE)
    headers = (parse_part(package, name) for name in package.namelist() if re.fullmatch(r"word/header\d*\.xml", name))
    if any(int(size.get("cy", 0)) > _TALL_DRAWING for header in headers for size in header.findall(".//anchor/extent")):
        paper = UNKNOWN
    body = document.findall("body/*")
    return list(zip(body, paper_behind([_has_floating_drawing(each) for each in body], paper), strict=True))


def fill_of(shading: Element | None) -> str:
    if shading is None or shading.get("val") == "nil":
        return CLEAR
    pattern = shading.get("val", "clear")
    colour = {"clear": shading.get("fill", "auto"), "solid": shading.get("color", BLACK)}.get(pattern, UNKNOWN)
    return CLEAR if colour == "auto" and pattern == "clear" else colour


def fill_of_text_box(drawing: Element) -> str:
    """A box without a fill of its own floats over whatever is there."""
    fills = drawing.findall(".//spPr/solidFill/*")
    if len(fills) != 1 or len(fills[0]):
        return UNKNOWN
    return WHITE if (colour := fills[0].get("val", UNKNOWN)) in ("bg1", "lt1") else colour


def is_unseen(run: Element, looks: Element, behind: str) -> bool:
    """A space between two words counts in any colour."""
    ink = value_at(looks, "color")
    if not ink or not any((text.text or "").strip() for text in run.findall("t")):
        return False
    highlight = _HIGHLIGHTS.get(value_at(looks, "highlight"), UNKNOWN)
    blended = blends(ink, highlight or fill_of(looks.find("shd")) or behind)
    return blended and not any(is_on(looks, effect) for effect in _EFFECTS)


def _has_floating_drawing(element: Element) -> bool:
    return any(each.tag == "anchor" or "position:absolute" in each.get("style", "") for each in element.iter())
