"""How the data files write phrases: commas between them, `(a|b)` for alternatives, a hyphen after a verb's stem."""

import re
from dataclasses import dataclass, field

from agents.common.reading.vocabulary.spelling import stems_of

_NOT_LETTERS = re.compile(r"(?<!\d)[.:]|[.:](?!\d)|[^\w%.:]|_")
_ALTERNATIVES = re.compile(r"\(([^()]*)\)")


@dataclass
class Forms:
    phrases: list[str] = field(default_factory=list)
    single_words: list[str] = field(default_factory=list)
    """Those that were written without a space and are no verbs."""
    verbs: list[str] = field(default_factory=list)


def items(listed: str) -> list[str]:
    return [item for written in listed.split(",") if (item := written.strip())]


def forms_of(listed: str) -> Forms:
    """Every form of every phrase in a list, as it is matched: in lower case, without spaces."""
    forms = Forms()
    for written in (phrase for item in items(listed) for phrase in _alternatives(item)):
        letters, is_verb = normal(written), written.endswith("-")
        shapes = stems_of(letters) if is_verb else (letters,)
        forms.phrases.extend(shapes)
        if " " not in written:
            (forms.verbs if is_verb else forms.single_words).extend(shapes)
    return forms


def normal(phrase: str) -> str:
    letters = phrase.lower().replace(" ", "")
    return letters if letters.isalpha() else _NOT_LETTERS.sub("", letters)


def _alternatives(item: str) -> list[str]:
    group = _ALTERNATIVES.search(item)
    if not group:
        return [item.strip()]
    head, tail = item[: group.start()], item[group.end() :]
    return [phrase for option in group[1].split("|") for phrase in _alternatives(head + option + tail)]
