import gc
import sqlite3

import pytest

from bot.app import DEMO_NOTE, App
from bot.question import Question, typed_question
from tests.commands import changgu

ASKED = "재무팀 명단 보여 줘"


@pytest.mark.parametrize("demo", [True, False])
def test_people_in_slack_are_told_when_the_company_is_fictional(demo_home, demo):
    reply = App(demo=demo).answer(Question(channel="slack", thread="t", speaker="U1", text=ASKED))
    assert (DEMO_NOTE in reply.text) == demo


def test_whoever_typed_demo_is_not_told_again(demo_home):
    assert DEMO_NOTE not in changgu("ask", "--demo", ASKED).out


@pytest.mark.parametrize(
    ("text", "private"), [("제가 임신했는데 근로시간 단축 되나요?", True), ("임신기 근로시간 단축 규정 알려줘", False)]
)
def test_a_search_about_the_askers_private_life_leaves_the_channel(demo_home, text, private):
    reply = App(demo=True).answer(typed_question(text, None, None, "channel"))
    assert [(part.agent, part.answer.private) for part in reply.parts] == [("policy", private)]


def test_a_rehearsal_keeps_no_database_open_once_it_is_dropped():
    def connections():
        gc.collect()
        return sum(isinstance(each, sqlite3.Connection) for each in gc.get_objects())

    app, question = App(), typed_question("안녕하세요", None, None, None)
    app.rehearsal()(question)
    before = connections()
    app.rehearsal()(question)
    assert connections() <= before
