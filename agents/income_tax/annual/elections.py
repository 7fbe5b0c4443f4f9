"""The ways to file a year in which small rent or small fees may be taxed apart."""

from dataclasses import dataclass, replace
from itertools import product

from agents.income_tax.annual.assessment import Assessment, assess
from agents.income_tax.annual.taxpayer import Taxpayer
from agents.income_tax.calculators.rent import Letting, may_be_taxed_apart, tax_apart
from agents.law.arithmetic import cut
from agents.law.rules import Rules
from agents.law.steps import CitedStep


@dataclass(frozen=True)
class Election:
    assessment: Assessment
    """Of all that is taxed together."""
    rent_apart: list[CitedStep]
    """Empty when the rent is taxed together."""
    final_withholding: int
    """The withholding on 기타소득 that is left out of the return."""

    @property
    def rent_tax(self) -> int:
        return self.rent_apart[-1].amount if self.rent_apart else 0

    @property
    def tax(self) -> int:
        """결정세액."""
        return self.assessment.tax + self.rent_tax

    @property
    def burden(self) -> int:
        """All that is paid in the end, by which elections are compared."""
        return self.tax + self.final_withholding


def elections(taxpayer: Taxpayer, letting: Letting, rules: Rules) -> list[Election]:
    """Every one that the law allows, cheapest first. `taxpayer` has all incomes as if taxed together."""
    incomes = taxpayer.incomes
    rent_options = (True, False) if letting.revenue and may_be_taxed_apart(letting, rules) else (False,)
    other_options = (True, False) if 0 < incomes.other <= rules["other_income_apart"].whole("up_to") else (False,)
    found = []
    for rent_apart, other_apart in product(rent_options, other_options):
        together = replace(incomes, rent=0 if rent_apart else incomes.rent, other=0 if other_apart else incomes.other)
        assessment = assess(replace(taxpayer, incomes=together), rules)
        withheld = cut(incomes.other * rules["other_income_withholding"].rate()) if other_apart else 0
        found.append(Election(assessment, tax_apart(letting, assessment.income, rules) if rent_apart else [], withheld))
    return sorted(found, key=lambda election: election.burden)
