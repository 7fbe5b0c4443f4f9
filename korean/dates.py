"""Dates and years in any usual spelling, inside a text or as a whole cell."""

import re
from collections.abc import Iterator
from datetime import date, timedelta
from functools import lru_cache
from typing import NamedTuple

from korean.folding import squeezed
from korean.word_lists import names_of

ORDERS = ("ymd", "mdy", "dmy")
DATE = re.compile(r"(?<!\d)((?:19|20)\d\d)\s*[-./년]\s*(\d\d?)\s*[-./월]\s*(\d\d?)(?: ?일|(?!\d))")
RELATIVE_YEARS = {"재작년": -2, "작년": -1, "올해": 0, "내년": 1}

_MONTHS = ("jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec")
_MONTH_NAME = re.compile("|".join(_MONTHS), re.IGNORECASE)
_TIME_OR_WEEKDAY = re.compile(r"(?:T|\s+)(?:오[전후]\s*)?\d{1,2}:\d\d.*|\s*\(\w{1,3}\)|\s*[월화수목금토일]요일")
_NUMERIC = re.compile(r"'?(\d{1,4})\s*[-./년 ]\s*(\d{1,4})\s*(?:[-./월 ]\s*(?:(\d{1,4})\s*[.일]?)?)?")
_SERIAL = re.compile(r"[1-7]\d,?\d{3}(?:\.\d+)?")
_SERIAL_ZERO = date(1899, 12, 30)
_YEAR = re.compile(r"((?:19|20)\d\d)\s*년?")
_LAST_SHORT_YEAR_OF_THIS_CENTURY = 68


class DateSpan(NamedTuple):
    start: int
    end: int
    day: date


def dates_in(text: str) -> Iterator[DateSpan]:
    """Those that are written in full, with the year first."""
    for found in DATE.finditer(text):
        if day := _iso(*found.groups()):
            yield DateSpan(*found.span(), date.fromisoformat(day))


def years_from_now(text: str) -> list[int]:
    """For each word such as 작년 in the text, how far its year lies from this one. The earliest comes first."""
    letters, found = squeezed(text), []
    for year, offset in RELATIVE_YEARS.items():
        for name in map(squeezed, names_of(year)):
            if name in letters:
                found.append(offset)
                letters = letters.replace(name, " ")  # or 재작년 would hold 작년
    return found


def months_named_in(text: str) -> set[int]:
    """Those that are named in English."""
    return {_MONTHS.index(name.lower()) + 1 for name in _MONTH_NAME.findall(text)}


def read_date(text: str, order: str) -> str | None:
    """ISO, cut short if only the month or year is given. None if it is no date."""
    found = readings(text)
    only = set(found.values())
    return found.get(order) or (only.pop() if len(only) == 1 else None)


@lru_cache(maxsize=2**15)
def readings(text: str) -> dict[str, str]:
    """What the text means under each order; under the key `""` if order plays no part."""
    text = _TIME_OR_WEEKDAY.sub("", text).strip()
    if year := _YEAR.fullmatch(text):
        return {"": year[1]}
    if _SERIAL.fullmatch(text):
        return {"": (_SERIAL_ZERO + timedelta(days=int(float(text.replace(",", ""))))).isoformat()}
    if compact := re.fullmatch(r"(\d{4}|\d\d)(\d\d)(\d\d)(?:\.0)?", text):
        found = {"": _iso(compact[1], compact[2], compact[3]) or (len(text) == 6 and _iso(text[:4], text[4:]))}
    elif month := _MONTH_NAME.search(text):
        found = {"": _with_month_name(_MONTHS.index(month[0].lower()) + 1, re.findall(r"\d+", text))}
    elif numeric := _NUMERIC.fullmatch(text):
        found = dict(_numeric(numeric[1], numeric[2], numeric[3], year_first="년" in text))
    else:
        return {}
    return {order: value for order, value in found.items() if value}


def _numeric(first: str, second: str, third: str | None, *, year_first: bool) -> dict[str, str]:
    if len(first) == 4 or year_first:
        return {"": _iso(first, second, third)}
    if third is None:
        return {"": _iso(second, first) if len(second) == 4 else ""}
    return {"ymd": _iso(first, second, third), "mdy": _iso(third, first, second), "dmy": _iso(third, second, first)}


def _with_month_name(month: int, numbers: list[str]) -> str:
    match numbers:
        case [year] if len(year) == 4:
            return _iso(year, str(month))
        case [year, day] if len(year) == 4:
            return _iso(year, str(month), day)
        case [day, year]:
            return _iso(year, str(month), day)
    return ""


def _iso(year: str, month: str, day: str | None = None) -> str:
    if len(year) not in (2, 4) or len(day or "") > 2:
        return ""
    century = 0 if len(year) == 4 else 2000 if int(year) <= _LAST_SHORT_YEAR_OF_THIS_CENTURY else 1900
    try:
        whole = date(century + int(year), int(month), int(day or 1))
    except ValueError:
        return ""
    return whole.isoformat()[: 10 if day else 7] if whole.year >= 1900 else ""
