"""Who works here."""

from collections.abc import Mapping
from datetime import date

from sqlalchemy import bindparam, func, select

from knowledge.records.tables import people
from knowledge.store import Knowledge

_ENDS = select(people.c.gone_from).where(people.c.email == bindparam("email"))


def has_left(knowledge: Knowledge, email: str, today: date) -> bool:
    """The roster knows this address, and only as a leaver's."""
    with knowledge.engine.connect() as connection:
        ends = connection.scalars(_ENDS, {"email": email.strip().lower()}).all()
    return bool(email.strip() and ends) and max(ends) <= today.isoformat()


def leavers(knowledge: Knowledge, today: date) -> frozenset[str]:
    """Every address for which `has_left` holds."""
    addresses = select(people.c.email).where(people.c.email != "").group_by(people.c.email)
    with knowledge.engine.connect() as connection:
        return frozenset(connection.scalars(addresses.having(func.max(people.c.gone_from) <= today.isoformat())))


def name_of(knowledge: Knowledge, email: str) -> str | None:
    query = select(people.c.name).where(people.c.email == email.strip().lower(), people.c.email != "")
    with knowledge.engine.connect() as connection:
        name: str | None = connection.scalar(query.order_by(people.c.gone_from.desc()).limit(1))
    return name


def employment(person: Mapping[str, str]) -> tuple[str, str]:
    """The first day on which someone counts as staff, and the first on which they no longer do, in ISO."""
    unstarted = date.max if person["status"] == "incoming" else date.min
    unended = date.min if person["status"] == "left" else date.max
    return person["hired_on"] or unstarted.isoformat(), person["left_on"] or unended.isoformat()
