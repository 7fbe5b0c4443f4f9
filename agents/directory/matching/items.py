"""Matching what someone calls a piece of equipment to the ledger's words for it."""

import re

from agents.common.core import Scope
from agents.common.records.lookup.assets import Item, all_items
from agents.common.records.written_names import key_of
from agents.directory.word_lists import synonyms, words

_TERM = re.compile(r"[가-힣]+|[^\W_가-힣]+")


def items_called(name: str, scope: Scope) -> list[int] | None:
    """The items that every word of the name fits. None if the name is too broad to narrow anything."""
    catalogue, whole = all_items(scope), key_of(name)
    terms = [term for term in _TERM.findall(name.casefold()) if term not in words().not_items]
    if not terms or whole in words().not_items:
        return None
    if words().is_item(whole):
        terms = [whole]
    elif in_category := [item.id for item in catalogue if key_of(item.category) == whole and len(terms) > 1]:
        return sorted({*in_category, *_matching([whole], name, scope)})
    return _matching([part for term in terms for part in _split(term)], name, scope)


def _matching(terms: list[str], name: str, scope: Scope) -> list[int]:
    patterns = [_pattern(term) for term in terms]
    distinct = [kind.words for kind in words().items if kind.distinct]
    others = [kind for kind in distinct if not any(term in kind for term in terms)]
    other_things = {word for kind in others for word in kind} if others != distinct else set()
    wants_accessory = any(accessory in name.casefold() for accessory in words().accessories)
    return [
        item.id
        for item in all_items(scope)
        if key_of(item.category) not in other_things
        and all(pattern.search(f"{item.category}|{item.maker} {item.name}|{item.model}") for pattern in patterns)
        and (wants_accessory or key_of(item.category) in terms or not _is_accessory(item))
    ]


def _split(term: str) -> list[str]:
    """맥북프로 is 맥북 and 프로."""
    known = (word for item in words().items for word in item.words if not word.isascii())
    head = "" if words().is_item(term) else next((word for word in known if term.startswith(word)), "")
    return [head, term[len(head) :]] if head else [term]


def _pattern(term: str) -> re.Pattern[str]:
    kind = next((item for item in words().items if term in item.words), None)
    forms = [*kind.words, *kind.includes] if kind else synonyms(term, words().item_qualifiers)
    return re.compile("|".join(map(_spelled, forms)), re.IGNORECASE)


def _spelled(form: str) -> str:
    """With any spacing, but not as part of a longer word or number: A100 is no A1000, 모니터링 no 모니터."""
    before = r"(?<!\d)" if form[0].isdigit() else "(?<![a-z])" if form[0].isascii() else "(?<!프로)"
    after = r"(?!\d)" if form[-1].isdigit() else "(?![a-z])" if form[-1].isascii() else "(?![링용])"
    return before + r"[^\w|]*".join(map(re.escape, form)) + after


def _is_accessory(item: Item) -> bool:
    last = (item.name or item.model).casefold()
    return any(last.endswith(f" {word}" if word.isascii() else word) for word in words().accessories)
