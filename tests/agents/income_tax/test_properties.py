"""What must hold for any amounts."""

from dataclasses import fields

import pytest
from hypothesis import given
from hypothesis import strategies as st

from agents.core.arguments import Count, CountList, Flag, Money, MoneyList, OneOf
from agents.income_tax.annual.assessment import assess
from agents.income_tax.annual.deductions import wage_deduction
from agents.income_tax.annual.taxpayer import Claims, Household, Incomes, Taxpayer
from agents.income_tax.book import BOOK
from agents.income_tax.calculators.payments import gross_payment_for, payment
from agents.income_tax.calculators.payslip import Employee, gross_pay_for, payslip
from agents.income_tax.specialist import CALCULATIONS
from agents.law.income_rates import basic_tax
from agents.law.retirement_tax import retirement_tax
from agents.law.steps import CitedStep
from korean.writing import won
from supervisor.markdown import to_markdown

RULES = BOOK.of_year(2026)
years = st.sampled_from([BOOK.of_year(year) for year in range(2024, 2031)])
amounts = st.integers(0, 3000).map(lambda tenths: tenths * 100_003)


def some_of(record, values):
    names = [field.name for field in fields(record) if field.type is int]
    return st.dictionaries(st.sampled_from(names), values, max_size=6).map(lambda chosen: record(**chosen))


households = st.builds(Household, people=st.integers(1, 13), credit_children=st.integers(0, 4))
taxpayers = st.builds(Taxpayer, some_of(Incomes, amounts), households, some_of(Claims, st.integers(0, 30_000_000)))


def assert_adds_up(steps, *, fresh=("산출세액",)):
    running = 0
    for position, step in enumerate(steps):
        assert step.amount >= 0, step
        if step.sign:
            running += step.amount if step.sign == "+" else -step.amount
        else:
            assert position == 0 or step.name in fresh or step.amount == running, step
            running = step.amount


@given(taxpayers, years)
def test_a_years_steps_add_up_and_none_is_negative(taxpayer, rules):
    assessment = assess(taxpayer, rules)

    assert_adds_up([*assessment.steps, CitedStep("결정세액", assessment.tax)])


@given(amounts, households, years)
def test_a_payslip_adds_up(pay, household, rules):
    assert_adds_up(payslip(pay, Employee(household), rules))


@given(amounts, st.integers(1, 45), years)
def test_retirement_steps_add_up_and_longer_service_never_costs_more(pay, service, rules):
    steps = retirement_tax(pay, service, rules)

    assert_adds_up(steps, fresh=("환산급여", "산출세액"))
    assert retirement_tax(pay, service + 1, rules)[-1].amount <= steps[-1].amount


@given(amounts, st.sampled_from([field.name for field in fields(Claims) if field.type is int]), amounts, years)
def test_a_claim_never_raises_the_tax(wages, claim, paid, rules):
    def tax(claims):
        return assess(Taxpayer(Incomes(wages), Household(), claims), rules).tax

    assert tax(Claims(**{claim: paid})) <= tax(Claims())


def edges(key, *names):
    return [start for name in names for start, _ in RULES[key].scale(name).bands if start]


@pytest.mark.parametrize("base", edges("basic_rates", "rates"))
def test_the_basic_tax_does_not_jump_at_a_bands_edge(base):
    assert 0 <= basic_tax(base + 1, RULES) - basic_tax(base - 1, RULES) <= 2


@pytest.mark.parametrize("wages", edges("wage_deduction", "rates") + edges("wage_credit", "limits"))
def test_the_tax_on_wages_does_not_jump_at_a_bands_edge(wages):
    below, above = (assess(Taxpayer(Incomes(wages + step), Household(), Claims()), RULES).tax for step in (-1, 1))

    assert 0 <= wage_deduction(wages + 1, RULES) - wage_deduction(wages - 1, RULES) <= 2
    assert 0 <= above - below <= 3


@given(st.integers(100_000, 50_000_000), households)
def test_the_gross_pay_found_gives_the_take_home_asked_for(take_home, household):
    employee = Employee(household)

    found = payslip(gross_pay_for(take_home, employee, RULES), employee, RULES)[-1].amount

    assert take_home <= found <= take_home * 1.01


@given(st.integers(1, 10**9), st.sampled_from(["business", "other", "interest", "dividend"]))
def test_the_gross_fee_found_leaves_the_amount_asked_for(received, income_type):
    assert payment(gross_payment_for(received, income_type, RULES), income_type, RULES)[-1].amount == received


def values_of(kind):
    if isinstance(kind, Money):
        single = st.integers(*kind.usual) | st.sampled_from([kind.low, kind.high])
    elif isinstance(kind, Count):
        single = st.integers(kind.low, kind.high)
    elif isinstance(kind, OneOf):
        return st.sampled_from(list(kind.options))
    else:
        return st.booleans() if isinstance(kind, Flag) else st.sampled_from([*BOOK.years, "2020-02-29", None])
    return st.lists(single, max_size=3) if isinstance(kind, MoneyList | CountList) else single


WITHOUT_COMPANY_DATA = [tool for tool in CALCULATIONS if tool.name != "guided_settlement"]


@pytest.mark.parametrize("tool", WITHOUT_COMPANY_DATA, ids=lambda tool: tool.name)
@given(data=st.data())
def test_any_arguments_get_a_question_or_an_answer_that_shows_its_figures(tool, calculate, data):
    required = [name for name, field in tool.arguments.model_fields.items() if field.is_required()]
    optional = data.draw(st.lists(st.sampled_from(list(tool.kinds)), max_size=8))
    arguments = {name: data.draw(values_of(tool.kinds[name]), label=name) for name in [*required, *optional]}

    answer = calculate(tool.name, **arguments)

    if answer.status == "needs_input":
        assert answer.awaiting in tool.kinds
    elif answer.status == "answered":
        assert answer.emphasis in answer.lead
        assert all(amount >= 0 and won(amount) in to_markdown(answer) for amount in answer.figures.values())
    else:
        assert "left_on" in arguments, "only a year without rules is refused"
