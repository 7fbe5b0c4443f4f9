"""Every way to read a message: each phrase, number, date and name that occurs in it, overlapping or not."""

from collections.abc import Iterator, Sequence
from decimal import Decimal
from typing import NamedTuple

from agents.core.specialist import Mention
from korean.amounts import OTHER, Amount, amounts_in
from korean.cutting import Letters
from korean.dates import dates_in
from korean.hangul import is_hangul
from korean.short_dates import short_dates_in
from supervisor.reader.vocabulary.lexicon import Lexicon

_LATEST_START_OF_SLIP, _LONGEST_SLIP = 8, 7  # letters


class Edge(NamedTuple):
    """A reading of the letters from `start` up to `end`. With nothing set, it is a letter that is not understood."""

    start: int
    end: int
    phrase: str = ""
    amount: Amount | None = None
    day: str = ""
    is_short_date: bool = False
    """Its `day` is the date as it was written, which only the binder can read: 작년 3월."""
    mention: Mention | None = None
    mistyped: bool = False

    @property
    def positions(self) -> range:
        return range(self.start, self.end)


class Lattice:
    def __init__(self, text: str, lexicon: Lexicon) -> None:
        self.letters, self._lexicon = Letters(text), lexicon
        self.edges: list[list[Edge]] = [[] for _ in range(len(self.letters))]
        """By the position at which they start."""
        self._inside_number: set[int] = set()
        for edge in self._values():
            if edge.start < edge.end:
                self.edges[edge.start].append(edge)
        for start, edges in enumerate(self.edges):
            edges += self._phrases_at(start)

    def edges_within(self, start: int, end: int) -> list[Edge]:
        """`start` and `end` are places in the text."""
        return [edge for edges in self.edges[slice(*self.letters.positions(start, end))] for edge in edges]

    def add_mentions(self, mentions: Sequence[Mention]) -> None:
        """They come first, so that a name wins a tie."""
        for mention in reversed(mentions):
            start, end = self.letters.positions(mention.start, mention.end)
            if start < end:
                self.edges[start].insert(0, Edge(start, end, self.letters.joined[start:end], mention=mention))

    def add_near_spellings(self, start: int, end: int) -> bool:
        """Offer the cues that these letters, which were not understood, may be a slip for. Says whether any exist."""
        slips = [
            Edge(first, last, phrase, mistyped=True)
            for first in range(start, min(end - 1, start + _LATEST_START_OF_SLIP))
            for last in range(first + 2, min(end, first + _LONGEST_SLIP) + 1)
            if (phrase := self._lexicon.near_spellings.meant_by(self.letters.joined[first:last]))
        ]
        for slip in slips:
            self.edges[slip.start].append(slip)
        return bool(slips)

    def _values(self) -> Iterator[Edge]:
        letters = self.letters
        for found in dates_in(letters.text):
            yield Edge(*letters.positions(found.start, found.end), day=found.day.isoformat())
        in_figures = set[int]()
        for start, end in short_dates_in(letters.text):
            yield Edge(*letters.positions(start, end), day=letters.text[start:end], is_short_date=True)
            if not any(map(is_hangul, letters.text[start:end])) and not letters.text[start:end].isdigit():
                in_figures.update(range(start, end))  # 12/24 is no pair of sums, even to a tool that takes no date
                yield Edge(*letters.positions(start, end), amount=Amount(start, end, Decimal(0), OTHER, scaled=True))
        for amount in (amount for amount in amounts_in(letters.text) if amount.start not in in_figures):
            start, end = letters.positions(amount.start, amount.end)
            if any(map(str.isdigit, letters.joined[start:end])):
                self._inside_number.update(range(start + 1, end))
            yield Edge(start, end, letters.joined[start:end] if amount.value >= 0 else "", amount=amount)

    def _phrases_at(self, start: int) -> list[Edge]:
        if start in self._inside_number:
            return []
        taken = {edge.end for edge in self.edges[start] if edge.amount}
        found = self.letters.known_at(start, self._lexicon.phrases)
        return [Edge(start, end, key) for key, end in found if end not in taken and end not in self._inside_number]
