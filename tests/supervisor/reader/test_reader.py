from pathlib import Path
from typing import Annotated

import pytest
import yaml

from agents import specialists
from agents.core.answer import Answer
from agents.core.arguments import Arguments, Count, Money
from agents.core.specialist import Specialist, Tool
from supervisor.reader.reader import LONGEST_MESSAGE, read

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
    ("text", "unused"),
    [
        ("30평 아파트 공시가 6억 재산세", "30평"),
        ("내 연봉 5600, 남편 연봉 7000. 내 소득세는?", "남편 연봉 7000"),
        ("음봉에 공시가 6억 재산세", "“음봉에”"),
        ("망원동 아파트 공시가 6억 재산세", "“망원동”"),
        ("어제 동기랑 술을 마셨는데요, 연봉 6천이면 세금 얼마예요?", "“어제 동기랑 술을 마셨는데요”"),
    ],
)
def test_what_does_not_bear_on_the_result_is_named(converse, text, unused):
    assert converse(text).tasks[0].unused == (unused,)


def test_a_remark_about_a_colleague_does_not_make_a_question_the_askers_own(converse):
    [own], [task] = converse("연차 몇 개 남았어요?").tasks, converse("연차 몇 개 남았어요? 신입이 못 찾네요").tasks
    assert task.doubt or task.call != own.call


@pytest.mark.parametrize("remark", ["과장은 빼고 볼게요", "올해 들어온 사람만 볼게요", "시어머니가 돌아가셨어요"])
def test_a_remark_that_may_be_a_condition_is_not_dropped(converse, remark):
    question = "며칠 쉴 수 있나요?" if "시어머니" in remark else "결제팀 몇 명이에요?"
    [alone], [task] = converse(question).tasks, converse(f"{question} {remark}").tasks
    assert task.doubt or task.call != alone.call


@pytest.mark.parametrize(
    "text",
    [
        "연봉 5천 소득세",
        "연봉 5천이면 세금 얼마야?",
        "안녕하세요",
        "문해랑 이메일 알려줘",
        "내 연차 며칠 남았어?",
        "결제팀 명단이랑 연봉 5천 소득세 알려줘",
    ],
)
def test_a_short_plain_question_needs_no_model(converse, text):
    assert converse(text).sure


@pytest.mark.parametrize(
    "text",
    [
        "즈큐릅 뀨르닥",
        "결제팀에서 맥북 안 쓰는 사람",
        "안 끝난 프로젝트 뭐 있어",
        "연봉 6천 배우자 없음 소득세",
        "연봉 5천 연금저축 400 넣으면 세금은?",
        "결제팀이 벌써 마친 프로젝트는?",
        "맥북 쓰는 사람",
        "어제 승진했어요. 연봉 6천 소득세는?",
        "남편 연봉 7000 소득세",
        "문해랑 하서율 이메일",
    ],
)
def test_a_negation_condition_relative_clause_story_or_second_person_is_left_to_a_model(converse, text):
    assert not converse(text).sure


def test_the_person_whom_an_answer_named_is_meant_only_in_the_next_turn(converse):
    assert converse("배송 누가 해요", "그분 이메일").tasks[0].call.arguments["where"] == [
        {"field": "duty", "value": "배송"}
    ]
    [task] = converse("배송 누가 해요", "즈큐릅은?", "그분 이메일").tasks
    assert task.call.arguments["where"] == [{"field": "name", "value": ""}]


@pytest.mark.parametrize("text", ["문해랑 어느 팀이야? 걔 휴가 며칠 남았어?", "문해랑 이메일이랑 노트북 알려줘"])
def test_a_later_part_is_about_the_person_of_the_part_before(converse, text):
    assert converse(text).tasks[1].call.arguments["where"][0]["value"] == "문해랑"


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


@pytest.mark.parametrize("preface", ["후배 대신 물어보는 건데", "팀원이 물어봐서 그러는데", "제 친구가 궁금해하는데"])
def test_a_question_on_someones_behalf_does_not_get_the_askers_balance(converse, preface):
    [task] = converse(f"{preface} 연차 며칠 남았어요?").tasks
    assert task.call is None
    assert "어느 분" in task.doubt.lead


def test_a_question_on_behalf_of_a_named_colleague_is_about_them(converse):
    direct = converse("문해랑 연차 며칠 남았어요?").tasks[0].call
    assert converse("문해랑 대신 물어보는 건데 연차 며칠 남았어요?").tasks[0].call == direct


def test_a_teams_short_name_picks_one_of_two_namesakes(converse):
    [task] = converse("정다운 이메일", "물류").tasks
    assert task.doubt is None
    assert "물류" in str(task.call.arguments)
