"""The wiring: one installation's stores, and the one way from a question to its reply."""

import threading
import weakref
from collections.abc import Callable
from contextlib import ExitStack
from functools import cached_property
from typing import TYPE_CHECKING

from sqlalchemy import Engine

from agents import specialists
from bot.access import scope_of
from bot.masking import masked_question
from bot.privacy_notice import privacy_notice
from bot.providers import open_embedder, open_model
from bot.question import Question
from bot.settings import Settings, load_settings, reveal
from bot.storage.databases import Location, make_private_folder
from bot.storage.schema import open_stores
from knowledge.scope import Scope
from knowledge.store import Knowledge

if TYPE_CHECKING:
    from bot.desk.store import Requests
    from bot.thread_log.log import ThreadLog
    from bot.thread_log.open_turns import OpenTurns
    from supervisor.conversation import Conversation
    from supervisor.memory_store import Checkpoints, Ledger
    from supervisor.model.gateway import Model
    from supervisor.reply import Reply

DEMO_FOLDER = "demo"
DEMO_NOTE = "데모로 실행 중이라 가상의 회사 자료로 답해요."


class App:
    """Each part is opened on first use, so that a command pays only for what it needs."""

    def __init__(self, settings: Settings | None = None, *, demo: bool = False) -> None:
        self.settings = settings or load_settings()
        self.demo = demo
        home, url = self.settings.changgu_home.expanduser(), self.settings.changgu_database_url
        make_private_folder(home)
        if demo:
            make_private_folder(home / DEMO_FOLDER)
        self.location = Location(home / DEMO_FOLDER) if demo else Location(home, reveal(url) or None)
        self._opened = ExitStack()
        weakref.finalize(self, self._opened.close)

    @cached_property
    def knowledge(self) -> Knowledge:
        knowledge = Knowledge(
            self._stores["knowledge"],
            self.location.folder,
            self.settings.today,
            embedder=open_embedder(self.settings),
            contact=self.settings.changgu_contact,
            confidential_contact=self.settings.changgu_confidential_contact or "",
            privacy_notice=privacy_notice(self.settings),
        )
        if self.demo:
            from bot.demo.company import load_demo

            load_demo(knowledge, self.settings.today())
        return knowledge

    @cached_property
    def threads(self) -> Engine:
        return self._stores["threads"]

    @cached_property
    def log(self) -> "ThreadLog":
        from bot.thread_log.log import ThreadLog

        return ThreadLog(self.threads)

    @cached_property
    def open_turns(self) -> "OpenTurns":
        from bot.thread_log.open_turns import OpenTurns

        return OpenTurns(self.threads)

    @cached_property
    def requests(self) -> "Requests":
        from bot.desk.store import Requests

        return Requests(self.threads)

    @cached_property
    def model(self) -> "Model | None":
        return open_model(self.settings, lambda since: self.log.tokens_since(since))

    @cached_property
    def conversation(self) -> "Conversation":
        from bot.storage.checkpoints import open_checkpoints

        ledger = self.open_turns  # refuses a newer release's data before the checkpointer touches it
        return self._conversation_on(self._opened.enter_context(open_checkpoints(self.location)), ledger)

    def answer(self, question: Question, stop: threading.Event | None = None) -> "Reply":
        """Answer and log one turn. Setting `stop` ends it early."""
        from bot.desk.answers import with_the_desk, without_owners

        question = masked_question(self, question)
        if not self.open_turns.enter(question):
            return self._call_off(question)
        with self.knowledge.for_one_turn():
            reply = self.conversation.reply(question, self.scope_of(question), stop)
        if is_general := any(part.agent == "general" for part in reply.parts):
            reply = with_the_desk(reply, question, self.requests, self.settings)
        if self.demo and not question.trial:  # in Slack or Messenger, nothing else says that the company is made up
            reply = reply.with_footnote(DEMO_NOTE)
        self.log.record(question, without_owners(reply) if is_general else reply)
        return reply

    def rehearsal(self) -> Callable[[Question], "Reply"]:
        """Answers as `answer` does, but leaves nothing in the log or in any thread."""
        from bot.storage.checkpoints import temporary_checkpoints
        from supervisor.memory_store import Ledger

        self._load_reader_and_model()
        conversation = self._conversation_on(temporary_checkpoints(), Ledger())
        return lambda question: conversation.reply(masked_question(self, question), self.scope_of(question))

    def with_its_demo(self) -> "list[App]":
        """Real people may have tried the demo, so an erasure or a revocation must reach it too."""
        has_demo = not self.demo and (self.location.folder / DEMO_FOLDER).exists()
        return [self, App(self.settings, demo=True)] if has_demo else [self]

    def scope_of(self, question: Question) -> Scope:
        return scope_of(question, self.knowledge, self.settings)

    def warm_up(self) -> None:
        """Pay for imports, connections and indexes now, so that the first question does not."""
        _ = self.log, self.conversation
        self._load_reader_and_model()

    def _call_off(self, question: Question) -> "Reply":
        """Its asker was erased while it waited. Without its message in the inbox, this reply is never posted."""
        from bot.inbox.erasing import erase_message
        from supervisor.failures import failed_reply

        erase_message(self.threads, question.id)
        return failed_reply(question, "stopped", shared=question.shared)

    def _load_reader_and_model(self) -> None:
        from supervisor.reader.reader import read

        _ = self.model and self.model.client
        examples = " ".join(specialist.examples[0] for specialist in specialists() if specialist.examples)
        read(examples, specialists(), (), Scope(self.knowledge, self.settings.today(), inside=True))

    def _conversation_on(self, checkpoints: "Checkpoints", ledger: "Ledger") -> "Conversation":
        from supervisor.conversation import Conversation, Options
        from supervisor.memory_store import MemoryStore

        options = Options(
            fast_path=self.settings.changgu_fast_path,
            seconds=self.settings.changgu_turn_timeout,
            tracing=self.settings.changgu_tracing,
            retention_days=self.settings.changgu_retention_days,
        )
        return Conversation(MemoryStore(checkpoints, ledger), specialists(), self.model, options)

    @cached_property
    def _stores(self) -> dict[str, Engine]:
        stores = open_stores(self.location)
        for engine in stores.values():
            self._opened.callback(engine.dispose)
        return stores
