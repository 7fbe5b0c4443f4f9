"""The `notes` tool that each tax specialist builds from its own notes and statutes."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date
from typing import Annotated

from agents.common.answer import Answer, Bullets, Choice, Excerpt, Quote, Source
from agents.common.arguments import Arguments, Text
from agents.common.core import Scope, Tool
from agents.common.tax.notes.figures import Figures
from agents.common.tax.notes.leading import Candidate
from agents.common.tax.notes.matching import MONEY, TAX, WORKPLACE, Inquiry, inquire
from agents.common.tax.notes.notebook import Note, Notebook, Sentence
from agents.common.tax.rules import RuleBook
from agents.common.tax.years import TaxYear, choose_year

GENERAL_ONLY = "일반적인 안내예요(세무대리 아님). 개별 사정은 국세청(126)이나 세무사에게 확인해 주세요."

_YEAR = re.compile(
    r"(?<![\d.,])(?:(?P<full>(?:19|20)\d\d)(?![\d,.]| ?[만억천원]|년? ?생)|(?P<short>2\d)년 ?(?=귀속|기준|도))"
)
_RELATIVE_YEARS = {"재작년": -2, "작년": -1, "지난해": -1, "last year": -1, "내년": 1, "next year": 1}
_FILING_LATER = frozenset({"언제", "연말정산", "신고", "이월"})
_CENTURY = 2000
_MOST_QUOTES, _MOST_LETTERS, _MOST_CHOICES = 3, 1500, 2


class Query(Arguments):
    query: Annotated[str, Text("질문", about="The question in the person's words, with its year if one was named.")]


def notes_tool(book: RuleBook, *, label: str, subjects: str, statutes: Sequence[str]) -> Tool[Query]:
    """`statutes` are the titles of the imported laws to search when no note answers."""
    desk = _Desk(Notebook(book.folder.parent), book, statutes)
    description = f"Explains a rule (limit, rate, age, deadline, who qualifies) and calculates nothing: {subjects}."
    return Tool("notes", label, description, Query, desk.answer, sort="search", fit=desk.fit)


@dataclass(frozen=True)
class _Desk:
    notebook: Notebook
    book: RuleBook
    statutes: Sequence[str]

    def fit(self, text: str, _: Scope) -> float:
        inquiry = inquire(self.notebook, text)
        best = inquiry.matches[0] if inquiry.matches else None
        if WORKPLACE in inquiry.terms and (best is None or best.unexplained):
            return 0.4 if best and TAX in inquiry.terms and not best.note.refusal else 0.2
        if note := inquiry.settled_by:
            return 0.85 if note.refusal else 0.7 if MONEY in inquiry.terms else 0.8
        if inquiry.foreign:
            return 0.2
        if best is None:
            # The lone verb in 진단서 떼다 does not make a question one about tax.
            return 0.4 if any(TAX in word.terms and len(word.text) > 1 for word in inquiry.words) else 0.0
        explained = 1 - len(best.unexplained) / len(inquiry.words)
        return 0.45 if inquiry.wants_calculation else 0.45 + 0.3 * explained

    def answer(self, given: Query, scope: Scope) -> Answer:
        inquiry = inquire(self.notebook, given.query)
        note = inquiry.settled_by
        named = None if note and note.refusal else _named_year(given.query, inquiry, scope.today)
        year = choose_year(self.book, named, scope.today, settlement="연말정산" in inquiry.terms)
        if isinstance(year, Answer):
            return year.model_copy(update={"choices": _examples([match.note for match in inquiry.matches])})
        if note and (answer := _stated(note, inquiry, year)):
            return answer
        if not inquiry.matches:
            return self._articles(given.query, scope) or self._not_found(inquiry)
        beyond_notes = any(not word.terms for word in inquiry.matches[0].unexplained)
        return _related(inquiry, year, self._articles(given.query, scope) if beyond_notes else None)

    def _articles(self, query: str, scope: Scope) -> Answer | None:
        from agents.common.library.statutes import search_statutes

        return search_statutes(query, scope, self.statutes)

    def _not_found(self, inquiry: Inquiry) -> Answer:
        subjects = {word.terms[0] for word in inquiry.words if word.terms} - inquiry.aspects - {TAX}
        near = [note for note in self.notebook.notes if any(trigger & subjects for trigger in note.triggers)]
        return Answer(
            status="not_found",
            lead="그 내용은 제가 가진 세금 안내에서 찾지 못했어요. 국세는 국세청(126)이나 홈택스, "
            "지방세는 시·군·구청이나 위택스에 문의해 주세요.",
            choices=_examples(sorted(near, key=lambda note: -len(note.terms & subjects))),
        )


def _named_year(question: str, inquiry: Inquiry, today: date) -> int | None:
    """None for this year. 내년 in a question about filing says when this year's tax is filed."""
    if found := _YEAR.search(question):
        return int(found["full"]) if found["full"] else _CENTURY + int(found["short"])
    offset = next((offset for word, offset in _RELATIVE_YEARS.items() if word in question.lower()), 0)
    return None if not offset or (offset > 0 and inquiry.terms & _FILING_LATER) else today.year + offset


def filled(note: Note, year: TaxYear) -> tuple[dict[str, Sentence], tuple[Source, ...]]:
    """The note's sentences as they read in that year, and their articles."""
    figures = Figures(year.book.on(year.today) if year.number == year.today.year else year.rules)
    said = {text: sentence for sentence in note.sentences if (text := figures.fill(sentence.template))}
    return said, tuple(dict.fromkeys(rule.source for rule in figures.used))


def _best_first(note: Note, said: dict[str, Sentence], inquiry: Inquiry) -> tuple[Candidate, tuple[str, ...]]:
    """The sentence that comes nearest to an answer, and the others. A refusal always opens with itself."""
    candidates = [Candidate(text, sentence, note, inquiry) for text, sentence in said.items()]
    best = candidates[0] if note.refusal else max(candidates, key=lambda candidate: candidate.rank)
    return best, tuple(text for text in said if text != best.text)


def _stated(note: Note, inquiry: Inquiry, year: TaxYear) -> Answer | None:
    """None if no one sentence answers the question."""
    said, sources = filled(note, year)
    lead, rest = _best_first(note, said, inquiry)
    blocks = (Bullets(items=rest),) if rest else ()
    if note.refusal:
        return Answer(status="refused", lead=lead.text, blocks=blocks, sources=sources)
    if not lead.answers:
        return None
    return Answer(
        status="answered",
        lead=f"{lead.text} {year.caveat}".strip(),
        blocks=blocks,
        assumptions=(f"{year.number}년 기준",),
        sources=sources,
        footnotes=(GENERAL_ONLY,),
    )


def _quoted(note: Note, inquiry: Inquiry, year: TaxYear) -> tuple[Excerpt, tuple[Source, ...]]:
    said, sources = filled(note, year)
    lead, rest = _best_first(note, said, inquiry)
    quote = Quote(text=" ".join([lead.text, *rest]), caption=f"세금 안내 · {note.title} · {year.number}년 기준")
    return Excerpt(quote=quote, source=sources[0]), sources


def _related(inquiry: Inquiry, year: TaxYear, articles: Answer | None) -> Answer:
    """Notes come before any article, whose 부칙 may override them."""
    quoted = inquiry.worth_quoting
    excerpts, sources = [], list[Source]()
    for note in quoted:
        excerpt, cited = _quoted(note, inquiry, year)
        excerpts.append(excerpt)
        sources += cited
    excerpts += articles.excerpts if articles else ()
    shown = excerpts[:_MOST_QUOTES]
    while sum(len(excerpt.quote.text) for excerpt in shown) > _MOST_LETTERS:
        shown.pop()
    return Answer(
        status="related",
        lead=f"질문에 꼭 맞는지는 확실하지 않지만, 답이 있을 만한 안내를 찾았어요. {year.caveat}".strip(),
        blocks=tuple(excerpt.quote for excerpt in shown),
        sources=tuple(dict.fromkeys([*sources, *(excerpt.source for excerpt in shown)])),
        footnotes=(*(articles.footnotes if articles and len(shown) > len(quoted) else ()), GENERAL_ONLY),
        choices=_examples([match.note for match in inquiry.matches if match.note not in quoted]),
        excerpts=tuple(excerpts),
    )


def _examples(notes: Sequence[Note]) -> tuple[Choice, ...]:
    return tuple(Choice(label=note.title, text=note.example) for note in notes if not note.refusal)[:_MOST_CHOICES]
