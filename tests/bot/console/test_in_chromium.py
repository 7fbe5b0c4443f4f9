"""The console in a real browser, on the demo company."""

import os
import re
import shutil
import socket
import threading

import pytest
import uvicorn
from playwright.sync_api import expect, sync_playwright

from bot.app import App
from bot.console.signin import issue_link
from bot.question import Question
from knowledge.records.faq import list_faq

TWO_PARTS = "클라우드운영팀 GPU 서버 자산 현황을 알려주고, 출장 규정상 식비 한도도 함께 알려줘"


@pytest.fixture(scope="module")
def chromium():
    path = next(filter(None, map(shutil.which, ("chromium", "chromium-browser", "google-chrome"))), None)
    if not path:
        (pytest.fail if os.environ.get("CI") else pytest.skip)("there is no Chromium on PATH")
    with sync_playwright() as playwright:
        loopback_only = "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"
        yield playwright.chromium.launch(executable_path=path, args=[loopback_only, "--disable-quic"])


@pytest.fixture
def listener():
    with socket.create_server(("127.0.0.1", 0)) as listener:
        yield listener


@pytest.fixture
def app(environment, listener, monkeypatch):
    monkeypatch.setenv("CHANGGU_PUBLIC_URL", f"http://127.0.0.1:{listener.getsockname()[1]}")
    return App(demo=True)


@pytest.fixture
def page(chromium, app, server, listener):
    """Signed in, with scripts off. Anything that the content policy blocks fails the test."""
    running = uvicorn.Server(uvicorn.Config(server, log_config=None, ws="none"))
    thread = threading.Thread(target=running.run, args=([listener],), daemon=True)
    thread.start()
    complaints = []
    with chromium.new_context(java_script_enabled=False) as context:
        page = context.new_page()
        page.on("console", lambda message: message.type in ("error", "warning") and complaints.append(message.text))
        page.goto(issue_link(app, "admin@example.com"))
        page.get_by_role("button", name="로그인").dblclick()
        yield page
    running.should_exit = True
    thread.join()
    assert complaints == []


def ask(app, text):
    thread = f"slack:T:C:{len(text)}"
    return app.answer(Question(channel="slack", thread=thread, speaker="U", text=text, shared=True, room="channel"))


def go(page, name):
    page.get_by_role("navigation", name="주 메뉴").get_by_role("link", name=name).click()


def test_a_request_goes_round_in_the_console_alone_and_becomes_an_faq_entry(page):
    go(page, "시험하기")
    page.get_by_label("질문", exact=True).fill("사내 수영장 있어요?")
    page.keyboard.press("Enter")
    page.get_by_text("담당자에게 묻기").click()
    page.get_by_role("button", name="문의 보내기").click()
    go(page, "문의")
    page.get_by_role("link", name="사내 수영장").click()
    page.get_by_label("보낼 답변").fill("수영장은 없고, 옆 건물 <수영장>을 반값에 쓸 수 있어요.")
    page.get_by_role("button", name="답변 보내기").dblclick()
    page.get_by_label("질문", exact=True).fill("회사에 수영장이 있나요?")
    page.get_by_role("button", name="FAQ로 저장").click()
    expect(page.get_by_label("지금의 답변")).to_contain_text("반값")
    page.get_by_role("link", name="물은 사람의 화면 보기").click()
    expect(page.locator("#requests").get_by_text("옆 건물 <수영장>")).to_have_count(1)
    page.get_by_role("button", name="해결됐어요").click()
    page.get_by_label("질문", exact=True).fill("내 문의 어떻게 됐어?")
    page.keyboard.press("Enter")
    expect(page.get_by_role("listitem").filter(has_text="해결됨").last).to_be_visible()
    go(page, "현황")
    expect(page.get_by_text("1건 (답변 1건)")).to_be_visible()


def test_finding_a_two_part_turn_and_opening_a_step(app, page):
    tool = next(step for step in ask(app, TWO_PARTS).trace if step.kind == "tool" and step.caller == "directory")
    ask(app, "안녕")
    page.reload()

    page.get_by_label("검색어").fill("gpu 식비")
    page.keyboard.press("Enter")
    expect(page.locator(".thread")).to_have_count(1)
    page.get_by_role("link", name=TWO_PARTS).click()

    expect(page.get_by_text("동시에 실행")).to_be_visible()
    expect(page.get_by_role("complementary")).to_have_count(0)
    page.locator(f"#mark-{tool.id}").click()
    expect(page.get_by_role("complementary")).to_contain_text(re.compile("입력.*클라우드운영팀.*결과", re.DOTALL))


def test_a_step_opens_and_closes_by_keyboard(app, page):
    ask(app, TWO_PARTS)
    page.reload()
    page.get_by_role("link", name=TWO_PARTS).press("Enter")

    page.locator("#mark-1").press("Enter")
    expect(page.get_by_role("complementary")).to_contain_text("내장 해석기")
    page.keyboard.press("Tab")
    page.keyboard.press("Enter")

    expect(page.get_by_role("complementary")).to_have_count(0)
    expect(page.locator("#mark-1")).to_be_focused()


def test_an_uploaded_document_answers_only_once_it_is_confirmed(app, page, tmp_path):
    rules = tmp_path / "수영장 이용 규정.md"
    rules.write_text(
        "# 수영장 이용 규정\n\n제1조(이용 시간) 수영장 이용 시간은 새벽 5시부터로 한다.\n", encoding="utf-8"
    )
    go(page, "자료")

    page.get_by_label("문서 파일").set_input_files(rules)
    page.get_by_role("button", name="문서 미리 보기").click()
    expect(page.get_by_text("새벽 5시부터")).to_be_visible()
    assert "새벽 5시" not in ask(app, "수영장 이용 시간").text
    page.get_by_role("button", name="반영하기").click()

    expect(page.get_by_text("반영함")).to_be_visible()
    assert "새벽 5시" in ask(app, "수영장 이용 시간은?").text


def test_an_unanswered_question_becomes_an_faq_that_then_answers(app, page):
    question, answer = "옥상 텃밭 분양은 어떻게 받아요?", "매년 3월에 총무팀이 추첨해요."
    assert ask(app, question).parts[0].answer.status != "answered"
    go(page, "개선할 질문")

    page.get_by_role("link", name=question).click()
    page.get_by_label("답변", exact=True).fill(answer)
    page.get_by_role("button", name="FAQ로 저장").click()
    expect(page.get_by_role("link", name=question)).to_have_count(0)

    go(page, "시험하기")
    expect(page.get_by_label("질문", exact=True)).to_be_focused()
    page.get_by_label("질문", exact=True).fill(question)
    page.keyboard.press("Enter")
    expect(page.locator(".message.bot")).to_contain_text(answer)


def test_a_calculation_is_changed_in_its_form_and_a_wrong_value_is_marked(page):
    page.get_by_role("link", name="시험하기").first.click()
    page.get_by_role("textbox", name="질문").fill("과세표준 5천만 원의 산출세액은?")
    page.get_by_role("button", name="보내기").click()
    page.get_by_text("조건 바꾸기").click()
    base, submit = page.get_by_role("textbox", name="과세표준"), page.get_by_role("button", name="계산하기")
    expect(base).to_have_value("5,000만 원")
    base.fill('"><b>많이')
    submit.click()
    expect(base).to_have_value('"><b>많이')
    expect(base).to_have_accessible_description(re.compile("원화 금액"))
    base.fill("6천만")
    page.get_by_text("다른 조건").click()
    page.get_by_label("귀속 연도").fill("2025")
    submit.click()
    expect(page.locator(".message.bot").last).to_contain_text("8,640,000")
    expect(page.locator(".message.person").last).to_contain_text("과세표준 6,000만 원 · 귀속 연도 2025년")


def upload(page, what, path, text):
    path.write_text(text, encoding="utf-8")
    go(page, "자료")
    page.get_by_label(f"{what} 파일").set_input_files(path)
    page.get_by_role("button", name=f"{what} 미리 보기").click()


def test_a_file_in_doubt_is_asked_about_and_its_replacing_is_undone(app, page, tmp_path):
    upload(page, "문서", tmp_path / "동호회.md", "# 운영 지침\n\n제1조(활동비) 동호회 활동비는 분기마다 83,000원이다.")
    page.get_by_role("button", name="반영하기").click()
    upload(page, "문서", tmp_path / "수영장.md", "# 운영 지침\n\n제1조(개장) 수영장은 새벽 5시에 연다.")
    page.get_by_role("button", name="반영하기").click()  # the browser does not go on without a choice
    expect(page.get_by_text("바꾸면 빠지는 항목")).to_be_visible()
    page.get_by_label("바꾸기").check()
    page.get_by_role("button", name="반영하기").click()
    expect(page.get_by_text("이전 판을 대신해요")).to_be_visible()
    assert "83,000원" not in ask(app, "동호회 활동비").text

    page.go_back()
    expect(page.get_by_role("heading", name="미리 보기")).to_be_visible()
    page.go_forward()
    page.get_by_role("link", name="이력 보기").click()
    page.get_by_role("button", name="이 판으로 되돌리기").click()
    expect(page.get_by_role("status")).to_contain_text("되돌렸어요")
    assert "83,000원" in ask(app, "동호회 활동비는?").text


def test_a_marked_document_is_hrs_until_the_list_says_otherwise(admin_is_also_hr, app, page, tmp_path):
    upload(page, "문서", tmp_path / "수영장(대외비).md", "# 수영장 안내\n\n수영장은 새벽 5시에 연다.")
    expect(page.get_by_label("이 문서를 볼 수 있는 사람")).to_be_visible()
    page.get_by_role("button", name="반영하기").click()
    go(page, "자료")
    assert "새벽 5시" not in ask(app, "수영장 몇 시").text
    row = page.get_by_role("listitem").filter(has_text="수영장 안내")
    row.get_by_role("combobox").select_option("employees")
    row.get_by_role("button", name="바꾸기").click()
    expect(page.get_by_role("status")).to_be_visible()
    assert "새벽 5시" in ask(app, "수영장 몇 시야").text


def test_a_roster_that_loses_people_names_them_and_is_undone(app, page, tmp_path):
    upload(page, "표", tmp_path / "명부.csv", "이름,부서\n가상일,재무팀\n")
    expect(page.locator(".notice", has_text="파일에 없어서 빠지는 행")).to_contain_text("진아린")
    page.get_by_role("checkbox").check()
    page.get_by_role("button", name="반영하기").click()
    page.get_by_role("button", name="반영하기 전으로 되돌리기").click()
    expect(page.get_by_role("status")).to_contain_text("되돌렸어요")
    assert "@" in ask(app, "진아린 님 이메일").text


def test_a_written_faq_shows_its_reply_and_survives_its_own_download(app, page, tmp_path):
    def write(question):
        go(page, "자료")
        page.get_by_role("link", name="FAQ", exact=True).first.click()
        page.get_by_role("link", name="FAQ 추가").click()
        page.get_by_label("질문", exact=True).fill(question)
        page.get_by_label("답변", exact=True).fill("- 3월에 추첨해요.")
        page.get_by_role("button", name="저장").click()

    write("옥상 텃밭 분양은 어떻게 받아요?")
    expect(page.get_by_label("지금의 답변")).to_contain_text("3월에 추첨해요")
    with page.expect_download() as download:
        page.get_by_role("link", name="CSV 내려받기").click()
    before = {(entry.question, entry.answer, entry.audience) for entry in list_faq(app.knowledge)}

    go(page, "자료")
    page.get_by_label("표 종류").select_option("faq")
    page.get_by_label("표 파일").set_input_files(
        {"name": "faq.csv", "mimeType": "text/csv", "buffer": download.value.path().read_bytes()}
    )
    page.get_by_role("button", name="표 미리 보기").click()
    page.get_by_role("button", name="반영하기").click()
    expect(page.get_by_text("반영함")).to_be_visible()
    expect(page.get_by_text("콘솔의 답을 그대로")).to_have_count(0)
    assert {(entry.question, entry.answer, entry.audience) for entry in list_faq(app.knowledge)} == before


def test_the_list_keeps_its_filters_and_the_export_obeys_the_screen(app, page):
    ask(app, TWO_PARTS)
    ask(app, "안녕")
    page.reload()
    page.get_by_label("검색어").fill("gpu")
    with page.expect_download() as download:
        page.get_by_role("button", name="JSONL 내려받기").click()
    assert len(download.value.path().read_text().splitlines()) == 1

    page.get_by_role("button", name="찾기").click()
    page.get_by_role("link", name=TWO_PARTS).click()
    page.get_by_role("link", name="대화 전체").click()
    page.get_by_role("link", name="대화 목록").click()
    expect(page.get_by_role("status")).to_have_text("질문 1건")
