"""From what a person said to a household, or to the question that must come first."""

from fractions import Fraction

from agents.core.answer import Choice
from agents.house_tax.arguments import HoldingArguments
from agents.house_tax.calculators.comprehensive_tax import one_home_credit_rate
from agents.house_tax.calculators.household import Ownership, OwningHousehold
from agents.house_tax.calculators.property_tax import Home
from agents.law.arithmetic import Exact
from agents.law.estimates import MissingFact
from agents.law.years import TaxYear
from korean.writing import spoken_won

_WHERE_TO_LOOK = Choice(label="공시가격 확인 방법", text="공시가격은 어디서 확인해?")
_SPOUSES = 2
_WHOLE_PERCENT = 100


def household_of(given: HoldingArguments, year: TaxYear) -> OwningHousehold:
    _check_prices(given)
    ownership = _ownership(given)
    single = len(given.prices) == 1
    is_cheap = min(given.prices) <= year.rules["second_home"].whole("provincial_price")
    may_be_special = given.provincial and is_cheap and len(given.prices) == 2 and given.asked != "property"
    if not single and (may_be_special if given.special_home is None else given.special_home):
        raise MissingFact(
            "special_home",
            "일시적 2주택, 상속주택, 지방 저가주택, 등록임대주택은 요건을 갖춰 신청하면 세금이 줄어드는데, 이 특례는 "
            "계산해 드리지 못해요. 홈택스 모의계산에서 확인해 주세요. 특례 없이 계산해 드릴까요?",
            Choice(label="특례 없이 계산", text="특례 주택 없이 계산해 줘"),
        )
    only_home = single and not given.other_home
    last_year_tax = given.last_year_property_tax if single and ownership != "shared" else None
    earlier = given.last_year_prices or (None,) * len(given.prices)
    homes = tuple(
        Home(price, only_home, given.urban, last_year_price, last_year_tax)
        for price, last_year_price in zip(given.prices, earlier, strict=True)
    )
    return OwningHousehold(
        homes,
        ownership,
        share=_share(given, ownership),
        age=_age(given, year) if only_home else 0,
        held_years=given.held_years or 0,
        last_year_total=None if ownership == "each" else _last_year_total(given),
    )


def _check_prices(given: HoldingArguments) -> None:
    known = len(given.prices)
    priced = 1 if given.prices else len(given.market_prices)  # one home may have a purchase price and a market price
    count = max(given.homes or 1, priced, _SPOUSES if given.ownership == "each" else 1)
    if given.homes and known > given.homes:
        raise MissingFact("homes", f"집은 {given.homes}채인데 공시가격은 {known}개를 말씀하셨어요. 모두 몇 채인가요?")
    if known < count:
        raise MissingFact("prices", _ask_for_prices(given, count), _WHERE_TO_LOOK)
    if given.last_year_prices and len(given.last_year_prices) != known:
        raise MissingFact("last_year_prices", f"전년도 공시가격도 {known}채 모두 같은 순서로 알려 주시겠어요?")


def _ask_for_prices(given: HoldingArguments, count: int) -> str:
    if given.prices:
        heard = ", ".join(map(spoken_won, given.prices))
        return f"{count}채 중 {heard}은 확인했어요. 나머지 {count - len(given.prices)}채의 공시가격은 얼마인가요?"
    question = "집의 공시가격이 얼마인가요?" if count == 1 else f"{count}채의 공시가격이 각각 얼마인가요?"
    if given.market_prices:
        return f"보유세는 시세나 매매가가 아니라 공시가격으로 계산해요. {question}"
    if count > 1 and given.ownership is None:
        return f"재산세와 종합부동산세를 계산해 드릴게요. {question} 누구 명의인지도 알려 주시면 더 정확해요."
    return f"재산세와 종합부동산세를 계산해 드릴게요. {question}"


def _ownership(given: HoldingArguments) -> Ownership:
    if given.share == _WHOLE_PERCENT and given.ownership != "each":
        return "sole"
    if given.ownership is None and given.share:
        raise MissingFact(
            "ownership",
            "나머지 지분은 누가 가지고 있나요?",
            Choice(label="배우자", text="부부 공동명의"),
            Choice(label="다른 가족·지인", text="가족·지인과 공유"),
        )
    if given.ownership == "each" and len(given.prices) > _SPOUSES:
        raise MissingFact(
            "ownership",
            "종합부동산세는 사람마다 따로 매겨서, 세 채 이상을 나눠 가진 경우에는 한 분씩 물어봐 주셔야 해요. "
            "모두 한 명의이거나 모두 공동명의라면 바로 계산할 수 있어요.",
            Choice(label="모두 단독명의", text="단독명의"),
            Choice(label="모두 부부 공동명의", text="부부 공동명의"),
        )
    return given.ownership or "sole"


def _share(given: HoldingArguments, ownership: Ownership) -> Exact:
    if ownership in ("sole", "each"):
        return 1
    if given.share:
        return Fraction(given.share, _WHOLE_PERCENT)
    if ownership == "shared":
        raise MissingFact("share", "본인 지분은 몇 %인가요?")
    return Fraction(1, _SPOUSES)


def _age(given: HoldingArguments, year: TaxYear) -> int:
    if given.age is not None or given.birth_year is None:
        return given.age or 0
    turning = year.number - given.birth_year
    if one_home_credit_rate(turning, 0, year.rules) != one_home_credit_rate(turning - 1, 0, year.rules):
        day = year.rules["assessment_day"]
        when = f"{year.number}년 {day.whole('month')}월 {day.whole('day')}일"
        raise MissingFact("age", f"생일에 따라 고령자 공제율이 달라져요. {when}에 만 몇 세인가요?")
    return turning


def _last_year_total(given: HoldingArguments) -> int | None:
    if given.last_year_total is not None or given.last_year_comprehensive_tax is None:
        return given.last_year_total
    if given.last_year_property_tax is not None:
        return given.last_year_property_tax + given.last_year_comprehensive_tax
    if given.last_year_prices:
        return None
    raise MissingFact(
        "last_year_property_tax", "세부담 상한은 재산세와 종부세를 합쳐서 따져요. 전년도 재산세 본세는 얼마였나요?"
    )
