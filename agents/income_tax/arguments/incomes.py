"""Income other than wages."""

from typing import Annotated, Literal

from agents.core.arguments import Count, Day, Flag, Money, MoneyList, OneOf
from agents.income_tax.arguments.wages import SALARY, ClaimArguments
from agents.law.estimates import TaxArguments
from korean.writing import with_particle

_USUAL = (1_000_000, 900_000_000)


def _yearly(label: str, about: str = "", *, common: bool = False) -> Money:
    ask = f"{with_particle(label, '은')} 한 해에 얼마인가요?"
    return Money(label, about=about, ask=ask, usual=_USUAL, per="year", common=common)


class TaxBaseArguments(TaxArguments):
    base: Annotated[int, Money("과세표준", ask="과세표준이 얼마인가요?", usual=(5_000_000, 2_000_000_000))]


class WithholdingArguments(TaxArguments):
    amount: Annotated[int, Money("지급액", ask="세전 금액이 얼마인가요?", low=1, usual=(100_000, 90_000_000))]
    income_type: Annotated[
        Literal["business", "other", "interest", "dividend", "lottery"],
        OneOf(
            "소득 종류",
            about="business: a freelancer's fee, 3.3%. other: a one-off lecture or manuscript fee, 8.8%.",
            ask="어떤 소득인가요? 계속하는 프리랜서 일은 사업소득, 일회성 강연료·원고료는 기타소득이에요.",
            options={
                "business": "사업소득",
                "other": "기타소득",
                "interest": "이자",
                "dividend": "배당",
                "lottery": "복권 당첨금",
            },
        ),
    ]
    after_tax: Annotated[
        bool, Flag("세후 금액", about="The amount is what is left after withholding.", common=True)
    ] = False


class ShareArguments(TaxArguments):
    gains: Annotated[
        tuple[int, ...],
        MoneyList(
            "매매 이익", ask="주식을 팔아 번 이익이 원화로 얼마인가요?", usual=_USUAL, below_zero="losses", common=True
        ),
    ] = ()
    losses: Annotated[
        tuple[int, ...], MoneyList("매매 손실", about="As positive amounts.", usual=_USUAL, common=True)
    ] = ()
    bought_for: Annotated[int | None, Money("산 금액", ask="얼마에 사셨나요?", usual=_USUAL)] = None
    sold_for: Annotated[int | None, Money("판 금액", ask="얼마에 파셨나요?", usual=_USUAL)] = None
    market: Annotated[
        Literal["listed", "overseas", "unlisted"],
        OneOf(
            "주식 종류",
            about="Never guess it. listed: on a Korean exchange.",
            ask="국내 상장주식인가요, 해외주식인가요? 어느 쪽인지에 따라 세금이 크게 달라요.",
            options={"listed": "국내 상장주식", "overseas": "해외주식", "unlisted": "비상장주식"},
        ),
    ]
    major_holder: Annotated[bool, Flag("대주주")] = False
    small_company: Annotated[bool | None, Flag("중소기업 주식", about="The issuer is an SME.")] = None
    short_term: Annotated[bool, Flag("1년 미만 보유")] = False
    unsold: Annotated[bool, Flag("아직 팔지 않음", about="The gain is on paper only.")] = False


class RetirementArguments(TaxArguments):
    retirement_pay: Annotated[
        int, Money("퇴직금", ask="세전 퇴직금이 얼마인가요?", low=10_000, usual=(2_000_000, 1_000_000_000))
    ]
    service_years: Annotated[
        int, Count("근속연수", ask="근속 기간이 몇 년인가요?", unit="년", high=60, common=True)
    ] = 0
    service_months: Annotated[
        int,
        Count(
            "근속 개월 수",
            about="On top of the years.",
            ask="몇 개월 근무하셨나요?",
            unit="개월",
            high=720,
            common=True,
        ),
    ] = 0
    hired_on: Annotated[str | None, Day("입사일", ask="입사일이 언제인가요?")] = None
    left_on: Annotated[str | None, Day("퇴사일", about="The last day of work.", ask="퇴사일이 언제인가요?")] = None


RENT_INCOME = Money(
    "월세 수입",
    about="Rent received for homes.",
    ask="월세 수입이 한 해에 얼마인가요?",
    usual=(1_200_000, 120_000_000),
    common=True,
    per="year",
)


class RentArguments(ClaimArguments):
    salary: Annotated[int, SALARY] = 0
    rent_income: Annotated[int, RENT_INCOME] = 0
    homes: Annotated[
        int | None,
        Count("주택 수", about="A couple's together.", ask="부부 합산 몇 채인가요?", unit="채", low=1, common=True),
    ] = None
    home_price: Annotated[
        int | None, Money("기준시가", about="Of the home that is let.", usual=(50_000_000, 10_000_000_000), common=True)
    ] = None
    deposits: Annotated[
        int, Money("보증금 합계", about="Deposits held.", usual=(10_000_000, 5_000_000_000), common=True)
    ] = 0
    costly_homes: Annotated[
        bool | None, Flag("두 채 모두 고가주택", about="Only when asked: each of two homes is above the price limit.")
    ] = None
    registered: Annotated[bool, Flag("등록임대주택")] = False
    other_income_high: Annotated[
        bool,
        Flag("다른 소득금액이 공제 기준 초과", about="Other income is said to be over the limit, with no sum."),
    ] = False
    expenses: Annotated[
        int | None, _yearly("필요경비", "Of the business if there is one, else of the rent.", common=True)
    ] = None
    expense_rate: Annotated[
        float | None, Count("경비율", about="In place of expenses.", ask="경비율이 몇 %인가요?", unit="%", high=100)
    ] = None
    method: Annotated[
        Literal["apart", "together"] | None,
        OneOf(
            "임대소득 과세 방법",
            about="Leave it out to compare them.",
            options={"apart": "분리과세", "together": "종합과세"},
        ),
    ] = None


class TotalIncomeArguments(RentArguments):
    business_revenue: Annotated[int, _yearly("사업 수입", "Freelance fees or sales, before expenses.", common=True)] = 0
    business_income: Annotated[int, _yearly("사업소득금액", "After expenses: 순이익, 소득금액.")] = 0
    rent_expenses: Annotated[int | None, _yearly("임대 필요경비", "If there is a business too.")] = None
    interest: Annotated[int, _yearly("이자소득", common=True)] = 0
    dividends: Annotated[int, _yearly("배당소득", "From Korean companies.", common=True)] = 0
    foreign_dividends: Annotated[int, _yearly("해외·펀드 배당소득")] = 0
    foreign_tax: Annotated[int | None, _yearly("외국납부세액")] = None
    other_income: Annotated[int, _yearly("기타소득", "One-off fees, before expenses.")] = 0
    paid_tax: Annotated[
        int | None, _yearly("기납부세액", "Income tax already paid, without local tax.", common=True)
    ] = None
