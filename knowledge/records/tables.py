"""The database tables. Those up to `versions` hold what was imported; the rest are derived for quick look-ups."""

from collections.abc import Iterable, Mapping
from itertools import islice
from operator import itemgetter

from sqlalchemy import (
    Boolean,
    Column,
    ColumnElement,
    Connection,
    Date,
    Float,
    Index,
    Integer,
    LargeBinary,
    String,
    Table,
)

from knowledge.store import metadata

SUBJECT = "records"
"""The subject that is marked as changed with any table."""

JOINTLY = "\x1e"
"""Starts the reference of a link to one of several people whom a row names together."""

_BATCH = 5_000


def refill(
    connection: Connection, table: Table, rows: Iterable[Mapping[str, object]], *only: ColumnElement[bool]
) -> None:
    """Replace a table's rows, or those that meet the conditions."""
    connection.execute(table.delete().where(*only))
    # Every value is one that the drivers take as it is, and skipping SQLAlchemy's work per row halves the time.
    insert = table.insert().compile(connection, column_keys=table.c.keys())
    remaining = map(itemgetter(*insert.positiontup), rows) if insert.positiontup else iter(rows)
    while batch := list(islice(remaining, _BATCH)):
        connection.exec_driver_sql(str(insert), batch)


def _later_texts(*names: str) -> list[Column[str]]:
    """Columns that are empty in rows from before they were added."""
    return [Column(name, String, nullable=False, server_default="") for name in names]


def _texts(*names: str) -> list[Column[str]]:
    return [Column(name, String, nullable=False) for name in names]


def _position() -> Column[int]:
    return Column("id", Integer, primary_key=True, autoincrement=False)


def _reference() -> Column[str]:
    """How the row names a person and a team. `links` says whom that means."""
    return Column("reference", String, nullable=False, index=True)


def _ties(*names: str) -> list[Column[int]]:
    """A copy of the row's link, which spares every query a join."""
    return [Column(name, Integer, index=True) for name in names]


people = Table(
    "people",
    metadata,
    _position(),
    *_texts("number", "name", "nickname", "email", "team", "rank", "role", "job", "duties"),
    *_texts("phone", "location", "status"),
    *_texts("manager", "manager_number", "manager_email"),
    Column("hired_on", String, nullable=False),
    Column("left_on", String, nullable=False),
    Column("first_day", String, nullable=False),
    Column("gone_from", String, nullable=False),
    _reference(),
    *_later_texts("standing", "employment", "probation_ends_on", "contract_ends_on", "shift", "certificates"),
    *_ties("manager_id", "team_id"),
    Index("ix_people_email", "email"),
)

_COUNTED = ("in_hand_until", "quantity", "seats_used")
_DATED = ("acquired_on", "warranty_ends_on", "expires_on")

assets = Table(
    "assets",
    metadata,
    _position(),
    *_texts("tag", "name", "category", "model", "maker", "serial", "location", "acquired_on", "status"),
    *_texts("holder", "holder_number", "holder_email", "team", "state", "tag_key"),
    Column("quantity", Integer, nullable=False),
    Column("item_id", Integer, nullable=False),
    _reference(),
    *_later_texts("warranty_ends_on", "expires_on"),
    Column("seats_used", Integer),
    Column("person_id", Integer),
    Column("team_id", Integer),
    *_later_texts("in_hand_until"),  # the day on which its holder leaves; empty if it is gone already
    *_later_texts("plate"),
    Index("ix_assets_tag_key", "tag_key"),
    # Each holds what its queries read, since fetching 200,000 rows one by one takes several times as long.
    Index("ix_assets_item", "item_id", *_COUNTED, "state", "person_id", "team_id", "location", *_DATED),
    Index("ix_assets_person", "person_id", "item_id", *_COUNTED),
    Index("ix_assets_team", "team_id", "item_id", *_COUNTED),
)

projects = Table(
    "projects",
    metadata,
    _position(),
    *_texts("name", "phase", "team", "lead", "lead_number", "lead_email", "members", "status", "state"),
    *_texts("starts_on", "ends_on"),
    _reference(),
    *_ties("person_id", "team_id"),
    *_later_texts("code", "client", "progress", "category"),
)

leave = Table(
    "leave_balances",
    metadata,
    _position(),
    *_texts("name", "number", "email", "team"),
    Column("year", Integer),
    Column("granted", Float),
    Column("used", Float),
    Column("remaining", Float, nullable=False),
    _reference(),
    Column("person_id", Integer),
    Column("carried", Float),  # a part of `granted`
    Index("ix_leave_balances_person", "person_id", "year", "remaining", "used", "granted"),
)

absences = Table(
    "absences",
    metadata,
    _position(),
    *_texts("name", "number", "email", "team", "starts_on", "ends_on", "stand_in"),
    _reference(),
    *_ties("person_id"),
    *_later_texts("part"),
)

faq = Table(
    "faq",
    metadata,
    Column("id", String, primary_key=True),
    *_texts("question", "answer", "owner", "link", "audience"),
    Column("origin", String, nullable=False, server_default="unknown"),
)

IMPORTED = {"people": people, "assets": assets, "projects": projects, "leave": leave, "absences": absences, "faq": faq}
"""The table for each kind of sheet."""

imports = Table(
    "table_imports",
    metadata,
    Column("kind", String, primary_key=True),
    *_texts("file", "as_of"),
    Column("imported_on", Date, nullable=False),
)

versions = Table(
    "table_versions",
    metadata,
    Column("key", String, primary_key=True),
    *_texts("kind", "file", "as_of", "replaced_at"),
    Column("imported_on", Date),
    Column("rows", Integer, nullable=False),
    Column("content", LargeBinary, nullable=False),  # see `history.py`
)

names = Table(
    "record_names",
    metadata,
    *_texts("key", "sort", "source"),
    Column("target", Integer, nullable=False),
    Index("ix_record_names_key", "key"),
    Index("ix_record_names_sort", "sort"),
)

items = Table("asset_items", metadata, _position(), *_texts("category", "name", "model", "maker"))

teams = Table("teams", metadata, _position(), *_texts("path"))

memberships = Table(
    "team_memberships",
    metadata,
    Column("team_id", Integer, nullable=False, index=True),
    Column("person_id", Integer, nullable=False, index=True),
    Column("concurrent", Boolean, nullable=False),
)

project_members = Table(
    "project_members",
    metadata,
    _position(),
    Column("project_id", Integer, nullable=False, index=True),
    Column("person_id", Integer, index=True),
    *_texts("name"),
)

links = Table(
    "record_links",
    metadata,
    _reference(),
    Column("name_key", String, nullable=False, index=True),
    Column("person_id", Integer, index=True),
    Column("team_id", Integer, index=True),
)
