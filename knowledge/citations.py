"""Quoted words, and where they come from."""

from typing import Literal

from knowledge.frozen import Frozen


class Quote(Frozen):
    kind: Literal["quote"] = "quote"
    text: str
    caption: str = ""
    """Where the words stand, such as `출장 규정 제4조(식비) · 2026-03-02 개정`."""


class Source(Frozen):
    title: str
    section: str | None = None
    revised: str | None = None
    quote: str | None = None
    url: str | None = None
    """The only thing that a channel may turn into a link."""

    @property
    def link(self) -> str | None:
        """`url`, if it is a web address."""
        return self.url if self.url and self.url.startswith(("https://", "http://")) else None

    @property
    def citation(self) -> str:
        place = f"{self.title} {self.section}" if self.section else self.title
        return f"{place} ({self.revised})" if self.revised else place


class Excerpt(Frozen):
    """A sentence or table row that a model may pick, with the header and proviso that must go with it."""

    quote: Quote
    source: Source
    private: bool = False
    caveat: str = ""
    """What is uncertain in it, such as a figure that is not yet confirmed. Any answer that rests on it says so."""
