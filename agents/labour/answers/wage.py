"""The hourly 통상임금 behind most answers, from pay as it was given: by the month, the day or the hour."""

from dataclasses import dataclass
from fractions import Fraction

from agents.labour.answers.wording import number
from agents.labour.arguments.pay import DAILY_HOURS, MONTHLY_PAY, WORK_DAYS, ScheduleArguments, WageArguments
from agents.labour.calculators.wages import exact, monthly_hours, nearest_won, paid_day
from agents.law.arithmetic import MONTHS, Exact
from agents.law.estimates import MissingFact
from agents.law.rules import Rules
from agents.law.steps import CitedStep, nonzero, plus
from korean.writing import with_particle, won

_LEAST_LIKELY_MONTHS = Fraction(5, 2)
_SHORTEST_USUAL_DAY, _LONGEST_USUAL_DAY = 3, 12


@dataclass(frozen=True)
class Wage:
    hourly: Exact
    weekly_hours: Exact
    steps: tuple[CitedStep, ...]
    """The last is 통상시급."""
    assumptions: tuple[str, ...]
    warning: str
    """For the lead: the pay is under the minimum wage, or the hours are over the limit."""


def weekly_hours_of(given: WageArguments, rules: Rules) -> Fraction | None:
    """None if nothing was said of them."""
    weekly = exact(given.weekly_hours) if given.weekly_hours else None
    if not isinstance(given, ScheduleArguments):
        return weekly
    full_time, days = rules["full_time"], exact(given.work_days or 1)
    if weekly and days > 1 and weekly <= _LONGEST_USUAL_DAY:  # 주 3일 8시간 may be each day's hours
        if given.daily_hours:
            return exact(given.daily_hours) * days
        if weekly > full_time.whole("daily_hours") or weekly / days >= _SHORTEST_USUAL_DAY:
            raise MissingFact("daily_hours", DAILY_HOURS.ask)
        return weekly * days
    if weekly or not (given.daily_hours or given.work_days):
        return weekly
    if not given.work_days and given.daily_hours != full_time.whole("daily_hours"):
        raise MissingFact("work_days", WORK_DAYS.ask)
    daily = exact(given.daily_hours or full_time.whole("daily_hours"))
    return daily * exact(given.work_days or full_time.whole("weekly_days"))


def wage_of(given: WageArguments, rules: Rules) -> Wage:
    said = weekly_hours_of(given, rules)
    weekly = said or rules["full_time"].whole("weekly_hours")
    usual, day = _without_long_days(given, weekly, rules), _hours_of_a_day(given, weekly, rules)
    hours, rule = monthly_hours(usual, rules), rules["ordinary_wage"]
    extras = given.allowances + Fraction(given.regular_bonus, MONTHS)
    steps, assumptions = list[CitedStep](), [f"주 {number(weekly)}시간 근무"]
    if given.hourly_pay or given.daily_pay:
        hourly = (given.hourly_pay or (given.daily_pay or 0) / day) + extras / hours
        detail = "" if given.hourly_pay else f"하루 {won(given.daily_pay or 0)} ÷ {number(day)}시간"
        last = CitedStep("통상시급", nearest_won(hourly), rule, detail="고정수당·정기상여 포함" if extras else detail)
    elif given.monthly_pay:
        hourly = (given.monthly_pay + extras) / hours
        steps = _monthly_steps(given, rules)
        assumptions.append("말씀하신 임금은 모두 통상임금(세전)")
        last = CitedStep("통상시급", nearest_won(hourly), rule, detail=f"÷ {number(hours)}시간")
    elif given.at_minimum:
        hourly = Fraction(rules["minimum_wage"].whole("hourly"))
        last = CitedStep("통상시급", nearest_won(hourly), rules["minimum_wage"], detail="최저임금")
    else:
        raise MissingFact("monthly_pay", f"{MONTHLY_PAY.ask} 시급으로 받으시면 ‘시급 12,000원’처럼 알려 주세요.")
    if given.regular_bonus and not rules.get("conditional_bonus"):
        assumptions.append("정기상여에 재직 조건이 없음")
    warning = " ".join(filter(None, (under_minimum(hourly, rules), over_limit(weekly, rules))))
    return Wage(hourly, usual, (*steps, last), tuple(assumptions), warning)


def _without_long_days(given: WageArguments, weekly: Exact, rules: Rules) -> Exact:
    """What a day has beyond eight hours is overtime, and earns no weekly holiday."""
    if not isinstance(given, ScheduleArguments) or not given.work_days:
        return weekly
    return min(weekly, exact(given.work_days) * rules["full_time"].whole("daily_hours"))


def _hours_of_a_day(given: WageArguments, weekly: Exact, rules: Rules) -> Fraction:
    if isinstance(given, ScheduleArguments) and (given.daily_hours or given.work_days):
        daily = exact(given.daily_hours) if given.daily_hours else weekly / exact(given.work_days or 1)
        return min(daily, Fraction(rules["full_time"].whole("daily_hours")))
    return paid_day(weekly, rules)


def _monthly_steps(given: WageArguments, rules: Rules) -> list[CitedStep]:
    bonus = nearest_won(Fraction(given.regular_bonus, MONTHS))
    extras = nonzero(
        plus("고정수당", given.allowances), plus("정기상여", bonus, rules.get("conditional_bonus"), f"÷ {MONTHS}")
    )
    base = given.monthly_pay or 0
    whole = CitedStep("월 통상임금", base + given.allowances + bonus)
    return [CitedStep("기본급", base), *extras, whole] if extras else [whole]


def under_minimum(hourly: Exact, rules: Rules) -> str:
    minimum = rules["minimum_wage"].whole("hourly")
    if hourly >= minimum:
        return ""
    return (
        f"다만 말씀하신 임금은 시간당 {won(int(hourly))}으로 {rules.day.year}년 최저임금 {won(minimum)}보다 적으니, "
        "근로시간이나 빠진 임금이 없는지 확인해 보세요."
    )


def monthly_under_minimum(monthly_pay: int, rules: Rules) -> str:
    """For the calculators that do not ask for the hours."""
    minimum = rules["minimum_wage"].whole("monthly")
    if monthly_pay >= minimum:
        return ""
    return f"전일제라면 이 월급은 {rules.day.year}년 최저임금(월 {won(minimum)})보다 적어요."


def sum_of_months(recent_pay: int | None, monthly_pay: int | None, rules: Rules) -> int | None:
    """A sum too small for three full-time months may be one month's pay, which is then asked for and used instead."""
    if not recent_pay or recent_pay >= rules["minimum_wage"].whole("monthly") * _LEAST_LIKELY_MONTHS:
        return recent_pay
    if monthly_pay:
        return None
    raise MissingFact("monthly_pay", f"{won(recent_pay)}이 석 달의 합계인지 분명하지 않아요. 한 달 월급은 얼마인가요?")


def over_limit(weekly_hours: Exact, rules: Rules) -> str:
    full_time = rules["full_time"].whole("weekly_hours")
    limit = full_time + rules["weekly_overtime_limit"].whole("hours")
    if weekly_hours > limit:
        return f"주 {number(weekly_hours)}시간은 법정 한도인 주 {limit}시간을 넘어요."
    return ""


def too_few_hours(what: str, weekly_hours: Exact | float | None, rules: Rules) -> str:
    """Why this part-timer has no right to `what`. Empty for anyone else."""
    least = rules["covered_hours"].whole("weekly_hours")
    if weekly_hours is None or weekly_hours >= least:
        return ""
    return f"주 소정근로시간이 {least}시간 미만이면 법정 {with_particle(what, '이')} 없어요."


def too_few_staff(what: str, staff: int | None, rules: Rules) -> str:
    least = rules["covered_workplace"].whole("staff")
    if staff is None or staff >= least:
        return ""
    return f"상시 {least}명 미만 사업장에는 법정 {with_particle(what, '이')} 없어요."


def staff_assumed(staff: int | None, rules: Rules) -> str:
    return "" if staff else f"상시 {rules['covered_workplace'].whole('staff')}명 이상 사업장"
