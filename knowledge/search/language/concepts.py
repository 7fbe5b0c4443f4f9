"""The things that a question speaks of."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from datetime import date

from knowledge.search.language.matching import term_of
from knowledge.search.language.quantities import Quantity
from knowledge.search.language.thesaurus import SAME, Sort, Thesaurus
from korean.cutting import words_in
from korean.endings import is_grammar, stem_of
from korean.folding import folded
from korean.hangul import is_hangul
from korean.periods import periods_in

_IMPLIED = _VERBAL = 0.7
# An unlisted word may be a compound, or end in something that was not recognised, so its parts count for a little.
_ALL_BUT_LAST, _FIRST_TWO, _LAST_TWO = 0.7, 0.5, 0.3
_HEAD = 0.6
_SPOKEN_VERB = re.compile(
    r"([가-힣]*?)(?:[가-힣]건[데가지]|[^인\W]데요?|[쉴쓸줄갈낼볼탈할될을를]수|(?<=뭐)임|[가-힣]듯|이라|(?<=못)함|[쓴간온한]날|[여야]됨|(?<=[둘셋넷])인데)"
)
_AGE = re.compile("(?:한|두|세|네|다섯|여섯|일곱|여덟|아홉|열)살")
_MONTH = re.compile("[월달]|month")
_KIN = frozenset({"가족", "직계존속", "직계비속", "형제자매", "친족"})
_ANY_GRADE = {"급이하": 0.6, "직원": 0.2}  # a table may have no row for 3급, but one for `1급 이하` or for all staff


@dataclass(frozen=True, eq=False)
class Concept:
    word: str
    sort: Sort
    terms: dict[str, float]
    """Each with how nearly it means the word, from 0 to 1."""
    implied: bool = False
    """Not said, but part of what another word means."""
    proper: str = ""
    """A rule book's word for it, if it is listed."""
    loose: bool = False
    """Its terms include things that are only like it, as 대구 is like 부산."""
    is_verbal: bool = False
    """It is listed as something that happens or is done, which says less of the subject than a thing does."""
    other_words: tuple[str, ...] = ()
    """To look for in documents that have none of its synonyms."""
    implies: tuple[str, ...] = ()
    in_story: bool = False
    """It is said on the way to the question, and not in the clause that asks."""
    is_unread: bool = False
    is_dated: bool = False
    """It is a day or a month of the calendar."""

    @property
    def weight(self) -> float:
        return self.sort.value * (_IMPLIED if self.implied else _VERBAL if self.is_verbal and self.is_subject else 1)

    @property
    def is_subject(self) -> bool:
        return self.sort in (Sort.WORKPLACE, Sort.EVERYDAY, Sort.NOUN)

    @property
    def is_asked(self) -> bool:
        return not (self.implied or self.in_story)

    @property
    def is_relative(self) -> bool:
        return not _KIN.isdisjoint(self.terms)

    @property
    def synonyms(self) -> set[str]:
        return {term for term, strength in self.terms.items() if strength >= SAME}


def concepts_in(text: str, thesaurus: Thesaurus) -> Iterator[Concept]:
    """One for each word. Numbers are left to `counted_concept`."""
    for word in words_in(folded(text), thesaurus):
        if word.key:
            yield listed_concept(thesaurus.spelling(word.key), thesaurus)
        elif not (word.amount or _AGE.match(word.text)):
            yield _with_listed_part(
                _unlisted_concept(word.text + word.tail, follows_listed=not word.starts_word), thesaurus
            )


def listed_concept(word: str, thesaurus: Thesaurus, *, implied: bool = False) -> Concept:
    sort = thesaurus.sort(word)
    terms = {} if sort == Sort.FILLER else thesaurus.terms(word)
    loose = thesaurus.is_loose(word)
    others = () if loose else thesaurus.other_words(word)
    proper, is_verbal, implies = thesaurus.proper(word), thesaurus.is_verbal(word), tuple(thesaurus.implied(word))
    return Concept(word, sort, terms, implied, proper, loose, is_verbal, others, implies)


def counted_concept(quantity: Quantity) -> Concept:
    word = f"{quantity.value:g}{quantity.unit}"
    if quantity.unit == "급":
        return Concept(word, Sort.EVERYDAY, {term_of(word): 1, **_ANY_GRADE})
    return Concept(word, Sort.VERB, {term_of(word): 1})


def dated_concepts(text: str, today: date) -> list[Concept]:
    """A day that is named is a subject. 내일 and 이번 달 only help to choose among passages."""
    concepts = []
    for start, end, (first, last, _) in periods_in(text, today):
        month, day = first.month, first.day
        if first == last and not text.startswith("요일", start + 1):
            terms = dict.fromkeys(map(term_of, (f"{month}월 {day}일", f"{month}/{day}")), 1.0)
            is_named = text[start].isdigit()
            sort = Sort.NOUN if is_named else Sort.VERB
            concepts.append(Concept(f"{month}월 {day}일", sort, terms, implied=not is_named, is_dated=True))
        elif day == 1 and month == last.month and _MONTH.search(text, start, end):
            concepts.append(
                Concept(f"{month}월", Sort.GENERAL, {term_of(f"{month}월"): 1}, implied=True, is_dated=True)
            )
    return concepts


def _with_listed_part(unlisted: Concept, thesaurus: Thesaurus) -> Concept:
    """A verb may be written together with its object (택시탔), and a noun with one more syllable (금반지)."""
    word = unlisted.word
    parts = (part for part in (word[:-1], word[1:]) if len(part) > 1 and unlisted.terms)
    part = next((each for each in parts if thesaurus.sort(each) in (Sort.WORKPLACE, Sort.EVERYDAY)), "")
    if not part:
        return unlisted
    if unlisted.sort == Sort.VERB:
        return listed_concept(part, thesaurus) if word.startswith(part) else unlisted
    related = {term: strength * _HEAD for term, strength in thesaurus.terms(part).items()}
    return replace(unlisted, terms=related | unlisted.terms)


def _unlisted_concept(word: str, *, follows_listed: bool) -> Concept:
    stem, is_verb = stem_of(word)
    if spoken := _SPOKEN_VERB.fullmatch(word):
        stem, is_verb = spoken[1], True
    is_tail = follows_listed and (is_verb or is_grammar(word) or is_grammar(word[1:]))  # the 비도 of 견학비도
    if len(stem) < 2 or not term_of(stem) or stem[0].isdigit() or is_tail:
        return Concept(word, Sort.FILLER, {}, is_unread=len(stem) == 1 and not (follows_listed or is_grammar(word)))
    terms = {term_of(stem): 1.0}
    if len(stem) > 2 and is_hangul(stem):
        terms = {stem[-2:]: _LAST_TWO, stem[:2]: _FIRST_TWO, stem[:-1]: _ALL_BUT_LAST} | terms
    return Concept(stem, Sort.VERB if is_verb else Sort.NOUN, terms)
