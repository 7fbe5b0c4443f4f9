"""Each field as SQL: its value, and the test for a filter on it."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from datetime import date, timedelta
from functools import cached_property
from typing import Any

from sqlalchemy import ColumnElement, Select, and_, case, false, func, literal, or_, select

from knowledge.records.lookup.fetching import among, fetch_kept, origin_of
from knowledge.records.lookup.people import employed
from knowledge.records.query.fields import FIELDS, LEAVE_COLUMNS, Filter, Subject
from knowledge.records.tables import (
    IMPORTED,
    JOINTLY,
    absences,
    assets,
    leave,
    links,
    memberships,
    people,
    project_members,
    projects,
)
from knowledge.scope import Scope

Test = ColumnElement[bool]
Ids = Select[Any] | frozenset[Any]
"""Ids, or a query for them."""

GONE = ("disposed", "lost")
ASSET_STATES = ("in_use", "spare", "repair", "unreturned", *GONE)
"""Any other value of a filter on the state is a status in the ledger's own words."""


def one_of(column: ColumnElement[Any], ids: Ids) -> Test:
    return column.in_(ids.correlate(None)) if isinstance(ids, Select) else among(column, ids)


def is_not(test: Test) -> Test:
    """SQL's NOT would lose the rows for which the test is NULL."""
    return ~func.coalesce(test, false())


@dataclass(frozen=True)
class Columns:
    scope: Scope
    year: int | None = None
    """Whose leave balances are meant."""
    by_item: bool = True
    """Whether the item index is the quickest way to the assets. It is not for one owner's, or for the first few."""

    @property
    def today(self) -> str:
        return self.scope.today.isoformat()

    def value(self, subject: Subject, name: str) -> ColumnElement[Any]:
        """What rows are sorted or grouped by. For a link it is an id."""
        table = IMPORTED[subject]
        match subject, name:
            case _, "team" | "division":
                return table.c.team_id
            case "people", "status":
                stated = ((people.c.gone_from <= self.today, "left"), (people.c.first_day > self.today, "incoming"))
                standing = ((people.c.standing == "on_leave", "on_leave"), (self._on_probation, "probation"))
                return case(*stated, *standing, else_="working")
            case "people", "title":
                return people.c.rank
            case "people", _ if name in LEAVE_COLUMNS:
                days = leave.c[LEAVE_COLUMNS[name]]
                only = case((func.min(days) == func.max(days), func.min(days)))  # two that differ are none
                own = select(only).where(leave.c.person_id == people.c.id, self.of_leave_year)
                return own.correlate(people).scalar_subquery()
            case "assets", "item" | "category" | "model" | "maker":
                return assets.c.item_id
            case "assets", "expires_on":
                return case((assets.c.expires_on != "", assets.c.expires_on), else_=assets.c.warranty_ends_on)
            case "assets", "state":
                return case((self.unreturned, "unreturned"), else_=assets.c.state)
            case ("assets", "person") | ("projects", "pm"):
                return table.c.person_id
        return table.c[FIELDS[subject][name].column or name]

    def filled(self, subject: Subject, name: str) -> Test:
        table, field = IMPORTED[subject], FIELDS[subject][name]
        match subject, name:
            case "people", "concurrent":
                return one_of(people.c.id, select(memberships.c.person_id).where(memberships.c.concurrent))
            case "people", "title":
                return or_(people.c.rank != "", people.c.role != "", people.c.job != "")
            case "people", "duty":
                return or_(people.c.duties != "", people.c.job != "")
            case "people", "item" | "project" | "away":
                return self._people_test(Filter(name))
            case "assets", "person":
                return or_(assets.c.person_id.is_not(None), assets.c.holder != "", assets.c.holder_email != "")
            case "projects", "pm":
                named = or_(projects.c.lead != "", projects.c.person_id.is_not(None))
                return and_(named, is_not(one_of(projects.c.person_id, self.leavers)))
            case "projects", "person":
                return projects.c.members != ""
            case _, "state":
                return table.c.state != "unknown"
        value = table.c[field.column] if field.column else self.value(subject, name)
        return value != "" if value.type.python_type is str else value.is_not(None)

    def test(self, subject: Subject, wanted: Filter) -> Test:
        field = FIELDS[subject][wanted.field]
        if wanted.among is None and wanted.low is None and wanted.high is None:
            filled = self.filled(subject, wanted.field)
            return is_not(filled) if wanted.negated else filled
        tests = {"people": self._people_test, "assets": self._asset_test, "projects": self._project_test}
        test = tests[subject](wanted)
        if not wanted.negated:
            return test
        is_known = field.type in ("link", "choice") or wanted.field == "away"
        return is_not(test) if is_known else is_not(or_(self.undecided(subject, [wanted]), test))

    def undecided(self, subject: Subject, wanted: Sequence[Filter]) -> Test:
        """The field is empty, or holds a month or a year that lies partly within the bounds of these filters."""
        name = wanted[0].field
        blank = false() if FIELDS[subject][name].sparse else is_not(self.filled(subject, name))
        return or_(blank, *(self.value(subject, name) == each for one in wanted for each in sorted(_cut_through(one))))

    @property
    def employed(self) -> Test:
        return employed(self.scope)

    @property
    def has_left(self) -> Test:
        return people.c.gone_from <= self.today

    @property
    def leavers(self) -> Select[Any]:
        return select(people.c.id).where(self.has_left)

    @property
    def unreturned(self) -> Test:
        return and_(~self.in_hand, assets.c.state.not_in(GONE))

    @property
    def in_hand(self) -> Test:
        return assets.c.in_hand_until > self.today

    def held_by(self, subject: Subject, ids: Ids) -> Test:
        """The assets that these people hold, or the projects that they lead, alone or with others."""
        table = IMPORTED[subject]
        if not self._has_joint_rows:
            return one_of(table.c.person_id, ids)
        shared = self._joint.where(one_of(links.c.person_id, ids))
        return or_(one_of(table.c.person_id, ids), one_of(table.c.reference, shared))

    def holders(self, subject: Subject, where: Iterable[Test]) -> Test:
        """The people who hold the assets, or lead the projects, that meet these tests."""
        table, tests = IMPORTED[subject], list(where)
        alone = one_of(people.c.id, select(table.c.person_id).where(table.c.person_id.is_not(None), *tests))
        if not self._has_joint_rows:
            return alone
        references = select(literal(JOINTLY) + table.c.reference).where(table.c.person_id.is_(None), *tests)
        return or_(alone, one_of(people.c.id, select(links.c.person_id).where(one_of(links.c.reference, references))))

    def members(self, where: Iterable[Test]) -> Test:
        """The people who take part in the projects that meet these tests. A PM does."""
        tests = list(where)
        listed = one_of(project_members.c.project_id, select(projects.c.id).where(*tests))
        taking_part = one_of(people.c.id, select(project_members.c.person_id).where(listed))
        return or_(taking_part, self.holders("projects", tests))

    def joined_by(self, ids: Ids) -> Test:
        listed = select(project_members.c.project_id).where(one_of(project_members.c.person_id, ids))
        return or_(one_of(projects.c.id, listed), self.held_by("projects", ids))

    @staticmethod
    def posted_to(teams: Ids) -> Test:
        return one_of(people.c.id, select(memberships.c.person_id).where(one_of(memberships.c.team_id, teams)))

    @cached_property
    def leave_year(self) -> int:
        """The year asked for, or else the latest that has begun."""
        years = fetch_kept(self.scope, "leave years", lambda: select(leave.c.year).distinct())
        begun = [each for (year,) in years if (each := year or self._undated_year) <= self.scope.today.year]
        return self.year or max(begun, default=self.scope.today.year)

    @property
    def of_leave_year(self) -> Test:
        return func.coalesce(leave.c.year, self._undated_year) == self.leave_year

    @cached_property
    def _undated_year(self) -> int:
        origin = origin_of(self.scope, "leave")
        return int(origin.as_of[:4] or origin.imported_on.year) if origin else self.scope.today.year

    @property
    def _joint(self) -> Select[Any]:
        return select(func.ltrim(links.c.reference, JOINTLY)).where(links.c.reference.startswith(JOINTLY))

    @property
    def _has_joint_rows(self) -> bool:
        return bool(fetch_kept(self.scope, "joint", lambda: self._joint.limit(1)))

    @property
    def _on_probation(self) -> Test:
        ends_on = people.c.probation_ends_on
        is_open = ends_on.in_(["", self.today[:4], self.today[:7]])
        return or_(ends_on >= self.today, and_(is_open, people.c.standing == "probation"))

    def _people_test(self, wanted: Filter) -> Test:
        values = wanted.among
        match wanted.field:
            case "name" | "duty":
                return one_of(people.c.id, values or frozenset())
            case "team" | "division":
                return self.posted_to(values or frozenset())
            case "title":
                return or_(*(people.c[name].in_(sorted(values or ())) for name in ("rank", "role", "job")))
            case "item":
                kinds = [] if values is None else [one_of(assets.c.item_id, values)]
                return self.holders("assets", [assets.c.state.not_in(GONE), *kinds])
            case "project":
                return self.members([] if values is None else [one_of(projects.c.id, values)])
            case "away":
                overlap = [absences.c.ends_on >= (wanted.low or self.today)]
                overlap += [absences.c.starts_on <= wanted.high] if wanted.high else []
                return one_of(people.c.id, select(absences.c.person_id).where(*overlap))
        return self._plain_test("people", wanted)

    def _asset_test(self, wanted: Filter) -> Test:
        values = wanted.among or frozenset()
        match wanted.field:
            case "tag":
                return assets.c.tag_key.in_(sorted(values))
            case "person":
                return self._named("assets", values, self.held_by("assets", _ids(values)))
            case "team" | "division" if places := sorted(each for each in values if isinstance(each, str)):
                return or_(one_of(assets.c.team_id, _ids(values)), assets.c.location.in_(places))
            case "item" | "category" | "model" | "maker" if not self.by_item:
                return one_of(assets.c.item_id + 0, values)  # adding 0 keeps the planner off the index
            case "state":
                has_free_seats = and_(assets.c.quantity > assets.c.seats_used, self.in_hand)
                stated: Test = self.value("assets", "state").in_(sorted(values))
                if not values <= {*ASSET_STATES}:
                    stated = or_(stated, and_(assets.c.status.in_(sorted(values)), is_not(self.unreturned)))
                return or_(stated, has_free_seats) if "spare" in values else stated
        return self._plain_test("assets", wanted)

    def _project_test(self, wanted: Filter) -> Test:
        values = wanted.among or frozenset()
        match wanted.field:
            case "project":
                return one_of(projects.c.id, values)
            case "pm":
                return self._named("projects", values, self.held_by("projects", _ids(values)))
            case "person":
                return self._named("projects", values, self.joined_by(_ids(values)))
            case "state":
                return or_(projects.c.state.in_(sorted(values)), projects.c.status.in_(sorted(values)))
        return self._plain_test("projects", wanted)

    def _named(self, subject: Subject, values: frozenset[str | int], tied: Test) -> Test:
        """A text among the values is the key of a name that is tied to nobody in the roster."""
        keys = sorted(each for each in values if isinstance(each, str))
        references = select(links.c.reference).where(links.c.name_key.in_(keys))
        return or_(tied, one_of(IMPORTED[subject].c.reference, references)) if keys else tied

    def _plain_test(self, subject: Subject, wanted: Filter) -> Test:
        value = self.value(subject, wanted.field)
        if wanted.among is None:
            return _within(value, wanted)
        return value.in_(sorted(wanted.among)) if value.type.python_type is str else one_of(value, wanted.among)


def _ids(values: frozenset[str | int]) -> frozenset[int]:
    return frozenset(each for each in values if isinstance(each, int))


def _within(value: ColumnElement[Any], wanted: Filter) -> Test:
    """A date that has only its month or year fits if the whole of that month or year does."""
    low, high, tests = wanted.low, wanted.high, []
    if isinstance(low or high, str):
        low = _shortest(str(low or "1"))  # any date is after "1", and an empty one is not
        tests += [value != each for each in sorted(_cut_through(wanted))]
    return and_(*tests, *([value >= low] if low is not None else []), *([value <= high] if high is not None else []))


def _shortest(day: str) -> str:
    """The year or the month, for its first day."""
    return re.sub("(-01)+$", "", day)


def _cut_through(wanted: Filter) -> set[str]:
    """The years and months of which the bounds take in only a part."""
    edges = [wanted.low] if isinstance(wanted.low, str) else []
    if isinstance(wanted.high, str):
        edges.append((date.fromisoformat(wanted.high) + timedelta(days=1)).isoformat())
    return {edge[:length] for edge in map(_shortest, edges) for length in (4, 7) if length < len(edge)}
