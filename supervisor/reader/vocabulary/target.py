"""A tool as the reader knows it, and what a word means to it."""

from dataclasses import dataclass, field
from functools import cached_property
from typing import Any

from agents.core.arguments import Count, Day, Kind, OneOf, Values
from agents.core.specialist import Specialist, Tool
from supervisor.reader.vocabulary.cues import Catches, Cues
from supervisor.reader.vocabulary.roles import Role
from supervisor.tasks import Call


@dataclass
class Sense:
    roles: set[Role] = field(default_factory=set)
    announces: list[str] = field(default_factory=list)
    """The arguments whose value may stand next to the word."""
    means: Values = field(default_factory=dict)
    if_denied: Values = field(default_factory=dict)
    counts: set[str] = field(default_factory=set)
    """The arguments to which it adds one: 아들 and 딸 are two children."""
    limit: str = ""
    """What to say because the word speaks of something that the tool cannot do."""


@dataclass(eq=False)
class Target:
    specialist: Specialist
    tool: Tool[Any]
    layers: list[Cues]
    """The parts of cues.yml that apply: the specialist's, the tool's groups, and the tool's own."""

    @cached_property
    def agent(self) -> str:
        return self.specialist.name

    @cached_property
    def is_calculation(self) -> bool:
        return self.tool.sort == "calculation"

    @property
    def is_companys_word(self) -> bool:
        """It searches the company's own rules."""
        return self.cues.catches is Catches.QUESTIONS

    @cached_property
    def cues(self) -> Cues:
        """The layers as one. A later layer's key replaces an earlier one's."""
        return Cues.model_construct(
            **{key: getattr(layer, key) for layer in self.layers for key in layer.model_fields_set}
        )

    @cached_property
    def kinds(self) -> dict[str, Kind]:
        return self.tool.kinds

    @cached_property
    def units(self) -> set[str]:
        return {kind.unit for kind in self.kinds.values() if isinstance(kind, Count)}

    @cached_property
    def takes_short_dates(self) -> bool:
        """To any other tool, 2026년 3월 is a year and a month."""
        return any(isinstance(kind, Day) and kind.short for kind in self.kinds.values())

    @cached_property
    def main(self) -> str:
        """The argument that a question is first of all about."""
        return next(iter(self.cues.bare), "")

    @cached_property
    def subjects(self) -> set[str]:
        """`main`, and the arguments that can stand in its place: a person or a team."""
        return {self.main, *next((group for group in self.cues.rivals if self.main in group), ())}

    @cached_property
    def counterparts(self) -> dict[str, str]:
        return {
            one: other
            for kind in self.kinds.values()
            if isinstance(kind, OneOf)
            for one, other in kind.counterparts.items()
        }

    @cached_property
    def parties(self) -> set[str]:
        """The values that stand for one side of a transfer."""
        kinds = (kind for kind in self.kinds.values() if isinstance(kind, OneOf) and kind.counterparts)
        return {value for kind in kinds for value in kind.options}

    def is_named_by(self, sense: Sense) -> bool:
        """The word for its main figure points to a tool: 과세표준."""
        return self.main in sense.announces and not self.cues.shares_main

    def call(self, values: Values) -> Call:
        return Call(agent=self.agent, tool=self.tool.name, arguments=values)

    def made(self, call: Call) -> bool:
        return (call.agent, call.tool) == (self.agent, self.tool.name)

    def rivals_of(self, name: str) -> set[str]:
        """The arguments that a follow-up drops when it gives this one."""
        return {other for group in self.cues.rivals if name in group for other in group} - {name}

    def companions_of(self, name: str) -> list[str]:
        """The arguments that the same words announce: a child's age and year of birth."""
        groups = (names.split() for layer in self.layers for names in layer.values)
        return [other for group in groups if name in group for other in group if other in self.kinds]
