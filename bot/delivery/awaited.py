"""A channel whose platform has not been reached yet."""

import threading
from collections.abc import Callable

from bot.delivery.channel import Channel, Sign
from bot.inbox.message import Message, Post
from bot.inbox.store import Claim

LOOK_AGAIN_SECONDS = 0.5


class AwaitedChannel:
    """Its messages wait in hand until `ready` is set. Failing them meanwhile would use up their tries."""

    def __init__(self, pause: Callable[[float], None]) -> None:
        self._pause = pause
        self.ready: Channel | None = None

    def respond(self, claim: Claim, stop: threading.Event) -> list[Post]:
        return self._wait().respond(claim, stop)

    def sign(self, message: Message) -> Sign | None:
        return self._wait().sign(message)

    def send(self, post: Post) -> None:
        self._wait().send(post)

    def has_arrived(self, post: Post, message: Message) -> bool | None:
        return self._wait().has_arrived(post, message)

    def _wait(self) -> Channel:
        while self.ready is None:
            self._pause(LOOK_AGAIN_SECONDS)
        return self.ready
