"""Figures of another time: another year's, those that no longer hold, and the dates of a story."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import takewhile

from agents.core.arguments import Count, Day, MoneyList, Year
from agents.law.years import settled_year
from korean.endings import Ending
from korean.short_dates import names_day_from_now
from korean.word_lists import thing_named
from supervisor.reader.bind.binding import UP_TO, Binding, Said
from supervisor.reader.bind.scales import fits, is_relative_year, year_in
from supervisor.reader.scan.clauses import Clause, Mood
from supervisor.reader.scan.tokens import ScannedToken, any_has
from supervisor.reader.vocabulary.roles import Role

_ANY_YEAR = Year("")
_PRESENT, _PAST_IN_CONTRAST = ("올해", "지금", "이번"), ("작년엔", "작년에는", "지난달엔", "지난달에는")


def set_other_years_aside(binding: Binding) -> None:
    """Of `작년엔 4800이었고 올해는 5300이야. 세금은?` one year counts: that of the question, or else this one."""
    dated = [(clause, year) for clause in binding.clauses for year in _years_in(clause.tokens, binding)[:1]]
    asked = [year for clause, year in dated if clause.asks and clause.has(Role.ASKS, Role.TOPIC)]
    current = [year for clause, year in dated if year.has(Role.THIS_YEAR)]
    has_sum_now = any(token.is_sum for token in binding.tokens if current and token.start > current[0].start)
    for meant in asked if len(asked) == 1 else current[:has_sum_now] if not asked else []:
        for clause, year in dated:
            if _which_year(year, binding) != _which_year(meant, binding) and not clause.asks:
                rest = [year, *binding.after(year)]
                other = rest if any(token.is_sum for token in rest[1:]) else clause.tokens
                if _goes_on(year, meant, binding):
                    other = [year]
                binding.leave_out([token for token in other if not token.has(Role.NEVER)])


def _goes_on(year: ScannedToken, meant: ScannedToken, binding: Binding) -> bool:
    """What began `2025년 9월부터` still holds in 2026, unless that year is given a sum of its own."""
    began, asked = year_in(year, binding.today), year_in(meant, binding.today) or binding.today.year
    is_since = any(token.tail.startswith("부터") for token in (year, *binding.after(year)[:1]))
    has_ended = any(token.tail.startswith("까지") for token in binding.after(year))
    has_own_sum = any(token.is_sum for token in binding.after(meant))
    return began is not None and began < asked and is_since and not (has_ended or has_own_sum)


def set_contrasted_past_aside(binding: Binding) -> None:
    """`작년엔 3개 남아서 40만원 받았고요` is only a contrast to `올해` or `지금`."""
    if not any(token.written.startswith(_PRESENT) for token in binding.tokens):
        return
    for place, clause in enumerate(binding.clauses):
        if clause.tokens[0].written in _PAST_IN_CONTRAST:
            for told in binding.clauses[place:]:
                if told.sentence != clause.sentence or told.asks or told.tokens[0].written.startswith(_PRESENT):
                    break
                binding.leave_out(told.tokens)
                if told.last.ends_as(Ending.CONTRAST):
                    break


def _years_in(tokens: Sequence[ScannedToken], binding: Binding) -> list[ScannedToken]:
    years = (
        token
        for token in tokens
        if is_relative_year(token) or fits(_ANY_YEAR, token, announced=token.tail.startswith(("에", "엔")))
    )
    return [year for year in years if year not in binding.settled]


def _which_year(year: ScannedToken, binding: Binding) -> object:
    return binding.today.year if year.has(Role.THIS_YEAR) else year_in(year, binding.today) or year.word


def take_earlier_figures(binding: Binding) -> None:
    """In `2021년에 5천 줬고 이번에 1억 더`, the first is an earlier gift, which counts only for so many years."""
    figures = [said for said in binding.of(binding.target.main) if said.is_number]
    for name, years in binding.target.cues.earlier.items():
        for said in figures[:-1]:
            clause = binding.clause_of(said.token)
            dates = [(token, year) for token in clause.tokens if (year := year_in(token, binding.today))]
            if not (dates and clause.has(Role.GIVES, Role.TAKES, Role.ASKS)):
                continue
            if not 0 < (age := binding.today.year - dates[0][1]) != years:
                continue  # in the very last year, the day decides
            binding.said = [replace(one, change=0) if one is figures[-1] else one for one in binding.said]
            binding.leave_out(clause.tokens if age > years else [dates[0][0]])
            binding.said = [replace(one, name=name, cue=one.token) if one is said else one for one in binding.said]


def set_former_figures_aside(binding: Binding) -> None:
    """Of `처음엔 1억 주신다고 했는데 6천만 받았어요` the later figure holds, unless the question names one."""
    figures = [said for said in binding.of(binding.target.main) if said.is_number]
    if any(said.change for said in figures) or any_has(binding.asking, Role.DIFFERENCE, Role.SUMMING, Role.EACH):
        return
    homes = list(dict.fromkeys(binding.clause_of(said.token) for said in figures))
    superseded = _superseded(homes, figures[-1], binding) if len(homes) > 1 else []
    has_claim = {binding.clause_of(said.token) for said in binding.said if said not in figures and said.token.is_sum}
    bygones = [
        one for one in binding.clauses if one.has(Role.FORMER) and one not in (*homes, *has_claim) and not one.asks
    ]
    for clause in (*superseded, *(bygones if homes else ())):
        binding.leave_out(clause.tokens)
    if superseded:
        binding.set_aside(token for token in homes[-1].tokens if token.has(Role.CAVEAT))


def _superseded(homes: Sequence[Clause], latest: Said, binding: Binding) -> list[Clause]:
    over = [clause for clause in homes[:-1] if clause.is_bygone or _is_former(clause, homes, binding)]
    if over or homes[-1].has(Role.FORMER):
        return [] if homes[-1].has(Role.FORMER) else over
    if isinstance(binding.target.kinds[binding.target.main], MoneyList):
        return []
    pointed = [clause for clause in homes if _shares_a_word(clause, homes, binding)]
    if len(pointed) == 1:
        return [clause for clause in homes if clause not in pointed and clause.mood is Mood.TELLS]
    is_moved = latest.token.tail.startswith(UP_TO) and homes[-1].mood is Mood.TELLS
    return list(homes[:-1]) if is_moved else []


def _is_former(home: Clause, homes: Sequence[Clause], binding: Binding) -> bool:
    """예전에 holds for the first figure after it in its sentence."""
    before = reversed(binding.clauses[: binding.clauses.index(home)])
    lead_up = takewhile(lambda clause: clause.sentence == home.sentence and clause not in homes, before)
    return any(clause.has(Role.FORMER) for clause in lead_up)


def _shares_a_word(clause: Clause, homes: Sequence[Clause], binding: Binding) -> bool:
    """With the question, and with no other clause that has a figure: `새 회사는 6300이래요. 새 회사 기준으로…`."""
    telling = (token for token in binding.asking if token.sense.roles == {Role.WORDS} and not token.is_idle)
    others = {token.word for one in homes if one is not clause for token in one.tokens}
    asked = {token.word for token in telling if not token.sense.announces} - others
    return not clause.asks and any(token.word in asked for token in clause.tokens)


def _is_now(said: Said, binding: Binding) -> bool:
    """올해 says nothing, and nor does 이번 달 once the month was named."""
    is_repeated = said.token.word.startswith("이번") and binding.of(said.name)[0] is not said
    return is_repeated or thing_named(said.token.word) == "올해"


def _dates_a_thing(date: ScannedToken, binding: Binding) -> bool:
    """작년에 산 집."""
    verbs = binding.after(date)[:1] if date.tail == "에" else []
    return any(word.describes and not word.has(Role.ASKS, Role.TAKES) for word in verbs)


def _dates_something_else(said: Said, binding: Binding) -> bool:
    """It dates a thing, or stands in a remark while another clause gives the day: 내년 초에 여행을 가려고요."""
    clause = binding.clause_of(said.token)
    has_rival = any(other.token not in clause.tokens for other in binding.of(said.name))
    is_remark = clause.mood is Mood.TELLS and not clause.has(Role.DATED, Role.ASKS, Role.HINTS)
    is_aside = (
        names_day_from_now(said.token.word) and sum(token.is_value for token in clause.tokens) == 1
    )  # 어제 들었는데
    return _dates_a_thing(said.token, binding) or (is_remark and (has_rival or is_aside))


def dates_story(date: ScannedToken, binding: Binding) -> bool:
    """In `작년에 결혼했고 연봉은 5천` and `작년에 산 집의 재산세` the year is the event's, not the tax's."""
    clause, rest = binding.clause_of(date), binding.after(date)
    if _dates_a_thing(date, binding):
        return True
    says_when = any(token.tail == "에" for token in (date, *rest[:1]))
    only_dates = not says_when and all(token.has(Role.FILLER) or token.is_value for token in rest)
    if clause.asks or clause.mood is Mood.LISTS or only_dates:
        return False
    main = binding.target.main
    has_main = any(main in token.sense.announces or token.has(Role.ASKS, Role.TOPIC) for token in rest)
    has_sum = any(token.is_sum for token in rest)
    return not has_sum or not (has_main or any(said.token in rest for said in binding.of(main)))


def _date_months(binding: Binding) -> None:
    """The year of `2026년 7월 입사` is the tax's, but what began before the tax's year holds for the whole of it."""
    particles = binding.target.cues.particles
    months = [said for said in binding.said if said.name in particles and said.token.amount]
    dated = {said: year for said in months for year in binding.before(said.token)[:1] if year_in(year, binding.today)}
    stated = [said.value for said in binding.of("year") if said.token not in dated.values()]
    meant = next((year for year in stated if isinstance(year, int)), settled_year(binding.today))
    for said, token in dated.items():
        year = year_in(token, binding.today) or meant
        if year < meant and "부터" in particles[said.name]:
            binding.leave_out([token, *(one.token for one in months if one.cue is said.cue)])
        else:
            binding.said = [one for one in binding.said if one.token is not token]
            binding.say("year", year, token, said.cue)
            binding.set_aside([token])


def leave_dates_of_story(binding: Binding) -> None:
    """Unless the tool is about when things happened."""
    _date_months(binding)
    for said in list(binding.said):
        kind = binding.target.kinds[said.name]
        is_date = isinstance(kind, Year) or (isinstance(kind, Count) and kind.unit == "월")
        is_spare = not said.cue and said.name not in (*binding.target.cues.needs, binding.awaiting)
        if isinstance(kind, Day) and is_spare and (_is_now(said, binding) or _dates_something_else(said, binding)):
            binding.leave_out([said.token])
        is_since = said.token.tail.startswith(("부터", "까지")) and binding.clause_of(said.token).mood is Mood.TELLS
        if is_date and is_spare and said.is_number and (is_since or dates_story(said.token, binding)):
            binding.leave_out([said.token])
