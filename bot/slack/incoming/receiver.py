"""Getting Slack's events to Bolt, over HTTP or Socket Mode, as soon as Slack can be reached."""

import logging
import threading
from contextlib import suppress

from fastapi import APIRouter, Request, Response
from slack_bolt import BoltRequest
from slack_sdk.signature import SignatureVerifier

from bot.channels.webhook import in_a_thread, read_body
from bot.settings import Settings, reveal
from bot.slack.api import SlackApi, Unreachable, socket_address
from bot.slack.incoming.listeners import Listeners, build_bolt
from bot.slack.incoming.modals import Modals
from bot.slack.incoming.socket_mode import Socket
from bot.slack.manifest import SCOPES
from knowledge.errors import ChangguError

logger = logging.getLogger(__name__)

TRY_AGAIN_SECONDS = 3.0


class Receiver:
    """A token that Slack turns down stops the start. An outage does not: the rest of the server has work to do."""

    def __init__(self, settings: Settings, api: SlackApi, listeners: Listeners, modals: Modals) -> None:
        self._settings = settings
        self._api = api
        self._bolt = build_bolt(listeners, modals, api)
        self._socket: Socket | None = None
        self._closed = threading.Event()
        self.routes = APIRouter()
        if settings.slack_signing_secret:
            self.routes.add_route("/slack/events", self._receive, ["POST"])
        with suppress(Unreachable):
            api.identify()

    @property
    def is_listening(self) -> bool:
        if self._settings.slack_app_token:
            return self._socket is not None and self._socket.is_connected
        return self._api.is_identified

    def open(self) -> None:
        with suppress(Unreachable):
            if self._api.is_identified:
                self._connect()
                return
        threading.Thread(target=self._keep_trying, name="slack", daemon=True).start()

    def close(self) -> None:
        self._closed.set()
        if self._socket:
            self._socket.close()

    async def _receive(self, request: Request) -> Response:
        body, headers = await read_body(request), dict(request.headers)
        if not self._is_signed(body, headers):
            logger.warning("a request was not signed by Slack; if it came from Slack, check SLACK_SIGNING_SECRET")
            return Response("the signature is wrong, missing or stale", 401)
        try:
            event = BoltRequest(body=body.decode(), headers=dict(headers))
        except (AttributeError, TypeError, ValueError):
            return Response("the body is not a Slack payload", 400)
        if not self._api.is_identified:
            return Response("Slack's API has not been reached yet; try again", 503)
        result = await in_a_thread(self._bolt.dispatch, event)
        return Response(result.body, result.status, result.first_headers())

    def _is_signed(self, body: bytes, headers: dict[str, str]) -> bool:
        try:
            return SignatureVerifier(reveal(self._settings.slack_signing_secret)).is_valid_request(body, headers)
        except (TypeError, ValueError):  # a timestamp that is no number, or bytes that are no text
            return False

    def _keep_trying(self) -> None:
        while not self._closed.is_set():
            try:
                self._connect()
                return
            except ChangguError as error:
                logger.error("Slack will be tried again", extra={"error": str(error)})
                self._closed.wait(TRY_AGAIN_SECONDS)

    def _connect(self) -> None:
        if not self._api.is_identified:
            self._api.identify()
        if missing := sorted(SCOPES.keys() - (self._api.scopes or SCOPES)):
            logger.error("the Slack bot token lacks scopes; run `changgu doctor`", extra={"error": " ".join(missing)})
        if app_token := reveal(self._settings.slack_app_token):
            address = socket_address(self._settings)
            if not self._closed.is_set():
                self._socket = Socket(self._bolt, app_token, self._api.url)
                self._socket.open(address)
