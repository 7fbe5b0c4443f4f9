"""The `notes` tool of a specialist: the one search, with its own notes and statutes first among the law."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from datetime import date
from functools import partial
from typing import Annotated

from agents.core.answer import Answer
from agents.core.arguments import Arguments, Text
from agents.core.search.answering import search
from agents.core.search.notes import NoteFindings, NoteQuotation, Notes
from agents.core.search.routing import fit_of_notes
from agents.core.specialist import Tool
from agents.law.notes import replies
from agents.law.notes.dating import without_month, year_asked
from agents.law.notes.matching import TAX, NoteMatch, RuleQuestion, match
from agents.law.notes.notebook import Notebook
from agents.law.notes.ranking import RankedNote, ranked_notes
from agents.law.rules import RuleBook
from agents.law.years import TaxYear, settled_year
from knowledge.citations import Excerpt
from knowledge.scope import Scope
from knowledge.search.findings import MOST_CHARACTERS, MOST_PASSAGES
from knowledge.search.synonyms import thesaurus_of

_WORKPLACE = "사내"

# The levels of `Tool.fit`. The reader takes 0.8 as a ready answer, and 0.4 as on the subject.
_ANSWERS = 0.85  # one sentence answers the question
_REFUSES = 0.8  # it is about a tax that is not calculated
_NEAR, _NEAR_AT_MOST = 0.45, 0.75  # a note has its subject: higher as the note explains more of its words
_ABOUT_TAX = 0.4  # it speaks of tax, and no note can claim it
_FOR_OTHERS = 0.2  # it is for the company's documents or a calculator

_RELEVANT = 0.8  # the score of a note whose subject the question does not name
_RIVAL = 0.75  # of the best note's score

_GENERAL_ONLY = "일반적인 안내예요(세무대리 아님). 개별 사정은 국세청(126)이나 세무사에게 확인해 주세요."
_TAX_OFFICES = "국세는 국세청(126)이나 홈택스, 지방세는 시·군·구청이나 위택스, 4대보험은 각 공단에 문의해 주세요."


class NoteArguments(Arguments):
    query: Annotated[str, Text("질문", about="The question in the person's words, with its year if one was named.")]


def notes_tool(
    book: RuleBook,
    *,
    label: str,
    subjects: str,
    statutes: Sequence[str],
    settled: bool = False,
    footnote: str = _GENERAL_ONLY,
    where_to_ask: str = _TAX_OFFICES,
    shortfalls: Callable[[str, date], Iterable[Excerpt]] = Notes.shortfalls,
) -> Tool[NoteArguments]:
    """`statutes` are the titles of the imported laws to search when no note answers.

    `settled` says that the deductions of this tax are claimed in 연말정산.
    """
    own = _NoteSearch(Notebook(book.folder.parent), book, label, settled, footnote, where_to_ask)
    notes = Notes(own.find, tuple(statutes), shortfalls)
    return Tool(
        name="notes",
        label=label,
        description=f"Explains a rule (limit, rate, age, deadline, who qualifies) and calculates nothing: {subjects}.",
        arguments=NoteArguments,
        run=lambda given, scope: search(given.query, scope, notes),
        sort="search",
        fit=partial(fit_of_notes, notes),
        notes=notes,
    )


@dataclass(frozen=True)
class _NoteSearch:
    notebook: Notebook
    book: RuleBook
    label: str
    settled: bool
    footnote: str
    where_to_ask: str

    def find(self, text: str, scope: Scope) -> NoteFindings:
        question, matches = match(self.notebook, without_month(text))
        found = NoteFindings(_fit(question, matches), partial(self._not_found, question), footnote=self.footnote)
        if not (matches or found.fit):
            return found
        refusal = _refusal(matches)
        year = year_asked(self.book, "" if refusal else text, question, scope.today)
        if isinstance(year, Answer):
            refused = year.model_copy(update={"choices": replies.examples(each.note for each in matches)})
            return replace(found, answer=refused if matches else None, not_found=lambda: refused, score=bool(matches))
        if refusal:
            return replace(found, answer=replies.refused(refusal.note, year), score=1, subject_at=refusal.subject_at)
        ranked = ranked_notes(self.notebook, question, matches, thesaurus_of(scope.knowledge))
        sure = next((each for each in matches if each.is_sure and replies.holds(each.sentence, year)), None)
        if sure:
            answer = replies.answered(sure, year, self.footnote, self._being_settled(question, year))
            first = RankedNote(sure.note, ranked[0].score, (sure.sentence, *sure.note.sentences), has_subject=True)
            ranked = [first, *(each for each in ranked if each.note is not sure.note)]
            found = replace(found, answer=answer)
        return self._with_quotations(replace(found, subject_at=matches[0].subject_at if matches else 0), ranked, year)

    def _with_quotations(self, found: NoteFindings, ranked: list[RankedNote], year: TaxYear) -> NoteFindings:
        def quoted(notes: Iterable[RankedNote], room: int) -> Iterator[NoteQuotation]:
            return filter(None, (replies.quotation(e.sentences, e.note, year, self.label, room) for e in notes))

        relevant = [each for each in ranked if each.has_subject or each.score >= _RELEVANT]
        close = [each for each in relevant if each.score >= relevant[0].score * _RIVAL][:MOST_PASSAGES]
        return replace(
            found,
            score=relevant[0].score if relevant else 0,
            is_minimum=bool(relevant) and relevant[0].note.company_first,
            quotations=lambda: tuple(quoted(close, MOST_CHARACTERS // MOST_PASSAGES)),
            excerpts=lambda most: tuple(each.excerpt for each in quoted(ranked[:most], replies.FOR_READING)),
            choices=replies.examples(each.note for each in relevant if each not in close),
        )

    def _being_settled(self, question: RuleQuestion, year: TaxYear) -> TaxYear | None:
        """From January to March, whoever asks about this year's deduction may be filing for last year."""
        last_year = year.today.year - 1
        in_season = year.number == year.today.year and settled_year(year.today) == last_year >= self.book.years[0]
        is_claim = self.settled and not question.terms.isdisjoint({"공제", "연말정산"})
        return TaxYear(last_year, self.book, year.today) if in_season and is_claim else None

    def _not_found(self, question: RuleQuestion) -> Answer:
        """It offers the notes that share a part of their subject with the question, those with most in common first."""
        named = {name for word in question.words for name in word.names} - question.aspects - {TAX}
        near = [note for note in self.notebook.notes if any(subject & named for subject in note.subjects)]
        return replies.not_found(sorted(near, key=lambda note: -len(note.terms & named)), self.label, self.where_to_ask)


def _fit(question: RuleQuestion, matches: Sequence[NoteMatch]) -> float:
    if matches and matches[0].is_sure:
        return _NEAR_AT_MOST if matches[0].note.company_first else _ANSWERS
    # The lone verb in 진단서 떼다 does not make a question one about tax.
    about_tax = any(TAX in word.topics and len(word.text) > 1 for word in question.words)
    if _WORKPLACE in question.topics and not (matches and matches[0].note.company_first):
        return _ABOUT_TAX if about_tax and matches and not _refusal(matches) else _FOR_OTHERS
    if _refusal(matches):
        return _REFUSES
    if question.foreign:
        return _FOR_OTHERS
    if not matches:
        return _ABOUT_TAX if about_tax else 0.0
    if question.wants_calculation or matches[0].note.company_first:
        return _NEAR
    explained = 1 - len(matches[0].beyond_note) / len(question.words)
    return _NEAR + (_NEAR_AT_MOST - _NEAR) * explained


def _refusal(matches: Sequence[NoteMatch]) -> NoteMatch | None:
    """The note that says why a tax is not calculated, unless another note answers the question."""
    if matches and matches[0].is_sure:
        return None
    return next((found for found in matches if found.note.refusal), None)
