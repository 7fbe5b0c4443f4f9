from dataclasses import replace
from fractions import Fraction

import pytest
from hypothesis import given
from hypothesis import strategies as st

from agents.house_tax.book import BOOK
from agents.house_tax.calculators.purchase_tax import Relief, purchase_tax
from agents.house_tax.calculators.sale_tax import Sale, sale_tax
from agents.house_tax.specialist import PURCHASE, SALE
from supervisor.markdown import to_markdown

RULES = BOOK.of_year(2026)
EOK = 100_000_000
prices = st.integers(EOK // 10, 100 * EOK)
DEAL = {"sale_price": 10 * EOK, "purchase_price": 6 * EOK}


def tax_of(sale):
    return sale_tax(sale, RULES)[-1].amount


@given(prices, st.integers(0, EOK), st.booleans())
def test_a_dearer_home_or_a_surcharge_never_lowers_the_purchase_tax(price, more, large):
    def total(price, band="", relief=None):
        return purchase_tax(price, band, relief, RULES, large=large)[-1].amount

    relief = Relief("감면", 2_000_000, RULES["first_home_relief"])
    assert 0 <= total(price, relief=relief) <= total(price) <= total(price + more)
    assert total(price) <= total(price, "rate") <= total(price, "top_rate")


@given(prices, st.integers(0, 100), st.integers(0, 30))
def test_no_relief_raises_the_sale_tax_and_it_never_takes_the_whole_gain(price, percent, held):
    sale = Sale(price, price * percent // 100, held)
    better = (replace(sale, held_years=held + 1), replace(sale, lived_years=held), replace(sale, exempt=True))

    assert max(map(tax_of, (*better, replace(sale, owners=2)))) <= tax_of(sale)
    assert tax_of(sale) <= tax_of(replace(sale, surcharge=Fraction(3, 10))) <= sale.gain


@pytest.mark.parametrize(
    ("tool", "facts", "awaiting"),
    [
        (PURCHASE, {"price": 8 * EOK, "homes": 2}, "regulated"),
        (PURCHASE, {"price": 2 * EOK, "homes": 4}, "official_price"),
        (PURCHASE, {"price": 8 * EOK, "temporary": True, "regulated": True}, "sold_on"),
        (PURCHASE, {"price": 8 * EOK, "temporary": True, "regulated": True, "sold_on": "2029"}, "sold_on"),
        (SALE, {**DEAL, "held_years": 5, "temporary": True}, "replaced_on"),
        (SALE, {**DEAL, "held_years": 5, "replaced_on": "2023-12"}, "replaced_on"),
        (SALE, {**DEAL, "held_years": 2, "replaced_on": "2025-06-01"}, "bought_on"),
        (SALE, {**DEAL, "held_years": 5}, "homes"),
        (SALE, {**DEAL, "held_years": 5, "homes": 2}, "regulated"),
        (SALE, {**DEAL, "held_years": 5, "homes": 1, "lived_years": 1}, "regulated_when_bought"),
        (SALE, {**DEAL, "held_years": 5, "homes": 2, "regulated": True, "sold_on": "2026-07"}, "contracted_on"),
        (SALE, {**DEAL, "homes": 1, "lived_throughout": True, "bought_on": "2024-12"}, "bought_on"),
        (SALE, {**DEAL, "homes": 1, "bought_on": "2026-08-01", "sold_on": "2025-01-01"}, "sold_on"),
    ],
)
def test_a_fact_is_asked_for_where_it_decides_the_tax(tool, facts, awaiting, scope):
    assert tool.call(facts, scope).awaiting == awaiting


def test_a_special_relief_is_declined_by_name(scope):
    answer = SALE.call({**DEAL, "special": "rental"}, scope)

    assert (answer.status, "상생임대" in answer.lead) == ("refused", True)


def test_a_pending_bill_is_named_only_where_it_could_change_the_tax(scope):
    inside, outside = ({**DEAL, "held_years": 5, "homes": 2, "regulated": flag} for flag in (True, False))

    assert "개정안" in to_markdown(SALE.call(inside, scope))
    assert "개정안" not in to_markdown(SALE.call(outside, scope))
