"""Cutting a long text where a reader would."""

from collections.abc import Iterator


def utf16_length(text: str) -> int:
    """Platforms count an emoji as two."""
    return len(text.encode("utf-16-le", "replace")) // 2


def split_text(text: str, limit: int) -> Iterator[str]:
    """Pieces of at most `limit`, cut between paragraphs, lines, sentences or words if there are any."""
    while utf16_length(text) > limit:
        head = _head(text, limit)
        cuts = (head.rfind(mark, len(head) // 2) + 1 for mark in ("\n\n", "\n", ". ", " "))
        cut = next(filter(None, cuts), len(head))
        if piece := text[:cut].rstrip():
            yield piece
        text = text[cut:].lstrip()
    if text.strip():
        yield text


def shorten(text: str, limit: int) -> str:
    return text if utf16_length(text) <= limit else _head(text, limit - 1).rstrip() + "…"


def _head(text: str, limit: int) -> str:
    return text.encode("utf-16-le", "replace")[: 2 * limit].decode("utf-16-le", "ignore")
