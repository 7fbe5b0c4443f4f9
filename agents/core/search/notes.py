"""What the one search needs of a specialist's notes."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from datetime import date

from agents.core.answer import Answer, Choice
from knowledge.citations import Excerpt, Source
from knowledge.scope import Scope


@dataclass(frozen=True)
class NoteQuotation:
    excerpt: Excerpt
    sources: tuple[Source, ...]
    """Every article on which its sentences stand."""


@dataclass(frozen=True)
class NoteFindings:
    fit: float
    """As `Tool.fit`."""
    not_found: Callable[[], Answer]
    """Where to turn, if nothing else has an answer either."""
    answer: Answer | None = None
    """A sentence is written for this very question, or the notes say why it has no answer."""
    score: float = 0
    quotations: Callable[[], tuple[NoteQuotation, ...]] = tuple
    """The notes that bear on the question, best first. Routing needs none, so they are worded on demand."""
    excerpts: Callable[[int], tuple[Excerpt, ...]] = lambda _: ()
    """So many of those and of the near misses, for a model."""
    is_minimum: bool = False
    """The best note states the least that the law allows, and a company may give more."""
    footnote: str = ""
    subject_at: int = 0
    """Where in the question the nearest note's subject is last named."""
    choices: tuple[Choice, ...] = ()


@dataclass(frozen=True, eq=False)
class Notes:
    find: Callable[[str, Scope], NoteFindings]
    statutes: tuple[str, ...]
    """The beginnings of the titles of its laws, so that each covers its 시행령 and 시행규칙."""
    shortfalls: Callable[[str, date], Iterable[Excerpt]] = lambda *_: ()
    """The legal minimum for each amount in a company's text that is under it."""
