"""Whose word answers, whichever specialist was asked."""

import pytest

from agents import specialists
from agents.income_tax.specialist import NOTES as INCOME_TAX
from knowledge.records.faq import FaqEntry, save_faq
from knowledge.search.synonyms import add_synonym, in_usual_words
from supervisor.markdown import to_markdown
from supervisor.reader.reader import read
from supervisor.tasks import Remembered

EVENTS = """경조사

| 구분 | 대상 | 휴가 | 경조금 |
|---|---|---|---|
| 결혼 | 본인 | 6일 | 90만 원 |
| 칠순 | 부모 | 1일 | 20만 원 |
| 조사 | 부모 | 4일 | 70만 원 |
| 조사 | 조부모 | 2일 | 40만 원 |"""


def task_for(text, scope, history=()):
    (task,) = read(text, specialists(), history, scope).tasks
    return task


@pytest.mark.parametrize("question", ["빔프로젝터 어디 있어?", "연봉 5천이면 세금 얼마야?", "월세 공제 한도가 얼마야?"])
def test_an_faq_entry_wins_over_every_specialist(knowledge, scope, ask, question):
    save_faq(knowledge, FaqEntry("", question, "총무팀에 물어보세요."))
    reading = read(question, specialists(), (), scope)
    assert (reading.sure, reading.in_faq, reading.tasks[0].agent) == (True, True, "policy")
    assert ask(question).lead == INCOME_TAX.call({"query": question}, scope).lead == "총무팀에 물어보세요."


def test_the_companys_notice_comes_before_a_tax_note(shelve, scope):
    question = {"query": "연말정산 서류 언제까지 내요?"}
    assert "회사마다" in INCOME_TAX.call(question, scope).lead
    shelve("연말정산 안내", "서류 제출\n연말정산 서류는 1월 22일까지 내 주세요.")
    assert INCOME_TAX.call(question, scope).lead == "연말정산 서류는 1월 22일까지 내 주세요."


def test_a_notice_that_only_names_the_subject_leaves_the_answer_to_the_note(shelve, ask):
    shelve("연말정산 안내", "월세 공제 서류\n등본과 계약서를 내 주세요.")
    answer = ask("월세 공제 한도가 얼마야?")
    assert "1,000만 원" in answer.lead
    assert any("등본과 계약서" in each.quote.text for each in answer.excerpts)


@pytest.mark.parametrize(("days", "shows_the_law"), [(10, True), (25, False)])
def test_the_law_is_shown_beside_a_rule_that_gives_less(shelve, ask, days, shows_the_law):
    shelve("휴가 규정", f"제1조(배우자 출산휴가)\n배우자 출산휴가는 {days}일이다.")
    answer = ask("배우자 출산휴가 며칠이에요?")
    assert answer.lead == f"배우자 출산휴가는 {days}일이다."
    assert ("20일" in to_markdown(answer)) is shows_the_law


def test_the_legal_minimum_is_not_passed_off_as_the_companys_rule(shelve, ask):
    shelve("경비 규정", "제1조(식대)\n식대는 9천원이다.")
    answer = ask("정년 몇 살이에요")
    assert (answer.status, "회사 기준은 다를 수" in answer.lead) == ("related", True)


def test_an_admins_synonym_holds_for_notes_and_calculators(knowledge, scope):
    add_synonym(knowledge, "방값혜택", "월세 공제")
    add_synonym(knowledge, "몸값", "연봉")
    assert "1,000만 원" in INCOME_TAX.call({"query": "방값혜택 한도가 얼마야?"}, scope).lead
    assert 50_000_000 in task_for("몸값이 5천이면 실수령액 얼마야?", scope).call.values()


def test_an_admins_synonym_replaces_whole_words_only(knowledge):
    add_synonym(knowledge, "피플", "피플팀")
    add_synonym(knowledge, "재무", "경영지원")
    assert in_usual_words("재무는 누구? 재무제표랑 피플팀", knowledge) == "경영지원는 누구? 재무제표랑 피플팀"


@pytest.mark.parametrize("text", ["법카 잃어버림;;", "폰 바꿨더니 otp가 안돼요", "할머니 돌아가셨어요"])
def test_a_statement_is_searched_for_before_it_is_refused(shelve, scope, text):
    card, otp = "법인카드\n분실하면 바로 정지하세요.", "OTP\n휴대폰을 바꿔서 OTP가 안 되면 초기화를 요청하세요."
    shelve("생활 안내", card, otp, EVENTS)
    assert task_for(text, scope).agent == "policy"


def test_a_follow_up_keeps_the_occasion_and_the_relative(shelve, scope, ask):
    shelve("휴가 안내", EVENTS)
    history, leads = [], []
    for text in ("경조휴가 부모상 며칠이야", "할아버지는?", "돈은 얼마 나와?"):
        task = task_for(text, scope, history)
        history = [Remembered(question=task.question, call=task.call)]
        leads.append(ask(task.call.arguments["query"]).sources[0].quote)
    assert ["휴가: 4일" in leads[0], "휴가: 2일" in leads[1], "40만" in leads[2]] == [True] * 3
    assert "칠순" not in leads[0]
    assert "결혼" not in leads[2]


@pytest.mark.parametrize(("wage", "shows_the_law"), [("9,500원", True), ("12,000원", False)])
def test_the_minimum_wage_is_shown_beside_a_lower_one(knowledge, shelve, ask, wage, shows_the_law):
    shelve("급여 안내", f"시급\n시간제 시급은 {wage}이다.")
    save_faq(knowledge, FaqEntry("", "주말 근무자 급여", f"시급 {wage}이에요."))
    for answer in map(ask, ("시급 얼마예요", "주말 근무자 급여")):
        assert wage in answer.lead
        assert ("최저임금" in to_markdown(answer)) is shows_the_law
        assert any("보다 적어요" in each.quote.text for each in answer.excerpts) is shows_the_law


def test_a_note_on_the_deadline_does_not_say_how_long_it_takes(scope):
    assert INCOME_TAX.call({"query": "경정청구 언제까지 돼요"}, scope).status == "answered"
    assert INCOME_TAX.call({"query": "경정청구 며칠 걸려요"}, scope).status == "related"
