"""The calculations that a question may be for: afresh, or as a follow-up of an earlier call."""

from collections.abc import Iterator, Sequence
from datetime import date
from math import inf

from korean.endings import Ending
from supervisor.reader.rank.candidate import Candidate, attempt
from supervisor.reader.scan.part import MessagePart
from supervisor.reader.scan.tokens import ScannedToken, any_has, is_question
from supervisor.reader.vocabulary.roles import Role
from supervisor.reader.vocabulary.target import Target
from supervisor.tasks import Remembered


def candidates_for(
    part: MessagePart, targets: Sequence[Target], history: Sequence[Remembered], today: date
) -> list[Candidate]:
    """The likeliest first: those that explain every word, and among them follow-ups unless the message stands alone."""
    typed = [target for target in targets if target.is_calculation]
    fresh = _fresh(part, typed, today)
    open_calls = [last.call for last in history[-1:] if last.awaiting and last.turns_ago <= 1]
    answers_request = any(target.cues.requested and target.made(call) for call in open_calls for target in typed)
    to_beat = fresh[0].account.gap if fresh and not answers_request and _stands_alone(fresh[0], history) else inf
    following = (
        [one for one in _follow_ups(part, typed, history, today) if one.account.gap < to_beat] if to_beat else []
    )
    # One tool's known limit gives way to another that is asked for and can do it all.
    is_covered = any(one.is_exact and one.is_asked for one in fresh)
    return sorted([*following, *fresh], key=lambda one: (one.account.gap, is_covered and not one.is_exact))


def _fresh(part: MessagePart, targets: Sequence[Target], today: date) -> list[Candidate]:
    """The tools that are only hinted at are not tried if one that is asked for takes the whole message."""

    def meant(evoked: set[Target]) -> list[Candidate]:
        tried = (target for target in targets if target in evoked and _has_its_words(part, target))
        return [one for target in tried if _is_meant(one := attempt(part, target, today))]

    found = meant(part.asked_for)
    if not any(one.is_asked and one.is_whole and not one.lacks_figure for one in found):
        found += meant(part.hinted_at)
    return sorted(found, key=lambda one: (one.merit, -targets.index(one.target)), reverse=True)


def _has_its_words(part: MessagePart, target: Target) -> bool:
    return all(any_has(part.tokens(target), *roles) for roles in target.cues.needs_words)


def _is_meant(candidate: Candidate) -> bool:
    """Whether the message gives enough reason to call this tool with no earlier turn to go on."""
    target, tokens = candidate.target, candidate.tokens
    if not candidate.has_what_it_needs or _has_only_foreign_number(candidate):
        return False
    if target.cues.decides or target.cues.requested:
        return _is_plainly_for(candidate) and (target.cues.requested or _asks_yes_or_no(candidate))
    if candidate.has_money:
        # 세금 alone points to every tool, so it cannot also excuse leaving facts out.
        names_figure = any(target.main in token.sense.announces and not token.has(Role.FILLER) for token in tokens)
        has_more = names_figure or len(candidate.calls[0]) > 1 or not candidate.binding.unused
        is_hinted = any_has(tokens, Role.ASKS, Role.HINTS) or (any_has(tokens, Role.TOPIC) and has_more)
        return (candidate.is_named and has_more) or is_hinted
    if candidate.lacks_figure and not candidate.is_asked:
        return False
    has_facts = candidate.has_number or any_has(tokens, Role.OWN)
    wants_figure = any_has(tokens, Role.COMPUTE) or all(map(_asks_nothing_else, tokens))
    speaks_of_rule = bool(set(candidate.account.wanted) - {target.main})
    return _asks_for_figure(candidate) and (has_facts or (wants_figure and not speaks_of_rule))


def _asks_nothing_else(token: ScannedToken) -> bool:
    """알려줘 asks for whatever is named, while 언제 and 되나요 ask about a rule."""
    return not token.has(Role.QUESTION) or (token.has(Role.FILLER) and not token.has(Role.WHETHER))


def _has_only_foreign_number(candidate: Candidate) -> bool:
    """In `토익 900인데 수당` nothing says that 900 is money, and a strange word says what it is."""
    binding = candidate.binding
    if candidate.is_exact or len(binding.valued) != 1 or any_has(candidate.tokens, Role.CALCULATE):
        return False
    [number] = binding.valued
    is_named = any(said.cue and said.cue.start < number.start for said in binding.said)
    is_bare = number.amount is not None and not (number.amount.scaled or number.amount.unit or is_named)
    return is_bare and any(
        not word.known and word in candidate.account.leftovers for word in binding.before(number)[:1]
    )


def _is_plainly_for(candidate: Candidate) -> bool:
    """It is asked for, with a fact that it needs, and no other tool's subject is named."""
    needs, leftovers = candidate.target.cues.needs, candidate.account.leftovers
    has_fact = not needs or not candidate.calls[0].keys().isdisjoint(needs)
    return candidate.is_asked and has_fact and not any_has(leftovers, Role.ASKS_OTHER, Role.SIBLING, Role.NEVER)


def _asks_yes_or_no(candidate: Candidate) -> bool:
    asking = candidate.binding.asking
    return is_question(asking) and not asking[-1].ends_as(Ending.ELLIPSIS) and not any_has(asking, Role.COMPUTE)


def _asks_for_figure(candidate: Candidate) -> bool:
    return candidate.is_asked or (
        any_has(candidate.tokens, Role.TOPIC) and any_has(candidate.tokens, Role.COMPUTE, Role.HINTS)
    )


def _stands_alone(fresh: Candidate, history: Sequence[Remembered]) -> bool:
    """Whether the message is a whole question, to which earlier turns add nothing."""
    answers = bool(history and history[-1].awaiting and fresh.target.made(history[-1].call))
    asks = _asks_for_figure(fresh) and (fresh.is_asked_outright or any_has(fresh.tokens, Role.COMPUTE))
    return fresh.has_subject and asks and not (answers or any_has(fresh.tokens, Role.BACK))


def _follow_ups(
    part: MessagePart, targets: Sequence[Target], history: Sequence[Remembered], today: date
) -> Iterator[Candidate]:
    """For the last call of each tool, newest first, the tools of its specialist that the message could go on with."""
    seen = set[tuple[str, str]]()
    for earlier in reversed(history):
        agent = earlier.call.agent
        if (agent, earlier.call.tool) not in seen:
            seen.add((agent, earlier.call.tool))
            stayed_in_field = all(seen_agent == agent for seen_agent, _ in seen)
            is_topic = earlier.turns_ago == history[-1].turns_ago or stayed_in_field
            found = _attempts_after(earlier, part, [target for target in targets if target.agent == agent], today)
            going_on = [one for one in found if (is_topic or _resumes(one)) and _goes_on(one, earlier)]
            yield from sorted(going_on, key=lambda one: one.merit, reverse=True)


def _attempts_after(earlier: Remembered, part: MessagePart, targets: Sequence[Target], today: date) -> list[Candidate]:
    """Another tool must take over a fact. One that no word points to is tried only for a sum that found no place."""
    same = [attempt(part, target, today, earlier) for target in targets if target.made(earlier.call)]
    has_open_sum = any(token.amount for token in part.tokens()) and not any(one.is_whole for one in same)
    others = (
        target
        for target in targets
        if not (target.made(earlier.call) or target.kinds.keys().isdisjoint(earlier.call.arguments))
        and (has_open_sum or target in part.spoken_to)
        and (_has_its_words(part, target) or not (target.cues.decides or target.cues.requested))
    )
    found = [*same, *(attempt(part, target, today, earlier) for target in others)]
    return sorted(found, key=lambda one: targets.index(one.target))


def _resumes(candidate: Candidate) -> bool:
    """Whether the message goes back to a topic that was left."""
    return candidate.has_money or candidate.is_asked or any_has(candidate.tokens, Role.BACK)


def _goes_on(candidate: Candidate, earlier: Remembered) -> bool:
    """Whether the message gives enough reason to repeat the earlier call with a change, or to pass its facts on."""
    binding, tokens = candidate.binding, candidate.tokens
    says_something = bool(binding.said or binding.foreign or binding.unused)
    if candidate.target.made(earlier.call):
        prompts = any_has(tokens, Role.ASKS, Role.TOPIC, Role.HINTS, Role.PROCEED, Role.CALCULATE) or bool(
            candidate.account.wanted
        )
        return says_something or (prompts and (candidate.is_exact or any_has(tokens, Role.BACK)))
    if (candidate.target.cues.decides or candidate.target.cues.requested) and not _is_meant(candidate):
        return False
    is_hinted = candidate.has_money or any_has(tokens, Role.HINTS)
    carries = any(name in candidate.calls[0] and not binding.of(name) for name in earlier.call.arguments)
    return carries and candidate.has_what_it_needs and (candidate.is_asked or is_hinted)
