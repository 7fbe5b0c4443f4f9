"""What a search of one set of documents found: which hits are relevant, which to show, and in what words."""

from dataclasses import dataclass
from functools import cached_property
from itertools import islice

from agents.common.answer import Excerpt
from agents.common.library.files.model import Role
from agents.common.library.language.labels import labels_in
from agents.common.library.search.bitsets import members
from agents.common.library.search.naming import is_about_title
from agents.common.library.search.quoting import Quoting
from agents.common.library.search.ranking import CANDIDATES, Hit, Ranking
from agents.common.library.thesaurus import Sort

MOST_PASSAGES = 3
MOST_CHARACTERS = 1500
MOST_EXCERPTS = 12

_WHOLE_ROOM, _FIRST_ROOM, _LATER_ROOM, _LEAST_ROOM = 1000, 750, 500, 150
_LEAST_SCORE, _LEAST_SCORE_IN_PART = 0.33, 0.45
_ON_SUBJECT = 0.45
_DOUBTFUL, _CLEAR, _CLEAR_WITH_FIGURE = 0.8, 1.25, 0.9
_RIVAL_OF_DOUBTFUL, _RIVAL, _RIVAL_OF_CLEAR = 0.6, 0.72, 0.85
_PREAMBLES = ("목적", "적용범위", "정의")


@dataclass(frozen=True)
class Findings:
    ranking: Ranking
    candidates: int = CANDIDATES

    @cached_property
    def hits(self) -> list[Hit]:
        """The relevant ones, best first."""
        if self.wants_whole_document:
            return self._opening_rules()
        return [hit for hit in self.ranking.hits(self.candidates) if hit.asked_for or self._is_relevant(hit)]

    @property
    def score(self) -> float:
        return self.hits[0].score if self.hits else 0

    @cached_property
    def wants_whole_document(self) -> bool:
        return bool(self.ranking.named and not self.ranking.query.labels and self._asks_nothing_more)

    @property
    def wants_whole_article(self) -> bool:
        return bool(self.ranking.query.labels and self._asks_nothing_more)

    @property
    def _asks_nothing_more(self) -> bool:
        """Beyond naming a document or an article."""
        query, named = self.ranking.query, self.ranking.named
        said = [concept for concept in query.concepts if not concept.implied and concept.sort != Sort.VERB]
        return not query.wants and all(named and is_about_title(concept, named[0]) for concept in said)

    def quotations(
        self, most: int = MOST_PASSAGES, room: int = MOST_CHARACTERS, *, whole: bool = False
    ) -> list[Excerpt]:
        """One, if the best hit is clear. Others join it if they come close, or answer another part of the question.

        With `whole`, the first is quoted from its top, as an article is that the question asks for by number.
        """
        shown: list[Hit] = []
        quotations: list[Excerpt] = []
        pending, referred = list(self.hits), list[Hit]()
        while len(shown) < most and room >= _LEAST_ROOM:
            hit = referred.pop() if referred else self._next(shown, pending)
            if hit is None:
                break
            pending = [each for each in pending if each.number != hit.number]
            quoting = Quoting(hit, self.ranking)
            if (whole or self.wants_whole_article) and not shown:
                quotation = quoting.whole(room if len(self.hits) == 1 else min(room, _WHOLE_ROOM))
            else:
                quotation = quoting.best(min(room, _LATER_ROOM if shown else _FIRST_ROOM))
            said = "\n".join(each.quote.text for each in quotations)
            if any(line not in said for line in quotation.quote.text.splitlines()):
                referred = [] if shown else self._annexes(hit, quotation)
                shown.append(hit)
                quotations.append(quotation)
                room -= len(quotation.quote.text)
        return quotations

    def excerpts(self, most: int = MOST_EXCERPTS) -> list[Excerpt]:
        """The best lines of the best passages, one by one, for a model to pick from."""
        lines = [
            (hit.score * line.score / (hit.lines[0].score or 1) * 0.9**rank, hit, line)
            for hit in self.hits[:6]
            for rank, line in enumerate(hit.lines[:5])
        ]
        lines.sort(key=lambda each: -each[0])
        singles = (Quoting(hit, self.ranking).single(line, _LATER_ROOM) for _, hit, line in lines[:most])
        return list(dict.fromkeys(singles))[:most]

    def _is_relevant(self, hit: Hit) -> bool:
        met = zip(self.ranking.query.concepts, hit.met, strict=True)
        subjects = [strength for concept, strength in met if concept.is_subject]
        on_subject = max(subjects) >= _ON_SUBJECT if subjects else max(hit.in_heading, default=0) >= _ON_SUBJECT
        return on_subject and hit.score >= (_LEAST_SCORE_IN_PART if self.ranking.lacking(0) else _LEAST_SCORE)

    def _next(self, shown: list[Hit], pending: list[Hit]) -> Hit | None:
        if not shown or self.wants_whole_document:
            return next(iter(pending), None)
        covered = [max(strengths) for strengths in zip(*(each.met for each in shown), strict=True)]

        def worth(hit: Hit) -> float:
            gain = [max(0, new - had) for new, had in zip(hit.lines[0].met, covered, strict=True)]
            return hit.score + self.ranking.coverage(gain)

        rules = [hit for hit in pending if hit.passage.role in (Role.RULE, Role.ANNEX, shown[0].passage.role)]
        # A file that holds several rule books repeats its articles in each.
        headings = {(each.document.id, each.passage.heading): each.passage.book for each in shown}
        rules = [
            hit for hit in rules if headings.get((hit.document.id, hit.passage.heading)) in (None, hit.passage.book)
        ]
        best = max(rules, key=worth, default=None)
        first = shown[0]
        clear = first.score >= _CLEAR or (first.lines[0].wanted and first.lines[0].score >= _CLEAR_WITH_FIGURE)
        bar = first.score * (_RIVAL_OF_CLEAR if clear else _RIVAL if first.score >= _DOUBTFUL else _RIVAL_OF_DOUBTFUL)
        return best if best and worth(best) >= bar else None

    def _annexes(self, hit: Hit, quotation: Excerpt) -> list[Hit]:
        """The 별표 to which the quoted words leave the figures."""
        labels = [label for label in labels_in(quotation.quote.text) if label[0] == "t" and label != hit.passage.label]
        annexes = [annex for label in dict.fromkeys(labels) for annex in self.ranking.labelled(label, hit.document)]
        same_book = [annex for annex in annexes if annex.passage.book == hit.passage.book]
        return sorted(same_book, key=lambda annex: -annex.score)[:1]

    def _opening_rules(self) -> list[Hit]:
        shelf = self.ranking.view.shelf
        numbers = islice(members(shelf.passages_in(self.ranking.named[:1]) & shelf.rules), MOST_EXCERPTS)
        rules = [hit for number in numbers if (hit := self.ranking.read(number)) and hit.passage.role == Role.RULE]
        return [
            hit for hit in rules if hit.passage.name and not any(map(hit.passage.heading.holds, _PREAMBLES))
        ] or rules
