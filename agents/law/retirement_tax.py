"""The tax on retirement pay."""

from datetime import date
from fractions import Fraction
from math import ceil

from agents.law.arithmetic import MONTHS, cut
from agents.law.income_rates import basic_tax, with_local_tax
from agents.law.rules import Rules
from agents.law.steps import CitedStep, less


def years_of_service(months: int) -> int:
    """A part of a year counts as a whole one (소득세법 제48조)."""
    return ceil(Fraction(months, MONTHS))


def years_between(hired: date, last_day: date) -> int:
    """Working on the anniversary begins another year."""
    reached_anniversary = (last_day.month, last_day.day) >= (hired.month, hired.day)
    return last_day.year - hired.year + (1 if reached_anniversary else 0)


def retirement_tax(pay: int, years: int, rules: Rules) -> list[CitedStep]:
    rule = rules["retirement_deduction"]
    for_service = min(cut(rule.scale("per_year").progressive(years)), pay)
    converted = (pay - for_service) * MONTHS // years
    deduction = cut(rule.scale().progressive(converted))
    tax = basic_tax(converted - deduction, rules) * years // MONTHS
    return [
        CitedStep("퇴직금", pay),
        less("근속연수공제", for_service, rule),
        CitedStep("환산급여", converted, rule, detail=f"÷ {years}년 × {MONTHS}"),
        less("환산급여공제", deduction, rule),
        CitedStep("과세표준", converted - deduction),
        CitedStep("산출세액", tax, rules["basic_rates"], detail=f"기본세율 ÷ {MONTHS} × {years}년"),
        *with_local_tax(tax, rules["local_tax"]),
    ]
