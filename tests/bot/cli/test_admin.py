import csv
import io
import json

import pytest
from typer.testing import CliRunner

from bot.cli.main import cli
from bot.console.signin import link_holder
from tests.bot.thread_log.turns import log_dm, log_half_private_turn, log_turn

REASON = ("--reason", "오답 신고 확인")


def changgu(*arguments):
    return CliRunner().invoke(cli, arguments)


def test_a_link_is_printed_and_can_be_revoked(app):
    secret = (
        changgu("admin", "link", "A@Example.com").stdout.strip().removeprefix("http://127.0.0.1:3000/admin/signin/")
    )
    assert link_holder(app.threads, secret) == "a@example.com"

    changgu("admin", "revoke", "a@example.com")
    assert link_holder(app.threads, secret) is None


@pytest.mark.parametrize("command", [("admin", "link"), ("admin", "revoke"), ("forget",)])
def test_a_name_is_not_an_email(command):
    result = changgu(*command, "김가온")

    assert (result.exit_code, "not an e-mail address" in result.stderr) == (2, True)


def test_a_thread_is_shown_by_the_id_that_ask_prints_or_by_one_of_its_turns(app):
    ids = [log_turn(app, text, channel="cli", thread="cli:t1") for text in ("하나", "둘")]

    for name in ("t1", "cli:t1", ids[1]):
        assert [turn["question"] for turn in json.loads(changgu("threads", "show", name).stdout)] == ["하나", "둘"]
    assert "no thread or turn" in str(changgu("threads", "show", "t2").exception)


def test_sealed_text_takes_a_reason_and_the_person_can_learn_of_it(app):
    turn_id = log_dm(app, "비밀 질문")
    log_half_private_turn(app)

    for command in (("list",), ("show", turn_id), ("export",), ("export", "--format", "csv")):
        output = changgu("threads", *command).stdout
        assert (turn_id in output, "비밀" in output) == (True, False)
    assert "비밀 질문" in changgu("threads", "show", turn_id, *REASON).stdout
    assert "비밀 7일" in changgu("threads", "export", *REASON).stdout

    entries = map(json.loads, changgu("admin", "audit", "--about", "a@example.com").stdout.splitlines())
    assert [(each["action"], each["reason"]) for each in entries] == [
        ("export_turns", REASON[1]),
        ("open_thread", REASON[1]),
    ]
    assert changgu("admin", "audit", "--about", "b@example.com").stdout == ""


def test_the_setting_overrules_a_reason(app, monkeypatch):
    turn_id = log_dm(app, "비밀")
    monkeypatch.setenv("CHANGGU_DM_REVIEW", "never")

    for command in (("show", turn_id), ("export",)):
        result = changgu("threads", *command, *REASON)
        assert (result.stdout, "CHANGGU_DM_REVIEW" in str(result.exception)) == ("", True)


@pytest.mark.parametrize("text", ["=1+1", "+82", "-1", "@SUM(A1)", "\t=1", "＝1"])
def test_csv_holds_no_formula(app, text):
    log_turn(app, text)

    [row] = csv.DictReader(io.StringIO(changgu("threads", "export", "--format", "csv").stdout))

    assert row["question"] == f"'{text}"


def test_forget_says_how_much_it_erased_and_audits_no_name(app):
    log_dm(app, "질문")

    assert "Erased 1 turn" in changgu("forget", "A@example.com").stdout

    assert json.loads(changgu("threads", "list").stdout) == []
    entry = changgu("admin", "audit", "--about", "a@example.com").stdout
    assert (json.loads(entry)["action"], "a@example.com" in entry) == ("forget", False)
