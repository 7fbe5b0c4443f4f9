"""The steps that gifts and estates share: the rates, and the credits that lead to the payment."""

from fractions import Fraction

from agents.law.arithmetic import cut
from agents.law.rules import Rule, Rules
from agents.law.steps import CitedStep, less, nonzero


def tax_on(base: int, base_rule: Rule, rules: Rules) -> int:
    """`base_rule` names the least base that is taxed at all."""
    return cut(rules["rates"].scale().progressive(base)) if base >= base_rule.whole("least") else 0


def earlier_tax_credit(tax: int, base: int, earlier_base: int, rules: Rules) -> int:
    """The tax on earlier gifts that were added to `base`, up to their part of the whole tax."""
    if not tax:
        return 0
    earlier_tax = tax_on(earlier_base, rules["gift_base"], rules)
    return min(earlier_tax, cut(tax * Fraction(min(earlier_base, base), base)))


def payment_steps(due: int, rules: Rules) -> list[CitedStep]:
    rule = rules["filing_credit"]
    credit = cut(due * rule.rate())
    return [*nonzero(less("신고세액공제", credit, rule)), CitedStep("납부세액", due - credit)]
