"""The replies that are made of notes: an answer, a refusal, a quotation, or where else to turn."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from agents.core.answer import Answer, Bullets, Choice
from agents.core.search.notes import NoteQuotation
from agents.law.notes.figures import Figures
from agents.law.notes.matching import NoteMatch
from agents.law.notes.notebook import Note, Sentence
from agents.law.rules import Rule
from agents.law.years import TaxYear
from knowledge.citations import Excerpt, Quote, Source

FOR_READING = 700
"""Characters of a note for a model, which is given its other sentences too."""

_BEST_SENTENCES = 3
_MOST_CHOICES = 2


@dataclass(frozen=True)
class NoteText:
    """Sentences as they read in one year, without those that do not hold then, and their articles."""

    lines: tuple[str, ...]
    sources: tuple[Source, ...]
    stated: tuple[Rule, ...]
    """The rules whose values stand in the lines."""


def passage(sentences: Iterable[Sentence], year: TaxYear) -> NoteText:
    figures = Figures(year.book.on(year.day))
    lines = tuple(dict.fromkeys(line for sentence in sentences if (line := figures.fill(sentence.template))))
    return NoteText(lines, tuple(dict.fromkeys(rule.source for rule in figures.used)), tuple(figures.stated))


def holds(sentence: Sentence, year: TaxYear) -> bool:
    return bool(passage([sentence], year).lines)


def _led_by(found: NoteMatch, year: TaxYear) -> NoteText:
    """The matching sentence, then the rest of what its note always says."""
    usual = [sentence for sentence in found.note.sentences if not sentence.only_if_asked]
    return passage(dict.fromkeys([found.sentence, *usual]), year)


def answered(found: NoteMatch, year: TaxYear, footnote: str, being_settled: TaxYear | None = None) -> Answer:
    """If the answer differs for the year `being_settled` in the current 연말정산, that is said too."""
    said = _led_by(found, year)
    lead, *rest = said.lines
    if being_settled and (then := passage([found.sentence], being_settled).lines) and then[0] != lead:
        rest.insert(0, f"지금 하는 {being_settled.number}년 귀속 연말정산에서는 달라요. {then[0]}")
    return Answer(
        status="answered",
        lead=f"{lead} {year.caveat(said.stated)}".strip(),
        blocks=(Bullets(items=tuple(rest)),) if rest else (),
        assumptions=(f"{year.number}년 {year.month}월 기준" if year.month else f"{year.number}년 기준",),
        sources=said.sources,
        footnotes=(footnote,),
    )


def refused(note: Note, year: TaxYear) -> Answer:
    said = passage(note.sentences, year)
    lead, *rest = said.lines
    return Answer(
        status="refused", lead=lead, blocks=(Bullets(items=tuple(rest)),) if rest else (), sources=said.sources
    )


def quotation(sentences: Sequence[Sentence], note: Note, year: TaxYear, label: str, room: int) -> NoteQuotation | None:
    """The best sentences, then as much as fits of what the note always says. None if none holds in that year."""
    in_force = [sentence for sentence in sentences if holds(sentence, year)]
    usual = [sentence for sentence in note.sentences if not sentence.only_if_asked and sentence in in_force]
    chosen: list[Sentence] = []
    for sentence in dict.fromkeys([*in_force[:_BEST_SENTENCES], *usual, *in_force]):
        is_worth_it = room >= FOR_READING or sentence in (*in_force[:_BEST_SENTENCES], *usual)
        if not chosen or (is_worth_it and len(" ".join(passage([*chosen, sentence], year).lines)) <= room):
            chosen.append(sentence)
    said = passage(chosen, year)
    if not said.sources:
        return None
    quote = Quote(text=" ".join(said.lines), caption=f"{label} · {note.title} · {year.number}년 기준")
    return NoteQuotation(Excerpt(quote=quote, source=said.sources[0], caveat=year.caveat(said.stated)), said.sources)


def not_found(near: Iterable[Note], label: str, where_to_ask: str) -> Answer:
    lead = f"그 내용은 제가 가진 {label}에서 찾지 못했어요. {where_to_ask}"
    return Answer(status="not_found", lead=lead, choices=examples(near), handoff="person")


def examples(notes: Iterable[Note]) -> tuple[Choice, ...]:
    offered = [note for note in dict.fromkeys(notes) if not note.refusal]
    return tuple(Choice(label=note.title, text=note.example) for note in offered[:_MOST_CHOICES])
