"""취득세: what must be asked first, and the answer."""

from agents.core.answer import Answer, Choice
from agents.house_tax.answers.special_cases import declined
from agents.house_tax.book import BOOK
from agents.house_tax.calculators.purchase_tax import Relief, purchase_tax, surcharge_band
from agents.house_tax.deal_arguments import PurchaseArguments
from agents.house_tax.replacing import sells_in_time
from agents.law.days import DayRange, span_of, year_of
from agents.law.estimates import YES_OR_NO, MissingFact, estimate
from agents.law.rules import Rules
from agents.law.years import has_ended
from knowledge.scope import Scope
from korean.writing import spoken_won, won

_SMALL_UP_TO, _LARGE_FROM = 34, 40
"""The 평 that a flat is sold as include shared space: a 34평 has 84㎡ of its own."""
_PRICE_TO_OFFICIAL = 2
"""A home rarely sells for more than twice its official price."""
_OUTSIDE_THE_CAPITAL = "그 집이 수도권(서울·경기·인천) 밖에 있나요?"


def answer_purchase(given: PurchaseArguments, scope: Scope) -> Answer:
    if given.special:
        return declined(given.special, "취득세", "위택스나 시·군·구청 세무과")
    today = scope.today
    bought = span_of(given.bought_on, "bought_on", today) if given.bought_on else DayRange(today, today)
    day = bought.nearest(today)
    year, rules = year_of(day, BOOK, today), BOOK.on(day)
    homes, large = _homes(given), _is_large(given, rules)
    band, about_band = _band(given, homes, bought, rules)
    relief, about_relief = _relief(given, homes, rules)
    steps = purchase_tax(given.price, band, relief, rules, large=bool(large))
    figures, area = {step.key: step.amount for step in steps}, _area_limit(given, rules)
    add_ons = "지방교육세와 농어촌특별세를" if large else "지방교육세를"
    is_plain = homes == 1 and not relief and not about_relief
    return estimate(
        year,
        lead=f"{spoken_won(given.price)}에 사서 {homes}주택이 되면 취득세는 {won(figures['취득세'])}이고, "
        f"{add_ons} 더하면 {won(figures['취득세합계'])}이에요.",
        headline="취득세합계",
        steps=steps,
        remarks=[
            about_band,
            about_relief,
            "청년의 생애최초 감면을 늘리는 개정안이 있는데, 통과됐는지는 확인하지 못했어요."
            * bool(given.first_home and rules.get("first_home_bill")),
            f"잔금일부터 {rules['purchase_return'].whole('days')}일 안에, 그 전에 등기하면 등기할 때까지 내요.",
        ],
        assumptions=[
            "세대에 다른 집·분양권·입주권 없음" if homes == 1 else "분양권·입주권·주거용 오피스텔도 센 주택 수",
            "" if given.regulated is None else "조정대상지역" if given.regulated else "조정대상지역 아님",
            f"전용 {area}㎡ {'초과' if large else '이하'}",
            "농어촌특별세는 감면 전 기준에 감면분을 더함" if relief and large else "" if relief else "감면 없음",
        ],
        choices=[
            Choice(label=label, text=f"{label}?")
            for label, offered in (("생애최초면", is_plain), (f"전용 {area}㎡보다 크면", large is None))
            if offered
        ],
        period=f"{day.year}년 매매로 취득",
    )


def _homes(given: PurchaseArguments) -> int:
    """Of the household, with the new one."""
    if given.homes:
        return given.homes
    return given.owned + 1 if given.owned is not None else 2 if _will_sell(given) else 1


def _will_sell(given: PurchaseArguments) -> bool:
    return bool(given.temporary or given.sold_on or given.years_to_sale is not None)


def _area_limit(given: PurchaseArguments, rules: Rules) -> int:
    """The size above which 농어촌특별세 is due."""
    return rules["rural_home_size"].whole("area") if given.rural else rules["purchase_rural_tax"].whole("above_area")


def _is_large(given: PurchaseArguments, rules: Rules) -> bool | None:
    """None if nothing was said of the size."""
    limit = _area_limit(given, rules)
    if given.rural and not given.area and (given.large or (given.pyeong or 0) > _SMALL_UP_TO):
        raise MissingFact(
            "area", f"수도권 밖 읍·면은 전용 {limit}㎡까지 농어촌특별세가 없어요. 전용면적이 몇 ㎡인가요?"
        )
    if given.large is not None and not (given.rural and given.area):
        return given.large
    if given.area or not given.pyeong:
        return given.area > limit if given.area else None
    if _SMALL_UP_TO < given.pyeong < _LARGE_FROM:
        raise MissingFact("large", f"전용면적이 {limit}㎡를 넘나요?", *YES_OR_NO)
    return given.pyeong >= _LARGE_FROM


def _band(given: PurchaseArguments, homes: int, bought: DayRange, rules: Rules) -> tuple[str, str]:
    """The surcharged rate that applies, if any, and what to say of it."""
    inside, outside = (surcharge_band(homes, rules, regulated=regulated) for regulated in (True, False))
    within = rules["replaced_home_at_purchase"].whole("sell_within")
    if not inside or (given.regulated is False and not outside):
        return "", ""
    replaces = homes == 2 and _will_sell(given)
    if replaces and sells_in_time(given, bought, rules):
        shorter = "두 집이 모두 조정대상지역이면 기한이 더 짧을 수 있어요."
        return "", f"기존 집을 {within}년 안에 팔지 않으면 중과세액을 더 낼 수 있어요. {shorter}"
    if _is_cheap(given, rules):
        return "", "공시가격이 낮은 집이라 중과하지 않아요. 정비구역의 집은 예외예요."
    if inside != outside and given.regulated is None:
        counted = f"지금 가진 집에 한 채를 더 사서 {homes}주택이 되는 것으로 봤어요."
        raise MissingFact("regulated", f"{counted} 새로 사는 집이 잔금일에 조정대상지역에 있나요?", *YES_OR_NO)
    if replaces:
        return inside if given.regulated else outside, f"기존 집을 {within}년 안에 팔지 않아서 일시적 2주택이 아니에요."
    way_out = f"기존 집을 {within}년 안에 파는 일시적 2주택이면 중과하지 않아요." * (homes == 2)
    return inside if given.regulated else outside, way_out


def _is_cheap(given: PurchaseArguments, rules: Rules) -> bool:
    rule = rules["cheap_home"]
    anywhere, provincial = rule.whole("official_price"), rule.whole("provincial")
    limit = anywhere if given.provincial is False else provincial
    if given.official_price is None:
        if given.price > limit * _PRICE_TO_OFFICIAL:
            return False
        raise MissingFact("official_price", "공시가격이 낮으면 중과하지 않아요. 그 집의 공시가격이 얼마인가요?")
    if anywhere < given.official_price <= limit and given.provincial is None:
        raise MissingFact("provincial", _OUTSIDE_THE_CAPITAL, *YES_OR_NO)
    return given.official_price <= limit


def _is_small_home(given: PurchaseArguments, rules: Rules) -> bool:
    """A small, cheap flat outside an apartment block gets more relief as a first home."""
    rule = rules["first_home_relief"]
    if not given.non_apartment or given.large or given.price > rule.whole("small_capital_price"):
        return False
    if not given.area:
        raise MissingFact("area", "작은 집은 감면이 더 커요. 전용면적이 몇 ㎡인가요?")
    if given.area > rule.whole("small_area"):
        return False
    if given.price > rule.whole("small_price") and given.provincial is None:
        raise MissingFact("provincial", _OUTSIDE_THE_CAPITAL, *YES_OR_NO)
    return given.price <= rule.whole("small_price") or not given.provincial


def _relief(given: PurchaseArguments, homes: int, rules: Rules) -> tuple[Relief | None, str]:
    """Only one relief is given, and that for a birth is the larger."""
    if not (given.first_home or given.newborn):
        return None, ""
    key, name = ("birth_relief", "출산·양육 감면") if given.newborn else ("first_home_relief", "생애최초 감면")
    if ended := rules.ended(key):
        return None, has_ended(ended)
    rule = rules[key]
    if homes > 1:
        return None, f"다른 집이 있으면 {name}은 받기 어려워서 넣지 않았어요."
    if given.price > rule.whole("price_limit"):
        return None, f"{name}은 {spoken_won(rule.whole('price_limit'))} 이하의 집만 받아요."
    repaid = f"직접 살지 않거나 {rule.whole('keep_years')}년 안에 팔거나 세를 놓으면 감면액을 다시 내요."
    if given.newborn:
        window = f"출산 {rule.whole('years_before')}년 전부터 {rule.whole('years_after')}년 뒤까지 산 집이어야 해요."
        return Relief(name, rule.whole("amount"), rule), f"{window} {repaid}"
    amounts = [("amount", True), ("small_home", _is_small_home(given, rules)), ("depopulating", given.depopulating)]
    amount = max(rule.whole(value) for value, applies in amounts if applies)
    more = f" 아파트가 아닌 소형주택은 {spoken_won(rule.whole('small_home'))}까지 감면돼요."
    about = f"본인과 배우자 모두 집을 가진 적이 없어야 해요. {repaid}{more * (amount < rule.whole('small_home'))}"
    return Relief(name, amount, rule), about
