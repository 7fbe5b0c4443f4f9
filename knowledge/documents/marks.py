"""Finding the words with which a file is marked as not for all staff. A text that only speaks of 대외비 has none."""

import re
from collections.abc import Iterator
from itertools import pairwise
from pathlib import PurePath

from knowledge.documents.document import Document, Section, SectionTable
from knowledge.files.blocks import STAMP
from knowledge.files.text import printable

PERSONAL = "개인별 급여·평가"
"""In place of a mark, for a document that lists each person's pay or rating."""

_LINES_AT_THE_TOP = 8
_NAME_COLUMN = re.compile(r"(?:성 ?명|이 ?름|(?:사원|직원) ?명|대상자|name)", re.I)
_PERSONAL_COLUMN = re.compile(r"연봉|월급|급여|기본급|실수령|지급액|상여|성과급|인센티브|평가|고과|salary|bonus", re.I)
_AMOUNT_OR_GRADE = re.compile(r"\W?\d[\d,.]{2,} ?[만천억]? ?원?|[SA-D][+-]?(?:등급)?")
_HR = r"(?:인사|HR|임원|경영진) ?(?:팀|부|부서|담당자?)? ?"
_KOREAN = rf"대 ?외 ?비|사외비|극비|기밀|인비|비공개|{_HR}(?:전용|한정|내부용|외 ?열람 ?(?:금지|불가)|만 ?열람)"
_MARK = rf"({_KOREAN}|(?:strictly |company )?confidential|hr[ _-]?only)"
_APART = r"[()\[\]<>【】〈〉_]"
_IN_NAME = re.compile(rf"{_APART} ?{_MARK} ?(?:{_APART}|$)|^{_MARK} ?(?:{_APART}|-)|(?:^|[ -]){_MARK}$", re.I)
_IN_FOLDER = re.compile(rf"(?<![가-힣])({_KOREAN})|^{_MARK}$", re.I)
_GRADE = re.compile(r"(?:보안|문서|비밀|공개|열람) ?(?:등급|구분|범위|권한)")
_STAMP = re.compile(
    rf"^\W*(?:{_GRADE.pattern}\W*)?{_MARK}(?: ?(?:문서|자료))?(?:\W*$| ?[-–—/|·,(\])>】])"
    rf"|[(\[<【]{_MARK}[)\]>】]$"
    rf"|[본이] ?(?:문서|자료|규정|기준|지침)[은는] ?{_MARK} ?(?:문서|자료)?(?:입니다|이다|이므로|이며|로|으로|임)",
    re.I,
)


def mark_of_path(path: PurePath) -> str:
    """In the file's name, or that of a folder which holds it."""
    in_folders = (_IN_FOLDER.search(printable(folder).replace("_", " ")) for folder in path.parent.parts)
    return _words(_IN_NAME.search(printable(path.stem)) or next(filter(None, in_folders), None))


def mark_of_text(document: Document) -> str:
    """A stamp in the title, in the margins, at the top or in the last line. Or `STAMP`, or `PERSONAL`."""
    title, sections = document.title, document.sections
    margins = [
        part for line in document.margins for part in (line, line.rpartition(" ")[2], *re.split(r"\s\s+|[\t\n]", line))
    ]
    top = [line for section in sections[:2] for line in _lines(section)][:_LINES_AT_THE_TOP]
    last = [paragraph.text for section in sections[-1:] for paragraph in section.paragraphs[-1:] if not paragraph.depth]
    stamps = (_STAMP.search(line) for line in (*margins, *top, *last))
    words = _words(_IN_NAME.search(title) or next(filter(None, stamps), None))
    if words or STAMP in document.margins:
        return words or STAMP
    tables = (block for section in sections for block in section.blocks if isinstance(block, SectionTable))
    return PERSONAL if any(map(_lists_pay_by_name, tables)) else ""


def _lists_pay_by_name(table: SectionTable) -> bool:
    """A blank form, or one with a sample row, does not."""
    if not any(map(_NAME_COLUMN.fullmatch, table.header)):
        return False
    columns = [at for at, name in enumerate(table.header) if _PERSONAL_COLUMN.search(name)]
    return sum(any(_AMOUNT_OR_GRADE.fullmatch(row[at]) for at in columns) for row in table.rows) > 1


def _lines(section: Section) -> Iterator[str]:
    if section.heading and not section.label:
        yield section.heading
    for block in section.blocks:
        if not isinstance(block, SectionTable):
            yield block.text
            continue
        # A cover's table gives one grade. A table that explains the grades has several rows under that heading.
        for row in (block.header, *block.rows[:_LINES_AT_THE_TOP]):
            yield from (after for cell, after in pairwise(row) if _GRADE.fullmatch(cell))
        if len(block.rows) == 1:
            yield from block.rows[0]


def _words(found: re.Match[str] | None) -> str:
    return next(filter(None, found.groups())) if found else ""
