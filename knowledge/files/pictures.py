"""Pictures are transcribed on request, and reported either way: nothing counts as read that was not."""

import io
from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import replace
from itertools import groupby

from knowledge.documents.document import Transcriber
from knowledge.documents.structure.layout_tables import unwrap
from knowledge.documents.structure.markers import MarkerKind, marker_of
from knowledge.errors import ChangguError, Notice, notice
from knowledge.files.blocks import Block, Line, Picture
from knowledge.files.formats.markdown import read_text

UNREAD = notice("picture_not_read")
LINKED = notice("picture_not_inside_file")
TRANSCRIBED = notice("picture_transcribed")
PLACES_NAMED = 30
LONGEST_SIDE = 2400  # pixels


def resolve_pictures(blocks: Iterable[Block], transcribe: Transcriber | None) -> tuple[list[Block], list[Notice]]:
    """The blocks with text in place of pictures, and one warning for each thing that became of them."""
    resolved: list[Block] = []
    places: defaultdict[Notice, list[int | str]] = defaultdict(list)
    place = "the text"
    for block in blocks:
        if isinstance(block, Picture):
            text, outcome = _transcribe(block, transcribe)
            resolved += text
            places[outcome].append(block.page or place)
        else:
            resolved.append(block)
            place = _place(block, place)
    return resolved, [outcome.within(*places_named(where)) for outcome, where in places.items()]


def as_png(data: bytes) -> bytes:
    from PIL import Image

    output = io.BytesIO()
    with Image.open(io.BytesIO(data)) as image:
        image.thumbnail((LONGEST_SIDE, LONGEST_SIDE))
        Image.alpha_composite(Image.new("RGBA", image.size, "white"), image.convert("RGBA")).save(output, "PNG")
    return output.getvalue()


def _transcribe(picture: Picture, transcribe: Transcriber | None) -> tuple[list[Block], Notice]:
    if picture.render is None:
        return [], LINKED
    if transcribe is None:
        return [], UNREAD
    try:
        text = transcribe(picture.render())
    except (ChangguError, OSError) as error:
        return [], notice("transcribing_failed", cause=error)
    blocks: list[Block] = [
        replace(block, page=picture.page, transcribed=True)
        for block in unwrap(read_text(text).blocks)
        if not isinstance(block, Picture)
    ]
    return blocks, TRANSCRIBED if blocks else notice("picture_without_text")


def _place(block: Block, last: str) -> str:
    """What to call the place in a file that has no pages."""
    if not isinstance(block, Line):
        return last
    marker = marker_of(block.text)
    if marker is None:
        return block.text if block.level else last
    is_addendum_article = last == "부칙" and marker.kind is MarkerKind.ARTICLE
    return last if is_addendum_article else marker.label


def places_named(places: Sequence[int | str]) -> tuple[str, str]:
    """Pages, or else headings, in English and in Korean."""
    pages = sorted({place for place in places if isinstance(place, int)})
    if not pages:
        names = [str(place) for place in dict.fromkeys(places)]
        listed, more = ", ".join(names[:PLACES_NAMED]), len(names) - PLACES_NAMED
        return (f"in {listed} and {more} more", f"{listed} 외 {more}곳") if more > 0 else (f"in {listed}", listed)
    runs = [[page for _, page in run] for _, run in groupby(enumerate(pages), key=lambda pair: pair[1] - pair[0])]
    spans = ", ".join(f"{run[0]}-{run[-1]}" if len(run) > 2 else ", ".join(map(str, run)) for run in runs)
    return f"page{'s' if len(pages) > 1 else ''} {spans}", f"{spans}쪽"
