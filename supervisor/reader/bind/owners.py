"""Whose facts are whose. A calculation is for one person, and what is told of anyone else stays out of it."""

from collections.abc import Sequence
from itertools import takewhile

from agents.core.arguments import MoneyList
from korean.endings import Ending, is_past
from korean.word_lists import thing_named
from supervisor.reader.bind.binding import Binding
from supervisor.reader.bind.relatives import dismiss, is_claimed, mentions_of
from supervisor.reader.scan.clauses import Clause
from supervisor.reader.scan.tokens import ScannedToken, any_has, is_question
from supervisor.reader.vocabulary.cues import Personal
from supervisor.reader.vocabulary.roles import Role

_ASKER = ""


def set_others_aside(binding: Binding) -> None:
    figures = [said for said in binding.said if said.is_number and said.name in binding.target.subjects]
    parties = {clause: _party(clause, binding) for clause in binding.clauses}
    owners = {parties[binding.clause_of(said.token)] for said in figures}
    named = _asked_about(binding)
    meant = _person_meant(named, [parties[binding.clause_of(said.token)] for said in figures], parties, binding)
    binding.someone_else = meant != _ASKER and binding.target.cues.personal is Personal.ALL
    compares = any_has(binding.asking, Role.EACH) and len(owners) > 1
    for clause, party in parties.items():
        has_figure = any(said.token in clause.tokens for said in figures)
        if party == meant or compares:
            if clause.subject and party != _ASKER and (party == meant or has_figure):
                binding.set_aside(mentions_of(clause.subject, binding))
        elif clause.asks:
            if named and has_figure and meant in owners:  # 제 연봉 4천은 됐고 누나 소득세는?
                binding.leave_out(clause.tokens[: clause.tokens.index(named)] if named in clause.tokens else [])
        elif party == _ASKER:
            if clause.person and clause.other is None:
                binding.leave_out(clause.tokens)
        elif clause.other and _is_their_own(clause, clause.other, binding, has_figure=has_figure):
            binding.leave_out(clause.tokens)
            if has_figure and binding.target.cues.personal is Personal.ALL:
                dismiss(clause.other, binding)
    if meant == _ASKER and not compares:
        _leave_hearsay(binding)


def _party(clause: Clause, binding: Binding) -> str:
    other = clause.other
    if other is None or (clause.subject is None and not _goes_on_about(other, clause, binding)):
        return _ASKER
    return _party_of(other, binding)


def _party_of(person: ScannedToken, binding: Binding) -> str:
    """A relative who gives the asker something, or leaves it, is part of the case. One who got a gift is not."""
    if person.has(Role.OWN) or (person.has(Role.HOUSEHOLD) and _shares_the_case(person, binding)):
        return _ASKER
    if _has_rival_figure(person, binding) and not binding.target.counterparts:
        return thing_named(person.word)
    if binding.target.cues.personal is Personal.NONE and person.sense.means:
        told = [token for clause in binding.clauses if clause.other is person for token in clause.tokens]
        own = (token for clause in binding.clauses if clause.subject and not clause.other for token in clause.tokens)
        is_compared = person.has(Role.FILLER) or (person.tail in ("은", "는") and any(token.is_sum for token in own))
        has_sum = any(token.is_sum for token in told)
        took = any(token.has(Role.TAKES) and (has_sum or is_past(token.written)) for token in told)
        has_received = not any_has(told, Role.GIVES) and (took or (is_compared and has_sum))
        return thing_named(person.word) if has_received and binding.target.counterparts else _ASKER
    return thing_named(person.word)


def _shares_the_case(person: ScannedToken, binding: Binding) -> bool:
    """A spouse's home counts with the asker's. Their age does not, nor does their own pay."""
    told = [said for said in binding.said if binding.clause_of(said.token).person is person and said.is_number]
    is_age = bool(told) and all(said.token.amount and said.token.amount.unit == "세" for said in told)
    return not (is_age or _has_rival_figure(person, binding))


def _has_rival_figure(person: ScannedToken, binding: Binding) -> bool:
    """They and the asker each have a main figure, and the tool takes only one."""
    main = binding.target.main
    subjects = [binding.clause_of(said.token).person for said in binding.of(main) if said.is_number]
    has_both = person in subjects and any(one and one.has(Role.OWN) for one in subjects)
    return has_both and not isinstance(binding.target.kinds[main], MoneyList)


def _goes_on_about(other: ScannedToken, clause: Clause, binding: Binding) -> bool:
    """After `아내는 전업주부고`, a salary is the asker's. After `아내는 연봉 4천이고`, what follows is still hers."""
    if clause.is_reported or any(token.is_sum for token in binding.clause_of(other).tokens):
        return True
    mains = [binding.clause_of(said.token) for said in binding.of(binding.target.main) if said.is_number]
    if clause in mains:
        return any(one is not clause and one.other is not other for one in mains)
    if binding.target.cues.personal is Personal.NONE:
        return bool(other.sense.means) or not any(said.token in clause.tokens for said in binding.said)
    return not any(token.is_sum for token in clause.tokens)


def _asked_about(binding: Binding) -> ScannedToken | None:
    """`남편 소득세는?` asks about him. In `연봉 5천 전업주부 아내 소득세` she is a dependant."""
    for word in (token for token in reversed(binding.asking) if token.has(Role.ASKS, Role.TOPIC, Role.COMPUTE)):
        for token in takewhile(lambda one: not (one.is_sum or one.has(Role.CLAIMS)), binding.before(word)):
            if token.has(Role.OWN, Role.OTHER) or token is binding.clause_of(word).subject:
                return token
    return None


def _person_meant(
    named: ScannedToken | None, owners: Sequence[str], parties: dict[Clause, str], binding: Binding
) -> str:
    """The one whom the question names, or else the asker, or else the only one with a figure."""
    if named and (_party_of(named, binding) in owners or not owners):
        return _party_of(named, binding)
    is_new_question = is_question(binding.tokens) or (binding.tokens[-1].is_sum and not binding.tokens[-1].tail)
    own = (clause for clause in binding.clauses if clause.subject and clause.other is None)
    with_sum = [clause for clause in own if any(token.is_sum for token in clause.tokens)]
    if not all(clause.is_bygone for clause in with_sum):
        return _ASKER
    if with_sum and set(owners) - {_ASKER}:
        return next(owner for owner in reversed(owners) if owner != _ASKER)
    if _ASKER not in owners and (binding.target.main not in binding.earlier or is_new_question):
        return next(reversed(owners), _ASKER)
    others = set(parties.values()) - {_ASKER}
    is_all_about_one = len(others) == 1 and len(owners) == 1 and not any_has(binding.tokens, Role.OWN)
    return others.pop() if is_all_about_one and binding.target.cues.personal is Personal.OWNER else _ASKER


def _is_their_own(clause: Clause, other: ScannedToken, binding: Binding, *, has_figure: bool) -> bool:
    """Whether the clause is that person's business alone. A dependant's age or spending is the asker's too."""
    if has_figure:
        return True
    if binding.target.cues.personal is Personal.NONE or not (other.sense.means or other.sense.announces):
        has_case = bool(binding.earlier) or any(said.name in binding.target.subjects for said in binding.said)
        involves_asker = any(token.has(Role.OWN) and token.start > other.start for token in clause.tokens)
        takes_a_claim = clause.has(Role.CLAIMS) and other.has(Role.OTHER, Role.SOMEONE) and not clause.is_reported
        return has_case and not (involves_asker or takes_a_claim)
    has_claim = any(
        said.token in clause.tokens and (said.token.is_sum or said.name in binding.target.cues.particles)
        for said in binding.said
    )
    return has_claim and clause.subject is not None and other.ends_as(Ending.SUBJECT) and not is_claimed(other, binding)


def _leave_hearsay(binding: Binding) -> None:
    """`평균이 6500이라던데 저는 4300이에요`: what was heard is nobody's figure once the asker gives their own."""
    figures = [said for said in binding.of(binding.target.main) if said.is_number]
    clauses = [binding.clause_of(said.token) for said in figures]
    own = next((clause for clause in reversed(clauses) if clause.subject and clause.other is None), None)
    if own is None or any(token.tail.endswith("도") for token in own.tokens):
        return
    earlier = binding.clauses[: binding.clauses.index(own)]
    for clause in earlier:
        rest = [one for one in earlier[earlier.index(clause) :] if one.sentence == clause.sentence]
        is_heard = any(one.last.ends_as(Ending.HEARSAY) or one.has(Role.HEARD) for one in rest)
        if is_heard and clause.person is None and not clause.has(Role.OWN) and clause in clauses:
            binding.leave_out(clause.tokens)


def keep_to_one_relative(binding: Binding) -> None:
    """In `연봉 5천인데 어머니는 연금 월 50`, a figure said of the asker, or before any relative, is the asker's."""
    _leave_other_relatives(binding)
    for token in [token for token in binding.tokens if token.is_value and token not in binding.settled]:
        before = binding.before(token)
        person = next((other for other in before if other.has(Role.OWN, Role.OTHER) or other.sense.means), None)
        so_far = [*binding.tokens[: binding.tokens.index(token)], *binding.after(token)]
        is_first = not (binding.earlier or any(_is_relative(other, binding) for other in so_far))
        describes_next = any(_is_relative(other, binding) for other in binding.after(token)[:1])
        is_own = person is not None and person.has(Role.OWN) and not describes_next
        if is_own or (is_first and token.is_sum):
            cue = next((other for other in before[:2] if other.sense.announces), None)
            binding.leave_unused(cue, token)
            binding.set_aside(filter(None, (cue, token)))


def _is_relative(token: ScannedToken, binding: Binding) -> bool:
    """It names someone by the first of the tool's `single` arguments. 배우자 공제 names a deduction."""
    is_deduction = any(other.word.startswith("공제") for other in binding.after(token)[:1] if not token.tail)
    return binding.target.cues.single[0] in token.sense.means and not (is_deduction or token.has(Role.ASKS))


def _leave_other_relatives(binding: Binding) -> None:
    """The one in the question is meant, and nothing that was said of another, now or in an earlier turn, is theirs."""
    named = {token: thing_named(token.word) for token in binding.tokens if _is_relative(token, binding)}
    asked = [name for token, name in named.items() if token in binding.asking] or list(named.values())
    subject = binding.target.cues.single[0]
    if asked and subject in binding.earlier and not any(token.word in binding.earlier_question for token in named):
        binding.earlier = {name: value for name, value in binding.earlier.items() if name == "year"}
    if len(set(asked)) > 1:
        binding.doubted.update(token for token, name in named.items() if name != asked[0])
        return
    about = ""
    for clause in binding.clauses:
        about = next((named[token] for token in reversed(clause.tokens) if token in named), about)
        if about and about not in asked and not clause.asks:
            binding.leave_out(clause.tokens)
