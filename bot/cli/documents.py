"""`import docs`, `import law`, `docs list` and `docs remove`."""

import json
import os
import sys
import unicodedata
from collections import Counter
from collections.abc import Iterator
from enum import StrEnum
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from agents.common.errors import ChangguError
from bot.cli.options import AsJson

if TYPE_CHECKING:
    from rich.progress import Progress

    from agents.common.library.importing import FileReport
    from agents.common.library.store import Audience, Kind, StoredDocument


class Readers(StrEnum):
    employees = "employees"
    public = "public"
    hr = "hr"


Paths = Annotated[list[Path], typer.Argument(metavar="PATH...", help="Files or folders.")]
Transcribe = Annotated[bool, typer.Option("--transcribe", help="Send scans and pictures to the model to be read.")]
NOT_CONTENT = (".", "~$", "__MACOSX", "Thumbs.db", "desktop.ini")  # hidden files, and those that programs leave behind


def register(cli: typer.Typer, importing: typer.Typer) -> None:
    importing.command("docs")(import_docs)
    importing.command("law")(import_law)
    docs = typer.Typer(help="List or remove imported documents and statutes.", no_args_is_help=True)
    docs.command("list")(list_docs)
    docs.command("remove")(remove_doc)
    cli.add_typer(docs, name="docs")


def import_docs(
    paths: Paths,
    audience: Annotated[
        Readers | None, typer.Option(help="Who may read them. Default: as before, or employees for a new title.")
    ] = None,
    transcribe: Transcribe = False,
    as_json: AsJson = False,
) -> None:
    """Import company documents: PDF, DOCX, HWP, HWPX, Markdown or text."""
    _import(paths, "docs", audience.value if audience else None, transcribe, as_json)


def import_law(paths: Paths, transcribe: Transcribe = False, as_json: AsJson = False) -> None:
    """Import statutes: PDF from the 국가법령정보센터, or Markdown."""
    _import(paths, "law", None, transcribe, as_json)


def list_docs(as_json: AsJson = False) -> None:
    """List the imported documents and statutes."""
    from agents.common.library.importing import list_documents
    from bot.app import App

    app = App()
    documents = list_documents(app.knowledge)
    if as_json:
        _print_json({"documents": [_stored_as_json(document) for document in documents]})
    elif not documents:
        typer.echo("No documents yet. Add some with `changgu import docs PATH`.")
    else:
        for document in documents:
            edition = document.edition or (f"revised {document.revised}" if document.revised else "undated")
            whose = "statute" if document.kind == "law" else f"for {document.audience}"
            typer.echo(
                f"{document.title}: {edition}, {_count(document.passages, 'passage')}, {whose} ({document.name})"
            )
            for warning in document.warnings:
                typer.echo(f"  warning: {warning}")


def remove_doc(title: Annotated[str, typer.Argument(help="Its title or file name, as `docs list` shows.")]) -> None:
    """Remove a document or statute. The original file is not touched."""
    from agents.common.library.importing import remove_document
    from bot.app import App

    app = App()
    removed = remove_document(app.knowledge, title)
    typer.echo(f"Removed {removed.title} ({removed.name}).")


def _import(paths: list[Path], kind: "Kind", audience: "Audience | None", transcribe: bool, as_json: bool) -> None:
    from agents.common.library.embeddings import embed_documents
    from agents.common.library.importing import import_documents
    from bot.app import App
    from bot.providers import open_transcriber

    files, skipped = _gather(paths)
    app = App()
    transcriber = open_transcriber(app.settings) if transcribe else None
    with _progress_bar() as bar:
        task = bar.add_task("Reading", total=len(files))
        reports = []
        for report in import_documents(app.knowledge, files, kind=kind, audience=audience, transcribe=transcriber):
            reports.append(report)
            bar.advance(task)
        embedded = embed_documents(
            app.knowledge, lambda done, total: bar.update(task, description="Embedding", completed=done, total=total)
        )
    warnings = [f"{name} was skipped: files of its type are not read" for name in skipped]
    warnings += [embedded.warning] if embedded.warning else []
    _show(reports, warnings, as_json)
    if any(report.status == "failed" for report in reports):
        raise typer.Exit(1)


def _gather(paths: list[Path]) -> tuple[list[Path], list[str]]:
    """The files to read, and the names of those in the folders that are of no type that is read."""
    from agents.common.library.files.filetypes import SUPPORTED, may_be_document

    files: list[Path] = []
    skipped: list[str] = []
    for path in paths:
        for file in _files_in(path) if path.is_dir() else [path]:
            if file == path or may_be_document(file):
                files.append(file)
            else:
                skipped.append(unicodedata.normalize("NFC", typer.format_filename(file.relative_to(path))))
    if not files:
        others = f", only {', '.join(skipped[:5])}{' and more' if skipped[5:] else ''}" if skipped else ""
        raise ChangguError(f"there is no {SUPPORTED} file in {', '.join(map(typer.format_filename, paths))}{others}")
    return list({os.path.realpath(file): file for file in files}.values()), skipped


def _files_in(folder: Path) -> Iterator[Path]:
    try:
        paths = sorted(path for path in folder.iterdir() if not path.name.startswith(NOT_CONTENT))
    except OSError as error:
        raise ChangguError(f"cannot open the folder {folder}: {error.strerror}") from None
    for path in paths:
        yield from _files_in(path) if path.is_dir() and not path.is_symlink() else [path]


def _progress_bar() -> "Progress":
    from rich.console import Console
    from rich.progress import BarColumn, MofNCompleteColumn, Progress, TimeElapsedColumn

    columns = ("{task.description}", BarColumn(), MofNCompleteColumn(), TimeElapsedColumn())
    return Progress(*columns, console=Console(stderr=True), transient=True, disable=not sys.stderr.isatty())


def _show(reports: list["FileReport"], warnings: list[str], as_json: bool) -> None:
    for report in reports:
        if report.status == "failed":
            typer.echo(f"changgu: {report.name}: {report.error}", err=True)
        elif not as_json:
            typer.echo("\n  ".join(_describe(report)))
    if as_json:
        _print_json({"files": [_report_as_json(report) for report in reports], "warnings": warnings})
        return
    for warning in warnings:
        typer.echo(f"warning: {warning}")
    statuses = Counter(report.status for report in reports)
    typer.echo(", ".join(f"{count} {status}" for status, count in statuses.items()) + ".")


def _describe(report: "FileReport") -> Iterator[str]:
    details = [f"revised {report.revised}" if report.revised else "undated"]
    if report.passages:
        details += [
            _count(report.passages, "passage"),
            f"for {'everyone' if report.audience == 'public' else report.audience}",
        ]
    yield f"{report.name}: {report.status}, {report.title} ({', '.join(details)})"
    if report.replaced:
        yield f"replaces {report.replaced}"
    yield from (f"warning: {warning}" for warning in report.warnings)


def _report_as_json(report: "FileReport") -> dict[str, Any]:
    return {
        "name": report.name,
        "status": report.status,
        "passages": report.passages,
        "warnings": [*report.warnings, *([report.error] if report.error else [])],
        "title": report.title or None,
        "revised": report.revised,
        "audience": report.audience,
        "replaced": report.replaced or None,
    }


def _stored_as_json(document: "StoredDocument") -> dict[str, Any]:
    keys = ("title", "kind", "audience", "revised", "edition", "name", "passages", "warnings", "imported_at")
    return {key: getattr(document, key) for key in keys}


def _print_json(value: dict[str, Any]) -> None:
    typer.echo(json.dumps(value, ensure_ascii=False, default=str))


def _count(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'' if number == 1 else 's'}"
