"""The benefits of employment insurance."""

from dataclasses import replace
from typing import Annotated, Literal

from agents.core.arguments import Arguments, Count, Day, Flag, OneOf
from agents.labour.arguments import pay, service


class ChildArguments(Arguments):
    monthly_pay: Annotated[int, pay.MONTHLY_PAY]
    allowances: Annotated[int, pay.ALLOWANCES] = 0
    starts_on: Annotated[str | None, Day("시작일", ask="언제부터 쓰시나요?", short=True, common=True)] = None


class ParentalArguments(ChildArguments):
    months: Annotated[
        int | None, Count("휴직 개월 수", ask="육아휴직을 몇 개월 쓰시나요?", unit="개월", low=1, high=60, common=True)
    ] = None
    both_parents: Annotated[bool, Flag("부모 모두 휴직", about="6+6.", common=True)] = False
    spouse_months: Annotated[
        int | None, Count("배우자 휴직 개월 수", ask="배우자는 몇 개월 쓰시나요?", unit="개월", high=60)
    ] = None
    single_parent: Annotated[bool, Flag("한부모")] = False
    born_on: Annotated[str | None, Day("아이 생일", ask="아이가 언제 태어났나요?", short=True)] = None
    child_months: Annotated[int | None, Count("생후 개월 수", unit="개월", high=240)] = None
    child_age: Annotated[int | None, Count("아이 나이", unit="세", high=20)] = None


class MaternityArguments(ChildArguments):
    multiple: Annotated[bool, Flag("다태아", common=True)] = False
    premature: Annotated[bool, Flag("미숙아")] = False
    large_company: Annotated[bool | None, Flag("대규모 기업", common=True)] = None
    for_spouse: Annotated[bool, Flag("배우자 출산휴가")] = False


class UnemploymentArguments(Arguments):
    monthly_pay: Annotated[int | None, pay.MONTHLY_PAY] = None
    recent_pay: Annotated[int | None, service.RECENT_PAY] = None
    daily_average: Annotated[int | None, service.DAILY_AVERAGE] = None
    at_minimum: Annotated[bool, Flag("최저시급 적용")] = False
    years: Annotated[float, replace(service.YEARS, label="고용보험 가입 연수", common=True)] = 0
    months: Annotated[int, replace(service.MONTHS, label="가입 개월 수")] = 0
    age: Annotated[int | None, Count("나이", ask="만 나이가 어떻게 되세요?", unit="세", low=15, common=True)] = None
    disabled: Annotated[bool, Flag("장애인")] = False
    part_time: Annotated[bool, pay.PART_TIME] = False
    daily_hours: Annotated[float | None, pay.DAILY_HOURS] = None
    weekly_hours: Annotated[float | None, pay.WEEKLY_HOURS] = None
    hired_on: Annotated[str | None, replace(pay.HIRED_ON, common=False)] = None
    last_day: Annotated[str | None, pay.LAST_DAY] = None
    resigned: Annotated[bool, Flag("자진 퇴사")] = False
    asked: Annotated[
        Literal["days", "amount"] | None,
        OneOf("궁금한 것", options={"days": "받는 기간", "amount": "금액"}, ask="기간과 금액 중 무엇이 궁금하세요?"),
    ] = None
