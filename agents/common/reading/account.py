"""Step 3, account: find what a binding leaves unexplained, and weigh the evidence that its tool was meant."""

from collections.abc import Sequence
from dataclasses import dataclass

from agents.common.arguments import Values
from agents.common.reading.binding import Binding
from agents.common.reading.tokens import Pause, Token, any_has

_EXPLAINING = ("filler", "asks", "topic", "hints", "words", "gives", "takes", "dismisses")
_ASKS, _ANNOUNCED, _HINT, _BARE = 3.0, 2.0, 1.0, 0.5


@dataclass(frozen=True)
class Account:
    leftovers: list[Token]
    wanted: list[str]
    """The arguments that were spoken of and given no value: 월세 공제 받으면?"""
    weight: float
    skips_chatter: bool


def account(binding: Binding, values: Values, reasons: tuple[str, ...]) -> Account:
    """`reasons` are the endings of a clause that only says why someone asks."""
    leftovers, wanted, skips_chatter = list[Token](), list[str](), False
    for clause in binding.clauses:
        open_tokens = [token for token in clause if not _is_explained(token, binding, values)]
        if open_tokens and _is_chatter(clause, binding, reasons):
            open_tokens = [token for token in open_tokens if token.has("never", "sibling")]
            skips_chatter = True
        for token in open_tokens:
            wanted.append(token.sense.announces[0]) if token.sense.announces else leftovers.append(token)
    return Account(leftovers, wanted, _weight(binding), skips_chatter)


def _is_explained(token: Token, binding: Binding, values: Values) -> bool:
    given = set(values)
    if binding.target.tool.sort == "calculation":
        given.update(rival for said in binding.said for rival in binding.target.rivals_of(said.name))
    if token in binding.used or not given.isdisjoint(token.sense.announces):
        return True
    if token.is_value or token.has("never") or (token.mention and token.mention.known and not token.roles):
        return False
    return token.has(*_EXPLAINING) or (token.has("unused") and not token.sense.announces)


def _is_chatter(clause: Sequence[Token], binding: Binding, reasons: tuple[str, ...]) -> bool:
    """A clause that bears on nothing: a greeting, an apology, or why they ask."""
    if any(token.is_value or token.has("asks") for token in clause) or len(clause) == len(binding.tokens):
        return False
    last = clause[-1]
    if any_has(clause, "chatter"):
        return True
    if any(token.asking or (token.mention and token.mention.known and token in binding.used) for token in clause):
        return False
    written = last.word + last.tail
    if binding.target.tool.sort == "lookup":
        # No remark changes whose laptop it is, but a condition (고장 나면) may change the question.
        return written.endswith(reasons) or (last.pause != Pause.AND and not written.endswith(("면", "때")))
    return written.endswith(reasons) and not any(token in binding.used for token in clause)


def _weight(binding: Binding) -> float:
    tokens = [token for token in binding.tokens if not (token in binding.used and token.has("instead"))]
    taken_back = {before for before, token in zip(tokens, binding.tokens[1:], strict=False) if token.has("instead")}
    asks = any(token.has("asks") and token not in taken_back for token in tokens)
    values = sum(
        _ANNOUNCED if said.cue or said.token.mention else _BARE if said.is_number else _HINT
        for said in {said.token: said for said in binding.said}.values()
    )
    return _ASKS * asks + _HINT * sum(token.has("topic", "hints") for token in tokens) + values
