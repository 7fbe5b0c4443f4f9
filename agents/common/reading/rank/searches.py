"""Step 5, rank: which search or piece of small talk a message is for, when no tool explains all of it."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import takewhile

from agents.common.core import Scope
from agents.common.korean import is_hangul
from agents.common.reading.scan.message import Scan
from agents.common.reading.scan.part import Part
from agents.common.reading.scan.tokens import Pause, Token, any_has, is_question, stretches
from agents.common.reading.vocabulary.target import Target
from agents.common.tasks import Call, Remembered

READY, ON_SUBJECT = 0.8, 0.4
"""The levels of `Tool.fit`: a ready answer matches, and the words are this material's subject."""

ENOUGH = 3.0
_SUBJECT, _ASPECT, _HINT, _QUESTION, _FOLLOWS = 2.0, 2.0, 1.0, 1.0, 2.5
_PER_FIT, _READY = 4.9, 6.0
_LONGEST_ELLIPSIS = 4


@dataclass(frozen=True)
class Search:
    target: Target
    query: str
    tokens: Sequence[Token]
    score: float
    fit: float
    follows: Remembered | None = None

    @property
    def call(self) -> Call:
        return Call(agent=self.target.agent, tool=self.target.tool.name, arguments={self.target.query: self.query})

    @property
    def subjects(self) -> set[str]:
        return {token.word for token in self.tokens if token.has("asks")}


def searches_for(part: Part, targets: Sequence[Target], history: Sequence[Remembered], scope: Scope) -> list[Search]:
    """The likeliest first."""
    last = history[-1] if history and history[-1].turns_ago <= 2 else None
    found = [_search(part, target, last, scope) for target in targets if target.tool.sort == "search"]
    return sorted(found, key=lambda search: -search.score)


def _search(part: Part, target: Target, last: Remembered | None, scope: Scope) -> Search:
    tokens = part.tokens(target)
    carried = _carried(part, target, last) if last and _leaves_out(part, target, last) else []
    query = " ".join([*carried, _without_chatter(part, tokens)])
    fit = target.tool.fit(query, scope) if target.tool.fit else 0.0
    score = _by_words(tokens) + _by_fit(fit, target) + _FOLLOWS * bool(carried) - any_has(tokens, "elsewhere")
    ruled_out = any_has(tokens, "never") and not (fit >= READY and target.settings.get("overrules"))
    return Search(target, query, tokens, 0.0 if ruled_out else score, fit, last if carried else None)


def _by_words(tokens: Sequence[Token]) -> float:
    """A polite report asks too: 랜섬웨어 걸린 것 같아요."""
    subjects, hints = (len({token.word for token in tokens if token.has(role)}) for role in ("asks", "hints"))
    reports = subjects > 0 and tokens[-1].ends_as("polite")
    ends_on_noun = subjects > 0 and tokens[-1].known and not (tokens[-1].tail or tokens[-1].has("filler"))
    is_heading = ends_on_noun or all(token.has("asks", "aspects", "topic", "hints", "filler") for token in tokens)
    return (
        _SUBJECT * min(subjects, 1.5)
        + _ASPECT * any_has(tokens, "aspects", "topic")
        + _HINT * min(hints, 3)
        + _QUESTION * (is_heading or is_question(tokens) or reports)
    )


def _by_fit(fit: float, target: Target) -> float:
    """A company's own ready answer `overrules` a general one."""
    if fit >= READY:
        return fit + _READY * (2 if target.settings.get("overrules") else 1)
    return fit * _PER_FIT if fit >= ON_SUBJECT else 0.0


def _without_chatter(part: Part, tokens: Sequence[Token]) -> str:
    """Greetings and apologies would only blur a search."""
    clauses = [clause for clause in stretches(tokens, Pause.LEAD) if any_has(clause, "chatter")]
    idle = [c for c in clauses if not any_has(c, "asks", "aspects", "hints") and not is_question(c)]
    return (idle and part.without([token for clause in idle for token in clause]).lstrip("!.,~ ")) or part.text


def _leaves_out(part: Part, target: Target, last: Remembered) -> bool:
    """Whether the message leaves its subject to the last question: 숙박비는? 부산은? 언제까지야?"""
    tokens = part.tokens(target)
    if any_has(tokens, "elsewhere"):
        return False
    is_short = sum(not token.has("filler") for token in tokens) <= _LONGEST_ELLIPSIS
    trails_off = any(clause[-1].ends_as("ellipsis") for clause in stretches(tokens, Pause.LEAD))
    asks_too = is_question(tokens) and any(token.written.endswith("도") for token in tokens[-3:-1])
    elliptical = is_short and (trails_off or asks_too or any_has(tokens, "back"))
    if any_has(tokens, "asks"):
        only_subject = sum(not token.has("filler") for token in tokens) <= 1 + _adds_subject(tokens)
        same_search = (last.call.agent, last.call.tool) == (target.agent, target.tool.name)
        return only_subject and same_search and (trails_off or _adds_subject(tokens))
    if any_has(tokens, "aspects"):
        return elliptical or all(token.known for token in takewhile(lambda token: not token.has("aspects"), tokens))
    if last.call.agent != target.agent or (any_has(part.tokens(), "asks") and not (is_short and trails_off)):
        return False
    brings_nothing = all(token.known and not (token.mention or token.is_sum) for token in part.tokens())
    asks = is_question(tokens)
    return (asks and brings_nothing) or (elliptical and last.call.tool == target.tool.name)


def _adds_subject(tokens: Sequence[Token]) -> bool:
    """After a question about 재택, `수습도 가능?` is still about it, while `병가는?` puts another in its place."""
    subject = next((place for place, token in enumerate(tokens) if token.has("asks")), len(tokens))
    return any(token.tail.endswith(("도", "까지")) and not token.asking for token in tokens[subject : subject + 2])


def _carried(part: Part, target: Target, last: Remembered) -> list[str]:
    """What a follow-up needs of the last question: its subject, and its aspect and setting unless it has its own."""
    tokens = part.tokens(target)
    was_search = (last.call.agent, last.call.tool) == (target.agent, target.tool.name)
    text = str(last.call.arguments.get(target.query, "")) if was_search else last.question
    before = [token for token in Scan(text, part.scan.lexicon).tokens(target) if not token.has("question")]
    roles = {"asks", "aspects", "hints", "context"}
    roles -= {"aspects", "hints"} if any_has(tokens, "aspects") else set()
    roles -= {"context"} if any_has(tokens, "context") else set()
    roles -= {"asks"} if any_has(tokens, "asks") and not _adds_subject(tokens) else set()
    if was_search and not any_has([*before, *tokens], "asks"):
        kept = [t.written for t in before if not t.is_value and ("aspects" in roles or not t.has("aspects"))]
    else:
        kept = [token.word for token in before if token.has(*roles) and not token.has("filler")]
    return list(dict.fromkeys(word for word in kept if word not in part.text))


def talk_for(part: Part, targets: Sequence[Target]) -> tuple[Target | None, bool]:
    """The piece of small talk that the message is, and whether that is beyond doubt."""
    evoked, _ = part.evoked()
    likely = None
    for target in targets:
        tokens = part.tokens(target) if target.tool.sort == "talk" and target in evoked else []
        if not any_has(tokens, "asks") or any_has(tokens, "never"):
            continue
        if all(token.has("asks", "hints", "words", "filler") and not token.is_value for token in tokens):
            return target, True
        if (
            target.settings.get("urgent")
            and _is_said_outright(part, tokens)
            and (any_has(tokens, "hints") or not any_has(tokens, "aspects"))
        ):
            return target, True
        is_courtesy = any(token.has("asks") and token.has("chatter") for token in tokens)
        if is_courtesy and not is_question(tokens):
            likely = likely or target
    return likely, False


def _is_said_outright(part: Part, tokens: Sequence[Token]) -> bool:
    """Two syllables inside a word are chance: 자살 in 혼자살아요."""
    cues = (token for token in tokens if token.has("asks"))
    return any(len(cue.word) > 2 or not is_hangul(part.scan.text[cue.start - 1 : cue.start]) for cue in cues)
