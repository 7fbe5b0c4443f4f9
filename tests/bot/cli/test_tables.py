"""`changgu import` for tables, and `changgu tables`."""

import json

import pytest

from tests.commands import changgu


@pytest.fixture
def roster(tmp_path):
    path = tmp_path / "명부.csv"
    path.write_text("사번,호칭명,연봉\n007,나한별,5000\n008,,4000\n", encoding="utf-8")
    return path


def test_a_dry_run_explains_itself(roster):
    ran = changgu("import", "people", roster, "--dry-run", "--column", "name=호칭명")
    for line in ("name    <- 호칭명", "Not stored: 연봉", "Skipped row 3: no name", "1 added", "Nothing was stored."):
        assert line in ran.out
    assert changgu("tables", "list").out.startswith("No tables yet.")


def test_import_list_and_remove(roster):
    report = json.loads(changgu("import", "people", roster, "--json", "--column", "name=B").out)
    assert [(row["number"], row["name"]) for row in report["rows"]] == [("007", "나한별")]
    assert report["skipped"] == [{"row": 3, "reason": "no name"}]
    assert changgu("tables", "list").out == "people: 1 row, imported 2026-12-25 (명부.csv)\n"
    assert json.loads(changgu("tables", "list", "--json").out) == {
        "tables": [{"kind": "people", "rows": 1, "name": "명부.csv", "as_of": None, "imported_on": "2026-12-25"}]
    }
    assert changgu("tables", "remove", "people").out == "Removed people (1 row).\n"


def test_a_failure_is_one_line_and_wrong_usage_is_status_2(roster):
    ran = changgu("import", "assets", "missing.xlsx", "--json")
    assert (ran.status, ran.out) == (1, "")
    assert ran.err == "changgu: missing.xlsx: cannot read the file (No such file or directory)\n"
    assert changgu("import", "people", roster, "--column", "name").status == 2
