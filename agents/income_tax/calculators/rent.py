"""Rent from homes: what counts as revenue, and the tax when it is taxed apart (분리과세)."""

from dataclasses import dataclass

from agents.law.arithmetic import cut, excess, percent
from agents.law.rules import Rules
from agents.law.steps import CitedStep, less, nonzero, plus


@dataclass(frozen=True)
class Letting:
    rent: int
    deemed_rent: int = 0
    registered: bool = False
    other_income_high: bool = False
    """The landlord's other income is known to be above the limit for the deduction, whatever its amount."""

    @property
    def revenue(self) -> int:
        return self.rent + self.deemed_rent


def deemed_rent(deposits: int, rules: Rules) -> int:
    """간주임대료 on deposits that were held all year."""
    rule = rules["deemed_rent"]
    return cut(excess(deposits, rule.whole("deduction")) * rule.rate("share") * rules["deemed_rent_interest"].rate())


def may_be_taxed_apart(letting: Letting, rules: Rules) -> bool:
    return letting.revenue <= rules["rent_apart"].whole("revenue_limit")


def tax_apart(letting: Letting, other_income: int, rules: Rules) -> list[CitedStep]:
    """`other_income` is the 종합소득금액 without the rent. The tax is the last step."""
    rule, prefix = rules["rent_apart"], "registered_" if letting.registered else ""
    expense_rate = rule.rate(f"{prefix}expense_rate")
    expenses = cut(letting.revenue * expense_rate)
    earns_too_much = letting.other_income_high or other_income > rule.whole("other_income_limit")
    allowed = 0 if earns_too_much else rule.whole(f"{prefix}deduction")
    deduction = min(allowed, letting.revenue - expenses)
    base = letting.revenue - expenses - deduction
    return [
        CitedStep("월세 수입", letting.rent),
        *nonzero(
            plus("간주임대료", letting.deemed_rent, rules["deemed_rent"], rests_on=[rules["deemed_rent_interest"]])
        ),
        less("필요경비", expenses, rule, percent(expense_rate)),
        *nonzero(less("공제금액", deduction, rule)),
        CitedStep("과세표준", base),
        CitedStep("산출세액", cut(base * rule.rate()), rule, detail=percent(rule.rate())),
    ]
