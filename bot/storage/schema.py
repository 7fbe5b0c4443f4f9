"""Bringing a database's tables to the version that this program knows."""

from importlib import import_module

from sqlalchemy import Engine, MetaData

from agents.common import knowledge
from bot.storage.databases import threads_metadata

TABLES = {
    "knowledge": (knowledge.metadata, ("agents.common.records.tables", "agents.common.library.tables")),
    "threads": (threads_metadata, ("bot.thread_log.tables", "bot.console.tables", "bot.inbox.tables")),
}


def metadata_of(store: str) -> MetaData:
    metadata, modules = TABLES[store]
    for module in modules:
        import_module(module)
    return metadata


def migrate(engine: Engine, store: str) -> None:
    metadata_of(store).create_all(engine)
