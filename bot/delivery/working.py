"""The working sign: shown only if a turn is slow, and cleared however the turn ends."""

import logging
import threading
from collections.abc import Iterator
from contextlib import contextmanager

from bot.delivery.channel import PlatformError, Refused, Sign, Uncertain

logger = logging.getLogger(__name__)

QUICK_SECONDS = 0.5
MOST_TRIES = 9


@contextmanager
def working(sign: Sign | None, *, left_showing: bool) -> Iterator[None]:
    """`left_showing`: a worker that died may have shown it."""
    if sign is None:
        yield
        return
    needs_clearing = left_showing

    def show() -> None:
        nonlocal needs_clearing
        try:
            sign.show()
            needs_clearing = True
        except PlatformError as error:
            needs_clearing |= isinstance(error, Uncertain)
            logger.warning("the working sign could not be shown", extra={"error": str(error)})

    timer = threading.Timer(QUICK_SECONDS, show)
    timer.start()
    try:
        yield
    finally:
        timer.cancel()
        timer.join()
        if needs_clearing:
            _clear(sign)


def _clear(sign: Sign, tries: int = 1) -> None:
    """Further tries are made in the background, so that the thread's next message need not wait for them."""
    try:
        sign.clear()
    except PlatformError as error:
        logger.warning("the working sign could not be cleared", extra={"error": str(error)})
        if tries < MOST_TRIES and not isinstance(error, Refused):
            again = threading.Timer(max(error.retry_after, QUICK_SECONDS * 2**tries), _clear, (sign, tries + 1))
            again.daemon = True
            again.start()
