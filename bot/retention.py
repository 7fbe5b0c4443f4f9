"""Erasing people's words from every store: when they expire, or on request."""

from collections.abc import Callable, Collection, Iterable
from datetime import UTC, datetime, timedelta

from sqlalchemy import select

from bot.app import App
from bot.console import signin
from bot.inbox import erasing as inbox
from bot.inbox.message import InboundMessage
from bot.inbox.store import Store
from bot.inbox.tables import messages, workers
from bot.settings import SEOUL
from bot.storage.backup import remove_unpacked_backups
from bot.storage.vacuuming import rewrite_tables
from bot.thread_log import audit, erasing
from knowledge.documents.editions import expire_editions
from knowledge.records.history import expire_versions
from knowledge.scrubbing import rewrite, scrub

SCRUB_SECONDS = 5.0
NIGHT_HOURS, QUIET = (3, 4), timedelta(minutes=10)


def expire(app: App) -> None:
    """Erase all text that is older than the retention period, and the history that can no longer be brought back."""
    before = datetime.now(UTC) - timedelta(days=app.settings.changgu_retention_days)
    batches = erasing.said_before(app.threads, before)
    _erase(app, batches, lambda thread, batch: app.conversation.expire(thread, before, batch.turn_ids))
    app.requests.expire(before)
    inbox.expire(app.threads, before)
    app.open_turns.drop_bars(before)
    signin.drop_lapsed(app.threads)
    audit.drop_old_entries(app.threads)
    expire_editions(app.knowledge)
    with app.knowledge.engine.begin() as connection:
        expire_versions(connection)
    _leave_no_bytes(app)


def speakers_of(app: App, email: str) -> set[str]:
    return erasing.speakers_of(app.threads, email) | app.requests.speakers_of(email) | {signin.speaker_of(email)}


def forget(app: App, email: str | None, also: Collection[str] = ()) -> int:
    """Erase what one person said: wherever their e-mail is known, and `also` as these speakers. Counts the turns."""
    speakers = set(also)
    if email:
        app.open_turns.bar_if_asked_by(email, [message.id for message in Store(app.threads).waiting()])
        speakers |= speakers_of(app, email)
    # The inbox goes first, so that a message that is waiting is not answered and logged afterwards.
    app.open_turns.bar(inbox.erase(app.threads, speakers))
    erased = _erase_words(app, speakers)
    _leave_no_bytes(app)
    return erased


def forget_sender(app: App, request: InboundMessage) -> None:
    """Erase what someone said before this request. Its reply and their later messages are still delivered."""
    app.open_turns.bar(inbox.erase_before(app.threads, request))
    _erase_words(app, {request.speaker})
    scrub(app.location.folder)  # rewriting the files is left to the hourly expiry, as anyone may send this


def _leave_no_bytes(app: App) -> None:
    remove_unpacked_backups(app.location)
    whatever_the_size = _is_nobody_waiting(app)
    if app.location.postgres_url:
        rewrite_tables(app.threads, whatever_the_size=whatever_the_size)
    rewrite(app.location.folder.glob("*.sqlite"), whatever_the_size=whatever_the_size)
    scrub(app.location.folder, SCRUB_SECONDS)


def _is_nobody_waiting(app: App) -> bool:
    """No server is running, or it is night and no message has come for a while."""
    with app.threads.connect() as connection:
        if not connection.scalar(select(workers.c.id).limit(1)):
            return True
        now = datetime.now(SEOUL)
        lately = select(messages.c.id).where(messages.c.received_at > (now - QUIET).timestamp()).limit(1)
        return now.hour in NIGHT_HOURS and not connection.scalar(lately)


def _erase_words(app: App, speakers: set[str]) -> int:
    erasing.erase_votes(app.threads, speakers)
    app.requests.forget(speakers)
    batches = erasing.said_by(app.threads, speakers)
    return _erase(app, batches, lambda thread, _: app.conversation.forget(thread, speakers))


def _erase(app: App, batches: Iterable[erasing.Batch], from_memory: Callable[[str, erasing.Batch], None]) -> int:
    erased = 0
    for batch in batches:
        app.open_turns.bar(batch.open_ids)
        for thread in batch.threads:
            from_memory(thread, batch)
        # Looked up only now: a turn can be copied for as long as its own thread remembers it.
        for thread in erasing.copies_of(app.threads, batch):
            from_memory(thread, batch)
        # The log goes last: it alone knows which threads remember a turn, should this be interrupted.
        erasing.erase_turns(app.threads, batch)
        erased += len(batch.turn_ids)
    return erased
