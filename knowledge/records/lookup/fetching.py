"""The one door through which look-ups read."""

from collections.abc import Callable, Hashable, Iterable, Iterator, Sequence
from typing import Any

from sqlalchemy import ColumnElement, Connection, Executable, bindparam

from knowledge.records import tables
from knowledge.records.store import TableOrigin
from knowledge.scope import Scope
from knowledge.store import Knowledge

PAGE_SIZE = 20
_MOST_KEPT = 256


def fetch(scope: Scope, query: Executable, **parameters: object) -> Sequence[Any]:
    """Building a statement costs more than running it, so the commonest are built once, with parameters."""
    with _connect(scope) as connection:
        return connection.execute(query, parameters).all()


def stream(scope: Scope, query: Executable) -> Iterator[Any]:
    """For many rows that are each needed once. Holding them all would set off the garbage collector."""
    with _connect(scope) as connection:
        yield from connection.execute(query)


def _connect(scope: Scope) -> Connection:
    if not scope.inside:
        raise PermissionError("the company's records are for its own people")
    return scope.knowledge.engine.connect()


def fetch_kept(scope: Scope, key: Hashable, query: Callable[[], Executable]) -> Sequence[Any]:
    """The rows are kept until the next day or import. `key` tells the query from others."""
    kept = scope.knowledge.derived(_kept_rows, tables.SUBJECT) if scope.inside else {}
    rows = kept.get((scope.today, key))
    if rows is None:
        if len(kept) >= _MOST_KEPT:
            kept.clear()
        rows = kept[scope.today, key] = fetch(scope, query())
    return rows


def _kept_rows(_: Knowledge) -> dict[Hashable, Sequence[Any]]:
    return {}


def window(number: int, total: int) -> tuple[int, slice]:
    """The page's number, which is the last if there are not that many, and its share of the entries."""
    number = min(number, last_page(total))
    return number, slice((number - 1) * PAGE_SIZE, number * PAGE_SIZE)


def among(column: ColumnElement[Any], ids: Iterable[int]) -> ColumnElement[bool]:
    """IN, for more ids than a database takes as parameters."""
    return column.in_(bindparam(None, sorted(ids), type_=column.type, expanding=True, literal_execute=True))


def among_ids(column: ColumnElement[Any]) -> ColumnElement[bool]:
    """The same, for a statement that is built once and run with `ids`."""
    return column.in_(bindparam("ids", type_=column.type, expanding=True, literal_execute=True))


def origin_of(scope: Scope, kind: str) -> TableOrigin | None:
    """None if that table was never imported."""
    rows = fetch_kept(scope, "imports", tables.imports.select)
    return next((TableOrigin(row.file, row.as_of, row.imported_on) for row in rows if row.kind == kind), None)


def last_page(total: int) -> int:
    return max(1, -(-total // PAGE_SIZE))
