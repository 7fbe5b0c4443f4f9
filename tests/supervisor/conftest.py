import pytest

from bot.app import App
from bot.question import typed_question
from tests.standins.model import ModelServer


@pytest.fixture
def server():
    server = ModelServer()
    yield server
    server.close()
    assert not server.refusals


@pytest.fixture
def protocol():
    return "openai"


@pytest.fixture
def with_model(server, protocol, demo_home, monkeypatch):
    """Gives a function that asks the demo company in one thread, with the stand-in as its model."""

    def start(**settings):
        for name, value in (server.environment(protocol) | settings).items():
            monkeypatch.setenv(name, value)
        app = App(demo=True)
        app.warm_up()
        return lambda text, asker=None, place="dm": app.answer(typed_question(text, "thread", asker, place))

    return start
