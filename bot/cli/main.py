"""The command's entry point, and the one place where an error becomes a line and an exit status."""

import atexit
import gc
import io
import sys
from typing import Annotated

import typer

from bot.cli import admin, ask, documents, evaluate, forget, operations, serve, tables, threads
from bot.logs import start_command_log
from bot.redaction import Redactor
from knowledge.errors import describe

OBJECTS_BETWEEN_COLLECTIONS = 50_000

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
forget.register(cli)
threads.register(cli)
evaluate.register(cli)
operations.register(cli)


def _print_version(asked: bool) -> None:
    if asked:
        from importlib.metadata import version

        print(f"changgu {version('changgu')}")
        raise typer.Exit


@cli.callback()
def _common_options(
    _: Annotated[bool, typer.Option("--version", callback=_print_version, help="Show the version and exit.")] = False,
) -> None:
    pass


def main() -> None:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="replace")  # Korean, whatever the locale
    start_command_log()
    collect_garbage_rarely()
    try:
        cli()
    except Exception as error:
        sys.exit(f"changgu: {Redactor()(describe(error))}")


def collect_garbage_rarely() -> None:
    """By default, collecting among the imports and at exit takes a third of a cold start, and some of every turn."""
    gc.set_threshold(OBJECTS_BETWEEN_COLLECTIONS, 5, 5)
    atexit.register(gc.freeze)
