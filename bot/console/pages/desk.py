"""The help desk in the console. An admin is not HR: a desk with a Slack channel is worked by that channel's members."""

from collections.abc import Callable
from functools import cache
from typing import Literal

from fastapi import APIRouter, HTTPException, Response

from bot.console.pages.faq import try_entry
from bot.console.signin import speaker_of
from bot.console.visit import Admin, Visit, redirect
from bot.desk import faq
from bot.desk.request import LONGEST_TEXT, Kind, Note, Request
from bot.inbox.message import message_id
from bot.question import new_id
from bot.thread_log.review.pseudonyms import Pseudonyms
from knowledge.errors import ChangguError, Notice
from knowledge.records.roster import name_of

MOST_DEALT_WITH = 50

router = APIRouter(prefix="/desk")


@router.get("")
def show_requests(visit: Admin, closed: bool = False) -> Response:
    requests = visit.app.requests
    listed = requests.dealt_with(MOST_DEALT_WITH) if closed else requests.waiting()
    return visit.page("desk.html", requests=listed, closed=closed, works_at=_works_at(visit), most=MOST_DEALT_WITH)


@router.get("/{id}")
def show_request(visit: Admin, id: str, saved: str = "") -> Response:
    return _page(visit, _request(visit, id), saved=saved)


@router.post("/{id}/open")
def open_request(visit: Admin, id: str) -> Response:
    asker = _request(visit, id).question
    # The page names the asker, so the pseudonym of their DMs must not stand beside it in the audit log.
    about = Pseudonyms(visit.app.threads).person(asker.email or asker.speaker, "channel")
    visit.open("open_request", id, target=id, about=[about])
    return redirect(f"/admin/desk/{id}")


@router.post("/{id}/faq")
def make_entry(visit: Admin, id: str) -> Response:
    request = _own_request(visit, id)
    question, answer = visit.field("question"), visit.field("answer")
    entry = message_id("faq", id, question, answer)  # the same after a double click
    try:
        faq.publish(request, entry, question, answer, visit.app.knowledge, visit.auditor)
    except ChangguError as error:
        return _page(visit, request, error=error.notice)
    return redirect(f"/admin/desk/{id}", done="faq", saved=entry)


@router.post("/{id}/{step}")
def take_step(visit: Admin, id: str, step: Literal["answered", "taken", "solved"]) -> Response:
    request, note = _own_request(visit, id), note_by(visit, step, visit.field("text"))
    if step == "answered" and not 0 < len(note.text) <= LONGEST_TEXT:
        return _page(visit, request, error=Notice(f"답변을 {LONGEST_TEXT:,}자 안으로 적어 주세요."))
    visit.app.requests.add(id, note, announce=True)
    return redirect(f"/admin/desk/{id}", done=step)


def note_by(visit: Visit, kind: Kind, text: str = "") -> Note:
    """A form that is sent twice carries the same `once`, and so makes one note."""
    email = visit.session.email
    key = message_id("console", email, visit.request.url.path, visit.field("once") or new_id(), kind, text)
    return Note(key, kind, speaker_of(email), email, name_of(visit.app.knowledge, email) or email, text)


def _page(visit: Visit, request: Request, saved: str = "", error: Notice | None = None) -> Response:
    is_own = _works_at(visit)(request.room)
    is_trial = request.speaker == speaker_of(visit.session.email)
    asked = visit.app.log.turn(request.turn_id) if is_trial else None
    place, _, chat = asked.question.thread.removeprefix("console:").partition("-") if asked else ("", "", "")
    return visit.page(
        "desk_request.html",
        400 if error else 200,
        request=request,
        is_own=is_own,
        is_readable=is_own or request.id in visit.openings,
        trial=f"/admin/try?place={place}&chat={chat}#requests" if chat else "",
        tried=try_entry(visit, saved),
        hint=faq.HINT,
        error=error,
    )


def _works_at(visit: Visit) -> Callable[[str | None], bool]:
    return cache(lambda room: room is None or visit.request.app.state.works_at(room, visit.session.email))


def _request(visit: Visit, request_id: str) -> Request:
    if not (request := visit.app.requests.get(request_id)):
        raise HTTPException(404)
    return request


def _own_request(visit: Visit, request_id: str) -> Request:
    request = _request(visit, request_id)
    if not _works_at(visit)(request.room):
        raise HTTPException(403)
    return request
