"""The deadlines of 일시적 2주택: a household buys a new home, and then sells the old one."""

from collections.abc import Iterable
from datetime import date

from agents.core.answer import Answer, Choice
from agents.house_tax.deal_arguments import PurchaseArguments, SaleArguments
from agents.law.arithmetic import MONTHS
from agents.law.days import DAY, DayRange, Unanswerable, span_of, spoken_day
from agents.law.estimates import MissingFact
from agents.law.rules import Rules
from korean.periods import months_on


def missed_at_sale(given: SaleArguments, bought: DayRange, sold: DayRange, rules: Rules) -> str:
    """Why the old home does not count as the household's only one. Empty if the dates meet both deadlines."""
    rule = rules["replaced_home"]
    wait, within = rule.whole("buy_after"), rule.whole("sell_within")
    if not given.replaced_on:
        question = "일시적 2주택은 새집을 산 때에 따라 달라요. 새집을 산 날(잔금일)이 언제인가요?"
        raise MissingFact("replaced_on", question)
    replaced = span_of(given.replaced_on, "replaced_on", sold.first, past=True)
    if replaced.first > sold.last:
        raise MissingFact("replaced_on", f"새집을 산 날({replaced})이 판 날({sold})보다 늦어요. 새집을 언제 사셨나요?")
    is_late, has_waited = _more_than(within, replaced, sold), _more_than(wait, bought, replaced)
    if is_late:
        return f"새집을 산 지 {within}년이 지나서 일시적 2주택이 아니에요."
    if has_waited is False:
        return f"기존 집을 산 지 {wait}년이 지나기 전에 새집을 사서 일시적 2주택이 아니에요."
    if is_late is None:
        raise _day_wanted([("replaced_on", "새집을 산 날", replaced), ("sold_on", "파는 날", sold)])
    if has_waited is None:
        raise _day_wanted([("bought_on", "기존 집을 산 날", bought), ("replaced_on", "새집을 산 날", replaced)])
    _decline_if_shortened(given, replaced, sold, rules)
    return ""


def _decline_if_shortened(given: SaleArguments, replaced: DayRange, sold: DayRange, rules: Rules) -> None:
    """A shorter deadline between two 조정대상지역 is known only from reports."""
    rule = rules.get("replaced_home_regulated")
    if not rule or given.regulated is False or replaced.last < rule.day("bought_from"):
        return
    if _more_than(rule.whole("sell_within"), replaced, sold) is not False:
        lead = (
            f"두 집이 모두 조정대상지역이면 일시적 2주택의 기한이 {rule.whole('sell_within')}년일 수 있어서 "
            "계산해 드리지 못해요. 국세청(126)에 확인해 주세요."
        )
        raise Unanswerable(Answer(status="refused", lead=lead, sources=(rule.source,)))


def sells_in_time(given: PurchaseArguments, bought: DayRange, rules: Rules) -> bool:
    """Whether the buyer of the new home sells the old one soon enough to be spared the surcharge."""
    within = rules["replaced_home_at_purchase"].whole("sell_within")
    if not given.sold_on:
        if given.years_to_sale is not None:
            return given.years_to_sale <= within
        last = months_on(bought.first, within * MONTHS)
        raise MissingFact(
            "sold_on",
            f"기존 집을 {within}년 안({spoken_day(last)}까지)에 팔아야 중과하지 않아요. 언제 파시나요?",
            _selling_on("그때까지 팔아요", last),
            _selling_on("그 뒤에 팔아요", months_on(bought.last, within * MONTHS) + DAY),
        )
    sold = span_of(given.sold_on, "sold_on", bought.last)
    if (is_late := _more_than(within, bought, sold)) is None:
        raise _day_wanted([("sold_on", "기존 집을 파는 날", sold), ("bought_on", "새집을 사는 날", bought)])
    return not is_late


def _selling_on(label: str, day: date) -> Choice:
    return Choice(label=label, text=spoken_day(day))


def _more_than(years: int, start: DayRange, end: DayRange) -> bool | None:
    """Whether more than so many years lie between two dates. None if that depends on a day that was not given."""
    if end.first > months_on(start.last, years * MONTHS):
        return True
    return False if end.last <= months_on(start.first, years * MONTHS) else None


def _day_wanted(dates: Iterable[tuple[str, str, DayRange]]) -> MissingFact:
    argument, label = next((argument, label) for argument, label, span in dates if not span.is_day)
    return MissingFact(argument, f"일시적 2주택의 기한에 가까워요. {label}(잔금일)을 연, 월, 일로 알려 주시겠어요?")
