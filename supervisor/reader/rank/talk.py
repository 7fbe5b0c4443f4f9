"""Recognising small talk, and the urgent matters that claim a message whatever else it says."""

from collections.abc import Sequence

from korean.hangul import is_hangul
from korean.questions import starts_question
from supervisor.reader.scan.part import MessagePart
from supervisor.reader.scan.tokens import ScannedToken, any_has, is_question
from supervisor.reader.vocabulary.cues import Catches, Urgent
from supervisor.reader.vocabulary.roles import Role
from supervisor.reader.vocabulary.target import Target

_LONGEST_BY_CHANCE = 2


def talk_for(part: MessagePart, targets: Sequence[Target]) -> tuple[Target | None, bool]:
    """The piece of small talk that the message is, and whether that is beyond doubt."""
    likely = None
    for target in (target for target in targets if target.tool.sort == "talk" and target in part.asked_for):
        if target.cues.catches is Catches.ORDERS:
            continue
        tokens = part.tokens(target)
        cues = [token for token in tokens if token.has(Role.ASKS)]
        if not cues or any_has(tokens, Role.NEVER):
            continue
        if all(map(_belongs, tokens)):
            return target, True
        is_about_rule = any_has(tokens, Role.ASPECTS) and not any_has(tokens, Role.HINTS)
        if (
            target.cues.urgent is not Urgent.NEVER
            and not is_about_rule
            and not all(_is_chance(cue, part) for cue in cues)
        ):
            return target, True
        if any_has(cues, Role.CHATTER) and not is_question(tokens):
            likely = likely or target
    return likely, False


def _belongs(token: ScannedToken) -> bool:
    """Filler does not if it asks for a figure or names a person: 친구 소개하면 얼마 줘요."""
    is_filler = token.has(Role.FILLER) and not token.has(Role.COMPUTE, Role.OTHER)
    return (is_filler or token.has(Role.ASKS, Role.HINTS, Role.WORDS)) and not token.is_value


def _is_chance(cue: ScannedToken, part: MessagePart) -> bool:
    """A cue that is also among the `words`, such as 상담사, or a short one inside a word: 자살 in 혼자살아요."""
    if cue.has(Role.WORDS):
        return True
    return len(cue.word) <= _LONGEST_BY_CHANCE and is_hangul(part.message.text[cue.start - 1 : cue.start])


def order_for(part: MessagePart, targets: Sequence[Target]) -> Target | None:
    """The tool that takes a request to act (배정해 줘), if the message is one."""
    for target in (target for target in targets if target.cues.catches is Catches.ORDERS and target in part.asked_for):
        for clause in part.clauses(target):
            meant = [token for token in clause.tokens if token.has(Role.ASKS) or not token.has(Role.FILLER)]
            has_question_word = any(starts_question(token.word) for token in clause.tokens)  # 언제 바꿔 줘요?
            if clause.asks and any_has(meant[-1:], Role.ASKS) and not has_question_word:
                return target
    return None
