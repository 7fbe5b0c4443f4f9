"""The tax withheld from a month's pay (근로소득 간이세액표), by the formula that the table was made from."""

from fractions import Fraction

from agents.income_tax.annual.credits import wage_credit
from agents.income_tax.annual.deductions import wage_deduction
from agents.income_tax.annual.taxpayer import Household
from agents.law.arithmetic import MONTHS, Exact, cut, excess, share
from agents.law.income_rates import payable, unless_too_small
from agents.law.rules import Rule, Rules


def withheld_tax(pay: int, household: Household, rules: Rules, ratio: Exact = 1) -> int:
    """`pay` is taxable monthly pay, and `ratio` the share of the table's figure that the employee chose."""
    children = rules["withholding_table"].scale("child_amounts").progressive(household.withholding_children)
    tax = excess(table_tax(pay, household.people, rules), cut(children))
    return unless_too_small(payable(share(tax, ratio), rules), rules)


def table_tax(pay: int, people: int, rules: Rules) -> int:
    table = rules["withholding_table"]
    last_row, last_column = table.whole("last_row"), table.whole("last_column")
    if people > last_column:
        last, before = table_tax(pay, last_column, rules), table_tax(pay, last_column - 1, rules)
        return excess(last, (before - last) * (people - last_column))
    if pay > last_row:
        beyond = table.whole("beyond_amount") + cut(table.scale("beyond_rates").progressive(pay))
        return payable(_cell(last_row, people, rules) + beyond, rules)
    if pay == last_row:
        return _cell(pay, people, rules)
    width = cut(table.scale("row_widths").reached(pay))
    return _cell(cut(pay, width) + width // 2, people, rules) if width else 0


def _cell(pay: int, people: int, rules: Rules) -> int:
    """A twelfth of the year's tax on this pay, with the table's own stand-ins for the deductions."""
    table, wages = rules["withholding_table"], pay * MONTHS
    insured = cut(pay, rules["national_pension"].whole("base_unit"))
    insured = min(max(insured, table.whole("pension_lowest")), table.whole("pension_highest"))
    pension = payable(share(insured, table.rate("pension_rate")), rules) * MONTHS
    personal = rules["basic_deduction"].whole("amount") * people
    base = wages - wage_deduction(wages, rules) - personal - pension - _special_deductions(wages, people, table)
    tax = rules["basic_rates"].scale().progressive(base)
    return unless_too_small(payable(cut(Fraction(tax - wage_credit(tax, wages, table), MONTHS)), rules), rules)


def _special_deductions(wages: int, people: int, table: Rule) -> Exact:
    size = min(people, table.whole("large_family"))
    rate = table.scale(f"special_shares_{size}").exceeded(wages)
    amount = table.scale("special_amounts").reached(size) + wages * rate
    if wages <= table.whole("special_taper_to"):
        amount -= excess(wages, table.whole("special_taper_from")) * table.rate("special_taper")
    if size == table.whole("large_family"):
        amount += excess(wages, table.whole("large_family_from")) * table.rate("large_family_share")
    return amount
