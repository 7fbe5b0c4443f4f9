"""What a channel provides."""

from collections.abc import Callable
from typing import Protocol

from fastapi import APIRouter

from bot.inbox.message import InboundMessage, Post
from bot.question import Question
from supervisor.reply import Reply

Answering = Callable[[Question], Reply]
HealthChecks = dict[str, Callable[[], bool]]

HELP = "도움말"
"""Asked on behalf of someone who calls the bot and says nothing."""


class WorkingSign(Protocol):
    """Shows a person that the bot is at work."""

    def show(self) -> None: ...

    def clear(self) -> None:
        """Must also work in a process that did not show it."""


class Channel(Protocol):
    """A failed call to its platform raises `PlatformError`."""

    routes: APIRouter
    """Where the platform delivers messages. Each is given to `Inbox.accept` before it is acknowledged."""
    health_checks: HealthChecks

    def open(self) -> None:
        """Start to receive, if that takes more than the routes."""

    def close(self) -> None:
        """Stop receiving. Replies are still sent."""

    def respond(self, message: InboundMessage, answer: Answering) -> list[Post]:
        """What to post. It is called again if it fails, or if the worker dies before the posts are stored."""

    def working_sign(self, message: InboundMessage) -> WorkingSign | None: ...

    def send(self, post: Post) -> list[Post]:
        """One attempt. Gives any posts that must follow from it, which are stored before they are sent."""

    def has_arrived(self, post: Post, message: InboundMessage) -> bool | None:
        """Whether the platform shows this post. None if there is no way to tell."""
