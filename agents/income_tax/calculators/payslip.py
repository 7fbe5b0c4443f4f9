"""A month's pay: social insurance, withheld tax and what is left."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date

from agents.income_tax.annual.taxpayer import Household
from agents.income_tax.calculators.withholding_table import withheld_tax
from agents.law.arithmetic import MONTHS, Exact, excess
from agents.law.income_rates import local_withholding
from agents.law.rules import RuleBook, Rules
from agents.law.social_insurance import premiums
from agents.law.steps import CitedStep, less, total

ALL_YEAR = range(1, MONTHS + 1)


@dataclass(frozen=True)
class PaidJob:
    """Taxable pay from one employer, taken to be paid in equal parts over its months."""

    wages: int
    months: range = ALL_YEAR

    @property
    def monthly_pay(self) -> int:
        return self.wages // len(self.months)


@dataclass(frozen=True)
class Employee:
    household: Household
    non_taxable: int = 0
    """The part of each month's pay that is neither taxed nor insured."""
    pays_pension: bool = True
    withholding_ratio: Exact = 1


def payslip(pay: int, employee: Employee, rules: Rules) -> list[CitedStep]:
    """From gross monthly pay to take-home, which is the last step."""
    taxable = excess(pay, employee.non_taxable)
    tax = withheld_tax(taxable, employee.household, rules, employee.withholding_ratio)
    taken = [
        *premiums(taxable, rules, pays_pension=employee.pays_pension),
        less("소득세", tax, rules["withholding_table"], "간이세액표"),
        less("지방소득세", local_withholding(tax, rules), rules["local_withholding"]),
    ]
    return [CitedStep("세전 월급", pay), *taken, CitedStep("실수령액", pay - total(taken))]


def gross_pay_for(take_home: int, employee: Employee, rules: Rules) -> int:
    """Deductions rise in steps, so there is no inverse: raise the pay by what is lacking until nothing is."""
    pay = take_home
    while (lacking := take_home - payslip(pay, employee, rules)[-1].amount) > 0:
        pay += lacking
    return pay


def yearly_premiums(
    jobs: Sequence[PaidJob], book: RuleBook, year: int, *, pays_pension: bool = True
) -> tuple[CitedStep, CitedStep]:
    """The national pension, and the other three together. Jobs that share a month are insured as one in it."""
    alike = Counter(
        (sum(job.monthly_pay for job in jobs if month in job.months), book.on(date(year, month, 1)).since)
        for month in ALL_YEAR
    )
    periods = [
        [step._replace(amount=step.amount * months) for step in premiums(pay, book.on(day), pays_pension=pays_pension)]
        for (pay, day), months in alike.items()
        if pay
    ]
    pensions, others = [period[0] for period in periods], [step for period in periods for step in period[1:]]
    return _summed("국민연금", pensions), _summed("건강·고용보험료", others)


def _summed(name: str, steps: list[CitedStep]) -> CitedStep:
    rules = {(rule.key, rule.since): rule for step in steps for rule in step.depends_on}
    return CitedStep(name, total(steps), rests_on=tuple(rules.values()))


def yearly_withheld_tax(job: PaidJob, employee: Employee, book: RuleBook, year: int) -> int:
    """A month with no known table uses December's."""
    months = [book.on(date(year, month, 1)) for month in job.months]
    known = [rules if rules.get("withholding_table") else book.of_year(year) for rules in months]
    return sum(withheld_tax(job.monthly_pay, employee.household, rules, employee.withholding_ratio) for rules in known)
