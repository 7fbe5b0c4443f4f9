"""A turn that goes wrong inside the graph, as the person in Slack sees it."""

from pathlib import Path

from agents.core.answer import Answer
from agents.core.arguments import Arguments
from agents.core.specialist import Specialist, Tool
from korean.masking import ACCOUNT
from supervisor.tasks import Call, Reading, Task


def specialist(name, *, gives=(), needs=()):
    def run(arguments, scope):
        return Answer(status="needs_input" if needs else "answered", lead=f"{name}의 답이에요.", needs=needs)

    tool = Tool(f"{name}_tool", name, name, Arguments, run, "lookup", gives=gives)
    return Specialist(name, name, name, (), (tool,), Path())


def read(text, *_, **__):
    return Reading(
        tuple(Task(name, name, Call(agent=name, tool=f"{name}_tool", arguments={})) for name in text.split()), True
    )


def test_two_specialists_that_need_each_other_end_in_an_apology_beside_the_finished_part(
    serve, slack, monkeypatch, caplog
):
    team = (
        specialist("hen", gives=("a",), needs=("b",)),
        specialist("egg", gives=("b",), needs=("a",)),
        specialist("general"),
    )
    monkeypatch.setattr("bot.app.specialists", lambda: team)
    monkeypatch.setattr("supervisor.steps.plan.read", read)
    serve()
    thread = slack.thread()
    reply = thread.ask("general hen")
    assert "GraphRecursionError" in caplog.text
    assert "general의 답이에요." in reply
    assert "요청을 처리하지 못했습니다" in reply
    assert "처리하지 못했습니다" not in thread.ask("general")


def test_a_turn_that_fails_outside_the_graph_is_logged_masked(bot, slack, monkeypatch):
    monkeypatch.setattr(bot.app.conversation, "reply", lambda *_: 1 / 0)
    assert "요청을 처리하지 못했습니다" in slack.dm().ask("경비는 1002345678901 여기로 받을 수 있나요?")
    logged = (
        bot.app.log.turn(bot.questions[0].id).reply.parts[0].question,
        bot.app.log.turn(bot.questions[0].id).question.text,
    )
    assert set(logged) == {f"경비는 {ACCOUNT} 여기로 받을 수 있나요?"}
