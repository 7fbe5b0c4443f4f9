"""Words that must not be taken at face value: those that are denied or taken back."""

from itertools import takewhile

from agents.core.arguments import Flag, Money
from korean.endings import Ending
from supervisor.reader.bind.binding import Binding
from supervisor.reader.bind.scales import are_alike, is_relative_year
from supervisor.reader.scan.clauses import Clause, Mood
from supervisor.reader.scan.tokens import Pause, ScannedToken, any_has, is_question
from supervisor.reader.vocabulary.roles import Role

_LISTING = ("랑", "와", "과", "나", "도", "하고")


def take_denials(binding: Binding) -> None:
    """A denial that cannot be honoured stays unexplained: `식대 20만 원 빼고` and `세대주 아님` are asked about."""
    for token in binding.tokens:
        if token.has(Role.UNDOES):
            _undo(token, binding)
        elif _is_no_sum(token, binding):
            binding.say(binding.awaiting, 0, token)
        elif token.has(Role.APART):
            _rule_out_flag(token, binding)
        elif token.has(Role.DENIAL) and (_means_only(token, binding) or _asks_whether_due(token, binding)):
            binding.set_aside([token])
        elif token.has(Role.DENIAL, Role.DENIES_NEXT) and not (token.sense.means or token.has(Role.WORDS)):
            _deny(token, binding)


def _deny(denial: ScannedToken, binding: Binding) -> None:
    nearest, covered = _denied_by(denial, binding), binding.clause_of(denial).covered_by(denial)
    denied = [token for token in nearest if _can_deny(token, denial, binding)]
    for token in denied:
        _unsay(token, denial, binding)
    if denied and denial.has(Role.INSTEAD):
        _move_figure(denied[0], denial, binding)
        _replace_in_list(denied[0], denial, binding)
        binding.set_aside(_said_again(denied[0], binding))
    if denial.has(Role.EXCLUDES):
        return
    # What would have changed the law does not hold: 스톡옵션은 행사 안 했고, 코인으로 번 건 아니고.
    is_whole = denial.word.startswith(("아니", "아닌", "아닙", "없"))
    exceptions = [token for token in covered if token.has(Role.NEVER) and (is_whole or token.ends_as(Ending.SUBJECT))]
    binding.set_aside(exceptions)
    flags = [name for token in covered for name, value in token.sense.means.items() if value is True]
    if any(token.has(Role.ASSUMED) for token in nearest if token not in denied) or (
        flags and not denied and not exceptions and not binding.target.cues.claims
    ):
        binding.doubted.add(denial)


def _means_only(denial: ScannedToken, binding: Binding) -> bool:
    """8개월밖에 안 다녔어요."""
    return any(token.written.endswith("밖에") for token in binding.before(denial)[:1])


def _rule_out_flag(apart: ScannedToken, binding: Binding) -> None:
    """결혼이랑 상관없이."""
    for token in binding.tokens[: binding.tokens.index(apart)][-1:]:
        if any(value is True for value in token.sense.means.values()):
            _unsay(token, apart, binding)


def _said_again(denied: ScannedToken, binding: Binding) -> list[ScannedToken]:
    """The same sum, where the story first gave it: 5천이라고 했는데 5천이 아니라 5400이에요."""
    return [
        token for token in binding.tokens if token.is_sum and token.word == denied.word and token.start < denied.start
    ]


def _is_no_sum(token: ScannedToken, binding: Binding) -> bool:
    """A bare `없어요` answers a question for a sum with zero."""
    kind = binding.target.kinds.get(binding.awaiting)
    is_bare = all(other is token or other.is_idle for other in binding.tokens)
    return (
        token.has(Role.DENIAL) and token.word.startswith("없") and is_bare and isinstance(kind, Money) and not kind.low
    )


def _denied_by(denial: ScannedToken, binding: Binding) -> list[ScannedToken]:
    """The nearest word that says something, and those listed with it: 배우자랑 자녀 없어요."""
    covered = [token for token in binding.clause_of(denial).covered_by(denial) if not _is_passed(token)]
    if denial.has(Role.DENIES_NEXT):
        return covered[:1]
    while len(covered) > 1 and _is_how_it_is_had(covered[0]):
        covered.pop(0)
    denied = [*covered[:1], *takewhile(lambda token: token.tail.endswith(_LISTING), covered[1:])]
    if denied != covered:
        return denied
    earlier = binding.clauses[: binding.clauses.index(binding.clause_of(denial))][::-1]
    if not denied and earlier and earlier[0].last.pause == Pause.LEAD:  # 아내는 직장 다녀서 제외
        return [token for token in earlier[0].tokens if token.sense.means or token.has(Role.ABSENT)][-1:]
    return [*denied, *(item.last for item in takewhile(_is_bare_item, earlier))]


def _is_passed(token: ScannedToken) -> bool:
    sense = token.sense
    return token.is_idle or (token.has(Role.FILLER) and not (sense.roles or sense.means or sense.announces))


def _is_bare_item(clause: Clause) -> bool:
    """배우자, in `배우자, 자녀 없음`."""
    last = clause.last
    is_one_word = len(clause.tokens) == 1 and not last.is_value and bool(last.has(Role.OTHER) or last.sense.announces)
    return is_one_word and clause.last.pause == Pause.AND and clause.mood is Mood.LISTS


def _is_how_it_is_had(token: ScannedToken) -> bool:
    """In `연금저축 납입은 없어요` the denial reaches past 납입."""
    is_telling = token.sense.means or token.sense.announces or token.is_value
    return not is_telling and token.has(Role.WORDS) and not token.has(Role.ASSUMED, Role.ABSENT, Role.CLAIMS, Role.ASKS)


def _can_deny(token: ScannedToken, denial: ScannedToken, binding: Binding) -> bool:
    sense, replaces = token.sense, denial.has(Role.INSTEAD)
    others = [other for other in binding.tokens if other.word != token.word]
    if sense.if_denied or (token.has(Role.NEVER) and not (denial.has(Role.EXCLUDES) or token.is_value)):
        return True
    if token.is_value and not sense.means:  # 6천은 못 받고 5650으로 정해졌어요
        has_other = any(other.is_sum and other.start > denial.start for other in others)
        return replaces or (token.is_sum and token.tail in ("은", "는") and has_other)
    if replaces and token.has(Role.ASKS) and not (sense.means or any_has(others, Role.ASKS)):
        return False  # 상속 아니고: this is not the tool
    is_replaceable = token.mention is not None or token.has(Role.ASKS, Role.TOPIC, Role.HINTS, Role.SIBLING, Role.OTHER)
    return bool(sense.means or sense.announces or token.has(Role.ABSENT, Role.UNUSED)) or (
        replaces and (is_replaceable or is_relative_year(token))
    )


def _unsay(token: ScannedToken, denial: ScannedToken, binding: Binding) -> None:
    """`맞벌이 아니에요` turns a flag round, while `맞벌이라 제외` can only turn it off."""
    for name, value in token.sense.means.items():
        opposite = not (value or denial.has(Role.EXCLUDES))
        binding.say(name, opposite if isinstance(binding.target.kinds[name], Flag) else None, token)
    for name in token.sense.announces:
        binding.say(name, None, token)
    for name, value in token.sense.if_denied.items():
        binding.say(name, value, token)
    binding.set_aside([token, denial])


def _asks_whether_due(denial: ScannedToken, binding: Binding) -> bool:
    """`증여세 없죠?` and `종부세 안 나오나요` ask for the figure all the same."""
    rest = [denial, *binding.after(denial)]
    is_tag = is_question(rest) and all(token.has(Role.FILLER, Role.WORDS, Role.DENIAL) for token in rest)
    is_about_tax = any_has(_denied_by(denial, binding), Role.ASKS, Role.TOPIC)
    return is_tag and is_about_tax and not rest[-1].ends_as(Ending.ELLIPSIS)


def _undo(denial: ScannedToken, binding: Binding) -> None:
    """`연금저축 600 안 넣으면` takes back the item together with its figure."""
    before = [other for other in binding.clause_of(denial).covered_by(denial) if not other.is_idle]
    figure = [token for token in before[:1] if token.is_value]
    cues = before[len(figure) :]
    for cue in [*cues[:1], *takewhile(lambda token: token.tail.endswith(_LISTING), cues[1:])]:
        if cue.sense.announces and binding.target.main not in cue.sense.announces:
            _unsay(cue, denial, binding)
            binding.set_aside(figure)


def _move_figure(denied: ScannedToken, instead: ScannedToken, binding: Binding) -> None:
    """`신용카드 말고 체크카드면?` keeps the figure and changes what it is."""
    old = next((name for name in denied.sense.announces if name in binding.earlier), None)
    cue = next((other for other in binding.tokens if other.start > instead.start and other.sense.announces), None)
    if old and cue and not any(other.is_value for other in binding.tokens):
        new, kinds = cue.sense.announces[0], binding.target.kinds
        was, becomes = kinds[old], kinds[new]
        if new != old and isinstance(was, Money) and isinstance(becomes, Money) and was.per == becomes.per:
            binding.say(new, binding.earlier[old], cue)


def _replace_in_list(denied: ScannedToken, instead: ScannedToken, binding: Binding) -> None:
    """`75세 아니고 65세예요` corrects that one of the ages which were given before."""
    new = next((other for other in binding.tokens if other.start > instead.start and are_alike(denied, other)), None)
    for name, values in binding.earlier.items():
        if new and new.amount and denied.amount and isinstance(values, list) and denied.amount.value in values:
            for value in values:
                binding.say(name, int(new.amount.value) if value == denied.amount.value else value, new)
            binding.set_aside([new])
