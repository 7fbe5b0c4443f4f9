from sqlalchemy import event

from bot.inbox.store import Store
from bot.storage.checkpoints import open_checkpoints
from bot.storage.databases import Location, autocommitting, open_engine
from bot.thread_log.audit import Auditor
from tests.bot.inbox.test_inbox import message


def test_the_commit_before_an_ack_or_a_post_waits_for_the_disk_and_a_claim_does_not(app):
    store, levels = Store(app.threads), {}

    @event.listens_for(autocommitting(app.threads), "before_cursor_execute")
    def note_level(connection, cursor, statement, *_):
        levels[statement.split()[0]] = cursor.execute("PRAGMA synchronous").fetchone()[0]

    store.add(message("a"))
    claim = store.claim("a", "here")
    assert (levels["INSERT"], levels["UPDATE"]) == (2, 1)  # FULL and NORMAL
    store.begin_post(claim, [])
    assert levels["UPDATE"] == 2


def test_an_audit_entry_and_a_change_at_the_help_desk_wait_for_the_disk(app):
    levels = []

    @event.listens_for(app.threads, "commit")
    def note_level(connection):
        levels.append(connection.connection.driver_connection.execute("PRAGMA synchronous").fetchone()[0])

    Auditor(app.threads, "admin@example.com", "cli").note("sign_in")
    app.requests.place("request", "1.0")
    assert levels == [2, 2]
    with app.threads.connect() as connection:
        assert connection.exec_driver_sql("PRAGMA synchronous").scalar() == 1


def test_a_threads_memory_waits_for_the_disk(tmp_path):
    with open_checkpoints(Location(tmp_path)) as checkpoints, checkpoints.changing("a") as saver:
        assert saver.conn.execute("PRAGMA synchronous").fetchone() == (2,)  # FULL


def test_a_change_to_the_companys_data_waits_for_the_disk(app):
    with app.knowledge.engine.begin() as connection:
        assert connection.exec_driver_sql("PRAGMA synchronous").scalar() == 2  # FULL


def test_postgres_waits_for_the_disk_even_if_it_is_set_not_to(postgres_url, tmp_path):
    engine = open_engine(Location(tmp_path, postgres_url), "threads")
    with engine.begin() as connection:
        connection.exec_driver_sql(f"ALTER DATABASE {engine.url.database} SET synchronous_commit = off")
    engine.dispose()
    with engine.connect() as connection:
        assert connection.exec_driver_sql("SHOW synchronous_commit").scalar() == "on"
    engine.dispose()
