"""While a platform fails most posts, every reply is kept, and arrives once and in order."""

import random
import time
from contextlib import suppress
from types import SimpleNamespace

import pytest

from bot.channels.calls import Refused, Uncertain
from bot.worker.posting import BLIND_WAIT, LONE_SECONDS, LONGEST_WAIT, Poster
from tests.bot.serving import order_of, tax_question
from tests.standins.platform import Result, hang_up_after, hang_up_before, wait_for

MESSAGE = SimpleNamespace(id="message", channel="slack")


class Simulation:
    """The real waits on a clock that only they move. During each of them, someone else's post is sent."""

    def __init__(self, monkeypatch, fails, *, can_tell=True, alone=False):
        self.now, self.sends, self._fails, self._can_tell, self._alone = 0.0, 0, fails, can_tell, alone
        clock = SimpleNamespace(time=lambda: start + self.now, monotonic=lambda: self.now)
        start = time.time()
        monkeypatch.setattr("bot.worker.posting.time", clock)
        self._poster, self._is_other = Poster(self, self._pause), False

    def deliver(self, post="mine", announced_at=None):
        self._poster.deliver(post, MESSAGE, lambda: None, announced_at)

    def send(self, post):
        self.sends += post == "mine"
        if self._fails(post, self.now):
            raise Uncertain("http_500")

    def has_arrived(self, post, message):
        return False if self._can_tell else None

    def _pause(self, seconds):
        if self._is_other:
            raise InterruptedError  # only its first try matters here
        self.now += seconds
        self._is_other = True
        with suppress(InterruptedError):
            self._alone or self.deliver("other")
        self._is_other = False


@pytest.mark.parametrize(("seconds", "others_fail"), [(100, 0.8), (600, 0), (3 * 3600, 0.8)])
def test_the_unluckiest_post_goes_out_soon_after_recovery(monkeypatch, seconds, others_fail):
    chance = random.Random(1)
    run = Simulation(monkeypatch, lambda post, now: now < seconds and (post == "mine" or chance.random() < others_fail))
    run.deliver()
    assert seconds <= run.now <= seconds + LONGEST_WAIT


def test_so_does_one_that_cannot_be_looked_for(monkeypatch):
    run = Simulation(monkeypatch, lambda post, now: now < 60, can_tell=False)
    run.deliver()
    assert run.now <= 60 + BLIND_WAIT


def test_a_post_that_alone_fails_frees_its_thread_early(monkeypatch):
    run = Simulation(monkeypatch, lambda post, now: post == "mine")
    with pytest.raises(Refused):
        run.deliver()
    assert LONE_SECONDS - 1 < run.now < 2 * LONE_SECONDS


@pytest.mark.parametrize(("announced_at", "sends"), [(None, 3), (1, 1)], ids=["at first", "after a restart"])
def test_sends_that_may_each_be_a_double_stay_few(monkeypatch, announced_at, sends):
    run = Simulation(monkeypatch, lambda post, now: True, can_tell=False, alone=True)
    with pytest.raises(Refused):
        run.deliver(announced_at=announced_at)
    assert run.sends == sends


def test_both_platforms_deliver_every_reply_once_and_in_order(bot, slack, messenger):
    chance, chats, visitors = random.Random(3), [slack.dm(), slack.thread()], [messenger.person(), messenger.person()]
    faults = [Result("", 500), hang_up_before]
    slack.chaos = lambda call: call.method == "chat.postMessage" and chance.choice([*faults * 4, hang_up_after, None])
    messenger.chaos = lambda call: "message" in call.arguments and chance.choice([*faults * 4, None])
    texts, figures = zip(*(tax_question() for _ in range(3)), strict=True)
    for text in texts:
        for chat, visitor in zip(chats, visitors, strict=True):
            chat.say(text)
            messenger.send(messenger.write(visitor, text))
    wait_for(lambda: len(messenger.calls) > 40 or all(len(messenger.sent[each]) == 3 for each in visitors))
    slack.chaos = messenger.chaos = lambda call: None
    bot.settle()
    for replies in (*(chat.replies for chat in chats), *map(messenger.replies, visitors)):
        assert order_of(figures, replies) == [0, 1, 2]
