"""The figures at a glance, and what needs attention."""

from dataclasses import dataclass
from datetime import MAXYEAR, MINYEAR, date, datetime, timedelta
from typing import Annotated

from fastapi import APIRouter, HTTPException, Query, Response

from bot.console.visit import Admin
from bot.desk.figures import desk_figures
from bot.freshness import stale_after
from bot.inbox.store import Store
from bot.settings import SEOUL
from bot.thread_log.review.counts import count_turns
from knowledge.documents.store import list_documents
from knowledge.errors import ChangguError
from knowledge.records.store import stored_tables
from knowledge.records.table_kinds import KINDS
from knowledge.store import Knowledge
from knowledge.syncing import list_synced
from korean.periods import months_on

MOST_DAYS = 3653

router = APIRouter()


@dataclass(frozen=True)
class Stale:
    name: str
    days: int


@router.get("/overview")
def show_overview(
    visit: Admin, days: Annotated[int, Query(ge=1, le=MOST_DAYS)] = 7, month: str = "", since: str = "", until: str = ""
) -> Response:
    app, today = visit.app, datetime.now(SEOUL).date()
    first, last = _span(today, days, month, since, until)
    return visit.page(
        "overview.html",
        days=(last - first).days + 1,
        recent=None if month or since or until else days,
        month=month,
        first=first,
        last=last,
        held=sum(file.needs_admin for file in list_synced(app.knowledge)) if app.settings.changgu_sync_folder else 0,
        counts=count_turns(app.threads, last, (last - first).days + 1),
        desk=desk_figures(app.threads, first, last, with_trials=app.demo),
        waiting=app.requests.waiting(),
        backlog=Store(app.threads).backlog(),
        stale=_stale(app.knowledge, app.settings.today()),
    )


def _span(today: date, days: int, month: str, since: str, until: str) -> tuple[date, date]:
    try:
        if month:
            first = date.fromisoformat(f"{month}-01")
            last = months_on(first, 1) - timedelta(days=1)
            last = min(last, today) if first <= today else last
        else:
            last = date.fromisoformat(until) if until else today
            first = date.fromisoformat(since) if since else last - timedelta(days=days - 1)
    except (ValueError, OverflowError):
        raise HTTPException(400) from None
    if not (0 <= (last - first).days < MOST_DAYS and MINYEAR < first.year <= last.year < MAXYEAR):
        raise ChangguError("기간은 시작일부터 종료일까지, 길어도 10년으로 골라 주세요.")
    return first, last


def _stale(knowledge: Knowledge, today: date) -> list[Stale]:
    tables = [
        (table.kind, KINDS[table.kind].label, table.imported_on)
        for table in stored_tables(knowledge)
        if table.rows and table.imported_on
    ]
    documents = [
        ("documents", document.title, datetime.fromisoformat(document.imported_at).date())
        for document in list_documents(knowledge)
    ]
    stale = []
    for subject, name, imported_on in (*tables, *documents):
        days, limit = (today - imported_on).days, stale_after(subject)
        if limit and days > limit:
            stale.append(Stale(name, days))
    return stale
