"""`changgu forget`."""

import re
from typing import TYPE_CHECKING, Annotated

import typer

from bot.cli.admin import checked_email
from knowledge.errors import ChangguError

if TYPE_CHECKING:
    from bot.app import App

_SLACK_ID = re.compile(r"(?:slack:)?([UW](?:[A-Z]*[0-9][A-Z0-9]*|[A-Z]{8,}))")
_MESSENGER_ID = re.compile(r"(?:messenger:[0-9]+:)?([0-9]+)")


def register(cli: typer.Typer) -> None:
    cli.command()(forget)


def _checked(value: str) -> str | None:
    person = value.strip()
    if _SLACK_ID.fullmatch(person) or _MESSENGER_ID.fullmatch(person):
        return person
    if "@" not in person:
        raise typer.BadParameter(f"{value!r} is not an e-mail address, a Slack member id or a Messenger id")
    return checked_email(person)


def forget(
    person: Annotated[
        str, typer.Argument(metavar="EMAIL", callback=_checked, help="Or a Slack member id, or a Messenger id.")
    ],
) -> None:
    """Erase what one person said, from every store. The counts remain."""
    from bot import retention
    from bot.app import App
    from bot.channels.calls import PlatformError
    from bot.thread_log.audit import operator_auditor
    from bot.thread_log.erasing import email_of
    from bot.thread_log.review.pseudonyms import Pseudonyms
    from knowledge.scrubbing import scrub

    app = App()
    apps = app.with_its_demo()
    try:
        speakers, slack_fault = _speakers(apps, person), None
    except PlatformError as error:
        speakers, slack_fault = set(), error
    email = person if "@" in person else email_of(app.threads, speakers)
    erased = sum(retention.forget(each, email, speakers) for each in apps)
    # An admin may know who asked to be erased, and must not learn from the entry which later DMs are theirs.
    pseudonyms = [Pseudonyms(app.threads).person(name, "channel") for name in ([email] if email else speakers)]
    operator_auditor(app.threads).note("forget", f"{erased} turns", about=pseudonyms)
    typer.echo(f"Erased {erased} turn(s) of {person}." if erased else f"Nothing said by {person} is stored.")
    if not scrub(app.location.folder, patience=0):
        typer.echo("A long read, such as a backup, holds old pages in a SQLite log. They go when it ends.", err=True)
    if slack_fault:
        fault = f"Slack would not say whose address that is ({slack_fault}), so their votes there may remain"
        raise ChangguError(fault, "run this again, or give their Slack member id")


def _speakers(apps: "list[App]", person: str) -> set[str]:
    """A vote is stored under a Slack id alone. If nothing stored ties an e-mail to such an id, Slack is asked."""
    from bot import retention
    from bot.inbox.erasing import speakers_like
    from bot.settings import reveal
    from bot.slack.api import SlackApi
    from bot.slack.incoming.events import speaker_id
    from bot.slack.people import accounts_with

    if found := _SLACK_ID.fullmatch(person):
        return {speaker_id(found[1])}
    if found := _MESSENGER_ID.fullmatch(person):
        return {person}.union(*(speakers_like(app.threads, f"messenger:%:{found[1]}") for app in apps))
    known = {speaker for app in apps for speaker in retention.speakers_of(app, person)}
    settings = apps[0].settings
    if not settings.slack_bot_token or any(speaker.startswith("slack:") for speaker in known):
        return known
    api = SlackApi(settings.slack_api_url, reveal(settings.slack_bot_token))
    return set(map(speaker_id, accounts_with(api, person)))
