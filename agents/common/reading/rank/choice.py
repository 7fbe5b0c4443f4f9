"""Deciding what one question is: a call, a search, small talk, or something to ask about."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from textwrap import shorten

from agents.common.answer import Answer
from agents.common.arguments import Values
from agents.common.core import Scope
from agents.common.korean import squeezed
from agents.common.reading import doubt
from agents.common.reading.privacy import is_about_oneself, is_private_matter
from agents.common.reading.rank.calls import Candidate, candidates_for
from agents.common.reading.rank.searches import ENOUGH, ON_SUBJECT, READY, Search, searches_for, talk_for
from agents.common.reading.scan.part import Part
from agents.common.reading.scan.tokens import Token, any_has, any_says, is_question
from agents.common.reading.vocabulary.grammar import endings
from agents.common.reading.vocabulary.target import Target
from agents.common.tasks import Call, Remembered, Task

_CLEAR_LEAD = 1.5
_MOST_CONDITIONS = 3


@dataclass(frozen=True)
class Verdict:
    """What was made of a part. With neither a candidate nor a search, it is small talk or outside the remit."""

    part: Part
    tasks: tuple[Task, ...]
    sure: bool
    candidate: Candidate | None = None
    search: Search | None = None
    unknown: tuple[str, ...] = ()

    @property
    def is_exact(self) -> bool:
        return self.candidate is not None and self.candidate.is_exact


def choose(part: Part, targets: Sequence[Target], history: Sequence[Remembered], scope: Scope) -> Verdict:
    talk, evident = talk_for(part, targets)
    if talk and evident and (talk.settings.get("urgent") or not (history and history[-1].awaiting)):
        rule = _rule_behind(part, talk, targets, scope)
        return _search(part, rule) if rule else _talk(part, talk, sure=True)
    candidates = candidates_for(part, targets, history, scope.today)
    best = candidates[0] if candidates else None
    if best and best.is_exact and not (_may_ask_for_rule(best) or _quotes_rule(best)):
        verdict = _call(part, candidates)
        return _with_runner_up(verdict, searches_for(part, targets, history, scope)) if _may_decline(best) else verdict
    searches = searches_for(part, targets, history, scope)
    search = searches[0] if searches and searches[0].score >= ENOUGH else None
    near = next((candidate for candidate in candidates if _is_near(candidate)), None)
    if near and not (search and _search_wins(search, near)):
        return _call(part, candidates) if near.is_exact else _unsure(part, near, search)
    if search:
        return _search(part, searches)
    if talk:
        return _talk(part, talk, sure=evident)
    if best and _is_narrowed(best):
        return _unsure(part, best, None)
    return _last_resort(part, targets, searches)


def _may_decline(candidate: Candidate) -> bool:
    """The records lack what it names, but a rule book may not: 마스터키 누가 갖고 있어?"""
    return any(said.token.mention and not said.token.mention.known for said in candidate.binding.said)


def _with_runner_up(verdict: Verdict, searches: Sequence[Search]) -> Verdict:
    call = next((search.call for search in searches if search.fit >= ON_SUBJECT), None)
    return replace(verdict, tasks=tuple(replace(task, runner_up=call) for task in verdict.tasks))


def _rule_behind(part: Part, talk: Target, targets: Sequence[Target], scope: Scope) -> list[Search]:
    """The searches that can answer a question about harassment. They do so in private, and name the contact too."""
    if not is_question(part.tokens(talk)):
        return []
    preferred = [target for target in targets if target.tool.name in talk.listed("yields")]
    return [search for search in searches_for(part, preferred, (), scope) if search.fit >= ON_SUBJECT]


def _may_ask_for_rule(candidate: Candidate) -> bool:
    """With no figure in it, `월세 공제는 얼마예요?` may be about the rule, not about anyone's tax."""
    tokens = candidate.binding.tokens
    has_figure = candidate.has_money or (candidate.has_number and (candidate.follows or any_has(tokens, "compute")))
    if candidate.target.tool.sort == "lookup" or has_figure:
        return False
    if candidate.follows:
        repeats = candidate.calls == [candidate.follows.call.arguments] and is_question(tokens)
        return (any_has(tokens, "question") if candidate.account.wanted else repeats) and not any_has(tokens, "back")
    if any_has(tokens, "calculate") or (any_has(tokens, "own") and any_has(tokens, "compute")):
        return False
    return len(tokens) > 2 or not any_has(tokens, "compute")


def _quotes_rule(candidate: Candidate) -> bool:
    """Its sum is a threshold, not anyone's figure: 배당금 2천만 원 넘으면 어떻게 돼요?"""
    tokens = candidate.binding.tokens
    if candidate.target.tool.sort == "lookup" or candidate.follows or any_has(tokens, "compute"):
        return False
    return is_question(tokens) and any_says(tokens, "threshold")


def _is_near(candidate: Candidate) -> bool:
    """Whether so much was understood that the rest is worth asking about."""
    few, tokens, said = len(candidate.account.leftovers) <= 2, candidate.binding.tokens, candidate.binding.said
    if candidate.target.tool.sort == "lookup":
        named = candidate.is_named and any(one.token.mention for one in said)
        return named or (candidate.is_asked and few and any(one.token.mention for one in said))
    if candidate.has_money:
        if candidate.is_asked or any_has(tokens, "topic"):
            return True
        return few and (candidate.is_named or candidate.follows is not None)
    if candidate.follows:
        return candidate.is_exact or (few and any_has(tokens, "back") and bool(said))
    return candidate.is_exact or (candidate.is_asked and any_has(tokens, "calculate"))


def _is_narrowed(candidate: Candidate) -> bool:
    """A look-up with a condition that it cannot take, as in `작년에 끝난 프로젝트`, is still in the remit."""
    tokens, leftovers = candidate.binding.tokens, candidate.account.leftovers
    evident = candidate.knows_name or tokens[-1].has("asks") or (candidate.is_asked and is_question(tokens))
    return candidate.target.tool.sort == "lookup" and evident and 0 < len(leftovers) <= _MOST_CONDITIONS


def _search_wins(search: Search, near: Candidate) -> bool:
    if _quotes_rule(near) and search.fit >= ON_SUBJECT:
        return True
    only_sums_left = all(token.is_value or token.has("filler", "last_year") for token in near.account.leftovers)
    if search.fit >= READY and not (near.has_money and near.is_asked and only_sums_left):
        return True
    if near.is_exact:
        tokens = near.binding.tokens
        asks_rule = (
            search.fit >= ON_SUBJECT
            and is_question(tokens)
            and not (any_has(tokens, "compute", "own") or (near.has_number and any_has(tokens, "question")))
        )
        return bool(near.account.wanted) or (not near.follows and (asks_rule or search.follows is not None))
    leftovers = near.account.leftovers
    explains = _covers(search, leftovers, "asks", "aspects")
    if near.target.tool.sort == "lookup":
        return explains or (search.fit >= ON_SUBJECT and not near.knows_name)
    if not near.has_money:
        return not any_has(near.binding.tokens, "calculate") and (explains or not near.follows)
    if _covers(search, [token for token in leftovers if token.has("never")], "asks", "aspects", "hints"):
        return not near.is_asked
    return explains and not (near.is_asked and near.has_subject) and search.target.agent != near.target.agent


def _covers(search: Search, leftovers: Sequence[Token], *roles: str) -> bool:
    """Whether a word that a tool could not place is one of the search's own."""
    cues = [token for token in search.tokens if token.has(*roles)]
    return any(cue.start < token.end and token.start < cue.end for cue in cues for token in leftovers)


def _call(part: Part, candidates: Sequence[Candidate]) -> Verdict:
    best = candidates[0]
    rivals = {c.target.agent: c for c in reversed(candidates) if c.is_exact and c.weight >= best.weight}
    if len(rivals) > 1 and not best.follows and not best.is_asked and best.has_money:
        question = doubt.about_tools(part, [c.target for c in candidates if c in rivals.values()])
        return Verdict(part, (_task(part, best, best.calls[0], question),), sure=False, candidate=best)
    if (
        best.follows
        and best.follows.unknown
        and best.target.tool.sort == "calculation"
        and not (best.has_money or any_has(best.binding.tokens, "proceed"))
    ):
        return _still_unsure(part, best, best.follows.unknown)
    missing = best.binding.foreign or next((n for n in best.account.wanted if not _asks_itself(best, n)), None)
    asking = doubt.about_missing(best, missing) if missing else None
    tasks = tuple(_task(part, best, values, asking) for values in (best.calls[:1] if asking else best.calls))
    return Verdict(part, tasks, sure=not asking or best.binding.foreign is not None, candidate=best)


def _asks_itself(candidate: Candidate, name: str) -> bool:
    """A calculation asks for its main figure in its own words."""
    return candidate.target.tool.sort == "calculation" and name == candidate.target.main


def _unsure(part: Part, candidate: Candidate, search: Search | None) -> Verdict:
    task = _task(part, candidate, candidate.calls[0], doubt.about_leftovers(part, candidate, search))
    unknown = tuple(doubt.unknown_words(part, candidate.account.leftovers))
    return Verdict(part, (replace(task, unknown=unknown),), sure=False, candidate=candidate, unknown=unknown)


def _still_unsure(part: Part, candidate: Candidate, unknown: tuple[str, ...]) -> Verdict:
    """Changing another fact does not settle the words that the last turn asked about."""
    task = _task(part, candidate, candidate.calls[0], doubt.about_earlier(part, candidate, unknown))
    return Verdict(part, (replace(task, unknown=unknown),), sure=False, candidate=candidate, unknown=unknown)


def _task(part: Part, candidate: Candidate, values: Values, question: Answer | None) -> Task:
    target, binding, follows = candidate.target, candidate.binding, candidate.follows
    own = is_about_oneself(binding.tokens) or binding.someone_else or (follows is not None and follows.own)
    return Task(
        target.agent,
        part.text,
        Call(agent=target.agent, tool=target.tool.name, arguments=values),
        own=own and target.tool.sort == "calculation",
        unused=(
            *binding.unused,
            *_stories(part, candidate),
            *_labels_of_lost(candidate),
            *(follows.unknown if follows and target.tool.sort == "calculation" else ()),
        ),
        previous=follows.call if follows and follows.answered and not binding.someone_else else None,
        doubt=question,
    )


def _stories(part: Part, candidate: Candidate) -> list[str]:
    """The skipped remarks that were no mere courtesy. They might matter after all, so the reply names them."""
    stories = [remark for remark in candidate.account.skipped if not any_has(remark, "chatter")]
    return [f"“{shorten(part.scan.text[story[0].start : story[-1].end], 40, placeholder='…')}”" for story in stories]


def _labels_of_lost(candidate: Candidate) -> list[str]:
    before = candidate.follows and candidate.target.specialist.tool(candidate.follows.call.tool)
    return [before.kinds[name].label for name in candidate.lost if before and name in before.kinds]


def _search(part: Part, searches: Sequence[Search]) -> Verdict:
    best = searches[0]
    second = next((search for search in searches[1:] if search.score >= ENOUGH), None)
    calculates = any(tool.sort == "calculation" for tool in best.target.specialist.tools)
    sums = tuple(token.word for token in best.tokens if calculates and token.is_sum)
    own = (
        is_private_matter(best.tokens)
        or bool(sums and is_about_oneself(best.tokens))
        or bool(best.follows and best.follows.own)
    )
    runner_up = second.call if second else None
    task = Task(best.target.agent, best.query, best.call, own=own, unused=sums, runner_up=runner_up)
    evident = best.fit >= READY or (any_has(best.tokens, "asks", "aspects") and not best.follows and not sums)
    sure = evident and (second is None or best.score - second.score >= _CLEAR_LEAD)
    return Verdict(part, (task,), sure=sure, search=best)


def _talk(part: Part, target: Target, *, sure: bool) -> Verdict:
    call = Call(agent=target.agent, tool=target.tool.name, arguments={})
    return Verdict(part, (Task(target.agent, part.text, call),), sure=sure)


def _lone_sum(part: Part, targets: Sequence[Target]) -> Verdict:
    """`저는 6000이요` after a colleague's question, whose figures this asker cannot follow up on."""
    first_of_each = {t.agent: t for t in reversed(targets) if t.tool.sort == "calculation"}
    offered = [target for target in targets if target in first_of_each.values()]
    question = doubt.about_tools(part, offered) if offered else doubt.UNCLEAR
    task = Task(targets[0].agent, part.text, own=is_about_oneself(part.tokens()), doubt=question)
    return Verdict(part, (task,), sure=False)


def _may_be_in_rules(part: Part, search: Search) -> bool:
    """A polite question in words that no list has: it asks what one may do, or stands among other questions."""
    tokens = search.tokens
    if "questions" not in search.target.listed("catches") or not tokens or any_has(tokens, "elsewhere", "never"):
        return False
    is_one_of_several = part.text != part.scan.text and is_question(tokens)
    return squeezed(part.text).endswith(endings("permission")) or (is_one_of_several and search.fit > 0)


def _last_resort(part: Part, targets: Sequence[Target], searches: Sequence[Search]) -> Verdict:
    """The tool that takes what nobody claims. A specialist that was handed the question searches, or asks."""
    tokens = part.tokens()
    unknown = tuple(token.word for token in tokens if not token.known)
    if any(token.is_sum for token in tokens) and all(t.is_sum or t.has("filler", "monthly", "yearly") for t in tokens):
        return _lone_sum(part, targets)
    if rules := [search for search in searches if _may_be_in_rules(part, search)]:
        return replace(_search(part, rules), sure=False, unknown=unknown)
    case = "unclaimed" if tokens else "blank"
    if catch_all := next((target for target in targets if case in target.listed("catches")), None):
        return replace(_talk(part, catch_all, sure=not tokens), unknown=unknown)
    if searches:
        return replace(_search(part, searches), sure=False, unknown=unknown)
    return Verdict(part, (Task(targets[0].agent, part.text, doubt=doubt.UNCLEAR),), sure=False, unknown=unknown)
