"""Particles and verb endings. `words/endings.yml` lists them, and says what each kind shows."""

import re
from collections.abc import Container
from enum import StrEnum, auto
from functools import cache
from typing import NamedTuple

from korean.hangul import is_hangul, jamo
from korean.word_lists import FOLDER, Words, any_of
from korean.yaml_files import read_yaml


class Ending(StrEnum):
    PARTICLES = auto()
    CLEAR_SUFFIXES = auto()
    SUFFIXES = auto()
    VERB_ENDINGS = auto()
    CHANGING_PARTICLES = auto()
    COPULA_STARTS = auto()
    ACTION_STARTS = auto()
    ACTION_ENDS = auto()
    VERB_ENDS = auto()
    VERB_STEM_ENDS = auto()
    VERB_SYLLABLES = auto()
    INFLECTED = auto()
    LOOKALIKES = auto()
    FORMAL_PARTICLES = auto()
    FORMAL_ENDINGS = auto()
    FORMAL_WORD_ENDS = auto()
    YES_OR_NO = auto()
    MUSING = auto()
    TRAILING_OFF = auto()
    INTERROGATIVES = auto()
    SENTENCE = auto()
    AND = auto()
    LEAD = auto()
    NO_PAUSE = auto()
    NOUNS = auto()
    WITH = auto()
    EITHER = auto()
    QUESTION = auto()
    STATEMENT = auto()
    POLITE = auto()
    ELLIPSIS = auto()
    STORY = auto()
    BEING = auto()
    BUSY = auto()
    AFTER_SHORT_STEM = auto()
    TELLING = auto()
    INTENDING = auto()
    PERMISSION = auto()
    THRESHOLD = auto()
    AUXILIARIES = auto()
    NOT_NAMING = auto()
    PURPOSE = auto()
    BY_THE_WAY = auto()
    CHECKING = auto()
    UNDONE = auto()
    SUBJECT = auto()
    TOWARDS = auto()
    SUPPOSING = auto()
    CONTRAST = auto()
    WHETHER = auto()
    NOT_ASKING = auto()
    HEARSAY = auto()
    HONORIFIC = auto()
    ADNOMINAL = auto()
    NEGATING = auto()
    CLOSED_QUESTION = auto()
    WISHING = auto()
    WAS_SO = auto()
    ASIDE = auto()
    TELLING_OR_ASKING = auto()
    TOO = auto()
    NEVER_DID = auto()
    TO_SOMEONE = auto()
    CLOSED_OPENING = auto()
    DUE = auto()
    GOING_ON = auto()


class Stem(NamedTuple):
    text: str
    is_verb: bool


@cache
def endings(*kinds: Ending) -> tuple[str, ...]:
    return tuple(phrase for kind in kinds for phrase in _lists()[kind].phrases)


def pattern_of(*kinds: Ending) -> str:
    """A regular expression for one ending of these kinds."""
    return any_of(endings(*kinds))


@cache
def tails() -> frozenset[str]:
    """The pieces that may follow a word without changing its meaning. They chain: 연봉 + 이 + 었 + 는데 + 요."""
    return frozenset(endings(Ending.PARTICLES, Ending.CLEAR_SUFFIXES, Ending.SUFFIXES, Ending.VERB_ENDINGS))


def is_inflected(word: str) -> bool:
    """Whether the word has a particle or a verb's ending, and so is no bare noun."""
    return word.endswith(endings(Ending.INFLECTED)) and not word.endswith(endings(Ending.NOUNS))


def is_negation(word: str) -> bool:
    return word in ("안", "못", "no", "not") or any(sign in word for sign in endings(Ending.NEGATING))


def is_past(word: str) -> bool:
    return any(is_hangul(letter) and jamo(letter).final == "ㅆ" for letter in word if letter not in "있겠")


def is_adnominal(word: str, verb_forms: Container[str]) -> bool:
    """Whether it is a verb that describes the noun after it: 쓰는, 끝난. Without `verb_forms` 는 may be a particle."""
    if word.endswith(endings(Ending.ADNOMINAL)) or word in ("산", "판", "준", "탄"):
        return True
    if word.endswith(("는", "은")):
        return word[:-1] in verb_forms
    return word in verb_forms and is_hangul(word[-1]) and jamo(word[-1]).final in ("ㄴ", "ㄹ") and len(word) > 1


def is_grammar(rest: str) -> bool:
    """Whether what follows a noun in its word says nothing more: particles, "to be" or "to do"."""
    return bool(_patterns().grammar.fullmatch(rest))


def stem_of(word: str) -> Stem:
    """A guess for a word that no list has. It is rough, which is enough for a search by substrings."""
    patterns = _patterns()
    if acting := patterns.acting_noun.fullmatch(word):
        return Stem(acting[1], bool(patterns.verb_stem.search(acting[1])))
    noun = patterns.noun.fullmatch(word)
    verb = None if _only_looks_like_a_verb(word) else patterns.verb.fullmatch(word)
    if verb and not (noun and 1 < len(noun[1]) < len(verb[1])):
        return Stem(verb[1], is_verb=True)
    stem = noun[1] if noun and (len(noun[1]) > 1 or word[-1] in "은는을를에") else word
    return Stem(stem, bool(patterns.verb_stem.search(stem)))


def _only_looks_like_a_verb(word: str) -> bool:
    """No verb's stem ends in ㅇ, so 창고 is a noun. Nor does 서 follow a consonant, except in 면서: 확인서."""
    if len(word) < 2 or not is_hangul(word):
        return False
    final = jamo(word[-2]).final
    return (final == "ㅇ" and word[-1] in "고수음래게면") or (bool(final) and word[-1] == "서" and word[-2] != "면")


class _Patterns:
    def __init__(self) -> None:
        particle = pattern_of(Ending.PARTICLES, Ending.CHANGING_PARTICLES, Ending.CLEAR_SUFFIXES)
        action = rf"{pattern_of(Ending.ACTION_STARTS)}[가-힣]*|{pattern_of(Ending.ACTION_ENDS)}"
        self.grammar = re.compile(rf"{particle}{{0,3}}(?:{pattern_of(Ending.COPULA_STARTS)}[가-힣]*|인|임)?|{action}")
        self.acting_noun = re.compile(
            rf"([가-힣]{{2,}}?)(?!인$)(?:{action}|(?=[이인입예]){pattern_of(Ending.COPULA_STARTS)}.*)"
        )
        self.noun = re.compile(rf"([가-힣]+?)(?:(?![이가은는을를]){particle})?{particle}")
        self.verb = re.compile(rf"([가-힣]*?){pattern_of(Ending.VERB_ENDS)}")
        self.verb_stem = re.compile(rf"{pattern_of(Ending.VERB_SYLLABLES)}|{pattern_of(Ending.VERB_STEM_ENDS)}$")


_patterns = cache(_Patterns)


@cache
def _lists() -> dict[Ending, Words]:
    return read_yaml(FOLDER / "endings.yml", dict[Ending, Words])
