import stat
from concurrent.futures import ThreadPoolExecutor

import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext
from sqlalchemy import inspect, select

from bot.storage.databases import open_engine
from bot.storage.schema import TABLES, metadata_of, newest_version, open_stores, upgrade, version_table
from tests.commands import changgu


@pytest.mark.parametrize("store", TABLES)
def test_the_migrations_build_the_tables_that_the_code_declares(either_database, app, store):
    engine = open_engine(app.location, store)
    with engine.begin() as connection:
        upgrade(connection, store)
        context = MigrationContext.configure(connection, opts={"version_table": version_table(store).name})
        assert compare_metadata(context, metadata_of(store)) == []
        assert context.get_current_revision() == newest_version(store)
    engine.dispose()


def test_several_starting_at_once_all_get_the_tables(either_database, app):
    with ThreadPoolExecutor(4) as pool:
        opened = list(pool.map(open_stores, [app.location] * 4))
    for engines in opened:
        with engines["threads"].connect() as connection:
            assert connection.scalars(select(version_table("threads"))).all() == [newest_version("threads")]
        for engine in engines.values():
            engine.dispose()


def test_newer_data_is_refused_and_left_untouched(either_database, app):
    engine, table = open_engine(app.location, "threads"), version_table("threads")
    with engine.begin() as connection:
        table.create(connection)
        connection.execute(table.insert().values(version_num="9999"))
    ran = changgu("ask", "안녕")
    assert (ran.status, "upgrade Changgu" in ran.err) == (1, True)
    assert inspect(engine).get_table_names() == [table.name]
    assert not app.location.file("checkpoints").exists()
    engine.dispose()


def test_the_data_folder_is_private(app):
    assert stat.S_IMODE(app.location.folder.stat().st_mode) == 0o700
