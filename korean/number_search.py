"""Finding numbers of some shape in a text, however they are typed, and seeing what the words around them say.

Every pattern and every look at those words has a fixed reach, so the time taken is linear in the text.
"""

import re
from bisect import bisect_right
from collections.abc import Callable
from typing import NamedTuple

from korean.folding import INVISIBLE, folded
from korean.numerals import SYLLABLES

_LOOK_ALIKE = re.compile(r"[^\D0-9]|[！-～‐-―−ㅡᅳーｰ─━﹘﹣⁃➖〜∼ㆍ・•∙‧ㅤᅠᅟ⠀]")
_STANDS_FOR = {
    **dict.fromkeys("‐‑‒–—―−ㅡᅳーｰ─━﹘﹣⁃➖", "-"),
    **dict.fromkeys("〜∼", "~"),
    **dict.fromkeys("ㆍ・•∙‧", "·"),
    **dict.fromkeys("ㅤᅠᅟ⠀", " "),
}
_SPOKEN_DIGITS = str.maketrans({"공": "0"} | {syllable: str(value) for syllable, value in SYLLABLES.items()})
_SPELLED_OUT = re.compile(r"(?:(?!이[에요고야라랑])[공영일이삼사오육칠팔구][\s\-./]{0,3}){6,}")
"""A number written digit by digit in Hangul. The 이 of 이에요 is no digit."""
_TAKEN = "\x00"  # stands in the place of a number that is already explained
WORDS_BEFORE, _WORDS_AFTER = 50, 20  # characters

_OTHER_LABEL = re.compile(
    r"(?:(?:자산|관리|태그|티켓|접수|주문|운?송장|문서|일련|승인|거래|전표|사업자(?:\s?등록)?|사원|요청|문의|결재|예약|제품|장비)\s?번호|"
    r"자산|태그|티켓|사번|내선|송장|바코드|시리얼|(?<![a-z])(?:ticket|tag|asset|serial|order|invoice|s/?n|imei|isbn|ip))"
    r"(?:\s?(?:번호|넘버|no|number|id))?[은는이가]?[\s:#.]{0,4}\Z|#\Z",
    re.I,
)
_TAG_LETTERS = re.compile(r"(?<![A-Za-z\\])([A-Za-z]{1,12})(?:[-_]\d{1,8}){0,3}[-_]?\Z")
_MONEY_LABEL = re.compile(
    r"(?:잔[액고]|[금총]액|예금|대출금?|연봉|월급|급여|재산|매출|소득|과세표준|가격|[시공]가|krw|[₩$])"
    r"[은는이가]?[\s:]{0,3}\Z",
    re.I,
)
_WON = r"\s?(?:원(?![래천본장하해합했할격칙활])|달러|krw|won\b|usd)"
UNIT = rf"{_WON}|\s?(?:만(?![료들기약든])|억|[천백]\s?[만원]|%)"
_WON_FOLLOWS, _UNIT_FOLLOWS = re.compile(_WON, re.I), re.compile(UNIT, re.I)

MONTH, DAY = "(?:0[1-9]|1[0-2])", r"(?:0[1-9]|[12]\d|3[01])"
BIRTH = rf"\d\d{MONTH}{DAY}"
YEAR = re.compile(r"(?:19|20)\d\d")
_LIST_ITEM = re.compile(rf"\d+00|{YEAR.pattern}|20{BIRTH}")


class Number(NamedTuple):
    """A number of some shape, and the text on either side."""

    match: re.Match[str]
    before: str
    after: str

    @property
    def groups(self) -> list[str]:
        return re.findall(r"\d+", self.match[0])

    @property
    def digits(self) -> str:
        return "".join(self.groups)

    @property
    def gaps(self) -> set[str]:
        return {gap.strip() or " " for gap in re.findall(r"\D+", self.match[0])}

    def is_near(self, word: re.Pattern[str]) -> bool:
        return bool(word.search(self.before) or word.search(self.after))

    def is_something_else(self, own_word: re.Pattern[str]) -> bool:
        """As in `티켓 번호 …` or `NB-2024-…`, but not in `KB123456-…`."""
        letters = _TAG_LETTERS.search(self.before)
        if letters and (letters[1].isupper() or letters[0].endswith("-")):
            return letters[1].upper() not in ("NO", "ID") and not own_word.search(letters[1])
        return _OTHER_LABEL.search(self.before) is not None

    @property
    def is_a_list(self) -> bool:
        """Of round amounts, years or dates: `연봉 4000 5000 6000 7000`, `20260101-20261231`."""
        return len(self.groups) > 1 and all(map(_LIST_ITEM.fullmatch, self.groups))

    @property
    def is_amount(self) -> bool:
        unit = _WON_FOLLOWS if len(self.groups[-1]) > 5 else _UNIT_FOLLOWS  # after a long number, 만 means "only"
        could_be_one = self.digits.endswith("00") or max(map(len, self.groups)) <= 10
        return bool(unit.match(self.after) or (could_be_one and _MONEY_LABEL.search(self.before)))


class Search:
    """Looks at a plain copy of the text, with ordinary digits and hyphens and nothing invisible."""

    def __init__(self, text: str) -> None:
        self._text = text
        self._dropped_at = [found.start() - count for count, found in enumerate(INVISIBLE.finditer(text))]
        plain = _LOOK_ALIKE.sub(_plain_character, INVISIBLE.sub("", text))
        self._plain = _SPELLED_OUT.sub(lambda found: found[0].translate(_SPOKEN_DIGITS), plain)
        self._unexplained = self._plain
        self._found: list[tuple[int, int, str]] = []

    def take(self, shape: re.Pattern[str], fits: Callable[[Number], bool], label: str) -> None:
        kept, done, at = [], 0, 0
        while match := shape.search(self._unexplained, at):
            start, end = match.span()
            before, after = self._plain[max(start - WORDS_BEFORE, 0) : start], self._plain[end : end + _WORDS_AFTER]
            if fits(Number(match, before, after)):
                self._found.append((start, end, label))
                kept += [self._unexplained[done:start], _TAKEN * (end - start)]
                done = at = end
            else:
                at = start + 1
        self._unexplained = "".join(kept) + self._unexplained[done:]

    def pass_over(self, shape: re.Pattern[str]) -> None:
        self._unexplained = shape.sub(lambda match: _TAKEN * len(match[0]), self._unexplained)

    def masked(self, label: str | None = None) -> str:
        pieces, done = [], 0
        for start, end, own_label in sorted(self._found):
            pieces += [self._text[done : self._place_of(start)], own_label if label is None else label]
            done = self._place_of(end - 1) + 1
        return "".join(pieces) + self._text[done:]

    def _place_of(self, plain_place: int) -> int:
        return plain_place + bisect_right(self._dropped_at, plain_place)


def _plain_character(found: re.Match[str]) -> str:
    character = found[0]
    if character.isdecimal():
        return str(int(character))
    return _STANDS_FOR.get(character) or folded(character)
