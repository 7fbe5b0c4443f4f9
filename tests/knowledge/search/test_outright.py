import pytest

from supervisor.markdown import to_markdown

TRIPS = """출장

| 지역 | 숙박(1박) | 일비(1일) |
|---|---|---|
| 국내 | 11만 원 | 2만 원 |
| 유럽 | 30만 원 | 9만 원 |"""


@pytest.mark.parametrize(
    "question", ["부모님 환갑인데 휴가 며칠?", "반려견 죽었는데 휴가 되나요", "친구 장례식 휴가 되나요"]
)
def test_a_case_that_the_table_lacks_is_not_given_another_row(shelve, ask, question):
    shelve(
        "휴가 규정", "경조사 휴가\n\n| 구분 | 대상 | 일수 |\n|---|---|---|\n| 결혼 | 본인 | 5 |\n| 사망 | 부모 | 4 |"
    )
    assert ask("부모님 돌아가셨는데 휴가 며칠?").lead == "구분: 사망 / 대상: 부모 / 일수: 4일"
    assert ask(question).status != "answered"


@pytest.mark.parametrize(
    "question",
    [
        "나는 모레 주간조야?",
        "내일 주간조인가요 야간조인가요",
        "제가 안전화 몇 켤레 받았나요",
        "저 안전화 받고 있나요",
        "저 금요일 주간조 몇 시예요",
    ],
)
def test_a_rule_is_not_stated_as_the_askers_own_rota_or_record(shelve, ask, question):
    shelve("현장 안내", "근무조\n주간조 07:00~16:00 / 야간조 22:00~07:00", "안전화\n안전화는 연 2켤레 지급한다.")
    assert ask("주간조 몇 시예요").status == ask("저 내일 입사하는데 안전화 몇 켤레 줘요?").status == "answered"
    assert ask(question).status != "answered"


def test_a_compound_is_found_where_the_text_writes_its_parts_apart(shelve, ask):
    shelve("생활 안내", "임직원 매장\n우리 빵은 정가에서 30% 할인해요.", "주차\n지하 2층을 써요.")
    assert "30%" in to_markdown(ask("직원할인 몇 퍼센트예요"))


def test_a_list_of_steps_comes_whole(shelve, ask):
    shelve("IT 안내", "VPN 설정\n1. 앱을 설치해요.\n2. 로그인해요.\n3. 서울 노드를 골라요.", "프린터\n3층에 있어요.")
    answer = ask("vpn 어케 깔아요")
    assert answer.status == "answered"
    assert all(step in to_markdown(answer) for step in ("설치해요", "로그인해요", "서울 노드"))


def test_the_item_whose_bracket_holds_the_figure_leads(shelve, ask):
    items = "1. 5년 이상 10년 미만 근속자 : 4일\n2. 10년 이상 20년 미만 근속자 : 9일"
    shelve("휴가 규정", f"제1조(장기근속휴가)\n5년 이상 근속한 직원에게 다음과 같이 준다.\n\n{items}")
    assert ask("12년 다녔는데 장기근속휴가 며칠이에요").lead == "10년 이상 20년 미만 근속자 : 9일"


@pytest.mark.parametrize(
    ("question", "total"),
    [
        ("자차로 150km 출장 다녀왔는데 얼마 받아요?", "37,500원"),
        ("6명인데 회식비 얼마까지 돼요?", "240,000원"),
        ("부산 2박 3일 출장이면 숙박비랑 일비 총 얼마야?", "280,000원"),
        ("유럽 3박 4일 출장 일비 얼마야?", "360,000원"),
    ],
)
def test_a_rate_is_multiplied_by_the_askers_count(shelve, ask, question, total):
    shelve("경비 안내", "자차 출장\n자차는 km당 250원을 드려요.", "회식비\n회식비는 1인 월 4만 원이에요.", TRIPS)
    answer = ask(question)
    assert (answer.status, answer.emphasis) == ("answered", total)


@pytest.mark.parametrize(
    "question",
    [
        "내 병가 며칠 남았어",  # the asker's own record
        "인턴인데 병가 며칠이에요",  # a case that the rule does not name
        "4년 다녔으면 병가 며칠이에요",  # a figure that it has no place for
        "추석 떡값 얼마 나와요",  # only related words
        "택시비 얼마까지 돼요",  # two rules that differ
        "병가 며칠 전에 신청해요",  # another thing about it
        "병가 쪼개 써도 돼요?",
        "숙박비 얼마예요",  # the figure is elsewhere
    ],
)
def test_a_line_that_does_not_meet_the_whole_question_is_not_stated_as_the_answer(shelve, ask, question):
    rules = ("병가는 연 9일이다.", "휴일에 일하면 수당 50%를 준다.", "택시비는 2만원까지다.", "숙박비는 따로 정한다.")
    shelve("복무 규정", *(f"제{number}조\n{rule}" for number, rule in enumerate(rules, start=1)))
    shelve("경비 규정", "제1조\n택시비는 3만원까지다.")
    assert ask("병가 며칠이에요").status == "answered"
    assert ask(question).status != "answered"


def test_the_small_print_under_a_table_does_not_lead_in_place_of_its_row(shelve, ask):
    table = "| 구분 | 대상 | 일수 |\n|---|---|---|\n| 결혼 | 본인 | 5 |\n| 출산 | 배우자 | 25 |"
    shelve("휴가 규정", f"특별휴가\n\n{table}\n\n※ 배우자 출산휴가는 출산한 날부터 90일이 지나면 청구할 수 없다.")
    answer = ask("배우자 출산휴가 며칠이에요")
    assert "일수: 25일" in answer.sources[0].quote
    assert "90일" not in answer.lead


def test_a_day_of_the_month_is_no_count_and_no_length(shelve, ask):
    shelve("급여 안내", "지급일\n매월 25일. 당직수당은 전월 실적분을 지급한다.", "근무표\n당직은 연속 3일 이내로 한다.")
    assert "25일" not in ask("당직 한 달에 몇 개예요").lead
    assert ask("저 1월 3일 근무표 뭐예요").status != "answered"


def test_a_line_with_every_common_word_and_the_figure_is_offered(shelve, ask):
    shelve("공지", "일정\n2월 25일에 환급을 반영합니다.", "주차\n지하 2층을 쓰세요.")
    answer = ask("환급은 언제예요")
    assert answer.status == "related"
    assert "2월 25일" in to_markdown(answer)


@pytest.mark.parametrize(
    ("met", "unmet"),
    [
        ("퇴직금 언제까지 나와요?", "8개월 일하고 그만두면 퇴직금 나와요?"),
        ("출근 몇 시예요", "차 갖고 출근하려는데 어디다 대요"),
        ("안식휴가 며칠 전에 신청해요", "안식휴가 얼마나 돼요"),
    ],
)
def test_a_sentence_that_does_not_say_whether_where_or_how_much_is_not_the_answer(shelve, ask, met, unmet):
    shelve(
        "근무 안내",
        "퇴직금\n퇴직금은 퇴직일로부터 14일 이내에 지급한다.",
        "출근\n출근은 08:00~10:00 사이 자율.",
        "안식휴가\n안식휴가는 사용일 3일 전까지 신청한다.",
    )
    assert ask(met).status == "answered"
    assert ask(unmet).status != "answered"


@pytest.mark.parametrize(
    ("rule", "met", "unmet"),
    [
        ("가불\n가불은 기본급의 40% 이내로 한다.", "가불 몇 프로까지 돼요", "가불 이자 몇 프로예요"),
        ("대출\n근속 2년 이상이면 900만원을 빌려준다.", "대출 얼마까지 돼요", "대출 몇 년이에요"),
        ("대여\n노트북은 9일 대여. 토너는 5만원까지 산다.", "노트북 며칠 대여돼요", "노트북 대여 얼마예요"),
        ("복지포인트\n12월 31일에 소멸한다.", "복지포인트 언제 소멸돼요", "복지포인트 언제 들어와요"),
        ("명절상여\n명절상여는 30만원이다.", "명절상여 얼마예요", "작년 명절상여 얼마였어요"),
        ("병가\n병가는 사용한 뒤 신청한다.", "병가 신청 어떻게 해요", "병가 누구한테 신청해요"),
        ("배우자 출산휴가\n25일을 준다.", "배우자 출산휴가 며칠이에요", "출산휴가 며칠이에요"),
        ("회식\n회식비는 4만원이다.", "회식비 얼마예요", "식비 얼마예요"),
        ("기숙사\n2인 1실, 월 9만원이다.", "기숙사 얼마예요", "기숙사 1인실 얼마예요"),
        ("유니폼\n유니폼은 입사할 때 지급한다.", "유니폼 지급돼요?", "유니폼이 작아요"),
        ("택시\n23시 이후 퇴근하면 택시비 3만원을 준다.", "택시비 얼마예요", "퇴근이 몇 시예요"),
    ],
)
def test_a_line_that_is_true_of_another_question_is_not_the_answer(shelve, ask, rule, met, unmet):
    shelve("생활 안내", rule, "주차\n지하를 쓴다.")
    assert ask(met).status == "answered"
    assert ask(unmet).status != "answered"


def test_a_notice_with_another_figure_is_shown_beside_the_rule(shelve, ask):
    shelve("급여 규정", "당직수당\n당직수당은 1회 15,000원이다.")
    shelve("공지", "바뀌는 점\n당직수당이 다음 달부터 20,000원으로 오릅니다.")
    answer = ask("당직수당 얼마예요")
    assert (answer.status, len(answer.sources)) == ("related", 2)


def test_a_title_with_two_subjects_does_not_make_each_rule_one_about_both(shelve, ask):
    shelve("출장 및 경비 규정", "야근\n야근하면 식비 9,000원을 준다.", "일비\n일비는 2만원이다.")
    assert ask("야근 식비 얼마예요").status == "answered"
    assert ask("출장 식비 얼마예요").status != "answered"


@pytest.mark.parametrize("question", ["7월 주유비 언제까지 청구해요?", "7월에 쓴 주유비 기한이 언제예요"])
def test_a_notice_for_the_month_asked_is_quoted_beside_the_standing_rule(shelve, ask, question):
    shelve("회계 안내", "비용\n주유비는 다음 달 10일까지 청구합니다.")
    shelve(
        "여름 공지", "알림\n7월 비용 마감은 8월 4일까지 청구해 주세요.", "행사\n9월 워크숍은 8월 20일까지 답해 주세요."
    )
    answer = ask(question)
    assert answer.status == "related"
    assert all(day in to_markdown(answer) for day in ("다음 달 10일", "8월 4일"))
    assert ask("9월 주유비 언제까지 청구해요?").status == "answered"


def test_a_shared_verb_does_not_make_another_subject_the_answer(shelve, ask):
    shelve(
        "생활 안내", "동호회\n\n| 할 일 | 일정 |\n|---|---|\n| 회비 납부 | 4월 급여에 계상 |", "주차\n지하 2층을 써요."
    )
    assert ask("동호회 회비는 몇 월 월급에 계상돼요?").status == "answered"
    assert ask("연봉 오르면 몇 월 월급부터 계상돼요?").status != "answered"
