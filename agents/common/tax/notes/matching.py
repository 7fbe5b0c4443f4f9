"""Which note a question is about, and whether that note answers all of it."""

import re
from dataclasses import dataclass
from functools import lru_cache

from agents.common.reading.amounts import FOREIGN, Amount, amounts_in
from agents.common.tax.notes.notebook import Note, Notebook
from agents.common.tax.notes.vocabulary import Word, squeezed

TAX, WORKPLACE, MONEY = "세금", "사내", "액수"
_SPECIFIC = "특정세무"
ASKS_FOR_A_FIGURE = frozenset({"얼마", "계산"})
_LEAST_BARE_SUM, _YEARS = 100, range(2001, 2100)
_DENIAL = "[이가은는도]?(?:없|아닌|아니고|말고)"
_YES_OR_NO = re.compile("(?<!어떻게)(?<!어케)(?<!어찌)(?:되[나요는죠]|돼|됨|가능|맞[아나죠]|있나|[내해]야|내나)")
_RATE = re.compile(r"(\d+(?:\.\d+)?) ?(?:%|퍼|프로)")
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
    aspects: frozenset[str]
    matches: tuple[Match, ...]
    """Best first."""
    foreign: bool
    """It names a sum in another currency, which a calculator must ask about."""
    yes_or_no: bool
    rates: tuple[str, ...]
    """The percentages that it quotes: 24% 구간."""

    @property
    def wants_calculation(self) -> bool:
        """A question with a sum in it does, unless it plainly asks for something else."""
        asks_otherwise = (self.aspects or self.yes_or_no) and not self.terms & ASKS_FOR_A_FIGURE
        return self.foreign or (MONEY in self.terms and not asks_otherwise)

    @property
    def settled_by(self) -> Note | None:
        """The note that answers the whole question, or else the one that says why there is no answer."""
        whole = next((match.note for match in self.matches if not match.unexplained), None)
        refusal = next((match.note for match in self.matches if match.note.refusal), None)
        if MONEY in self.terms:
            return refusal or (None if self.wants_calculation else whole)
        return whole or refusal

    @property
    def worth_quoting(self) -> tuple[Note, ...]:
        """The nearest note, and one more if it speaks to something that the nearest does not, or to as much."""
        nearest, *others = (match for match in self.matches if not match.note.refusal)
        lacking = set(nearest.unexplained)
        rivals = [
            match.note for match in others if lacking - set(match.unexplained) or lacking == set(match.unexplained)
        ]
        return (nearest.note, *rivals[:1])


@lru_cache(maxsize=64)
def inquire(notebook: Notebook, question: str) -> Inquiry:
    question = question[:_LONGEST_QUESTION]
    words = tuple(notebook.vocabulary.words_in(question))
    terms = frozenset(term for word in words for term in word.terms)
    sums = [amount for amount in amounts_in(question) if _is_a_sum(amount)]
    if sums:
        terms |= {MONEY}
    letters = squeezed(question)
    denied = {word for word in words if TAX not in word.terms and re.search(re.escape(word.text) + _DENIAL, letters)}
    matches = [
        _match(note, words, denied, met, notebook.aspects)
        for note in notebook.notes
        if not note.unless & terms and (met := [trigger for trigger in note.triggers if trigger <= terms])
    ]
    foreign = any(amount.unit == FOREIGN for amount in sums)
    matches.sort(key=lambda match: match.closeness, reverse=True)
    yes_or_no = bool(_YES_OR_NO.search(letters))
    rates = tuple(f"{number}%" for number in _RATE.findall(question))
    return Inquiry(words, terms, terms & notebook.aspects, tuple(matches), foreign, yes_or_no, rates)


def _is_a_sum(amount: Amount) -> bool:
    """People leave out the unit: `해외주식 1200 벌면`."""
    bare = not amount.unit and amount.value >= _LEAST_BARE_SUM and int(amount.value) not in _YEARS
    return amount.money or amount.unit == FOREIGN or bare


def _match(
    note: Note, words: tuple[Word, ...], denied: set[Word], met: list[frozenset[str]], aspects: frozenset[str]
) -> Match:
    # 배우자가 없으면 is not a question for the note on spouses.
    against = {word for word in denied if all(trigger.intersection(word.terms) - aspects for trigger in met)}
    unexplained = tuple(word for word in words if word in against or not _explains(note, word, aspects))
    spelt = {word.terms[0] for word in words if word.terms} - {TAX}
    missed_subjects = sum(not aspects.intersection(word.terms) for word in unexplained)
    named = max(len(trigger & spelt) for trigger in met)
    # Korean names the real subject last: 부모님이 낸 기부금 is about gifts.
    subjects = frozenset().union(*met) - aspects
    last = max((at for at, word in enumerate(words) if subjects & set(word.terms) and TAX not in word.terms), default=0)
    # A note that merely mentions a subject gives way to one that is about it.
    mentioned = sum(bool(word.terms) and TAX not in word.terms and not note.term_for(word) for word in words)
    closeness = (-missed_subjects, -len(unexplained), -mentioned, named, len(note.terms & spelt), last)
    return Match(note, unexplained, closeness)


def _explains(note: Note, word: Word, aspects: frozenset[str]) -> bool:
    """An aspect must be one that the note declares; a subject may also just occur in its text."""
    if asked := aspects.intersection(word.terms):
        return bool(asked & note.terms)
    covered = note.terms - {TAX} if _SPECIFIC in word.terms else note.terms
    if word.terms[:1] == (TAX,) or covered.intersection(word.terms):
        return True
    return len(word.text) > 1 and note.has_word(word.text)
