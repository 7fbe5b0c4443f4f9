"""The columns that HR's and IT's questions need, however a sheet names them."""

import json

import pytest

from knowledge.errors import ChangguError


def values(report, *fields):
    return [tuple(row[field] for field in fields) for row in report.rows]


def test_leave_of_absence_is_stored_without_its_reason(take):
    report = take(
        "people", "이름,재직상태,고용형태\n가나다,육아휴직,정규직\n라마바,수습,계약직(육아휴직 대체)\n사아자,재직,"
    )
    assert values(report, "standing", "employment") == [
        ("on_leave", "정규직"),
        ("probation", "계약직"),
        ("working", ""),
    ]
    assert values(take("people", "이름,부서\n가나다,인사팀\n라마바,인사팀"), "standing") == [("",), ("",)]


def test_headers_for_what_is_current_are_known(take):
    assert take("people", "이름,영문닉네임,현소속\n가나다,Ga,인사팀").dropped == []
    report = take(
        "assets", "Asset Tag,Model,Current User,Emp ID,Current Location,Warranty End\nA1,X1,Ann Lee,7,HQ,2027-01-02"
    )
    assert values(report, "holder", "holder_number", "location", "warranty_ends_on") == [
        ("Ann Lee", "7", "HQ", "2027-01-02")
    ]


def test_a_column_is_told_by_its_values_and_the_import_says_so(take):
    report = take("assets", "자산번호,품명,쓰는 이,검수자,아무개\nA1,그램,김민수,박지은,가\nA2,그램,이서준,박지은,나")
    assert (report.mapping["holder"], report.unrecognised) == ("쓰는 이", ["검수자", "아무개"])
    assert any("because of its values" in str(warning) for warning in report.warnings)


@pytest.mark.parametrize("header", ["이전 사용자", "비고", "갑,을"])
def test_a_doubtful_column_is_not_taken_for_the_holder_and_that_is_said(take, header):
    names = ",김민수" * len(header.split(","))
    report = take("assets", f"자산번호,품명,{header}\nA1,그램{names}\nA2,그램{names}")
    assert "holder" not in report.mapping
    assert any("no row says who holds" in str(warning) for warning in report.warnings)


def test_a_leave_log_keeps_who_and_when_of_what_was_granted(take):
    rows = [
        "김민수,병가,2026.12.30 ~ 01.02,승인,수술",
        "이서준(연차),연차,2026-12-21,승인,",
        "박지은,연차,2026-12-22,반려,",
        "박지은,재택근무,2026-12-23,승인,",
        "최유리,연차,미정,승인,",
    ]
    report = take("absences", "\n".join(["성명,휴가 종류,기간,결재 상태,사유", *rows]))
    assert values(report, "name", "starts_on", "ends_on") == [
        ("김민수", "2026-12-30", "2027-01-02"),
        ("이서준", "2026-12-21", "2026-12-21"),
    ]
    assert len(report.skipped) == 3
    assert not any(word in json.dumps(report.rows, ensure_ascii=False) for word in ("병가", "수술", "연차"))


def test_a_calendar_export_gives_the_name_in_its_titles_and_nothing_else(take):
    rows = [
        "[연차] 김민수,2026-12-21,00:00,2026-12-23,00:00",
        "이서준 오후 반차,2026-12-22,14:00,2026-12-22,18:00",
        "박지은 병가 허리 수술,2026-12-22,09:00,2026-12-22,18:00",
        "주간 회의,2026-12-22,09:00,2026-12-22,10:00",
    ]
    report = take("absences", "\n".join(["Subject,Start Date,Start Time,End Date,End Time", *rows]))
    assert values(report, "name", "ends_on") == [("김민수", "2026-12-22"), ("이서준", "2026-12-22")]


@pytest.mark.parametrize(
    ("header", "column"),
    [("이름,부서,,성명,소속", "D"), ("이름,부서,이름,부서,", "C"), ("이름,부서,,직원명,이메일", "D")],
)
def test_two_lists_side_by_side_are_refused(take, header, column):
    with pytest.raises(ChangguError, match=f"two lists stand side by side.* column {column}"):
        take("people", f"{header}\n김가온,재무팀,,이나래,총무팀\n")


def test_the_part_of_a_day_is_read_from_the_kind_the_hours_or_the_days(take):
    rows = {
        "반차(오전),2026-12-01,,0.5": "morning",
        "반차,2026-12-02 14:00,2026-12-02 18:00,0.5": "afternoon",
        "연차,2026-12-03 오전 9:00,2026-12-03 오후 1:00,": "morning",
        "연차,2026-12-04,,0.5": "hours",
        "오후 반반차,2026-12-07,,": "hours",
        "연차,2026-12-08 09:00,2026-12-08 18:00,1": "",
        "연차,2026-12-09 오전 9:00,2026-12-09 오후 6:00,": "",
        "연차,2026-12-10 14:00,2026-12-11 18:00,1.5": "afternoon~",
        "연차,2026-12-14(오후),2026-12-16(오전),2": "afternoon~morning",
        "연차+오전 반차,2026-12-18,2026-12-21,1.5": "~morning",
        "오전 반차,2026-12-22,2026-12-24,1.5": "morning",
        "연차,2026-12-28 09:00,2026-12-29 18:00,2": "",
        "연차,2026-12-30 오전 9:00,2026-12-31 오후 6:00,2": "",
    }
    report = take("absences", "\n".join(["성명,휴가 종류,시작일,종료일,일수", *(f"김민수,{row}" for row in rows)]))
    assert [row["part"] for row in report.rows] == list(rows.values())


def test_a_header_may_have_a_word_beside_a_known_name(take):
    people = take(
        "people",
        "성명,소속매장,주요담당업무,직속상사명,근로계약종료일,자택전화번호\n김민수,강남점,발주,,2027-01-31,02-123-4567",
    )
    assert values(people, "location", "duties", "contract_ends_on", "phone") == [("강남점", "발주", "2027-01-31", "")]
    leave = take("leave", "성명,연차발생일수,사용연차일수,잔여휴가일수,보상휴가 잔여\n김민수,15,4,11,2")
    assert values(leave, "granted", "used", "remaining") == [(15, 4, 11)]


def test_a_status_that_holds_the_word_for_its_opposite(take):
    rows = ["지게차,미가동,", "지게차,대여가능,", "지게차,수리완료,김민수", "지게차,정비중,"]
    report = take("assets", "\n".join(["품명,상태,사용자", *rows]))
    assert [row["state"] for row in report.rows] == ["spare", "spare", "in_use", "repair"]
