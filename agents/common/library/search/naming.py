"""Which documents a question names, and which passages are for a special case that it does not name."""

import re

from agents.common.library.search.letters import Letters, term_of
from agents.common.library.search.passages import Passage
from agents.common.library.search.query import Query
from agents.common.library.search.shelf import View
from agents.common.library.store import StoredDocument

_BOOK = "(?:운영|관리|지급|시행)?(?:규정|규칙|지침|세칙|내규|요령|기준|정책|매뉴얼|가이드|안내)"
_BOOK_AT_END = re.compile(f"제?{_BOOK}$")
_BEFORE_BOOK = re.compile(f"제?{_BOOK}")

# Rules under one of these words apply to few people or to rare times, unless the question says that they do.
_SPECIAL_CASES = (
    (0.55, "코로나 감염증 감염병 팬데믹 비상시 재난 한시 특례"),
    (0.75, "단시간 기간제 계약직 공무직 일용직 촉탁 인턴 임원 주재원 파견 외국인 원외 연소 교대"),
    (0.8, "국외 해외"),
)
_ABROAD = ("국외", "해외")
_AT_HOME_WHEN_ABROAD = 0.7


def named_documents(query: Query, view: View) -> list[StoredDocument]:
    """By title, or by its gist and any word for a rule book: `출장 규정` names 출장규칙. The longest name wins."""
    said = query.letters.joined
    gists = tuple(said[: found.start()] for found in _BEFORE_BOOK.finditer(said))
    meant = {term for concept in query.concepts for term in concept.synonyms}
    lengths: dict[int, list[StoredDocument]] = {}
    for title, document in view.titled:
        if document.kind == "law":
            named = title in said or title in meant
        else:
            gist = _BOOK_AT_END.sub("", title) if gists else ""
            named = len(gist) > 1 and gist != title and any(each.endswith(gist) for each in gists)
        if named and title:
            lengths.setdefault(len(title), []).append(document)
    return lengths[max(lengths)] if lengths else []


def is_about_title(word: str, document: StoredDocument) -> bool:
    return term_of(word).strip() in term_of(document.title)


class SpecialCases:
    def __init__(self, query: Query) -> None:
        said = " ".join([query.letters.joined, *(term for each in query.concepts for term in each.synonyms)])
        self._unasked = [
            (factor, [word for word in words.split() if word not in said]) for factor, words in _SPECIAL_CASES
        ]
        if any(word in said for word in _ABROAD):
            self._unasked[-1] = (_AT_HOME_WHEN_ABROAD, [] if "국내" in said else ["국내"])
        if len(self._unasked[0][1]) < len(_SPECIAL_CASES[0][1].split()):
            self._unasked[0] = (1, [])

    def factor(self, passage: Passage) -> float:
        places: tuple[Letters, ...] = (passage.heading, passage.setting)
        met = (factor for factor, words in self._unasked for word in words for place in places if place.holds(word))
        return min(met, default=1)
