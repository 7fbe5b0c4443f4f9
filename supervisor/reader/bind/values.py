"""Going through the tokens, and noting what each number, name and telling word says about which argument."""

from pydantic import JsonValue

from agents.core.arguments import Flag, Money, Year
from korean.amounts import FOREIGN, amounts_in
from korean.short_dates import read_short_date
from supervisor.reader.bind.binding import UP_TO, Binding
from supervisor.reader.bind.denials import take_denials
from supervisor.reader.bind.months import take_months
from supervisor.reader.bind.owners import (
    keep_to_one_relative,
    set_others_aside,
)
from supervisor.reader.bind.placing import UNUSED, Place, place_of
from supervisor.reader.bind.qualifiers import take_remainders, withdraw_qualified
from supervisor.reader.bind.relatives import check_counts, take_dismissals
from supervisor.reader.bind.scales import is_relative_year, number_for, period_markers, won_for, year_meant
from supervisor.reader.bind.story import leave_story, prefer_what_is_told_with_the_figure
from supervisor.reader.bind.times import (
    dates_story,
    leave_dates_of_story,
    set_contrasted_past_aside,
    set_former_figures_aside,
    set_other_years_aside,
    take_earlier_figures,
)
from supervisor.reader.scan.clauses import Mood
from supervisor.reader.scan.tokens import ScannedToken, any_has
from supervisor.reader.vocabulary.cues import Personal
from supervisor.reader.vocabulary.roles import Role

_TO, _FROM = ("한테", "에게", "께", "앞으로"), ("한테서", "에게서", "께서", "한테로부터", "에게로부터")
_BEING = ("입니다", "인데", "이에요", "예요", "이야", "라고", "이라고")
_POINTING = ("이", "그")
_SUBJECT = ("이", "가", "은", "는", "께서")


def bind(binding: Binding) -> None:
    cues = binding.target.cues
    _skip_introduction(binding)
    take_denials(binding)
    if cues.one_year:
        set_other_years_aside(binding)
    elif binding.target.takes_short_dates:
        set_contrasted_past_aside(binding)
    if cues.personal is Personal.RELATIVE:
        keep_to_one_relative(binding)
    for token in binding.tokens:
        is_number = (token.amount or token.day) and token not in binding.settled and not token.sense.means
        if is_number and _repeats(token, binding):
            binding.used.add(token)
        elif is_number and not _take_percentage(token, binding) and (place := place_of(token, binding)):
            _take_number(token, place, binding)
    if cues.personal is not Personal.RELATIVE:
        set_others_aside(binding)
    take_remainders(binding)
    take_earlier_figures(binding)
    set_former_figures_aside(binding)
    leave_dates_of_story(binding)
    if cues.whole_year:
        take_months(binding)
    leave_story(binding)
    withdraw_qualified(binding)
    take_dismissals(binding)
    for token in binding.tokens:
        if token not in binding.settled:
            _take_word(token, binding)
    check_counts(binding)
    prefer_what_is_told_with_the_figure(binding)
    _note_other_person(binding)


def _skip_introduction(binding: Binding) -> None:
    """`영업팀 김민수입니다` says who claims to be asking, which proves nothing and is not what is asked."""
    for clause in binding.clauses[:-1]:
        last = clause.last
        is_name = last.mention is not None and last.mention.of == "person"
        if is_name and (last.tail == "입니다" or (clause.has(Role.OWN) and last.tail.startswith(_BEING))):
            binding.set_aside(clause.tokens)


def _note_other_person(binding: Binding) -> None:
    for token in binding.tokens:
        if token.has(Role.OTHER, Role.SOMEONE) or (token.mention and token.mention.of == "person"):
            for name in binding.target.cues.about_other:
                binding.say(name, True, token)


def _repeats(token: ScannedToken, binding: Binding) -> bool:
    """`이 2시간` points back to the two hours that were said."""
    if not (token.amount and any(word.written in _POINTING for word in binding.before(token)[:1])):
        return False
    return any(said.token.word == token.word for said in binding.said)


def _take_percentage(token: ScannedToken, binding: Binding) -> bool:
    """`10% 오르면` moves the main figure."""
    main = binding.target.main
    base = binding.latest(main)
    base = base[0] if isinstance(base, list) and len(base) == 1 else base
    if not (token.amount and token.amount.unit == "%" and isinstance(base, int)):
        return False
    if change := _change(token, main, binding):
        binding.say(main, int(base * token.amount.value / 100), token, change=change)
    return bool(change)


def _take_number(token: ScannedToken, place: Place, binding: Binding) -> None:
    name, amount = place.name, token.amount
    if name == UNUSED:
        binding.leave_unused(place.cue, token)
    elif amount is None:
        before = next((str(said.value) for said in reversed(binding.said) if said.token.day), "")
        binding.say(name, read_short_date(token.day, binding.today, before), token, place.cue)
    elif amount.unit == FOREIGN:
        binding.foreign = name
        binding.used.update(filter(None, (token, place.cue)))
    elif isinstance(kind := binding.target.kinds[name], Money):
        markers, change = period_markers(token, binding.tokens), _change(token, name, binding)
        change = 1 if place.cue and place.cue.has(Role.EXTRAS) and name == binding.target.main else change
        binding.used.update(markers if kind.per else ())
        periods = _periods(token, name, markers, binding, is_change=bool(change))
        value = won_for(kind, amount, periods, is_change=bool(change))
        if value < 0 and kind.below_zero:
            name, value = kind.below_zero, -value
        binding.say(name, value, token, place.cue, change)
        binding.used.update(other for other in binding.tokens if other.has(Role.ANOTHER))
    else:
        binding.say(name, number_for(kind, amount, binding.today), token, place.cue, _change(token, name, binding))


def _periods(
    token: ScannedToken, name: str, markers: list[ScannedToken], binding: Binding, *, is_change: bool
) -> tuple[str | None, ...]:
    """The periods that the amount may cover, the likeliest first. None is the argument's own."""
    if markers:
        return ("month" if markers[0].has(Role.MONTHLY) else "year",)
    if name in binding.target.cues.monthly or (is_change and _was_said_by_month(name, binding)):
        return ("month", "year")
    if token.tail.startswith("씩"):
        return ("month",)
    return (None, "month", "year") if name == binding.target.main else (None,)


def _was_said_by_month(name: str, binding: Binding) -> bool:
    """After `월급 400`, a rise of 50만 원 is one of the monthly pay."""
    amounts = [*amounts_in(binding.earlier_question), *filter(None, (said.token.amount for said in binding.of(name)))]
    return any(monthly * 12 == binding.latest(name) for amount in amounts for monthly in amount.readings)


def _change(token: ScannedToken, name: str, binding: Binding) -> int:
    is_sum = isinstance(binding.target.kinds.get(name), Money)
    if not (name in binding.earlier or any(is_sum or said.cue for said in binding.of(name))):
        return 0
    near = [*binding.before(token)[:1], *binding.after(token)[:2]]
    binding.used.update(other for other in near if other.has(Role.MORE, Role.LESS))
    if token.tail.startswith(UP_TO):
        return 0
    return 1 if any_has(near, Role.MORE) else -1 if any_has(near, Role.LESS) else 0


def _take_word(token: ScannedToken, binding: Binding) -> None:
    target, sense = binding.target, token.sense
    has_number = any(said.cue is token for said in binding.said)
    if token.has(Role.MONTH) and dates_story(token, binding):
        binding.used.add(token)
    elif not token.has(Role.LEADS) or binding.leads_sum(token):
        has_value = any(other.is_value for other in binding.clause_of(token).tokens)
        for name, value in sense.means.items():
            if name in target.cues.with_number and not (has_value or binding.earlier):
                binding.used.add(token)
            elif name in sense.counts or not (has_number and name in sense.announces):
                binding.say(name, _as_giver(token, value, binding), token)
    if is_relative_year(token) and not (sense.means or has_number or dates_story(token, binding)):
        for name in (name for name, kind in target.kinds.items() if isinstance(kind, Year)):
            binding.say(name, year_meant(token, binding.today), token)
    if token.has(Role.YES, Role.NO) and isinstance(target.kinds.get(binding.awaiting), Flag):
        binding.say(binding.awaiting, token.has(Role.YES), token)


def _as_giver(token: ScannedToken, value: JsonValue, binding: Binding) -> JsonValue:
    """People name either side of a transfer: in `아들한테 주면` the giver is a parent."""
    recipients = binding.target.counterparts
    swaps = recipients | {recipient: giver for giver, recipient in recipients.items()}
    if not isinstance(value, str) or value not in swaps:
        return value
    clause = binding.clause_of(token)
    has_own_verb = clause.has(Role.GIVES, Role.TAKES) or clause.mood is Mood.TELLS or clause.asks
    near = clause.tokens if has_own_verb and token.tail in _SUBJECT else binding.tokens
    if any_has(binding.after(token), Role.GIVES, Role.TAKES):
        near = binding.after(token)
    gives, takes = any_has(near, Role.GIVES), any_has(near, Role.TAKES)
    usually_takes = value in recipients.values()
    if any_has(binding.before(token), Role.TOWARDS):
        receives = not takes
    elif token.tail.startswith(_TO) and not token.tail.startswith(_FROM):
        receives = not takes and (gives or usually_takes)
    elif token.tail.startswith("인"):
        receives = any_has(binding.after(token)[:1], Role.OWN) and (
            takes or binding.after(token)[0].written.endswith(_TO)
        )
    elif token.tail in _SUBJECT:
        receives = not gives and (takes or usually_takes)
    else:
        receives = usually_takes and not binding.awaiting and (not takes or token.tail == "의")
    return swaps[value] if receives else value
