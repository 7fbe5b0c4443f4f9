"""상속세 on a whole estate."""

from dataclasses import dataclass
from fractions import Fraction

from agents.inheritance_tax.calculators.rates import earlier_tax_credit, payment_steps, tax_on
from agents.law.arithmetic import cut, excess
from agents.law.rules import Rules
from agents.law.steps import CitedStep, less, nonzero, plus, total


@dataclass(frozen=True)
class Estate:
    assets: int
    spouse: bool = False
    children: int | None = None
    """None if there are other heirs than a spouse, and their number is not known."""
    child_ages: tuple[int, ...] = ()
    spouse_gets: int = 0
    debts: int = 0
    funeral: int = 0
    interment: int = 0
    financial: int = 0
    shared_home: int = 0
    earlier_gifts: int = 0
    """To one adult child."""

    @property
    def spouse_alone(self) -> bool:
        return self.spouse and self.children == 0


def estate_steps(estate: Estate, rules: Rules) -> list[CitedStep]:
    debts = min(estate.debts, estate.assets)
    funeral = min(_funeral(estate, rules), estate.assets - debts)
    value = estate.assets - debts - funeral + estate.earlier_gifts
    earlier_base = excess(estate.earlier_gifts, rules["gift_allowance"].whole("ancestor"))
    deductions = _deductions(estate, rules)
    limit = value - earlier_base if value > rules["deduction_limit"].whole("gifts_count_above") else value
    over_limit = excess(total(deductions), limit)
    base = value - total(deductions) + over_limit
    tax = tax_on(base, rules["estate_base"], rules)
    credit_rule = rules["gift_tax_credit"]
    credit = earlier_tax_credit(tax, base, earlier_base, rules) if value > credit_rule.whole("value_above") else 0
    return [
        CitedStep("상속재산", estate.assets),
        *nonzero(
            less("채무", debts, rules["estate_debts"]),
            less("장례비", funeral, rules["funeral"]),
            plus("사전증여", estate.earlier_gifts, rules["estate_value"]),
        ),
        CitedStep("과세가액", value, rules["estate_value"]),
        *deductions,
        *nonzero(plus("공제 한도 초과분", over_limit, rules["deduction_limit"])),
        CitedStep("과세표준", base, rules["estate_base"], detail="소액이라 세금 없음" if base and not tax else ""),
        CitedStep("산출세액", tax, rules["rates"]),
        *nonzero(less("증여세액공제", credit, credit_rule)),
        *payment_steps(tax - credit, rules),
    ]


def spouse_legal_share(estate: Estate, rules: Rules) -> int:
    """What the spouse deduction is limited to. The funeral is not taken off (시행령 제17조)."""
    weight = 1 + rules["legal_share"].rate("spouse_extra")
    shared = excess(estate.assets, estate.debts) + estate.earlier_gifts
    return cut(shared * Fraction(weight, weight + (estate.children or 0)))


def _funeral(estate: Estate, rules: Rules) -> int:
    rule = rules["funeral"]
    rites = min(max(estate.funeral, rule.whole("least")), rule.whole("most"))
    return rites + min(estate.interment, rule.whole("interment"))


def _deductions(estate: Estate, rules: Rules) -> list[CitedStep]:
    spouse, financial, home = rules["spouse_deduction"], rules["financial_deduction"], rules["shared_home_deduction"]
    taken = min(estate.spouse_gets, spouse_legal_share(estate, rules), spouse.whole("most"))
    on_savings = max(cut(estate.financial * financial.rate()), financial.whole("least"))
    return nonzero(
        *_main_deduction(estate, rules),
        less("배우자공제", max(taken, spouse.whole("least")) if estate.spouse else 0, spouse),
        less("금융재산공제", min(estate.financial, on_savings, financial.whole("most")), financial),
        less("동거주택공제", min(estate.shared_home, home.whole("most")), home),
    )


def _main_deduction(estate: Estate, rules: Rules) -> list[CitedStep]:
    basic, personal, lump = rules["basic_deduction"], rules["personal_deductions"], rules["lump_deduction"]
    years_as_minors = sum(excess(personal.whole("minor_until"), age) for age in estate.child_ages)
    for_heirs = (estate.children or 0) * personal.whole("child") + years_as_minors * personal.whole("minor_per_year")
    itemised = [less("기초공제", basic.whole("amount"), basic), less("인적공제", for_heirs, personal)]
    if estate.spouse_alone or total(itemised) > lump.whole("amount"):
        return itemised
    return [less("일괄공제", lump.whole("amount"), lump)]
