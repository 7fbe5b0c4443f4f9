"""Files that hold several documents: an export's ZIP or folder, and a 규정집."""

import os
import subprocess
import sys
from datetime import date
from urllib.parse import quote

import pytest

from knowledge.documents.filing import FilingChoice
from knowledge.documents.importing import import_documents
from knowledge.errors import ChangguError
from knowledge.files import exports
from knowledge.files.folders import find_files
from knowledge.syncing import sync_folder
from tests.knowledge.files.builders import package, png

PAGE, TABLE = f"복지 안내 {'a' * 32}", f"경조사 표 {'b' * 32}"
EXPORT = {
    f"{PAGE}.md": f"# 복지 안내\n\n식대는 1만원입니다.\n\n[경조사 표]({quote(f'{PAGE}/{TABLE}')}.csv)\n\n![](a/b.png)",
    f"{PAGE}/{TABLE}.csv": "구분,경조금\n결혼,50만원",
    f"{PAGE}/{TABLE}_all.csv": "구분,경조금\n결혼,50만원\n출산,20만원",
    f"{PAGE}/b.png": png(9, 9),
    "__MACOSX/._a.md": "?",
}
BOOKS = """규정집
{stamp}
2026. 9. 1.
연구비규정
제1조(한도) 연구비는 500만원까지 지원한다.
부칙
이 규정은 2025년 6월 1일부터 시행한다.
[별지 제1호 서식] <삭제 2025. 6. 1.>
복무규정
소관: 인사팀
제1조(병가) 병가는 60일로 한다.
부칙
이 규정은 2019년 3월 1일부터 시행한다.
"""


@pytest.fixture
def take(knowledge, tmp_path):
    def take(content, name="Export.zip", **options):
        (tmp_path / name).write_bytes(content if isinstance(content, bytes) else content.encode())
        return import_documents(knowledge, [tmp_path / name], kind="docs", **options)

    return take


def outcome(reports):
    return [(report.title or report.name, report.status, report.audience) for report in reports]


def test_a_notion_export_is_read_as_it_downloads(take, knowledge):
    download = package({"Export-Part-1.zip": package(EXPORT)})
    page, table = take(download, dry_run=True)
    assert [page.sections[0].text, table.sections[0].text] == [
        "식대는 1만원입니다.\n경조사 표",
        "구분: 결혼 / 경조금: 50만원\n구분: 출산 / 경조금: 20만원",
    ]
    assert ["picture" in warning for warning in page.warnings] == [True]
    assert outcome(take(download)) == [("복지 안내", "imported", "employees"), ("경조사 표", "imported", "employees")]
    changed = EXPORT | {f"{PAGE}/{TABLE}_all.csv": "구분,경조금\n결혼,50만원\n출산,30만원"}
    assert [(each.status, bool(each.replaced)) for each in take(package(changed))] == [
        ("unchanged", False),
        ("imported", True),
    ]
    assert not list(knowledge.folder.glob("upload-*"))


def test_an_unpacked_export_is_read_alike_and_followed(knowledge, tmp_path):
    for name, content in EXPORT.items():
        path = tmp_path / "drive" / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        os.utime(path, (10**9, 10**9))
    found = find_files([tmp_path / "drive"])
    assert (len(found.files), found.skipped) == (2, [])
    assert [file.state for file in sync_folder(knowledge, tmp_path / "drive")] == ["applied", "applied"]


def test_a_page_without_its_table_says_so(take):
    [report] = take(EXPORT[f"{PAGE}.md"], f"{PAGE}.md")
    assert any(f"({TABLE}.csv) was not imported" in warning for warning in report.warnings)


def test_marks_hold_inside_an_archive_and_for_a_marked_pages_table(take):
    files = {
        "인사팀전용/징계.md": "정직 2개월입니다.",
        "보수.md": "대외비\n\n[표](임원.csv)",
        "임원.csv": "직위,보수\n상무,9",
    }
    assert {report.audience for report in take(package(files), audience="employees")} == {"hr"}


def test_a_file_that_is_skipped_fails_every_time(take):
    archive = package({"../../안내.md": "주차는 무료입니다.", "scan.png": png(9, 9)})
    assert outcome(take(archive)) == [("안내", "imported", "employees"), ("Export.zip/scan.png", "failed", None)]
    assert [report.status for report in take(archive)] == ["unchanged", "failed"]


@pytest.mark.parametrize("encoding", ["cp949", "utf-8"])
def test_names_that_an_archive_does_not_declare(take, encoding):
    name = "인사팀전용/징계 기준.txt".encode(encoding)
    archive = package({"x" * len(name): "정직 2개월입니다."}).replace(b"x" * len(name), name)
    assert outcome(take(archive)) == [("징계 기준", "imported", "hr")]


def test_an_archive_has_limits(take, monkeypatch):
    def error(files):
        return take(package(files))[0].error

    assert "nested too deep" in error({"a.zip": package({"b.zip": package(EXPORT)})})
    assert "200 times its size" in error({"a.zip": package({"a.txt": " " * 5_000_000})})
    monkeypatch.setattr(exports, "MOST_FILES_IN_AN_ARCHIVE", 3)
    assert "limit of 3 files" in error(EXPORT)


@pytest.mark.parametrize(("stamp", "audience"), [("", "employees"), ("대외비", "hr")])
def test_each_book_of_a_collection_has_its_own_title_and_date(take, stamp, audience):
    reports = take(BOOKS.format(stamp=stamp), "규정집_20260901.txt")
    assert [(each.title, each.revised, each.audience) for each in reports] == [
        ("연구비규정", date(2025, 6, 1), audience),
        ("복무규정", date(2019, 3, 1), audience),
    ]


def test_one_title_cannot_be_given_to_several_books(take):
    with pytest.raises(ChangguError, match="holds 2 documents"):
        take(BOOKS.format(stamp=""), "규정집.txt", choices=FilingChoice(title="사규"))


def test_an_archive_with_korean_names_is_read_in_an_ascii_locale(tmp_path):
    (tmp_path / "a.zip").write_bytes(package({"위키/주차.txt": "주차장은 지하에 있다."}))
    script = (
        "import pathlib; from knowledge.files.exports import name_without_id, unpack;"
        "[file] = unpack(pathlib.Path('a.zip').read_bytes(), pathlib.Path()); print(ascii(name_without_id(file.path)))"
    )
    locale = {"LC_ALL": "C", "PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0", "PYTHONPATH": os.pathsep.join(sys.path)}
    shown = subprocess.check_output([sys.executable, "-c", script], cwd=tmp_path, env=locale, text=True)
    assert shown.strip() == ascii("주차")
