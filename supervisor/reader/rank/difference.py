"""A question that asks how far a figure moves (얼마나 줄어요?), and what it moves from."""

from agents.core.arguments import Values, Year
from supervisor.reader.rank.candidate import Candidate
from supervisor.reader.scan.clauses import Mood
from supervisor.reader.scan.tokens import any_has
from supervisor.reader.vocabulary.roles import Role


def asks_difference(candidate: Candidate) -> bool:
    binding = candidate.binding
    return any_has(binding.asking, Role.DIFFERENCE) or binding.asks_saving


def starting_point(candidate: Candidate, values: Values) -> Values | None:
    """The call without the change: with the first of two values, or without what is only supposed."""
    binding, target, main = candidate.binding, candidate.target, candidate.target.main
    if len(candidate.calls) > 1:
        return candidate.calls[0] if values is not candidate.calls[0] else None
    for name, value in values.items():
        numbers = [said for said in binding.of(name) if said.is_number and said.value is not None]
        if len(numbers) > 1 and not numbers[0].change and (name == main or numbers[-1].change):
            return {**values, name: [numbers[0].value] if isinstance(value, list) else numbers[0].value}
    kept = {main, *target.cues.emphasis, *(name for name, kind in target.kinds.items() if isinstance(kind, Year))}
    claims = [said for said in binding.said if said.name not in kept and not said.token.has(Role.ASKS)]
    supposed = [said for said in claims if binding.clause_of(said.token).mood is Mood.SUPPOSES]
    named = {name for token in binding.asking for name in (*token.sense.announces, *token.sense.means)}
    asked = [said for said in claims if said.name in named]
    changes = {said.name for said in supposed or asked or [said for said in claims if said.token.is_sum]}
    before = {name: value for name, value in values.items() if name not in changes}
    return before if before != values else None
