"""`import docs`, `import law`, and the commands under `docs`."""

import sys
from collections import Counter
from collections.abc import Sequence
from enum import StrEnum
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from bot.cli.options import AsJson, Demo, DryRun, print_json

if TYPE_CHECKING:
    from rich.progress import Progress

    from knowledge.documents.filing import FilingChoice
    from knowledge.documents.reports import FileReport
    from knowledge.documents.store import Audience, Kind, StoredDocument


class Readers(StrEnum):
    employees = "employees"
    public = "public"
    hr = "hr"


Paths = Annotated[list[Path], typer.Argument(metavar="PATH...", help="Files or folders.")]
Title = Annotated[str, typer.Argument(help="Its title or file name, as `docs list` shows.")]
Transcribe = Annotated[bool, typer.Option("--transcribe", help="Send scans and pictures to the model to be read.")]


def register(cli: typer.Typer, importing: typer.Typer) -> None:
    importing.command("docs")(import_docs)
    importing.command("law")(import_law)
    docs = typer.Typer(help="List, bring back or remove imported documents and statutes.", no_args_is_help=True)
    docs.command("list")(list_docs)
    docs.command("history")(show_history)
    docs.command("restore")(restore_doc)
    docs.command("audience")(change_audience)
    docs.command("remove")(remove_doc)
    cli.add_typer(docs, name="docs")


def import_docs(
    paths: Paths,
    audience: Annotated[
        Readers | None, typer.Option(help="Who may read them. Default: as before; if new, employees, or hr if marked.")
    ] = None,
    url: Annotated[str, typer.Option(help="The web address of a single file, to which its citations link.")] = "",
    replaces: Annotated[str, typer.Option(metavar="TITLE", help="The document of which one file is an edition.")] = "",
    title: Annotated[str, typer.Option(help="Store one file under this title; alone, as a separate document.")] = "",
    transcribe: Transcribe = False,
    dry_run: DryRun = False,
    as_json: AsJson = False,
) -> None:
    """Import company documents: PDF, Word, HWP, PPTX, spreadsheets, HTML, Markdown, text, or a ZIP of them."""
    from knowledge.documents.filing import FilingChoice

    choice = FilingChoice(replaces, title.strip()) if replaces or title.strip() else None
    _import(paths, "docs", transcribe, as_json, audience.value if audience else None, url, choice, dry_run)


def import_law(paths: Paths, transcribe: Transcribe = False, as_json: AsJson = False) -> None:
    """Import statutes: PDF from the 국가법령정보센터, or Markdown."""
    _import(paths, "law", transcribe, as_json)


def list_docs(demo: Demo = False, as_json: AsJson = False) -> None:
    """List the imported documents and statutes."""
    from bot.app import App
    from knowledge.documents.store import leading, list_editions

    knowledge = App(demo=demo).knowledge
    documents = [leading(editions, knowledge.today()) for editions in list_editions(knowledge)]
    if as_json:
        print_json({"documents": [_stored_as_json(document) for document in documents]})
    elif not documents:
        typer.echo("No documents yet. Add some with `changgu import docs PATH`.")
    else:
        for document in documents:
            line = f"{document.title}: {_facts(document)} ({document.name})"
            waits = f", from {document.starts_on}" if document.waits(knowledge.today()) else ""
            typer.echo(_with_warnings(line + waits, document.warnings))


def show_history(title: Title, demo: Demo = False, as_json: AsJson = False) -> None:
    """List a document's editions, the latest first."""
    from bot.app import App
    from knowledge.documents.editions import standing_of
    from knowledge.documents.store import editions_titled

    knowledge = App(demo=demo).knowledge
    editions = editions_titled(knowledge, title)
    listed = [(each, standing_of(each, editions, knowledge.today())) for each in reversed(editions)]
    if as_json:
        print_json({"editions": [_stored_as_json(each) | {"id": each.key, "standing": now} for each, now in listed]})
        return
    for each, standing in listed:
        state = f"from {each.starts_on}" if standing == "waiting" else standing.replace("_", " ")
        typer.echo(f"{each.key}  {state:<15}  {each.title}: {_facts(each)} ({each.name})")


def restore_doc(
    title: Title,
    edition: Annotated[str, typer.Option(metavar="ID", help="From `docs history`. Default: the one before.")] = "",
) -> None:
    """Put another edition in force. The present one stays in the history."""
    from bot.app import App
    from knowledge.documents.editions import restore_edition

    restored = restore_edition(App().knowledge, title, edition)
    typer.echo(f"In force now: {restored.title}: {_facts(restored)} ({restored.name}).")


def change_audience(title: Title, audience: Readers) -> None:
    """Change who may read a document."""
    from bot.app import App
    from knowledge.documents.editions import set_audience

    before = set_audience(App().knowledge, title, audience.value)
    typer.echo(f"{before.title}: the audience was {before.audience}, and is {audience}.")


def remove_doc(
    title: Title,
    edition: Annotated[str, typer.Option(metavar="ID", help="Only this edition, from `docs history`.")] = "",
) -> None:
    """Erase a document or statute, with its history. The original file is not touched."""
    from bot.app import App
    from knowledge.documents.editions import remove_document

    removed = remove_document(App().knowledge, title, edition)
    typer.echo(f"Removed {'one edition of ' * bool(edition)}{removed.title} ({removed.name}).")


def _import(
    paths: list[Path],
    kind: "Kind",
    transcribe: bool,
    as_json: bool,
    audience: "Audience | None" = None,
    url: str = "",
    choice: "FilingChoice | None" = None,
    dry_run: bool = False,
) -> None:
    from bot.app import App
    from bot.providers import open_transcriber
    from knowledge.documents.importing import import_documents
    from knowledge.documents.reports import skipped_file
    from knowledge.files.folders import find_files
    from knowledge.search.embeddings import embed_documents

    found = find_files(paths)
    app = App()
    with _progress_bar() as bar:
        task = bar.add_task("Reading", total=len(found.files))
        reports = import_documents(
            app.knowledge,
            found.files,
            kind=kind,
            audience=audience,
            transcribe=open_transcriber(app.settings) if transcribe else None,
            dry_run=dry_run,
            url=url,
            choices=choice,
            on_read=lambda: bar.advance(task),
        )

        def advance(done: int, total: int) -> None:
            bar.update(task, description="Embedding", completed=done, total=total)

        warning = "nothing was stored" if dry_run else embed_documents(app.knowledge, advance).warning
    reports += map(skipped_file, found.skipped)
    _show(reports, [warning] if warning else [], as_json)
    if any(report.status == "failed" for report in reports):
        raise typer.Exit(1)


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
            typer.echo(_describe(report))
    if as_json:
        print_json({"files": [_report_as_json(report) for report in reports], "warnings": warnings})
        return
    for warning in warnings:
        typer.echo(f"warning: {warning}")
    statuses = Counter(report.status for report in reports)
    typer.echo(", ".join(f"{count} {status}" for status, count in statuses.items()) + ".")


def _describe(report: "FileReport") -> str:
    replaces = f"\n  replaces {report.replaced}" if report.replaced else ""
    if report.replaced and report.lost:
        replaces += f"\n  no longer has {', '.join(report.lost)}"
    return _with_warnings(
        f"{report.name}: {report.status}, {report.title} ({_facts(report)}){replaces}", report.warnings
    )


def _facts(document: "FileReport | StoredDocument") -> str:
    dated = document.edition or (f"revised {document.revised}" if document.revised else "undated")
    if not document.passages:
        return dated
    readers = "everyone" if document.audience == "public" else document.audience
    return f"{dated}, {document.passages:,} passage{'' if document.passages == 1 else 's'}, for {readers}"


def _with_warnings(line: str, warnings: Sequence[str]) -> str:
    return "\n  warning: ".join([line, *warnings])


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
        "standing": None if report.error else report.standing,
    }


def _stored_as_json(document: "StoredDocument") -> dict[str, Any]:
    keys = ("title", "kind", "audience", "revised", "starts_on", "name", "passages", "warnings", "imported_at")
    return {key: getattr(document, key) for key in keys} | {
        "edition": document.edition or None,
        "url": document.url or None,
    }
