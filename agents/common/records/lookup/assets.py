"""Assets. What is disposed of, lost or still with a leaver is listed only when it is asked for."""

from collections import Counter
from collections.abc import Collection, Hashable, Sequence
from dataclasses import dataclass
from typing import Any

from sqlalchemy import ColumnElement, Executable, Row, and_, func, or_, select

from agents.common.core import Scope
from agents.common.knowledge import Knowledge
from agents.common.records.lookup.owners import Owner, with_owner
from agents.common.records.lookup.query import Page, among, fetch, fetch_kept, window
from agents.common.records.tables import SUBJECT, assets, items, links, people
from agents.common.records.written_names import LEVEL, key_of, parse_name

_GONE = ("disposed", "lost")


@dataclass(frozen=True)
class Item:
    """One make of asset."""

    id: int
    category: str
    name: str
    model: str
    maker: str


@dataclass(frozen=True)
class Asset:
    tag: str
    description: str
    category: str
    serial: str
    holder: str
    """Empty if they have left, unless HR asks."""
    holder_id: int | None
    team: str
    location: str
    acquired_on: str
    status: str
    state: str
    quantity: int
    with_leaver: bool


@dataclass(frozen=True)
class Holdings:
    page: Page[Asset]
    by_category: Counter[str]
    """Quantities, over all pages."""


def all_items(scope: Scope) -> Sequence[Item]:
    return scope.knowledge.derived(_items, SUBJECT) if scope.inside else ()


def assets_tagged(scope: Scope, tag: str) -> list[Asset]:
    rows = fetch(scope, with_owner(scope, assets).where(assets.c.tag_key == key_of(tag), assets.c.tag_key != ""))
    exact = [row for row in rows if row.tag.casefold() == tag.casefold()]
    return [_asset(row, names_leavers=scope.hr) for row in exact or rows]


def find_assets(scope: Scope, owner: Owner, item_ids: Collection[int] | None, state: str | None, page: int) -> Holdings:
    if state == "unreturned" and not scope.hr:
        raise PermissionError("what leavers have not returned is for HR")
    few = owner != Owner()
    conditions = [*owner.conditions(assets), _in_state(scope, state, few=few)]
    if item_ids is not None:
        # Adding 0 keeps the planner off the item index, which is the slower way to one owner's assets.
        conditions.append(among(assets.c.item_id + 0 if few else assets.c.item_id, item_ids))
    counts = select(assets.c.item_id, func.count(), func.sum(assets.c.quantity)).where(*conditions)
    asked = (state, None if item_ids is None else frozenset(item_ids))

    def read(part: Hashable, query: Executable) -> Sequence[Any]:
        return fetch(scope, query) if few else fetch_kept(scope, ("assets", asked, part), query)

    total, by_category, catalogue = 0, Counter[str](), all_items(scope)
    for item, rows, quantity in read("counts", counts.group_by(assets.c.item_id)):
        total += rows
        by_category[catalogue[item].category] += quantity
    number, share = window(page, total)
    ids = select(assets.c.id).where(*conditions).order_by(assets.c.id).slice(share.start, share.stop)
    shown = read(number, with_owner(scope, assets).where(assets.c.id.in_(ids)).order_by(assets.c.id)) if total else []
    listed = [_asset(row, names_leavers=state == "unreturned") for row in shown]
    return Holdings(Page(listed, number, total), by_category)


def _in_state(scope: Scope, state: str | None, *, few: bool) -> ColumnElement[bool]:
    if state in _GONE:
        return assets.c.state == state
    left = select(links.c.reference).join(people, people.c.id == links.c.person_id)
    left = left.where(people.c.gone_from <= scope.today.isoformat())
    # For a few assets it is quicker to look each holder up, and for all of them to list the leavers once.
    held = left.where(links.c.reference == assets.c.reference).exists() if few else assets.c.reference.in_(left)
    unreturned = or_(assets.c.state == "unreturned", and_(assets.c.state != "spare", held))
    if state == "unreturned":
        return and_(assets.c.state.not_in(_GONE), unreturned)
    return and_(assets.c.state == state if state else assets.c.state.not_in(_GONE), ~unreturned)


def _items(knowledge: Knowledge) -> list[Item]:
    with knowledge.engine.connect() as connection:
        return [Item(*row) for row in connection.execute(items.select().order_by(items.c.id))]


def _asset(row: Row[Any], *, names_leavers: bool) -> Asset:
    with_leaver = bool(row.person_left) or row.state == "unreturned"
    holder = row.person_name or parse_name(row.holder).name or row.holder_email
    parts = [row.model] if key_of(row.name) in key_of(row.model) else [row.name]
    if key_of(row.model) not in key_of(parts[0]):
        parts.append(row.model)
    return Asset(
        tag=row.tag,
        description=" ".join(parts) or row.category,
        category=row.category,
        serial=row.serial,
        holder="" if with_leaver and not names_leavers else holder,
        holder_id=row.person_id,
        team=(row.team_path or "").rpartition(LEVEL)[2],
        location=row.location,
        acquired_on=row.acquired_on,
        status=row.status,
        state=row.state,
        quantity=row.quantity,
        with_leaver=with_leaver,
    )
