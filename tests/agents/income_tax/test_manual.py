"""docs/tax.md keeps up with the code and the data."""

from pathlib import Path

from agents.income_tax.book import BOOK
from agents.income_tax.specialist import CALCULATIONS

MANUAL = (Path(__file__).parents[3] / "docs/tax.md").read_text(encoding="utf-8")


def test_it_lists_every_calculator():
    assert [tool.name for tool in CALCULATIONS if f"| `{tool.name}` |" not in MANUAL] == []


def test_it_lists_every_rule_that_does_not_rest_on_the_statute():
    rules = [rule for editions in BOOK.editions.values() for rule in editions.values() if rule]

    assert {rule.key for rule in rules if rule.basis != "statute" and f"`{rule.key}`" not in MANUAL} == set()
