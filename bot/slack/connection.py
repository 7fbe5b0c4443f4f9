"""Putting the Slack channel together from the settings."""

from collections.abc import Callable

from fastapi import APIRouter

from bot.app import App
from bot.delivery.answering import Answerer
from bot.inbox.inbox import Inbox
from bot.settings import reveal
from bot.slack.api import SlackApi, socket_address
from bot.slack.channel import SlackChannel
from bot.slack.listeners import Listeners, build_bolt
from bot.slack.people import People
from bot.slack.questions import Questions
from bot.slack.transport import Socket, events_route


class SlackConnection:
    def __init__(self, app: App, inbox: Inbox, answerer: Answerer) -> None:
        settings = self._settings = app.settings
        self._api = SlackApi(settings.slack_api_url, reveal(settings.slack_bot_token))
        identity = self._api.identify()
        people = People(app, self._api, identity)
        questions = Questions(app, inbox.store, answerer, identity, people)
        self.channel = SlackChannel(app, self._api, identity, people, questions)
        bolt = build_bolt(Listeners(inbox, identity, people), identity, self._api.client.base_url)
        secret, app_token = reveal(settings.slack_signing_secret), reveal(settings.slack_app_token)
        self.routes = events_route(bolt, secret) if secret else APIRouter()
        self._socket = Socket(bolt, app_token, self._api.client) if app_token else None

    def health_checks(self) -> dict[str, Callable[[], bool]]:
        return {"slack": lambda: self._api.token_works and (self._socket is None or self._socket.is_connected)}

    def open(self) -> None:
        if self._socket:
            self._socket.open(socket_address(self._settings))

    def close(self) -> None:
        if self._socket:
            self._socket.close()
