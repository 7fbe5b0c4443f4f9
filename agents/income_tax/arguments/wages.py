"""Pay, and what an employee can claim against it."""

from dataclasses import replace
from typing import Annotated, Literal

from agents.core.arguments import Count, Flag, Money, OneOf
from agents.income_tax.arguments.family import FamilyArguments
from korean.writing import with_particle

SALARY = Money(
    "연봉",
    about="Before tax. Monthly pay (월급) times twelve.",
    ask="세금은 급여에 따라 달라요. 세전 연봉이나 월급이 얼마인가요?",
    low=1_000_000,
    high=10**11,
    usual=(12_000_000, 500_000_000),
    per="year",
    common=True,
)


def _allowance(label: str, about: str = "", *, common: bool = False) -> Money:
    return Money(label, about=about, high=10_000_000, usual=(30_000, 2_000_000), per="month", common=common)


def spent(
    label: str, about: str = "", usual: tuple[int, int] = (100_000, 90_000_000), *, common: bool = False
) -> Money:
    ask = f"{with_particle(label, '은')} 한 해에 얼마인가요?"
    return Money(label, about=about, ask=ask, high=10**10, usual=usual, per="year", common=common)


_RENT_PAID = replace(
    spent("월세", "Rent that the asker pays.", (1_200_000, 60_000_000), common=True), ask="월세가 한 달에 얼마인가요?"
)


class PayArguments(FamilyArguments):
    meals: Annotated[int, _allowance("비과세 식대", common=True)] = 0
    childcare: Annotated[int, _allowance("비과세 보육수당")] = 0
    non_taxable: Annotated[int, _allowance("비과세 급여", "Any other, or unnamed, non-taxable pay.")] = 0
    non_taxable_on_top: Annotated[
        bool, Flag("비과세 별도", about="The pay given leaves non-taxable pay out: 별도, or it was called 총급여.")
    ] = False


class ClaimArguments(PayArguments):
    bonus: Annotated[int, spent("상여금", "Only if it comes on top of the salary.")] = 0
    social_insurance: Annotated[bool, Flag("4대보험 공제", about="False to leave the premiums out.")] = True
    pension_premiums: Annotated[int | None, spent("국민연금 보험료", "As really paid.")] = None
    health_premiums: Annotated[int | None, spent("건강·고용보험료", "As really paid.")] = None
    pension_savings: Annotated[int, spent("연금저축", common=True)] = 0
    irp: Annotated[int, spent("IRP", common=True)] = 0
    insurance: Annotated[int, spent("보장성 보험료")] = 0
    disability_insurance: Annotated[int, spent("장애인 전용 보험료")] = 0
    medical: Annotated[
        int, spent("의료비", "The asker's, or for someone old, very young or disabled.", common=True)
    ] = 0
    family_medical: Annotated[int, spent("부양가족 의료비", "For a spouse or another dependant.")] = 0
    fertility_medical: Annotated[int, spent("난임 시술비")] = 0
    premature_medical: Annotated[int, spent("미숙아·선천성이상아 의료비")] = 0
    medical_refund: Annotated[int, spent("실손보험금")] = 0
    education: Annotated[int, spent("교육비", "The asker's own.")] = 0
    child_education: Annotated[int, spent("자녀 교육비", "Up to high school.")] = 0
    college_education: Annotated[int, spent("대학생 자녀 교육비")] = 0
    donations: Annotated[int, spent("기부금")] = 0
    religious_donations: Annotated[int, spent("종교단체 기부금", "헌금, 십일조, 시주.")] = 0
    hometown_donations: Annotated[int, spent("고향사랑기부금", usual=(10_000, 9_000_000))] = 0
    rent_paid: Annotated[int, _RENT_PAID] = 0
    housing_savings: Annotated[int, spent("주택청약저축")] = 0
    lease_loan: Annotated[int, spent("전세대출 원리금 상환")] = 0
    mortgage_interest: Annotated[int, spent("주택담보대출 이자")] = 0
    fixed_rate: Annotated[bool | None, Flag("고정금리")] = None
    amortising: Annotated[bool | None, Flag("비거치식")] = None
    credit_card: Annotated[int, spent("신용카드 사용액", common=True)] = 0
    debit_card: Annotated[int, spent("체크카드 사용액", common=True)] = 0
    cash_receipts: Annotated[int, spent("현금영수증")] = 0
    traditional_market: Annotated[int, spent("전통시장")] = 0
    transit: Annotated[int, spent("대중교통")] = 0
    culture: Annotated[int, spent("도서·공연 등 문화비")] = 0
    previous_spending: Annotated[int, spent("전년도 카드 사용액", "All cards and receipts of the year before.")] = 0
    newly_married: Annotated[bool, Flag("그해 혼인신고")] = False
    sme_relief: Annotated[bool, Flag("중소기업 취업자 감면")] = False
    sme_group: Annotated[
        Literal["youth", "other"] | None,
        OneOf("중소기업 감면 대상", options={"youth": "청년", "other": "고령자·장애인·경력단절"}),
    ] = None


NEXT_SETTLEMENT = Flag("내년에 할 연말정산", about="The question says 내년 연말정산. Give no year.")


class WageTaxArguments(ClaimArguments):
    salary: Annotated[int, SALARY]
    settlement: Annotated[bool, Flag("연말정산", about="The question says 연말정산.")] = False
    next_settlement: Annotated[bool, NEXT_SETTLEMENT] = False
    bonus_asked: Annotated[bool, Flag("상여금에 붙는 세금", about="The question is what the bonus adds.")] = False
    claim_asked: Annotated[bool, Flag("공제 금액", about="Asks a credit's amount.")] = False


WITHHOLDING_RATIO = Count(
    "원천징수 비율", about="80, 100 or 120.", ask="원천징수 비율을 몇 %로 신청하셨나요?", unit="%", low=1, high=200
)


class SettlementArguments(ClaimArguments):
    next_settlement: Annotated[bool, NEXT_SETTLEMENT] = False
    paid_tax: Annotated[int | None, spent("기납부세액", "Income tax withheld, without local tax.", common=True)] = None
    paid_by_table: Annotated[bool, Flag("간이세액표대로 납부", about="Estimate the tax already paid.")] = False
    withholding_ratio: Annotated[int | None, WITHHOLDING_RATIO] = None


class RefundArguments(SettlementArguments):
    salary: Annotated[int, SALARY]


class PayslipArguments(PayArguments):
    month: Annotated[
        int | None,
        Count("급여 월", about="The calendar month, 1 to 12.", ask="몇 월 급여인가요?", unit="월", low=1, high=12),
    ] = None
    relative_month: Annotated[
        Literal["last", "this", "next"] | None,
        OneOf(
            "급여 받는 달",
            about="In place of a year and a month.",
            options={"last": "지난달 급여", "this": "이번 달 급여", "next": "다음 달 급여"},
        ),
    ] = None
    this_year: Annotated[bool, Flag("올해 급여", about="The question says 올해 with its month.")] = False
    withholding_ratio: Annotated[int | None, WITHHOLDING_RATIO] = None


PAYSLIP_ITEMS = {
    "take_home": "실수령액",
    "tax": "소득세",
    "premiums": "4대보험료",
    "pension": "국민연금",
    "health": "건강보험",
    "care": "장기요양보험",
    "employment": "고용보험",
}


class TakeHomeArguments(PayslipArguments):
    salary: Annotated[int, SALARY]
    asked: Annotated[
        Literal["take_home", "tax", "premiums", "pension", "health", "care", "employment"],
        OneOf("궁금한 항목", about="The one line of the payslip that was asked about.", options=PAYSLIP_ITEMS),
    ] = "take_home"


class GrossPayArguments(PayslipArguments):
    net_pay: Annotated[
        int,
        Money(
            "세후 월급",
            about="The take-home that is wanted or received.",
            ask="세후로 한 달에 얼마를 받고 싶으세요?",
            low=100_000,
            high=10**9,
            usual=(1_000_000, 30_000_000),
            per="month",
        ),
    ]
