"""What was made of one question, and the tasks that follow from it."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from textwrap import shorten

from agents.core.answer import Answer
from agents.core.arguments import Values
from agents.core.parsing import Parsed
from korean.endings import Ending
from supervisor.reader.bind.binding import UP_TO
from supervisor.reader.rank.candidate import Candidate
from supervisor.reader.rank.difference import asks_difference, starting_point
from supervisor.reader.rank.searches import ENOUGH, READY, Search
from supervisor.reader.scan.part import MessagePart
from supervisor.reader.scan.tokens import Pause, ScannedToken, any_has
from supervisor.reader.verdicts import doubt
from supervisor.reader.verdicts.privacy import is_about_oneself, is_private_matter
from supervisor.reader.vocabulary.roles import Role
from supervisor.reader.vocabulary.target import Target
from supervisor.tasks import Task

_CLEAR_LEAD = 1.5
_LONGEST_STORY = 40


@dataclass(frozen=True)
class Verdict:
    part: MessagePart
    tasks: tuple[Task, ...]
    sure: bool
    candidate: Candidate | None = None
    search: Search | None = None
    parsed: Parsed | None = None

    @property
    def agent(self) -> str:
        return self.tasks[0].agent

    @property
    def tokens(self) -> list[ScannedToken]:
        return self.part.tokens()

    @property
    def pause(self) -> Pause:
        return self.tokens[-1].pause

    @property
    def runs_on(self) -> bool:
        return self.tokens[-1].ends_as(Ending.AND)

    @property
    def is_exact(self) -> bool:
        if self.parsed:
            return not self.parsed.unknown
        return self.candidate is not None and self.candidate.is_exact

    @property
    def is_unclaimed(self) -> bool:
        """It is small talk, or outside the remit."""
        return not (self.candidate or self.search or self.parsed)

    def unsure(self) -> "Verdict":
        return replace(self, sure=False)


def calling(part: MessagePart, candidate: Candidate) -> Verdict:
    """Every word is explained. A fact that is spoken of but not given is asked for."""
    target, foreign = candidate.target, candidate.binding.foreign
    if candidate.unsettled and not (candidate.has_money or any_has(candidate.tokens, Role.PROCEED)):
        return asking(part, candidate, doubt.about_earlier(candidate), candidate.unsettled)
    # A calculation asks for its main figure in its own words.
    wanted = [name for name in candidate.account.wanted if name != target.main]
    if foreign or wanted:
        verdict = asking(part, candidate, doubt.about_missing(candidate, foreign or wanted[0]))
        return replace(verdict, sure=foreign is not None)
    tasks = tuple(_task(part, candidate, values) for values in candidate.calls)
    if len(tasks) == 2 and tasks[-1].asks_difference and _moves_to(candidate):
        tasks = tasks[-1:]
    if tasks[-1].asks_difference and not tasks[-1].previous and _asks_how_far(candidate):
        return asking(part, candidate, doubt.about_comparison(candidate))
    return Verdict(part, tasks, sure=True, candidate=candidate)


def _moves_to(candidate: Candidate) -> bool:
    """`6천으로 오르면` is one change, while `5천이랑 6천` are two cases to show."""
    return any(said.token.tail.startswith(UP_TO) for said in candidate.binding.said)


def _asks_how_far(candidate: Candidate) -> bool:
    """얼마나 늘어요 needs two things to compare, once it has its main figure. 차이 may be part of a result's name."""
    moves = any(token.has(Role.DIFFERENCE) and token.has(Role.COMPUTE) for token in candidate.binding.asking)
    return moves and len(candidate.calls[0]) == 1 and candidate.has_subject


def doubting(part: MessagePart, candidate: Candidate, search: Search | None = None) -> Verdict:
    unknown = part.words(candidate.account.leftovers)
    return asking(part, candidate, doubt.about_leftovers(part, candidate, search), unknown)


def asking(part: MessagePart, candidate: Candidate, question: Answer, unknown: Sequence[str] = ()) -> Verdict:
    task = replace(_task(part, candidate, candidate.calls[0]), doubt=question, unknown=tuple(unknown))
    return Verdict(part, (task,), sure=False, candidate=candidate)


def searching(part: MessagePart, searches: Sequence[Search]) -> Verdict:
    best = searches[0]
    second = next((search for search in searches[1:] if search.score >= ENOUGH), None)
    calculates = any(tool.sort == "calculation" for tool in best.target.specialist.tools)
    sums = tuple(token.word for token in best.tokens if calculates and token.is_sum)
    has_own_sum = bool(sums) and is_about_oneself(best.tokens)
    own = has_own_sum or is_private_matter(best.tokens) or (best.follows is not None and best.follows.own)
    runner_up = second.call if second else None
    task = Task(best.target.agent, best.query, best.call, own=own, unused=sums, runner_up=runner_up)
    is_evident = best.fit >= READY or (any_has(best.tokens, Role.ASKS, Role.ASPECTS) and not best.follows and not sums)
    leads = second is None or best.score - second.score >= _CLEAR_LEAD
    return Verdict(part, (task,), sure=is_evident and leads, search=best)


def talking(part: MessagePart, target: Target, *, sure: bool) -> Verdict:
    unknown = () if sure else tuple(token.word for token in part.tokens() if not token.known)
    return Verdict(part, (Task(target.agent, part.text, target.call({}), unknown=unknown),), sure=sure)


def puzzled(part: MessagePart, agent: str, question: Answer) -> Verdict:
    task = Task(agent, part.text, own=is_about_oneself(part.tokens()), doubt=question)
    return Verdict(part, (task,), sure=False)


def _task(part: MessagePart, candidate: Candidate, values: Values) -> Task:
    target, binding, follows = candidate.target, candidate.binding, candidate.follows
    own = is_about_oneself(binding.tokens) or binding.someone_else or (follows is not None and follows.own)
    previous = follows.call if follows and follows.answered and not binding.someone_else else None
    if (wants_difference := asks_difference(candidate)) and not previous:
        start = starting_point(candidate, values)
        previous = target.call(start) if start else None
    return Task(
        target.agent,
        part.text,
        target.call(values),
        own=own or target.cues.requested,
        unused=(*binding.unused, *_stories(part, candidate), *candidate.lost, *candidate.unsettled),
        previous=previous,
        asks_difference=wants_difference,
    )


def _stories(part: MessagePart, candidate: Candidate) -> list[str]:
    """The skipped remarks that were no mere courtesy. They might matter after all, so the reply names them."""
    stories = [remark for remark in candidate.account.skipped if not any_has(remark, Role.CHATTER)]
    return [quoted(part.message.text[story[0].start : story[-1].end]) for story in stories]


def quoted(remark: str) -> str:
    return f"“{shorten(remark, _LONGEST_STORY, placeholder='…')}”"
