"""The server under test: inside this process, or as a process that can be killed."""

import itertools
import os
import signal
import socket
import sqlite3
import subprocess
import sys
import threading
import time
from contextlib import ExitStack, closing
from pathlib import Path

import httpx
from fastapi.testclient import TestClient
from sqlalchemy import select

from bot.app import App
from bot.inbox.store import Store
from bot.server.service import Service
from bot.thread_log.tables import turns
from supervisor.reply import Part, Reply
from tests.standins.platform import wait_for

OPENING, OPENING_TAX = "과세표준 5천만 원의 산출세액은?", "6,240,000"
FOLLOW_UP, FOLLOW_UP_TAX = "6천만 원이면?", "8,640,000"

# The waits that only make a test slow. Their order of size stays as it is.
HURRY = {
    "bot.slack.incoming.catch_up.PACE_SECONDS": 0,
    "bot.slack.incoming.catch_up.ROUND_SECONDS": 0.3,
    "bot.worker.posting.FIRST_WAIT": 0.02,
    "bot.worker.posting.LONGEST_WAIT": 0.2,
    "bot.worker.posting.BLIND_WAIT": 0.3,
    "bot.worker.posting.SETTLE_SECONDS": 0.1,
    "bot.worker.posting.CALL_SECONDS": 1.5,
    "bot.worker.cpu_limit.STALLED_SECONDS": 0.2,
    "bot.worker.worker.TRY_AGAIN_SECONDS": 0.1,
    "bot.inbox.recovery.ROUND_SECONDS": 0.5,
    "bot.server.upkeep.ROUND_SECONDS": 0.5,
    "bot.inbox.recovery.OVERDUE_SECONDS": 3,
    "bot.slack.incoming.socket_mode.PING_SECONDS": 0.4,
    "bot.slack.incoming.receiver.TRY_AGAIN_SECONDS": 0.1,
    "bot.slack.rooms.PACE_SECONDS": 0.01,
    "bot.slack.api.WAITS": (0.01, 0.01, 0.01),
}
_LAUNCHER = f"""
import importlib
for path, value in {HURRY!r}.items():
    module, _, name = path.rpartition(".")
    setattr(importlib.import_module(module), name, value)
from bot.cli.main import main
main()
"""
_bases = itertools.count(50_251_000, 1_000)


def tax_question():
    """A new question, and a figure that only its answer holds: 624만 원 and 24% of the base above 5천만 원."""
    base = next(_bases)
    return f"과세표준 {base:,}원의 산출세액은?", f"{6_240_000 + (base - 50_000_000) * 24 // 100:,}"


def order_of(figures, replies):
    """For each reply, the question whose figure it leads with. Further down it may hold another's by chance."""
    return [
        min((reply.index(figure), n) for n, figure in enumerate(figures) if figure in reply)[1] for reply in replies
    ]


class Bot:
    """The real service, with its routes called directly."""

    def __init__(self, platforms):
        self.app = App()
        self.app.warm_up = lambda: (self.app.log, self.app.conversation)  # the rest only saves the first turn time
        self.questions = []
        self._platforms = platforms
        answer = self.app.answer
        self.app.answer = lambda question, stop=None: self.questions.append(question) or answer(question, stop)
        self.start()

    def start(self):
        self.service = Service(self.app, "test")
        self.service.start()
        self.http = TestClient(self.service.web, raise_server_exceptions=False)
        for platform in self._platforms:
            platform.bot = self.http

    def stop(self):
        self.service.stop()

    def restart(self):
        self.stop()
        self.start()

    def settle(self, seconds=30):
        """Wait until the inbox is empty: whatever has not been posted by then never will be."""
        wait_for(lambda: not Store(self.app.threads).backlog().waiting, seconds)

    def deliveries(self):
        """How each turn's delivery went, oldest first."""
        self.settle()
        with self.app.threads.connect() as connection:
            outcomes = select(turns.c.delivery, turns.c.delivery_detail).order_by(turns.c.at)
            return [tuple(row) for row in connection.execute(outcomes)]

    def will_answer(self, *answers, when=None):
        """Stand in for the supervisor, holding each reply back until `when` is set or the turn is stopped."""

        def reply(message, scope, stop):
            while when and not when.is_set() and not stop.is_set():
                time.sleep(0.01)
            parts = tuple(Part(agent="policy", question=message.text, answer=answer) for answer in answers)
            return Reply(id=message.id, thread=message.thread, parts=parts, shared=scope.shared)

        self.app.conversation.reply = reply

    def hold(self, is_held):
        """Keep the questions that `is_held` picks waiting, as a slow model would. Gives the event that frees them."""
        release, reply = threading.Event(), self.app.conversation.reply

        def held(message, scope, stop):
            if is_held(message.text):
                release.wait(60)
            return reply(message, scope, stop)

        self.app.conversation.reply = held
        return release


class Process:
    """`changgu serve`, with the test's environment."""

    def __init__(self, folder, **settings):
        with socket.create_server(("127.0.0.1", 0)) as probe:
            self.port = probe.getsockname()[1]
        self.http = httpx.Client(base_url=f"http://127.0.0.1:{self.port}", timeout=10)
        self.log = Path(folder) / f"serve-{self.port}.log"
        self.process = None
        self._settings = settings

    def launch(self, *options):
        command = [sys.executable, "-c", _LAUNCHER, "serve", "--port", str(self.port), *options]
        with self.log.open("a") as log:
            self.process = subprocess.Popen(command, env=os.environ | self._settings, stdout=log, stderr=log)
        return self

    def ready(self):
        wait_for(self.is_healthy, 90)
        return self

    def is_healthy(self):
        assert self.process.poll() is None, self.log.read_text()
        try:
            return self.http.get("/healthz").status_code == 200
        except httpx.TransportError:
            return False

    def freeze(self):
        """At a moment when it holds no SQLite write lock, which would stop every other process too."""
        with ExitStack() as stack:
            for file in Path(os.environ["CHANGGU_HOME"]).glob("*.sqlite"):
                stack.enter_context(closing(sqlite3.connect(file, timeout=30))).execute("BEGIN IMMEDIATE")
            self.process.send_signal(signal.SIGSTOP)
            os.waitpid(self.process.pid, os.WUNTRACED)

    def thaw(self):
        self.process.send_signal(signal.SIGCONT)

    def end(self, how=signal.SIGKILL):
        self.process.send_signal(how)
        return self.process.wait(60)
