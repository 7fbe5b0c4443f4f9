"""The list of channels."""

from collections.abc import Callable
from typing import Protocol

from fastapi import APIRouter

from bot.app import App
from bot.delivery.answering import Answerer
from bot.delivery.channel import Channel
from bot.inbox.inbox import Inbox
from bot.messenger import api as messenger
from bot.messenger.connection import MessengerConnection
from bot.slack import api as slack
from bot.slack.connection import SlackConnection


class Connection(Protocol):
    """A channel, and the way in for its messages."""

    @property
    def channel(self) -> Channel: ...

    @property
    def routes(self) -> APIRouter: ...

    def health_checks(self) -> dict[str, Callable[[], bool]]: ...

    def open(self) -> None:
        """Called once the inbox takes messages."""

    def close(self) -> None: ...


def connect_channels(app: App, inbox: Inbox) -> dict[str, Connection]:
    """Those that the settings name."""
    answerer = Answerer(app)
    connections: dict[str, Connection] = {}
    if messenger.is_configured(app.settings):
        connections["messenger"] = MessengerConnection(app, inbox, answerer)
    if slack.is_configured(app.settings):
        connections["slack"] = SlackConnection(app, inbox, answerer)
    return connections
