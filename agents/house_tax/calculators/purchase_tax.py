"""취득세 and its two add-ons on a home that is bought."""

from dataclasses import dataclass
from fractions import Fraction

from agents.law.arithmetic import cut, percent
from agents.law.income_rates import payable
from agents.law.rules import Rule, Rules
from agents.law.steps import CitedStep, less, nonzero, plus, total

_RATE_STEP = Fraction(1, 10_000)


@dataclass(frozen=True)
class Relief:
    name: str
    amount: int
    rule: Rule


def ordinary_rate(price: int, rules: Rules) -> Fraction:
    """Between the two thresholds it rises evenly, rounded to a hundredth of a percent."""
    rule = rules["purchase_rates"]
    low, high, start, end = rule.rate("low"), rule.rate("high"), rule.whole("low_until"), rule.whole("high_above")
    rate = low + (high - low) * Fraction(min(max(price, start), end) - start, end - start)
    return (rate / _RATE_STEP + Fraction(1, 2)) // 1 * _RATE_STEP


def surcharge_band(homes: int, rules: Rules, *, regulated: bool) -> str:
    """The name of the surcharged rate for a household that then has so many homes. Empty if there is none."""
    first = rules["purchase_surcharge"].whole("regulated_from_homes" if regulated else "from_homes")
    return "" if homes < first else "rate" if homes == first else "top_rate"


def purchase_tax(price: int, band: str, relief: Relief | None, rules: Rules, *, large: bool) -> list[CitedStep]:
    rule = rules["purchase_surcharge" if band else "purchase_rates"]
    rate = rule.rate(band) if band else ordinary_rate(price, rules)
    gross = payable(cut(price * rate), rules)
    relieved = min(relief.amount, gross) if relief else 0
    tax = [CitedStep("취득세", gross, rule, detail=percent(rate))]
    if relief:
        tax = [CitedStep("산출세액", gross, rule, detail=percent(rate)), less(relief.name, relieved, relief.rule)]
        tax.append(CitedStep("취득세", gross - relieved))
    education, rural = rules["purchase_education_tax"], rules["purchase_rural_tax"]
    for_education = price * education.rate("surcharged") if band else (gross - relieved) * education.rate("share")
    rural_rate = rules["surcharged_rural_tax"].rate(band) if band else rural.rate()
    for_rural = (price * rural_rate + relieved * rural.rate("of_relief")) * large
    add_ons = nonzero(
        plus("지방교육세", payable(cut(for_education), rules), education),
        plus("농어촌특별세", payable(cut(for_rural), rules), rural),
    )
    return [CitedStep("취득가액", price), *tax, *add_ons, CitedStep("취득세 합계", gross - relieved + total(add_ons))]
