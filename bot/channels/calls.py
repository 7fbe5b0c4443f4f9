"""Calling a platform's API, with each failure sorted by whether the call may have taken effect."""

import weakref
from contextlib import closing
from functools import lru_cache
from typing import Any

import httpx

from bot.inbox.message import Json
from bot.network import UNTRUSTED, is_untrusted, proxy_for, tls_context
from knowledge.errors import ChangguError

CALL_SECONDS = 15
_NEVER_SENT = (httpx.ConnectError, httpx.ConnectTimeout, httpx.ProxyError)


class PlatformError(Exception):
    """Its text is the platform's error code, which is logged, and so holds nobody's words."""

    def __init__(self, code: str, retry_after: float = 0) -> None:
        super().__init__(code)
        self.platform_code = code
        self.retry_after = retry_after
        """Seconds, if the platform is throttling."""


class Refused(PlatformError):
    """It did not take effect, and never will."""


class NotNow(PlatformError):
    """It did not take effect, and may be tried again."""


class Uncertain(PlatformError):
    """It may have taken effect."""


class PlatformClient:
    """It keeps its connections open, and never repeats a request by itself.

    It uses httpx's transport alone. The client around it adds cookies and redirects, and a third to a call's CPU.
    """

    def __init__(self, url: str, token: str | None) -> None:
        self._headers = {"User-Agent": "changgu", "Accept-Encoding": "gzip"}
        if token:
            self._headers["Authorization"] = f"Bearer {token}"  # not in the address, which may be logged
        try:
            self._url = httpx.URL(url)
            limits = httpx.Limits(max_keepalive_connections=20)
            self._transport = httpx.HTTPTransport(verify=tls_context(), limits=limits, proxy=proxy_for(url))
        except (httpx.InvalidURL, ValueError):  # its text may quote the proxy's password
            fault = f"{url}, or the proxy that is set, is not a valid address"
            raise ChangguError(fault, "correct it, with any / # ? in a password escaped as %2F %23 %3F") from None
        weakref.finalize(self, self._transport.close)

    def request(self, method: str, path: str, headers: Json | None = None, **content: Any) -> httpx.Response:
        """`path` lies below the client's address. Raises `PlatformError` if no response comes."""
        address, all_headers = _below(self._url, path), self._headers | (headers or {})
        timeout = httpx.Timeout(CALL_SECONDS).as_dict()
        request = httpx.Request(method, address, headers=all_headers, extensions={"timeout": timeout}, **content)
        try:
            with closing(self._transport.handle_request(request)) as response:
                response.read()
        except _NEVER_SENT as error:
            raise NotNow(UNTRUSTED if is_untrusted(error) else type(error).__name__) from None
        except httpx.HTTPError as error:
            raise Uncertain(type(error).__name__) from None
        return response


@lru_cache
def _below(url: httpx.URL, path: str) -> httpx.URL:
    return httpx.URL(f"{str(url).rstrip('/')}/{path.lstrip('/')}") if path else url


def json_of(response: httpx.Response) -> Json:
    """Empty if it is not the platform's own answer: a proxy's page, perhaps."""
    try:
        body = response.json()
    except ValueError:
        return {}
    return body if isinstance(body, dict) else {}
