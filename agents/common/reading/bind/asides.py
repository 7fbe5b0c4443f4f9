"""Words that must not be taken at face value: those denied, taken back, or said of someone else."""

from collections.abc import Sequence

from agents.common.arguments import Flag, Money
from agents.common.reading.bind.binding import Binding
from agents.common.reading.scan.tokens import Pause, Token, any_has, is_question

_BEING = ("입니다", "인데", "이에요", "예요", "이야", "라고", "이라고")
_LISTING = ("랑", "와", "과", "나", "도", "하고")
_REACH = 8


def skip_introduction(binding: Binding) -> None:
    """`영업팀 김민수입니다` says who claims to be asking, which proves nothing and is not what is asked."""
    for clause in binding.clauses[:-1]:
        last = clause[-1]
        is_name = last.mention is not None and last.mention.of == "person"
        if is_name and (last.tail == "입니다" or (any_has(clause, "own") and last.tail.startswith(_BEING))):
            binding.set_aside(clause)


def take_denials(binding: Binding) -> None:
    for token in binding.tokens:
        if token.has("undoes"):
            _undo(token, binding)
        elif token.has("denial") and _asks_whether_due(token, binding):
            binding.set_aside([token])
        elif token.has("denial", "denies_next") and not (token.sense.means or token.has("words")):
            denied = [other for other in _denied_by(token, binding) if _deny(other, binding, token.has("instead"))]
            binding.set_aside([*denied, token] if denied else ())
            if denied and token.has("instead"):
                _move_figure(denied[0], token, binding)


def _asks_whether_due(denial: Token, binding: Binding) -> bool:
    """`증여세 없죠?` and `종부세 안 나오나요` ask for the figure all the same."""
    rest = [denial, *binding.after(denial)]
    is_tag = is_question(rest) and not rest[-1].ends_as("ellipsis") and all(map(_is_harmless, rest[1:]))
    return is_tag and binding.target.is_calculation and any_has(_denied_by(denial, binding), "asks", "topic")


def _is_harmless(token: Token) -> bool:
    return token.has("filler", "words", "denial")


def _undo(token: Token, binding: Binding) -> None:
    """`연금저축 600 안 넣으면` takes back the item together with its figure."""
    before = [other for other in binding.before(token) if not _is_idle(other)]
    *figure, cue = before[: 2 if before and before[0].is_value else 1] or [token]
    if cue.sense.announces and binding.target.main not in cue.sense.announces:
        _deny(cue, binding, replaced=False)
        binding.set_aside([cue, *figure, token])


def _move_figure(denied: Token, instead: Token, binding: Binding) -> None:
    """`신용카드 말고 체크카드면?` keeps the figure and changes what it is."""
    old = next((name for name in denied.sense.announces if name in binding.earlier), None)
    cue = next((other for other in binding.tokens if other.start > instead.start and other.sense.announces), None)
    if old and cue and not any(other.is_value for other in binding.tokens):
        new, kinds = cue.sense.announces[0], binding.target.kinds
        was, becomes = kinds[old], kinds[new]
        if new != old and isinstance(was, Money) and isinstance(becomes, Money) and was.per == becomes.per:
            binding.say(new, binding.earlier[old], cue)


def take_dismissals(binding: Binding) -> None:
    """A husband who earns is no dependant, and a father who has died is no heir."""
    for token in binding.tokens:
        if token.has("dismisses"):
            binding.set_aside([other for other in binding.before(token) if other.has("other")][:1])


def _denied_by(token: Token, binding: Binding) -> list[Token]:
    """The nearest word that says something, and those listed with it: 배우자랑 자녀 없어요."""
    if token.has("denies_next"):
        return [other for other in binding.after(token)[:3] if not _is_idle(other)][:1]
    denied: list[Token] = []
    for other in binding.tokens[: binding.tokens.index(token)][::-1][:_REACH]:
        alone = not (binding.before(other) or binding.after(other))
        listed = other.tail.endswith(_LISTING) or (other.has("other") and alone)
        if other.pause > Pause.AND or (denied and not listed) or other.has("denial"):
            break
        if not _is_idle(other):
            denied.append(other)
    return denied


def _deny(token: Token, binding: Binding, replaced: bool) -> bool:
    """False if the denial cannot be honoured: `식대 20만 원 빼고` and `세대주 아님` must be asked about."""
    sense = token.sense
    if token.is_value and not sense.means:
        return replaced
    for name, value in sense.means.items():
        binding.say(name, not value if isinstance(binding.target.kinds[name], Flag) else None, token)
    for name in sense.announces:
        binding.say(name, None, token)
    takes_back = replaced and (token.mention is not None or token.has("asks", "topic", "hints", "sibling"))
    return bool(sense.means or sense.announces or token.has("absent", "unused") or takes_back)


def set_others_aside(binding: Binding) -> None:
    """Of `내 연봉 5600, 남편 연봉 7000` one figure counts: that of the person who is asked about."""
    tokens, figures = binding.tokens, [said for said in binding.of(binding.target.main) if said.is_number]
    owners = {said: owner for said in figures if (owner := _owner_of(said.token, binding))}
    asked_about = next(filter(None, (_owner_of(token, binding) for token in tokens if token.has("asks"))), None)
    if asked_about and figures and not owners and figures[0].token.start < asked_about.start:
        asked_about = None  # 연봉 5천 전업주부 아내 소득세: she is a dependant
    people = [*owners.values(), *filter(None, [asked_about])]
    binding.set_aside(people)
    adds_fact = binding.target.main in binding.earlier and not (is_question(tokens) or _ends_on_figure(tokens))
    has_own = len(owners) < len(figures) or adds_fact
    binding.someone_else = bool(people) and (not has_own or asked_about is not None)
    if owners and has_own and not any_has(tokens, "each"):
        for said in figures:
            if (said in owners) != binding.someone_else:
                binding.said.remove(said)
                binding.leave_unused(owners.get(said), said.cue, said.token)


def _ends_on_figure(tokens: Sequence[Token]) -> bool:
    return any(token.is_sum and not token.tail for token in tokens[-1:])


def _owner_of(token: Token, binding: Binding) -> Token | None:
    for other in binding.before(token):
        if other.has("other") and other not in binding.settled:
            return other
        if other.has("own") or not (_is_idle(other) or binding.target.main in other.sense.announces):
            break
    return None


def _is_idle(token: Token) -> bool:
    telling = token.sense.means or token.sense.announces or token.has("absent", "unused", "asks", "other", "announces")
    return not telling and token.has("filler", "verb", "monthly", "yearly", "this_year")
