"""The names that a company's own pages give to a thing: `Okta(옥타)`, `원격근무(이하 "유연근무"라 한다)`."""

import re
from collections.abc import Iterator
from string import ascii_lowercase

from knowledge.search.language.matching import term_of
from korean.word_lists import any_of

_NAME = r"(?<![가-힣A-Za-z])([가-힣]{2,12}|[A-Za-z]{2,20}) ?"
_OTHER = r"([가-힣A-Za-z][가-힣A-Za-z ]{1,19}?)"
_GLOSS = re.compile(rf"{_NAME}\({_OTHER}\)")
_RENAMING = re.compile(rf"{_NAME}\((?:(?:이하|일명|구|또는) |= ?)[\"“‘']?{_OTHER}[\"”“’']?(?:이?라 ?한다\.?)?\)")
_LETTER_NAMES = (
    "에이 비 씨 디 이 에프 지 에이치 아이 제이 케이 엘 엠 엔 오 피 큐 알 에스 티 유 브이 더블유 엑스 와이 제트"
)
_LETTERS = dict(zip(_LETTER_NAMES.split(), ascii_lowercase, strict=True)) | {"시": "c", "티비": "tv"}
_LETTER = re.compile(any_of(_LETTERS))


def other_names_in(heading: str, text: str) -> Iterator[tuple[str, str]]:
    """Pairs of terms, both ways round. A bare bracket renames only in a heading, or if it is in another script."""
    translated = [(name, other) for name, other in _GLOSS.findall(text) if name.isascii() != other.isascii()]
    for name, other in (*_GLOSS.findall(heading), *translated, *_RENAMING.findall(text)):
        yield term_of(name), term_of(other)
        yield term_of(other), term_of(name)


def acronym_in(word: str) -> str:
    """cctv for 씨씨티비. Empty unless the word is nothing but the names of letters."""
    names = _LETTER.findall(word)
    return "".join(_LETTERS[name] for name in names) if len(names) > 1 and "".join(names) == word else ""
