"""People's words and the documents' words for them: the lists in `words/`, and the company's own additions.

A line of a list is `WORDS > MEANINGS ~ RELATED + OTHER`, and every part but the first is optional:

    연차, 연차유급휴가              each of these finds the others
    년차, 월차 > 연차               these find 연차 and what it finds; 연차 finds the first few only weakly
    도쿄, 동경 ~ 일본               일본 is found too, and counts for less
    장인상 > 배우자의 부모 + 사망   one word for two things
    * 슬랙, 팀즈 > 메신저           a search treats these alike, but they are different things
"""

import re
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from enum import Enum
from functools import cache, lru_cache
from pathlib import Path

from sqlalchemy import select

from agents.common.errors import ChangguError
from agents.common.knowledge import Knowledge, mark_changed
from agents.common.library.language.matching import term_of, words_of
from agents.common.library.language.typos import Typos
from agents.common.library.tables import synonyms

SUBJECT = "synonyms"
LISTS = Path(__file__).parent / "words"
SAME = 0.72
"""A term at least this strong says the same thing. A weaker one is only related."""

_MEANING, _TWIN, _RELATED, _PART, _FAINTEST = 0.95, 0.88, 0.6, 0.4, 0.2
_MOST_INFORMAL = 3
_LONGEST_WORD = 40


class Sort(Enum):
    """What a word says about a question's subject, and how much it weighs in a search."""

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


@dataclass(frozen=True)
class Entry:
    words: tuple[str, ...]
    meanings: tuple[str, ...]
    related: tuple[str, ...]
    others: tuple[str, ...]
    sort: Sort
    loose: bool = False
    """Its words are kinds of one thing, not names for it."""


class Thesaurus:
    def __init__(self, entries: list[Entry]) -> None:
        self._entries: dict[str, list[Entry]] = defaultdict(list)
        self._spaced: set[str] = set()
        self._informal: dict[str, list[str]] = defaultdict(list)
        for entry in entries:
            if entry.sort == Sort.WORKPLACE and entry.meanings and not entry.others:
                self._informal[key_of(entry.meanings[0])] += entry.words[:_MOST_INFORMAL]
            for word in entry.words:
                self._entries[key_of(word)].append(entry)
                if " " in word:
                    self._spaced.add(key_of(word))
        self.longest = max(map(len, self._entries))
        at_work = (key for key, listed in self._entries.items() if listed[0].sort == Sort.WORKPLACE)
        self.typos = Typos(at_work, self._entries)
        self.terms = lru_cache(4096)(self._terms)

    def __contains__(self, key: str) -> bool:
        return key in self._entries

    def may_have_spaces(self, key: str) -> bool:
        """A short word is not looked for across a space, or `이 사람` would hold 이사."""
        return key in self._spaced or len(key) > 3 or min(key) < "가"

    def sort(self, key: str) -> Sort:
        return max((entry.sort for entry in self._entries.get(key, ())), key=lambda s: s.value, default=Sort.NOUN)

    def proper(self, word: str) -> str:
        """A rule book's word for it: 분실, for 잃어버."""
        return next((entry.meanings[0] for entry in self._entries.get(key_of(word), ()) if entry.meanings), word)

    def is_loose(self, key: str) -> bool:
        return any(entry.loose for entry in self._entries.get(key, ()))

    def others(self, key: str) -> list[str]:
        """What else the word implies: 도쿄, that it is abroad."""
        entries = self._entries.get(key, [])
        meant = [each for entry in entries for word in entry.meanings for each in self._entries.get(key_of(word), ())]
        return list(dict.fromkeys(other for entry in (*entries, *meant) for other in entry.others))

    def _terms(self, word: str) -> dict[str, float]:
        """What to look for when someone says this word, and how nearly each term means it."""
        strengths: dict[str, float] = {}
        pending = [(word, 1.0, True)]
        for each, strength, expands in pending:
            if strength >= _FAINTEST and strength > strengths.get(_term(each), 0):
                strengths[_term(each)] = strength
                for entry in self._entries.get(key_of(each), ()) if expands else ():
                    # A synonym's other senses are not followed, or chains of them would wander off.
                    pending += [(twin, strength * _TWIN, False) for twin in entry.words if not entry.meanings]
                    pending += [(meaning, strength * _MEANING, True) for meaning in entry.meanings]
                    pending += [(related, strength * _RELATED, True) for related in entry.related]
        # A handbook may itself be informal, and say 호텔 where a rule book says 숙박비.
        same = [each for each, strength, _ in pending if strength >= SAME]
        informal = {_term(each): _RELATED for formal in same for each in self._informal.get(key_of(formal), ())}
        strengths = informal | self._in_parts(key_of(word)) | strengths
        return {term: strength for term, strength in strengths.items() if len(term) > 1}

    def _in_parts(self, key: str) -> dict[str, float]:
        """A compound as a rule book may spell it out: 연봉계약 is 연봉의 계약, and has to do with 연봉."""
        cuts = range(2, len(key) - 1) if min(key, default="") >= "가" else ()
        head = next((key[:cut] for cut in cuts if self.sort(key[:cut]) == Sort.WORKPLACE), "")
        return {head: _PART, f"{head}의{key.removeprefix(head)}": _MEANING} if head else {}


_term = cache(term_of)


def key_of(word: str) -> str:
    """A word as it is looked up: lower case, singular, without spaces."""
    return word if word.isalpha() and min(word) >= "가" else "".join(words_of(word))


def thesaurus_of(knowledge: Knowledge) -> Thesaurus:
    return knowledge.derived(_build, SUBJECT)


def add_synonym(knowledge: Knowledge, word: str, meaning: str) -> None:
    """From now on a question that says `word` also finds `meaning`."""
    word, meaning = " ".join(word.split()), " ".join(meaning.split())
    for each in (word, meaning):
        if not 2 <= len(key_of(each)) <= _LONGEST_WORD:
            raise ChangguError(f"a synonym needs 2 to {_LONGEST_WORD} Korean or Latin letters, unlike {each[:50]!r}")
    if key_of(word) == key_of(meaning):
        raise ChangguError(f"{word!r} and {meaning!r} are the same word to the search")
    with knowledge.engine.begin() as connection:
        mark_changed(connection, SUBJECT)
        connection.execute(synonyms.delete().where(synonyms.c.word == word, synonyms.c.meaning == meaning))
        connection.execute(synonyms.insert().values(word=word, meaning=meaning))


def list_synonyms(knowledge: Knowledge) -> list[tuple[str, str]]:
    with knowledge.engine.connect() as connection:
        return sorted((row.word, row.meaning) for row in connection.execute(select(synonyms)))


def remove_synonym(knowledge: Knowledge, word: str) -> None:
    with knowledge.engine.begin() as connection:
        mark_changed(connection, SUBJECT)
        if not connection.execute(synonyms.delete().where(synonyms.c.word == " ".join(word.split()))).rowcount:
            raise ChangguError(f"{word!r} is not one of the company's synonyms")


def _build(knowledge: Knowledge) -> Thesaurus:
    own = [Entry((word,), (meaning,), (), (), Sort.WORKPLACE) for word, meaning in list_synonyms(knowledge)]
    return Thesaurus([*shipped_entries(), *own]) if own else _shipped()


@cache
def _shipped() -> Thesaurus:
    return Thesaurus(list(shipped_entries()))


def shipped_entries() -> Iterator[Entry]:
    for path in sorted(LISTS.glob("*.txt")):
        for line in path.read_text(encoding="utf-8").splitlines():
            if line and not line.startswith("#"):
                parts = {sign: _listed(words) for sign, words in re.findall(r"(^|[>~+])([^>~+]+)", line.lstrip("*"))}
                meanings, related, others = (parts.get(sign, ()) for sign in ">~+")
                sort = _SORT_OF_LIST.get(path.stem, Sort.WORKPLACE)
                yield Entry(parts[""], meanings, related, others, sort, line[0] == "*" or sort == Sort.EVERYDAY)


def _listed(words: str) -> tuple[str, ...]:
    return tuple(word.strip() for word in words.split(","))
