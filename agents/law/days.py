"""Calculations that go by days rather than by tax years, from dates that may have been said only in part."""

from collections.abc import Callable
from dataclasses import dataclass
from datetime import date, timedelta
from typing import TypeVar

from agents.core.answer import Answer
from agents.core.arguments import Arguments
from agents.core.specialist import Tool
from agents.law.arithmetic import MONTHS
from agents.law.estimates import MissingFact
from agents.law.rules import RuleBook
from agents.law.years import TaxYear, choose_year
from knowledge.scope import Scope
from korean.short_dates import PartialDate

A = TypeVar("A", bound=Arguments)

DAY = timedelta(days=1)
DAYS_A_YEAR = 365
_HALF_A_YEAR = 183 * DAY
_SOON = 31 * DAY


class Unanswerable(Exception):
    """Raised anywhere below a dated calculation's `run`, it ends the calculation with this answer."""

    def __init__(self, answer: Answer) -> None:
        super().__init__(answer.lead)
        self.answer = answer


@dataclass(frozen=True)
class DayRange:
    """The days that a date may mean: one, or all of a month or a year."""

    first: date
    last: date

    @property
    def is_day(self) -> bool:
        return self.first == self.last

    @property
    def is_year(self) -> bool:
        return self.first.month != self.last.month

    def nearest(self, day: date) -> date:
        return min(max(day, self.first), self.last)

    def __str__(self) -> str:
        month = "" if self.is_year else f" {self.first.month}월"
        return spoken_day(self.first) if self.is_day else f"{self.first.year}년{month}"


def spoken_day(day: date) -> str:
    return f"{day.year}년 {day.month}월 {day.day}일"


def span_of(written: str, argument: str, near: date, *, past: bool = False) -> DayRange:
    """A date with no year is the one closest to `near`. With `past`, it is the latest up to a month after it."""
    if found := PartialDate.of(written):
        year, month, day = found
        latest = near + (_SOON if past else _HALF_A_YEAR)
        for candidate in [year] if year else [latest.year, latest.year - 1]:
            span = _span(candidate, month, day)
            if span and (year or span.first <= latest):
                return span
    raise MissingFact(argument, "달력에 없는 날짜예요. 연, 월, 일을 다시 알려 주시겠어요?")


def _span(year: int, month: int, day: int) -> DayRange | None:
    try:
        first = date(year, month or 1, day or 1)
    except ValueError:
        return None
    return DayRange(first, first if day else months_after(first, 1 if month else MONTHS) - DAY)


def month_of(day: date) -> DayRange:
    first = day.replace(day=1)
    return DayRange(first, months_after(first, 1) - DAY)


def months_after(day: date, months: int) -> date:
    """The same day of that month. If the month is too short it is the first of the next, as 민법 제160조 counts."""
    year, index = divmod(day.year * MONTHS + day.month - 1 + months, MONTHS)
    same_day = date(year, index + 1, 1) + (day.day - 1) * DAY
    return same_day if same_day.day == day.day else same_day.replace(day=1)


def full_months(first: date, last: date) -> int:
    """From `first` to `last`, both included."""
    months = (last.year - first.year) * MONTHS + last.month - first.month + 1
    while months > 0 and months_after(first, months) > last + DAY:
        months -= 1
    return max(months, 0)


def year_of(day: date, book: RuleBook, today: date) -> TaxYear:
    """Refuses a day before the rules or after next year."""
    year = choose_year(book, day.year, today)
    if isinstance(year, Answer):
        raise Unanswerable(year.model_copy(update={"choices": ()}))
    return year


def dated_calculation(
    name: str, label: str, description: str, arguments: type[A], run: Callable[[A, Scope], Answer]
) -> Tool[A]:
    def run_or_ask(given: A, scope: Scope) -> Answer:
        try:
            return run(given, scope)
        except (MissingFact, Unanswerable) as stop:
            return stop.answer

    return Tool(name, label, description, arguments, run_or_ask, sort="calculation")
