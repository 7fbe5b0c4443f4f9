import json
import os
import subprocess
import sys
from importlib.metadata import version

import pytest

from tests.commands import changgu
from tests.standins.model import ModelServer

DEMO_QUESTION = "클라우드운영팀 GPU 서버 자산 현황을 알려주고, 출장 규정상 식비 한도도 함께 알려줘"


def ask(*arguments):
    ran = changgu("ask", *arguments, "--json")
    assert ran.status == 0, ran.err
    return json.loads(ran.out)


def test_the_reply_has_the_documented_shape():
    reply = ask("연봉 5천만 원의 소득세는 얼마인가요?", "--thread", "t1")
    assert list(reply) == ["id", "thread", "text", "parts", "choices", "model_calls", "tool_calls", "tokens", "ms"]
    [part] = reply["parts"]
    assert set(part) == {
        *("agent", "question", "tool", "understood", "status", "private"),
        *("text", "figures", "assumptions", "sources"),
    }
    assert set(part["sources"][0]) == {"title", "section", "revised", "quote", "url"}
    assert (reply["thread"], part["figures"]["결정세액"], reply["tool_calls"]) == ("t1", 2_788_788, 1)


def test_a_thread_continues_in_a_later_run_and_shows_the_difference():
    ask("과세표준 5천만 원의 산출세액은?", "--thread", "t")
    text = ask("6천만 원이면?", "--thread", "t")["text"]
    assert "8,640,000" in text
    assert "2,400,000원 늘어요" in text
    assert "8,640,000" not in ask("6천만 원이면?")["text"]


def test_the_trace_shows_each_step_once_under_its_speaker():
    out = changgu("ask", "--demo", "--trace", DEMO_QUESTION).out
    assert "NVIDIA A100 80GB" in out
    assert "하루 5만원" in out
    for step in ("plan", "supervisor → directory", "directory → ", "supervisor → policy", "policy → ", "join"):
        assert out.count(f"── {step}") == 1


def test_a_bad_line_gets_an_error_and_the_run_goes_on():
    lines = [b"{", b"[1]", b'{"text": 1}', b'{"text": "hi", "in": "moon"}', b"\xff", b'{"text": "\\ud800 hi"}']
    ran = changgu("ask", "--jsonl", stdin=b"\n".join([*lines, b'{"text": ""}']))
    assert ["error" in json.loads(line) for line in ran.out.splitlines()] == [True] * 5 + [False] * 2


def test_a_number_picks_a_choice_in_the_chat():
    out = changgu("chat", stdin="과세표준 5천만 원 세금\n주식으로 2천만 원 벌었는데 세금은?\n1\n".encode()).out
    assert "6,240,000" in out
    assert out.count("※") >= 2


@pytest.mark.parametrize("arguments", [["ask"], ["ask", "hi", "--jsonl"], ["ask", "hi", "--in", "moon"], ["eval"]])
def test_wrong_usage_exits_with_2(arguments):
    assert changgu(*arguments).status == 2


@pytest.mark.parametrize(
    ("name", "value", "cause"),
    [
        ("CHANGGU_MODEL", "gpt-4o", "CHANGGU_MODEL"),
        ("CHANGGU_TURN_TIMEOUT", "soon", "CHANGGU_TURN_TIMEOUT"),
        ("CHANGGU_FAST_PATH", "false", "CHANGGU_MODEL"),
        ("SLACK_BOT_TOKEN", "xapp-1-secret", "swapped"),
        ("SLACK_BOT_TOKEN", "“xoxb-secret”", "curly quote"),
        ("CHANGGU_TODAY", "어제", "CHANGGU_TODAY"),
        ("CHANGGU_HOME", f"{os.devnull}/home", "cannot write to the data folder"),
        ("CHANGGU_DATABASE_URL", "postgresql://changgu:secret@127.0.0.1:9/changgu", "CHANGGU_DATABASE_URL"),
    ],
)
def test_a_wrong_setting_gives_one_line(monkeypatch, name, value, cause):
    monkeypatch.setenv(name, value)
    ran = changgu("ask", "안녕")
    assert (ran.status, ran.out, ran.err.count("\n")) == (1, "", 1)
    assert cause in ran.err
    assert "secret" not in ran.err


def test_tracing_variables_of_other_programs_send_nothing_out(monkeypatch):
    listener = ModelServer()
    for name in ("LANGSMITH_TRACING", "LANGCHAIN_TRACING_V2", "LANGCHAIN_TRACING"):
        monkeypatch.setenv(name, "true")
    monkeypatch.setenv("LANGSMITH_ENDPOINT", listener.url)
    monkeypatch.setenv("LANGSMITH_API_KEY", "stand-in")
    command = [sys.executable, "-c", "from bot.cli.main import main; main()", "ask", "과세표준 5천만 원 세금"]
    ran = subprocess.run(command, capture_output=True, text=True)
    listener.close()
    assert "6,240,000" in ran.stdout, ran.stderr
    assert listener.connections == 0


def test_the_version_is_the_installed_one():
    assert changgu("--version").out == f"changgu {version('changgu')}\n"
