"""What a channel provides, and how it reports that a call to its platform failed."""

import threading
from typing import Protocol

from bot.inbox.message import Message, Post
from bot.inbox.store import Claim

CALL_SECONDS = 15
"""How long a call to a platform may take."""


class PlatformError(Exception):
    """Its text is the platform's error code, which is logged, and so holds nobody's words."""

    def __init__(self, code: str, retry_after: float = 0) -> None:
        super().__init__(code)
        self.retry_after = retry_after
        """Seconds, if the platform is throttling."""


class Refused(PlatformError):
    """It did not take effect, and never will."""


class NotNow(PlatformError):
    """It did not take effect, and may be tried again."""


class Uncertain(PlatformError):
    """It may have taken effect."""


class Sign(Protocol):
    """Shows a person that the bot is at work."""

    def show(self) -> None: ...

    def clear(self) -> None:
        """Must also work in a process that did not show it."""


class Channel(Protocol):
    def respond(self, claim: Claim, stop: threading.Event) -> list[Post]:
        """What to post. It is called again if the worker dies before the posts are stored."""

    def sign(self, message: Message) -> Sign | None: ...

    def send(self, post: Post) -> None:
        """One attempt. Raises `PlatformError`."""

    def has_arrived(self, post: Post, message: Message) -> bool | None:
        """Whether the platform shows this post. None if there is no way to tell."""
