"""Yes or no on the asker's facts."""

from pathlib import Path

import pytest
import yaml
from hypothesis import given
from hypothesis import strategies as st

VERDICTS = yaml.safe_load(Path(__file__).with_name("verdicts.yml").read_text(encoding="utf-8"))
INCOMES = [
    "relative_wages",
    "public_pension",
    "private_pension",
    "relative_profit",
    "financial_income",
    "relative_fees",
]


def verdict_of(answer):
    return answer.lead.partition(",")[0] if answer.status == "answered" else answer.awaiting


@pytest.mark.parametrize(
    ("tool", "expected", "source", "facts"), [(tool, *row) for tool, rows in VERDICTS.items() for row in rows], ids=str
)
def test_the_verdict_is_the_statutes(calculate, tool, expected, source, facts):
    answer = calculate(tool, **facts)

    assert verdict_of(answer) == expected, source
    assert answer.sources or answer.awaiting


@given(
    st.dictionaries(st.sampled_from(INCOMES), st.integers(0, 25_000_000), min_size=1, max_size=3),
    st.sampled_from(INCOMES),
    st.integers(1, 9_000_000),
)
def test_more_income_never_turns_a_no_into_a_yes(calculate, incomes, name, more):
    before = calculate("dependant", relation="spouse", **incomes)
    after = calculate("dependant", relation="spouse", **{**incomes, name: incomes.get(name, 0) + more})

    assert (verdict_of(before), verdict_of(after)) != ("아니요", "네")


@given(st.integers(45_000_000, 120_000_000), st.sampled_from(["rent", "savings"]))
def test_a_housing_verdict_agrees_with_the_years_tax(calculate, salary, housing):
    claim = {"rent_paid" if housing == "rent" else "housing_savings": 2_400_000}
    taxes = [calculate("wage_tax", salary=salary, **claims).figures["결정세액"] for claims in ({}, claim)]

    answer = calculate("housing_test", housing=housing, salary=salary, owns_home=False)

    assert (verdict_of(answer) == "네") == (taxes[1] < taxes[0])


def test_with_nothing_spent_the_threshold_itself_is_given(calculate):
    assert "1,100만 원을 넘게 써야" in calculate("threshold", spending="cards", salary=44_000_000).lead


def test_a_pension_alone_gives_no_verdict_until_its_taxable_part_is_known(calculate):
    answer = calculate("dependant", relation="parent", relative_age=70, public_pension=7_200_000, exclusion_asked=True)
    assert answer.lead.startswith("과세 대상 연금액에 따라 달라요.")
    assert not answer.emphasis
