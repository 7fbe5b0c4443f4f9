"""Cutting a message wherever a new question may begin. Statements stay with the question that they belong to."""

import re
from collections.abc import Sequence
from itertools import pairwise

from korean.endings import Ending, endings
from supervisor.reader.scan.clauses import Clause, Mood
from supervisor.reader.scan.message import ScannedMessage
from supervisor.reader.scan.part import MessagePart
from supervisor.reader.scan.tokens import Pause, ScannedToken, any_has, any_says, is_question, stretches
from supervisor.reader.vocabulary.roles import Role

_GLOSS = re.compile(r"\([^()?]*\) ?")
_ITEM_NUMBER = re.compile(r"\s\d+[.)]$")
_TOPIC_PARTICLES = ("은", "는")
_MOST_PARTS = 24

Piece = list[ScannedToken]


def cut(message: ScannedMessage) -> list[MessagePart]:
    pieces = _pieces(message)
    told = _told(MessagePart(message, 0, len(message.text)).clauses())
    starts, ends = [0], list[int]()
    for first, second in pairwise(_questions(pieces, told)[:_MOST_PARTS]):
        # Statements between two questions go with the one from which they are less sharply set off.
        last = max(range(first, second), key=lambda place: _sharpness(pieces, place))
        following = [token for piece in pieces[last + 1 : second + 1] for token in piece]
        ends.append(len(_ITEM_NUMBER.sub("", message.text[: following[0].start].rstrip())))
        starts.append(next((token for token in following if not token.has(Role.JOINER, Role.AND)), following[0]).start)
    return [MessagePart(message, start, end) for start, end in zip(starts, [*ends, len(message.text)], strict=True)]


def _pieces(message: ScannedMessage) -> list[Piece]:
    """The runs between pauses, except that a gloss in brackets stays in its sentence: 저녁 식대(석식비)는."""
    glosses = [gloss.span() for gloss in _GLOSS.finditer(message.text)]
    pieces: list[Piece] = []
    for piece in stretches(message.tokens(), Pause.AND):
        is_gloss = any(start < piece[0].start <= end for start, end in glosses)
        if is_gloss and pieces and pieces[-1][-1].pause == Pause.AND:
            pieces[-1] += piece
        else:
            pieces.append(piece)
    return pieces


def _told(clauses: Sequence[Clause]) -> set[ScannedToken]:
    """The words that end no question: a statement, what a sentence that only states lists, the first of a pair."""
    asking = {clause.sentence for clause in clauses if clause.asks}
    ends = {clause.sentence: clause for clause in clauses}
    pairs = (clause for clause in clauses if clause.has(Role.TOGETHER) and not clause.has(Role.COMPUTE))
    return {token for clause in pairs for token in clause.tokens[:-1]} | {
        token
        for clause in clauses
        if clause.mood is Mood.TELLS or (clause.sentence not in asking and ends[clause.sentence].mood is Mood.TELLS)
        for token in clause.tokens
    }


def _questions(pieces: Sequence[Piece], told: set[ScannedToken]) -> list[int]:
    """The places of the pieces that ask something. A bare 알려줘 does only if facts are waiting for it."""
    places, facts_wait = list[int](), False
    for place, piece in enumerate(pieces):
        if any_has(piece, Role.CHATTER) and not _names_topic(piece):
            continue
        is_further = bool(places) and piece[-1].ends_question and not all(token.has(Role.FILLER) for token in piece)
        has_content = is_further or any(map(_is_content, piece))
        before = pieces[max(place - 1, 0)][-1]
        ends_list = place == len(pieces) - 1 and place - 1 in places and before.tail.endswith(endings(Ending.WITH))
        asks = is_question(piece) or (ends_list and _names_topic(piece))
        is_told = piece[-1] in told and not _is_request(piece)
        is_added = (
            before.pause >= Pause.SENTENCE and len(piece) > 1 and piece[-1].written.endswith("도요")
        )  # 할인 한도도요
        if is_added or (not is_told and ((asks and (has_content or facts_wait)) or _is_heading(piece, before.pause))):
            places.append(place)
        facts_wait = place not in places and (facts_wait or has_content)
    return places


def _is_request(piece: Piece) -> bool:
    """A wish that is set apart from the next question is one too: 포토샵 설치하고 싶어요. 그리고…"""
    return piece[-1].pause == Pause.ITEM and _names_topic(piece) and any_says(piece, Ending.WISHING)


def _is_heading(piece: Piece, pause_before: Pause) -> bool:
    """It asks by naming a subject, as an item of a list does: 출장 식비 한도."""
    last = piece[-1]
    if last.pause == Pause.ITEM and _names_topic(piece) and not any(token.is_value for token in piece):
        return True
    is_clause = last.ends_as(Ending.STATEMENT) and last.tail != "하고" and not last.ends_as(Ending.NOUNS)
    is_fact = last.has(Role.DENIAL) or (last.is_value and max(last.pause, pause_before) < Pause.ITEM)
    return (_names_topic(piece) or _is_item(piece, pause_before)) and not is_clause and not is_fact


def _is_item(piece: Piece, pause_before: Pause) -> bool:
    """What is listed apart is asked about, even in words that no list has: 2. 판촉물 단가 한도."""
    if any(token.is_sum or (token.has(Role.NEVER) and not token.has(Role.RULE)) for token in piece):
        return False
    if pause_before == Pause.ITEM and piece[-1].ends_as(Ending.ELLIPSIS):
        return True
    is_strange = any(not token.known or token.has(Role.HINTS) for token in piece)
    return (pause_before == Pause.ITEM and is_strange) or (pause_before >= Pause.SENTENCE and piece[-1].has(Role.HINTS))


def _names_topic(piece: Piece) -> bool:
    return piece[-1].has(Role.TOPIC) or any(token.has(Role.ASKS, Role.ASPECTS) or token.mention for token in piece)


def _is_content(token: ScannedToken) -> bool:
    is_cue = token.has(Role.CUE) and not token.has(Role.FILLER, Role.QUESTION)
    is_topic = (
        token.tail in _TOPIC_PARTICLES
        and len(token.word) > 1
        and not token.has(Role.OWN, Role.BACK, Role.VERB, Role.QUESTION)
    )
    is_thing = not token.known or token.is_value or token.mention is not None
    return is_cue or is_topic or is_thing or token.has(Role.ASKS, Role.ELSEWHERE, Role.MEANINGFUL)


def _sharpness(pieces: Sequence[Piece], place: int) -> tuple[Pause, bool, int]:
    """Of a cut after this piece. A bare 알려주고 belongs to the question before it."""
    return pieces[place][-1].pause, any(map(_is_content, pieces[place + 1])), -place
