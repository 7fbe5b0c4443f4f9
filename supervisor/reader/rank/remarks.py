"""Remarks around a question: `퇴근길이라 폰으로 물어봐요. 인사팀 몇 명이에요? 자료에 쓰려고요`.

A calculation accounts for each remark itself. Anything else is read again without them, and the better reading wins.
"""

from collections.abc import Sequence
from dataclasses import replace

from agents.core.search.found import ON_SUBJECT
from knowledge.scope import Scope
from korean.endings import Ending
from supervisor.reader.rank.choice import choose
from supervisor.reader.scan.clauses import Clause, Mood
from supervisor.reader.scan.part import MessagePart
from supervisor.reader.scan.tokens import any_has
from supervisor.reader.verdicts.privacy import is_private_matter
from supervisor.reader.verdicts.verdict import Verdict, quoted
from supervisor.reader.vocabulary.roles import Role
from supervisor.reader.vocabulary.target import Target
from supervisor.tasks import Remembered

_NARROWING = (Role.INSTEAD, Role.EXCLUDES, Role.INCLUDED, Role.THIS_YEAR, Role.LAST_YEAR, Role.NEXT_YEAR, Role.MONTH)


def choose_among_remarks(
    part: MessagePart, targets: Sequence[Target], history: Sequence[Remembered], scope: Scope
) -> Verdict:
    whole = choose(part, targets, history, scope)
    if whole.is_exact or (whole.sure and not whole.search):
        return whole
    clauses = part.clauses()
    asking = [place for place, clause in enumerate(clauses) if clause.asks]
    if not asking:
        return whole
    first, last = _start_of_question(clauses, asking[0]), _end_of_question(clauses, asking[-1])
    before, after = clauses[:first], clauses[last + 1 :]
    if not (before or after) or any(map(_may_be_condition, (*before, *after))):
        return whole
    start, end = clauses[first].tokens[0].start, after[0].tokens[0].start if after else part.end
    bare = choose(MessagePart(part.message, start, end), targets, history, scope)
    if not _is_better(bare, whole, [*before, *after], targets):
        return whole
    is_own = any(task.own for task in whole.tasks if whole.search) or is_private_matter(part.tokens())
    remarks = (MessagePart(part.message, part.start, start).text, MessagePart(part.message, end, part.end).text)
    unused = tuple(quoted(remark) for remark in remarks if remark and bare.parsed)
    tasks = tuple(replace(task, own=task.own or is_own, unused=(*task.unused, *unused)) for task in bare.tasks)
    return replace(bare, part=part, tasks=tasks, sure=False)


def _start_of_question(clauses: Sequence[Clause], asking: int) -> int:
    """The first clause of its sentence that is more than a courtesy."""
    sentence = clauses[asking].sentence
    own = (place for place in range(asking) if clauses[place].sentence == sentence)
    return next((place for place in own if not all(token.has(Role.FILLER) for token in clauses[place].tokens)), asking)


def _end_of_question(clauses: Sequence[Clause], asking: int) -> int:
    """A bare noun after the question is part of it: 몇 명이에요? 계약직."""
    rest = range(asking + 1, len(clauses))
    return max(
        (place for place in rest if clauses[place].mood is not Mood.TELLS and not clauses[place].has(Role.CHATTER)),
        default=asking,
    )


def _may_be_condition(clause: Clause) -> bool:
    """It gives a figure, a name or a time, narrows the question, or says what the asker is: 계약직인데요."""
    has_fact = any((token.is_value and not token.has(Role.FILLER)) or token.mention for token in clause.tokens)
    narrows = clause.has(*_NARROWING) or any(
        token.tail.startswith("만") or token.word == "기준" for token in clause.tokens
    )
    says_what = (
        clause.last.ends_as(Ending.BEING) and clause.last.ends_as(Ending.TELLING) and not clause.last.has(Role.FILLER)
    )
    return has_fact or narrows or says_what


def _is_better(bare: Verdict, whole: Verdict, remarks: Sequence[Clause], targets: Sequence[Target]) -> bool:
    """The question must stand by itself. Unless it names a record, no remark may name a subject of the rules."""
    tokens, spans = bare.tokens, [(clause.tokens[0].start, clause.last.end) for clause in remarks]
    if any_has(tokens, Role.BACK):
        return False
    if bare.parsed and bare.is_exact and any(token.mention for token in tokens):
        return True
    searches = (target for target in targets if target.tool.sort == "search")
    said = [
        token
        for target in searches
        for token in whole.part.tokens(target)
        if any(start <= token.start < end for start, end in spans)
    ]
    if any_has(said, Role.ASKS, Role.ASPECTS, Role.CONTEXT):
        return False
    if bare.parsed:
        names_thing = sum(not token.has(Role.FILLER, Role.QUESTION) for token in tokens) > 1
        may_be_for_other = any(clause.has(Role.OTHER, Role.SOMEONE, Role.BEHALF) for clause in remarks)
        return bare.is_exact and (any_has(tokens, Role.OWN) or (names_thing and not may_be_for_other))
    # What comes before a question on the rules often is its subject: 시어머니가 돌아가셨어요. 며칠 쉴 수 있나요?
    story = [token for token in whole.tokens if token.start < bare.part.start]
    is_idle = not story or (any_has(tokens, Role.ASKS) and not any_has(story, Role.HINTS, Role.OTHER, Role.NEVER))
    to_beat = whole.search.fit if whole.search else ON_SUBJECT
    return is_idle and bare.search is not None and not whole.candidate and bare.search.fit > to_beat
