"""증여세 on one gift."""

from dataclasses import dataclass
from fractions import Fraction
from typing import Literal

from agents.inheritance_tax.calculators.rates import earlier_tax_credit, payment_steps, tax_on
from agents.law.arithmetic import cut, excess, percent
from agents.law.rules import Rules
from agents.law.steps import CitedStep, less, nonzero, plus

Kin = Literal["ancestor", "spouse", "descendant", "relative", "other"]


@dataclass(frozen=True)
class Gift:
    value: int
    giver: Kin
    minor: bool = False
    skips_generation: bool = False
    marriage_or_birth: bool = False
    debts: int = 0
    earlier: int = 0
    """From the same giver, within the years over which gifts add up."""
    allowance_used: int = 0
    """On gifts from other givers of the same class."""


def gift_steps(gift: Gift, rules: Rules) -> list[CitedStep]:
    value_rule, base_rule = rules["gift_value"], rules["gift_base"]
    debts = min(gift.debts, gift.value)
    added = gift.earlier if gift.earlier >= value_rule.whole("added_from") else 0
    # An earlier gift too small to be added has still used up its part of the allowance.
    room = excess(allowance(gift, rules), gift.allowance_used + gift.earlier - added)
    taxable = gift.value - debts + added
    ordinary = min(room, taxable)
    marriage = min(_marriage_allowance(gift, rules), gift.value - debts, taxable - ordinary)
    base, earlier_base = taxable - ordinary - marriage, excess(added, room)
    tax = tax_on(base, base_rule, rules)
    credit = earlier_tax_credit(tax, base, earlier_base, rules)
    surcharge = _surcharge(gift, tax, added, earlier_base, rules)
    return [
        CitedStep("증여재산", gift.value),
        *nonzero(
            less("인수한 채무", debts, value_rule),
            plus("이전 증여", added, value_rule),
            less("증여재산공제", ordinary, rules["gift_allowance"]),
            less("혼인·출산 공제", marriage, rules["marriage_allowance"]),
        ),
        CitedStep("과세표준", base, base_rule, detail="소액이라 세금 없음" if base and not tax else ""),
        CitedStep("산출세액", tax, rules["rates"]),
        *nonzero(surcharge, less("이전 증여의 세액", credit, rules["earlier_gift_credit"])),
        *payment_steps(tax + surcharge.amount - credit, rules),
    ]


def allowance(gift: Gift, rules: Rules) -> int:
    if gift.giver == "other":
        return 0
    return rules["gift_allowance"].whole("ancestor_to_minor" if gift.giver == "ancestor" and gift.minor else gift.giver)


def _marriage_allowance(gift: Gift, rules: Rules) -> int:
    return rules["marriage_allowance"].whole("amount") if gift.marriage_or_birth and gift.giver == "ancestor" else 0


def _surcharge(gift: Gift, tax: int, added: int, earlier_base: int, rules: Rules) -> CitedStep:
    """시행령 제46조의3: on the whole tax, less what was charged on the earlier gifts."""
    rule = rules["skipped_generation"]

    def rate_on(value: int) -> Fraction:
        return rule.rate("minor_rate" if gift.minor and value > rule.whole("minor_above") else "rate")

    rate = rate_on(gift.value + added)
    charged = cut(tax_on(earlier_base, rules["gift_base"], rules) * rate_on(added))
    return plus("세대생략 할증", excess(cut(tax * rate), charged) if gift.skips_generation else 0, rule, percent(rate))
