"""Choosing the words to show from a passage, and naming their source."""

from itertools import takewhile

from knowledge.citations import Excerpt, Quote, Source
from knowledge.documents.document import SectionRole
from knowledge.search.index.table_legends import Legend
from knowledge.search.language.matching import search_text
from knowledge.search.language.query import Query
from knowledge.search.language.thesaurus import SAME, TOUCHED
from knowledge.search.line_context import LineContext
from knowledge.search.ranking import Hit, Ranking
from knowledge.search.scoring import ScoredLine, strongest

_SHORT_PASSAGE = 260  # characters; such a passage is quoted whole
_MOST_SENTENCES = 4
_MOST_LINES_WEIGHED, _MOST_LINES_READ = 40, 12

# What another line must score to be quoted too, as a share of the best one's score.
_AS_GOOD_A_ROW = 0.97
_AS_GOOD_A_SENTENCE = 0.78
_AS_GOOD_AN_OPENING = 0.7
_WITH_THE_FIGURE = 0.5
# Or it meets this share of the question clearly better than the lines already chosen.
_NEW_GROUND, _CLEARLY_BETTER = 0.06, 0.3

_GOES_ON = "\n…"
_ROLE_NAMES = {
    SectionRole.COMMENTARY: "해설",
    SectionRole.FORM: "서식",
    SectionRole.DELETED: "삭제된 조항",
    SectionRole.CONTENTS: "목차",
}


class Quoting:
    """Each method takes the room that it has, in characters."""

    def __init__(self, hit: Hit, ranking: Ranking) -> None:
        self._hit, self._ranking = hit, ranking
        self._lines = hit.passage.lines
        self._context = LineContext(self._lines)

    def best_lines(self, room: int, in_doubt: int = 0) -> Excerpt:
        """The best line, and as many more as add something. Up to `in_doubt`, any sentence with a word of it does."""
        everything = set(range(len(self._lines)))
        is_prose = all(line.kind == "sentence" for line in self._lines)
        if is_prose and self._context.length(everything) <= min(room, _SHORT_PASSAGE):
            return self._excerpt(everything, room)
        first, *others = self._hit.lines[:_MOST_LINES_WEIGHED]
        chosen = self._with_context(first.place, room)
        for line in others:
            if line.place not in chosen and (self._is_as_good(line, chosen) or self._adds_something(line, chosen)):
                wider = chosen | self._with_context(line.place, room - len(self._text(chosen)))
                items = self._context.under(line.place)
                opens_an_unshown_list = items and wider.isdisjoint(items)
                if len(self._text(wider)) <= room and not opens_an_unshown_list:
                    chosen = wider
        # If no word of the question picks out one line, any of them may be the answer.
        is_unsure = (
            all(own <= headed + _CLEARLY_BETTER for own, headed in zip(first.own, self._hit.in_heading, strict=True))
            and not first.wanted
        )
        for line in others if in_doubt else ():
            wider = chosen | self._context.needed(line.place)
            is_whole = self._lines[line.place].kind != "row" and not self._context.under(line.place)
            may_matter = is_unsure or (is_whole and max(line.own, default=0) >= TOUCHED)
            if may_matter and len(self._text(wider)) <= min(room, in_doubt):
                chosen = wider
        return self._excerpt(chosen, room)

    def from_top(self, room: int) -> Excerpt:
        def fits(last: int) -> bool:
            return len(self._text(set(range(last + 1))) + _GOES_ON) <= room

        places = set(takewhile(fits, range(len(self._lines)))) or {0}
        return self._excerpt(places, room, "" if len(places) == len(self._lines) else _GOES_ON)

    def for_reading(self, room: int) -> Excerpt:
        """For a model, which can tell what matters: all of it if it fits, or else as many good lines as do."""
        chosen = set(range(len(self._lines)))
        if self._context.length(chosen) > room or len(self._text(chosen)) > room:
            chosen = self._with_context(self._hit.lines[0].place, room)
            for line in self._hit.lines[1:_MOST_LINES_READ]:
                might_fit = line.place not in chosen and self._context.length({*chosen, line.place}) < room
                if might_fit and len(self._text(wider := chosen | self._context.needed(line.place))) <= room:
                    chosen = wider
        return self._excerpt(chosen, room)

    def _is_as_good(self, line: ScoredLine, chosen: set[int]) -> bool:
        scored, best = self._hit.lines, self._hit.lines[0].score
        if not self._is_on_point(line):
            return False
        if self._lines[line.place].kind == "row":
            rows = (each for each in scored if self._lines[each.place].kind == "row")
            best_row = next(row.score for row in rows if self._lines[row.place].table == self._lines[line.place].table)
            return line.score >= best_row * _AS_GOOD_A_ROW and best_row >= best * _AS_GOOD_A_SENTENCE
        if sum(self._lines[place].lead is None for place in chosen) >= _MOST_SENTENCES:
            return False
        # An article states its rule first, and the details after it.
        states_the_rule = line.place == 0 and (line.wanted or max(self._hit.in_heading, default=0) >= SAME)
        return line.score >= best * (_AS_GOOD_AN_OPENING if states_the_rule else _AS_GOOD_A_SENTENCE)

    def _is_on_point(self, line: ScoredLine) -> bool:
        """Every line of an article shares its heading. It must also have some of what singled out the best line."""
        best, headed = self._hit.lines[0], self._hit.in_heading
        telling = [at for at, strength in enumerate(best.met) if strength > headed[at] + _CLEARLY_BETTER]
        return not telling or line.place == 0 or any(line.met[at] > headed[at] for at in telling)

    def _adds_something(self, line: ScoredLine, chosen: set[int]) -> bool:
        shown = [each for each in self._hit.lines if each.place in chosen]
        covered = strongest(*(each.met for each in shown))
        gain = [own if own > had + _CLEARLY_BETTER else 0 for own, had in zip(line.own, covered, strict=True)]
        if self._ranking.coverage(gain) >= _NEW_GROUND:
            return True
        brings_the_figure = line.wanted and not any(each.wanted for each in shown)
        return brings_the_figure and line.score >= self._hit.lines[0].score * _WITH_THE_FIGURE

    def _with_context(self, place: int, room: int) -> set[int]:
        places = self._context.needed(place)
        for group in self._context.helpful(place):
            if len(self._text(places | set(group))) <= room:
                places |= set(group)
        return places

    def _text(self, places: set[int]) -> str:
        shown: list[str] = []
        for line in (self._lines[place] for place in sorted(places)):
            above = dict.fromkeys([*map(self._legend, line.legends), line.above])
            shown += [*(part for part in above if part and part not in shown), line.text]
        return "\n".join(shown)

    def _legend(self, legend: Legend) -> str:
        """Only the cell that holds what was asked about, or nothing."""
        asked = [term for concept in self._ranking.query.concepts if concept.is_subject for term in concept.terms]
        terms = [term for term in asked if legend.letters.holds(term)]
        cells = [cell for cell in legend.cells if terms and any(map(search_text(cell).holds, terms))]
        elsewhere = f" ({legend.section})" if legend.section != self._hit.passage.name else ""
        return " / ".join([legend.head, *cells]) + elsewhere if cells else ""

    def _excerpt(self, places: set[int], room: int, ending: str = "") -> Excerpt:
        return _cited(self._hit, _shortened(self._text(places), self._ranking.query, room - len(ending)) + ending)


def _shortened(text: str, query: Query, room: int) -> str:
    """A line that is too long by itself is cut around what was asked, and shows that it was."""
    if len(text) <= room:
        return text
    terms = [term.strip() for concept in query.concepts for term, strength in concept.terms.items() if strength >= SAME]
    asked_at = next((text.lower().find(term) for term in terms if term in text.lower()), 0)
    kept = room - len("……")
    start = max(0, min(asked_at - room // 3, len(text) - kept))
    return ("…" if start else "") + text[start : start + kept] + ("…" if start + kept < len(text) else "")


def _cited(hit: Hit, text: str) -> Excerpt:
    document, passage = hit.origin, hit.passage
    if document.kind == "faq":  # with its question, since that may not be the one that was asked
        source = Source(title=document.title, section=passage.name, quote=text, url=document.url or None)
        return Excerpt(quote=Quote(text=f"Q. {passage.name}\n{text}"), source=source, private=document.private)
    section = f"{passage.book if passage.book != document.title else ''} {passage.name}".strip()
    revised = document.revised.isoformat() if document.revised else None
    caption = [
        f"{document.title} {section}".strip(),
        _ROLE_NAMES.get(passage.role),
        "회사 규정이 아닌 표준안" if hit.from_template else "",
        document.edition or (revised and f"{revised} 개정"),
        "그림을 AI가 옮겨 적음" if passage.transcribed else "",
    ]
    start = passage.late_start
    warning = f"[아직 시행 전: {start.subject}, {start.day}부터] " if start else ""
    return Excerpt(
        quote=Quote(text=warning + text, caption=" · ".join(filter(None, caption))),
        source=Source(
            title=document.title, section=section or None, revised=revised, quote=text, url=document.url or None
        ),
        private=document.private,
    )
