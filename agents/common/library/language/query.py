"""A question as the things that it asks about, each with the terms that a document may use for it."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import accumulate, pairwise

from agents.common.library.language.answer_kinds import Want, wants_in
from agents.common.library.language.article_numbers import labels_in, without_labels
from agents.common.library.language.endings import is_ending, may_follow_one_syllable, stem_of
from agents.common.library.language.matching import SearchText, search_text, term_of, words_of
from agents.common.library.language.quantities import QUANTITY, Quantity, quantities_in
from agents.common.library.thesaurus import SAME, Sort, Thesaurus, key_of

_MOST_LETTERS = 600
_MOST_CONCEPTS = 14
_IMPLIED = 0.7
_RULED_OUT = re.compile(r"[가-힣]{2,}?[은는이가]?\s*(?:아니고|아니라|말고)")  # 연차 말고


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

    @property
    def weight(self) -> float:
        return self.sort.value * (_IMPLIED if self.implied else 1)

    @property
    def is_subject(self) -> bool:
        return self.sort in (Sort.WORKPLACE, Sort.EVERYDAY, Sort.NOUN)

    @property
    def synonyms(self) -> set[str]:
        return {term for term, strength in self.terms.items() if strength >= SAME}


@dataclass(frozen=True)
class Query:
    text: str
    letters: SearchText
    concepts: tuple[Concept, ...]
    phrases: tuple[str, ...]
    """Neighbouring words joined up. A line that has them side by side is more likely meant."""
    labels: tuple[str, ...]
    wants: tuple[Want, ...]
    quantities: tuple[Quantity, ...]


def parse_query(text: str, thesaurus: Thesaurus) -> Query:
    text = text[:_MOST_LETTERS]
    plain = _RULED_OUT.sub(" ", without_labels(text))
    words = map(thesaurus.typos.corrected, words_of(QUANTITY.sub(_set_apart, plain)))
    said = list(_scan(list(words), thesaurus))
    meant = [concept for concept in said if concept.sort != Sort.FILLER]
    implied = [_listed(word, thesaurus, implied=True) for each in meant for word in thesaurus.others(key_of(each.word))]
    quantities = tuple(quantities_in(plain))
    counted = [_counted(each) for each in quantities if each.unit != "원"]
    concepts = sorted(_distinct([*meant, *implied, *counted]), key=lambda concept: -concept.weight)
    labels = tuple(labels_in(text))
    return Query(
        text, search_text(text), tuple(concepts[:_MOST_CONCEPTS]), _phrases(said), labels, wants_in(text), quantities
    )


def _set_apart(quantity: re.Match[str]) -> str:
    """A figure such as 1년 or 1박 may be a listed word. A sum of money never is."""
    return f"{quantity[1]}{quantity[3]} " if quantity[3] else " "


def _phrases(said: list[Concept]) -> tuple[str, ...]:
    """As they were said, and in a rule book's words: 연차 돈으로 is 연차수당."""
    pairs = [pair for pair in pairwise(said) if all(concept.sort != Sort.FILLER for concept in pair)]
    spoken = [f"{first.word} {second.word}" for first, second in pairs]
    formal = [f"{first.proper or first.word} {second.proper or second.word}" for first, second in pairs]
    return tuple(map(term_of, dict.fromkeys(spoken + formal)))


def _distinct(concepts: list[Concept]) -> list[Concept]:
    """A thing that is said twice, or in two ways, counts once."""
    kept: list[Concept] = []
    for concept in concepts:
        if concept.terms and not any(concept.synonyms <= earlier.synonyms for earlier in kept):
            kept.append(concept)
    return kept


def _scan(words: list[str], thesaurus: Thesaurus) -> Iterator[Concept]:
    """Left to right, the longest listed word wins. What lies between listed words is taken as it stands."""
    text = "".join(words)
    ends = list(accumulate(map(len, words)))
    place = 0
    while place < len(text):
        end = next(each for each in ends if each > place)
        inside = place > 0 and place not in ends
        if inside and is_ending(text[place:end]):
            place = end
        elif key := _listed_at(text, place, ends, thesaurus):
            yield _listed(_spelled(key, place, ends), thesaurus)
            place += len(key)
        else:
            later = range(place + 2, end - 1) if text[place] >= "가" else ()
            starts = (at for at in later if not is_ending(text[at:end]) and _listed_at(text, at, ends, thesaurus))
            stop = next(starts, end)
            yield _unlisted(text[place:stop], inside)
            place = stop


def _listed_at(text: str, start: int, ends: list[int], thesaurus: Thesaurus) -> str:
    word_end = next(end for end in ends if end > start)
    stands_alone = not start or (start in ends and not text[start - 1].isdigit())
    for stop in range(min(len(text), start + thesaurus.longest), start, -1):
        key = text[start:stop]
        if key not in thesaurus or (stop > word_end and not thesaurus.may_have_spaces(key)):
            continue
        if key[-1] < "가":
            if stop in ends:
                return key
        elif len(key) > 1 or (stands_alone and may_follow_one_syllable(text[stop:word_end])):
            return key
    return ""


def _spelled(key: str, start: int, ends: list[int]) -> str:
    """With the spaces between Latin words put back."""
    return "".join(
        f" {letter}" if start + at in ends and letter < "가" else letter for at, letter in enumerate(key)
    ).strip()


def _listed(word: str, thesaurus: Thesaurus, *, implied: bool = False) -> Concept:
    key = key_of(word)
    sort = thesaurus.sort(key)
    terms = {} if sort == Sort.FILLER else thesaurus.terms(word)
    return Concept(word, sort, terms, implied, thesaurus.proper(word), thesaurus.is_loose(key))


def _unlisted(word: str, inside: bool) -> Concept:
    stem, is_verb = stem_of(word)
    is_tail = inside and (is_verb or (len(word) == 2 and is_ending(word[1])))  # the 비도 of 견학비도
    if len(stem) < 2 or stem[0].isdigit() or is_tail:
        return Concept(word, Sort.FILLER, {})
    terms = {term_of(stem): 1.0}
    if len(stem) > 2 and stem[0] >= "가":  # it may be a compound, or end in something that was not recognised
        terms = {stem[-2:]: 0.3, stem[:2]: 0.5, stem[:-1]: 0.7} | terms
    return Concept(stem, Sort.VERB if is_verb else Sort.NOUN, terms)


def _counted(quantity: Quantity) -> Concept:
    word = f"{quantity.value:g}{quantity.unit}"
    if quantity.unit == "급":
        return Concept(word, Sort.EVERYDAY, {term_of(word): 1, "급이하": 0.6, "직원": 0.2})
    return Concept(word, Sort.VERB, {term_of(word): 1})
