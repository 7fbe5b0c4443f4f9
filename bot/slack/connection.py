"""Putting the Slack channel together from the settings, as soon as Slack can be reached."""

import logging
import threading
from collections.abc import Callable
from contextlib import suppress

from fastapi import APIRouter
from slack_bolt import App as Bolt

from agents.common.errors import ChangguError
from bot.app import App
from bot.delivery.answering import Answerer
from bot.delivery.awaited import AwaitedChannel
from bot.inbox.inbox import Inbox
from bot.settings import reveal
from bot.slack.api import SlackApi, Unreachable, socket_address
from bot.slack.channel import SlackChannel
from bot.slack.listeners import Listeners, build_bolt
from bot.slack.people import People
from bot.slack.questions import Questions
from bot.slack.transport import Socket, events_route

logger = logging.getLogger(__name__)

TRY_AGAIN_SECONDS = 3.0


class SlackConnection:
    """A token that Slack turns down stops the start. An outage does not: the rest of the server has work to do."""

    def __init__(self, app: App, inbox: Inbox, answerer: Answerer) -> None:
        self._app = app
        self._inbox = inbox
        self._answerer = answerer
        self._api = SlackApi(app.settings.slack_api_url, reveal(app.settings.slack_bot_token))
        self._app_token = reveal(app.settings.slack_app_token)
        self._bolt: Bolt | None = None
        self._socket: Socket | None = None
        self._closed = threading.Event()
        self.channel = AwaitedChannel(inbox.pause)
        secret = reveal(app.settings.slack_signing_secret)
        self.routes = events_route(lambda: self._bolt, secret) if secret else APIRouter()
        with suppress(Unreachable):
            self._assemble()

    def health_checks(self) -> dict[str, Callable[[], bool]]:
        return {"slack": lambda: self._api.token_works and self._is_listening()}

    def open(self) -> None:
        with suppress(Unreachable):
            if self._bolt:
                self._connect()
                return
        threading.Thread(target=self._keep_trying, name="slack", daemon=True).start()

    def close(self) -> None:
        self._closed.set()
        if self._socket:
            self._socket.close()

    def _is_listening(self) -> bool:
        return bool(self._socket and self._socket.is_connected if self._app_token else self._bolt)

    def _keep_trying(self) -> None:
        while not self._closed.is_set():
            try:
                self._connect()
                return
            except ChangguError as error:
                logger.error("Slack will be tried again", extra={"error": str(error)})
                self._closed.wait(TRY_AGAIN_SECONDS)

    def _connect(self) -> None:
        bolt = self._bolt or self._assemble()
        if self._app_token:
            address = socket_address(self._app.settings)
            if not self._closed.is_set():
                self._socket = Socket(bolt, self._app_token, self._api.client)
                self._socket.open(address)

    def _assemble(self) -> Bolt:
        app, api, identity = self._app, self._api, self._api.identify()
        people = People(app, api, identity)
        questions = Questions(app, self._inbox.store, self._answerer, identity, people)
        self.channel.ready = SlackChannel(app, api, identity, people, questions)
        self._bolt = build_bolt(Listeners(self._inbox, identity, people), identity, api.client.base_url)
        return self._bolt
