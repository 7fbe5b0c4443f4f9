"""Slack's events and clicks, translated into the inbox's messages."""

import html
import re
from typing import Literal

from agents.common.answer import Frozen
from bot.inbox.message import Json, Message, message_id
from bot.slack.api import Identity

Kind = Literal["question", "feedback", "preview", "confirm", "cancel", "home", "prompts", "stopped"]

MENTION = re.compile(r"<@([UW]\w+)(?:\|[^>]*)?>")
_CALL_TO_MANY = re.compile(r"<!(?:channel|here|everyone|subteam\^)[^>]*>")
_LINK = re.compile(r"<(?!@)(#?)([^>|]*)(?:\|([^>]*))?>")
_STYLED = re.compile(r"(?<![\w*`])(```|[*`])(?=\S)(.+?)(?<=\S)\1", re.DOTALL)
_SAID_BY_A_PERSON = (None, "file_share", "thread_broadcast")
_SYSTEM_USERS = ("USLACK", "USLACKBOT")


class Origin(Frozen):
    """Where a message came from: its `details` in the inbox."""

    user: str
    channel: str = ""
    root: str | None = None
    """The thread's first message. None at the top level of a DM."""
    ts: str = ""
    """The person's message, or the bot's message whose button they pressed."""
    direct: bool = False
    """It is known to be a DM."""
    external: bool = False
    overheard: bool = False
    """Said in a thread that the bot has joined, without a mention."""
    tapped: bool = False
    files: bool = False
    value: str = ""
    """Of the button that was pressed."""


def thread_id(identity: Identity, channel: str, root: str | None) -> str:
    return f"slack:{identity.team}:{channel}:{root or 'dm'}"


def speaker_id(user: str) -> str:
    return f"slack:{user}"


def said_id(channel: str, ts: str) -> str:
    """Twin events and redeliveries have different event ids, and the same channel and ts."""
    return message_id("slack", channel, ts)


def read_message(body: Json, identity: Identity) -> Message | None:
    """None if no person said it, or if it cannot be meant for the bot."""
    event = body["event"]
    user, text = event.get("user"), event.get("text") or ""
    by_a_bot = event.get("bot_id") or user in (None, identity.user, *_SYSTEM_USERS)
    if by_a_bot or event.get("subtype") not in _SAID_BY_A_PERSON or event.get("edited"):
        return None
    direct = event.get("channel_type") == "im"
    addressed = direct or event["type"] == "app_mention" or identity.user in MENTION.findall(text)
    if not addressed and not event.get("thread_ts"):
        return None
    origin = Origin(
        user=user,
        channel=event["channel"],
        root=event.get("thread_ts") or (None if direct else event["ts"]),
        ts=event["ts"],
        direct=direct,
        external=bool(body.get("is_ext_shared_channel")),
        overheard=not addressed,
        files=bool(event.get("files") or (event.get("attachments") and not _as_typed(text, identity))),
    )
    key = said_id(origin.channel, origin.ts)
    return to_message("question", key, origin, float(origin.ts), identity, _as_typed(text, identity))


def names_others(event: Json) -> bool:
    text = event.get("text") or ""
    return bool(MENTION.search(text) or _CALL_TO_MANY.search(text))


def read_click(body: Json) -> Origin:
    container, message = body.get("container") or {}, body.get("message") or {}
    ts = container.get("message_ts") or message.get("ts", "")
    root = container.get("thread_ts") or message.get("thread_ts")
    return Origin(
        user=body["user"]["id"],
        channel=container.get("channel_id") or (body.get("channel") or {}).get("id", ""),
        # A top-level answer in a DM gains a thread_ts of its own once someone opens a thread under it.
        root=root if root != ts else None,
        ts=ts,
        tapped=True,
    )


def to_message(kind: Kind, key: str, origin: Origin, sent_at: float, identity: Identity, text: str = "") -> Message:
    # Only questions belong to a conversation. The rest must not wait behind one.
    conversation = thread_id(identity, origin.channel, origin.root)
    return Message(
        id=key,
        channel="slack",
        kind=kind,
        thread=conversation if kind == "question" else thread_id(identity, origin.user, "aside"),
        speaker=speaker_id(origin.user),
        sent_at=sent_at,
        text=text,
        details=origin.model_dump(exclude_defaults=True),
    )


def _as_typed(text: str, identity: Identity) -> str:
    """Mentions of other people stay, for the worker to look up."""
    text = MENTION.sub(lambda found: "" if found[1] == identity.user else found[0], text)
    text = _LINK.sub(lambda found: found[1] + (found[3] or found[2]), _CALL_TO_MANY.sub("", text))
    text = _STYLED.sub(r"\2", text)
    return re.sub(r"&(?:amp|lt|gt);", lambda found: html.unescape(found[0]), text).strip().lstrip(",:").strip()
