"""A web page as a browser shows it, such as those in a Notion or Confluence export."""

import email
import re
from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial
from pathlib import Path

from lxml.html import HtmlElement, HTMLParser, document_fromstring

from knowledge.documents.structure.markers import marker_of, opens_paragraph
from knowledge.errors import ChangguError
from knowledge.files.blocks import BOLD, Block, Cell, Content, Grid, Line, Picture
from knowledge.files.exports import linked_tables
from knowledge.files.formats.markdown import DECORATION
from knowledge.files.formats.web_styles import PageStyles
from knowledge.files.html_tables import STRUCK_TAGS, HtmlTable, span_of
from knowledge.files.limits import TOO_DEEP, check_table
from knowledge.files.signs import TICKED, UNTICKED, joined, with_link
from knowledge.files.stamps import FIRST_PICTURES, linked_picture, marks_of_pictures
from knowledge.files.text import decode

_UNSEEN = {"head", "script", "style", "template", "noscript", "nav", "svg", "select", "button", "rt", *STRUCK_TAGS}
_INLINE = {"a", "span", "b", "strong", "i", "em", "u", "ins", "mark", "font", "code", "sup", "sub", "small", "big"}
_INLINE |= {"time", "abbr", "label", "cite", "q", "kbd", "ruby", "wbr", "o:p"}
_HEADINGS = {f"h{level}": level for level in range(1, 7)}
_BOXES = {"checkbox-on": TICKED, "checkbox-off": UNTICKED}  # Notion's
_TITLE = "//*[@id='title-text'] | //h1[contains(@class, 'page-title')]"
_MARGINS = "//*[@id='breadcrumbs']/li | //*[@id='footer'] | //body/footer"
_CONFLUENCE_FURNITURE = {"page-metadata", "toc-macro", "aui-icon"}
_LIST_OF_ATTACHMENTS = "//*[contains(@class, 'pageSection')][.//*[@id='attachments']]"


def read_web_page(path: Path) -> Content:
    return _read(path.read_bytes(), partial(linked_picture, path))


def read_web_archive(path: Path) -> Content:
    """MHTML, which is also what Confluence's "Export to Word" writes under the name `.doc`."""
    parts = email.message_from_bytes(path.read_bytes()).walk()
    files = [(part, data) for part in parts if isinstance(data := part.get_payload(decode=True), bytes)]
    by_name = {part.get("Content-Location", "").rpartition("/")[2]: data for part, data in files}
    page = next((data for part, data in files if part.get_content_type() == "text/html"), b"")
    return _read(page, lambda address: by_name.get(address.rpartition("/")[2], b""))


def _read(content: bytes, picture_at: Callable[[str], bytes]) -> Content:
    source, warnings = decode(content)
    parser = HTMLParser(encoding="utf-8", remove_comments=True, remove_pis=True)
    page = document_fromstring(source.encode() + b"<p>", parser)
    if any(error.level_name == "FATAL" for error in parser.error_log):  # it would go on without the rest
        raise ChangguError(TOO_DEEP)
    titles, margins = page.xpath(_TITLE), page.xpath(_MARGINS)
    properties = {"title": _title(titles[0])} if titles else {}
    if not titles and page.find(".//h1") is None:
        properties["title"] = " ".join((page.findtext("head/title") or "").split())
    reader = _Reader(PageStyles(page, source), {*titles[:1], *margins, *page.xpath(_LIST_OF_ATTACHMENTS)})
    images = page.findall(".//img")
    names = (each.get(key, "") for each in images for key in ("alt", "title", "src"))
    stamps = marks_of_pictures(names, (picture_at(each.get("src", "")) for each in images[:FIRST_PICTURES]))
    return Content(
        reader.blocks(page),
        properties,
        tuple(warnings),
        (*(each.text_content().strip() for each in margins), *stamps),
        linked_tables(page.xpath("//a/@href")),
    )


def _title(element: HtmlElement) -> str:
    """Confluence puts the space's name first."""
    text: str = " ".join(element.text_content().split())
    return text.split(" : ", 1)[-1] if element.get("id") == "title-text" else text


class _Reader:
    def __init__(self, styles: PageStyles, furniture: set[HtmlElement]) -> None:
        self._styles, self._furniture = styles, furniture
        self._blocks: list[Block] = []
        self._runs: list[tuple[str, frozenset[str]]] = []  # each with the tags around it
        self._marker = ""

    def blocks(self, parent: HtmlElement) -> list[Block]:
        self._take_children(parent, frozenset())
        self._end_line()
        return self._blocks

    def _is_seen(self, element: HtmlElement) -> bool:
        is_hidden = "hidden" in element.attrib or self._styles.hides(element)
        is_left_out = element.tag in _UNSEEN or element in self._furniture
        return not (is_hidden or is_left_out or _CONFLUENCE_FURNITURE.intersection(element.classes))

    def _take_children(self, parent: HtmlElement, around: frozenset[str]) -> None:
        self._write(self._shown(parent.text, parent), around)
        number = int(start) if (start := parent.get("start", "")).isdecimal() else 1
        for child in parent:
            if child.tag == "li" and self._is_seen(child):
                self._end_line()
                self._marker, number = _marker(parent, child, number), number + 1
            if self._is_seen(child):
                self._take(child, around | {child.tag})
            self._write(self._shown(child.tail, parent), around)

    def _shown(self, text: str | None, parent: HtmlElement) -> str | None:
        return "" if text and text.strip() and self._styles.hides_text_in(parent) else text

    def _take(self, element: HtmlElement, around: frozenset[str]) -> None:
        if box := _tick_box(element):
            self._write(f"{box} ", around)
        elif element.tag == "img":
            if not DECORATION.search(f"{element.get('src', '')[:300]} {element.get('class', '')}"):
                self._blocks.append(Picture(None))
        elif element.tag in _INLINE:
            self._take_children(element, around)
            words = element.text_content() if element.tag == "a" and not self._styles.hides_text_in(element) else ""
            self._write(with_link(words, element.get("href", ""))[len(words.rstrip()) :].rstrip(), around)
        else:
            self._end_line()
            if element.tag == "table":
                self._blocks += self._table(element)
            else:
                self._take_children(element, around)
            self._end_line()
            self._marker = "" if element.tag == "li" else self._marker

    def _write(self, text: str | None, around: frozenset[str]) -> None:
        first, *rest = (text or "").split("\n") if "pre" in around else [text or ""]
        self._runs.append((re.sub(r"\s+", " ", first), around))
        for line in rest:
            self._end_line()
            self._runs.append((line, around))

    def _end_line(self) -> None:
        runs, self._runs = self._runs, []
        if not (inked := [around for text, around in runs if text.strip()]):
            return
        text = joined((text, "sup" in around) for text, around in runs).strip()
        line = Line(text if opens_paragraph(text) else self._marker + text)
        if all(around & {"b", "strong", "summary"} for around in inked):
            line = replace(line, emphasis=BOLD)
        level = next((_HEADINGS[tag] for tag in inked[0] if tag in _HEADINGS), 0)
        has_body = (opening := marker_of(text)) and opening.body
        self._blocks.append(replace(line, text=text, level=level) if level and not has_body else line)
        self._marker = ""

    def _table(self, element: HtmlElement) -> Iterator[Block]:
        for caption in element.findall("caption"):
            yield from self._inside(caption)
        rows = element.xpath("tr | thead/tr | tbody/tr | tfoot/tr")
        table, cells, covered = HtmlTable(""), [], 0
        for row in filter(self._is_seen, rows):
            table.start_row()
            for cell in row.xpath("td | th"):
                height, width = span_of(dict(cell.attrib))
                check_table(covered := covered + min(height, len(rows)) * width)
                table.start_cell(height, width, 0)
                placed = table.cells[-1]
                cells.append(Cell(placed.row, placed.column, tuple(self._inside(cell)), height, width))
        yield Grid(tuple(cells), headed=bool(rows) and rows[0].find("td") is None)

    def _inside(self, element: HtmlElement) -> list[Block]:
        return _Reader(self._styles, self._furniture).blocks(element) if self._is_seen(element) else []


def _marker(parent: HtmlElement, item: HtmlElement, number: int) -> str:
    if "inline-task-list" in parent.classes:  # Confluence's
        return f"- {TICKED if 'checked' in item.classes else UNTICKED} "
    return f"{number}. " if parent.tag == "ol" else "- "


def _tick_box(element: HtmlElement) -> str:
    if element.tag == "input" and element.get("type", "").lower() in ("checkbox", "radio"):
        return TICKED if "checked" in element.attrib else UNTICKED
    return next((_BOXES[name] for name in element.classes if name in _BOXES), "")
