"""Uploading, in two steps: a dry run, then the import.

Between the two the file waits in the preview's form. A roster may hold pay or resident numbers, which are never
stored, and the second request may reach another machine.
"""

import base64
from collections.abc import Iterator
from contextlib import contextmanager, nullcontext
from dataclasses import dataclass, replace
from pathlib import Path, PureWindowsPath
from typing import cast, get_args

from fastapi import APIRouter, HTTPException, Response
from starlette.datastructures import UploadFile

from bot.console.labels import AUDIENCES
from bot.console.visit import MOST_UPLOAD_BYTES, Admin, Visit, redirect
from bot.providers import open_transcriber
from knowledge.documents.filing import FilingChoice
from knowledge.documents.importing import import_documents
from knowledge.documents.marks import mark_of_path
from knowledge.documents.store import Audience, Kind, digest
from knowledge.errors import ChangguError, refusal
from knowledge.files.filetypes import content_of
from knowledge.files.temporary_folders import temporary_folder
from knowledge.records.history import list_versions
from knowledge.records.importing import import_table
from knowledge.records.table_kinds import KINDS
from knowledge.search.embeddings import embed_documents
from knowledge.syncing import SyncedFile, files_of, list_synced, note_synced, pages_taken, with_pages
from korean.folding import composed

_LONGEST_NAME_BYTES = 255

router = APIRouter(prefix="/data/upload")


@dataclass(frozen=True)
class Upload:
    name: str
    content: bytes

    @property
    def encoded(self) -> str:
        return base64.urlsafe_b64encode(self.content).decode()


@router.post("")
def upload(visit: Admin) -> Response:
    kind, dry_run, held = visit.field("kind"), not visit.field("confirm"), _held(visit)
    uploads = [] if held else _uploads(visit)
    try:
        with nullcontext([_path_of(visit, held)]) if held else _as_files(visit, uploads) as paths:
            if held and not visit.is_hr and _may_open_up(visit, kind, paths[0]):
                raise refusal("only_hr_may_widen")
            if kind in KINDS:
                template, outcome = "data_table_preview.html", _take_table(visit, kind, paths, held, dry_run=dry_run)
            elif kind in get_args(Kind):
                template, outcome = (
                    "data_documents_preview.html",
                    _take_documents(visit, kind, paths, held, dry_run=dry_run),
                )
            else:
                raise HTTPException(400)
    except ChangguError as error:
        page = visit.page(
            "data_refused.html", 400, cause=error.notice, uploads=uploads, held=held, kind=KINDS.get(kind)
        )
    else:
        page = visit.page(template, uploads=uploads, held=held, dry_run=dry_run, **outcome)
    page.headers["Cache-Control"] = "private, no-cache"  # Back can show a posted form's page only if it was kept
    return page


@router.post("/dismiss")
def dismiss(visit: Admin) -> Response:
    """The file is looked at again when it changes."""
    for file in list_synced(visit.app.knowledge):
        if file.path == visit.field("held") and file.needs_admin:
            note_synced(visit.app.knowledge, replace(file, state="dismissed", reasons=[]))
            visit.auditor.note("dismiss", file.path)
    return redirect("/admin/data", done="closed")


def _may_open_up(visit: Visit, kind: str, held: Path) -> bool:
    """Whether the form could make readable a file of the folder that is HR's. Statutes are public."""
    chosen = {visit.field(name) for name in visit.form if name.startswith("audience")}
    return bool(chosen - {"", "hr"} or kind == "law" or (kind == "faq" and mark_of_path(held)))


def _note_applied(visit: Visit, held: SyncedFile, kind: str) -> None:
    note_synced(visit.app.knowledge, replace(held, kind=kind, state="applied", reasons=[]))


def _take_table(
    visit: Visit, kind: str, paths: list[Path], held: SyncedFile | None, *, dry_run: bool
) -> dict[str, object]:
    if len(paths) > 1:
        raise ChangguError("표는 한 번에 파일 하나만 올려 주세요.")
    # What is imported is what was previewed, not what was typed into the preview's fields since.
    prefix = "typed-" if dry_run else "previewed-"
    fields = [field.name for field in KINDS[kind].fields]
    options = {name: visit.field(prefix + name) for name in ("sheet", "date_order", *fields)}
    knowledge, earlier = visit.app.knowledge, list_versions(visit.app.knowledge, kind)
    report = import_table(
        knowledge,
        kind,
        paths[0],
        today=visit.app.settings.today(),
        dry_run=dry_run,
        force=bool(visit.field("force")),
        sheet=options["sheet"] or None,
        date_order=options["date_order"] or None,
        columns={field: options[field] for field in fields if options[field]},
        for_staff=True,
    )
    if not dry_run:
        visit.auditor.note("import", f"{kind} {paths[0].name}")
        if held:
            _note_applied(visit, held, kind)
    undo = next((version for version in list_versions(knowledge, kind) if version not in earlier), None)
    return {"report": report, "kind": KINDS[kind], "options": options, "undo": undo}


def _take_documents(
    visit: Visit, kind: str, paths: list[Path], held: SyncedFile | None, *, dry_run: bool
) -> dict[str, object]:
    knowledge = visit.app.knowledge
    keys = [str(key) for key in visit.form.getlist("key")]
    reports = import_documents(
        knowledge,
        paths,
        kind=cast("Kind", kind),
        audience=_audience(visit, "audience"),
        transcribe=open_transcriber(visit.app.settings) if visit.field("transcribe") else None,
        dry_run=dry_run,
        choices={key: choice for key in keys if (choice := _choice(visit, key))},
        audiences={key: audience for key in keys if (audience := _audience(visit, f"audience-{key}"))},
        by_hr=visit.is_hr,
        taken=pages_taken(knowledge) if held else frozenset(),
    )
    if held and not dry_run:
        held = with_pages(held, reports)
        if any(report.error for report in reports):
            note_synced(knowledge, held)
        else:
            _note_applied(visit, held, kind)
    for report in () if dry_run else reports:
        if report.status == "imported" and report.audience:
            visit.auditor.note("import", f"{report.id} {report.name} ({AUDIENCES[report.audience]})")
    warning = "" if dry_run else embed_documents(knowledge).warning
    return {"reports": reports, "warning": warning}


def _audience(visit: Visit, field: str) -> Audience | None:
    if visit.field(field) not in ("", *AUDIENCES):
        raise HTTPException(400)
    return cast("Audience | None", visit.field(field) or None)


def _choice(visit: Visit, key: str) -> FilingChoice | None:
    way, title = visit.field(f"choice-{key}"), " ".join(visit.field(f"title-{key}").split())
    if way == "replace":
        return FilingChoice(replaces=visit.field(f"rival-{key}"))
    if way == "rename" and not title:
        raise ChangguError("새 제목이 비어 있어요. 뒤로 가서 제목을 적어 주세요.")
    return FilingChoice(title=title) if way else None


def _held(visit: Visit) -> SyncedFile | None:
    """A file of the followed folder. The admin did not supply it, so its content is neither shown nor sent."""
    if not visit.field("held"):
        return None
    for file in list_synced(visit.app.knowledge):
        if file.path == visit.field("held"):
            return file
    raise HTTPException(404)


def _path_of(visit: Visit, held: SyncedFile) -> Path:
    folder = visit.app.settings.changgu_sync_folder
    path = files_of(folder.expanduser()).get(held.path) if folder else None
    if path is None or digest(content_of(path)) != visit.field("digest"):
        raise ChangguError("그사이 폴더의 파일이 바뀌었거나 사라졌어요. 잠시 뒤 자료 화면에서 다시 검토해 주세요.")
    return path


def _uploads(visit: Visit) -> list[Upload]:
    """Fresh from the file picker, or back from a preview."""
    form = visit.form
    picked = [file for file in form.getlist("files") if isinstance(file, UploadFile)]
    uploads = [Upload(file.filename, file.file.read()) for file in picked if file.filename]
    try:
        previewed = zip(form.getlist("name"), form.getlist("content"), strict=True)
        uploads += [Upload(str(name), base64.urlsafe_b64decode(str(content))) for name, content in previewed]
    except ValueError:
        raise HTTPException(400) from None
    if sum(len(upload.content) for upload in uploads) > MOST_UPLOAD_BYTES:
        raise HTTPException(413)
    return uploads


@contextmanager
def _as_files(visit: Visit, uploads: list[Upload]) -> Iterator[list[Path]]:
    if not uploads:
        raise ChangguError("올릴 파일을 골라 주세요.")
    with temporary_folder(visit.app.location.folder) as folder:
        paths = [Path(folder, str(number), _plain_name(upload.name)) for number, upload in enumerate(uploads)]
        for path, upload in zip(paths, uploads, strict=True):
            path.parent.mkdir()
            path.write_bytes(upload.content)
        yield paths


def _plain_name(given: str) -> str:
    """The name matters, since a title or a date may be read from it. The folders before it never do."""
    name = composed(PureWindowsPath(given).name)
    if not name.strip(". ") or not name.isprintable() or len(name.encode()) > _LONGEST_NAME_BYTES:
        raise ChangguError("파일 이름이 너무 길거나 쓸 수 없는 글자가 있어요. 이름을 바꿔서 올려 주세요.")
    return name
