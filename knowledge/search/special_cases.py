"""Marks down the rules for a case that the question does not bring up: an epidemic, part-timers, a trip abroad."""

import re
from collections.abc import Sequence

from knowledge.search.index.passages import Passage, PassageLine
from knowledge.search.language.query import Query
from korean.word_lists import items

Case = tuple[float, Sequence[str]]
"""What a score is multiplied by, and the words for the case. A question that says any one of them brings it up."""

FEW_PEOPLE = items("단시간, 기간제, 계약직, 공무직, 일용직, 촉탁, 인턴, 임원, 주재원, 파견, 외국인, 원외")
_IN_TITLE_OR_HEADING: tuple[Case, ...] = (
    (0.55, ("코로나", "감염증", "감염병", "팬데믹", "비상시", "재난", "한시", "특례")),
    (0.75, ("재택근로", "재택근무")),
    (0.8, ("국외", "해외")),
    (0.85, ("시행령", "시행규칙")),  # the details; the statute has the rule
    *((0.75, (word,)) for word in FEW_PEOPLE),
)
_IN_HEADING: tuple[Case, ...] = (
    (0.7, ("중간정산", "중도인출")),
    (0.7, ("교육",)),
    (0.7, ("난임", "불임")),
    (0.7, ("유산", "사산")),
    (0.8, ("선택적", "탄력적", "유연근무")),
    (0.7, ("제외",)),
    (0.7, ("촉진", "미사용", "소멸")),
    (0.7, ("원격근무", "재택근무")),
    (0.7, ("마일리지",)),
    (0.7, ("사망",)),
    (0.7, ("배우자", "남성")),
    (0.7, ("감액", "삭감")),
    (0.7, ("벌칙", "과태료")),
    (0.85, ("가족", "부모", "자녀", "배우자")),
)
_EXECUTIVES: Case = (0.8, ("임원", "기관장", "대표이사", "사장", "회장", "원장"))  # a table by rank is read by staff
_JOINS = re.compile("[·ㆍ,]| 및 |[와과] ")
_PURPOSE = 0.55  # 제1조(목적) has every word of the subject, and rules nothing


class SpecialCases:
    def __init__(self, query: Query) -> None:
        said = " ".join(term for concept in query.concepts for term in concept.synonyms)
        self._in_title_or_heading = _not_brought_up(_IN_TITLE_OR_HEADING, said)
        self._in_heading = _not_brought_up(_IN_HEADING, said)
        self._ranks = _not_brought_up([_EXECUTIVES], said)

    def of_passage(self, passage: Passage) -> float:
        heading, above = passage.heading.joined, passage.heading.spaced + passage.setting.spaced
        if heading.strip() == "목적":
            return _PURPOSE
        factors = [factor for word, factor in self._in_title_or_heading.items() if word in above]
        factors += [factor for word, factor in self._in_heading.items() if word in heading]
        return min(factors, default=1)

    def limits(self, passage: Passage) -> bool:
        """Its heading confines it to a case that the question does not bring up: 배우자 출산휴가, for 출산휴가."""
        first, *rest = passage.heading.spaced.split() or [""]
        return (
            bool(rest) and first in {*self._in_heading, *self._in_title_or_heading} and not _JOINS.search(passage.name)
        )

    def of_line(self, line: PassageLine) -> float:
        first_cell = line.letters.spaced.lstrip() if line.kind == "row" else ""
        return min((factor for rank, factor in self._ranks.items() if first_cell.startswith(rank)), default=1)


def _not_brought_up(cases: Sequence[Case], said: str) -> dict[str, float]:
    unsaid = [(factor, words) for factor, words in cases if not any(word in said for word in words)]
    return {word: factor for factor, words in sorted(unsaid, reverse=True) for word in words}
