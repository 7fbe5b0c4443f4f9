import json

import pytest

from bot.app import App
from tests.commands import changgu

BASE = "과세표준 5천만 원의 산출세액은?"


def evaluate(tmp_path, expect, *options, text=BASE):
    file = tmp_path / "cases.jsonl"
    file.write_text(json.dumps({"id": "one", "turns": [{"text": text, "expect": expect}]}))
    return changgu("eval", file, *options)


def test_the_demo_suite_is_all_right():
    ran = changgu("eval", "--demo")
    assert ran.status == 0, ran.out


@pytest.mark.parametrize(
    ("expect", "verdict"),
    [
        ({"agents": ["income_tax"], "figures": {"산출세액": 6_240_005}, "contains": [["없음", "6240000"]]}, "right"),
        ({"sources": [{"title": "소득세법", "section": "제55조"}]}, "right"),
        ({"sources": [{"title": "소득세법", "section": "제5조"}]}, "miss"),
        ({"agents": ["policy"]}, "miss"),
        ({"figures": {"산출세액": 6_000_000}}, "wrong"),
        ({"contains": ["240,000"]}, "wrong"),
        ({"absent": ["6240000"]}, "wrong"),
        ({"status": ["needs_input"]}, "wrong"),
        ({"agents": ["income_tax", "policy"]}, "wrong"),
    ],
)
def test_verdicts_and_exit_status(tmp_path, expect, verdict):
    ran = evaluate(tmp_path, expect, "--json")
    [case] = json.loads(ran.out)["cases"]
    assert (case["verdict"], case["turns"][0]["agents"]) == (verdict, ["income_tax"])
    assert ran.status == (verdict != "right")


def test_a_miss_may_be_allowed_but_a_wrong_turn_never(tmp_path):
    assert evaluate(tmp_path, {"agents": ["policy"]}, "--min-right", "0").status == 0
    assert evaluate(tmp_path, {"absent": ["6240000"]}, "--min-right", "0").status == 1


def test_repeats_give_the_share_always_right_and_leave_nothing_in_the_log(tmp_path):
    assert "100% of 1 cases were right in all 3 runs" in evaluate(tmp_path, {}, "--repeat", "3").out
    with App().threads.connect() as connection:
        assert connection.exec_driver_sql("SELECT count(*) FROM turns").scalar() == 0


def test_a_misspelt_key_is_named_with_its_line(tmp_path):
    ran = evaluate(tmp_path, {"contain": ["x"]})
    assert ran.status == 1
    assert "line 1: turns.0.expect.contain" in ran.err


def test_right_answers_do_not_hide_a_model_that_is_down(tmp_path, monkeypatch):
    monkeypatch.setenv("CHANGGU_MODEL", "openai:unreachable")
    monkeypatch.setenv("CHANGGU_FAST_PATH", "false")
    ran = evaluate(tmp_path, {"contains": ["6240000"]})
    assert (ran.status, "1/1 turns right" in ran.out, "does not measure the model" in ran.out) == (1, True, True)
