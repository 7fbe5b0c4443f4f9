"""Figures that follow a search: `야근수당 얼마 나와요?`, then `시급 12000에 3시간요`."""

from collections.abc import Sequence
from datetime import date

from supervisor.reader.rank.calls import candidates_for
from supervisor.reader.rank.candidate import Candidate
from supervisor.reader.rank.question import answers_question
from supervisor.reader.scan.message import ScannedMessage
from supervisor.reader.scan.part import MessagePart
from supervisor.reader.vocabulary.roles import Role
from supervisor.reader.vocabulary.target import Target
from supervisor.tasks import Remembered

_LONGEST_QUESTION = 300  # characters


def completed_question(
    part: MessagePart, alone: Candidate | None, targets: Sequence[Target], history: Sequence[Remembered], today: date
) -> tuple[MessagePart, Candidate] | None:
    """The message after the last question, or after only its subject, if a calculation explains the two together.

    `alone` is the best reading of the message by itself.
    """
    last = history[-1] if history and history[-1].turns_ago == 1 else None
    was_search = last and any(target.tool.sort == "search" and target.made(last.call) for target in targets)
    if not (last and was_search and any(token.is_value for token in part.tokens())):
        return None
    if alone and (alone.is_asked_outright or (alone.follows and alone.is_exact)):
        return None
    if len(last.question) > _LONGEST_QUESTION or last.question in part.message.text:
        return None
    earlier = ScannedMessage(last.question, part.message.lexicon)
    subject = " ".join(token.word for token in earlier.tokens() if token.has(Role.ASKS))
    found = (
        _joined(opening, part, targets, today) for opening in (f"{last.question.rstrip('?')}?", subject) if subject
    )
    return next(filter(None, found), None)


def _joined(
    opening: str, part: MessagePart, targets: Sequence[Target], today: date
) -> tuple[MessagePart, Candidate] | None:
    text = f"{opening} {part.text}"
    both = MessagePart(ScannedMessage(text, part.message.lexicon), 0, len(text))
    for candidate in filter(answers_question, candidates_for(both, targets, (), today)):
        takes_new_figure = any(token.start > len(opening) for token in candidate.binding.valued)
        was_named = any(token.has(Role.ASKS) and token.start < len(opening) for token in candidate.tokens)
        if candidate.is_exact and takes_new_figure and was_named:
            return both, candidate
    return None
