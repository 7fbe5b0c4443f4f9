"""Each thread's memory as its one checkpoint, read and changed by any number of processes."""

import logging
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager
from typing import Any, Protocol

from langchain_core.runnables import RunnableConfig
from langgraph.checkpoint.base import BaseCheckpointSaver, empty_checkpoint

from supervisor.memory import Memory, MemoryEntry

logger = logging.getLogger(__name__)

Saver = BaseCheckpointSaver[Any]
_TRIAL_THREAD = "trial-write"


class Checkpoints(Protocol):
    def reading(self) -> AbstractContextManager[Saver]: ...

    def changing(self, thread: str) -> AbstractContextManager[Saver]:
        """One transaction, during which no other process changes that thread."""


class Ledger:
    """What must be known of a memory even when it cannot be written. This one keeps it within the process."""

    def __init__(self) -> None:
        self._gaps: set[str] = set()

    def is_erased(self, message: str) -> bool:
        """Its speaker was erased while it was being answered."""
        return False

    def has_gap(self, thread: str) -> bool:
        """The thread had a turn that its memory lacks."""
        return thread in self._gaps

    def note_gap(self, thread: str) -> None:
        self._gaps.add(thread)

    def close_gap(self, thread: str) -> None:
        self._gaps.discard(thread)


class MemoryStore:
    """A memory that missed a turn is read as empty. Otherwise a follow-up would continue an older question."""

    def __init__(self, checkpoints: Checkpoints, ledger: Ledger) -> None:
        self._checkpoints = checkpoints
        self._ledger = ledger
        self.is_writable = True
        """The last write worked."""

    def read(self, thread: str, starts_from: str | None = None) -> Memory:
        with self._checkpoints.reading() as saver:
            return self._current(saver, thread, starts_from)

    def add_turn(self, thread: str, starts_from: str | None, message: str, add: Callable[[Memory], Memory]) -> bool:
        """False if it could not be stored. `add` gets the memory as it is now, which an erasure may have changed."""
        return self._add(thread, starts_from, message, lambda _, stored: add(stored))

    def copy_turn(
        self, source: str, target: str, message: str, add: Callable[[Memory, list[MemoryEntry]], Memory]
    ) -> None:
        def copy(saver: Saver, stored: Memory) -> Memory | None:
            if self._ledger.has_gap(source):
                return Memory()  # the turn is lost, and what the target holds is older
            entries = [entry for entry in self._current(saver, source).entries if entry.message == message]
            return add(stored, entries) if entries else None

        self._add(target, None, message, copy)

    def erase(self, thread: str, unwanted: Callable[[MemoryEntry], bool]) -> None:
        with self._checkpoints.changing(thread) as saver:
            kept = self._current(saver, thread).without(unwanted)
            write_memory(saver, thread, kept if kept.entries else None)
        self._ledger.close_gap(thread)

    def try_writing(self) -> None:
        """Bring `is_writable` up to date without waiting for a turn."""
        try:
            with self._checkpoints.changing(_TRIAL_THREAD) as saver:
                write_memory(saver, _TRIAL_THREAD, Memory())
                write_memory(saver, _TRIAL_THREAD, None)
        except Exception as error:
            if self.is_writable:
                logger.error("threads' memory cannot be written", exc_info=error)
            self.is_writable = False
        else:
            self.is_writable = True

    def _add(
        self, thread: str, starts_from: str | None, message: str, change: Callable[[Saver, Memory], Memory | None]
    ) -> bool:
        try:
            with self._checkpoints.changing(thread) as saver:
                # An erasure marks the turn and then takes this lock, so it either stops this write or undoes it.
                if self._ledger.is_erased(message):
                    return True
                has_gap = self._ledger.has_gap(thread)
                if (memory := change(saver, Memory() if has_gap else self._stored(saver, thread, starts_from))) is None:
                    return True
                write_memory(saver, thread, memory)
        except Exception as error:
            logger.error("a thread's memory could not be written: %s", type(error).__name__)
            self.is_writable = False
            if not self._ledger.is_erased(message):
                self._ledger.note_gap(thread)
            return False
        self.is_writable = True
        if has_gap:
            self._ledger.close_gap(thread)
        return True

    def _current(self, saver: Saver, thread: str, starts_from: str | None = None) -> Memory:
        return Memory() if self._ledger.has_gap(thread) else self._stored(saver, thread, starts_from)

    def _stored(self, saver: Saver, thread: str, starts_from: str | None) -> Memory:
        if stored := saver.get(_config(thread)):
            return _memory_in(stored["channel_values"])
        return self._current(saver, starts_from) if starts_from else Memory()


def write_memory(saver: Saver, thread: str, memory: Memory | None) -> None:
    """The old checkpoint goes first: ids come from the clock, so on another machine it might pass for the newer."""
    saver.delete_thread(thread)
    if memory is not None:
        checkpoint = empty_checkpoint()
        checkpoint["channel_values"] = {"memory": memory.model_dump_json()}
        saver.put(_config(thread), checkpoint, {"source": "update"}, {})


def every_memory(saver: Saver) -> Iterator[tuple[str, Memory]]:
    seen: set[str] = set()
    for stored in saver.list(None):  # newest first
        thread = stored.config["configurable"]["thread_id"]
        if thread not in seen:
            seen.add(thread)
            yield thread, _memory_in(stored.checkpoint["channel_values"])


def _memory_in(values: dict[str, Any]) -> Memory:
    return Memory.model_validate_json(values.get("memory", "{}"))


def _config(thread: str) -> RunnableConfig:
    return {"configurable": {"thread_id": thread, "checkpoint_ns": ""}}
