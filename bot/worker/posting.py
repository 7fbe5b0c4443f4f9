"""Getting one post to its platform, once."""

import logging
import time
from collections.abc import Callable
from dataclasses import dataclass, field

from bot.channels.calls import CALL_SECONDS, NotNow, PlatformError, Refused, Uncertain
from bot.channels.channel import Channel
from bot.inbox import metrics
from bot.inbox.message import InboundMessage, Post

logger = logging.getLogger(__name__)

FIRST_WAIT, LONGEST_WAIT = 0.5, 15.0
SETTLE_SECONDS = 2.0
"""How long after a failed call its post may still appear, at least."""
GIVE_UP_SECONDS = 6 * 3600
MOST_BLIND_SENDS, BLIND_WAIT = 3, 60.0
"""A send is blind if nothing shows whether it arrived. Each may add a copy, so they are few and far apart."""
HEALTHY_AFTER = 5
"""The platform counts as healthy while this many posts in a row have got through at their first try."""
MOST_LONE_FAILURES, LONE_SECONDS = 8, 15 * 60


@dataclass
class _Failures:
    """Of one post."""

    since: float = field(default_factory=time.time)
    count: int = 0
    blind: int = 0
    """Sends that may each have arrived, where that cannot be checked."""
    lone: int = 0
    """Failures while the platform was healthy: the fault lies with this post, and its thread should not wait for it."""

    @property
    def are_too_many(self) -> bool:
        limit = LONE_SECONDS if self.lone >= MOST_LONE_FAILURES else GIVE_UP_SECONDS
        return self.blind >= MOST_BLIND_SENDS or time.time() - self.since > limit

    @property
    def wait(self) -> float:
        return BLIND_WAIT if self.blind else min(FIRST_WAIT * (1 << min(self.count - 1, 32)), LONGEST_WAIT)


class Poster:
    def __init__(self, channel: Channel, pause: Callable[[float], None]) -> None:
        self._channel = channel
        self._pause = pause
        self._first_tries_in_a_row = 0

    def deliver(
        self, post: Post, message: InboundMessage, announce: Callable[[], None], announced_at: float | None
    ) -> list[Post]:
        """Gives the posts that must follow from it. Raises `Refused` if it cannot be done.

        `announce` is called before each attempt. `announced_at` is when a worker that has died last did so.
        """
        failures = _Failures()
        if announced_at:
            if arrived := self._look_for(post, message, until=min(announced_at, time.time()) + CALL_SECONDS):
                return []
            if arrived is None:  # how often it was sent is not known, so it gets one last try
                failures.blind = MOST_BLIND_SENDS - 1
        while True:
            announce()
            began, is_healthy = time.monotonic(), self._first_tries_in_a_row >= HEALTHY_AFTER
            following, error = self._send(post)
            if not failures.count:
                self._first_tries_in_a_row = 0 if error else self._first_tries_in_a_row + 1
            if not error:
                return following
            failures.count += 1
            failures.lone += is_healthy and not error.retry_after
            # A slow platform is given as long again to show the post.
            settled_at = time.time() + max(SETTLE_SECONDS, time.monotonic() - began)
            self._back_off(message, error, max(failures.wait, error.retry_after))
            arrived = isinstance(error, Uncertain) and self._look_for(post, message, until=settled_at)
            if arrived:
                return []
            failures.blind += arrived is None
            if failures.are_too_many:
                raise Refused(f"{error}, after {failures.count} tries")

    def _send(self, post: Post) -> tuple[list[Post], PlatformError | None]:
        try:
            return self._channel.send(post), None
        except (NotNow, Uncertain) as error:
            return [], error

    def _back_off(self, message: InboundMessage, error: PlatformError, seconds: float) -> None:
        logger.warning("a post will be tried again", extra={"id": message.id, "error": str(error), "seconds": seconds})
        metrics.POST_RETRIES.labels(message.channel).inc()
        self._pause(seconds)

    def _look_for(self, post: Post, message: InboundMessage, until: float) -> bool | None:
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
            if arrived or looked_at >= until:
                return arrived
            self._pause(min(until - looked_at, 2 * SETTLE_SECONDS))
