"""Who works here."""

from datetime import date

from sqlalchemy import select

from agents.common.knowledge import Knowledge
from agents.common.records.tables import people


def has_left(knowledge: Knowledge, email: str, today: date) -> bool:
    """The roster knows this address, and only as a leaver's."""
    with knowledge.engine.connect() as connection:
        ends = connection.scalars(select(people.c.gone_from).where(people.c.email == email.strip().lower())).all()
    return bool(email.strip() and ends) and max(ends) <= today
