"""A search that leaves its subject to the last question: 숙박비는? 부산은? 언제까지야?"""

from collections.abc import Sequence
from itertools import takewhile

from agents.core.search.found import ON_SUBJECT
from agents.core.search.routing import names_nothing
from knowledge.scope import Scope
from knowledge.search.language.query import parse_query
from knowledge.search.language.thesaurus import Sort
from knowledge.search.synonyms import thesaurus_of
from korean.endings import Ending, stem_of
from korean.folding import key_of
from supervisor.reader.bind.scales import year_in
from supervisor.reader.scan.message import ScannedMessage
from supervisor.reader.scan.part import MessagePart
from supervisor.reader.scan.tokens import Pause, ScannedToken, any_has, is_question, stretches
from supervisor.reader.vocabulary.roles import Role
from supervisor.reader.vocabulary.target import Target
from supervisor.tasks import Remembered

_LONGEST_ELLIPSIS, _LONGEST_FOLLOW_UP = 4, 6  # words that are not filler


def carried_words(part: MessagePart, target: Target, last: Remembered, scope: Scope) -> list[str]:
    """What a follow-up needs of the last question. A whole sentence takes it only if the texts then meet it as well."""
    tokens = part.tokens(target)
    if any_has(tokens, Role.ELSEWHERE):
        return []
    is_empty = target.made(last.call) and is_question(tokens) and names_nothing(part.text, scope)
    if is_empty or _is_elliptical(part, target, last):
        words = _subject_of(last, part, target, scope)
        return [] if _fits_better_alone(part, words, target, scope) else words
    words = _subject_of(last, part, target, scope) if _names_no_subject(part, target, last) else []
    if not (words and target.tool.fit):
        return words
    alone, joined = (target.tool.fit(text, scope) for text in (part.text, " ".join([*words, part.text])))
    if all(token.known for token in part.tokens()):
        return words if alone < ON_SUBJECT or joined >= alone else []
    return words if joined >= ON_SUBJECT and joined > alone else []


def _fits_better_alone(part: MessagePart, words: Sequence[str], target: Target, scope: Scope) -> bool:
    """`직원할인 한도도요` names a subject that no list has, and the texts know."""
    tokens, fit = part.tokens(target), target.tool.fit
    is_one_word = sum(not token.has(Role.FILLER) for token in tokens) < 2
    if not (words and fit) or is_one_word or any_has(tokens, Role.ASKS, Role.ASPECTS, Role.BACK):
        return False
    alone = fit(part.text, scope)
    return alone >= ON_SUBJECT and alone > fit(" ".join([*words, part.text]), scope)


def _is_elliptical(part: MessagePart, target: Target, last: Remembered) -> bool:
    """Its form shows that something is left out."""
    tokens = part.tokens(target)
    length = sum(not token.has(Role.FILLER) for token in tokens)
    trails_off = any(clause[-1].ends_as(Ending.ELLIPSIS) for clause in stretches(tokens, Pause.LEAD))
    if any_has(tokens, Role.ASKS):
        adds = _adds_subject(tokens)
        return target.made(last.call) and length <= 1 + adds and (trails_off or adds)
    is_short = length <= _LONGEST_ELLIPSIS and (trails_off or _asks_too(tokens) or any_has(tokens, Role.BACK))
    if any_has(tokens, Role.ASPECTS):
        return is_short or all(token.known for token in takewhile(lambda token: not token.has(Role.ASPECTS), tokens))
    asks_for_other_tool = any_has(part.tokens(), Role.ASKS) and not tokens[-1].ends_as(Ending.ELLIPSIS)
    return is_short and target.made(last.call) and not asks_for_other_tool


def _names_no_subject(part: MessagePart, target: Target, last: Remembered) -> bool:
    """A short question with no subject that any search lists: 세탁은 누가 해요?"""
    tokens = part.tokens()
    if not (last.call.agent == target.agent or target.is_companys_word):
        return False
    is_short = sum(not token.has(Role.FILLER) for token in tokens) <= _LONGEST_FOLLOW_UP
    asks = is_question(tokens) or tokens[-1].ends_as(Ending.POLITE)
    is_new = any(token.mention or (token.is_sum and not target.made(last.call)) for token in tokens)
    return is_short and asks and not (is_new or _subjects_in(part))


def _subjects_in(part: MessagePart) -> list[str]:
    lexicon = part.message.lexicon
    words = [token.word for token in part.tokens() if token.has(Role.ASKS)]
    return [word for word in words if any(one.tool.sort == "search" for one in lexicon.pointing(key_of(word)).asked)]


def _subject_of(last: Remembered, part: MessagePart, target: Target, scope: Scope) -> list[str]:
    """With its aspect, its setting and its year, unless the follow-up has its own."""
    tokens, was_search = part.tokens(target), target.made(last.call)
    text = str(last.call.arguments.get(target.tool.query_argument, "")) if was_search else last.question
    earlier = MessagePart(ScannedMessage(text, part.message.lexicon), 0, len(text))
    before = [token for token in earlier.tokens(target) if not token.has(Role.QUESTION)]
    replaced = {role for role in (Role.ASPECTS, Role.CONTEXT) if any_has(tokens, role)}
    if was_search and not any_has(before, Role.ASKS) and (_adds_subject(tokens) or not any_has(tokens, Role.ASKS)):
        rest = (token for token in before if not (token.is_value or token.has(*replaced - {Role.CONTEXT})))
        kept = [token.written for token in rest if not _is_swapped(token.written, part)]
    else:
        replaced |= {Role.HINTS} if Role.ASPECTS in replaced else set()
        replaced |= {Role.ASKS} if any_has(tokens, Role.ASKS) and not _adds_subject(tokens) else set()
        roles = {Role.ASKS, Role.ASPECTS, Role.HINTS, Role.CONTEXT} - replaced
        kept = [token.word for token in before if token.has(*roles) and not token.has(Role.FILLER)]
        has_own = _subjects_in(part) and not _adds_subject(part.tokens())
        if not (was_search or has_own) and target.is_companys_word and Role.ASKS in roles:
            kept += _subjects_in(earlier)
    if was_search:
        subjects = [token.word for token in before if token.has(Role.ASKS)]
        kept += [word for word in _setting(text, part.text, scope) if not any(word in one[1:] for one in subjects)]
        kept += _years(before, scope)[-1:] if kept and not (target.is_companys_word or _years(tokens, scope)) else []
    return list(dict.fromkeys(word for word in kept if word not in part.text))


def _years(tokens: Sequence[ScannedToken], scope: Scope) -> list[str]:
    return [token.word for token in tokens if token.has(Role.THIS_YEAR) or year_in(token, scope.today)]


def _is_swapped(word: str, part: MessagePart) -> bool:
    """`오후조는?` takes the place of 오전조: one word, which differs from it in one syllable."""
    other = stem_of(part.text.rstrip("?요 ")).text
    return len(word) == len(other) > 1 and sum(one != two for one, two in zip(word, other, strict=True)) == 1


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
