"""구직급여, which people call 실업급여."""

from datetime import date
from fractions import Fraction

from agents.core.answer import Answer
from agents.labour.answers.service import check_order, hired_on
from agents.labour.answers.wage import monthly_under_minimum, sum_of_months
from agents.labour.answers.wording import BENEFIT, number, rules_on, worked_out
from agents.labour.arguments.benefits import UnemploymentArguments
from agents.labour.calculators.benefits import job_seeker_bounds, job_seeker_daily, job_seeker_days
from agents.labour.calculators.severance import days_averaged
from agents.labour.calculators.wages import exact, nearest_won, paid_day
from agents.law.arithmetic import MONTHS, Exact, percent
from agents.law.days import full_months, span_of
from agents.law.estimates import MissingFact, asking
from agents.law.rules import Rules
from agents.law.steps import CitedStep
from knowledge.scope import Scope
from korean.writing import won

_DAYS_A_MONTH = 30
_IF_RESIGNED = "스스로 그만두면 정당한 사유가 없는 한 받지 못해요."


def unemployment(given: UnemploymentArguments, scope: Scope) -> Answer:
    rules = rules_on(_last_day(given, scope.today), scope)
    months, entitlement = _months_insured(given, rules.day), rules["job_seeker_entitlement"]
    least = entitlement.whole("insured_days")
    condition = f"퇴사 전 {entitlement.whole('within_months')}개월 동안 보수를 받은 날이 {least}일 이상이어야 해요."
    if months is not None and months * _DAYS_A_MONTH <= least:
        lead = f"가입 기간이 {months}개월뿐이면 보통 구직급여를 받지 못해요. 이전 직장까지 합쳐 {condition}"
        return Answer(status="answered", lead=lead, sources=(entitlement.source,), footnotes=(BENEFIT,))
    hours = _daily_hours(given, rules)
    rule = rules["job_seeker_days"]
    older_from = rule.whole("older_from")
    older = given.disabled or (given.age or 0) >= older_from
    days = None if months is None else job_seeker_days(months // MONTHS, rules, older=older)
    # The days do not depend on pay, so the question for it can already give them.
    if_young = "" if given.age or given.disabled else f"{older_from}세 미만이고 "
    cited = f"{rule.source.title} {rule.source.section}"
    how_long = f"{if_young}수급 자격이 되면 {days}일 동안 받아요({cited})."
    has_pay = given.monthly_pay or given.recent_pay or given.daily_average or given.at_minimum
    if days and given.asked == "days" and not has_pay:
        lead = f"{_IF_RESIGNED} " * given.resigned + f"{how_long} 세전 월급을 알려 주시면 금액도 계산해 드릴게요."
        return Answer(status="answered", lead=lead, sources=(rule.source,), footnotes=(BENEFIT,))
    known = f"{how_long} 금액도 계산해 드릴게요. "
    steps = _daily_steps(given, hours, rules, known if days else "")
    daily = steps[-1].amount
    if days is None:
        shortest, longest = (job_seeker_days(years, rules, older=older) for years in (0, MONTHS))
        lead = f"구직급여는 하루 {won(daily)}이고, 고용보험 가입 기간에 따라 {shortest}~{longest}일 동안 받아요."
    else:
        steps.append(CitedStep("구직급여 합계", daily * days, rule, detail=f"× {days}일"))
        lead = f"구직급여는 하루 {won(daily)}씩 {days}일 동안, 모두 {won(daily * days)}이에요."
    is_full_time = not (given.daily_hours or given.weekly_hours)
    return worked_out(
        rules,
        scope,
        lead=[
            f"{_IF_RESIGNED} 사유가 인정된다면" * given.resigned,
            lead,
            monthly_under_minimum(given.monthly_pay, rules) if given.monthly_pay and is_full_time else "",
        ],
        headline=steps[-1].key,
        steps=steps,
        remarks=[f"{_DAYS_A_MONTH}일치로는 {won(daily * _DAYS_A_MONTH)}이고, 세금을 떼지 않아요.", condition],
        assumptions=[
            f"{rules.day.year}년 {rules.day.month}월 퇴사",
            "" if given.resigned else "해고·권고사직·계약 만료 등으로 퇴사",
            f"하루 {number(hours)}시간 근무",
            "" if given.age or given.disabled else f"{older_from}세 미만",
            "" if months is None else "말씀하신 기간이 고용보험 가입 기간의 전부",
        ],
        choices=[asking(f"가입 {years}년이면") for years in (1, 3, 5) if months is None],
        footnote=BENEFIT,
    )


def _last_day(given: UnemploymentArguments, today: date) -> date:
    if not given.last_day:
        return today
    span = span_of(given.last_day, "last_day", today)
    return span.nearest(today) if span.is_year else span.last


def _months_insured(given: UnemploymentArguments, last_day: date) -> int | None:
    if months := round(given.years * MONTHS) + given.months:
        return months
    if not given.hired_on:
        return None
    hired, _ = hired_on(given.hired_on, last_day)
    check_order(hired, last_day)
    return full_months(hired, last_day)


def _daily_hours(given: UnemploymentArguments, rules: Rules) -> Exact:
    full_day = rules["full_time"].whole("daily_hours")
    if given.weekly_hours:
        return paid_day(exact(given.weekly_hours), rules)
    if given.part_time and not given.daily_hours:
        raise MissingFact("daily_hours", "하루 근로시간에 따라 금액이 달라요. 하루에 몇 시간 일하셨나요?")
    return exact(min(given.daily_hours or full_day, full_day))


def _daily_steps(given: UnemploymentArguments, hours: Exact, rules: Rules, known: str) -> list[CitedStep]:
    """From a day's wage to a day's benefit. `known` is said before the question for a missing wage."""
    average, rule, minimum = rules["average_wage"], rules["job_seeker_rate"], rules["minimum_wage"]
    days = days_averaged(rules.day, rules)
    is_part_time = hours < rules["full_time"].whole("daily_hours")
    said = given.recent_pay if is_part_time else sum_of_months(given.recent_pay, given.monthly_pay, rules)
    recent = said or (given.monthly_pay or 0) * average.whole("months")
    wage = given.daily_average or Fraction(recent, days) or minimum.whole("hourly") * hours * given.at_minimum
    if not wage:
        raise MissingFact("monthly_pay", f"{known}퇴사 전 3개월의 세전 월급이 한 달에 얼마인가요?")
    daily, (floor, cap) = job_seeker_daily(wage, hours, rules), job_seeker_bounds(hours, rules)
    base = rules["job_seeker_base"]
    bound = "하한" if daily == floor else "상한" if daily == cap else percent(rule.rate())
    rests_on = (*([minimum] if daily == floor else []), *([base] if wage * rule.rate() > max(floor, cap) else []))
    detail = f"3개월 임금 ÷ {days}일" if recent and not given.daily_average else ""
    return [
        CitedStep("1일 평균임금", nearest_won(wage), average, detail=detail),
        CitedStep("구직급여 일액", daily, rule, detail=bound, rests_on=rests_on),
    ]
