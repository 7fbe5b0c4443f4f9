"""From a reply to Slack posts: what goes where the question was asked, and what goes by DM."""

from agents.core.answer import Answer
from bot.app import App
from bot.channels.calls import Refused
from bot.channels.plain_text import NO_FILES
from bot.forms.form import offers_in
from bot.inbox.message import Json, Post
from bot.slack.api import SlackApi
from bot.slack.desk.handoff import Handoff
from bot.slack.incoming.events import thread_id
from bot.slack.people import People
from bot.slack.questions import UNREAD, Asking
from bot.slack.sheets import sheet_posts
from bot.slack.views import elements as ui
from bot.slack.views.answers import answer_blocks, closing_blocks
from bot.slack.views.forms import offer_buttons
from bot.slack.views.posts import to_posts
from supervisor.reply import POINTER, Reply

NO_DM = Answer(
    status="failed", lead="개인적인 내용이라 DM으로 보내려 했지만 보내지 못했어요. DM에서 다시 물어봐 주세요."
)
TEXT_ONLY = "적어 주신 글만 보고 답할게요."
BORROWED = "다른 분이 쓴 글에 답했어요. 남은 연차 같은 개인 기록은 본인이 직접 물어야 볼 수 있어요."


class Replies:
    def __init__(self, app: App, api: SlackApi, people: People, handoff: Handoff) -> None:
        self._app = app
        self._api = api
        self._people = people
        self._handoff = handoff

    def posts(self, asking: Asking, reply: Reply) -> list[Post]:
        handoff = self._handoff.buttons(asking.message, reply) if asking.by_colleague else []
        files = sheet_posts(asking, reply, reply.shown, asking.origin.channel, asking.origin.root)
        if not reply.by_dm:
            return _in_place(asking, reply, reply.shown, handoff) + files
        # The button of a confidential matter would give it away, so it goes only where the private parts go.
        with_pointer = _in_place(asking, reply, reply.shown, [])
        apologies = tuple(NO_DM if each is POINTER else each for each in reply.shown)
        with_apology = _in_place(asking, reply, apologies, []) + files
        try:
            dm = self._people.dm_with(asking.origin.user)
        except Refused:
            return with_apology
        self._carry_memory_over(asking, dm)
        private = to_posts(_blocks(asking, reply, reply.by_dm, handoff, recap=True), f"{reply.id}-dm", dm)
        files += sheet_posts(asking, reply, reply.by_dm, dm, None)
        return [post.or_else(*with_apology) for post in private] + with_pointer + files

    def _carry_memory_over(self, asking: Asking, dm: str) -> None:
        """So that the asker can follow up where the answer went."""
        question, dm_thread = asking.question, thread_id(self._api.identity.team, dm, None)
        self._app.log.mark_copied(question.id, dm_thread)
        self._app.conversation.share(question.thread, dm_thread, question.id)


def _in_place(asking: Asking, reply: Reply, answers: tuple[Answer, ...], handoff: list[Json]) -> list[Post]:
    origin = asking.origin
    keeps_figures_back = asking.question.call is not None and asking.question.shared
    recap = (origin.tapped or asking.question.borrowed) and not keeps_figures_back
    blocks = _blocks(asking, reply, answers, handoff, recap=recap)
    return to_posts(blocks, asking.question.id, origin.channel, origin.root)


def _blocks(
    asking: Asking, reply: Reply, answers: tuple[Answer, ...], handoff: list[Json], *, recap: bool
) -> list[Json]:
    """`recap` repeats the question, for a reply that has no message of the asker's above it."""
    if answers in ((POINTER,), (NO_DM,)):
        return answer_blocks(answers)
    notes = [*([NO_FILES] if asking.origin.files else []), *([BORROWED] if asking.question.borrowed else [])]
    unread = [UNREAD[each] for each in dict.fromkeys(asking.origin.unread)]
    if asking.caveat and any(each.status != "answered" for each in answers):
        notes.append(asking.caveat)
    offers = {at: offer for at, offer in offers_in(reply.parts).items() if reply.parts[at].answer in answers}
    return [
        *(ui.small(f"질문: {asking.question.text}") if recap else []),
        *(ui.small(" ".join([*unread, TEXT_ONLY])) if unread else []),
        *answer_blocks(answers),
        *closing_blocks(answers, asking.question.id, [*offer_buttons(reply.id, offers), *handoff], notes),
    ]
