"""The chores that every server repeats."""

import logging

from bot import retention
from bot.app import App
from bot.chores import Chores
from bot.thread_log.audit import Auditor
from knowledge.errors import ChangguError
from knowledge.scope import Scope
from knowledge.scrubbing import scrub
from knowledge.search.embeddings import embed_documents
from knowledge.search.faq import faq_of
from knowledge.search.index.catalog import catalog_of
from knowledge.syncing import sync_folder

logger = logging.getLogger(__name__)

RETENTION_SECONDS = 3600
ROUND_SECONDS = 3.0
SYNC_SECONDS = 10.0
REMINDER_SECONDS = 60.0


class Upkeep(Chores):
    def __init__(self, app: App) -> None:
        super().__init__()
        self._app = app

    def start(self) -> None:
        app = self._app
        self.repeat("erasing old text", RETENTION_SECONDS, lambda: retention.expire(app))
        self.repeat("reminding the desks", REMINDER_SECONDS, app.requests.remind)
        self.repeat("checking the memory", ROUND_SECONDS, app.conversation.memories.try_writing)
        self.repeat("updating the index", ROUND_SECONDS, self._follow_documents)
        # An edition that came in force, or was brought back, has no vectors yet.
        self.repeat("embedding", RETENTION_SECONDS, lambda: embed_documents(app.knowledge))
        # This finishes any erasure that a backup or another long read held up.
        self.repeat("scrubbing", ROUND_SECONDS, lambda: scrub(app.location.folder, patience=0))
        if app.settings.changgu_sync_folder and not app.demo:
            self.repeat("following the folder", SYNC_SECONDS, self._follow_folder)

    def _follow_documents(self) -> None:
        """A document that was removed on another machine leaves this one's index, and no turn waits for a new one."""
        catalog_of(self._app.knowledge)
        faq_of(Scope(self._app.knowledge, self._app.knowledge.today(), inside=True))

    def _follow_folder(self) -> None:
        app = self._app
        assert app.settings.changgu_sync_folder
        try:
            files = sync_folder(app.knowledge, app.settings.changgu_sync_folder.expanduser())
        except ChangguError as error:
            logger.warning("the followed folder cannot be read", extra={"error": str(error)})
            return
        for file in files:
            if file.state == "applied":
                Auditor(app.threads, "sync", "folder").note("import", f"{file.kind} {file.path}")
        if held := sum(file.needs_admin for file in files):
            logger.warning("files of the followed folder wait for an admin", extra={"files": held})
        if files:
            embed_documents(app.knowledge)
