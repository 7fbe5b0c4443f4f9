"""The makes of asset, the projects' names, and the values that a column holds."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from sqlalchemy import select

from knowledge.records.lookup.fetching import fetch_kept
from knowledge.records.tables import IMPORTED, SUBJECT, assets, items, people, projects
from knowledge.records.written_names import split_names
from knowledge.scope import Scope
from knowledge.store import Knowledge
from korean.folding import squeezed

_GRADE = re.compile("기술사|기능장|기능사|산업기사")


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


def own_values(scope: Scope) -> dict[str, str]:
    """What the company's own words for a status, a shift and the like mean, as `people.shift:야간조`, by key."""
    return scope.knowledge.derived(_own_values, SUBJECT) if scope.inside else {}


def _own_values(knowledge: Knowledge) -> dict[str, str]:
    """A status that means "not returned" is left out, so that it is only ever asked for under that access rule."""
    queries = {
        "projects.category": select(projects.c.category),
        "projects.phase": select(projects.c.phase),
        "projects.state": select(projects.c.status),
        "assets.state": select(assets.c.status).where(assets.c.state != "unreturned"),
        "people.shift": select(people.c.shift),
        "people.employment": select(people.c.employment),
    }
    with knowledge.engine.connect() as connection:
        words = {
            word: f"{name}:{word}" for name, query in queries.items() for word in connection.scalars(query.distinct())
        }
        for cell in connection.scalars(select(people.c.certificates).distinct()):
            words |= {word: f"people.certificates:{word}" for word in (*split_names(cell), *_GRADE.findall(cell))}
        for plate, tag in connection.execute(select(assets.c.plate, assets.c.tag).where(assets.c.plate != "")):
            words[plate] = f"assets.tag:{tag}"
    return {key: meant for word, meant in words.items() if len(key := squeezed(word)) > 1 and not key.isdigit()}


def _items(knowledge: Knowledge) -> list[Item]:
    with knowledge.engine.connect() as connection:
        return [Item(*row) for row in connection.execute(items.select().order_by(items.c.id))]
