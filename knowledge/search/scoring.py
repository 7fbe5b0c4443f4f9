"""How well one passage, and each of its lines, meets a question. A line that has every concept scores about 1."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from knowledge.documents.document import SectionRole
from knowledge.search.index.passages import Passage, PassageLine
from knowledge.search.language.matching import SearchText
from knowledge.search.language.query import Query
from knowledge.search.language.thesaurus import SAME
from knowledge.search.special_cases import SpecialCases

_ROLE_FACTORS = {
    SectionRole.COMMENTARY: 0.6,
    SectionRole.FORM: 0.4,
    SectionRole.ADDENDUM: 0.4,
    SectionRole.DELETED: 0.2,
    SectionRole.CONTENTS: 0.1,
}

# What a concept counts for when it is not in the line itself.
_IN_HEADING = 0.9
_IN_FRAME = 0.85
IN_SETTING = 0.75
_IN_ANOTHER_LINE = 0.55

# Bonuses.
_HEADED = 0.35
_WHOLE_HEADING = 0.12
_WANTED = 0.3
_IN_BRACKET = 0.2
_EARNS_FULL_BONUS = 0.5  # a figure is worth little in a line that is hardly on the subject

Strengths = Sequence[float]
"""How nearly each of the query's concepts is met, from 0 to 1."""


class Term(NamedTuple):
    concept: int
    """Its place among the query's concepts."""
    text: str
    strength: float


@dataclass(frozen=True, slots=True)
class ScoredLine:
    place: int
    score: float
    own: Strengths
    """In the line itself, or in a legend of it."""
    met: Strengths
    """In the line or in what it is read under."""
    wanted: bool
    """It has the kind of answer that the question asks for."""


@dataclass(frozen=True, slots=True)
class Scored:
    score: float
    lines: Sequence[ScoredLine]
    """Best first."""
    in_heading: Strengths
    """In the heading, or less surely in the document's title."""
    met: Strengths
    """Anywhere in the passage."""


def strongest(*sources: Strengths) -> Strengths:
    first, *others = sources
    for other in others:  # several times faster than max()
        first = [one if one > two else two for one, two in zip(first, other, strict=True)]
    return first


def _scaled(strengths: Strengths, factor: float) -> Strengths:
    return [strength * factor for strength in strengths]


class Scorer:
    def __init__(self, query: Query, terms: Sequence[Term], weights: Sequence[float]) -> None:
        self._query = query
        self._terms = terms
        self._shares = [weight / sum(weights) for weight in weights]
        self._special_cases = SpecialCases(query)

    def coverage(self, met: Strengths) -> float:
        """The share of the question that these strengths account for."""
        return sum([share * strength for share, strength in zip(self._shares, met, strict=True)])

    def score(self, passage: Passage) -> Scored:
        terms = [term for term in self._terms if term.text in passage.body.joined]
        heading, setting = self._strengths(self._terms, passage.heading), self._strengths(self._terms, passage.setting)
        body = self._strengths(terms, passage.body)
        # In a document that is all about one thing, a heading need not repeat it.
        headed = strongest(heading, _scaled(setting, IN_SETTING))
        above = strongest(_scaled(heading, _IN_HEADING), _scaled(setting, IN_SETTING))
        around = strongest(above, _scaled(body, _IN_ANOTHER_LINE))
        lines = [self._score_line(place, line, terms, above, around) for place, line in enumerate(passage.lines)]
        lines.sort(key=lambda line: -line.score)
        score = lines[0].score + _HEADED * self.coverage(headed) + _WHOLE_HEADING * self._share_of(passage.heading)
        score *= _ROLE_FACTORS.get(passage.role, 1) * self._special_cases.of_passage(passage)
        return Scored(score, lines, headed, strongest(heading, setting, body))

    def _score_line(
        self, place: int, line: PassageLine, terms: Sequence[Term], above: Strengths, around: Strengths
    ) -> ScoredLine:
        own = self._strengths(terms, line.letters, *(legend.letters for legend in line.legends))
        has_frame = not line.frame.joined.isspace()
        framed = strongest(own, _scaled(self._strengths(terms, line.frame), _IN_FRAME)) if has_frame else own
        score = self.coverage(strongest(framed, around))
        wanted = any(kind.given.search(line.text) for kind in self._query.wants)
        in_bracket = any(quantity.falls_in(line.text) for quantity in self._query.quantities)
        score += (_WANTED * wanted + _IN_BRACKET * in_bracket) * min(1, score / _EARNS_FULL_BONUS)
        return ScoredLine(place, score * self._special_cases.of_line(line), own, strongest(framed, above), wanted)

    def _share_of(self, heading: SearchText) -> float:
        """How much of a heading the question accounts for: all of `병가`, but little of `병가 중의 급여`."""
        found = [term.text.strip() for term in self._terms if term.strength >= SAME and term.text in heading.joined]
        rest = whole = heading.joined.strip()
        for text in sorted(found, key=len, reverse=True):
            rest = rest.replace(text, "")
        return 1 - len(rest) / len(whole) if found else 0

    def _strengths(self, terms: Sequence[Term], *texts: SearchText) -> Strengths:
        strengths = [0.0] * len(self._shares)
        for text in texts:
            for concept, term, strength in terms:
                if strength > strengths[concept] and term in text.joined:
                    strengths[concept] = max(strengths[concept], strength * text.holds(term))
        return strengths
