"""What the bot says about the help desk. It is added once a turn is over, so no request ever reaches a model."""

from collections.abc import Sequence

from agents.core.answer import Answer, Bullets
from bot.channels.splitting import shorten
from bot.desk.request import OWNED_BY, Request
from bot.desk.routing import desks_of, is_confidential
from bot.desk.store import Requests
from bot.question import Question
from bot.settings import SEOUL, Settings
from supervisor.reply import Part, Reply

MOST_LISTED, LONGEST_TITLE = 10, 50
ASK, ORDER = "담당자에게 묻기", "담당자에게 접수"
_OFFERS = {
    "cannot_act": f"제가 직접 처리하지는 못하지만, ‘{ORDER}’ 버튼을 누르면 담당자에게 전달하고 답변을 받아 드려요.",
    "person": f"네, ‘{ASK}’ 버튼을 누르면 담당자에게 전달하고 답변을 받아 드려요.",
}


def with_the_desk(reply: Reply, question: Question, requests: Requests, settings: Settings) -> Reply:
    """Fills in the asker's own requests, and offers a new one, after any how-to, where the bot cannot help."""
    has_desk = question.channel == "console" or (question.channel == "slack" and desks_of(settings))
    parts, offers = [], []
    for part in reply.parts:
        tool = part.tool if part.agent == "general" else None
        if tool == "requests" and part.answer.status == "answered":
            own = [] if question.borrowed else requests.of(question.speaker, MOST_LISTED)
            parts.append(_saying(part, _listing(own, borrowed=question.borrowed)))
        elif tool in _OFFERS and part.answer.handoff and has_desk and not is_confidential([reply]):
            offers.append(_saying(part, part.answer.model_copy(update={"lead": _OFFERS[tool]})))
        else:
            parts.append(part)
    return reply.model_copy(update={"parts": (*parts, *offers)})


def without_owners(reply: Reply) -> Reply:
    """For the log, where erasing a request's owner would not find their name in the asker's turn."""
    parts = list(reply.parts)
    for at, part in enumerate(parts):
        if (part.agent, part.tool) == ("general", "requests"):
            listed = (block.items for block in part.answer.blocks if isinstance(block, Bullets))
            blocks = [Bullets(items=tuple(item.rpartition(OWNED_BY)[0] for item in items)) for items in listed]
            parts[at] = _saying(part, part.answer.model_copy(update={"blocks": tuple(blocks)}))
    return reply.model_copy(update={"parts": tuple(parts)})


def button_label(reply: Reply) -> str:
    return ORDER if any(part.tool == "cannot_act" for part in reply.parts) else ASK


def leans_on_the_turn_before(reply: Reply) -> bool:
    """A bare request for a person is about the question before it."""
    return all(part.agent == "general" for part in reply.parts) and any(
        part.answer.handoff == "person" for part in reply.parts
    )


def summary(request: Request) -> str:
    day, title = request.opened_at.astimezone(SEOUL), shorten(" ".join(request.question.text.split()), LONGEST_TITLE)
    return f"{day.month}월 {day.day}일 “{title}” → {request.desk} · {request.standing}"


def _listing(own: Sequence[Request], *, borrowed: bool) -> Answer:
    if borrowed:
        return Answer(status="refused", lead="문의 내역은 본인이 직접 물어야 볼 수 있어요.")
    return Answer(
        status="answered" if own else "not_found",
        lead="담당자에게 보낸 최근 문의예요." if own else "담당자에게 보낸 문의가 없어요.",
        blocks=(Bullets(items=tuple(map(summary, own))),) if own else (),
        footnotes=("창구로 보낸 문의만 보여요. 비공개 상담은 여기에 나오지 않아요.",),
        private=True,
    )


def _saying(part: Part, answer: Answer) -> Part:
    return part.model_copy(update={"answer": answer})
