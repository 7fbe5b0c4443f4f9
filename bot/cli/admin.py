"""`changgu admin`."""

from typing import Annotated

import typer

from bot.cli.options import Demo

admin = typer.Typer(help="Let admins into the console, shut them out, and see what they did.", no_args_is_help=True)


def register(cli: typer.Typer) -> None:
    cli.add_typer(admin, name="admin")


def checked_email(value: str | None) -> str | None:
    if value is None:
        return None
    email = value.strip().lower()
    if not all(email.partition("@")) or " " in email or not email.isprintable():
        raise typer.BadParameter(f"{value!r} is not an e-mail address")
    return email


Email = Annotated[str, typer.Argument(metavar="EMAIL", callback=checked_email)]


@admin.command()
def link(email: Email, demo: Demo = False) -> None:
    """Print a sign-in address that works once, within ten minutes. It lets a revoked admin back in."""
    from bot.app import App
    from bot.console.signin import issue_link

    app = App(demo=demo)
    if "changgu_public_url" not in app.settings.model_fields_set:
        typer.echo("If the server has another address or port, set CHANGGU_PUBLIC_URL.", err=True)
    typer.echo(issue_link(app, email))


@admin.command()
def revoke(email: Email, demo: Demo = False) -> None:
    """Shut an admin out, of the demo too, until `admin link` is run for them."""
    from bot.app import App
    from bot.console import signin
    from bot.thread_log.audit import operator_auditor

    ended = sum(signin.revoke(operator_auditor(app.threads), email) for app in App(demo=demo).with_its_demo())
    typer.echo(f"Ended {ended} session(s) of {email}. They stay out until `changgu admin link` is run for them.")


@admin.command()
def audit(
    about: Annotated[
        str | None, typer.Option(metavar="EMAIL", callback=checked_email, help="Only what touched this person's text.")
    ] = None,
    demo: Demo = False,
) -> None:
    """Print the audit log as JSON lines, newest first."""
    from bot.app import App
    from bot.thread_log.audit import every_entry, operator_auditor
    from bot.thread_log.review.pseudonyms import Pseudonyms

    app = App(demo=demo)
    pseudonyms = Pseudonyms(app.threads).every(about) if about else ()
    operator_auditor(app.threads).note("export_audit")
    for entry in every_entry(app.threads, pseudonyms):
        typer.echo(entry.model_dump_json())
