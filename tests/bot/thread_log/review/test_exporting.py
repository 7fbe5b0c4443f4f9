import csv

import pytest

from bot.thread_log.review.browsing import Filters, LogReader
from bot.thread_log.review.exporting import turns_as_csv
from tests.bot.thread_log.turns import log_half_private_turn, log_turn


def exported(app):
    return list(csv.DictReader(turns_as_csv(LogReader(app.threads).every(Filters()))))


@pytest.mark.parametrize("text", ["=1+1", "+82", "-1", "@SUM(A1)", "\t=1", "＝1"])
def test_csv_holds_no_formula(app, text):
    log_turn(app, text)

    assert [row["question"] for row in exported(app)] == [f"'{text}"]


def test_csv_gives_the_whole_route_and_only_the_open_answers(app):
    log_half_private_turn(app)

    [row] = exported(app)

    assert row["route"] == "policy:answered directory:answered"
    assert (row["question"], row["answer"]) == ("", "하루 3만 원이에요.")
