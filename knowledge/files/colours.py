"""Telling text that nobody can see, because it has the colour of what lies behind it.

A colour is six hex digits. Where the colour of the text or of its background is not known, the text counts as seen.
"""

import re
from collections.abc import Iterable, Sequence
from functools import lru_cache
from xml.etree.ElementTree import Element

WHITE, BLACK = "FFFFFF", "000000"
CLEAR = ""
"""No fill, so what lies further back shows."""
UNKNOWN = "?"
"""A picture, a gradient, or a colour that cannot be worked out."""

ALIKE = 16  # of 255, in each of red, green and blue
REDNESS = 40  # of 255, by which red exceeds both green and blue
_PARAGRAPHS_BY_A_DRAWING = 20


@lru_cache(maxsize=2**10)
def blends(ink: str, background: str) -> bool:
    if not (is_known(ink) and is_known(background)):
        return False
    return all(abs(a - b) <= ALIKE for a, b in zip(bytes.fromhex(ink), bytes.fromhex(background), strict=True))


def is_known(colour: str) -> bool:
    return re.fullmatch("[0-9A-Fa-f]{6}", colour) is not None


@lru_cache(maxsize=2**10)
def is_red(colour: str) -> bool:
    red, *others = bytes.fromhex(colour if is_known(colour) else BLACK)
    return red - max(others) > REDNESS


def colour_of(channels: Iterable[float]) -> str:
    """From red, green and blue, each from 0 to 255."""
    return bytes(min(max(round(channel), 0), 255) for channel in channels).hex().upper()


def theme_colours(theme: Element) -> dict[str, str]:
    """Those of an Office theme that was parsed without namespaces, by names such as `lt1` and `accent1`."""
    return {
        slot.tag: value.get("lastClr") or value.get("val", UNKNOWN)
        for slot in theme.findall(".//clrScheme/*")
        for value in slot
    }


def paper_behind(has_drawing: Sequence[bool], paper: str) -> list[str]:
    """For each paragraph of a flowing text. Near one that anchors a floating drawing, that may lie behind it."""
    reach = _PARAGRAPHS_BY_A_DRAWING
    return [UNKNOWN if any(has_drawing[max(at - reach, 0) : at + reach]) else paper for at in range(len(has_drawing))]
