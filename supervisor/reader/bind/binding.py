"""What a message says to one tool."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from datetime import date
from functools import cached_property
from itertools import islice, pairwise

from pydantic import JsonValue

from agents.core.arguments import Values
from supervisor.reader.scan.clauses import Clause, Mood, asking_tokens
from supervisor.reader.scan.tokens import Pause, ScannedToken, any_has, stretches
from supervisor.reader.vocabulary.roles import Role
from supervisor.reader.vocabulary.target import Target

_CLAUSES_OF_A_STORY = 3
UP_TO = ("으로", "로", "까지")
"""The particles of an amount that is the new value, not the change: 6천으로 오르면."""


@dataclass(frozen=True, eq=False)
class Said:
    name: str
    value: JsonValue
    """None takes back what was said in an earlier turn."""
    token: ScannedToken
    cue: ScannedToken | None = None
    change: int = 0
    """1 or -1 if the value is added to an earlier one, or taken off it: 500 오르면."""

    @property
    def is_number(self) -> bool:
        return bool(self.token.amount or self.token.day) and self.name not in self.token.sense.means


@dataclass
class Binding:
    target: Target
    clauses: Sequence[Clause]
    today: date
    earlier: Values = field(default_factory=dict)
    """The values of the call that the message follows up on."""
    earlier_question: str = ""
    awaiting: str = ""
    said: list[Said] = field(default_factory=list)
    used: set[ScannedToken] = field(default_factory=set)
    settled: set[ScannedToken] = field(default_factory=set)
    """Denied, or about someone else: these tokens say nothing more."""
    doubted: set[ScannedToken] = field(default_factory=set)
    """Understood in themselves, but qualified in a way that is not."""
    part_of_year: set[ScannedToken] = field(default_factory=set)
    """Months that limit a sum in a way that does not give the year's total."""
    unused: list[str] = field(default_factory=list)
    foreign: str | None = None
    """The argument for which an amount was given in a foreign currency."""
    checks_result: bool = False
    """The message gives a result, and asks whether it is right."""
    someone_else: bool = False
    """The main figure is said to be another person's."""

    @cached_property
    def tokens(self) -> list[ScannedToken]:
        return [token for clause in self.clauses for token in clause.tokens]

    @cached_property
    def asking(self) -> list[ScannedToken]:
        return asking_tokens(self.clauses)

    @cached_property
    def valued(self) -> set[ScannedToken]:
        """The numbers that were given to an argument. It is read once binding is done."""
        return {said.token for said in self.said if said.is_number}

    @cached_property
    def _clause_of(self) -> dict[ScannedToken, Clause]:
        return {token: clause for clause in self.clauses for token in clause.tokens}

    def clause_of(self, token: ScannedToken) -> Clause:
        return self._clause_of[token]

    @property
    def asks_saving(self) -> bool:
        claims = {said.name for said in self.said if said.value and not said.token.has(Role.ASKS)} - {self.target.main}
        supposed = [token for clause in self.clauses if clause.mood is Mood.SUPPOSES for token in clause.tokens]
        words = (token.sense for token in (*supposed, *self.asking))
        names_claim = any(not claims.isdisjoint({*sense.announces, *sense.means}) for sense in words)
        return names_claim and any(token.has(Role.SAVING) for token in self.asking)

    def tells(self, clause: Clause) -> bool:
        """In a long story, so does whatever stands outside the sentence that asks."""
        is_story = sum(one.mood is Mood.TELLS for one in self.clauses) >= _CLAUSES_OF_A_STORY
        is_apart = not any(one.asks and one.sentence == clause.sentence for one in self.clauses)
        return clause.mood is Mood.TELLS or (is_story and is_apart)

    def is_announced(self, said: Said) -> bool:
        """By a word of its own clause."""
        return said.cue is not None and self.clause_of(said.cue) is self.clause_of(said.token)

    def is_denied(self, token: ScannedToken) -> bool:
        clause = self.clause_of(token)
        return any(token in clause.covered_by(other) for other in clause.tokens if other.has(Role.DENIAL))

    @cached_property
    def _places(self) -> dict[ScannedToken, tuple[list[ScannedToken], int]]:
        phrases = (phrase for clause in self.clauses for phrase in stretches(clause.tokens, Pause.LEAD))
        return {token: (phrase, index) for phrase in phrases for index, token in enumerate(phrase)}

    def before(self, token: ScannedToken) -> list[ScannedToken]:
        """In its clause and its item of a list, the nearest first."""
        clause, index = self._places[token]
        return clause[:index][::-1]

    def after(self, token: ScannedToken) -> list[ScannedToken]:
        clause, index = self._places[token]
        return clause[index + 1 :]

    def between(self, first: ScannedToken, last: ScannedToken) -> Sequence[ScannedToken]:
        return self.tokens[self.tokens.index(first) + 1 : self.tokens.index(last)]

    def leads_sum(self, token: ScannedToken) -> bool:
        """Whether the word is said of the sum after it: 세후 300, 세후 월 300."""
        rest = (other for other in self.after(token) if not other.has(Role.MONTHLY, Role.YEARLY))
        return any(other.is_sum for other in islice(rest, 1))

    def is_included(self, cue: ScannedToken, near: Sequence[ScannedToken]) -> bool:
        """The word names a sum that would come on top, and those near it say that it does not: 식대 포함."""
        on_top = self.target.cues.ruled_out.get(Role.INCLUDED, ())
        return any(name in on_top for name in cue.sense.announces) and any_has(near, Role.INCLUDED)

    def of(self, name: str) -> list[Said]:
        return [said for said in self.said if said.name == name]

    def latest(self, name: str) -> JsonValue:
        return next((said.value for said in reversed(self.of(name))), self.earlier.get(name))

    def say(
        self, name: str, value: JsonValue, token: ScannedToken, cue: ScannedToken | None = None, change: int = 0
    ) -> None:
        self.said.append(Said(name, value, token, cue, change))
        self.used.update(filter(None, (token, cue)))

    def withdraw(self, said: Said) -> None:
        self.said.remove(said)
        self.doubted.add(said.token)

    def set_aside(self, tokens: Iterable[ScannedToken]) -> None:
        for token in tokens:
            self.settled.add(token)
            self.used.add(token)

    def leave_out(self, tokens: Sequence[ScannedToken]) -> None:
        """These words are about something else. Whatever they said is unsaid, and the reply names them."""
        self.said = [said for said in self.said if said.token not in tokens]
        self.doubted.difference_update(tokens)
        self.set_aside(tokens)
        if any(token.is_value for token in tokens):
            self.unused.append("".join(_spaced(tokens)))

    def leave_unused(self, *tokens: ScannedToken | None) -> None:
        present = sorted(filter(None, tokens), key=lambda token: token.start)
        self.unused.append(" ".join(token.word for token in present))
        self.used.update(present)


def _spaced(tokens: Sequence[ScannedToken]) -> Iterator[str]:
    for before, token in pairwise([tokens[0], *tokens]):
        yield f" {token.written}" if token.start > before.end else token.written
