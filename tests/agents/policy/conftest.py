from dataclasses import replace

import pytest

from bot.app import App
from tests.library_fixtures import ask, shelve, write

__all__ = ["ask", "shelve", "write"]


@pytest.fixture
def demo(scope):
    return replace(scope, knowledge=App(demo=True).knowledge)
