"""Choosing the words to show from a passage: the line that matters, and all that it must be read with."""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from itertools import takewhile

from agents.common.answer import Excerpt, Quote, Source
from agents.common.library.document import Role
from agents.common.library.index.passages import Line, is_proviso
from agents.common.library.index.table_legends import Legend
from agents.common.library.language.matching import search_text
from agents.common.library.language.query import Query
from agents.common.library.search.ranking import Hit, Ranking
from agents.common.library.search.scoring import ScoredLine
from agents.common.library.thesaurus import SAME

_SHORT_PASSAGE = 260
_SHORT_LIST = 320
_SHORT_NOTES = 120
_AS_GOOD_A_ROW, _AS_GOOD_A_SENTENCE, _AS_GOOD_AN_OPENING = 0.97, 0.85, 0.7
_MOST_SENTENCES, _MOST_LINES = 4, 40
_SHORT_EXCEPTION = 160
_NEARER = 0.3
_NEW_GROUND = 0.06
_ROLE_NAMES = {Role.COMMENTARY: "해설", Role.FORM: "서식", Role.DELETED: "삭제된 조항", Role.CONTENTS: "목차"}
_MARKERS = "①②③④⑤⑥⑦⑧⑨⑩⑪⑫⑬⑭⑮⑯⑰⑱⑲⑳"
_MARKER = re.compile("[①-⑳]")
_BUILDS_ON = re.compile(r"[①-⑳].{0,8}?(?<!조)(?<!조 )제\s*(\d\d?)\s*항(?:에 따|의|에 의)")


@dataclass(frozen=True)
class Quoting:
    hit: Hit
    ranking: Ranking

    @property
    def _lines(self) -> tuple[Line, ...]:
        return self.hit.passage.lines

    def best(self, room: int) -> Excerpt:
        """The best line, and as many more as add something and fit into `room` characters."""
        everything = set(range(len(self._lines)))
        is_prose = all(line.kind == "sentence" for line in self._lines)
        if is_prose and self._length(everything) <= min(room, _SHORT_PASSAGE):
            return self._excerpt(everything, room)
        first, *others = self.hit.lines[:_MOST_LINES]
        chosen = self._with_context(first.place, room)
        for line in others:
            if line.place not in chosen and self._adds_something(line, chosen):
                wider = chosen | self._with_context(line.place, room - len(self._text(chosen)))
                opens_an_unshown_list = self._under(line.place) and wider.isdisjoint(self._under(line.place))
                if len(self._text(wider)) <= room and not opens_an_unshown_list:
                    chosen = wider
        return self._excerpt(chosen, room)

    def whole(self, room: int) -> Excerpt:
        """From the top, as far as there is room."""
        everything = range(len(self._lines))
        fitting = takewhile(lambda last: len(self._text(set(everything[: last + 1]))) <= room - 2, everything)
        places = set(fitting) or {0}
        return self._excerpt(places, room, "" if len(places) == len(everything) else "\n…")

    def single(self, line: ScoredLine, room: int) -> Excerpt:
        return self._excerpt(self._with_context(line.place, room), room)

    def _adds_something(self, line: ScoredLine, chosen: set[int]) -> bool:
        kind, best = self._lines[line.place].kind, self.hit.lines[0]
        shown = [each for each in self.hit.lines if each.place in chosen]
        covered = [max(strengths) for strengths in zip(*(each.met for each in shown), strict=True)]
        gain = [own if own > had + _NEARER else 0 for own, had in zip(line.own, covered, strict=True)]
        if kind == "row":
            rivals = [each for each in self.hit.lines if self._lines[each.place].table == self._lines[line.place].table]
            top = max(each.score for each in rivals if self._lines[each.place].kind == "row")
            if line.score >= top * _AS_GOOD_A_ROW and top >= best.score * _AS_GOOD_A_SENTENCE:
                return True
        elif sum(self._lines[each.place].lead is None for each in shown) < _MOST_SENTENCES:
            states_the_rule = line.place == 0 and (line.wanted or max(self.hit.in_heading, default=0) >= SAME)
            if line.score >= best.score * (_AS_GOOD_AN_OPENING if states_the_rule else _AS_GOOD_A_SENTENCE):
                return True
        brings_the_figure = line.wanted and not any(each.wanted for each in shown)
        return self.ranking.coverage(gain) >= _NEW_GROUND or (brings_the_figure and line.score >= best.score / 2)

    def _with_context(self, place: int, room: int) -> set[int]:
        """The line with what leads into it and what limits it; and, if there is room, with the rest of its list."""
        line = self._lines[place]
        needed = {place, *self._leads(place)}
        needed |= {limit for each in needed for limit in self._limits(each)}
        siblings = self._under(line.lead) if line.lead is not None and line.kind == "sentence" else []
        extras = [self._under(place), self._referred(place), siblings if self._length(siblings) <= _SHORT_LIST else []]
        if line.kind == "row":
            extras.append(self._short_notes(place))
        for extra in extras:
            if len(self._text(needed | set(extra))) <= room:
                needed |= set(extra)
        return needed

    def _leads(self, place: int) -> list[int]:
        lead = self._lines[place].lead
        if lead is None and place and self._lines[place].kind == "sentence" and is_proviso(self._lines[place].text):
            lead = place - 1
        return [] if lead is None else [lead, *self._leads(lead)]

    def _under(self, lead: int) -> list[int]:
        children = [place for place, line in enumerate(self._lines) if line.lead == lead]
        return [each for child in children for each in (child, *self._under(child))]

    def _limits(self, place: int) -> list[int]:
        """A proviso that stands as its own paragraph, and a short 항 that says `제1항에도 불구하고` of this one."""
        after = max([place, *self._under(place), *self._in_table_of(place)]) + 1
        limits = [at for at in {place + 1, after} if at < len(self._lines) and is_proviso(self._lines[at].text)]
        if marker := _MARKER.match(self._lines[place].text):
            despite = re.compile(rf".\s*제\s*{_MARKERS.index(marker[0]) + 1}\s*항[^.]{{0,12}}불구하고")
            exceptions = [at for at, line in enumerate(self._lines) if despite.match(line.text)]
            limits += [at for at in exceptions if self._length([at]) <= _SHORT_EXCEPTION]
        return limits

    def _referred(self, place: int) -> list[int]:
        """The 항 that a line builds on, as in `⑨ 제8항에 따른 단축`."""
        found = _BUILDS_ON.match(self._lines[place].text)
        if not found or not 0 < int(found[1]) <= len(_MARKERS):
            return []
        marked = [at for at, line in enumerate(self._lines) if line.text.startswith(_MARKERS[int(found[1]) - 1])]
        return marked if self._length(marked) <= _SHORT_PASSAGE else []

    def _in_table_of(self, place: int) -> list[int]:
        table = self._lines[place].table
        return [] if table is None else [at for at, line in enumerate(self._lines) if line.table == table]

    def _short_notes(self, row: int) -> list[int]:
        """A few words of small print apply to every row. Long notes are shown only when they are asked about."""
        notes = [at for at in self._in_table_of(row) if self._lines[at].kind == "note"]
        provisos = [at for at in notes if is_proviso(self._lines[at].text)]
        return notes if self._length(notes) <= _SHORT_NOTES else provisos

    def _length(self, places: Iterable[int]) -> int:
        return sum(len(self._lines[place].text) for place in places)

    def _text(self, places: set[int]) -> str:
        shown: list[str] = []
        for line in (self._lines[place] for place in sorted(places)):
            needed = dict.fromkeys([*map(self._legend, line.legends), line.above])
            shown += [*(part for part in needed if part and part not in shown), line.text]
        return "\n".join(shown)

    def _legend(self, legend: Legend) -> str:
        """Only the cell that holds what was asked about, or nothing."""
        asked = [term for concept in self.ranking.query.concepts if concept.is_subject for term in concept.terms]
        terms = [term for term in asked if legend.letters.holds(term)]
        cells = [cell for cell in legend.cells if terms and any(map(search_text(cell).holds, terms))]
        elsewhere = f" ({legend.section})" if legend.section != self.hit.passage.name else ""
        return " / ".join([legend.head, *cells]) + elsewhere if cells else ""

    def _excerpt(self, places: set[int], room: int, ending: str = "") -> Excerpt:
        document, passage = self.hit.document, self.hit.passage
        text = _shortened(self._text(places), self.ranking.query, room - len(ending)) + ending
        book = passage.book if passage.book != document.title else ""
        section = " ".join(part for part in (book, passage.name) if part)
        revised = document.revised.isoformat() if document.revised else None
        remarks = [
            _ROLE_NAMES.get(passage.role),
            document.edition or (revised and f"{revised} 개정"),
            "그림을 AI가 옮겨 적음" if passage.transcribed else "",
        ]
        caption = " · ".join([f"{document.title} {section}".strip(), *(remark for remark in remarks if remark)])
        source = Source(title=document.title, section=section or None, revised=revised, quote=text)
        return Excerpt(quote=Quote(text=text, caption=caption), source=source, private=document.audience == "hr")


def _shortened(text: str, query: Query, room: int) -> str:
    """A line that is too long by itself is cut around what was asked, and shows that it was."""
    if len(text) <= room:
        return text
    terms = [term.strip() for concept in query.concepts for term, strength in concept.terms.items() if strength >= SAME]
    first = next((text.lower().find(term) for term in terms if term in text.lower()), 0)
    start = max(0, min(first - room // 3, len(text) - room + 2))
    return ("…" if start else "") + text[start : start + room - 2] + ("…" if start + room - 2 < len(text) else "")
