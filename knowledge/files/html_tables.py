"""The tables of a web page, of HTML inside Markdown, and of the Excel 2003 XML that business systems export."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from html import unescape
from html.parser import HTMLParser

from knowledge.files.limits import check_sheet

_STRUCK = re.compile(r"text-decoration[\w-]*\s*:[^;}]*line-through", re.I)
STRUCK_TAGS = ("s", "del", "strike")

_EXCEL_STYLE = re.compile(r'<Style ss:ID="([^"]{1,50})"[^<>]{0,200}(?<!/)>((?:[^<]++|<(?!/?Style))*+)')
_FOR_SOME_MEDIA = re.compile(r"@media[^{}@]*+\{(?:[^{}]*+\{[^{}]*+\})*+[^{}]*+\}")
_NO_RULE = re.compile(r"/\*(?:[^*]++|\*(?!/))*+(?:\*/)?|<!--|-->|@(?:charset|import)[^;{}]*+;")
_NAMED_FORMATS = {"Percent": "0.00%", "Standard": "#,##0.00", "Fixed": "0.00"}
_ROWS = ("tr", "row")
_CELLS = ("td", "th", "cell")
_UNSEEN = ("script", "style", "comment")
_LINE_BREAKS = ("br", "p", "li")
_WIDEST_SPAN = 1000  # as in a browser


@dataclass(slots=True)
class HtmlCell:
    row: int
    column: int
    height: int
    width: int
    text: str = ""
    unstruck: str = ""
    """The same without the words that are struck through."""
    link: str = ""
    number_format: str = ""
    """Of a number in Excel's XML."""


@dataclass
class HtmlTable:
    name: str
    """Of its worksheet."""
    caption: str = ""
    cells: list[HtmlCell] = field(default_factory=list)
    _row: int = -1
    _column: int = 0
    _covered_until: dict[int, int] = field(default_factory=dict)
    _open_cell: HtmlCell | None = None

    def start_row(self) -> None:
        self._row, self._column, self._open_cell = self._row + 1, 0, None

    def start_cell(self, height: int, width: int, first_column: int) -> None:
        self._row, self._column = max(self._row, 0), max(self._column, first_column)
        while self._covered_until.get(self._column, 0) > self._row:
            self._column += 1
        self._open_cell = HtmlCell(self._row, self._column, height, width)
        self.cells.append(self._open_cell)
        self._covered_until |= dict.fromkeys(range(self._column, self._column + width), self._row + height)
        self._column += width

    def end_cell(self) -> None:
        self._open_cell = None

    def write(self, text: str, *, struck: bool) -> None:
        if self._open_cell:
            self._open_cell.text += text
            self._open_cell.unstruck += "" if struck else text
        elif not self.cells:
            self.caption += text


def read_html_tables(source: str) -> list[HtmlTable]:
    """In the order in which they begin. A table inside a cell is one of its own."""
    parser = _Parser(source)
    parser.feed(source)
    parser.close()
    return parser.tables


def style_rules(source: str) -> Iterator[tuple[str, str]]:
    """The selectors and the declarations of each rule in the page's own style sheets."""
    sheets = (part.partition(">")[2].partition("</")[0] for part in re.split("<style", source, flags=re.I)[1:])
    for sheet in sheets:
        for rule in _FOR_SOME_MEDIA.sub("", _NO_RULE.sub("", sheet)).split("}"):
            selectors, _, body = rule.rpartition("{")
            yield selectors.strip(), body


def _struck_classes(source: str) -> set[str]:
    selectors = (each for names, body in style_rules(source) if _STRUCK.search(body) for each in names.split(","))
    return {found[1] for each in selectors if (found := re.fullmatch(r"\w*\.([\w-]+)", each.strip()))}


class _Parser(HTMLParser):
    def __init__(self, source: str) -> None:
        super().__init__()
        self.tables: list[HtmlTable] = []
        self._open: list[HtmlTable] = []
        self._size, self._cells, self._worksheet, self._unseen = len(source), 0, "", False
        styles = dict(_EXCEL_STYLE.findall(source))
        self._struck_classes = _struck_classes(source) | {n for n in styles if 'StrikeThrough="1"' in styles[n]}
        formats = {n: unescape(found[1]) for n in styles if (found := re.search(r':Format="([^"]*)"', styles[n]))}
        self._formats = {name: _NAMED_FORMATS.get(code, code) for name, code in formats.items()}
        self._striking: list[str] = []  # the open tags that strike their text

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        given = {name.removeprefix("ss:"): value or "" for name, value in attrs}
        self._note_striking(tag, given)
        if tag in _UNSEEN:
            self._unseen = True
        elif tag == "worksheet":
            self._worksheet = given.get("name", "")
        elif tag == "table":
            self._open.append(HtmlTable(self._worksheet))
            self.tables.append(self._open[-1])
        elif tag in _LINE_BREAKS:
            self.handle_data("\n")
        elif self._open and tag in _ROWS:
            self._open[-1].start_row()
        elif self._open and tag in _CELLS:
            height, width = span_of(given)
            self._cells += width * height + _count(given, "index")
            check_sheet(self._cells, self._size)
            self._open[-1].start_cell(height, width, _count(given, "index") - 1)
        if self._open and self._open[-1].cells:
            cell = self._open[-1].cells[-1]
            cell.link = cell.link or given.get("href", "")
            cell.number_format = cell.number_format or (
                self._formats.get(given.get("styleid", ""), "") * (tag == "cell")
            )

    def _note_striking(self, tag: str, given: dict[str, str]) -> None:
        if tag in _ROWS:
            self._striking.clear()  # a page need not close its tags
        classes = (*given.get("class", "").split(), given.get("styleid"))
        if tag in STRUCK_TAGS or _STRUCK.search(given.get("style", "")) or self._struck_classes.intersection(classes):
            self._striking.append(tag)

    def handle_endtag(self, tag: str) -> None:
        if tag in self._striking:
            del self._striking[self._striking.index(tag) :]
        if tag in _UNSEEN:
            self._unseen = False
        elif self._open and tag == "table":
            self._open.pop()
        elif self._open and tag in _CELLS:
            self._open[-1].end_cell()

    def handle_data(self, data: str) -> None:
        if self._open and not self._unseen:
            self._open[-1].write(data, struck=bool(self._striking))


def span_of(attributes: dict[str, str]) -> tuple[int, int]:
    """A cell's height and width."""
    width = max(_count(attributes, "mergeacross") + 1, _count(attributes, "colspan"))
    return max(_count(attributes, "mergedown") + 1, _count(attributes, "rowspan")), min(width, _WIDEST_SPAN)


def _count(attributes: dict[str, str], name: str) -> int:
    value = attributes.get(name, "").strip()
    return int(value[:9]) if value.isdecimal() else 0
