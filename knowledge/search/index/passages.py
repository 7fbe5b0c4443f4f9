"""Sections cut into passages, which are found and ranked, and passages into lines, which are quoted."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from typing import Literal

from knowledge.documents.document import Section, SectionLine, SectionRole, SectionTable
from knowledge.search.index.late_starts import LateStart, late_starts_in
from knowledge.search.index.table_legends import Legend, legends_in, legends_of_row
from knowledge.search.language.article_numbers import labels_in
from knowledge.search.language.matching import SearchText, search_text

_LONGEST_LINE = 320
_LONGEST_PASSAGE = 6000
_SENTENCE_END = re.compile(r"(?<=[다요음함됨][.])\s+|(?<=[a-z]{2}[.!?])\s+(?=[A-Z])")
_PROVISO = re.compile(r"[(※*\s]*(다만|단[,\s]|그러나|이 ?경우|이 ?때|However)")
_SHORT_FOR = {"조사": "사망", "상": "사망"}  # as a whole cell; in a sentence, 조사 is an inquiry
_BARE_DAYS = re.compile(r"일 ?수: \d+(?= /|$)")
_ADDRESS = re.compile(r"[가-힣][시구군] [가-힣\d]+[로길] ?\d")
_ANNOUNCES = re.compile(r"다음|아래|같다|following|below")


@dataclass(frozen=True, slots=True)
class PassageLine:
    """A sentence with its proviso, a table row with its column names, or a note under a table."""

    kind: Literal["sentence", "row", "note"]
    text: str
    letters: SearchText
    """Of a row, only its cells: the column names are in `frame`."""
    frame: SearchText
    """What it is read under: the sentences that lead into it, or its table's caption and header."""
    lead: int | None = None
    """The line that leads into it."""
    table: int | None = None
    above: str = ""
    """Its table's caption and unit."""
    legends: tuple[Legend, ...] = ()

    @property
    def is_plain(self) -> bool:
        """A sentence that is no item of a list."""
        return self.kind == "sentence" and self.lead is None


@dataclass(frozen=True, slots=True)
class Passage:
    name: str
    book: str
    label: str
    """As `labels_in` spells it."""
    role: SectionRole
    transcribed: bool
    heading: SearchText
    setting: SearchText
    """The document's title and the chapter."""
    body: SearchText
    lines: tuple[PassageLine, ...]
    late_start: LateStart | None = None
    """The catalog drops it once its day has come."""

    @property
    def text(self) -> str:
        """Without its number, so that renumbering an article does not make it a new text."""
        return "\n".join([self.heading.spaced.strip(), *(line.text for line in self.lines)])


def is_proviso(text: str) -> bool:
    return bool(_PROVISO.match(text))


def passages_of(title: str, sections: Sequence[Section]) -> Iterator[Passage]:
    legends, late_starts = legends_in(sections), late_starts_in(sections)
    for section in sections:
        labels = labels_in(section.label) if section.role != SectionRole.ADDENDUM else []
        for blocks in _runs(section):
            lines = _lines(blocks, legends) or [_sentence(section.name)]
            read = [part.spaced for line in lines for part in (line.letters, *(each.letters for each in line.legends))]
            headers = [line.frame.spaced for line in lines if line.kind == "row"]
            yield Passage(
                name=section.name,
                book=section.book,
                label=labels[0] if labels else "",
                role=section.role if section.blocks or section.role == SectionRole.DELETED else SectionRole.CONTENTS,
                transcribed=section.transcribed,
                heading=search_text(section.heading),
                setting=search_text(title, section.book, *section.chapter.split(">")),
                body=search_text(" ".join(dict.fromkeys([*read, *headers]))),
                lines=tuple(lines),
                late_start=late_starts.get(labels[0]) if labels else None,
            )


def _runs(section: Section) -> Iterator[list[SectionLine | SectionTable]]:
    """A long section in several runs, cut only before a 항."""
    run: list[SectionLine | SectionTable] = []
    length = 0
    for block in (piece for whole in section.blocks for piece in _pieces(whole)):
        if length > _LONGEST_PASSAGE and (isinstance(block, SectionTable) or not block.depth):
            yield run
            run, length = [], 0
        run.append(block)
        length += len(block.text)
    yield run


def _pieces(block: SectionLine | SectionTable) -> list[SectionLine | SectionTable]:
    if len(block.text) <= _LONGEST_LINE:
        return [block]
    if isinstance(block, SectionLine):
        return [replace(block, text=sentence) for sentence in _sentences(block.text)]
    step = max(1, len(block.rows) * _LONGEST_PASSAGE // len(block.text))
    return [replace(block, rows=block.rows[start : start + step]) for start in range(0, len(block.rows) or 1, step)]


def _sentences(text: str) -> list[str]:
    """A proviso stays with the sentence that it limits."""
    sentences: list[str] = []
    for sentence in _SENTENCE_END.split(text):
        if sentences and is_proviso(sentence):
            sentences[-1] += f" {sentence}"
        else:
            sentences.append(sentence)
    return sentences


def _sentence(text: str, frame: str = "", lead: int | None = None) -> PassageLine:
    return PassageLine(
        "sentence", text, search_text(text, "주소" if _ADDRESS.search(text) else ""), search_text(frame), lead
    )


def _lines(blocks: Sequence[SectionLine | SectionTable], legends: Sequence[Legend]) -> list[PassageLine]:
    lines: list[PassageLine] = []
    leads: list[tuple[int, int]] = []  # the depth and place of each paragraph that is still open
    for number, block in enumerate(blocks):
        if isinstance(block, SectionTable):
            announced = bool(lines) and lines[-1].kind == "sentence" and _ANNOUNCES.search(lines[-1].text)
            lead = (len(lines) - 1, lines[-1].text) if announced else (None, "")
            lines += _table_lines(block, number, legends, *lead)
            continue
        leads = [(depth, place) for depth, place in leads if depth < block.depth]
        frame = " ".join(lines[place].text for _, place in leads)
        lines.append(_sentence(block.text, frame, leads[-1][1] if leads else None))
        leads.append((block.depth, len(lines) - 1))
    return lines


def _table_lines(
    table: SectionTable, number: int, legends: Sequence[Legend], lead: int | None, intro: str
) -> Iterator[PassageLine]:
    above = " ".join(part for part in (table.caption, table.unit and f"(단위: {table.unit})") if part)
    frame = search_text(intro, table.caption, table.unit, *table.header)
    for row, explained in zip(table.rows, legends_of_row(table, legends), strict=True):
        if text := _BARE_DAYS.sub(r"\g<0>일", table.quote(row)):
            yield PassageLine(
                "row",
                text,
                search_text(*row, *(_SHORT_FOR.get(cell, "") for cell in row)),
                frame,
                lead,
                number,
                above,
                explained,
            )
    if not table.rows and any(table.header):
        yield _sentence(" / ".join(table.header))
    for note in table.notes:
        yield PassageLine("note", note, search_text(note), search_text(table.caption), table=number)
