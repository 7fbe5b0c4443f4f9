"""The audit log, what people are told about their words, and who is signed in."""

from typing import Annotated

from fastapi import APIRouter, Query, Response

from bot.console.signin import live_sessions
from bot.console.visit import Admin, download
from bot.privacy_notice import privacy_notice
from bot.thread_log.audit import every_entry, newest_entries
from bot.thread_log.review.exporting import audit_as_csv

PAGE = 30

router = APIRouter(prefix="/audit")


@router.get("")
def show_audit(visit: Admin, before: Annotated[int | None, Query(ge=0, lt=2**31)] = None) -> Response:
    entries = newest_entries(visit.app.threads, PAGE + 1, before)
    return visit.page(
        "audit.html",
        entries=entries[:PAGE],
        older=entries[PAGE - 1].id if len(entries) > PAGE else None,
        privacy_notice=privacy_notice(visit.app.settings),
        sessions=live_sessions(visit.app.threads),
    )


@router.get("/export.csv")
def export_audit(visit: Admin) -> Response:
    visit.auditor.note("export_audit")
    return download("changgu-audit.csv", audit_as_csv(every_entry(visit.app.threads)))
