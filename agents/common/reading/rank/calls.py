"""Each way in which a calculation or a look-up could take a part of a message: afresh, or as a follow-up."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from datetime import date
from math import inf

from agents.common.arguments import Money, Values
from agents.common.reading.account import Account, account
from agents.common.reading.bind.binding import Binding
from agents.common.reading.bind.settle import settle
from agents.common.reading.bind.values import bind
from agents.common.reading.scan.part import Part
from agents.common.reading.scan.tokens import Token, any_has, is_question
from agents.common.reading.vocabulary.target import Target
from agents.common.tasks import Remembered

_SAME_TOOL = 1.5


@dataclass(frozen=True)
class Candidate:
    binding: Binding
    calls: list[Values]
    account: Account
    follows: Remembered | None = None

    @property
    def target(self) -> Target:
        return self.binding.target

    @property
    def is_exact(self) -> bool:
        return not self.account.leftovers

    @property
    def is_asked(self) -> bool:
        return any_has(self.binding.tokens, "asks")

    @property
    def has_number(self) -> bool:
        return any(said.is_number for said in self.binding.said)

    @property
    def has_money(self) -> bool:
        kinds = self.target.kinds
        said_sum = any(said.is_number and isinstance(kinds[said.name], Money) for said in self.binding.said)
        return said_sum or self.binding.foreign is not None

    @property
    def has_subject(self) -> bool:
        """The message says what the tool is first of all about: a salary, a person."""
        return any(said.name in self.target.subjects and said.value for said in self.binding.said)

    @property
    def is_named(self) -> bool:
        """One value is enough to show what is wanted: a known colleague, a sum that is called 과세표준."""
        if self.target.tool.sort == "calculation":
            return any(said.cue for said in self.binding.of(self.target.main))
        bare = [said.token.mention for said in self.binding.said if said.name in self.target.listed("bare")]
        return any(mention is None or mention.known for mention in bare)

    @property
    def knows_name(self) -> bool:
        return any(said.token.mention and said.token.mention.known for said in self.binding.said)

    @property
    def weight(self) -> float:
        same_tool = self.follows is not None and self.follows.call.tool == self.target.tool.name
        return self.account.weight + _SAME_TOOL * (same_tool - len(self.lost))

    @property
    def lost(self) -> list[str]:
        """What the calculation that is followed up knew, and this one has no place for."""
        if not self.follows or self.target.tool.sort != "calculation":
            return []
        kept = {*self.target.kinds, *self.target.listed("emphasis")}
        return [name for name, value in self.follows.call.arguments.items() if value and name not in kept]


def candidates_for(
    part: Part, targets: Sequence[Target], history: Sequence[Remembered], today: date
) -> list[Candidate]:
    """The likeliest first: those that explain every word, and among them follow-ups unless the message stands alone."""
    typed = [target for target in targets if target.tool.sort in ("calculation", "lookup")]
    fresh = _fresh(part, typed, today)
    to_beat = fresh[0].account.gap if fresh and _stands_alone(fresh[0], history) else inf
    following = [c for c in _follow_ups(part, typed, history, today) if c.account.gap < to_beat] if to_beat else []
    return sorted([*following, *fresh], key=lambda candidate: candidate.account.gap)


def _fresh(part: Part, targets: Sequence[Target], today: date) -> list[Candidate]:
    """The tools that are only hinted at are not tried if one that is asked for takes the whole message."""
    found: list[Candidate] = []
    for evoked in part.evoked():
        found += [c for target in targets if target in evoked and _is_meant(c := _candidate(part, target, today))]
        if any(c.is_asked and c.is_exact and not c.account.wanted for c in found):
            break
    return sorted(found, key=lambda candidate: (_merit(candidate), -targets.index(candidate.target)), reverse=True)


def _merit(candidate: Candidate) -> tuple[int, int, float]:
    return -candidate.account.gap, -len(candidate.account.wanted), candidate.weight - len(candidate.account.everyday)


def _candidate(part: Part, target: Target, today: date, follows: Remembered | None = None) -> Candidate:
    tokens = part.tokens(target)
    earlier = _carried(follows, target, tokens) if follows else {}
    awaiting = follows.awaiting if follows and follows.turns_ago <= 2 and follows.awaiting in target.kinds else ""
    binding = Binding(target, tokens, today, earlier, awaiting)
    bind(binding)
    settled = settle(binding)
    found = account(binding, settled.calls[0])
    return Candidate(binding, settled.calls, replace(found, leftovers=found.leftovers + settled.conflicts), follows)


def _carried(follows: Remembered, target: Target, tokens: Sequence[Token]) -> Values:
    """What still holds of the earlier call. A look-up that is asked for anew keeps only whom it was about."""
    names = set(target.kinds) - set(target.listed("fleeting"))
    if target.tool.sort == "lookup" and any_has(tokens, "asks") and not follows.awaiting:
        names &= target.subjects
    return {name: value for name, value in follows.call.arguments.items() if name in names}


def _is_meant(candidate: Candidate) -> bool:
    """Whether the message gives enough reason to call this tool with no earlier turn to go on."""
    target, tokens, said = candidate.target, candidate.binding.tokens, candidate.binding.said
    if not _has_what_it_needs(candidate):
        return False
    if not all(any_has(tokens, *roles.split()) for roles in target.listed("needs_words")):
        return False
    if target.tool.sort == "lookup":
        has_name, qualified = any(one.token.mention for one in said), any_has(tokens, "hints", "never")
        return candidate.is_asked or candidate.is_named or (has_name and (qualified or len(said) > 1))
    if candidate.has_money:
        return candidate.is_asked or candidate.is_named or any_has(tokens, "topic", "hints")
    has_facts = any(one.is_number for one in said) or any_has(tokens, "own")
    wants_figure = any_has(tokens, "compute") or not any_has(tokens, "question")
    speaks_of_rule = bool(set(candidate.account.wanted) - {target.main})
    on_topic = any_has(tokens, "topic") and any_has(tokens, "compute", "hints")
    return (candidate.is_asked or on_topic) and (has_facts or (wants_figure and not speaks_of_rule))


def _has_what_it_needs(candidate: Candidate) -> bool:
    needs, tokens, earlier = candidate.target.listed("needs"), candidate.binding.tokens, candidate.binding.earlier
    present = {*candidate.calls[0], *(candidate.account.wanted if is_question(tokens) else ())}
    if not candidate.is_asked:
        present -= {said.name for said in candidate.binding.said if said.is_number and not said.cue} - {*earlier}
    return not needs or not present.isdisjoint(needs) or ("asks" in needs and candidate.is_asked)


def _stands_alone(fresh: Candidate, history: Sequence[Remembered]) -> bool:
    tokens = fresh.binding.tokens
    answers = history and history[-1].awaiting and history[-1].call.agent == fresh.target.agent
    if any_has(tokens, "back") and not (fresh.target.tool.sort == "lookup" and fresh.has_subject and fresh.is_asked):
        return False
    if fresh.target.tool.sort == "calculation":
        asked = fresh.is_asked or (any_has(tokens, "topic") and any_has(tokens, "compute", "hints"))
        return fresh.has_subject and asked and not (answers and history[-1].call.tool == fresh.target.tool.name)
    if fresh.has_subject:
        return fresh.is_asked or any_has(tokens, "hints") or (len(fresh.calls[0]) > 1 and not answers)
    if history and history[-1].turns_ago == 0:
        return any_has(tokens, "context")
    return any_has(tokens, "question") and not tokens[0].tail.startswith(("은", "는")) and not fresh.account.wanted


def _follow_ups(
    part: Part, targets: Sequence[Target], history: Sequence[Remembered], today: date
) -> Iterator[Candidate]:
    """For each specialist's last call, newest first, its tools that the message could go on with."""
    seen = set[tuple[str, str]]()
    for age, earlier in enumerate(reversed(history)):
        key = (earlier.call.agent, earlier.call.tool)
        if key not in seen:
            seen.add(key)
            found = [_candidate(part, target, today, earlier) for target in targets if target.agent == key[0]]
            stays_in_field = all(later.call.agent == key[0] for later in history[len(history) - age :])
            is_last = earlier.turns_ago == history[-1].turns_ago or (stays_in_field and len(seen) <= 2)
            yield from sorted((c for c in found if _goes_on(c, earlier, is_last=is_last)), key=_merit, reverse=True)


def _goes_on(candidate: Candidate, earlier: Remembered, *, is_last: bool) -> bool:
    """Whether the message gives enough reason to change or repeat the earlier call."""
    binding, is_lookup = candidate.binding, candidate.target.tool.sort == "lookup"
    tokens, goes_back = binding.tokens, any_has(binding.tokens, "back")
    resumes = goes_back or (not is_lookup and (candidate.has_money or candidate.is_asked))
    if not (is_last or resumes):
        return False
    says = bool(binding.said or binding.foreign or binding.unused)
    if candidate.target.tool.name == earlier.call.tool:
        prompts = any_has(tokens, "asks", "topic", "hints", "proceed", "calculate") or bool(candidate.account.wanted)
        return says or (prompts and (candidate.is_exact or goes_back))
    carries = any(name in candidate.calls[0] and not binding.of(name) for name in earlier.call.arguments)
    hinted = (is_lookup and says) or (any_has(tokens, "hints") and not (is_lookup and any_has(tokens, "question")))
    return carries and _has_what_it_needs(candidate) and (candidate.is_asked or hinted or candidate.has_money)
