"""Which hits to show: the best, and others only if they come close or answer another part of the question."""

from collections.abc import Sequence

from knowledge.documents.document import SectionRole
from knowledge.search.language.article_numbers import is_annex, labels_in
from knowledge.search.language.thesaurus import BY_NAME, SAME, TOUCHED, Sort
from knowledge.search.ranking import Hit, Ranking
from knowledge.search.scoring import Strengths, strongest

_DOUBTFUL = 0.8  # a score under which the first hit may well be the wrong one
# What a later hit must be worth, as a share of the first one's score.
_RIVAL, _RIVAL_OF_DOUBTFUL = 0.66, 0.55
_FOR_THE_REST = 0.4
_BY_A_CLOSER_WORD = 0.2
_BRINGS_THE_FIGURE = 0.1
_CLOSE = 0.8
_SAYS_LESS = 0.75
_CLEARLY_BETTER = 0.33


class Selection:
    def __init__(
        self,
        ranking: Ranking,
        hits: Sequence[Hit],
        weaker: Sequence[Hit],
        second: Hit | None = None,
        *,
        in_order: bool = False,
    ) -> None:
        """One of the `weaker` is shown only for a word that the others lack. `second` follows the best in any case."""
        self._ranking = ranking
        self._in_order = in_order
        self._pending, self._weaker = list(hits), list(weaker)
        self._shown: list[Hit] = []
        self._second = second
        self._due: list[Hit] = []

    def take_next(self) -> Hit | None:
        hit = self._due.pop(0) if self._due else self._best_pending()
        self._pending = [each for each in self._pending if hit and each.number != hit.number]
        self._weaker = [each for each in self._weaker if hit and each.number != hit.number]
        return hit

    def mark_shown(self, hit: Hit, quoted: str) -> None:
        if not self._shown:
            self._due = [*filter(None, [self._second, annex_of(hit, quoted, self._ranking)])]
        self._shown.append(hit)

    def _best_pending(self) -> Hit | None:
        if self._in_order or not self._shown:
            return next(iter(self._pending), None)
        first = self._shown[0]
        is_doubtful = first.score < _DOUBTFUL or (self._ranking.query.wants and not first.lines[0].wanted)
        bar = first.score * (_RIVAL_OF_DOUBTFUL if is_doubtful else _RIVAL)
        best = max(filter(self._may_follow, self._pending), key=self._worth, default=None)
        if best and self._worth(best) >= bar:
            return best
        if not (is_doubtful or min(first.lines[0].met, default=1) < TOUCHED):
            return None
        weaker = [hit for hit in self._weaker if self._is_worth_a_place(hit)]
        bar = first.score * (_RIVAL if first.score < _DOUBTFUL else _SAYS_LESS)
        close = (hit for hit in weaker if hit.score >= bar)
        return next(filter(self._has_the_rest, weaker), None) or next(filter(self._is_on_subject, close), None)

    def _is_worth_a_place(self, hit: Hit) -> bool:
        is_new = hit.passage.role == SectionRole.RULE and not any(map(hit.repeats, self._shown))
        return is_new and max(hit.lines[0].met) >= BY_NAME and hit.score >= self._shown[0].score * _FOR_THE_REST

    def _has_the_rest(self, hit: Hit) -> bool:
        """It has a word of the question, or the kind of figure, that no shown line does."""
        shown, line = strongest(*(each.lines[0].met for each in self._shown)), hit.lines[0]
        concepts = self._ranking.query.concepts
        telling = [
            at
            for at, each in enumerate(concepts)
            if each.is_subject or each.word[0].isdigit() or hit.in_heading[at] >= SAME
        ]
        has_word = any(
            line.met[at] >= max(BY_NAME, shown[at] + _BY_A_CLOSER_WORD)
            for at in telling
            if concepts[at].sort != Sort.EVERYDAY or shown[at] < TOUCHED
        )
        has_figure = line.wanted and not any(each.lines[0].wanted for each in self._shown)
        return has_word or (has_figure and sum(strength >= BY_NAME for strength in line.met) > 1)

    def _may_follow(self, hit: Hit) -> bool:
        is_rule = hit.passage.role in (SectionRole.RULE, SectionRole.ANNEX, self._shown[0].passage.role)
        return is_rule and not any(map(hit.repeats, self._shown)) and self._is_on_subject(hit)

    def _is_on_subject(self, hit: Hit) -> bool:
        """Of `법카 주말에 써도 돼요`, a passage that only has 주말 answers no part. Nor is any 지급일 the 월급날."""
        concepts, first = self._ranking.query.concepts, self._shown[0]
        at_work = [at for at, concept in enumerate(concepts) if concept.sort == Sort.WORKPLACE]
        if any(concepts[at].implied and first.met[at] >= SAME and not hit.met[at] for at in at_work):
            return False
        asked = (at for at in at_work if not concepts[at].in_story)
        has_own_word = any(each.sort == Sort.NOUN and met == 1 for each, met in zip(concepts, hit.met, strict=True))
        return has_own_word or any(hit.met[at] >= TOUCHED for at in at_work) or not any(first.met[at] for at in asked)

    def _worth(self, hit: Hit) -> float:
        """Its score: more for what the shown passages lack, and less if it only says a part of what the first does."""
        line, first = hit.lines[0], self._shown[0].lines[0]
        gain = self._margin(line.met, over=strongest(*(each.met for each in self._shown)))
        if line.wanted and not any(each.lines[0].wanted for each in self._shown):
            gain += _BRINGS_THE_FIGURE
        is_ahead = gain or self._margin(line.met, over=first.met)
        is_behind = self._margin(first.met, over=line.met) or (first.wanted and not line.wanted)
        is_close = hit.score >= self._shown[0].score * _CLOSE and not first.wanted
        return hit.score * (_SAYS_LESS if is_behind and not is_ahead and not is_close else 1) + gain

    def _margin(self, met: Strengths, *, over: Strengths) -> float:
        """The share of the question that is met clearly better."""
        leads = (mine - theirs for mine, theirs in zip(met, over, strict=True))
        return self._ranking.coverage([lead if lead > _CLEARLY_BETTER else 0 for lead in leads])


def annex_of(hit: Hit, quoted: str, ranking: Ranking) -> Hit | None:
    """The 별표 to which the best line leaves the figures. One that another line names must be on the subject."""
    labels = [label for label in dict.fromkeys(labels_in(quoted)) if is_annex(label) and label != hit.passage.label]
    in_best_line = labels_in(hit.passage.lines[hit.lines[0].place].text)
    annexes = [
        annex
        for label in labels
        for annex in ranking.labelled(label, hit.origin)
        if annex.passage.book == hit.passage.book
        if label in in_best_line or annex.score >= hit.score * _RIVAL_OF_DOUBTFUL
    ]
    return max(annexes, key=lambda annex: annex.score, default=None)
