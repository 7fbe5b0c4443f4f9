"""One message's way out of the inbox: its channel responds, the posts are stored and sent, the outcome is recorded."""

import logging
import threading
import time
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import cache, partial

from bot.app import App
from bot.channels.calls import NotNow, Refused, Uncertain
from bot.channels.channel import Channel
from bot.inbox import metrics
from bot.inbox.inbox import Inbox, Interrupted
from bot.inbox.message import MessageState, Post
from bot.inbox.store import Claim, ClaimLost
from bot.question import Question
from bot.worker.answering import MOST_STARTS, STORAGE_FAULTS, Answerer
from bot.worker.posting import GIVE_UP_SECONDS, Poster
from bot.worker.working_sign import SignTimer
from supervisor.reply import Reply

logger = logging.getLogger(__name__)

TRY_AGAIN_SECONDS = 1.0


@dataclass(frozen=True)
class Outcome:
    state: MessageState
    error: str = ""


class Worker:
    def __init__(self, app: App, inbox: Inbox, channels: Mapping[str, Channel]) -> None:
        self._app = app
        self._store = inbox.store
        self._pause = inbox.pause
        self._channels = channels
        self._answerer = Answerer(app)
        self._posters = {name: Poster(channel, inbox.pause) for name, channel in channels.items()}

    def handle(self, claim: Claim, stop: threading.Event) -> None:
        """Raises if the message should be tried again."""
        try:
            self._record(claim, self._attempt(claim, stop))
        except ClaimLost:
            if self._store.was_withdrawn(claim.message.id):
                self._app.log.mark_delivery(claim.message.id, "undeliverable", "stopped")
            logger.info("a message was withdrawn or taken over", extra={"id": claim.message.id})

    def _attempt(self, claim: Claim, stop: threading.Event) -> Outcome:
        if not (channel := self._channels.get(claim.message.channel)):
            return self._leave_for_another_server(claim)
        try:
            with SignTimer(channel.working_sign(claim.message), left_showing=claim.starts > 1) as sign:
                if not claim.message.overheard:
                    sign.start()
                return self._deliver(claim, claim.outbox or self._respond(channel, claim, stop, sign))
        except (*STORAGE_FAULTS, ClaimLost, Interrupted):
            raise
        except Refused as error:
            return Outcome("undeliverable", str(error))
        except Exception as error:
            if claim.starts < MOST_STARTS:
                raise
            return Outcome("undeliverable", type(error).__name__)

    def _respond(self, channel: Channel, claim: Claim, stop: threading.Event, sign: SignTimer) -> list[Post]:
        """Waits out a platform that is away, and meanwhile answers no question twice."""

        @cache
        def answer(question: Question) -> Reply:
            sign.start()
            return self._answerer.answer(question, claim.starts, stop)

        while not stop.is_set():
            try:
                return channel.respond(claim.message, answer)
            except (NotNow, Uncertain) as error:
                if _is_too_old(claim):
                    raise Refused(str(error)) from None
                self._pause(max(error.retry_after, TRY_AGAIN_SECONDS))
        raise ClaimLost

    def _deliver(self, claim: Claim, posts: list[Post]) -> Outcome:
        if not posts:
            return Outcome("silent")
        poster, announced_at, errors = self._posters[claim.message.channel], claim.posting_since, []
        while posts:
            post, *rest = posts
            announce = partial(self._write, partial(self._store.begin_post, claim, posts))
            try:
                rest = poster.deliver(post, claim.message, announce, announced_at) + rest
            except Refused as error:
                errors.append(str(error))
                rest = list(post.otherwise) or rest
            posts, announced_at = rest, None
        return Outcome("undeliverable", errors[0]) if errors else Outcome("delivered")

    def _record(self, claim: Claim, outcome: Outcome) -> None:
        message, state = claim.message, outcome.state
        if state == "delivered" or state == "undeliverable":
            self._write(partial(self._app.log.mark_delivery, message.id, state, outcome.error))
        self._write(partial(self._store.finish, claim, state))
        seconds = time.time() - message.received_at
        metrics.FINISHED.labels(message.channel, state).inc()
        if state == "delivered":
            metrics.REPLY_SECONDS.labels(message.channel).observe(seconds)
        facts = {"id": message.id, "channel": message.channel, "kind": message.kind, "ms": round(seconds * 1000)}
        if outcome.error:
            logger.error(state, extra=facts | {"error": outcome.error})
        else:
            logger.info(state, extra=facts)

    def _leave_for_another_server(self, claim: Claim) -> Outcome:
        reason = f"{claim.message.channel} is not set up on this server"
        if _is_too_old(claim):
            return Outcome("undeliverable", reason)
        self._store.release(claim)
        raise NotNow(reason)

    def _write(self, write: Callable[[], None]) -> None:
        """Waits for the database. Starting over would forget what was sent, which not every platform can tell."""
        while True:
            try:
                return write()
            except STORAGE_FAULTS:
                self._pause(TRY_AGAIN_SECONDS)


def _is_too_old(claim: Claim) -> bool:
    return time.time() - claim.message.received_at > GIVE_UP_SECONDS
