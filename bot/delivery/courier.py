"""Getting one post to its platform, once."""

import itertools
import logging
import time
from collections.abc import Callable

from bot.delivery.channel import CALL_SECONDS, Channel, NotNow, Refused, Uncertain
from bot.inbox import metrics
from bot.inbox.message import Message, Post

logger = logging.getLogger(__name__)

FIRST_WAIT, LONGEST_WAIT = 0.5, 15.0
SETTLE_SECONDS = 2.0
"""How long after a failed call its post may still appear."""
GIVE_UP_SECONDS = 6 * 3600
MOST_BLIND_SENDS = 3
"""Sends that may each have arrived, where that cannot be checked."""
MOST_STRIKES = 8
"""Failures while other posts got through: the fault lies with this post, and its thread should not wait for it."""


class Courier:
    def __init__(self, channel: Channel, pause: Callable[[float], None]) -> None:
        self._channel = channel
        self._pause = pause
        self._last_success = 0.0

    def deliver(self, post: Post, message: Message, announce: Callable[[], None], sent_at: float | None = None) -> None:
        """Raises `Refused` if it cannot be done.

        `announce` is called before each attempt. `sent_at` is when a worker that has died announced one.
        """
        if sent_at and self._look_for(post, message, until=min(sent_at, time.time()) + CALL_SECONDS):
            return
        began, failed_at, strikes, blind_sends = time.time(), float("inf"), 0, 0
        for attempt in itertools.count():
            announce()
            wait = min(FIRST_WAIT * 2 ** min(attempt, 10), LONGEST_WAIT)
            try:
                self._channel.send(post)
                break
            except (NotNow, Uncertain) as error:
                code, wait = str(error), max(wait, error.retry_after)
                if isinstance(error, Uncertain):
                    if arrived := self._look_for(post, message, until=time.time() + SETTLE_SECONDS):
                        break
                    blind_sends += arrived is None
                strikes += self._last_success > failed_at and not error.retry_after
            failed_at = time.time()
            if strikes >= MOST_STRIKES or blind_sends >= MOST_BLIND_SENDS or failed_at - began > GIVE_UP_SECONDS:
                raise Refused(f"{code}, after {attempt + 1} tries")
            logger.warning("a post will be tried again", extra={"id": message.id, "error": code, "seconds": wait})
            metrics.POST_RETRIES.labels(message.channel).inc()
            self._pause(wait)
        self._last_success = time.time()

    def _look_for(self, post: Post, message: Message, until: float) -> bool | None:
        """Only a look that began after `until` proves that the post is not there."""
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
