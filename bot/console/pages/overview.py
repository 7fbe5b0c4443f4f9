"""The figures at a glance, and what needs attention."""

from dataclasses import dataclass
from datetime import date, datetime
from typing import Annotated

from fastapi import APIRouter, Query, Response

from agents.common.knowledge import Knowledge
from agents.common.library.importing import list_documents
from agents.common.records.kinds import KINDS
from agents.common.records.store import stored_tables
from bot.console.visit import Admin
from bot.inbox.records import backlog
from bot.settings import SEOUL
from bot.thread_log.counts import count_turns

TABLE_FRESH_DAYS = 30
DOCUMENT_FRESH_DAYS = 365

router = APIRouter()


@dataclass(frozen=True)
class Stale:
    name: str
    days: int


@router.get("/overview")
def show_overview(visit: Admin, days: Annotated[int, Query(ge=1, le=366)] = 7) -> Response:
    app = visit.app
    return visit.page(
        "overview.html",
        days=days,
        counts=count_turns(app.threads, datetime.now(SEOUL).date(), days),
        backlog=backlog(app),
        stale=_stale(app.knowledge, app.settings.today()),
    )


def _stale(knowledge: Knowledge, today: date) -> list[Stale]:
    tables = [
        Stale(KINDS[table.kind].label, (today - table.imported_on).days)
        for table in stored_tables(knowledge)
        if table.rows and table.imported_on and table.kind != "faq"
    ]
    documents = [
        Stale(document.title, (today - datetime.fromisoformat(document.imported_at).date()).days)
        for document in list_documents(knowledge)
    ]
    return [
        *(table for table in tables if table.days > TABLE_FRESH_DAYS),
        *(document for document in documents if document.days > DOCUMENT_FRESH_DAYS),
    ]
