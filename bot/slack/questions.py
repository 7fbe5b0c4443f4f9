"""A question in Slack: whether it is meant for the bot, who will read the reply, and where each part goes."""

import re
import threading
from dataclasses import dataclass
from datetime import UTC, datetime

from agents import specialists
from agents.common.answer import Answer
from agents.common.reading.reader import read
from agents.common.records.roster import name_of
from bot.access import scope_of
from bot.app import App
from bot.delivery.answering import HELP, Answerer
from bot.delivery.channel import Refused
from bot.delivery.plain import NO_FILES
from bot.inbox.message import Json, Message, Post
from bot.inbox.store import Claim, Store
from bot.question import Question
from bot.slack.api import Identity
from bot.slack.handoff import Handoff
from bot.slack.incoming import MENTION, Origin, thread_id
from bot.slack.people import DM, People
from bot.slack.views import elements as ui
from bot.slack.views.answers import answer_blocks, closing_blocks
from bot.slack.views.posts import to_posts
from supervisor.reply import POINTER, Reply

NO_DM = Answer(
    status="failed", lead="개인적인 내용이라 DM으로 보내려 했지만 보내지 못했어요. DM에서 다시 물어봐 주세요."
)
UNVERIFIED = "지금은 Slack에서 권한을 확인하지 못해 공개 정보로만 답했어요. 잠시 뒤에 다시 물어봐 주세요."
OUTSIDERS_READ = "여기는 회사 밖의 분도 읽을 수 있어 공개 정보로만 답해요. 사내 정보는 DM으로 물어봐 주세요."
MOST_MENTIONS = 10
_ASKS = re.compile(r"[?？]|줘|주세요")


@dataclass(frozen=True)
class Asking:
    message: Message
    origin: Origin
    question: Question
    colleague: bool
    caveat: str
    """Why a colleague may be getting an outsider's answer."""


class Questions:
    def __init__(self, app: App, store: Store, answerer: Answerer, identity: Identity, people: People) -> None:
        self._app = app
        self._store = store
        self._answerer = answerer
        self._identity = identity
        self._people = people
        self._handoff = Handoff(app, people)

    def respond(self, claim: Claim, origin: Origin, stop: threading.Event) -> list[Post]:
        message = claim.message
        if not origin.channel:  # a sample question on App Home
            origin = origin.model_copy(update={"channel": self._people.dm_with(origin.user), "direct": True})
        if origin.overheard and not message.text and not (origin.files and self._answered_last(message)):
            return []
        if origin.files and not message.text:
            return to_posts(ui.paragraphs(NO_FILES), message.id, origin.channel, origin.root)
        asking = self._settle(message, origin)
        if origin.overheard and not self._is_meant_for_bot(asking):
            return []
        return self._place(asking, self._answerer.answer(asking.question, claim, stop))

    def _settle(self, message: Message, origin: Origin) -> Asking:
        asker = self._people.person(origin.user)
        audience = DM if origin.direct else self._people.audience(origin.channel)
        colleague = asker is not None and asker.colleague
        inside = colleague and audience is not None and audience.colleagues_only and not origin.external
        shared = audience is None or audience.shared
        question = Question(
            id=message.id,
            channel="slack",
            thread=thread_id(self._identity, origin.channel, origin.root),
            speaker=message.speaker,
            text=self._with_names(message.text, inside=inside) or HELP,
            email=asker.email if asker else None,
            shared=shared,
            outside=not inside,
            at=datetime.fromtimestamp(message.received_at, UTC),
            lapses=origin.root is None,
            starts_from=thread_id(self._identity, origin.channel, None) if origin.root and not shared else None,
        )
        caveat = UNVERIFIED if asker is None or audience is None else OUTSIDERS_READ if colleague and not inside else ""
        return Asking(message, origin, question, colleague, caveat)

    def _with_names(self, text: str, *, inside: bool) -> str:
        """A mention becomes the roster's name for that person, which an outsider must not learn."""
        names = {}
        for user in list(dict.fromkeys(MENTION.findall(text)))[:MOST_MENTIONS] if inside else ():
            if person := self._people.person(user):
                names[user] = (person.email and name_of(self._app.knowledge, person.email)) or person.name
        return MENTION.sub(lambda found: names.get(found[1]) or "@동료", text)

    def _is_meant_for_bot(self, asking: Asking) -> bool:
        """Whoever was answered last has the floor, small talk aside. Anyone else must clearly be asking the bot.

        The reader decides, so talk between people is neither logged nor shown to a model.
        """
        question = asking.question
        scope = scope_of(question, self._app.knowledge, self._app.settings)
        history = self._app.conversation.history(question.thread, question.speaker, scope)
        reading = read(question.text, specialists(), history, scope)
        on_topic = any(task.agent != "general" for task in reading.tasks)
        if reading.sure and on_topic:
            return True
        may_follow_up = not reading.sure and (on_topic or self._app.model is not None)
        return bool((may_follow_up or _ASKS.search(question.text)) and self._answered_last(asking.message))

    def _answered_last(self, message: Message) -> str | None:
        """The turn just before this one, if it was the same speaker's."""
        last = self._store.before(message)
        return last.id if last and last.speaker == message.speaker and last.state == "delivered" else None

    def _place(self, asking: Asking, reply: Reply) -> list[Post]:
        origin, turn = asking.origin, reply.id
        handoff = self._handoff.buttons(self._turns_to_hand_on(asking, reply)) if asking.colleague else []
        # The button of a confidential matter would give it away, so it goes only where the private parts go.
        open_handoff = [] if reply.by_dm else handoff

        def in_place(answers: tuple[Answer, ...]) -> list[Post]:
            blocks = _blocks(asking, answers, open_handoff, recap=origin.tapped)
            return to_posts(blocks, turn, origin.channel, origin.root)

        if not reply.by_dm:
            return in_place(reply.shown)
        without_dm = in_place(tuple(NO_DM if each is POINTER else each for each in reply.shown))
        try:
            dm = self._people.dm_with(origin.user)
        except Refused:
            return without_dm
        dm_thread = thread_id(self._identity, dm, None)
        self._app.log.mark_copied(turn, dm_thread)
        self._app.conversation.share(reply.thread, dm_thread, asking.message.speaker)
        private = to_posts(_blocks(asking, reply.by_dm, handoff, recap=True), f"{turn}-dm", dm)
        return [*(post.model_copy(update={"otherwise": tuple(without_dm)}) for post in private), *in_place(reply.shown)]

    def _turns_to_hand_on(self, asking: Asking, reply: Reply) -> list[Reply]:
        """A bare request for a person is about the question before it."""
        wants_person = any(part.answer.handoff == "person" and part.agent == "general" for part in reply.parts)
        last = wants_person and self._answered_last(asking.message)
        return [earlier, reply] if last and (earlier := self._app.log.reply_of(last)) else [reply]


def _blocks(asking: Asking, answers: tuple[Answer, ...], handoff: list[Json], *, recap: bool) -> list[Json]:
    """`recap` repeats the question, for a reply that has no message of the asker's above it."""
    if answers in ((POINTER,), (NO_DM,)):
        return answer_blocks(answers)
    notes = [NO_FILES] if asking.origin.files else []
    if asking.caveat and any(each.status != "answered" for each in answers):
        notes.append(asking.caveat)
    return [
        *(ui.small(f"질문: {asking.question.text}") if recap else []),
        *answer_blocks(answers),
        *closing_blocks(answers, asking.message.id, handoff, notes),
    ]
