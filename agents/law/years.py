"""Which year's rules answer a question, what must be said of them, and when a new year's are due."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from datetime import date, timedelta

from agents.core.answer import Answer, Choice
from agents.core.specialist import Specialist
from agents.law.arithmetic import MONTHS
from agents.law.rules import Rule, RuleBook, Rules
from korean.writing import with_particle

_SETTLEMENT_SEASON = (1, 2, 3)
"""The months in which 연말정산 means last year's."""
_NEAR_MONTHS = 3
_NOTICE = timedelta(days=31)
"""How long before a year begins its rules are due."""


@dataclass(frozen=True)
class TaxYear:
    number: int
    book: RuleBook
    today: date
    month: int | None = None
    """The month that was asked about, if any."""

    @property
    def day(self) -> date:
        """For a value that changes within a year: the month asked about, or else the year's nearest day to today."""
        if self.month:
            return date(self.number, self.month, 1)
        return min(max(self.today, date(self.number, 1, 1)), date(self.number, 12, 31))

    @property
    def rules(self) -> Rules:
        return self.book.of_year(self.number)

    def caveat(self, used: Iterable[Rule]) -> str:
        """One line on what is not confirmed among the rules that an answer depends on. Usually empty."""
        sentences = []
        if names := ", ".join(dict.fromkeys(rule.unconfirmed for rule in used if rule.unconfirmed)):
            unknown = f"{self.number}년 {with_particle(names, '은')}"
            sentences.append(f"{unknown} 아직 확인되지 않아 마지막으로 확인된 값을 썼어요.")
        if min(self.number, self.today.year) > (reviewed := self.book.years[-1]):
            sentences.append(f"법 개정은 {reviewed}년분까지만 살펴봐서, 그 뒤에 바뀐 내용은 빠져 있을 수 있어요.")
        return " ".join(sentences)


def has_ended(rule: Rule) -> str:
    """The sentence for a rule that is marked `ended`."""
    year = rule.since.year
    return f"{with_particle(rule.ended, '은')} 확인된 법령으로는 {year - 1}년에 끝나서 {year}년부터는 적용되지 않아요."


def settled_year(today: date) -> int:
    """The year whose income the current or the next 연말정산 settles."""
    return today.year - 1 if today.month in _SETTLEMENT_SEASON else today.year


def choose_year(book: RuleBook, named: int | None, today: date, *, settlement: bool = False) -> TaxYear | Answer:
    """The year to answer for, or the refusal of one before the rules or after next year.

    `settlement` says that the question is about 연말정산.
    """
    number = named if named is not None else settled_year(today) if settlement else today.year
    first, last = book.years[0], today.year + 1
    if first <= number <= last:
        return TaxYear(number, book, today)
    nearest = first if number < first else last
    return Answer(
        status="refused",
        lead=f"{number}년 기준은 확인된 자료가 없어서 답해 드릴 수 없어요. {first}~{last}년 기준으로는 가능해요.",
        choices=(Choice(label=f"{nearest}년 기준으로", text=f"{nearest}년 기준으로는?"),),
    )


def months_to(month: int, today: date) -> int:
    """A month with no year is this year's, unless another year's is near: in December, 1월 is next month."""
    nearest = (month - today.month + _NEAR_MONTHS) % MONTHS - _NEAR_MONTHS
    return nearest if nearest <= _NEAR_MONTHS else month - today.month


def choose_month(book: RuleBook, today: date, months_ahead: int) -> TaxYear | Answer:
    """This month (0), last month (-1) or the next (1), which may lie in another year."""
    number, index = divmod(today.year * MONTHS + today.month - 1 + months_ahead, MONTHS)
    year = choose_year(book, number, today)
    return year if isinstance(year, Answer) else replace(year, month=index + 1)


@dataclass(frozen=True)
class Coverage:
    specialist: str
    years: tuple[int, ...]
    due: int | None
    """A year that has begun, or soon will, and has not been reviewed."""
    unconfirmed: tuple[str, ...]
    """The rules whose last known values stand in today."""


def coverage(specialists: Iterable[Specialist], today: date) -> list[Coverage]:
    """For `doctor`: the reviewed years of each specialist that has tax rules."""
    needed = (today.year, (today + _NOTICE).year)
    books = {specialist.name: RuleBook(specialist.folder) for specialist in specialists}
    return [
        Coverage(
            name,
            book.years,
            due=next((year for year in needed if year not in book.years), None),
            unconfirmed=tuple(key for key in book.editions if (rule := book.on(today).get(key)) and rule.unconfirmed),
        )
        for name, book in books.items()
        if book.years
    ]
