"""The tools that read a question by themselves, through `Tool.parse`."""

import re
from collections.abc import Sequence
from dataclasses import replace

from agents.core.parsing import LastCall, Parsed
from knowledge.scope import Scope
from supervisor.reader.rank.searches import ENOUGH, ON_SUBJECT, WORTH_A_LOOK, Search
from supervisor.reader.scan.part import MessagePart
from supervisor.reader.scan.tokens import ScannedToken
from supervisor.reader.verdicts.doubt import WHO, about_parsed
from supervisor.reader.verdicts.verdict import Verdict
from supervisor.reader.vocabulary.roles import Role
from supervisor.reader.vocabulary.target import Target
from supervisor.tasks import Remembered, Task

_HAS_A_RULE = 0.7  # the fit at which a document meets the question as a whole
_HAS_ITS_WORDS = 0.5  # enough for a question that names no person, team or project
_MUST_OR_MAY = re.compile(r"[가-힣](?:야|[어아해써와]도) ?(?:돼|되|됨|됩|하|해|함|합)[가-힣]{0,3}\W*[ㄱ-ㅣ]*$")
_SUPPOSING = re.compile(r"[가-힣]면 .*(?:어떻|어케|어떡|몇 ?(?:프로|퍼|%)|얼마)")
_WHO = re.compile("누[구가]|담당|어느 ?(?:팀|부서)|어디(?:에|로|다)? ?(?:문의|물어|연락|말)")


def parsed_verdict(
    part: MessagePart, targets: Sequence[Target], history: Sequence[Remembered], scope: Scope
) -> Verdict | None:
    """Of the first tool that explains every word, or else of the first that claims the question at all."""
    found = (_read_by(target, part, history, scope) for target in targets if target.tool.parse)
    return min(filter(None, found), key=lambda verdict: not verdict.is_exact, default=None)


def _read_by(target: Target, part: MessagePart, history: Sequence[Remembered], scope: Scope) -> Verdict | None:
    """On someone's behalf, a question that would be about the asker is about them: by name, or the bot asks who."""
    if not (parse := target.tool.parse):
        return None
    last = _last_call(target, history)
    name, question = _on_behalf(part)
    parsed = parse(question or part.text, last, scope)
    if _asks_for_rule(part) and not (parsed and any(map(_MUST_OR_MAY.search, parsed.skipped))):
        return None
    if question and parsed and (own := parse(f"제 {question}", last, scope)) and own.calls == parsed.calls:
        if not name:
            return Verdict(part, (Task(target.agent, part.text, doubt=WHO),), sure=False, parsed=parsed)
        parsed = parse(f"{name} {question}", last, scope)
    return _verdict(part, target, parsed) if parsed else None


def _on_behalf(part: MessagePart) -> tuple[str, str]:
    """Who wants to know, if they are named, and their question. Nothing if it says itself whom it is about."""
    clauses = part.clauses()
    preface = next((clause for clause in clauses if clause.has(Role.BEHALF) and not clause.asks), None)
    rest = [token for clause in clauses[clauses.index(preface) + 1 :] for token in clause.tokens] if preface else []
    if not (preface and rest) or any(token.has(Role.OWN) or _is_name(token) for token in rest):
        return "", ""
    name = next((token.word for token in preface.tokens if _is_name(token)), "")
    return name, part.message.text[rest[0].start : part.end]


def _is_name(token: ScannedToken) -> bool:
    return token.mention is not None and token.mention.of == "person" and token.mention.known


def with_runner_up(verdict: Verdict, searches: Sequence[Search]) -> Verdict:
    """What the records lack, a rule book may have: 마스터키 누가 갖고 있어?"""
    runner_up = next((search.call for search in searches if search.fit >= ON_SUBJECT), None)
    return replace(verdict, tasks=tuple(replace(task, runner_up=runner_up) for task in verdict.tasks))


def beats_searches(parsed: Parsed, searches: Sequence[Search]) -> bool:
    """Whether to ask about the unknown words. Not if a text meets the question, or those words are its subject."""
    if len(parsed.unknown) > 1 and searches and searches[0].fit >= WORTH_A_LOOK:
        return False
    if not searches or searches[0].score < ENOUGH:
        return True
    subjects = [token.word for token in searches[0].tokens if token.has(Role.ASKS, Role.ASPECTS)]
    knows_them = any(subject in word or word in subject for subject in subjects for word in parsed.unknown)
    names_record = any(token.mention and token.mention.known for token in searches[0].tokens)
    return searches[0].fit < (_HAS_A_RULE if names_record else _HAS_ITS_WORDS) and not (
        knows_them or _SUPPOSING.search(searches[0].query)
    )


def _asks_for_rule(part: MessagePart) -> bool:
    """What one must or may do stands in no record: 출장 갔다 와서 뭐 내야 돼? Whom to ask does."""
    return bool(_MUST_OR_MAY.search(part.text)) and not _WHO.search(part.text)


def _last_call(target: Target, history: Sequence[Remembered]) -> LastCall | None:
    """Only while the thread has not moved on to another subject."""
    latest = [earlier for earlier in history if earlier.turns_ago == history[-1].turns_ago]
    last = next((earlier for earlier in reversed(latest) if target.made(earlier.call)), None)
    return LastCall(last.call.arguments, last.awaiting, last.turns_ago) if last and not last.unknown else None


def _verdict(part: MessagePart, target: Target, parsed: Parsed) -> Verdict:
    tasks = tuple(Task(target.agent, part.text, target.call(values), unused=parsed.skipped) for values in parsed.calls)
    if parsed.unknown:
        tasks = (replace(tasks[0], doubt=about_parsed(parsed), unknown=parsed.unknown),)
    return Verdict(part, tasks, sure=parsed.plain and not parsed.unknown, parsed=parsed)
