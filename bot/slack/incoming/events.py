"""Slack's events and clicks, translated into the inbox's messages."""

from typing import Literal

from bot.inbox.message import InboundMessage, Json, message_id
from bot.slack.api import Identity
from bot.slack.incoming.markup import CALL_TO_ALL, GROUP, MENTION, Unread, read_said
from knowledge.frozen import Frozen

Kind = Literal["question", "feedback", "preview", "confirm", "cancel", "desk", "home", "prompts", "stopped"]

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
    """The event says that it is a DM."""
    external: bool = False
    """The event says that the channel is shared with another company."""
    tapped: bool = False
    files: bool = False
    unread: tuple[Unread, ...] = ()
    borrowed: bool = False
    """The text is that of another person's message."""
    value: str = ""
    """Of the button that was pressed."""

    @property
    def is_dm(self) -> bool:
        """A click does not say so, but the id of a DM, and of nothing else, starts with D."""
        return self.direct or self.channel.startswith("D")


def thread_id(team: str, channel: str, root: str | None) -> str:
    return f"slack:{team}:{channel}:{root or 'dm'}"


def channel_of(thread: str) -> str:
    return thread.split(":")[2]


def speaker_id(user: str) -> str:
    return f"slack:{user}"


def user_of(speaker: str) -> str:
    return speaker.removeprefix("slack:")


def said_id(channel: str, ts: str) -> str:
    """Twin events and redeliveries have different event ids, and the same channel and ts."""
    return message_id("slack", channel, ts)


def is_by_a_person(message: Json, identity: Identity) -> bool:
    by_a_bot = message.get("bot_id") or message.get("user") in (None, identity.user, *_SYSTEM_USERS)
    return not by_a_bot and message.get("subtype") in _SAID_BY_A_PERSON


def read_message(event: Json, identity: Identity, *, external: bool) -> InboundMessage | None:
    """None if no person said it, or if it cannot be meant for the bot."""
    if not is_by_a_person(event, identity) or event.get("edited"):
        return None
    direct = event.get("channel_type") == "im"
    mentioned = event.get("type") == "app_mention" or mentions_bot(event, identity)
    if not (direct or mentioned or event.get("thread_ts")):
        return None
    said = read_said(event, identity.user, to_bot=direct or mentioned)
    text = said.text
    files = bool(event.get("files") or (event.get("attachments") and not (text or said.unread)))
    if not (text or files or mentioned or (direct and said.unread)):  # an emoji alone
        return None
    origin = Origin(
        user=event["user"],
        channel=event["channel"],
        root=event.get("thread_ts") or (None if direct else event["ts"]),
        ts=event["ts"],
        direct=direct,
        external=external,
        files=files,
        unread=said.unread,
        borrowed=said.borrowed,
    )
    message = to_message("question", said_id(origin.channel, origin.ts), origin, float(origin.ts), identity.team, text)
    return message.model_copy(update={"overheard": not (direct or mentioned)})


def read_edit(event: Json, identity: Identity, *, external: bool) -> InboundMessage | None:
    """A message that has gained the bot's mention. It takes its turn in the thread when it was edited."""
    edited, before = event.get("message") or {}, event.get("previous_message")
    if not before or mentions_bot(before, identity) or not mentions_bot(edited, identity):
        return None
    place = {"channel": event["channel"], "channel_type": event.get("channel_type"), "edited": None}
    message = read_message(edited | place, identity, external=external)
    return message and message.model_copy(update={"sent_at": float(event["ts"])})


def names_others(event: Json) -> bool:
    text = event.get("text") or ""
    return bool(MENTION.search(text) or GROUP.search(text) or CALL_TO_ALL.search(text))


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


def to_message(kind: Kind, key: str, origin: Origin, sent_at: float, team: str, text: str = "") -> InboundMessage:
    # Only questions belong to a conversation, and the rest must not wait behind one. App Home has no channel.
    where = (origin.channel, origin.root) if origin.channel else (origin.user, "home")
    return InboundMessage(
        id=key,
        channel="slack",
        kind=kind,
        thread=thread_id(team, *where) if kind == "question" else thread_id(team, origin.user, "aside"),
        speaker=speaker_id(origin.user),
        sent_at=sent_at,
        text=text,
        details=origin.model_dump(exclude_defaults=True),
    )


def mentions_bot(message: Json, identity: Identity) -> bool:
    return identity.user in MENTION.findall(message.get("text") or "")
