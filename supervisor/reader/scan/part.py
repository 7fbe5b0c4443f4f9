"""A stretch of a scanned message."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

from supervisor.reader.scan.clauses import Clause, clauses_of
from supervisor.reader.scan.lattice import Edge
from supervisor.reader.scan.message import BULLET, ScannedMessage
from supervisor.reader.scan.tokens import ScannedToken
from supervisor.reader.vocabulary.target import Target

_LETTERS_BEHIND_BEST = 3


@dataclass(frozen=True)
class MessagePart:
    message: ScannedMessage
    start: int
    end: int
    omitted: tuple[range, ...] = ()
    """The positions of words that belong to another question."""

    @property
    def text(self) -> str:
        return BULLET.sub("", self.message.text[self.start : self.end], count=1).rstrip("-•*·").strip(" \t\n,+/")

    def tokens(self, target: Target | None = None) -> list[ScannedToken]:
        tokens = self.message.tokens(target)
        if self.omitted:
            tokens = [token for token in tokens if not any(token.start in span for span in self.omitted)]
        is_whole = self.start == 0 and self.end == len(self.message.text)
        return tokens if is_whole else [token for token in tokens if self.start <= token.start < self.end]

    def clauses(self, target: Target | None = None) -> list[Clause]:
        if target not in self._clauses:
            self._clauses[target] = clauses_of(self.tokens(target))
        return self._clauses[target]

    @cached_property
    def _clauses(self) -> dict[Target | None, list[Clause]]:
        return {}

    def without(self, tokens: Sequence[ScannedToken]) -> str:
        letters = list(self.message.text[: self.end])
        for token in tokens:
            letters[token.start : token.end] = " " * (token.end - token.start)
        return " ".join("".join(letters[self.start :]).split())

    def words(self, tokens: Sequence[ScannedToken]) -> list[str]:
        """As they were written: the pieces of one word stay together."""
        spans: list[tuple[int, int]] = []
        for token in sorted(tokens, key=lambda token: token.start):
            start = spans.pop()[0] if spans and spans[-1][1] == token.start else token.start
            spans.append((start, token.end))
        return [self.message.text[start:end] for start, end in spans]

    def through(self, last: "MessagePart") -> "MessagePart":
        return MessagePart(self.message, self.start, last.end)

    @cached_property
    def asked_for(self) -> set[Target]:
        """The tools that one of its phrases asks for, however the message is cut."""
        return set().union(*(self.message.lexicon.pointing(edge.phrase).asked for edge in self._edges))

    @cached_property
    def spoken_to(self) -> set[Target]:
        """The tools to which one of its phrases points, or gives a fact."""
        return set().union(*(self.message.lexicon.pointing(edge.phrase).told for edge in self._edges))

    @cached_property
    def hinted_at(self) -> set[Target]:
        """Of the other calculations to which a phrase points, those that know most of its letters."""
        lexicon = self.message.lexicon
        hinted = set().union(*(lexicon.pointing(edge.phrase).hinted for edge in self._edges))
        shared = {at for edge in self._edges if edge.amount or edge.phrase in lexicon.common for at in edge.positions}
        known = {target: set(shared) for target in hinted}
        for edge in self._edges:
            for target in hinted.intersection(lexicon.senses(edge.phrase)):
                known[target].update(edge.positions)
        most = max(map(len, known.values()), default=0)
        return {target for target in hinted if len(known[target]) >= most - _LETTERS_BEHIND_BEST} - self.asked_for

    @cached_property
    def _edges(self) -> list[Edge]:
        return self.message.lattice.edges_within(self.start, self.end)
