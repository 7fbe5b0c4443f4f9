"""Whether a model's sentence says nothing that its quotation does not. In doubt, the quotation stands alone."""

import re
from collections.abc import Sequence

from agents.common.answer import Excerpt

LONGEST_LEAD = 160
_NUMBER = re.compile(r"(?<![\d.])(\d+(?:\.\d+)?(?:[십백천만억]+\d*)*)(%|개월|시간|달러|퍼센트|[A-Za-z]+|[가-힣]?)")
_SPELT_NUMBER = re.compile(r"[일이삼사오육칠팔구]?[십백천만억]+[일이삼사오육칠팔구십백천만억]*(?:원|일|년|개월|시간)")
_WORD = re.compile(r"[가-힣]+|[A-Za-z]+")
_LINK_OR_MARKUP = re.compile(r"https?:|www\.|[<>@\[\]\n]")
_NEGATION = re.compile(r"없|않|못|아니|아닙|불가|금지|제외|(?<![가-힣])안\s?[되돼됩]")
# A closed list, since a name such as 이지은 is made of syllables that are particles too.
_ENDING = (
    r"(?:에서|에게|으로|까지|부터|마다|이상|이하|이내|[에로와과씩당])?[은는이가을를의도만]?"
    r"(?:이?(?:에요|예요|며|고|면|라서)|입니다|[합됩습]니다|[해돼어아]?요|(?:하|되|으)?(?:세요|시면|셔야|면|고|며|지)|[해돼어아]야|[할한될된]"
    r"|하실|으실)?"
)
_PLAIN = re.compile(
    r"(?:네|예|아니요|아니오|아뇨|다만|단|그리고|또는|및|최대|규정상|규정|경우|기준|한도|따르면|가능|필요"
    r"|받|받을|쓰|쓸|쓰실|써|써야|내|내야|낼|줘|나와|나|수|있|없|않|못|안|때)?" + _ENDING
)
_SHORTEST_STEM = 2


def stands_on(lead: str, picked: Sequence[Excerpt], question: str, names: Sequence[str]) -> bool:
    """Numbers and names must be in the quotation. Other words may also be the asker's own, or plain grammar."""
    if not 0 < len(lead.strip()) <= LONGEST_LEAD or _LINK_OR_MARKUP.search(lead):
        return False
    quoted = " ".join(excerpt.quote.text for excerpt in picked)
    if not _numbers_stand(lead, quoted):
        return False
    # A bare yes against a prohibition, or a no against a permission, has no number to give it away.
    denies, forbids = bool(_NEGATION.search(lead)), bool(_NEGATION.search(quoted))
    if (denies and not forbids) or (forbids and not denies and not _numbers(lead)):
        return False
    for name in names:
        question = question.replace(name, " ")
    known = re.sub(r"\s", "", " ".join([quoted, question, *(excerpt.source.citation for excerpt in picked)])).lower()
    words = _WORD.findall(_NUMBER.sub(" ", _compact(lead)))
    return not any(map(_SPELT_NUMBER.match, words)) and all(_is_known(word.lower(), known) for word in words)


def _compact(text: str) -> str:
    return re.sub(r"(?<=[\d십백천만억])\s+(?=[원일]|[십백천만억]\s?원)|(?<=\d),(?=\d)", "", text)


def _numbers(text: str) -> list[tuple[str, str]]:
    return _NUMBER.findall(_compact(text))


def _numbers_stand(lead: str, quoted: str) -> bool:
    """With the same unit, unless the quotation gives none, as in a table whose unit is in its caption."""
    stated = set(_numbers(quoted))
    return all(
        (number, unit) in stated or (number, "") in stated or (not unit and number in dict(stated))
        for number, unit in _numbers(lead)
    )


def _is_known(word: str, known: str) -> bool:
    if word in known or _PLAIN.fullmatch(word):
        return True
    stems = range(len(word), _SHORTEST_STEM - 1, -1)
    return any(word[:end] in known and _PLAIN.fullmatch(word[end:]) for end in stems)
