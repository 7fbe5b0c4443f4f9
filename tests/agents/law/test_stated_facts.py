"""A fact that the asker states is computed, asked about or declined. It is never passed over."""

from pathlib import Path

import pytest
import yaml

from agents import specialists
from supervisor.reader.reader import read

QUESTIONS = yaml.safe_load(Path(__file__).with_name("stated_facts.yml").read_text(encoding="utf-8"))
SPECIALISTS = {specialist.name: specialist for specialist in specialists()}


def answers_to(text, scope):
    tasks = read(text, specialists(), [], scope).tasks
    return [
        task.doubt or SPECIALISTS[task.agent].tool(task.call.tool).call(task.call.arguments, scope) for task in tasks
    ]


@pytest.mark.parametrize("text", QUESTIONS["asked_or_declined"])
def test_no_figure_is_given_that_the_fact_makes_wrong(text, scope):
    assert [answer.lead for answer in answers_to(text, scope) if answer.status == "answered"] == []


@pytest.mark.parametrize(("text", "words"), QUESTIONS["computed"].items())
def test_the_fact_is_in_the_figure(text, words, scope):
    (answer,) = answers_to(text, scope)

    assert answer.status == "answered"
    assert words in answer.lead
