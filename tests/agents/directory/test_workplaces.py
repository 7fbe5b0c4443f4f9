"""Workplaces that are no office: a hospital's wards and jobs, a builder's sites and cars, a start-up's English."""

import pytest

from agents.directory.specialist import SPECIALIST
from tests.agents.directory.conftest import lines, said

pytestmark = pytest.mark.usefixtures("workplace")

SHEETS = {
    "people": """성명,소속,부서,직종,직위,조직장 여부,근무지,담당업무,원내번호,이메일,퇴사일
        한도윤,진료본부,,의사,본부장,Y,본관,,100,han@x.kr,
        서지후,진료본부,내과,의사,과장,,본관,내시경,101,seo@x.kr,
        백승우,진료본부,내과,의사,부과장,,별관,모니터링,102,baek@x.kr,
        김지현,간호부,5병동,간호사,수간호사,Y,본관,,205,kim5@x.kr,
        김지현,간호부,6병동,간호사,책임간호사,,별관,보안 교육,206,kim6@x.kr,
        박하늘,간호부,5병동,간호조무사,사원,,본관,,207,park@x.kr,
        문가영,간호부,5병동,간호사,수간호사,Y,본관,,208,moon@x.kr,2025-06-30
        조현우,,Platform,Backend Engineer,Lead,,별관,"PC, 프린터 유지보수",333,cho@x.kr,
        엄지수,,보안팀,행정,팀장,,별관,,334,um@x.kr,""",
    "assets": """자산번호,품명,분류,사용자,위치,S/N
        ME-1,초음파진단기,의료장비,서지후,본관 1층 진료실,SER-1
        ME-2,인퓨전펌프,의료장비,6병동 김지현 책임간호사,본관 11층,
        ME-3,인공호흡기,의료장비,문가영,본관 1층,
        PC-1,Cintiq 16,주변기기,조현우,별관,
        PC-2,갤럭시 북4,노트북,조현우,별관,""",
    "projects": """과제명,책임자,팀원
        인증 준비,서지후,"박하늘, 문가영, 김지현(6병동)"
        Apollo,박하늘,
        낙상 예방,미정,""",
    "leave": "성명,잔여\n박하늘,3\n서지후,4",
}


@pytest.fixture
def workplace(load):
    for kind, text in SHEETS.items():
        load(kind, text)


@pytest.mark.parametrize(
    ("question", "names"),
    [
        ("간호부 명단", ["김지현", "김지현", "박하늘"]),
        ("내과 의사 누구 있어요?", ["서지후", "백승우"]),
        ("5병동 간호사", ["김지현"]),
        ("백엔드 개발자 누구야", ["조현우"]),
        ("별관 의사 명단", ["백승우"]),
        ("내과 과장", ["서지후"]),
        ("내과 팀장", ["서지후"]),
        ("Platform 부서장", ["조현우"]),
        ("내선 333 누구예요?", ["조현우"]),
        ("프린터 고장났는데 누구한테 연락해요?", ["조현우"]),
        ("보안 담당자", ["김지현", "엄지수"]),
        ("김지현 책임간호사 장비", ["ME-2"]),
        ("본관 1층에 있는 장비", ["ME-1"]),
        ("삼성 노트북 목록", ["PC-2"]),
        ("박하늘 프로젝트", ["인증", "Apollo"]),
        ("박하늘이 PM인 프로젝트", ["Apollo"]),
        ("인증 준비 참여자", ["서지후", "김지현", "박하늘"]),
    ],
)
def test_a_question_in_their_words(ask, question, names):
    assert lines(ask(question)) == names


@pytest.mark.parametrize("question", ["부장 누구야", "김지현 수간호사 프로젝트", "굴착기 몇 대 있어?"])
def test_what_only_sounds_alike_is_not_found(ask, question):
    assert ask(question).status == "not_found"


def test_our_division_head_heads_the_level_above(ask):
    assert ask("우리 본부장 누구야", {"email": "seo@x.kr"}).emphasis == "한도윤 님"


def test_a_rosters_own_title_tells_namesakes_apart(ask):
    assert ask("김지현 수간호사 내선").emphasis == "205"


def test_a_flagged_head_sees_their_own_wards_leave_and_hr_everyone_s(ask):
    assert ask("박하늘 남은 연차", {"email": "kim5@x.kr"}).emphasis == "3일"
    assert ask("박하늘 남은 연차", {"email": "kim6@x.kr"}).status == "refused"
    assert len(lines(ask("전 직원 연차 현황", {"hr": True}))) == 8


def test_what_was_left_out_is_said_only_if_there_is_any(ask):
    assert ask("의료장비 목록").footnotes == ("폐기·분실·미반납 자산 1건은 뺐어요.",)
    assert ask("노트북 목록").footnotes == ()
    assert ask("초음파 어디 있어요?").emphasis == "본관 1층 진료실"


@pytest.mark.parametrize(
    ("question", "meant"),
    [("플랫폼팀 명단", "Platform"), ("아폴로 프로젝트 PM", "Apollo")],
)
def test_an_english_name_said_in_korean_gets_a_question(ask, question, meant):
    assert [choice.text for choice in ask(question).choices] == [meant]
    assert ask(f"{question} >> {meant}").status == "answered"


def test_a_long_english_name_said_in_korean_is_answered_under_its_own(ask):
    assert ask("신티크 누가 써").lead.startswith("Cintiq")


def test_a_place_narrows_those_in_charge_only_if_one_of_them_works_there(load, ask):
    load("people", "이름,근무지,담당업무\n한도윤,세종현장,안전관리\n서지후,본사,안전관리\n백승우,본사,급여")
    assert lines(ask("세종현장 안전 담당 누구")) == ["한도윤"]
    assert lines(ask("세종현장 급여 담당 누구")) == ["백승우"]


def test_a_project_names_neither_a_leaver_nor_a_vacancy(ask):
    assert "참여자: 박하늘, 김지현(6병동)" in ask("인증 준비").blocks[0].items
    assert "미정" not in said(ask("낙상 예방"))


def parse(text, scope):
    return SPECIALIST.tool("query").parse(text, None, scope)


def test_a_team_has_the_equipment_whose_place_bears_its_name(load, ask):
    load("assets", "자산번호,품명,사용자,위치\nP-1,프린터,,별관 보안팀\nP-2,프린터,엄지수,\nP-3,프린터,,내과")
    assert lines(ask("보안팀에 프린터 몇 대 있어")) == ["P-1", "P-2"]
    assert lines(ask("보안팀 빼고 프린터 목록")) == ["P-3"]


def test_rows_that_may_fit_are_shown_in_place_of_there_is_none(load, ask):
    load("assets", "자산번호,품명,상태\nP-1,프린터,사용중\nP-2,프린터,\nM-1,모니터,사용중")
    answer = ask("수리 중인 프린터 목록")
    assert "없어요" not in answer.lead
    assert [line.split()[0] for line in answer.blocks[0].items] == ["P-2"]
    assert "없어요" in ask("수리 중인 모니터 목록").lead


@pytest.mark.parametrize(
    "question",
    [
        "노트북 며칠 빌릴 수 있어요? 남는 거 있나요",
        "폐기할 노트북 목록",
        "메일 제한",
        "서지후 주소가 뭐죠",
        "내 노트북 한도",
        "노트북 얼마야",
        "다음 달 교정 만료되는 장비",
        "노트북 안 쓰는 팀",
        "공사 언제 끝나요",
        "오늘 출근한 사람",
        "서지후보다 연차 많이 남은 사람",
        "서지후 후임 왔다는데 누구야",
        "노트북 몇 대 신청 해야 돼",
        "내과 몇 명이야? 별관만 보려고",
        "작년 기준으로 보려는데 내과 몇 명이야",
        "다음 주 회식인데 휴가자 누구야",
        "퇴사하려는데 남은 연차 어떻게 돼요",
        "아내가 출산 예정인데 저 휴가 며칠 쓸 수 있어요",
        "다음 주에 3일 쓰는데 내 연차 며칠 남아?",
    ],
)
def test_a_question_is_not_answered_as_another(scope, question):
    parsed = parse(question, scope)
    assert not parsed or parsed.unknown


@pytest.mark.parametrize(
    "question",
    [
        "안녕하세요 5병동 박하늘입니다 제 연차가 몇 개 남았나요",
        "오늘 이사 준비를 하려는데 저 쓸 수 있는 연차 있어요?",
        "올해 하루도 못 놀았는데 나 연차 얼마 남았냐",
    ],
)
def test_ones_own_balance_with_a_greeting_or_a_story(ask, question):
    assert ask(question, {"email": "park@x.kr"}).emphasis == "3일"


@pytest.mark.parametrize("turns", ["별관 김지현씨 내선", "김지현 내선 >> 교육에 계신 분이요"])
def test_a_word_of_their_place_or_work_tells_namesakes_apart(ask, turns):
    assert ask(turns).emphasis == "206"


@pytest.mark.parametrize(
    "question", ["내시경 과장님 누구예요", "인증 준비 TF 책임자 누구예요", "내시경 할 줄 아는 분 있나요"]
)
def test_a_person_is_found_by_their_work(ask, question):
    assert "서지후" in ask(question).lead


def test_a_duty_may_end_as_a_verb_does(load, ask):
    load("people", "이름,부서,담당업무\n한도윤,품질팀,고객 클레임")
    assert ask("클레임 담당 누구").emphasis == "한도윤 님"


def test_until_the_end_of_a_month_is_until_that_month(scope):
    assert parse("내년 2월 말까지 끝나는 프로젝트", scope).calls == parse("내년 2월까지 끝나는 프로젝트", scope).calls
    assert not parse("내년 2월 말까지 끝나는 프로젝트", scope).unknown


def test_a_duty_that_holds_one_of_the_words_is_offered_unless_a_document_has_more(ask):
    answer = ask("소방 교육은 별관 누구한테 물어봐요?")
    assert ([choice.text for choice in answer.choices], answer.declined) == (["교육 담당자"], True)


def test_a_manager_is_read_from_the_roster_and_never_said_not_to_exist(load, ask):
    load("people", "이름,이메일,직속상급자\n한도윤,han@x.kr,\n서지후,seo@x.kr,한도윤")
    assert ask("제 결재 상급자가 누구예요?", {"email": "seo@x.kr"}).emphasis == "한도윤 님"
    assert "적혀 있지 않아요" in ask("제 상사 누구예요?", {"email": "han@x.kr"}).lead


def test_a_companys_own_shifts_certificates_and_towns(load, ask):
    rows = [
        "한도윤,IT지원팀,강릉리조트,야간조,시간제,건축기사",
        '서지후,인사총무팀,서울호텔,주간조,정규직,"실내건축기사, 소방기술사"',
        "백승우,사업개발팀,서울호텔,주간조,정규직,",
    ]
    load("people", "\n".join(["이름,부서,사업장,근무조,고용형태,보유자격", *rows]))
    for question in ("야간조 누구야", "시간제 명단", "건축기사 있어?", "강릉 직원 명단", "IT팀 누구 있어"):
        assert lines(ask(question, {"hr": True})) == ["한도윤"], question
    assert lines(ask("기술사 가진 분")) == lines(ask("총무팀 명단")) == ["서지후"]
    assert ask("개발팀 명단").status == "needs_input"


def test_a_ledgers_own_statuses_and_number_plates(load, ask):
    rows = ["C-1,차량,12가3456,서지후,대여중", "C-2,차량,,,고장", "C-3,차량,,,수리중", "C-4,차량,,문가영,대여중"]
    load("assets", "\n".join(["자산번호,품명,차량번호,사용자,상태", *rows]))
    assert lines(ask("대여 중인 차량 목록")) == ["C-1"]  # a leaver has the other
    assert lines(ask("수리 중인 차량 목록")) == ["C-3"]
    assert ask("12가 3456 누구 차야").emphasis == "서지후"


def test_a_builders_projects(load, ask):
    rows = ["금남 도로 개설공사,토목,서지후,박하늘,91", "고덕 창고 신축공사,건축,박하늘,,40"]
    load("projects", "\n".join(["공사명,공종,PM,참여자,공정률(%)", *rows]))
    assert lines(ask("토목 공사 목록")) == ["금남"]
    assert ask("금남 도로 공정률").emphasis == "91%"
    assert ask("프로젝트 제일 많이 하는 사람").emphasis == "박하늘 사원(2건)"


@pytest.mark.parametrize(
    ("turns", "names"),
    [
        ("내과 명단 >> 별관은?", ["백승우", "김지현", "조현우", "엄지수"]),
        ("별관 직원 명단 >> 내과는요?", ["서지후", "백승우"]),
        ("내과 명단 >> 그중 별관만", ["백승우"]),
    ],
)
def test_another_place_or_team_takes_the_place_of_the_last(ask, turns, names):
    assert sorted(lines(ask(turns))) == sorted(names)


@pytest.mark.parametrize("purpose", ["3월 입사자한테 줄", "내과에 보낼", "신규 입사자용"])
def test_whom_a_spare_is_meant_for_is_no_condition(scope, purpose):
    parsed = parse(f"{purpose} 노트북 재고 있어요?", scope)
    assert (parsed.calls, parsed.skipped) == (parse("노트북 재고 있어요?", scope).calls, (f"“{purpose}”",))
    assert parse(f"{purpose} 노트북 몇 대야", scope).unknown


@pytest.mark.parametrize(
    ("question", "secret"),
    [
        ("저희 팀 월급 낮은 순서로 보여 주세요", "pay"),
        ("내과 급여 순위", "pay"),
        ("서지후 과장님 댁 주소 좀 난 화분 부치려고요", "identity"),
        ("우리 팀 월급 언제 나와요", None),
        ("서지후 생일 케이크 지원되나요", None),
    ],
)
def test_a_secret_is_withheld_whatever_is_said_around_it(scope, question, secret):
    parsed = SPECIALIST.tool("withheld").parse(question, None, scope)
    assert (parsed and parsed.calls[0]["secret"]) == secret


@pytest.mark.parametrize(
    "question",
    ["서지후 입사는 언제 하셨나요", "서지후 남은 연차 좀요 다음에 같이 당직 설 거라"],
)
def test_a_private_field_in_roundabout_words_is_refused(ask, question):
    assert ask(question, {"email": "park@x.kr"}).status == "refused"


def test_the_records_names_in_other_words(load, ask):
    load("people", '이름,담당업무\n한도윤,"접수, 일본어 통역"\n서지후,HACCP')
    load("assets", "자산번호,품명,사용자\nN-1,NAS,한도윤\nT-1,삼각대,서지후")
    load("projects", "과제명,PM,상태\nEMR 서버 증설,한도윤,진행중\nHACCP 등록,서지후,완료")
    assert ask("나스 자산번호").emphasis == "N-1"
    assert ask("삼각대 지금 누구한테 있어요").emphasis == "서지후"
    assert "한도윤" in ask("이엠알 서버 증설 PM").lead
    assert ask("HACCP 등록 끝났나요").emphasis == "완료"
    assert ask("일본어 통역 되는 직원 있나요").emphasis == "한도윤 님"
    assert ask("HACCP 아시는 분").emphasis == "서지후 님"


def test_a_team_or_a_model_may_be_spelled_out_in_hangul(load, ask):
    load("people", "성명,부서,내선\n오세린,UI팀,11\n오세린,재무팀,12\n남궁현,UI팀,13")
    load("assets", "자산번호,분류,모델,사용자\nP-1,휴대폰,Z Flip5,남궁현\nP-2,휴대폰,Z Flip4,")
    assert ask("유아이 오세린 내선").emphasis == "11"
    assert ask("유아이팀 몇 명이에요").emphasis == "2명"
    assert "P-1" in ask("플립5 누가 써요?").lead


def test_a_project_list_may_have_only_phases_and_target_dates(load, ask):
    load("projects", "과제명,단계,목표일\n새벽배송,설계,2027-05-03\n무인매장,중단,")
    assert lines(ask("중단된 과제 알려줘")) == ["무인매장"]
    assert ask("새벽배송 목표일이 언제예요").emphasis == "2027-05-03"
    assert ask("진행 중인 과제 알려줘").status != "answered"


def test_asking_someone_about_their_job_is_no_request_for_their_pay(load, ask, scope):
    load("people", "성명,부서,담당업무,내선\n오세린,인사팀,급여,11\n남궁현,영업팀,수출,12")
    withheld, question = SPECIALIST.tool("withheld"), "님께 급여 좀 여쭤봐도 될까요"
    assert not withheld.parse(f"오세린{question}", None, scope)
    assert "급여 담당자" in ask(f"오세린{question}").lead
    assert withheld.parse("남궁현님 급여 물어봐도 되나요", None, scope)
    assert withheld.parse("오세린님 급여 알려 줄 수 있나요", None, scope)
