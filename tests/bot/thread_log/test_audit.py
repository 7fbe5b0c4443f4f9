from bot.thread_log.audit import Auditor, every_entry


def test_a_reason_is_masked_like_a_message(app):
    Auditor(app.threads, "admin@example.com", "10.0.0.1").note("open_turn", reason="900101-1234567 오답 확인")

    [entry] = every_entry(app.threads)

    assert entry.reason == "[주민등록번호] 오답 확인"
