"""The tax on a year's gains from selling shares."""

from dataclasses import dataclass
from typing import Literal

from agents.law.arithmetic import Scale, cut, excess, percent
from agents.law.income_rates import with_local_tax
from agents.law.rules import Rule, Rules
from agents.law.steps import CitedStep, less, nonzero


@dataclass(frozen=True)
class Holding:
    market: Literal["listed", "overseas", "unlisted"]
    major: bool = False
    small_company: bool = False
    short_term: bool = False

    @property
    def exempt(self) -> bool:
        return self.market == "listed" and not self.major


def share_gains_tax(gains: int, losses: int, holding: Holding, rules: Rules) -> list[CitedStep]:
    if holding.exempt:
        rule = rules["taxable_shares"]
        tax = cut(excess(gains, losses) * rule.rate("listed_minor_rate"))
        exemption = CitedStep("산출세액", tax, rule, detail="과세 대상 아님")
        return [
            *nonzero(CitedStep("양도차익", excess(gains, losses))),
            exemption,
            *with_local_tax(tax, rules["local_gains_tax"]),
        ]
    deduction_rule, rate_rule = rules["share_deduction"], rules["share_rates"]
    offset = min(losses, gains)
    deduction = min(deduction_rule.whole("amount"), gains - offset)
    base = gains - offset - deduction
    rates = _rates(holding, rate_rule)
    tax = cut(rates.progressive(base))
    return [
        CitedStep("양도차익", gains),
        *nonzero(less("양도차손", offset)),
        less("기본공제", deduction, deduction_rule),
        CitedStep("과세표준", base),
        CitedStep("산출세액", tax, rate_rule, detail=percent(rates.exceeded(base))),
        *with_local_tax(tax, rules["local_gains_tax"]),
    ]


def _rates(holding: Holding, rule: Rule) -> Scale:
    if holding.market == "overseas":
        flat = "overseas"
    elif not holding.major:
        flat = "minor_small_company" if holding.small_company else "minor"
    elif holding.short_term and not holding.small_company:
        flat = "major_short_term"
    else:
        return rule.scale("major")
    return Scale(((0, rule.rate(flat)),))
