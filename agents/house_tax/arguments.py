"""What people say about the homes that they hold."""

from typing import Annotated, Literal

from agents.core.arguments import Count, Flag, Money, MoneyList, OneOf
from agents.law.estimates import TaxArguments

_HOME_PRICE = (50_000_000, 20_000_000_000)
_YEARLY_TAX = (50_000, 50_000_000)


class HoldingArguments(TaxArguments):
    prices: Annotated[
        tuple[int, ...],
        MoneyList(
            "공시가격",
            common=True,
            about="Each home's official price, whole, whoever owns it. A price with no qualifier is this one.",
            low=1_000_000,
            high=10**11,
            usual=_HOME_PRICE,
        ),
    ] = ()
    homes: Annotated[
        int | None,
        Count("주택 수", about="Only if stated; it may exceed the prices given so far.", unit="채", low=1, high=20),
    ] = None
    market_prices: Annotated[
        tuple[int, ...],
        MoneyList(
            "시세",
            about="A market, asking or purchase price (시세, 실거래가, 매매가, 호가, 분양가). Never a 공시가격.",
            low=1_000_000,
            high=10**11,
            usual=_HOME_PRICE,
        ),
    ] = ()
    ownership: Annotated[
        Literal["sole", "joint", "each", "shared"] | None,
        OneOf(
            "명의",
            common=True,
            about="sole: one person owns all. joint: a couple owns every home together. each: two spouses own one "
            "home each. shared: owned with someone who is not a spouse.",
            options={
                "sole": "단독명의",
                "joint": "부부 공동명의",
                "each": "부부가 한 채씩",
                "shared": "가족·지인과 공유",
            },
        ),
    ] = None
    share: Annotated[
        int | None, Count("지분", about="The asker's share of a co-owned home.", unit="%", low=1, high=100)
    ] = None
    other_home: Annotated[
        bool,
        Flag("세대원의 다른 주택", about="Another member of the household owns a home that is not among `prices`."),
    ] = False
    special_home: Annotated[
        bool | None,
        Flag(
            "특례 주택", about="One of several homes is 일시적 2주택, inherited, 지방 저가주택 or a registered rental."
        ),
    ] = None
    provincial: Annotated[bool, Flag("지방 소재", about="One home is outside the capital area and big cities.")] = False
    age: Annotated[int | None, Count("소유자 나이", unit="세", common=True)] = None
    birth_year: Annotated[int | None, Count("소유자 출생 연도", unit="년생", low=1900, high=2100)] = None
    held_years: Annotated[int | None, Count("보유 기간", unit="년", high=100, common=True)] = None
    last_year_prices: Annotated[
        tuple[int, ...],
        MoneyList(
            "전년도 공시가격",
            about="The year before's official prices, given beside this year's and in the same order.",
            low=1_000_000,
            high=10**11,
            usual=_HOME_PRICE,
        ),
    ] = ()
    last_year_property_tax: Annotated[
        int | None, Money("전년도 재산세", about="재산세 본세 of the year before.", low=1_000, usual=_YEARLY_TAX)
    ] = None
    last_year_comprehensive_tax: Annotated[
        int | None, Money("전년도 종부세", about="종합부동산세 of the year before.", usual=_YEARLY_TAX)
    ] = None
    last_year_total: Annotated[
        int | None,
        Money(
            "전년도 보유세",
            about="재산세 본세 plus 종부세 of the year before, as one sum.",
            low=1_000,
            usual=_YEARLY_TAX,
        ),
    ] = None
    urban: Annotated[
        bool, Flag("도시지역", about="False only if the home is said to be outside one.", assumed="도시지역 소재")
    ] = True
    asked: Annotated[
        Literal["total", "property", "comprehensive"],
        OneOf(
            "궁금한 세금",
            about="total, unless only one of the two taxes was named.",
            options={"total": "보유세", "property": "재산세", "comprehensive": "종합부동산세"},
        ),
    ] = "total"
