"""Try it: asking as nobody in particular, so that no one's records and no HR role are within reach."""

from dataclasses import dataclass, field, replace
from typing import Annotated, Literal

from fastapi import APIRouter, HTTPException, Query, Response

from agents import specialists
from bot.channels.splitting import shorten
from bot.console.diagram.drawing import draw
from bot.console.pages.desk import note_by
from bot.console.signin import speaker_of
from bot.console.visit import Admin, Visit, redirect
from bot.desk.answers import button_label, leans_on_the_turn_before
from bot.desk.request import LONGEST_TEXT
from bot.desk.routing import Desk, choose, desks_of, is_confidential
from bot.desk.store import id_for
from bot.forms.form import FILL_IN, Field, Form, forms, forms_by_subject, offers_in
from bot.question import Place, Question, new_id
from knowledge.errors import ChangguError
from supervisor.reply import choices_of

DEMO_QUESTION = "클라우드운영팀 GPU 서버 자산 현황을 알려주고, 출장 규정상 식비 한도도 함께 알려줘"

ChatId = Annotated[str, Query(pattern="^[0-9a-f]{0,32}$")]

router = APIRouter(prefix="/try")


@dataclass(frozen=True)
class FormView:
    form: Form
    shown: list[Field]
    typed: dict[str, str] = field(default_factory=dict)
    errors: dict[str, str] = field(default_factory=dict)
    label: str = FILL_IN
    is_open: bool = True


@dataclass(frozen=True)
class HandoffView:
    question: Question
    text: str
    label: str
    desks: dict[str, str]
    desk: str
    """The one that fits best."""


@router.get("")
def show_chat(visit: Admin, place: Place = "dm", chat: ChatId = "", form: str = "") -> Response:
    return _page(visit, place, chat, FormView(_form(form), _form(form).first()) if form else None)


@router.post("")
def ask(visit: Admin, place: Place = "dm", chat: ChatId = "") -> Response:
    chat = chat or new_id()
    if text := visit.field("text"):
        visit.app.answer(_question(visit, place, chat, text))
    return redirect("/admin/try", place=place, chat=chat, anchor="latest")


@router.post("/form")
def calculate(visit: Admin, form: str, place: Place = "dm", chat: ChatId = "") -> Response:
    filled = _form(form)
    typed = {name: visit.field(f"field-{name}") for name in filled.fields}
    submission = filled.read(typed, visit.app.scope_of(_question(visit, place, chat, "")))
    if submission.errors:
        shown = filled.first({*filter(typed.get, typed), *submission.errors})
        return _page(visit, place, chat, FormView(filled, shown, typed, submission.errors))
    chat = chat or new_id()
    question = _question(visit, place, chat, filled.describe(submission.values))
    visit.app.answer(replace(question, call=filled.call(submission.values)))
    return redirect("/admin/try", place=place, chat=chat, anchor="latest")


@router.post("/request")
def hand_off(visit: Admin, place: Place = "dm", chat: ChatId = "") -> Response:
    """A trial's request stays in the console, so that trying the bot disturbs no desk in Slack."""
    draft = _handoff(visit, [turn.id for turn in visit.log.thread(_thread(place, chat))], visit.field("turn"))
    if draft and visit.field("desk") in draft.desks:
        visit.app.requests.open(draft.question, note_by(visit, "asked", draft.text), visit.field("desk"), room=None)
    return redirect("/admin/try", place=place, chat=chat, anchor="requests")


@router.post("/request/{id}/{step}")
def follow_up(
    visit: Admin, id: str, step: Literal["replied", "solved"], place: Place = "dm", chat: ChatId = ""
) -> Response:
    request, note = visit.app.requests.get(id), note_by(visit, step, visit.field("text"))
    if not request or request.speaker != note.speaker:
        raise HTTPException(404)
    if step == "replied" and not 0 < len(note.text) <= LONGEST_TEXT:
        raise ChangguError(f"답글을 {LONGEST_TEXT:,}자 안으로 적어 주세요.")
    visit.app.requests.add(id, note)
    return redirect("/admin/try", place=place, chat=chat, anchor="requests")


def _handoff(visit: Visit, turns: list[str], turn: str) -> HandoffView | None:
    """What passing on this turn of a chat would send. None if this admin may not, or has done so."""
    app = visit.app
    if turn not in turns or not (last := app.log.turn(turn)):
        return None
    sent = turns[: turns.index(turn) + 1][-2 if leans_on_the_turn_before(last.reply) else -1 :]
    logged = [*filter(None, map(app.log.turn, sent))]
    questions, replies = [each.question for each in logged], [each.reply for each in logged]
    is_own = all(each.speaker == speaker_of(visit.session.email) and not each.outside for each in questions)
    if not (questions and is_own) or is_confidential(replies) or app.requests.get(id_for(questions[0].id)):
        return None
    desks = desks_of(app.settings) or [Desk(app.settings.changgu_contact)]
    text = shorten("\n\n".join(question.text for question in questions), LONGEST_TEXT)
    names = {desk.name: desk.name for desk in desks}
    return HandoffView(questions[0], text, button_label(last.reply), names, choose(desks, text, replies).name)


def _page(visit: Visit, place: Place, chat: str, chosen: FormView | None) -> Response:
    turns = visit.log.thread(_thread(place, chat)) if chat else []
    parts = [part.content for turn in turns[-1:] for part in turn.parts if part.content]
    offered = [
        FormView(each.form, each.shown, each.form.typed(each.values), label=each.label, is_open=each.urged)
        for each in offers_in(parts).values()
    ]
    return visit.page(
        "try.html",
        place=place,
        chat=chat,
        turns=turns,
        diagram=draw(turns[-1]) if turns else None,
        choices=choices_of(tuple(part.answer for part in parts)),
        sheets=[chosen] if chosen else offered,
        calculators=forms_by_subject(inside=place != "outside"),
        handoff=_handoff(visit, [turn.id for turn in turns], turns[-1].id) if turns else None,
        requests=[request for turn in turns if (request := visit.app.requests.get(id_for(turn.id)))],
        speaker=speaker_of(visit.session.email),
        examples=_examples(visit, place),
    )


def _form(key: str) -> Form:
    if key not in forms():
        raise HTTPException(404)
    return forms()[key]


def _question(visit: Visit, place: Place, chat: str, text: str) -> Question:
    return Question(
        channel="console",
        thread=_thread(place, chat),
        speaker=speaker_of(visit.session.email),
        text=text,
        shared=place == "channel",
        room="channel" if place == "channel" else "unknown",
        outside=place == "outside",
        trial=True,
    )


def _examples(visit: Visit, place: Place) -> list[str]:
    """One from each specialist that this asker can use. Having no records, they cannot ask about their own."""
    inside = place != "outside"
    examples = [DEMO_QUESTION] if visit.app.demo and inside else []
    for specialist in specialists():
        if specialist.public or inside:
            examples += [text for text in specialist.examples if not text.startswith("내 ")][:1]
    return examples


def _thread(place: Place, chat: str) -> str:
    """Each place has its own memory, so an outsider's chat never continues an employee's."""
    return f"console:{place}-{chat}"
