"""Meta's handshake, and its signed batches of events translated into the inbox's messages."""

import hmac
import json
import logging
import re
import time

from fastapi import APIRouter, Request, Response
from fastapi.responses import PlainTextResponse

from bot.channels.channel import HELP
from bot.channels.webhook import in_a_thread, is_same_secret, read_body
from bot.inbox.inbox import Inbox
from bot.inbox.message import InboundMessage, Json, message_id
from bot.messenger.arrivals import note_echo

logger = logging.getLogger(__name__)

_MENU_PAYLOAD = re.compile(r"[!-~]*")
"""Set in the Page's own menus, such as GET_STARTED: a code, and not a question."""


def webhook_routes(inbox: Inbox, app_secret: str, verify_token: str) -> APIRouter:
    router = APIRouter()

    def accept_all(events: list[tuple[str, Json]]) -> None:
        for page, event in events:
            if message := read_event(page, event):
                inbox.accept(message)
            else:
                note_echo(inbox.store, event)

    @router.get("/messenger/webhook")
    async def handshake(request: Request) -> Response:
        query = request.query_params
        if query.get("hub.mode") != "subscribe" or not is_same_secret(query.get("hub.verify_token", ""), verify_token):
            return PlainTextResponse("the verify token is wrong", 403)
        return PlainTextResponse(query.get("hub.challenge", ""))

    @router.post("/messenger/webhook")
    async def receive(request: Request) -> Response:
        body = await read_body(request)
        signature = "sha256=" + hmac.new(app_secret.encode(), body, "sha256").hexdigest()
        if not is_same_secret(request.headers.get("x-hub-signature-256", ""), signature):
            logger.warning("a request was not signed by Meta; if it came from Meta, check MESSENGER_APP_SECRET")
            return PlainTextResponse("the signature is wrong or missing", 401)
        try:
            events = _events_in(json.loads(body))
        except (AttributeError, KeyError, TypeError, ValueError):
            return PlainTextResponse("the body is not a Messenger payload", 400)
        await in_a_thread(accept_all, events)
        return PlainTextResponse("EVENT_RECEIVED")

    return router


def read_event(page: str, event: Json) -> InboundMessage | None:
    """None for an echo, a receipt, a reaction, an edit or a sticker."""
    said, postback = event.get("message") or {}, event.get("postback")
    sender = (event.get("sender") or {}).get("id")
    if not sender or str(sender) == page or said.get("is_echo") or said.get("is_deleted"):
        return None
    files = any(_is_file(attachment, said) for attachment in said.get("attachments") or [])
    text = _chosen(postback.get("payload"), postback.get("title")) if postback else said.get("text") or ""
    if "quick_reply" in said:
        text = said["quick_reply"].get("payload") or text
    if not (text.strip() or files or said.get("is_unsupported")):
        return None
    milliseconds = event.get("timestamp") or time.time() * 1000
    return InboundMessage(
        id=message_id("messenger", page, str((postback or said).get("mid") or f"{sender}:{milliseconds}")),
        channel="messenger",
        thread=f"messenger:{page}:{sender}",
        speaker=f"messenger:{page}:{sender}",
        sent_at=float(milliseconds) / 1000,
        text=text.strip(),
        details={"sender": str(sender), "files": files},
    )


def _is_file(attachment: Json, said: Json) -> bool:
    is_sticker = "sticker_id" in said or "sticker_id" in (attachment.get("payload") or {})
    is_link_preview = attachment.get("type") == "fallback" and "text" in said
    return not (is_sticker or is_link_preview)


def _chosen(payload: str | None, title: str | None) -> str:
    if not _MENU_PAYLOAD.fullmatch(payload or ""):
        return payload or ""
    return HELP if "START" in (payload or "").upper() or not title else title


def _events_in(body: Json) -> list[tuple[str, Json]]:
    """With each one's Page, oldest first. `standby` events belong to another app."""
    entries = body.get("entry", []) if body.get("object") == "page" else []
    events = [(str(entry["id"]), event) for entry in entries for event in entry.get("messaging") or []]
    return sorted(events, key=lambda pair: float(pair[1].get("timestamp") or 0))
