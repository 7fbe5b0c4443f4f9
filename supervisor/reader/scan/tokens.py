"""A message as a row of tokens, with where it pauses and where it asks."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from enum import IntEnum
from functools import cache

from agents.core.specialist import Mention
from korean.amounts import Amount
from korean.endings import Ending, endings
from korean.folding import squeezed
from korean.questions import ends_question, gives_reason, starts_question
from supervisor.reader.vocabulary.roles import Role
from supervisor.reader.vocabulary.target import Sense


class Pause(IntEnum):
    """How sharply the message breaks after a token."""

    NONE = 0
    LEAD = 1
    """The clause leads up to the next one: 인데, 이면."""
    AND = 2
    SENTENCE = 3
    LINE = 4
    ITEM = 5
    """What follows is announced as something else: 그리고, +, 2."""


@dataclass(eq=False, slots=True)
class ScannedToken:
    start: int
    end: int
    """Past its particles and endings."""
    word: str
    tail: str
    roles: frozenset[Role]
    """What it means to everyone and to the tool for which the message was scanned."""
    sense: Sense
    """What it means to that tool."""
    amount: Amount | None = None
    day: str = ""
    mention: Mention | None = None
    known: bool = True
    pause: Pause = Pause.NONE
    asking: bool = False
    """It is a question word, or ends a question or a request."""
    ends_question: bool = False
    has_question_mark: bool = False
    describes: bool = False
    """It is a verb that describes the noun after it: 산, 받은."""

    def has(self, *roles: Role) -> bool:
        return not self.roles.isdisjoint(roles)

    def ends_as(self, *kinds: Ending) -> bool:
        return self.written.endswith(endings(*kinds))

    @property
    def written(self) -> str:
        return self.word + self.tail

    @property
    def is_idle(self) -> bool:
        """It says nothing to the tool, so a denial or an owner reaches past it."""
        is_telling = (
            self.sense.means
            or self.sense.announces
            or self.has(Role.ABSENT, Role.UNUSED, Role.ASKS, Role.OTHER, Role.ANNOUNCES)
        )
        return not is_telling and self.has(Role.FILLER, Role.VERB, Role.MONTHLY, Role.YEARLY, Role.THIS_YEAR)

    @property
    def is_sum(self) -> bool:
        return self.amount is not None and self.amount.money

    @property
    def is_value(self) -> bool:
        """A number or a date, other than one that is just a manner of speaking (한번, 1년에)."""
        return bool(self.amount or self.day) and not self.has(Role.FILLER, Role.YEARLY, Role.MONTHLY, Role.WORDS)


def stretches(tokens: Sequence[ScannedToken], pause: Pause) -> Iterator[list[ScannedToken]]:
    """The runs of tokens between pauses at least this sharp."""
    run: list[ScannedToken] = []
    for token in tokens:
        run.append(token)
        if token.pause >= pause:
            yield run
            run = []
    if run:
        yield run


def any_has(tokens: Sequence[ScannedToken], *roles: Role) -> bool:
    for token in tokens:  # noqa: SIM110 (the reader's hottest loop)
        if not token.roles.isdisjoint(roles):
            return True
    return False


def is_question(tokens: Sequence[ScannedToken]) -> bool:
    return any(token.asking for token in tokens)


def any_says(tokens: Sequence[ScannedToken], kind: Ending) -> bool:
    """Whether one of these turns of phrase occurs anywhere, however it is spaced."""
    letters = squeezed("".join(token.written for token in tokens))
    return any(phrase in letters for phrase in endings(kind))


ITEM_MARK = "+"
_AUXILIARIES = {
    "고": ("있", "싶", "계시", "계세", "계신", "계셔"),
    "면": ("돼요", "되나", "될까", "되죠", "됩니"),
    "까": ("하는데", "해서", "해요", "합니다", "하다", "싶", "생각", "고민", "봐"),
}
"""What continues a verb with each of these endings: 받고 있어요, 하면 돼요."""

_BY_MARK = {
    **dict.fromkeys(",/()&~", Pause.AND),
    **dict.fromkeys("?!.;→", Pause.SENTENCE),
    "\n": Pause.LINE,
    ITEM_MARK: Pause.ITEM,
}
_BY_KIND = {
    Ending.LEAD: Pause.LEAD,
    Ending.AND: Pause.AND,
    Ending.SENTENCE: Pause.SENTENCE,
    Ending.NO_PAUSE: Pause.NONE,
}


def mark_pause(token: ScannedToken, gap: str, following: ScannedToken | None) -> None:
    """`gap` is the text between the token and the following one."""
    written, is_bare = token.written, not (token.tail and token.known)
    is_noun = is_bare and bool(token.amount or token.mention or written.endswith(endings(Ending.NOUNS)))
    pauses = [_BY_MARK[mark] for mark in gap if mark in _BY_MARK]
    if following and following.has(Role.JOINER, Role.AND):
        pauses.append(Pause.ITEM if following.has(Role.JOINER) else Pause.AND)
    has_auxiliary = following is not None and following.written.startswith(_AUXILIARIES.get(written[-1:], ()))
    token.pause = max([Pause.NONE if is_noun or has_auxiliary else _pause_after(written), *pauses])

    has_question_word = token.has(Role.QUESTION) or (not token.known and starts_question(written))
    token.has_question_mark = "?" in gap
    is_told = gap.rstrip() == "." and written.endswith(("돼요", "줘요"))  # 2주택이 돼요. 취득세는?
    token.ends_question = "?" in gap or (not (is_noun or is_told) and ends_question(written))
    token.asking = token.ends_question or has_question_word


def _pause_after(word: str) -> Pause:
    """The longest ending decides: 고 continues a list, but 려고 leads on and 말고 is no pause at all."""
    if gives_reason(word):
        return Pause.LEAD
    pauses = _by_ending()
    for start in range(len(word)):
        if word[start:] in pauses:
            return pauses[word[start:]]
    return Pause.NONE


@cache
def _by_ending() -> dict[str, Pause]:
    return {ending: pause for kind, pause in _BY_KIND.items() for ending in endings(kind)}
