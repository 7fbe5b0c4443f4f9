"""The facts on which a yes or a no to a deduction turns."""

from dataclasses import replace
from typing import Annotated, Literal

from agents.core.arguments import Count, Day, Flag, Money, OneOf, kinds_of
from agents.income_tax.arguments.wages import SALARY, ClaimArguments
from agents.law.estimates import TaxArguments

_WAGE_KINDS = kinds_of(ClaimArguments)

Relation = Literal["spouse", "parent", "child", "sibling", "other", "partner"]
RELATIONS: dict[str, str] = {
    "spouse": "배우자",
    "parent": "부모·조부모",
    "child": "자녀·손주",
    "sibling": "형제자매",
    "other": "그 밖의 친척",
    "partner": "혼인신고 안 한 배우자",
}

INCOME_KINDS = {
    "wages": "일해서 받은 급여",
    "pension": "공적연금 수령액",
    "profit": "경비를 뺀 사업소득",
    "financial": "이자나 배당",
}


def _income(label: str, about: str = "", *, common: bool = False) -> Money:
    ask = f"그분의 {label} 금액이 한 해에 얼마인가요?"
    return Money(label, about=about, ask=ask, usual=(100_000, 300_000_000), per="year", common=common)


_PUBLIC_PENSION = Money(
    "공적연금",
    about="국민·공무원연금.",
    ask="그분이 받는 연금이 한 달에 얼마인가요?",
    usual=(100_000, 30_000_000),
    per="year",
    common=True,
)


class DependantArguments(TaxArguments):
    relation: Annotated[
        Relation,
        OneOf("관계", about="In-laws count as one's own.", ask="어느 가족을 올리려고 하세요?", options=RELATIONS),
    ]
    relative_age: Annotated[
        int | None, Count("가족 나이", ask="그분 나이가 만으로 어떻게 되세요?", unit="세", common=True)
    ] = None
    relative_birth_year: Annotated[
        int | None, Count("가족 출생 연도", ask="그분이 몇 년생이세요?", unit="년생", low=1900, high=2100)
    ] = None
    at_school: Annotated[bool, Flag("고등학생 이하")] = False
    relative_disabled: Annotated[bool, Flag("장애인", common=True)] = False
    lives_apart: Annotated[bool | None, Flag("따로 거주", common=True)] = None
    claimed_by_other: Annotated[bool, Flag("다른 사람이 이미 공제")] = False
    no_income: Annotated[bool, Flag("소득 없음", about="None, or none beyond what is given.", common=True)] = False
    untaxed_income: Annotated[
        bool, Flag("소득에 넣지 않는 수입", about="기초·유족·장애연금, 실업급여, 육아휴직 급여, 일용직, 용돈.")
    ] = False
    untaxed_amount: Annotated[int, _income("소득에 넣지 않는 수입 금액")] = 0
    relative_wages: Annotated[int | None, _income("근로소득 총급여", common=True)] = None
    monthly_wages: Annotated[
        int | None, Money("근로소득 월급", about="In place of the year's.", usual=(50_000, 20_000_000), per="month")
    ] = None
    wage_months: Annotated[int | None, Count("그 월급을 받은 개월 수", unit="개월", low=1, high=12)] = None
    job_changed_in: Annotated[int | None, Count("일을 시작하거나 그만둔 달", unit="월", low=1, high=12)] = None
    public_pension: Annotated[int | None, _PUBLIC_PENSION] = None
    taxable_pension: Annotated[int | None, _income("과세 대상 연금액")] = None
    private_pension: Annotated[int | None, _income("사적연금")] = None
    relative_revenue: Annotated[int | None, _income("사업·프리랜서 수입", "Before expenses.")] = None
    relative_profit: Annotated[int | None, _income("경비를 뺀 소득금액")] = None
    relative_rent: Annotated[int | None, _income("주택 월세 수입")] = None
    financial_income: Annotated[int | None, _income("이자·배당")] = None
    relative_fees: Annotated[int | None, _income("강연료·원고료")] = None
    relative_severance: Annotated[int | None, _income("퇴직금")] = None
    relative_gains: Annotated[int | None, _income("양도차익", "Taxable: land, overseas shares.")] = None
    unnamed_income: Annotated[int | None, _income("종류를 모르는 소득")] = None
    income_kind: Annotated[
        Literal["wages", "pension", "profit", "financial"] | None,
        OneOf(
            "그 소득의 종류",
            options=INCOME_KINDS,
        ),
    ] = None
    senior_asked: Annotated[bool, Flag("경로우대 여부", about="The question is on 경로우대.")] = False
    exclusion_asked: Annotated[bool, Flag("빠지는지 여부", about="The question is 빠지나요.")] = False


class OwnPayArguments(TaxArguments):
    salary: Annotated[int | None, replace(SALARY, ask="총급여에 따라 달라요. 세전 연봉이나 월급이 얼마인가요?")] = None
    meals: Annotated[int, _WAGE_KINDS["meals"]] = 0
    non_taxable: Annotated[int, _WAGE_KINDS["non_taxable"]] = 0
    non_taxable_on_top: Annotated[bool, _WAGE_KINDS["non_taxable_on_top"]] = False


class ThresholdArguments(OwnPayArguments):
    spending: Annotated[
        Literal["cards", "medical"],
        OneOf("공제 항목", ask="어느 공제가 궁금하세요?", options={"cards": "카드 공제", "medical": "의료비 공제"}),
    ]
    credit_card: Annotated[int, _WAGE_KINDS["credit_card"]] = 0
    debit_card: Annotated[int, _WAGE_KINDS["debit_card"]] = 0
    cash_receipts: Annotated[int, _WAGE_KINDS["cash_receipts"]] = 0
    medical: Annotated[int, _WAGE_KINDS["medical"]] = 0
    family_medical: Annotated[int, _WAGE_KINDS["family_medical"]] = 0
    medical_refund: Annotated[int, _WAGE_KINDS["medical_refund"]] = 0


HOUSING_ITEMS = {
    "rent": "월세 세액공제",
    "savings": "주택청약 공제",
    "lease": "전세대출 공제",
    "mortgage": "주택담보대출 공제",
}
_PRICE = (30_000_000, 10_000_000_000)


class HousingArguments(OwnPayArguments):
    housing: Annotated[
        Literal["rent", "savings", "lease", "mortgage"],
        OneOf("주택 공제 항목", ask="어느 공제가 궁금하세요?", options=HOUSING_ITEMS),
    ]
    owns_home: Annotated[
        bool | None, Flag("세대에 집이 있음", about="The asker, a spouse or family at the same address.", common=True)
    ] = None
    homes: Annotated[int | None, Count("세대의 주택 수", ask="세대에 집이 몇 채 있나요?", unit="채")] = None
    role: Annotated[
        Literal["head", "spouse", "member", "other"] | None,
        OneOf(
            "세대주 여부",
            options={"head": "세대주", "spouse": "세대주의 배우자", "member": "세대원", "other": "세대주 아님"},
            common=True,
        ),
    ] = None
    head_claims: Annotated[bool | None, Flag("세대주가 주택 공제를 받음")] = None
    moved_in: Annotated[bool | None, Flag("전입신고", common=True)] = None
    area: Annotated[float | None, Count("전용면적", ask="전용면적이 몇 ㎡인가요?", unit="㎡", low=1, high=999)] = None
    rural: Annotated[bool, Flag("수도권 밖 읍·면")] = False
    many_children: Annotated[bool, Flag("자녀 3명 이상")] = False
    home_price: Annotated[
        int | None, Money("기준시가", about="Of a mortgaged home, when it was bought.", usual=_PRICE, common=True)
    ] = None
    price_paid: Annotated[int | None, Money("매매가", usual=_PRICE)] = None
    bought_on: Annotated[str | None, Day("집을 산 때", ask="집을 몇 년에 사셨나요?", short=True)] = None
    loan_years: Annotated[
        int | None, Count("대출 기간", ask="대출 상환 기간이 몇 년인가요?", unit="년", low=1, high=60, common=True)
    ] = None
    fixed_rate: Annotated[bool | None, _WAGE_KINDS["fixed_rate"]] = None
    amortising: Annotated[bool | None, _WAGE_KINDS["amortising"]] = None
    lender: Annotated[
        Literal["bank", "person", "employer", "unsecured"] | None,
        OneOf(
            "대출 종류",
            options={
                "bank": "은행·기금 대출",
                "person": "개인에게 빌림",
                "employer": "사내 대출",
                "unsecured": "신용대출",
            },
        ),
    ] = None
    rent_paid: Annotated[int, _WAGE_KINDS["rent_paid"]] = 0
    housing_savings: Annotated[int, _WAGE_KINDS["housing_savings"]] = 0
    lease_loan: Annotated[int, _WAGE_KINDS["lease_loan"]] = 0
    mortgage_interest: Annotated[int, _WAGE_KINDS["mortgage_interest"]] = 0


class SmeArguments(TaxArguments):
    age_when_hired: Annotated[
        int | None, Count("취업 당시 나이", ask="취업할 때 만 몇 세였나요?", unit="세", low=15, common=True)
    ] = None
    age: Annotated[int | None, _WAGE_KINDS["age"]] = None
    birth_year: Annotated[int | None, Count("출생 연도", unit="년생", low=1930, high=2100)] = None
    first_hired_on: Annotated[
        str | None,
        Day("취업일", about="The first job with the relief.", ask="언제 취업하셨나요?", short=True, common=True),
    ] = None
    military_years: Annotated[int, Count("군 복무 연수", ask="군 복무를 몇 년 하셨나요?", unit="년", high=40)] = 0
    military_months: Annotated[
        int, Count("군 복무 개월 수", ask="군 복무를 몇 개월 하셨나요?", unit="개월", high=480, common=True)
    ] = 0
    disabled_or_returning: Annotated[bool, Flag("장애인·경력단절")] = False
    employer: Annotated[
        Literal["small", "large", "excluded"] | None,
        OneOf(
            "회사 종류",
            about="excluded: finance, medicine, law, accounting, public bodies.",
            options={"small": "중소기업", "large": "중견·대기업", "excluded": "감면 제외 업종"},
            common=True,
        ),
    ] = None
    executive: Annotated[bool, Flag("임원·최대주주와 그 친족")] = False
