import json
from datetime import date, datetime

import pytest

from bot.settings import SEOUL
from bot.thread_log.review.browsing import Filters, LogReader
from bot.thread_log.review.counts import count_turns
from bot.thread_log.review.exporting import turn_as_json
from tests.bot.thread_log.turns import log_dm, log_half_private_turn, log_turn, part

pytestmark = pytest.mark.usefixtures("either_database")


def march(day, hour=12):
    return datetime(2026, 3, day, hour, tzinfo=SEOUL)


def found(app, **filters):
    return [turn.id for turn in LogReader(app.threads).newest(Filters(**filters), 10)]


@pytest.fixture
def three_turns(app):
    log_turn(app, "출장 식비 100%", id="a", at=march(1, 23), ms=5)
    both = part("GPU", agent="directory"), part("주차", status="not_found")
    log_turn(app, "GPU 서버와 주차", *both, id="b", at=march(2, 0), ms=20)
    log_dm(app, "연봉", part("연봉", agent="income_tax"), id="c", at=march(3), channel="messenger", ms=900)
    app.log.record_feedback("b", "U9", False)


def test_filters(app, three_turns):
    assert found(app) == ["c", "b", "a"]
    assert found(app, since=date(2026, 3, 2), until=date(2026, 3, 2)) == ["b"]
    assert found(app, since=date.min, until=date.max) == ["c", "b", "a"]
    assert found(app, channel="messenger") == ["c"]
    assert found(app, agent="policy") == ["b", "a"]
    assert found(app, status="not_found") == found(app, feedback="unhelpful") == ["b"]
    assert found(app, agent="directory", status="not_found") == []


def test_search_ignores_spaces_and_case_and_has_no_wildcards(app, three_turns):
    assert found(app, search="출장식비") == found(app, search="%") == ["a"]
    assert found(app, search="주차 gpu") == ["b"]
    assert found(app, search="_") == []


def test_counts_go_by_the_day_in_seoul(app, three_turns):
    counts = count_turns(app.threads, date(2026, 3, 3), days=4)

    assert list(counts.by_day.values()) == [0, 1, 1, 1]
    assert counts.by_agent["policy"] == {"answered": 1, "not_found": 1}
    assert (counts.ms_within(0.5), counts.ms_within(0.95), counts.sums["unhelpful"]) == (20, 900, 1)


def test_paging_neither_skips_nor_repeats_turns_of_one_instant(app):
    for name in "abcde":
        log_turn(app, "질문", id=name, at=march(1))
    log = LogReader(app.threads)

    assert [turn.id for turn in log.newest(Filters(), 2, before="d")] == ["c", "b"]
    assert [turn.id for turn in log.around(log.turn("c"), 1)] == ["b", "c", "d"]


def test_a_dm_shows_its_route_under_a_pseudonym_and_nothing_else(app):
    first, second = log_dm(app, "비밀 질문"), log_dm(app, "또 비밀")
    other = log_dm(app, "비밀", email="b@example.com", thread="slack:T1:D78:dm")
    log = LogReader(app.threads)

    shown = json.dumps(turn_as_json(log.turn(first), trace=True), ensure_ascii=False)

    assert not [word for word in ("비밀", "a@example.com", "U1", "D77", "search") if word in shown]
    assert json.loads(shown)["parts"] == [{"agent": "policy", "status": "answered"}]
    assert log.turn(first).asker == log.turn(second).asker != log.turn(other).asker
    assert found(app, search="비밀") == []


def test_a_channel_turn_withholds_its_private_part_and_all_that_saw_the_message(app):
    turn = LogReader(app.threads).turn(log_half_private_turn(app))

    shown = json.dumps(turn_as_json(turn, trace=True), ensure_ascii=False)

    assert "비밀" not in shown
    assert "하루 3만 원" in shown
    assert [step.kind for step in turn.trace if not step.private] == ["task", "tool", "join"]
    assert (found(app, search="비밀"), found(app, search="3만")) == ([], [turn.id])


def test_a_name_in_a_channel_does_not_give_away_the_pseudonym_of_the_same_persons_dms(app):
    log = LogReader(app.threads)

    assert log.turn(log_half_private_turn(app)).pseudonym != log.turn(log_dm(app, "질문")).pseudonym
