"""What a PDF keeps apart from a page's own content: a viewer's strike-outs, stamps and notes, and form fields."""

from collections.abc import Iterator, Sequence

from pdfminer.pdfpage import PDFPage
from pdfminer.pdftypes import dict_value, list_value, num_value, resolve1
from pdfminer.psparser import literal_name
from pdfminer.utils import Matrix, apply_matrix_pt, decode_text

from knowledge.files.pdf.page import Box, Letter, Page
from knowledge.files.signs import TICKED, UNTICKED


def add_annotations(taken: Page, page: PDFPage, matrix: Matrix) -> None:
    """`matrix` leads from the file's coordinates to those of the page as it is shown."""
    for note in map(dict_value, list_value(page.annots or [])):
        kind = literal_name(resolve1(note.get("Subtype", "")))
        corners = [num_value(each) for each in list_value(note.get("QuadPoints") or note.get("Rect", []))]
        boxes = _boxes(corners, matrix, taken.box.height)
        if kind == "StrikeOut":
            taken.strokes += (box._replace(top=(y := (box.top + box.bottom) / 2), bottom=y) for box in boxes)
        elif kind == "Widget" and "AS" in note:  # only a tick box or a radio button has states
            sign = UNTICKED if literal_name(resolve1(note["AS"])) == "Off" else TICKED
            taken.letters += (Letter(sign, box, False) for box in boxes)
        elif kind in ("Stamp", "FreeText", "Watermark"):
            written = (resolve1(note.get(key)) for key in ("Contents", "Subj"))
            taken.stamped += (decode_text(each) for each in written if isinstance(each, bytes))
            taken.stamped.append(literal_name(resolve1(note.get("Name", ""))).removeprefix("SB"))


def _boxes(corners: Sequence[float], matrix: Matrix, height: float) -> Iterator[Box]:
    points = [apply_matrix_pt(matrix, point) for point in zip(corners[::2], corners[1::2], strict=False)]
    for at in range(0, len(points) - 1, 4):
        xs, ys = zip(*points[at : at + 4], strict=True)
        yield Box(min(xs), height - max(ys), max(xs), height - min(ys))
