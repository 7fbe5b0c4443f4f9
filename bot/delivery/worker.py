"""One message's way out of the inbox: respond, store the posts, deliver them, record how that went."""

import logging
import threading
import time
from collections.abc import Callable, Mapping
from functools import partial
from typing import ParamSpec

from bot.app import App
from bot.delivery.answering import MOST_STARTS, STORAGE_FAULTS
from bot.delivery.channel import Channel, NotNow, Refused, Uncertain
from bot.delivery.courier import GIVE_UP_SECONDS, Courier
from bot.delivery.working import working
from bot.inbox import metrics
from bot.inbox.inbox import Inbox, Interrupted
from bot.inbox.message import Post, State
from bot.inbox.store import Claim, ClaimLost

logger = logging.getLogger(__name__)
P = ParamSpec("P")

WRITE_AGAIN_SECONDS = 1.0


class Worker:
    def __init__(self, app: App, inbox: Inbox, channels: Mapping[str, Channel]) -> None:
        self._app = app
        self._store = inbox.store
        self._pause = inbox.pause
        self._channels = channels
        self._couriers = {name: Courier(channel, inbox.pause) for name, channel in channels.items()}

    def handle(self, claim: Claim, stop: threading.Event) -> None:
        try:
            self._finish(claim, *self._attempt(claim, stop))
        except ClaimLost:
            if self._store.was_withdrawn(claim.message.id):
                self._app.log.mark_delivery(claim.message.id, "undeliverable", "stopped")
            logger.info("a message was withdrawn or taken over", extra={"id": claim.message.id})

    def _attempt(self, claim: Claim, stop: threading.Event) -> tuple[State, str]:
        """The outcome, and why. Raises if the message should be tried again."""
        message = claim.message
        try:
            if not (channel := self._channels.get(message.channel)):
                raise NotNow(f"{message.channel} is not set up on this machine")
            with working(channel.sign(message), left_showing=claim.starts > 1):
                posts = claim.outbox or channel.respond(claim, stop)
                refusals = self._deliver(claim, posts)
        except (*STORAGE_FAULTS, ClaimLost, Interrupted):
            raise
        except Refused as error:
            return "undeliverable", str(error)
        except (NotNow, Uncertain) as error:
            if time.time() - message.received_at < GIVE_UP_SECONDS:
                raise
            return "undeliverable", str(error)
        except Exception as error:
            if claim.starts < MOST_STARTS:
                raise
            return "undeliverable", type(error).__name__
        if refusals:
            return "undeliverable", refusals[0]
        return "delivered" if posts else "silent", ""

    def _deliver(self, claim: Claim, posts: list[Post]) -> list[str]:
        """Gives the errors of the posts that were refused."""
        courier, sent_at, refusals = self._couriers[claim.message.channel], claim.posting_since, []
        while posts:
            post, rest = posts[0], posts[1:]
            announce = partial(self._write, self._store.begin_post, claim, posts)
            try:
                courier.deliver(post, claim.message, announce, sent_at)
            except Refused as error:
                refusals.append(str(error))
                rest = list(post.otherwise) or rest
            posts, sent_at = rest, None
        return refusals

    def _finish(self, claim: Claim, state: State, reason: str) -> None:
        message = claim.message
        if state == "delivered" or state == "undeliverable":
            self._write(self._app.log.mark_delivery, message.id, state, reason)
        self._write(self._store.finish, claim, state)
        seconds = time.time() - message.received_at
        metrics.FINISHED.labels(message.channel, state).inc()
        if state == "delivered":
            metrics.REPLY_SECONDS.labels(message.channel).observe(seconds)
        facts = {"id": message.id, "channel": message.channel, "kind": message.kind, "ms": round(seconds * 1000)}
        logger.log(
            logging.ERROR if reason else logging.INFO, state, extra=facts | ({"error": reason} if reason else {})
        )

    def _write(self, write: Callable[P, None], *arguments: P.args, **options: P.kwargs) -> None:
        """Waits for the database. Starting over would forget what was sent, which not every platform can tell."""
        while True:
            try:
                return write(*arguments, **options)
            except STORAGE_FAULTS:
                self._pause(WRITE_AGAIN_SECONDS)
