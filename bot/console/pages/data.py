"""The stored tables and documents, and their history. An admin is not HR, so balances and HR's texts stay out."""

from typing import Annotated, cast

from fastapi import APIRouter, HTTPException, Query, Response
from sqlalchemy import select

from bot.console.labels import AUDIENCES
from bot.console.visit import Admin, Visit, redirect
from knowledge.documents.editions import remove_document, restore_edition, set_audience, standing_of
from knowledge.documents.store import Audience, Editions, leading, list_editions, load_sections
from knowledge.documents.tables import documents
from knowledge.records.history import list_versions
from knowledge.records.lookup.people import employed
from knowledge.records.query.columns import Columns
from knowledge.records.query.fields import FIELDS, Access
from knowledge.records.store import remove_table, remove_version, restore_table, stored_tables
from knowledge.records.table_kinds import KINDS
from knowledge.records.tables import IMPORTED
from knowledge.scope import Scope
from knowledge.syncing import list_synced

PASSAGES_A_PAGE = 40
ROWS_A_PAGE = 100
_PRIVATE = {(kind, name) for kind in FIELDS for name, field in FIELDS[kind].items() if field.access is not Access.STAFF}

Start = Annotated[int, Query(ge=0, lt=2**30)]

router = APIRouter(prefix="/data")


@router.get("")
def show_data(visit: Admin) -> Response:
    knowledge, today = visit.app.knowledge, visit.app.settings.today()
    stored = [(leading(editions, today), editions) for editions in list_editions(knowledge)]
    return visit.page(
        "data_index.html",
        kinds=KINDS,
        tables={table.kind: table for table in stored_tables(knowledge) if table.rows or table.imported_on},
        documents=sorted(stored, key=lambda each: (each[0].kind, each[0].title)),
        today=today,
        synced=list_synced(knowledge),
    )


@router.get("/tables/{kind}")
def show_table(visit: Admin, kind: str, start: Start = 0) -> Response:
    if _kind(kind) == "faq":
        return redirect("/admin/data/faq")
    knowledge, table = visit.app.knowledge, IMPORTED[kind]
    names = [each.name for each in KINDS[kind].fields if each.name in table.c and (kind, each.name) not in _PRIVATE]
    query = select(table.c.id, *table.c[tuple(names)]).where(table.c.id >= start).order_by(table.c.id)
    as_staff = Scope(knowledge, knowledge.today(), inside=True)
    if kind == "people":
        query = query.where(employed(as_staff))
    if kind == "assets":
        query = query.where(~Columns(as_staff).unreturned)
    with knowledge.engine.connect() as connection:
        rows = [] if kind == "leave" else connection.execute(query.limit(ROWS_A_PAGE + 1)).mappings().all()
    return visit.page(
        "data_table.html",
        kind=KINDS[kind],
        rows=rows[:ROWS_A_PAGE],
        next=rows[ROWS_A_PAGE]["id"] if rows[ROWS_A_PAGE:] else None,
    )


@router.get("/tables/{kind}/history")
def show_table_history(visit: Admin, kind: str) -> Response:
    knowledge, versions = visit.app.knowledge, list_versions(visit.app.knowledge, _kind(kind))
    table = next(table for table in stored_tables(knowledge) if table.kind == kind)
    return visit.page("data_table_history.html", kind=KINDS[kind], table=table, versions=versions)


@router.post("/tables/{kind}/restore")
def bring_back_table(visit: Admin, kind: str, version: str) -> Response:
    """The version is always named, so that a second click does not undo the undoing."""
    if any(each.key == version for each in list_versions(visit.app.knowledge, _kind(kind))):
        restored = restore_table(visit.app.knowledge, kind, version)
        visit.auditor.note("restore", f"{kind} {restored.file}")
        return redirect(f"/admin/data/tables/{kind}/history", done="restored")
    return redirect(f"/admin/data/tables/{kind}/history", done="stale")


@router.post("/tables/{kind}/remove")
def drop_table(visit: Admin, kind: str, version: str = "") -> Response:
    if version:
        remove_version(visit.app.knowledge, _kind(kind), version)
    else:
        remove_table(visit.app.knowledge, _kind(kind))
    visit.auditor.note("remove", f"{kind} 이전 판" if version else kind)
    return redirect(f"/admin/data/tables/{kind}/history" if version else "/admin/data", done="removed")


@router.get("/document")
def show_document(visit: Admin, id: str, edition: str = "", start: Start = 0) -> Response:
    editions, today = _editions(visit, id), visit.app.settings.today()
    document = next((each for each in editions if each.key == edition), leading(editions, today))
    sections = () if document.audience == "hr" else load_sections(visit.app.knowledge, document)
    end = start + PASSAGES_A_PAGE
    return visit.page(
        "data_document.html",
        document=document,
        editions=[(each, standing_of(each, editions, today)) for each in reversed(editions)],
        sections=sections[start:end],
        next=end if sections[end:] else None,
    )


@router.post("/document/restore")
def bring_back_edition(visit: Admin, id: str, edition: str) -> Response:
    restored = restore_edition(visit.app.knowledge, _editions(visit, id)[0].id, edition)
    visit.auditor.note("restore", f"{id} {restored.name}")
    return redirect("/admin/data/document", id=id, done="restored")


@router.post("/document/audience")
def change_audience(visit: Admin, id: str) -> Response:
    if (audience := visit.field("audience")) not in AUDIENCES:
        raise HTTPException(400)
    if audience != "hr" and leading(_editions(visit, id), visit.app.settings.today()).audience == "hr":
        visit.require_hr()
    before = set_audience(visit.app.knowledge, _editions(visit, id)[0].id, cast("Audience", audience))
    if before.audience != audience:
        visit.auditor.note("set_audience", f"{id} {AUDIENCES[before.audience]} → {AUDIENCES[audience]}")
    return redirect("/admin/data", done="audience")


@router.post("/document/remove")
def drop_document(visit: Admin, id: str, edition: str = "") -> Response:
    editions = [each for found in list_editions(visit.app.knowledge, documents.c.id == id) for each in found]
    if not any(edition in ("", each.key) for each in editions):  # as after a double click
        return redirect("/admin/data", done="removed")
    removed = remove_document(visit.app.knowledge, id, edition)
    visit.auditor.note("remove", f"{id} {removed.name}" if edition else id)
    if edition and editions[1:]:
        return redirect("/admin/data/document", id=id, done="removed")
    return redirect("/admin/data", done="removed")


def _kind(kind: str) -> str:
    if kind not in KINDS:
        raise HTTPException(404)
    return kind


def _editions(visit: Visit, id: str) -> Editions:
    for editions in list_editions(visit.app.knowledge, documents.c.id == id):
        return editions
    raise HTTPException(404)
