"""The audit log, what people are told about their words, and who is signed in."""

from typing import Annotated
from urllib.parse import urlencode

from fastapi import APIRouter, Depends, Query, Response

from bot.console.audit_targets import AuditTargets
from bot.console.signin import live_sessions
from bot.console.visit import Admin, download, from_query
from bot.privacy_notice import privacy_notice
from bot.thread_log.audit import AuditFilters, every_entry, newest_entries
from bot.thread_log.review.exporting import audit_as_csv

PAGE = 30

router = APIRouter(prefix="/audit")

Chosen = Annotated[AuditFilters, Depends(from_query(AuditFilters))]


@router.get("")
def show_audit(visit: Admin, filters: Chosen, before: Annotated[int | None, Query(ge=0, lt=2**31)] = None) -> Response:
    entries = newest_entries(visit.app.threads, PAGE + 1, before, filters=filters)
    return visit.page(
        "audit.html",
        entries=entries[:PAGE],
        targets=AuditTargets(visit.app.knowledge),
        filters=filters,
        query=urlencode({name: value for name, value in vars(filters).items() if value}),
        older=entries[PAGE - 1].id if len(entries) > PAGE else None,
        privacy_notice=privacy_notice(visit.app.settings),
        sessions=live_sessions(visit.app.threads),
    )


@router.get("/export.csv")
def export_audit(visit: Admin, filters: Chosen) -> Response:
    visit.auditor.note("export_audit")
    return download("changgu-audit.csv", audit_as_csv(every_entry(visit.app.threads, filters=filters)))
