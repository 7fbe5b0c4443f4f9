"""A sum that holds for only some months of the year: `9월부터 월세 50`, `7월에 연봉이 6천으로 올랐어요`."""

from dataclasses import replace

from agents.core.arguments import Money
from agents.law.arithmetic import MONTHS
from agents.law.years import settled_year
from supervisor.reader.bind.binding import UP_TO, Binding, Said
from supervisor.reader.bind.scales import period_markers, year_in
from supervisor.reader.scan.tokens import ScannedToken, any_has
from supervisor.reader.vocabulary.roles import Role

_SINCE, _UNTIL, _AT = "부터", "까지", "에"
_HALF_YEARS = ("상반기", "하반기")


def take_months(binding: Binding) -> None:
    """A monthly claim counts for the months named. Any other sum that held for part of the year is asked about."""
    placed = {said.token for said in binding.said}
    spans = [token for token in binding.tokens if _names_months(token) and token not in {*placed, *binding.settled}]
    by_sum: dict[Said, list[ScannedToken]] = {}
    for token in spans:
        if (said := _rate_limited_by(token, binding)) and not _began_in_earlier_year(token, binding):
            by_sum.setdefault(said, []).append(token)
    if binding.target.cues.particles:  # the tool counts the months worked itself, and cannot take a second span
        binding.doubted.update(token for said in by_sum if said.name != binding.target.main for token in by_sum[said])
        return
    for said, tokens in by_sum.items():
        months = _count(tokens) if said.name != binding.target.main and not _has_rival(said, binding) else None
        if months and isinstance(said.value, int) and _settle_year(tokens[0], binding):
            binding.said[binding.said.index(said)] = replace(said, value=said.value * months // MONTHS)
            binding.set_aside(tokens)
        elif _count(tokens) != MONTHS:
            binding.part_of_year.update(tokens)
            binding.set_aside(tokens)
    if by_sum:  # 7월에 입사했고 9월부터 월세 50: the pay is not a whole year's either
        binding.doubted.update(token for token in spans if token not in binding.settled and _dates_job(token, binding))


def _dates_job(token: ScannedToken, binding: Binding) -> bool:
    return any_has(binding.after(token)[:1], Role.DATED) and not _began_in_earlier_year(token, binding)


def _names_months(token: ScannedToken) -> bool:
    is_months = token.amount is not None and token.amount.unit in ("월", "개월")
    is_rate = token.has(Role.MONTHLY) and not token.tail.startswith("만")  # 한 달에 50, but 한 달만 50
    return token.word in _HALF_YEARS or (is_months and not is_rate)


def _rate_limited_by(token: ScannedToken, binding: Binding) -> Said | None:
    """The nearest sum in the same clause, or in the next if this one only tells what happened: 9월에 이사해서."""
    clause = binding.clause_of(token)
    following = binding.clauses[binding.clauses.index(clause) + 1 :][:1]
    sums = [said for said in binding.said if said.is_number and isinstance(binding.target.kinds[said.name], Money)]
    near = [said for said in sums if said.token in clause.tokens]
    if not near and not (clause.asks or clause.has(Role.DATED)):
        later = [said for said in sums if any(said.token in one.tokens for one in following)]
        near = [said for said in later if said.name != binding.target.main]
        if not near and clause.has(Role.GIVES):  # 월세가 50이고 3월부터 살았어요
            earlier = binding.clauses[: binding.clauses.index(clause)][-1:]
            near = [
                said
                for said in sums
                if said.name != binding.target.main and any(said.token in one.tokens for one in earlier)
            ]
    after = [said for said in near if said.token.start > token.start and not _is_length(token)]
    said = after[0] if after else min(near, key=lambda said: abs(said.token.start - token.start), default=None)
    if said is None or not _is_rate(said, binding):
        return None
    is_bound = token.tail.startswith((_SINCE, _UNTIL))
    if said.name == binding.target.main:
        return said if is_bound or (token.tail == _AT and said.token.tail.startswith(UP_TO)) else None
    return said if is_bound or _is_length(token) or token.tail == _AT else None


def _is_rate(said: Said, binding: Binding) -> bool:
    """Pay, or a monthly sum that was multiplied up to a year. A total needs no months."""
    kind, amount = binding.target.kinds[said.name], said.token.amount
    if not (isinstance(kind, Money) and kind.per == "year" and amount):
        return False
    if said.name == binding.target.main:
        return not (said.cue and said.cue.word.startswith("총급여"))
    is_multiplied = any(reading * MONTHS == said.value for reading in amount.readings)
    return is_multiplied and not any_has(period_markers(said.token, binding.tokens)[:1], Role.YEARLY)


def _is_length(token: ScannedToken) -> bool:
    return token.amount is not None and token.amount.unit == "개월"


def _has_rival(said: Said, binding: Binding) -> bool:
    return len([other for other in binding.of(said.name) if other.is_number]) > 1


def _count(tokens: list[ScannedToken]) -> int | None:
    """None unless the words say just which months they are."""
    first, last = 1, MONTHS
    for token in tokens:
        number = int(token.amount.value) if token.amount else 0
        if not 1 <= number <= MONTHS or token.tail.startswith(("째", "차")):
            return None
        if _is_length(token):
            return number if len(tokens) == 1 else None
        if token.tail.startswith(_SINCE):
            first = number
        elif token.tail.startswith(_UNTIL):
            last = number
        else:
            return None
    return last - first + 1 if first <= last else None


def _named_year(token: ScannedToken, binding: Binding) -> int | None:
    return binding.today.year if token.has(Role.THIS_YEAR) else year_in(token, binding.today)


def _year_of(month: ScannedToken, binding: Binding) -> int | None:
    return next((_named_year(word, binding) for word in binding.before(month)[:1]), None)


def _year_asked(binding: Binding) -> int | None:
    named = (binding.latest("year"), *(_named_year(token, binding) for token in binding.asking))
    return next((year for year in named if isinstance(year, int)), None)


def _began_in_earlier_year(month: ScannedToken, binding: Binding) -> bool:
    """`2024년 9월부터` holds for the whole of any later year."""
    year, meant = _year_of(month, binding), _year_asked(binding) or settled_year(binding.today)
    return year is not None and year < meant and not month.tail.startswith(_UNTIL)


def _settle_year(month: ScannedToken, binding: Binding) -> bool:
    """Whether the months are surely of the tax's year. In January, `9월부터` makes last year the one that is meant."""
    own, asked, today = _year_of(month, binding), _year_asked(binding), binding.today
    if own and asked in (None, own):
        binding.set_aside(binding.before(month)[:1])
        binding.say("year", own, month)
        return True
    if asked or _is_length(month) or not month.amount:
        return not own
    year = today.year if month.amount.value <= today.month else today.year - 1
    if year != settled_year(today) or (binding.earlier and year != today.year):
        return False
    if year != today.year:
        binding.say("year", year, month)
    return True
