"""Which documents a question names."""

import re
from collections.abc import Sequence

from knowledge.search.index.shelves import Origin
from knowledge.search.language.concepts import Concept
from knowledge.search.language.matching import term_of
from knowledge.search.language.query import Query

_RULE_BOOK = re.compile("제?(?:운영|관리|지급|시행)?(?:규정|규칙|지침|세칙|내규|요령|기준|정책|매뉴얼|가이드|안내)")
_ENDS_IN_RULE_BOOK = re.compile(f"(.{{2,}}?){_RULE_BOOK.pattern}")


def named_documents(query: Query, titled: Sequence[tuple[str, Origin]]) -> list[Origin]:
    """A statute by its title. A rule book by its subject and any word for one: `출장 규정` names 출장규칙."""
    said = query.letters.joined
    before_rule_book = [said[: found.start()] for found in _RULE_BOOK.finditer(said)]
    if not (titled and (before_rule_book or titled[0][1].kind == "law")):  # they are all of one kind
        return []
    synonyms = {term for concept in query.concepts for term in concept.synonyms}

    def is_named(title: str, document: Origin) -> bool:
        if document.kind == "law":
            return bool(title) and (title in said or title in synonyms)
        found = _ENDS_IN_RULE_BOOK.fullmatch(title)
        return found is not None and any(words.endswith(found[1]) for words in before_rule_book)

    named = [(len(title), document) for title, document in titled if is_named(title, document)]
    longest = max((length for length, _ in named), default=0)  # 근로기준법 시행령 is not 근로기준법
    return [document for length, document in named if length == longest]


def is_about_title(concept: Concept, document: Origin) -> bool:
    return any(term.strip() in term_of(document.title) for term in concept.synonyms)
