import re
import shutil
from dataclasses import replace
from datetime import date
from pathlib import Path

import pytest
import yaml

from agents import specialists
from agents.law.notes.figures import PLACEHOLDER
from agents.law.notes.matching import match
from agents.law.notes.notebook import Notebook
from agents.law.notes.replies import passage
from agents.law.notes.tool import notes_tool
from agents.law.rules import RuleBook
from agents.law.years import choose_year
from supervisor.markdown import to_markdown
from tests.library_fixtures import import_document

QUESTIONS = yaml.safe_load(Path(__file__).with_name("questions.yml").read_text(encoding="utf-8"))
TAXES = {specialist.name: specialist for specialist in specialists() if specialist.tool("notes")}
NOTEBOOKS = {name: Notebook(specialist.folder) for name, specialist in TAXES.items()}
WORDINGS = {
    path.stem: yaml.safe_load(path.read_text(encoding="utf-8"))
    for path in Path(__file__).with_name("wordings").glob("*.yml")
}
NAMES_WITH_DIGITS = re.compile(r"1세대|[12]주택|국세청\(126\)")


def ask(name, question, scope):
    return TAXES[name].tool("notes").call({"query": question}, scope)


def fits(question, scope):
    return {name: specialist.tool("notes").fit(question, scope) for name, specialist in TAXES.items()}


def best_fit(question, scope):
    return max(fits(question, scope).items(), key=lambda pair: pair[1])


def listed(status):
    return [(name, question) for name, questions in QUESTIONS[status].items() for question in questions]


@pytest.mark.parametrize("name", TAXES)
def test_no_note_has_a_figure_of_its_own(name):
    for note in NOTEBOOKS[name].notes:
        for sentence in note.sentences:
            assert not re.search(r"\d", NAMES_WITH_DIGITS.sub("", PLACEHOLDER.sub("", sentence.template))), note.title


def test_a_change_of_the_rule_data_changes_the_note(tmp_path, scope):
    folder = shutil.copytree(TAXES["house_tax"].folder, tmp_path / "house_tax")
    rules = folder / "rules/comprehensive.yml"
    rules.write_text(rules.read_text("utf-8").replace("deduction: 1_200_000_000", "deduction: 1_400_000_000"), "utf-8")
    tool = notes_tool(RuleBook(folder), label="", subjects="", statutes=())
    assert "1세대 1주택자는 14억 원" in tool.call({"query": "종부세 기본공제 얼마"}, scope).lead


@pytest.mark.parametrize("name", TAXES)
def test_every_note_can_be_said_and_cited_in_every_year(name, scope):
    book = RuleBook(TAXES[name].folder)
    for year in range(book.years[0], 2035):
        for note in NOTEBOOKS[name].notes:
            tax_year = choose_year(book, year, date(year, 12, 25))
            usual = passage([sentence for sentence in note.sentences if not sentence.only_if_asked], tax_year)
            assert usual.lines, (note.title, year)
            assert usual.sources or note.refusal, (note.title, year)
            assert len(" ".join(usual.lines)) < 400, note.title
            for detail in (passage([sentence], tax_year) for sentence in note.sentences if sentence.only_if_asked):
                assert detail.sources or not detail.lines, (note.title, year)


@pytest.mark.parametrize("name", TAXES)
def test_every_note_answers_its_own_example_before_any_other(name, scope):
    for note in NOTEBOOKS[name].notes:
        _, (closest, *_) = match(NOTEBOOKS[name], note.example)
        assert (closest.note.title, closest.is_sure) == (note.title, not note.refusal), note.example
        assert best_fit(note.example, scope)[0] == name, note.example


@pytest.mark.parametrize("name", sorted(WORDINGS))
def test_a_note_is_found_in_the_words_that_people_use(name, scope):
    notes = {note.title: note for note in NOTEBOOKS[name].notes}
    year = choose_year(RuleBook(TAXES[name].folder), None, scope.today)
    missed = []
    for title, questions in WORDINGS[name].items():
        lines = passage(notes[title].sentences, year).lines
        replies = {question: to_markdown(ask(name, question, scope)).replace("\\", "") for question in questions}
        missed += [(title, question) for question, reply in replies.items() if not any(line in reply for line in lines)]

    assert missed == []


@pytest.mark.parametrize(("name", "question"), listed("answered"))
def test_the_lead_answers_what_was_asked(name, question, scope):
    answer = ask(name, question, scope)
    assert best_fit(question, scope)[0] == name
    assert answer.status == "answered"
    assert QUESTIONS["answered"][name][question] in answer.lead


@pytest.mark.parametrize(("name", "question"), listed("related"))
def test_a_near_match_is_only_related(name, question, scope):
    answer = ask(name, question, scope)
    assert answer.status == "related"
    assert answer.excerpts
    assert 0.4 <= fits(question, scope)[name] < 0.8


@pytest.mark.parametrize(("name", "question"), listed("unsettled"))
def test_a_note_whose_lead_would_miss_the_point_is_only_quoted(name, question, scope):
    assert ask(name, question, scope).status == "related"


@pytest.mark.parametrize(("name", "question"), listed("refused"))
def test_a_tax_with_no_calculator_is_refused_with_where_to_turn(name, question, scope):
    answer = ask(name, question, scope)
    assert (answer.status, answer.figures) == ("refused", {})
    assert re.search("홈택스|위택스|국세청", answer.lead)
    assert fits(question, scope)[name] >= 0.8


@pytest.mark.parametrize("question", QUESTIONS["for_others"])
def test_company_rules_small_talk_and_foreign_sums_fit_no_notes(question, scope):
    assert best_fit(question, scope)[1] < 0.4


@pytest.mark.parametrize("question", QUESTIONS["company_first"])
def test_a_legal_minimum_is_no_ready_answer_to_what_a_company_may_settle(question, scope):
    assert best_fit(question, scope)[1] < 0.8


def test_a_detail_is_said_only_when_asked(scope):
    assert "반려동물" not in to_markdown(ask("income_tax", "의료비 공제 조건", scope))
    assert "반려동물" in ask("income_tax", "강아지 병원비 공제 돼요?", scope).lead


def test_a_model_may_pick_a_detail_that_was_asked_in_other_words(scope):
    answer = ask("income_tax", "햄스터 병원비 공제 돼요?", scope)

    assert answer.status == "related"
    assert any("반려동물" in excerpt.quote.text for excerpt in answer.excerpts)


def test_the_legal_minimum_is_no_ready_answer_so_that_a_company_rule_comes_first(scope):
    assert fits("퇴직금 계산법", scope)["labour"] < 0.8 <= fits("퇴직소득세 계산법", scope)["income_tax"]


def test_a_named_year_without_rules_is_refused(scope):
    assert ask("income_tax", "2019년 월세 공제 한도", scope).status == "refused"


@pytest.mark.parametrize(
    ("name", "today", "question", "said", "unsaid"),
    [
        ("income_tax", "2027-01-20", "국민연금 요율", "의 5%씩", "확인되지"),
        ("income_tax", "2027-01-20", "내년 국민연금 요율", "5.25%씩", "고용보험"),
        ("income_tax", "2027-01-20", "지난달 국민연금 요율", "4.75%씩", "확인되지"),
        ("income_tax", "2026-12-25", "1월 급여부터 국민연금 근로자 부담 몇 %예요", "의 5%씩", "4.75%씩"),
        ("income_tax", "2026-12-25", "6월 급여 국민연금 요율", "4.75%씩", "의 5%씩"),
        ("income_tax", "2026-12-25", "다음 달 국민연금 요율", "의 5%씩", "확인되지"),
        ("income_tax", "2027-01-20", "2026년 3월 국민연금 상한액", "637만 원", "확인되지"),
        ("income_tax", "2027-01-20", "이번 달 국민연금 왜 올랐어?", "2027년부터 5%이고, 그 전해에는 4.75%", "확인되지"),
        ("income_tax", "2027-01-20", "4대보험 요율", "2027년 고용보험료율은 아직 확인되지", "간이세액표"),
        ("income_tax", "2027-01-20", "결혼 세액공제 얼마야?", "2026년 귀속 연말정산에서는 달라요", "확인되지"),
        ("income_tax", "2027-05-20", "결혼 세액공제 얼마야?", "2026년에 끝나서", "50만"),
        ("income_tax", "2027-01-20", "연말정산 결혼 세액공제 얼마야?", "50만 원", "끝나서"),
        ("income_tax", "2027-05-20", "자녀세액공제 몇 살부터야?", "만 10세부터", "9세"),
        ("income_tax", "2027-01-01", "코인 세금 언제부터 내?", "소득세가 붙어요", "예정"),
        ("income_tax", "2027-01-20", "간주임대료가 뭐야?", "2026년에 끝나서", "넣지 않아요"),
        ("income_tax", "2027-01-20", "국내시장복귀계좌가 뭐야?", "그 뒤에 판 것은 받지 못해요", "없었어요"),
        ("income_tax", "2029-05-20", "카드 공제 한도", "2028년에 끝나서", "300만"),
        ("house_tax", "2027-01-20", "1주택 재산세 특례 조건이 뭐야?", "2026년에 끝나서", "0.05%"),
        ("labour", "2026-11-26", "난임치료휴가 며칠이야?", "처음 2일은 유급", "4일"),
        ("labour", "2026-11-27", "난임치료휴가 며칠이야?", "처음 4일은 유급", "2일"),
        ("labour", "2025-01-20", "배우자 출산휴가 며칠이야?", "유급 10일", "120일"),
        ("labour", "2026-12-25", "배우자 출산휴가 며칠이야?", "50일 전부터", "10일"),
        ("inheritance_tax", "2027-01-20", "자녀 증여 면제 한도", "5,000만 원", "확인되지"),
    ],
)
def test_a_note_gives_the_law_of_the_day_asked_about(name, today, question, said, unsaid, scope):
    answer = ask(name, question, replace(scope, today=date.fromisoformat(today)))

    assert answer.status == "answered"
    assert said in to_markdown(answer)
    assert unsaid not in to_markdown(answer)


def test_a_rule_that_changes_within_the_year_is_given_as_of_today(scope):
    assert "637만 원" in ask("income_tax", "국민연금 상한액", replace(scope, today=date(2026, 3, 1))).lead


def test_statutes_answer_what_no_note_does_and_never_outrank_one(shared, scope):
    question = "종부세 신탁주택 납세의무자 물적납세의무"
    assert ask("house_tax", "종부세 물적납세의무", scope).status == "not_found"
    import_document(scope.knowledge, shared / "data/law/종합부동산세법.md", kind="law", audience="public")

    assert "물적납세의무" in ask("house_tax", "종부세 물적납세의무", scope).blocks[0].caption
    beside_a_note = ask("house_tax", question, scope)
    from_notes = [quote.caption.startswith("주택 세금 안내") for quote in beside_a_note.blocks]
    assert (from_notes[0], from_notes[-1]) == (True, False)
    assert ask("house_tax", "종부세 언제 내요", scope).status == "answered"
    assert "종합부동산세법" not in to_markdown(ask("income_tax", "물적납세의무", scope))
