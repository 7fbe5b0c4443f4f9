import re
from datetime import date, datetime, time, timedelta

from bot.inbox.message import InboundMessage
from bot.inbox.store import Store
from bot.settings import SEOUL
from knowledge.records.importing import import_table
from tests.bot.thread_log.turns import log_dm, log_turn, part


def words_of(page):
    return " ".join(re.sub(r"<[^>]+>", " ", page.text).split())


def test_the_figures_count_sealed_turns_too(app, admin):
    for _ in range(3):
        log_turn(app, "식비", ms=20, tokens=1000)
    log_dm(app, "주차", part("주차", status="not_found"), ms=2500)

    words = words_of(admin.get("/admin/overview?days=30"))

    for figure in ("질문 4 ", "답변한 비율 75%", "20ms 95%는 2.5초", "토큰 입력 3,000"):
        assert figure in words


def test_a_waiting_message_and_an_old_table_are_pointed_out(app, admin, tmp_path):
    sheet = tmp_path / "sheet.csv"
    for kind, header, days_ago in [("people", "이름", 46), ("projects", "프로젝트명", 120)]:
        sheet.write_text(f"{header},담당 부서\n가온,재무팀\n", encoding="utf-8")
        import_table(app.knowledge, kind, sheet, today=app.settings.today() - timedelta(days=days_ago))
    Store(app.threads).add(InboundMessage(id="m1", channel="slack", thread="t", speaker="U1", sent_at=0))

    words = words_of(admin.get("/admin/overview"))

    assert "답을 기다리는 메시지 1건" in words
    assert re.findall(r"올린 지 (\d+)일", words) == ["46"]


def test_a_month_or_a_range_is_counted_without_trials(app, admin):
    for day in (date(2026, 1, 31), date(2026, 2, 1), date(2026, 2, 28), date(2026, 3, 1)):
        log_turn(app, "식비", at=datetime.combine(day, time(), SEOUL))
    log_turn(app, "시험", at=datetime(2026, 2, 2, tzinfo=SEOUL), channel="console", trial=True)

    assert "질문 2 " in words_of(admin.get("/admin/overview?month=2026-02"))
    assert "질문 3 " in words_of(admin.get("/admin/overview?since=2026-01-31&until=2026-02-28"))
    for wrong in ("month=2026-13", "since=2026-02-02&until=2026-02-01", "until=0001-01-01", "month=9999-12"):
        assert admin.get(f"/admin/overview?{wrong}").status_code == 400
