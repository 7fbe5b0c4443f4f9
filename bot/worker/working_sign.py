"""When a channel's working sign shows: only if a turn is slow, and no longer than the turn, however that ends."""

import logging
import threading
from concurrent.futures import Future, ThreadPoolExecutor, wait
from typing import Self

from bot.channels.calls import PlatformError, Refused, Uncertain
from bot.channels.channel import WorkingSign
from bot.inbox.inbox import MOST_THREADS

logger = logging.getLogger(__name__)

QUICK_SECONDS = 0.5
MOST_TRIES = 9
_WATCHERS = ThreadPoolExecutor(MOST_THREADS, thread_name_prefix="sign")  # a new thread for every turn costs more


class SignTimer:
    def __init__(self, sign: WorkingSign | None, *, left_showing: bool) -> None:
        """`left_showing`: a worker that died may have shown it."""
        self._sign = sign
        self._may_be_showing = left_showing
        self._ended = threading.Event()
        self._watching: Future[None] | None = None

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self._ended.set()
        if self._watching:
            wait([self._watching])
        if self._sign and self._may_be_showing:
            _clear(self._sign)

    def start(self) -> None:
        """Does nothing the second time."""
        if self._sign and not self._watching:
            self._watching = _WATCHERS.submit(self._show_if_slow, self._sign)

    def _show_if_slow(self, sign: WorkingSign) -> None:
        if self._ended.wait(QUICK_SECONDS):
            return
        try:
            sign.show()
            self._may_be_showing = True
        except PlatformError as error:
            self._may_be_showing |= isinstance(error, Uncertain)
            logger.warning("the working sign could not be shown", extra={"error": str(error)})


def _clear(sign: WorkingSign, tries: int = 1) -> None:
    """Further tries are made in the background, so that the thread's next message need not wait for them."""
    try:
        sign.clear()
    except PlatformError as error:
        logger.warning("the working sign could not be cleared", extra={"error": str(error)})
        if tries < MOST_TRIES and not isinstance(error, Refused):
            again = threading.Timer(max(error.retry_after, QUICK_SECONDS * 2**tries), _clear, (sign, tries + 1))
            again.daemon = True
            again.start()
