"""Searching imported statutes, for any specialist that has some."""

from collections.abc import Sequence

from agents.common.answer import Answer
from agents.common.core import Scope
from agents.common.library.search.shelf import view_of
from agents.common.library.searching import query_of, related, search

EDITION_NOTE = "법령은 등록된 판을 그대로 인용했어요. 그 뒤의 개정이나 부칙에 따라 달라질 수 있어요."


def search_statutes(query: str, scope: Scope, titles: Sequence[str]) -> Answer | None:
    """The articles that may hold the answer, or None. A title also covers that law's 시행령 and 시행규칙."""
    view = view_of(scope, "law", titles)
    if not view.titled:
        return None
    findings = search(query_of(query, scope), view, scope)
    if not findings.hits:
        return None
    return related("답이 있을 만한 법령 조문을 찾았어요.", findings.quotations(), findings.excerpts(), [EDITION_NOTE])
