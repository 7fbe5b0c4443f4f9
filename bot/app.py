"""The wiring: one installation's stores, and the one way from a question to its reply."""

import gc
import threading
import weakref
from collections.abc import Callable
from contextlib import AbstractContextManager, ExitStack
from dataclasses import replace
from functools import cached_property
from typing import TYPE_CHECKING, Any

from sqlalchemy import Engine

from agents.common.knowledge import Knowledge
from bot.question import Question
from bot.settings import Settings, load_settings
from bot.storage.databases import Location
from bot.storage.schema import open_stores
from supervisor.masking import mask

if TYPE_CHECKING:
    from langgraph.checkpoint.base import BaseCheckpointSaver

    from bot.thread_log.log import ThreadLog
    from supervisor.conversation import Conversation
    from supervisor.model.gateway import Model
    from supervisor.reply import Reply

OBJECTS_BETWEEN_COLLECTIONS = 20_000  # at the default of 700, every turn pays for several collections


class App:
    """Each part is opened on first use, so that a command pays only for what it needs."""

    def __init__(self, settings: Settings | None = None, *, demo: bool = False) -> None:
        self.settings = settings or load_settings()
        self.demo = demo
        home, url = self.settings.changgu_home.expanduser(), self.settings.changgu_database_url
        Location(home).prepare()
        self.location = Location(home / "demo") if demo else Location(home, url.get_secret_value() if url else None)
        self.location.prepare()
        self._opened = ExitStack()
        weakref.finalize(self, self._opened.close)

    @cached_property
    def knowledge(self) -> Knowledge:
        from bot.providers import open_embedder

        knowledge = Knowledge(
            self._stores["knowledge"],
            self.location.folder,
            embedder=open_embedder(self.settings),
            contact=self.settings.changgu_contact,
            confidential_contact=self.settings.changgu_confidential_contact or "",
        )
        if self.demo:
            from bot.demo.company import load_demo

            load_demo(knowledge)
        return knowledge

    @cached_property
    def threads(self) -> Engine:
        return self._stores["threads"]

    @cached_property
    def log(self) -> "ThreadLog":
        from bot.thread_log.log import ThreadLog

        return ThreadLog(self.threads)

    @cached_property
    def model(self) -> "Model | None":
        from bot.providers import open_model

        return open_model(self.settings, lambda since: self.log.tokens_since(since))

    @cached_property
    def conversation(self) -> "Conversation":
        from bot.storage.checkpoints import open_checkpoints

        _ = self._stores  # refuses a newer release's data before the checkpointer touches it
        return self._conversation_on(open_checkpoints(self.location))

    def warm_up(self) -> None:
        """Pay for imports, connections and indexes now, so that the first question does not."""
        from agents import specialists
        from agents.common.core import Scope
        from agents.common.reading.reader import read

        _ = self.log, self.conversation, self.model and self.model.client
        scope = Scope(self.knowledge, self.settings.today(), inside=True)
        read(" ".join(each.examples[0] for each in specialists() if each.examples), specialists(), (), scope)
        gc.freeze()  # later collections need not walk what was imported
        gc.set_threshold(OBJECTS_BETWEEN_COLLECTIONS, 5, 5)

    def answer(self, question: Question, stop: threading.Event | None = None) -> "Reply":
        """Answer and log one turn. Setting `stop` ends it early."""
        question = replace(question, text=mask(question.text))
        reply = self._reply(self.conversation, question, stop)
        self.log.record(question, reply)
        return reply

    def rehearsal(self) -> Callable[[Question], "Reply"]:
        """Answers as `answer` does, but leaves nothing in the log or in any thread."""
        from bot.storage.checkpoints import passing_checkpoints

        self.warm_up()
        conversation = self._conversation_on(passing_checkpoints())
        return lambda question: self._reply(conversation, replace(question, text=mask(question.text)))

    def _reply(self, conversation: "Conversation", question: Question, stop: threading.Event | None = None) -> "Reply":
        from bot.access import scope_of
        from supervisor.turn import Message

        message = Message(
            question.id, question.thread, question.speaker, question.text, question.lapses, question.starts_from
        )
        return conversation.reply(message, scope_of(question, self.knowledge, self.settings), stop)

    def _conversation_on(self, checkpoints: "AbstractContextManager[BaseCheckpointSaver[Any]]") -> "Conversation":
        from agents import specialists
        from supervisor.conversation import Conversation
        from supervisor.turn import Options

        options = Options(
            fast_path=self.settings.changgu_fast_path,
            seconds=self.settings.changgu_turn_timeout,
            tracing=self.settings.changgu_tracing,
            retention_days=self.settings.changgu_retention_days,
        )
        return Conversation(self._opened.enter_context(checkpoints), specialists(), self.model, options)

    @cached_property
    def _stores(self) -> dict[str, Engine]:
        stores = open_stores(self.location)
        for engine in stores.values():
            self._opened.callback(engine.dispose)
        return stores
