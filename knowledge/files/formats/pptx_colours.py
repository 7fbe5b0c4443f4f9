"""What lies behind the text of a slide, and whether the text stands out from it."""

from collections.abc import Iterator
from typing import Any
from xml.etree.ElementTree import fromstring

from knowledge.files.colours import CLEAR, UNKNOWN, WHITE, blends, theme_colours
from knowledge.files.formats.xml_parts import without_namespaces

_FILLS = ("solidFill", "gradFill", "blipFill", "pattFill", "grpFill", "noFill")
_IS_PAINTED = (
    ".//p:spPr/*[self::a:solidFill or self::a:gradFill or self::a:blipFill or self::a:pattFill or self::a:grpFill]"
    " | .//p:blipFill | .//a:graphic | .//p:style[not(../p:spPr/a:noFill)]/a:fillRef[@idx != '0']"
)


class SlideColours:
    def __init__(self, slide: Any) -> None:
        layout = slide.slide_layout
        self._layers = (slide, layout, layout.slide_master)
        links = layout.slide_master.part.rels.values()
        themes = (without_namespaces(fromstring(each.target_part.blob)) for each in links if "/theme" in each.reltype)
        self._theme = next(map(theme_colours, themes), {})
        maps = (found for layer in self._layers for found in layer.element.xpath("p:clrMap | .//a:overrideClrMapping"))
        self._roles = next((dict(found.attrib) for found in maps), {})
        self._background = next(filter(None, self._backgrounds()), WHITE)
        self._painted = [shape for layer in self._layers for shape in layer.shapes if shape.element.xpath(_IS_PAINTED)]

    def is_unseen(self, run: Any, shape: Any) -> bool:
        """`run` is an element of text in `shape`, which may be a table or lie in a group."""
        looks = run.find("{*}rPr")
        if looks is None or not (run.findtext("{*}t") or "").strip():
            return False
        has_effect = looks.find("{*}ln/{*}solidFill") is not None or looks.find("{*}effectLst/*") is not None
        ink = self._fill(looks)
        if not ink or has_effect or looks.find("{*}hlinkClick") is not None:
            return False
        if own := next(filter(None, self._own_fills(looks, shape)), CLEAR):
            return blends(ink, own)
        return blends(ink, self._background) and not self._meets_paint(shape)

    def _meets_paint(self, shape: Any) -> bool:
        outermost = [shape.element, *shape.element.iterancestors("{*}grpSp")][-1]
        place = next(each for each in self._layers[0].shapes if each.element is outermost)
        return any(each.element is not shape.element and _overlap(each, place) for each in self._painted)

    def _own_fills(self, looks: Any, shape: Any) -> Iterator[str]:
        """From the nearest to the farthest."""
        yield from map(self._colour, looks.findall("{*}highlight/*"))
        for cell in looks.iterancestors("{*}tc"):
            is_styled = shape.element.xpath(".//a:tableStyleId") and cell.find("{*}tcPr/{*}noFill") is None
            yield self._fill(cell.find("{*}tcPr")) or (UNKNOWN if is_styled else CLEAR)
        if shape.has_text_frame and shape.element.xpath(_IS_PAINTED):
            yield self._fill(shape.element.find("{*}spPr")) or UNKNOWN

    def _backgrounds(self) -> Iterator[str]:
        for layer in self._layers:
            yield from map(self._fill, layer.element.xpath("p:cSld/p:bg/p:bgPr"))
            for plain in layer.element.xpath("p:cSld/p:bg/p:bgRef"):
                yield self._colour(plain[0]) if plain.get("idx") == "1001" and len(plain) else UNKNOWN

    def _fill(self, properties: Any) -> str:
        for fill in () if properties is None else properties:
            if (kind := str(fill.tag).rpartition("}")[2]) in _FILLS:
                return (
                    self._colour(fill[0])
                    if kind == "solidFill" and len(fill)
                    else CLEAR
                    if kind == "noFill"
                    else UNKNOWN
                )
        return CLEAR

    def _colour(self, colour: Any) -> str:
        name: str = colour.get("lastClr") or colour.get("val", UNKNOWN)
        is_altered = len(colour) > 0  # made lighter, darker or transparent
        return (
            UNKNOWN if is_altered else self._theme.get(self._roles.get(name, name), WHITE if name == "white" else name)
        )


def _overlap(one: Any, other: Any) -> bool:
    if any(side is None for each in (one, other) for side in (each.left, each.top, each.width, each.height)):
        return True
    across = one.left < other.left + other.width and other.left < one.left + one.width
    return bool(across and one.top < other.top + other.height and other.top < one.top + one.height)
