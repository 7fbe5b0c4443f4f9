"""What a search of one shelf found: the hits that are relevant, if any are.

Words decide. Embeddings only add to what they found, so that a weak model cannot push an answer out.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from itertools import islice

from knowledge.citations import Excerpt
from knowledge.documents.document import SectionRole
from knowledge.search.embeddings import Neighbours
from knowledge.search.index.bitsets import members
from knowledge.search.language.thesaurus import BY_NAME, SAME, TOUCHED, Sort
from knowledge.search.quoting import Quoting
from knowledge.search.ranking import CANDIDATES, Hit, Ranking
from knowledge.search.selection import Selection, annex_of
from knowledge.search.titles import is_about_title

MOST_PASSAGES = 3
MOST_CHARACTERS = 1500
MOST_EXCERPTS = 12

# Characters for one quotation.
_WHOLE_ARTICLE_ROOM, _FIRST_ROOM, _LATER_ROOM, _LEAST_ROOM = 1000, 750, 500, 150

_ROOM_FOR_DOUBT = 450

_RELEVANT = 0.33
_BY_ONE_WORD = 0.55
_WITHOUT_ITS_SUBJECT = 0.65
_BEYOND_DOUBT = 0.8
_BEST_LINES = 3
_NEAR_MISSES = 8
_NO_CHANCE = 3  # words of the question in one line

_READ_AT_LENGTH = 3  # excerpts
_ONE_NEIGHBOUR_IN = 4  # excerpts
_PREAMBLES = ("목적", "적용범위", "정의")


@dataclass(frozen=True)
class Findings:
    ranking: Ranking
    candidates: int = CANDIDATES
    neighbours: Neighbours = field(default_factory=Neighbours)
    holds: Callable[[Hit], bool] = bool
    """False of a passage that is not in force."""

    @cached_property
    def hits(self) -> list[Hit]:
        """The relevant ones, best first."""
        if self.wants_whole_document:
            return self._opening_rules()
        hits = [hit for hit in self._ranked if hit.asked_for or self._is_relevant(hit)]
        if hits and not hits[0].asked_for and self._only_mention_it(hits[:MOST_PASSAGES]):
            hits = []
        return hits or list(filter(self._has_the_words, self._ranked[:1])) or self._near_in_meaning(surely=True)

    @cached_property
    def near_misses(self) -> list[Hit]:
        """Passages that are too far off to count as hits, but have more than a chance word of the question."""
        rules = (hit for hit in self._ranked[:_NEAR_MISSES] if hit.passage.role == SectionRole.RULE)
        return list(filter(self._is_no_chance, rules))

    @cached_property
    def dated_notice(self) -> Hit | None:
        """A line on the same matter for the very month or day that is asked about. It may override the best hit."""
        dated = [at for at, each in enumerate(self.ranking.query.concepts) if each.is_dated]
        if not (dated and self.hits) or any(self.hits[0].lines[0].met[at] for at in dated):
            return None
        others = (hit for hit in self._ranked if hit is not self.hits[0] and hit.passage.role == SectionRole.RULE)
        of_the_day = (hit for hit in others if any(hit.lines[0].own[at] for at in dated))
        return next(filter(self._is_on_the_same_matter, of_the_day), None)

    @property
    def score(self) -> float:
        return self.hits[0].score if self.hits else 0

    @cached_property
    def wants_whole_document(self) -> bool:
        return bool(self.ranking.named and not self.ranking.query.labels and self._only_names_it)

    def quotations(
        self, most: int = MOST_PASSAGES, room: int = MOST_CHARACTERS, *, or_near: bool = False
    ) -> list[Excerpt]:
        """An article that is asked for by number is quoted from its top. `or_near` falls back on the near misses."""
        whole = bool(self.ranking.query.labels and self._only_names_it)
        hits = self.hits or (self.near_misses if or_near else [])
        weaker = self._ranked if hits else ()
        selection = Selection(self.ranking, hits, weaker, self.dated_notice, in_order=self.wants_whole_document)
        added = iter(self._near_in_meaning(surely=True))
        quotations: list[Excerpt] = []
        while len(quotations) < most and room >= _LEAST_ROOM and (hit := selection.take_next() or next(added, None)):
            quoting = Quoting(hit, self.ranking)
            if whole and not quotations:
                quotation = quoting.from_top(room if len(self.hits) == 1 else min(room, _WHOLE_ARTICLE_ROOM))
            else:
                quotation = quoting.best_lines(min(room, _LATER_ROOM if quotations else _FIRST_ROOM), _ROOM_FOR_DOUBT)
            said = "\n".join(each.quote.text for each in quotations)
            if any(line not in said for line in quotation.quote.text.splitlines()):
                selection.mark_shown(hit, quotation.quote.text)
                quotations.append(quotation)
                room -= len(quotation.quote.text)
        return quotations

    def excerpts(self, most: int = MOST_EXCERPTS) -> list[Excerpt]:
        """The best passages, for a model to read. It may see the answer in a near miss, so those follow the hits."""
        near = self._near_in_meaning(surely=False)[: most // _ONE_NEIGHBOUR_IN]
        found = [*self._selected, *self.hits, *self._ranked]
        hits = list({hit.number: hit for hit in found}.values())[: most - len(near)]
        offered = {hit.number: hit for hit in (*hits, *near)}.values()
        return [
            Quoting(hit, self.ranking).for_reading(_WHOLE_ARTICLE_ROOM if rank < _READ_AT_LENGTH else _LATER_ROOM)
            for rank, hit in enumerate(offered)
        ]

    @cached_property
    def _ranked(self) -> list[Hit]:
        return list(filter(self.holds, self.ranking.hits(self.candidates)))

    @property
    def _selected(self) -> list[Hit]:
        """The best hit, a notice that may override it, and the 별표 to which it leaves the figures."""
        if not self.hits:
            return []
        best = self.hits[0]
        return [best, *filter(None, [self.dated_notice, annex_of(best, best.passage.text, self.ranking)])]

    def _near_in_meaning(self, *, surely: bool) -> list[Hit]:
        """None for an article that is asked for by its number."""
        if self.ranking.query.labels or (surely and not self.neighbours.first_stands_out):
            return []
        numbers = self.neighbours.numbers[:1] if surely else self.neighbours.numbers
        return list(filter(None, map(self.ranking.read, numbers)))

    @property
    def _only_names_it(self) -> bool:
        """The question says nothing beyond the title of a document, or the number of an article."""
        query, named = self.ranking.query, self.ranking.named
        said = [concept for concept in query.concepts if not concept.implied and concept.sort != Sort.VERB]
        return not query.wants and all(named and is_about_title(concept, named[0]) for concept in said)

    def _of_subjects(self, strengths: Sequence[float]) -> list[float]:
        pairs = zip(self.ranking.query.concepts, strengths, strict=True)
        return [strength for concept, strength in pairs if concept.is_subject]

    def _is_on_the_same_matter(self, hit: Hit) -> bool:
        """It has a subject of the question; or the wanted figure, and a word of the question or the best heading."""
        line, concepts = hit.lines[0], self.ranking.query.concepts
        shared = [each for each, own in zip(concepts, line.own, strict=True) if own >= SAME and not each.is_dated]
        text, heading = hit.passage.lines[line.place].text, self.hits[0].passage.heading.spaced.split()
        has_a_word = bool(shared) or any(len(word) > 1 and word in text for word in heading)
        return any(each.is_subject for each in shared) or (line.wanted and has_a_word)

    def _is_relevant(self, hit: Hit) -> bool:
        without_subjects = hit.lines[0].own if hit.lines[0].wanted else hit.in_heading
        return hit.score >= _RELEVANT and max(self._of_subjects(hit.met) or without_subjects, default=0) >= TOUCHED

    def _is_no_chance(self, hit: Hit) -> bool:
        """Its best line has two words of the question, or one that singles it out.

        If the question asks of something that no passage has, only a word that singles it out will do.
        """
        line, query, concepts = hit.lines[0], self.ranking.query, self.ranking.query.concepts
        named = [at for at, met in enumerate(line.met) if met >= (1 if concepts[at].sort == Sort.VERB else SAME)]
        rare = [at for at in named if hit.in_heading[at] >= SAME or self.ranking.holders(at, SAME).bit_count() == 1]
        sorts = {concepts[at].sort for at in rare if not concepts[at].implied}
        is_telling = not sorts.isdisjoint({Sort.WORKPLACE, Sort.NOUN})
        is_story = sum(not each.implied for each in concepts) >= _NO_CHANCE
        if self.ranking.lacking(TOUCHED):
            return (is_telling and (is_story or line.wanted)) or (len(named) > 1 and Sort.GENERAL in sorts)
        has_more = sum(met >= TOUCHED for met in line.met) > 1 or (line.wanted and not self._of_subjects(line.met))
        comes_close = bool(named) and has_more and hit.score >= _WITHOUT_ITS_SUBJECT
        return len(named) > 1 or comes_close or (is_telling and (is_story or line.wanted or not query.wants))

    def _has_the_words(self, hit: Hit) -> bool:
        """However common the question's words are, one line has each of them, and the kind of figure that it wants."""
        line, concepts = hit.lines[0], self.ranking.query.concepts
        has_each = all(own >= SAME for each, own in zip(concepts, line.own, strict=True) if not each.implied)
        return line.wanted and has_each and any(each.sort != Sort.VERB for each in concepts)

    def _only_mention_it(self, best: Sequence[Hit]) -> bool:
        """A rule book mentions many things that it has no rule for."""
        query, concepts, score = self.ranking.query, self.ranking.query.concepts, best[0].score
        said = [at for at, concept in enumerate(concepts) if not concept.implied]
        meets_one_word = all(sum(hit.met[at] >= TOUCHED for at in said) < 2 for hit in best)
        is_headed = any(strength >= SAME for hit in best for strength in self._of_subjects(hit.in_heading))
        near_lines = (line for hit in best for line in hit.lines[:_BEST_LINES] if any(self._of_subjects(line.met)))
        has_figure = not query.wants or any(line.wanted for line in near_lines)
        # A word that no list has is the company's own, and its documents do not use it by chance.
        has_own_word = any(each.sort == Sort.NOUN and met == 1 for each, met in zip(concepts, best[0].met, strict=True))
        if sum(best[0].lines[0].met[at] >= BY_NAME for at in said) >= _NO_CHANCE:
            return False
        if self._misses_the_subject(best) or (
            meets_one_word and score < _BY_ONE_WORD and len(said) > 2 and not (is_headed or has_own_word)
        ):
            return True
        if has_own_word or (score >= _BEYOND_DOUBT and (has_figure or not meets_one_word)):
            return False
        return not (is_headed or has_figure)

    def _misses_the_subject(self, best: Sequence[Hit]) -> bool:
        """A thing that is asked about stands in no text, and the best line makes up for it with too little."""
        concepts, line = self.ranking.query.concepts, best[0].lines[0]
        by_name = [at for at, each in enumerate(concepts) if each.is_subject and line.met[at] >= BY_NAME]
        things = [at for at, each in enumerate(concepts) if each.is_asked and not each.is_verbal]
        at_work = [at for at in things if concepts[at].sort == Sort.WORKPLACE]
        if not any(max(self._of_subjects(hit.met), default=0) >= BY_NAME for hit in best):
            return bool(at_work) and (bool(self.ranking.query.wants) or best[0].score < _WITHOUT_ITS_SUBJECT)
        tells_of_it = any(concepts[at].in_story and best[0].in_heading[at] >= SAME for at in by_name)
        if len(by_name) > 1 or tells_of_it or best[0].score >= _BEYOND_DOUBT:
            return False
        if any(concepts[at].sort == Sort.EVERYDAY and not self.ranking.holders(at, 0) for at in things):
            return not (line.wanted or any(concepts[at].implied for at in by_name))
        unmet = [at for at in at_work if all(hit.met[at] < BY_NAME for hit in best)]
        absent = [at for at in unmet if not self.ranking.holders(at, SAME)]
        return best[0].score < _WITHOUT_ITS_SUBJECT and bool(absent or (at_work and unmet == at_work))

    def _opening_rules(self) -> list[Hit]:
        shelf = self.ranking.shelf
        numbers = islice(members(shelf.passages_in(self.ranking.named[:1]) & shelf.rules), MOST_EXCERPTS)
        rules = [
            hit for number in numbers if (hit := self.ranking.read(number)) and hit.passage.role == SectionRole.RULE
        ]
        substantial = [hit for hit in rules if hit.passage.name and not any(map(hit.passage.heading.holds, _PREAMBLES))]
        return substantial or rules
