"""Whether a date that a model wrote is one that the person gave."""

import re
from collections.abc import Collection
from datetime import date, timedelta

from korean.dates import months_named_in, years_from_now
from korean.numerals import with_digits
from korean.periods import moved, periods_in
from korean.short_dates import PartialDate, read_short_date, short_dates_in

_AS_OF = re.compile("자로|부로|부터|퇴[직사]일")
_LEAP_YEAR = 2000
_DAY = timedelta(days=1)
_LONGEST_STEP, _FORTNIGHT = 400, 14 * _DAY


def is_given(written: str, words: str, today: date, worked_out: Collection[date] = ()) -> bool:
    """People leave out the year and the day (7월 입사), or count from today (다음 주 금요일, 열흘 전)."""
    if (value := PartialDate.of(written)) is None:
        return False
    words = with_digits(words)
    numbers = {int(digits[:9]) for digits in re.findall(r"\d+", words)}
    read = (PartialDate.of(read_short_date(words[start:end], today)) for start, end in short_dates_in(words))
    said = [each for each in read if each]
    counted = {today, *worked_out, *_counted_from(today, words, numbers)}
    if any(value in (PartialDate(*day.timetuple()[:3]), (0, day.month, day.day)) for day in counted):
        return True
    if _AS_OF.search(words) and any(_is_day_before(value, each) for each in said):
        return True
    return _has_month(value, said, numbers, words, today) and _has_day(value, said, numbers)


def _counted_from(today: date, words: str, numbers: set[int]) -> set[date]:
    """Such as 3일 전, and the named days near today. A named month or year stands for none of its days."""
    steps = {sign * number for number in (1, *numbers) if number <= _LONGEST_STEP for sign in (1, -1)}
    units = [unit for unit in ("일", "주", "달", "개월", "년") if re.search(f"{unit} ?(?:전|뒤|후|됐|째)", words)]
    named = {day for _, _, period in periods_in(words, today) for day in (period.first, period.last)}
    days = {day for day in named if abs(day - today) <= _FORTNIGHT}
    return days | {moved(today, step, unit) for step in steps for unit in units}


def _is_day_before(value: PartialDate, said: PartialDate) -> bool:
    """Someone who leaves "as of 1 March" last works on the day before."""
    day = value.in_year(said.year or _LEAP_YEAR)
    return bool(day and day + _DAY == said.in_year((day + _DAY).year))


def _has_month(value: PartialDate, said: list[PartialDate], numbers: set[int], words: str, today: date) -> bool:
    if value.month and abs(((value.year or today.year) - today.year) * 12 + value.month - today.month) <= 1:
        return True
    years = {
        *numbers,
        *(each.year for each in said),
        *(today.year + ahead for ahead in (-1, 0, 1, *years_from_now(words))),
    }
    has_year = not value.year or not years.isdisjoint({value.year, value.year % 100} - {0})
    return has_year and value.month in {0, 1, 12, *numbers, *months_named_in(words), *(each.month for each in said)}


def _has_day(value: PartialDate, said: list[PartialDate], numbers: set[int]) -> bool:
    """A month that was given with its day keeps that day. Any other may take its first or last."""
    if not value.day:
        return True
    if (day := value.in_year(_LEAP_YEAR)) is None:
        return value.day in numbers  # the tool tells the person that there is no such day
    is_edge = value.day == 1 or (day + _DAY).day == 1 or (not value.year and (value.month, value.day) == (2, 28))
    days = {each.day for each in said if each.month == value.month and each.year in (0, value.year or each.year)}
    if days and 0 not in days:
        return value.day in days
    return is_edge or value.day in numbers
