"""Step 4, split: cut a message into the questions that it asks, each with the statements that belong to it."""

from collections.abc import Sequence

from agents.common.reading.scan import Part, Scan
from agents.common.reading.tokens import Pause, Token, any_has, stretches

_LISTING = ("", "랑", "이랑", "하고", "와", "과", "도", "도요", "은", "는", "요", "좀")


def split(scan: Scan) -> list[Part]:
    """It cuts wherever a new question may begin. The reader joins again what one tool takes as a whole."""
    pieces = list(stretches(scan.tokens(), Pause.AND))
    questions = [index for index, piece in enumerate(pieces) if _asks(piece)]
    starts, ends = [0], list[int]()
    for first, second in zip(questions, questions[1:], strict=False):
        # Statements between two questions go with the one from which they are less sharply set off.
        last = max(range(first, second), key=lambda index: (pieces[index][-1].pause, -index))
        following = [token for piece in pieces[last + 1 : second + 1] for token in piece]
        ends.append(_trimmed(scan.text, following[0].start))
        starts.append(next(token.start for token in following if not token.has("joiner", "and")))
    return [Part(scan, start, end) for start, end in zip(starts, [*ends, len(scan.text)], strict=True)]


def is_question(tokens: Sequence[Token]) -> bool:
    """Whether it asks by itself, rather than being an item of a list that is asked for as a whole."""
    return any(token.asking for token in tokens) or (bool(tokens) and tokens[-1].pause > Pause.LINE)


def _asks(piece: Sequence[Token]) -> bool:
    content = [
        token
        for token in piece
        if (token.has("cue") and not token.has("joiner", "and")) or not token.has("filler", "question")
    ]
    if not content or (any_has(piece, "chatter") and not any_has(piece, "asks", "aspects")):
        return False
    if any(token.asking for token in piece):
        return not all(token.has("filler", "question") and not token.has("asks") for token in piece)
    last = content[-1]
    names_something = any_has(piece, "asks", "aspects") or any(token.mention for token in piece)
    return names_something and last.tail in _LISTING and not last.is_value and not last.has("denial")


def _trimmed(text: str, start: int) -> int:
    """Where the part before `start` ends: short of the next item's number."""
    head = text[:start].rstrip()
    last = head.rsplit(None, 1)[-1]
    return len(head) - len(last) if last[:-1].isdigit() and last[-1] in ".)" else len(head)
