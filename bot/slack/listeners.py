"""Bolt's listeners. Each only commits to the inbox, and Bolt acks once it has: none of them calls Slack."""

import logging
import os
import re
import time
from typing import cast

from slack_bolt import Ack, App
from slack_bolt.authorization import AuthorizeResult
from slack_sdk import WebClient

from bot.inbox.inbox import Inbox
from bot.inbox.message import Json, message_id
from bot.slack.api import Identity
from bot.slack.early import EarlyFollowUps
from bot.slack.incoming import (
    Kind,
    Origin,
    names_others,
    read_click,
    read_message,
    said_id,
    speaker_id,
    thread_id,
    to_message,
)
from bot.slack.people import People

logger = logging.getLogger(__name__)

DOUBLE_TAP_SECONDS = 2


def build_bolt(listeners: "Listeners", identity: Identity, url: str) -> App:
    for name in ("SLACK_CLIENT_ID", "SLACK_CLIENT_SECRET"):  # with these, Bolt switches to OAuth unasked
        os.environ.pop(name, None)
    known = AuthorizeResult(
        enterprise_id=identity.enterprise, team_id=identity.team, bot_user_id=identity.user, bot_id=identity.bot
    )
    # Given a token, Bolt would call auth.test within an ack, and drop the event if that failed.
    bolt = App(
        name="changgu",
        logger=logging.getLogger("slack_bolt"),  # or its loggers take the level of the root, and log payloads
        client=WebClient(base_url=url),
        authorize=lambda: known,
        process_before_response=True,
        request_verification_enabled=False,  # the route does it, before the body is parsed
    )
    bolt.event("message")(listeners.handle_message)
    bolt.event("app_mention")(listeners.handle_message)
    bolt.event("app_home_opened")(listeners.handle_home_opened)
    bolt.event("agent_session_stopped")(listeners.handle_stop)
    bolt.event("member_joined_channel")(listeners.handle_new_member)
    bolt.event(re.compile(".*"))(lambda: None)
    bolt.action(re.compile(r"^choice-\d+$"))(listeners.handle_choice)
    bolt.action(re.compile("^(feedback|preview|confirm|cancel)$"))(listeners.handle_button)
    bolt.action(re.compile(".*"))(lambda ack: ack())
    bolt.error(_log_failure)
    return bolt


class Listeners:
    def __init__(self, inbox: Inbox, identity: Identity, people: People) -> None:
        self._inbox = inbox
        self._identity = identity
        self._people = people
        self._early = EarlyFollowUps(inbox.store)

    def handle_message(self, body: Json) -> None:
        message = read_message(body, self._identity)
        if message is None:
            return
        if not Origin(**message.details).overheard:
            self._inbox.accept(message)
            for follow_up in self._early.release(message):
                self._inbox.accept(follow_up)
        elif not names_others(body["event"]):
            if not self._early.hold_if_early(message):
                self._inbox.accept(message)
        elif self._inbox.store.knows_thread(message.thread):
            self._inbox.store.add(message, "silent")  # without its words: it only marks that the talk has moved on

    def handle_choice(self, ack: Ack, body: Json, action: Json) -> None:
        origin, at = read_click(body), _time_of(action, "action_ts")

        def key(moment: float) -> str:
            slot = int(moment // DOUBLE_TAP_SECONDS)
            return message_id("slack", origin.channel, origin.ts, origin.user, action["action_id"], str(slot))

        if not self._inbox.store.knows(key(at - DOUBLE_TAP_SECONDS)):
            self._inbox.accept(to_message("question", key(at), origin, at, self._identity, action.get("value", "")))
        ack()

    def handle_button(self, ack: Ack, body: Json, action: Json) -> None:
        kind, at = cast(Kind, action["action_id"]), _time_of(action, "action_ts")
        origin = read_click(body).model_copy(update={"value": action.get("value", "")})
        # A preview is decided once, whichever of its buttons is pressed, and however often.
        occasion = "decision" if kind in ("confirm", "cancel") else f"{kind}:{at}"
        key = message_id("slack", origin.channel, origin.ts, origin.user, occasion)
        self._inbox.accept(to_message(kind, key, origin, at, self._identity))
        ack()

    def handle_home_opened(self, event: Json) -> None:
        if event.get("tab") != "messages":
            self._accept_event("home", event)
        elif "assistant:write" in (self._identity.scopes or ()):
            self._accept_event("prompts", event)

    def handle_stop(self, event: Json) -> None:
        channel, root = event["channel"], event.get("thread_ts")
        thread, at = thread_id(self._identity, channel, root), _time_of(event, "event_ts")
        self._inbox.withdraw(speaker_id(event["user"]), thread, said_id(channel, root or ""), sent_before=at)
        self._accept_event("stopped", event)

    def handle_new_member(self, event: Json) -> None:
        self._people.note_change(event["channel"])

    def _accept_event(self, kind: Kind, event: Json) -> None:
        origin = Origin(user=event["user"], channel=event.get("channel") or "", root=event.get("thread_ts"))
        at = _time_of(event, "event_ts")
        self._inbox.accept(
            to_message(kind, message_id("slack", kind, origin.user, str(at)), origin, at, self._identity)
        )


def _time_of(payload: Json, field: str) -> float:
    return float(payload.get(field) or time.time())


def _log_failure(error: Exception) -> None:
    logger.error("an event could not be stored, and was not acknowledged", exc_info=error)
