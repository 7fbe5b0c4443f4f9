"""Step 5, rank: which search or piece of small talk a message is for, when no tool explains all of it."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import takewhile

from agents.common.core import Scope
from agents.common.reading.lexicon import Target
from agents.common.reading.scan import Part, Scan
from agents.common.reading.tokens import Pause, Token, any_has, stretches
from agents.common.tasks import Call, Remembered

READY, ON_SUBJECT = 0.8, 0.4
"""The levels of `Tool.fit`: a ready answer matches, and the words are this material's subject."""

ENOUGH = 3.0
_SUBJECT, _ASPECT, _HINT, _QUESTION, _ON_SUBJECT, _READY, _FOLLOWS = 2.0, 2.0, 0.75, 1.0, 1.5, 5.0, 2.5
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
    carried = _carried(part, target, last) if last else []
    query = " ".join([*carried, _without_chatter(part, tokens)])
    fit = target.tool.fit(query, scope) if target.tool.fit else 0.0
    subjects = len({token.word for token in tokens if token.has("asks")})
    score = _SUBJECT * min(subjects, 1.5) + _ASPECT * any_has(tokens, "aspects", "topic")
    score += _HINT * min(len({token.word for token in tokens if token.has("hints")}), 3)
    is_heading = all(token.has("asks", "aspects", "topic", "hints", "filler") for token in tokens)
    score += _QUESTION * (is_heading or any(token.asking for token in tokens))
    score += (
        _READY * (2 if target.settings.get("overrules") else 1) + fit
        if fit >= READY
        else _ON_SUBJECT + fit
        if fit >= ON_SUBJECT
        else 0.0
    )
    score += _FOLLOWS * bool(carried and last and last.call.agent == target.agent)
    return Search(target, query, tokens, 0.0 if any_has(tokens, "never") else score, fit, last if carried else None)


def _without_chatter(part: Part, tokens: Sequence[Token]) -> str:
    """Greetings and apologies would only blur a search."""
    clauses = [clause for clause in stretches(tokens, Pause.LEAD) if any_has(clause, "chatter")]
    idle = [c for c in clauses if not any_has(c, "asks", "aspects", "hints") and not any(token.asking for token in c)]
    return (idle and part.without([token for clause in idle for token in clause]).lstrip("!.,~ ")) or part.text


def _carried(part: Part, target: Target, last: Remembered) -> list[str]:
    """What a follow-up needs of the last question: its subject, and for `부산은?` the aspect as well."""
    tokens = part.tokens(target)
    was_search = (last.call.agent, last.call.tool) == (target.agent, target.tool.name)
    has_aspect = any_has(tokens, "aspects")
    own_subject = any(not token.known for token in takewhile(lambda token: not token.has("aspects"), tokens))
    elliptical = len([token for token in tokens if not token.has("filler")]) <= _LONGEST_ELLIPSIS and (
        any_has(tokens, "back")
        or any((t.word + t.tail).endswith(part.scan.lexicon.grammar["ellipsis"]) for t in tokens)
    )
    bare_question = all(token.has("filler", "question", "hints") for token in tokens) and any(t.asking for t in tokens)
    if any_has(tokens, "asks") or not (
        (has_aspect and (elliptical or not own_subject)) or (was_search and (elliptical or bare_question))
    ):
        return []
    text = str(last.call.arguments[target.query]) if was_search else last.question
    before = [token for token in Scan(text, part.scan.lexicon).tokens(target) if not token.has("filler", "question")]
    wanted = ("asks", "context") if has_aspect else ("asks", "aspects", "hints")
    words = [token.word for token in before if token.has(*wanted)]
    if was_search and not any_has(before, "asks", "aspects") and not has_aspect:
        words = [token.word for token in before if not token.is_value]
    return list(dict.fromkeys(word for word in words if word not in part.text))


def talk_for(part: Part, targets: Sequence[Target]) -> tuple[Target | None, bool]:
    """The piece of small talk that the message is, and whether that is beyond doubt."""
    touched = part.scan.touched()
    likely = None
    for target in targets:
        tokens = part.tokens(target) if target.tool.sort == "talk" and target in touched else []
        if not any_has(tokens, "asks") or any_has(tokens, "never"):
            continue
        if all(token.has("asks", "hints", "words", "filler") and not token.is_value for token in tokens):
            return target, True
        if target.settings.get("urgent") and (any_has(tokens, "hints") or not any_has(tokens, "aspects")):
            return target, True
        if not any(token.asking for token in tokens) and any(
            token.has("asks") and token.has("chatter") for token in tokens
        ):
            likely = likely or target
    return likely, False
