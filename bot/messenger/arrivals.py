"""Finding out whether a send worked although its call failed: from Meta's echo of it, or from the conversation."""

import re
import time
from datetime import datetime

from bot.channels.calls import Refused
from bot.inbox.message import InboundMessage, Json, Post, message_id
from bot.inbox.store import Store
from bot.messenger.api import GraphApi

MARK = "changgu_post:"
_NOBODY = "messenger:echoes"


def note_echo(store: Store, event: Json) -> None:
    """Only the mark is kept, in the inbox, where every server finds it."""
    said = event.get("message") or {}
    if said.get("is_echo") and (mark := str(said.get("metadata"))).startswith(MARK):
        echo = InboundMessage(
            id=_id_of(mark), channel="messenger", thread=_NOBODY, speaker=_NOBODY, sent_at=time.time()
        )
        store.add(echo, "silent")


def was_echoed(store: Store, post: Post) -> bool:
    return store.knows(_id_of(post.arguments["message"].get("metadata", "")))


def is_in_conversation(api: GraphApi, post: Post, message: InboundMessage) -> bool | None:
    """None if Meta will not show the conversation, or shows it only as it was before the person's message."""
    person = message.details["sender"]
    try:
        latest = api.latest_messages(person)
    except Refused:
        return None
    since = [each for each in latest if datetime.fromisoformat(each["created_time"]).timestamp() > message.sent_at - 1]
    ours = {_letters(each.get("message", "")) for each in since if each["from"]["id"] != person}
    return _letters(post.arguments["message"]["text"]) in ours if since else None


def _letters(text: str) -> str:
    """So that a text is recognised even if Meta has changed its spaces or emoji."""
    return re.sub(r"\W", "", text)


def _id_of(mark: str) -> str:
    return message_id("messenger", "echo", mark)
