"""Who works here."""

from collections.abc import Mapping
from datetime import date

from sqlalchemy import bindparam, exists, func, or_, select

from knowledge.records.tables import assets, people
from knowledge.store import Knowledge

_ENDS = select(people.c.gone_from).where(people.c.email == bindparam("email"))


def leavers(knowledge: Knowledge) -> frozenset[str]:
    """The addresses that the roster knows only as those of people who have left by today."""
    return knowledge.derived(_leavers, "people")


def _leavers(knowledge: Knowledge) -> frozenset[str]:
    addresses = select(people.c.email).where(people.c.email != "").group_by(people.c.email)
    gone = func.max(people.c.gone_from) <= knowledge.today().isoformat()
    with knowledge.engine.connect() as connection:
        return frozenset(connection.scalars(addresses.having(gone)))


def name_of(knowledge: Knowledge, email: str) -> str | None:
    query = select(people.c.name).where(people.c.email == email.strip().lower(), people.c.email != "")
    with knowledge.engine.connect() as connection:
        name: str | None = connection.scalar(query.order_by(people.c.gone_from.desc()).limit(1))
    return name


def is_on_record(knowledge: Knowledge, number: str) -> bool:
    """As an employee's number, or as the tag or serial number of an asset."""
    known = (exists().where(column == number) for column in (people.c.number, assets.c.tag, assets.c.serial))
    with knowledge.engine.connect() as connection:
        return bool(connection.scalar(select(or_(*known))))


def employment(person: Mapping[str, str]) -> tuple[str, str]:
    """The first day on which someone counts as staff, and the first on which they no longer do, in ISO."""
    unstarted = date.max if person["status"] == "incoming" else date.min
    unended = date.min if person["status"] == "left" else date.max
    return person["hired_on"] or unstarted.isoformat(), person["left_on"] or unended.isoformat()
