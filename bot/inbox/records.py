"""Erasing and counting what the inbox holds. None of this needs a running server."""

import time
from collections.abc import Collection
from dataclasses import dataclass
from datetime import UTC, datetime, timedelta

from sqlalchemy import ColumnElement, Connection, func, select

from bot.app import App
from bot.inbox.store import EMPTIED, WAITING
from bot.inbox.tables import messages

REDELIVERIES_END = timedelta(days=7)


@dataclass(frozen=True)
class Backlog:
    waiting: int
    oldest: datetime | None


def backlog(app: App) -> Backlog:
    with app.threads.connect() as connection:
        count, oldest = connection.execute(select(func.count(), func.min(messages.c.received_at)).where(WAITING)).one()
    return Backlog(count, datetime.fromtimestamp(oldest, UTC) if count else None)


def erase(app: App, speakers: Collection[str]) -> None:
    with app.threads.begin() as connection:
        _keep_only_ids(connection, messages.c.speaker.in_(speakers))


def expire(app: App, before: datetime) -> None:
    never_again = min(before.timestamp(), time.time() - REDELIVERIES_END.total_seconds())
    with app.threads.begin() as connection:
        connection.execute(messages.delete().where(messages.c.received_at < never_again))
        _keep_only_ids(connection, messages.c.received_at < before.timestamp())


def _keep_only_ids(connection: Connection, which: ColumnElement[bool]) -> None:
    blank = messages.update().where(which, messages.c.thread.is_not(None))
    connection.execute(blank.values(state="withdrawn", thread=None, speaker=None, **EMPTIED))
