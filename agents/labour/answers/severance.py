"""Severance pay, with the 통상임금 floor and, on request, its tax."""

from dataclasses import dataclass
from datetime import date
from fractions import Fraction
from math import ceil

from agents.core.answer import Answer
from agents.labour.answers.service import check_order, hire_date, last_day_of, private_if_borrowed
from agents.labour.answers.wage import monthly_under_minimum, sum_of_months, too_few_hours, under_minimum
from agents.labour.answers.wording import number, rules_on, with_company_rule, worked_out
from agents.labour.arguments.service import SeveranceArguments
from agents.labour.calculators.severance import days_averaged, severance_pay, share_of_yearly
from agents.labour.calculators.wages import exact, monthly_hours, nearest_won, paid_day
from agents.law.arithmetic import MONTHS, Exact
from agents.law.days import DAY, DAYS_A_YEAR, full_months, months_after, span_of, spoken_day
from agents.law.estimates import MissingFact, asking
from agents.law.retirement_tax import retirement_tax, years_between, years_of_service
from agents.law.rules import Rules
from agents.law.steps import CitedStep, nonzero, plus
from knowledge.scope import Scope
from korean.writing import won


@dataclass(frozen=True)
class _Service:
    days: int
    months: int
    tax_years: int
    words: str
    assumption: str = ""
    hired: date | None = None


def severance(given: SeveranceArguments, scope: Scope) -> Answer:
    last_day, assumed_end = _last_day(given, scope.today)
    rules = rules_on(last_day, scope)
    if reason := too_few_hours("퇴직금", given.weekly_hours, rules):
        return _nothing(reason, "covered_hours", [], rules, scope)
    if not (given.weekly_hours or given.daily_pay):
        given = given.model_copy(update={"recent_pay": sum_of_months(given.recent_pay, given.monthly_pay, rules)})
    service = _service(given, last_day)
    assumptions = [service.assumption, assumed_end]
    if service.months < (years := rules["severance_service"].whole("years")) * MONTHS:
        due = service.hired and spoken_day(months_after(service.hired, years * MONTHS) - DAY)
        reason = (
            f"{service.words}은 {years}년이 안 되기 때문이에요.{f' {due}까지 일하면 받을 수 있어요.' if due else ''}"
        )
        return private_if_borrowed(_nothing(reason, "severance_service", assumptions, rules, scope), given.hire_date)
    answer = _owed(given, service, assumptions, rules, scope)
    return private_if_borrowed(with_company_rule(answer, scope, "퇴직금 평균임금 계산", "퇴직"), given.hire_date)


def _nothing(reason: str, key: str, assumptions: list[str], rules: Rules, scope: Scope) -> Answer:
    lead, steps = [f"법정 퇴직금은 {won(0)}이에요.", reason], [CitedStep("퇴직금", 0, rules[key])]
    return worked_out(rules, scope, lead=lead, headline="퇴직금", steps=steps, assumptions=assumptions)


def _owed(given: SeveranceArguments, service: _Service, assumptions: list[str], rules: Rules, scope: Scope) -> Answer:
    average, steps = _average_wage(given, rules)
    known_pay = given.ordinary_pay or (given.monthly_pay if given.all_ordinary else None)
    ordinary = _ordinary_wage(given, known_pay, rules)
    if not (average or ordinary):
        raise MissingFact("monthly_pay", "최근 3개월의 세전 월급이 한 달에 얼마인가요?")
    amount = severance_pay(max(average, ordinary), service.days, rules)
    formula = f"× {rules['severance_amount'].whole('days_a_year')}일 × {service.days:,}일 ÷ {DAYS_A_YEAR}"
    steps += nonzero(CitedStep("1일 통상임금", nearest_won(ordinary), rules["ordinary_wage"]))
    steps.append(CitedStep("퇴직금", amount, rules["severance_amount"], detail=formula))
    lead = [f"{service.words}의 퇴직금은 세전 {won(amount)}이에요."]
    if given.taxed:
        *tax_steps, tax = retirement_tax(amount, service.tax_years, rules)[1:]
        steps += [*tax_steps, tax, CitedStep("세후 퇴직금", amount - tax.amount)]
        lead.append(f"퇴직소득세와 지방소득세 {won(tax.amount)}을 떼면 {won(amount - tax.amount)}이에요.")
    at_most = severance_pay(_ordinary_wage(given, _monthly_total(given, rules), rules), service.days, rules)
    may_be_more = not ordinary and at_most > amount
    if may_be_more:
        lead.append(f"월급이 모두 통상임금이라면, 통상임금이 평균임금보다 커서 {won(at_most)}을 받아야 해요.")
    remarks = [
        "1일 통상임금이 평균임금보다 커서 통상임금으로 계산했어요." * (0 < average < ordinary),
        "1일 통상임금이 이보다 크면 통상임금으로 계산해요." * (not ordinary and not may_be_more),
        "확정기여형(DC) 퇴직연금이라면 이 금액 대신 계좌에 쌓인 돈을 받아요.",
    ]
    has_extras = given.bonus or given.regular_bonus or given.leave_pay or given.daily_average
    assumptions = [
        *assumptions,
        "" if has_extras else "상여금·연차수당 없음",
        "상여금은 통상임금이 아님" * bool(given.bonus and ordinary),
        f"주 {number(_weekly_hours(given, rules))}시간 근무",
        "중간정산과 최근 3개월의 휴직 없음",
    ]
    return worked_out(
        rules,
        scope,
        lead=[*lead, _too_little(given, rules)],
        headline="세후퇴직금" if given.taxed else "퇴직금",
        steps=steps,
        remarks=remarks,
        assumptions=assumptions,
        choices=[
            *([asking("전부 통상임금이면")] if may_be_more and given.monthly_pay else []),
            *([] if given.taxed else [asking("세금 떼면")]),
        ],
    )


def _last_day(given: SeveranceArguments, today: date) -> tuple[date, str]:
    if given.retired_on and not given.last_day:
        span = span_of(given.retired_on, "retired_on", today)
        if not span.is_day:
            return last_day_of(given.retired_on, today)
        return span.first - DAY, f"퇴직일 전날인 {spoken_day(span.first - DAY)}까지 근무"
    if not given.last_day:
        return today, "오늘까지 근무"
    span = span_of(given.last_day, "last_day", today)
    if span.is_year and not given.hired_on and (given.years or given.months):
        return span.nearest(today), f"마지막 근무일은 {spoken_day(span.nearest(today))}로 봄"
    return last_day_of(given.last_day, today)


def _service(given: SeveranceArguments, last_day: date) -> _Service:
    if given.service_days and not given.hired_on:
        days, tax_years = given.service_days, ceil(Fraction(given.service_days, DAYS_A_YEAR))
        return _Service(days, days * MONTHS // DAYS_A_YEAR, tax_years, f"재직 {days:,}일")
    months = round(given.years * MONTHS) + given.months
    if months and not (given.hired_on and (given.last_day or given.retired_on)):
        years, rest = divmod(months, MONTHS)
        length = " ".join(f"{count}{unit}" for count, unit in ((years, "년"), (rest, "개월")) if count)
        return _Service(months * DAYS_A_YEAR // MONTHS, months, years_of_service(months), f"근속 {length}")
    hired, assumption = hire_date(given, last_day)
    check_order(hired, last_day)
    days = (last_day - hired).days + 1
    words = f"{spoken_day(hired)}부터 {spoken_day(last_day)}까지 {days:,}일"
    return _Service(days, full_months(hired, last_day), years_between(hired, last_day), words, assumption, hired)


def _weekly_hours(given: SeveranceArguments, rules: Rules) -> Exact:
    return exact(given.weekly_hours or rules["full_time"].whole("weekly_hours"))


def _monthly_total(given: SeveranceArguments, rules: Rules) -> Exact:
    """The pay of a month without allowances that were listed apart. Zero if only a day's wage was given."""
    if given.recent_pay:
        return Fraction(given.recent_pay, rules["average_wage"].whole("months"))
    weekly = _weekly_hours(given, rules)
    return given.monthly_pay or given.ordinary_pay or (given.hourly_pay or 0) * monthly_hours(weekly, rules)


def _average_wage(given: SeveranceArguments, rules: Rules) -> tuple[Exact, list[CitedStep]]:
    rule = rules["average_wage"]
    if given.daily_average:
        return given.daily_average, [CitedStep("1일 평균임금", given.daily_average, rule)]
    if not (monthly := _monthly_total(given, rules)):
        return 0, []
    months, days = rule.whole("months"), days_averaged(rules.day, rules)
    is_whole = given.recent_pay or (given.monthly_pay and given.ordinary_pay)
    recent = months * (monthly + (0 if is_whole else given.allowances + given.other_pay))
    bonus, leave = share_of_yearly(given.bonus + given.regular_bonus, rules), share_of_yearly(given.leave_pay, rules)
    average, share = Fraction(recent + bonus + leave, days), f"× {months}/{MONTHS}"
    return average, [
        CitedStep(f"최근 {months}개월 임금", nearest_won(recent)),
        *nonzero(plus("상여금 가산", nearest_won(bonus), detail=share)),
        *nonzero(plus("연차수당 가산", nearest_won(leave), detail=share)),
        CitedStep("1일 평균임금", nearest_won(average), rule, detail=f"÷ {days}일"),
    ]


def _ordinary_wage(given: SeveranceArguments, monthly: Exact | None, rules: Rules) -> Exact:
    """A day's. Zero if it is not known."""
    weekly = _weekly_hours(given, rules)
    if given.daily_pay or given.hourly_pay:
        return given.daily_pay or (given.hourly_pay or 0) * paid_day(weekly, rules)
    if not monthly:
        return 0
    whole = monthly + given.allowances + Fraction(given.regular_bonus, MONTHS)
    return whole / monthly_hours(weekly, rules) * paid_day(weekly, rules)


def _too_little(given: SeveranceArguments, rules: Rules) -> str:
    if not (monthly := _monthly_total(given, rules)):
        return ""
    if given.weekly_hours or given.hourly_pay:
        hours = monthly_hours(_weekly_hours(given, rules), rules)
        return under_minimum(Fraction(monthly + given.allowances, hours), rules)
    return monthly_under_minimum(nearest_won(monthly) + given.allowances, rules)
