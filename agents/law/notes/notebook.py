"""A specialist's notes, read from the YAML files in its `notes/` folder.

    식대 비과세:                          # the title
      example: 식대 비과세 한도가 얼마야?   # a question that it must answer
      when: 식대 세금                     # its subject: commas part alternatives, and each needs all of its terms
      unless: 사내                        # terms that rule it out
      also: 연봉                          # terms that any of its questions may hold
      says:                              # always shown; the first is the general answer
        - 식대 (한도 얼마): "식대는 월 {meal_allowance.monthly_cap}까지 비과세예요."
      if_asked:                          # shown only as the lead
        - 요건, 구내식당 (회사): "{?meal_allowance}회사에서 식사를 따로 제공받지 않아야 해요."

A sentence's heading lists its points, written like `when`, then in brackets the terms that the question may also hold.
List a term only if the sentence is still the answer with it, and write the sentence so that it is true on its own.
Where a company may have a rule on the same subject (식대, 교육비), put 세금 or 공제 in `when`.

The terms are in the `words.yml` files, except 건넴: it holds, for `when` and `unless`, if money is given or received.
`figures.py` explains the braces. A figure is never written out.
"""

from dataclasses import dataclass
from functools import cache, cached_property
from pathlib import Path
from typing import Any

from agents.law.notes.vocabulary import SharedWords, Vocabulary
from knowledge.errors import ChangguError
from korean.word_lists import Meaning
from korean.yaml_files import read_yaml

_WORDS_FILE = "words.yml"

Terms = frozenset[str]


@dataclass(frozen=True)
class Sentence:
    points: tuple[Terms, ...]
    """It answers a question that has every term of one of these."""
    allowed: Terms
    """What else the question may say."""
    template: str
    only_if_asked: bool


@dataclass(frozen=True, eq=False)
class Note:
    title: str
    example: str
    """A question that it answers, sent when the note is offered as a choice."""
    subjects: tuple[Terms, ...]
    """It bears on a question that has every term of one of these."""
    unless: Terms
    sentences: tuple[Sentence, ...]
    refusal: bool
    """It says that a tax is not calculated here."""
    company_first: bool
    """It states the legal minimum of something on which a company may have a rule of its own."""

    @cached_property
    def special_points(self) -> Terms:
        """The terms that a later sentence has as a whole point. The general first sentence cannot answer for them."""
        return frozenset().union(*(point for later in self.sentences[1:] for point in later.points if len(point) == 1))

    @cached_property
    def terms(self) -> Terms:
        of_sentences = [terms for sentence in self.sentences for terms in (*sentence.points, sentence.allowed)]
        return frozenset().union(*self.subjects, *of_sentences)


class Notebook:
    """The files are read on first use."""

    def __init__(self, specialist_folder: Path) -> None:
        self.folder = specialist_folder / "notes"

    @cached_property
    def notes(self) -> tuple[Note, ...]:
        notes = []
        for path in sorted(set(self.folder.glob("*.yml")) - {self.folder / _WORDS_FILE}):
            for title, entry in read_yaml(path, dict[str, Any]).items():
                try:
                    notes.append(_note(title, entry))
                except (AttributeError, KeyError, TypeError, ValueError) as error:
                    raise ChangguError(f"{path}: the note {title} needs `example`, `when` and `says`.") from error
        return tuple(notes)

    def about(self, topics: Terms) -> list[tuple[Note, Terms]]:
        """Each note that bears on a question with these terms, with the subject by which it does."""
        return [(note, subject) for note, subject in self._subjects if subject <= topics and not note.unless & topics]

    @cached_property
    def _subjects(self) -> list[tuple[Note, Terms]]:
        return [(note, subject) for note in self.notes for subject in note.subjects]

    @cached_property
    def vocabulary(self) -> Vocabulary:
        own = read_yaml(self.folder / _WORDS_FILE, list[Meaning])
        return Vocabulary(_shared_words(), own, (term for note in self.notes for term in note.terms | note.unless))


@cache
def aspects() -> Terms:
    """The terms for what is asked about a subject: its limit, its deadline, its rate."""
    return frozenset(term for line in _shared_words().aspects for term in line.means)


@cache
def _shared_words() -> SharedWords:
    return read_yaml(Path(__file__).with_name(_WORDS_FILE), SharedWords)


def _note(title: str, entry: dict[str, Any]) -> Note:
    also = frozenset(entry.get("also", "").split())
    sentences = [
        _sentence(heading, template, also, only_if_asked)
        for only_if_asked, listed in ((False, entry["says"]), (True, entry.get("if_asked", ())))
        for item in listed
        for heading, template in item.items()
    ]
    return Note(
        title,
        entry["example"],
        subjects=_alternatives(entry["when"]),
        unless=frozenset(entry.get("unless", "").split()),
        sentences=tuple(sentences),
        refusal=entry.get("refusal", False),
        company_first=entry.get("company_first", False),
    )


def _sentence(heading: str, template: str, also: Terms, only_if_asked: bool) -> Sentence:
    """`heading` is `한도, 부모 소득 (연봉 액수)`: two points, then the terms that are allowed."""
    points, _, allowed = heading.removesuffix(")").partition("(")
    return Sentence(_alternatives(points), also.union(allowed.split()), template, only_if_asked)


def _alternatives(written: str) -> tuple[Terms, ...]:
    return tuple(frozenset(terms.split()) for terms in written.split(","))
