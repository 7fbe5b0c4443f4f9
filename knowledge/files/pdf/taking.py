"""Taking a page's letters, strokes and images from pdfminer, turned so that most of the text is upright."""

import math
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from itertools import pairwise
from typing import Any

from pdfminer.converter import PDFPageAggregator
from pdfminer.layout import LTChar, LTContainer, LTCurve, LTImage, LTItem, LTPage, LTRect
from pdfminer.pdfinterp import PDFGraphicState, PDFPageInterpreter, PDFResourceManager
from pdfminer.pdfpage import PDFPage
from pdfminer.utils import MATRIX_IDENTITY, Matrix

from knowledge.files.colours import UNKNOWN, colour_of
from knowledge.files.pdf.annotations import add_annotations
from knowledge.files.pdf.page import Box, Letter, Page, Shape, around
from knowledge.files.signs import in_font

THICKEST_STROKE = 3.0
FEWEST_POINTS_IN_A_LETTER, TALLEST_LETTER = 9, 30  # of one that is drawn as an outline
ASKEW = 6  # degrees; a watermark is turned by more
BAND = 10  # points; letters are looked up by bands of this height

_FILLED, _FILLED_AND_STROKED = 0, 2  # ways to draw text
_PLAIN_SPACES = ("DeviceGray", "DeviceRGB", "DeviceCMYK", "CalGray", "CalRGB", "ICCBased")


class PageTaker(PDFPageAggregator):
    def __init__(self) -> None:
        super().__init__(resources := PDFResourceManager())
        self._interpreter = PDFPageInterpreter(resources, self)
        self._matrix, self._ink = MATRIX_IDENTITY, UNKNOWN
        self._inks: dict[LTItem, str] = {}

    def take(self, page: PDFPage) -> Page:
        taken = self._take(page)
        turn, count = max(Counter(turn for turn, _ in taken.sideways).items(), key=lambda each: each[1], default=(0, 0))
        if count > len(taken.letters):
            page.rotate = (page.rotate + turn) % 360
            taken = self._take(page)
            taken.turn = turn
        add_annotations(taken, page, self._matrix)
        return taken

    def begin_page(self, page: PDFPage, ctm: Matrix) -> None:
        self._matrix = ctm
        super().begin_page(page, ctm)

    def render_string(self, textstate: Any, seq: Any, ncs: Any, graphicstate: PDFGraphicState) -> None:
        """pdfminer does not keep how a letter is drawn. An outline shows it, and the text of a scan is never drawn."""
        is_plain = textstate.render == _FILLED or (
            textstate.render == _FILLED_AND_STROKED and graphicstate.scolor == graphicstate.ncolor
        )
        self._ink = _colour(graphicstate.ncolor) if is_plain and ncs.name in _PLAIN_SPACES else UNKNOWN
        super().render_string(textstate, seq, ncs, graphicstate)

    def render_char(self, *arguments: Any) -> float:
        advance = super().render_char(*arguments)
        self._inks[self.cur_item._objs[-1]] = self._ink
        return advance

    def _take(self, source: PDFPage) -> Page:
        self._inks = {}
        self._interpreter.process_page(source)
        layout = self.get_result()
        page = Page(Box(0, 0, layout.width, layout.height))
        bands: defaultdict[int, list[int]] = defaultdict(list)
        for item in _leaves(layout):
            box = Box(item.x0, layout.height - item.y1, item.x1, layout.height - item.y0)
            if isinstance(item, LTChar):
                if _add_letter(page, item, box, self._inks[item]):
                    bands[int(box.top // BAND)].append(len(page.letters) - 1)
            elif isinstance(item, LTImage):
                page.images.append(box)
            else:
                _add_curve(page, item, box, layout)
                if isinstance(item, LTRect) and item.fill and min(box.width, box.height) > THICKEST_STROKE:
                    near = (at for band in bands if box.top - BAND * 2 < band * BAND < box.bottom for at in bands[band])
                    page.covered.update(at for at in near if box.holds(page.letters[at].box))
        return page


def _leaves(container: Iterable[LTItem]) -> Iterator[LTChar | LTImage | LTCurve]:
    for item in container:
        if isinstance(item, LTContainer):
            yield from _leaves(item)
        elif isinstance(item, LTChar | LTImage | LTCurve):
            yield item


def _add_letter(page: Page, item: LTChar, box: Box, ink: str) -> bool:
    """Whether it is an upright one that has ink."""
    text, font = item.get_text(), str(item.fontname)
    if text.startswith("(cid:") or text == "\ufffd":
        page.illegible += 1
        return False
    letter = Letter(in_font(text, font), box, "bold" in font.lower(), ink)
    angle = math.degrees(math.atan2(item.matrix[1], item.matrix[0])) + (180 if item.adv < 0 else 0)
    turn = round(angle / 90) * 90
    if abs(angle - turn) > ASKEW:
        page.illegible += 1
        page.watermark += text
    elif turn % 360:
        page.sideways.append((turn % 360, letter))
    elif text:
        page.letters.append(letter)
        return not text.isspace()
    return False


def _add_curve(page: Page, curve: LTCurve, box: Box, layout: LTPage) -> None:
    page.strokes += _strokes(curve, box, layout)
    if curve.fill and min(box.width, box.height) > THICKEST_STROKE:
        colour = _colour(curve.non_stroking_color)
        page.fills[colour] = around([box, page.fills.get(colour, box)])
    if curve.fill and len(curve.pts) >= FEWEST_POINTS_IN_A_LETTER and curve.height < TALLEST_LETTER:
        page.illegible += 1
    if max(box.width, box.height) < TALLEST_LETTER:
        steps = [(abs(x1 - x0), abs(y1 - y0)) for (x0, y0), (x1, y1) in pairwise(curve.pts)]
        slants = any(min(step) > box.width / 5 and max(step) > box.width / 3 for step in steps)
        is_closed = not slants and len(steps) >= 3 and (curve.fill or isinstance(curve, LTRect) or len(steps) > 3)
        page.shapes.append(Shape(box, curve.stroke, is_closed, slants))


def _colour(stated: Any) -> str:
    match (stated,) if isinstance(stated, int | float) else stated:
        case None:
            return colour_of([0] * 3)
        case (int() | float() as grey,):
            return colour_of([grey * 255] * 3)
        case (_, _, _) as channels:
            return colour_of(each * 255 for each in channels)
        case (*inks, black) if len(inks) == 3:
            return colour_of((1 - each) * (1 - black) * 255 for each in inks)
    return UNKNOWN


def _strokes(curve: LTCurve, box: Box, page: LTPage) -> Iterator[Box]:
    x, y = (box.left + box.right) / 2, (box.top + box.bottom) / 2
    if box.height <= THICKEST_STROKE and box.width >= box.height:
        yield Box(box.left, y, box.right, y)
    if box.width <= THICKEST_STROKE and box.height >= box.width:
        yield Box(x, box.top, x, box.bottom)
    if curve.stroke and min(box.width, box.height) > THICKEST_STROKE:
        for (x0, y0), (x1, y1) in pairwise([*curve.pts, curve.pts[0]]):
            top, bottom = page.height - max(y0, y1), page.height - min(y0, y1)
            if abs(x1 - x0) < 0.5:
                yield Box(x0, top, x0, bottom)
            elif abs(y1 - y0) < 0.5:
                yield Box(min(x0, x1), top, max(x0, x1), top)
