"""The hourly wage itself, the weekly holiday's pay and the minimum wage."""

from agents.core.answer import Answer
from agents.labour.answers.wage import over_limit, too_few_hours, wage_of, weekly_hours_of
from agents.labour.answers.wording import number, rules_when, with_company_rule, worked_out
from agents.labour.arguments.pay import (
    HOURLY_PAY,
    WEEKLY_HOURS,
    MinimumWageArguments,
    ScheduleArguments,
    WeeklyHolidayArguments,
)
from agents.labour.calculators.wages import WEEKS_A_MONTH, contracted, monthly_hours, nearest_won, paid_day
from agents.law.arithmetic import Exact, percent
from agents.law.estimates import MissingFact
from agents.law.rules import Rules
from agents.law.steps import CitedStep
from knowledge.scope import Scope
from korean.writing import won


def ordinary_wage(given: ScheduleArguments, scope: Scope) -> Answer:
    rules = rules_when(given.on, scope)
    wage = wage_of(given, rules)
    day, hours = paid_day(wage.weekly_hours, rules), monthly_hours(wage.weekly_hours, rules)
    daily = CitedStep("1일 통상임금", nearest_won(wage.hourly * day), detail=f"× {number(day)}시간")
    monthly = CitedStep("월 통상임금", nearest_won(wage.hourly * hours), detail=f"시급 × {number(hours)}시간")
    is_monthly = len(wage.steps) > 1
    hourly_is = f"통상시급은 {won(wage.steps[-1].amount)}"
    answer = worked_out(
        rules,
        scope,
        lead=[
            f"{hourly_is}이에요." if is_monthly else f"{hourly_is}이고, 월급으로는 세전 {won(monthly.amount)}이에요.",
            wage.warning,
        ],
        headline="통상시급" if is_monthly else monthly.key,
        steps=[*wage.steps, daily, *([] if is_monthly else [monthly])],
        remarks=[
            _overtime_apart(given, wage.weekly_hours, rules),
            "매달 정해진 식대·수당과 정기상여는 통상임금에 넣고, 연장수당과 실적에 따른 성과급은 빼요." * is_monthly,
        ],
        assumptions=[*wage.assumptions, _weekly_holiday_assumed(wage.weekly_hours, rules)],
    )
    return with_company_rule(answer, scope, "통상임금", "통상임금")


def _weekly_holiday_assumed(weekly_hours: Exact, rules: Rules) -> str:
    return "주휴 없음" if too_few_hours("주휴", weekly_hours, rules) else "월급은 주휴수당 포함"


def _overtime_apart(given: ScheduleArguments, counted: Exact, rules: Rules) -> str:
    beyond = (weekly_hours_of(given, rules) or 0) - contracted(counted, rules)
    return f"법정 근로시간을 넘는 주 {number(beyond)}시간은 연장근로라서 여기에 넣지 않았어요." if beyond > 0 else ""


def weekly_holiday(given: WeeklyHolidayArguments, scope: Scope) -> Answer:
    rules = rules_when(given.on, scope)
    weekly = weekly_hours_of(given, rules)
    if reason := too_few_hours("주휴수당", weekly, rules):
        steps = [CitedStep("주휴수당", 0, rules["covered_hours"])]
        lead = [f"주 {number(weekly or 0)}시간이면 주휴수당은 {won(0)}이에요.", reason]
        return worked_out(rules, scope, lead=lead, headline="주휴수당", steps=steps)
    if not (given.hourly_pay or given.daily_pay or given.monthly_pay or given.at_minimum):
        raise MissingFact("hourly_pay", HOURLY_PAY.ask)
    if weekly is None and not given.monthly_pay:
        raise MissingFact("weekly_hours", WEEKLY_HOURS.ask)
    wage = wage_of(given, rules)
    hours = paid_day(wage.weekly_hours, rules)
    amount = nearest_won(wage.hourly * hours)
    return worked_out(
        rules,
        scope,
        lead=[
            f"주휴수당은 한 주에 {won(amount)}이에요.",
            "월급에는 보통 이미 들어 있어요." if given.monthly_pay else "",
            wage.warning,
        ],
        headline="주휴수당",
        steps=[
            *wage.steps,
            CitedStep("주휴수당", amount, rules["weekly_holiday_pay"], detail=f"× {number(hours)}시간"),
            CitedStep(
                "한 달 평균", nearest_won(wage.hourly * hours * WEEKS_A_MONTH), detail=f"× {number(WEEKS_A_MONTH)}주"
            ),
        ],
        remarks=[_overtime_apart(given, wage.weekly_hours, rules)],
        assumptions=[*wage.assumptions, "그 주에 개근"],
    )


def minimum_wage(given: MinimumWageArguments, scope: Scope) -> Answer:
    rules = rules_when(given.on, scope)
    rule, probation = rules["minimum_wage"], rules["probation_wage"]
    has_pay = bool(given.hourly_pay or given.daily_pay or given.monthly_pay)
    is_reduced = given.probation and not given.short_or_simple
    wage = wage_of(given.model_copy(update={"at_minimum": True, "regular_bonus": 0}), rules)
    least = rule.whole("hourly") * (probation.rate() if is_reduced else 1)
    hours = monthly_hours(wage.weekly_hours, rules)
    monthly = CitedStep("최저 월급", nearest_won(least * hours), detail=f"× {number(hours)}시간")
    steps = [CitedStep("최저시급", rule.whole("hourly"), rule)]
    if is_reduced:
        steps.append(CitedStep("수습 최저시급", nearest_won(least), probation, detail=percent(probation.rate())))
    steps.append(monthly)
    name = f"{rules.day.year}년 {'수습 기간의 ' * is_reduced}최저임금"
    lead = f"{name}은 시간당 {won(nearest_won(least))}, 월급으로는 {won(monthly.amount)}이에요."
    if has_pay:
        steps.append(wage.steps[-1]._replace(name="받는 시급", amount=int(wage.hourly), rule=None))
        lacking = nearest_won((least - wage.hourly) * hours)
        steps += [CitedStep("한 달 부족액", lacking)] if wage.hourly < least else []
        verdict = f"최저임금보다 한 달에 {won(lacking)} 적어요" if wage.hourly < least else "최저임금 이상이에요"
        lead = f"말씀하신 임금은 시간당 {won(int(wage.hourly))}으로 {verdict}. {lead}"
    return worked_out(
        rules,
        scope,
        lead=[lead, over_limit(weekly_hours_of(given, rules) or 0, rules)],
        headline=monthly.key,
        steps=steps,
        remarks=[
            "매달 받는 상여금과 현금 식대는 최저임금에 넣고, 연장·야간·휴일수당과 매달 주지 않는 상여는 빼요."
            * has_pay,
            f"수습 감액은 계약 기간이 1년 이상일 때 처음 {probation.whole('months')}개월만 되고, 단순노무직은 안 돼요."
            * given.probation,
            _overtime_apart(given, wage.weekly_hours, rules),
        ],
        assumptions=[wage.assumptions[0], _weekly_holiday_assumed(wage.weekly_hours, rules), "세전 금액"],
    )
