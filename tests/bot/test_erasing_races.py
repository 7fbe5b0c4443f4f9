"""An erasure against work in hand. Each `App` has its own connections and locks, as another process would."""

import sqlite3
import threading
import time
from contextlib import closing
from dataclasses import replace
from datetime import UTC, datetime, timedelta

import pytest

from bot import retention
from bot.app import App
from bot.console.improving.cases import add_case
from bot.console.improving.groups import Gap
from bot.inbox.message import InboundMessage
from bot.inbox.store import Store
from bot.question import Question
from bot.settings import SEOUL
from bot.thread_log import erasing
from bot.thread_log.review.counts import count_turns
from supervisor import memory_store
from tests.commands import changgu
from tests.standins.platform import wait_for
from tests.traces import bytes_under, stored

THREAD = "slack:T:C:1"


def question(name, salary, **fields):
    who = {"speaker": f"slack:{name}", "email": f"{name}@example.com"}
    return Question(channel="slack", thread=THREAD, text=f"연봉 {salary}원 세금 얼마야?", shared=True, **who | fields)


def traces_of_gaon(app):
    content = stored(app)
    return [trace for trace in (b"51234567", b"51,234,567", b"gaon@", b"slack:gaon") if trace in content]


def forget_gaon():
    return retention.forget(App(), "gaon@example.com")


def once_before(monkeypatch, owner, name, event):
    original = getattr(owner, name)

    def interrupted(*arguments, **options):
        monkeypatch.setattr(owner, name, original)
        event()
        return original(*arguments, **options)

    monkeypatch.setattr(owner, name, interrupted)


def wait_in_the_inbox(app, asked):
    fields = {"channel": "slack", "thread": asked.thread, "speaker": asked.speaker, "text": asked.text}
    Store(app.threads).add(InboundMessage(id=asked.id, sent_at=time.time(), **fields))


@pytest.mark.parametrize("moment", ["answering", "remembering", "logging"])
@pytest.mark.parametrize("whose", ["their first", "their second", "a colleague's"])
def test_a_turn_in_hand_puts_nothing_back(either_database, app, monkeypatch, whose, moment):
    if whose != "their first":
        app.answer(question("gaon", 51_234_567))
    steps = {
        "answering": (app.conversation, "_run"),
        "remembering": (app.conversation.memories, "add_turn"),
        "logging": (app.log, "record"),
    }
    once_before(monkeypatch, *steps[moment], forget_gaon)

    app.answer(question("narae", 61_234_567) if whose == "a colleague's" else question("gaon", 51_234_567))

    assert not traces_of_gaon(app)
    assert count_turns(app.threads, datetime.now(SEOUL).date(), 2).turns == (1 if whose == "their first" else 2)
    if whose == "a colleague's":
        follow_up = replace(question("narae", 0), text="부양가족 2명이면?")
        assert app.answer(follow_up).parts[0].answer.figures["총급여"] == 61_234_567


@pytest.mark.parametrize("whose", ["gaon", "narae"])
def test_an_erasure_waits_for_a_memory_that_is_being_written(either_database, app, monkeypatch, whose):
    app.answer(question("gaon", 51_234_567))
    erasure = threading.Thread(target=forget_gaon)
    once_before(monkeypatch, memory_store, "write_memory", lambda: (erasure.start(), erasure.join(0.5)))

    app.answer(question(whose, 51_234_567 if whose == "gaon" else 61_234_567))
    erasure.join()

    assert not traces_of_gaon(app)


@pytest.mark.parametrize("known", [True, False], ids=["no e-mail this time", "never seen before"])
def test_a_message_that_was_waiting_is_never_stored_and_a_later_one_is(either_database, app, known):
    if known:
        app.answer(question("gaon", 51_234_567))
    waiting = question("gaon", 51_234_567, **{"email": None} if known else {})
    colleagues = question("narae", 61_234_567)
    wait_in_the_inbox(app, waiting)
    wait_in_the_inbox(app, colleagues)

    forget_gaon()
    app.answer(waiting)
    app.answer(colleagues)

    retention.expire(app)  # as the server's upkeep would, this empties the write-ahead logs
    assert not traces_of_gaon(app)
    assert [message.id for message in Store(app.threads).waiting()] == [colleagues.id]
    assert app.log.turn(colleagues.id)
    assert app.log.turn(app.answer(question("gaon", 51_234_567)).id)


@pytest.mark.parametrize("erase", ["forget", "expire"])
def test_a_turn_whose_process_died_before_logging_it_is_erased(either_database, app, monkeypatch, erase):
    once_before(monkeypatch, app.log, "record", lambda: 1 / 0)
    with pytest.raises(ZeroDivisionError):
        app.answer(question("gaon", 51_234_567))
    assert traces_of_gaon(app)

    if erase == "forget":
        forget_gaon()
    else:
        monkeypatch.setattr(retention, "timedelta", lambda days: timedelta(0))
        retention.expire(app)

    assert not traces_of_gaon(app)


def test_a_turn_that_is_copied_to_a_dm_during_the_erasure_is_erased_there(either_database, app, monkeypatch):
    turn, eraser = app.answer(question("gaon", 51_234_567)).id, App()

    def carry_over():
        app.log.mark_copied(turn, "slack:T:D:dm")
        app.conversation.share(THREAD, "slack:T:D:dm", turn)

    once_before(monkeypatch, eraser.conversation, "forget", carry_over)
    once_before(monkeypatch, erasing, "erase_turns", carry_over)
    retention.forget(eraser, "gaon@example.com")

    assert not traces_of_gaon(app)


def test_no_case_is_made_of_a_question_that_has_just_been_erased(app):
    asked = question("gaon", 51_234_567)
    app.answer(asked)
    forget_gaon()
    add_case(app.threads, Gap(asked.id, 0, "unhelpful", datetime.now(UTC), "x", False, ""), {"text": asked.text})
    assert not traces_of_gaon(app)


def test_a_vote_in_hand_is_erased(bot, slack, monkeypatch):
    asker, voter = slack.person(), slack.person(email="gaon@example.com")
    chat = slack.thread(asker, voter)
    slack.dm(voter).ask("안녕")
    chat.ask("과세표준 5천만 원의 산출세액은?")
    once_before(monkeypatch, bot.app.log, "record_feedback", forget_gaon)

    chat.press("👍", by=voter)

    wait_for(lambda: f"slack:{voter}".encode() not in stored(bot.app))
    bot.stop()
    assert f"slack:{voter}".encode() not in stored(bot.app)


def test_a_visitor_who_erases_their_chat_leaves_no_id(either_database, bot, messenger):
    visitor = "7300918264550127"  # as long as a real one, which no time or hash holds by chance
    messenger.ask(visitor, "연봉 51234567원 세금 얼마야?")
    assert visitor.encode() in stored(bot.app)

    assert "지웠어요" in messenger.ask(visitor, "대화 기록 삭제")

    wait_for(lambda: visitor.encode() not in stored(bot.app))
    assert not traces_of_gaon(bot.app)


def test_an_erasure_during_a_long_read_holds_up_no_writer_and_is_finished_afterwards(bot, slack, monkeypatch):
    monkeypatch.setattr(retention, "SCRUB_SECONDS", 0.5)
    bot.app.answer(question("gaon", 51_234_567))
    with closing(sqlite3.connect(bot.app.location.file("threads"))) as backup:
        backup.executescript("BEGIN; SELECT count(*) FROM turns")
        ran = changgu("forget", "gaon@example.com")
        assert (ran.status, "backup" in ran.err) == (0, True)
        assert slack.dm().ask("안녕")  # while the server's own scrubbing keeps trying
    wait_for(lambda: b"51234567" not in bytes_under(bot.app.location.folder))
