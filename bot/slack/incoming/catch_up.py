"""Reading what was said while no server listened. Slack gives up redelivering an event after about six minutes."""

import logging
import time
from collections import deque
from collections.abc import Callable, Iterator
from contextlib import suppress
from datetime import UTC, datetime

from sqlalchemy.exc import SQLAlchemyError

from bot.channels.calls import PlatformError, Refused
from bot.chores import Chores
from bot.desk.store import Requests
from bot.inbox.message import Json
from bot.inbox.store import Store
from bot.slack.api import SlackApi, next_cursor
from bot.slack.incoming.events import mentions_bot, said_id
from bot.slack.incoming.intake import Intake

logger = logging.getLogger(__name__)

DAY = 24 * 3600
MISSED_SECONDS = 3 * DAY
"""Shorter than the inbox keeps ids, so that nothing is answered twice, even after an erasure."""
JOINED_SECONDS = 7 * DAY
ROOT_SECONDS = 30 * DAY
"""Slack lists a thread under its first message, so a new reply is found only by reading back to there."""
ROUND_SECONDS, OUTAGE_SECONDS = 5.0, 240
UNPACED_CALLS, PACE_SECONDS = 20, 1.5
"""Slack allows about 50 of these calls a minute, and replies need some too."""
MOST_TRIES = 20

Conversation = tuple[str, str | None]
"""A channel and the root of a thread in it, or None for its top level."""


class _Stopped(Exception):
    pass


class CatchUp(Chores):
    """It runs at a start, after an outage, and once a day for outages that the server cannot see, as of a proxy."""

    def __init__(
        self, store: Store, api: SlackApi, intake: Intake, requests: Requests, is_listening: Callable[[], bool]
    ) -> None:
        super().__init__()
        self._store, self._api, self._intake, self._requests = store, api, intake, requests
        self._is_listening = is_listening
        self._calls = 0

    def start(self) -> None:
        """Call it before events come in. A new installation has missed nothing."""
        first, now = self._store.first_received("slack:"), time.time()
        self._installed_at, self._listened_at, self._due_at = first or now, now, now if first else now + DAY
        self.repeat("catching up on Slack", ROUND_SECONDS, self._make_round)

    def _make_round(self) -> None:
        with suppress(_Stopped, SQLAlchemyError):
            while not self._is_listening():
                self._pause(ROUND_SECONDS / 10)
            self._store.knows("")  # raises while the database is away, so that this too counts as an outage
            now = time.time()
            if now >= self._due_at or now - self._listened_at > OUTAGE_SECONDS:
                self._read_all(max(self._installed_at, now - MISSED_SECONDS))
                self._due_at = now + DAY
            self._listened_at = time.time()

    def _read_all(self, oldest: float) -> None:
        """The conversations used lately come first, and other people's threads last."""
        joined = dict(self._joined())
        queue, read = deque(joined), set()
        for types in ("public_channel,private_channel,mpim", "im"):
            listed = self._listed("users.conversations", "channels", types=types, exclude_archived="true")
            queue.extend((each["id"], None) for each in listed)
        while queue:
            channel, root = conversation = queue.popleft()
            if conversation in read:
                continue
            read.add(conversation)
            if root:
                self._read_thread(channel, root, oldest, joined.get(conversation, float("inf")))
                continue
            for opening in self._read_top_level(channel, oldest):
                is_urgent = self._is_for_bot(channel, opening)
                (queue.appendleft if is_urgent else queue.append)((channel, opening["ts"]))

    def _joined(self) -> Iterator[tuple[Conversation, float]]:
        """Each with when the bot joined it, the latest first."""
        since = time.time() - JOINED_SECONDS
        for thread, joined_at in self._store.threads_since("slack:", since):
            *_, channel, root = thread.split(":")
            if root == "dm" or root.replace(".", "").isdecimal():
                yield (channel, None if root == "dm" else root), joined_at
        for channel, root in self._requests.threads(datetime.fromtimestamp(since, UTC)):
            yield (channel, root), float(root)

    def _read_top_level(self, channel: str, oldest: float) -> list[Json]:
        """Gives the first messages of the threads that have new replies."""
        said = self._said("conversations.history", channel, oldest - ROOT_SECONDS)
        openings = [each for each in said if float(each.get("latest_reply", 0)) > oldest]
        # In a channel, a message with replies is taken with its thread, where its answer would be.
        alone = [each for each in said if not (each.get("thread_ts") or each.get("latest_reply"))]
        self._take(channel, said if channel.startswith("D") else alone, oldest)
        return openings

    def _read_thread(self, channel: str, root: str, oldest: float, joined_at: float) -> None:
        """What people said before the bot was called into it stays theirs."""
        said = self._said("conversations.replies", channel, oldest, ts=root)
        calls = [each for each in said if self._is_for_bot(channel, each)]
        called_at = min([joined_at, *(float((each.get("edited") or each)["ts"]) for each in calls)])
        own = [each for each in said if float(each["ts"]) >= called_at or self._is_for_bot(channel, each)]
        self._take(channel, [each for each in own if not (channel.startswith("D") and each["ts"] == root)], oldest)

    def _take(self, channel: str, said: list[Json], oldest: float) -> None:
        # After a restore the inbox no longer knows the latest messages, but each reply names the one that it answers.
        marks = (each.get("metadata", {}).get("event_payload", {}).get("id", "") for each in said)
        answered = {str(mark).partition("-")[0] for mark in marks}
        context = {"channel": channel, "edited": None} | ({"channel_type": "im"} if channel.startswith("D") else {})
        for each in said:
            if float(each["ts"]) > oldest and said_id(channel, each["ts"]) not in answered:
                is_root = each.get("thread_ts") == each["ts"]
                self._intake.take(each | context | ({"thread_ts": None} if is_root else {}), external=False)

    def _is_for_bot(self, channel: str, message: Json) -> bool:
        return channel.startswith("D") or mentions_bot(message, self._api.identity)

    def _said(self, method: str, channel: str, oldest: float, ts: str | None = None) -> list[Json]:
        where = {"channel": channel, "ts": ts, "oldest": f"{oldest:.6f}", "include_all_metadata": "true"}
        return sorted(self._listed(method, "messages", **where), key=lambda each: float(each["ts"]))

    def _listed(self, method: str, items: str, **arguments: object) -> Iterator[Json]:
        """Ends early where the bot may not read, or Slack keeps failing."""
        cursor, failures = None, 0
        while failures < MOST_TRIES:
            self._calls += 1
            self._pause(PACE_SECONDS if self._calls > UNPACED_CALLS else 0)
            try:
                page = self._api.call(method, **arguments, limit=200, cursor=cursor)
            except PlatformError as error:
                logger.warning("a conversation could not be caught up on", extra={"error": str(error)})
                if isinstance(error, Refused):
                    return
                failures += 1
                self._pause(max(error.retry_after, PACE_SECONDS * failures))
                continue
            yield from page[items]
            if not (cursor := next_cursor(page)):
                return

    def _pause(self, seconds: float) -> None:
        if self.stopped.wait(seconds):
            raise _Stopped
