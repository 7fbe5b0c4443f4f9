"""The tax withheld from a fee, interest or a dividend."""

from typing import Literal

from agents.common.tax.arithmetic import cut, percent
from agents.common.tax.rules import Rules
from agents.common.tax.steps import Step, less
from agents.income_tax.calculators.rates import local_withholding, payable, unless_too_small

IncomeType = Literal["business", "other", "interest", "dividend"]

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


def payment(amount: int, income_type: IncomeType, rules: Rules) -> list[Step]:
    """From the gross amount to what is received, which is the last step."""
    rule, taxable = rules[_RULES[income_type]], amount
    rate = percent(rule.rate())
    if income_type == "other":
        taxable = other_income_after_expenses(amount, rules)
        rate = f"경비를 뺀 금액의 {rate}"
        if taxable <= rules["other_income_minimum"].whole("up_to"):
            taxable, rule, rate = 0, rules["other_income_minimum"], "과세최저한"
    tax = payable(cut(taxable * rule.rate()), rules) if taxable else 0
    if income_type not in _WITHHELD_HOWEVER_SMALL:
        tax = unless_too_small(tax, rules)
    local = local_withholding(tax, rules)
    return [
        Step("세전 금액", amount),
        less("소득세", tax, rule, rate),
        less("지방소득세", local, rules["local_withholding"]),
        Step("실수령액", amount - tax - local),
    ]


def gross_payment_for(received: int, income_type: IncomeType, rules: Rules) -> int:
    amount = received
    while (lacking := received - payment(amount, income_type, rules)[-1].amount) > 0:
        amount += lacking
    return amount
