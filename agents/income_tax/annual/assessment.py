"""A year's tax on everything that is taxed together: wages alone, or with other income (종합소득세)."""

from dataclasses import dataclass

from agents.income_tax.annual import credits
from agents.income_tax.annual.deductions import deductions, wage_deduction
from agents.income_tax.annual.taxpayer import Incomes, Taxpayer
from agents.law.arithmetic import cut, excess, share
from agents.law.income_rates import basic_tax, basic_tax_step
from agents.law.rules import Rules
from agents.law.steps import CitedStep, less, nonzero, plus, total


@dataclass(frozen=True)
class Assessment:
    steps: list[CitedStep]
    """From the incomes to the last credit."""
    income: int
    """종합소득금액."""
    tax: int
    """결정세액."""
    due: dict[str, int]
    """Each credit by name, before it is limited to the tax that there is."""


@dataclass(frozen=True)
class _Income:
    """종합소득금액, and the parts of it that are treated apart."""

    total: int
    wages: int
    financial: int
    gross_up: int
    steps: list[CitedStep]


@dataclass(frozen=True)
class _ComputedTax:
    step: CitedStep
    least: int
    """What the dividend credit must leave: the tax if all financial income bore the withholding rate."""
    flat_income: int = 0
    """The financial income that does bear that rate."""


def assess(taxpayer: Taxpayer, rules: Rules) -> Assessment:
    """The lower of the itemised and the standard route. Only someone with wages has the choice."""
    income = _income(taxpayer.incomes, rules)
    if not taxpayer.incomes.wages:
        return _assess_by(taxpayer, income, rules, itemised=False)
    itemised = _assess_by(taxpayer, income, rules, itemised=True)
    return min(itemised, _assess_by(taxpayer, income, rules, itemised=False), key=lambda route: route.tax)


def _assess_by(taxpayer: Taxpayer, income: _Income, rules: Rules, *, itemised: bool) -> Assessment:
    deducted = _within(income.total, deductions(taxpayer, income.total, rules, itemised=itemised))
    base = income.total - total(deducted)
    computed = _computed_tax(base, income, rules)
    due, allowed = _credits(taxpayer, income, computed, rules, itemised)
    credited = _within(computed.step.amount, allowed)
    steps = [*income.steps, *deducted, CitedStep("과세표준", base), computed.step, *credited]
    return Assessment(
        steps, income.total, computed.step.amount - total(credited), {each.name: each.amount for each in due}
    )


def _income(incomes: Incomes, rules: Rules) -> _Income:
    threshold_rule, gross_up_rule = rules["financial_income"], rules["dividend_gross_up"]
    above = excess(incomes.financial, threshold_rule.whole("threshold"))
    financial = incomes.financial if above else 0
    gross_up = cut(min(incomes.dividends, above) * gross_up_rule.rate())
    deduction = wage_deduction(incomes.wages, rules)
    others = nonzero(
        plus("사업소득금액", incomes.business),
        plus("임대소득금액", incomes.rent, rests_on=incomes.rent_estimated_by),
        plus("기타소득금액", incomes.other),
        plus("이자·배당소득", financial, threshold_rule),
        plus("배당가산액", gross_up, gross_up_rule),
    )
    wages = incomes.wages - deduction
    whole = wages + total(others)
    steps = [
        *nonzero(CitedStep("총급여", incomes.wages), less("근로소득공제", deduction, rules["wage_deduction"])),
        *others,
    ]
    if not incomes.wages and others:
        steps[0] = steps[0]._replace(sign="")
    if others and len(steps) > 1:
        steps.append(CitedStep("종합소득금액", whole))
    return _Income(whole, wages, financial, gross_up, steps)


def _computed_tax(base: int, income: _Income, rules: Rules) -> _ComputedTax:
    if not income.financial:
        step = basic_tax_step(base, rules)
        return _ComputedTax(step, step.amount)
    rule, threshold = rules["financial_comparison"], rules["financial_income"].whole("threshold")
    together = share(threshold, rule.rate()) + basic_tax(excess(base, threshold), rules)
    apart = share(income.financial, rule.rate()) + basic_tax(excess(base, income.financial + income.gross_up), rules)
    step = CitedStep("산출세액", max(together, apart), rule, detail="금융소득 종합과세")
    return _ComputedTax(step, apart, threshold if together > apart else income.financial + income.gross_up)


def _credits(
    taxpayer: Taxpayer, income: _Income, computed: _ComputedTax, rules: Rules, itemised: bool
) -> tuple[list[CitedStep], list[CitedStep]]:
    """The personal credits in full, and every credit as far as the tax that it belongs to allows."""
    if not income.total:
        return [], []
    claims, tax, dividend_rule = taxpayer.claims, computed.step.amount, rules["dividend_credit"]
    # 소득세법 제61조 keeps credits off the tax on income that they do not belong to.
    tax_on_wages = tax * income.wages // income.total
    creditable = tax - tax * computed.flat_income // income.total
    personal = [
        credits.child_credit(taxpayer.household, rules),
        credits.pension_account_credit(taxpayer, income.total, rules, wages_only=income.wages == income.total),
        credits.hometown_credit(claims, rules),
    ]
    spending = credits.spending_credits(taxpayer, income.total, rules)
    if itemised:
        personal += _within(tax_on_wages, spending)
        personal.append(credits.donation_credit(claims, income.total - computed.flat_income, rules))
    else:
        personal.append(credits.standard_credit(taxpayer.incomes.wages, rules))
    return [*personal, *spending], [
        less("배당세액공제", min(share(income.gross_up, dividend_rule.rate()), tax - computed.least), dividend_rule),
        *credits.credits_on_wages(taxpayer, tax_on_wages, rules),
        credits.marriage_credit(claims, rules),
        *_within(creditable, personal),
        *_foreign_tax_credit(taxpayer.incomes, income, tax, rules),
    ]


def _foreign_tax_credit(incomes: Incomes, income: _Income, tax: int, rules: Rules) -> list[CitedStep]:
    """At most the share of the tax that falls on the foreign dividends, and only if those are taxed here."""
    if not (incomes.foreign_tax and income.financial):
        return []
    most = tax * incomes.foreign_dividends // income.total
    return [less("외국납부세액공제", min(incomes.foreign_tax, most), rules["foreign_tax_credit"])]


def _within(room: int, steps: list[CitedStep]) -> list[CitedStep]:
    """Take each in turn for as long as something is left to take it from."""
    taken = []
    for step in steps:
        if step.amount and (amount := min(step.amount, room)):
            taken.append(step if amount == step.amount else step._replace(amount=amount))
            room -= amount
    return taken
