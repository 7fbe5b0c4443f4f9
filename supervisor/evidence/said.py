"""What the person said, in this message and earlier in the thread: all that a model may put into a tool call."""

import json
import re
from collections.abc import Sequence
from datetime import date
from decimal import Decimal
from fractions import Fraction

from agents.core.arguments import Count, Day, Flag, Kind, Money, OneOf, Structure, Year
from agents.core.specialist import Mention
from korean.amounts import amounts_in
from korean.dates import years_from_now
from korean.folding import squeezed
from korean.hangul import is_hangul
from korean.numerals import with_digits
from supervisor.evidence.dates import is_given
from supervisor.tasks import Call
from supervisor.turn import Turn

SHORTEST_STEM = 2
_MONTHLY = re.compile(r"월|달|month", re.IGNORECASE)
_YEARLY = re.compile(r"연|년|해|year|annual", re.IGNORECASE)
_LOSS = re.compile(r"손[실해]|loss", re.IGNORECASE)
_HALVES = re.compile(r"반반|절반|반씩|5\s?[:대]\s?5|half", re.IGNORECASE)
_COUNTED_BY_LISTING = ("명", "채", "쪽")  # "아내와 어머니" is two people without a numeral


class PersonsWords:
    def __init__(self, turn: Turn) -> None:
        self._turn = turn
        self._words = "\n".join([*(earlier.question for earlier in turn.history), turn.text])
        self._carried = [value for earlier in turn.history for value in earlier.call.values()]
        self._worked_out_days: set[date] = set()
        amounts = [*amounts_in(self._words), *amounts_in(with_digits(self._words))]
        self._numbers = {amount.value for amount in amounts if not amount.money}
        self.sums = {0, *(value for value in self._carried if isinstance(value, int))}
        """In won, at every scale that the words allow: `5천` is 5,000 or 5천만."""
        self.sums |= {won for amount in amounts if amount.money or not amount.unit for won in amount.readings}

    def admit(self, result: Fraction | date) -> None:
        """What code has worked out from their numbers counts as said."""
        if isinstance(result, date):
            self._worked_out_days.add(result)
            return
        self.sums.add(int(result))
        self._numbers.add(Decimal(result.numerator) / result.denominator)

    def holds_number(self, value: Fraction) -> bool:
        return value in self.sums or value in map(Fraction, self._numbers)

    def flaw_in(self, call: Call) -> str | None:
        """The first argument with a value that the person did not give, in this turn or an earlier one."""
        read = [task.call for task in self._turn.read_tasks if task.call and task.agent == call.agent]
        for name in call.arguments:
            trusted = (*read, *(each.call for each in self._turn.history))
            earlier = [value for each in trusted for value in each.values(name)]
            kind = self._turn.tool(call).kinds[name]
            if not all(value in earlier or self.holds(value, kind) for value in call.values(name)):
                return name
        return self._misread(call)

    def _misread(self, call: Call) -> str | None:
        """The first head count, option or yes-or-no that the words rule out.

        These are said without numerals too, so only the reader can tell. It is trusted only if it has accounted for
        every word of a thread's first message.
        """
        tasks, tool = self._turn.read_tasks, self._turn.tool(call)
        if tool.sort != "calculation" or self._turn.history or len(tasks) != 1:
            return None
        read = tasks[0].call
        if not read or tasks[0].doubt or tasks[0].unused or (read.agent, read.tool) != (call.agent, call.tool):
            return None
        for name, value in call.arguments.items():
            if value is not None and value != read.arguments.get(name) and self._rules_out(name, value, read):
                return name
        return None

    def _rules_out(self, name: str, value: object, read: Call) -> bool:
        tool = self._turn.tool(read)
        kind, as_read = tool.kinds[name], read.arguments.get(name)
        if isinstance(kind, Count) and kind.unit in ("명", "채") and isinstance(value, int):
            if value in self._numbers:
                return False
            if isinstance(as_read, int) and as_read in self._numbers:
                # Not every person who is mentioned counts, and a home that is being bought adds one.
                return value > as_read if kind.unit == "명" else value != as_read + 1
            names_nobody = all(isinstance(tool.kinds[other], Money | Year | Day) for other in read.arguments)
            return kind.unit == "명" and names_nobody and value > kind.low
        if isinstance(kind, OneOf) and as_read is not None:  # who gives to whom is for the model to tell
            return {as_read, value} not in [{*pair} for pair in kind.counterparts.items()]
        if isinstance(kind, OneOf | Flag) and as_read is None:  # it guessed what the tool would have asked
            return tool.call(read.arguments, self._turn.scope).awaiting == name
        return False

    def holds(self, value: object, kind: Kind) -> bool:
        """By the numbers and names in the words alone. Any flag, option or search term passes."""
        if isinstance(kind, Structure):  # the model chooses its fields, and may not bring in a person
            texts = re.findall(r'"([^"]*)"', json.dumps(value, ensure_ascii=False))
            people = [each for text in texts if not text.isascii() for each in self._turn.mentions(text)]
            return all(self.holds_name(each, texts) for each in people if each.of == "person")
        if isinstance(kind, Day):
            return is_given(str(value), self._words, self._turn.scope.today, self._worked_out_days)
        if not isinstance(kind, Money | Count | Year):
            return True
        if not isinstance(value, int | float):
            return False
        if isinstance(kind, Money):
            return self._holds_sum(value, kind)
        if isinstance(kind, Year) or kind.unit == "년생":
            return self._holds_year(value)
        if kind.unit == "개월" and not self._numbers.isdisjoint({Decimal(value) / 12, Decimal(value) // 12 or None}):
            return True  # 1년 6개월
        halves = kind.unit == "%" and value * 2 == 100 and bool(_HALVES.search(self._words))
        return kind.unit in _COUNTED_BY_LISTING or halves or value == 0 or Decimal(str(value)) in self._numbers

    def holds_name(self, mention: Mention, model_wrote: Sequence[str]) -> bool:
        """A name that the person did not write may be one that the records know, or be made of their words.

        It may not be a person's, nor stand in for another of its sort that they did write, except in translation.
        """
        said = squeezed(" ".join([self._words, *map(str, self._carried)]))
        written = [other.value for other in self._turn.mentions(self._turn.text) if other.of == mention.of]
        if squeezed(mention.value) in said or mention.value in written:
            return True
        kept, in_korean = squeezed(" ".join(model_wrote)), is_hangul(squeezed(mention.value))
        replaces = any(squeezed(name) not in kept and not (in_korean and name.isascii()) for name in written)
        words = [squeezed(word) for word in mention.value.split()]
        reworded = len(words) > 1 and all(word[:SHORTEST_STEM] in said for word in words)
        return mention.of != "person" and not replaces and (mention.known or reworded)

    def _holds_sum(self, value: float, kind: Money) -> bool:
        sums = set(self.sums)
        if kind.per == "year" and _MONTHLY.search(self._words):
            sums |= {won * 12 for won in self.sums}
        if kind.per == "month" and _YEARLY.search(self._words):
            sums |= {won // 12 for won in self.sums}
        return value in sums or (-value in sums and bool(_LOSS.search(self._words)))

    def _holds_year(self, value: float) -> bool:
        this_year = self._turn.scope.today.year
        return value - this_year in (0, *years_from_now(self._words)) or bool(
            {Decimal(value), Decimal(value) % 100} & self._numbers
        )
