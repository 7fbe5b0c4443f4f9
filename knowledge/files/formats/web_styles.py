"""What a web page's own styles hide: elements that are not shown or are struck, and text in its background's colour."""

import re
from collections import defaultdict
from collections.abc import Iterator
from contextlib import suppress

from cssselect import HTMLTranslator, SelectorError, parse
from lxml.html import HtmlElement
from PIL import ImageColor

from knowledge.files.colours import BLACK, CLEAR, UNKNOWN, WHITE, blends, colour_of
from knowledge.files.html_tables import style_rules

_DECLARATION = re.compile(
    r"(?<![\w-])(color|background|display|visibility|mso-hide|text-decoration|text-shadow|position)"
    r"(?:-color|-line|(-image))?\s*:\s*([^;!]*)",
    re.I,
)
_HIDING = {"display": "none", "visibility": "hidden", "mso-hide": "all", "text-decoration": "line-through"}
_DONE_TASK = "to-do-children-checked"  # Notion strikes a ticked item, which still holds
_NO_COLOUR = ("", "none", "transparent", "inherit", "initial", "unset")


class PageStyles:
    def __init__(self, page: HtmlElement, source: str) -> None:
        self._looks: defaultdict[HtmlElement, dict[str, str]] = defaultdict(dict)
        self._has_outer_sheet = bool(page.xpath("//link[contains(@rel, 'stylesheet')]")) or "@import" in source
        self._colours: dict[HtmlElement, tuple[str, str]] = {}
        for element in page.xpath("//*[@color or @bgcolor or @background or @text]"):
            given = {"color": element.get("color") or element.get("text"), "background": element.get("bgcolor")}
            given["background-image"] = element.get("background")
            self._looks[element] = {name: value for name, value in given.items() if value}
        for _, path, looks in sorted(_rules(source), key=lambda rule: rule[0]):
            for element in page.xpath(path):
                self._looks[element] |= looks
        for element in page.xpath("//*[@style]"):
            self._looks[element] |= _declarations(element.get("style"))

    def hides(self, element: HtmlElement) -> bool:
        looks = self._looks.get(element, {})
        return (
            any(value in looks.get(name, "") for name, value in _HIDING.items()) and _DONE_TASK not in element.classes
        )

    def hides_text_in(self, element: HtmlElement) -> bool:
        return blends(*self._ink_and_background(element))

    def _ink_and_background(self, element: HtmlElement | None) -> tuple[str, str]:
        if element is None:
            return UNKNOWN if self._has_outer_sheet else BLACK, WHITE
        if element not in self._colours:
            (ink, behind), looks = self._ink_and_background(element.getparent()), self._looks.get(element, {})
            if "wiki-content" in element.classes:  # Confluence's page is white
                behind = WHITE
            elif self._has_outer_sheet and (element.get("class") or element.tag == "th"):
                behind = UNKNOWN
            if looks.get("position") in ("absolute", "fixed"):  # it lies over something else
                behind = UNKNOWN
            if element.tag == "a":
                ink = UNKNOWN
            fill = _colour(looks.get("background-image", "")) or _colour(looks.get("background", ""))
            own_ink = UNKNOWN if looks.get("text-shadow", "none") != "none" else _colour(looks.get("color", ""))
            self._colours[element] = own_ink or ink, fill or behind
        return self._colours[element]


def _rules(source: str) -> Iterator[tuple[tuple[int, int, int], str, dict[str, str]]]:
    """Each selector's weight, its XPath, and what it declares."""
    for selectors, body in style_rules(source):
        if looks := _declarations(body):
            with suppress(SelectorError):
                for selector in parse(selectors):
                    if selector.pseudo_element is None:
                        yield selector.specificity(), HTMLTranslator().selector_to_xpath(selector), looks


def _declarations(style: str) -> dict[str, str]:
    return {name + image: value.strip() for name, image, value in _DECLARATION.findall(style.lower())}


def _colour(written: str) -> str:
    if written in _NO_COLOUR or re.fullmatch(r"rgba\(.*, ?0\)", written):
        return CLEAR
    try:
        channels = ImageColor.getrgb(written)
    except ValueError:
        return UNKNOWN
    return colour_of(channels) if len(channels) == 3 else UNKNOWN
