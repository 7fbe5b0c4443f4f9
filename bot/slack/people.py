"""Who is asking, and who will read the reply. Whatever cannot be established counts as outside."""

import logging
import threading
from dataclasses import dataclass, replace

from agents.common.records.roster import leavers
from bot.app import App
from bot.delivery.channel import NotNow, PlatformError
from bot.inbox.message import Json
from bot.slack.api import Identity, SlackApi, next_cursor
from bot.slack.recent import Recent

logger = logging.getLogger(__name__)

ASKER_SECONDS, CHANNEL_SECONDS, READER_SECONDS, ROSTER_SECONDS = 60, 10, 3600, 2
MOST_SINGLE_LOOK_UPS = 20


@dataclass(frozen=True, slots=True)
class Person:
    colleague: bool
    reads: bool = True
    """False for an app or a deactivated account."""
    email: str | None = None
    name: str = ""


@dataclass(frozen=True)
class Audience:
    shared: bool
    colleagues_only: bool


DM = Audience(shared=False, colleagues_only=True)


class People:
    def __init__(self, app: App, api: SlackApi, identity: Identity) -> None:
        self._app = app
        self._api = api
        self._identity = identity
        self._people = Recent[Person](READER_SECONDS)
        self._audiences = Recent[Audience](CHANNEL_SECONDS)
        self._gone = Recent[frozenset[str]](ROSTER_SECONDS)
        self._listing = threading.Lock()
        self._list_cursor: str | None = None

    def person(self, user: str) -> Person | None:
        """None if Slack would not say."""
        try:
            person = self._people.get(user, ASKER_SECONDS) or self._look_up(user)
        except PlatformError as error:
            logger.warning("a person could not be looked up", extra={"error": str(error)})
            return None
        return replace(person, colleague=False) if person.email in self._leavers() else person

    def audience(self, channel: str) -> Audience | None:
        """None if Slack would not say."""
        try:
            return self._audiences.get(channel) or self._audiences.put(channel, self._survey(channel))
        except PlatformError as error:
            logger.warning("a channel's readers could not be looked up", extra={"error": str(error)})
            return None

    def note_change(self, channel: str) -> None:
        self._audiences.drop(channel)

    def user_with(self, email: str) -> str:
        return str(self._api.insist("users.lookupByEmail", email=email)["user"]["id"])

    def dm_with(self, user: str) -> str:
        return str(self._api.insist("conversations.open", users=user)["channel"]["id"])

    def _leavers(self) -> frozenset[str]:
        if (known := self._gone.get("all")) is not None:
            return known
        return self._gone.put("all", leavers(self._app.knowledge, self._app.settings.today()))

    def _survey(self, channel: str) -> Audience:
        info = self._api.insist("conversations.info", channel=channel)["channel"]
        shared = not info.get("is_im")
        if info.get("is_ext_shared") or info.get("is_pending_ext_shared"):
            return Audience(shared, colleagues_only=False)
        if not shared:
            return DM
        pages = self._api.pages("conversations.members", channel=channel, limit=1000)
        members = {member for page in pages for member in page["members"]} - {self._identity.user}
        self._list_if_many(members)
        readers = [person for user in members if (person := self._people.get(user) or self._look_up(user)).reads]
        gone = self._leavers()
        return Audience(shared, all(reader.colleague and reader.email not in gone for reader in readers))

    def _list_if_many(self, users: set[str]) -> None:
        """A listing that Slack's rate limit cuts short goes on from there next time."""

        def are_many_unknown() -> bool:
            return sum(self._people.get(user) is None for user in users) > MOST_SINGLE_LOOK_UPS

        while are_many_unknown():
            with self._listing:
                if not are_many_unknown():
                    return
                cursor, self._list_cursor = self._list_cursor, None  # a cursor may expire
                try:
                    page = self._api.insist("users.list", limit=1000, cursor=cursor)
                except NotNow:
                    self._list_cursor = cursor
                    raise
                for user in page["members"]:
                    self._note(user)
                self._list_cursor = next_cursor(page)
                if not self._list_cursor:
                    return

    def _look_up(self, user: str) -> Person:
        return self._note(self._api.insist("users.info", user=user)["user"])

    def _note(self, user: Json) -> Person:
        enterprise = (user.get("enterprise_user") or {}).get("enterprise_id")
        ours = user.get("team_id") == self._identity.team or (enterprise and enterprise == self._identity.enterprise)
        excluded = any(user.get(flag) for flag in ("is_restricted", "is_ultra_restricted", "is_stranger", "deleted"))
        profile = user.get("profile") or {}
        person = Person(
            colleague=bool(ours) and not excluded,
            reads=not (user.get("is_bot") or user.get("deleted") or user["id"] == "USLACKBOT"),
            email=(profile.get("email") or "").lower() or None,
            name=profile.get("real_name") or user.get("real_name") or "",
        )
        return self._people.put(user["id"], person)
