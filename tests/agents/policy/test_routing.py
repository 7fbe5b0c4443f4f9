import csv

import pytest

from agents import specialists
from agents.core.search.routing import fit
from supervisor.reader.reader import read
from supervisor.tasks import Remembered


@pytest.mark.parametrize("text", ["병가", "야근 식대 한도", "법카로 상품권 사도 돼요?", "도쿄 호텔 얼마까지 돼?"])
def test_a_question_about_the_rules_fits(demo, text):
    assert 0.4 <= fit(text, demo) < 0.8


@pytest.mark.parametrize("text", ["또 야근했어", "이직해도 될까", "엄마 보고 싶어요", "점심 뭐 먹을까요"])
def test_small_talk_does_not(demo, text):
    assert fit(text, demo) < 0.4


def test_hardly_any_real_small_talk_does(demo, shared):
    with (shared / "data/korean/ChatbotData.csv").open(encoding="utf-8") as file:
        lines = [row["Q"] for row in csv.DictReader(file)][::15]
    assert sum(fit(line, demo) >= 0.4 for line in lines) < len(lines) * 0.015


@pytest.mark.parametrize(
    ("text", "tool"),
    [
        ("내일 광교 문 열어요?", "search_rules"),
        ("저는 경비원인데 밤근무 하면 수당이 얼마 나오나요", "search_rules"),
        ("시급 12000원인데 야간 4시간 수당 얼마예요", "extra_hours"),
        ("퇴사자 메일 보관 며칠로 해놨더라", "search_rules"),
        ("연말정산 얼마 돌려받아요?", "refund"),
        ("내일 속초 날씨 좋아요?", "refusal"),
        ("전자칠판 멈춤", "search_rules"),
    ],
)
def test_documents_that_hold_the_words_come_before_a_refusal_or_a_question(shelve, scope, text, tool):
    shelve(
        "운영 안내",
        "연말 운영\n12월 26일에 광교 매장은 쉽니다.",
        "야간수당\n경비원의 야간근로 수당은 1회 30,000원입니다.",
        "연말정산\n추가 납부액이 10만원을 넘으면 분납할 수 있습니다.",
        "전자칠판이 먹통이에요\n전원 버튼을 10초 누르세요.",
        "퇴사자 계정\n메일은 60일 보관 후 삭제합니다.",
    )
    (task,) = read(text, specialists(), [], scope).tasks
    assert task.call.tool == tool


def test_a_question_that_names_nothing_goes_on_from_the_last_search(shelve, scope):
    shelve("생활 안내", "기숙사\n월 9만 원입니다. 총무팀에 신청하세요.")
    (first,) = read("기숙사 얼마예요", specialists(), [], scope).tasks
    (task,) = read(
        "누구한테 신청해요", specialists(), [Remembered(question=first.question, call=first.call)], scope
    ).tasks
    assert "기숙사" in task.call.arguments["query"]


@pytest.mark.parametrize("text", ["부동산에서 경력증명서 가져오라는데", "샤워실 어딨어 땀 범벅"])
def test_a_term_of_the_documents_is_searched_for_however_casually_it_is_said(shelve, scope, text):
    shelve("생활 안내", "이모저모\n경력증명서는 포털에서 받아요.\n샤워실은 지하 1층이에요.")
    (task,) = read(text, specialists(), [], scope).tasks
    assert task.call.tool == "search_rules"
