"""From a number as it was said to an argument's value: who can take it, at what scale and for what period."""

import math
from collections.abc import Sequence
from datetime import date

from agents.core.arguments import Count, Day, Kind, Money, Year
from korean.amounts import FOREIGN, WON, Amount
from supervisor.reader.scan.tokens import Pause, ScannedToken
from supervisor.reader.vocabulary.roles import Role

_CALENDAR_YEARS = range(1950, 2101)
_SHORT_YEARS = range(15, 40)
_ALSO_COUNTED_IN = {"년": ("년차",), "채": ("개",), "일": ("개",), "시간": ("분",)}
_OLDEST_BY_BARE_WORD = 9
_ANY_SUM = Money("")
_RELATIVE_YEARS = {Role.TWO_YEARS_AGO: -2, Role.LAST_YEAR: -1, Role.NEXT_YEAR: 1}


def fits(kind: Kind, token: ScannedToken, *, announced: bool) -> bool:
    """A count with no unit (애 둘, 근속 20) fits only an argument that a word announces or the bot asked for."""
    amount = token.amount
    if amount is None:
        return isinstance(kind, Day) and bool(token.day)
    if isinstance(kind, Money):
        return amount.unit in (WON, FOREIGN) or (not amount.unit and (amount.money or not amount.scaled))
    if isinstance(kind, Year):
        if amount.unit == "년":
            may_be_short = announced or token.word.endswith("년도")
            return amount.value in _CALENDAR_YEARS or (may_be_short and amount.value in _SHORT_YEARS)
        return announced and not amount.unit and amount.value in _CALENDAR_YEARS
    if not isinstance(kind, Count):
        return False
    if amount.unit:
        same = amount.unit == kind.unit or (announced and amount.unit in _ALSO_COUNTED_IN.get(kind.unit, ()))
        same |= kind.unit == "일" and amount.counter in ("번", "회")  # 야근 3번
        is_calendar_year = kind.unit == "년" and (amount.value in _CALENDAR_YEARS or token.word.endswith("년도"))
        return same and not is_calendar_year
    counts_heads = kind.unit in ("명", "채") or not amount.scaled or amount.value > _OLDEST_BY_BARE_WORD
    is_age = kind.unit == "세" and amount.scaled  # 서른넷인데
    return (announced or is_age) and counts_heads and kind.low <= amount.value <= kind.high


def number_for(kind: Kind, amount: Amount, today: date) -> int | float:
    value = int(amount.value) if amount.value % 1 == 0 else float(amount.value)
    if amount.unit == "분":
        return value / 60
    if isinstance(kind, Year) and value < 100:
        return value + 2000
    if isinstance(kind, Count) and kind.unit == "년생" and value < 100:
        return value + (2000 if value <= today.year % 100 else 1900)
    return value


def is_relative_year(token: ScannedToken) -> bool:
    return token.has(Role.THIS_YEAR, *_RELATIVE_YEARS)


def year_meant(token: ScannedToken, today: date) -> int | None:
    return next((today.year + shift for role, shift in _RELATIVE_YEARS.items() if token.has(role)), None)


def year_in(token: ScannedToken, today: date) -> int | None:
    """The calendar year that a word, a number or a full date names."""
    if token.amount and token.amount.unit == "년" and token.amount.value in _CALENDAR_YEARS:
        return int(token.amount.value)
    return int(token.day[:4]) if token.day[:4].isdigit() else year_meant(token, today)


def won_for(kind: Money, amount: Amount, periods: Sequence[str | None], *, is_change: bool = False) -> int:
    """The likeliest reading: the first of `periods`, and the first scale, that lands in the argument's usual range."""
    low, high = kind.usual or (max(kind.low, 100_000), kind.high)
    low = min(low, 100_000) if is_change else low
    readings = amount.readings or (int(amount.value),)
    options = [_converted(reading, period, kind.per) for period in periods for reading in readings]
    usual = next((value for value in options if low <= abs(value) <= high), None)
    if usual is not None:
        return usual
    # Outside the usual range nobody leaves out 억.
    plain = [_converted(reading, periods[0], kind.per) for reading in readings[:2]]
    return min(plain, key=lambda value: min(distance(value, low), distance(value, high)))


def distance(one: float, other: float) -> float:
    return abs(math.log((abs(one) + 1) / (abs(other) + 1)))


def are_alike(one: ScannedToken, other: ScannedToken) -> bool:
    """Whether one argument could take either value."""
    if one.amount is None or other.amount is None:
        return bool(one.day and other.day)
    sums = [fits(_ANY_SUM, token, announced=True) for token in (one, other)]
    return all(sums) or (not any(sums) and one.amount.unit == other.amount.unit)


def period_markers(amount: ScannedToken, tokens: Sequence[ScannedToken]) -> list[ScannedToken]:
    """The words that say which period the amount covers, the most telling first."""
    place = tokens.index(amount)
    before: list[ScannedToken] = []
    for token in reversed(tokens[max(0, place - 4) : place]):
        if token.is_value or token.pause >= Pause.AND:
            break
        before.append(token)
        if token.has(Role.ASKS) and not token.sense.announces:
            break  # in `monthly take-home on 72M`, it is the take-home that is monthly
    after = [t for t in tokens[place + 1 : place + 2] if t.has(Role.PER) and tokens[place].pause < Pause.AND]
    markers = (token for token in (*after, *before) if token.has(Role.MONTHLY, Role.YEARLY))
    return [token for token in markers if not (token.amount and token.sense.means)]  # 육아휴직 1년 is a length


def _converted(value: int, said_per: str | None, per: str | None) -> int:
    if said_per is None or per is None or said_per == per:
        return value
    return value * 12 if per == "year" else value // 12
