import ast
from pathlib import Path

import pytest

import agents.common
from agents.common.records.kinds import KINDS
from bot.console.korean import PLACEHOLDER, catalogue, in_korean


@pytest.mark.parametrize(
    ("english", "korean"),
    [
        ("rows 3, 4: hired_on is not a date and was left empty", "3, 4행: ‘입사일’ 값이 날짜가 아니어서 비워 뒀어요."),
        (
            "a.csv: no row is usable (row 2: no name); nothing was changed",
            "a.csv: 쓸 수 있는 행이 하나도 없어요. 2행: 이름이 없어요.",
        ),
        (
            "2 of the people named in assets are not in the roster",
            "자산 대장에 적힌 2명은 임직원 명부에서 찾지 못했어요.",
        ),
        ('the sheet "{0}" was not read', "‘{0}’ 시트는 읽지 않았어요."),
        ("something new", "something new"),
    ],
)
def test_a_message_is_translated_with_its_rows_and_fields(english, korean):
    assert in_korean(english, KINDS["people"]) == korean


def test_the_catalogue_holds_only_words_that_the_importers_still_say():
    said = {
        word.strip(".,:;()\"'")
        for path in Path(agents.common.__file__).parent.rglob("*.py")
        if {"records", "library"} & set(path.parts)
        for node in ast.walk(ast.parse(path.read_text(encoding="utf-8")))
        if isinstance(node, ast.Constant) and isinstance(node.value, str)
        for word in node.value.split()
    }
    listed = {word.strip(".,:;()\"'") for english in catalogue() for word in PLACEHOLDER.sub(" ", english).split()}
    assert listed - said == set()


def test_the_data_page_explains_a_messy_upload_in_korean(admin):
    sheet = "이름,부서,입사일\n문해랑,결제팀,모름\n합계,1명,\n"
    page = admin.submit("/admin/data/upload", files={"files": ("a.csv", sheet.encode())}, kind="people").text
    assert "2행: ‘입사일’ 값이 날짜가 아니어서" in page
    assert "3행: 합계 행이에요." in page
