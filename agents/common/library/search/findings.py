"""What a search of one set of documents found: which hits are relevant, which to show, and in what words."""

from dataclasses import dataclass
from functools import cached_property
from itertools import islice

from agents.common.answer import Excerpt
from agents.common.library.document import Role
from agents.common.library.index.bitsets import members
from agents.common.library.language.article_numbers import labels_in
from agents.common.library.search.quoting import Quoting
from agents.common.library.search.ranking import CANDIDATES, Hit, Ranking
from agents.common.library.search.scoring import Strengths
from agents.common.library.search.special_cases import is_about_title
from agents.common.library.thesaurus import SAME, Sort

MOST_PASSAGES = 3
MOST_CHARACTERS = 1500
MOST_EXCERPTS = 12

_WHOLE_ROOM, _FIRST_ROOM, _LATER_ROOM, _LEAST_ROOM = 1000, 750, 500, 150
_LEAST_SCORE, _LEAST_SCORE_IN_PART, _LEAST_SCORE_BY_ONE_WORD = 0.33, 0.42, 0.6
_ON_SUBJECT, _PLAINLY = 0.45, 0.5
_DOUBTFUL, _CLEAR, _CLEAR_LINE = 0.8, 1.25, 0.9
_RIVAL_OF_DOUBTFUL, _RIVAL, _RIVAL_OF_CLEAR = 0.62, 0.75, 0.85
_FIGURE, _SAYS_LESS, _CLEARLY = 0.1, 0.75, 0.33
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
        """It takes more if the documents lack a word of the question, and most if it then meets only one other."""
        met = list(zip(self.ranking.query.concepts, hit.met, strict=True))
        subjects = [strength for concept, strength in met if concept.is_subject]
        if max(subjects or hit.in_heading, default=0) < _ON_SUBJECT:
            return False
        if self._lacks_a_word and sum(strength >= _PLAINLY for concept, strength in met if not concept.implied) < 2:
            return hit.score >= _LEAST_SCORE_BY_ONE_WORD
        return hit.score >= (_LEAST_SCORE_IN_PART if self._lacks_a_word else _LEAST_SCORE)

    @cached_property
    def _lacks_a_word(self) -> bool:
        return bool(self.ranking.lacking(SAME))

    def _next(self, shown: list[Hit], pending: list[Hit]) -> Hit | None:
        if not shown or self.wants_whole_document:
            return next(iter(pending), None)
        best = max(pending, key=lambda hit: self._worth(hit, shown), default=None)
        return best if best and self._worth(best, shown) >= self._bar(shown[0]) else None

    def _bar(self, first: Hit) -> float:
        """What a later passage must be worth. The surer the first is, the more."""
        query, line = self.ranking.query, first.lines[0]
        if first.score < _DOUBTFUL or (query.wants and not line.wanted):
            return first.score * _RIVAL_OF_DOUBTFUL
        is_clear = first.score >= _CLEAR or (line.wanted and line.score >= _CLEAR_LINE)
        return first.score * (_RIVAL_OF_CLEAR if is_clear and len(query.concepts) > 1 else _RIVAL)

    def _worth(self, hit: Hit, shown: list[Hit]) -> float:
        """Its score: more for what the shown passages lack, and less if it only says a part of what they do."""
        if hit.passage.role not in (Role.RULE, Role.ANNEX, shown[0].passage.role) or any(map(hit.repeats, shown)):
            return 0
        line, first = hit.lines[0], shown[0].lines[0]
        covered = [max(strengths) for strengths in zip(*(each.met for each in shown), strict=True)]
        gain = self._margin(line.met, covered) + _FIGURE * (line.wanted and not any(s.lines[0].wanted for s in shown))
        ahead = gain or self._margin(line.met, first.met)
        behind = self._margin(first.met, line.met) or first.wanted > line.wanted
        return hit.score * (_SAYS_LESS if behind and not ahead else 1) + gain

    def _margin(self, more: Strengths, less: Strengths) -> float:
        """The share of the question that `more` meets clearly better."""
        return self.ranking.coverage([m - n if m - n > _CLEARLY else 0 for m, n in zip(more, less, strict=True)])

    def _annexes(self, hit: Hit, quotation: Excerpt) -> list[Hit]:
        """The 별표 to which the best line leaves the figures, or a nearby line, if the 별표 is on the subject."""
        labels = [label for label in labels_in(quotation.quote.text) if label[0] == "t" and label != hit.passage.label]
        annexes = [annex for label in dict.fromkeys(labels) for annex in self.ranking.labelled(label, hit.document)]
        direct = labels_in(hit.passage.lines[hit.lines[0].place].text)
        least = hit.score * _RIVAL_OF_DOUBTFUL
        wanted = [each for each in annexes if each.passage.label in direct or each.score >= least]
        same_book = [each for each in wanted if each.passage.book == hit.passage.book]
        return sorted(same_book, key=lambda annex: -annex.score)[:1]

    def _opening_rules(self) -> list[Hit]:
        catalog = self.ranking.collection.catalog
        numbers = islice(members(catalog.passages_in(self.ranking.named[:1]) & catalog.rules), MOST_EXCERPTS)
        rules = [hit for number in numbers if (hit := self.ranking.read(number)) and hit.passage.role == Role.RULE]
        return [
            hit for hit in rules if hit.passage.name and not any(map(hit.passage.heading.holds, _PREAMBLES))
        ] or rules
