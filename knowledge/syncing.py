"""Keeping the store in step with a folder: what is safe is applied, and the rest is held for an admin."""

import re
import time
from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Literal

from sqlalchemy import select

from knowledge.documents.importing import import_documents
from knowledge.documents.marks import mark_of_path
from knowledge.documents.reports import FileReport, skipped_file
from knowledge.documents.store import digest, list_documents
from knowledge.documents.tables import synced_files
from knowledge.errors import ChangguError, Notice, notice
from knowledge.files.exports import companions, notion_id
from knowledge.files.filetypes import SHEET_SUFFIXES, content_of, may_be_document
from knowledge.files.folders import files_in
from knowledge.files.text import printable
from knowledge.records.importing import TableReport, import_table
from knowledge.records.store import stored_tables
from knowledge.records.table_kinds import KINDS
from knowledge.store import Knowledge

QUIET_SECONDS = 5
"""A file that changed more lately than this may still be being written."""

# The first that fits a sheet's name says which table it is: 직원 연차 holds leave.
_TABLE_NAMES = {
    "faq": "faq|자주 ?묻는",
    "absences": "부재|absence",
    "leave": "연차|leave",
    "assets": "자산|비품|장비|asset",
    "projects": "프로젝트|project",
    "people": "명부|직원|구성원|people|roster|employee",
}
_ROWS_THAT_MAY_GO, _SHARE_THAT_MAY_GO = 2, 0.1

FileState = Literal["applied", "held", "failed", "gone", "dismissed"]


@dataclass(frozen=True)
class SyncedFile:
    path: str
    signature: str
    digest: str = ""
    kind: str = ""
    """`docs`, or a table's. Empty for a sheet whose name does not say."""
    state: FileState = "applied"
    reasons: list[Notice] = field(default_factory=list)
    pages: list[str] = field(default_factory=list)
    """Of an archive: the text digests of the documents that were taken from it."""

    @property
    def is_archive(self) -> bool:
        return self.path.lower().endswith(".zip")

    @property
    def needs_admin(self) -> bool:
        return self.state in ("held", "failed", "gone")


def list_synced(knowledge: Knowledge) -> list[SyncedFile]:
    with knowledge.engine.connect() as connection:
        return [SyncedFile(**row) for row in connection.execute(select(synced_files).order_by("path")).mappings()]


def note_synced(knowledge: Knowledge, file: SyncedFile) -> None:
    with knowledge.engine.begin() as connection:
        connection.execute(synced_files.delete().where(synced_files.c.path == file.path))
        connection.execute(synced_files.insert().values(vars(file)))


def pages_taken(knowledge: Knowledge) -> set[str]:
    """The text digests of the pages that came from the folder's archives, whether or not they are still stored."""
    return {page for file in list_synced(knowledge) for page in file.pages}


def with_pages(file: SyncedFile, reports: Iterable[FileReport]) -> SyncedFile:
    """An archive remembers the pages that an import took from it."""
    pages = [each.text_digest for each in reports if not each.error] if file.is_archive else []
    return replace(file, pages=pages or file.pages)


def files_of(folder: Path) -> dict[str, Path]:
    """By their paths within it."""
    return {printable(path.relative_to(folder).as_posix()): path for path in files_in(folder)}


def sync_folder(knowledge: Knowledge, folder: Path) -> list[SyncedFile]:
    """One round. Returns the files that were new or changed.

    A file, or a page of an archive, is taken again only when it changes, so what an admin undid or removed stays so.
    """
    known, present = {file.path: file for file in list_synced(knowledge)}, files_of(folder)
    changed: dict[str, SyncedFile] = {}
    for name, path in present.items():
        file, before = _look_at(name, path, known.get(name)), known.get(name)
        if file and before and file.digest == before.digest != "" and before.state != "gone":
            note_synced(knowledge, replace(before, signature=file.signature))
        elif file:
            changed[name] = replace(file, kind=before.kind, pages=before.pages) if before else file
    accompanying = companions(present.values()) if changed else set()
    for name in [name for name in changed if present[name] in accompanying]:
        note_synced(knowledge, replace(changed.pop(name), kind="docs", state="dismissed"))
    sheets = [
        name for name in changed if present[name].suffix.lower() in SHEET_SUFFIXES and not notion_id(present[name])
    ]
    sheets = [name for name in sheets if changed[name].kind != "docs"]  # as an admin has said
    done = []
    for name in sorted(sheets, key=lambda name: (_time_of(changed[name]), name)):
        done.append(_take_sheet(knowledge, changed.pop(name), present[name]))
        note_synced(knowledge, done[-1])
    beside = {file.digest for name, file in known.items() if name in present and name not in changed}
    for file in _take_documents(knowledge, {present[name]: file for name, file in changed.items()}, beside):
        done.append(file)
        note_synced(knowledge, file)
    _note_missing(knowledge, [file for name, file in known.items() if name not in present], set(present))
    return done


def _look_at(name: str, path: Path, before: SyncedFile | None) -> SyncedFile | None:
    """None if there is nothing to do yet."""
    try:
        status = path.stat()
    except OSError:
        return None
    signature = f"{status.st_mtime_ns} {status.st_size}"
    if (before and before.signature == signature) or 0 <= time.time() - status.st_mtime < QUIET_SECONDS:
        return None
    try:
        return SyncedFile(name, signature, digest(content_of(path)))
    except ChangguError:  # the import says why
        return SyncedFile(name, signature)


def _time_of(file: SyncedFile) -> int:
    return int(file.signature.partition(" ")[0] or 0)


def _take_sheet(knowledge: Knowledge, file: SyncedFile, path: Path) -> SyncedFile:
    usual = {_undated(table.file): table.kind for table in stored_tables(knowledge) if table.file}
    name = printable(path.name)
    named = (kind for kind, words in _TABLE_NAMES.items() if re.search(words, name, re.IGNORECASE))
    kind = file.kind or usual.get(_undated(name)) or next(named, "")
    file = replace(file, kind=kind)
    if not kind:
        return replace(file, state="held", reasons=[notice("sync_which_table")])
    try:
        reasons = _doubts(import_table(knowledge, kind, path, today=knowledge.today(), dry_run=True))
        if (mark := mark_of_path(path)) and (kind == "faq" or _undated(name) not in usual):
            reasons.append(notice("sync_sheet_is_marked", mark=mark))
        applied = (each for each in list_synced(knowledge) if (each.kind, each.state) == (kind, "applied"))
        if any(each.path != file.path and _time_of(each) > _time_of(file) for each in applied):
            reasons.append(notice("sync_sheet_is_older"))
        if reasons:
            return replace(file, state="held", reasons=reasons)
        import_table(knowledge, kind, path, today=knowledge.today())
    except ChangguError as error:
        return replace(file, state="failed", reasons=[error.notice])
    return file


def _undated(name: str) -> str:
    """A nightly export has the day in its name."""
    return re.sub(r"[\d\W_]", "", name).casefold()


def _doubts(report: TableReport) -> list[Notice]:
    changes, doubts = report.changes, []
    before, going = changes.changed + changes.removed + changes.unchanged, changes.removed + len(changes.leaving)
    allowed = before if report.kind == "absences" else max(_ROWS_THAT_MAY_GO, before * _SHARE_THAT_MAY_GO)
    if going > allowed or report.needs_force or not report.rows:
        doubts.append(notice("sync_many_rows_go", going=going, before=before))
    elif report.kind in ("people", "assets") and changes.changed > max(_ROWS_THAT_MAY_GO, before / 2):
        doubts.append(notice("sync_most_rows_change"))
    if len(report.skipped) > max(_ROWS_THAT_MAY_GO, len(report.rows) * _SHARE_THAT_MAY_GO):
        doubts.append(notice("sync_many_rows_skipped", count=len(report.skipped)))
    doubts += [notice("sync_field_emptied", field=KINDS[report.kind].field_named(each)) for each in changes.emptied]
    return doubts


def _take_documents(knowledge: Knowledge, files: dict[Path, SyncedFile], beside: set[str]) -> list[SyncedFile]:
    readable, taken = [path for path in files if may_be_document(path)], pages_taken(knowledge)
    reports: dict[Path, list[FileReport]] = {path: [] for path in readable}
    imported = import_documents(knowledge, readable, kind="docs", unattended=beside, taken=taken) if readable else ()
    for report in imported:
        reports[readable[report.file]].append(report)
    done = []
    for path, file in files.items():
        unstored = [each for each in reports.get(path, [skipped_file(file.path)]) if each.error]
        state: FileState = "applied" if not unstored else "held" if any(each.rival for each in unstored) else "failed"
        reasons = [each.error.within(each.name) if file.is_archive else each.error for each in unstored if each.error]
        done.append(replace(with_pages(file, reports.get(path, ())), kind="docs", state=state, reasons=reasons))
    return done


def _note_missing(knowledge: Knowledge, missing: list[SyncedFile], present: set[str]) -> None:
    """A document whose file has left the folder stays, since a drive may only be away. An admin is asked."""
    if not missing:
        return
    still_here = {file.digest for file in list_synced(knowledge) if file.path in present}
    orphans = {document.file_digest for document in list_documents(knowledge)} - still_here
    for file in missing:
        if file.digest not in orphans or file.state not in ("applied", "gone"):
            with knowledge.engine.begin() as connection:
                connection.execute(synced_files.delete().where(synced_files.c.path == file.path))
        elif file.state == "applied":
            note_synced(knowledge, replace(file, signature="", state="gone", reasons=[notice("sync_file_is_gone")]))
