"""Reading a selection: its size, its rows, and its groups."""

from collections import defaultdict
from collections.abc import Collection, Iterator
from dataclasses import dataclass, replace
from datetime import date, timedelta
from typing import Any, NamedTuple

from sqlalchemy import ColumnElement, and_, case, func, literal, null, or_, select, union

from knowledge.records.lookup.fetching import among, among_ids, fetch, fetch_kept, stream
from knowledge.records.lookup.people import people_by_id
from knowledge.records.lookup.teams import all_teams
from knowledge.records.query.columns import Columns, one_of
from knowledge.records.query.fields import FIELDS, LEAVE_COLUMNS, Access, Forbidden
from knowledge.records.query.selection import Selection
from knowledge.records.tables import absences, assets, leave, people, project_members, projects
from knowledge.records.written_names import parse_name
from knowledge.scope import Scope
from korean.working_days import next_working_day

Row = dict[str, Any]
"""A row's values under the names of its fields. It holds no private field that was not asked for and granted."""

_MANY = 1_000
_ABSENCES = select(*absences.c["person_id", "starts_on", "ends_on", "stand_in", "part"])
_ABSENCES = _ABSENCES.where(among_ids(absences.c.person_id)).order_by(absences.c.starts_on)


@dataclass(frozen=True)
class Size:
    rows: int
    units: int
    """For assets, the sum of their quantities."""
    gone: int
    """The assets that fit, and were left out as disposed of, lost or not returned."""


class Absence(NamedTuple):
    first: date
    last: date
    stand_in: str = ""
    part: str = ""
    """Of each day: `morning`, `afternoon` or some `hours`. Empty for whole days."""


def size_of(selection: Selection) -> Size:
    usual, units = selection.usual, _units(selection)
    counts = select(func.count().filter(usual), func.sum(units).filter(usual), func.count())
    rows, units, every = fetch(selection.columns.scope, counts.select_from(selection.table).where(*selection.asked))[0]
    return Size(rows, units or 0, every - rows if selection.subject == "assets" else 0)


def count_leavers(selection: Selection) -> int:
    """The people who fit, and were left out for having left. It is 0 for anyone but HR."""
    columns = selection.columns
    if not columns.scope.hr or selection.subject != "people":
        return 0
    return size_of(replace(selection, usual=and_(~selection.usual, columns.has_left))).rows


def points_beyond_staff(selection: Selection) -> bool:
    """Some row's holder, PM or manager is not on the staff today, and the asker is one who would be given the name."""
    columns = selection.columns
    if not (columns.scope.hr or columns.scope.keeps_assets):
        return False
    person = people.c.manager_id if selection.subject == "people" else selection.table.c.person_id
    not_staff = person.in_(select(people.c.id).where(~columns.employed).correlate(None))
    may_be_gone = selection.subject == "assets" and not selection.usual.compare(columns.in_hand)
    return selection.has(or_(not_staff, *[columns.value("assets", "state") == "unreturned"] * may_be_gone))


def undecided(selection: Selection, name: str) -> Selection | None:
    """The rows that might have met the filters on this field, had it been filled in whole. None if no row can."""
    columns, table = selection.columns, selection.table
    wanted = tuple(each for each in selection.filters if each.field == name)
    unknown = columns.undecided(selection.subject, wanted)
    key = ("undecided", table.name, wanted, columns.year)
    if not fetch_kept(columns.scope, key, lambda: select(table.c.id).where(unknown).limit(1)):
        return None
    others = tuple(each for each in selection.filters if each.field != name)
    return replace(selection, tests=(*selection.tests, unknown), filters=others)


def rows_of(selection: Selection, share: slice, total: int = 0) -> list[Row]:
    """Of many rows in the table's own order, the first are found soonest by reading the table from its start."""
    scope, table = selection.columns.scope, selection.table
    if total > _MANY and not selection.stage.sort:
        selection = replace(selection, columns=replace(selection.columns, by_item=False))
    listed = selection.of(table.c.id).order_by(*selection.order).slice(share.start, share.stop)
    ids = [row.id for row in fetch(scope, listed)]
    read = {"people": _people, "assets": _assets, "projects": _projects}[selection.subject]
    rows = {row["id"]: row for row in read(selection, ids)} if ids else {}
    return [rows[each] for each in ids if each in rows]


def tally(selection: Selection, key: str, measured: str = "") -> Iterator[tuple[Any, Any, int]]:
    """How many rows, or units of assets, have each value of `key` together with each value of `measured`."""
    for name in filter(None, (key, measured)):
        if FIELDS[selection.subject][name].access is not Access.STAFF and name not in selection.readable:
            raise Forbidden(selection.subject, name)
    if (selection.subject, key) == ("projects", "person"):
        return _projects_of_each(selection)
    values = [selection.columns.value(selection.subject, name) if name else null() for name in (key, measured)]
    labelled = [value.label(label) for value, label in zip(values, ("of_key", "of_measure"), strict=True)]
    if measured in LEAVE_COLUMNS:  # one row for each group, with its mean
        group, days = selection.of(*labelled).offset(0).subquery().c  # the offset keeps each balance to one look-up
        return stream(selection.columns.scope, select(group, func.avg(days), func.count(days)).group_by(group))
    grouped = [column for column, name in zip(labelled, (key, measured), strict=True) if name]
    return stream(selection.columns.scope, selection.of(*labelled, func.sum(_units(selection))).group_by(*grouped))


def _projects_of_each(selection: Selection) -> Iterator[tuple[Any, Any, int]]:
    """How many of the projects each employee leads or takes part in."""
    taking_part = union(select(*project_members.c["project_id", "person_id"]), select(*projects.c["id", "person_id"]))
    project, person = taking_part.subquery().c
    staff = select(people.c.id).where(selection.columns.employed)
    counts = select(person, null(), func.count()).where(
        one_of(project, selection.of(projects.c.id)), one_of(person, staff)
    )
    return stream(selection.columns.scope, counts.group_by(person))


def balance_by_address(columns: Columns) -> float | None:
    """From the leave sheet's own column of e-mails."""
    email = (columns.scope.email or "").strip().lower()
    query = select(leave.c.remaining).where(leave.c.email == email, columns.of_leave_year).distinct()
    rows = fetch(columns.scope, query) if email else []
    return rows[0].remaining if len(rows) == 1 else None


def absences_of(scope: Scope, ids: Collection[int], since: str) -> dict[int, list[Absence]]:
    """Those that have not ended by that day, in order. Whole days with no working day between them are one."""
    found: dict[int, list[Absence]] = defaultdict(list)
    rows = fetch(scope, _ABSENCES, ids=sorted(ids))
    for own, new in ((found[person], each) for person, *row in rows for each in _stretches(*row)):
        if own and own[-1][:2] == new[:2] and {new.part, own[-1].part} == {"morning", "afternoon"}:
            new = own.pop()._replace(part="")
        if own and not (new.part or own[-1].part) and new.first <= next_working_day(own[-1].last):
            before = own.pop()
            new = Absence(before.first, max(before.last, new.last), before.stand_in or new.stand_in)
        own.append(new)
    return {person: [each for each in own if each.last.isoformat() >= since] for person, own in found.items()}


def _stretches(starts_on: str, ends_on: str, stand_in: str, part: str) -> list[Absence]:
    """A row with half a day at an end is that half and the whole days beside it."""
    first, last = date.fromisoformat(starts_on), date.fromisoformat(ends_on)
    head, has_ends, tail = part.partition("~")
    if not has_ends:
        return [Absence(first, last, stand_in, part)]
    whole = Absence(first + timedelta(bool(head)), last - timedelta(bool(tail)), stand_in)
    pieces = (Absence(first, first, stand_in, head), whole, Absence(last, last, stand_in, tail))
    return [each for each in pieces if each.part or (each is whole and each.first <= each.last)]


def _units(selection: Selection) -> ColumnElement[int]:
    """A licence that has one row for all of its seats counts the free or the used ones, if those were asked for."""
    if selection.subject != "assets":
        return literal(1)
    states = [each.among for each in selection.filters if each.field == "state" and not each.negated]
    if states == [frozenset({"spare"})]:
        return case((assets.c.state == "spare", assets.c.quantity), else_=assets.c.quantity - assets.c.seats_used)
    return (
        func.coalesce(assets.c.seats_used, assets.c.quantity)
        if states == [frozenset({"in_use"})]
        else assets.c.quantity
    )


def _people(selection: Selection, ids: list[int]) -> list[Row]:
    columns, scope = selection.columns, selection.columns.scope
    private = {*selection.readable, *(["status"] if selection.beyond_staff else [])}
    values = [columns.value("people", name).label(name) for name in private]
    granted = fetch(scope, select(people.c.id, *values).where(among(people.c.id, ids))) if values else []
    extras = {row.id: row._asdict() for row in granted}
    found = people_by_id(scope, ids, staff_only=False)
    managers = {each.id: each for each in people_by_id(scope, {each.manager_id or 0 for each in found})}
    since = min(
        (str(each.low) for each in selection.filters if each.field == "away" and each.low), default=columns.today
    )
    away = absences_of(scope, ids, since)
    return [
        extras.get(person.id, {"id": person.id})
        | {"person": person, "away": away.get(person.id, [])}
        | {"manager": managers.get(person.manager_id) if person.manager_id not in (None, person.id) else None}
        for person in found
    ]


def _assets(selection: Selection, ids: list[int]) -> list[Row]:
    columns, scope = selection.columns, selection.columns.scope
    public = assets.c["id", "tag", "name", "category", "model", "maker", "location", "status", "seats_used", "quantity"]
    derived = [columns.value("assets", name).label(name) for name in ("state", "expires_on", *selection.readable)]
    query = select(*public, *derived, *assets.c["plate", "acquired_on", "warranty_ends_on"], *_owner(columns, "assets"))
    joined = assets.outerjoin(people, people.c.id == assets.c.person_id)
    rows = [row._asdict() for row in fetch(scope, query.select_from(joined).where(among(assets.c.id, ids)))]
    for row in rows:
        row["with_leaver"] = bool(row.pop("not_staff")) or row["state"] == "unreturned"
        hidden = row["with_leaver"] and not (scope.hr or scope.keeps_assets)
        row["person"] = _owner_name(row, hidden=hidden)
    return _with_teams(scope, rows)


def _projects(selection: Selection, ids: list[int]) -> list[Row]:
    columns, scope = selection.columns, selection.columns.scope
    public = projects.c[
        "id", "code", "client", "category", "phase", "progress", "status", "state", "starts_on", "ends_on"
    ]
    query = select(*public, projects.c.name.label("project"), *_owner(columns, "projects"))
    joined = projects.outerjoin(people, people.c.id == projects.c.person_id)
    rows = [row._asdict() for row in fetch(scope, query.select_from(joined).where(among(projects.c.id, ids)))]
    listed = select(project_members.c.project_id, project_members.c.name).order_by(project_members.c.id)
    listed = listed.outerjoin(people, people.c.id == project_members.c.person_id)
    members = defaultdict(list)
    for project, name in fetch(
        scope, listed.where(among(project_members.c.project_id, ids), or_(people.c.id.is_(None), columns.employed))
    ):
        members[project].append(name)
    for row in rows:
        row |= {"pm": _owner_name(row, hidden=bool(row.pop("not_staff"))), "person": ", ".join(members[row["id"]])}
    return _with_teams(scope, rows)


def _owner(columns: Columns, kind: str) -> list[ColumnElement[Any]]:
    table, written = (assets, "holder") if kind == "assets" else (projects, "lead")
    return [
        table.c.team_id,
        people.c.name.label("in_roster"),
        table.c[written].label("written"),
        table.c[f"{written}_email"].label("address"),
        (~columns.employed).label("not_staff"),
    ]


def _owner_name(row: Row, *, hidden: bool) -> str:
    in_roster, written, address = (row.pop(key) for key in ("in_roster", "written", "address"))
    return "" if hidden else in_roster or parse_name(written).name or address


def _with_teams(scope: Scope, rows: list[Row]) -> list[Row]:
    teams = all_teams(scope)
    for row in rows:
        team = None if row["team_id"] is None else teams[row["team_id"]]
        row |= {"team": team.name if team else "", "division": team.division if team else ""}
    return rows
