"""What `changgu doctor` finds out about Messenger."""

from bot.channels.calls import PlatformError, Refused
from bot.findings import Finding
from bot.messenger.api import CONVERSATIONS, GraphApi, is_configured
from bot.network import remedy_for
from bot.settings import Settings

FIELDS = ("messages", "messaging_postbacks", "message_echoes")
_NEW_TOKEN = "make a new Page token with pages_messaging, pages_manage_metadata and pages_read_engagement"


def check_messenger(settings: Settings) -> list[Finding]:
    """Raises `ChangguError` if it is half set up."""
    if not is_configured(settings):
        return [Finding("ok", "Messenger", "not set up")]
    try:
        api = GraphApi(settings)
        return [_subscription(api), *_conversations(api)]
    except Refused as error:
        text = f"Meta turned MESSENGER_PAGE_TOKEN down ({error})"
        remedy = _NEW_TOKEN
    except PlatformError as error:
        text = f"cannot reach Meta at {settings.messenger_api_url} ({error})"
        remedy = remedy_for(error, "MESSENGER_API_URL")
    return [Finding("fail", "Messenger", text, remedy)]


def _subscription(api: GraphApi) -> Finding:
    apps = api.call("me/subscribed_apps").get("data", [])
    subscribed = {field for each in apps for field in each.get("subscribed_fields", [])}
    if missing := [field for field in FIELDS if field not in subscribed]:
        text = f"the Page token works, but the Page is not subscribed to {' and '.join(missing)}"
        return Finding("warn", "Messenger", text, "subscribe it in the app's Messenger settings, under Webhooks")
    return Finding("ok", "Messenger", "the Page token works, and the Page is subscribed")


def _conversations(api: GraphApi) -> list[Finding]:
    try:
        api.call(CONVERSATIONS, platform="messenger", fields="id", limit="1")
    except Refused as error:
        text = f"the Page token cannot read conversations, to see whether a reply arrived ({error})"
        return [Finding("warn", "Messenger", text, _NEW_TOKEN)]
    return []
