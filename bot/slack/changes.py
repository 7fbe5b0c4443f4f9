"""Slack tells only one server that a person or a channel has changed. That server tells the others."""

import time
from contextlib import suppress

from sqlalchemy import Engine, bindparam, select
from sqlalchemy.exc import SQLAlchemyError

from bot.chores import Chores
from bot.inbox.message import InboundMessage, Json, message_id
from bot.inbox.store import Store
from bot.inbox.tables import messages
from bot.slack.incoming.events import speaker_id, user_of
from bot.slack.people import People

ROUND_SECONDS = 0.5
RECENT_SECONDS = 300
"""Longer than anything is cached, with room for clocks that differ."""
_THREAD = "slack-changes"
_SINCE = select(messages.c.id, messages.c.speaker).where(
    messages.c.thread == _THREAD, messages.c.sent_at > bindparam("moment")
)


class AccessChanges(Chores):
    """A change is an empty message in the inbox, whose speaker is the person or channel."""

    def __init__(self, engine: Engine, store: Store, people: People) -> None:
        super().__init__()
        self._engine = engine
        self._store = store
        self._people = people
        self._known: set[str] = set()

    def start(self) -> None:
        self.repeat("following Slack's changes", ROUND_SECONDS, self._follow)

    def handle_changed_channel(self, event: Json) -> None:
        self._people.forget(event["channel"])
        self._announce(event["channel"])

    def handle_changed_person(self, event: Json) -> None:
        """Slack is asked afresh, since events can arrive out of order. Only a loss of access is urgent elsewhere."""
        self._people.forget(event["user"]["id"])
        if not self._people.is_full_member(event["user"]):
            self._announce(event["user"]["id"])

    def _announce(self, changed: str) -> None:
        now = time.time()
        key = message_id(_THREAD, changed, str(now))
        change = InboundMessage(id=key, channel="slack", thread=_THREAD, speaker=speaker_id(changed), sent_at=now)
        self._store.add(change, "silent")

    def _follow(self) -> None:
        # While the database is away nothing is answered, and other chores report it.
        with suppress(SQLAlchemyError), self._engine.connect() as connection:
            recent = connection.execute(_SINCE, {"moment": time.time() - RECENT_SECONDS}).all()
            for change in recent:
                if change.id not in self._known:
                    self._people.forget(user_of(change.speaker))
            self._known = {change.id for change in recent}
