"""Scoring the searches, by their cues and by how well their material fits, when no tool explains a whole question."""

from collections.abc import Sequence
from dataclasses import dataclass

from agents.core.search.routing import is_in_faq
from knowledge.scope import Scope
from korean.endings import Ending
from supervisor.reader.rank.ellipsis import carried_words
from supervisor.reader.scan.part import MessagePart
from supervisor.reader.scan.tokens import Pause, ScannedToken, any_has, is_question, stretches
from supervisor.reader.vocabulary.roles import Role
from supervisor.reader.vocabulary.target import Target
from supervisor.tasks import Call, Remembered

READY, ON_SUBJECT = 0.8, 0.4
"""The levels of `Tool.fit`: a ready answer matches, and the words are this material's subject."""

STATES_THE_SUM = 0.78
"""The fit at which a company's rule states the very sum that is asked for."""

WORTH_A_LOOK = 0.35
"""The fit at which a message that nothing claims is searched for, rather than refused."""

ENOUGH = 3.0
"""The score that claims a question: a subject and a question mark, say."""


# What each sign adds to a search's score.
_SUBJECT_POINTS = 2.0
_ASPECT_POINTS = 2.0
_HINT_POINTS = 1.0
_QUESTION_POINTS = 1.0
_FOLLOW_UP_POINTS = 2.5
_OTHER_SUBJECT_POINTS = -1.0
_POINTS_PER_FIT = 4.9
_READY_ANSWER_POINTS = 6.0
_WORTH_A_LOOK_POINTS = 0.1
_MOST_SUBJECTS, _MOST_HINTS = 1.5, 3  # a second subject counts half

_TURNS_A_SUBJECT_LASTS = 2
_INTRODUCES = ("입니다", "이에요", "예요", "인데요", "합니다")


@dataclass(frozen=True)
class Search:
    target: Target
    query: str
    tokens: Sequence[ScannedToken]
    score: float
    fit: float
    follows: Remembered | None = None

    @property
    def call(self) -> Call:
        return self.target.call({self.target.tool.query_argument: self.query})

    @property
    def subjects(self) -> set[str]:
        return {token.word for token in self.tokens if token.has(Role.ASKS)}


def searches_for(
    part: MessagePart, targets: Sequence[Target], history: Sequence[Remembered], scope: Scope
) -> list[Search]:
    """The likeliest first."""
    last = history[-1] if history and history[-1].turns_ago <= _TURNS_A_SUBJECT_LASTS else None
    found = [_search(part, target, last, scope) for target in targets if target.tool.sort == "search"]
    return sorted(found, key=lambda search: -search.score)


def faq_search(part: MessagePart, targets: Sequence[Target], scope: Scope) -> Search | None:
    """The search that serves the FAQ entry which is this very question, whoever else might answer it."""
    target = next((target for target in targets if target.is_companys_word), None)
    if target is None or not is_in_faq(part.text, scope):
        return None
    return Search(target, part.text, part.tokens(target), score=_by_fit(1, target), fit=1)


def _search(part: MessagePart, target: Target, last: Remembered | None, scope: Scope) -> Search:
    tokens = part.tokens(target)
    carried = carried_words(part, target, last, scope) if last else []
    query = " ".join([*carried, _without_chatter(part, tokens)])
    fit = target.tool.fit(query, scope) if target.tool.fit else 0.0
    score = _by_words(tokens) + _by_fit(fit, target) + _FOLLOW_UP_POINTS * bool(carried)
    is_ruled_out = any_has(tokens, Role.NEVER) and not (fit >= READY and target.is_companys_word)
    return Search(target, query, tokens, 0.0 if is_ruled_out else score, fit, last if carried else None)


def _by_words(tokens: Sequence[ScannedToken]) -> float:
    """Keywords ask too (출장 식비 한도), and so does a polite report (랜섬웨어 걸린 것 같아요)."""
    subjects, hints = (len({token.word for token in tokens if token.has(role)}) for role in (Role.ASKS, Role.HINTS))
    are_keywords = all(token.has(Role.ASKS, Role.ASPECTS, Role.TOPIC, Role.HINTS, Role.FILLER) for token in tokens)
    ends_as_request = subjects > 0 and (tokens[-1].ends_as(Ending.POLITE) or _is_bare_noun(tokens[-1]))
    if any(token.is_value for token in tokens):  # 토익 900인데 수당
        ends_as_request |= tokens[-1].has(Role.ASPECTS) and _is_bare_noun(tokens[-1])
    return (
        _SUBJECT_POINTS * min(subjects, _MOST_SUBJECTS)
        + _ASPECT_POINTS * any_has(tokens, Role.ASPECTS, Role.TOPIC)
        + _HINT_POINTS * min(hints, _MOST_HINTS)
        + _QUESTION_POINTS * (is_question(tokens) or are_keywords or ends_as_request)
        + _OTHER_SUBJECT_POINTS * any_has(tokens, Role.ELSEWHERE)
    )


def _is_bare_noun(token: ScannedToken) -> bool:
    return token.known and not token.tail and not token.has(Role.FILLER)


def _by_fit(fit: float, target: Target) -> float:
    """A company's own ready answer beats a general one."""
    if fit >= READY:
        return fit + _READY_ANSWER_POINTS * (2 if target.is_companys_word else 1)
    return fit * _POINTS_PER_FIT if fit >= ON_SUBJECT else _WORTH_A_LOOK_POINTS * (fit >= WORTH_A_LOOK)


def _without_chatter(part: MessagePart, tokens: Sequence[ScannedToken]) -> str:
    """Greetings, apologies and who is speaking would only blur a search."""
    idle = [
        token
        for clause in stretches(tokens, Pause.LEAD)
        if any_has(clause, Role.CHATTER)
        and not any_has(clause, Role.ASKS, Role.ASPECTS, Role.HINTS)
        and not is_question(clause)
        and (all(token.known for token in clause) or clause[-1].written.endswith(_INTRODUCES))
        for token in clause
    ]
    rest = part.without(idle).lstrip("!.,~ ") if idle else ""
    return (rest or part.text).rstrip("ㅠㅜㅋㅎ ") or part.text
