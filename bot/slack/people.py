"""Who is asking, and who will read the reply. Whatever cannot be established counts as outside."""

import logging
import threading
import time
from dataclasses import dataclass, replace

from bot.app import App
from bot.channels.calls import NotNow, PlatformError, Refused
from bot.inbox.message import Json
from bot.question import Room
from bot.slack.api import SlackApi, next_cursor
from bot.slack.cache import Cache
from bot.slack.rooms import room_of
from knowledge.records.roster import leavers

logger = logging.getLogger(__name__)

PERSON_SECONDS, CHANNEL_SECONDS = 10, 10
CROWD_SECONDS = 60
"""How long the people of a large channel are trusted. Slack's rate limits allow no listing for each question."""
PAGE_SIZE = 1000
MOST_SINGLE_LOOK_UPS = 20


@dataclass(frozen=True, slots=True)
class SlackUser:
    colleague: bool
    reads: bool = True
    """False for an app or a deactivated account."""
    email: str | None = None
    name: str = ""


@dataclass(frozen=True)
class Readership:
    shared: bool
    colleagues_only: bool | None
    """None if Slack would not say."""
    room: Room = "unknown"
    name: str = ""
    """Of a channel. A group DM's name lists its members, and is not kept."""


DM = Readership(shared=False, colleagues_only=True)


def accounts_with(api: SlackApi, email: str) -> list[str]:
    """A deactivated one too, which Slack shows only in its list of everyone."""
    try:
        return [api.insist("users.lookupByEmail", email=email)["user"]["id"]]
    except Refused:
        users = (user for page in api.pages("users.list", limit=PAGE_SIZE) for user in page["members"])
        return [user["id"] for user in users if _email_of(user) == email]


def _email_of(user: Json) -> str | None:
    return ((user.get("profile") or {}).get("email") or "").lower() or None


class People:
    def __init__(self, app: App, api: SlackApi) -> None:
        self._app = app
        self._api = api
        self._people = Cache[SlackUser](CROWD_SECONDS)
        self._channels = Cache[Json](CHANNEL_SECONDS)
        self._crowds = Cache[set[str]](CHANNEL_SECONDS)
        self._listing = threading.Lock()
        self._list_cursor: str | None = None

    def person(self, user: str) -> SlackUser | None:
        """None if Slack would not say."""
        try:
            person = self._people.get(user, PERSON_SECONDS) or self._look_up(user)
        except PlatformError as error:
            logger.warning("a person could not be looked up", extra={"error": str(error)})
            return None
        gone = person.email in leavers(self._app.knowledge)
        return replace(person, colleague=False) if gone else person

    def readership(self, channel: str) -> Readership:
        room: Room = "unknown"
        try:
            info = self._channels.get(channel) or self._describe(channel)
            shared, room = not info.get("is_im"), room_of(info)
            name = str(info.get("name", "")) if room == "channel" else ""
            if info.get("is_ext_shared") or info.get("is_pending_ext_shared"):
                return Readership(shared, colleagues_only=False, room=room, name=name)
            return Readership(shared, self._are_colleagues(self._members(channel)), room, name) if shared else DM
        except PlatformError as error:
            logger.warning("a channel's readers could not be looked up", extra={"error": str(error)})
            return Readership(shared=True, colleagues_only=None, room=room)

    def is_colleague_in(self, channel: str, user: str) -> bool:
        """Raises `PlatformError` if Slack would not say."""
        if user not in self._members(channel):
            return False
        if not (person := self.person(user)):
            raise NotNow("person_unknown")
        return person.colleague

    def is_full_member(self, user: Json) -> bool:
        """Of the company's own workspace or organisation. `user` is as Slack describes an account."""
        home, enterprise = self._api.identity, (user.get("enterprise_user") or {}).get("enterprise_id")
        ours = user.get("team_id") == home.team or (enterprise and enterprise == home.enterprise)
        excluded = any(user.get(flag) for flag in ("is_restricted", "is_ultra_restricted", "is_stranger", "deleted"))
        return bool(ours) and not excluded

    def forget(self, person_or_channel: str) -> None:
        for cache in (self._people, self._channels, self._crowds):
            cache.drop(person_or_channel)

    def user_with(self, email: str) -> str:
        return str(self._api.insist("users.lookupByEmail", email=email)["user"]["id"])

    def dm_with(self, user: str) -> str:
        return str(self._api.insist("conversations.open", users=user)["channel"]["id"])

    def _describe(self, channel: str) -> Json:
        asked_at = time.monotonic()
        info: Json = self._api.insist("conversations.info", channel=channel)["channel"]
        return self._channels.put(channel, info, asked_at)

    def _members(self, channel: str) -> set[str]:
        """Read afresh for every question, unless that takes several calls."""
        if crowd := self._crowds.get(channel):
            return crowd
        asked_at = time.monotonic()
        pages = list(self._api.pages("conversations.members", channel=channel, limit=PAGE_SIZE))
        members = {member for page in pages for member in page["members"]} - {self._api.identity.user}
        return self._crowds.put(channel, members, asked_at) if len(pages) > 1 else members

    def _are_colleagues(self, users: set[str]) -> bool:
        self._list_if_many(users)
        gone = leavers(self._app.knowledge)
        trusted_for = CROWD_SECONDS if len(users) > MOST_SINGLE_LOOK_UPS else PERSON_SECONDS
        people = (self._people.get(user, trusted_for) or self._look_up(user) for user in users)
        return all(person.colleague and person.email not in gone for person in people if person.reads)

    def _list_if_many(self, users: set[str]) -> None:
        """Learn the workspace's people page by page, until few enough of these users are left to look up."""

        def are_many_unknown() -> bool:
            return sum(self._people.get(user) is None for user in users) > MOST_SINGLE_LOOK_UPS

        if are_many_unknown():
            with self._listing:
                # The first pages of a listing that was cut short may be out of date by now.
                for _ in range(2 if self._list_cursor else 1):
                    while are_many_unknown() and self._list_next_page():
                        pass

    def _list_next_page(self) -> bool:
        """Whether there is another. A listing that Slack's rate limit cuts short goes on from there next time."""
        cursor, self._list_cursor = self._list_cursor, None  # any other failure may be an expired cursor
        asked_at = time.monotonic()
        try:
            page = self._api.insist("users.list", limit=PAGE_SIZE, cursor=cursor)
        except NotNow:
            self._list_cursor = cursor
            raise
        for user in page["members"]:
            self._remember(user, asked_at)
        self._list_cursor = next_cursor(page)
        return self._list_cursor is not None

    def _look_up(self, user: str) -> SlackUser:
        asked_at = time.monotonic()
        return self._remember(self._api.insist("users.info", user=user)["user"], asked_at)

    def _remember(self, user: Json, asked_at: float) -> SlackUser:
        profile = user.get("profile") or {}
        person = SlackUser(
            colleague=self.is_full_member(user),
            reads=not (user.get("is_bot") or user.get("deleted") or user["id"] == "USLACKBOT"),
            email=_email_of(user),
            name=profile.get("real_name") or user.get("real_name") or "",
        )
        return self._people.put(user["id"], person, asked_at)
