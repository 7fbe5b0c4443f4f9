"""Erasing what the inbox holds about people. Ids stay longest: they tell a redelivery from a new message."""

import time
from collections.abc import Collection
from datetime import datetime, timedelta

from sqlalchemy import ColumnElement, Connection, Engine, select

from bot.inbox.message import InboundMessage
from bot.inbox.store import EMPTIED, NAMELESS
from bot.inbox.tables import messages

REDELIVERIES_END = timedelta(days=7)


def speakers_like(engine: Engine, pattern: str) -> set[str]:
    with engine.connect() as connection:
        return set(connection.scalars(select(messages.c.speaker).where(messages.c.speaker.like(pattern))))


def erase(engine: Engine, speakers: Collection[str]) -> list[str]:
    """Gives the ids of the messages that were still waiting."""
    with engine.begin() as connection:
        return _keep_only_ids(connection, messages.c.speaker.in_(speakers))


def erase_before(engine: Engine, request: InboundMessage) -> list[str]:
    """The same for what its speaker sent before a request. The request itself follows once it is finished."""
    earlier = (messages.c.state != "waiting") | (messages.c.sent_at < request.sent_at)
    with engine.begin() as connection:
        connection.execute(messages.update().where(messages.c.id == request.id).values(speaker=NAMELESS))
        return _keep_only_ids(connection, (messages.c.speaker == request.speaker) & earlier)


def erase_message(engine: Engine, message_id: str) -> None:
    with engine.begin() as connection:
        _keep_only_ids(connection, messages.c.id == message_id)


def expire(engine: Engine, before: datetime) -> None:
    never_again = min(before.timestamp(), time.time() - REDELIVERIES_END.total_seconds())
    with engine.begin() as connection:
        connection.execute(messages.delete().where(messages.c.received_at < never_again))
        _keep_only_ids(connection, messages.c.received_at < before.timestamp())


def _keep_only_ids(connection: Connection, which: ColumnElement[bool]) -> list[str]:
    blank = messages.update().where(which, messages.c.thread.is_not(None))
    blank = blank.values(state="withdrawn", thread=None, speaker=None, **EMPTIED)
    waiting = list(connection.scalars(blank.where(messages.c.state == "waiting").returning(messages.c.id)))
    connection.execute(blank)
    return waiting
