"""Meta's Graph API, with each failure sorted by its error code."""

import httpx

from agents.common.errors import ChangguError
from bot.delivery.channel import CALL_SECONDS, NotNow, PlatformError, Refused, Uncertain
from bot.inbox.message import Json
from bot.settings import Settings, reveal

THROTTLED_SECONDS = 2
_THROTTLED = {4, 17, 32, 613, 80006}
_TEMPORARY = {2, 1200}
_UNKNOWN = 1
"""Meta may give it after a send that worked."""


def is_configured(settings: Settings) -> bool:
    """Raises if only half of it is."""
    names = ("messenger_page_token", "messenger_app_secret", "messenger_verify_token")
    missing = [name.upper() for name in names if not getattr(settings, name)]
    if 0 < len(missing) < len(names):
        raise ChangguError(f"Messenger is half set up; add {' and '.join(missing)}")
    return not missing


class GraphApi:
    def __init__(self, settings: Settings) -> None:
        # In a header, the token stays out of addresses and so out of logs.
        authorization = {"Authorization": f"Bearer {reveal(settings.messenger_page_token)}"}
        self._client = httpx.Client(base_url=settings.messenger_api_url, headers=authorization, timeout=CALL_SECONDS)

    def call(self, path: str, body: Json | None = None) -> Json:
        """One attempt: a POST if there is a body. Raises `PlatformError`."""
        try:
            response = self._client.request("POST" if body else "GET", path, json=body)
        except (httpx.ConnectError, httpx.ConnectTimeout, httpx.PoolTimeout) as error:
            raise NotNow(type(error).__name__) from None
        except httpx.HTTPError as error:
            raise Uncertain(type(error).__name__) from None
        try:
            result = dict(response.json())
        except (TypeError, ValueError):
            result = {}
        if response.is_success and "error" not in result:
            return result
        raise _sort(response.status_code, result.get("error"))

    def close(self) -> None:
        self._client.close()


def _sort(status: int, error: object) -> PlatformError:
    code, subcode = (error.get("code"), error.get("error_subcode")) if isinstance(error, dict) else (None, None)
    name = f"code {code}" + (f"/{subcode}" if subcode else "") if code else f"http_{status}"
    if code in _THROTTLED or status == 429:
        return NotNow(name, THROTTLED_SECONDS)
    if code in _TEMPORARY or status == 503:
        return NotNow(name)
    return Uncertain(name) if code == _UNKNOWN or status >= 500 else Refused(name)
