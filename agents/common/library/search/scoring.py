"""How well one passage, and each of its lines, meets a question."""

from collections.abc import Sequence
from dataclasses import dataclass

from agents.common.library.document import Role
from agents.common.library.index.passages import Line, Passage
from agents.common.library.language.matching import SearchText
from agents.common.library.language.query import Query
from agents.common.library.search.special_cases import SpecialCases
from agents.common.library.thesaurus import SAME

_ROLE_FACTORS = {Role.COMMENTARY: 0.6, Role.FORM: 0.4, Role.ADDENDUM: 0.4, Role.DELETED: 0.2, Role.CONTENTS: 0.1}

# What a concept counts for when it is not in the line itself.
_IN_HEADING = 0.9
_IN_FRAME = 0.85
_IN_SETTING = 0.75
_ELSEWHERE = 0.6

# Bonuses, beside the 1 that a line earns for having every concept.
_HEADING = 0.35
_WHOLE_HEADING = 0.12
_WANTED = 0.2
_IN_BRACKET = 0.15
_PHRASE = 0.08
_OPENING = 0.04

Strengths = list[float]
"""How nearly each of the query's concepts is met, from 0 to 1."""

Term = tuple[int, str, float]
"""Which concept it stands for, what to look for, and how nearly it means the concept."""


@dataclass(frozen=True, slots=True)
class ScoredLine:
    place: int
    score: float
    own: Strengths
    """In the line itself, or in a legend of it."""
    met: Strengths
    """In the line or in what it is read under."""
    wanted: bool
    """It has the sort of figure that the question asks for."""


@dataclass(frozen=True, slots=True)
class Scored:
    score: float
    lines: Sequence[ScoredLine]
    """Best first."""
    in_heading: Strengths
    """In the heading, or less surely in the document's title."""
    met: Strengths
    """Anywhere in the passage."""


class Scorer:
    def __init__(self, query: Query, terms: Sequence[Term], weights: Sequence[float]) -> None:
        self._query = query
        self._terms = terms
        self._shares = [weight / sum(weights) for weight in weights]
        self._special = SpecialCases(query)

    def coverage(self, met: Strengths) -> float:
        """The share of the question that these strengths account for."""
        return sum([share * strength for share, strength in zip(self._shares, met, strict=True)])

    def score(self, passage: Passage) -> Scored:
        in_body = [each for each in self._terms if each[1] in passage.body.joined]
        heading, setting = self._strengths(self._terms, passage.heading), self._strengths(self._terms, passage.setting)
        body = self._strengths(in_body, passage.body)
        # In a document that is all about one thing, a heading need not repeat it.
        titled = [max(h, s * _IN_SETTING) for h, s in zip(heading, setting, strict=True)]
        around = [max(h * _IN_HEADING, s * _IN_SETTING) for h, s in zip(heading, setting, strict=True)]
        # The longer a passage, the less it means that a word occurs somewhere in it.
        elsewhere = _ELSEWHERE / (1 + len(passage.body.joined) / 2500)
        floor = [max(a, b * elsewhere) for a, b in zip(around, body, strict=True)]
        lines = [self._line(place, line, in_body, around, floor) for place, line in enumerate(passage.lines)]
        lines.sort(key=lambda line: -line.score)
        met = list(map(max, heading, setting, body))
        score = lines[0].score + _HEADING * self.coverage(titled) + self._heading_bonus(passage.heading)
        score *= _ROLE_FACTORS.get(passage.role, 1) * self._special.of_passage(passage)
        return Scored(score, lines, titled, met)

    def _line(self, place: int, line: Line, terms: Sequence[Term], around: Strengths, floor: Strengths) -> ScoredLine:
        own = self._strengths(terms, line.letters)
        for legend in line.legends:
            own = list(map(max, own, self._strengths(terms, legend.letters)))
        framed = own
        if not line.frame.joined.isspace():
            framed = [max(o, f * _IN_FRAME) for o, f in zip(own, self._strengths(terms, line.frame), strict=True)]
        score = self.coverage(list(map(max, framed, floor)))
        wanted = any(want.given.search(line.text) for want in self._query.wants)
        bonus = _WANTED * wanted + _PHRASE * (any(own) and self._has_phrase(line.letters))
        bonus += _IN_BRACKET * any(quantity.falls_in(line.text) for quantity in self._query.quantities)
        if line.kind == "sentence":  # an article states its rule first, and the details after it
            bonus += _OPENING / (1 + place)
        score = (score + bonus * min(1, 2 * score)) / (1 + len(line.letters.joined) / 6000)
        return ScoredLine(place, score * self._special.of_line(line), own, list(map(max, framed, around)), wanted)

    def _heading_bonus(self, heading: SearchText) -> float:
        """For how much of a heading the question accounts: 병가 is nearer to `병가` than 병가 중의 급여 is."""
        found = [term for _, term, strength in self._terms if strength >= SAME and term in heading.joined]
        if not found:
            return 0
        rest = whole = heading.joined.strip()
        for term in sorted(found, key=len, reverse=True):
            rest = rest.replace(term.strip(), "")
        return _WHOLE_HEADING * (1 - len(rest) / len(whole)) + _PHRASE * self._has_phrase(heading)

    def _has_phrase(self, letters: SearchText) -> bool:
        return any(phrase in letters.joined for phrase in self._query.phrases)

    def _strengths(self, terms: Sequence[Term], letters: SearchText) -> Strengths:
        strengths, joined = [0.0] * len(self._shares), letters.joined
        for concept, term, strength in terms:
            if strength > strengths[concept] and term in joined:
                strengths[concept] = max(strengths[concept], strength * letters.holds(term))
        return strengths
