"""Which argument a number belongs to: that of the word which announces it, or else the one that takes bare numbers."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from itertools import takewhile

from agents.core.arguments import Count, CountList, Day, Money, MoneyList, Year
from agents.law.arithmetic import MONTHS
from korean.amounts import amounts_in
from korean.endings import Ending, endings
from korean.short_dates import read_short_date
from supervisor.reader.bind.binding import Binding
from supervisor.reader.bind.scales import are_alike, distance, fits, period_markers, won_for
from supervisor.reader.scan.clauses import Mood
from supervisor.reader.scan.tokens import Pause, ScannedToken, any_has
from supervisor.reader.vocabulary.roles import Role

UNUSED = ""
"""Stands for the argument of a fact that does not matter."""

_REACH = 8
_WIDEST_LIST = 15
_LONG_WORKING_DAY, _LONGEST_WORKING_DAY = 9, 12  # hours


@dataclass(frozen=True)
class Place:
    name: str
    cue: ScannedToken | None = None


def place_of(token: ScannedToken, binding: Binding) -> Place | None:
    if extra := _extra_named(token, binding):
        return Place(binding.target.main, extra)
    place = _nearest_place(token, binding)
    return _by_day_or_week(token, place, binding) if place and place.name in binding.target.cues.daily else place


def _extra_named(token: ScannedToken, binding: Binding) -> ScannedToken | None:
    """야간수당, in `기본급 250에 야간수당 40`."""
    word = next((other for other in binding.before(token) if not other.is_idle or other.has(Role.EXTRAS)), None)
    if not (word and word.has(Role.EXTRAS) and fits(binding.target.kinds[binding.target.main], token, announced=True)):
        return None
    has_base = any(said.cue and said.cue.has(Role.BASE) for said in binding.said)
    is_on_top = has_base or any_has(binding.after(token)[:2], Role.EACH)  # 따로
    return (
        word
        if is_on_top and binding.of(binding.target.main) and not binding.clause_of(token).has(Role.INCLUDED)
        else None
    )


def _by_day_or_week(token: ScannedToken, place: Place, binding: Binding) -> Place | None:
    """`주 3일 8시간` is eight hours a day, and `주 5일 40시간` forty a week. In between, the bot asks."""
    words = (other for other in binding.before(token) if other is place.cue or other.is_value)
    is_beside = place.cue is not None and place.cue in (next(words, None), *binding.after(token)[:1])
    if is_beside or place.name == binding.awaiting or not token.amount:
        return place
    if any_has(period_markers(token, binding.tokens)[:1], Role.MONTHLY):
        return None
    if token.amount.value > _LONGEST_WORKING_DAY:
        return place
    is_daily = token.tail.startswith("씩") or token.amount.value <= _LONG_WORKING_DAY
    is_new_total = place.name in binding.earlier and not (place.cue or token.tail.startswith("씩"))
    return place if is_new_total else Place(binding.target.cues.daily[place.name], place.cue) if is_daily else None


def _nearest_place(token: ScannedToken, binding: Binding) -> Place | None:
    awaited = _awaited(token, binding)
    if awaited and len(binding.tokens) == 1:
        return Place(awaited)
    is_dated = binding.awaiting or binding.target.takes_short_dates or binding.clause_of(token).has(Role.DATED)
    for marked, particles in binding.target.cues.particles.items() if is_dated else ():
        if token.tail.startswith(particles) and fits(binding.target.kinds[marked], token, announced=False):
            return Place(marked, token)
    if _is_for_sibling(token, binding) or _is_a_result(token, binding):
        return Place(UNUSED, unused) if (unused := _unused_in_clause(token, binding)) else None
    for cue in _cues_near(token, binding):
        if (name := _announced(cue, token, binding)) is not None:
            return Place(name, cue)
    if unused := _unused_in_clause(token, binding):
        return Place(UNUSED, unused)
    if shared := _place_of_next(token, binding):
        return shared
    if unannounced := awaited or (_bare(token, binding) if token.is_value else ""):
        return Place(unannounced)
    harmless = token.is_value and token.amount and token.amount.unit in binding.target.cues.unused_units
    return Place(UNUSED) if harmless else None


def _is_a_result(token: ScannedToken, binding: Binding) -> bool:
    """퇴직금 3천, and the second sum of `선배는 퇴직금이 2억인데 저는 7천`."""
    before = binding.before(token)
    if token.is_sum and before and all(other.has(Role.OWN) for other in before):
        sums = [other for other in binding.tokens if other.is_sum and other.start < token.start]
        before = binding.before(sums[-1]) if sums else []
    return token.is_sum and any_has(before[:1], Role.RESULT)


def _unused_in_clause(token: ScannedToken, binding: Binding) -> ScannedToken | None:
    """The word need not stand next to the sum: 차 할부가 매달 45만 원."""
    clause = binding.clause_of(token)
    if not token.is_sum or clause.mood is not Mood.TELLS:
        return None
    return next((other for other in clause.tokens if other.has(Role.UNUSED) and other not in binding.used), None)


def _place_of_next(token: ScannedToken, binding: Binding) -> Place | None:
    """The word after a list announces all of it: 12살, 15살 아이."""
    following = next(iter(binding.tokens[binding.tokens.index(token) + 1 :]), None)
    if token.is_sum or not (token.amount and following and following.amount and are_alike(token, following)):
        return None
    if abs(token.amount.value - following.amount.value) > _WIDEST_LIST or any_has(binding.before(token)[:1], Role.OWN):
        return None
    place = place_of(following, binding)
    return place if place and isinstance(binding.target.kinds.get(place.name), CountList) else None


def _awaited(token: ScannedToken, binding: Binding) -> str:
    """Asked for a child's age, people may give the year of birth."""
    is_monthly = any_has(period_markers(token, binding.tokens)[:1], Role.MONTHLY)
    if not binding.awaiting or (is_monthly and binding.awaiting in binding.target.cues.ruled_out.get(Role.MONTHLY, ())):
        return ""
    kinds = binding.target.kinds
    if fits(kinds[binding.awaiting], token, announced=True):
        return binding.awaiting
    companions = binding.target.companions_of(binding.awaiting)
    return next((name for name in companions if fits(kinds[name], token, announced=False)), "")


def _is_for_sibling(token: ScannedToken, binding: Binding) -> bool:
    """`실수령 350` gives no salary, not even to the tool that 실수령 asks for."""
    before = binding.before(token)[:3]
    word = next(
        (one for one in before if one.has(Role.ANNOUNCES) or not one.has(Role.MONTHLY, Role.YEARLY, Role.FILLER)), None
    )
    if not (word and token.is_sum and word.has(Role.ANNOUNCES)) or word.sense.announces:
        return False
    if any(value is not None for value in word.sense.means.values()):
        return False
    return word.has(Role.ASKS) or not (word.sense.roles or word.has(Role.FILLER))


def _cues_near(token: ScannedToken, binding: Binding) -> list[ScannedToken]:
    """Where the word that announces a value may stand, the likeliest first."""
    ahead = _until(binding.after(token), lambda other: other.is_value and are_alike(other, token))
    trailing = [cue for cue in ahead if cue.has(Role.TRAILS)]
    others = [cue for cue in _cues_around(token, binding) if cue in trailing or not cue.has(Role.TRAILS)]
    return [*(cue for cue in ahead[:1] if cue in trailing), *others, *trailing]


def _cues_around(token: ScannedToken, binding: Binding) -> list[ScannedToken]:
    before, after = binding.before(token)[:_REACH], binding.after(token)[:_REACH]
    if not token.is_value:
        return [*before[:1], *after[:1]]
    place = binding.tokens.index(token)
    following = [] if token.tail and token.pause else binding.tokens[place + 1 : place + 2]
    refining = [cue for cue in following if cue.has(Role.REFINES) and not _is_followed(cue, binding)]
    since_last = _until(before, lambda other: other.is_value and are_alike(other, token))
    free = [cue for cue in since_last if not any(s.cue is cue and are_alike(s.token, token) for s in binding.said)]
    ahead = [cue for index, cue in enumerate(after) if not _is_needed_by(after[index + 1 :], token, binding)]
    if token.tail == "에":  # 월 420에 식대 20
        ahead = _until(ahead, lambda cue: _is_followed(cue, binding))
    if any_has(before[:1], Role.OWN):
        return [*refining, *before[:1], *ahead]
    if token.is_sum and any(other.has(Role.ANNOUNCES) and not other.sense.announces for other in before):
        return [*refining, *free, *ahead]
    earlier = _until(
        binding.tokens[:place][::-1][:_REACH], lambda other: other.has(Role.OWN) or other.pause > Pause.LINE
    )
    open_cues = [cue for cue in earlier if cue not in binding.used or _runs_on(cue, token, binding)]
    return [*refining, *free, *ahead, *open_cues]


def _is_followed(cue: ScannedToken, binding: Binding) -> bool:
    return any(other.is_value for other in binding.after(cue)[:1])


def _is_needed_by(rest: Sequence[ScannedToken], token: ScannedToken, binding: Binding) -> bool:
    """Whether the cue that stands before `rest` must be kept for a later value: 5천에 연금저축 400."""
    values = sum(other.is_value and are_alike(other, token) for other in rest)
    return values > sum(_announced(other, token, binding) is not None for other in rest)


def _runs_on(cue: ScannedToken, token: ScannedToken, binding: Binding) -> bool:
    """Whether the value continues what the cue began: 아이 12살, 4살; 자녀 둘(11세, 14세)."""
    numbers = [said for said in binding.said if said.is_number]
    if not numbers or numbers[-1].cue is not cue:
        return False
    last, is_list = numbers[-1].token, isinstance(binding.target.kinds[numbers[-1].name], MoneyList)
    is_next = binding.tokens.index(token) - binding.tokens.index(last) <= 2 and not last.written.endswith("데")
    if token.day:
        return is_next and all(other.pause <= Pause.AND for other in (last, *binding.between(last, token)))
    is_list = is_list and not any(other.is_sum for other in binding.between(last, token))
    return not token.is_sum or (are_alike(last, token) and (is_list or (is_next and last.pause <= Pause.AND)))


def _announced(cue: ScannedToken, token: ScannedToken, binding: Binding) -> str | None:
    if cue in binding.settled or (cue.has(Role.HOUSEHOLD) and cue.tail.endswith(endings(Ending.WITH))):
        return None
    if cue.has(Role.LEADS) and cue is not next((word for word in binding.before(token) if not word.is_idle), None):
        return None
    target = binding.target
    verbs = [*binding.after(cue)[:1], *binding.after(token)[:1], *period_markers(token, binding.tokens)[:1]]
    # Rent that is received is not rent that is paid, and a bonus that is included does not come on top.
    opposite = _ruled_out(verbs, binding)
    # In `새집은 3월에 샀어요`, the word before the date says which purchase the verb is about.
    meant = {binding.awaiting, *(name for word in binding.before(token)[:1] for name in word.sense.announces)}
    for name in sorted(cue.sense.announces, key=lambda name: name not in meant and cue.has(Role.TRAILS)):
        kind = target.kinds[name]
        if token.is_sum and isinstance(kind, Count) and binding.clause_of(cue) is not binding.clause_of(token):
            continue
        if (
            name not in opposite
            and fits(kind, token, announced=True)
            and (token.is_value or not isinstance(kind, Money))
        ):
            return name
    is_beside = cue not in binding.used and cue in (*binding.before(token)[:2], *binding.after(token)[:1])
    is_spare = cue.has(Role.UNUSED) or binding.is_included(cue, verbs)
    return UNUSED if is_spare and token.is_value and is_beside else None


def _ruled_out(near: Sequence[ScannedToken], binding: Binding) -> list[str]:
    return [name for role, names in binding.target.cues.ruled_out.items() if any_has(near, role) for name in names]


def _bare(token: ScannedToken, binding: Binding) -> str:
    kinds = binding.target.kinds
    years = [name for name, kind in kinds.items() if isinstance(kind, Year)]
    if (echoed := _echoed(token, binding)) and fits(kinds[echoed], token, announced=False):
        return echoed
    last_changed = [name for name, value in binding.earlier.items() if not isinstance(value, bool)][-1:]
    # A figure with a unit takes the place of the earlier one in that unit: 10시간이면요?
    counted = [name for name in binding.earlier if _replaces(name, token, binding)]
    listed = dict.fromkeys([*counted, *binding.target.cues.bare, *binding.target.cues.fleeting, *last_changed, *years])
    names = [name for name in listed if name in kinds and fits(kinds[name], token, announced=name in counted)]
    names = [name for name in names if name not in _ruled_out(binding.after(token)[:1], binding)]
    taken = {said.name for said in binding.said if said.is_number and (said.cue or isinstance(kinds[said.name], Day))}
    names = [name for name in names if name not in taken] or names
    return min(names, key=lambda name: _jump(name, token, binding), default="")


def _echoed(token: ScannedToken, binding: Binding) -> str:
    """After `IRP 300 넣으면`, the verb shows that `900 넣으면?` is about the IRP."""
    verbs = tuple(word.word for word in binding.after(token)[:1] if word.has(Role.VERB))
    question = binding.earlier_question
    for amount in amounts_in(question) if verbs else ():
        if question[amount.end :].partition(" ")[2].startswith(verbs):
            totals = [reading * times for reading in amount.readings for times in (1, MONTHS)]
            return next((name for name, value in binding.earlier.items() if value in totals), "")
    return ""


def _replaces(name: str, token: ScannedToken, binding: Binding) -> bool:
    is_count = isinstance(binding.target.kinds.get(name), Count) and isinstance(binding.earlier.get(name), int | float)
    return is_count and bool(token.amount and token.amount.unit) and not binding.of(name)


def _jump(name: str, token: ScannedToken, binding: Binding) -> float:
    """How far the value would move the argument: after 연금저축 400, `600이면?` is not about the salary."""
    kind, before, is_main = binding.target.kinds[name], binding.earlier.get(name), name == binding.target.main
    if isinstance(kind, Money) and isinstance(before, int) and token.amount:
        return distance(won_for(kind, token.amount, (None, "month")), before) + is_main / 2
    if isinstance(kind, Day) and isinstance(before, str) and token.day:
        year, year_before = (_year_of(day, binding) for day in (read_short_date(token.day, binding.today), before))
        return -1 / (1 + abs(year - year_before))
    if _replaces(name, token, binding) and isinstance(before, int | float) and token.amount:
        return -1 / (1 + abs(float(token.amount.value) - before))
    return 0.0 if is_main else float("inf")


def _year_of(day: str, binding: Binding) -> int:
    return int(day.partition("-")[0] or binding.today.year)


def _until(tokens: Sequence[ScannedToken], stops: Callable[[ScannedToken], bool]) -> list[ScannedToken]:
    return list(takewhile(lambda token: not stops(token), tokens))
