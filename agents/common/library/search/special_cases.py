"""Which documents a question names, and which passages are for a special case that it does not name."""

import re
from collections.abc import Sequence

from agents.common.library.index.catalog import Collection
from agents.common.library.index.passages import Line, Passage
from agents.common.library.language.matching import term_of
from agents.common.library.language.query import Concept, Query
from agents.common.library.store import StoredDocument

_BOOK = "(?:운영|관리|지급|시행)?(?:규정|규칙|지침|세칙|내규|요령|기준|정책|매뉴얼|가이드|안내)"
_BOOK_AT_END = re.compile(f"제?{_BOOK}$")
_BEFORE_BOOK = re.compile(f"제?{_BOOK}")

# Rules under one of these words apply to few people or to rare times, unless the question says that they do.
_EMERGENCY = ("코로나", "감염증", "감염병", "팬데믹", "비상시", "재난", "한시", "특례")
_FEW_PEOPLE = (
    "단시간",
    "기간제",
    "계약직",
    "공무직",
    "일용직",
    "촉탁",
    "인턴",
    "임원",
    "주재원",
    "파견",
    "외국인",
    "원외",
)
_ABROAD, _AT_HOME = ("국외", "해외"), ("국내",)
_OPENS_WITH_PLACE = re.compile(" (?:국내|국외|해외)(?!외)")
# A heading with a word of one of these groups is about that, whatever other words it shares with the question.
_SIDE_ISSUES = (
    ("중간정산", "중도인출"),
    ("교육",),
    ("제외",),
    ("촉진", "미사용", "소멸"),
    ("원격근무", "재택근무"),
    ("마일리지",),
    ("사망",),
    ("배우자", "남성"),
)
_ASIDE = 0.7
_EXECUTIVES = ("임원", "기관장", "대표이사", "사장", "회장", "원장")


def named_documents(query: Query, collection: Collection) -> list[StoredDocument]:
    """By title, or by its gist and any word for a rule book: `출장 규정` names 출장규칙. The longest name wins."""
    said = query.letters.joined
    gists = tuple(said[: found.start()] for found in _BEFORE_BOOK.finditer(said))
    meant = {term for concept in query.concepts for term in concept.synonyms}
    lengths: dict[int, list[StoredDocument]] = {}
    for title, document in collection.titled:
        if document.kind == "law":
            named = title in said or title in meant
        else:
            gist = _BOOK_AT_END.sub("", title) if gists else ""
            named = len(gist) > 1 and gist != title and any(each.endswith(gist) for each in gists)
        if named and title:
            lengths.setdefault(len(title), []).append(document)
    return lengths[max(lengths)] if lengths else []


def is_about_title(concept: Concept, document: StoredDocument) -> bool:
    return any(term.strip() in term_of(document.title) for term in concept.synonyms)


class SpecialCases:
    """What to multiply a score by, when the rule is for a case that the question does not bring up."""

    def __init__(self, query: Query) -> None:
        said = " ".join(term for concept in query.concepts for term in concept.synonyms)

        def unsaid(words: Sequence[str]) -> Sequence[str]:
            return () if any(word in said for word in words) else words

        self._factors = {word: 0.75 for word in _FEW_PEOPLE if word not in said}
        self._side_issues = [word for words in _SIDE_ISSUES for word in unsaid(words)]
        self._factors |= dict.fromkeys(unsaid(_EMERGENCY), 0.55)
        self._factors |= dict.fromkeys(_ABROAD, 0.8) if unsaid(_ABROAD) else dict.fromkeys(unsaid(_AT_HOME), 0.7)
        self._executives = tuple(f" {word}" for word in unsaid(_EXECUTIVES))

    def of_passage(self, passage: Passage) -> float:
        if passage.heading.joined.strip() == "목적":  # it has every word of the subject, and rules nothing
            return 0.55
        places = passage.heading.spaced + passage.setting.spaced
        if opening := _OPENS_WITH_PLACE.match(passage.lines[0].letters.spaced):
            places += opening[0]
        aside = _ASIDE if any(word in passage.heading.joined for word in self._side_issues) else 1
        return min([aside, *(factor for word, factor in self._factors.items() if word in places)])

    def of_line(self, line: Line) -> float:
        """A table by rank is asked about by staff."""
        return 0.8 if line.kind == "row" and line.letters.spaced.startswith(self._executives) else 1
