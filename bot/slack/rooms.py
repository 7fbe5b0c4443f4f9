"""Telling a channel from a group DM, which only Slack can do, and asking again for turns logged without it."""

from functools import cache

from sqlalchemy import Engine

from bot.channels.calls import PlatformError
from bot.chores import Chores
from bot.inbox.message import Json
from bot.question import Room
from bot.slack.api import SlackApi
from bot.slack.incoming.events import channel_of
from bot.thread_log.placing import place, unplaced

ROUND_SECONDS = 600.0
PACE_SECONDS = 2.0
"""Between look-ups, which share Slack's rate limit with people's questions."""


def room_of(info: Json) -> Room:
    """`info` is what `conversations.info` says."""
    return "group" if info.get("is_mpim") or info.get("is_im") else "channel"


class Placer(Chores):
    def __init__(self, engine: Engine, api: SlackApi) -> None:
        super().__init__()
        self._engine = engine
        self._api = api

    def start(self) -> None:
        self.repeat("placing turns", ROUND_SECONDS, self._make_round)

    def _make_round(self) -> None:
        look_up = cache(self._look_up)
        for batch in unplaced(self._engine):
            rooms = {turn: look_up(channel_of(thread)) if thread else "unknown" for turn, thread in batch.items()}
            if self.stopped.is_set():
                return
            place(self._engine, {turn: room for turn, room in rooms.items() if room})

    def _look_up(self, channel: str) -> Room | None:
        """None if it is worth asking again."""
        if self.stopped.wait(PACE_SECONDS):
            return None
        try:
            return room_of(self._api.call("conversations.info", channel=channel)["channel"])
        except PlatformError as error:
            return "unknown" if str(error) == "channel_not_found" else None
