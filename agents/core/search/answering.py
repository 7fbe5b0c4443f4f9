"""Whose word answers: the FAQ's, then the company's documents', then a note's, then a statute's."""

import re
from collections.abc import Sequence

from agents.core.answer import Answer
from agents.core.search import replies
from agents.core.search.found import Found, found_for
from agents.core.search.notes import NoteFindings, NoteQuotation, Notes
from agents.core.search.statutes import dated
from knowledge.citations import Excerpt
from knowledge.scope import Scope
from knowledge.search.findings import MOST_CHARACTERS, MOST_EXCERPTS, MOST_PASSAGES
from knowledge.search.language.quantities import quantities_in
from knowledge.search.language.thesaurus import TOUCHED

_ASKS_FOR_LAW = re.compile(r"법적|법정|법상|법으로|법에|법을|법대로|법령|[노동불위합]법|by law|legal", re.IGNORECASE)
_CONFIDENTIAL = {"괴롭힘", "성희롱"}
_SPANS = ("일", "개월")

_SHARE, _LEADING_SHARE = 2, 6  # excerpts

_COMPANY_HAS_IT = 0.7  # the share of the question that its best line meets
_ENTRY_IS_ENOUGH = 1.4  # times the score of the best document
_ENTRY_IS_A_RIVAL = 0.8
_WORTH_A_PLACE = 0.5  # the score at which its passage stands beside the notes
_LAW_IS_BETTER = 1.35
_LAW_HAS_IT = 0.6  # a score; statutes are so long that some article has most of any question's words


def search(text: str, scope: Scope, asked: Notes | None = None) -> Answer:
    """`asked` are the notes of the specialist that was asked, if it has any."""
    found = found_for(text, scope)
    answer = replies.entry(found.entry) if found.entry else _Search(found, asked).answer()
    if shortfalls := found.shortfalls(answer.sources):
        answer = replies.with_shortfalls(answer, shortfalls)
    if scope.inside and any(concept.synonyms & _CONFIDENTIAL for concept in found.query.concepts):
        return replies.in_confidence(answer, scope)
    return answer


def company_leads(found: Found, noted: NoteFindings | None) -> bool:
    """On a matter of tax, its pages must meet the question: they name 월세 and 기부금 without a word on either."""
    own = max(found.faq, found.rules, key=lambda findings: findings.score)
    if not own.hits or noted is None or not noted.score or noted.is_minimum:
        return bool(own.hits)
    best = own.hits[0].lines[0]
    if found.query.wants and not best.wanted:
        return False
    said = [(each, met) for each, met in zip(found.query.concepts, best.met, strict=True) if not each.implied]
    unmet = [each for each, met in said if met < TOUCHED]
    if noted.answer:
        return not any(each.is_subject or not best.wanted for each in unmet)
    return own.ranking.coverage(best.met) >= _COMPANY_HAS_IT and not any(each.is_subject for each in unmet)


class _Search:
    def __init__(self, found: Found, asked: Notes | None) -> None:
        self._found, self._scope, self._asked = found, found.scope, asked
        self._rules, self._faq = found.rules_by_meaning(), found.faq
        notes = found.best_notes(asked)
        self._noted = found.in_notes(notes) if notes else None
        self._law = found.law(notes)
        self._company_leads = company_leads(found, self._noted) or bool(self._rules.hits and not self._noted)
        self._asks_for_law = bool(self._law.ranking.named or _ASKS_FOR_LAW.search(found.query.text))

    def answer(self) -> Answer:
        return self._reply().model_copy(update={"excerpts": self._excerpts()})

    def _reply(self) -> Answer:
        found, noted = self._found, self._noted
        if self._law.ranking.named and found.query.labels:
            return self._related([], [], self._articles(MOST_PASSAGES, []))
        if self._company_leads:
            return self._by_company()
        may_differ = noted and noted.is_minimum and self._rules.ranking.shelf.passages and not self._asks_for_law
        if noted and noted.answer and not may_differ:
            return noted.answer
        has_own = max(self._rules.score, self._faq.score) >= _WORTH_A_PLACE
        most = 1 if noted and noted.answer else MOST_PASSAGES - self._asks_for_law - has_own
        notes = _within_room(noted.quotations() if noted else (), most)
        shown = [note.excerpt for note in notes]
        own = self._own(1, shown) if notes and has_own else []
        law_belongs = self._asks_for_law or (self._law.score >= _LAW_HAS_IT and len(notes) <= 1 and not may_differ)
        articles = self._articles(MOST_PASSAGES - len(notes) - len(own), [*shown, *own]) if law_belongs else []
        if not (notes or articles or self._asked):
            return self._related(self._rules.quotations(or_near=True), [], [])
        return self._related([], notes, articles, after=own)

    def _by_company(self) -> Answer:
        """The law stands beside the company's word if it was asked for, says more, or gives more."""
        found, noted, law = self._found, self._noted, self._law
        stated = None if self._asks_for_law else found.outright
        own = [stated.excerpt] if stated else self._own(MOST_PASSAGES, [])
        said = stated.lead if stated and stated.lead else own[0].quote.text
        notes = [note for note in (noted.quotations()[:1] if noted else ()) if self._note_belongs(note, said)]
        law_is_better = not stated and law.score > max(_LAW_HAS_IT, self._rules.score * _LAW_IS_BETTER)
        line = law.hits[0].passage.lines[law.hits[0].lines[0].place].text if law.score >= self._rules.score > 0 else ""
        law_belongs = self._asks_for_law or (not notes and (law_is_better or self._gives_more(line, said)))
        law_belongs = law_belongs and bool(law.hits) and not self._rules.ranking.named
        if not stated and (notes or law_belongs):
            own = self._own(MOST_PASSAGES - len(notes) - law_belongs, [note.excerpt for note in notes])
        articles = self._articles(1, [*own, *(note.excerpt for note in notes)]) if law_belongs else []
        if stated:
            return replies.stated(stated, found.query, notes, articles, self._scope)
        return self._related(own, notes, articles)

    def _note_belongs(self, note: NoteQuotation, said: str) -> bool:
        assert self._noted is not None
        if self._asks_for_law or not self._found.outright:
            return self._asks_for_law or bool(self._noted.answer) or self._noted.score > self._rules.score
        answer = self._noted.answer
        return bool(answer) and (not self._noted.is_minimum or self._gives_more(answer.lead if answer else "", said))

    def _gives_more(self, by_law: str, by_company: str) -> bool:
        """The question is for a length of time, and the law's first one in some unit is the longer."""
        lawful, given = ({each.unit: each.value for each in [*quantities_in(t)][::-1]} for t in (by_law, by_company))
        is_longer = any(lawful.get(unit, 0) > given[unit] for unit in _SPANS if unit in given)
        return is_longer and any(kind.name in ("span", "length", "years") for kind in self._found.query.wants)

    def _own(self, most: int, beside: Sequence[Excerpt]) -> list[Excerpt]:
        """A near FAQ entry takes the first place or the last, by how near it is."""
        faq, rules = self._faq, self._rules
        if faq.score > rules.score * _ENTRY_IS_ENOUGH:
            return faq.quotations(min(most, 2), _room_after(beside))
        is_rival = faq.score >= rules.score * _ENTRY_IS_A_RIVAL and most > 1
        entries = faq.quotations(1, _room_after(beside)) if is_rival else []
        passages = rules.quotations(most - len(entries), _room_after([*beside, *entries]))
        return [*entries, *passages] if faq.score >= rules.score else [*passages, *entries]

    def _articles(self, most: int, beside: Sequence[Excerpt]) -> list[Excerpt]:
        return [dated(each, self._scope.today) for each in self._law.quotations(most, _room_after(beside))]

    def _related(
        self, own: list[Excerpt], notes: list[NoteQuotation], articles: list[Excerpt], after: Sequence[Excerpt] = ()
    ) -> Answer:
        if not (own or notes or articles):
            noted = self._found.in_notes(self._asked) if self._asked else None
            return noted.not_found() if noted else replies.nothing_found(self._scope)
        shows_entry = any(each.source.title == hit.origin.title for each in own for hit in self._faq.hits[:1])
        owner = self._faq.hits[0].origin.owner if shows_entry else ""
        return replies.related(self._rules, own, notes, self._noted, [*after], articles, owner, self._scope)

    def _excerpts(self) -> tuple[Excerpt, ...]:
        """Every shelf has its share, and the company's documents fill the rest."""
        notes_lead = bool(self._noted and self._noted.score) and not self._company_leads
        law_leads = bool(self._law.ranking.named)
        notes = self._noted.excerpts(_LEADING_SHARE if notes_lead else _SHARE) if self._noted else ()
        law = self._law.excerpts(_LEADING_SHARE if law_leads else _SHARE)
        articles = [dated(each, self._scope.today) for each in law]
        entries = self._faq.excerpts(_SHARE)
        passages = self._rules.excerpts(max(1, MOST_EXCERPTS - len(notes) - len(articles) - len(entries)))
        company = [*entries, *passages] if self._faq.score >= self._rules.score else [*passages, *entries]
        shelves: Sequence[Sequence[Excerpt]] = (notes, company, articles) if notes_lead else (company, notes, articles)
        shelves = (articles, company, notes) if law_leads else shelves
        # A reader with little room still sees the best of each.
        first = [*shelves[0][:MOST_PASSAGES], *shelves[1][:1], *shelves[2][:1]]
        return tuple(dict.fromkeys([*first, *(each for shelf in shelves for each in shelf)]))[:MOST_EXCERPTS]


def _within_room(notes: Sequence[NoteQuotation], most: int) -> list[NoteQuotation]:
    kept = list(notes[:most])
    while len(kept) > 1 and _room_after([note.excerpt for note in kept]) < 0:
        kept.pop()
    return kept


def _room_after(quoted: Sequence[Excerpt]) -> int:
    return MOST_CHARACTERS - sum(len(each.quote.text) for each in quoted)
