"""Noting the questions that the bot could answer better."""

from typing import Literal

from sqlalchemy import Connection

from bot.question import Question
from bot.thread_log.sealing import is_direct, open_parts
from bot.thread_log.tables import gaps
from supervisor.reply import Part, Reply

Reason = Literal["unhelpful", "not_found", "out_of_remit", "not_understood", "failed", "related"]


def note_unanswered(connection: Connection, question: Question, reply: Reply) -> None:
    _note(connection, question, reply, [_shortfall(part) for part in reply.parts])


def note_unhelpful(connection: Connection, question: Question, reply: Reply) -> None:
    _note(connection, question, reply, ["unhelpful" for _ in reply.parts])


def _shortfall(part: Part) -> Reason | None:
    answer = part.answer
    match answer.status:
        case "not_found" | "failed" | "related":
            return answer.status
        case "refused" if not answer.stopped_by:
            return "out_of_remit"
        case "needs_input" if not answer.awaiting and part.agent != "directory":  # it asks which namesake was meant
            return "not_understood"
    return None


def _note(connection: Connection, question: Question, reply: Reply, reasons: list[Reason | None]) -> None:
    """A private matter or a confidential report is never noted, wherever it was asked."""
    direct = is_direct(question)
    eligible = reply.parts if direct else open_parts(question, reply)
    rows = [
        {"position": position, "reason": reason, "agent": part.agent, "question": part.question.replace("\x00", "")}
        for position, (part, reason) in enumerate(zip(reply.parts, reasons, strict=True))
        if reason and part in eligible and not part.answer.private and part.answer.handoff != "confidential"
    ]
    if rows:
        connection.execute(gaps.insert().values(turn_id=question.id, at=question.at, sealed=direct), rows)
