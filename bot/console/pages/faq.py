"""Editing the FAQ and the synonyms. HR's entries open only for an admin who is HR and gives a reason."""

from typing import Annotated, cast

from fastapi import APIRouter, HTTPException, Query, Response

from bot.console import signin
from bot.console.visit import Admin, Visit, download, redirect
from bot.question import Place, Question
from bot.thread_log.review.exporting import as_csv
from knowledge.errors import ChangguError, Notice
from knowledge.records.faq import AUDIENCE_LABELS, Audience, FaqEntry, list_faq, remove_faq, save_faq
from knowledge.search.synonyms import add_synonym, list_synonyms, remove_synonym
from supervisor.reply import Reply

_HRS_ENTRIES = "faq"
_SHEET_HEADER = ("질문", "답변", "담당", "링크", "공개 범위")

router = APIRouter(prefix="/data")


@router.get("/faq")
def show_faq(visit: Admin, saved: str = "") -> Response:
    entries = _readable(visit)
    withheld = len(list_faq(visit.app.knowledge)) - len(entries)
    return visit.page("data_faq.html", entries=entries, withheld=withheld, tried=try_entry(visit, saved))


@router.post("/faq/open")
def open_hrs_entries(visit: Admin) -> Response:
    visit.require_hr()
    visit.note_reason("open_faq", _HRS_ENTRIES)
    return redirect("/admin/data/faq")


@router.get("/faq.csv")
def export_faq(visit: Admin) -> Response:
    """As a sheet that can be uploaded again."""
    visit.auditor.note("export_faq")
    rows = [(e.question, e.answer, e.owner, e.link, AUDIENCE_LABELS[e.audience]) for e in _readable(visit)]
    return download("changgu-faq.csv", as_csv(_SHEET_HEADER, rows))


@router.get("/faq/edit")
def edit_entry(visit: Admin, id: str = "") -> Response:
    return visit.page("data_entry.html", entry=_entry(visit, id) if id else FaqEntry("", "", ""))


@router.post("/faq/edit")
def save_entry(visit: Admin, id: str = "") -> Response:
    entry = _entry(visit, id) if id else FaqEntry("", "", "")
    try:
        saved = save_entry_from_form(visit, entry.id)
    except ChangguError as error:
        return visit.page("data_entry.html", 400, entry=entry, error=error.notice)
    return redirect("/admin/data/faq", done="faq", saved=saved.id)


@router.post("/faq/remove")
def drop_entry(visit: Admin, id: str) -> Response:
    if any(entry.id == id for entry in list_faq(visit.app.knowledge)):  # not after a double click
        remove_faq(visit.app.knowledge, _entry(visit, id).id)
        visit.auditor.note("remove", f"faq {id}")
    return redirect("/admin/data/faq", done="removed")


@router.get("/synonyms")
def show_synonyms(visit: Admin, ask: Annotated[str, Query(max_length=500)] = "") -> Response:
    return _synonyms_page(visit, ask)


@router.post("/synonyms")
def save_synonym(visit: Admin) -> Response:
    try:
        save_synonym_from_form(visit)
    except ChangguError as error:
        return _synonyms_page(visit, error=error.notice)
    return redirect("/admin/data/synonyms", done="synonym", ask=(visit.field("ask") or visit.field("word"))[:500])


@router.post("/synonyms/remove")
def drop_synonym(visit: Admin) -> Response:
    word, meaning = visit.field("word"), visit.field("meaning")
    if remove_synonym(visit.app.knowledge, word, meaning):
        visit.auditor.note("remove", f"synonym {word} → {meaning}")
    return redirect("/admin/data/synonyms", done="removed")


def save_entry_from_form(visit: Visit, entry_id: str = "") -> FaqEntry:
    question, answer, owner, link, audience = map(visit.field, ("question", "answer", "owner", "link", "audience"))
    saved = save_faq(visit.app.knowledge, FaqEntry(entry_id, question, answer, owner, link, cast("Audience", audience)))
    visit.auditor.note("save_faq", saved.id)
    return saved


def save_synonym_from_form(visit: Visit) -> None:
    add_synonym(visit.app.knowledge, visit.field("word"), visit.field("meaning"))
    visit.auditor.note("save_synonym", visit.field("word"))


def try_question(visit: Visit, text: str, place: Place = "dm") -> tuple[Question, Reply]:
    """What the bot would say now to someone with no record or role. It is not logged."""
    speaker = signin.speaker_of(visit.session.email)
    question = Question(
        channel="console", thread="console:check", speaker=speaker, text=text, outside=place == "outside", trial=True
    )
    return question, visit.app.rehearsal()(question)


def try_entry(visit: Visit, entry_id: str, place: Place = "dm") -> tuple[Question, Reply] | None:
    for entry in list_faq(visit.app.knowledge) if entry_id else ():
        if entry.id == entry_id and entry.audience != "hr":
            return try_question(visit, entry.question.splitlines()[0], place)
    return None


def _synonyms_page(visit: Visit, ask: str = "", error: Notice | None = None) -> Response:
    synonyms, tried = list_synonyms(visit.app.knowledge), try_question(visit, ask) if ask else None
    return visit.page("data_synonyms.html", 400 if error else 200, synonyms=synonyms, tried=tried, error=error)


def _readable(visit: Visit) -> list[FaqEntry]:
    is_open = visit.is_hr and _HRS_ENTRIES in signin.openings_of(visit.app.threads, visit.session)
    return [entry for entry in list_faq(visit.app.knowledge) if is_open or entry.audience != "hr"]


def _entry(visit: Visit, entry_id: str) -> FaqEntry:
    for entry in _readable(visit):
        if entry.id == entry_id:
            return entry
    raise HTTPException(404)
