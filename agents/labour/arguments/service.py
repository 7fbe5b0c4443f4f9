"""Length of service, and what it earns: annual leave and severance pay."""

from dataclasses import replace
from typing import Annotated

from agents.core.arguments import Arguments, Count, Day, Fact, Flag, Money
from agents.labour.arguments import pay

RECENT_PAY = Money(
    "최근 3개월 임금",
    about="The sum.",
    ask="마지막 3개월 동안 받은 세전 임금이 모두 얼마인가요?",
    low=500_000,
    usual=(1_500_000, 60_000_000),
)
DAILY_AVERAGE = replace(pay.DAILY_PAY, label="1일 평균임금", ask="하루 평균임금이 얼마인가요?")
YEARS = Count("근속연수", ask="몇 년 일하셨나요?", unit="년", high=60)
MONTHS = Count("근속 개월 수", about="On top of the years.", ask="몇 개월 일하셨나요?", unit="개월", high=720)
FOR_OTHER = Flag("다른 사람의 경우", about="So the asker's own records are not used.")


class ServiceArguments(Arguments):
    hired_on: Annotated[str | None, pay.HIRED_ON] = None
    last_day: Annotated[str | None, pay.LAST_DAY] = None
    years: Annotated[float, YEARS] = 0
    months: Annotated[int, MONTHS] = 0
    nth_year: Annotated[int | None, Count("입사 몇 년차", unit="년차", low=1, high=60)] = None
    weekly_hours: Annotated[float | None, pay.WEEKLY_HOURS] = None
    for_other: Annotated[bool, FOR_OTHER] = False
    hire_date: Annotated[str | None, Fact("명부의 입사일")] = None


class LeaveDaysArguments(ServiceArguments):
    on: Annotated[str | None, pay.ON] = None
    by_fiscal_year: Annotated[bool, Flag("회계연도 기준", common=True)] = False
    part_time: Annotated[bool, pay.PART_TIME] = False
    total: Annotated[bool, Flag("입사 후 누적")] = False
    staff: Annotated[int | None, pay.STAFF] = None


class LeavePayArguments(pay.ScheduleArguments):
    days: Annotated[
        float | None, Count("남은 연차", ask="남은 연차가 며칠인가요?", unit="일", high=100, common=True)
    ] = None
    staff: Annotated[int | None, pay.STAFF] = None
    for_other: Annotated[bool, FOR_OTHER] = False
    leave_remaining: Annotated[str | None, Fact("연차 현황의 남은 연차")] = None


class SeveranceArguments(ServiceArguments):
    retired_on: Annotated[str | None, Day("퇴직일", about="The day after the last one worked.", short=True)] = None
    service_days: Annotated[int | None, Count("재직일수", unit="일", low=1, high=20_000)] = None
    monthly_pay: Annotated[int | None, pay.MONTHLY_PAY] = None
    ordinary_pay: Annotated[int | None, replace(pay.MONTHLY_PAY, label="월 통상임금")] = None
    allowances: Annotated[int, pay.ALLOWANCES] = 0
    other_pay: Annotated[int, replace(pay.ALLOWANCES, label="기타수당", ask="기타수당이 한 달에 얼마인가요?")] = 0
    recent_pay: Annotated[int | None, RECENT_PAY] = None
    daily_average: Annotated[int | None, DAILY_AVERAGE] = None
    daily_pay: Annotated[int | None, pay.DAILY_PAY] = None
    hourly_pay: Annotated[int | None, pay.HOURLY_PAY] = None
    regular_bonus: Annotated[int, pay.REGULAR_BONUS] = 0
    bonus: Annotated[
        int, replace(pay.REGULAR_BONUS, label="상여금", ask="최근 1년의 상여금이 모두 얼마인가요?", common=True)
    ] = 0
    leave_pay: Annotated[
        int, Money("연차수당", ask="최근 1년에 받은 연차수당이 얼마인가요?", usual=(50_000, 10_000_000), per="year")
    ] = 0
    all_ordinary: Annotated[bool, Flag("월급 전부 통상임금")] = False
    taxed: Annotated[bool, Flag("퇴직소득세 포함", common=True)] = False
