"""When a channel's working sign shows: only if a turn is slow, and no longer than the turn, however that ends."""

import logging
import threading
from typing import Self

from bot.channels.calls import PlatformError, Refused, Uncertain
from bot.channels.channel import WorkingSign

logger = logging.getLogger(__name__)

QUICK_SECONDS = 0.5
MOST_TRIES = 9


class SignTimer:
    def __init__(self, sign: WorkingSign | None, *, left_showing: bool) -> None:
        """`left_showing`: a worker that died may have shown it."""
        self._sign = sign
        self._may_be_showing = left_showing
        self._timer: threading.Timer | None = None

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        if self._timer:
            self._timer.cancel()
            self._timer.join()
        if self._sign and self._may_be_showing:
            _clear(self._sign)

    def start(self) -> None:
        """Does nothing the second time."""
        if self._sign and not self._timer:
            self._timer = threading.Timer(QUICK_SECONDS, self._show, [self._sign])
            self._timer.start()

    def _show(self, sign: WorkingSign) -> None:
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
