"""양도소득세 on a home: the dates of the sale, and the answer."""

from collections.abc import Iterator

from agents.core.answer import Answer, Choice
from agents.house_tax.answers.special_cases import declined
from agents.house_tax.book import BOOK
from agents.house_tax.calculators.sale_tax import Sale, sale_tax
from agents.house_tax.deal_arguments import SaleArguments
from agents.house_tax.replacing import missed_at_sale
from agents.house_tax.sale_facts import counts_as_one_home, homes_of, sale_of, sale_price
from agents.law.arithmetic import MONTHS
from agents.law.days import DAY, DayRange, full_months, month_of, months_after, span_of, spoken_day, year_of
from agents.law.estimates import MissingFact, estimate
from agents.law.rules import Rules
from agents.law.steps import CitedStep, less, nonzero
from knowledge.scope import Scope
from korean.writing import spoken_won, won


def answer_sale(given: SaleArguments, scope: Scope) -> Answer:
    if given.special:
        return declined(given.special, "양도소득세", "홈택스의 양도소득세 모의계산이나 국세청(126)")
    price, today = sale_price(given), scope.today
    sold = span_of(given.sold_on, "sold_on", today) if given.sold_on else DayRange(today, today)
    year, rules = year_of(sold.last, BOOK, today), BOOK.on(sold.last)
    missed = ""
    if (given.temporary or given.replaced_on) and homes_of(given) == 2:
        missed = missed_at_sale(given, _bought(given, sold), sold, rules)
        exempt = None if missed else given.exempt
        given = given.model_copy(update={"temporary": not missed, "homes": 2, "exempt": exempt})
    try:
        sale = _same_for_all_dates(given, sold)
    except MissingFact as fact:
        return fact.answer.model_copy(update={"lead": f"{missed} {fact.answer.lead}".strip()})
    steps = sale_tax(sale, rules)
    figures = {step.key: step.amount for step in steps}
    if given.purchase_price:
        costs = nonzero(
            less("취득가액", given.purchase_price), less("필요경비", given.expenses, rules["sale_expenses"])
        )
        steps = [CitedStep("양도가액", price), *costs, *steps]
    if figures["양도소득세"]:
        lead = (
            f"{spoken_won(price)}에 팔 때 양도소득세는 {won(figures['양도소득세'])}이고, "
            f"지방소득세 {won(figures['지방소득세'])}을 더하면 {won(figures['세금합계'])}이에요."
        )
    else:
        why = "1세대 1주택 비과세를 받아서" if sale.exempt else "과세할 차익이 없어서"
        lead = f"{why} 양도소득세는 {won(0)}이에요."
    is_taxed = bool(figures["양도소득세"])
    return estimate(
        year,
        lead=f"{missed} {lead}".strip(),
        headline="양도소득세",
        steps=steps,
        remarks=_remarks(given, sale, rules) if is_taxed else [],
        assumptions=_assumptions(given, sale, is_taxed=is_taxed),
        choices=[Choice(label="부부 공동명의면", text="부부 공동명의면?")] if is_taxed and not given.joint else [],
        period=f"{sold} 양도",
    )


def _held_months(given: SaleArguments) -> int:
    return int(given.held_years * MONTHS) + given.held_months


def _bought(given: SaleArguments, sold: DayRange) -> DayRange:
    """A home that was held for five years was bought between five and six years before its sale."""
    if given.bought_on:
        return span_of(given.bought_on, "bought_on", sold.first, past=True)
    if not (months := _held_months(given)):
        raise MissingFact("bought_on", "파는 집을 산 날(잔금일)이 언제인가요? 보유한 햇수를 알려 주셔도 돼요.")
    step = 1 if months % MONTHS else MONTHS
    return DayRange(months_after(sold.first, -months - step) + DAY, months_after(sold.last, -months))


def _same_for_all_dates(given: SaleArguments, sold: DayRange) -> Sale:
    """Dates that were given only by the month or the year will do, if the tax is the same at both extremes."""
    homes_of(given)
    months, bought = _held_months(given), _bought(given, sold)
    if bought.first > sold.last:
        raise MissingFact("sold_on", f"산 날({bought})이 판 날({sold})보다 늦어요. 판 날이 언제인가요?")
    shortest = longest = months
    if bought.is_day or not months:
        shortest, longest = full_months(bought.last, sold.first), full_months(bought.first, sold.last)
    early, late = BOOK.on(sold.first), BOOK.on(sold.last)
    latest = sale_of(given, longest, late)
    if sale_tax(sale_of(given, shortest, early), early)[-1].amount == sale_tax(latest, late)[-1].amount:
        return latest
    if not (bought.is_day or months):
        raise MissingFact(
            "bought_on", "보유 기간에 따라 세금이 달라져요. 산 날(잔금일)을 연, 월, 일로 알려 주시겠어요?"
        )
    raise MissingFact("sold_on", "파는 날에 따라 세금이 달라져요. 파는 날(잔금일)을 연, 월, 일로 알려 주시겠어요?")


def _assumptions(given: SaleArguments, sale: Sale, *, is_taxed: bool) -> Iterator[str]:
    one_home = counts_as_one_home(given)
    yield "일시적 2주택의 기존 집" if given.temporary and one_home else f"1세대 {homes_of(given)}주택"
    yield "분양권·입주권과 그 밖의 특례 없음" if one_home else "일시적 2주택 등 특례 없음"
    if not is_taxed:
        return
    yield f"보유 {sale.held_years}년" if sale.held_years else "보유 1년 미만"
    yield f"거주 {sale.lived_years}년" * bool(sale.lived_years)
    yield "" if one_home or given.regulated is None else f"팔 때 조정대상지역{'' if given.regulated else ' 아님'}"
    yield "" if given.expenses else "필요경비 없음"
    yield "반씩 가진 부부의 세금 합계" if given.joint else "단독 명의"
    yield "그해 다른 양도 없음"


def _remarks(given: SaleArguments, sale: Sale, rules: Rules) -> Iterator[str]:
    due = month_of(months_after(rules.day.replace(day=1), rules["sale_return"].whole("months"))).last
    pause = rules["sale_surcharge_pause"]
    if sale.surcharge:
        yield "지방의 저가 주택 등은 중과할 때 주택 수에서 빠져요. 그런 집이 있으면 세금이 줄 수 있어요."
        if BOOK.on(due)["sale_surcharge"].unconfirmed and sale.held_years >= pause.whole("years_held"):
            yield "중과세율을 낮추는 개정안이 통과됐다면, 그 시행 뒤에 신고하는 이 세금도 줄어요."
        if rules.day <= months_after(pause.day("until"), rules["sale_surcharge_transition"].whole("longest_months")):
            yield f"{spoken_day(pause.day('until'))}까지 토지거래허가를 신청했다면 중과하지 않을 수 있어요."
    elif not counts_as_one_home(given) and given.regulated is not False:
        yield f"{spoken_day(pause.day('until'))}까지의 유예로 다주택 중과는 하지 않았어요."
    bill = rules.get("long_residence_bill")
    if bill and sale.lived_years >= bill.whole("lived_years") and sale.price <= bill.whole("price_limit"):
        yield "오래 거주한 1주택의 기본공제를 늘리는 개정안이 통과됐다면 세금이 줄어요."
    yield "" if given.expenses else "취득세, 중개보수, 확장 공사비 같은 필요경비를 알려 주시면 빼고 계산해요."
    yield f"판 달의 말일부터 {rules['sale_return'].whole('months')}개월 안에 신고하고 내요."
