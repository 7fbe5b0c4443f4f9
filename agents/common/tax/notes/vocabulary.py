"""Cutting a question into the terms that notes are written in. A word that is no term and no filler stays unknown."""

import re
import unicodedata
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import cached_property

from rapidfuzz import process
from rapidfuzz.distance import OSA

AGE = "나이"

_WORD = re.compile(r"[가-힣%]+|[a-z]+|\d+(?:[.,]\d+)*")
_NUMBER = re.compile(
    r"\d+(?:[.,]\d+)*(?:(?P<age>살|세(?![금대액율]))|[십백천만억조]*원?(?:년도?|개월|명|채|프로|평|%)?(?:기준)?)"
)
_LONGEST_WORD = 24
_SHORTEST_MISSPELLING = 3

# A cut costs the sum of its pieces, and the cheapest wins. An unknown piece costs more with each letter, so that a
# term of two syllables is picked out of an unknown word and a term of one (집 in 집중) is not.
_ENDING, _TERM, _NUMERAL, _MISSPELT, _UNKNOWN, _UNKNOWN_LETTER = 1, 3, 4, 25, 30, 2


@dataclass(frozen=True)
class Word:
    text: str
    terms: tuple[str, ...] = ()
    """The term that it spells, then the broader ones. None if it is unknown."""
    is_instance: bool = False
    """One case of its term rather than another name for it: 라식 is 의료비, but may have a rule of its own."""


@dataclass(frozen=True, eq=False)
class Vocabulary:
    terms: Mapping[str, list[str]]
    """Each term's other spellings. A spelling that is itself a term makes that one a narrower term."""
    instances: frozenset[str]
    filler: frozenset[str]
    endings: frozenset[str]
    """The syllables of particles and verb endings, which never begin a word."""

    def words_in(self, text: str) -> list[Word]:
        """The words that bear on the question, in order."""
        letters, starts = letters_of(text)
        best: dict[int, tuple[int, list[Word]]] = {0: (0, [])}
        for start in range(len(letters)):
            if start not in best:
                continue
            cost, words = best[start]
            for end, price, word in self._pieces(letters, start, starts):
                if end not in best or cost + price <= best[end][0]:  # a tie goes to the longer first word
                    best[end] = (cost + price, [*words, word] if word else words)
        return best[len(letters)][1]

    def _pieces(self, letters: str, start: int, starts: set[int]) -> Iterator[tuple[int, int, Word | None]]:
        """Each way to read on from `start`: where it ends, what it costs, and the word unless it is filler."""
        word_end = min(end for end in starts if end > start)
        if letters[start] in self.endings:
            if start not in starts:
                yield start + 1, _ENDING, None
            elif start and letters[start - 1].isascii():
                yield start + 1, _TERM, None  # IRP는 has an ending, but ISA 해지 has none
        if number := _NUMBER.match(letters, start):
            yield number.end(), _NUMERAL, Word(number[0], (AGE,)) if number["age"] else None
        for end in range(start + 1, min(start + _LONGEST_WORD, len(letters)) + 1):
            piece = letters[start:end]
            if piece[-1].isascii() and end not in starts:
                continue
            if terms := self._spellings.get(piece) or (
                piece.isascii() and self._spellings.get(piece.removesuffix("s"))
            ):
                yield end, _TERM, Word(piece, terms, piece in self.instances)
            elif piece in self.filler:
                yield end, _TERM, None
            elif end <= word_end and (len(piece) > 1 or end == word_end):
                yield end, _UNKNOWN + _UNKNOWN_LETTER * len(piece), Word(piece)
                if start in starts and (terms := self._misspelt(piece)):
                    yield end, _MISSPELT, Word(piece, terms)
        if word_end - start > _LONGEST_WORD:
            yield word_end, _UNKNOWN + _UNKNOWN_LETTER * (word_end - start), Word(letters[start:word_end])

    def _misspelt(self, piece: str) -> tuple[str, ...]:
        """One slip of the keyboard away from a term: 종부새, 연말정상."""
        if len(piece) < _SHORTEST_MISSPELLING or piece.isascii():
            return ()
        spellings = self._keystrokes.get(len(piece), {})
        found = process.extractOne(_jamo(piece), spellings, scorer=OSA.distance, score_cutoff=1)
        return self._spellings[found[2]] if found else ()

    @cached_property
    def _spellings(self) -> dict[str, tuple[str, ...]]:
        direct: dict[str, list[str]] = {term: [term] for term in self.terms}
        for term, spellings in self.terms.items():
            for spelling in spellings:
                direct.setdefault(spelling, []).append(term)
        for terms in direct.values():
            for term in terms:  # grows as broader terms are found
                terms.extend(broader for broader in direct[term] if broader not in terms)
        return {spelling: tuple(terms) for spelling, terms in direct.items()}

    @cached_property
    def _keystrokes(self) -> dict[int, dict[str, str]]:
        by_length: dict[int, dict[str, str]] = {}
        for spelling in self._spellings:
            by_length.setdefault(len(spelling), {})[spelling] = _jamo(spelling)
        return by_length


def squeezed(text: str) -> str:
    """As spellings are compared: lower case, with no spaces or punctuation."""
    return letters_of(text)[0]


def letters_of(text: str) -> tuple[str, set[int]]:
    """The text's letters run together, and the places where a word starts or the last one ends."""
    letters, starts = "", {0}
    for word in _WORD.findall(unicodedata.normalize("NFC", text).lower()):
        letters += word
        starts.add(len(letters))
    return letters, starts


def _jamo(text: str) -> str:
    return unicodedata.normalize("NFD", text)
