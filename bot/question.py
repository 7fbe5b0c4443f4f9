"""A message for the bot, once its channel has been translated away."""

import secrets
import time
from dataclasses import dataclass, field
from datetime import UTC, datetime
from typing import Literal

Place = Literal["dm", "channel", "outside"]
ChannelName = Literal["slack", "messenger", "cli", "console"]
CLI_PREFIX = "cli:"


def new_id() -> str:
    """Unique, and sorted by time."""
    return f"{time.time_ns() // 1000:x}{secrets.token_hex(4)}"


@dataclass(frozen=True, kw_only=True)
class Question:
    id: str = field(default_factory=new_id)
    """Names the turn and its reply. A message that is handled twice has the same id both times."""
    channel: ChannelName
    thread: str
    speaker: str
    """A stable key for the person on that channel, such as `slack:U012`."""
    text: str
    email: str | None = None
    shared: bool = False
    """Others read along: a channel or a group DM."""
    outside: bool = False
    """The asker or a reader is not known to belong to the company."""
    at: datetime = field(default_factory=lambda: datetime.now(UTC))
    lapses: bool = False
    """The thread's memory ends after 30 idle minutes."""
    starts_from: str | None = None
    """The thread whose memory this one begins with."""


def typed_question(text: str, thread: str | None, asker: str | None, place: Place | None) -> Question:
    """One from the command line, whose threads no other channel can enter."""
    email = (asker or "").strip().lower() or None
    return Question(
        channel="cli",
        thread=CLI_PREFIX + (thread or new_id()),
        speaker=CLI_PREFIX + (email or ""),
        text=text,
        email=email,
        shared=place == "channel",
        outside=place == "outside",
    )
