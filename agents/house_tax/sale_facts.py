"""From what was said about a sale to the facts that decide its tax. Each is asked for only where it matters."""

from datetime import date

from agents.core.answer import Answer, Choice
from agents.house_tax.calculators.sale_tax import Sale
from agents.house_tax.deal_arguments import SaleArguments
from agents.law.arithmetic import MONTHS, Exact, excess
from agents.law.days import Unanswerable, months_after, span_of, spoken_day
from agents.law.estimates import YES_OR_NO, MissingFact
from agents.law.rules import Rules

_HOME_COUNTS = tuple(Choice(label=f"{count}채", text=f"{count}채") for count in (1, 2, 3))
_NEVER_LIVED = Choice(label="산 적 없어요", text="거주한 적 없어요")


def homes_of(given: SaleArguments) -> int:
    if not (given.homes or given.temporary or given.replaced_on):
        raise MissingFact("homes", "파는 집을 포함해 세대가 가진 집이 몇 채인가요?", *_HOME_COUNTS)
    return given.homes or 2


def counts_as_one_home(given: SaleArguments) -> bool:
    return homes_of(given) == 1 or (given.temporary and homes_of(given) == 2)


def sale_of(given: SaleArguments, held_months: int, rules: Rules) -> Sale:
    """`rules` are those of the day of the sale."""
    price, held, rule = sale_price(given), held_months // MONTHS, rules["sale_exemption"]
    owners, is_dear = 2 if given.joint else 1, price > rule.whole("price_limit")
    if not counts_as_one_home(given):
        if given.exempt:
            raise MissingFact("temporary", "집이 여러 채면 특례가 있어야 비과세예요. 일시적 2주택인가요?", *YES_OR_NO)
        return Sale(price, _gain(given), held, surcharge=_surcharge(given, held, rules), owners=owners)
    exempt = given.exempt is not False and held >= rule.whole("years") and _lived_enough(given, held_months, rules)
    if exempt and not is_dear:
        return Sale(price, _gain(given) if given.purchase_price or given.gain else 0, held, exempt=True)
    gain, has_relief = _gain(given), held >= rules["sale_holding_relief"].whole("from_years")
    return Sale(price, gain, held, _lived_years(given, held_months) if has_relief else 0, exempt, owners=owners)


def sale_price(given: SaleArguments) -> int:
    if given.sale_price:
        return given.sale_price
    if given.purchase_price and given.gain:
        return given.purchase_price + given.gain
    raise MissingFact("sale_price", "집을 얼마에 파시나요?")


def _gain(given: SaleArguments) -> int:
    if given.purchase_price:
        return excess(sale_price(given), given.purchase_price + given.expenses)
    if not given.gain or given.gain >= sale_price(given):
        raise MissingFact("purchase_price", "그 집을 얼마에 사셨나요?")
    return excess(given.gain, given.expenses)


def _lived_years(given: SaleArguments, held_months: int) -> int:
    if given.lived_years is None and not given.lived_months:
        if given.lived_throughout is None:
            raise MissingFact("lived_years", "그 집에 몇 년 거주하셨나요?", _NEVER_LIVED)
        return held_months // MONTHS * given.lived_throughout
    months = int((given.lived_years or 0) * MONTHS) + given.lived_months
    if months > held_months + MONTHS:
        raise MissingFact("lived_years", "거주 기간이 보유 기간보다 길어요. 집을 산 뒤로 몇 년 거주하셨나요?")
    return min(months, held_months) // MONTHS


def _lived_enough(given: SaleArguments, held_months: int, rules: Rules) -> bool:
    rule = rules["sale_residence"]
    if given.regulated_when_bought is False or months_after(rules.day, -held_months) < rule.day("bought_from"):
        return True
    if _lived_years(given, held_months) >= rule.whole("years"):
        return True
    if given.regulated_when_bought is None:
        raise MissingFact("regulated_when_bought", "그 집을 살 때(잔금일) 조정대상지역이었나요?", *YES_OR_NO)
    return False


def _surcharge(given: SaleArguments, held_years: int, rules: Rules) -> Exact:
    pause = rules["sale_surcharge_pause"]
    may_pause = held_years >= pause.whole("years_held")
    if given.regulated is False or (may_pause and rules.day <= pause.day("until")):
        return 0
    if given.regulated is None:
        raise MissingFact("regulated", "파는 날(잔금일)에 그 집이 조정대상지역에 있나요?", *YES_OR_NO)
    if may_pause and _was_agreed_in_time(given, pause.day("until"), rules):
        return 0
    return rules["sale_surcharge"].rate("two_homes" if homes_of(given) == 2 else "more_homes")


def _was_agreed_in_time(given: SaleArguments, pause_ends: date, rules: Rules) -> bool:
    """Whether a contract that was made during the pause still spares the surcharge."""
    rule, sold = rules["sale_surcharge_transition"], rules.day
    if sold > months_after(pause_ends, rule.whole("longest_months")):
        return False
    question = f"{spoken_day(pause_ends)}까지 계약했다면 중과하지 않을 수 있어요. 매도 계약일이 몇 월 며칠인가요?"
    agreed = span_of(given.contracted_on, "contracted_on", sold, past=True) if given.contracted_on else None
    if agreed is None or agreed.first <= pause_ends < agreed.last or agreed.first > sold:
        raise MissingFact("contracted_on", question)
    if agreed.first > pause_ends or sold > months_after(agreed.last, rule.whole("longest_months")):
        return False
    if sold <= months_after(agreed.first, rule.whole("months")):
        return True
    lead = (
        f"중과 유예의 경과 규정은 계약 후 {rule.whole('months')}개월(일부 지역은 {rule.whole('longest_months')}개월) "
        "안에 팔 때 적용돼요. 이 경우는 지역에 달려 있어 계산해 드리지 못해요. 국세청(126)에 확인해 주세요."
    )
    raise Unanswerable(Answer(status="refused", lead=lead, sources=(rule.source,)))
