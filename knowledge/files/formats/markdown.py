"""Markdown and plain text. One reader serves both, since people type tables and headings alike in either."""

import html
import re
from collections.abc import Iterator
from dataclasses import replace
from functools import cached_property
from pathlib import Path

from knowledge.documents.structure.contents_pages import has_page_number
from knowledge.documents.structure.markers import marker_of, opens_paragraph
from knowledge.documents.structure.plain_text import is_sentence, normalise
from knowledge.files.blocks import BOLD, Block, Cell, Content, Grid, Line, Picture, grid_of
from knowledge.files.exports import linked_tables, pictures_shown
from knowledge.files.formats.box_drawings import BAR, is_drawn, read_drawing, read_fractions
from knowledge.files.html_tables import read_html_tables
from knowledge.files.signs import TICKED, UNTICKED, raised
from knowledge.files.stamps import FIRST_PICTURES, linked_picture, marks_of_pictures
from knowledge.files.text import decode
from knowledge.files.word_breaks import WordBreaks, breaks_in
from korean.folding import visible
from korean.yaml_files import parse_untyped

FRONT_MATTER = re.compile(r"\s*---[ \t]*\n(.*?)\n(?:---|\.\.\.)[ \t]*(?:\n|$)", re.S)
COMMENT = re.compile(r"<!--.{0,5000}?-->", re.S)
HEADING = re.compile(r"(#{1,6})(?:\s+|(?=[가-힣]))(.+)")
RULE = re.compile(r"([-=*_─━])(?: ?\1){2,}|```.*|~~~.*|\+[-=+]+\+")
TABLE_RULE = re.compile(r"(?=.*\|)[|:\s]*-[-|:\s]*")
LINKED_PICTURE = re.compile(r"<img\b[^>]*>(?:\s*</img>)?|!\[[^\]]*\]\([^)]*\)")
LINK_TO_TABLE = re.compile(r"\]\(([^\s\[\]]{1,2000}\.csv)\)")
DECORATION = re.compile(r"logo|로고|badge|icon|seal|직인", re.I)
LINES_TO_LEARN_SPACING_FROM = 1000
WRAPPED_LINE = 30  # characters; a shorter line was ended on purpose
INLINE = (
    (re.compile(r"~~(?:[^~]|~(?!~)){1,2000}~~|<(del|s|strike)>.{0,2000}?</\1>"), ""),
    (re.compile(r"<sup>([^<]*)</sup>"), lambda mark: raised(mark[1])),
    (re.compile(r"(?<=^- )\[([ xX])\]"), lambda box: UNTICKED if box[1] == " " else TICKED),
    (re.compile(r"\[([^\[\]]+)\]\((https?://[^)\s]+)[^)]*\)"), r"\1 (\2)"),
    (re.compile(r"\[([^\[\]]+)\]\((?:[#./]|mailto:|[\w%/-]+\.[a-z]|[^()\s%]*%\w\w)(?:[^()]|\([^()]*\))*\)"), r"\1"),
    (re.compile(r"<(https?://[^>]+)>"), r"\1"),
    (re.compile(r"<br ?/?>"), " "),
    (re.compile(r"</?(?:img|b|i|u|p|a|em|ins|strong|span|div|sup|sub|center|font|details|summary|aside)\b[^<>]*>"), ""),
    (re.compile(r"(\*\*|__|`)(?=[^\s*_])(.{1,1000}?)\1"), r"\2"),
    (re.compile(r"(?<![\w*\\])\*(?=[^\s*])([^*]+)(?<=\S)\*"), r"\1"),
    (re.compile(r"\\([!-/:-@\[-`{-~])"), r"\1"),
    (re.compile(r"&#?\w+;"), lambda entity: html.unescape(entity[0])),
)


def read_text_file(path: Path) -> Content:
    text, warnings = decode(path.read_bytes())
    shown = pictures_shown(text)
    pictures = (linked_picture(path, address) for _, address in shown[:FIRST_PICTURES])
    stamps = marks_of_pictures((name for names in shown for name in names), pictures)
    return replace(read_text(text), warnings=tuple(warnings), margins=stamps)


def read_text(text: str) -> Content:
    text = "\n".join(visible(text).splitlines())
    properties: dict[str, str] = {}
    if (front := FRONT_MATTER.match(text)) and (properties := _properties(front[1])):
        text = text[front.end() :]
    return Content(
        list(_Reader(COMMENT.sub("", text).split("\n")).blocks()),
        properties,
        tables=linked_tables(LINK_TO_TABLE.findall(text)),
    )


def _properties(source: str) -> dict[str, str]:
    loaded = parse_untyped(source) or dict(re.findall(r"^(\w+): *(.+)$", source, re.M))  # a title may hold a colon
    if not isinstance(loaded, dict):
        return {}
    return {normalise(key).lower(): normalise(value) for key, value in loaded.items() if isinstance(value, str)}


class _Reader:
    def __init__(self, lines: list[str]) -> None:
        self._lines = [re.sub(r"^\s*(?:> ?)+", "", line) for line in lines]
        self._at = 0

    @cached_property
    def _word_breaks(self) -> WordBreaks:
        sample = [line for line in self._lines if line.strip()][:LINES_TO_LEARN_SPACING_FROM]
        return WordBreaks(sample, breaks_in(sample))

    def blocks(self) -> Iterator[Block]:
        while self._at < len(self._lines):
            line = self._peek()
            if not line or RULE.fullmatch(line):
                self._at += 1
            elif LINKED_PICTURE.search(line):
                yield from self._picture()
            elif is_drawn(line):
                yield read_drawing(self._drawing())
            elif line.lower().startswith("<table"):
                yield from self._html_tables()
            elif rows := self._table_rows():
                yield _grid(rows)
            else:
                yield self._paragraph()

    def _peek(self, ahead: int = 0) -> str:
        return self._lines[self._at + ahead].strip() if self._at + ahead < len(self._lines) else ""

    def _html_tables(self) -> Iterator[Block]:
        source = "\n".join(self._through("</table>"))
        while self._at < len(self._lines) and source.lower().count("<table") > source.lower().count("</table>"):
            source += "\n" + "\n".join(self._through("</table>"))
        for table in read_html_tables(source):
            yield Line(table.caption)
            yield Grid(tuple(Cell(c.row, c.column, (Line(c.unstruck),), c.height, c.width) for c in table.cells))

    def _through(self, closing: str) -> list[str]:
        start = self._at
        while self._at < len(self._lines) - 1 and closing not in self._peek().lower():
            self._at += 1
        self._at += 1
        return self._lines[start : self._at]

    def _picture(self) -> Iterator[Block]:
        """A statute's <img> encloses the picture's text. Any other picture is out of reach."""
        line = self._lines[self._at]
        tag = LINKED_PICTURE.search(line)
        assert tag is not None
        yield Line(_plain(line[: tag.start()]))
        self._lines[self._at] = line[tag.end() :]
        inside = self._enclosed() if tag[0].startswith("<") and not tag[0].endswith("</img>") else []
        if not inside and not DECORATION.search(tag[0]):
            yield Picture(None)
        elif any(BAR.search(text) for text in inside) and not any(map(is_drawn, inside)):
            self._through("</img>")
            yield from (Line(_plain(text)) for text in read_fractions(inside))

    def _enclosed(self) -> list[str]:
        inside = []
        for at in range(self._at, len(self._lines)):
            text, closed, _ = self._lines[at].partition("</img>")
            if "<img" in text or text.startswith("#"):
                break
            if text.strip():
                inside.append(text.lstrip("\t"))
            if closed:
                return inside
        return []

    def _drawing(self) -> list[str]:
        lines: list[str] = []
        while self._at < len(self._lines) and (not self._peek() or is_drawn(self._peek())):
            line = self._peek().replace("</img>", "")
            self._at += 1
            lines += [line] if line else []
            if line.startswith(("└", "┗")) and line.endswith(("┘", "┛")):
                break
        return lines

    def _table_rows(self) -> list[list[str]]:
        first = self._peek()
        if first.startswith("|") or ("|" in first and first.count("|") == self._peek(1).count("|")):
            return self._piped_rows()
        return self._aligned_rows("\t" if "\t" in first else " {3,}")

    def _piped_rows(self) -> list[list[str]]:
        rows = []
        while "|" in (line := self._peek()) or line.startswith("+-"):
            rows += [re.split(r"(?<!\\)\|", line.removeprefix("|").removesuffix("|"))] if "|" in line else []
            self._at += 1
        return rows

    def _aligned_rows(self, separator: str) -> list[list[str]]:
        """A table pasted from a sheet has tabs; one typed by hand has runs of spaces, as many in each row."""
        rows: list[list[str]] = []
        while re.search(separator, line := self._peek(len(rows))) and not opens_paragraph(" ".join(line.split())):
            row = re.split(separator, self._lines[self._at + len(rows)].strip(" "))
            if has_page_number(line) and len(row) == 2 and not rows:
                break
            if separator != "\t" and (is_sentence(line) or (rows and len(row) != len(rows[0]))):
                break
            rows.append(row)
        if len(rows) < (2 if separator == "\t" else 3):
            return []
        self._at += len(rows)
        return rows

    def _paragraph(self) -> Line:
        source, underline = self._peek(), self._peek(1)
        self._at += 1
        if heading := HEADING.fullmatch(source):
            return Line(_plain(heading[2].rstrip("# ")), level=len(heading[1]))
        line = Line(_plain(re.sub(r"^[*+] ", "- ", source)))
        if re.match(r"- 제\d+조(?:의\d+)? ?\(", line.text) and is_sentence(line.text):  # articles set as a list
            line = Line(line.text.removeprefix("- "))
        if re.fullmatch("={3,}|-{3,}", underline) and not is_sentence(line.text) and not opens_paragraph(line.text):
            return replace(line, level=1 if underline[0] == "=" else 2)
        if re.fullmatch(r"\*\*[^*]+\*\*", source):
            return replace(line, emphasis=BOLD)
        parts = [line.text]
        while self._runs_on(parts[-1]):
            following = _plain(self._peek())
            parts.append(self._word_breaks.join(parts[-1], following)[len(parts[-1]) :])
            self._at += 1
        return Line("".join(parts))

    def _runs_on(self, text: str) -> bool:
        following = self._peek()
        if len(text) < WRAPPED_LINE or not _plain(following) or is_sentence(text) or has_page_number(text):
            return False
        if (marker := marker_of(text)) and not marker.body:
            return False
        is_other = re.match(r"[#|<!*+]|[^:]{1,15}: ", following) or RULE.fullmatch(following) or "\t" in following
        return not (is_other or is_drawn(following) or opens_paragraph(normalise(_plain(following))))


def _grid(rows: list[list[str]]) -> Grid:
    headed = len(rows) > 1 and TABLE_RULE.fullmatch("|".join(rows[1]) + "|") is not None
    filled = [rows[0], *rows[2:]] if headed else rows
    return grid_of(([_plain(cell) for cell in row] for row in filled), headed=headed)


def _plain(text: str) -> str:
    for pattern, replacement in INLINE:
        text = pattern.sub(replacement, text)
    return text.strip()
