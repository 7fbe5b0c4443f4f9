"""Finding the passages that bear on a question. The index proposes a few; each is then read line by line."""

import math
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import islice

from knowledge.search.index.bitsets import Bits, best_first, has_member, members, union
from knowledge.search.index.index_file import Field
from knowledge.search.index.passages import Passage
from knowledge.search.index.shelves import Origin, Shelf
from knowledge.search.language.concepts import Concept
from knowledge.search.language.query import Query
from knowledge.search.language.thesaurus import SAME, Sort
from knowledge.search.scoring import Scored, Scorer, Strengths, Term

CANDIDATES = 20

_MOST_PROPOSED = 200  # among which to look for candidates that are not copies of each other
_NAMED_DOCUMENT = 1.4
_TEMPLATE = 0.6
_NAMED_ARTICLE = 0.5
_REWORDED = 0.4  # the share of its words in which a copy of a line may differ
_MOST_FORGIVEN = 0.7

# A word's weight grows with its rarity, from what it has in every passage to a limit.
_COMMONEST, _RARITY_STEP, _RAREST = 0.35, 6, 1.25
_OWN_WORD = 0.9  # a word that no list has, but these texts do, is the company's own
_FEWEST_PASSAGES = 10  # added to the count, so that no word of a tiny collection seems common
# A word that no passage has still weighs, as a part of the question that is left unanswered.
_WHEN_ABSENT = {Sort.WORKPLACE: 0.7, Sort.EVERYDAY: 0.5, Sort.NOUN: 0.5, Sort.GENERAL: 0.2, Sort.VERB: 0.2}


@dataclass(frozen=True, slots=True)
class Hit(Scored):
    number: int
    origin: Origin
    passage: Passage
    asked_for: bool
    """The question names this very article."""
    from_template: bool
    """It stands in a model rule book, which was imported beside the company's own."""

    def repeats(self, other: "Hit") -> bool:
        """Rule books copy each other's articles, and a file that holds several has the same ones in each."""
        mine, theirs = self.passage, other.passage
        if self.origin == other.origin and mine.heading == theirs.heading and mine.book != theirs.book:
            return True
        words = [set(hit.passage.lines[hit.lines[0].place].letters.spaced.split()) for hit in (self, other)]
        differing = words[0] ^ words[1]
        return len(differing) < len(words[0]) * _REWORDED and not any(word[0].isdigit() for word in differing)


class Ranking:
    def __init__(self, query: Query, shelf: Shelf) -> None:
        self.query, self.shelf = query, shelf
        self.named = shelf.named_by(query)
        self._in_named = self.shelf.passages_in(self.named)
        has_own_rules = shelf.passages & ~self.shelf.templates
        self._templates = self.shelf.templates & ~self._in_named if has_own_rules else 0
        self._terms = [
            Term(at, text, strength)
            for at, concept in enumerate(query.concepts)
            for text, strength in _strongest(concept.terms, shelf.own_terms(concept)).items()
            if shelf.holding("text", text)
        ]
        self._nearest = [
            max((term.strength for term in self._terms if term.concept == at), default=0)
            for at in range(len(query.concepts))
        ]
        self._weights = [self._weight(at) for at in range(len(query.concepts))]
        self._scorer = Scorer(query, self._terms, self._weights)
        self.coverage = self._scorer.coverage

    def hits(self, candidates: int = CANDIDATES) -> list[Hit]:
        """Best first."""
        if self.query.labels:
            labelled = union(self.shelf.holding("label", label) for label in self.query.labels)
            among = labelled & (self._in_named or labelled)
        else:
            among = union(self.shelf.holding("text", term.text) for term in self._terms)
        numbers = islice(self._proposed(among), candidates)
        latest_first = sorted(filter(None, map(self.read, numbers)), key=_revised, reverse=True)
        return sorted(latest_first, key=lambda hit: -hit.score)

    def labelled(self, label: str, document: Origin) -> list[Hit]:
        """The article or annex of a document that a line refers to."""
        numbers = members(self.shelf.holding("label", label) & self.shelf.passages_in([document]))
        return list(filter(None, map(self.read, islice(numbers, CANDIDATES))))

    def lacking(self, strength: float) -> list[Concept]:
        """The workplace words of the asking clause for which no readable passage has a term that strong."""
        found = {term.concept for term in self._terms if term.strength >= strength}
        missing = [concept for at, concept in enumerate(self.query.concepts) if at not in found]
        return [concept for concept in missing if concept.sort == Sort.WORKPLACE and concept.is_asked]

    def nearness(self, met: Strengths) -> Strengths:
        """Each strength as a share of the most that this shelf offers: a related word may be all that it calls it."""
        return [strength / max(best, _MOST_FORGIVEN) for strength, best in zip(met, self._nearest, strict=True)]

    def read(self, number: int) -> Hit | None:
        """None, if the passage's document has just been replaced or removed."""
        if (passage := self.shelf.passage(number)) is None:
            return None
        scored = self._scorer.score(passage)
        is_named, from_template = passage.label in self.query.labels, has_member(self._templates, number)
        score = scored.score + _NAMED_ARTICLE * is_named
        score *= _NAMED_DOCUMENT if has_member(self._in_named, number) else _TEMPLATE if from_template else 1
        return Hit(
            score=score,
            lines=scored.lines,
            in_heading=scored.in_heading,
            met=scored.met,
            number=number,
            origin=self.shelf.origin(number),
            passage=passage,
            asked_for=is_named,
            from_template=from_template,
        )

    def _proposed(self, among: Bits) -> Iterator[int]:
        """Likeliest first, and only one of passages that say the same."""
        seen = set()
        for number in islice(best_first(among, self._merits()), _MOST_PROPOSED):
            if (digest := self.shelf.wording(number)) not in seen:
                seen.add(digest)
                yield number

    def holders(self, concept: int, least: float, field: Field = "text") -> Bits:
        terms = (term for term in self._terms if term.concept == concept and term.strength >= least)
        return union(self.shelf.holding(field, term.text) for term in terms)

    def _weight(self, at: int) -> float:
        concept = self.query.concepts[at]
        if not (nearest := self._nearest[at]):
            return concept.weight * _WHEN_ABSENT[concept.sort]
        holders = self.holders(at, min(SAME, nearest)).bit_count()
        rarity = math.log((self.shelf.passages.bit_count() + _FEWEST_PASSAGES) / holders)
        is_own_word = concept.sort == Sort.NOUN and concept.is_asked and nearest >= SAME
        return (_OWN_WORD if is_own_word else concept.weight) * min(_RAREST, _COMMONEST + rarity / _RARITY_STEP)

    def _merits(self) -> list[tuple[float, Bits]]:
        """A rough score from what the index alone can tell. It only decides which passages are read."""
        total = sum(self._weights) or 1
        merits = [(0.4 * total, self.shelf.rules & ~self._templates), (0.3 * total, self._in_named)]
        for at, weight in enumerate(self._weights):
            merits += [
                (0.5 * weight, self.holders(at, 0)),
                (0.5 * weight, self.holders(at, SAME)),
                (0.4 * weight, self.holders(at, SAME, "heading")),
            ]
        return merits


def _revised(hit: Hit) -> str:
    """Of two documents that say the same with other figures, the later is likelier to hold."""
    return str(hit.origin.revised or "")


def _strongest(terms: dict[str, float], more: dict[str, float]) -> dict[str, float]:
    return terms | {term: max(strength, terms.get(term, 0)) for term, strength in more.items()}
