"""Stand-ins for Slack and Meta, and a server that talks to them."""

import shutil
from contextlib import closing

import pytest

from bot.inbox.tickets import Tickets
from bot.settings import load_settings
from bot.storage.databases import Location
from tests.bot.serving import HURRY, Bot, Process
from tests.standins.messenger import Messenger
from tests.standins.slack.workspace import Slack


@pytest.fixture
def slack():
    with closing(Slack()) as platform:
        yield platform


@pytest.fixture
def messenger():
    with closing(Messenger()) as platform:
        yield platform


@pytest.fixture
def configure(environment, slack, messenger, monkeypatch):
    """Points the settings at the stand-ins, and sets any others."""

    def configure(**settings):
        for name, value in (slack.environment() | messenger.environment() | settings).items():
            monkeypatch.setenv(name, value)
        return load_settings()

    return configure


@pytest.fixture(scope="session")
def prepared_queue(tmp_path_factory):
    """DBOS takes a second to notice a new queue, which a copy of this file spares each test."""
    location = Location(tmp_path_factory.mktemp("queue"))
    tickets = Tickets(location, "test", print)
    tickets.open()
    tickets.close()
    return location.file("inbox")


@pytest.fixture
def serve(prepared_queue, configure, slack, messenger, monkeypatch):
    bots = []

    def serve(demo=False, **settings):
        home = configure(**settings).changgu_home
        location = Location(home / "demo" if demo else home)
        location.prepare()
        shutil.copy(prepared_queue, location.file("inbox"))
        bots.append(Bot([slack, messenger], demo))
        return bots[-1]

    for path, value in HURRY.items():
        monkeypatch.setattr(path, value)
    yield serve
    monkeypatch.setattr("bot.server.service.CATCH_UP_SECONDS", 0)
    for bot in bots:
        bot.stop()


@pytest.fixture
def bot(serve):
    return serve()


@pytest.fixture
def process(configure, tmp_path):
    """Makes a `changgu serve` process, not yet launched."""
    made = []

    def process(**settings):
        configure()
        made.append(Process(tmp_path, **settings))
        return made[-1]

    yield process
    for each in made:
        if each.process:
            each.end()
