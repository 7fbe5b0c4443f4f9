"""Putting a question to the app, so that there is a reply whatever goes wrong."""

import logging
import threading

from sqlalchemy.exc import OperationalError, TimeoutError

from bot.app import App
from bot.inbox import metrics
from bot.masking import masked_without_look_ups
from bot.question import Question
from bot.worker.cpu_limit import CpuLimit
from supervisor.failures import failed_reply
from supervisor.reply import Reply

logger = logging.getLogger(__name__)

STORAGE_FAULTS = (OperationalError, TimeoutError)
"""The database is away or full. The message waits for it."""
MOST_STARTS = 20
"""A message that was begun this often may be what kills the process."""


class Answerer:
    def __init__(self, app: App) -> None:
        self._app = app
        self._cpu = CpuLimit(lambda: app.model.waiting if app.model else 0)

    def answer(self, question: Question, starts: int, stop: threading.Event) -> Reply:
        try:
            with self._cpu.computing():
                reply = self._app.answer(question, stop) if starts <= MOST_STARTS else self._fail(question)
        except STORAGE_FAULTS:
            raise
        except Exception:
            logger.exception("a question could not be answered", extra={"id": question.id})
            reply = self._fail(question)
        _count(reply)
        return reply

    def _fail(self, question: Question) -> Reply:
        question = masked_without_look_ups(question)
        reply = failed_reply(question, shared=question.shared)
        self._app.log.record(question, reply)
        return reply


def _count(reply: Reply) -> None:
    for part in reply.parts:
        metrics.PARTS.labels(part.agent, part.answer.status).inc()
    metrics.MODEL_CALLS.inc(reply.model_calls)
    for direction, count in reply.tokens:
        metrics.TOKENS.labels(direction).inc(count)
