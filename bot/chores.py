"""Work that a server repeats in the background."""

import logging
import threading
from collections.abc import Callable

logger = logging.getLogger(__name__)


class Chores:
    """Each runs in a thread of its own, so that one that is stuck delays no other."""

    def __init__(self) -> None:
        self.stopped = threading.Event()

    def repeat(self, name: str, seconds: float, chore: Callable[[], object]) -> None:
        def run() -> None:
            while not self.stopped.is_set():
                try:
                    chore()
                except Exception:
                    logger.exception(f"{name} failed; it will be tried again")
                self.stopped.wait(seconds)

        threading.Thread(target=run, name=name, daemon=True).start()

    def stop(self) -> None:
        self.stopped.set()
