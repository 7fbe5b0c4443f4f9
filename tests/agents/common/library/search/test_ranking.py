import json

import pytest

from agents.common.library.importing import import_documents
from tests.library_fixtures import quoted, sections


def test_a_rule_outranks_forms_addenda_and_deleted_articles(shelve, ask):
    shelve(
        "복무 규정",
        "제1조(병가) <삭제>",
        "제2조(아플 때)\n직원은 연 9일의 병가를 신청할 수 있다.",
        "부칙\n병가 신청은 2026년 1월 2일부터 받는다.",
        "[별지 제1호] 병가 신청서\n성명:\n\n병가 기간:\n\n위와 같이 병가를 신청합니다.",
    )
    assert sections(ask("병가 신청")) == ["제2조(아플 때)"]


def test_a_special_purpose_rule_comes_first_only_when_it_is_asked_about(shelve, ask):
    shelve("코로나 원격근무 지침", "제1조(원격근무 신청)\n원격근무는 당일에 신청한다.")
    shelve("유연근무 지침", "제1조(신청)\n원격근무는 전주까지 신청한다.")
    assert ask("재택 신청").sources[0].title == "유연근무 지침"
    assert ask("코로나 걸리면 재택 신청").sources[0].title == "코로나 원격근무 지침"


def test_a_place_says_whether_a_trip_is_abroad(shelve, ask):
    shelve("여비 규정", "제1조(국내 숙박비)\n1박 9만원이다.", "제2조(국외 숙박비)\n1박 150달러다.")
    assert sections(ask("호텔 얼마까지 돼요"))[0] == "제1조(국내 숙박비)"
    assert sections(ask("베를린 호텔 얼마까지 돼요")) == ["제2조(국외 숙박비)"]


def test_a_stated_figure_picks_its_bracket(shelve, ask):
    rows = ["100만원 미만 | 팀장", "100만원 이상 1,000만원 미만 | 본부장", "1,000만원 이상 | 대표이사"]
    shelve("구매 규정", "제1조(전결)\n\n| 금액 | 전결권자 |\n|---|---|\n" + "\n".join(f"| {row} |" for row in rows))
    assert quoted(ask("500만원짜리는 누구 결재 받아요")) == "금액: 100만원 이상 1,000만원 미만 / 전결권자: 본부장"


def test_a_heading_about_something_else_comes_later(shelve, ask):
    shelve("휴가 규정", "제1조(배우자 출산휴가)\n20일을 준다.", "제2조(임산부의 보호)\n출산휴가는 90일을 준다.")
    assert sections(ask("출산휴가 며칠이에요"))[0] == "제2조(임산부의 보호)"
    assert sections(ask("와이프 출산하면 휴가 며칠이에요"))[0] == "제1조(배우자 출산휴가)"


def test_a_passage_that_only_says_less_is_left_out(shelve, ask):
    shelve("복무 규정", "제1조(수습)\n수습 중에는 급여의 90%를 준다.", "제2조(수습 기간)\n수습은 급여 산정에서 뺀다.")
    assert sections(ask("수습 월급 몇 프로예요")) == ["제1조(수습)"]


def test_one_stray_word_does_not_stand_in_for_a_subject_that_no_document_has(shelve, ask):
    shelve("복지 규정", "제1조(어학)\n외국어 수강료는 월 15만원까지 지원한다.")
    assert ask("해외출장 일비 얼마예요").status == "not_found"


class TestNaming:
    @pytest.fixture(autouse=True)
    def books(self, shelve):
        shelve("출장규칙", "제1조(목적)\n출장을 정한다.", "제2조(식비)\n하루 4만원이다.", "제2조의2(일비)\n1만원이다.")
        shelve("복지 규정", "제2조(식비)\n① 야근 식비는 9천원이다.\n\n② 영수증을 낸다.")

    def test_an_article_is_found_by_its_number(self, ask):
        assert quoted(ask("출장규칙 2조의2")) == "1만원이다."
        assert quoted(ask("복지 규정 제2조 보여줘")) == "① 야근 식비는 9천원이다.\n② 영수증을 낸다."

    def test_an_article_that_the_named_document_lacks_is_not_taken_from_another(self, ask):
        assert ask("복지 규정 제2조의2").status == "not_found"

    def test_a_document_is_named_by_any_word_for_a_rule_book(self, ask):
        assert [source.title for source in ask("출장 규정상 식비").sources] == ["출장규칙"]

    def test_a_document_alone_gives_its_opening_rules(self, ask):
        assert sections(ask("출장 규정 알려줘")) == ["제2조(식비)", "제2조의2(일비)"]


def test_real_rule_books_answer_slangy_questions(knowledge, ask, shared):
    books = sorted((shared / "data/policies").glob("kisa_[취출][업장]*.pdf"))
    assert [report.status for report in import_documents(knowledge, books, kind="docs")] == ["imported"] * 2
    lines = (shared / "cases/policy-kisa.jsonl").read_text().splitlines()
    turns = [turn for line in lines for turn in json.loads(line)["turns"] if "sources" in turn["expect"]]
    missed = []
    for turn in turns:
        answer, expect = ask(turn["text"]), turn["expect"]
        words = quoted(answer).replace(" ", "")
        cited = expect["sources"][0]["section"] in " ".join(sections(answer))
        assert len(answer.sources) <= 3
        assert sum(len(source.quote) for source in answer.sources) <= 1500
        if not cited or not all(fact.replace(" ", "") in words for fact in expect["contains"]):
            missed.append(turn["text"])
    assert len(missed) <= len(turns) // 10, missed
