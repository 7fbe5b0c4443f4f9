"""From the stages of a query to the rows that it means, as far as the asker may know of them."""

from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any

from sqlalchemy import ColumnElement, Select, String, Table, and_, column, false, func, or_, select, true

from knowledge.records.lookup.fetching import fetch, fetch_kept, origin_of
from knowledge.records.lookup.heads import heads_of_teams
from knowledge.records.lookup.people import asker
from knowledge.records.query.columns import GONE, Columns, Test, is_not, one_of
from knowledge.records.query.fields import (
    FIELDS,
    LEAVE_COLUMNS,
    OTHER_TABLES,
    Access,
    Filter,
    Forbidden,
    Stage,
    Subject,
    Unrecorded,
)
from knowledge.records.tables import IMPORTED, assets, leave, people

_OWNERS = ("person", "team", "division", "tag")
_MOST_TIES = 2_000
_NOT_STAFF = frozenset({"left", "incoming"})
_ALWAYS_THERE = ("name", "tag", "item", "model", "project", "quantity", "backup", "concurrent", "status")


@dataclass(frozen=True)
class Selection:
    columns: Columns
    stage: Stage
    tests: tuple[Test, ...]
    """Those of the hop and of the asker's access."""
    filters: tuple[Filter, ...]
    usual: Test
    """What holds unless it is asked otherwise: people are staff today, and assets are in the company's hands."""
    readable: frozenset[str] = frozenset()
    """The private fields that the asker may read of every one of these rows."""
    private: bool = False
    only_reports: bool = False
    """It was narrowed to the asker and their reports, since the asker may not read the others."""
    beyond_staff: bool = False
    """It may hold leavers or future joiners, or what leavers have not returned."""

    @property
    def subject(self) -> Subject:
        return self.stage.subject

    @property
    def table(self) -> Table:
        return IMPORTED[self.subject]

    @cached_property
    def asked(self) -> list[Test]:
        has_owner = self.stage.hop or any(
            each.field in _OWNERS and each.among and not each.negated for each in self.filters
        )
        columns = replace(self.columns, by_item=False) if has_owner else self.columns
        return [*self.tests, *(columns.test(self.subject, each) for each in self.filters)]

    @property
    def where(self) -> list[Test]:
        return [*self.asked, self.usual]

    @property
    def sort_key(self) -> ColumnElement[Any]:
        """NULL where the field is empty."""
        value = self.columns.value(self.subject, self.stage.sort)
        return func.nullif(value, "") if isinstance(value.type, String) else value

    @property
    def order(self) -> list[ColumnElement[Any]]:
        return [_in_order(self.sort_key, self.stage), self.table.c.id] if self.stage.sort else [self.table.c.id]

    def of(self, *columns: ColumnElement[Any]) -> Select[Any]:
        return select(*columns).select_from(self.table).where(*self.where)

    def has(self, *tests: Test) -> bool:
        return bool(fetch(self.columns.scope, self.of(self.table.c.id).where(*tests).limit(1)))


def select_rows(columns: Columns, stages: Sequence[Stage], reads: Collection[str] = ()) -> Selection:
    """`reads` are the fields of the last stage that will be shown or grouped by.

    Raises `Forbidden` or `Unrecorded`.
    """
    selection = None
    for position, stage in enumerate(stages, 1):
        selection = _select(columns, stage, selection, reads if position == len(stages) else ())
    assert selection is not None
    return selection


def _select(columns: Columns, stage: Stage, before: Selection | None, reads: Collection[str]) -> Selection:
    used = [*(each.field for each in stage.filters), *filter(None, [stage.sort]), *reads]
    if not origin_of(columns.scope, stage.subject):
        raise Unrecorded(stage.subject)
    if before and not stage.hop:
        stage = stage if stage.sort else replace(stage, sort=before.stage.sort, descending=before.stage.descending)
        selection = replace(before, stage=stage, tests=tuple(before.asked), filters=stage.filters)
    else:
        usual, beyond_staff = _usual(columns, stage, before)
        selection = Selection(
            columns,
            stage,
            (_reached(before, stage.hop),) if before else (),
            stage.filters,
            usual,
            private=beyond_staff or bool(before and before.private),
            only_reports=bool(before and before.only_reports),
            beyond_staff=beyond_staff,
        )
    selection = _permitted(selection, used)
    for name in used:
        _check_recorded(columns, stage, name)
    return _picked(selection) if stage.top or stage.nth else selection


def _reached(before: Selection, hop: str) -> Test:
    columns, ids = before.columns, before.of(before.table.c.id)
    match hop:
        case "manager":
            return one_of(people.c.id, before.of(people.c.manager_id).where(people.c.manager_id != people.c.id))
        case "reports":
            return and_(one_of(people.c.manager_id, ids), people.c.manager_id != people.c.id)
        case "team":
            return columns.posted_to(before.of(people.c.team_id))
        case "head":
            teams = [team for (team,) in fetch(columns.scope, before.of(people.c.team_id).distinct())]
            return one_of(people.c.id, frozenset(heads_of_teams(columns.scope, set(teams) - {None})))
        case "assets":
            return columns.held_by("assets", ids)
        case "projects":
            return columns.joined_by(ids)
        case "members":
            return columns.members(before.where)
    return columns.holders(before.subject, before.where)


def _usual(columns: Columns, stage: Stage, before: Selection | None) -> tuple[Test, bool]:
    """And whether it lets in more than staff and what they hold. Only HR can be granted that for people."""
    wanted = [each for each in stage.filters if not each.negated]
    states = {value for each in wanted if each.field in ("status", "state") for value in each.among or ()}
    fields, follows_others = {each.field for each in wanted}, bool(before and before.beyond_staff)
    if stage.subject == "projects":
        return true(), False
    if stage.subject == "assets":
        if states or "tag" in fields:
            return true(), "unreturned" in states
        return (assets.c.state.not_in(GONE), True) if follows_others else (columns.in_hand, False)
    if not columns.scope.hr:
        return columns.employed, False
    if states & _NOT_STAFF or "left_on" in fields or (follows_others and stage.hop == "holder"):
        return true(), True
    named = [one_of(people.c.id, each.among) for each in wanted if each.field == "name" and each.among]
    if named and fetch(columns.scope, select(people.c.id).where(*named, ~columns.employed).limit(1)):
        return true(), True
    if any(each.field == "hired_on" and str(each.high or each.low or "") > columns.today for each in wanted):
        return people.c.gone_from > columns.today, True
    return columns.employed, False


def _permitted(selection: Selection, used: Sequence[str]) -> Selection:
    """What is refused depends on public fields alone, so that a refusal tells nothing of a private one."""
    subject, scope = selection.subject, selection.columns.scope
    fields = FIELDS[subject]
    private = [name for name in used if fields[name].access is not Access.STAFF]
    granted = replace(selection, readable=selection.readable | {*private}, private=selection.private or bool(private))
    if scope.hr or (scope.keeps_assets and subject == "assets"):
        return granted
    for each in selection.filters:
        if (
            each.field in ("status", "state")
            and (each.among or set()) & {*_NOT_STAFF, "unreturned"}
            and not each.negated
        ):
            raise Forbidden(subject, each.field, hr_only=True)
    if for_hr := next((name for name in private if fields[name].access is Access.HR), None):
        raise Forbidden(subject, for_hr, hr_only=True)
    if not private:
        return granted
    viewer = asker(scope)
    own, reports = (people.c.id == viewer.id, people.c.manager_id == viewer.id) if viewer else (false(), false())
    allowed = or_(own, reports)
    if subject == "assets":
        allowed, reports = (one_of(assets.c.person_id, select(people.c.id).where(test)) for test in (allowed, reports))
    public = replace(selection, filters=tuple(each for each in selection.filters if each.field not in private))
    granted = replace(granted, tests=(*selection.tests, allowed))
    if not public.has(is_not(allowed)):
        return granted
    is_narrowed = selection.tests or any(not each.negated for each in public.filters)
    if is_narrowed and public.has(reports, is_not(own) if subject == "people" else true()):
        return replace(granted, only_reports=True)
    raise Forbidden(subject, private[0])


def _check_recorded(columns: Columns, stage: Stage, name: str) -> None:
    scope, subject = columns.scope, stage.subject
    label = FIELDS[subject][name].label
    if subject == "people" and name in OTHER_TABLES:
        kind = OTHER_TABLES[name]
        if not origin_of(scope, kind):
            raise Unrecorded(kind)
        if name == "item" and not is_recorded(columns, "assets", "person"):
            raise Unrecorded(kind, FIELDS["assets"]["person"].label)
        if name in LEAVE_COLUMNS and not _any(columns, leave, name, lambda: leave.c[LEAVE_COLUMNS[name]].is_not(None)):
            raise Unrecorded(kind, label)
    elif name == "status":
        asked = {value for each in stage.filters if each.field == name for value in each.among or ()}
        if "on_leave" in asked and not _any(columns, people, "standing", lambda: people.c.standing != ""):
            raise Unrecorded(subject, "휴직 여부")
        told = or_(people.c.standing == "probation", people.c.probation_ends_on != "")
        if "probation" in asked and "working" not in asked and not _any(columns, people, "probation", lambda: told):
            raise Unrecorded(subject, "수습 여부")
    elif name not in _ALWAYS_THERE and not is_recorded(columns, subject, name):
        is_pm_enough = (subject, name) == ("projects", "person") and is_recorded(columns, subject, "pm")
        if not is_pm_enough:
            raise Unrecorded(subject, label)
    if stage.hop == "assets" and not is_recorded(columns, "assets", "person"):
        raise Unrecorded("assets", FIELDS["assets"]["person"].label)


def is_recorded(columns: Columns, subject: Subject, name: str) -> bool:
    """Whether any row of the table has this field."""
    return _any(columns, IMPORTED[subject], name, lambda: columns.filled(subject, name))


def _any(columns: Columns, table: Table, key: str, test: Callable[[], Test]) -> bool:
    return bool(fetch_kept(columns.scope, ("any", table.name, key), lambda: select(table.c.id).where(test()).limit(1)))


def _picked(selection: Selection) -> Selection:
    """The first rows, with any that tie with the last of them; or the one at a given place."""
    stage, table, scope = selection.stage, selection.table, selection.columns.scope
    if stage.top and stage.sort:
        selection = _leading(selection, stage.top)
    elif stage.top:
        selection = _only(selection, fetch(scope, selection.of(table.c.id).order_by(table.c.id).limit(stage.top)))
    if not stage.nth:
        return selection
    before = stage.nth - 1 if stage.nth > 0 else stage.nth + fetch(scope, selection.of(func.count()))[0][0]
    at_place = selection.of(table.c.id).order_by(*selection.order).offset(before).limit(1)
    return _only(selection, fetch(scope, at_place) if before >= 0 else [])


def _leading(selection: Selection, top: int) -> Selection:
    value, most = selection.sort_key, top + _MOST_TIES
    ordered = selection.of(selection.table.c.id, value.label("sorted_by"))
    rows = fetch(selection.columns.scope, ordered.order_by(_in_order(column("sorted_by"), selection.stage)).limit(most))
    valued = [row for row in rows if row.sorted_by is not None]
    last = valued[:top][-1].sorted_by if valued else None
    leading = [row for place, row in enumerate(valued) if place < top or _ties(row.sorted_by, last)]
    if len(leading) < most:
        return _only(selection, leading)
    tied = value >= last if selection.stage.descending else value <= last
    return replace(selection, tests=(*selection.tests, tied))


def _ties(value: object, last: object) -> bool:
    """A date with no day may be the first or the last of its month."""
    is_vague = isinstance(value, str) and isinstance(last, str) and (f"{last}-" in value or f"{value}-" in last)
    return value == last or is_vague


def _in_order(value: ColumnElement[Any], stage: Stage) -> ColumnElement[Any]:
    return (value.desc() if stage.descending else value.asc()).nulls_last()


def _only(selection: Selection, rows: Sequence[Any]) -> Selection:
    """Its other tests have been met, and need not be run again."""
    chosen = one_of(selection.table.c.id, frozenset(row.id for row in rows))
    return replace(selection, tests=(chosen,), columns=replace(selection.columns, by_item=False))
