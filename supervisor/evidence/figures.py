"""The numbers of a text, each with the words that say what it is of."""

import re
from dataclasses import dataclass
from decimal import Decimal

from korean.amounts import OTHER, WON, Amount, amounts_in
from korean.endings import stem_of
from korean.folding import plain
from korean.numerals import with_digits

_SIGN_THAT_IS_NO_MINUS = re.compile(r"[-−](?=\d)")
_WORD = re.compile(r"[가-힣]+|[a-z]{2,}")
_CLAUSE_BREAK = re.compile(r"[,;(]|\.(?: |$)| / |\|")
_ASIDE = re.compile(r"\([^()]*\)")
_ROW_HEAD = re.compile(r"\W*(?:[^:/|]+: )?([^:/|]+?)\s*(?: / |\|)|\W*([^:/|]+?):")
_QUALIFIERS = {"최대", "최소", "최고", "이내", "까지", "한도", "기준", "경우", "매월", "연간", "각각", "모두"}
_SAME_UNITS = {"년차": "년", "주차": "주", "번": "회", "개": "회", "킬로": "km"}
_FULL_HOUR = re.compile(r"(?<=\d):00(?!\d)")
_NOON, _LONGEST_ROW = 12, 30


@dataclass(frozen=True)
class StatedFigure:
    written: str
    values: frozenset[Decimal]
    """Whatever it may stand for: a bare 14 in a table may be 14만 원."""
    unit: str
    lead_in: str
    """The text since the figure before it."""
    label: frozenset[str]
    """The stems that set it apart from the text's other figures: the word before it, and its row's heading."""
    group: int
    """Figures that could be mixed up share it: those of one line, or of all of a text's rows and short lines."""

    def equals(self, other: "StatedFigure") -> bool:
        return self.is_like(other) and not self.values.isdisjoint(other.values)

    def is_like(self, other: "StatedFigure") -> bool:
        return self.unit == other.unit or not (self.unit and other.unit)


def figures_in(text: str) -> list[StatedFigure]:
    text = _SIGN_THAT_IS_NO_MINUS.sub(" ", with_digits(plain(text)))
    in_thousands = bool(re.search(r"단위\W*천", text))
    figures = []
    for number, line in enumerate(_FULL_HOUR.sub("시", text).splitlines(), 1):
        head, start = _ROW_HEAD.match(line), 0
        group = 0 if head or len(line) <= _LONGEST_ROW else number
        for amount in amounts_in(line):
            if amount.value == 1 and not line[amount.start].isdigit():
                continue  # 한 번, 하나
            lead_in = line[start : amount.start]
            nearest = stems_in(_CLAUSE_BREAK.split(_ASIDE.sub("", lead_in).rstrip("( "))[-1])[-1:]
            heading = stems_in(head[1] or head[2]) if head and head.end() <= amount.start else []
            values = _values(amount, in_thousands=in_thousands)
            figures.append(
                StatedFigure(
                    line[amount.start : amount.end],
                    values,
                    _unit(amount),
                    lead_in,
                    frozenset([*nearest, *heading]),
                    group,
                )
            )
            start = start if amount.value == 1 else amount.end  # 1박 and 1인당 part no figure from its word
    return figures


def stems_in(text: str) -> list[str]:
    stems = (stem_of(word).text for word in _WORD.findall(text.lower()))
    return [stem for stem in stems if len(stem) > 1 and stem not in _QUALIFIERS]


def _values(amount: Amount, *, in_thousands: bool) -> frozenset[Decimal]:
    values = {amount.value, *map(Decimal, amount.readings)}
    if amount.counter == "시":
        values.add(amount.value % _NOON + _NOON)  # 밤 10시 is 22시
    if in_thousands and not amount.scaled:
        values.add(amount.value * 1000)
    return frozenset(values)


def _unit(amount: Amount) -> str:
    unit = amount.counter if amount.unit == OTHER else amount.unit or (WON if amount.money and amount.scaled else "")
    return _SAME_UNITS.get(unit, unit)
