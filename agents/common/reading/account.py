"""Step 3, account: find what a binding leaves unexplained, and weigh the evidence that its tool was meant."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from itertools import groupby, pairwise

from agents.common.arguments import Values
from agents.common.reading.bind.binding import Binding
from agents.common.reading.scan.tokens import Token, any_has, is_question
from agents.common.reading.vocabulary.grammar import endings, is_everyday

_EXPLAINING = ("filler", "asks", "topic", "hints", "words", "gives", "takes", "dismisses", "described")
_AT = ("에", "에서")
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
    everyday: list[Token] = field(default_factory=list)
    """The words that were passed over because they change no figure."""

    @property
    def gap(self) -> int:
        """How much is unexplained. A name or a number counts for more than a word, and another tax for most."""
        strange = (token for token in self.leftovers if not token.sense.limit)
        return sum(4 if t.has("asks_other") else 3 if t.mention or t.is_value else 1 for t in strange)


def account(binding: Binding, values: Values) -> Account:
    found, given = Account(_weight(binding)), set(values)
    is_calculation = binding.target.tool.sort == "calculation"
    if is_calculation:
        given.update(rival for said in binding.said for rival in binding.target.rivals_of(said.name))
    for remark in _remarks(binding):
        unexplained = [token for token in remark if not _is_explained(token, binding, given)]
        if unexplained and _bears_on_nothing(remark, binding):
            whole = all(token.has("filler") for token in remark if token in binding.used)
            found.skipped += [remark] if whole else _runs(remark, unexplained)
            unexplained = [
                token
                for token in unexplained
                if token.has("never", "sibling") and (is_calculation or remark[-1] is binding.tokens[-1])
            ]
        elif unexplained:
            names = _descriptions(remark, unexplained, binding)
            everyday = [token for token in unexplained if _is_mere_everyday_word(token, remark, binding)]
            found.skipped += _runs(remark, [token for token in names if token not in everyday])
            found.everyday += everyday
            unexplained = [token for token in unexplained if token not in (*names, *everyday)]
        found.wanted += [token.sense.announces[0] for token in unexplained if token.sense.announces]
        found.leftovers += [token for token in unexplained if not token.sense.announces]
    return found


def _remarks(binding: Binding) -> Iterator[list[Token]]:
    """The clauses, except that `동기랑` stays with what follows it."""
    remark: list[Token] = []
    for clause in binding.clauses:
        remark += clause
        if not clause[-1].ends_as("with") or any(token.is_value for token in clause):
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


def _bears_on_nothing(remark: Sequence[Token], binding: Binding) -> bool:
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
    if ending.endswith(endings("being")) and not (is_lookup or ending.endswith(endings("busy"))):
        return False
    return ending.endswith(endings("story"))


def _counts_things(token: Token) -> bool:
    return token.amount is not None and token.amount.unit in _COUNTERS


def _descriptions(remark: Sequence[Token], unexplained: Sequence[Token], binding: Binding) -> list[Token]:
    """The strange words that only say which one is meant: 망원동 아파트, 컨퍼런스 강연료, 음성에 공시가 1억."""
    is_calculation = binding.target.tool.sort == "calculation" and any_has(binding.tokens, "asks")
    names: list[Token] = []
    describes = False
    for token, following in reversed(list(pairwise(remark))):
        describes = following.has("described") or (
            describes and (following in names or following.has("words", "filler") or following.is_value)
        )
        is_place = is_calculation and token.tail in _AT and not following.is_value
        if token in unexplained and not (token.roles or token.is_value) and (describes or is_place):
            names.append(token)
    return names


def _is_mere_everyday_word(token: Token, remark: Sequence[Token], binding: Binding) -> bool:
    """It is not, where it may say what a sum is (자동차 3천 세금) or narrow a list (창고에 있는 노트북)."""
    if token.is_value or token.sense.announces or token.has("never", "sibling", "asks_other", "denial"):
        return False
    is_asked = any_has(binding.tokens, "asks")
    if binding.target.tool.sort == "lookup":
        is_story = remark[-1].ends_as("story") and not is_question(remark)
        is_safe = is_asked and not token.mention and (is_story or binding.target.settings.get("tolerant", False))
    else:
        bare_sums = [said.token for said in binding.said if said.token.is_sum and not said.cue]
        names_sum = not token.tail and any(other in bare_sums for other in binding.after(token)[:1])
        is_safe = bool(binding.said) and (not bare_sums or (is_asked and not names_sum))
    return is_safe and (is_everyday(token.written) or (token.mention is not None and token.mention.of == "team"))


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
