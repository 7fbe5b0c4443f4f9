"""Whether a question is the one that an FAQ entry asks. The same subject is not enough."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from enum import IntEnum

from knowledge.search.language.angles import WHERE
from knowledge.search.language.concepts import Concept
from knowledge.search.language.matching import SearchText
from knowledge.search.language.query import Query

# In an FAQ these ask for the same steps, though a rule book tells them apart.
_SAME_ERRANDS = ({"발급", "신청", "주문", "개설"}, {"신청", "등록"}, {"연결", "접속"})
_OBTAINING = {"발급", "신청"}
_HOW = re.compile(r"어떻게|어디|방법|절차|how do|where", re.IGNORECASE)
_NUMBERING = re.compile(r"\d+|(?<![a-z])[a-z](?=[가-힣])")  # 3층, B동


class Agreement(IntEnum):
    NONE = 0
    WITH_THE_ANSWER = 1  # the question says a little more, all of which the answer mentions
    SAME_THINGS = 2
    SAME_WORDS = 3


@dataclass(frozen=True)
class Wording:
    """One of the ways in which an entry puts its question."""

    query: Query
    answer: SearchText

    def agreement(self, asked: Query) -> Agreement:
        listed = self.query
        if asked.letters.joined == listed.letters.joined:
            return Agreement.SAME_WORDS
        asks_how_instead = listed.wants and not asked.wants and _HOW.search(asked.text)
        asks_more = not {*asked.wants, *asked.unread} <= {*listed.wants, *listed.unread}
        if _angles(asked) != _angles(listed) or asks_more or asks_how_instead:
            return Agreement.NONE
        extra = _unmatched(asked.concepts, listed.concepts)
        lacking = _unmatched(listed.concepts, asked.concepts)
        # Whoever names a certificate, or applies for one, wants it issued.
        if any("발급" in concept.synonyms for concept in (*extra, *lacking)):
            extra, lacking = ([each for each in side if not each.synonyms & _OBTAINING] for side in (extra, lacking))
        if lacking or any(each.is_subject or not self._answer_mentions(each) for each in extra):
            return Agreement.NONE
        return Agreement.WITH_THE_ANSWER if extra else Agreement.SAME_THINGS

    def _answer_mentions(self, concept: Concept) -> bool:
        return any(map(self.answer.holds, concept.synonyms))


def _angles(query: Query) -> set[str]:
    """Where to do a thing and how to do it have one answer."""
    angles = {angle.name for angle in query.angles - {WHERE}}
    return angles | set(_NUMBERING.findall(query.text.lower()))


def _unmatched(concepts: Sequence[Concept], others: Sequence[Concept]) -> list[Concept]:
    return [each for each in concepts if not each.implied and not any(_identical(each, other) for other in others)]


def _identical(one: Concept, other: Concept) -> bool:
    """The answer about 대구 is not the answer about 부산, though the one about 결혼 is the one about 결혼식."""
    if any(one.synonyms & errand and other.synonyms & errand for errand in _SAME_ERRANDS):
        return True
    if one.loose or other.loose:
        return one.word == other.word or one.proper == other.word or other.proper == one.word
    return not one.synonyms.isdisjoint(other.synonyms)
