"""How surely a message is a question about the company's rules, for routing."""

import re
from collections.abc import Sequence

from agents.common.core import Scope
from agents.common.library.language.query import Query
from agents.common.library.search.answers import query_of
from agents.common.library.search.findings import Findings
from agents.common.library.search.ranking import Ranking
from agents.common.library.thesaurus import Sort, key_of
from agents.policy.faq import match_faq
from agents.policy.sources import sources_of

READY, NAMED, AT_MOST = 0.9, 0.7, 0.75

_CANDIDATES = 5
_FOUND, _HEADED = 0.45, 0.6
_THINGS = {Sort.NOUN, Sort.EVERYDAY}

_ASKS = re.compile(
    r"\?|몇|며칠|얼마|언제|어떻게|어떡|어디[서에로]|가능|[요죠]\W*$|나여|는지|[됨됩]|[되있][나냐니]|알려|궁금|문의|"
    r"규정|규칙|사규|지침|기준|절차|한도|조건|\b(?:what|how|when|can|do|is)\b",
    re.IGNORECASE,
)
# May I, must I, is it paid for?
_ASKS_A_RULE = re.compile(
    r"[도야] ?(?:돼요|되나[요여]|됨|됩니|되죠|하나요|해요|함)|나[오와]나?[요여]|나옴|주나요|줘요|수 ?있[나어]요"
)
# Thinking aloud, in plain speech: 이직해도 될까, 은퇴해야 하나.
_MUSES = re.compile(r"(?:(?<!니)까|[야려] ?하나|끝나나|겠[다지어네]|[하지]지|더라|싶[다어네]|싫어|좋겠.|냐)\W*$")
_TRAILS_OFF = re.compile(r"[는은인한]데\W*$")  # 법카 하나 더 받고 싶은데


def fit(text: str, scope: Scope) -> float:
    query = query_of(text, scope)
    if not query.concepts and not query.labels:
        return 0
    matches = match_faq(query, scope)
    if matches and matches[0].same:
        return READY
    covered = [
        _covered(Findings(Ranking(query, collection), _CANDIDATES))
        for collection in sources_of(scope)
        if collection.titled
    ]
    everywhere = [1.0] * len(query.concepts)
    near = [match.nearness * _at_work(query, everywhere, everywhere) * _asking(query) for match in matches[:1]]
    return min(AT_MOST, max([*covered, *near], default=0))


def _covered(findings: Findings) -> float:
    if not findings.hits:
        return 0
    ranking, best = findings.ranking, findings.hits[0]
    if ranking.named or best.passage.label in ranking.query.labels:
        return NAMED
    return (
        min(1, 0.25 + best.score * 0.75) * _at_work(ranking.query, best.met, best.in_heading) * _asking(ranking.query)
    )


def _at_work(query: Query, met: Sequence[float], in_heading: Sequence[float]) -> float:
    """A rule book also speaks of weddings and buses. A question about work meets a heading, or several of its words."""
    found = [concept for concept, strength in zip(query.concepts, met, strict=True) if strength >= _FOUND]
    headed = {each.sort for each, strength in zip(query.concepts, in_heading, strict=True) if strength >= _HEADED}
    at_work = any(concept.sort == Sort.WORKPLACE and not concept.implied for concept in found)
    asks_a_rule = bool(query.wants or _ASKS_A_RULE.search(query.text))
    several = sum(not concept.implied for concept in found) + asks_a_rule > 1
    if at_work:
        return 1 if several else 0.75 if Sort.WORKPLACE in headed else 0.45
    is_all_there = len(found) == len(query.concepts) > 1
    return 0.7 if several and (query.wants or (asks_a_rule and is_all_there) or headed & _THINGS) else 0.3


def _asking(query: Query) -> float:
    """`또 야근했어` is about overtime, but asks nothing. Bare keywords, as in `야근 식대`, do."""
    if _MUSES.search(query.text):
        return 0.6 if query.wants else 0.3
    if _ASKS.search(query.text):
        return 1
    keywords = sum(len(key_of(each.word)) for each in query.concepts if each.sort != Sort.VERB and not each.implied)
    return 0.8 if keywords >= len(key_of(query.text)) or _TRAILS_OFF.search(query.text) else 0.35
