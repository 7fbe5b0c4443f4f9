"""Step 4, split: cut a message into the questions that it asks, each with the statements that belong to it."""

import re
from collections.abc import Sequence
from itertools import pairwise

from agents.common.reading.scan.message import Scan
from agents.common.reading.scan.part import Part
from agents.common.reading.scan.tokens import Pause, Token, any_has, is_question, stretches
from agents.common.reading.vocabulary.grammar import endings

_GLOSS = re.compile(r"\([^()?]*\)[ ]?")
_TOPIC = ("은", "는")


def split(scan: Scan) -> list[Part]:
    """It cuts wherever a new question may begin. The reader joins again what one tool takes as a whole."""
    pieces = _pieces(scan)
    starts, ends = [0], list[int]()
    for first, second in pairwise(_questions(pieces)):
        # Statements between two questions go with the one from which they are less sharply set off.
        last = max(range(first, second), key=lambda index: _sharpness(pieces, index))
        following = [token for piece in pieces[last + 1 : second + 1] for token in piece]
        ends.append(_end_before(scan.text, following[0].start))
        starts.append(next((token for token in following if not token.has("joiner", "and")), following[0]).start)
    return [Part(scan, start, end) for start, end in zip(starts, [*ends, len(scan.text)], strict=True)]


def _pieces(scan: Scan) -> list[list[Token]]:
    """The runs between pauses, except that a gloss in brackets stays in its sentence: 저녁 식대(석식비)는."""
    glosses = [gloss.span() for gloss in _GLOSS.finditer(scan.text)]
    pieces: list[list[Token]] = []
    for piece in stretches(scan.tokens(), Pause.AND):
        if (
            pieces
            and pieces[-1][-1].pause == Pause.AND
            and any(start < piece[0].start <= end for start, end in glosses)
        ):
            pieces[-1] += piece
        else:
            pieces.append(piece)
    return pieces


def _questions(pieces: Sequence[Sequence[Token]]) -> list[int]:
    places, facts_wait = list[int](), False
    for place, piece in enumerate(pieces):
        if any_has(piece, "chatter") and not _names_topic(piece):
            continue
        has_content = any(map(_is_content, piece))
        set_off = pieces[max(place - 1, 0)][-1].pause
        is_listed = place - 1 in places[-1:] and pieces[place - 1][-1].tail.endswith(endings("with"))
        asks = is_question(piece) or (is_listed and place == len(pieces) - 1 and _names_topic(piece))
        if (asks and (has_content or facts_wait)) or _is_heading(piece, set_off):
            places.append(place)
        facts_wait = place not in places and (facts_wait or has_content)
    return places


def _is_heading(piece: Sequence[Token], set_off: Pause) -> bool:
    """It asks by naming a subject, as an item of a list does: 출장 식비 한도."""
    last = piece[-1]
    is_clause = last.ends_as("statement") and last.tail != "하고" and not last.ends_as("nouns")
    is_fact = last.has("denial") or (last.is_value and max(last.pause, set_off) < Pause.ITEM)
    return (_names_topic(piece) or _is_item(piece, set_off)) and not is_clause and not is_fact


def _is_item(piece: Sequence[Token], pause: Pause) -> bool:
    """What is listed apart is asked about, even in words that no list has: 2. 판촉물 단가 한도."""
    if any(token.is_sum or token.has("never") for token in piece):
        return False
    is_strange = any(not token.known or token.has("hints") for token in piece)
    return (pause == Pause.ITEM and is_strange) or (pause >= Pause.SENTENCE and piece[-1].has("hints"))


def _names_topic(piece: Sequence[Token]) -> bool:
    return any(token.has("asks", "aspects") or token.mention for token in piece)


def _sharpness(pieces: Sequence[Sequence[Token]], index: int) -> tuple[Pause, bool, int]:
    """Of a cut after this piece. A bare 알려주고 belongs to the question before it."""
    return pieces[index][-1].pause, any(map(_is_content, pieces[index + 1])), -index


def _is_content(token: Token) -> bool:
    is_cue = token.has("cue") and not token.has("filler", "question")
    is_topic = token.tail in _TOPIC and len(token.word) > 1 and not token.has("own", "back", "verb", "question")
    is_thing = not token.known or token.is_value or token.mention is not None
    return is_cue or is_topic or is_thing or token.has("asks", "elsewhere")


def _end_before(text: str, start: int) -> int:
    """Short of the next item's number."""
    head = text[:start].rstrip()
    last = head.rsplit(None, 1)[-1]
    return len(head) - len(last) if last[:-1].isdigit() and last[-1] in ".)" else len(head)
