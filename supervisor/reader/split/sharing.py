"""One story, told for two calculations: `…입사했고 …퇴사해요. 연차 5개 남았어요. 연차수당이랑 퇴직금 얼마예요?`"""

from collections.abc import Sequence
from dataclasses import replace
from datetime import date

from supervisor.reader.rank.candidate import Candidate, attempt
from supervisor.reader.scan.part import MessagePart
from supervisor.reader.verdicts.verdict import Verdict, calling
from supervisor.reader.vocabulary.roles import Role
from supervisor.reader.vocabulary.target import Target


def sharing_story(left: Verdict, right: Verdict, targets: Sequence[Target], today: date) -> tuple[Verdict, Verdict]:
    """If the second question only names another calculation, each reads the story for itself."""
    first, second = left.candidate, right.candidate
    if not (first and first.has_number) or right.parsed or any(token.is_value for token in right.tokens):
        return left, right
    if first.is_exact and second and second.follows and not second.lost:
        return left, right
    siblings = (one for one in targets if one.agent == left.agent and one.is_calculation and one is not first.target)
    story = left.part.through(right.part)
    for target in [second.target] if second else [one for one in siblings if one in right.part.asked_for]:
        if target is first.target or not (second or any(token.has(Role.COMPUTE) for token in right.tokens)):
            continue
        without_first = replace(story, omitted=_names(left.part, first.target))
        without_second = replace(story, omitted=_names(right.part, target))
        one, other = attempt(without_second, first.target, today), attempt(without_first, target, today)
        one, other = _without_facts_of(other, one, without_second), _without_facts_of(one, other, without_first)
        if other.is_whole and other.is_asked and len(other.calls[0]) > len(second.calls[0] if second else ()):
            is_mended = one.is_exact and not first.is_exact
            return calling(left.part, one) if is_mended else left, calling(right.part, other)
    return left, right


def _names(part: MessagePart, target: Target) -> tuple[range, ...]:
    """Where the asking clause names the calculation."""
    asking = (token for clause in part.clauses(target) if clause.asks for token in clause.tokens)
    return tuple(range(token.start, token.end) for token in asking if token.has(Role.ASKS))


def _without_facts_of(other: Candidate, candidate: Candidate, part: MessagePart) -> Candidate:
    """Read again without the statements whose numbers only the other calculation takes."""
    binding, taken = candidate.binding, {token.start for token in other.binding.valued}
    theirs = [
        range(clause.tokens[0].start, clause.last.end)
        for clause in dict.fromkeys(map(binding.clause_of, candidate.account.leftovers))
        if any(token.start in taken for token in clause.tokens)
        and not (clause.asks or binding.valued.intersection(clause.tokens))
    ]
    if not theirs:
        return candidate
    return attempt(replace(part, omitted=(*part.omitted, *theirs)), candidate.target, binding.today)
