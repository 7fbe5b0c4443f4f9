"""양도소득세 on a home that is sold."""

from dataclasses import dataclass
from fractions import Fraction

from agents.law.arithmetic import Exact, cut, excess, percent
from agents.law.rules import Rules
from agents.law.steps import CitedStep, less, plus


@dataclass(frozen=True)
class Sale:
    price: int
    gain: int
    held_years: int
    lived_years: int = 0
    """Counted only for a household's one home."""
    exempt: bool = False
    """It meets the conditions of 1세대 1주택 비과세."""
    surcharge: Exact = 0
    owners: int = 1
    """In equal shares. Each has their own deduction and bands."""


def sale_tax(sale: Sale, rules: Rules) -> list[CitedStep]:
    """From the gain to the total with the local tax."""
    steps, taxable = [CitedStep("양도차익", sale.gain)], sale.gain
    if sale.exempt:
        share = Fraction(excess(sale.price, rules["sale_exemption"].whole("price_limit")), sale.price)
        taxable = cut(sale.gain * share)
        steps.append(less("비과세 차익", sale.gain - taxable, rules["dear_home_share" if share else "sale_exemption"]))
    rate = holding_relief_rate(sale, rules)
    if relief := cut(taxable * rate):
        steps.append(less("장기보유특별공제", relief, rules["sale_holding_relief"], percent(rate)))
    deduction = min(rules["sale_deduction"].whole("amount") * sale.owners, taxable - relief)
    base = taxable - relief - deduction
    tax, local_rule = _tax(base, sale, rules), rules["local_gains_tax"]
    local = plus("지방소득세", cut(tax.amount * local_rule.rate()), local_rule, percent(local_rule.rate()))
    return [
        *steps,
        less("기본공제", deduction, rules["sale_deduction"]),
        CitedStep("과세표준", base),
        tax,
        local,
        CitedStep("세금 합계", tax.amount + local.amount),
    ]


def holding_relief_rate(sale: Sale, rules: Rules) -> Exact:
    rule = rules["sale_holding_relief"]
    if sale.surcharge or sale.held_years < rule.whole("from_years"):
        return 0
    if sale.lived_years < rule.whole("lived_years"):
        return min(sale.held_years * rule.rate("yearly"), rule.rate("most"))
    half = rule.rate("one_home_most") / 2
    return sum(min(years * rule.rate("one_home_yearly"), half) for years in (sale.held_years, sale.lived_years))


def _tax(base: int, sale: Sale, rules: Rules) -> CitedStep:
    """Where two rates apply, the one that gives more."""
    basic, short, each = rules["basic_rates"], rules["short_sale_rates"], Fraction(base, sale.owners)
    band = f"{percent(basic.scale().exceeded(each))} 구간"
    options = [(basic.scale().progressive(each), basic, band)]
    if sale.surcharge:
        surcharged = options[0][0] + each * sale.surcharge
        options.append((surcharged, rules["sale_surcharge"], f"{band} + 중과 {percent(sale.surcharge)}p"))
    if sale.held_years < short.whole("years"):
        rate = short.rate("second_year" if sale.held_years else "first_year")
        options.append((each * rate, short, f"단기 보유 {percent(rate)}"))
    amount, rule, detail = max(options, key=lambda option: option[0])
    return CitedStep("양도소득세", cut(amount) * sale.owners, rule, detail=detail)
