"""The working of a calculation: one cited line for each step."""

from collections.abc import Iterable
from typing import Literal, NamedTuple

from agents.law.rules import Rule


class CitedStep(NamedTuple):
    name: str
    """The law's name for the amount. Without its spaces it is the key in `Answer.figures`."""
    amount: int
    rule: Rule | None = None
    sign: Literal["", "+", "−"] = ""
    """How it enters the next total. A step with no sign is a total, or starts afresh."""
    detail: str = ""
    """Shown in brackets after the name, such as the rate."""
    rests_on: tuple[Rule, ...] = ()
    """Rules other than the cited one whose values decided this amount, such as a cap that was reached."""

    @property
    def depends_on(self) -> tuple[Rule, ...]:
        """An amount of zero owes nothing to the values of the rule that it cites."""
        return (self.rule, *self.rests_on) if self.rule and self.amount else self.rests_on

    @property
    def key(self) -> str:
        return self.name.replace(" ", "")


def less(
    name: str, amount: int, rule: Rule | None = None, detail: str = "", *, rests_on: Iterable[Rule] = ()
) -> CitedStep:
    return CitedStep(name, amount, rule, "−", detail, tuple(rests_on))


def plus(
    name: str, amount: int, rule: Rule | None = None, detail: str = "", *, rests_on: Iterable[Rule] = ()
) -> CitedStep:
    return CitedStep(name, amount, rule, "+", detail, tuple(rests_on))


def nonzero(*steps: CitedStep) -> list[CitedStep]:
    return [step for step in steps if step.amount]


def total(steps: list[CitedStep]) -> int:
    return sum(step.amount for step in steps)
