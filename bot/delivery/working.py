"""The working sign: shown only if a turn is slow, and cleared however the turn ends."""

import logging
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from bot.delivery.channel import PlatformError, Sign

logger = logging.getLogger(__name__)

QUICK_SECONDS = 0.5


@contextmanager
def working(sign: Sign | None, *, left_showing: bool) -> Iterator[None]:
    """`left_showing`: a worker that died may have shown it."""
    if sign is None:
        yield
        return
    needs_clearing = left_showing

    def show() -> None:
        nonlocal needs_clearing
        needs_clearing = True
        _attempt(sign.show)

    timer = threading.Timer(QUICK_SECONDS, show)
    timer.start()
    try:
        yield
    finally:
        timer.cancel()
        timer.join()
        if needs_clearing:
            _attempt(sign.clear)


def _attempt(change: Callable[[], None]) -> None:
    try:
        change()
    except PlatformError as error:
        logger.warning("the working sign could not be changed", extra={"error": str(error)})
