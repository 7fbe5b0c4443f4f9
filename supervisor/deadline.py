"""Waiting for blocking work no longer than a turn may. LangGraph's own time-outs do not stop a synchronous node."""

import threading
import time
from collections.abc import Callable
from concurrent.futures import Future, wait
from contextvars import copy_context
from typing import TypeVar

T = TypeVar("T")
STOP_POLL_SECONDS = 1.0  # hundreds of turns may be waiting at once


class Stopped(Exception):
    """The person asked to stop."""


def run_until(work: Callable[[], T], seconds: float, stop: threading.Event | None = None) -> T:
    """Raise `TimeoutError` or `Stopped`, and leave the work to end by itself."""
    future: Future[T] = Future()

    def run() -> None:
        try:
            future.set_result(work())
        except BaseException as error:
            future.set_exception(error)

    deadline = time.monotonic() + seconds
    threading.Thread(target=copy_context().run, args=(run,), daemon=True).start()
    while not future.done():
        left = deadline - time.monotonic()
        if stop and stop.is_set():
            raise Stopped
        if left <= 0:
            raise TimeoutError
        wait([future], min(left, STOP_POLL_SECONDS) if stop else left)
    return future.result()
