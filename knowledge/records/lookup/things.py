"""The makes of asset, the projects' names, and the values that a column holds."""

from collections.abc import Sequence
from dataclasses import dataclass

from sqlalchemy import select

from knowledge.records.lookup.fetching import fetch_kept
from knowledge.records.tables import IMPORTED, SUBJECT, items, projects
from knowledge.scope import Scope
from knowledge.store import Knowledge
from korean.folding import squeezed


@dataclass(frozen=True)
class Item:
    """One make of asset."""

    id: int
    category: str
    name: str
    model: str
    maker: str


def describe_item(category: str, name: str, model: str) -> str:
    """The name and the model, without saying either twice."""
    parts = [model] if squeezed(name) in squeezed(model) else [name]
    return " ".join(parts if squeezed(model) in squeezed(parts[0]) else [*parts, model]) or category


def all_items(scope: Scope) -> Sequence[Item]:
    """An item's id is its position."""
    return scope.knowledge.derived(_items, SUBJECT) if scope.inside else ()


def project_names(scope: Scope) -> dict[int, str]:
    return dict(fetch_kept(scope, "projects", lambda: select(projects.c.id, projects.c.name)))


def values_in(scope: Scope, kind: str, column: str) -> list[str]:
    """For matching what someone wrote. Only those of a field that every employee may read can be shown."""
    rows = fetch_kept(scope, ("values", kind, column), lambda: select(IMPORTED[kind].c[column]).distinct())
    return [value for (value,) in rows if value]


def _items(knowledge: Knowledge) -> list[Item]:
    with knowledge.engine.connect() as connection:
        return [Item(*row) for row in connection.execute(items.select().order_by(items.c.id))]
