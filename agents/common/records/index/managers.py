"""Who manages whom, in a roster that does not say."""

import re
from collections import defaultdict

from agents.common.records.table_kinds import Record
from agents.common.records.written_names import parse_postings

_MANAGER_FIELDS = ("manager", "manager_number", "manager_email")
_TEAM_HEAD = re.compile(r"(?<![가-힣])팀장(?![가-힣]| ?대)")


def names_managers(people: list[Record]) -> bool:
    return any(person[field] for person in people for field in _MANAGER_FIELDS)


def with_managers(people: list[Record]) -> list[Record]:
    """If no row names a manager, a team's only 팀장 manages those whose main team it is."""
    if names_managers(people):
        return people
    heads = defaultdict(list)
    for person in people:
        if person["status"] == "employed" and _TEAM_HEAD.search(f"{person['rank']}/{person['role']}"):
            heads[_main_team(person)].append(person)
    managers = {
        team: {"manager": head["name"], "manager_number": head["number"], "manager_email": head["email"]}
        for team, (head, *others) in heads.items()
        if team and not others
    }
    return [person | managers.get(_main_team(person), {}) for person in people]


def _main_team(person: Record) -> tuple[str, ...]:
    return next((posting.path for posting in parse_postings(person["team"]) if not posting.concurrent), ())
