"""Pay for overtime, night and holiday work."""

from dataclasses import dataclass
from fractions import Fraction

from agents.core.answer import Answer
from agents.labour.answers.wage import staff_assumed, too_few_staff, wage_of
from agents.labour.answers.wording import number, rules_when, with_company_rule, worked_out
from agents.labour.arguments.pay import ExtraHoursArguments
from agents.labour.calculators.wages import (
    HOURS_A_DAY,
    WEEKS_A_MONTH,
    exact,
    holiday_premium_hours,
    nearest_won,
    night_hours_between,
)
from agents.law.arithmetic import Exact
from agents.law.estimates import YES_OR_NO, MissingFact
from agents.law.rules import Rules
from agents.law.steps import CitedStep, total
from knowledge.scope import Scope
from korean.writing import with_particle, won

_NOON = 12
_USUAL_END = 18
_LUNCH_HOURS = 1
_NIGHT_SHIFT_FROM, _NIGHT_SHIFT_HOURS = 20, 6
"""So late and so long, it is a shift of its own and not the end of a working day."""
_LONGEST_ONE_DAY = 15
"""More holiday hours than this were more likely worked on several days."""


@dataclass(frozen=True)
class _Hours:
    overtime: Exact
    night: Exact
    holiday: Exact
    assumption: str = ""


def extra_hours(given: ExtraHoursArguments, scope: Scope) -> Answer:
    rules = rules_when(given.on, scope)
    wage, hours = wage_of(given, rules), _over_all_days(_hours_said(given, rules), given)
    exempt, rule = too_few_staff("가산수당", given.staff, rules), rules["premiums"]
    owed = 0 if exempt else 1
    holiday_premium = holiday_premium_hours(hours.holiday, given.days or 1, rules)
    paid_hours = (
        ("연장근로수당", hours.overtime, hours.overtime * (1 + owed * rule.rate("overtime"))),
        ("휴일근로수당", hours.holiday, hours.holiday + owed * holiday_premium),
        ("야간근로수당", hours.night, hours.night * owed * rule.rate("night")),
    )
    cited = rules["covered_workplace"] if exempt else rule
    items = [
        CitedStep(
            name, nearest_won(wage.hourly * paid), cited, detail=f"{number(worked)}시간, 시급의 {number(paid)}시간분"
        )
        for name, worked, paid in paid_hours
        if worked
    ]
    whole = CitedStep("수당 합계", total(items))
    listed = ", ".join(f"{step.name} {won(step.amount)}" for step in items)
    only = f"{with_particle(items[0].name, '은')} {won(whole.amount)}이에요."
    answer = worked_out(
        rules,
        scope,
        lead=[
            only if len(items) == 1 else f"수당은 모두 {won(whole.amount)}이에요({listed}).",
            exempt or _over_limit(hours, rules),
            wage.warning,
        ],
        headline=whole.key,
        steps=[*wage.steps, *items, whole],
        remarks=[
            "야간근로수당은 가산분만이에요. 그 시간의 기본 임금과 연장·휴일 가산은 따로 받아요."
            * (hours.night > hours.overtime + hours.holiday),
            "포괄임금 계약이면 월급에 이미 든 수당을 넘는 만큼만 더 받아요." * bool(given.monthly_pay),
        ],
        assumptions=[
            *wage.assumptions,
            hours.assumption,
            "" if hours.night else "밤 10시~아침 6시 근무 없음",
            f"휴일(주휴일·공휴일) {given.days or 1}일에 근무" * bool(hours.holiday),
            staff_assumed(given.staff, rules),
        ],
    )
    return with_company_rule(answer, scope, "연장근로 야간근로 휴일근로 수당 가산", "가산", "수당", "포괄")


def _hours_said(given: ExtraHoursArguments, rules: Rules) -> _Hours:
    """Hours that were counted out prevail over those that follow from the clock or from a whole day's work."""
    overtime, night, holiday = exact(given.overtime_hours), exact(given.night_hours), exact(given.holiday_hours)
    full_time, derived = rules["full_time"], _Hours(0, 0, 0)
    if given.until_hour is not None:
        derived = _by_the_clock(given, exact(given.until_hour), rules)
    elif given.from_hour is not None and (length := overtime or holiday or exact(given.worked_hours)):
        start = _start(given)
        derived = _Hours(0, night_hours_between(start, start + length, rules), 0, f"{_clock(start)}부터 근무")
    if worked := exact(given.worked_hours):
        beyond = max(worked - full_time.whole("daily_hours"), Fraction(0))
        night_said = min(derived.night, worked)
        derived = (
            _Hours(0, night_said, worked)
            if given.holiday
            else _Hours(beyond, night_said, 0, f"휴게시간을 빼고 하루 {number(worked)}시간 근무")
        )
    if not (overtime or holiday):
        overtime, holiday = Fraction(derived.overtime), Fraction(derived.holiday)
    hours = _Hours(overtime, night or derived.night, holiday, derived.assumption)
    if given.holiday and not hours.holiday:
        raise MissingFact("holiday_hours", "휴일에 몇 시간 일하셨나요?")
    if hours.overtime or hours.night or hours.holiday:
        return hours
    if (beyond := exact(given.weekly_hours or 0) - full_time.whole("weekly_hours")) > 0:
        return _Hours(beyond, 0, 0, "한 주의 연장근로")
    raise MissingFact("overtime_hours", "정해진 근무시간을 넘겨 몇 시간 일하셨나요?")


def _start(given: ExtraHoursArguments) -> Exact:
    """Overtime `from 7` begins in the evening, while a working day from 9 begins in the morning."""
    if given.from_hour is None:
        if given.holiday:
            raise MissingFact("from_hour", "그날 몇 시부터 일하셨나요?")
        return _USUAL_END
    start = exact(given.from_hour)
    is_evening = not given.holiday and _USUAL_END - 1 <= start + _NOON <= _USUAL_END + 1
    return start + _NOON if is_evening or 0 < start < _USUAL_END - _NOON - 1 else start % HOURS_A_DAY


def _by_the_clock(given: ExtraHoursArguments, until: Exact, rules: Rules) -> _Hours:
    start, day = _start(given), rules["full_time"].whole("daily_hours")
    length = (until - start) % HOURS_A_DAY
    if until <= _NOON < length:  # 9시부터 6시까지 ends in the evening
        length -= _NOON
    is_whole_day = length > day and (given.holiday or start <= _NOON)
    if start <= _NOON and not given.holiday and length < _NOON / 2 and until <= _NOON and start >= day:
        length, is_whole_day = length + _NOON, True  # 9시부터 11시까지 야근
    worked = length - _LUNCH_HOURS * is_whole_day
    night = night_hours_between(start, start + length, rules)
    rest = f"휴게 {_LUNCH_HOURS}시간" if is_whole_day else "휴게시간 없이"
    assumption = f"{_clock(start)}부터 {_clock(start + length)}까지 {rest}{' 빼고' * is_whole_day} 근무"
    if given.holiday:
        return _Hours(0, night, worked, assumption)
    if is_whole_day or (start >= _NIGHT_SHIFT_FROM and length >= _NIGHT_SHIFT_HOURS):
        return _Hours(max(worked - day, 0), night, 0, assumption)
    return _Hours(worked, night, 0, f"{day}시간 근무를 마친 뒤 {assumption}")


def _clock(hour: Exact) -> str:
    hours, minutes = divmod(round(hour * 60), 60)
    return f"{hours if hours <= HOURS_A_DAY else hours - HOURS_A_DAY}:{minutes:02}"


def _over_all_days(hours: _Hours, given: ExtraHoursArguments) -> _Hours:
    days = given.days or 1
    is_one_days = given.until_hour is not None or bool(given.worked_hours)
    each_day = is_one_days or given.each_day
    longest = max(hours.overtime + hours.holiday, hours.night)
    if given.each_day is None and not is_one_days and days > 1 and longest <= _NOON:
        raise MissingFact("each_day", f"{days}일 동안 날마다 {number(longest)}시간씩 일하셨나요?", *YES_OR_NO)
    if (given.days or each_day) and longest > HOURS_A_DAY * (1 if each_day else days):
        awaiting = "holiday_hours" if hours.holiday else "overtime_hours"
        raise MissingFact(awaiting, f"하루는 {HOURS_A_DAY}시간이라 그만큼 일할 수는 없어요. 몇 시간 일하셨나요?")
    if not given.days and hours.holiday > _LONGEST_ONE_DAY:
        raise MissingFact("days", f"휴일근로 {number(hours.holiday)}시간은 며칠에 걸쳐 하신 건가요? 가산율이 달라져요.")
    times = days if each_day else 1
    one_day = "하루치" if given.each_day and not given.days else ""
    return _Hours(hours.overtime * times, hours.night * times, hours.holiday * times, hours.assumption or one_day)


def _over_limit(hours: _Hours, rules: Rules) -> str:
    weekly, extra = rules["weekly_overtime_limit"].whole("hours"), hours.overtime + hours.holiday
    if extra <= weekly * WEEKS_A_MONTH:
        return ""
    return f"한 달에 {number(extra)}시간이라면 법정 한도(주 {weekly}시간)를 넘어요. 넘긴 시간에도 수당은 받아야 해요."
