"""From a Slack message to a question: who asks, who reads along, and whether it is meant for the bot."""

import re
from dataclasses import dataclass, replace
from datetime import UTC, datetime

from agents import specialists
from bot.app import App
from bot.channels.channel import HELP
from bot.channels.plain_text import NO_FILES
from bot.inbox.message import InboundMessage
from bot.inbox.store import Store
from bot.question import Question
from bot.slack.api import SlackApi
from bot.slack.incoming.events import Origin, thread_id
from bot.slack.incoming.markup import Unread
from bot.slack.people import DM, People
from bot.slack.references import References, UnreadReference
from korean.pointing import only_points
from supervisor.reader.reader import read

UNVERIFIED = "지금은 Slack에서 권한을 확인하지 못해 공개 정보로만 답했어요. 잠시 뒤에 다시 물어봐 주세요."
OUTSIDERS_READ = "여기는 회사 밖의 분도 읽을 수 있어 공개 정보로만 답해요. 사내 정보는 DM으로 물어봐 주세요."
UNREAD: dict[Unread, str] = {
    "link": "링크의 내용은 읽지 못해요.",
    "table": "붙여 넣으신 표는 읽지 못했어요.",
    "forward": "전달하신 메시지는 읽지 못했어요.",
}
WRITE_IT_OUT = "궁금한 내용을 글로 적어 주세요."
_ASKS = re.compile(r"[?？]|줘|주세요")


@dataclass(frozen=True)
class Asking:
    """A question, with what its reply needs to know of how it was asked."""

    question: Question
    message: InboundMessage
    origin: Origin
    by_colleague: bool
    caveat: str
    """Why a colleague may be getting an outsider's answer."""


def previous_turn(store: Store, message: InboundMessage) -> str | None:
    """The turn just before this one in its thread, if it was the same speaker's."""
    last = store.before(message)
    return last.id if last and last.speaker == message.speaker and last.state == "delivered" else None


class Questions:
    def __init__(self, app: App, store: Store, api: SlackApi, people: People, references: References) -> None:
        self._app = app
        self._store = store
        self._api = api
        self._people = people
        self._references = references

    def read(self, message: InboundMessage, origin: Origin) -> Asking | None:
        """None if it is not meant for the bot. Raises `UnreadReference` if it leans on something that was not read."""
        asking = self._look_up(message, origin)
        if message.overheard and not self._is_meant_for_bot(asking):
            return None
        question = asking.question
        if origin.files and (not question.text or only_points(question.text)):
            raise UnreadReference(NO_FILES)
        if origin.unread and (not question.text or only_points(question.text)):
            raise UnreadReference(" ".join([*(UNREAD[each] for each in origin.unread), WRITE_IT_OUT]))
        found = self._references.resolve(question, origin)
        return replace(
            asking,
            question=replace(question, text=found.text or HELP, borrowed=origin.borrowed or found.borrowed),
            origin=origin.model_copy(update={"unread": origin.unread + found.unread}),
        )

    def _look_up(self, message: InboundMessage, origin: Origin) -> Asking:
        team = self._api.identity.team
        asker = self._people.person(origin.user)
        readership = DM if origin.is_dm else self._people.readership(origin.channel)
        colleague = asker is not None and asker.colleague
        inside = colleague and bool(readership.colleagues_only) and not origin.external
        question = Question(
            id=message.id,
            channel="slack",
            thread=thread_id(team, origin.channel, origin.root),
            speaker=message.speaker,
            text=self._references.with_names(message.text, inside=inside),
            call=message.call,
            email=asker.email if asker else None,
            shared=readership.shared,
            room=readership.room,
            room_name=readership.name,
            outside=not inside,
            at=datetime.fromtimestamp(message.received_at, UTC),
            lapses=origin.root is None,
            starts_from=thread_id(team, origin.channel, None) if origin.root and not readership.shared else None,
        )
        caveat = ""
        if asker is None or readership.colleagues_only is None:
            caveat = UNVERIFIED
        elif colleague and not inside:
            caveat = OUTSIDERS_READ
        return Asking(question, message, origin, colleague, caveat)

    def _is_meant_for_bot(self, asking: Asking) -> bool:
        """Whoever was answered last has the floor, small talk aside. Anyone else must clearly be asking the bot.

        The reader decides, so talk between people is neither logged nor shown to a model.
        """
        question, has_floor = asking.question, previous_turn(self._store, asking.message) is not None
        if not asking.message.text:
            return has_floor and asking.origin.files
        scope = self._app.scope_of(question)
        history = self._app.conversation.history(question.thread, question.speaker, scope)
        reading = read(question.text, specialists(), history, scope)
        on_topic = any(task.agent != "general" for task in reading.tasks)
        if reading.explained and on_topic:
            return True
        may_follow_up = not reading.explained and (on_topic or self._app.model is not None)
        return has_floor and (may_follow_up or bool(_ASKS.search(question.text)))
