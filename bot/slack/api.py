"""Slack's Web API: who the bot is, and which of Slack's errors mean what."""

import time
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

import httpx

from bot.channels.calls import NotNow, PlatformClient, PlatformError, Refused, Uncertain, json_of
from bot.inbox.message import Json
from bot.network import remedy_for
from bot.settings import Settings, reveal
from knowledge.errors import ChangguError

WAITS = (0.3, 1.0, 2.0)
LONGEST_WAIT = 10

_TAKE_JSON = ("chat.", "views.", "agents.", "assistant.")
_THROTTLED = {"ratelimited", "rate_limited", "message_limit_exceeded"}
_BROKEN = {"internal_error", "fatal_error", "service_unavailable", "request_timeout"}
_TEMPORARY = {"fetch_members_failed", "update_failed", "external_channel_migrating", "team_added_to_org"}
_BAD_TOKEN = {"invalid_auth", "not_authed", "token_revoked", "token_expired", "account_inactive"}


class Unreachable(ChangguError):
    """Slack did not answer, so the settings may well be right."""


@dataclass(frozen=True)
class Identity:
    team: str
    team_name: str
    enterprise: str | None
    user: str
    bot: str


def is_configured(settings: Settings) -> bool:
    """Raises if only half of it is."""
    listens = settings.slack_app_token or settings.slack_signing_secret
    if settings.slack_bot_token and not listens:
        raise ChangguError("Slack is half set up", "add SLACK_APP_TOKEN (Socket Mode) or SLACK_SIGNING_SECRET (HTTP)")
    if listens and not settings.slack_bot_token:
        raise ChangguError("SLACK_BOT_TOKEN is missing", "copy the xoxb- token from the app's OAuth & Permissions page")
    return bool(listens)


class SlackApi:
    """Not the SDK's client, which opens a new connection for every call, at three times the CPU."""

    def __init__(self, url: str, token: str) -> None:
        self.url = url.rstrip("/") + "/"
        self.token_works = True
        self.scopes: set[str] | None = None  # until Slack has said
        self._client = PlatformClient(self.url, token)
        self._identity: Identity | None = None

    @property
    def is_identified(self) -> bool:
        return self._identity is not None

    @property
    def identity(self) -> Identity:
        """Raises `NotNow` in a server that has not reached Slack since it started."""
        if self._identity is None:
            raise NotNow("not_connected")
        return self._identity

    def identify(self) -> Identity:
        found = self.prove_token("auth.test", "SLACK_BOT_TOKEN", "copy the xoxb- token from OAuth & Permissions")
        if not found.get("bot_id"):
            raise ChangguError("SLACK_BOT_TOKEN is not a bot's token", "copy the xoxb- token from OAuth & Permissions")
        self._identity = Identity(
            team=found["team_id"],
            team_name=found.get("team", ""),
            enterprise=found.get("enterprise_id"),
            user=found["user_id"],
            bot=found["bot_id"],
        )
        return self._identity

    def prove_token(self, method: str, setting: str, remedy: str) -> Json:
        try:
            return self.insist(method)
        except Refused as error:
            raise ChangguError(f"Slack turned {setting} down ({error})", remedy) from None
        except PlatformError as error:
            advice = remedy_for(error, "SLACK_API_URL")
            raise Unreachable(f"cannot reach Slack at {self.url} ({error})", advice) from None

    def call(self, method: str, **arguments: Any) -> Json:
        """One attempt. Raises `PlatformError`."""
        given = {name: value for name, value in arguments.items() if value is not None}
        if method.startswith(_TAKE_JSON):
            headers = {"Content-Type": "application/json; charset=utf-8"}
            response = self._client.request("POST", method, json=given, headers=headers)
        else:
            response = self._client.request("POST", method, data=given)
        result = json_of(response)
        if not (response.is_success and result.get("ok")):
            code = str(result.get("error", ""))
            self.token_works &= code not in _BAD_TOKEN
            raise _sort(code, response)
        self.token_works = True
        if granted := response.headers.get("x-oauth-scopes"):
            self.scopes = {scope.strip() for scope in granted.split(",")}
        return result

    def upload(self, url: str, content: bytes) -> None:
        """To the address that `files.getUploadURLExternal` gave, which needs no token and gets none."""
        response = PlatformClient(url, token=None).request("POST", "", content=content)
        if not response.is_success:
            raise Refused(f"http_{response.status_code}")

    def insist(self, method: str, **arguments: Any) -> Json:
        """A few attempts, for a call that does no harm twice."""
        for wait in WAITS:
            try:
                return self.call(method, **arguments)
            except (NotNow, Uncertain) as error:
                if error.retry_after > LONGEST_WAIT:
                    raise
                time.sleep(max(wait, error.retry_after))
        return self.call(method, **arguments)

    def pages(self, method: str, **arguments: Any) -> Iterator[Json]:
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


def next_cursor(page: Json) -> str | None:
    metadata: Json = page.get("response_metadata") or {}
    return metadata.get("next_cursor") or None


def _sort(code: str, response: httpx.Response) -> PlatformError:
    if response.status_code == httpx.codes.TOO_MANY_REQUESTS or code in _THROTTLED:
        wait = response.headers.get("retry-after", "")
        return NotNow("ratelimited", max(int(wait), 1) if wait.isdecimal() else 1)
    if code in _TEMPORARY:
        return NotNow(code)
    if not code.isidentifier():  # not Slack's own answer
        return Uncertain(f"http_{response.status_code}")
    return Uncertain(code) if response.is_server_error or code in _BROKEN else Refused(code)
