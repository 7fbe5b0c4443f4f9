"""Meta's Graph API, with each failure sorted by its error code."""

import hmac

from bot.channels.calls import NotNow, PlatformClient, PlatformError, Refused, Uncertain, json_of
from bot.inbox.message import Json
from bot.settings import Settings, reveal
from knowledge.errors import ChangguError

SEND, CONVERSATIONS = "me/messages", "me/conversations"
THROTTLED_SECONDS = 2
_THROTTLED = {4, 17, 32, 613, 80006}
_TEMPORARY = {2, 1200}
_BAD_TOKEN = {102, 190}
_UNKNOWN = 1
"""Meta may give it after a send that worked."""


def is_configured(settings: Settings) -> bool:
    """Raises if only half of it is."""
    names = ("messenger_page_token", "messenger_app_secret", "messenger_verify_token")
    missing = [name.upper() for name in names if not getattr(settings, name)]
    if 0 < len(missing) < len(names):
        raise ChangguError("Messenger is half set up", f"add {' and '.join(missing)}")
    return not missing


class GraphApi:
    def __init__(self, settings: Settings) -> None:
        token, secret = reveal(settings.messenger_page_token), reveal(settings.messenger_app_secret)
        self.token_works = True
        self._client = PlatformClient(settings.messenger_api_url, token)
        self._proof = {"appsecret_proof": hmac.new(secret.encode(), token.encode(), "sha256").hexdigest()}

    def call(self, path: str, body: Json | None = None, **query: str) -> Json:
        """One attempt: a POST if there is a body. Raises `PlatformError`."""
        response = self._client.request("POST" if body else "GET", path, json=body, params=query | self._proof)
        result = json_of(response)
        if response.is_success and "error" not in result:
            self.token_works = True
            return result
        error = result.get("error")
        self.token_works &= not (isinstance(error, dict) and error.get("code") in _BAD_TOKEN)
        raise _sort(response.status_code, error)

    def signal(self, person: str, action: str) -> None:
        """Show a person that the bot is typing, or has seen their message."""
        self.call(SEND, {"recipient": {"id": person}, "sender_action": action})

    def latest_messages(self, person: str) -> list[Json]:
        """Of the Page's conversation with a person. Meta gives only the last 20, and needs `pages_read_engagement`."""
        fields = "messages.limit(20){from,message,created_time}"
        found = self.call(CONVERSATIONS, platform="messenger", user_id=person, fields=fields)
        return [said for each in found.get("data", []) for said in each.get("messages", {}).get("data", [])]


def _sort(status: int, error: object) -> PlatformError:
    code, subcode = (error.get("code"), error.get("error_subcode")) if isinstance(error, dict) else (None, None)
    name = f"code {code}" if code else f"http_{status}"
    if subcode:
        name += f"/{subcode}"
    if code in _THROTTLED or status == 429:
        return NotNow(name, THROTTLED_SECONDS)
    if code in _TEMPORARY or status == 503:
        return NotNow(name)
    return Uncertain(name) if code == _UNKNOWN or status >= 500 else Refused(name)
