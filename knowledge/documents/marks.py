"""Finding the words with which a file is marked as not for all staff. A text that only speaks of 대외비 has none."""

import re
from collections.abc import Iterator
from itertools import pairwise
from pathlib import PurePath

from knowledge.documents.document import Document, Section, SectionTable
from knowledge.files.blocks import STAMP
from knowledge.files.text import printable

_LINES_AT_THE_TOP = 8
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
    """A stamp in the title, in the margins, at the top or in the last line. Or `STAMP`, for a picture of one."""
    title, sections = document.title, document.sections
    margins = [
        part for line in document.margins for part in (line, line.rpartition(" ")[2], *re.split(r"\s\s+|[\t\n]", line))
    ]
    top = [line for section in sections[:2] for line in _lines(section)][:_LINES_AT_THE_TOP]
    last = [paragraph.text for section in sections[-1:] for paragraph in section.paragraphs[-1:] if not paragraph.depth]
    stamps = (_STAMP.search(line) for line in (*margins, *top, *last))
    words = _words(_IN_NAME.search(title) or next(filter(None, stamps), None))
    return words or (STAMP if STAMP in document.margins else "")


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
