"""From the months and the pay that a person named to the jobs that they held in a year."""

from calendar import monthrange
from dataclasses import dataclass, replace
from datetime import date
from fractions import Fraction

from agents.core.answer import Choice
from agents.income_tax.arguments.part_year import EARLIER_PAY, RECEIVED_PAY, PartYearArguments
from agents.income_tax.calculators.payslip import ALL_YEAR, PaidJob
from agents.income_tax.facts.pay import Allowances
from agents.law.arithmetic import MONTHS, Exact, cut, excess
from agents.law.estimates import MissingFact
from korean.writing import spoken_won

_NO_EARLIER_JOB = Choice(label="전 직장 없음", text="전 직장 총급여 0원")


@dataclass(frozen=True)
class Employment:
    current: PaidJob
    """The job whose employer settles the year."""
    earlier: PaidJob | None
    assumptions: tuple[str, ...]
    months: int
    """How many were spent in any job."""

    @property
    def jobs(self) -> list[PaidJob]:
        return [self.earlier, self.current] if self.earlier else [self.current]


@dataclass(frozen=True)
class _Period:
    months: range
    length: Exact
    """In months. The first and the last count by their days."""
    said: str


def employment_of(given: PartYearArguments, allowances: Allowances, year: int) -> Employment:
    given = _with_dates_as_months(given, year)
    _check_pay(given, allowances)
    now, before = _periods(given, year)
    if given.received_pay:
        pay = _taxable(given.received_pay, now, allowances) - given.non_taxable_total
    else:
        pay = cut(Fraction(allowances.taxable_pay(given.salary or 0), MONTHS) * now.length) - given.non_taxable_total
    if pay <= 0:
        raise MissingFact("non_taxable_total", "비과세 금액이 급여 이상이에요. 받은 급여 중 비과세가 모두 얼마인가요?")
    earlier_pay = given.earlier_pay
    if earlier_pay is None:
        earlier_pay = cut(Fraction(given.earlier_salary or 0, MONTHS) * before.length)
    assumptions = (
        now.said,
        "" if given.received_pay else f"연봉 {spoken_won(given.salary or 0)}을 일한 기간만큼 받음",
        f"비과세 합계 {spoken_won(given.non_taxable_total)}" if given.non_taxable_total else allowances.assumption,
        " ".join(filter(None, ("전 직장", before.said, f"총급여 {spoken_won(earlier_pay)}")))
        if earlier_pay
        else "그해 다른 직장 없음",
    )
    earlier = PaidJob(earlier_pay, before.months) if earlier_pay else None
    worked = {*now.months, *(before.months if earlier else ())}
    return Employment(PaidJob(pay, now.months), earlier, assumptions, len(worked))


def _taxable(received: int, period: _Period, allowances: Allowances) -> int:
    gross = received + (cut(allowances.paid * period.length) if allowances.on_top else 0)
    return excess(gross, cut(allowances.non_taxable * period.length))


def _with_dates_as_months(given: PartYearArguments, year: int) -> PartYearArguments:
    """A job that began before the year runs from January, and one that ended after it to December."""
    hired, left = _day(given.hired_on, "hired_on"), _day(given.left_on, "left_on")
    if (hired and hired.year > year) or (left and left.year < year and not hired):
        raise MissingFact("year", f"말씀하신 날짜로는 {year}년에 일한 기간이 없어요. 몇 년 소득을 계산할까요?")
    update: dict[str, int] = {}
    if hired:
        first = max(hired, date(year, 1, 1))
        update |= {"first_month": first.month, "first_day": first.day}
    if left and left.year == year:
        update |= {"last_month": left.month, "last_day": left.day}
    return given.model_copy(update=update)


def _day(written: str | None, argument: str) -> date | None:
    try:
        return date.fromisoformat(written) if written else None
    except ValueError:
        raise MissingFact(argument, "날짜를 2026년 7월 1일처럼 알려 주시겠어요?") from None


def _check_pay(given: PartYearArguments, allowances: Allowances) -> None:
    if given.on_leave and not given.received_pay:
        question = "휴직한 해에는 실제로 받은 급여로 계산해요. 고용보험에서 받은 급여를 빼고 모두 얼마를 받으셨나요?"
        raise MissingFact("received_pay", question)
    if not (given.received_pay or given.salary):
        raise MissingFact("received_pay", RECEIVED_PAY.ask)
    # 총급여 of an earlier turn arrives as a salary with the allowances on top, and may be either sum.
    if given.salary and not given.received_pay and given.non_taxable_on_top and not allowances.paid:
        amount = spoken_won(given.salary)
        raise MissingFact(
            "received_pay",
            f"{amount}이 그해에 실제로 받은 급여인가요, 1년을 다 일할 때의 연봉인가요?",
            Choice(label="실제로 받은 급여", text=f"받은 급여 합계 {amount}"),
            Choice(label="연봉", text=f"연봉 {amount}, 비과세 별도 아님"),
        )
    has_two_jobs = (
        given.changed_jobs or given.earlier_tax or given.earlier_salary or (_are_two_jobs(given) and not given.on_leave)
    )
    if has_two_jobs and given.earlier_pay is None and (given.on_leave or not given.earlier_salary):
        raise MissingFact("earlier_pay", EARLIER_PAY.ask, _NO_EARLIER_JOB)


def _are_two_jobs(given: PartYearArguments) -> bool:
    """Someone who left in March and joined in July names the end of one job and the start of the next."""
    first, last = given.first_month, given.last_month
    had_another = given.changed_jobs or given.earlier_pay or given.earlier_salary
    return bool(first and last and (last < first or (last == first and had_another)))


def _periods(given: PartYearArguments, year: int) -> tuple[_Period, _Period]:
    """Of this job, and of the earlier one if there was one."""
    first, last, count = given.first_month, given.last_month, given.months_worked
    has_earlier = bool(given.earlier_pay or given.earlier_salary)
    if given.on_leave:  # leave counts as employment, and the months named may be those of the leave
        return _Period(ALL_YEAR, MONTHS, "휴직을 포함해 한 해 내내 재직"), _Period(ALL_YEAR, MONTHS, "")
    if first and last and _are_two_jobs(given):
        if not has_earlier:
            raise MissingFact("last_month", "퇴사한 달이 입사한 달보다 앞서요. 이 회사에서 몇 월까지 일하셨나요?")
        return _period(year, first, MONTHS, given.first_day), _period(year, 1, last, None, given.last_day)
    if last and not first and has_earlier and last < MONTHS:
        return _period(year, last + 1, MONTHS), _period(year, 1, last, None, given.last_day)
    if not (first or last or count):
        unknown = _Period(ALL_YEAR, MONTHS, "")
        if has_earlier and given.received_pay and given.earlier_pay:
            return replace(unknown, said="한 해 내내 근무"), unknown
        if has_earlier or given.mid_year:
            question = "이 회사에 몇 월에 입사하셨나요? 퇴사하셨다면 ‘9월까지’처럼 알려 주세요."
            raise MissingFact("first_month", question)
    if count and not (first and last):
        first = first or max((last or MONTHS) - count + 1, 1)
        last = min(first + count - 1, MONTHS)
    now = _period(year, first or 1, last or MONTHS, given.first_day, given.last_day)
    if count and not (given.first_month or given.last_month):
        now = replace(now, said=f"{count}개월 근무")
    if now.months.start == 1:  # the other job was held beside this one
        return now, _Period(ALL_YEAR, MONTHS, "")
    before = _period(year, 1, now.months.start - 1)
    return now, replace(before, length=before.length + len(now.months) - now.length if not last else before.length)


def _period(year: int, first: int, last: int, first_day: int | None = None, last_day: int | None = None) -> _Period:
    first_days, last_days = monthrange(year, first)[1], monthrange(year, last)[1]
    start, end = min(first_day or 1, first_days), min(last_day or last_days, last_days)
    length = last - first + 1 - Fraction(start - 1, first_days) - Fraction(last_days - end, last_days)
    if length <= 0:
        raise MissingFact("last_day", "퇴사한 날이 입사한 날보다 앞서요. 며칠까지 일하셨나요?")
    since = f"{first}월 {start}일" if start > 1 else f"{first}월"
    until = f"{last}월 {end}일" if end < last_days else f"{last}월"
    return _Period(range(first, last + 1), length, f"{since} 근무" if since == until else f"{since}~{until} 근무")
