"""Step 2, bind: give each value, name and telling word of a message to one of a tool's arguments."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from datetime import date
from itertools import takewhile

from pydantic import JsonValue

from agents.common.arguments import Flag, Money, Values, Year
from agents.common.reading.amounts import FOREIGN
from agents.common.reading.figures import distance, fits, number_for, period_markers, won_for, year_meant
from agents.common.reading.lexicon import Target
from agents.common.reading.tokens import Pause, Token, any_has, stretches

_TO, _FROM = ("한테", "에게", "께", "앞으로"), ("한테서", "에게서", "께서", "한테로부터", "에게로부터")
_SUBJECT = ("이", "가", "은", "는", "께서")

UNUSED = ""
"""Stands for the argument of a fact that does not matter."""


@dataclass(frozen=True, eq=False)
class Said:
    name: str
    value: JsonValue
    """None takes back what was said in an earlier turn."""
    token: Token
    cue: Token | None = None
    change: int = 0
    """1 or -1 if the value is added to an earlier one, or taken off it: 500 오르면."""

    @property
    def is_number(self) -> bool:
        return bool(self.token.amount or self.token.day) and self.name not in self.token.sense.means


@dataclass
class Binding:
    target: Target
    tokens: Sequence[Token]
    said: list[Said] = field(default_factory=list)
    used: set[Token] = field(default_factory=set)
    unused: list[str] = field(default_factory=list)
    foreign: str | None = None
    """The argument for which an amount was given in a foreign currency."""
    someone_else: bool = False
    """The main figure is said to be another person's."""

    def of(self, name: str) -> list[Said]:
        return [said for said in self.said if said.name == name]


def bind(tokens: Sequence[Token], target: Target, today: date, earlier: Values, awaiting: str = "") -> Binding:
    """`earlier` and `awaiting` describe the call that the message follows up on, if any."""
    binder = _Binder(Binding(target, tokens), today, earlier, awaiting)
    binder.take_denials()
    binder.take_numbers()
    binder.set_others_aside()
    binder.take_words()
    return binder.binding


class _Binder:
    def __init__(self, binding: Binding, today: date, earlier: Values, awaiting: str) -> None:
        self.binding, self.today, self.earlier = binding, today, earlier
        self.tokens, self.target, self.kinds = binding.tokens, binding.target, binding.target.kinds
        self.awaiting = awaiting if awaiting in self.kinds else ""
        self.clause = {token: clause for clause in stretches(self.tokens, Pause.LEAD) for token in clause}
        self.settled: set[Token] = set()
        """Denied, or about someone else: these say nothing more."""

    def take_denials(self) -> None:
        for place, token in enumerate(self.tokens):
            if token.has("denial", "denies_next") and not (token.sense.means or token.has("words")):
                denied = [t for t in self._denied_by(place) if self._deny(t, replaced=token.has("instead"))]
                self.settled.update(denied)
                self.binding.used.update([*denied, token] if denied else ())
            if token.has("dismisses"):
                clause = self.clause[token]
                dismissed = [other for other in clause[: clause.index(token)] if other.sense.means][-1:]
                self.settled.update(dismissed)
                self.binding.used.update(dismissed)

    def _denied_by(self, place: int) -> list[Token]:
        """The nearest word that says something, and those listed with it: 배우자랑 자녀 없어요."""
        token = self.tokens[place]
        if token.has("denies_next"):
            return [t for t in self.tokens[place + 1 : place + 4] if not _is_idle(t)][:1]
        denied: list[Token] = []
        for other in reversed(self.tokens[max(0, place - 8) : place]):
            listed = other.tail.endswith(("랑", "와", "과", "나", "도")) or self.clause[other] == [other]
            if other.pause > Pause.AND or (denied and not listed) or other.has("denial"):
                break
            if not _is_idle(other):
                denied.append(other)
        return denied

    def _deny(self, token: Token, *, replaced: bool) -> bool:
        if token.is_value and not token.sense.means:
            return replaced
        for name, value in token.sense.means.items():
            self._say(name, not value if isinstance(self.kinds[name], Flag) else None, token)
        for name in token.sense.announces:
            self._say(name, None, token)
        takes_back = replaced and (token.mention is not None or token.has("asks", "hints", "cue", "sibling"))
        return bool(token.sense.means or token.sense.announces or token.has("absent", "unused") or takes_back)

    def take_numbers(self) -> None:
        for place, token in enumerate(self.tokens):
            if (token.amount or token.day) and token not in self.settled and not token.sense.means:
                name, cue = self._argument_for(place)
                if name == UNUSED:
                    self._leave_unused(token, cue)
                elif name is not None:
                    self._take_number(place, name, cue)

    def _argument_for(self, place: int) -> tuple[str | None, Token | None]:
        token = self.tokens[place]
        if self.awaiting and len(self.tokens) == 1 and fits(self.kinds[self.awaiting], token, announced=True):
            return self.awaiting, None
        for cue in self._cues_near(place):
            if (name := self._announced(cue, token)) is not None:
                return name, cue
        if not token.is_value and not self.awaiting:
            return None, None
        name = self._unannounced(token)
        return (UNUSED if name is None and self._is_harmless(token) else name), None

    def _cues_near(self, place: int) -> list[Token]:
        """Where the word that announces a value may stand, the likeliest first."""
        token = self.tokens[place]
        clause = self.clause[token]
        index = clause.index(token)
        before, after = clause[max(0, index - 8) : index][::-1], clause[index + 1 : index + 9]
        free = [t for t in _until(before, lambda t: t.is_value and _alike(t, token)) if not self._has_spoken(t, token)]
        ahead = [t for i, t in enumerate(after) if not self._is_needed(after[i + 1 :], token)]
        if not token.is_value:
            return [*before[:1], *after[:1]]
        earlier = _until(self.tokens[max(0, place - 10) : place][::-1], lambda t: t.has("own") or t.pause > Pause.LINE)
        if any_has(before[:1], "own") and not free[1:]:
            return ahead
        return [*free, *ahead, *(t for t in earlier if t not in self.binding.used or self._runs_on(t, token))]

    def _has_spoken(self, cue: Token, token: Token) -> bool:
        return any(said.cue is cue and _alike(said.token, token) for said in self.binding.said)

    def _runs_on(self, cue: Token, token: Token) -> bool:
        """Whether the value continues a list: 아이 12살, 4살."""
        numbers = [said for said in self.binding.said if said.is_number]
        return bool(numbers) and numbers[-1].cue is cue and (_alike(numbers[-1].token, token) or not _is_sum(token))

    def _is_needed(self, rest: Sequence[Token], token: Token) -> bool:
        """Whether a cue that stands before `rest` must be kept for a later value: 5천에 연금저축 400."""
        values = sum(other.is_value and _alike(other, token) for other in rest)
        return values > sum(self._announced(other, token) is not None for other in rest)

    def _announced(self, cue: Token, token: Token) -> str | None:
        if cue in self.settled:
            return None
        fitting = [name for name in cue.sense.announces if fits(self.kinds[name], token, announced=True)]
        if not token.is_value:
            return next((name for name in fitting if not isinstance(self.kinds[name], Money)), None)
        return fitting[0] if fitting else UNUSED if cue.has("unused") and not self._is_year(token) else None

    def _is_year(self, token: Token) -> bool:
        return fits(Year(""), token, announced=False)

    def _unannounced(self, token: Token) -> str | None:
        if self.awaiting and fits(self.kinds[self.awaiting], token, announced=True):
            return self.awaiting
        if not token.is_value:
            return None
        years = [name for name, kind in self.kinds.items() if isinstance(kind, Year)]
        latest = list(self.earlier)[-1:]
        names = [
            n for n in (*self.target.listed("bare"), *latest, *years) if fits(self.kinds[n], token, announced=False)
        ]
        taken = {said.name for said in self.binding.said if said.is_number and said.cue}
        names = [name for name in names if name not in taken] or names
        return min(names[:2], key=lambda name: self._stretch(name, token), default=None)

    def _stretch(self, name: str, token: Token) -> float:
        """How far the value would move the argument: after 연금저축 400, `600이면?` is not about the salary."""
        kind, before = self.kinds[name], self.earlier.get(name)
        if isinstance(kind, Money) and isinstance(before, int) and token.amount:
            return distance(won_for(kind, token.amount, (None, "month")), before)
        return 0.0 if name == self.target.main else float("inf")

    def _is_harmless(self, token: Token) -> bool:
        return token.amount is not None and token.amount.unit in self.target.listed("unused_units")

    def _leave_unused(self, token: Token, cue: Token | None) -> None:
        tokens = sorted(filter(None, (cue, token)), key=lambda t: t.start)
        self.binding.unused.append(" ".join(t.word for t in tokens))
        self.binding.used.update(tokens)

    def _take_number(self, place: int, name: str, cue: Token | None) -> None:
        token, kind = self.tokens[place], self.kinds[name]
        if token.amount is None:
            self._say(name, token.day, token, cue)
        elif token.amount.unit == FOREIGN:
            self.binding.foreign = name
            self.binding.used.update(filter(None, (token, cue)))
        elif isinstance(kind, Money):
            markers, change = period_markers(self.tokens, place), self._change(place, name)
            periods = self._periods(name, token, markers)
            self.binding.used.update(markers if kind.per else ())
            self._say(name, won_for(kind, token.amount, periods, is_change=bool(change)), token, cue, change)
        else:
            self._say(name, number_for(kind, token.amount, self.today), token, cue, self._change(place, name))

    def _periods(self, name: str, token: Token, markers: list[Token]) -> tuple[str | None, ...]:
        if markers:
            return ("month" if markers[0].has("monthly") else "year",)
        if name in self.target.listed("monthly"):
            return ("month", "year")
        return ("month",) if token.tail.startswith("씩") else (None, "month") if name == self.target.main else (None,)

    def _change(self, place: int, name: str) -> int:
        token = self.tokens[place]
        clause = self.clause[token]
        near = [t for t in self.tokens[max(0, place - 1) : place + 3] if t in clause]
        if token.tail.startswith(("으로", "로", "까지")) or not (name in self.earlier or self.binding.of(name)):
            return 0
        return 1 if any_has(near, "more") else -1 if any_has(near, "less") else 0

    def set_others_aside(self) -> None:
        """Of `내 연봉 5600, 남편 연봉 7000` one figure counts: that of the person who is asked about."""
        main = [said for said in self.binding.of(self.target.main) if said.is_number]
        if not self.target.settings.get("personal"):
            return
        owners = {said: owner for said in main if (owner := self._owner_of(said.token))}
        asked_about = next(filter(None, (self._owner_of(t) for t in self.tokens if t.has("asks"))), None)
        if asked_about and not owners and main and main[0].token.start < asked_about.start:
            asked_about = None
        people = [*owners.values(), *filter(None, [asked_about])]
        self.settled.update(people)
        self.binding.used.update(people)
        has_own = len(owners) < len(main) or (
            self.target.main in self.earlier and not any(t.asking for t in self.tokens)
        )
        self.binding.someone_else = bool(people) and (not has_own or asked_about is not None)
        if owners and has_own and not any_has(self.tokens, "each"):
            for said in main:
                if (said in owners) != self.binding.someone_else:
                    self.binding.said.remove(said)
                    self.binding.unused.append(" ".join(t.word for t in (owners.get(said), said.cue, said.token) if t))

    def _owner_of(self, token: Token) -> Token | None:
        clause = self.clause[token]
        for other in reversed(clause[: clause.index(token)]):
            if other.has("other") and other not in self.settled:
                return other
            if other.has("own") or not (_is_idle(other) or self.target.main in other.sense.announces):
                break
        return None

    def take_words(self) -> None:
        spoken = {said.cue for said in self.binding.said}
        for token in self.tokens:
            if token in self.settled:
                continue
            if token.mention and token.mention.of in self.target.name_sorts:
                self._say(self.target.name_sorts[token.mention.of], token.mention.value, token)
                continue
            for name, value in token.sense.means.items():
                if name in token.sense.counts or token not in spoken or name not in token.sense.announces:
                    self._say(name, self._as_giver(token, value), token)
            self._take_year(token)
            if token.has("yes", "no") and isinstance(self.kinds.get(self.awaiting), Flag):
                self._say(self.awaiting, token.has("yes"), token)

    def _as_giver(self, token: Token, value: JsonValue) -> JsonValue:
        """People name either side of a transfer: in `아들한테 주면` the giver is a parent."""
        swaps = self.target.settings.get("swaps", {})
        if not isinstance(value, str) or value not in swaps:
            return value
        gives, takes = any_has(self.tokens, "gives"), any_has(self.tokens, "takes")
        if token.tail.startswith(_TO) and not token.tail.startswith(_FROM):
            receives = not takes and (gives or value in self.target.listed("usual_takers"))
        else:
            receives = takes and not gives and token.tail in _SUBJECT
            receives = receives or (not token.tail and not takes and value in self.target.listed("usual_takers"))
        return str(swaps[value]) if receives else value

    def _take_year(self, token: Token) -> None:
        year = year_meant(token, self.today)
        if (year or token.has("this_year")) and not (token.sense.means or token.sense.announces):
            for name, kind in self.kinds.items():
                if isinstance(kind, Year):
                    self._say(name, year, token)

    def _say(self, name: str, value: JsonValue, token: Token, cue: Token | None = None, change: int = 0) -> None:
        self.binding.said.append(Said(name, value, token, cue, change))
        self.binding.used.update(filter(None, (token, cue)))


def _is_idle(token: Token) -> bool:
    telling = token.sense.means or token.sense.announces or token.has("absent", "unused", "asks", "other")
    return not telling and token.has("filler", "monthly", "yearly", "this_year")


def _is_sum(token: Token) -> bool:
    return token.amount is not None and token.amount.money


def _alike(one: Token, other: Token) -> bool:
    if one.amount is None or other.amount is None:
        return bool(one.day and other.day)
    return fits(Money(""), one, announced=True) == fits(Money(""), other, announced=True) and (
        fits(Money(""), one, announced=True) or one.amount.unit == other.amount.unit
    )


def _until(tokens: Sequence[Token], stops: Callable[[Token], bool]) -> list[Token]:
    return list(takewhile(lambda token: not stops(token), tokens))
