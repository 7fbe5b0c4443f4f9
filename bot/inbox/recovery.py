"""The round that every worker makes every few seconds, so that no fault leaves a message waiting for good."""

import logging
import threading
import time

from bot.inbox.heartbeat import Heartbeat
from bot.inbox.inbox import Inbox

logger = logging.getLogger(__name__)

ROUND_SECONDS = 3.0
OVERDUE_SECONDS = 15.0


class Recovery:
    def __init__(self, inbox: Inbox, heartbeat: Heartbeat) -> None:
        self._inbox = inbox
        self._heartbeat = heartbeat
        self._last_round = float("-inf")
        self._stopped = threading.Event()
        self._thread = threading.Thread(target=self._make_rounds, name="recovery", daemon=True)

    @property
    def is_healthy(self) -> bool:
        """A round writes to the database and takes up what waits, so a recent one vouches for both."""
        return time.monotonic() - self._last_round < OVERDUE_SECONDS

    def start(self) -> None:
        self._make_round()
        self._thread.start()

    def stop(self) -> None:
        self._stopped.set()
        if self._thread.is_alive():
            self._thread.join(ROUND_SECONDS)

    def _make_rounds(self) -> None:
        while not self._stopped.wait(ROUND_SECONDS):
            try:
                self._make_round()
            except Exception:
                logger.exception("a recovery round failed")

    def _make_round(self) -> None:
        self._heartbeat.beat()
        self._inbox.reconcile(self._heartbeat.living)
        self._last_round = time.monotonic()
