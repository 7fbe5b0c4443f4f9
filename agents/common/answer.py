"""What a specialist says. Every string is plain text: each channel adds its own markup, so data never becomes any."""

from typing import Annotated, Literal, Self

from pydantic import BaseModel, ConfigDict, Field

Status = Literal["answered", "related", "needs_input", "not_found", "refused", "failed"]


class Frozen(BaseModel):
    model_config = ConfigDict(frozen=True, defer_build=True)


class Paragraph(Frozen):
    kind: Literal["paragraph"] = "paragraph"
    text: str


class Bullets(Frozen):
    kind: Literal["bullets"] = "bullets"
    items: tuple[str, ...]


class Table(Frozen):
    kind: Literal["table"] = "table"
    header: tuple[str, ...]
    rows: tuple[tuple[str, ...], ...]


class Quote(Frozen):
    kind: Literal["quote"] = "quote"
    text: str
    caption: str = ""
    """Where the words stand, such as `출장 규정 제4조(식비) · 2026-03-02 개정`."""


Block = Annotated[Paragraph | Bullets | Table | Quote, Field(discriminator="kind")]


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


class Choice(Frozen):
    label: str
    text: str
    """Sent as the tapper's own message, so the reader must understand it."""


class Excerpt(Frozen):
    """A sentence or table row that a model may pick, with the header and proviso that must go with it."""

    quote: Quote
    source: Source
    private: bool = False


class Answer(Frozen):
    status: Status
    lead: str
    """The answer itself, in a sentence or two."""
    emphasis: str = ""
    """The words of `lead` to set in bold."""
    blocks: tuple[Block, ...] = ()
    figures: dict[str, int] = Field(default_factory=dict)
    headline: str = ""
    """The key of the figure that was asked for. A follow-up shows how far it moved."""
    assumptions: tuple[str, ...] = ()
    sources: tuple[Source, ...] = ()
    footnotes: tuple[str, ...] = ()
    """Small print: that it is an estimate, how fresh the data is."""
    choices: tuple[Choice, ...] = ()
    private: bool = False
    """For the asker alone. Asked in a channel, it goes by DM."""
    awaiting: str = ""
    """The argument that a `needs_input` answer asks for."""
    needs: tuple[str, ...] = ()
    """Facts that another specialist may give. The rest of this answer stands only if they cannot be had."""
    gives: dict[str, str] = Field(default_factory=dict)
    about: dict[str, str] = Field(default_factory=dict)
    """Whom it named, as arguments, for the reader to point a follow-up (그분) at. A model never sees them."""
    excerpts: tuple[Excerpt, ...] = Field(default=(), exclude=True)
    """What a search found, best first, for a model to pick from."""
    declined: bool = False
    """The question belongs to another specialist: the runner-up gets it, once."""
    stopped_by: str = ""
    """The access rule that withheld something, in Korean, for the trace."""
    handoff: Literal["person", "confidential"] | None = None
    """Asks the channel to offer passing the question on: to the help desk, or privately to the named contact."""
    owner: str = ""
    """Who looks after this subject, if the company's FAQ says."""

    def with_footnote(self, note: str) -> Self:
        """It goes above the others."""
        return self.model_copy(update={"footnotes": (note, *self.footnotes)})
