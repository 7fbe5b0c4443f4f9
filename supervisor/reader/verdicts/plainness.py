"""Whether a message is so short and plain that a model could read nothing more in it."""

from collections.abc import Sequence

from korean.endings import Ending, is_adnominal
from supervisor.reader.scan.clauses import Clause
from supervisor.reader.scan.part import MessagePart
from supervisor.reader.scan.tokens import ScannedToken
from supervisor.reader.vocabulary.roles import Role

_MOST_WORDS = 12


def is_plain(part: MessagePart) -> bool:
    """It has no negation, condition, relative clause, story or second person."""
    words, clauses = part.text.split(), part.clauses()
    if len(words) > _MOST_WORDS or any(is_adnominal(word, part.message.lexicon.verb_forms) for word in words[:-1]):
        return False
    return not _has_second_person(part.tokens()) and all(map(_is_plain_clause, clauses))


def _has_second_person(tokens: Sequence[ScannedToken]) -> bool:
    names = {token.mention.value for token in tokens if token.mention and token.mention.of == "person"}
    has_asker = any(token.has(Role.OWN) for token in tokens)
    return len(names) + has_asker > 1 or any(token.has(Role.OTHER) for token in tokens)


def _is_plain_clause(clause: Clause) -> bool:
    """`연봉 5천이면` and `연봉 5천인데` only give a figure, and a greeting says nothing."""
    last = clause.last
    if clause.is_negated:
        return False
    if last.is_value or all(token.has(Role.FILLER) for token in clause.tokens):
        return True
    is_condition = last.written.removesuffix("요").endswith("면") and not last.ends_as(Ending.NOUNS)
    return not is_condition and (clause.asks or not last.ends_as(Ending.STATEMENT, Ending.STORY, Ending.LEAD))
