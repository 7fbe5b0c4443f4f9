"""Finding the passages that bear on a question. The index proposes a few; each is then read line by line."""

import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from itertools import islice

from agents.common.library.files.model import Role
from agents.common.library.search.bitsets import Bits, best_first, members
from agents.common.library.search.index import Field
from agents.common.library.search.letters import Letters
from agents.common.library.search.naming import SpecialCases, named_documents
from agents.common.library.search.passages import Line, Passage
from agents.common.library.search.query import Concept, Query
from agents.common.library.search.shelf import View
from agents.common.library.store import StoredDocument
from agents.common.library.thesaurus import SAME, Sort

_CANDIDATES = 24
_ROLE_FACTORS = {Role.COMMENTARY: 0.6, Role.FORM: 0.4, Role.ADDENDUM: 0.4, Role.DELETED: 0.2, Role.CONTENTS: 0.1}
_NAMED_DOCUMENT, _OFF_SUBJECT = 1.4, 0.85
# What a concept counts for when it is not in the line itself.
_IN_FRAME, _IN_HEADING, _IN_SETTING, _ELSEWHERE = 0.85, 0.9, 0.75, 0.5
# Bonuses, as shares of the concept's weight or of the whole question's.
_HEADING, _WHOLE_HEADING, _PHRASE, _WANTED, _OPENING, _SIMILAR = 0.35, 0.12, 0.08, 0.2, 0.04, 0.5

Strengths = list[float]
"""How nearly each of the query's concepts is met, from 0 to 1."""


@dataclass(frozen=True)
class ScoredLine:
    place: int
    score: float
    own: Strengths
    """In the line itself, or in a legend of it."""
    met: Strengths
    """In the line or in what it is read under."""
    wanted: bool
    """It has the sort of figure that the question asks for."""


@dataclass(frozen=True)
class Hit:
    number: int
    document: StoredDocument
    passage: Passage
    lines: Sequence[ScoredLine]
    """Best first."""
    in_heading: Strengths
    met: Strengths
    """Anywhere in the passage."""
    score: float
    """1 is a rule that has every concept in one line."""
    asked_for: bool
    """The question names this very article, or an embedding finds it close."""


@dataclass
class Ranking:
    query: Query
    view: View
    similar: Mapping[int, float] = field(default_factory=dict)
    """Passages that an embedding finds close, and how close, from 0 to 1."""

    def __post_init__(self) -> None:
        self.named = named_documents(self.query, self.view)
        self._in_named = self.view.shelf.passages_in(self.named)
        self._special = SpecialCases(self.query)
        # Only the terms that some readable passage has are worth looking for.
        self._terms = [
            [(term, strength) for term, strength in concept.terms.items() if self._anywhere(term)]
            for concept in self.query.concepts
        ]
        self.weights = [self._weight(*each) for each in zip(self.query.concepts, self._terms, strict=True)]
        self._total = sum(self.weights) or 1
        concepts = enumerate(self.query.concepts)
        self._subjects = [at for at, each in concepts if each.sort == Sort.WORKPLACE and self._terms[at]]

    def hits(self) -> list[Hit]:
        """Best first."""
        if self.query.labels:
            among = self._in_named or self.view.passages
            labelled = _union([self.view.holding("label", label) for label in self.query.labels]) & among
            numbers = list(islice(best_first(labelled, self._merits()), _CANDIDATES))
        else:
            merits = self._merits()
            holders = _union([self._anywhere(term) for terms in self._terms for term, _ in terms])
            numbers = list(dict.fromkeys([*islice(best_first(holders, merits), _CANDIDATES), *self.similar]))
        hits = [hit for number in numbers if (hit := self.read(number))]
        return sorted(hits, key=lambda hit: -hit.score)

    def labelled(self, label: str, document: StoredDocument) -> list[Hit]:
        """The article or annex of a document that a line refers to."""
        numbers = members(self.view.holding("label", label) & self.view.shelf.passages_in([document]))
        return [hit for number in islice(numbers, _CANDIDATES) if (hit := self.read(number))]

    def coverage(self, met: Strengths) -> float:
        """The share of the question that these strengths account for."""
        return sum(weight * strength for weight, strength in zip(self.weights, met, strict=True)) / self._total

    def lacking(self, strength: float) -> list[Concept]:
        """The workplace words of the question for which no readable passage has a term that strong."""
        concepts = zip(self.query.concepts, self._terms, strict=True)
        missing = [concept for concept, terms in concepts if all(each < strength for _, each in terms)]
        return [concept for concept in missing if concept.sort == Sort.WORKPLACE and not concept.implied]

    def read(self, number: int) -> Hit | None:
        passage = self.view.shelf.passage(number)
        if passage is None:
            return None
        in_body = [[each for each in terms if each[0] in passage.body.joined] for terms in self._terms]
        heading, setting = _strengths(self._terms, passage.heading), _strengths(self._terms, passage.setting)
        body = _strengths(in_body, passage.body)
        # The longer a passage, the less it means that a word occurs somewhere in it.
        elsewhere = _ELSEWHERE / (1 + len(passage.body.joined) / 2500)
        around = [max(h * _IN_HEADING, s * _IN_SETTING) for h, s in zip(heading, setting, strict=True)]
        floor = [max(a, b * elsewhere) for a, b in zip(around, body, strict=True)]
        lines = [self._scored(place, line, in_body, around, floor) for place, line in enumerate(passage.lines)]
        lines.sort(key=lambda line: -line.score)
        # In a document that is all about one thing, a heading need not repeat it.
        titled = [max(h, s * _IN_SETTING) for h, s in zip(heading, setting, strict=True)]
        score = lines[0].score + _HEADING * self.coverage(titled) + _WHOLE_HEADING * self._explained(passage.heading)
        score += _PHRASE * any(phrase in passage.heading.joined for phrase in self.query.phrases)
        score += _SIMILAR * self.similar.get(number, 0) + (0.5 if self.query.labels else 0)
        score *= _ROLE_FACTORS.get(passage.role, 1) * self._special.of_passage(passage)
        score *= _NAMED_DOCUMENT if self._in_named >> number & 1 else 1
        met = list(map(max, heading, setting, body))
        score *= _OFF_SUBJECT if any(not met[each] for each in self._subjects) else 1
        asked_for = passage.label in self.query.labels or number in self.similar
        return Hit(number, self.view.shelf.document_of[number], passage, lines, titled, met, score, asked_for)

    def _scored(
        self, place: int, line: Line, terms: list[list[tuple[str, float]]], around: Strengths, floor: Strengths
    ) -> ScoredLine:
        own = _strengths(terms, line.letters)
        for legend in line.legends:
            own = list(map(max, own, _strengths(terms, legend.letters)))
        framed = own
        if line.frame.joined.strip():
            framed = [max(o, f * _IN_FRAME) for o, f in zip(own, _strengths(terms, line.frame), strict=True)]
        score = self.coverage(list(map(max, framed, floor)))
        wanted = any(want.given.search(line.text) for want in self.query.wants)
        # An article states its rule first, and the details after it.
        bonus = _WANTED * wanted + (_OPENING / (1 + place) if line.kind == "sentence" else 0)
        bonus += _PHRASE * any(phrase in line.letters.joined for phrase in self.query.phrases)
        score = (
            (score + bonus * min(1, 2 * score)) * self._special.of_line(line) / (1 + len(line.letters.joined) / 6000)
        )
        return ScoredLine(place, score, own, list(map(max, framed, around)), wanted)

    def _explained(self, heading: Letters) -> float:
        """The share of a heading that the question accounts for: 병가 is nearer to `병가` than 병가 중의 급여 is."""
        rest = whole = heading.joined.strip()
        found = [
            term for terms in self._terms for term, strength in terms if strength >= SAME and term in heading.joined
        ]
        for term in sorted(found, key=len, reverse=True):
            rest = rest.replace(term.strip(), "")
        return 1 - len(rest) / len(whole) if whole else 0

    def _anywhere(self, term: str) -> Bits:
        fields: tuple[Field, ...] = ("body", "heading", "setting")
        return _union([self.view.holding(each, term) for each in fields])

    def _weight(self, concept: Concept, terms: list[tuple[str, float]]) -> float:
        """Rare words weigh more. One that no passage has still weighs, as a part of the question left unanswered."""
        if not terms:
            return concept.weight * (0.7 if concept.is_subject else 0.2)
        nearest = min(SAME, max(strength for _, strength in terms))
        holders = _union([self._anywhere(term) for term, strength in terms if strength >= nearest])
        share = holders.bit_count() / (self.view.passages.bit_count() + 10)
        return concept.weight * min(1, 0.35 - math.log(share) / 6)

    def _merits(self) -> list[tuple[float, Bits]]:
        shelf = self.view.shelf
        merits = [
            (0.4 * self._total, shelf.rules),
            (0.1 * self._total, shelf.short),
            (0.3 * self._total, self._in_named),
        ]
        for weight, terms in zip(self.weights, self._terms, strict=True):
            near = [term for term, strength in terms if strength >= SAME]
            merits += [
                (weight * 0.5, _union([self._anywhere(term) for term, _ in terms])),
                (weight * 0.5, _union([self._anywhere(term) for term in near])),
                (weight * 0.4, _union([self.view.holding("heading", term) for term in near])),
            ]
        return merits


def _strengths(terms: list[list[tuple[str, float]]], letters: Letters) -> Strengths:
    joined = letters.joined
    return [
        max([strength * letters.holds(term) for term, strength in each if term in joined], default=0) if each else 0
        for each in terms
    ]


def _union(sets: Sequence[Bits]) -> Bits:
    united = 0
    for each in sets:
        united |= each
    return united
