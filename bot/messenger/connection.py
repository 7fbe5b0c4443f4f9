"""Putting the Messenger channel together from the settings."""

from collections.abc import Callable

from bot.app import App
from bot.delivery.answering import Answerer
from bot.inbox.inbox import Inbox
from bot.messenger.api import GraphApi
from bot.messenger.channel import MessengerChannel
from bot.messenger.webhook import webhook_routes
from bot.settings import reveal


class MessengerConnection:
    def __init__(self, app: App, inbox: Inbox, answerer: Answerer) -> None:
        settings = app.settings
        self.channel = MessengerChannel(app, inbox.store, answerer, GraphApi(settings))
        self.routes = webhook_routes(
            inbox.accept, reveal(settings.messenger_app_secret), reveal(settings.messenger_verify_token)
        )

    def health_checks(self) -> dict[str, Callable[[], bool]]:
        return {}

    def open(self) -> None:
        """Meta calls the webhook; there is nothing to open."""

    def close(self) -> None:
        """Nor to close."""
