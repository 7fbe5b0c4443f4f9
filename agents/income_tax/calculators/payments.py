"""The tax withheld from a fee, interest, a dividend or lottery winnings."""

from typing import Literal

from agents.law.arithmetic import cut, percent
from agents.law.income_rates import local_withholding, payable, unless_too_small
from agents.law.rules import Rules
from agents.law.steps import CitedStep, less

IncomeType = Literal["business", "other", "interest", "dividend", "lottery"]

_RULES: dict[IncomeType, str] = {
    "business": "business_withholding",
    "other": "other_income_withholding",
    "interest": "financial_withholding",
    "dividend": "financial_withholding",
}
_WITHHELD_HOWEVER_SMALL = ("business", "interest")
"""소득세법 제86조."""


def other_income_after_expenses(fees: int, rules: Rules) -> int:
    return fees - cut(fees * rules["other_income_expenses"].rate())


def payment(amount: int, income_type: IncomeType, rules: Rules) -> list[CitedStep]:
    """From the gross amount to what is received, which is the last step."""
    tax = _on_winnings(amount, rules) if income_type == "lottery" else _at_flat_rate(amount, income_type, rules)
    local = local_withholding(tax.amount, rules)
    return [
        CitedStep("세전 금액", amount),
        tax,
        less("지방소득세", local, rules["local_withholding"]),
        CitedStep("실수령액", amount - tax.amount - local),
    ]


def _at_flat_rate(amount: int, income_type: IncomeType, rules: Rules) -> CitedStep:
    rule, taxable = rules[_RULES[income_type]], amount
    rate = percent(rule.rate())
    if income_type == "other":
        taxable, rate = other_income_after_expenses(amount, rules), f"경비를 뺀 금액의 {rate}"
        if taxable <= rules["other_income_minimum"].whole("up_to"):
            return less("소득세", 0, rules["other_income_minimum"], "소액이라 없음")
    tax = payable(cut(taxable * rule.rate()), rules)
    return less("소득세", tax if income_type in _WITHHELD_HOWEVER_SMALL else unless_too_small(tax, rules), rule, rate)


def _on_winnings(amount: int, rules: Rules) -> CitedStep:
    rule, minimum = rules["lottery"], rules["lottery_minimum"]
    if amount <= minimum.whole("up_to"):
        return less("소득세", 0, minimum, "소액이라 없음")
    rates = "·".join(percent(rate) for _, rate in rule.scale().slices(amount))
    return less("소득세", payable(cut(rule.scale().progressive(amount)), rules), rule, rates)


def gross_payment_for(received: int, income_type: IncomeType, rules: Rules) -> int:
    amount = received
    while (lacking := received - payment(amount, income_type, rules)[-1].amount) > 0:
        amount += lacking
    return amount
