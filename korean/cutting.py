"""Cutting a text into known words, however it is spaced."""

import re
from bisect import bisect_left, bisect_right
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, replace
from functools import cache, cached_property
from math import inf
from typing import TypeVar

from korean.amounts import Amount, amounts_in
from korean.endings import Ending, endings, tails

T = TypeVar("T")

_LETTER = re.compile(r"[^\W_]|%|(?<=\d)[.:](?=\d)")
_WITHIN_PHRASE = re.compile(r"[ \t'’·㎡-]*|(?<=\d)\+")  # 6+6 is a name
_ENGLISH_ENDING = re.compile(r"(?:['’]?s|es|ed|d|ing)?(?![a-z])")
_SHORTEST_ENGLISH_STEM = 3
_LONGEST_UNKNOWN = 24

# What each piece of a cut costs. An unknown piece costs more with each letter, so that a listed word of two syllables
# is picked out of an unknown word, and a word of one (집 in 집중) is not.
_TAIL_COST, _WORD_COST, _NUMBER_COST, _MISSPELT_COST = 4, 6, 7, 50
_UNKNOWN_COST, _UNKNOWN_LETTER_COST = 60, 5


class KnownWords:
    """The keys of a vocabulary. A subclass may narrow where a word counts, and forgive slips."""

    def __init__(self, keys: Iterable[str]) -> None:
        self._keys = frozenset(keys)
        self._by_start: dict[str, int] = {}
        """The length of the longest key that begins with each pair of letters."""
        for key in self._keys:
            if len(key) > self._by_start.get(key[:2], 1):
                self._by_start[key[:2]] = len(key)

    def __contains__(self, key: str) -> bool:
        return key in self._keys

    def starting(self, letters: str, start: int) -> list[str]:
        """The keys that stand at this position, the shortest first."""
        last = min(start + self._by_start.get(letters[start : start + 2], 1), len(letters))
        return [key for end in range(start + 1, last + 1) if (key := letters[start:end]) in self._keys]

    def is_meant(self, key: str, letters: "Letters", start: int) -> bool:
        """Only what begins a word may run on into the next: there is no 면세 in 팔면 세금."""
        return start in letters.word_starts or start + len(key) <= letters.word_end(start)

    def misspelt_as(self, typed: str) -> str | None:
        return None


class Letters:
    """A text's letters, run together in lower case. A position counts letters, and a place counts characters."""

    def __init__(self, text: str) -> None:
        self.text = text
        self._lower = text.replace("İ", "i").lower()  # the one letter that grows in lower case
        self.places = [found.start() for found in _LETTER.finditer(text)]
        self.joined = "".join(self._lower[place] for place in self.places)
        self._boundaries = list(filter(self._starts_word, range(len(self.places) + 1)))
        self.word_starts = set(self._boundaries)
        """With the position at which the last word ends."""

    def __len__(self) -> int:
        return len(self.places)

    def word_end(self, position: int) -> int:
        return self._boundaries[bisect_right(self._boundaries, position)]

    def parts_words(self, position: int) -> bool:
        """Whether a gap stands here, or Hangul meets another script. A code such as A100 stays whole."""
        return position in self._partings

    @cached_property
    def _partings(self) -> set[int]:
        places, hangul = self.places, ["가" <= letter <= "힣" for letter in self.joined]
        inner = (at for at in range(1, len(places)) if places[at] - places[at - 1] > 1 or hangul[at] != hangul[at - 1])
        return {0, *inner, len(places)}

    def positions(self, start: int, end: int) -> tuple[int, int]:
        """Of the letters between two places."""
        return bisect_left(self.places, start), bisect_left(self.places, end)

    def written(self, start: int, end: int) -> str:
        return self.text[self.places[start] : self.places[end - 1] + 1]

    def known_at(self, start: int, known: KnownWords) -> Iterator[tuple[str, int]]:
        """Each key that stands here, and where it ends. An English word is matched whole, with any -s, -ed or -ing."""
        if self.joined[start].isascii() and start not in self.word_starts and self.joined[start - 1].isascii():
            return
        for key in known.starting(self.joined, start):
            end = start + len(key)
            if self._is_broken(start, end):
                return
            if not (key[-1].isascii() and key[-1].isalpha()):
                yield key, end
            elif ending := _ENGLISH_ENDING.match(self._lower, self.places[end - 1] + 1):
                extra = sum(map(str.isalpha, ending[0]))
                if not extra or len(key) >= _SHORTEST_ENGLISH_STEM:
                    yield key, end + extra

    def _starts_word(self, position: int) -> bool:
        """After a gap, or where Latin letters and digits meet."""
        if position in (0, len(self.places)) or self.places[position] - self.places[position - 1] > 1:
            return True
        before, letter = self.joined[position - 1], self.joined[position]
        return before.isascii() and letter.isascii() and before.isalpha() != letter.isalpha()

    def _is_broken(self, start: int, end: int) -> bool:
        """Whether punctuation stands between two of these letters."""
        places = self.places
        if places[end - 1] - places[start] == end - 1 - start:
            return False
        return not all(
            _WITHIN_PHRASE.fullmatch(self.text, places[at - 1] + 1, places[at]) for at in range(start + 1, end)
        )


def cheapest_cut(length: int, offers: Callable[[int, T | None], Iterable[tuple[T, int, float]]]) -> list[T]:
    """The row of pieces that covers every position at the least cost.

    `offers` gets a position and the piece that ends there, and gives each piece that may follow, its end and its cost.
    """
    costs = [0.0] + [inf] * length
    arrivals: dict[int, tuple[int, T]] = {}
    for start in range(length):
        if (so_far := costs[start]) < inf:
            for piece, end, cost in offers(start, arrivals[start][1] if start else None):
                if so_far + cost < costs[end]:
                    costs[end], arrivals[end] = so_far + cost, (start, piece)
    pieces = []
    while length:
        length, piece = arrivals[length]
        pieces.append(piece)
    return pieces[::-1]


@dataclass(frozen=True, slots=True)
class Word:
    """With neither `key` nor `amount`, it is unknown."""

    text: str
    """Its letters, without its particles and endings."""
    key: str = ""
    amount: Amount | None = None
    tail: str = ""
    starts_word: bool = True
    """It is not written together with the word before."""


def words_in(text: str, known: KnownWords) -> list[Word]:
    """The listed words, the numbers, and what lies between them."""
    letters = Letters(text)
    numbers = {}
    for amount in amounts_in(text):
        start, end = letters.positions(amount.start, amount.end)
        if amount.money or letters.joined[start:end][:1].isdigit():
            numbers[start] = end, amount

    def offers(start: int, _: Word | None) -> Iterator[tuple[Word, int, float]]:
        if start in numbers:
            end, amount = numbers[start]
            yield Word(letters.joined[start:end], amount=amount), end, _NUMBER_COST
        yield from _words_at(letters, start, known)

    words: list[Word] = []
    for piece in cheapest_cut(len(letters), offers):
        if piece.text:
            words.append(piece)
        else:
            words[-1] = replace(words[-1], tail=words[-1].tail + piece.tail)
    return words


def _words_at(letters: Letters, start: int, known: KnownWords) -> Iterator[tuple[Word, int, float]]:
    """A piece with no text is a tail of the word before it."""
    joined, word_end, starts_word = letters.joined, letters.word_end(start), start in letters.word_starts
    for key, end in letters.known_at(start, known):
        if known.is_meant(key, letters, start):
            yield Word(joined[start:end], key, starts_word=starts_word), end, _WORD_COST
    for key, end in letters.known_at(start, _grammar()):
        if end <= word_end and key not in tails():
            yield Word(key, starts_word=starts_word), end, _WORD_COST
        elif end <= word_end and not starts_word:
            yield Word("", tail=key), end, _TAIL_COST
    is_latin = joined[start].isascii()
    for end in [*range(start + (1 if is_latin else 2), min(word_end, start + _LONGEST_UNKNOWN)), word_end]:
        if end == word_end or not (joined[end - 1].isascii() and joined[end].isascii()):
            typed = joined[start:end]
            yield Word(typed, starts_word=starts_word), end, _UNKNOWN_COST + _UNKNOWN_LETTER_COST * len(typed)
            if starts_word and (meant := known.misspelt_as(typed)):
                yield Word(typed, meant), end, _MISSPELT_COST


@cache
def _grammar() -> KnownWords:
    """The tails, and the words that must not be taken for a row of them."""
    return KnownWords([*tails(), *endings(Ending.LOOKALIKES)])
