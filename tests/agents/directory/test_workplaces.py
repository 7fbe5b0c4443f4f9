"""Workplaces that are no office: a hospital's wards and jobs, a builder's sites and cars, a start-up's English."""

import pytest

from agents.directory.mentions.finder import find_mentions

pytestmark = pytest.mark.usefixtures("either_database", "workplace")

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


def listed(answer):
    return [line.split()[0] for line in answer.blocks[-1].items]


@pytest.mark.parametrize(
    ("asked", "names"),
    [
        ({"team": "간호부"}, ["김지현", "김지현", "박하늘"]),
        ({"team": "내과", "title": "의사"}, ["서지후", "백승우"]),
        ({"team": "5병동", "title": "간호사"}, ["김지현"]),
        ({"title": "백엔드 개발자"}, ["조현우"]),
        ({"site": "별관", "title": "의사"}, ["백승우"]),
        ({"team": "내과", "title": "과장"}, ["서지후"]),
        ({"team": "내과", "title": "팀장"}, ["서지후"]),
        ({"team": "Platform", "title": "부서장"}, ["조현우"]),
    ],
)
def test_members_by_level_job_site_and_post(ask, asked, names):
    assert listed(ask("members", **asked)) == names


def test_a_title_that_only_ends_alike_is_another(ask):
    assert ask("members", title="부장").status == "not_found"


def test_our_division_head_heads_the_level_above(ask):
    assert ask("members", {"email": "seo@x.kr"}, my_team=True, title="본부장").emphasis == "한도윤 님"


def test_the_list_of_teams_gives_the_head_count(ask):
    assert "8명" in ask("teams").lead


def test_a_rosters_own_title_tells_namesakes_apart(ask):
    assert ask("person", person="김지현 수간호사", detail="phone").emphasis == "205"
    assert listed(ask("assets", person="김지현 책임간호사")) == ["ME-2"]


def test_a_flagged_head_sees_their_own_wards_leave_and_hr_everyone_s(ask):
    assert ask("leave", {"email": "kim5@x.kr"}, person="박하늘").emphasis == "3일"
    assert ask("leave", {"email": "kim6@x.kr"}, person="박하늘").status == "refused"
    assert ask("leave", {"email": "seo@x.kr"}, everyone=True).status == "refused"
    assert listed(ask("leave", {"email": "kim5@x.kr"}, everyone=True)) == ["김지현", "박하늘"]
    assert len(listed(ask("leave", {"hr": True}, everyone=True))) == 8


def test_a_duty_that_fits_in_part_brings_in_the_head_of_that_team(ask):
    assert listed(ask("in_charge", duty="보안")) == ["김지현", "엄지수"]
    assert ask("in_charge", duty="모니터").status == "not_found"


def test_assets_by_place_and_by_a_maker_that_the_ledger_leaves_out(ask):
    assert listed(ask("assets", place="본관 1층")) == ["ME-1"]
    assert listed(ask("assets", item="삼성 노트북")) == ["PC-2"]


def test_what_was_left_out_is_said_only_if_there_is_any(ask):
    assert ask("assets", item="의료장비").footnotes == ("폐기·분실·미반납 자산 1건은 뺐어요.",)
    assert ask("assets", item="노트북").footnotes == ()
    assert "1건 있어요" in ask("assets", item="인공호흡기").lead


def test_only_hr_gets_a_leavers_assets_by_name(ask):
    answer = ask("assets", {"hr": True}, person="문가영")
    assert (listed(answer), answer.private) == (["ME-3"], True)
    assert ask("assets", person="문가영").status == "not_found"


def test_a_short_list_shows_the_serial_number_to_its_holder_in_a_dm(ask):
    askers = ({"email": "seo@x.kr"}, {"email": "cho@x.kr"}, {"email": "seo@x.kr", "shared": True})
    assert ["SER-1" in ask("assets", by, item="초음파").blocks[0].items[0] for by in askers] == [True, False, False]


@pytest.mark.parametrize(
    ("tool", "asked", "meant"),
    [
        ("assets", {"item": "신티크"}, "Cintiq"),
        ("members", {"team": "플랫폼팀"}, "Platform"),
        ("projects", {"project": "아폴로"}, "Apollo"),
    ],
)
def test_an_english_name_said_in_korean_gets_a_question(ask, tool, asked, meant):
    answer = ask(tool, **asked)
    assert (answer.status, [choice.text for choice in answer.choices]) == ("needs_input", [meant])


def test_a_persons_projects_are_those_led_and_those_joined(ask):
    answer = ask("projects", person="박하늘")
    assert listed(answer) == ["Apollo", "인증"]
    assert "PM인 프로젝트는 1건이고, 참여자로 적힌 프로젝트는 1건" in answer.lead
    assert ask("projects", person="김지현 수간호사").status == "not_found"


def test_a_project_names_neither_a_leaver_nor_a_vacancy(ask):
    assert "참여자: 박하늘, 김지현(6병동)" in ask("projects", project="인증 준비").blocks[0].items
    assert "미정" not in ask("projects", project="낙상 예방").lead


MENTIONS = {
    "내과 의사 누구 있어요?": [("team", "내과"), ("title", "의사")],
    "간호부장 누구야": [("team", "간호부"), ("title", "부장")],
    "5병동": [("team", "5병동")],
    "김지현 수간호사 이메일": [("person", "김지현 수간호사")],
    "내선 333 누구예요?": [("person", "내선 333")],
    "별관 직원 몇 명": [("site", "별관")],
    "본관 1층에 있는 장비": [("place", "본관 1층")],
    "초음파 어디 있어요?": [("item", "초음파")],
    "굴착기 몇 대 있어?": [("item", "굴착기")],
    "프린터 고장났는데 누구한테 연락해요?": [("duty", "프린터")],
    "간호사 야간 수당": [],
    "별관 주차 몇 대까지 돼요?": [],
    "화장실 어디 있어요?": [],
}


def test_their_words_are_found_in_a_message(scope):
    found = {text: [(each.of, each.value) for each in find_mentions(text, scope)] for text in MENTIONS}
    assert found == MENTIONS
