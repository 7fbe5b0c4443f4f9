"""The project's own tax cases, in `cases/`."""

from pathlib import Path

import pytest
import yaml

FILES = sorted((Path(__file__).parent / "cases").glob("*.yml"))
CASES = [case for path in FILES for case in yaml.safe_load(path.read_text(encoding="utf-8"))]


@pytest.mark.parametrize("case", CASES, ids=lambda case: case["name"])
def test_the_figures_are_right_to_the_won(case, calculate):
    answer = calculate(case["tool"], **case["given"])

    assert answer.status == "answered", answer.lead
    assert {name: answer.figures.get(name, 0) for name in case["figures"]} == case["figures"], case["source"]
