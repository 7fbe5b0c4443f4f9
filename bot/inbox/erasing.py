"""Erasing what the inbox holds about people. Ids stay longest: they tell a redelivery from a new message."""

import time
from collections.abc import Collection
from datetime import datetime, timedelta

from sqlalchemy import ColumnElement, Connection, Engine

from bot.inbox.store import EMPTIED
from bot.inbox.tables import messages

REDELIVERIES_END = timedelta(days=7)


def erase(engine: Engine, speakers: Collection[str]) -> None:
    with engine.begin() as connection:
        _keep_only_ids(connection, messages.c.speaker.in_(speakers))


def expire(engine: Engine, before: datetime) -> None:
    never_again = min(before.timestamp(), time.time() - REDELIVERIES_END.total_seconds())
    with engine.begin() as connection:
        connection.execute(messages.delete().where(messages.c.received_at < never_again))
        _keep_only_ids(connection, messages.c.received_at < before.timestamp())


def _keep_only_ids(connection: Connection, which: ColumnElement[bool]) -> None:
    blank = messages.update().where(which, messages.c.thread.is_not(None))
    connection.execute(blank.values(state="withdrawn", thread=None, speaker=None, **EMPTIED))
