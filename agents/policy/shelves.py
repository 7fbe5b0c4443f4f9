"""What the policy specialist reads: the company's documents first, then the statutes on working life."""

from typing import NamedTuple

from agents.common.core import Scope
from agents.common.library.search.shelf import View, audiences_of, shelf_of

# The beginnings of titles, so that each covers its 시행령 and 시행규칙.
_LABOUR_LAWS = (
    "근로",
    "남녀고용평등",
    "최저임금",
    "임금채권",
    "고용",
    "기간제",
    "파견근로자",
    "노동",
    "산업안전",
    "산업재해",
    "중대재해",
    "채용절차",
    "장애인고용",
    "국민연금",
    "국민건강보험",
    "공휴일",
    "관공서의 공휴일",
    "개인정보",
    "부정청탁",
)


class Shelves(NamedTuple):
    rules: View
    law: View


def shelves_of(scope: Scope) -> Shelves:
    shelf, audiences = shelf_of(scope.knowledge), audiences_of(scope)
    return Shelves(shelf.view(audiences, "docs", ()), shelf.view(audiences, "law", _LABOUR_LAWS))
