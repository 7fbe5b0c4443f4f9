"""Phrases and buttons that several answers share."""

from collections.abc import Sequence

from agents.core.answer import Choice
from agents.law.steps import CitedStep
from korean.writing import won

TAKE_HOME = Choice(label="월 실수령액", text="월 실수령액은?")
YEARLY_TAX = Choice(label="1년 소득세", text="1년 소득세는?")


def figure(steps: Sequence[CitedStep], name: str) -> int:
    return next(step.amount for step in steps if step.name == name)


def tax_is(subject: str, steps: Sequence[CitedStep]) -> str:
    """The lead of an assessment. `subject` ends in its particle."""
    tax = figure(steps, "결정세액")
    with_local = f" 지방소득세를 더하면 {won(figure(steps, '세금 합계'))}이에요." if tax else ""
    return f"{subject} {won(tax)}이에요.{with_local}"
