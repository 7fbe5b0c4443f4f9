"""Text as Messenger's posts: in pieces within its limit, with choices as quick replies."""

from collections.abc import Sequence

from agents.core.answer import Choice
from bot.channels.splitting import shorten, split_text, utf16_length
from bot.inbox.message import InboundMessage, Json, Post
from bot.messenger.api import SEND
from bot.messenger.arrivals import MARK

LONGEST_TEXT, LONGEST_TITLE, LONGEST_PAYLOAD = 1_900, 20, 1_000
MOST_QUICK_REPLIES = 13


def to_posts(message: InboundMessage, passages: Sequence[str], choices: Sequence[Choice] = ()) -> list[Post]:
    """In reply to `message`. Each is marked, so that its echo can be recognised."""
    texts = enumerate(_pack(passages))
    contents: list[Json] = [{"text": text, "metadata": f"{MARK}{message.id}-{number}"} for number, text in texts]
    if choices:
        contents[-1]["quick_replies"] = [_quick_reply(choice) for choice in choices[:MOST_QUICK_REPLIES]]
    address = {"recipient": {"id": message.details["sender"]}, "messaging_type": "RESPONSE"}
    return [Post(method=SEND, arguments={**address, "message": content}) for content in contents]


def _pack(passages: Sequence[str]) -> list[str]:
    """A passage is cut only if it is too long for a message of its own."""
    texts: list[str] = []
    for passage in passages:
        for piece in split_text(passage, LONGEST_TEXT):
            if texts and utf16_length(joined := f"{texts[-1]}\n\n{piece}") <= LONGEST_TEXT:
                texts[-1] = joined
            else:
                texts.append(piece)
    return texts


def _quick_reply(choice: Choice) -> Json:
    title, payload = shorten(choice.label, LONGEST_TITLE), choice.text[:LONGEST_PAYLOAD]
    return {"content_type": "text", "title": title, "payload": payload}
