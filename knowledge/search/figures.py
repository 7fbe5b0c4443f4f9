"""Whether a line's figure is the one that a question asks for, and not just one of its kind."""

import re
from collections.abc import Iterator

from knowledge.search.language.angles import Angle
from knowledge.search.language.matching import search_text
from knowledge.search.language.query import Query

_SENTENCE_END = re.compile(r"(?<=[가-힣)][.!]) ")
_OWN_TOPIC = re.compile(r"(?!(?:비용|금액|요금|한도|기[간한])[은는] )(?:\S+ ){0,2}\S*[가-힣A-Za-z)][은는] ")

_AMOUNTS = ("span", "length", "figure", "years", "hours")
_MOMENTS = ("date", "deadline", "notice")
_NUMBER = r"\d[\d,.]*\s*[가-힣%]{1,3}?"
_NOTICE = re.compile(rf"{_NUMBER}\s*이?전(?:까지|에|부터|(?![가-힣]))")
_THRESHOLD = re.compile(rf"{_NUMBER}(?: ?원)?[을를이가]?\s*(?:이상|초과|넘)(?!지|할 수 없|하지|을 수 없)")
_ASKS_FOR_THRESHOLD = re.compile(
    r"부터|이상|넘|초과|조건|자격|기준|최소|려면|[어아여해내써라]야|(?:며칠|몇|얼마)\S* ?\S*면"
)

# What may be due on a date, as a rule puts it and as a question does.
_ACTS = {
    "handing in": (
        r"신청|제출|청구|올[리립려린]|첨부|등록|[신보][고]|알[리립려린]|통보|낸다|냅니",
        r"신청|제출|청구|올[리려림]|내[요야나면는]|등록|신고|보고|말|알[려리]|통보|정산|마감|까지|기한|전에",
    ),
    "paying": (
        r"지급|입금|반영|드려요|드립니|들어와|부여",
        r"지급|입금|반영|들어[와오옴]|나[와오옴]|받|[줘주]|날|일|생[겨기]",
    ),
    "lapsing": (r"소멸|만료|없어[져집진]", r"소멸|만료|없어|사라|까지|기한|유효|이월|넘"),
}
_ACT = re.compile("|".join(f"({ruled})" for ruled, _ in _ACTS.values()))
_ASKED_ACTS = [re.compile(asked) for _, asked in _ACTS.values()]
_ANY_ACT = re.compile(r"지급|입금|들어[와오옴]|나[와오옴]|받아|줘|신청|제출|소멸")


def states_the_figure(query: Query, line: str) -> bool:
    """Of `재발급은 1만 원이에요. 명함은 닷새 걸려요`, the sum is not the price of a 명함."""
    subjects = [each.synonyms for each in query.concepts if each.is_subject and not each.implied]
    named = {
        statement: sum(any(map(search_text(statement).holds, terms)) for terms in subjects)
        for statement in _statements(line)
    }
    nearest = [statement for statement, count in named.items() if count == max(named.values())]
    return any(_gives(kind, statement, query.text) for statement in nearest for kind in query.wants)


def _statements(line: str) -> Iterator[str]:
    """A sentence with no topic of its own goes on from the one before."""
    statement, *following = _SENTENCE_END.split(line)
    for sentence in following:
        if _OWN_TOPIC.match(sentence):
            yield statement
            statement = sentence
        else:
            statement += f" {sentence}"
    yield statement


def _gives(kind: Angle, statement: str, question: str) -> bool:
    """`2년 이상` says who qualifies and `3일 전까지` how early to ask. Neither says how much there is."""
    if kind.name in (*_AMOUNTS, "money") and not _ASKS_FOR_THRESHOLD.search(question):
        statement = _THRESHOLD.sub(" ", statement)
    if kind.name in _AMOUNTS:
        statement = _NOTICE.sub(" ", statement)
    ends = [figure.end() for figure in kind.given.finditer(statement)]
    return any(kind.name not in _MOMENTS or _is_for_the_act(statement[end:], question) for end in ends)


def _is_for_the_act(after_figure: str, question: str) -> bool:
    """The day on which points lapse is not the day on which they come."""
    act = _ACT.search(_SENTENCE_END.split(after_figure)[0])
    if not (act and act.lastindex and _ANY_ACT.search(question)):
        return True
    return bool(_ASKED_ACTS[act.lastindex - 1].search(question))
