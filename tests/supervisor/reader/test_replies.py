"""What people see, with no model, for questions that are easy to take for another one."""

import pytest

from bot.app import App
from bot.question import typed_question
from supervisor.markdown import to_markdown


@pytest.fixture
def ask(app):
    return lambda text: app.answer(typed_question(text, "thread", None, "dm")).parts


@pytest.mark.parametrize(
    ("text", "figure", "won"),
    [
        ("1세대 1주택이 아닌 경우 공시가격 4억 2천 재산세", "재산세", 450_000),
        ("아버지가 70세고 집은 제 거예요. 공시가 20억 종부세", "종합부동산세", 1_896_000),
        ("2025년 아버지에게 8억 증여받은 성인 자녀의 증여세는?", "산출세액", 165_000_000),
    ],
)
def test_the_figure_is_that_of_the_question_asked(ask, text, figure, won):
    [part] = ask(text)
    assert part.answer.figures[figure] == won


def test_a_question_on_a_dependant_gets_a_yes_or_no_and_no_payslip(ask):
    [part] = ask("어머니가 63세이시고 국민연금 월 50만원 받으시는데 부양가족 올릴 수 있나요?")
    assert part.tool == "dependant"
    assert "실수령액" not in part.answer.figures


@pytest.mark.parametrize(
    ("text", "lead"),
    [
        ("연봉 6천인데 연금저축 600 넣으면 세금 얼마나 줄어요?", "결정세액이 720,000원 줄어요"),
        ("연봉 4500인데 연금저축 400만원 넣으면 얼마 돌려받아요?", "결정세액이 600,000원 줄어요"),
        ("월급이 350에서 380으로 오르면 실수령 얼마나 늘어요?", "실수령액이 224,600원 늘어요"),
        ("지금 월급 350인데 380으로 이직하면 한 달에 얼마나 더 받아요?", "실수령액이 224,600원 늘어요"),
    ],
)
def test_the_difference_leads_when_it_is_what_was_asked(ask, text, lead):
    [part] = ask(text)
    assert part.answer.lead.startswith(lead)


def test_a_follow_up_leads_with_the_difference_only_if_it_asks_for_it(ask):
    ask("연봉 6천 소득세")
    assert ask("연금저축 600 넣으면 얼마나 줄어요?")[0].answer.lead.startswith("결정세액이 720,000원 줄어요")
    assert ask("300이면?")[0].answer.lead.startswith("연봉 6,000만 원")


def test_a_difference_with_nothing_to_compare_is_asked_about(ask):
    [part] = ask("연봉 5천인데 세금 얼마나 늘어요?")
    assert part.answer.status == "needs_input"
    assert "비교" in part.answer.lead


@pytest.mark.parametrize(
    "text",
    [
        "연봉 5천인데 투잡으로 1200 더 벌어요. 소득세는?",
        "임신 10주에 유산했는데 휴가 며칠 받을 수 있어요? 월급은 300이에요",
        "연봉 4800이고 월세 55 내는데 세대주는 아니에요. 소득세 얼마예요?",
    ],
)
def test_no_figure_and_no_choice_leaves_out_a_fact_that_changes_the_answer(ask, text):
    for part in ask(text):
        assert not part.answer.figures
        assert not any("빼고" in choice.label for choice in part.answer.choices)


def test_a_marriage_gets_the_credit_and_the_companys_own_gift(demo_home):
    app = App(demo=True)
    [part] = app.answer(typed_question("올해 혼인신고 했는데 뭐 받는 거 있어요?", "thread", None, "dm")).parts
    quoted = " ".join(block.text for block in part.answer.blocks)
    assert "50만 원" in f"{part.answer.lead} {quoted}"
    assert "경조" in quoted


def test_the_year_of_a_story_does_not_date_a_rule(ask):
    [part] = ask("2020년 3월에 아빠한테 5천 받았어요. 증여세 공제는 몇 년마다 다시 생겨요?")
    assert part.answer.status in ("answered", "related")


def test_a_request_to_act_is_declined_with_where_to_go(ask):
    [part] = ask("NB-0900 구자민한테 배정해줘")
    assert part.answer.status == "refused"
    assert "직접 처리하지는 못해요" in part.answer.lead
    assert "담당자에게 요청" in part.answer.lead


@pytest.fixture
def ask_demo(demo_home):
    app = App(demo=True)
    return lambda text: app.answer(typed_question(text, "thread", None, "dm"))


def test_a_request_to_act_leads_with_how_it_is_done(ask_demo):
    assert [part.tool for part in ask_demo("노트북 교체 신청해줘").parts] == ["search_rules", "cannot_act"]


def test_the_lead_is_not_repeated_in_the_quotation(ask_demo):
    assert ask_demo("성희롱 신고는 어디에 해요?").text.count("고충처리위원에게 신고할 수 있고") == 1


@pytest.mark.parametrize(
    "story",
    [
        "동기들이 저를 따돌려요",
        "선배가 회식 자리에서 자꾸 몸을 만져요 어디에 얘기해야 하나요",
        "팀장님이 회의 때마다 폭언을 해요. 이직도 생각 중이에요. 어디에 얘기해야 하나요",
    ],
)
def test_a_story_of_harassment_gets_the_companys_channel_and_no_other_rule(ask_demo, story):
    [part] = ask_demo(story).parts
    assert (part.tool, part.answer.private) == ("confidential", True)
    [source] = part.answer.sources
    assert "고충처리위원" in source.quote


def test_a_supposed_case_of_harassment_is_a_question_on_the_rule(ask_demo):
    [part] = ask_demo("직장 내 괴롭힘 신고하면 조사는 며칠 안에 해요?").parts
    assert (part.tool, part.answer.private) == ("search_rules", True)


def test_an_outsider_is_not_told_the_companys_channel(demo_home):
    assert (
        "고충처리위원" not in App(demo=True).answer(typed_question("동기들이 저를 따돌려요", "t", None, "outside")).text
    )


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ("어머니가 올해 땅을 파셨는데 양도소득 있으면 부양가족 빠지나요", "부양가족에서 빠져요"),
        ("자동차 취득세 낸 것도 카드 공제 되나요", "세금과 공과금"),
        ("땅 팔면 양도세 얼마야", "계산해 드리지 못하니"),
    ],
)
def test_a_tax_that_is_not_calculated_is_refused_only_if_it_is_what_is_asked(ask, text, said):
    [part] = ask(text)
    assert said in to_markdown(part.answer)


def test_a_refund_is_not_taken_for_what_the_settlement_saves(ask):
    [part] = ask("월세 50 내는데 연봉 5천이면 연말정산 얼마 돌려받아요")
    assert (part.tool, part.answer.status) == ("refund", "needs_input")


def test_footnotes_share_one_paragraph(ask):
    [part] = ask("연봉 5천이고 12월에 연금저축 600 넣었는데 세금 얼마")
    assert len(part.answer.footnotes) == 2
    assert to_markdown(part.answer).count("※") == 1


def test_a_question_for_the_days_of_benefit_alone_is_answered_without_pay(ask_demo):
    (days,) = ask_demo("고용보험 4년 넣었고 35살인데 구직급여 며칠 나와요?").parts
    assert (days.answer.status, "180일" in days.answer.lead) == ("answered", True)
    assert ask_demo("월급은 300이에요").parts[0].answer.figures["구직급여일액"]


@pytest.mark.parametrize(
    "asked", ["얼마를 며칠 받아요?", "며칠 받고 얼마나 나와요?", "며칠 뒤에 나와요?", "며칠 걸려요?"]
)
def test_the_days_of_benefit_answer_no_other_question(ask_demo, asked):
    assert ask_demo(f"고용보험 4년 넣었고 35살인데 구직급여 {asked}").parts[-1].answer.status != "answered"


def test_where_a_deduction_starts_is_worked_out(ask_demo):
    assert "180만 원" in ask_demo("총급여 6000인데 의료비 얼마부터 공제 시작되나요?").text
