"""Slack's Web API, with each failure sorted by whether the call may have taken effect."""

import ssl
import time
from collections.abc import Iterator
from dataclasses import dataclass
from http.client import HTTPException
from typing import Any
from urllib.error import URLError

from slack_sdk import WebClient
from slack_sdk.errors import SlackApiError
from slack_sdk.web import SlackResponse

from agents.common.errors import ChangguError
from bot.delivery.channel import CALL_SECONDS, NotNow, PlatformError, Refused, Uncertain
from bot.inbox.message import Json
from bot.settings import Settings, reveal

_TAKE_JSON = ("chat.", "views.", "agents.", "assistant.")
_THROTTLED = {"ratelimited", "rate_limited", "message_limit_exceeded"}
_BROKEN = {"internal_error", "fatal_error", "service_unavailable", "request_timeout"}
_PASSING = {"fetch_members_failed", "update_failed", "external_channel_migrating", "team_added_to_org"}
_BAD_TOKEN = {"invalid_auth", "not_authed", "token_revoked", "token_expired", "account_inactive"}
WAITS = (0.3, 1.0, 2.0)
_LONGEST_WAIT = 10


class Unreachable(ChangguError):
    """Slack did not answer, so the settings may well be right."""


@dataclass(frozen=True)
class Identity:
    team: str
    team_name: str
    enterprise: str | None
    user: str
    bot: str | None
    scopes: frozenset[str] | None
    """None if Slack did not say."""


def is_configured(settings: Settings) -> bool:
    """Raises if only half of it is."""
    listens = settings.slack_app_token or settings.slack_signing_secret
    if settings.slack_bot_token and not listens:
        raise ChangguError("Slack is half set up; add SLACK_APP_TOKEN (Socket Mode) or SLACK_SIGNING_SECRET (HTTP)")
    if listens and not settings.slack_bot_token:
        raise ChangguError("SLACK_BOT_TOKEN is missing; copy the xoxb- token from the app's OAuth & Permissions page")
    return bool(listens)


class SlackApi:
    def __init__(self, url: str, token: str) -> None:
        # The SDK's own retry would repeat a post whose response was lost.
        self.client = WebClient(
            token, url.rstrip("/") + "/", CALL_SECONDS, ssl=ssl.create_default_context(), retry_handlers=[]
        )
        self.token_works = True

    def identify(self) -> Identity:
        found = self.prove_token("auth.test", "SLACK_BOT_TOKEN", "copy the xoxb- token from OAuth & Permissions")
        scopes = _header(found, "x-oauth-scopes")
        return Identity(
            team=found["team_id"],
            team_name=found.get("team", ""),
            enterprise=found.get("enterprise_id"),
            user=found["user_id"],
            bot=found.get("bot_id"),
            scopes=frozenset(scope.strip() for scope in scopes.split(",")) if scopes else None,
        )

    def prove_token(self, method: str, setting: str, remedy: str) -> SlackResponse:
        try:
            return self.insist(method)
        except Refused as error:
            raise ChangguError(f"Slack turned {setting} down ({error}); {remedy}") from None
        except PlatformError as error:
            raise Unreachable(
                f"cannot reach Slack at {self.client.base_url} ({error}); check the network and SLACK_API_URL"
            ) from None

    def call(self, method: str, **arguments: Any) -> SlackResponse:
        """One attempt. Raises `PlatformError`."""
        given = {name: value for name, value in arguments.items() if value is not None}
        body: dict[str, Any] = {"json": given} if method.startswith(_TAKE_JSON) else {"params": given}
        try:
            response = self.client.api_call(method, **body)
        except SlackApiError as error:
            failure = _sort(error.response)
            self.token_works &= str(failure) not in _BAD_TOKEN
            raise failure from None
        except URLError as error:  # urllib wraps only what went wrong before the request was out
            raise NotNow(type(error.reason).__name__) from None
        except (OSError, HTTPException, ValueError) as error:
            raise Uncertain(type(error).__name__) from None
        self.token_works = True
        return response

    def insist(self, method: str, **arguments: Any) -> SlackResponse:
        """A few attempts, for a call that does no harm twice."""
        for wait in WAITS:
            try:
                return self.call(method, **arguments)
            except (NotNow, Uncertain) as error:
                if error.retry_after > _LONGEST_WAIT:
                    raise
                time.sleep(max(wait, error.retry_after))
        return self.call(method, **arguments)

    def pages(self, method: str, **arguments: Any) -> Iterator[SlackResponse]:
        while True:
            page = self.insist(method, **arguments)
            yield page
            if not (cursor := next_cursor(page)):
                return
            arguments["cursor"] = cursor


def socket_address(settings: Settings) -> str:
    api = SlackApi(settings.slack_api_url, reveal(settings.slack_app_token))
    remedy = "turn Socket Mode on, and make an xapp- token with connections:write under Basic Information"
    return str(api.prove_token("apps.connections.open", "SLACK_APP_TOKEN", remedy)["url"])


def next_cursor(page: SlackResponse) -> str | None:
    metadata: Json = page.get("response_metadata") or {}
    return metadata.get("next_cursor") or None


def _sort(response: object) -> PlatformError:
    if not isinstance(response, SlackResponse):
        return Uncertain("unreadable_response")
    code = response.data.get("error", "") if isinstance(response.data, dict) else ""
    if response.status_code == 429 or code in _THROTTLED:
        wait = _header(response, "retry-after")
        return NotNow("ratelimited", int(wait) if wait.isdigit() else 1)
    if code in _PASSING:
        return NotNow(code)
    if not code.isidentifier():  # not Slack's own answer: a proxy's page, perhaps
        return Uncertain(f"http_{response.status_code}")
    return Uncertain(code) if response.status_code >= 500 or code in _BROKEN else Refused(code)


def _header(response: SlackResponse, name: str) -> str:
    return next((str(value) for key, value in response.headers.items() if key.lower() == name), "")
