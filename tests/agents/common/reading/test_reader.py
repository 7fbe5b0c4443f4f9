from pathlib import Path
from typing import Annotated

import pytest
import yaml

from agents import specialists
from agents.common.answer import Answer
from agents.common.arguments import Arguments, Count, Money
from agents.common.core import Specialist, Tool
from agents.common.reading.reader import LONGEST_MESSAGE, read

GROUPS = yaml.safe_load(Path(__file__).with_name("conversations.yml").read_text(encoding="utf-8"))
CONVERSATIONS = {turns: calls for group in GROUPS.values() for turns, calls in group.items()}


@pytest.mark.parametrize("turns", CONVERSATIONS)
def test_a_conversation_gives_its_calls(converse, turns):
    tasks, expected = converse(*turns.split(" >> ")).tasks, CONVERSATIONS[turns]
    assert [task.doubt for task in tasks] == [None] * len(expected)
    calls = [
        task.call.tool if isinstance(call, str) else {task.call.tool: task.call.arguments}
        for task, call in zip(tasks, expected, strict=True)
    ]
    assert calls == expected


@pytest.mark.parametrize(
    ("text", "word"),
    [
        ("연봉 5천인데 비거주자면 소득세 얼마", "비거주자"),
        ("연봉 5천이고 저 선교사예요. 소득세는?", "선교사"),
        ("해외에서 일하는데 연봉 5천 소득세는?", "해외"),
        ("연봉 5천 세대주 아님 소득세", "아님"),
        ("연봉 5천 소득세, 즈큐릅 700만원", "700만원"),
        ("엄마한테 5천 아빠한테 5천 받으면 증여세", "5천"),
        ("연봉 5천인데 작년보다 세금 얼마나 늘어?", "보다"),
        ("연봉 5천 7월 입사 세금 얼마", "한 해의 일부"),
        ("공시가 15억 집 7월에 샀는데 종부세", "6월 1일"),
        ("연봉 5천 4대보험 안 떼면 실수령", "안"),
        ("작년에 끝난 프로젝트", "작년"),
        ("문해랑 혈액형 알려줘", "혈액형"),
    ],
)
def test_a_word_that_may_matter_is_asked_about_and_the_choice_goes_on_without_it(converse, text, word):
    reading = converse(text)
    [task] = reading.tasks
    assert not reading.sure
    assert word in task.doubt.lead
    assert "이해한 내용" in task.doubt.blocks[0].text
    [tapped] = converse(task.doubt.choices[0].text).tasks
    assert (tapped.doubt, tapped.call.tool) == (None, task.call.tool)


@pytest.mark.parametrize("text", ["시급 12000원 실수령", "엄마 아빠한테 각각 5천 증여세"])
def test_no_choice_drops_the_word_that_says_what_the_figure_is(converse, text):
    [task] = converse(text).tasks
    assert "다른 말로" in task.doubt.lead
    assert not any("빼고" in choice.label for choice in task.doubt.choices)


def test_a_foreign_amount_is_asked_for_in_won(converse):
    [task] = converse("연봉 8만 달러면 소득세 얼마예요?").tasks
    assert "원화" in task.doubt.lead
    assert converse("연봉 8만 달러면 소득세 얼마예요?", "1억 1천").tasks[0].call.arguments == {"salary": 110_000_000}


def test_a_sum_that_several_specialists_could_take_gets_choices_that_work(converse):
    choices = converse("5천만원 세금 얼마야").tasks[0].doubt.choices
    tapped = [converse(choice.text).tasks[0] for choice in choices]
    assert [(task.agent, task.doubt) for task in tapped] == [
        ("income_tax", None),
        ("house_tax", None),
        ("inheritance_tax", None),
    ]


def test_a_pointing_word_with_nobody_to_point_at_is_not_the_asker(converse):
    assert converse("그분 연차 며칠 남았어요?").tasks[0].doubt.awaiting == "person"


@pytest.mark.parametrize(
    ("text", "unused"),
    [
        ("30평 아파트 공시가 6억 재산세", "30평"),
        ("내 연봉 5600, 남편 연봉 7000. 내 소득세는?", "남편 연봉 7000"),
        ("망원동 아파트 공시가 6억 재산세", "“망원동”"),
        ("어제 동기랑 술을 마셨는데요, 연봉 6천이면 세금 얼마예요?", "“어제 동기랑 술을 마셨는데요”"),
    ],
)
def test_what_does_not_bear_on_the_result_is_named(converse, text, unused):
    assert converse(text).tasks[0].unused == (unused,)


def test_figures_stay_the_askers_own_through_follow_ups(converse):
    assert converse("제 연봉 5천 소득세", "6천이면?").tasks[0].own
    assert not converse("연봉 5천 소득세는 얼마 내요?", "6천이면?").tasks[0].own


@pytest.mark.parametrize(
    ("text", "sure"),
    [("연봉 5천 소득세", True), ("안녕하세요", True), ("재택 며칠까지 돼요?", True), ("즈큐릅 뀨르닥", False)],
)
def test_the_model_is_skipped_only_when_it_could_do_no_better(converse, text, sure):
    assert converse(text).sure is sure


def test_a_question_that_was_handed_to_a_specialist_stays_with_it(office):
    [task] = read("즈큐릅 뀨르닥", specialists(), (), office, only="policy").tasks
    assert (task.agent, task.call.arguments) == ("policy", {"query": "즈큐릅 뀨르닥"})


def test_a_long_message_is_read_and_an_endless_one_is_declined(converse):
    story = "오늘은 아침부터 비가 많이 왔어요. " * 100
    assert converse(story + "연봉 5천 소득세는?").tasks[0].call.arguments == {"salary": 50_000_000}
    assert "너무 길어서" in converse("가" * (LONGEST_MESSAGE + 1)).tasks[0].doubt.lead
    assert "너무 길어서" in converse("소득세랑 " * 200).tasks[0].doubt.lead


def test_a_new_specialist_needs_only_its_folder(office, tmp_path):
    class Bill(Arguments):
        total: Annotated[int, Money("총액", usual=(10_000, 2_000_000))]
        heads: Annotated[int, Count("인원", unit="명")]

    (tmp_path / "cues.yml").write_text("tools: {share: {asks: 더치페이, bare: 'total, heads'}}", encoding="utf-8")
    tool = Tool("share", "더치페이", "", Bill, lambda *_: Answer(status="answered", lead=""), sort="calculation")
    bills = Specialist("bills", "정산", "", (), (tool,), tmp_path)
    [task] = read("12만원 네 명이서 더치페이하면 얼마야?", (*specialists(), bills), (), office).tasks
    assert (task.agent, task.call.arguments, task.doubt) == ("bills", {"total": 120_000, "heads": 4}, None)
