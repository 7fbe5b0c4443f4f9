"""Which statements beside a question may be passed over, and which may hold a fact that changes the figure.

A feeling or a reason for asking passes. Anything else passes only if it names nothing that the calculator is about,
and its words or its ending show that it is unrelated.
"""

from collections.abc import Sequence

from korean.endings import Ending, stem_of
from supervisor.reader.bind.binding import Binding
from supervisor.reader.scan.clauses import Clause
from supervisor.reader.scan.tokens import ScannedToken
from supervisor.reader.vocabulary.roles import Role
from supervisor.reader.vocabulary.shared_words import is_everyday

_PREDICATE = 2  # tokens: 걱정 + 되네요


def may_hold_fact(clause: Clause, strange: Sequence[ScannedToken], binding: Binding) -> bool:
    """`strange` are its words that the tool does not explain."""
    if is_feeling_or_reason(clause) or _only_names_trade(clause, strange, binding):
        return False
    if not _stands_apart(clause, binding):
        return False
    if any(_names_subject(token, clause) for token in clause.tokens):
        return True
    if clause.has(Role.CHATTER) or clause.last.ends_as(Ending.BY_THE_WAY):
        return False
    return not all(token.has(Role.OTHER, Role.DENIAL) or is_everyday(token.written) for token in strange)


def narrows(clause: Clause, binding: Binding) -> bool:
    """The tool knows its words and takes nothing from them, though they say `only` or `too`: 오전에만 근무해요."""
    is_marked = any(
        token.tail in ("만", "에만") or (token.has(Role.HOUSEHOLD, Role.FORMER) and token.ends_as(Ending.TOO))
        for token in clause.tokens
        if binding.target.main not in token.sense.announces
    )
    return is_marked and _stands_apart(clause, binding) and not is_feeling_or_reason(clause)


def is_feeling_or_reason(clause: Clause) -> bool:
    """Its predicate decides: `월급이 적어 속상해요` is a feeling, and `갑자기 월급이 깎였어요` is not."""
    if clause.last.has(Role.CHATTER) or clause.has(Role.BEHALF):
        return True
    predicate = (token.written.split()[-1] for token in clause.tokens[-_PREDICATE:])
    return any(is_everyday(word, "feelings") or is_everyday(word, "asking") for word in predicate)


def _stands_apart(clause: Clause, binding: Binding) -> bool:
    """It gives the tool nothing, and does not tell how a figure came about: it has a sentence to itself, says what
    someone is, or sets the terms with 는데.
    """
    if any(_gives_fact(token, clause, binding) for token in clause.tokens):
        return False
    sentence = [other for other in binding.clauses if other.sentence == clause.sentence]
    if not any(other.asks or binding.valued.intersection(other.tokens) for other in sentence):
        return True
    is_reason = any(other.last.ends_as(Ending.BY_THE_WAY) for other in sentence[sentence.index(clause) :][:2])
    return _is_bare_being(clause) or (clause.last.ends_as(Ending.BEING, Ending.TRAILING_OFF) and not is_reason)


def _gives_fact(token: ScannedToken, clause: Clause, binding: Binding) -> bool:
    if token.has(Role.ABSENT) and clause.is_negated:
        return True
    is_about_more = token.has(Role.FILLER, Role.OTHER, Role.DENIAL) or binding.target.main in token.sense.announces
    is_telling = bool(token.amount or token.day or token.sense.means or token.sense.announces)
    return token in binding.used and is_telling and not is_about_more


def _is_bare_being(clause: Clause) -> bool:
    """It only says what the asker is: 저 목사인데."""
    return clause.last.ends_as(Ending.BEING) and all(token.has(Role.FILLER) for token in clause.tokens[:-1])


def _only_names_trade(clause: Clause, strange: Sequence[ScannedToken], binding: Binding) -> bool:
    """용접 일 하고요; and 조리보조인데, to a tool that lists every trade that matters."""
    if _is_bare_being(clause) and binding.target.cues.any_trade and not clause.last.known:
        return True
    return bool(strange) and all(is_everyday(token.written, "trades") for token in strange)


def _names_subject(token: ScannedToken, clause: Clause) -> bool:
    """The asker, the family, or whatever the tool and its neighbours have a word for: pay, the job, the home, a tax."""
    if token.has(Role.OWN, Role.OTHER):
        return token is clause.subject and (token.has(Role.OWN) or not token.has(Role.FILLER))
    if token.has(Role.GIVES, Role.TAKES, Role.DATED):
        return True
    if token.has(Role.FILLER, Role.VERB) or len(token.written) == 1 or stem_of(token.written).is_verb:
        return False
    sense = token.sense
    if sense.roles == {Role.WORDS} and clause.last.ends_as(Ending.BY_THE_WAY):  # 돈이 없어서
        return False
    return bool(sense.roles or sense.announces or sense.means) or token.has(Role.ASKS_OTHER, Role.SIBLING, Role.MONTHLY)
