"""Text as search sees it. Korean spacing varies and particles cling to words, so a term is found as a substring."""

import re
from dataclasses import dataclass
from itertools import pairwise

from knowledge.search.language.lookalikes import LOOKALIKES
from korean.endings import Ending, pattern_of
from korean.folding import folded
from korean.hangul import is_hangul

_CIRCLED = re.compile("[①-⑳]")
_WORD = re.compile(r"[가-힣]+|[a-z]+|\d+(?:[.,]\d+)*")
_SYMBOL = re.compile(r"[가-힣]|[a-z]+|\d+")
_GAP = re.compile(r"(?<=[가-힣]) (?=[가-힣])")
_PLURAL = re.compile(r"(?<=[a-z]{2}[a-rt-z])s\b")
_GRADES = re.compile(r"(?<!\d)\d(?:\s*급?\s*[,·ㆍ~∼～-]\s*\d)+\s*급")
_SHARED_END = re.compile(
    r"(?<![가-힣])((?:[가-힣]{2} ?[·ㆍ] ?)+)([가-힣]{2}) ?(증명서|수당|휴가|휴직|근로|근무|교육|보험)"
)
_NOUN_ENDS = re.compile(f" |[하한할된]|{pattern_of(Ending.PARTICLES, Ending.FORMAL_ENDINGS)}")
_PREFIX = re.compile(r"(?<!\d) (?![월연일총매])[가-힣]$")
_AMID_A_WORD = 0.62  # 당직 in 담당직원, but also 휴가 in 연차휴가일수
_INSIDE_A_WORD = 0.8  # 휴가 in 연차휴가


@dataclass(frozen=True, slots=True)
class SearchText:
    spaced: str
    joined: str
    """With no spaces between syllables. Numbers and Latin words keep theirs, so that they match whole."""

    def holds(self, term: str) -> float:
        """How surely the term stands here, from 0 to 1."""
        if term not in self.joined:
            return 0
        if term in LOOKALIKES and term not in LOOKALIKES[term].sub("", self.joined):
            return 0
        if len(term) > 3 or term[0] == " " or f" {term}" in self.spaced:
            return 1
        if term not in self.spaced:  # across a space it is chance, unless it starts a word: 사직원 in 본사 직원
            starts_word = len(term) > 2 and any(f" {term[:cut]} {term[cut:]}" in self.spaced for cut in (1, 2))
            return _INSIDE_A_WORD if starts_word else 0
        # One syllable before it makes another word: 회식비 is no 식비.
        around = pairwise(self.spaced.split(term))
        ends_compound = (
            not _PREFIX.search(before[-3:]) and (len(term) > 2 or _NOUN_ENDS.match(rest)) for before, rest in around
        )
        return _INSIDE_A_WORD if any(ends_compound) else _AMID_A_WORD


def words_of(text: str) -> list[str]:
    plain = folded(_CIRCLED.sub(" ", _SHARED_END.sub(_each_with_end, _GRADES.sub(_each_grade, text))))
    return _WORD.findall(_PLURAL.sub("", plain))


def search_text(*texts: str) -> SearchText:
    spaced = f" {' '.join(word for text in texts for word in _closed_up(words_of(text)))} "
    return SearchText(spaced, _GAP.sub("", spaced))


def term_of(text: str) -> str:
    """What to look for in `SearchText`."""
    joined = search_text(text).joined
    return re.sub(r"^ (?=[가-힣])|(?<=[가-힣]) $", "", joined) if joined.strip() else ""


def bigrams(joined: str) -> set[str]:
    """The index's tokens: each pair of neighbouring syllables, and each Latin word."""
    symbols = _SYMBOL.findall(joined)
    return {first + second for first, second in pairwise(symbols)} | {each for each in symbols if _is_latin(each)}


def _is_latin(word: str) -> bool:
    return word.isascii() and word.isalpha()


def _closed_up(words: list[str]) -> list[str]:
    """Titles and cells are often spaced out: 식 비."""
    return ["".join(words)] if words and all(len(word) == 1 and is_hangul(word) for word in words) else words


def _each_with_end(listed: re.Match[str]) -> str:
    """`재직·경력증명서` also names a 재직증명서."""
    return " ".join(f"{start}{listed[3]}" for start in (*re.findall("[가-힣]+", listed[1]), listed[2]))


def _each_grade(grades: re.Match[str]) -> str:
    """`3, 4급` and `1~3급` name each of their grades."""
    numbers = [int(digit) for digit in re.findall(r"\d", grades[0])]
    spanned = range(min(numbers), max(numbers) + 1) if re.search("[~∼～-]", grades[0]) else numbers
    return " ".join(f"{number}급" for number in spanned)
