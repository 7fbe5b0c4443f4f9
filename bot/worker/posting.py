"""Getting one post to its platform, once."""

import logging
import time
from collections.abc import Callable
from dataclasses import dataclass, field

from bot.channels.calls import CALL_SECONDS, NotNow, PlatformError, Refused, Uncertain
from bot.channels.channel import Channel
from bot.inbox import metrics
from bot.inbox.message import Message, Post

logger = logging.getLogger(__name__)

FIRST_WAIT, LONGEST_WAIT = 0.5, 15.0
SETTLE_SECONDS = 2.0
"""How long after a failed call its post may still appear, at least."""
GIVE_UP_SECONDS = 6 * 3600
MOST_BLIND_SENDS = 4
MOST_LONE_FAILURES = 8


@dataclass
class _Failures:
    """Of one post."""

    since: float = field(default_factory=time.time)
    latest: float = float("inf")
    count: int = 0
    blind: int = 0
    """Sends that may each have arrived, where that cannot be checked."""
    lone: int = 0
    """Failures while other posts got through: the fault lies with this one, and its thread should not wait for it."""

    @property
    def are_too_many(self) -> bool:
        too_long = self.latest - self.since > GIVE_UP_SECONDS
        return too_long or self.blind >= MOST_BLIND_SENDS or self.lone >= MOST_LONE_FAILURES

    def add(self, *, blind: bool, lone: bool) -> None:
        self.latest = time.time()
        self.count += 1
        self.blind += blind
        self.lone += lone


class Poster:
    def __init__(self, channel: Channel, pause: Callable[[float], None]) -> None:
        self._channel = channel
        self._pause = pause
        self._last_success = 0.0

    def deliver(self, post: Post, message: Message, announce: Callable[[], None], announced_at: float | None) -> None:
        """Raises `Refused` if it cannot be done.

        `announce` is called before each attempt. `announced_at` is when a worker that has died last did so.
        """
        if announced_at and self._look_for(post, message, until=min(announced_at, time.time()) + CALL_SECONDS):
            return
        failures, backoff = _Failures(), FIRST_WAIT
        while failure := self._send(post, message, announce):
            error, is_blind = failure
            failures.add(blind=is_blind, lone=self._last_success > failures.latest and not error.retry_after)
            if failures.are_too_many:
                raise Refused(f"{error}, after {failures.count} tries")
            if is_blind:  # there are few of these, so they are spread out to outlast a short outage
                backoff = max(backoff, SETTLE_SECONDS)
            wait = max(backoff, error.retry_after)
            logger.warning("a post will be tried again", extra={"id": message.id, "error": str(error), "seconds": wait})
            metrics.POST_RETRIES.labels(message.channel).inc()
            self._pause(wait)
            backoff = min(2 * backoff, LONGEST_WAIT)
        self._last_success = time.time()

    def _send(self, post: Post, message: Message, announce: Callable[[], None]) -> tuple[PlatformError, bool] | None:
        """None if the post has arrived. Otherwise the error, and whether it may have arrived all the same."""
        announce()
        began = time.monotonic()
        try:
            self._channel.send(post)
        except NotNow as error:
            return error, False
        except Uncertain as error:
            settling = max(SETTLE_SECONDS, time.monotonic() - began)  # a slow platform is given as long again
            arrived = self._look_for(post, message, until=time.time() + settling)
            return None if arrived else (error, arrived is None)
        return None

    def _look_for(self, post: Post, message: Message, until: float) -> bool | None:
        """None if there is no telling. Only a look that began after `until` proves that the post is not there."""
        while True:
            looked_at = time.time()
            try:
                arrived = self._channel.has_arrived(post, message)
            except Refused:
                return None
            except (NotNow, Uncertain) as error:
                if looked_at > until + GIVE_UP_SECONDS:
                    return None
                backoff = min(max(looked_at - until, FIRST_WAIT), LONGEST_WAIT)
                self._pause(max(backoff, error.retry_after))
                continue
            if arrived is not False or looked_at >= until:
                return arrived
            self._pause(min(until - looked_at, 2 * SETTLE_SECONDS))
