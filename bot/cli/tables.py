"""Importing, listing, bringing back and removing the company's tables."""

import gc
import json
from collections.abc import Callable
from enum import StrEnum
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from bot.cli.options import AsJson, Demo, DryRun, print_json

if TYPE_CHECKING:
    from knowledge.records.history import Version
    from knowledge.records.importing import TableReport
    from knowledge.records.store import StoredTable

_CONTENTS = {
    "people": "the roster",
    "assets": "the asset ledger",
    "projects": "the project list",
    "leave": "the leave balances",
    "absences": "the days on which people are away",
    "faq": "the FAQ",
}
_SKIPPED_SHOWN = 20
_OBJECTS_BETWEEN_COLLECTIONS = 200_000  # rows hold no cycles, and scanning them costs a tenth of a large import

TableName = Annotated[str, typer.Argument(metavar="TABLE", help=", ".join(_CONTENTS))]


class DateOrder(StrEnum):
    ymd = "ymd"
    mdy = "mdy"
    dmy = "dmy"


def register(cli: typer.Typer, importing: typer.Typer) -> None:
    for kind, content in _CONTENTS.items():
        importing.command(kind, help=f"Replace {content} with a CSV or Excel file's rows.")(_importer(kind))
    tables = typer.Typer(help="List, bring back or remove the imported tables.", no_args_is_help=True)
    tables.command("list")(list_tables)
    tables.command("history")(show_history)
    tables.command("restore")(restore_table)
    tables.command("remove")(remove_table)
    cli.add_typer(tables, name="tables")


def _importer(kind: str) -> Callable[..., None]:
    def run(
        file: Annotated[Path, typer.Argument(metavar="FILE", readable=False)],
        dry_run: DryRun = False,
        force: Annotated[bool, typer.Option("--force", help="Go ahead even if over half of the rows go.")] = False,
        as_json: Annotated[bool, typer.Option("--json", help="Print the report, with every record, as JSON.")] = False,
        sheet: Annotated[str | None, typer.Option(metavar="NAME", help="The sheet to read, or '*' for all.")] = None,
        column: Annotated[
            list[str] | None,
            typer.Option(metavar="FIELD=HEADER", help="A field's column, by header or letter; FIELD= leaves it out."),
        ] = None,
        date_order: Annotated[DateOrder | None, typer.Option(help="How to read a date such as 03/04/2024.")] = None,
    ) -> None:
        from bot.app import App
        from knowledge.records.importing import import_table

        columns = _columns(column or [])
        app = App()
        gc.set_threshold(_OBJECTS_BETWEEN_COLLECTIONS)
        report = import_table(
            app.knowledge,
            kind,
            file,
            today=app.settings.today(),
            dry_run=dry_run,
            force=force,
            sheet=sheet,
            columns=columns,
            date_order=date_order,
        )
        typer.echo(json.dumps(vars(report), ensure_ascii=False, default=vars) if as_json else _describe(report))

    return run


def _columns(pairs: list[str]) -> dict[str, str]:
    if any("=" not in pair for pair in pairs):
        raise typer.BadParameter("write it as FIELD=HEADER, such as name=성명", param_hint="--column")
    return {field.strip(): header.strip() for field, _, header in (pair.partition("=") for pair in pairs)}


def _describe(report: "TableReport") -> str:
    changes, width = report.changes, max(map(len, report.mapping))
    lines = [f"Columns of the sheet {report.sheet}:" if report.sheet else "Columns:"]
    lines += [f"  {field:<{width}}  <- {header}" for field, header in report.mapping.items()]
    if report.dropped:
        lines.append(f"Not stored: {', '.join(report.dropped)}")
    if report.unrecognised:
        lines.append(f"Of those, not recognised (--column can map one): {', '.join(report.unrecognised)}")
    shown = report.skipped[:_SKIPPED_SHOWN] if report.stored else report.skipped
    lines += [f"Skipped row {skipped.row}: {skipped.reason}" for skipped in shown]
    if len(shown) < len(report.skipped):
        lines.append(f"Skipped {len(report.skipped) - len(shown):,} more rows; --dry-run lists them all")
    lines += [f"warning: {warning}" for warning in report.warnings]
    for label, names in (
        ("Not in the file", changes.gone),
        ("Now leavers", changes.leaving),
        ("Emptied", changes.emptied),
    ):
        listed = names[:_SKIPPED_SHOWN] if report.stored else names
        more = f" and {len(names) - len(listed):,} more" if len(listed) < len(names) else ""
        lines += [f"{label}: {', '.join(listed)}{more}"] if names else []
    lines.append(
        f"{'Imported' if report.stored else 'Would import'} {_rows(len(report.rows))} of {report.kind}: "
        f"{changes.added:,} added, {changes.changed:,} changed, {changes.removed:,} removed, "
        f"{changes.unchanged:,} unchanged."
    )
    if not report.stored:
        lines.append("Nothing was stored." + (" Losing over half of the rows takes --force." * report.needs_force))
    elif changes.changed or changes.removed:
        lines.append(f"`changgu tables restore {report.kind}` undoes this.")
    return "\n".join(lines)


def list_tables(demo: Demo = False, as_json: AsJson = False) -> None:
    """List the imported tables."""
    from bot.app import App
    from knowledge.records.store import stored_tables

    tables = [table for table in stored_tables(App(demo=demo).knowledge) if table.rows or table.imported_on]
    if as_json:
        print_json({"tables": [_as_json(table) for table in tables]})
    elif not tables:
        typer.echo("No tables yet. Add one with `changgu import people FILE`.")
    else:
        for table in tables:
            origin = f"imported {table.imported_on} ({table.file})" if table.imported_on else "written in the console"
            typer.echo(f"{table.kind}: {_rows(table.rows)}, {origin}")


def show_history(table: TableName, demo: Demo = False, as_json: AsJson = False) -> None:
    """List a table's earlier versions, the latest first."""
    from bot.app import App
    from knowledge.records.history import list_versions
    from knowledge.records.store import check_kind

    check_kind(table)
    versions = list_versions(App(demo=demo).knowledge, table)
    if as_json:
        print_json({"versions": [{"id": each.key} | _as_json(each) for each in versions]})
    else:
        typer.echo("\n".join(f"{each.key}  {_version(each)}" for each in versions) or "No earlier version.")


def restore_table(
    table: TableName,
    version: Annotated[str, typer.Option(metavar="ID", help="From `tables history`. Default: the latest.")] = "",
) -> None:
    """Bring back an earlier version. The present one goes into the history."""
    from bot.app import App
    from knowledge.records import store

    typer.echo(f"Restored {table}: {_version(store.restore_table(App().knowledge, table, version))}.")


def remove_table(
    table: TableName,
    version: Annotated[str, typer.Option(metavar="ID", help="Only this version, from `tables history`.")] = "",
) -> None:
    """Erase a table, with its history. The original file is not touched."""
    from bot.app import App
    from knowledge.records import store

    if version:
        store.remove_version(App().knowledge, table, version)
        typer.echo(f"Removed the version {version} of {table}.")
    else:
        typer.echo(f"Removed {table} ({_rows(store.remove_table(App().knowledge, table))}).")


def _version(version: "Version") -> str:
    origin = f"imported {version.imported_on} ({version.file})" if version.imported_on else "before any sheet"
    return f"{_rows(version.rows)}, {origin}"


def _as_json(table: "StoredTable | Version") -> dict[str, object]:
    return {
        "kind": table.kind,
        "rows": table.rows,
        "name": table.file or None,
        "as_of": table.as_of or None,
        "imported_on": table.imported_on.isoformat() if table.imported_on else None,
    }


def _rows(count: int) -> str:
    return f"{count:,} row{'' if count == 1 else 's'}"
