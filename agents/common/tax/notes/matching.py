"""Which note a question is about, and whether that note answers all of it."""

from dataclasses import dataclass
from functools import lru_cache

from agents.common.reading.amounts import amounts_in
from agents.common.tax.notes.notebook import Note, Notebook, Sentence
from agents.common.tax.notes.vocabulary import Word

TAX, WORKPLACE, MONEY = "세금", "사내", "액수"
_ASKS_FOR_A_FIGURE = frozenset({"얼마", "계산"})
_LONGEST_QUESTION = 300


@dataclass(frozen=True)
class Match:
    note: Note
    unexplained: tuple[Word, ...]
    """The words of the question that the note does not speak to."""
    closeness: tuple[int, ...]


@dataclass(frozen=True)
class Inquiry:
    """A question, as one specialist's notes see it."""

    words: tuple[Word, ...]
    terms: frozenset[str]
    matches: tuple[Match, ...]
    """Best first."""

    @property
    def wants_calculation(self) -> bool:
        return MONEY in self.terms and bool(self.terms & _ASKS_FOR_A_FIGURE)

    @property
    def settled_by(self) -> Note | None:
        """The note that answers the whole question, or else the one that says why there is no answer."""
        whole = next((match.note for match in self.matches if not match.unexplained), None)
        refusal = next((match.note for match in self.matches if match.note.refusal), None)
        if MONEY in self.terms:
            return refusal or (None if self.wants_calculation else whole)
        return whole or refusal

    def relevance(self, sentence: Sentence, note: Note) -> int:
        """How much of the question a sentence answers. A detail counts for more than the note's own subject."""
        subject = min((trigger for trigger in note.triggers if trigger <= self.terms), key=len)
        return sum(
            1 if word.terms and word.terms[0] in subject else 2
            for word in self.words
            if (word.terms[0] in sentence.answers if word.terms else word.text in sentence.template)
        )


@lru_cache(maxsize=64)
def inquire(notebook: Notebook, question: str) -> Inquiry:
    question = question[:_LONGEST_QUESTION]
    words = tuple(notebook.vocabulary.words_in(question))
    terms = frozenset(term for word in words for term in word.terms)
    if any(amount.money for amount in amounts_in(question)):
        terms |= {MONEY}
    matches = [
        _match(note, words, met, notebook.aspects)
        for note in notebook.notes
        if not note.unless & terms and (met := [trigger for trigger in note.triggers if trigger <= terms])
    ]
    return Inquiry(words, terms, tuple(sorted(matches, key=lambda match: match.closeness, reverse=True)))


def _match(note: Note, words: tuple[Word, ...], met: list[frozenset[str]], aspects: frozenset[str]) -> Match:
    unexplained = tuple(word for word in words if not _explains(note, word, aspects))
    spelt = {word.terms[0] for word in words if word.terms} - {TAX}
    missed_subjects = sum(not aspects.intersection(word.terms) for word in unexplained)
    named = max(len(trigger & spelt) for trigger in met)
    return Match(note, unexplained, (-missed_subjects, -len(unexplained), named, len(note.terms & spelt)))


def _explains(note: Note, word: Word, aspects: frozenset[str]) -> bool:
    """An aspect must be one that the note declares; a subject may also just occur in its text."""
    if asked := aspects.intersection(word.terms):
        return bool(asked & note.terms)
    if word.terms[:1] == (TAX,) or note.terms.intersection(word.terms):
        return True
    return len(word.text) > 1 and word.text in note.letters
