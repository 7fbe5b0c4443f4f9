"""Matching a question to the company's FAQ. The same subject is not enough: it must be the same question."""

import re
from collections import defaultdict
from collections.abc import Callable, Sequence
from dataclasses import dataclass

from agents.common.answer import Answer, Excerpt, Quote, Source
from agents.common.core import Scope
from agents.common.knowledge import Knowledge
from agents.common.library import thesaurus
from agents.common.library.index.catalog import audiences_of
from agents.common.library.language.matching import SearchText, search_text
from agents.common.library.language.query import Concept, Query, parse_query
from agents.common.records.faq import FaqEntry, list_faq

TITLE = "사내 FAQ"

_NEAR, _WITHOUT_FIGURE = 0.5, 0.7
_LONGEST_QUOTE = 400
_MOST_COMPARED = 60
_OBTAINING = {"발급", "신청"}
_ONE_ERRAND = ({"발급", "신청", "주문", "개설"}, {"신청", "등록"}, {"연결", "접속"})
"""In an FAQ these ask for the same steps, though a rule book tells them apart."""
_HOW = re.compile(r"어떻게|어디|방법|절차|how do|where", re.IGNORECASE)
_NUMBERING = re.compile(r"\d+|(?<![a-z])[a-z](?=[가-힣])")  # 3층, B동
_TURNS = {
    "who": re.compile(r"누구|누가|\bwho", re.IGNORECASE),
    "why": re.compile(r"왜|\bwhy", re.IGNORECASE),
    "not": re.compile(
        r"(?<![가-힣])[안못] ?[돼되됨된하해했받나써쓰내]|[이가]안[돼되됨]|말고|없이|\bnot\b|n't", re.IGNORECASE
    ),
    "what if": re.compile(r"면\s*어떻게\s*[돼되됨]"),
    "past": re.compile(r"작년|지난|저번|예전"),
    "must": re.compile(r"꼭|반드시|필수"),
    "use": re.compile(r"(?<![가-힣])[써쓰쓸]|사용|이용|\buse\b", re.IGNORECASE),
}

_Comparison = Callable[[Concept, Concept], bool]


@dataclass(frozen=True)
class _Wording:
    entry: FaqEntry
    query: Query
    answer: SearchText


@dataclass(frozen=True)
class Match:
    entry: FaqEntry
    nearness: float
    """The share of the question that the entry touches on."""
    same: bool
    """The entry answers this very question."""

    def answer(self) -> Answer:
        entry = self.entry
        return Answer(
            status="answered",
            lead=entry.answer,
            sources=(self._source(entry.answer),),
            footnotes=(f"담당: {entry.owner}",) if entry.owner else (),
            private=entry.audience == "hr",
            owner=entry.owner,
        )

    def excerpt(self) -> Excerpt:
        answer = self.entry.answer
        text = answer if len(answer) <= _LONGEST_QUOTE else answer[: _LONGEST_QUOTE - 1] + "…"
        source = self._source(text)
        # A source with a link is listed under the answer, so its name need not stand here too.
        quote = Quote(text=text, caption=TITLE if source.url else f"{TITLE} · {source.section}")
        return Excerpt(quote=quote, source=source, private=self.entry.audience == "hr")

    def _source(self, quote: str) -> Source:
        question = self.entry.question.strip().splitlines()[0]
        return Source(title=TITLE, section=question, quote=quote, url=self.entry.link or None)


class _Faq:
    def __init__(self, knowledge: Knowledge) -> None:
        words = thesaurus.thesaurus_of(knowledge)
        self.wordings = [
            _Wording(entry, parse_query(line, words), search_text(entry.answer))
            for entry in list_faq(knowledge)
            for line in entry.question.splitlines()
            if line.strip()
        ]
        self.audiences = {wording.entry.audience for wording in self.wordings}
        self.by_term: dict[str, list[int]] = defaultdict(list)
        for number, wording in enumerate(self.wordings):
            subjects = [concept for concept in wording.query.concepts if concept.is_subject]
            for term in {wording.query.letters.joined}.union(*(concept.synonyms for concept in subjects)):
                self.by_term[term].append(number)


def has_faq(scope: Scope) -> bool:
    return bool(_faq(scope).audiences & audiences_of(scope))


def match_faq(query: Query, scope: Scope) -> list[Match]:
    """The readable entries on the question's subject, best first. At most the first is `same`."""
    faq, audiences = _faq(scope), audiences_of(scope)
    terms = {query.letters.joined}.union(*(concept.synonyms for concept in query.concepts))
    rarest_first = sorted((faq.by_term.get(term, []) for term in sorted(terms)), key=len)
    wordings = (faq.wordings[number] for number in dict.fromkeys(each for found in rarest_first for each in found))
    readable = [wording for wording in wordings if wording.entry.audience in audiences][:_MOST_COMPARED]
    compared = sorted(
        ((_agreement(query, each), _nearness(query, each), each) for each in readable),
        key=lambda each: each[:2],
        reverse=True,
    )
    # Two entries that agree equally well leave it open which was meant.
    best = {wording.entry.answer for agreement, _, wording in compared if agreement == compared[0][0]}
    matches: dict[str, Match] = {}
    for agreement, nearness, wording in compared:
        if agreement or nearness >= _NEAR:
            same = bool(agreement) and len(best) == 1 and not matches
            matches.setdefault(wording.entry.id, Match(wording.entry, nearness, same))
    return list(matches.values())


def _faq(scope: Scope) -> _Faq:
    return scope.knowledge.derived(_Faq, "faq", thesaurus.SUBJECT)


def _unmatched(concepts: Sequence[Concept], others: Sequence[Concept], same: _Comparison) -> list[Concept]:
    return [each for each in concepts if not each.implied and not any(same(each, other) for other in others)]


def _alike(one: Concept, other: Concept) -> bool:
    return not one.synonyms.isdisjoint(other.synonyms)


def _identical(one: Concept, other: Concept) -> bool:
    """The answer about 대구 is not the answer about 부산, though the one about 결혼 is the one about 결혼식."""
    if any(one.synonyms & errand and other.synonyms & errand for errand in _ONE_ERRAND):
        return True
    if one.loose or other.loose:
        return one.word == other.word or one.proper == other.word or other.proper == one.word
    return _alike(one, other)


def _agreement(asked: Query, wording: _Wording) -> int:
    """3 for the same words, 2 for the same things in other words, 1 if the answer has the rest, or else 0."""
    listed = wording.query
    if asked.letters.joined == listed.letters.joined:
        return 3
    if _turns(asked) != _turns(listed) or not set(asked.wants) <= set(listed.wants):
        return 0
    extra = _unmatched(asked.concepts, listed.concepts, _identical)
    lacking = _unmatched(listed.concepts, asked.concepts, _identical)
    # Whoever names a certificate, or applies for one, wants it issued.
    if any("발급" in concept.synonyms for concept in (*extra, *lacking)):
        extra, lacking = ([each for each in side if not each.synonyms & _OBTAINING] for side in (extra, lacking))
    if lacking or (listed.wants and not asked.wants and _HOW.search(asked.text)):
        return 0
    if not extra:
        return 2
    return int(all(not each.is_subject and any(map(wording.answer.holds, each.synonyms)) for each in extra))


def _turns(query: Query) -> set[str]:
    """The small words that search ignores, but that make it another question."""
    turns = {name for name, pattern in _TURNS.items() if pattern.search(query.text)}
    return turns | set(_NUMBERING.findall(query.text.lower()))


def _nearness(asked: Query, wording: _Wording) -> float:
    missed = _unmatched(asked.concepts, wording.query.concepts, _alike)
    lost = sum(each.weight * (0.3 if any(map(wording.answer.holds, each.synonyms)) else 1) for each in missed)
    has_the_figure = all(want.given.search(wording.entry.answer) for want in asked.wants)
    said = sum(concept.weight for concept in asked.concepts if not concept.implied)
    is_all_asked = not _unmatched(wording.query.concepts, asked.concepts, _alike)
    return (1 - lost / (said or 1)) * (1 if has_the_figure or is_all_asked else _WITHOUT_FIGURE)
