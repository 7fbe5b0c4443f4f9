"""Finding the passages that bear on a question. The index proposes a few; each is then read line by line."""

import math
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from itertools import islice

from agents.common.library.index.bitsets import Bits, best_first, members, union
from agents.common.library.index.catalog import Collection
from agents.common.library.index.passages import Passage
from agents.common.library.language.query import Concept, Query
from agents.common.library.search.scoring import Scored, Scorer, Term
from agents.common.library.search.special_cases import named_documents
from agents.common.library.store import StoredDocument
from agents.common.library.thesaurus import SAME, Sort

CANDIDATES = 16

_MOST_COPIES = 200
_NAMED_DOCUMENT = 1.4
_NAMED_ARTICLE = 0.5
_SIMILAR = 0.5


@dataclass(frozen=True, slots=True)
class Hit(Scored):
    number: int
    document: StoredDocument
    passage: Passage
    asked_for: bool
    """The question names this very article, or an embedding finds it close."""

    def repeats(self, other: "Hit") -> bool:
        """A file that holds several rule books has the same articles in each."""
        mine, theirs = self.passage, other.passage
        return self.document == other.document and mine.heading == theirs.heading and mine.book != theirs.book


class Ranking:
    def __init__(self, query: Query, collection: Collection, similar: Mapping[int, float] | None = None) -> None:
        """`similar` holds the passages that an embedding finds close, and how close, from 0 to 1."""
        self.query, self.collection, self._similar = query, collection, similar or {}
        self.named = named_documents(query, collection)
        self._in_named = collection.catalog.passages_in(self.named)
        # Only the terms that some readable passage has are worth looking for.
        self._terms: list[Term] = [
            (at, term, strength)
            for at, concept in enumerate(query.concepts)
            for term, strength in concept.terms.items()
            if collection.holding("text", term)
        ]
        self._weights = [self._weight(at) for at in range(len(query.concepts))]
        self._scorer = Scorer(query, self._terms, self._weights)
        self.coverage = self._scorer.coverage

    def hits(self, candidates: int = CANDIDATES) -> list[Hit]:
        """Best first."""
        if self.query.labels:
            labelled = union(self.collection.holding("label", label) for label in self.query.labels)
            numbers = list(islice(self._proposed(labelled & (self._in_named or labelled)), candidates))
        else:
            holders = union(self.collection.holding("text", term) for _, term, _ in self._terms)
            numbers = list(dict.fromkeys([*islice(self._proposed(holders), candidates), *self._similar]))
        return sorted(filter(None, map(self.read, numbers)), key=lambda hit: -hit.score)

    def labelled(self, label: str, document: StoredDocument) -> list[Hit]:
        """The article or annex of a document that a line refers to."""
        numbers = members(self.collection.holding("label", label) & self.collection.catalog.passages_in([document]))
        return list(filter(None, map(self.read, islice(numbers, CANDIDATES))))

    def lacking(self, strength: float) -> list[Concept]:
        """The workplace words of the question for which no readable passage has a term that strong."""
        found = {at for at, _, each in self._terms if each >= strength}
        missing = [concept for at, concept in enumerate(self.query.concepts) if at not in found]
        return [concept for concept in missing if concept.sort == Sort.WORKPLACE and not concept.implied]

    def read(self, number: int) -> Hit | None:
        if (passage := self.collection.catalog.passage(number)) is None:
            return None
        scored = self._scorer.score(passage)
        named = passage.label in self.query.labels
        score = scored.score + _SIMILAR * self._similar.get(number, 0) + _NAMED_ARTICLE * named
        score *= _NAMED_DOCUMENT if self._in_named >> number & 1 else 1
        document, asked_for = self.collection.catalog.document_of[number], named or number in self._similar
        return Hit(score, scored.lines, scored.in_heading, scored.met, number, document, passage, asked_for)

    def _proposed(self, among: Bits) -> Iterator[int]:
        """Likeliest first, and only one of passages that say the same."""
        seen = set()
        for number in islice(best_first(among, self._merits()), _MOST_COPIES):
            if (digest := self.collection.catalog.digest_of[number]) not in seen:
                seen.add(digest)
                yield number

    def _holders(self, concept: int, least: float, *, in_heading: bool = False) -> Bits:
        terms = (term for at, term, strength in self._terms if at == concept and strength >= least)
        return union(self.collection.holding("heading" if in_heading else "text", term) for term in terms)

    def _weight(self, at: int) -> float:
        """Rare words weigh more. One that no passage has still weighs, as a part of the question left unanswered."""
        concept = self.query.concepts[at]
        nearest = max((strength for each, _, strength in self._terms if each == at), default=0)
        if not nearest:
            return concept.weight * (0.7 if concept.sort == Sort.WORKPLACE else 0.5 if concept.is_subject else 0.2)
        share = self._holders(at, min(SAME, nearest)).bit_count() / (self.collection.passages.bit_count() + 10)
        return concept.weight * min(1, 0.35 - math.log(share) / 6)

    def _merits(self) -> list[tuple[float, Bits]]:
        """What the index alone can tell of a passage's score."""
        catalog, total = self.collection.catalog, sum(self._weights) or 1
        merits = [(0.4 * total, catalog.rules), (0.3 * total, self._in_named), (0.1 * total, catalog.short)]
        for at, weight in enumerate(self._weights):
            merits += [(weight * 0.5, self._holders(at, 0)), (weight * 0.5, self._holders(at, SAME))]
            merits.append((weight * 0.4, self._holders(at, SAME, in_heading=True)))
        return merits
