"""Numbers that are not simply an argument's value: a part, a share, a bound, a range. They are asked about."""

from agents.core.arguments import Count, CountList, Money
from korean.endings import Ending
from supervisor.reader.bind.binding import Binding, Said
from supervisor.reader.bind.scales import are_alike
from supervisor.reader.scan.tokens import ScannedToken, any_has
from supervisor.reader.vocabulary.cues import Personal
from supervisor.reader.vocabulary.roles import Role

_FAR_BELOW_USUAL = 10  # times
_CONTRAST = ("은", "는")
_SUBJECT = ("이", "가", "께서")


def take_remainders(binding: Binding) -> None:
    """`16개 중에 11개 썼어요` leaves five."""
    for said in [said for said in binding.said if said.is_number and type(binding.target.kinds[said.name]) is Count]:
        rest = binding.after(said.token)
        spent = next((token for token in rest if token.is_value and are_alike(token, said.token)), None)
        between = [said.token, *binding.between(said.token, spent)] if spent else []
        is_part = any(token.has(Role.AMONG) or token.tail.startswith("중") for token in between)
        if spent and spent.amount and said.token.amount and is_part and any_has(binding.after(spent), Role.SPENDS):
            left = said.token.amount.value - spent.amount.value
            binding.said = [other for other in binding.said if other.token not in (said.token, spent)]
            binding.set_aside([*between, spent, *binding.after(spent)])
            binding.say(said.name, int(left) if left % 1 == 0 else float(left), spent, said.cue)


def withdraw_qualified(binding: Binding) -> None:
    for said in [said for said in binding.said if said.is_number]:
        is_claim = said.name != binding.target.main
        is_disowned = is_claim and (_is_also_denied(said, binding) or _is_paid_by_other(said, binding))
        if is_disowned or _is_qualified(said, binding) or _has_no_likely_scale(said, binding):
            binding.withdraw(said)
    for token in binding.tokens:
        if (_is_caveat(token, binding) and _follows_fact(token, binding)) or _picks_a_part(token, binding):
            binding.doubted.add(token)


def _is_qualified(said: Said, binding: Binding) -> bool:
    """8~20세; 4억씩, where it is not for each month; 1월부터."""
    token, kind = said.token, binding.target.kinds[said.name]
    is_share = isinstance(kind, Money) and not kind.per and token.tail.startswith("씩")
    is_bound = isinstance(kind, Count) and token.tail.startswith(("부터", "까지"))
    return token.has(Role.RANGE) or is_share or (is_bound and said.name not in binding.target.cues.particles)


def _has_no_likely_scale(said: Said, binding: Binding) -> bool:
    """Nobody's meal allowance is 2,800 won, or 2,800만."""
    kind, amount = binding.target.kinds[said.name], said.token.amount
    if not (isinstance(kind, Money) and kind.usual and amount and isinstance(said.value, int)):
        return False
    return not (amount.scaled or said.change) and 0 < said.value * _FAR_BELOW_USUAL < kind.usual[0]


def _is_also_denied(said: Said, binding: Binding) -> bool:
    """식대 20만 원 비과세 같은 건 없어요; 제 대출이 2억이고 아버지 빚은 없어요."""
    denied = [other.token for other in binding.of(said.name) if other.value is None]
    if not isinstance(binding.target.kinds[said.name], Money):  # 휴가를 못 갔어요. 연차가 9개 남았고
        denied = [token for token in denied if said.cue is None or token.word == said.cue.word]
    return any(not any_has(binding.after(token), Role.INSTEAD) for token in denied)


def _is_paid_by_other(said: Said, binding: Binding) -> bool:
    """`아내가 연금저축에 600 넣었어` is not the asker's to claim."""
    if not (
        binding.target.cues.personal in (Personal.CLAIMS, Personal.ALL)
        and isinstance(binding.target.kinds[said.name], Money)
    ):
        return False
    people = (
        one for one in binding.before(said.token) if one.has(Role.OWN) or (one.has(Role.OTHER) and one.tail in _SUBJECT)
    )
    payer = next(people, None)
    if said.token.tail in _CONTRAST:  # 월세 50은 부모님이 내주세요
        payer = next((one for one in binding.after(said.token) if one.has(Role.OTHER)), payer)
    return payer is not None and payer.has(Role.OTHER) and payer not in binding.settled


def _follows_fact(token: ScannedToken, binding: Binding) -> bool:
    """`지금은 시골에 살아요` takes nothing back unless its sentence gives a fact."""
    sentence = binding.clause_of(token).sentence
    tokens = [other for clause in binding.clauses if clause.sentence == sentence for other in clause.tokens]
    has_fact = any(other.is_value or other.sense.means for other in tokens if other not in binding.settled)
    return token not in binding.settled and (has_fact or bool(binding.earlier) or not token.has(Role.CAVEAT))


def _is_caveat(token: ScannedToken, binding: Binding) -> bool:
    """It says that a fact holds in part, or no longer, or never came about: 절반만, 전업주부였어요, 넣으려다."""
    is_undone = token.ends_as(Ending.UNDONE) and not (token.is_value or token.has(Role.TRAILS))
    gives_fact = token.has(Role.FILLER) and any(other.sense.means for other in binding.after(token))  # 지금은 무주택
    return is_undone or (token.has(Role.CAVEAT) and not (token.sense.means or token.has(Role.WORDS) or gives_fact))


def _picks_a_part(token: ScannedToken, binding: Binding) -> bool:
    """`1400 중 400은` and `애들 중 큰애만` narrow what was said, while `6천 중 비과세가 240` adds another fact."""
    if token in binding.settled or not (token.has(Role.AMONG) or token.tail.startswith("중")):
        return False
    numbers = [said for said in binding.said if said.is_number]
    before = [said.name for said in numbers if said.token.start <= token.start]
    after = [said.name for said in numbers if said.token.start > token.start]
    if not before:
        return False
    whole, kinds = before[-1], binding.target.kinds
    if isinstance(kinds[whole], Money) and whole != binding.target.main:  # the part would be claimed twice
        offsets = binding.target.cues.offsets
        return any(isinstance(kinds[name], Money) and name not in offsets for name in after[:1])
    is_one_of_them = any(whole in other.sense.announces for other in binding.after(token)[:1])
    return [whole] == after[:1] or (is_one_of_them and isinstance(kinds[whole], Count | CountList))
