"""How much of their wording two documents share, whatever their figures, spacing and format."""

import re
from collections.abc import Collection, Sequence
from dataclasses import dataclass
from functools import cached_property
from heapq import nsmallest
from zlib import crc32

from knowledge.documents.document import Section, SectionRole
from korean.folding import squeezed

_RUN = 4
"""The letters in one piece of wording."""
_SKETCH = 128
_SAME_IN_EVERY_BOOK = re.compile(r"목 ?적|시 ?행 ?일")


@dataclass(frozen=True)
class DocumentWording:
    sections: Sequence[Section]

    @cached_property
    def letters(self) -> str:
        """Of the rules, without the parts that read alike in any rule book."""
        rules = [each for each in self.sections if each.role in (SectionRole.RULE, SectionRole.ANNEX)]
        telling = [each for each in rules if not _SAME_IN_EVERY_BOOK.fullmatch(each.heading)]
        return re.sub(r"\d", "", squeezed("".join(each.heading + each.text for each in telling or self.sections)))

    @cached_property
    def everything(self) -> str:
        return squeezed("".join(each.heading + each.text for each in self.sections))

    @cached_property
    def pieces(self) -> frozenset[str]:
        return frozenset(self.letters[at : at + _RUN] for at in range(max(1, len(self.letters) - _RUN + 1)))

    @cached_property
    def sketch(self) -> list[int]:
        """The smallest hashes of its pieces. Like documents have many in common, so the others need not be loaded."""
        return nsmallest(_SKETCH, {crc32(piece.encode()) for piece in self.pieces})

    def likeness(self, other: "DocumentWording") -> float:
        """From 0 to 1: the share of both that is in common."""
        return 2 * len(self.pieces & other.pieces) / (len(self.pieces) + len(other.pieces))

    def overlap(self, other: "DocumentWording") -> float:
        """The share of the shorter that the longer holds."""
        return len(self.pieces & other.pieces) / min(len(self.pieces), len(other.pieces))


def may_be_alike(one: frozenset[int], other: Collection[int]) -> bool:
    """Judged by their two sketches. An edition from release 1.0.0 has none."""
    return not other or len(one.intersection(other)) * 5 >= min(len(one), len(other))
