"""Tying assets, projects, balances and managers to the roster.

Rows keep the person and team as their sheet wrote them, and the ties are rebuilt after every import, so the order
of imports does not matter.
"""

import re
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import zip_longest
from typing import Any

from sqlalchemy import Connection, Row, select

from agents.common.records import tables
from agents.common.records.index.dictionary import Sort, name_keys, nickname_keys, write_names
from agents.common.records.index.organisation import Organisation
from agents.common.records.table_kinds import Record
from agents.common.records.written_names import LEVEL, key_of, number_key, parse_name, parse_postings

_SEPARATOR = "\x1f"
_REFERRING = {
    "people": (tables.people, ("manager_number", "manager_email", "manager", "team")),
    "assets": (tables.assets, ("holder_number", "holder_email", "holder", "team")),
    "projects": (tables.projects, ("lead_number", "lead_email", "lead", "team")),
    "leave": (tables.leave, ("number", "email", "name", "team")),
}
_SHAREABLE = ("assets", "projects")
_NEXT_NAME = re.compile(r"[,/·&](?![^(]*\))")
_NOBODY = re.compile(
    "공용|공동사용|^(공통|전체|미정|shared|tbd)$|((회의|서버|전산|사무|휴게|교육)실|층|룸|창고|센터|지점|공장)$"
)
_KOREAN_NAME = re.compile("[가-힣]{2,4}")


@dataclass
class Unlinked:
    """How many of the people that a table names could not be tied to one person."""

    ambiguous: int = 0
    unknown: int = 0


def reference_of(kind: str, record: Record) -> str:
    return _SEPARATOR.join([record[field][:200] for field in _REFERRING[kind][1]])


def relink(connection: Connection) -> dict[str, Unlinked]:
    columns = tables.people.c["id", "number", "email", "name", "nickname", "team", "rank", "role"]
    roster = _Roster(connection.execute(select(*columns).order_by(tables.people.c.id)).all())
    links: dict[str, Record] = {}
    joint: list[Record] = []
    unlinked = {kind: Unlinked() for kind in _REFERRING}
    for kind, (table, _) in _REFERRING.items():
        for reference in sorted(connection.scalars(select(table.c.reference).distinct())):
            sharers = roster.joint_links(reference) if kind in _SHAREABLE else []
            links[reference] = roster.link(reference, Unlinked() if sharers else unlinked[kind])
            joint += sharers
    organisation = roster.organisation
    strangers = (link["name_key"] for link in links.values() if link["name_key"] not in roster.by_name)
    write_names(connection, "links", [*organisation.entries(), *((key, Sort.OUTSIDE_ROSTER, 0) for key in strangers)])
    paths = ({"id": team, "path": LEVEL.join(path)} for team, path in enumerate(organisation.paths))
    memberships = (
        {"person_id": person, "team_id": team, "concurrent": concurrent}
        for person, teams in roster.teams.items()
        for team, concurrent in teams.items()
    )
    tables.refill(connection, tables.teams, paths)
    tables.refill(connection, tables.memberships, memberships)
    tables.refill(connection, tables.links, [*links.values(), *joint])
    return unlinked if roster.people else {}


def _differ(name: str, other: str) -> bool:
    """Two Korean names that are more than a slip apart."""
    korean = all(_KOREAN_NAME.fullmatch(each) for each in (name, other))
    return korean and sum(first != second for first, second in zip_longest(name, other)) > 1


class _Roster:
    def __init__(self, people: Sequence[Row[Any]]) -> None:
        self.people = people
        self.organisation = Organisation()
        paths = dict.fromkeys(posting.path for person in people for posting in parse_postings(person.team))
        places = {path: self.organisation.place(path) for path in sorted(paths, key=len, reverse=True)}
        self.teams: dict[int, dict[int, bool]] = {}
        self.by_number: dict[str, list[int]] = defaultdict(list)
        self.by_email: dict[str, list[int]] = defaultdict(list)
        self.by_name: dict[str, list[int]] = defaultdict(list)
        for person in people:
            self.teams[person.id] = {places[each.path]: each.concurrent for each in parse_postings(person.team)}
            if person.number:
                self.by_number[number_key(person.number)].append(person.id)
            if person.email:
                self.by_email[person.email].append(person.id)
            for key in name_keys(person.name) | nickname_keys(person.nickname):
                self.by_name[key].append(person.id)

    def link(self, reference: str, unlinked: Unlinked) -> Record:
        """`name_key` is set only if the row names someone who is not surely one person of the roster."""
        number, email, name, team = reference.split(_SEPARATOR)
        written = parse_name(name)
        key = key_of(written.name)
        postings = parse_postings(team)
        if key and key not in self.by_name and (key.endswith(("팀", "본부")) or self.organisation.matching((name,))):
            key, postings = "", postings or parse_postings(name)
        key = "" if _NOBODY.search(key) else key
        teams = self.organisation.matching(postings[0].path) if postings else []
        found = self._narrow(self._candidates(number, email, key), key, written.hints, teams)
        person = found[0] if len(found) == 1 else None
        unlinked.ambiguous += len(found) > 1
        unlinked.unknown += not found and bool(number or email or key)
        own = [] if person is None else [each for each in self.teams[person] if not postings or each in teams]
        place = own[0] if own else self.organisation.place(postings[0].path) if postings else None
        return {
            "reference": reference,
            "person_id": person,
            "team_id": place,
            "name_key": key if person is None else "",
        }

    def joint_links(self, reference: str) -> list[Record]:
        """`조민기/서유나` is tied to each of them."""
        number, email, written, team = reference.split(_SEPARATOR)
        names = _NEXT_NAME.split(written)
        if number or email or len(names) < 2 or key_of(written) in self.by_name:
            return []
        each = (self.link(_SEPARATOR.join(("", "", name.strip(), team)), Unlinked()) for name in names)
        shared = {"reference": tables.JOINTLY + reference, "team_id": None}
        return [link | shared for link in each if link["person_id"] is not None]

    def _candidates(self, number: str, email: str, name: str) -> list[int]:
        named = self.by_name.get(name, [])
        identified = self.by_email.get(email) or self.by_number.get(number_key(number))
        if identified:
            # A number and a name that point to different people prove neither.
            agreeing = [each for each in identified if each in named]
            return agreeing if named else [each for each in identified if not _differ(name, self.people[each].name)]
        if number and self.by_number:
            return [each for each in named if not self.people[each].number]
        if email:
            return [each for each in named if not self.people[each].email]
        return named or self.by_number.get(number_key(name), [])

    def _narrow(self, found: list[int], name: str, hints: Sequence[str], teams: list[int]) -> list[int]:
        if len(found) < 2:
            return found
        for hint in map(key_of, hints):
            found = [each for each in found if hint in self._traits(each)] or found
        found = [each for each in found if any(team in self.teams[each] for team in teams)] or found
        exact = [each for each in found if key_of(self.people[each].name) == name]
        return exact if len(exact) == 1 else found

    def _traits(self, position: int) -> set[str]:
        person = self.people[position]
        teams = (posting.path[-1] for posting in parse_postings(person.team))
        return {*map(key_of, (person.number, person.rank, person.role, *teams)), *nickname_keys(person.nickname)}
