"""Exact arithmetic on won: whole numbers and fractions, never floats."""

from collections.abc import Iterator
from dataclasses import dataclass
from decimal import Decimal
from fractions import Fraction
from functools import cached_property, lru_cache

Exact = int | Fraction

MONTHS = 12


def cut(amount: Exact, unit: int = 1) -> int:
    """Drop what is under `unit`, as the tax laws do: they never round up."""
    return amount.numerator // (amount.denominator * unit) * unit


def share(amount: int, rate: Exact) -> int:
    """`cut(amount * rate)`, without the cost of making a fraction."""
    return amount * rate.numerator // rate.denominator


def excess(amount: int, threshold: int) -> int:
    """The part of `amount` above `threshold`. It is also how a deduction is taken, since none goes below zero."""
    return max(amount - threshold, 0)


@lru_cache(maxsize=256)
def percent(rate: Exact) -> str:
    """`Fraction(19, 400)` is 4.75%."""
    hundredths = Decimal(rate.numerator * 100) / rate.denominator
    return f"{round(hundredths, 4).normalize():f}%"


@dataclass(frozen=True)
class Scale:
    """Bands, each given by where it starts and by its rate or amount."""

    bands: tuple[tuple[int, Exact], ...]

    def slices(self, amount: Exact) -> Iterator[tuple[Exact, Exact]]:
        """The part of `amount` in each band that it enters, with that band's rate."""
        ends = [*(start for start, _ in self.bands[1:]), amount]
        for (start, rate), end in zip(self.bands, ends, strict=True):
            if amount > start:
                yield min(amount, end) - start, rate

    def progressive(self, amount: Exact) -> Exact:
        """Each slice at its own rate, added up."""
        for start, rate, offset in self._quick_table:
            if amount > start:
                return amount * rate - offset
        return 0

    @cached_property
    def _quick_table(self) -> list[tuple[int, Exact, Exact]]:
        """Highest band first, each with its 누진공제: what to take off after applying its rate to the whole amount."""
        return [
            (start, rate, start * rate - sum(part * lower for part, lower in self.slices(start)))
            for start, rate in reversed(self.bands)
        ]

    def exceeded(self, amount: Exact) -> Exact:
        """The value of the last band whose start `amount` is above (초과), or of the first band."""
        return next((value for start, value in reversed(self.bands) if amount > start), self.bands[0][1])

    def reached(self, amount: Exact) -> Exact:
        """The value of the last band whose start `amount` is at or above (이상), or zero."""
        return next((value for start, value in reversed(self.bands) if amount >= start), 0)
