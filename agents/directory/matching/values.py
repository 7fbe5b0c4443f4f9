"""Matching a place, an employment type or another plain value to those that a column holds."""

import re
from datetime import date

from agents.directory.word_lists import synonyms, words
from knowledge.records.index.dictionary import word_keys
from knowledge.records.written_names import split_names
from korean.folding import squeezed
from korean.periods import Period, moved, periods_in

_RANGE = re.compile(r"\s*(?:\.\.|~)\s*")
_FROM_NOW = re.compile(r"(\d{1,3}) ?(년|개월|달|주|일) ?(전|후|뒤)")
_SHORTEST_EXTENSION = 3


def values_called(written: str, field: str, stored: list[str]) -> list[str]:
    key = squeezed(written)
    if field == "phone":
        return _numbers(re.sub(r"\D", "", written), stored)
    if field == "employment":
        forms = tuple(synonyms(key, words().employments))
        return [value for value in stored if squeezed(value).startswith(forms)]
    if field == "certificates":  # 기술사 is any of them, while 건축기사 is no 실내건축기사
        held = {value: [squeezed(each) for each in split_names(value)] for value in stored}
        exact = [value for value, own in held.items() if key in own]
        return exact or [value for value, own in held.items() if any(each.endswith(key) for each in own)]
    if field in ("location", "shift", "job", "phase", "client"):  # 평택 현장 is the 평택 물류센터 현장
        return [value for value in stored if squeezed(value) == key or _has_words(value, written)]
    return [value for value in stored if squeezed(value) == key]


def _numbers(digits: str, stored: list[str]) -> list[str]:
    """An extension is also the end of a direct number."""
    alike = {value: re.sub(r"\D", "", value) for value in stored if digits and digits[-_SHORTEST_EXTENSION:] in value}
    exact = [value for value, own in alike.items() if own == digits]
    return exact or [
        value for value, own in alike.items() if len(digits) >= _SHORTEST_EXTENSION and own.endswith(digits)
    ]


def _has_words(value: str, written: str) -> bool:
    own, wanted = word_keys(value), word_keys(written)
    return bool(wanted) and all(
        any(word.startswith(term) or (term in words().kinds_of_place and word.endswith(term)) for word in own)
        for term in wanted
    )


def period_called(written: str, today: date) -> Period | None:
    """One period, two with `..` between them, or a distance from today such as 3년 전."""
    ends = []
    for part in _RANGE.split(written.strip(), maxsplit=1):
        if distance := _FROM_NOW.fullmatch(part):
            day = moved(today, int(distance[1]) * (-1 if distance[3] == "전" else 1), distance[2])
            ends.append(Period(day, day))
        elif whole := [period for start, end, period in periods_in(part, today) if end - start == len(part)]:
            ends.append(whole[0])
        else:
            return None
    return Period(ends[0].first, ends[-1].last) if ends[0].first <= ends[-1].last else None
