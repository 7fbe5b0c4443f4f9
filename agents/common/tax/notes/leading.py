"""Which sentence of a note leads the reply, and whether that sentence alone answers the question."""

import re
from dataclasses import dataclass

from agents.common.tax.notes.matching import ASKS_FOR_A_FIGURE, TAX, Inquiry
from agents.common.tax.notes.notebook import Note, Sentence
from agents.common.tax.notes.vocabulary import Word, squeezed

_NARROWING = 3


@dataclass(frozen=True)
class Candidate:
    """A filled sentence of a note, held against a question."""

    text: str
    sentence: Sentence
    note: Note
    inquiry: Inquiry

    @property
    def answers(self) -> bool:
        """It speaks to everything that was asked, with no help from the note's other sentences."""
        return not self._omissions

    @property
    def rank(self) -> tuple[int, int]:
        return -self._omissions, self._relevance

    @property
    def _omissions(self) -> int:
        rates = sum(not re.search(rf"(?<![\d.]){re.escape(rate)}", self.text) for rate in self.inquiry.rates)
        return rates + sum(not self._speaks_to(word) for word in self.inquiry.words)

    @property
    def _relevance(self) -> int:
        """What narrows the question counts most."""
        words, aspects = self.inquiry.words, self.inquiry.aspects
        broad = ASKS_FOR_A_FIGURE.union(*(trigger for trigger in self.note.triggers if trigger <= self.inquiry.terms))
        broad |= {word.terms[0] for word in words if TAX in word.terms and word.terms[0] not in aspects}
        named = {self.note.term_for(word) for word in words} & self.sentence.answers
        narrowing = named - broad
        echoed = sum(self._says(word) for word in words if TAX not in word.terms and not aspects & set(word.terms))
        return len(named) + _NARROWING * len(narrowing) + len(narrowing & aspects) + echoed

    def _speaks_to(self, word: Word) -> bool:
        declared = self.sentence.answers
        if aspect := next((term for term in word.terms if term in self.inquiry.aspects), ""):
            # In 상한액 얼마, 얼마 only repeats the question.
            repeats = aspect in ASKS_FOR_A_FIGURE and bool(self.inquiry.aspects - ASKS_FOR_A_FIGURE)
            return repeats or aspect in declared
        if self._says(word):
            return True
        if not word.terms or word.is_instance:
            return word.text in squeezed(self.note.title)
        term = self.note.term_for(word)
        return TAX in word.terms or term in declared or self._is_subject(word, term)

    def _is_subject(self, word: Word, term: str) -> bool:
        """What the whole note is about, rather than one of its sentences."""
        if not term:
            return word.text in squeezed(self.note.title)
        in_every_trigger = all(term in trigger for trigger in self.note.triggers)
        return in_every_trigger or not any(term in sentence.answers for sentence in self.note.sentences)

    def _says(self, word: Word) -> bool:
        return len(word.text) > 1 and word.text in squeezed(self.text)
