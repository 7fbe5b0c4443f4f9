"""Pay and hours."""

from dataclasses import replace
from typing import Annotated

from agents.core.arguments import Arguments, Count, Day, Flag, Money

MONTHLY_PAY = Money(
    "월급",
    ask="세전 월급(월 통상임금)이 얼마인가요?",
    low=200_000,
    high=10**9,
    usual=(500_000, 18_000_000),
    per="month",
    common=True,
)
ALLOWANCES = Money("고정수당", ask="고정수당이 한 달에 얼마인가요?", usual=(10_000, 5_000_000), per="month")
REGULAR_BONUS = Money("정기상여", ask="정기상여가 한 해에 얼마인가요?", usual=(200_000, 100_000_000), per="year")
HOURLY_PAY = Money("시급", ask="시급이 얼마인가요?", low=1_000, high=1_000_000, usual=(3_000, 300_000))
DAILY_PAY = Money("1일 통상임금", ask="하루 통상임금이 얼마인가요?", low=10_000, high=10**7, usual=(20_000, 1_000_000))
WEEKLY_HOURS = Count("주 근로시간", ask="한 주에 몇 시간 일하기로 하셨나요?", unit="시간", low=1, high=100)
DAILY_HOURS = Count("하루 근로시간", ask="하루에 몇 시간 일하시나요?", unit="시간", low=1, high=24)
WORK_DAYS = Count("주 근무일수", ask="한 주에 며칠 일하시나요?", unit="일", low=1, high=7)
STAFF = Count("직원 수", ask="직원이 몇 명인가요?", unit="명", low=1, high=1_000_000)
ON = Day("기준일", ask="언제를 기준으로 할까요?", short=True)
HIRED_ON = Day("입사일", ask="입사일이 언제인가요?", short=True, common=True)
PART_TIME = Flag("단시간 근로")
LAST_DAY = Day("마지막 근무일", ask="마지막 근무일이 언제인가요?", short=True, common=True)


class WageArguments(Arguments):
    monthly_pay: Annotated[int | None, MONTHLY_PAY] = None
    allowances: Annotated[int, ALLOWANCES] = 0
    regular_bonus: Annotated[int, REGULAR_BONUS] = 0
    hourly_pay: Annotated[int | None, HOURLY_PAY] = None
    daily_pay: Annotated[int | None, DAILY_PAY] = None
    at_minimum: Annotated[bool, Flag("최저시급 적용")] = False
    weekly_hours: Annotated[float | None, WEEKLY_HOURS] = None
    on: Annotated[str | None, ON] = None


class ScheduleArguments(WageArguments):
    daily_hours: Annotated[float | None, DAILY_HOURS] = None
    work_days: Annotated[float | None, WORK_DAYS] = None


class WeeklyHolidayArguments(ScheduleArguments):
    monthly_pay: Annotated[int | None, replace(MONTHLY_PAY, common=False)] = None
    hourly_pay: Annotated[int | None, replace(HOURLY_PAY, common=True)] = None
    weekly_hours: Annotated[float | None, replace(WEEKLY_HOURS, common=True)] = None


class MinimumWageArguments(ScheduleArguments):
    probation: Annotated[bool, Flag("수습 중")] = False
    short_or_simple: Annotated[bool, Flag("1년 미만 계약·단순노무")] = False


def _hours(label: str, ask: str, about: str = "") -> Count:
    return Count(label, about=about, ask=ask, unit="시간", high=300, common=True)


class ExtraHoursArguments(WageArguments):
    overtime_hours: Annotated[float, _hours("연장근로 시간", "연장근로를 몇 시간 하셨나요?")] = 0
    night_hours: Annotated[
        float,
        _hours("야간근로 시간", "밤 10시부터 아침 6시 사이에 몇 시간 일하셨나요?", "22:00-06:00; may overlap others."),
    ] = 0
    holiday_hours: Annotated[float, _hours("휴일근로 시간", "휴일에 몇 시간 일하셨나요?")] = 0
    worked_hours: Annotated[float, Count("그날 일한 시간", ask="그날 몇 시간 일하셨나요?", unit="시간", high=24)] = 0
    from_hour: Annotated[float | None, Count("시작 시각", ask="몇 시부터 일하셨나요?", unit="시", high=36)] = None
    until_hour: Annotated[float | None, Count("끝난 시각", ask="몇 시까지 일하셨나요?", unit="시", high=36)] = None
    holiday: Annotated[bool, Flag("휴일 근무")] = False
    days: Annotated[int | None, Count("일한 날수", ask="며칠 동안 일하셨나요?", unit="일", low=1, high=31)] = None
    each_day: Annotated[bool | None, Flag("날마다 같은 시간")] = None
    staff: Annotated[int | None, STAFF] = None


class PartMonthArguments(Arguments):
    monthly_pay: Annotated[int, MONTHLY_PAY]
    hired_on: Annotated[str | None, HIRED_ON] = None
    last_day: Annotated[str | None, LAST_DAY] = None
    days: Annotated[int | None, Count("재직 일수", ask="며칠 재직하셨나요?", unit="일", low=1, high=31)] = None
    on: Annotated[str | None, ON] = None


class EmployerArguments(Arguments):
    monthly_pay: Annotated[int, replace(MONTHLY_PAY, ask="직원의 세전 월급이 얼마인가요?")]
    non_taxable: Annotated[
        int, Money("비과세", ask="비과세가 한 달에 얼마인가요?", usual=(10_000, 1_000_000), per="month", common=True)
    ] = 0
    staff: Annotated[int | None, STAFF] = None
    age: Annotated[int | None, Count("직원 나이", ask="직원이 만 몇 세인가요?", unit="세", low=15)] = None
    hired_when_old: Annotated[bool | None, Flag("65세 이후 고용")] = None
    priority_company: Annotated[bool, Flag("우선지원대상기업")] = False
    accident_rate: Annotated[
        float | None, Count("산재보험료율", ask="산재보험료율이 몇 %인가요?", unit="%", high=20)
    ] = None
    on: Annotated[str | None, ON] = None
