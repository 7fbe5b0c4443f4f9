"""How surely a message is a question about the company's rules, for routing."""

import re

from agents.common.core import Scope
from agents.common.library.search.findings import Findings
from agents.common.library.search.query import Query
from agents.common.library.search.ranking import Ranking
from agents.common.library.searching import query_of
from agents.common.library.thesaurus import SAME, Sort
from agents.policy.faq import match_faq
from agents.policy.shelves import company_rules, labour_law

READY, NAMED, AT_MOST = 0.9, 0.7, 0.75

_ASKS = re.compile(
    r"\?|몇|며칠|얼마|언제|어떻게|어떡|어디|뭐|무엇|가능|[나까가]요|나여|는지|[돼되]요|[됨됩]|되[나냐니죠]|알려|궁금|문의|"
    r"규정|규칙|사규|지침|기준|방법|절차|한도|조건|\b(?:what|how|when|can|do|is)\b",
    re.IGNORECASE,
)
_CHATS = re.compile(
    r"싶[다어네]|싫|좋[다아겠]|힘들|힘드|짜증|귀찮|겠[다지어네]|야지|[했였았었왔갔났][어다네]\W*$|[네군당]\W*$"
)


def fit(text: str, scope: Scope) -> float:
    query = query_of(text, scope)
    if not query.concepts and not query.labels:
        return 0
    matches = match_faq(query, scope)
    if matches and matches[0].same:
        return READY
    views = [view for view in (company_rules(scope), labour_law(scope)) if view.titled]
    rankings = (Ranking(query, view) for view in views)
    covered = [_covered(Findings(ranking)) for ranking in rankings]
    near = [match.nearness * _at_work(query, [1] * len(query.concepts)) * _asking(query) for match in matches[:1]]
    return min(AT_MOST, max([*covered, *near], default=0))


def _covered(findings: Findings) -> float:
    if not findings.hits:
        return 0
    ranking, best = findings.ranking, findings.hits[0]
    if ranking.named or best.passage.label in ranking.query.labels:
        return NAMED
    return min(1, best.score) * _at_work(ranking.query, best.met, best.in_heading) * _asking(ranking.query)


def _at_work(query: Query, met: list[float], in_heading: list[float] | None = None) -> float:
    """A rule book also speaks of weddings and mothers. It takes a workplace word, or a heading's, to be about work."""
    found = [concept for concept, strength in zip(query.concepts, met, strict=True) if strength >= SAME * 0.6]
    if any(concept.sort == Sort.WORKPLACE for concept in found):
        return 1
    headed = zip(query.concepts, in_heading or (), strict=False)
    if any(concept.sort == Sort.NOUN and strength >= SAME for concept, strength in headed):
        return 0.6
    return 0.6 if query.wants and sum(concept.is_subject for concept in found) > 1 else 0.3


def _asking(query: Query) -> float:
    """`야근 싫다` is about overtime, but asks nothing."""
    if _ASKS.search(query.text):
        return 1
    return 0.35 if _CHATS.search(query.text) else 0.7
