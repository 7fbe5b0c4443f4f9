import json
from datetime import datetime

from typer.testing import CliRunner

from bot.cli.main import cli
from bot.settings import SEOUL
from tests.bot.thread_log.turns import log_dm, log_half_private_turn, log_turn

REASON = ("--reason", "오답 신고 확인")


def threads(*arguments):
    return CliRunner().invoke(cli, ["threads", *arguments])


def test_a_turn_has_the_promised_keys(app):
    log_turn(app, "식비?", id="m1", at=datetime(2026, 3, 2, 9, tzinfo=SEOUL), tokens=7)
    app.log.mark_delivery("m1", "delivered")

    [turn] = json.loads(threads("list").stdout)

    assert [(part["agent"], part["status"], part["text"]) for part in turn.pop("parts")] == [
        ("policy", "answered", "답변이에요.")
    ]
    assert turn == {
        "id": "m1",
        "at": "2026-03-02T09:00:00+09:00",
        "thread": "slack:T1:C1:1",
        "channel": "slack",
        "in": "channel",
        "asker": "a@example.com",
        "sealed": False,
        "question": "식비?",
        "model_calls": 0,
        "tool_calls": 0,
        "tokens": {"input": 7, "output": 0},
        "ms": 10,
        "delivery": "delivered",
        "helpful": 0,
        "unhelpful": 0,
    }


def test_a_thread_is_shown_by_the_id_that_ask_prints_or_by_one_of_its_turns(app):
    ids = [log_turn(app, text, channel="cli", thread="cli:t1") for text in ("하나", "둘")]

    for name in ("t1", "cli:t1", ids[1]):
        assert [turn["question"] for turn in json.loads(threads("show", name).stdout)] == ["하나", "둘"]
    assert "no thread or turn" in str(threads("show", "t2").exception)


def test_an_export_keeps_to_its_days(app):
    for day in (1, 2, 3, 4):
        log_turn(app, f"{day}일", at=datetime(2026, 3, day, tzinfo=SEOUL))

    lines = threads("export", "--since", "2026-03-02", "--until", "2026-03-03").stdout.splitlines()

    assert [json.loads(line)["question"] for line in lines] == ["3일", "2일"]


def test_sealed_text_takes_a_reason(app):
    turn_id = log_dm(app, "비밀 질문")
    log_half_private_turn(app)

    for command in (("list",), ("show", turn_id), ("export",)):
        output = threads(*command).stdout
        assert (turn_id in output, "비밀" in output) == (True, False)
    assert threads("show", turn_id, "--reason", "그냥").stdout == ""
    assert "비밀 질문" in threads("show", turn_id, *REASON).stdout


def test_the_setting_overrules_a_reason(app, monkeypatch):
    turn_id = log_dm(app, "비밀")
    monkeypatch.setenv("CHANGGU_DM_REVIEW", "never")

    result = threads("show", turn_id, *REASON)

    assert (result.stdout, "CHANGGU_DM_REVIEW" in str(result.exception)) == ("", True)
