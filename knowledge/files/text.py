"""Turning a file's bytes into text."""

from pathlib import PurePath

from charset_normalizer import from_bytes

from knowledge.errors import Notice, notice, refusal
from korean.folding import composed

_WESTERN_ENCODINGS = ["cp1252", "latin_1"]
_ENCODINGS = ["utf_8", "cp949", "utf_16", "utf_16_le", "utf_16_be", "utf_32", *_WESTERN_ENCODINGS]
_MOST_ODD = 0.5  # the library's own limit takes Markdown, with its signs, for noise


def decode(content: bytes) -> tuple[str, list[Notice]]:
    """The text, and a warning if it was read as Western text, which any bytes can be."""
    found = from_bytes(content, cp_isolation=_ENCODINGS, threshold=_MOST_ODD, preemptive_behaviour=False).best()
    if found is None:
        raise refusal("not_text")
    if found.encoding not in _WESTERN_ENCODINGS:
        return str(found).lstrip("\ufeff"), []
    as_utf8 = content.decode(errors="replace")
    line = as_utf8.partition("\ufffd")[0].count("\n") + 1
    if sum(not letter.isascii() for letter in as_utf8) >= 2 * as_utf8.count("\ufffd"):  # half are sound as UTF-8
        raise refusal("encoding_ambiguous", line=line)
    return str(found), [notice("read_as_western", line=line)]


def printable(name: PurePath | str) -> str:
    """A file's name as text. A Mac decomposes its Hangul, and an ASCII locale leaves its bytes undecoded."""
    return composed(str(name).encode(errors="surrogateescape").decode(errors="surrogateescape"))
