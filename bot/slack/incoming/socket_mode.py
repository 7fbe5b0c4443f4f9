"""Socket Mode: events over a WebSocket that the server opens, so that it needs no public address."""

import json
import logging
import time
from typing import Any
from urllib.parse import urlsplit

from slack_bolt import App
from slack_bolt.adapter.socket_mode import SocketModeHandler
from slack_sdk import WebClient
from slack_sdk.socket_mode.builtin.connection import Connection
from slack_sdk.web import SlackResponse

from bot.channels.calls import CALL_SECONDS
from bot.network import TRUST_REMEDY, is_untrusted, proxy_for, tls_context
from knowledge.errors import ChangguError, describe

logger = logging.getLogger(__name__)

CALM_SECONDS, LONGEST_PAUSE = 120, 30
PING_SECONDS = 2.0
"""The SDK notices a connection that was cut only when five pings have failed."""


class Socket:
    def __init__(self, bolt: App, app_token: str, api_url: str) -> None:
        opener = _PacedOpener(base_url=api_url, timeout=CALL_SECONDS, ssl=tls_context())
        opener.proxy = None  # the SDK's own choice ignores NO_PROXY, and urllib's does not
        # With one thread, events are committed in the order in which they came.
        self._handler = SocketModeHandler(bolt, app_token, web_client=opener, concurrency=1, ping_interval=PING_SECONDS)
        self._handler.client.on_message_listeners.append(_warn_of_rivals)

    @property
    def is_connected(self) -> bool:
        return self._handler.client.is_connected()

    def open(self, address: str) -> None:
        self._handler.client.wss_uri = address
        self._handler.client.proxy = proxy_for(address)
        self._handler.client.connect()

    def close(self) -> None:
        self._handler.client.close()


def try_socket(address: str) -> None:
    """Open one and close it. It takes no event, so Slack sends any that it was given to a server instead."""
    faults: list[Exception] = []
    quiet = logging.Logger("socket", logging.CRITICAL)
    link = Connection(
        address, quiet, proxy=proxy_for(address), on_error_listener=faults.append, ssl_context=tls_context()
    )
    link.connect()
    is_open = link.is_active()
    link.close()
    if not is_open:
        host, cause = urlsplit(address).hostname, describe(faults[0]) if faults else "no handshake"
        remedy = (
            TRUST_REMEDY
            if any(map(is_untrusted, faults))
            else f"let WebSockets to {host} through the firewall or proxy"
        )
        raise ChangguError(f"the app token works, but no socket opens to {host} ({cause})", remedy)


class _PacedOpener(WebClient):
    """The SDK reconnects the moment that Slack hangs up, which is a storm if Slack keeps doing so."""

    _pause, _last_opened = 0, float("-inf")

    def apps_connections_open(self, **arguments: Any) -> SlackResponse:
        if time.monotonic() - self._last_opened > CALM_SECONDS:
            self._pause = 0
        else:
            time.sleep(self._pause)
            self._pause = min(2 * self._pause + 1, LONGEST_PAUSE)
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
