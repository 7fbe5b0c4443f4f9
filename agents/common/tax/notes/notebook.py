"""A specialist's notes, read from the YAML files in its `notes/` folder. docs/tax.md describes them."""

from dataclasses import dataclass
from functools import cache, cached_property
from pathlib import Path
from typing import Any

import yaml

from agents.common.errors import ChangguError
from agents.common.tax.notes.figures import PLACEHOLDER
from agents.common.tax.notes.vocabulary import Vocabulary, squeezed

_WORDS_FILE = "words.yml"


@dataclass(frozen=True)
class Sentence:
    answers: frozenset[str]
    """The terms of the questions that it answers."""
    template: str


@dataclass(frozen=True, eq=False)
class Note:
    title: str
    example: str
    """A question that it answers, sent when the note is offered as a choice."""
    triggers: tuple[frozenset[str], ...]
    """It bears on a question that has every term of one of these."""
    unless: frozenset[str]
    sentences: tuple[Sentence, ...]
    refusal: bool
    """It says that a tax is not calculated here."""

    @cached_property
    def terms(self) -> frozenset[str]:
        return frozenset().union(*self.triggers, *(sentence.answers for sentence in self.sentences))

    @cached_property
    def letters(self) -> str:
        written = " ".join([self.title, *(sentence.template for sentence in self.sentences)])
        return squeezed(PLACEHOLDER.sub("", written))


class Notebook:
    """The files are read on first use."""

    def __init__(self, specialist_folder: Path) -> None:
        self.folder = specialist_folder / "notes"

    @cached_property
    def notes(self) -> tuple[Note, ...]:
        notes = []
        for path in sorted(set(self.folder.glob("*.yml")) - {self.folder / _WORDS_FILE}):
            for title, entry in _read(path).items():
                try:
                    notes.append(_note(title, entry))
                except (AttributeError, KeyError, TypeError, ValueError) as error:
                    raise ChangguError(f"{path}: the note {title} needs `example`, `when` and `says`.") from error
        return tuple(notes)

    @cached_property
    def vocabulary(self) -> Vocabulary:
        shared = _shared_words()
        terms: dict[str, list[str]] = {}
        for group in (shared["aspects"], shared["terms"], _read(self.folder / _WORDS_FILE)):
            for term, spellings in group.items():
                terms.setdefault(str(term), []).extend(map(squeezed, spellings.split(",")))
        for note in self.notes:
            terms |= {term: [] for term in sorted(note.terms | note.unless) if term not in terms}
        return Vocabulary(terms, frozenset(shared["filler"].split()), frozenset(shared["endings"]) - {" "})

    @property
    def aspects(self) -> frozenset[str]:
        """The terms for what is asked about a subject: its limit, its deadline, its rate."""
        return frozenset(_shared_words()["aspects"])


@cache
def _shared_words() -> dict[str, Any]:
    return _read(Path(__file__).with_name(_WORDS_FILE))


def _read(path: Path) -> dict[str, Any]:
    return dict(yaml.load(path.read_bytes(), Loader=getattr(yaml, "CSafeLoader", yaml.SafeLoader)))


def _note(title: str, entry: dict[str, Any]) -> Note:
    return Note(
        title,
        entry["example"],
        triggers=tuple(frozenset(trigger.split()) for trigger in entry["when"].split(",")),
        unless=frozenset(entry.get("unless", "").split()),
        sentences=tuple(
            Sentence(frozenset(terms.split()), template) for said in entry["says"] for terms, template in said.items()
        ),
        refusal=entry.get("refusal", False),
    )
