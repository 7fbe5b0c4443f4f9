"""The basic rates, and the local tax that follows every income tax."""

from agents.law.arithmetic import cut, percent, share
from agents.law.rules import Rule, Rules
from agents.law.steps import CitedStep, plus


def basic_tax(base: int, rules: Rules) -> int:
    return cut(rules["basic_rates"].scale().progressive(base))


def basic_tax_step(base: int, rules: Rules) -> CitedStep:
    rule = rules["basic_rates"]
    return CitedStep("산출세액", basic_tax(base, rules), rule, detail=f"{percent(rule.scale().exceeded(base))} 구간")


def with_local_tax(tax: int, rule: Rule) -> list[CitedStep]:
    """The last lines of an assessment."""
    local = share(tax, rule.rate())
    return [
        CitedStep("결정세액", tax),
        plus("지방소득세", local, rule, percent(rule.rate())),
        CitedStep("세금 합계", tax + local),
    ]


def payable(amount: int, rules: Rules) -> int:
    """What really changes hands of a tax or a premium."""
    return cut(amount, rules["payment_unit"].whole("unit"))


def local_withholding(tax: int, rules: Rules) -> int:
    return payable(share(tax, rules["local_withholding"].rate()), rules)


def unless_too_small(tax: int, rules: Rules) -> int:
    return 0 if tax < rules["small_tax_waiver"].whole("below") else tax
