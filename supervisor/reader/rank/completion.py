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
    """The two messages as one, if a calculation explains both. `alone` is the best reading of the later by itself."""
    last = history[-1] if history and history[-1].turns_ago == 1 else None
    was_search = last and any(target.tool.sort == "search" and target.made(last.call) for target in targets)
    if not (last and was_search and any(token.is_value for token in part.tokens())) or (
        alone and _is_a_question(alone)
    ):
        return None
    if len(last.question) > _LONGEST_QUESTION or last.question in part.message.text:
        return None
    text = f"{last.question.rstrip('?')}? {part.text}"
    both = MessagePart(ScannedMessage(text, part.message.lexicon), 0, len(text))
    for candidate in filter(answers_question, candidates_for(both, targets, (), today)):
        takes_new_figure = any(token.start > len(last.question) for token in candidate.binding.valued)
        was_named = any(token.has(Role.ASKS) and token.start < len(last.question) for token in candidate.tokens)
        if candidate.is_exact and takes_new_figure and was_named:
            return both, candidate
    return None


def _is_a_question(candidate: Candidate) -> bool:
    """It follows up on a calculation, or asks for one by a word that is more than the label of a figure."""
    labels = {said.cue for said in candidate.binding.said if said.is_number}
    asks = any(token.has(Role.ASKS, Role.TOPIC) and token not in labels for token in candidate.tokens)
    return asks or bool(candidate.follows and candidate.is_exact)
