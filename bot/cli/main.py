"""The command's entry point, and the one place where an error becomes a line and an exit status."""

import sys

import typer

from agents.common.errors import ChangguError
from bot.cli import admin, ask, documents, operations, serve, tables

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
operations.register(cli)


def main() -> None:
    try:
        cli()
    except ChangguError as error:
        sys.exit(f"changgu: {error}")
