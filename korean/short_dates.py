"""Dates as people say them in a message: 작년 3월, 12월 15일, 24.3.2, 지난달. What is left out stays left out.

Each is read as ISO 8601, cut short: `2026`, `2026-03`, and with no year `--03` or `--03-02`.
"""

import re
from collections.abc import Iterator
from datetime import date, timedelta
from typing import NamedTuple, Self

from korean.dates import RELATIVE_YEARS, years_from_now
from korean.word_lists import names_of

_MONTHS_FROM_NOW = {"이번달": 0, "이달": 0, "지난달": -1, "저번달": -1, "다음달": 1, "담달": 1}
_DAYS_FROM_NOW = {"어제": -1, "오늘": 0, "내일": 1}
_YEAR_WORDS = sorted((name for year in RELATIVE_YEARS for name in names_of(year)), key=len, reverse=True)

_YEAR = (
    r"(?P<year>(?:19|20)\d\d(?= ?년)|\d\d(?= ?년도| ?년 ?\d\d? ?월)) ?년도?(?! ?생)"
    rf"|(?P<year_word>{'|'.join(name.replace(' ', ' ?') for name in _YEAR_WORDS)})|(?P<same_year>같은 ?해|그 ?해)"
)
_MONTH = rf"(?P<month>\d\d?) ?월(?![세급차])|(?P<month_word>{'|'.join(' ?'.join(word) for word in _MONTHS_FROM_NOW)})"
_DAY = r"(?P<day>\d\d?) ?일(?!간|치| ?동안)|(?P<last>말일?)(?![고하씀해])"
_FORMS = tuple(
    re.compile(rf"(?<![\d.,/])(?:{form})")
    for form in (
        rf"(?:(?:{_YEAR}) ?)?(?:{_MONTH})(?: ?(?:{_DAY}))?",
        rf"(?:{_YEAR})(?: ?(?P<last>말)(?![고하씀해]))?",
        r"(?P<year>(?:19|20)?\d\d)[-./] ?(?P<month>\d\d?)[-./] ?(?P<day>\d\d?)(?!\d)",
        r"(?P<year>(?:19|20)\d\d)[-./](?P<month>\d\d?)(?![\d만억천원])",
        r"(?P<year>(?:19|20)\d\d)(?P<month>[01]\d)(?P<day>[0-3]\d)(?![\d원])",
        r"(?P<month>\d\d?)/(?P<day>\d\d?)(?![\d/])",
        rf"(?P<day_word>{'|'.join(_DAYS_FROM_NOW)})",
    )
)
# 15일 and 19년 are lengths of time, unless these words follow.
_ONLY_BEFORE = {
    re.compile(r"(?<!\d)(?P<day>\d\d?)일"): re.compile(
        r"(?:에|자로?|부로)? ?[입퇴]사|까지만? ?(?:일하|일했|근무|다니|출근)|부터 ?(?:출근|근무)"
    ),
    re.compile(r"(?<!\d)(?P<year>\d\d)년"): re.compile(r"에? ?입사|에 "),
}
_COMMON_YEAR = 2001
_CUT_SHORT = re.compile(r"(?:((?:19|20)\d\d)|-(?=-))(?:-(?!00)(\d\d)(?:-(?!00)(\d\d))?)?")


class PartialDate(NamedTuple):
    """A part that was left out is zero."""

    year: int
    month: int
    day: int

    @classmethod
    def of(cls, written: str) -> Self | None:
        """From `2026-03-02`, `2026-03`, `2026`, `--03-02` or `--03`."""
        found = _CUT_SHORT.fullmatch(written)
        return found and cls(*(int(part or 0) for part in found.groups()))

    def in_year(self, year: int) -> date | None:
        """The day itself, with `year` standing in for a missing one. None if there is no such day."""
        try:
            return date(self.year or year, self.month, self.day)
        except ValueError:
            return None


def short_dates_in(text: str) -> Iterator[tuple[int, int]]:
    """Where each starts and ends. They may overlap, as 2026년 and 2026년 3월 do."""
    for form in _FORMS:
        yield from (found.span() for found in form.finditer(text))
    for form, following in _ONLY_BEFORE.items():
        yield from (found.span() for found in form.finditer(text) if following.match(text, found.end()))


def names_day_from_now(word: str) -> bool:
    return word in _DAYS_FROM_NOW


def read_short_date(written: str, today: date, said_before: str = "") -> str:
    """`said_before` is the date that 같은 해 refers to. An impossible day (2월 30일) is kept as it is."""
    found = next(filter(None, (form.fullmatch(written) for form in (*_FORMS, *_ONLY_BEFORE))), None)
    if found is None:
        return written
    parts = {name: value for name, value in found.groupdict().items() if value}
    if "day_word" in parts:
        return (today + timedelta(days=_DAYS_FROM_NOW[parts["day_word"]])).isoformat()
    year, month, day = _year(parts, today, said_before), int(parts.get("month", 0)), int(parts.get("day", 0))
    if "month_word" in parts or (day and "month" not in parts):
        ahead = _MONTHS_FROM_NOW.get(parts.get("month_word", "").replace(" ", ""), 0)
        year, index = divmod(today.year * 12 + today.month - 1 + ahead, 12)
        month = index + 1
    if "last" in parts:
        month = month or 12
        day = (date(year or _COMMON_YEAR, month % 12 + 1, 1) - timedelta(days=1)).day
    return "-".join([str(year or "-"), *(f"{number:02}" for number in (month, day) if number)])


def _year(parts: dict[str, str], today: date, said_before: str) -> int:
    """Zero if it is not said."""
    if "year_word" in parts:
        return today.year + years_from_now(parts["year_word"])[0]
    if "same_year" in parts:
        return int(said_before.partition("-")[0] or 0)
    year = int(parts.get("year", 0))
    if len(parts.get("year", "")) != 2:
        return year
    return year + (2000 if year <= today.year % 100 + 10 else 1900)
