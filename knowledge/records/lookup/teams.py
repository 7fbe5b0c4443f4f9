"""Teams, and the levels above and below them."""

import re
from dataclasses import dataclass

from knowledge.records.index.dictionary import NameSort
from knowledge.records.lookup.dictionary import targets_of
from knowledge.records.tables import SUBJECT, teams
from knowledge.records.written_names import LEVEL
from knowledge.scope import Scope
from knowledge.store import Knowledge
from korean.folding import squeezed

_ANY_TEAM = re.compile("(?:부서|조직|스쿼드|team)$")


@dataclass(frozen=True)
class Team:
    id: int
    path: str

    @property
    def name(self) -> str:
        return self.path.rpartition(LEVEL)[2]

    @property
    def full_name(self) -> str:
        return self.path.replace(LEVEL, " ")

    @property
    def division(self) -> str:
        """The 본부 that it belongs to, or else its top level."""
        levels = self.path.split(LEVEL)
        return next((level for level in levels if level.endswith("본부")), levels[0])

    @property
    def head_title(self) -> str:
        """What its head would be called after it: 팀장, 본부장, 과장."""
        return next(
            (f"{unit}장" for unit in ("본부", "센터", "파트") if self.name.endswith(unit)), f"{self.name[-1]}장"
        )


def all_teams(scope: Scope) -> list[Team]:
    """A team's id is its position."""
    return scope.knowledge.derived(_teams, SUBJECT) if scope.inside else []


def _teams(knowledge: Knowledge) -> list[Team]:
    with knowledge.engine.connect() as connection:
        return [Team(*row) for row in connection.execute(teams.select().order_by(teams.c.id))]


def teams_called(scope: Scope, name: str) -> list[Team]:
    key = squeezed(name)
    stem = _ANY_TEAM.sub("", key)
    ids = targets_of(scope, [key], NameSort.TEAM) or targets_of(scope, [stem], NameSort.TEAM_STEM)
    return [team for team in all_teams(scope) if team.id in ids]


def with_subteams(scope: Scope, team: Team) -> list[int]:
    return [each.id for each in all_teams(scope) if each == team or each.path.startswith(team.path + LEVEL)]


def team_above(scope: Scope, team: Team) -> Team | None:
    return next((each for each in all_teams(scope) if each.path == team.path.rpartition(LEVEL)[0]), None)
