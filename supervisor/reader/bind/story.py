"""What a story tells by the way: the sums, people and taxes in it that are not the ones asked about."""

from itertools import product, takewhile

from agents.core.arguments import Money, MoneyList
from korean.endings import Ending
from supervisor.reader.bind.binding import Binding, Said
from supervisor.reader.scan.clauses import Clause
from supervisor.reader.scan.tokens import ScannedToken, any_has, any_says
from supervisor.reader.vocabulary.roles import Role

_MOST_PARTS = 4


def leave_story(binding: Binding) -> None:
    _leave_totals(binding)
    _leave_withdrawn(binding)
    _leave_what_never_happened(binding)
    _leave_checked_result(binding)
    _leave_other_sums(binding)


def _leave_what_never_happened(binding: Binding) -> None:
    """`밤 10시 넘긴 적은 없어요`, and `포상금 100은 빼고요` where the tool would not have counted it."""
    for clause in (clause for clause in binding.clauses if binding.tells(clause)):
        has_claim = any(said.token in clause.tokens and binding.is_announced(said) for said in binding.said)
        is_excluded = clause.last.has(Role.EXCLUDES) and not (has_claim or clause.has(Role.NEVER, Role.ASSUMED))
        is_excluded |= clause.last.has(Role.APART) and not has_claim
        is_never = any_says(clause.tokens, Ending.NEVER_DID) and not any(token.sense.means for token in clause.tokens)
        if (is_never or (is_excluded and not clause.last.written.endswith("빼고"))) and any(
            t.is_value for t in clause.tokens
        ):
            binding.leave_out(clause.tokens)


def _leave_checked_result(binding: Binding) -> None:
    """`퇴직금 900만 원 맞나요?` asks for the figure, to compare it with that one."""
    if not (any_says(binding.asking, Ending.CHECKING) and any(_is_figure(said, binding) for said in binding.said)):
        return
    for token in binding.tokens:
        word = next((other for other in binding.before(token) if not other.is_idle), None)
        if token.is_sum and token not in binding.used and word and word.has(Role.ASKS, Role.RESULT):
            binding.leave_unused(token)
            binding.checks_result = True


def _leave_other_sums(binding: Binding) -> None:
    """Once the figure is plain, a sum that is told as something else is left out: 예식비만 2800 들었네요."""
    kinds = binding.target.kinds
    sums = {said.token: said for said in binding.said if said.is_number and isinstance(kinds[said.name], Money)}
    best = max((_standing(said, binding) for said in sums.values() if _is_figure(said, binding)), default=0)
    for clause in binding.clauses:
        for token in clause.tokens if best and binding.tells(clause) else ():
            said = sums.get(token)
            is_open = _standing(said, binding) < best and not said.change if said else token not in binding.used
            is_claim = said is not None and _is_named(said, binding)
            if (said or token.is_sum) and is_open and not is_claim and _is_something_else(token, clause, binding):
                facts = [one for one in binding.said if one.token is not token and one.token in clause.tokens]
                binding.leave_out([*_name_of(token, binding)[::-1], token] if facts else clause.tokens)


def _leave_totals(binding: Binding) -> None:
    """`기본급 340에 식대 20, 합치면 360` says nothing new."""
    if not any_has(binding.tokens, Role.SUMMING):
        return
    amounts = [said for said in binding.said if isinstance(binding.target.kinds[said.name], Money)]
    named = [said.token for said in amounts if binding.is_announced(said)]
    for token in binding.tokens:
        parts = [part.amount.readings[:2] for part in named if part.amount and part.start < token.start][-_MOST_PARTS:]
        totals = {sum(values) for values in product(*parts)} if len(parts) > 1 else set()
        if token.amount and token not in named and not totals.isdisjoint(token.amount.readings):
            binding.leave_out([token])


def _leave_withdrawn(binding: Binding) -> None:
    """In `애플은 800 올랐는데 안 팔았어요` the 800 is no gain. If it is the only sum, the tool says what follows."""
    for word in (token for token in binding.tokens if token.has(Role.WITHDRAWS)):
        end = binding.clauses.index(binding.clause_of(word)) + 1
        told = [clause for clause in binding.clauses[:end] if clause.sentence == binding.clause_of(word).sentence]
        with_sum = [place for place, clause in enumerate(told) if any(token.is_sum for token in clause.tokens)]
        tokens = [token for clause in told[with_sum[-1] :] for token in clause.tokens] if with_sum else []
        if sum(token.is_sum for token in tokens) == 1 < sum(said.token.is_sum for said in binding.said):
            binding.leave_out(tokens)


def _is_figure(said: Said, binding: Binding) -> bool:
    return said.name in binding.target.subjects or not binding.target.main


def _standing(said: Said, binding: Binding) -> int:
    """How plainly a sum is the tool's: by its own word, as the asker's, or beside the tool's verb."""
    clause = binding.clause_of(said.token)
    if _is_named(said, binding):
        return 4
    if _has_foreign_name(said.token, binding):
        return 0
    if clause.subject and clause.other is None:
        return 3
    return 2 if clause.has(Role.GIVES, Role.TAKES, Role.ASKS, Role.HINTS) else int(any_has(binding.tokens, Role.ASKS))


def _is_named(said: Said, binding: Binding) -> bool:
    """The 월 of `대체인력은 월 280` says only how often."""
    is_period = said.cue is not None and len(said.cue.word) == 1 and said.cue.has(Role.MONTHLY)
    return binding.is_announced(said) and not (is_period and _has_foreign_topic(binding.clause_of(said.token)))


def _has_foreign_topic(clause: Clause) -> bool:
    return not clause.tokens[0].known and clause.tokens[0].written.endswith(("은", "는"))


def _has_foreign_name(token: ScannedToken, binding: Binding) -> bool:
    """A noun that the tool does not know stands right before the sum: 복비 320."""
    word = next(iter(binding.before(token)), None)
    if word is None or word in binding.used or word.is_value or word.ends_as(Ending.NOT_NAMING):
        return False
    return not (word.sense.roles or word.has(Role.FILLER, Role.OTHER, Role.SOMEONE, Role.MONTHLY, Role.YEARLY))


def _name_of(token: ScannedToken, binding: Binding) -> list[ScannedToken]:
    """The words before a sum that may say what it is, the nearest first."""
    return list(takewhile(lambda other: not other.is_value and other not in binding.used, binding.before(token)[:2]))


def _is_something_else(token: ScannedToken, clause: Clause, binding: Binding) -> bool:
    """The words must show it. A sum under a strange name may be more of the same (떡값, 금괴), and is asked about."""
    names = [*_name_of(token, binding), *binding.after(token)[:1]]
    is_added = clause.has(Role.NEVER, Role.ANOTHER, Role.INCLUDED, Role.SUMMING) or any_has(names[:2], Role.ASKS)
    if is_added or (clause.has(Role.GIVES) and clause.has(Role.OTHER) and token.tail != "에"):
        return False
    if token.ends_as(Ending.WAS_SO) or clause.has(Role.HEARD, Role.FORMER) or any_has(names, Role.COST):
        return True
    if binding.target.cues.spending_counts:
        return False
    takes_several = isinstance(binding.target.kinds.get(binding.target.main), MoneyList)
    return (clause.has(Role.SPENDS) or token.tail == "에") and not takes_several  # 4억에 파시고


def prefer_what_is_told_with_the_figure(binding: Binding) -> None:
    """Of several givers in a story, the one who stands with the sum is meant. Of several taxes, the one asked for."""
    cues = binding.target.cues
    figures = [said for said in binding.of(binding.target.main) if said.is_number]
    with_figure = binding.clause_of(figures[0].token).tokens if len(figures) == 1 else []
    for name in {*cues.single, *cues.unset_if_several}:
        home = with_figure if name in cues.single else binding.asking
        said = [one for one in binding.of(name) if not one.is_number]
        if any(one.token in home for one in said if one.value is not None or name not in cues.single):
            for one in said:
                clause = binding.clause_of(one.token)
                if one.token not in home and not (name in cues.single and _has_a_transfer(clause)):
                    _forget(one, binding)


def _forget(said: Said, binding: Binding) -> None:
    """What belongs to a person goes with them: the wedding of `동생 결혼식`."""
    is_owner = said.token.has(Role.OTHER) and said.token.tail in ("", "의")
    theirs = binding.after(said.token)[:is_owner]
    binding.said = [one for one in binding.said if not (one is said or (one.token in theirs and one.value is True))]


def _has_a_transfer(clause: Clause) -> bool:
    """It has a sum of its own, or says who gets from whom."""
    has_sides = clause.has(Role.GIVES, Role.TAKES) and any_says(clause.tokens, Ending.TO_SOMEONE)
    return (has_sides and not clause.is_negated) or any(token.is_sum for token in clause.tokens)
