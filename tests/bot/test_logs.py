"""Nothing that the program prints holds a secret or anyone's words, and a crash shows its place."""

import json
import logging
import subprocess
import sys
from contextlib import closing

import pytest
from slack_sdk.socket_mode.builtin.connection import Connection

from agents.core.specialist import Tool
from bot.logs import JsonLines, PlainLines
from bot.redaction import Redactor
from knowledge.errors import LONGEST_DESCRIPTION, describe
from tests.bot.serving import OPENING
from tests.commands import changgu
from tests.standins.loopback import LoopbackServer, QuietHandler


class RefusingProxy(QuietHandler):
    def do_CONNECT(self):
        self.send_error(407)


@pytest.fixture
def proxy():
    """Its host and port."""
    with closing(LoopbackServer(RefusingProxy, None)) as server:
        yield server.url.removeprefix("http://")


def lines(caplog):
    return "\n".join(each.format(record) for record in caplog.records for each in (JsonLines([]), PlainLines()))


def test_a_logged_error_shows_its_type_and_place_but_not_its_text():
    try:
        raise ValueError("제 연봉은 marmalade")
    except ValueError:
        facts = {"exc_info": sys.exc_info(), "id": "a", "more": {"urls": ["http://kim:quince@proxy"]}}
        record = logging.makeLogRecord({"msg": "with %s", "args": ("xoxb-token",), **facts})
    entry = json.loads(line := JsonLines(["xoxb-token"]).format(record))
    assert (entry["event"], entry["error"], entry["id"]) == ("with [secret]", "ValueError", "a")
    assert entry["at"][0].startswith("bot/test_logs.py:")
    assert ("marmalade" in line, "quince" in line) == (False, False)


def test_a_crashing_tool_logs_its_place_and_not_the_question(monkeypatch, caplog):
    def look_up(*_):
        return json.loads("{}")["marmalade"]

    monkeypatch.setattr(Tool, "call", look_up)
    assert "처리하지 못했습니다" in changgu("ask", OPENING).out
    for line in lines(caplog).splitlines():
        assert all(each in line for each in ("income_tax failed: KeyError", "steps/jobs.py:", "in look_up"))
        assert "marmalade" not in line
    assert caplog.records


def test_a_thread_that_crashes_in_the_server_prints_no_traceback():
    program = """
import threading
from bot.logs import start_server_log
start_server_log([])
threading.Thread(target=int, args=["marma" + "lade"]).start()
"""
    printed = subprocess.run([sys.executable, "-c", program], capture_output=True, text=True, check=True).stderr
    assert json.loads(printed)["error"] == "ValueError"
    assert "marmalade" not in printed


@pytest.mark.parametrize("password", ["quince", "qu%40ince", "qu@ince", "qu ince", 'qu"ince\\', "암호ince"])
def test_the_password_of_a_proxy_that_turns_slacks_sdk_down_is_not_logged(proxy, password, monkeypatch, caplog):
    monkeypatch.setenv("HTTPS_PROXY", address := f"http://kim:{password}@{proxy}")
    Connection(f"ws://{proxy}/link", logging.getLogger("slack_sdk"), proxy=address).connect()
    assert password in caplog.text
    assert "ince" not in lines(caplog)
    assert f"http://[secret]@{proxy}" in lines(caplog)


@pytest.mark.parametrize("login", ["kim:quince", "kim:quince/pear", "kim:quince#pear", "kim:pear@quince"])
@pytest.mark.parametrize("variable", ["HTTPS_PROXY", "SLACK_API_URL", "MESSENGER_API_URL"])
def test_doctor_shows_no_password(configure, proxy, variable, login, monkeypatch):
    monkeypatch.setattr("bot.slack.api.WAITS", ())
    configure(**{"SLACK_API_URL": f"https://{proxy}/api/", variable: f"http://{login}@{proxy}"})
    ran = changgu("doctor")
    assert ran.status == 1
    assert not [word for word in ("quince", "pear") if word in ran.out + ran.err]


def test_a_setting_that_is_turned_down_is_quoted_without_its_password(tmp_path, monkeypatch):
    monkeypatch.delenv("OPENAI_BASE_URL")
    (tmp_path / ".env").write_text("OPENAI_BASE_URL=kim:quince@models.example.com/v1")
    assert changgu("doctor").err.endswith("unlike '[secret]@models.example.com/v1'\n")


@pytest.mark.parametrize(
    ("text", "shown"),
    [
        ("at socks5://kim:a/b@c@proxy:1080 now", "at socks5://[secret]@proxy:1080 now"),
        ("https://token@example.com/x", "https://[secret]@example.com/x"),
        ("wss://example.com/link/?ticket=abc&app_id=1", "wss://example.com/link/?ticket=[secret]&app_id=1"),
        ("postgresql://db/x?sslmode=require&password=abc", "postgresql://db/x?sslmode=require&password=[secret]"),
        ("https://slack.com/api/ has no a@example.com", "https://slack.com/api/ has no a@example.com"),
    ],
)
def test_credentials_are_hidden_in_an_address_that_no_setting_names(text, shown):
    assert Redactor()(text) == shown


def test_an_error_is_not_cut_short_in_the_middle_of_a_password():
    assert "quince" not in describe(OSError("x" * (LONGEST_DESCRIPTION - 20) + " http://kim:quincequince@proxy"))
