"""A calculator's form as a modal: who sees which figures, and the way of a submission."""

import json
from typing import Annotated

import pytest
from pydantic import create_model

from agents import specialists
from agents.core.arguments import Arguments, Money
from agents.core.specialist import Tool
from bot.forms.form import Form, forms
from bot.inbox.message import InboundMessage
from bot.slack.incoming.modals import NOT_OPENED
from bot.slack.views.forms import build_modal
from bot.thread_log.sealing import is_sealed
from tests.bot.serving import FOLLOW_UP_TAX, OPENING
from tests.commands import changgu
from tests.standins.platform import wait_for
from tests.standins.slack.limits import error_in, nodes
from tests.standins.slack.socket_mode import SocketMode
from tests.standins.slack.workspace import Thread


def opened(thread, label="조건 바꾸기", by=None):
    thread.press(label, by=by)
    return thread.slack.modal(by or thread.user)


@pytest.mark.parametrize("over_socket", [False, True])
def test_a_filled_form_marks_a_wrong_value_and_its_result_can_be_followed_up(serve, slack, over_socket):
    slack.socket = SocketMode() if over_socket else None
    bot, chat = serve(), slack.dm()
    chat.ask(OPENING)
    modal = opened(chat)
    assert modal.values == {"과세표준": "5,000만 원"}
    modal.values["과세표준"] = "육천만 달러"
    assert "원화 금액" in modal.submit()["과세표준"]
    modal.values["과세표준"] = "6천만"
    modal.add("귀속 연도")
    modal.values["귀속 연도"] = "2025년"
    assert modal.submit() == modal.submit() == {}
    bot.settle()
    _, result = chat.replies
    assert "과세표준 6,000만 원 · 귀속 연도 2025년" in result
    assert FOLLOW_UP_TAX in result
    followed = chat.ask("7천만 원이면?")
    assert "11,040,000" in followed
    assert "2025년" in followed
    assert slack.refusals == []
    if over_socket:
        slack.socket.close()


def test_in_a_channel_a_colleague_gets_an_empty_form_and_each_result_goes_by_dm(bot, slack):
    asker, colleague = slack.person(), slack.person()
    thread = slack.thread(asker, colleague)
    thread.ask(OPENING)
    modal = opened(thread, by=colleague)
    assert modal.values == {"과세표준": None}
    modal.values["과세표준"] = "6,000만 원"
    modal.submit()
    bot.settle()
    assert FOLLOW_UP_TAX in slack.dm(colleague).replies[0]
    assert "앞의 계산" not in slack.dm(colleague).replies[0]
    assert "DM" in thread.replies[1]
    assert "6,000만" not in json.dumps(thread.posts, ensure_ascii=False)
    assert "11,040,000" in slack.dm(colleague).ask("7천만 원이면?")
    assert "DM" in thread.ask("8천만 원이면?", by=colleague)
    assert "13,440,000" in slack.dm(colleague).replies[-1]


def test_a_form_whose_turn_fails_shows_its_figures_neither_to_the_channel_nor_to_an_admin(bot, slack, monkeypatch):
    thread = slack.thread()
    thread.ask(OPENING)
    modal = opened(thread)
    monkeypatch.setattr(bot.app.conversation, "reply", lambda *_: 1 / 0)
    modal.values["과세표준"] = "7,777만 원"
    modal.submit()
    assert "처리하지 못했습니다" in thread.wait(2)[1]
    assert "7,777" not in json.dumps(thread.posts, ensure_ascii=False)
    turn = bot.questions[-1]
    assert is_sealed(turn, bot.app.log.turn(turn.id).reply)


def test_forget_erases_a_waiting_form_and_empties_the_button(bot, slack):
    chat = slack.dm(slack.person("mina@example.com"))
    chat.ask(OPENING)
    modal = opened(chat)
    release = bot.hold(lambda text: "7,777" in text)
    modal.values["과세표준"] = "7,777만 원"
    modal.submit()
    wait_for(lambda: len(bot.questions) == 2)
    changgu("forget", "mina@example.com")
    release.set()
    bot.settle()
    assert len(chat.posts) == 1
    assert bot.app.log.turn(bot.questions[-1].id) is None
    assert opened(chat).values == {"과세표준": None}


def test_a_question_back_offers_the_form_and_values_that_clash_are_marked(bot, slack):
    chat = slack.dm()
    chat.ask("퇴직금 5천만 원의 퇴직소득세는?")
    modal = opened(chat, "조건 입력하기")
    assert modal.values["퇴직금"] == "5,000만 원"
    for label, day in (("입사일", "2025.3.1"), ("퇴사일", "2024년 12월 31일")):
        if label not in modal.values:
            modal.add(label)
        modal.values[label] = day
    assert "퇴사일보다 늦어요" in modal.submit()["입사일"]


def test_home_opens_every_calculator_and_answers_by_dm(bot, slack):
    user = slack.person()
    slack.send({"type": "app_home_opened", "user": user, "tab": "home"})
    buttons = {node["text"]["text"]: node for node in nodes(wait_for(lambda: slack.homes.get(user))) if "value" in node}
    assert {form.title for form in forms().values()} <= buttons.keys()
    slack.click(user, buttons["과세표준의 산출세액"], container={"type": "view"})
    modal = slack.modal(user)
    modal.values["과세표준"] = "60,000,000"
    modal.submit()
    assert FOLLOW_UP_TAX in Thread(slack, slack.dm_of(user), user).wait(1)[0]


def test_a_press_that_came_too_late_is_asked_for_again(bot, slack, monkeypatch):
    chat = slack.dm()
    chat.ask(OPENING)
    monkeypatch.setattr("tests.standins.slack.api.TRIGGER_SECONDS", 0)
    chat.press("조건 바꾸기")
    assert wait_for(lambda: slack.whispers)[0][1]["text"] == NOT_OPENED


def test_every_form_fits_a_modal_with_few_fields_or_all():
    sums = {f"sum_{n}": (Annotated[int, Money(f"금액 {n}" * 20)], 0) for n in range(230)}
    huge = Tool("huge", "아주 긴 이름" * 9, "", create_model("Huge", __base__=Arguments, **sums), print, "calculation")
    for form in (*forms().values(), Form(specialists()[0], huge)):
        for shown in (form.first(), list(form.fields.values())):
            assert error_in("views.open", {"view": build_modal(form, shown, {}, "{}", "안내")}) is None, form.key


def test_a_message_that_release_1_0_0_left_waiting_is_read():
    stored = (
        '{"version":1,"id":"a","channel":"slack","kind":"question","thread":"slack:T:D:dm","speaker":"slack:U",'
        '"sent_at":1.0,"received_at":1.0,"text":"안녕","overheard":false,"details":{"user":"U"}}'
    )
    assert InboundMessage.model_validate_json(stored).call is None
