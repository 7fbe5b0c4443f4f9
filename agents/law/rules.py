"""The law's numbers, read from the YAML files in a specialist's `rules/` folder.

    child_credit:                      # the rule's key
      article: 소득세법 제59조의2
      basis: statute                   # or secondary
      checked: 2026-12-25
      2024-01-01:                      # the values that hold from this day
        age: 8                         # a whole number
        rate: 15%                      # an exact fraction; also 1/2 or 0.9182/7.09
        bands: {0: 6%, 14_000_000: 15%}    # a Scale, by where each band starts
      2026-01-01:                      # only what changes, the article, basis and checked date included
        age: 9
      2027-01-01:                      # new values are due and not known: the last ones stand in, under this name
        unconfirmed: 자녀세액공제 금액
      2030-01-01:                      # the rule ends, and answers say so by this name; with `null` it ends unsaid
        ended: 자녀세액공제

Values hold until an entry changes them. `years.yml` beside the rules maps each year for which they were all reviewed
to the day of that review. `shared.yml` lists the files of `agents/law/shared_rules/` that the specialist uses too.
"""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from datetime import date
from fractions import Fraction
from functools import cached_property
from pathlib import Path
from typing import Any, Literal, TypeVar, get_args

from agents.law.arithmetic import Exact, Scale
from knowledge.citations import Source
from knowledge.errors import ChangguError
from korean.yaml_files import read_yaml

Basis = Literal["statute", "secondary"]
Value = Exact | Scale | date
T = TypeVar("T")

YEARS_FILE = "years.yml"
_SHARED_FILE = "shared.yml"
_SHARED_FOLDER = Path(__file__).with_name("shared_rules")
_PROVENANCE = ("article", "basis", "checked")
_MARKS = ("unconfirmed", "ended")
"""These describe one entry, and the next does not inherit them."""
_ARTICLE = re.compile(r"(?P<title>.+?)(?: (?P<section>(?:제\d|부칙|별표).*))?")


@dataclass(frozen=True)
class Rule:
    """A provision as it stands from one day."""

    key: str
    since: date
    source: Source
    basis: Basis
    checked: date
    values: Mapping[str, Value]
    unconfirmed: str = ""
    """Its Korean name, if the values are only the last known ones."""
    ended: str = ""
    """Its Korean name, if it no longer applies. The values are its last ones."""

    def whole(self, name: str) -> int:
        """An amount in won, an age or a count."""
        return self._value(name, int)

    def rate(self, name: str = "rate") -> Fraction:
        return self._value(name, Fraction)

    def scale(self, name: str = "rates") -> Scale:
        return self._value(name, Scale)

    def day(self, name: str) -> date:
        return self._value(name, date)

    def _value(self, name: str, sort: type[T]) -> T:
        value = self.values.get(name)
        if not isinstance(value, sort):
            raise ChangguError(f"The tax rule {self.key} from {self.since} needs a {sort.__name__} named {name}.")
        return value


class RuleBook:
    """Every edition of one specialist's rules. The files are read on first use."""

    def __init__(self, specialist_folder: Path) -> None:
        self.folder = specialist_folder / "rules"
        self._by_day: dict[date, Rules] = {}

    @cached_property
    def years(self) -> tuple[int, ...]:
        """The years that were reviewed, oldest first. None for a specialist that has no tax rules."""
        path = self.folder / YEARS_FILE
        return tuple(sorted(_read(path))) if path.is_file() else ()

    @cached_property
    def editions(self) -> dict[str, dict[date, Rule | None]]:
        editions: dict[str, dict[date, Rule | None]] = {}
        for path in self._files():
            for key, entry in _read(path).items():
                try:
                    if key in editions:
                        raise ValueError("another file has the same key")
                    editions[key] = dict(_editions(key, entry))
                except (TypeError, ValueError) as error:
                    raise ChangguError(f"{path}: mend the rule {key}: {error}.") from error
        return editions

    def _files(self) -> list[Path]:
        listing = self.folder / _SHARED_FILE
        shared = [_SHARED_FOLDER / f"{name}.yml" for name in _read(listing)["files"]] if listing.is_file() else []
        return [*shared, *sorted(set(self.folder.glob("*.yml")) - {self.folder / YEARS_FILE, listing})]

    def on(self, day: date) -> "Rules":
        if day not in self._by_day:
            self._by_day[day] = Rules(self, day)
        return self._by_day[day]

    def of_year(self, year: int) -> "Rules":
        """The rules as the year ends, which is when a year's tax is settled."""
        return self.on(date(year, 12, 31))


@dataclass(frozen=True)
class Rules:
    """The rules in force on one day."""

    book: RuleBook
    day: date

    def get(self, key: str) -> Rule | None:
        """None before the rule begins and after it ends."""
        rule = self._in_force[key]
        return None if rule and rule.ended else rule

    def ended(self, key: str) -> Rule | None:
        """The rule, if it has ended and answers must say so."""
        rule = self._in_force[key]
        return rule if rule and rule.ended else None

    def __getitem__(self, key: str) -> Rule:
        rule = self._in_force[key]
        if rule is None or rule.ended:
            raise ChangguError(f"The tax rule {key} in {self.book.folder} has no values for {self.day}.")
        return rule

    @cached_property
    def since(self) -> date:
        """The day of the last change to any rule. Days that share it have the same rules."""
        return max(since for editions in self.book.editions.values() for since in editions if since <= self.day)

    @cached_property
    def _in_force(self) -> dict[str, Rule | None]:
        return {
            key: next((editions[since] for since in reversed(editions) if since <= self.day), None)
            for key, editions in self.book.editions.items()
        }


def _read(path: Path) -> dict[Any, Any]:
    try:
        return read_yaml(path, dict[Any, Any])
    except ValueError as error:
        raise ChangguError(f"not a YAML mapping: {error}") from error


def _editions(key: str, entry: dict[Any, Any]) -> Iterator[tuple[date, Rule | None]]:
    fields = {name: entry[name] for name in _PROVENANCE if name in entry}
    days = [name for name in entry if name not in _PROVENANCE]
    if not days or not all(isinstance(day, date) for day in days):
        raise ValueError("its values must stand under the dates from which they hold")
    for since in sorted(days):
        fields = {name: written for name, written in fields.items() if name not in _MARKS} | (entry[since] or {})
        yield since, None if entry[since] is None else _rule(key, since, fields)


def _rule(key: str, since: date, fields: dict[str, Any]) -> Rule:
    article = _ARTICLE.fullmatch(fields.get("article", ""))
    if not article or fields.get("basis") not in get_args(Basis) or not isinstance(fields.get("checked"), date):
        raise ValueError(f"it needs an article, a basis ({', '.join(get_args(Basis))}) and a checked date")
    values = {name: _value(written) for name, written in fields.items() if name not in (*_PROVENANCE, *_MARKS)}
    source = Source(title=article["title"], section=article["section"])
    return Rule(
        key, since, source, fields["basis"], fields["checked"], values, *(fields.get(mark, "") for mark in _MARKS)
    )


def _value(written: object) -> Value:
    if isinstance(written, date):
        return written
    if isinstance(written, dict):
        return Scale(tuple(sorted((int(start), _number(value)) for start, value in written.items())))
    return _number(written)


def _number(written: object) -> Exact:
    if isinstance(written, int):
        return written
    if not isinstance(written, str):
        raise TypeError(f"{written!r} is not exact; write a whole number, 4.5% or 3/2")
    if written.endswith("%"):
        return Fraction(written.removesuffix("%")) / 100
    numerator, _, denominator = written.partition("/")
    return Fraction(numerator) / Fraction(denominator or 1)
