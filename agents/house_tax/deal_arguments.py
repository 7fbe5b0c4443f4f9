"""What can be said about buying or selling a home."""

from dataclasses import replace
from typing import Annotated, Literal

from agents.core.arguments import Arguments, Count, Day, Flag, Money, OneOf

Special = Literal[
    "inherited", "gifted", "rental", "merged", "presale", "rebuilt", "rural", "officetel", "not_a_home", "other_owner"
]
SPECIAL = OneOf(
    "특례",
    about="It is declined by name.",
    options={
        "inherited": "상속받은 집",
        "gifted": "증여받은 집",
        "rental": "등록임대·상생임대주택",
        "merged": "혼인·동거봉양 합가 특례",
        "presale": "분양권·입주권",
        "rebuilt": "재건축·재개발·신축한 집",
        "rural": "농어촌주택·미분양주택 특례",
        "officetel": "오피스텔",
        "not_a_home": "토지·상가",
        "other_owner": "법인·비거주자의 집",
    },
)
_PRICE = Money("산 값", ask="집을 얼마에 사셨나요?", low=1_000_000, usual=(30_000_000, 9_000_000_000), common=True)
_BOUGHT_ON = Day("산 날", about="Of the final payment.", ask="집을 산 날(잔금일)이 언제인가요?", short=True)
_REGULATED = Flag("조정대상지역", common=True)
_TEMPORARY = Flag("일시적 2주택")
_AREA = Count("전용면적", ask="전용면적이 몇 ㎡인가요?", unit="㎡", low=5, high=999, common=True)


class PurchaseArguments(Arguments):
    price: Annotated[int, replace(_PRICE, label="집값", ask="집을 얼마에 사시나요?")]
    homes: Annotated[
        int | None, Count("산 뒤의 주택 수", ask="사고 나면 세대의 집이 몇 채인가요?", unit="채", low=1, common=True)
    ] = None
    owned: Annotated[int | None, Count("지금 가진 주택 수", ask="지금 집이 몇 채인가요?", unit="채")] = None
    regulated: Annotated[bool | None, _REGULATED] = None
    temporary: Annotated[bool, _TEMPORARY] = False
    sold_on: Annotated[str | None, Day("기존 집을 파는 날", ask="기존 집을 언제 파시나요?", short=True)] = None
    years_to_sale: Annotated[
        float | None, Count("기존 집을 팔 때까지의 햇수", ask="기존 집을 몇 년 안에 파시나요?", unit="년")
    ] = None
    area: Annotated[float | None, _AREA] = None
    pyeong: Annotated[float | None, Count("분양 평수", unit="평", low=3, high=300)] = None
    large: Annotated[bool | None, Flag("전용 85㎡ 초과")] = None
    rural: Annotated[bool, Flag("수도권 밖 읍·면")] = False
    first_home: Annotated[bool, Flag("생애최초", common=True)] = False
    non_apartment: Annotated[bool, Flag("빌라·다세대·연립")] = False
    depopulating: Annotated[bool, Flag("인구감소지역")] = False
    newborn: Annotated[bool, Flag("출산 감면")] = False
    official_price: Annotated[
        int | None, replace(_PRICE, label="공시가격", ask="공시가격이 얼마인가요?", common=False)
    ] = None
    provincial: Annotated[bool | None, Flag("수도권 밖")] = None
    bought_on: Annotated[str | None, _BOUGHT_ON] = None
    special: Annotated[Special | None, SPECIAL] = None


class SaleArguments(Arguments):
    sale_price: Annotated[int | None, replace(_PRICE, label="판 값", ask="집을 얼마에 파시나요?")] = None
    purchase_price: Annotated[int | None, _PRICE] = None
    gain: Annotated[int | None, replace(_PRICE, label="양도차익", ask="차익이 얼마인가요?", common=False)] = None
    expenses: Annotated[
        int, Money("필요경비", ask="필요경비가 모두 얼마인가요?", usual=(300_000, 300_000_000), common=True)
    ] = 0
    homes: Annotated[
        int | None, Count("주택 수", ask="파는 집을 포함해 세대의 집이 몇 채인가요?", unit="채", low=1, common=True)
    ] = None
    bought_on: Annotated[str | None, replace(_BOUGHT_ON, common=True)] = None
    sold_on: Annotated[str | None, Day("판 날", ask="집을 파는 날(잔금일)이 언제인가요?", short=True, common=True)] = (
        None
    )
    contracted_on: Annotated[str | None, Day("매도 계약일", ask="매도 계약을 언제 하셨나요?", short=True)] = None
    held_years: Annotated[float, Count("보유 기간", ask="몇 년 보유하셨나요?", unit="년", high=80)] = 0
    held_months: Annotated[int, Count("보유 개월 수", about="On top of the years.", unit="개월", high=960)] = 0
    lived_years: Annotated[
        float | None, Count("거주 기간", ask="그 집에 몇 년 사셨나요?", unit="년", high=80, common=True)
    ] = None
    lived_months: Annotated[int, Count("거주 개월 수", about="On top of the years.", unit="개월", high=960)] = 0
    lived_throughout: Annotated[bool | None, Flag("보유 내내 거주")] = None
    regulated: Annotated[bool | None, replace(_REGULATED, about="When sold.")] = None
    regulated_when_bought: Annotated[bool | None, Flag("살 때 조정대상지역", common=True)] = None
    temporary: Annotated[bool, _TEMPORARY] = False
    replaced_on: Annotated[str | None, Day("새집 산 날", ask="새집을 산 날(잔금일)이 언제인가요?", short=True)] = None
    exempt: Annotated[bool | None, Flag("비과세 대상")] = None
    joint: Annotated[bool, Flag("부부 공동명의", about="Half each.")] = False
    special: Annotated[Special | None, SPECIAL] = None
