"""The tax on retirement pay."""

from datetime import date

from agents.core.answer import Answer
from agents.income_tax.answers.wording import figure, tax_is
from agents.income_tax.arguments.incomes import RetirementArguments
from agents.law.arithmetic import MONTHS
from agents.law.estimates import MissingFact, asking, estimate
from agents.law.retirement_tax import retirement_tax, years_between, years_of_service
from agents.law.steps import CitedStep
from agents.law.years import TaxYear, choose_year
from korean.writing import spoken_won


def retirement(given: RetirementArguments, year: TaxYear) -> Answer:
    last_day = _day(given.left_on, "left_on", "퇴사일") if given.left_on else year.today
    if given.year is None and last_day.year != year.today.year:
        of_leaving = choose_year(year.book, last_day.year, year.today)
        if isinstance(of_leaving, Answer):
            return of_leaving
        year = of_leaving
    years, how_counted = _service(given, last_day, year)
    steps = retirement_tax(given.retirement_pay, years, year.rules)
    left = given.retirement_pay - figure(steps, "세금 합계")
    return estimate(
        year,
        lead=tax_is(f"근속 {years}년, 퇴직금 {spoken_won(given.retirement_pay)}의 퇴직소득세는", steps),
        headline="결정세액",
        steps=[*steps, CitedStep("세후 퇴직금", left)],
        remarks=["IRP 계좌로 받으면 찾을 때까지 세금을 미룰 수 있어요." if left < given.retirement_pay else ""],
        assumptions=[how_counted, "일시금 수령", "중간정산 없음", "임원 아님"],
        choices=[asking(f"근속 {years + 1}년이면")],
    )


def _service(given: RetirementArguments, last_day: date, year: TaxYear) -> tuple[int, str]:
    if months := given.service_years * MONTHS + given.service_months:
        return years_of_service(months), "1년 미만의 근속 기간은 1년으로 올림" if months % MONTHS else ""
    if not given.hired_on:
        raise MissingFact("service_years", "근속 기간이 몇 년 몇 개월인가요? 오래 일했을수록 세금이 줄어요.")
    if last_day.year != year.number:
        raise MissingFact("left_on", f"{year.number}년의 퇴사일이 언제인가요?")
    hired = _day(given.hired_on, "hired_on", "입사일")
    if hired > last_day:
        raise MissingFact("hired_on", "입사일이 퇴사일보다 늦어요. 입사일이 언제인가요?")
    return years_between(hired, last_day), f"{hired}부터 {last_day}까지 근무(1년 미만은 올림)"


def _day(written: str, argument: str, label: str) -> date:
    try:
        return date.fromisoformat(written)
    except ValueError:
        raise MissingFact(argument, f"{label}을 연, 월, 일로 알려 주시겠어요?") from None
