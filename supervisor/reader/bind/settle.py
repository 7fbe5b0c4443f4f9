"""From all that was said about each argument to the values of a call, or of one call for each alternative."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import pairwise, takewhile

from pydantic import JsonValue

from agents.core.arguments import Count, CountList, Day, Flag, Money, MoneyList, Values, Year
from supervisor.reader.bind.binding import UP_TO, Binding, Said
from supervisor.reader.scan.tokens import Pause, ScannedToken, any_has
from supervisor.reader.vocabulary.roles import Role

_MOST_ALTERNATIVES = 10


@dataclass
class Settled:
    calls: list[Values]
    """More than one if the message compares: 연봉 5천이랑 6천, 김민수랑 이서준."""
    conflicts: list[ScannedToken] = field(default_factory=list)
    """Values for which no place is left."""


def settle(binding: Binding) -> Settled:
    target, awaiting, earlier = binding.target, binding.awaiting, {} if binding.someone_else else binding.earlier
    names = list(dict.fromkeys(said.name for said in binding.said))
    given = {name for name in names if any(said.value for said in binding.of(name))}
    displaced = {rival for name in given - {awaiting} for rival in target.rivals_of(name)}
    displaced -= {name for token in binding.tokens if token not in binding.used for name in token.sense.announces}
    kept = {name: value for name, value in earlier.items() if name not in names and name not in displaced}
    settled = Settled([kept])
    for name in names:
        options = _options(binding, name, earlier.get(name), appends=name == awaiting)
        if len(options) > 1 and (len(settled.calls) > 1 or not _may_compare(binding, name, len(options))):
            first, *others = sorted(binding.of(name), key=lambda said: said.cue is None)
            settled.conflicts += [said.token for said in others]
            options = [first.value] if first.is_number else options[:1]
        if isinstance(target.kinds[name], MoneyList):
            settled.conflicts += _strays(binding.of(name))
        settled.calls = [{**call, name: option} for call in settled.calls for option in options]
    settled.calls = [{name: value for name, value in call.items() if value is not None} for call in settled.calls]
    return settled


def _options(binding: Binding, name: str, before: JsonValue, *, appends: bool) -> list[JsonValue]:
    kind, everything = binding.target.kinds[name], binding.of(name)
    corrected = {one for one, other in pairwise(everything) if _corrects(one, other, binding)}
    said = [one for one in everything if one.value is not None and one not in corrected]
    if not said:
        return [None]
    if isinstance(kind, Year):
        return list(dict.fromkeys(one.value for one in everything))
    if isinstance(kind, Day):  # 2026년 adds nothing to 2026년 3월
        days = list(dict.fromkeys(str(one.value) for one in said))
        return [day for day in days if not any(other != day and other.startswith(day) for other in days)]
    if isinstance(kind, Flag):
        return [all(one.value for one in said)]
    rises_to = any(one.token.tail.startswith(UP_TO) for one in said)
    is_more = any_has(binding.tokens, Role.MORE, Role.ANOTHER) and not rises_to
    adds = is_more or any(_is_said_too(one, binding) for one in said)
    if isinstance(kind, MoneyList | CountList):
        return [_listed(said, before, appends=appends or adds)]
    if isinstance(kind, Money | Count):
        numbers = [one for one in said if one.is_number or isinstance(kind, Money)]
        sentences = {binding.clause_of(one.token).sentence for one in numbers}
        others = (one for one in said if one not in numbers and binding.clause_of(one.token).sentence in sentences)
        numbers = [*numbers, *(one for one in others if _is_a_length(one, binding))]
        if not numbers:
            return [_heads(said, before, adds=adds)]
        if len(numbers) == binding.target.cues.parts.get(name):
            return [sum(_int(one.value) for one in numbers)]
        is_main = name in (binding.target.main, *binding.target.cues.single)
        return _numbers(numbers, before, is_main=is_main, are_sums=isinstance(kind, Money))
    said = [one for one in said if not one.token.has(Role.USUALLY)] or said
    first_uses = {one.token.word: one.value for one in reversed(said)}
    options = list(dict.fromkeys(first_uses[one.token.word] for one in said))
    if len(options) > 1 and name in binding.target.cues.unset_if_several:
        return [None]
    return options


def _is_a_length(said: Said, binding: Binding) -> bool:
    """`1년` is a listed word, as it may mean a year's worth. With no sum after it, it is a number like any other."""
    is_one_year = said.token.amount is not None and said.token.has(Role.YEARLY) and not said.token.tail.startswith("에")
    return is_one_year and not any(
        token.is_sum or token.sense.announces for token in binding.after(said.token)[:3] if not token.has(Role.VERB)
    )


def _is_said_too(said: Said, binding: Binding) -> bool:
    """4억짜리도 있어요; 4억짜리 빌라도 있어요."""
    things = [token for token in binding.after(said.token) if token.has(Role.DESCRIBED, Role.HINTS)]
    return any(token.tail.endswith("도") for token in (said.token, *things[:1]))


def _corrects(one: Said, other: Said, binding: Binding) -> bool:
    """4700, 아 아니다 4900; 350에서 390으로."""
    moves = (
        one.token.tail == "에서"
        and not other.change
        and (other.token.tail.startswith(UP_TO) or not binding.between(one.token, other.token))
    )
    return (
        one.is_number and other.is_number and (moves or any_has(binding.between(one.token, other.token), Role.CORRECTS))
    )


def _listed(said: Sequence[Said], before: JsonValue, *, appends: bool) -> JsonValue:
    values = [one.value for one in said]
    old = before if isinstance(before, list) else []
    if said[-1].change and len(base := values[:-1] or old) == 1:
        return [_int(base[0]) + said[-1].change * _int(said[-1].value)]
    restated = len(values) > len(old) and all(value in values for value in old)
    return [*old, *values] if appends and not restated else values


def _numbers(said: Sequence[Said], before: JsonValue, *, is_main: bool, are_sums: bool) -> list[JsonValue]:
    """Amounts under different words add up (병원비 200, 약값 50); others are alternatives."""
    options: list[JsonValue] = []
    cues = set[str]()
    for one in said:
        adds_up = (
            not is_main
            and are_sums
            and one.is_number
            and options
            and one.cue
            and one.cue.word not in cues
            and one.value != options[-1]
        )
        if one.change or adds_up or (options and one.cue and not is_main and one.cue.sense.counts):
            base = options.pop() if options else before
            options.append(_int(base) + (one.change or 1) * _int(one.value))
        elif one.value not in options or (are_sums and not all(other.cue for other in said)):
            options.append(one.value)
        cues.update([one.cue.word] if one.cue else ())
    return options


def _heads(said: Sequence[Said], before: JsonValue, *, adds: bool) -> JsonValue:
    """A count that words give: 아들 and 딸 are two, however often 아이 is said beside them."""
    counted = sum({one.token.word: _int(one.value) for one in said if one.name in one.token.sense.counts}.values())
    return max(counted + (_int(before) if adds and counted else 0), *(_int(one.value) for one in said))


def _may_compare(binding: Binding, name: str, count: int) -> bool:
    """Values are alternatives only if they are listed together, or the message asks for each."""
    said = sorted(binding.of(name), key=lambda one: one.token.start)
    are_distinct = len({str(one.value) for one in said}) >= count
    if count > _MOST_ALTERNATIVES or name in binding.target.cues.single or not are_distinct:
        return False
    if any_has(binding.tokens, Role.SUMMING):
        return False
    sentences = {binding.clause_of(token).sentence for token in binding.asking}
    near = [token for clause in binding.clauses if clause.sentence in sentences for token in clause.tokens]
    return any_has(near, Role.EACH) or all(_are_listed(*pair, binding) for pair in pairwise(said))


def _are_listed(one: Said, other: Said, binding: Binding) -> bool:
    """`5천이랑 6천` and `5천이면 얼마고 6천이면` are. `5500이면 월 400` and `월급 300 야근수당 40` are not."""
    between = binding.between(one.token, other.token)
    if other.cue and not one.cue:  # 통장에는 310이고 세전은 360
        return False
    is_premise = one.token.pause == Pause.LEAD and one.token.tail != other.token.tail
    is_close = len(between) <= 1 and all(
        token is other.cue or token.has(Role.AND, Role.JOINER, Role.EACH, Role.MONTHLY, Role.YEARLY)
        for token in between
    )
    rises_to = len(between) <= 1 and other.token.tail.startswith(UP_TO)
    return rises_to or (is_close and not is_premise and one.token.pause < Pause.SENTENCE)


def _strays(said: Sequence[Said]) -> list[ScannedToken]:
    """Numbers that stand before the word which announces a list are not part of it: 5억에 사서 공시가 9억."""
    unannounced = list(takewhile(lambda one: one.cue is None, said))
    return [one.token for one in unannounced] if len(unannounced) < len(said) else []


def _int(value: JsonValue) -> int:
    return int(value) if isinstance(value, int | float) else 0
