"""Erasing people's words from every store: when they expire, or on request."""

from datetime import UTC, datetime, timedelta

from bot.app import App
from bot.console import signin
from bot.inbox import erasing as inbox
from bot.storage.databases import scrub
from bot.thread_log import audit, erasing


def expire(app: App) -> None:
    """Erase all text that is older than the retention period."""
    before = datetime.now(UTC) - timedelta(days=app.settings.changgu_retention_days)
    for batch in erasing.said_before(app.threads, before):
        # The log goes last: it alone knows which threads remember a turn, should this be interrupted.
        for thread in batch.threads:
            app.conversation.expire(thread, before, batch.turn_ids)
        erasing.erase_turns(app.threads, batch)
    inbox.expire(app.threads, before)
    signin.drop_lapsed(app.threads)
    audit.drop_old_entries(app.threads)
    scrub(app.location)


def forget(app: App, email: str) -> int:
    """Erase what one person said, on every channel that knows their e-mail. Gives the number of turns."""
    speakers = erasing.speakers_of(app.threads, email) | {signin.speaker_of(email)}
    inbox.erase(app.threads, speakers)  # first, so that a message that is waiting is not answered and logged afterwards
    return erase_words(app, speakers)


def erase_words(app: App, speakers: set[str]) -> int:
    """Erase these speakers from the log and from every thread's memory. Gives the number of turns."""
    erasing.erase_votes(app.threads, speakers)
    erased = 0
    for batch in erasing.said_by(app.threads, speakers):
        for thread in batch.threads:
            app.conversation.forget(thread, speakers)
        erasing.erase_turns(app.threads, batch)
        erased += len(batch.turn_ids)
    scrub(app.location)
    return erased
