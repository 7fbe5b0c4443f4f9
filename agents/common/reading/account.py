"""Step 3, account: find what a binding leaves unexplained, and weigh the evidence that its tool was meant."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import groupby, pairwise

from agents.common.arguments import Values
from agents.common.reading.binding.binding import Binding
from agents.common.reading.scanning.tokens import Token, any_has, is_question

Grammar = Mapping[str, tuple[str, ...]]

_EXPLAINING = ("filler", "asks", "topic", "hints", "words", "gives", "takes", "dismisses", "described")
_COUNTERS = ("개", "기타")
_ASKS, _ANNOUNCED, _HINT, _BARE = 3.0, 2.0, 1.0, 0.5


@dataclass
class Account:
    weight: float
    leftovers: list[Token] = field(default_factory=list)
    wanted: list[str] = field(default_factory=list)
    """The arguments that were spoken of and given no value: 월세 공제 받으면?"""
    skipped: list[list[Token]] = field(default_factory=list)
    """The remarks that were taken to bear on nothing."""

    @property
    def gap(self) -> int:
        """How much is unexplained. A name or a number counts for more than a word, and another tax for most."""
        strange = (token for token in self.leftovers if not token.sense.limit)
        return sum(4 if t.has("asks_other") else 3 if t.mention or t.is_value else 1 for t in strange)


def account(binding: Binding, values: Values, grammar: Grammar) -> Account:
    found, given = Account(_weight(binding)), set(values)
    if binding.target.tool.sort == "calculation":
        given.update(rival for said in binding.said for rival in binding.target.rivals_of(said.name))
    for remark in _remarks(binding, grammar):
        unexplained = [token for token in remark if not _is_explained(token, binding, given)]
        if unexplained and _bears_on_nothing(remark, binding, grammar):
            whole = all(token.has("filler") for token in remark if token in binding.used)
            found.skipped += [remark] if whole else _runs(remark, unexplained)
            unexplained = [token for token in unexplained if token.has("never", "sibling")]
        elif names := _descriptions(remark, unexplained):
            found.skipped += _runs(remark, names)
            unexplained = [token for token in unexplained if token not in names]
        found.wanted += [token.sense.announces[0] for token in unexplained if token.sense.announces]
        found.leftovers += [token for token in unexplained if not token.sense.announces]
    return found


def _remarks(binding: Binding, grammar: Grammar) -> Iterator[list[Token]]:
    """The clauses, except that `동기랑` stays with what follows it."""
    remark: list[Token] = []
    for clause in binding.clauses:
        remark += clause
        if not clause[-1].written.endswith(grammar["with"]) or any(token.is_value for token in clause):
            yield remark
            remark = []
    if remark:
        yield remark


def _is_explained(token: Token, binding: Binding, given: set[str]) -> bool:
    if token in binding.used or not given.isdisjoint(token.sense.announces):
        return True
    if token.has("leads"):
        return not binding.leads_sum(token)
    if token.is_value or (token.has("never") and not token.sense.roles & {"hints", "words"}):
        return False
    return token.has(*_EXPLAINING) or (token.has("unused") and not token.sense.announces)


def _bears_on_nothing(remark: Sequence[Token], binding: Binding, grammar: Grammar) -> bool:
    """A greeting, an apology, why they ask, or a story. What someone is (목사인데) or a condition (팔면) may matter."""
    is_alone = len(remark) == len(binding.tokens)
    stated = {said.token for said in binding.said}
    if is_alone or any(token.is_value and (token in stated or not _counts_things(token)) for token in remark):
        return False
    if any_has(remark, "asks") and not any(t.has("asks") or t.mention for t in binding.tokens if t not in remark):
        return False
    if any_has(remark, "chatter"):
        return True
    is_lookup, ending = binding.target.tool.sort == "lookup", remark[-1].written
    facts = [t for t in remark if t in binding.used and not (t.has("own", "this_year") or _counts_things(t))]
    if is_question(remark) or (facts and (any_has(remark, "denial") or not all(t.has("described") for t in facts))):
        return False
    if ending.endswith(grammar["being"]) and not (is_lookup or ending.endswith(grammar["busy"])):
        return False
    return ending.endswith(grammar["story"])


def _counts_things(token: Token) -> bool:
    return token.amount is not None and token.amount.unit in _COUNTERS


def _descriptions(remark: Sequence[Token], unexplained: Sequence[Token]) -> list[Token]:
    """The strange words that only say which one is meant: 망원동 아파트, 컨퍼런스 강연료."""
    names: list[Token] = []
    for token, following in reversed(list(pairwise(remark))):
        if (
            token in unexplained
            and not (token.roles or token.is_value)
            and (following.has("described") or following in names)
        ):
            names.append(token)
    return names


def _runs(remark: Sequence[Token], chosen: Sequence[Token]) -> list[list[Token]]:
    return [list(run) for is_chosen, run in groupby(remark, key=chosen.__contains__) if is_chosen]


def _weight(binding: Binding) -> float:
    tokens, said = binding.tokens, {said.token: said for said in binding.said}.values()
    taken_back = {before for before, token in pairwise(tokens) if token.has("instead")}
    asks = any(token.has("asks") and token not in taken_back for token in tokens)
    hints = sum(token.has("topic", "hints") for token in tokens)
    hints += any_has(tokens, "gives", "takes") and any(one.value in _swaps(binding) for one in said)
    values = sum(_ANNOUNCED if one.cue or one.token.mention else _BARE if one.is_number else _HINT for one in said)
    return _ASKS * asks + _HINT * hints + values


def _swaps(binding: Binding) -> list[str]:
    return list(binding.target.settings.get("swaps", ()))
