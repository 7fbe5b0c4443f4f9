"""What a message refers to in Slack: people, groups, and what others wrote above it in the thread."""

import logging
from dataclasses import dataclass
from itertools import islice, takewhile
from typing import get_args

from agents import specialists
from bot.app import App
from bot.channels.calls import PlatformError
from bot.inbox.message import Json
from bot.inbox.store import Store
from bot.question import Question
from bot.slack.api import SlackApi
from bot.slack.cache import Cache
from bot.slack.incoming.events import Origin, is_by_a_person, said_id
from bot.slack.incoming.markup import GROUP, MENTION, Unread, read_said
from bot.slack.people import People
from knowledge.records.roster import name_of
from knowledge.scope import Scope
from korean.masking import mask
from korean.pointing import Pointed, only_points, points_at, with_name
from korean.questions import is_question

logger = logging.getLogger(__name__)

MOST_MENTIONS, MOST_PAGES, MOST_ABOVE = 10, 5, 10
GROUP_SECONDS = 300
UNNAMED_GROUP = "@그룹"
NOT_READ = "가리키신 글을 읽지 못했어요. 궁금한 내용을 멘션과 함께 적어 주세요."
WHICH_GROUP = "멘션하신 그룹의 이름은 읽지 못했어요. 팀 이름을 글자로 적어 다시 물어봐 주세요."
WHICH: dict[Pointed, str] = {
    "team": "어느 팀을 말씀하시나요? 팀 이름을 넣어 다시 물어봐 주세요.",
    "person": "어느 분을 말씀하시나요? 이름을 넣어 다시 물어봐 주세요.",
}


class UnreadReference(Exception):
    """The question cannot be put without what it refers to. The text is what to say instead."""


@dataclass(frozen=True)
class Resolved:
    text: str
    borrowed: bool = False
    """The words are another person's."""
    unread: tuple[Unread, ...] = ()


class References:
    def __init__(self, app: App, store: Store, api: SlackApi, people: People) -> None:
        self._app = app
        self._store = store
        self._api = api
        self._people = people
        self._groups = Cache[dict[str, str]](GROUP_SECONDS)

    def with_names(self, text: str, *, inside: bool) -> str:
        """A mention becomes the roster's name for that person, or the group's name, which no outsider may learn."""
        mentioned = list(dict.fromkeys(MENTION.findall(text)))[:MOST_MENTIONS] if inside else []
        names = {}
        for user in mentioned:
            if person := self._people.person(user):
                names[user] = (person.email and name_of(self._app.knowledge, person.email)) or person.name
        groups = self._group_names() if inside and GROUP.search(text) else {}
        text = GROUP.sub(lambda found: groups.get(found[1]) or found[2] or UNNAMED_GROUP, text)
        return MENTION.sub(lambda found: names.get(found[1]) or "@동료", text)

    def resolve(self, question: Question, origin: Origin) -> Resolved:
        """Puts in what 이거, 그 팀 or a bare mention points at. Raises `UnreadReference`."""
        text = question.text
        if UNNAMED_GROUP in text:
            raise UnreadReference(WHICH_GROUP)
        if origin.is_dm or origin.tapped:
            return Resolved(text)
        scope = self._app.scope_of(question)
        if not text or only_points(text):
            return self._question_above(text, origin, scope)
        for sort in get_args(Pointed):
            if scope.inside and points_at(text, sort) and not _named(text, sort, scope):
                text = self._with_name_above(text, sort, origin, scope)
        return Resolved(text)

    def _question_above(self, text: str, origin: Origin, scope: Scope) -> Resolved:
        above = self._above(origin)
        if text and (above is None or origin.root == origin.ts):
            raise UnreadReference(NOT_READ)
        said = [(each, read_said(each, self._api.identity.user)) for each in above or ()]
        worded = [pair for pair in said if pair[1].text and not only_points(pair[1].text)]
        meant = [pair for pair in worded if is_question(pair[1].text)] or (worded if text else [])
        if text and said and not meant:
            raise UnreadReference(NOT_READ)
        if not meant:
            return Resolved(text)
        message, words = meant[0]
        named = mask(self.with_names(words.text, inside=scope.inside))
        if UNNAMED_GROUP in named:
            raise UnreadReference(WHICH_GROUP)
        return Resolved(named, words.borrowed or message["user"] != origin.user, words.unread)

    def _with_name_above(self, text: str, sort: Pointed, origin: Origin, scope: Scope) -> str:
        if (above := self._above(origin)) is None:
            raise UnreadReference(f"위의 글을 읽지 못했어요. {WHICH[sort]}")
        for message in above:
            words = self.with_names(read_said(message, self._api.identity.user).text, inside=True)
            if len(names := _named(words, sort, scope)) > 1:
                raise UnreadReference(WHICH[sort])
            if names:
                return with_name(text, sort, names.pop())
        return text

    def _above(self, origin: Origin) -> list[Json] | None:
        """What people wrote in the thread since the bot last answered, latest first. None if it cannot be read."""
        if origin.root == origin.ts:
            return []
        try:
            asked = self._api.pages("conversations.replies", channel=origin.channel, ts=origin.root, limit=200)
            thread = [message for page in islice(asked, MOST_PAGES) for message in page["messages"]]
        except PlatformError as error:
            logger.warning("a thread could not be read", extra={"error": str(error)})
            return None
        if not any(message["ts"] == origin.ts for message in thread):  # it is too long to have been read to here
            return None
        own = self._api.identity

        def is_unanswered(message: Json) -> bool:
            answered = self._store.state_of(said_id(origin.channel, message["ts"])) == "delivered"
            return message.get("user") != own.user and not answered

        earlier = [message for message in reversed(thread) if float(message["ts"]) < float(origin.ts)]
        return [each for each in takewhile(is_unanswered, earlier[:MOST_ABOVE]) if is_by_a_person(each, own)]

    def _group_names(self) -> dict[str, str]:
        """Empty for an app that lacks the scope. A mention's own label, if it has one, then stands in."""
        if "usergroups:read" not in (self._api.scopes or ()):
            return {}
        if (names := self._groups.get("all")) is not None:
            return names
        try:
            groups = self._api.insist("usergroups.list")["usergroups"]
        except PlatformError as error:
            logger.warning("the user groups could not be listed", extra={"error": str(error)})
            return {}
        return self._groups.put("all", {group["id"]: group["name"] for group in groups})


def _named(text: str, sort: Pointed, scope: Scope) -> set[str]:
    finders = [specialist.mentions for specialist in specialists() if specialist.mentions]
    return {mention.value for find in finders for mention in find(text, scope) if mention.of == sort and mention.known}
