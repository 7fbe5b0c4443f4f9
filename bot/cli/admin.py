"""`changgu admin`, `changgu threads` and `changgu forget`."""

import getpass
import json
import socket
import sys
from collections.abc import Iterable
from datetime import datetime
from enum import StrEnum
from typing import TYPE_CHECKING, Annotated

import typer

from agents.common.errors import ChangguError
from bot.cli.options import Demo

if TYPE_CHECKING:
    from bot.app import App
    from bot.thread_log.audit import Action, Auditor
    from bot.thread_log.view import TurnView

admin = typer.Typer(help="Let admins into the console, or shut them out.", no_args_is_help=True)
threads = typer.Typer(help="Read the thread log as JSON. DMs and private parts take a reason.", no_args_is_help=True)


def register(cli: typer.Typer) -> None:
    cli.add_typer(admin, name="admin")
    cli.add_typer(threads, name="threads")
    cli.command()(forget)


def _email(value: str | None) -> str | None:
    if value is None:
        return None
    email = value.strip().lower()
    if not all(email.partition("@")) or " " in email or not email.isprintable():
        raise typer.BadParameter(f"{value!r} is not an e-mail address")
    return email


class Format(StrEnum):
    JSONL = "jsonl"
    CSV = "csv"


Email = Annotated[str, typer.Argument(metavar="EMAIL", callback=_email)]
Reason = Annotated[str, typer.Option(help="Also give DMs and private parts. The reason goes in the audit log.")]
Day = Annotated[datetime | None, typer.Option(formats=["%Y-%m-%d"], help="A day in Seoul, itself included.")]
Search = Annotated[str, typer.Option(help="Words in the question or the answer's first sentences.")]


@admin.command()
def link(email: Email, demo: Demo = False) -> None:
    """Print a sign-in address that works once, within ten minutes."""
    from bot.console.signin import issue_link

    app = _open(demo)
    _operator(app).note("issue_link", email)
    typer.echo(issue_link(app, email))


@admin.command()
def revoke(email: Email, demo: Demo = False) -> None:
    """End an admin's sessions, and void their unused links."""
    from bot.console import signin

    app = _open(demo)
    ended = signin.revoke(app.threads, email)
    _operator(app).note("revoke", email)
    typer.echo(f"Ended {ended} session(s) of {email}.")
    if email in app.settings.changgu_admins:
        typer.echo("They can get a new link in Slack until they are taken out of CHANGGU_ADMINS.", err=True)


@admin.command()
def audit(
    about: Annotated[
        str | None, typer.Option(metavar="EMAIL", callback=_email, help="Only what touched this person's text.")
    ] = None,
    demo: Demo = False,
) -> None:
    """Print the audit log as JSON lines, newest first."""
    from bot.thread_log.audit import every_entry
    from bot.thread_log.pseudonyms import Pseudonyms

    app = _open(demo)
    pseudonyms = [Pseudonyms(app.threads).person(about, direct=direct) for direct in (True, False) if about]
    _operator(app).note("export_audit")
    for entry in every_entry(app.threads, pseudonyms):
        typer.echo(entry.model_dump_json())


def forget(email: Email, demo: Demo = False) -> None:
    """Erase what one person said, from every store. The counts remain."""
    from bot import retention
    from bot.thread_log.pseudonyms import Pseudonyms

    app = _open(demo)
    erased = retention.forget(app, email)
    _operator(app).note("forget", f"{erased} turns", whose=[Pseudonyms(app.threads).person(email, direct=True)])
    typer.echo(f"Erased {erased} turn(s) of {email}." if erased else f"Nothing said by {email} is stored.")


@threads.command("list")
def list_turns(
    search: Search = "",
    since: Day = None,
    until: Day = None,
    limit: Annotated[int, typer.Option(min=1, max=10_000)] = 20,
    demo: Demo = False,
) -> None:
    """The newest turns, each with its thread."""
    from bot.thread_log.browsing import Filters, LogReader

    filters = Filters(search, since and since.date(), until and until.date())
    _print_json([turn.as_json(trace=False) for turn in LogReader(_open(demo).threads).newest(filters, limit)])


@threads.command()
def show(
    name: Annotated[str, typer.Argument(metavar="ID", help="Of a thread, or of any turn in it.")],
    reason: Reason = "",
    demo: Demo = False,
) -> None:
    """One thread's turns, oldest first, with their steps."""
    from bot.thread_log.browsing import LogReader

    app = _open(demo)
    turns = LogReader(app.threads).thread(name)
    if not turns:
        raise ChangguError(f"no thread or turn has the id {name!r}; its text may have expired")
    if reason:
        opened = _audit_opening(app, "open_thread", turns[0].id, turns, reason)
        turns = LogReader(app.threads, lambda turn: turn.id in opened).thread(name)
    _print_json([turn.as_json(trace=True) for turn in turns])


@threads.command()
def export(
    search: Search = "",
    since: Day = None,
    until: Day = None,
    format: Format = Format.JSONL,
    reason: Reason = "",
    demo: Demo = False,
) -> None:
    """Every turn, newest first, one a line."""
    from bot.thread_log.browsing import Filters, LogReader
    from bot.thread_log.exporting import turns_as_csv, turns_as_jsonl

    app, filters = _open(demo), Filters(search, since and since.date(), until and until.date())
    opened: set[str] = set()
    if reason:
        opened = _audit_opening(app, "export_turns", filters.summary(), LogReader(app.threads).every(filters), reason)
    else:
        _operator(app).note("export_turns", filters.summary())
    turns = LogReader(app.threads, lambda turn: turn.id in opened).every(filters)
    sys.stdout.writelines(turns_as_csv(turns) if format is Format.CSV else turns_as_jsonl(turns))


def _audit_opening(app: "App", action: "Action", target: str, turns: Iterable["TurnView"], reason: str) -> set[str]:
    """The ids of the turns that may now be read."""
    from bot.thread_log.audit import SHORTEST_REASON, is_reason

    if app.settings.changgu_dm_review == "never":
        raise ChangguError("CHANGGU_DM_REVIEW=never forbids opening DMs and private parts; leave out --reason")
    if not is_reason(reason):
        raise ChangguError(f"--reason needs at least {SHORTEST_REASON} characters")
    sealed = {turn.id: turn.pseudonym for turn in turns if turn.sealed}
    _operator(app).note(action, target, whose=sealed.values(), reason=reason)
    return set(sealed)


def _open(demo: bool) -> "App":
    from bot.app import App

    return App(demo=demo)


def _operator(app: "App") -> "Auditor":
    from bot.thread_log.audit import Auditor

    try:
        user = getpass.getuser()
    except (KeyError, OSError):  # a container's user may have no name
        user = "unknown"
    return Auditor(app.threads, f"cli:{user}", socket.gethostname())


def _print_json(value: object) -> None:
    typer.echo(json.dumps(value, ensure_ascii=False, indent=2))
