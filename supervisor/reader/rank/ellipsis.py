"""A search that leaves its subject to the last question: 숙박비는? 부산은? 언제까지야?"""

from collections.abc import Sequence
from itertools import takewhile

from knowledge.scope import Scope
from knowledge.search.language.query import parse_query
from knowledge.search.language.thesaurus import Sort
from knowledge.search.synonyms import thesaurus_of
from korean.endings import Ending
from supervisor.reader.scan.message import ScannedMessage
from supervisor.reader.scan.part import MessagePart
from supervisor.reader.scan.tokens import Pause, ScannedToken, any_has, is_question, stretches
from supervisor.reader.vocabulary.roles import Role
from supervisor.reader.vocabulary.target import Target
from supervisor.tasks import Remembered

_LONGEST_ELLIPSIS = 4


def leaves_out_subject(part: MessagePart, target: Target, last: Remembered) -> bool:
    tokens = part.tokens(target)
    if any_has(tokens, Role.ELSEWHERE):
        return False
    length = sum(not token.has(Role.FILLER) for token in tokens)
    trails_off = any(clause[-1].ends_as(Ending.ELLIPSIS) for clause in stretches(tokens, Pause.LEAD))
    if any_has(tokens, Role.ASKS):
        adds = _adds_subject(tokens)
        return target.made(last.call) and length <= 1 + adds and (trails_off or adds)
    is_elliptical = length <= _LONGEST_ELLIPSIS and (trails_off or _asks_too(tokens) or any_has(tokens, Role.BACK))
    if any_has(tokens, Role.ASPECTS):
        return is_elliptical or all(
            token.known for token in takewhile(lambda token: not token.has(Role.ASPECTS), tokens)
        )
    asks_for_other_tool = any_has(part.tokens(), Role.ASKS) and not (
        is_elliptical and tokens[-1].ends_as(Ending.ELLIPSIS)
    )
    if last.call.agent != target.agent or asks_for_other_tool:
        return False
    brings_nothing = all(token.known and not (token.mention or token.is_sum) for token in part.tokens())
    foreign_hints = sum(token.has(Role.HINTS) for token in part.tokens()) - sum(
        token.has(Role.HINTS) for token in tokens
    )
    return (is_question(tokens) and brings_nothing and foreign_hints <= 1) or (is_elliptical and target.made(last.call))


def carried_words(part: MessagePart, target: Target, last: Remembered, scope: Scope) -> list[str]:
    """What a follow-up needs of the last question: its subject, and its aspect and setting unless it has its own."""
    tokens, was_search = part.tokens(target), target.made(last.call)
    text = str(last.call.arguments.get(target.tool.query_argument, "")) if was_search else last.question
    before = [
        token for token in ScannedMessage(text, part.message.lexicon).tokens(target) if not token.has(Role.QUESTION)
    ]
    replaced = {role for role in (Role.ASPECTS, Role.CONTEXT) if any_has(tokens, role)}
    if was_search and not any_has(before, Role.ASKS) and (_adds_subject(tokens) or not any_has(tokens, Role.ASKS)):
        kept = [token.written for token in before if not (token.is_value or token.has(*replaced - {Role.CONTEXT}))]
    else:
        replaced |= {Role.HINTS} if Role.ASPECTS in replaced else set()
        replaced |= {Role.ASKS} if any_has(tokens, Role.ASKS) and not _adds_subject(tokens) else set()
        roles = {Role.ASKS, Role.ASPECTS, Role.HINTS, Role.CONTEXT} - replaced
        kept = [token.word for token in before if token.has(*roles) and not token.has(Role.FILLER)]
    kept += _setting(text, part.text, scope) if was_search else []
    return list(dict.fromkeys(word for word in kept if word not in part.text))


def _setting(before: str, now: str, scope: Scope) -> list[str]:
    """Who, where and on what occasion. Another relative keeps the occasion: 부모상, then `할아버지는?`."""
    earlier, own = (parse_query(text, thesaurus_of(scope.knowledge)).concepts for text in (before, now))
    named = [each for each in own if each.sort == Sort.EVERYDAY and not each.implied]
    if not all(each.is_relative for each in named):
        return []
    setting = [each for each in earlier if each.sort == Sort.EVERYDAY and not (named and each.is_relative)]
    return [each.word for each in setting if named or not each.implied]


def _asks_too(tokens: Sequence[ScannedToken]) -> bool:
    """돈도 나와요?"""
    return is_question(tokens) and any(
        token.written.endswith("도") and not token.has(Role.HINTS) for token in tokens[-3:-1]
    )


def _adds_subject(tokens: Sequence[ScannedToken]) -> bool:
    """After a question about 재택, `수습도 가능?` is still about it, while `병가는?` puts another in its place."""
    subject = next((place for place, token in enumerate(tokens) if token.has(Role.ASKS)), len(tokens))
    return any(token.tail.endswith(("도", "까지")) and not token.asking for token in tokens[subject : subject + 2])
