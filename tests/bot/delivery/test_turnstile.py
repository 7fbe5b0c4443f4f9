import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

from bot.delivery.turnstile import MOST_COMPUTING, Turnstile
from tests.bot.serving import OPENING, OPENING_TAX
from tests.standins.model import ModelServer, Move
from tests.standins.platform import wait_for


def test_a_few_turns_compute_at_once_and_one_more_for_each_that_waits_for_the_model(monkeypatch):
    monkeypatch.setattr("bot.delivery.turnstile.STALLED_SECONDS", 600)
    inside, waiting, release = [], [], threading.Event()
    turnstile = Turnstile(lambda: len(waiting))

    def turn(number):
        with turnstile.passing():
            inside.append(number)
            release.wait(20)

    with ThreadPoolExecutor(10) as pool:
        pool.map(turn, range(10))
        for expected in (MOST_COMPUTING, MOST_COMPUTING + 1):
            wait_for(lambda expected=expected: len(inside) >= expected)
            assert not release.wait(0.1)
            assert len(inside) == expected
            waiting.append("a request")
        release.set()
    assert len(inside) == 10


def test_two_hundred_turns_that_wait_for_the_model_do_not_hold_up_a_clear_question(serve, slack, monkeypatch):
    release = threading.Event()
    with closing(ModelServer()) as model:
        model.script = lambda request: release.wait(120) and Move(text="글쎄요")
        bot = serve(**model.environment(), CHANGGU_TURN_TIMEOUT="120")
        monkeypatch.setattr("bot.delivery.turnstile.STALLED_SECONDS", 600)
        unclear = [slack.dm() for _ in range(200)]
        for chat in unclear:
            chat.say("즈큐릅 뀨르닥")
        wait_for(lambda: len(model.requests) == 200, 90)
        assert OPENING_TAX in slack.dm().ask(OPENING)
        assert not any(chat.posts for chat in unclear)
        release.set()
        bot.settle(90)
    assert all(len(chat.posts) == 1 for chat in unclear)
