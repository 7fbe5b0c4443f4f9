"""The two ways in which Slack's events reach Bolt."""

import json
import logging
import time
from collections.abc import Callable
from typing import Any

from fastapi import APIRouter, Request, Response
from fastapi.concurrency import run_in_threadpool
from slack_bolt import App, BoltRequest
from slack_bolt.adapter.socket_mode import SocketModeHandler
from slack_sdk import WebClient
from slack_sdk.signature import SignatureVerifier
from slack_sdk.web import SlackResponse

from bot.delivery.webhook import read_body

logger = logging.getLogger(__name__)

CALM_SECONDS, LONGEST_PAUSE = 120, 30
PING_SECONDS = 2.0
"""The SDK notices a connection that was cut only when five pings have failed."""


def events_route(find_bolt: Callable[[], App | None], signing_secret: str) -> APIRouter:
    """Until there is a Bolt app, events are left for Slack to retry."""
    router, verifier = APIRouter(), SignatureVerifier(signing_secret)

    def is_signed(body: bytes, headers: dict[str, str]) -> bool:
        try:
            return verifier.is_valid_request(body, headers)
        except (TypeError, ValueError):  # a timestamp that is no number, or bytes that are no text
            return False

    @router.post("/slack/events")
    async def receive(request: Request) -> Response:
        body, headers = await read_body(request), dict(request.headers)
        if not is_signed(body, headers):
            return Response("the signature is wrong, missing or stale", 401)
        try:
            event = BoltRequest(body=body.decode(), headers=dict(headers))
        except (AttributeError, TypeError, ValueError):
            return Response("the body is not a Slack payload", 400)
        if not (bolt := find_bolt()):
            return Response("Slack's API has not been reached yet; try again", 503)
        result = await run_in_threadpool(bolt.dispatch, event)
        return Response(result.body, result.status, result.first_headers())

    return router


class Socket:
    def __init__(self, bolt: App, app_token: str, api: WebClient) -> None:
        opener = _PacedOpener(base_url=api.base_url, timeout=api.timeout, ssl=api.ssl)
        # With one thread, events are committed in the order in which they came.
        self._handler = SocketModeHandler(bolt, app_token, web_client=opener, concurrency=1, ping_interval=PING_SECONDS)
        self._handler.client.on_message_listeners.append(_warn_of_rivals)

    @property
    def is_connected(self) -> bool:
        return self._handler.client.is_connected()

    def open(self, address: str) -> None:
        self._handler.client.wss_uri = address
        self._handler.client.connect()

    def close(self) -> None:
        self._handler.client.close()


class _PacedOpener(WebClient):
    """The SDK reconnects the moment that Slack hangs up, which is a storm if Slack keeps doing so."""

    _streak, _last_opened = 0, float("-inf")

    def apps_connections_open(self, **arguments: Any) -> SlackResponse:
        self._streak = self._streak + 1 if time.monotonic() - self._last_opened < CALM_SECONDS else 0
        time.sleep(min(2 ** min(self._streak - 1, 10) - 1, LONGEST_PAUSE) if self._streak else 0)
        self._last_opened = time.monotonic()
        return super().apps_connections_open(**arguments)


def _warn_of_rivals(raw: str) -> None:
    frame = json.loads(raw) if raw.startswith("{") else {}
    if frame.get("type") == "hello" and (count := frame.get("num_connections", 1)) > 1:
        logger.warning(
            "this Slack app has several Socket Mode connections, and each takes a share of the events; "
            "stop any server that does not share this database",
            extra={"num_connections": count},
        )
    if frame.get("type") == "disconnect" and frame.get("reason") not in ("warning", "refresh_requested"):
        logger.warning("Slack closed the Socket Mode connection", extra={"reason": frame.get("reason")})
