"""Taking messages in, and handing each to a worker: in its thread's order, fairly, and again after any fault."""

import logging
import threading
import time
from collections.abc import Callable

from bot.app import App
from bot.inbox import metrics
from bot.inbox.lanes import Lanes
from bot.inbox.message import Message
from bot.inbox.store import Claim, Store
from bot.inbox.tickets import Tickets

logger = logging.getLogger(__name__)

Handler = Callable[[Claim, threading.Event], None]
"""Finishes a claimed message, or raises. The event is set if the message is withdrawn meanwhile."""


class Interrupted(Exception):
    """The server is stopping. The message stays in the inbox."""


class Inbox:
    def __init__(self, app: App, worker: str) -> None:
        self.store = Store(app.threads)
        self.tickets = Tickets(app.location, worker, self._work_on)
        self._lanes = Lanes()
        self._lock = threading.Lock()
        self._news: dict[str, bool] = {}  # the threads in hand, and whether a message has come since the last look
        self._in_hand: dict[str, threading.Event] = {}
        self._closing = threading.Event()

    def open(self, handle: Handler) -> None:
        self._handle = handle
        self.tickets.open()

    def drain(self, catch_up_seconds: float, finish_seconds: float) -> None:
        """Work off what has been accepted, then only finish what is in hand. The rest waits for the next start."""
        now = time.time()
        try:
            _wait_while(lambda: self.store.waits_since(now), catch_up_seconds)
        finally:
            self._closing.set()
            _wait_while(lambda: bool(self._news), finish_seconds)

    def accept(self, message: Message) -> None:
        """When this returns, the message is committed and may be acknowledged."""
        if not self.store.add(message):
            metrics.DUPLICATES.labels(message.channel).inc()
            return
        metrics.RECEIVED.labels(message.channel).inc()
        if not self._lanes.park_if_full(message.speaker, message.thread):
            self._schedule(message.thread)

    def withdraw(self, speaker: str, thread: str, root_id: str, sent_before: float) -> None:
        for withdrawn in self.store.withdraw(speaker, thread, root_id, sent_before):
            if stop := self._in_hand.get(withdrawn):
                stop.set()

    def pause(self, seconds: float) -> None:
        """For a handler that has to wait."""
        if self._closing.wait(seconds):
            raise Interrupted

    def reconcile(self, ticketed: set[str]) -> None:
        """Schedule the waiting threads that nobody will get to, and stop work on what was withdrawn elsewhere."""
        in_hand = self._in_hand.copy()
        waiting = self.store.waiting()
        for withdrawn in in_hand.keys() - waiting.keys():
            in_hand[withdrawn].set()
        for thread in set(waiting.values()) - ticketed - self._lanes.parked():
            self._schedule(thread)
        metrics.WAITING.set(len(waiting))

    def _schedule(self, thread: str) -> None:
        with self._lock:
            if thread in self._news:
                self._news[thread] = True
            elif not self._closing.is_set():
                self.tickets.issue(thread)

    def _work_on(self, thread: str) -> None:
        with self._lock:
            # Under overload a ticket can start so late that it was given up and issued again. Both then run.
            already_in_hand = self._news[thread] = thread in self._news
        if already_in_hand:
            return
        try:
            while not self._closing.is_set() and self._handle_oldest(thread):
                pass
        except Interrupted:
            logger.info("a message is left for the next start")
        except Exception:
            logger.exception("a message could not be finished; it will be tried again")
        finally:
            with self._lock:
                overlooked = self._news.pop(thread, False)
            if overlooked:
                self._schedule(thread)

    def _handle_oldest(self, thread: str) -> bool:
        """False if there is nothing to do for now."""
        self._news[thread] = False
        if not (oldest := self.store.oldest_waiting(thread)):
            return False
        message_id, speaker = oldest
        if not self._lanes.enter(speaker, thread):
            return False
        stop = self._in_hand[message_id] = threading.Event()
        try:
            if claim := self.store.claim(message_id):
                with metrics.IN_HAND.track_inprogress():
                    self._handle(claim, stop)
        finally:
            self._in_hand.pop(message_id, None)
            for freed in self._lanes.leave(speaker):
                self._schedule(freed)
        return True


def _wait_while(busy: Callable[[], bool], seconds: float) -> None:
    deadline = time.monotonic() + seconds
    while busy() and time.monotonic() < deadline:
        time.sleep(0.05)
