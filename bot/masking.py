"""Masking a message with the help of the conversation and the records."""

from dataclasses import dataclass, replace
from datetime import timedelta
from functools import cached_property
from typing import TYPE_CHECKING

from agents.core.answer import Answer
from bot.question import Question
from knowledge.records.roster import is_on_record
from knowledge.store import Knowledge
from korean.masking import mask
from korean.stray_numbers import mask_stray_numbers

if TYPE_CHECKING:
    from bot.app import App
    from bot.desk.request import Request
    from bot.thread_log.log import LoggedTurn

JUST_NOW = timedelta(minutes=30)


def masked_question(app: "App", question: Question) -> Question:
    return replace(question, text=mask_stray_numbers(mask(question.text), _Turn(app, question)))


def masked_without_look_ups(question: Question) -> Question:
    """For a turn that has failed, perhaps in one of those look-ups."""
    return replace(question, text=mask_stray_numbers(mask(question.text), _Plain()))


def masked_reply_to_desk(knowledge: Knowledge, request: "Request", text: str) -> str:
    own = [note.text for note in request.notes if note.speaker == request.speaker]
    return mask_stray_numbers(text, _Plain(knowledge, said_before=own[-1]))


@dataclass
class _Plain:
    """A message that follows no reply of the bot's."""

    knowledge: Knowledge | None = None
    said_before: str = ""
    was_asked: bool = False
    got_a_figure: bool = False

    def is_on_record(self, number: str) -> bool:
        return self.knowledge is not None and is_on_record(self.knowledge, number)


@dataclass
class _Turn:
    app: "App"
    question: Question

    @property
    def said_before(self) -> str:
        return self._last_turn.question.text if self._last_turn else ""

    @property
    def was_asked(self) -> bool:
        return any(each.awaiting or (each.status == "needs_input" and not each.choices) for each in self._last_answers)

    @property
    def got_a_figure(self) -> bool:
        return any(each.figures for each in self._last_answers)

    def is_on_record(self, number: str) -> bool:
        return not self.question.outside and is_on_record(self.app.knowledge, number)

    @property
    def _last_answers(self) -> list[Answer]:
        """Of the specialists that take values. `general` only ever asks what the question is."""
        parts = self._last_turn.reply.parts if self._last_turn else ()
        return [part.answer for part in parts if part.agent != "general"]

    @cached_property
    def _last_turn(self) -> "LoggedTurn | None":
        return self.app.log.turn_before(self.question, JUST_NOW)
