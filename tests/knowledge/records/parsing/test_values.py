"""What the cells mean."""

from datetime import date

import pytest
from hypothesis import given
from hypothesis import strategies as st

from knowledge.errors import ChangguError
from knowledge.records.roster import leavers, name_of
from korean.dates import read_date

SPELLINGS = [
    "%Y-%m-%d",
    "%Y.%m.%d.",
    "%Y. %m. %d",
    "%Y/%m/%d 09:30",
    "%Y%m%d",
    "%y.%m.%d",
    "%Y년 %m월 %d일",
    "%b %d, %Y",
]


@given(st.dates(date(1970, 1, 1), date(2060, 1, 1)), st.sampled_from(SPELLINGS))
def test_a_date_in_any_usual_spelling(day, spelling):
    assert read_date(day.strftime(spelling), "ymd") == day.isoformat()


@pytest.mark.parametrize(("text", "meant"), [("45017", "2023-04-01"), ("24년 5월", "2024-05"), ("2024-02-30", None)])
def test_serial_partial_and_impossible_dates(text, meant):
    assert read_date(text, "ymd") == meant


def test_one_clear_date_settles_the_order_of_the_others(take):
    report = take("people", "name,hire date\nAda,03/04/2024\nBo,25/04/2024\n")
    assert report.rows[0]["hired_on"] == "2024-04-03"


def test_an_ambiguous_date_is_never_guessed(take):
    text = "name,hire date\nAda,03/04/2024\n"
    with pytest.raises(ChangguError, match="row 2: the date 03/04/2024 is ambiguous"):
        take("people", text)
    assert take("people", text, date_order="mdy").rows[0]["hired_on"] == "2024-03-04"


def test_who_has_left(take, scope):
    take(
        "people",
        "이름,이메일,상태,입사일,퇴사일\n가온,a@x.kr,퇴사,,\n나온,b@x.kr,재직,,2026-12-25\n다온,c@x.kr,퇴사,,2027-01-31\n"
        "라온,d@x.kr,휴직,,\n마온,e@x.kr,재직,2025-01-06,2022-06-30\n바온,f@x.kr,퇴사,2018-01-02,2019-01-02\n"
        "바온,f@x.kr,재직,2024-01-02,\n",
    )
    assert leavers(scope.knowledge) == {"a@x.kr", "b@x.kr"}
    assert name_of(scope.knowledge, "D@x.kr") == "라온"


def test_one_row_for_each_post_is_one_person(take):
    report = take("people", "사번,이름,부서\n7,나한별,인사팀\n007,나한별,재무팀\n7,나한별,인사팀\n")
    assert [row["team"] for row in report.rows] == ["인사팀; 재무팀(겸)"]
    assert [skipped.row for skipped in report.skipped] == [3, 4]


def test_two_assets_with_one_tag_are_both_kept_and_reported(take):
    report = take("assets", "자산번호,품명\nA-1,의자\nA-1,책상\n")
    assert len(report.rows) == 2
    assert report.warnings[0].startswith("rows 2, 3")


def test_days_of_leave(take):
    report = take(
        "leave", '2026년 연차\n사번,발생,사용,잔여(일)\n1,15,3.5,"11,5"\n2,15,16,△1\n3,15,4,\n4,15,4,10일 4시간\n'
    )
    assert [(row["year"], row["remaining"]) for row in report.rows] == [(2026, 11.5), (2026, -1), (2026, 11)]
    assert [skipped.row for skipped in report.skipped] == [6]


def test_hours_are_not_read_as_days(take):
    with pytest.raises(ChangguError, match="column for remaining"):
        take("leave", "사번,잔여(시간)\n1,88\n")


def test_balances_that_contradict_each_other_are_both_skipped(take):
    report = take("leave", "사번,연도,잔여\n1,2026,3\n1,2026,9\n2,2026,4\n")
    assert [row["number"] for row in report.rows] == ["2"]


def test_a_restricted_project_stays_out(take):
    report = take("projects", "과제명,기간,공개 범위\n새 앱,2026.03.02 ~ 2026.09.30,사내\n인수 검토,,대외비\n")
    assert [(row["name"], row["ends_on"]) for row in report.rows] == [("새 앱", "2026-09-30")]


def test_an_faq_entry_is_public_only_if_the_sheet_says_so(take):
    report = take("faq", "질문,답변,대상,링크\n가?,답,,\n나?,답,전체,javascript:x\n다?,답,외부 공개,\n라?,답,임원,\n")
    assert [(row["audience"], row["link"]) for row in report.rows] == [("employees", "")] * 2 + [("public", "")]
    assert [skipped.row for skipped in report.skipped] == [5]


@pytest.mark.parametrize(
    "sheet",
    [
        "성명,발생,이월,총연차,사용\n문해랑,20,2,22,5",
        "성명,2025년 잔여,2026년 발생,2026년 사용,2026년 잔여\n문해랑,3,22,5,17",
        "성명,연차,,,보상휴가,,\n,발생,사용,잔여,발생,사용,잔여\n문해랑,22,5,17,2,1,1",
    ],
)
def test_a_balance_is_this_years_annual_leave_counted_once(take, sheet):
    (balance,) = take("leave", sheet).rows
    assert (balance["granted"], balance["used"], balance["remaining"]) == (22, 5, 17)


def test_headings_give_the_team_and_a_vacancy_is_nobody(take):
    rows = take(
        "people", "No,성명,직위,메일\n▶ 총무팀 (2명),,,\n1,문해랑,팀장,\n2,(공석),사원,\n[영업팀],,,\n3,이상,사원,"
    ).rows
    assert [(row["name"], row["team"]) for row in rows] == [("문해랑", "총무팀"), ("이상", "영업팀")]


def test_a_list_of_cars_is_of_cars_whatever_its_category_column_says(take):
    (car,) = take("assets", "차량번호,차종,운행자,구분\n12가3456,그랜저,문해랑,리스").rows
    assert (car["tag"], car["holder"], car["category"]) == ("12가3456", "문해랑", "리스 차량")


def test_quantities_in_any_usual_spelling(take):
    written = ["1,200개", "1.200", "1 200", "1.2E+03", "1.000", "", "1.5"]
    report = take("assets", "품명;수량\n" + "".join(f"의자 {row};{text}\n" for row, text in enumerate(written)))
    assert [row["quantity"] for row in report.rows] == [1200, 1200, 1200, 1200, 1, 1]
    assert [skipped.row for skipped in report.skipped] == [8]


def test_a_disposal_flag_outweighs_the_status(take):
    rows = take("assets", "자산번호,품명,사용여부,폐기여부\nA1,그램,N,Y\nA2,그램,N,N").rows
    assert [row["state"] for row in rows] == ["disposed", "spare"]


def test_a_published_faq_entry_is_not_thereby_public(take):
    rows = take("faq", "질문,답변,공개여부\n와이파이,게시판,공개\n권고사직,노무사,N").rows
    assert [(row["question"], row["audience"]) for row in rows] == [("와이파이", "employees")]
