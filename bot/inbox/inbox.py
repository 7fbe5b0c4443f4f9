"""Taking messages in, and handing each to the worker: in its thread's order, fairly, and again after any fault."""

import logging
import threading
import time
from collections.abc import Callable, Collection
from concurrent.futures import ThreadPoolExecutor

from bot.inbox import metrics
from bot.inbox.fair_share import FairShare
from bot.inbox.message import InboundMessage
from bot.inbox.store import Claim, Store

logger = logging.getLogger(__name__)

MOST_THREADS = 400
"""In hand at once, in one process. Nearly all of them would be waiting for a model or a platform."""

Handler = Callable[[Claim, threading.Event], None]
"""Finishes a claimed message, or raises. The event is set if the message is withdrawn meanwhile."""


class Interrupted(Exception):
    """The server is stopping. The message stays in the inbox."""


class Inbox:
    def __init__(self, store: Store, worker: str) -> None:
        self.store = store
        self._worker = worker
        self._pool = ThreadPoolExecutor(MOST_THREADS, thread_name_prefix="inbox")
        self._shares = FairShare()
        self._lock = threading.Lock()
        self._threads_in_hand: set[str] = set()
        self._to_look_again: set[str] = set()  # a message came while its thread was in hand
        self._stops: dict[str, threading.Event] = {}  # for each message in hand, by its id
        self._closing = threading.Event()

    def open(self, handle: Handler) -> None:
        self._handle = handle

    def accept(self, message: InboundMessage) -> None:
        """When this returns, the message is committed and may be acknowledged."""
        if not self.store.add(message):
            metrics.DUPLICATES.labels(message.channel).inc()
            return
        metrics.RECEIVED.labels(message.channel).inc()
        if not self._shares.park_if_full(message.speaker, message.thread):
            self._schedule(message.thread)

    def withdraw(self, speaker: str, thread: str, root_id: str, sent_before: float) -> None:
        for withdrawn in self.store.withdraw(speaker, thread, root_id, sent_before):
            if stop := self._stops.get(withdrawn):
                stop.set()

    def pause(self, seconds: float) -> None:
        """For a handler that has to wait."""
        if self._closing.wait(seconds):
            raise Interrupted

    def reconcile(self, living_workers: Callable[[], Collection[str]]) -> None:
        """Stop what another process withdrew, end the claims that nobody is working on, and take up free threads."""
        stops = self._stops.copy()
        # A worker beats before it claims, so in this order no claim is too new for its worker to have been heard.
        waiting, living = self.store.waiting(), living_workers()
        for withdrawn in stops.keys() - {message.id for message in waiting}:
            stops[withdrawn].set()
        taken = set()
        for message in (each for each in waiting if each.token):
            is_ours = message.worker == self._worker
            is_in_hand = message.id in self._stops if is_ours else message.worker in living
            if is_in_hand:
                taken.add(message.thread)
            elif self.store.void(message) and not is_ours:
                metrics.TAKEN_OVER.inc()
                logger.warning("took over from a dead worker", extra={"worker": message.worker})
        taken |= self._shares.parked() | self._threads_in_hand
        for thread in dict.fromkeys(message.thread for message in waiting if message.thread not in taken):
            self._schedule(thread)
        metrics.WAITING.set(len(waiting))

    def drain(self, catch_up_seconds: float, finish_seconds: float) -> None:
        """Work off what has been accepted, then only finish what is in hand. The rest waits for the next start."""
        now = time.time()
        try:
            _wait_while(lambda: self.store.waits_since(now), catch_up_seconds)
        finally:
            with self._lock:
                self._closing.set()
            _wait_while(lambda: bool(self._threads_in_hand), finish_seconds)
            self._pool.shutdown(wait=False, cancel_futures=True)

    def _schedule(self, thread: str) -> None:
        with self._lock:
            if thread in self._threads_in_hand:
                self._to_look_again.add(thread)
            elif not self._closing.is_set():
                self._threads_in_hand.add(thread)
                self._pool.submit(self._work_on, thread)

    def _work_on(self, thread: str) -> None:
        try:
            while not self._closing.is_set() and self._handle_oldest(thread):
                pass
        except Interrupted:
            logger.info("a message is left for the next start")
        except Exception:
            logger.exception("a message could not be finished; it will be tried again")
        with self._lock:
            self._threads_in_hand.remove(thread)
            is_due = thread in self._to_look_again
            self._to_look_again.discard(thread)
        if is_due:
            self._schedule(thread)

    def _handle_oldest(self, thread: str) -> bool:
        """False if there is nothing to do for now."""
        if not (oldest := self.store.oldest_waiting(thread)) or not self._shares.take(oldest.speaker, thread):
            return False
        stop = self._stops[oldest.id] = threading.Event()
        try:
            if claim := self.store.claim(oldest.id, self._worker):
                with metrics.IN_HAND.track_inprogress():
                    self._handle(claim, stop)
        finally:
            del self._stops[oldest.id]
            for unparked in self._shares.give_back(oldest.speaker):
                self._schedule(unparked)
        return claim is not None


def _wait_while(busy: Callable[[], bool], seconds: float) -> None:
    deadline = time.monotonic() + seconds
    while busy() and time.monotonic() < deadline:
        time.sleep(0.05)
