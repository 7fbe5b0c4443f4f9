"""A specialist's notes, read from the YAML files in its `notes/` folder. docs/tax.md describes them."""

import re
from dataclasses import dataclass
from functools import cache, cached_property
from pathlib import Path
from typing import Any

from agents.common.errors import ChangguError
from agents.common.tax.notes.figures import PLACEHOLDER
from agents.common.tax.notes.vocabulary import Vocabulary, Word, letters_of, squeezed
from agents.common.tax.rules import read_mapping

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

    def term_for(self, word: Word) -> str:
        """The narrowest of the word's terms that the note lists, if any."""
        return next((term for term in word.terms if term in self.terms), "")

    def has_word(self, spelling: str) -> bool:
        """A word of its text begins so: 정산 is no word of 연말정산."""
        letters, starts = self._letters
        return any(letters.startswith(spelling, start) for start in starts)

    @cached_property
    def _letters(self) -> tuple[str, set[int]]:
        written = " ".join([self.title, *(sentence.template for sentence in self.sentences)])
        return letters_of(PLACEHOLDER.sub(" ", written))


class Notebook:
    """The files are read on first use."""

    def __init__(self, specialist_folder: Path) -> None:
        self.folder = specialist_folder / "notes"

    @cached_property
    def notes(self) -> tuple[Note, ...]:
        notes = []
        for path in sorted(set(self.folder.glob("*.yml")) - {self.folder / _WORDS_FILE}):
            for title, entry in read_mapping(path).items():
                try:
                    notes.append(_note(title, entry))
                except (AttributeError, KeyError, TypeError, ValueError) as error:
                    raise ChangguError(f"{path}: the note {title} needs `example`, `when` and `says`.") from error
        return tuple(notes)

    @cached_property
    def vocabulary(self) -> Vocabulary:
        shared = _shared_words()
        terms: dict[str, list[str]] = {}
        instances: set[str] = set()
        for group in (shared["aspects"], shared["terms"], read_mapping(self.folder / _WORDS_FILE)):
            for term, spellings in group.items():
                terms.setdefault(str(term), []).extend(map(squeezed, re.split("[,;]", spellings)))
                instances.update(map(squeezed, spellings.partition(";")[2].split(",")))
        for note in self.notes:
            terms |= {term: [] for term in sorted(note.terms | note.unless) if term not in terms}
        filler, endings = frozenset(shared["filler"].split()), frozenset(shared["endings"]) - {" "}
        return Vocabulary(terms, frozenset(instances), filler, endings)

    @property
    def aspects(self) -> frozenset[str]:
        """The terms for what is asked about a subject: its limit, its deadline, its rate."""
        return frozenset(_shared_words()["aspects"])


@cache
def _shared_words() -> dict[str, Any]:
    return read_mapping(Path(__file__).with_name(_WORDS_FILE))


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
