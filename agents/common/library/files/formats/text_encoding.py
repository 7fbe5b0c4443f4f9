"""Turns a text file's bytes into text."""

import codecs
import re

from agents.common.errors import ChangguError

NULS_IN_UTF_16 = 0.04  # at least, as a share of its bytes: each space and digit has one


def decode(data: bytes) -> str:
    for encoding in _likely_encodings(data):
        try:
            text = data.decode(encoding)
        except UnicodeError:
            continue
        if not re.search("[\x01-\x08]", text):
            return text.replace("\0", "")
    raise ChangguError("it is not text in UTF-8, CP949 or UTF-16; save it again as UTF-8")


def _likely_encodings(data: bytes) -> tuple[str, ...]:
    if data.startswith((codecs.BOM_UTF32_LE, codecs.BOM_UTF32_BE)):
        return ("utf-32",)
    if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        return ("utf-16",)
    if data.rstrip(b"\0").count(0) > len(data) * NULS_IN_UTF_16:
        return ("utf-16-le",) if data[1::2].count(0) > data[::2].count(0) else ("utf-16-be",)
    return ("utf-8-sig", "cp949")
