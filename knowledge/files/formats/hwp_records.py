"""The records of which an HWP 5 stream consists."""

import struct
from collections.abc import Iterator
from enum import IntEnum
from typing import NamedTuple


class Tag(IntEnum):
    BORDER_FILL = 20
    CHARACTER_SHAPE = 21
    NUMBERING = 23
    PARAGRAPH_SHAPE = 25
    PARAGRAPH = 66
    SHAPES_OF_A_PARAGRAPH = 68
    CONTROL = 71
    LIST = 72  # the paragraphs of a cell, a text box or a note follow it
    PAGE_FILL = 75
    TABLE = 77


class Record(NamedTuple):
    tag: int
    level: int
    data: bytes
    offset: int
    """Of the data, in the stream."""


def records_of(stream: bytes) -> Iterator[Record]:
    at = 0
    while at + 4 <= len(stream):
        (header,) = struct.unpack_from("<I", stream, at)
        size, at = header >> 20, at + 4
        if size == 0xFFF:
            (size,), at = struct.unpack_from("<I", stream, at), at + 4
        yield Record(header & 0x3FF, header >> 10 & 0x3FF, stream[at : at + size], at)
        at += size
