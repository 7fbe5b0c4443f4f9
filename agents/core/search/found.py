"""What each shelf has on one question. A shelf is searched when it is first asked for."""

from collections.abc import Callable, Iterable
from dataclasses import replace
from functools import cache, cached_property, lru_cache, partial

from agents import specialists
from agents.core.search.notes import NoteFindings, Notes
from agents.core.search.statutes import LABOUR_LAWS, has_lapsed, not_yet_in_force
from knowledge.citations import Excerpt, Source
from knowledge.documents import store
from knowledge.documents.document import SectionRole
from knowledge.records.faq import FaqEntry
from knowledge.scope import Scope
from knowledge.search import synonyms
from knowledge.search.embeddings import nearest_passages
from knowledge.search.faq import faq_of
from knowledge.search.findings import Findings
from knowledge.search.index.catalog import Catalog, Collection, audiences_of, catalog_of
from knowledge.search.language.query import Query, parse_query, with_own_words
from knowledge.search.outright import Outright, outright
from knowledge.search.ranking import Hit, Ranking
from knowledge.store import Knowledge

ON_SUBJECT = 0.4
"""The fit at which notes have a question's subject."""

_FAQ_CANDIDATES = 8
_QUESTIONS_KEPT = 16


class Found:
    def __init__(self, text: str, scope: Scope) -> None:
        self.scope = scope
        self._thesaurus = synonyms.thesaurus_of(scope.knowledge)
        self._query = parse_query(text, self._thesaurus, scope.today)
        self._faq = faq_of(scope)
        self._find: Callable[[Notes], NoteFindings] = cache(lambda notes: notes.find(self._usual_text, scope))

    @cached_property
    def query(self) -> Query:
        return with_own_words(self._query, self._thesaurus, partial(self._documents.holding, "text"))

    @cached_property
    def entry(self) -> FaqEntry | None:
        """The FAQ entry that is this very question."""
        return self._faq.entry_for(self._query)

    @cached_property
    def faq(self) -> Findings:
        return Findings(Ranking(self.query, self._faq), _FAQ_CANDIDATES)

    @cached_property
    def rules(self) -> Findings:
        """In the company's documents, by words alone: routing must not send every message to an embedder."""
        return Findings(Ranking(self.query, self._documents))

    @cached_property
    def outright(self) -> Outright | None:
        """None too if the rule is not yet in force, or if an FAQ entry, which may be the later word, comes as near."""
        stated = outright(self.rules) if self.faq.score < self.rules.score else None
        return None if stated and not_yet_in_force([stated.excerpt], self.scope.today) else stated

    @cached_property
    def names_a_statute(self) -> bool:
        return bool(self._collection("law").named_by(self.query))

    def rules_by_meaning(self) -> Findings:
        return self._with_neighbours(self.rules, self._documents)

    def in_notes(self, notes: Notes) -> NoteFindings:
        """A tax that is not calculated is no reason to refuse, if the question goes on to another note's subject."""
        found = self._find(notes)
        if found.answer and found.answer.status == "refused":
            others = map(self._find, _every_notes())
            if any(other.fit >= ON_SUBJECT and other.subject_at > found.subject_at for other in others):
                return replace(found, fit=0, answer=None, score=0)
        return found

    def best_notes(self, asked: Notes | None) -> Notes | None:
        """Those of the specialist that was asked, unless another's are nearer."""
        every = _every_notes()
        others = [notes for notes in every if self.in_notes(notes).fit >= ON_SUBJECT and self.in_notes(notes).score]
        merits = {notes: self.in_notes(notes) for notes in (*filter(None, [asked]), *others)}
        return max(merits, key=lambda notes: (bool(merits[notes].answer), merits[notes].score), default=None)

    def shortfalls(self, sources: Iterable[Source]) -> list[Excerpt]:
        """Where the company's own words among these give less money than the law."""
        statutes = self._collection("law").titles
        texts = [each.quote for each in sources if each.quote and each.title not in statutes]
        found = (
            each for text in texts for notes in _every_notes() for each in notes.shortfalls(text, self.scope.today)
        )
        return list(dict.fromkeys(found))

    def law(self, notes: Notes | None) -> Findings:
        """The statute that the question names; or else those of these notes, or those on working life."""
        statutes = self._collection("law")
        if not self.names_a_statute:
            statutes = self._collection("law", notes.statutes if notes else LABOUR_LAWS)
        return self._with_neighbours(Findings(Ranking(self.query, statutes), holds=self._is_current), statutes)

    @cached_property
    def _documents(self) -> Collection:
        return self._collection("docs")

    @cached_property
    def _catalog(self) -> Catalog:
        return catalog_of(self.scope.knowledge)

    def _collection(self, kind: store.Kind, titles: tuple[str, ...] = ()) -> Collection:
        return self._catalog.collection(audiences_of(self.scope), kind, titles)

    @cached_property
    def _usual_text(self) -> str:
        return synonyms.in_usual_words(self._query.text, self.scope.knowledge)

    def _with_neighbours(self, findings: Findings, collection: Collection) -> Findings:
        neighbours = nearest_passages(self.scope.knowledge, self.query.text, collection)
        return replace(findings, neighbours=neighbours) if neighbours.numbers else findings

    def _is_current(self, hit: Hit) -> bool:
        lines = hit.passage.lines
        has_ended = has_lapsed(lines[0].text + lines[hit.lines[0].place].text, self.scope.today)
        return hit.asked_for or not (has_ended or hit.passage.role in (SectionRole.ADDENDUM, SectionRole.DELETED))


def _every_notes() -> list[Notes]:
    return [tool.notes for specialist in specialists() for tool in specialist.tools if tool.notes]


def found_for(text: str, scope: Scope) -> Found:
    """Routing and the answer that follows it share one search."""
    return scope.knowledge.derived(_recent, store.SUBJECT, "faq", synonyms.SUBJECT)(text, scope)


def _recent(_: Knowledge) -> Callable[[str, Scope], Found]:
    return lru_cache(_QUESTIONS_KEPT)(Found)
