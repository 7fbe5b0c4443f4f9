"""What was removed or replaced leaves the files, also while a process keeps them open."""

import sqlite3
import threading
from contextlib import closing
from pathlib import Path

import pytest

from bot import retention
from bot.inbox.heartbeat import Heartbeat
from bot.inbox.message import InboundMessage
from bot.inbox.store import Store
from knowledge.documents.editions import remove_document
from knowledge.documents.store import editions_titled
from knowledge.records.faq import FaqEntry, remove_faq, save_faq
from knowledge.records.history import list_versions
from knowledge.records.importing import import_table
from knowledge.records.store import remove_table, remove_version
from knowledge.scrubbing import scrub
from tests.traces import stored

SECRET = "퓨뎡쀍"


def lingers(app):
    """The index holds pairs of syllables, each without the bytes that it shares with the one before."""
    return any(pair.encode()[1:] in stored(app) for pair in (SECRET[:2], SECRET[1:]))


@pytest.mark.parametrize("how", ["removed", "replaced"])
def test_a_document_leaves_the_store_and_the_index(either_database, app, shelve, ask, how):
    shelve("출장 규정", "제1조(식비)\n출장 식비는 하루 4만원으로 한다.")
    shelve("징계 기록", f"제1조(대상)\n{SECRET} 사건의 대상자는 감봉한다.", audience="hr")
    assert ask("출장 식비").sources
    assert lingers(app)

    if how == "removed":
        remove_document(app.knowledge, "징계 기록")
    else:
        shelve("징계 기록", "제1조(대상)\n대상자가 없다.", audience="hr")
        remove_document(app.knowledge, "징계 기록", editions_titled(app.knowledge, "징계 기록")[0].key)

    assert not lingers(app)
    assert ask("출장 식비").sources


@pytest.mark.parametrize("how", ["removed", "replaced"])
@pytest.mark.parametrize(
    ("kind", "sheet"),
    [
        ("people", "사번,이름,부서\n1,{0},{0}팀\n"),
        ("assets", "자산번호,자산명,사용자\nA-1,{0},{0}\n"),
        ("projects", "프로젝트명,PM\n{0},{0}\n"),
        ("leave", "이름,잔여\n{0},3\n"),
        ("faq", "질문,답변\n{0}은 뭔가요?,{0}입니다.\n"),
    ],
)
def test_a_tables_rows_leave_the_store(app, scope, write, kind, sheet, how):
    import_table(app.knowledge, kind, write("old.csv", sheet.format(SECRET)), today=scope.today)
    assert lingers(app)

    if how == "removed":
        remove_table(app.knowledge, kind)
    else:
        import_table(app.knowledge, kind, write("new.csv", sheet.format("가상일")), today=scope.today)
        for version in list_versions(app.knowledge, kind):
            remove_version(app.knowledge, kind, version.key)

    assert list_versions(app.knowledge, kind) == []  # they are compressed, so their bytes would not show
    assert not lingers(app)


def test_an_faq_entry_leaves_the_store(app):
    entry = save_faq(app.knowledge, FaqEntry("", "누가 감봉됐나요?", SECRET, audience="hr"))
    remove_faq(app.knowledge, entry.id)
    assert not lingers(app)


def test_while_it_waits_for_a_reader_others_can_write(app):
    file = app.knowledge.engine.url.database
    with closing(sqlite3.connect(file)) as reader, closing(sqlite3.connect(file, timeout=1)) as writer:
        reader.executescript("BEGIN; SELECT count(*) FROM synonyms")
        scrubbing = threading.Thread(target=scrub, args=(app.location.folder, 30))
        scrubbing.start()
        for number in range(5):
            writer.executescript(f"INSERT INTO synonyms VALUES ('{number}', 'x')")
            scrubbing.join(0.05)
        assert scrubbing.is_alive()
        reader.rollback()
        scrubbing.join()


@pytest.mark.parametrize(
    ("large", "serving", "night", "asked", "cleared"),
    [
        (False, True, False, True, True),
        (True, False, False, True, True),
        (True, True, True, False, True),
        (True, True, True, True, False),
        (True, True, False, False, False),
    ],
)
def test_what_lies_between_rows_is_cleared_unless_that_would_hold_up_replies(
    app, monkeypatch, large, serving, night, asked, cleared
):
    monkeypatch.setattr("knowledge.scrubbing.LARGEST_REWRITTEN", 0 if large else 2**30)
    monkeypatch.setattr("bot.retention.NIGHT_HOURS", range(24) if night else ())
    if serving:
        Heartbeat(app.threads, "server").beat()
    if asked:
        Store(app.threads).add(InboundMessage(id="m", channel="slack", thread="t", speaker="s", sent_at=0))
    file = Path(app.knowledge.engine.url.database)
    with closing(sqlite3.connect(file)) as connection:  # leaves the row's bytes, as a page that was split may
        connection.executescript(f"PRAGMA secure_delete=OFF; INSERT INTO synonyms VALUES ('{SECRET}', ''), ('a', '')")
        connection.executescript("DELETE FROM synonyms WHERE word != 'a'")
    scrub(file.parent)
    assert lingers(app)
    retention.expire(app)
    assert lingers(app) != cleared
