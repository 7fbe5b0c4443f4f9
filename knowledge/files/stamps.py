"""Finding a confidentiality stamp among a file's pictures, which cannot be read.

A stamp gives itself away by its name or its description, or by its shape: large lettering in an oblong frame. A logo
seldom has a frame, and a company's seal is square or round.
"""

import base64
import io
import re
import zipfile
from collections.abc import Iterable, Iterator
from contextlib import suppress
from html import unescape
from itertools import groupby, islice
from pathlib import Path, PurePosixPath
from urllib.parse import unquote

from PIL import Image, ImageChops, ImageFilter

from knowledge.errors import ChangguError
from knowledge.files.blocks import STAMP
from knowledge.files.colours import REDNESS
from knowledge.files.filetypes import content_of
from knowledge.files.formats.xml_parts import parse_part
from korean.folding import composed

LONGEST_SIDE = 1200  # pixels; a larger picture is reduced
FIRST_PICTURES = 3  # of a page that only links to them
_MOST_PIXELS = 16_000_000
_SMALLEST_STAMP = (36, 14)  # pixels
_OBLONG = (1.4, 9)  # width over height
_MOST_PATCHES = 12
_DARKNESS = 70  # of 255
_FILLS_THE_PICTURE = 0.6
# The height of the lettering, as a share of the frame's. A picture of a table has black rules around smaller text.
_RED_LETTERING, _OTHER_LETTERING = 0.13, 0.33

_PICTURE = re.compile(r"\.(?:png|jpe?g|gif|bmp|tiff?|webp)$", re.I)
_DESCRIBED = re.compile(rb"<(?:\w+:)?(?:docPr|cNvPr|shape|imagedata) [^<>]*>")
_DESCRIPTION = re.compile(rb'[ :](?:name|descr|title|alt)="([^"]+)"')
_ONLY_SAYS_PICTURE = re.compile(
    r"\.\w{3,4}$|도장|스탬프|(?:워터)?마크|표시|그림|이미지|빨간색?|stamp|(?:water)?mark|image|picture|red\b|[\d_-]",
    re.I,
)


def marks_of_pictures(descriptions: Iterable[str], pictures: Iterable[bytes]) -> tuple[str, ...]:
    """For `Content.margins`: what the pictures are called, and `STAMP` if one has a stamp's shape."""
    names = (re.split(r"[/\\:]", unquote(line))[-1] for each in descriptions for line in each[:500].splitlines())
    words = (" ".join(_ONLY_SAYS_PICTURE.sub(" ", name.strip()).split()) for name in names)
    return (*dict.fromkeys(filter(None, words)), *([STAMP] if any(map(_shows_stamp, pictures)) else []))


def marks_in_package(package: zipfile.ZipFile) -> tuple[str, ...]:
    """Of the pictures of a DOCX, a PPTX or an XLSX, wherever they stand. Of an XLSX, its text boxes too."""
    parts = (name for name in package.namelist() if re.match(r"(?:word|ppt|xl/drawings)/.*\.xml$", name))
    tags = (tag for name in parts for tag in _DESCRIBED.findall(package.read(name)))
    descriptions = (unescape(each.decode(errors="replace")) for tag in tags for each in _DESCRIPTION.findall(tag))
    pictures = (package.read(name) for name in package.namelist() if "media/" in name and _PICTURE.search(name))
    drawings = (parse_part(package, name) for name in package.namelist() if re.match(r"xl/drawings/\w+\.xml$", name))
    boxes = ("".join(each.text or "" for each in line.iter("t")) for part in drawings for line in part.iter("p"))
    return (*boxes, *marks_of_pictures(descriptions, pictures))


def linked_picture(page: Path, address: str) -> bytes:
    """One that is written into its address, or lies in a folder beside the page. Otherwise nothing."""
    with suppress(OSError, ValueError, ChangguError):
        if address.startswith("data:"):
            return base64.b64decode(address.partition(",")[2])
        parts = PurePosixPath(composed(unquote(address.partition("?")[0]))).parts
        if _PICTURE.search("".join(parts)) and not {"..", "/"}.intersection(parts):
            # An unpacked archive keeps only the innermost folder of each file.
            places = (page.parent.joinpath(*parts), page.parent.parent.joinpath(*parts[-2:]))
            return next((content_of(place) for place in places if place.is_file()), b"")
    return b""


def _shows_stamp(data: bytes) -> bool:
    with suppress(OSError, ValueError, Image.DecompressionBombError), Image.open(io.BytesIO(data)) as picture:
        picture.draft("RGB", (LONGEST_SIDE, LONGEST_SIDE))
        return picture.width * picture.height <= _MOST_PIXELS and has_stamp(picture)
    return False


def has_stamp(picture: Image.Image) -> bool:
    """A red one anywhere in it, or one of any colour that is the whole picture."""
    picture.thumbnail((LONGEST_SIDE, LONGEST_SIDE), reducing_gap=1)
    opaque = Image.alpha_composite(Image.new("RGBA", picture.size, "white"), picture.convert("RGBA"))
    red, green, blue, _ = opaque.split()
    redness = _above(ImageChops.subtract(red, ImageChops.lighter(green, blue)), REDNESS)
    if any(_is_framed_lettering(patch, _RED_LETTERING) for patch in islice(_patches(redness), _MOST_PATCHES)):
        return True
    ink = _above(ImageChops.invert(opaque.convert("L")), _DARKNESS)
    whole = next((each for each in _patches(ink) if each.width > picture.width * _FILLS_THE_PICTURE), None)
    return whole is not None and _is_framed_lettering(whole, _OTHER_LETTERING)


def _above(levels: Image.Image, least: int) -> Image.Image:
    return levels.point([0] * least + [255] * (256 - least))


def _patches(ink: Image.Image) -> Iterator[Image.Image]:
    """The parts of the ink that no blank row or column divides."""
    if ink.width < _SMALLEST_STAMP[0] or ink.height < _SMALLEST_STAMP[1]:
        return
    columns, rows = map(_stretches, ink.getprojection())
    if columns == [(0, ink.width)] and rows == [(0, ink.height)]:
        yield ink
    elif rows != [(0, ink.height)]:
        yield from (patch for top, bottom in rows for patch in _patches(ink.crop((0, top, ink.width, bottom))))
    else:
        yield from (patch for left, right in columns for patch in _patches(ink.crop((left, 0, right, ink.height))))


def _stretches(is_inked: Iterable[int]) -> list[tuple[int, int]]:
    return [found.span() for found in re.finditer(b"\x01+(?:\x00{1,2}\x01+)*", bytes(is_inked))]


def _is_framed_lettering(patch: Image.Image, least_height: float) -> bool:
    frame = _levelled(patch)
    width, height = frame.size
    if not _OBLONG[0] <= width / height <= _OBLONG[1]:
        return False
    # Rounded corners are left out.
    rows = _profile(frame.crop((width // 8, 0, width - width // 8, height)))
    columns = _profile(frame.crop((0, height // 4, width, height - height // 4)).transpose(Image.Transpose.TRANSPOSE))
    inside = re.fullmatch(r"[ x]{0,6}=[=x]* (.*) [=x]*=[ x]{0,6}", rows)
    has_sides = "=" in columns[: width // 12 + 1] and "=" in columns[-width // 12 - 1 :]
    if not inside or not has_sides:
        return False
    tallest = max((len(list(run)) for is_ink, run in groupby(inside[1], " ".__ne__) if is_ink), default=0)
    across = len(columns[width // 12 + 1 : -width // 12 - 1].replace(" ", ""))
    return tallest >= height * least_height and across >= width / 4


def _levelled(patch: Image.Image) -> Image.Image:
    """At one size, with the specks of a worn stamp closed, and turned so that it is as low as can be."""
    scale = 240 / max(patch.size)
    sized = patch.resize(
        (max(round(patch.width * scale), 1), max(round(patch.height * scale), 1)), Image.Resampling.BOX
    )
    solid = _above(sized, 40).filter(ImageFilter.MaxFilter(3))
    turned = (solid.rotate(angle, expand=True) for angle in sorted(range(-45, 46), key=abs))
    return min((each.crop(each.getbbox()) for each in turned), key=lambda each: each.height)


def _profile(ink: Image.Image) -> str:
    """A sign for each row: `=` if a line runs along it, a space if it is blank, and otherwise `x`."""
    shares = ink.resize((1, ink.height), Image.Resampling.BOX).tobytes()
    return "".join("=" if share > 205 else " " if share < 20 else "x" for share in shares)
