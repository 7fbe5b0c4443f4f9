"""Finding names in a message."""

import unicodedata
from dataclasses import replace

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from agents.directory.mentions.finder import find_mentions

pytestmark = pytest.mark.usefixtures("company")

KNOWN = {
    "문해랑이 쓰는 장비": [("person", "문해랑")],
    "문해랑 팀장님한테": [("person", "문해랑 팀장")],
    "해랑님메일 뭐예요": [("person", "해랑")],
    "정다운(결제팀)": [("person", "정다운(결제팀)")],
    "What is Max's email?": [("person", "Max")],
    "moon@x.kr은 누구?": [("person", "moon@x.kr")],
    "사번 002 누구야": [("person", "002")],
    "이상 님 어느 팀?": [("person", "이상")],
    "데이터 분석팀은?": [("team", "데이터 분석팀")],
    "데이터분석 몇 명이야": [("team", "데이터분석")],
    "결제팀장 누구": [("team", "결제팀"), ("title", "팀장")],
    "결제팀 맥북 프로 14 몇 대": [("team", "결제팀"), ("item", "맥북 프로 14")],
    "lt-01은 누가 써?": [("tag", "lt-01")],
    "간편결제 출시 PM": [("project", "간편결제 출시")],
    "자동화 프로젝트 언제 끝나": [("project", "자동화")],
    "혹시 법인카드는 누구한테 물어봐요?": [("duty", "법인카드")],
    "숙박비 한도 얼마고 법인카드 담당하시는 분": [("duty", "법인카드")],
    "서버 누가 관리해": [("item", "서버")],
    "문해랑이 PM인 프로젝트": [("person", "문해랑")],
}
UNKNOWN = {
    "홍길동 님은?": ("person", "홍길동"),
    "홍길동 이메일": ("person", "홍길동"),
    "문해람 연차": ("person", "문해람"),
    "우주항공팀 명단": ("team", "우주항공팀"),
    "ZZ-999 누가 써?": ("tag", "ZZ-999"),
    "주차 담당 누구야": ("duty", "주차"),
}
ORDINARY = [
    "3일 이상 쉬면 진단서 내야 해요?",
    "what is the max allowance?",
    "부모님 공제와 장모님 공제",
    "연차 신청은 언제까지예요?",
    "정해진 연차보다 더 쓰면?",
    "우리팀 회식비 한도",
    "법인카드 한도 얼마예요?",
    "데이터분석 교육비 지원돼요?",
    "연봉 4400에 002",
    "주차장 전화번호",
]


def found(text, scope):
    return [(mention.of, mention.value, mention.known) for mention in find_mentions(text, scope)]


def test_known_names(scope):
    expected = {text: [(*mention, True) for mention in mentions] for text, mentions in KNOWN.items()}
    assert {text: found(text, scope) for text in KNOWN} == expected


def test_words_shaped_like_names(scope):
    assert {text: found(text, scope) for text in UNKNOWN} == {text: [(*one, False)] for text, one in UNKNOWN.items()}


def test_ordinary_words_are_no_names(scope):
    assert [text for text in ORDINARY if found(text, scope)] == []


def test_a_span_takes_in_the_title_and_leaves_the_particle(scope):
    text = "문해랑 팀장님은 어디?"
    (mention,) = find_mentions(text, scope)
    assert text[mention.start : mention.end] == "문해랑 팀장님"


def test_for_an_outsider_no_record_is_read(scope):
    outsider = replace(scope, inside=False)
    for text in [*KNOWN, *UNKNOWN]:
        assert found(text, outsider) == found(text, replace(outsider, knowledge=None))


def test_a_new_import_is_seen_at_once(scope, load):
    load("people", "이름,부서\n탁트인,홍보팀\n")
    assert found("탁트인", scope) == [("person", "탁트인", True)]


PIECES = [
    *KNOWN,
    *UNKNOWN,
    "팀",
    "님",
    "(",
    ")",
    " ",
    "담당",
    "\n",
    "-",
    "_",
    "%",
    unicodedata.normalize("NFD", "문해랑"),
]


@settings(suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(st.lists(st.sampled_from(PIECES) | st.text(st.characters(codec="utf-8"), max_size=3), max_size=6).map("".join))
def test_mentions_are_in_order_and_never_overlap(scope, text):
    reached = 0
    for mention in find_mentions(text, scope):
        assert reached <= mention.start < mention.end <= len(text)
        reached = mention.end
