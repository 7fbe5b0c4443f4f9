"""The command's entry point, and the one place where an error becomes a line and an exit status."""

import io
import sys

import typer

from agents.common.errors import ChangguError
from bot.cli import admin, ask, documents, evaluate, operations, serve, tables

cli = typer.Typer(
    help="Changgu answers employees' tax and company questions.",
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,
    rich_markup_mode=None,
)
importing = typer.Typer(help="Take in the company's tables and documents, or statutes.", no_args_is_help=True)

ask.register(cli)
serve.register(cli)
cli.add_typer(importing, name="import")
tables.register(cli, importing)
documents.register(cli, importing)
admin.register(cli)
evaluate.register(cli)
operations.register(cli)


def main() -> None:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="replace")  # Korean, whatever the locale
    try:
        cli()
    except Exception as error:
        sys.exit(f"changgu: {_one_line(error)}")


def _one_line(error: Exception) -> str:
    if isinstance(error, ChangguError):
        return str(error)
    cause = getattr(error, "orig", None) or error  # SQLAlchemy wraps the driver's error, and adds the statement
    return f"{type(cause).__name__}: {' '.join(str(cause).split())}"
