import html
import re
from dataclasses import replace

import pytest

from bot.question import Question
from knowledge import syncing
from knowledge.documents.store import list_documents, list_editions
from knowledge.records.faq import FaqEntry, list_faq, save_faq
from knowledge.records.store import stored_tables
from tests.knowledge.files.builders import package

ROSTER = """사번,이름,이메일,부서,연봉
1,김가온,admin@example.com,재무팀,77777777
2,이나래,b@example.com,재무팀,1
3,박다온,c@example.com,총무팀,1
"""
RULES = "# 징계 규정\n\n## 제1조(감봉)\n\n감봉은 석 달을 넘기지 않는다.\n"
HRS_ALONE = re.compile(r"13\.25(?![\d%])|석 달")


def preview(admin, kind, name, content, **fields):
    return admin.submit("/admin/data/upload", files={"files": (name, content.encode())}, kind=kind, **fields)


def confirm(admin, page, **fields):
    carried = re.findall(r'<input type="hidden" name="([^"]+)" value="([^"]*)"', page.text)
    return admin.submit("/admin/data/upload", confirm="yes", **{k: html.unescape(v) for k, v in carried}, **fields)


def rows_stored(app, kind):
    return next(table.rows for table in stored_tables(app.knowledge) if table.kind == kind)


def test_a_table_is_previewed_then_stored_then_removed(app, admin):
    page = preview(admin, "people", "명부.csv", ROSTER)
    assert re.search(r"저장하지 않는 열.*연봉", page.text)
    assert ("김가온" in page.text, rows_stored(app, "people")) == (True, 0)

    confirm(admin, page)
    assert "이나래" in admin.get("/admin/data/tables/people").text
    assert not [path for path in app.location.folder.rglob("*.*") if b"77777777" in path.read_bytes()]

    admin.submit("/admin/data/tables/people/remove")
    assert rows_stored(app, "people") == 0


def test_the_roster_shows_an_admin_no_hire_date_future_joiner_or_leaver(admin):
    roster = "이름,입사일,퇴사일\n김가온,2019-03-04,\n이나래,2099-01-05,\n박다온,2018-02-05,2020-06-30\n"
    confirm(admin, preview(admin, "people", "명부.csv", roster))
    page = admin.get("/admin/data/tables/people").text
    assert [each for each in ("김가온", "2019-03-04", "이나래", "박다온") if each in page] == ["김가온"]


@pytest.mark.parametrize(
    ("kind", "header", "rows"),
    [
        ("faq", "질문,답변,공개 범위", ["주차 되나요?,네,임직원", "감원 대상은?,비밀,HR 전용", "식대는?,만 원,임직원"]),
        (
            "people",
            "이름,부서,입사일",
            ["주차원,총무팀,2019-03-04", "감원희,재무팀,2099-01-05", "김가온,재무팀,2019-03-04"],
        ),
    ],
)
def test_a_preview_counts_the_rows_of_hr_that_would_go_without_naming_them(admin, kind, header, rows):
    confirm(admin, preview(admin, kind, "표.csv", "\n".join([header, *rows])))
    page = preview(admin, kind, "표.csv", f"{header}\n{rows[-1]}").text
    assert ("주차" in page, "감원" in page) == (True, False)
    assert re.search(r"삭제\D+2\D", page)


def test_the_assets_show_an_admin_no_serial_number_or_leavers_asset(admin):
    confirm(admin, preview(admin, "people", "명부.csv", "이름,퇴사일\n김가온,\n박다온,2020-06-30\n"))
    assets = "자산번호,품명,사용자,일련번호\nNB-1,노트북,김가온,SN777\nNB-2,노트북,박다온,\nNB-3,노트북,,\n"
    confirm(admin, preview(admin, "assets", "자산.csv", assets))
    page = admin.get("/admin/data/tables/assets").text
    assert [each for each in ("NB-1", "SN777", "NB-2", "박다온", "NB-3") if each in page] == ["NB-1", "NB-3"]


def test_losing_over_half_of_the_rows_needs_a_confirmation(app, admin):
    confirm(admin, preview(admin, "people", "명부.csv", ROSTER))
    page = preview(admin, "people", "명부.csv", "이름,부서\n김가온,재무팀\n")

    assert (confirm(admin, page).status_code, rows_stored(app, "people")) == (400, 3)
    assert (confirm(admin, page, force="yes").status_code, rows_stored(app, "people")) == (200, 1)


def test_a_column_can_be_chosen_by_hand(admin):
    page = preview(admin, "people", "명부.csv", "이름,둥지\n김가온,재무팀\n", **{"typed-team": "둥지"})
    confirm(admin, page, **{"typed-team": "미리 보지 않은 값"})

    assert "재무팀" in admin.get("/admin/data/tables/people").text


def test_a_document_is_previewed_then_stored_then_removed(app, admin):
    page = preview(admin, "docs", "../../징계.md", RULES)
    assert ("석 달" in page.text, list_documents(app.knowledge)) == (True, [])

    confirm(admin, page)
    [document] = list_documents(app.knowledge)
    assert document.name == "징계.md"
    assert "석 달" in admin.get(f"/admin/data/document?id={document.id}").text

    admin.submit(f"/admin/data/document/remove?id={document.id}")
    assert list_documents(app.knowledge) == []


@pytest.mark.parametrize(
    ("kind", "name"), [("people", "a.xlsx"), ("docs", "a.pdf"), ("docs", ".."), ("docs", "가" * 99)]
)
def test_a_bad_file_is_explained_and_cannot_be_confirmed(admin, kind, name):
    page = preview(admin, kind, name, "\x00\x01")

    assert 'class="notice bad"' in page.text
    assert 'name="confirm"' not in page.text


def test_an_export_is_previewed_file_by_file(admin):
    export = package({"위키/징계.md": RULES, "위키/scan.tif": "?"})
    page = admin.submit("/admin/data/upload", files={"files": ("Export.zip", export)}, kind="docs").text

    assert "징계 규정" in page
    assert "1개는 반영할 수 없어요: Export.zip/위키/scan.tif" in page


def test_neither_data_nor_try_it_shows_what_is_hrs(admin_is_also_hr, app, admin):
    confirm(admin, preview(admin, "people", "명부.csv", ROSTER))
    confirm(admin, preview(admin, "leave", "연차.csv", "사번,이름,잔여\n1,김가온,13.25\n2,이나래,13.25\n"))
    confirm(admin, preview(admin, "docs", "징계.md", RULES, audience="hr"))
    entry = save_faq(app.knowledge, FaqEntry("", "감봉 기간", "석 달이에요.", audience="hr"))

    for text in ("내 연차 며칠 남았어?", "이나래 연차 며칠 남았어?", "감봉 기간"):
        as_hr = Question(channel="slack", thread=text, speaker="slack:U1", email="admin@example.com", text=text)
        assert HRS_ALONE.search(app.answer(as_hr).text)
        assert text in admin.submit("/admin/try", text=text).text

    assert not HRS_ALONE.search(admin.crawl())
    assert admin.get(f"/admin/data/faq/edit?id={entry.id}").status_code == 404


def test_trying_as_an_outsider_finds_no_colleague(admin):
    confirm(admin, preview(admin, "people", "명부.csv", ROSTER))

    assert "총무팀" in admin.submit("/admin/try?place=channel", text="박다온 어느 팀이야?").text
    assert "총무팀" not in admin.submit("/admin/try?place=outside", text="박다온 어느 팀이야?").text


def test_an_faq_entry_is_edited_and_removed(app, admin):
    entry = save_faq(app.knowledge, FaqEntry("", "주차", "지하 1층"))

    admin.submit(f"/admin/data/faq/edit?id={entry.id}", question="주차", answer="지하 2층", audience="public")
    assert list_faq(app.knowledge) == [replace(entry, answer="지하 2층", audience="public")]

    admin.submit(f"/admin/data/faq/remove?id={entry.id}")
    assert list_faq(app.knowledge) == []


@pytest.mark.parametrize("megabytes", [21, 31])
def test_an_upload_over_the_limit_is_refused(admin, megabytes):
    page = preview(admin, "docs", "a.txt", "x" * megabytes * 2**20)

    assert (page.status_code, "20MB" in page.text) == (413, True)


def test_hrs_faq_entry_is_edited_after_a_reason(no_dm_review, admin_is_also_hr, app, admin):
    entry = save_faq(app.knowledge, FaqEntry("", "감봉 기간", "석 달", audience="hr"))
    assert "석 달" in admin.submit("/admin/data/faq/open", reason="인사팀 요청으로 수정").text

    admin.submit(f"/admin/data/faq/edit?id={entry.id}", question="감봉 기간", answer="두 달", audience="hr")
    assert list_faq(app.knowledge) == [replace(entry, answer="두 달")]
    assert "인사팀 요청으로 수정" in admin.get("/admin/audit?action=open_faq").text
    assert "인사팀 요청으로 수정" not in admin.get("/admin/audit/export.csv?action=save_faq&since=").text


def test_a_synonym_shows_its_effect_and_is_removed_alone(admin):
    confirm(admin, preview(admin, "docs", "징계.md", RULES))
    admin.submit("/admin/data/synonyms", word="깎임", meaning="감액")
    assert "석 달" in admin.submit("/admin/data/synonyms", word="깎임", meaning="감봉", ask="깎임 규정").text

    for _ in range(2):
        page = admin.submit("/admin/data/synonyms/remove", word="깎임", meaning="감봉")
        assert (page.status_code, "→ 감액" in page.text, "→ 감봉" in page.text) == (200, True, False)


def test_a_mark_can_be_overruled_in_the_preview(app, admin):
    page = preview(admin, "docs", "징계(대외비).md", RULES)
    assert 'name="audience-0.0"' in page.text
    confirm(admin, page, **{"key": "0.0", "audience-0.0": "employees"})
    assert list_documents(app.knowledge)[0].audience == "employees"


def test_a_leave_preview_shows_the_values_of_the_file(admin):
    assert "13.25" in preview(admin, "leave", "연차.csv", "사번,이름,잔여\n1,김가온,13.25\n").text


def test_a_document_is_renamed_in_its_preview(app, admin):
    confirm(admin, preview(admin, "docs", "a.md", RULES))
    page = preview(admin, "docs", "b.md", "# 징계 규정\n\n동호회 회원은 세 번 빠지면 나간다.")
    confirm(admin, page, **{"key": "0.0", "choice-0.0": "rename", "title-0.0": "동호회 회칙"})
    assert {document.title for document in list_documents(app.knowledge)} == {"징계 규정", "동호회 회칙"}


@pytest.fixture
def followed(environment, monkeypatch, tmp_path):
    monkeypatch.setenv("CHANGGU_SYNC_FOLDER", str(tmp_path / "drive"))
    monkeypatch.setattr(syncing, "QUIET_SECONDS", 0)
    (tmp_path / "drive").mkdir()
    return tmp_path / "drive"


def test_a_held_file_is_reviewed_without_being_shown(followed, app, admin):
    (followed / "export.csv").write_text("사번,이름,잔여\n1,김가온,13.25\n")
    [held] = syncing.sync_folder(app.knowledge, followed)
    assert "export.csv" in admin.get("/admin/data").text

    page = admin.submit("/admin/data/upload", held=held.path, digest=held.digest, kind="leave")
    assert not re.search('13.25|name="content"', page.text)
    confirm(admin, page)
    assert (rows_stored(app, "leave"), syncing.list_synced(app.knowledge)[0].state) == (1, "applied")

    (followed / "export.csv").write_text("사번,이름,잔여\n1,김가온,1\n2,이나래,2\n")
    assert confirm(admin, page).status_code == 400  # it is no longer what was previewed
    syncing.sync_folder(app.knowledge, followed)
    assert rows_stored(app, "leave") == 2


def review(admin, held, **fields):
    return admin.submit("/admin/data/upload", held=held.path, digest=held.digest, **{"kind": "docs"} | fields)


def titles(app):
    return {document.title for document in list_documents(app.knowledge)}


def test_applying_a_held_archive_brings_back_no_removed_page(followed, app, admin):
    def remove(title):
        [id] = [each.id for each in list_documents(app.knowledge) if each.title == title]
        admin.submit(f"/admin/data/document/remove?id={id}")

    def export(pages):
        (followed / "위키.zip").write_bytes(package(pages))
        return syncing.sync_folder(app.knowledge, followed)[0]

    pages = {"징계.md": RULES, "계획.md": "# 구조조정 계획\n\n재무팀은 3월까지 인원을 줄인다."}
    export(pages)
    remove("구조조정 계획")
    pages["동호회.md"] = "# 징계 규정\n\n동호회 회원은 세 번 빠지면 나간다."
    held = export(pages)
    assert held.state == "held"

    confirm(admin, review(admin, held), **{"key": "0.1", "choice-0.1": "rename", "title-0.1": "동호회 회칙"})
    assert titles(app) == {"징계 규정", "동호회 회칙"}

    remove("동호회 회칙")
    assert export(pages | {"주차.md": "# 주차 안내\n\n주차장은 지하에 있다."}).state == "applied"
    assert titles(app) == {"징계 규정", "주차 안내"}


def test_an_admin_who_is_not_hr_cannot_open_up_what_is_hrs(app, admin):
    confirm(admin, preview(admin, "docs", "징계.md", RULES, audience="hr"))
    save_faq(app.knowledge, FaqEntry("", "감봉 기간", "석 달", audience="hr"))
    [document] = list_documents(app.knowledge)

    assert "/document/audience" not in admin.get("/admin/data").text
    assert admin.submit(f"/admin/data/document/audience?id={document.id}", audience="public").status_code == 403
    assert admin.submit("/admin/data/faq/open", reason="인사팀 요청으로 수정").status_code == 403
    assert "HR 담당자만" in preview(admin, "docs", "징계.md", RULES, audience="employees", confirm="yes").text
    assert list_documents(app.knowledge)[0].audience == "hr"
    assert not HRS_ALONE.search(admin.crawl())


def test_an_admin_who_is_hr_can(admin_is_also_hr, app, admin):
    confirm(admin, preview(admin, "docs", "징계.md", RULES, audience="hr"))
    admin.submit(f"/admin/data/document/audience?id={list_documents(app.knowledge)[0].id}", audience="employees")
    assert list_documents(app.knowledge)[0].audience == "employees"


@pytest.mark.parametrize(
    "fields",
    [
        {"audience": "employees"},
        {"key": "0.0", "audience-0.0": "public"},
        {"key": "0.0", "choice-0.0": "replace", "rival-0.0": "징계 규정"},
        {"key": "0.0", "choice-0.0": "replace", "rival-0.0": "주차 안내"},
        {"kind": "law"},
    ],
)
def test_only_hr_can_open_up_a_marked_file_of_the_folder(followed, app, admin, fields):
    confirm(admin, preview(admin, "docs", "징계.md", RULES))
    confirm(admin, preview(admin, "docs", "주차(대외비).md", "# 주차 안내\n\n지하에 댄다.", audience="employees"))
    (followed / "징계(대외비).md").write_text(RULES.replace("석 달", "넉 달"))
    [held] = syncing.sync_folder(app.knowledge, followed)
    assert 'name="audience-0.0"' not in review(admin, held).text

    review(admin, held, confirm="yes", **fields)
    editions = [each for found in list_editions(app.knowledge) for each in found]
    assert all(each.audience == "hr" for each in editions if each.name == held.path)


def test_only_hr_can_apply_a_marked_faq_of_the_folder(followed, app, admin):
    (followed / "FAQ(대외비).csv").write_text("질문,답변\n감봉 기간,석 달\n")
    [held] = syncing.sync_folder(app.knowledge, followed)
    assert "HR 담당자만" in review(admin, held, kind="faq", confirm="yes").text
    assert list_faq(app.knowledge) == []
