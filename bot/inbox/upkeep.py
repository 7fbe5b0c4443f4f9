"""The round that every worker makes every few seconds, so that no fault leaves a message waiting for good."""

import logging
import threading
import time

from bot.inbox import metrics
from bot.inbox.heartbeat import Heartbeat
from bot.inbox.inbox import Inbox
from bot.inbox.tickets import Ticket

logger = logging.getLogger(__name__)

ROUND_SECONDS = 3.0
OVERDUE_SECONDS = 15.0


class Upkeep:
    def __init__(self, inbox: Inbox, heartbeat: Heartbeat) -> None:
        self._inbox = inbox
        self._heartbeat = heartbeat
        self._stalled: set[Ticket] = set()
        self._last_round = float("-inf")
        self._stopped = threading.Event()
        self._thread = threading.Thread(target=self._keep_up, name="upkeep", daemon=True)

    @property
    def is_healthy(self) -> bool:
        """A round writes to the database and reads the queue, so a recent one vouches for both."""
        return time.monotonic() - self._last_round < OVERDUE_SECONDS

    def start(self) -> None:
        self.make_round()
        self._thread.start()

    def stop(self) -> None:
        self._stopped.set()
        if self._thread.is_alive():
            self._thread.join(ROUND_SECONDS)

    def make_round(self) -> None:
        tickets = self._inbox.tickets
        self._heartbeat.beat()
        live = tickets.live()  # first: a worker beats before it takes a ticket, so none of these is too new to be heard
        for dead in {ticket.worker for ticket in live if ticket.worker} - self._heartbeat.living():
            count = tickets.take_over(dead)
            metrics.TAKEN_OVER.inc(count)
            logger.warning("took over from a dead worker", extra={"worker": dead, "threads": count})
        stalled = set(filter(tickets.is_stalled, live))
        void, self._stalled = stalled & self._stalled, stalled
        tickets.cancel(void)
        self._inbox.reconcile({ticket.thread for ticket in live if ticket not in void})
        tickets.discard_ended()
        self._last_round = time.monotonic()

    def _keep_up(self) -> None:
        while not self._stopped.wait(ROUND_SECONDS):
            try:
                self.make_round()
            except Exception:
                logger.exception("the inbox's round failed")
