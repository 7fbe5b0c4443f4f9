from datetime import UTC, datetime, timedelta

import pytest

from bot import retention
from bot.app import App
from bot.console.improving.cases import add_case
from bot.console.improving.groups import Gap
from bot.inbox.message import InboundMessage
from bot.inbox.store import Store
from bot.question import Question
from bot.settings import SEOUL
from bot.thread_log.audit import Auditor, every_entry
from bot.thread_log.review.counts import count_turns
from bot.thread_log.tables import audit_entries
from tests.bot.thread_log.turns import log_turn
from tests.standins.platform import wait_for
from tests.traces import stored


def leave_traces(app, name, salary, days_ago=0):
    """Puts the salary in the log, a shared thread's memory, a DM's memory, the gaps, a case and the inbox."""
    at, speaker, text = datetime.now(UTC) - timedelta(days=days_ago), f"slack:{name}", f"연봉 {salary}원 세금 얼마야?"
    who = {"channel": "slack", "thread": "slack:T:C:1", "speaker": speaker}
    reply = app.answer(Question(text=text, email=f"{name}@example.com", shared=True, at=at, **who))
    assert reply.parts[0].answer.figures["총급여"] == salary
    app.conversation.share("slack:T:C:1", f"slack:T:{name}:dm", reply.id)
    app.log.mark_copied(reply.id, f"slack:T:{name}:dm")
    app.log.record_feedback(reply.id, speaker, False)
    add_case(app.threads, Gap(reply.id, 0, "unhelpful", at, "income_tax", False, text), {"text": text})
    Store(app.threads).add(
        InboundMessage(id=name, text=text, sent_at=at.timestamp(), received_at=at.timestamp(), **who)
    )


@pytest.mark.parametrize(
    ("days_ago", "erase"), [(0, lambda app: retention.forget(app, "gaon@example.com")), (91, retention.expire)]
)
def test_erasing_leaves_no_trace_and_keeps_other_people_and_the_counts(either_database, app, days_ago, erase):
    leave_traces(app, "gaon", 51_234_567, days_ago)
    leave_traces(app, "narae", 61_234_567, days_ago and 89)
    assert b"51234567" in stored(app)

    erase(app)

    content = stored(app)
    assert not [trace for trace in (b"51234567", b"51,234,567", b"gaon@", b"slack:gaon") if trace in content]
    counts = count_turns(app.threads, datetime.now(SEOUL).date(), 100)
    assert (counts.turns, counts.by_status["answered"], counts.sums["unhelpful"]) == (2, 2, 2)
    follow_up = Question(
        channel="slack", thread="slack:T:C:1", speaker="slack:narae", text="부양가족 2명이면?", shared=True
    )
    assert app.answer(follow_up).parts[0].answer.figures["총급여"] == 61_234_567


def test_forgetting_reaches_a_vote_on_a_colleagues_turn(app):
    log_turn(app, "식비?", speaker="slack:gaon", email="gaon@example.com")
    app.log.record_feedback(log_turn(app, "주차?"), "slack:gaon", True)

    retention.forget(app, "gaon@example.com")

    assert b"slack:gaon" not in stored(app)


@pytest.mark.parametrize(("days_ago", "kept"), [(730, 1), (732, 0)])
def test_the_audit_log_is_kept_for_two_years(either_database, app, days_ago, kept):
    Auditor(app.threads, "admin@example.com", "10.0.0.1").note("sign_in")
    with app.threads.begin() as connection:
        connection.execute(audit_entries.update().values(at=datetime.now(UTC) - timedelta(days=days_ago)))

    retention.expire(app)

    assert len(list(every_entry(app.threads))) == kept


def test_erased_text_leaves_the_table_files_of_postgres(postgres_url, monkeypatch):
    monkeypatch.setenv("CHANGGU_DATABASE_URL", postgres_url)
    app = App()
    leave_traces(app, "narae", 61_234_567)
    leave_traces(app, "gaon", 51_234_567)
    files = (
        "SELECT pg_read_binary_file(pg_relation_filepath(oid)) FROM pg_class "
        "WHERE oid >= 16384 AND relkind IN ('r', 'i', 't')"  # every table and index but Postgres's own
    )

    def on_disk():
        with app.threads.connect() as connection:
            connection.exec_driver_sql("CHECKPOINT")
            return b"".join(connection.exec_driver_sql(files).scalars())

    assert b"slack:gaon" in on_disk()
    retention.forget(app, "gaon@example.com")
    # A transaction elsewhere on the server can keep deleted rows until the next expiry.
    wait_for(lambda: b"slack:gaon" not in on_disk() or retention.expire(app), seconds=60)
    assert (b"51234567" in on_disk(), b"slack:narae" in on_disk()) == (False, True)
