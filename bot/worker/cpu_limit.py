"""Letting only a few turns compute at once.

They share one interpreter, so more would finish no sooner. They would only starve the acks, and use up each other's
deadlines.
"""

import threading
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager

MOST_COMPUTING = 3
STALLED_SECONDS = 1.0
"""A turn that has taken this long is waiting for something, and no longer counts."""
_LOOK_AGAIN_SECONDS = 0.01


class CpuLimit:
    def __init__(self, waiting_for_model: Callable[[], int]) -> None:
        self._waiting_for_model = waiting_for_model
        self._line = threading.Lock()  # only the turn at its head looks for room
        self._someone_left = threading.Condition()
        self._entered_at: dict[int, float] = {}

    @contextmanager
    def computing(self) -> Iterator[None]:
        with self._line, self._someone_left:
            while self._count_computing() >= MOST_COMPUTING:
                self._someone_left.wait(_LOOK_AGAIN_SECONDS)
            self._entered_at[threading.get_ident()] = time.monotonic()
        try:
            yield
        finally:
            with self._someone_left:
                del self._entered_at[threading.get_ident()]
                self._someone_left.notify()

    def _count_computing(self) -> int:
        long_ago = time.monotonic() - STALLED_SECONDS
        stalled = sum(entered < long_ago for entered in self._entered_at.values())
        return len(self._entered_at) - max(stalled, self._waiting_for_model())
