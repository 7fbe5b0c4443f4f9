from datetime import UTC, datetime, timedelta

import pytest

from bot.thread_log.erasing import Batch, erase_turns
from bot.thread_log.review.browsing import LogReader
from tests.bot.thread_log.turns import log_turn, part

pytestmark = pytest.mark.usefixtures("either_database")


def test_a_turn_is_read_back_as_it_was_recorded(app):
    turn_id = log_turn(app, "식비 한도?", part("식비 한도?", "3만 원이에요.", figures={"식비": 30_000}))

    assert app.log.turn(turn_id).question.text == "식비 한도?"
    assert app.log.turn(turn_id).reply.parts[0].answer.figures == {"식비": 30_000}
    assert app.log.turn("unknown") is None


def test_answering_again_replaces_the_turn_and_keeps_how_it_was_received(app):
    log_turn(app, "식비?", part("식비?", status="failed"), id="m1")
    app.log.mark_delivery("m1", "undeliverable", "channel_not_found")
    app.log.record_feedback("m1", "slack:U1", True)

    log_turn(app, "식비?", id="m1")

    [turn] = LogReader(app.threads).thread("m1")
    assert (turn.parts[0].status, turn.delivery_detail, turn.helpful) == ("answered", "channel_not_found", 1)


def test_answering_again_does_not_bring_back_what_was_erased(app):
    log_turn(app, "식비?", id="m1")
    erase_turns(app.threads, Batch({"m1"}, set(), set()))

    log_turn(app, "식비?", id="m1")

    assert (app.log.turn("m1"), LogReader(app.threads).turn("m1")) == (None, None)


def test_each_person_has_one_vote_and_may_change_it(app):
    turn_id = log_turn(app, "식비?")

    for speaker, helpful in [("U1", False), ("U1", False), ("U2", False), ("U2", True)]:
        app.log.record_feedback(turn_id, speaker, helpful)

    turn = LogReader(app.threads).turn(turn_id)
    assert (turn.helpful, turn.unhelpful) == (1, 1)


def test_tokens_are_summed_from_a_moment_on(app):
    now = datetime.now(UTC)
    for hours, tokens in [(30, 1), (2, 20), (1, 300)]:
        log_turn(app, "질문", at=now - timedelta(hours=hours), tokens=tokens)

    assert app.log.tokens_since(now - timedelta(days=1)) == 320
    assert app.log.tokens_since(now) == 0
