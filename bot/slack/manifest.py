"""The Slack app's manifest, and why it asks for each scope."""

from typing import Any

SCOPES = {
    "app_mentions:read": "hear mentions",
    "chat:write": "reply, and show a status",
    "im:history": "hear DMs",
    "channels:history": "follow threads in public channels",
    "groups:history": "follow threads in private channels",
    "mpim:history": "follow threads in group DMs",
    "channels:read": "see who reads a public channel",
    "groups:read": "see who reads a private channel",
    "mpim:read": "see who reads a group DM",
    "im:read": "find the DMs that came during an outage",
    "im:write": "send private answers by DM",
    "users:read": "tell guests from colleagues",
    "users:read.email": "match a person to the roster",
    "reactions:write": "show that it is working, in a DM",
}
OPTIONAL_SCOPES = {
    "files:write": "send a long list as a spreadsheet",
    "usergroups:read": "read an @group as the name of its team",
}
"""Without one of these the bot works, and lacks that one feature."""
EVENTS = (
    "app_home_opened",
    "app_mention",
    "channel_shared",
    "member_joined_channel",
    "message.channels",
    "message.groups",
    "message.im",
    "message.mpim",
    "user_change",
    "user_guest_status_changed",
)
DESCRIPTION = "세금과 회사 생활에 관한 질문에 근거와 함께 답해요."


def build_manifest(*, url: str | None = None, agent: bool = False) -> dict[str, Any]:
    """For Socket Mode, unless `url` is the server's public address."""
    address = {"request_url": f"{url.rstrip('/').removesuffix('/slack/events')}/slack/events"} if url else {}
    home = {"home_tab_enabled": True, "messages_tab_enabled": True, "messages_tab_read_only_enabled": False}
    return {
        "display_information": {"name": "창구", "description": DESCRIPTION},
        "features": {
            "bot_user": {"display_name": "changgu", "always_online": True},
            "app_home": home,
            **({"agent_view": {"agent_description": DESCRIPTION}} if agent else {}),
        },
        "oauth_config": {
            "scopes": {"bot": sorted([*SCOPES, *OPTIONAL_SCOPES, *(["assistant:write"] if agent else [])])}
        },
        "settings": {
            "event_subscriptions": {**address, "bot_events": [*EVENTS, *(["agent_session_stopped"] if agent else [])]},
            "interactivity": {"is_enabled": True, **address},
            "socket_mode_enabled": not url,
            "org_deploy_enabled": False,
            "token_rotation_enabled": False,
        },
    }
