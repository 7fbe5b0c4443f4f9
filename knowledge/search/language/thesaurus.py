"""From the words that people say to the terms that a document may use for them."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from enum import Enum
from functools import cache, cached_property, lru_cache
from pathlib import Path

from knowledge.search.language.matching import term_of
from korean.cutting import KnownWords, Letters
from korean.endings import Ending, endings, is_grammar, stem_of
from korean.folding import key_of
from korean.hangul import is_hangul, jamo
from korean.spelling import NearSpellings
from korean.word_lists import Meaning
from korean.yaml_files import read_yaml

_FOLDER = Path(__file__).parents[1] / "words"


class Sort(Enum):
    """What a word says about a question's subject. The value is its weight in a search."""

    WORKPLACE = 1.0  # 연차, 법인카드
    EVERYDAY = 0.9  # 결혼, 할머니, 도쿄
    NOUN = 0.7  # in no list
    GENERAL = 0.45  # 신청, 한도
    VERB = 0.3  # in no list
    FILLER = 0.0


_SORT_OF_LIST = {
    "family": Sort.EVERYDAY,
    "life": Sort.EVERYDAY,
    "places": Sort.EVERYDAY,
    "general": Sort.GENERAL,
    "filler": Sort.FILLER,
}


def shipped_lines() -> Iterator[tuple[Sort, Meaning]]:
    for path in sorted(_FOLDER.glob("*.yml")):
        sort = _SORT_OF_LIST.get(path.stem, Sort.WORKPLACE)
        yield from ((sort, line) for line in read_yaml(path, list[Meaning]))


SAME = 0.72
"""A term at least this strong says the same thing. A weaker one is only related."""
BY_NAME = 0.65
"""A line that meets a word this well has a synonym, if only in its heading, and not just a related term."""
TOUCHED = 0.45
"""A text with a term at least this strong has something to do with the word."""

# What is left of a word's strength after each kind of step through the lists.
_MEANING = 0.95
_SYNONYM = 0.88
_RELATED = 0.6
_FAINTEST = 0.2

_MOST_INFORMAL_WORDS = 3
_SHORT = 2  # syllables; such a word means too many things to stand in for another
_LONGEST_SHORT_WORD = 3
_SHORTEST_MISSPELT = 3

_term_of = cache(term_of)


class Thesaurus(KnownWords):
    def __init__(self, lines: Iterable[tuple[Sort, Meaning]]) -> None:
        self._lines: dict[str, list[Meaning]] = defaultdict(list)
        self._sorts: dict[str, Sort] = {}
        self._spaced: dict[str, str] = {}
        self._informal: dict[str, list[str]] = defaultdict(list)
        self._other_words: dict[str, list[str]] = defaultdict(list)
        self._said_as: dict[str, list[str]] = defaultdict(list)
        for sort, line in lines:
            for meaning in line.means:
                self._said_as[key_of(meaning)] += line.words.keys
            if sort == Sort.WORKPLACE and line.means and not line.implies:
                informal = [phrase for phrase in line.words.phrases if phrase != line.means[0]]
                self._informal[key_of(line.means[0])] += informal[:_MOST_INFORMAL_WORDS]
                if not line.kinds:
                    nouns = [word for word in informal if word not in line.words.verb_forms and len(word) > _SHORT]
                    self._other_words[key_of(line.means[0])] += nouns
            for key, phrase in zip(line.words.keys, line.words.phrases, strict=True):
                self._lines[key].append(line)
                if key not in self._sorts or sort.value > self._sorts[key].value:
                    self._sorts[key] = sort
                if " " in phrase:
                    self._spaced[key] = phrase
        super().__init__(self._lines)
        self._usual_syllables = set("".join(self._lines))
        self.terms = lru_cache(4096)(self._terms)

    def is_meant(self, key: str, letters: Letters, start: int) -> bool:
        """A short word is not looked for across a space, or `이 사람` would hold 이사. Nor is 나 in 나라."""
        end, word_end = start + len(key), letters.word_end(start)
        if end > word_end:
            return key in self._spaced or len(key) > _LONGEST_SHORT_WORD or not is_hangul(key)
        if len(key) > 1 or not is_hangul(key):
            return True
        rest = letters.joined[end:word_end]
        is_followed_by_grammar = (
            rest in endings(Ending.PARTICLES) or rest == "님" if len(rest) == 1 else is_grammar(rest)
        )
        return start in letters.word_starts and is_followed_by_grammar

    def misspelt_as(self, typed: str) -> str | None:
        """Only an unusual syllable is a slip, or 데이트 would be 데이터. In a short word, a slip makes another word."""
        is_suspect = len(typed) >= _SHORTEST_MISSPELT and not self._usual_syllables.issuperset(typed)
        return self._workplace_words.meant_by(typed) if is_suspect else None

    def spelling(self, key: str) -> str:
        """With the spaces between Latin words put back."""
        return key if is_hangul(key) else self._spaced.get(key, key)

    def sort(self, word: str) -> Sort:
        return self._sorts.get(key_of(word), Sort.NOUN)

    def proper(self, word: str) -> str:
        """A rule book's word for it: 분실, for 잃어버."""
        return next((line.means[0] for line in self._about(word) if line.means), word)

    def is_verbal(self, word: str) -> bool:
        forms = (form.replace(" ", "") for line in self._about(word) for form in line.words.verb_forms)
        return word in forms or (stem_of(word).is_verb and word != self.proper(word))

    def is_loose(self, word: str) -> bool:
        return self.sort(word) == Sort.EVERYDAY or any(line.kinds for line in self._about(word))

    def ways_to_say(self, terms: Iterable[str]) -> set[str]:
        """The everyday words that mean one of these terms."""
        return {word for term in terms for word in self._said_as.get(key_of(term), ())}

    def other_words(self, word: str) -> tuple[str, ...]:
        """The terms that a company's pages may use in place of a rule book's: 리모트, for 재택근무."""
        same = (term for term, strength in self.terms(word).items() if strength >= SAME)
        return tuple(_term_of(other) for term in same for other in self._other_words.get(key_of(term), ()))

    def implied(self, word: str) -> list[str]:
        """What else the word says: 도쿄, that it is abroad."""
        lines = self._about(word)
        of_meanings = [each for line in lines for meaning in line.means for each in self._about(meaning)]
        return list(dict.fromkeys(other for line in (*lines, *of_meanings) for other in line.implies))

    @cached_property
    def _workplace_words(self) -> NearSpellings:
        return NearSpellings(key for key, sort in self._sorts.items() if sort == Sort.WORKPLACE)

    def _about(self, word: str) -> list[Meaning]:
        return self._lines.get(key_of(word), [])

    def _terms(self, word: str) -> dict[str, float]:
        """What to look for when someone says this word, and how nearly each term means it."""
        reached = self._reached_from(word)
        # A handbook may itself be informal, and say 호텔 where a rule book says 숙박비.
        same = [each for each, strength in reached.items() if strength >= SAME]
        informal = {each: _RELATED for formal in same for each in self._informal.get(key_of(formal), ())}
        strengths: dict[str, float] = {}
        for each, strength in (informal | self._in_phrase(word) | reached).items():
            if len(term := _term_of(each)) > 1:
                strengths[term] = max(strength, strengths.get(term, 0))
        return strengths

    def _reached_from(self, word: str) -> dict[str, float]:
        reached: dict[str, float] = {}
        pending = [(word, 1.0, True)]
        for each, strength, leads_on in pending:
            if strength < _FAINTEST or strength <= reached.get(each, 0):
                continue
            reached[each] = strength
            for line in self._about(each) if leads_on else ():
                if each == word and line.means:
                    pending += [(form, _SYNONYM, False) for form in line.words.phrases if _is_form_of(form, word)]
                # A synonym's other senses are not followed, or chains of them would wander off.
                pending += [(synonym, strength * _SYNONYM, False) for synonym in line.words.phrases if not line.means]
                pending += [(meaning, strength * _MEANING, True) for meaning in line.means]
                pending += [(related, strength * _RELATED, True) for related in line.near]
        return reached

    def _in_phrase(self, word: str) -> dict[str, float]:
        """A listed phrase does not hide the things that it names: 토요일 근무 is also about 토요일."""
        parts = (stem_of(part).text for part in self._spaced.get(key_of(word), "").split() if is_hangul(part))
        things = (part for part in parts if self._sorts.get(part) in (Sort.WORKPLACE, Sort.EVERYDAY))
        return dict.fromkeys(things, _RELATED)


def _is_form_of(one: str, other: str) -> bool:
    """They differ only in the vowel and the end of their last syllable, as 잠겨 and 잠겼 do."""
    are_alike = len(one) == len(other) > 1 and one[:-1] == other[:-1] and is_hangul(one[-1] + other[-1])
    return are_alike and jamo(one[-1]).initial == jamo(other[-1]).initial


@cache
def shipped_thesaurus() -> Thesaurus:
    return Thesaurus(shipped_lines())
