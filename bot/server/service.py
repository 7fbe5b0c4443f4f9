"""Everything that a server runs, started and stopped in the right order."""

import logging
from contextlib import suppress

from fastapi import FastAPI, Request, Response
from fastapi.telemetry import TelemetryConfig
from sqlalchemy import select
from sqlalchemy.exc import SQLAlchemyError

from bot.app import App
from bot.channels.channel import Channel, HealthChecks
from bot.console.routes import mount_console
from bot.inbox.heartbeat import Heartbeat
from bot.inbox.inbox import Inbox
from bot.inbox.recovery import Recovery
from bot.inbox.store import Store
from bot.messenger import api as messenger
from bot.messenger.channel import MessengerChannel
from bot.server.probes import probe_routes
from bot.server.upkeep import Upkeep
from bot.settings import reveal
from bot.slack import api as slack
from bot.slack.channel import SlackChannel
from bot.worker.answering import STORAGE_FAULTS
from bot.worker.worker import Worker
from knowledge.files.temporary_folders import remove_temporary_folders
from knowledge.scrubbing import scrub

logger = logging.getLogger(__name__)

CATCH_UP_SECONDS, FINISH_SECONDS = 10.0, 10.0
_NO_TELEMETRY: TelemetryConfig = {"tracing": False, "metrics": False, "logs": False, "auto_configure": False}


class Service:
    def __init__(self, app: App, worker: str) -> None:
        self._app = app
        self._inbox = Inbox(Store(app.threads), worker)
        self._heartbeat = Heartbeat(app.threads, worker)
        self._recovery = Recovery(self._inbox, self._heartbeat)
        self._upkeep = Upkeep(app)
        self.channels = _configured_channels(app, self._inbox)
        self.web = self._build_web()

    def start(self) -> None:
        remove_temporary_folders(self._app.location.folder)
        self._app.warm_up()
        self._inbox.open(Worker(self._app, self._inbox, self.channels).handle)
        self._recovery.start()
        for channel in self.channels.values():
            channel.open()
        self._upkeep.start()

    def stop(self) -> None:
        self._upkeep.stop()
        for channel in self.channels.values():
            channel.close()
        with suppress(*STORAGE_FAULTS):
            self._inbox.drain(CATCH_UP_SECONDS, FINISH_SECONDS)
        self._recovery.stop()
        with suppress(*STORAGE_FAULTS):
            self._heartbeat.sign_off()
        scrub(self._app.location.folder, patience=0)

    def _build_web(self) -> FastAPI:
        web = FastAPI(openapi_url=None, telemetry=_NO_TELEMETRY)
        checks: HealthChecks = {
            "database": self._database_answers,
            "workers": lambda: self._recovery.is_healthy,
            "memory": lambda: self._app.conversation.memories.is_writable,
        }
        for channel in self.channels.values():
            web.include_router(channel.routes)
            checks |= channel.health_checks
        web.include_router(probe_routes(checks, reveal(self._app.settings.changgu_metrics_token)))
        for fault in STORAGE_FAULTS:
            web.add_exception_handler(fault, _unavailable)
        if isinstance(chat := self.channels.get("slack"), SlackChannel):
            mount_console(web, self._app, chat.relay.works_at)
        else:
            mount_console(web, self._app)
        return web

    def _database_answers(self) -> bool:
        try:
            with self._app.threads.connect() as connection:
                return connection.scalar(select(1)) == 1
        except SQLAlchemyError:
            return False


def _configured_channels(app: App, inbox: Inbox) -> dict[str, Channel]:
    channels: dict[str, Channel] = {}
    if messenger.is_configured(app.settings):
        channels["messenger"] = MessengerChannel(app, inbox)
    if slack.is_configured(app.settings):
        channels["slack"] = SlackChannel(app, inbox)
    return channels


def _unavailable(_: Request, error: Exception) -> Response:
    logger.error("a request failed for want of the database", exc_info=error)
    return Response("the database is away or full; try again", 503)
