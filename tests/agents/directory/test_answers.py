"""What the directory answers, and to whom."""

import re
from dataclasses import replace
from datetime import date, timedelta

import pytest

from agents import specialists
from agents.directory.specialist import SPECIALIST
from knowledge.records.importing import import_table
from knowledge.records.query.columns import Columns
from knowledge.records.query.fields import Stage
from knowledge.records.query.selection import select_rows
from knowledge.search.synonyms import add_synonym
from supervisor.reader.reader import read
from supervisor.tasks import Call, Remembered
from tests.agents.directory.conftest import lines, said

HR, KEEPER = {"hr": True}, {"keeps_assets": True}
MANAGER, REPORT, COLLEAGUE = ({"email": f"{name}@x.kr"} for name in ("moon", "jung", "sang"))


def where(**conditions):
    return [{"field": field, "value": value} for field, value in conditions.items()]


@pytest.mark.usefixtures("company")
class TestPeople:
    def test_a_team_has_current_staff_alone_and_says_how_fresh_it_is(self, ask):
        answer = ask("결제팀 명단")
        assert (answer.lead, lines(answer)) == ("결제팀 인원은 3명이에요.", ["문해랑(Max)", "정다운", "남궁솔"])
        assert "휴직" not in said(answer)
        assert (answer.sources[0].citation, answer.footnotes) == ("임직원 명부 (2026-12-25)", ())

    def test_a_division_takes_in_its_teams(self, ask):
        assert ask("기술본부 몇 명").emphasis == "4명"
        assert ask("본부별 인원").blocks[0].items == ("기술본부 · 4명", "영업본부 · 1명")
        assert "팀은 4개" in ask("팀 목록").lead

    def test_a_head_who_also_sits_in_another_team_does_not_head_it(self, ask):
        assert ask("결제팀 팀장 누구야").emphasis == "문해랑 님"

    def test_a_reply_leads_with_the_fact_wanted(self, ask):
        assert ask("문해랑 사번").lead == "결제팀 문해랑 님의 사번은 001이에요."

    @pytest.mark.parametrize(
        ("reply", "email"),
        [("정다운(결제팀)", "jung"), ("결제", "jung"), ("과장이요", "dawn"), ("결제 >> 아니 데이터분석팀", "dawn")],
    )
    def test_namesakes_get_a_question_that_a_word_settles(self, ask, reply, email):
        assert [choice.text for choice in ask("정다운 이메일").choices] == ["정다운(결제팀)", "정다운(데이터분석팀)"]
        assert ask(f"정다운 이메일 >> {reply}").emphasis == f"{email}@x.kr"

    def test_near_misses_and_teams_of_one_name_get_a_question(self, ask):
        assert [choice.text for choice in ask("문해람 이메일").choices] == ["문해랑(결제팀)"]
        assert [choice.text for choice in ask("분석팀 명단").choices] == ["데이터분석팀"]
        chosen = [ask(f"지원팀 명단 >> {choice.text}").emphasis for choice in ask("지원팀 명단").choices]
        assert sorted(chosen) == ["남궁솔 님", "이상 님"]
        assert ask("데이터분석팀 문해랑 이메일").status == "needs_input"

    def test_a_leaver_is_like_a_stranger_except_to_hr(self, ask):
        assert said(ask("고별이 님 이메일")) == said(ask("홍길동 님 이메일")).replace("홍길동", "고별이")
        assert (ask("퇴사자 명단", HR).emphasis, ask("퇴사자 명단", HR).private) == ("고별이 님", True)
        assert ask("퇴사자 명단", MANAGER).stopped_by

    def test_only_hr_knows_of_a_future_joiner(self, ask):
        assert (ask("신새봄 입사일", HR).emphasis, ask("내년 입사자", HR).emphasis) == ("2027-02-01", "신새봄 님")
        assert ask("신새봄 입사일", MANAGER).status == "not_found"

    def test_a_team_is_never_looked_up_as_a_person(self, call):
        assert call("query", find="assets", where=where(person="결제팀")) == call(
            "query", find="assets", where=where(team="결제팀")
        )

    def test_who_is_in_charge(self, ask, load):
        assert ask("법카 담당 누구야").emphasis == "정다운 님"
        assert ask("인사 담당자").emphasis == "남궁솔 님"
        assert ask("법인카드 담당자의 팀장 이메일").emphasis == "moon@x.kr"
        assert ask("주차 담당 누구야").declined
        load("faq", "질문,답변,담당\n주차 등록은?,안내 데스크에서 해요.,총무팀\n")
        assert ask("주차 담당 누구야").emphasis == "총무팀"

    @pytest.mark.parametrize(
        "question",
        ["문해랑 입사일", "휴직자 몇 명", "휴직자 빼고 결제팀 몇 명", "연도별 입사자 수", "제일 오래 다닌 사람"],
    )
    def test_a_private_field_is_neither_shown_nor_filtered_grouped_or_sorted_by(self, ask, question):
        assert ask(question, COLLEAGUE).stopped_by
        assert (ask(question, HR).status, ask(question, HR).private) == ("answered", True)

    def test_an_admins_synonyms_hold_for_teams_and_things(self, ask, scope):
        add_synonym(scope.knowledge, "페이팀", "결제팀")
        add_synonym(scope.knowledge, "사과북", "MacBook")
        assert lines(ask("페이팀 사과북 목록")) == ["LT-01"]


@pytest.mark.usefixtures("company")
class TestAssetsAndProjects:
    def test_disposed_assets_and_leavers_stay_out(self, ask):
        answer = ask("결제팀 자산")
        assert (lines(answer), answer.emphasis) == (["LT-01", "LT-02", "AC-01"], "3건, 모두 7개")
        assert answer.footnotes == ("폐기·분실·미반납 자산 2건은 뺐어요.",)
        assert ask("문해랑 어느 팀이야 >> 그 팀 자산은?") == answer
        assert lines(ask("내 장비", MANAGER)) == ["LT-01"]

    def test_items_and_counts(self, ask):
        assert lines(ask("결제팀 랩탑")) == ["LT-01", "LT-02"]
        assert lines(ask("맥북프로 목록")) == ["LT-01"]
        assert lines(ask("서버 뭐 있어")) == ["SV-01", "SV-02"]
        assert lines(ask("A100 목록")) == ["SV-01"]
        assert ask("노트북 거치대 몇 개").emphasis == "5개"
        assert ask("결제팀 서버").status == "not_found"

    def test_an_asset_that_could_be_either_namesakes_is_given_to_neither(self, ask):
        answer = ask("Dawn 장비")
        assert lines(answer) == ["LT-03"]
        assert any("1건" in note for note in answer.footnotes)

    def test_a_tag_gives_its_status_and_keeps_a_leaver_and_a_serial_back(self, ask):
        assert "폐기 상태" in ask("lt05 누가 써?").lead
        assert "미반납" in ask("LT-06").lead
        assert "고별이" not in said(ask("LT-06")) + said(ask("LT-06 쓰는 사람 이메일"))
        serials = [ask("LT-01 시리얼", by) for by in (MANAGER, COLLEAGUE, KEEPER)]
        assert [(each.emphasis, each.private) for each in serials] == [("SER-1", True), ("", False), ("SER-1", True)]
        assert "SER-1" not in said(ask("LT-01", HR))

    @pytest.mark.parametrize("question", ["퇴사자 미반납 장비", "고별이 장비"])
    def test_what_leavers_have_not_returned_is_for_hr_and_those_who_keep_assets(self, ask, question):
        for answer in (ask(question, HR), ask(question, KEEPER)):
            assert (lines(answer), answer.private, "고별이" in said(answer)) == (["LT-06"], True, True)
        assert ask(question, MANAGER).status != "answered"

    def test_keeping_assets_is_not_being_hr(self, ask):
        assert ask("퇴사자 명단", KEEPER).stopped_by
        assert ask("문해랑 남은 연차", KEEPER).stopped_by

    def test_a_long_list_comes_in_pages_and_as_a_spreadsheet(self, ask, load):
        load("assets", "자산번호,품명\n" + "".join(f"M-{number},모니터\n" for number in range(45)))
        first, last = ask("자산 목록"), ask("자산 목록 >> 3쪽")
        assert (first.emphasis, first.choices[0].text, len(lines(first))) == ("45건", "2쪽", 20)
        assert (lines(last), last.choices) == ([f"M-{number}" for number in range(40, 45)], ())
        assert [row[0] for row in first.sheet.rows()] == [f"M-{number}" for number in range(45)]
        assert (ask("모니터 몇 대").sheet, ask("모니터 몇 대 >> 엑셀로 받기").sheet.length) == (None, 45)

    def test_a_licence_with_one_row_counts_its_seats(self, ask, load):
        load(
            "assets",
            "품명,분류,좌석 수,사용 좌석,만료일\nFigma,라이선스,20,17,2027-01-31\nSlack,라이선스,9,9,2027-06-30",
        )
        assert (ask("남는 라이선스 몇 개").emphasis, ask("피그마 라이선스 몇 개").emphasis) == ("3개", "20개")
        assert lines(ask("다음 달 만료되는 라이선스")) == ["Figma"]

    def test_projects(self, ask):
        assert ask("간편 결제 언제 끝나").emphasis == "2027-03-31"
        assert lines(ask("결제팀 진행 중인 프로젝트")) == ["간편"]
        assert "고별이" not in said(ask("정산 자동화")) + said(ask("정산 자동화 PM 이메일"))
        assert ask("정산 자둥화 프로젝트 PM").status == "needs_input"


@pytest.mark.usefixtures("company")
class TestLeave:
    def test_a_balance_is_for_the_person_their_manager_and_hr_in_private(self, ask):
        for answer in (ask("연차 며칠 남았어", REPORT), *(ask("정다운 대리 잔여 연차", by) for by in (MANAGER, HR))):
            assert (answer.emphasis, answer.private) == ("11.5일", True)

    def test_days_carried_over_are_told_from_this_years(self, ask, load):
        load("leave", "사번,발생,이월,사용,잔여\n2,15,1,10,6")
        assert ask("내 연차 몇 개 발생했어", REPORT).emphasis == "16일(발생 15일 + 이월 1일)"
        assert ask("내 이월된 연차", REPORT).emphasis == "1일"
        assert ask("정다운 대리 이월된 연차", COLLEAGUE).stopped_by

    def test_others_are_refused(self, ask):
        assert ask("정다운 대리 잔여 연차", COLLEAGUE).stopped_by
        assert ask("문해랑 잔여 연차", REPORT).stopped_by
        assert ask("결제팀 연차 현황", REPORT).stopped_by

    def test_a_manager_sees_their_own_reports_in_a_team_and_is_told_so(self, ask):
        answer = ask("우리 팀 연차 현황", MANAGER)
        assert (lines(answer), "직속 팀원과 본인만" in answer.lead) == (["문해랑(Max)", "정다운"], True)
        assert ask("전 직원 연차 현황", MANAGER).stopped_by

    def test_a_stale_year_is_said_to_be_stale(self, ask, load):
        assert ask("내 연차", MANAGER).status == "not_found"
        load("leave", "사번,연도,잔여\n1,2024,2")
        assert ask("내 연차", MANAGER).lead.startswith("올해 연차 자료는 아직 없어서 오래된 2024년")

    def test_a_number_beside_another_persons_name_is_nobodys_balance(self, ask):
        assert ask("내 연차", COLLEAGUE).status == "not_found"

    def test_an_asker_whom_the_roster_lacks_is_found_by_the_sheets_own_address(self, ask, load):
        load("leave", "이메일,잔여\nout@x.kr,4")
        assert ask("내 연차", {"email": "out@x.kr"}).emphasis == "4일"


@pytest.mark.usefixtures("company")
class TestAbsences:
    @pytest.fixture(autouse=True)
    def log(self, company, load):
        rows = ["2,병가,2026-12-23,2026-12-25,", "2,연차,2026-12-28,2026-12-29,", "5,연차,2026-12-21,2026-12-21,이상"]
        load("absences", "\n".join(["사번,휴가 종류,시작일,종료일,대무자", *rows]))

    def test_who_is_away_and_never_why(self, ask):
        answer = ask("이번 주 휴가자 누구야", COLLEAGUE)
        assert (lines(answer), answer.private, "병가" in said(answer)) == (["정다운", "남궁솔"], False, False)
        assert lines(ask("오늘 쉬는 사람")) == ["정다운"]

    def test_absences_with_only_a_weekend_between_them_are_one(self, ask):
        assert "2026-12-30(수)에 복귀" in ask("정다운 대리 언제 복귀해?").lead

    def test_someone_on_a_day_that_is_named(self, ask):
        assert ask("남궁솔 다음 주에 쉬어?").lead == "지원팀 남궁솔 님은 2026-12-28 ~ 2027-01-03에 부재 일정이 없어요."
        assert ask("남궁솔 12월 21일에 쉬었어?").lead == "남궁솔 님의 부재 일정은 2026-12-21이에요."

    @pytest.mark.parametrize(
        ("rows", "told"),
        [
            (["오전 반차,2026-12-22"], "오늘 오전에만 부재이고, 2026-12-22(화) 오후에 복귀"),
            (["오후 반차,2026-12-22"], "오늘 오후에만 부재이고, 2026-12-23(수)에 복귀"),
            (["반차,2026-12-22"], "오늘 일부 시간에만 부재예요."),
            (["연차,2026-12-22", "오전 반차,2026-12-23"], "2026-12-22까지 부재이고, 2026-12-23(수) 오후에 복귀"),
            (["연차,2026-12-22", "오후 반차,2026-12-23"], "2026-12-22까지 부재이고, 2026-12-23(수)에 복귀"),
            (["오전 반차,2026-12-22", "오후 반차,2026-12-22"], "2026-12-22까지 부재이고, 2026-12-23(수)에 복귀"),
            (["연차,2026-12-21 ~ 2026-12-23 13:00"], "2026-12-22까지 부재이고, 2026-12-23(수) 오후에 복귀"),
            (["연차,2026-12-22 14:00 ~ 2026-12-23 13:00"], "오늘 오후에만 부재이고, 2026-12-23(수) 오후에 복귀"),
            (["오후 반차,2026-12-22", "연차,2026-12-23"], "2026-12-24(목)에 복귀"),
            (["연차,2026-12-28 14:00 ~ 2026-12-30 18:00"], "2026-12-28 오후부터이고, 복귀 예정일은 2026-12-31(목)"),
        ],
    )
    def test_half_a_day_is_not_a_whole_one(self, ask, load, rows, told):
        load("absences", "\n".join(["사번,휴가 종류,일자", *(f"5,{row}" for row in rows)]))
        tuesday = {"today": date(2026, 12, 22)}
        assert told in ask("남궁솔 언제 복귀해?", tuesday).lead
        assert ("오늘" in told) <= bool(re.search("22 (오전|오후|일부)", said(ask("오늘 쉬는 사람", tuesday))))

    def test_a_person_in_charge_who_is_away_comes_with_their_return_and_their_cover(self, ask):
        note = ask("법인카드 담당 누구야").blocks[-1].text
        assert "2026-12-30" in note
        assert "상사인 문해랑" in note
        assert len(ask("인사 담당자").blocks) == 1


@pytest.mark.parametrize(
    ("values", "named"),
    [
        ({"where": where(salary="5000")}, "salary"),
        ({"where": where(hired_on="요즘")}, "요즘"),
        ({"where": where(status="vip")}, "vip"),
        ({"where": where(serial="1")}, "일련번호"),
        ({"where": [{"field": "email", "op": ">", "value": "a"}]}, ">"),
        ({"where": [{"field": "team", "op": "like", "value": "결제"}]}, "like"),
        ({"where": where(employment="계약직")}, "고용형태가 없어서"),
        ({"where": where(status="probation")}, "수습 여부가 없어서"),
        ({"where": where(away="오늘")}, "부재 일정"),
        ({"then": [{"hop": "holder"}]}, "holder"),
        ({"sort": "team"}, "소속"),
        ({"group_by": "duty"}, "담당 업무"),
        ({"measure": "average", "show": ["email"]}, "평균"),
    ],
)
def test_what_cannot_be_applied_is_refused_by_name(call, company, values, named):
    answer = call("query", HR, find="people", **values)
    assert (answer.status, named in answer.lead) == ("refused", True)


def test_a_ledger_with_no_holders_does_not_say_that_someone_has_nothing(company, load, ask):
    load("assets", "자산번호,품명\nA-1,노트북")
    for question in ("문해랑 노트북", "노트북 없는 사람", "과장들 노트북"):
        assert "사용자가 없어서" in ask(question).lead


def test_every_tool_refuses_an_outsider_without_reading_anything(call):
    for tool in SPECIALIST.tools:
        answer = call(tool.name, {"inside": False, "knowledge": None}, find="people", secret="pay")
        assert (answer.status, bool(answer.stopped_by)) == ("refused", True)


def test_pay_is_refused_even_to_hr(call):
    assert call("withheld", HR, secret="pay").status == "refused"


def test_no_data_is_not_none(ask):
    assert "아직 등록되지 않아서" in ask("노트북 목록").lead
    assert "아직 등록되지 않아서" in ask("내 연차").lead


def test_old_data_is_said_to_be_old(ask, company, scope):
    assert "오래되어" in ask("팀 목록", {"today": scope.today + timedelta(days=200)}).footnotes[-1]


def test_assets_are_found_by_holder_without_a_roster(ask, load):
    load("assets", "자산번호,품명,사용자\nLT-01,노트북,문해랑 팀장\n")
    assert lines(ask("문해랑 장비")) == ["LT-01"]


def test_a_hand_kept_roster_and_ledger(ask, shared, scope):
    for kind, name in (("people", "직원명부_cp949.csv"), ("assets", "자산관리대장.xlsx")):
        import_table(scope.knowledge, kind, shared / "data/tables/synthetic" / name, today=scope.today)
    assert lines(ask("클라우드운영팀 명단")) == ["이서준(Jun)", "김민수(Max)", "박지은(Jenny)"]
    assert lines(ask("클라우드운영팀 GPU 서버")) == ["SV-24-001", "SV-25-002"]
    assert len(ask("김민수 노트북").choices) == 3
    assert [lines(ask(f"{name} 장비")) for name in ("Max", "Mason")] == [["NB-23-014"], ["NB-24-031"]]
    assert lines(ask("미반납 자산", HR)) == ["NB-22-007"]


def test_with_no_manager_column_a_teams_only_head_sees_its_balances(load, ask):
    roster = "이름,이메일,부서,직책\n문해랑,a@x.kr,결제팀,팀장\n정다운,b@x.kr,결제팀,\n남궁솔,c@x.kr,지원팀,팀장"
    load("people", roster)
    load("leave", "이름,잔여\n정다운,3\n문해랑,4")
    assert ask("정다운 잔여 연차", {"email": "a@x.kr"}).status == "answered"
    assert ask("정다운 잔여 연차", {"email": "c@x.kr"}).status == "refused"
    assert ask("문해랑 잔여 연차", {"email": "b@x.kr"}).status == "refused"
    load("people", roster.replace("지원팀", "결제팀"))
    assert ask("정다운 잔여 연차", {"email": "a@x.kr"}).status == "refused"


@pytest.mark.parametrize(
    "row", ['"총무팀, 보안팀(겸)",팀장,', "총무팀,팀장,보안팀", "총무팀,,보안팀장", "총무팀,팀장 겸 보안팀장,"]
)
def test_a_team_is_headed_from_a_second_post(load, ask, row):
    load("people", f"이름,부서,직책,겸직\n문해랑,{row}\n정다운,보안팀,,")
    assert ask("보안팀 팀장 누구야").emphasis == "문해랑 님"


def test_the_query_itself_refuses_an_outsider(company, scope):
    with pytest.raises(PermissionError):
        select_rows(Columns(replace(scope, inside=False)), [Stage("people")])


def test_a_count_follows_the_next_import(load, ask):
    load("people", "이름,부서\n문해랑,결제팀")
    assert ask("전체 인원").emphasis == "1명"
    load("people", "이름,부서\n문해랑,결제팀\n정다운,결제팀")
    assert ask("전체 인원").emphasis == "2명"


def test_an_asset_belongs_to_each_of_its_holders_until_it_is_returned(load, ask):
    rows = ["A1,그램,문해랑/정다운,", "A2,그램,정다운,2020-01-02", "A3,그램,정다운,2060-01-02"]
    load("assets", "\n".join(["자산번호,품명,사용자,반납일", *rows]))
    load("people", "이름,부서\n문해랑,결제팀\n정다운,결제팀\n남궁솔,결제팀")
    assert (lines(ask("문해랑 장비")), lines(ask("정다운 장비"))) == (["A1"], ["A1", "A3"])
    assert lines(ask("장비 없는 사람")) == ["남궁솔"]


def test_a_project_list_without_statuses_does_not_say_that_none_is_running(load, ask):
    load("projects", "프로젝트명,PM\n정산 자동화,문해랑")
    assert "진행 상태가 없어서" in ask("진행 중인 프로젝트").lead


def test_a_thread_that_remembers_a_tool_of_release_1_goes_on(company, scope):
    old = Call(agent="directory", tool="person", arguments={"person": "문해랑", "detail": "email"})
    history = [Remembered(question="문해랑 이메일", call=old)]
    [task] = read("그분 내선은?", specialists(), history, scope).tasks
    assert SPECIALIST.tool(task.call.tool).call(task.call.arguments, scope).lead == "어느 분을 찾으세요?"


def test_a_date_with_no_day_fits_only_if_its_whole_month_does(load, ask):
    load(
        "assets",
        "자산번호,품명,취득일\nA-1,노트북,2023-12\nA-2,노트북,2023-11\nA-3,노트북,2023-12-01\nA-4,노트북,2024-01",
    )
    answer = ask("3년 넘은 노트북 목록")
    assert (lines(answer), answer.footnotes) == (["A-2", "A-3"], ("취득일을 정확히 알 수 없는 1건은 뺐어요.",))
    assert lines(ask("2023년 12월에 산 노트북 목록")) == ["A-1", "A-3"]
    maybe = ask("2024년 1월 20일에 산 노트북 목록")
    assert (maybe.status, "A-4" in said(maybe), "없어요" in maybe.lead) == ("not_found", True, False)


def test_a_private_number_is_not_answered_with_the_office_one(load, ask):
    load("people", "이름,내선,휴대전화\n문해랑,2101,010-1234-5678")
    answer = ask("문해랑 핸드폰 번호")
    assert (answer.status, "2101" in answer.lead, "5678" in said(answer)) == ("not_found", True, False)
