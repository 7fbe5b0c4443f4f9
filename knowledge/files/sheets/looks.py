"""How a workbook shows its cells: number formats, struck or unseen text, and links, none of which calamine reports."""

import io
import posixpath
import re
import zipfile
from collections.abc import Iterator
from dataclasses import dataclass, field
from html import unescape
from typing import Any, NamedTuple
from xml.etree.ElementTree import Element, fromstring

from knowledge.files.colours import UNKNOWN, WHITE, blends, colour_of
from knowledge.files.formats.xml_parts import is_on, parse_part, without_namespaces
from knowledge.files.sheets.sheet import Merge, Place, column_number
from knowledge.files.sheets.workbook_colours import WorkbookColours

# A file names these by number alone. They stand here as a Korean Excel shows them.
BUILT_IN_FORMATS = {
    **{1: "0", 2: "0.00", 9: "0%", 10: "0.00%", 12: "# ?/?", 13: "# ??/??", 22: "yyyy-mm-dd h:mm"},
    **dict.fromkeys((3, 37, 38, 41), "#,##0"),
    **dict.fromkeys((4, 39, 40, 43), "#,##0.00"),
    **dict.fromkeys((5, 6, 42), '"₩"#,##0'),
    **dict.fromkeys((7, 8, 44), '"₩"#,##0.00'),
    **dict.fromkeys((18, 20, 32), "h:mm"),
    **dict.fromkeys((19, 21, 33), "h:mm:ss"),
    **dict.fromkeys((27, 30, 31, 34, 35, 36, 50, 52, 53, 55, 56, 57), "yyyy-mm-dd"),
    **dict.fromkeys((16, 28, 29, 51, 54, 58), 'm"월" d"일"'),
    **{17: 'yyyy"년" m"월"', 45: "mm:ss", 46: "[h]:mm:ss"},
}
_CELL = re.compile(rb"<(?:\w+:)?c (?P<keys>[^>]*+)(?<!/)>(?P<inside>.*?)</(?:\w+:)?c>", re.S)
_FILLED_CELL = rb'(?: [^>]*?)? r="([A-Z]{1,3})(\d{1,9})"[^>]*+(?<!/)>'
_WHOLE_DATE = re.compile(r"y+[^a-z]*m+[^a-z]*d+[^a-z]*", re.I)
_PLACE = re.compile(rb'\b(?:r|ref)="([A-Z]{1,3})(\d{1,9})')
_HIDDEN = rb'(?=[^<>]*\bhidden="(?:1|true)")'
_HIDDEN_ROW = re.compile(rb"row " + _HIDDEN + rb'[^>]*?\br="(\d{1,9})"')
_HIDDEN_COLUMNS = re.compile(rb"col " + _HIDDEN + rb'(?=[^>]*\bmin="(\d{1,5})")(?=[^>]*\bmax="(\d{1,5})")')
_MARGIN = re.compile(rb"<(?:\w+:)?(?:odd|first)(?:Header|Footer)[^<>]*>([^<]+)")
_MARGIN_CODE = re.compile(r'&(?:"[^"]*"|K\w{6}|\d+|[A-Z])')  # places, fonts and page numbers
_CONDITIONAL = re.compile(rb'conditionalFormatting [^>]*?sqref="([^"]*)"')
_RANGE = re.compile(rb"([A-Z]{1,3})(\d{1,9})(?::([A-Z]{1,3})(\d{1,9}))?")
_LINK = re.compile(rb"<(?:\w+:)?hyperlink [^>]*>")
_LINK_FORMULA = re.compile(rb'HYPERLINK\((?:"|&quot;)(https?://(?:(?!&quot;)[^"<])+)(?:"|&quot;) ?[,)]')


class Style(NamedTuple):
    number_format: str = ""
    struck: bool = False
    unseen: bool = False
    """Its text has the colour of its fill."""


@dataclass
class Looks:
    """Of one sheet's cells, where they are not plain."""

    styles: dict[Place, Style] = field(default_factory=dict)
    unstruck: dict[Place, str] = field(default_factory=dict)
    """What is left of a text in which some words are struck through."""
    seen: dict[Place, str] = field(default_factory=dict)
    """What is left of a text whose words differ in colour, without those that have the colour of the fill."""
    repainted: list[Merge] = field(default_factory=list)
    """The ranges that a table's style or a conditional format may give other colours."""
    links: dict[Place, str] = field(default_factory=dict)
    hidden_rows: list[int] = field(default_factory=list)
    """Counted from 1."""
    hidden_columns: set[int] = field(default_factory=set)
    margins: list[str] = field(default_factory=list)

    def take_words(self, place: Place, words: list[tuple[str, Style]]) -> None:
        """Of a cell whose words have styles of their own."""
        self.unstruck[place] = "".join(text for text, style in words if not style.struck)
        self.seen[place] = "".join(
            text for text, style in words if not (style.struck or (style.unseen and text.strip()))
        )

    def is_repainted(self, place: Place) -> bool:
        y, x = place
        return any(top <= y <= bottom and left <= x <= right for (top, left), (bottom, right) in self.repainted)


class XlsxLooks:
    """Scans a sheet's XML, since a parser that builds every cell takes ten times as long as calamine."""

    def __init__(self, archive: zipfile.ZipFile) -> None:
        self._archive = archive
        self._colours = WorkbookColours(archive)
        self._styles: list[Style] = []
        self._fills: list[str] = []
        self._read_styles(parse_part(archive, "xl/styles.xml"))
        shared = archive.read("xl/sharedStrings.xml") if "xl/sharedStrings.xml" in archive.namelist() else b""
        texts = enumerate(without_namespaces(fromstring(shared))) if b"rPr>" in shared else ()
        self._mixed_texts = {number: text for number, text in texts if self._may_lose_words(text)}
        numbers = "|".join(str(number) for number, style in enumerate(self._styles) if any(style))
        self._styled = re.compile(rb' s="(%s)"' % (numbers.encode() or rb"(?!)"))
        self._styled_cell = re.compile(rb"c(?=(?: [^>]*?)?" + self._styled.pattern + rb")" + _FILLED_CELL)
        self._has_styles = bool(numbers)

    def _read_styles(self, sheet: Element) -> None:
        own = {int(each.get("numFmtId", 0)): each.get("formatCode", "") for each in sheet.findall("numFmts/numFmt")}
        fonts = {str(number): font for number, font in enumerate(sheet.findall("fonts/*"))}
        fills = {str(number): self._colours.fill(fill) for number, fill in enumerate(sheet.findall("fills/*"))}
        for style in sheet.findall("cellXfs/xf"):
            font, fill = fonts.get(style.get("fontId", ""), Element("font")), fills.get(style.get("fillId", ""), WHITE)
            code = _format(int(style.get("numFmtId", 0)), own)
            self._styles.append(Style(code, is_on(font, ".//strike"), blends(self._colours.ink(font), fill)))
            self._fills.append(fill)

    def _may_lose_words(self, text: Element) -> bool:
        """Or keep some, in a cell that is struck or unseen as a whole."""
        fonts = text.findall("r/rPr")
        return bool(fonts) and (
            any(style.struck or style.unseen for style in self._styles)
            or any(is_on(font, "strike") for font in fonts)
            or any(blends(self._colours.ink(font), fill) for font in fonts for fill in set(self._fills))
        )

    def scan(self, rows: bytes, looks: Looks) -> None:
        """`rows` is a stretch of a sheet's XML that ends between two rows."""
        if b"hidden=" in rows:
            looks.hidden_rows += map(int, _HIDDEN_ROW.findall(rows))
            for first, last in _HIDDEN_COLUMNS.findall(rows):
                looks.hidden_columns.update(range(int(first) - 1, int(last)))
        for margin in _MARGIN.findall(rows) if b"headerFooter" in rows else ():
            looks.margins += _MARGIN_CODE.split(unescape(margin.decode()))
        for ranges in _CONDITIONAL.findall(rows) if b"conditionalFormatting" in rows else ():
            looks.repainted += _ranges(ranges)
        if self._mixed_texts or b"rPr>" in rows or b"HYPERLINK(" in rows:
            for cell in _CELL.finditer(rows):
                self._scan_content(cell, looks)
        for style, column, row in self._styled_cell.findall(rows) if self._has_styles else ():
            looks.styles[int(row) - 1, column_number(column) - 1] = self._styles[int(style)]

    def scan_links(self, xml: bytes, part: str, looks: Looks) -> None:
        """And the sheet's tables, which are parts that it links to."""
        if b"hyperlink " not in xml and b"tablePart " not in xml:
            return
        folder, name = posixpath.split(part)
        relations = parse_part(self._archive, f"{folder}/_rels/{name}.rels")
        targets = {each.get("Id", "").encode(): each.get("Target", "") for each in relations}
        for table in (target for target in targets.values() if "tables/table" in target):
            found = parse_part(self._archive, posixpath.normpath(posixpath.join("/", folder, table)).lstrip("/"))
            looks.repainted += _ranges(found.get("ref", "").encode())
        for tag in _LINK.findall(xml):
            relation, within = re.search(rb':id="([^"]*)"', tag), re.search(rb' location="([^"]+)"', tag)
            if relation and (place := _place(tag)):
                looks.links[place] = targets.get(relation[1], "") + (
                    f"#{unescape(within[1].decode())}" if within else ""
                )

    def _scan_content(self, cell: re.Match[bytes], looks: Looks) -> None:
        place, inside, text = _place(cell["keys"]), cell["inside"], None
        if place is None:
            return
        if link := _LINK_FORMULA.search(inside):
            looks.links[place] = unescape(link[1].decode())
        elif b't="s"' in cell["keys"] and (shared := re.search(rb">(\d+)<", inside)):
            text = self._mixed_texts.get(int(shared[1]))
        elif b"rPr>" in inside:
            text = fromstring(b"<c>%s</c>" % re.sub(rb"(</?)\w+:", rb"\1", inside)).find("is")
        runs = [] if text is None else text.findall("r")
        if any(run.find("rPr") is not None for run in runs):
            number = int(found[1]) if (found := re.search(rb'\bs="(\d+)"', cell["keys"])) else 0
            style, fill = (self._styles[number], self._fills[number]) if self._styles else (Style(), WHITE)
            looks.take_words(place, [(run.findtext("t", ""), self._style_of(run, style, fill)) for run in runs])

    def _style_of(self, run: Element, of_cell: Style, fill: str) -> Style:
        font = run.find("rPr")
        return of_cell if font is None else Style("", is_on(font, "strike"), blends(self._colours.ink(font), fill))


def xls_looks(content: bytes) -> dict[str, Looks]:
    """By the sheet's name."""
    import xlrd

    book = xlrd.open_workbook(file_contents=content, formatting_info=True, ragged_rows=True, logfile=io.StringIO())
    own = {number: each.format_str or "" for number, each in book.format_map.items()}

    def colour(index: int) -> str:
        return colour_of(channels) if (channels := book.colour_map.get(index)) else UNKNOWN

    def style_of(xf: Any, font_index: int) -> Style:
        font, pattern = book.font_list[font_index], xf.background.fill_pattern
        fill = {0: WHITE, 1: colour(xf.background.pattern_colour_index)}.get(pattern, UNKNOWN)
        return Style(_format(xf.format_key, own), bool(font.struck_out), blends(colour(font.colour_index), fill))

    styles = [style_of(xf, xf.font_index) for xf in book.xf_list]
    found = {}
    for sheet in book.sheets():
        looks = found[sheet.name] = Looks()
        looks.hidden_rows = [y + 1 for y, row in sheet.rowinfo_map.items() if row.hidden]
        looks.hidden_columns = {x for x, column in sheet.colinfo_map.items() if column.hidden}
        places = ((y, x) for y in range(sheet.nrows) for x in range(sheet.row_len(y)))
        looks.styles = {place: style for place in places if any(style := styles[sheet.cell_xf_index(*place)])}
        looks.links = {
            (link.frowx, link.fcolx): link.url_or_path for link in sheet.hyperlink_list if link.type == "url"
        }
        for place, runs in sheet.rich_text_runlist_map.items():
            text = str(sheet.cell_value(*place))
            starts = [0, *(start for start, _ in runs), len(text)]
            xf = book.xf_list[sheet.cell_xf_index(*place)]
            fonts = enumerate([xf.font_index, *(font for _, font in runs)])
            looks.take_words(place, [(text[starts[n] : starts[n + 1]], style_of(xf, font)) for n, font in fonts])
    return found


def _ranges(written: bytes) -> Iterator[Merge]:
    for left, top, right, bottom in _RANGE.findall(written):
        yield (int(top) - 1, column_number(left) - 1), (int(bottom or top) - 1, column_number(right or left) - 1)


def _format(number: int, own: dict[int, str]) -> str:
    """Empty for one that shows the value as it is, or as a whole date."""
    code = BUILT_IN_FORMATS.get(number) or own.get(number, "")
    is_date = number in (14, 15) or (number not in BUILT_IN_FORMATS and _WHOLE_DATE.fullmatch(code))
    return "" if is_date or code.lower() in ("general", "@", "g/표준") else code


def _place(tag: bytes) -> Place | None:
    found = _PLACE.search(tag)
    return (int(found[2]) - 1, column_number(found[1]) - 1) if found else None
