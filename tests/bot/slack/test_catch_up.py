"""What people wrote while the server was away, long after Slack stopped redelivering it."""

import time

import pytest

from bot.inbox.tables import messages
from bot.slack.incoming.receiver import Receiver
from tests.bot.serving import FOLLOW_UP, FOLLOW_UP_TAX, OPENING, OPENING_TAX
from tests.standins.slack.api import throttled
from tests.traces import stored


def test_dms_and_joined_threads_are_answered_once_and_in_order(bot, slack):
    known, joined, new, strangers = slack.dm(), slack.thread(), slack.dm(), slack.thread()
    known.ask(OPENING), joined.ask(OPENING)
    bot.stop()
    known.write(FOLLOW_UP), joined.write(FOLLOW_UP, mention=False)
    strangers.write(OPENING, mention=False)
    new.write(OPENING), new.write(FOLLOW_UP)
    slack.fail("conversations.history", throttled(1))
    bot.start()
    for thread in (known, joined, new):
        first, second = thread.wait(2)
        assert OPENING_TAX in first
        assert FOLLOW_UP_TAX in second
    bot.stop()
    last = slack.dm()
    last.write(OPENING)
    bot.start()
    last.wait(1)
    bot.settle()
    assert [len(thread.posts) for thread in (known, joined, new, strangers)] == [2, 2, 2, 0]


def test_mentions_anywhere_in_its_channels_are_answered_once_and_other_talk_is_not_kept(bot, slack):
    slack.scopes -= {"files:write", "usergroups:read"}  # which an app from the first release lacks
    old = slack.thread(is_private=True)
    old.write("회식 장소", mention=False)
    slack.dm().ask(OPENING)
    bot.stop()
    alone, followed = slack.thread(is_mpim=True), slack.thread()
    old.write("과세표준 7,777만 원의 산출세액은?", mention=False)
    for thread in (alone, followed, old):
        thread.write(OPENING)
    followed.write(FOLLOW_UP, mention=False)
    bot.start()
    assert OPENING_TAX in old.wait(1)[0]
    assert FOLLOW_UP_TAX in followed.wait(2)[1]
    bot.stop()
    last = slack.thread()
    last.write("잡담", mention=False), last.write(OPENING)
    bot.start()
    last.wait(1)
    bot.settle()
    assert [len(thread.posts) for thread in (alone, followed, old)] == [1, 2, 1]
    assert b"7,777" not in stored(bot.app)


def test_a_server_that_could_not_listen_catches_up_without_a_restart(bot, slack, monkeypatch):
    monkeypatch.setattr("bot.slack.incoming.catch_up.OUTAGE_SECONDS", 1)
    thread, back_at = slack.thread(), time.monotonic() + 1.5
    monkeypatch.setattr(Receiver, "is_listening", property(lambda _: time.monotonic() > back_at))
    thread.write(OPENING)
    assert OPENING_TAX in thread.wait(1)[0]


@pytest.mark.parametrize("place", ["dm", "thread"])
def test_what_was_answered_after_the_restored_backup_is_not_answered_again(bot, slack, place):
    slack.dm().ask(OPENING)
    chat = getattr(slack, place)()
    chat.ask(OPENING)
    bot.settle()
    with bot.app.threads.begin() as connection:
        connection.execute(messages.delete().where(messages.c.thread.contains(chat.channel)))
    bot.stop()
    last = slack.dm()
    last.write(OPENING)
    bot.start()
    last.wait(1)
    bot.settle()
    assert len(chat.posts) == 1
