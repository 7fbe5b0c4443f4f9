"""Matching what someone calls a piece of equipment to the ledger's words for it."""

import re
from collections import Counter

from agents.directory.matching.likeness import is_said_as
from agents.directory.replies import MOST_CHOICES, missing, which
from agents.directory.word_lists import synonyms, words
from knowledge.records.index.dictionary import word_keys
from knowledge.records.lookup.things import Item, all_items
from knowledge.scope import Scope
from korean.folding import squeezed
from korean.hangul import is_hangul
from korean.sounds import is_spelling_of, sounds_of
from korean.writing import particle

_FEWEST_SOUNDS = 3
_ENGLISH_WORD = re.compile(r"[A-Za-z]{3,}")
_NUMBERED = re.compile(r"([가-힣]{2,})(\d+)")
_TERM = re.compile(r"[가-힣]+|[^\W_가-힣]+")


def find_items(name: str, scope: Scope) -> tuple[frozenset[int] | None, str]:
    """The items, and the name under which they were found. A sound counts if it is long, or other words bear it out."""
    found = items_called(name, scope)
    if found is None or found or not all_items(scope):
        return found, name
    spelled = " ".join(_in_english(word, scope) for word in name.split())
    is_sure = spelled.isupper() or bool(_NUMBERED.fullmatch(name)) or len(sounds_of(squeezed(name))) > _FEWEST_SOUNDS
    if (is_sure or any(items_called(word, scope) for word in name.split())) and (found := items_called(spelled, scope)):
        return found, spelled
    unknown = f"자산 대장에 ‘{name}’{particle(name, '이라는')} 품목은 없어요."
    if alike := items_sounding_like(name, scope):
        raise which(f"{unknown} 혹시 이것인가요?", alike)
    categories = Counter(each.category for each in all_items(scope) if each.category).most_common(MOST_CHOICES)
    lists = (f"{category} 목록" for category, _ in categories)
    raise missing(f"{unknown} 다른 이름으로 적혀 있을 수도 있어요.", "assets", scope, *lists, declined=True)


def _in_english(word: str, scope: Scope) -> str:
    alike = [] if items_called(word, scope) else items_sounding_like(word, scope)
    return alike[0] if len(alike) == 1 else word


def items_called(name: str, scope: Scope) -> frozenset[int] | None:
    """The items that every word of the name fits. None if the name is too broad to narrow anything."""
    whole = squeezed(name)
    terms = [term for term in _TERM.findall(name.casefold()) if term not in words().not_items]
    if not terms or whole in words().not_items:
        return None
    if words().is_item(whole):
        return _matching([whole], name, scope)
    if len(terms) > 1 and (listed := {item.id for item in all_items(scope) if squeezed(item.category) == whole}):
        return _matching([whole], name, scope) | listed
    return _matching([part for term in terms for part in _split(term)], name, scope)


def items_sounding_like(name: str, scope: Scope) -> list[str]:
    """The ledger's English words that a Korean name may stand for: Cintiq for 신티크, POS for 포스."""
    if numbered := _NUMBERED.fullmatch(name):  # the number bears out even a short sound: Fold6 for 폴드6
        models = re.findall(rf"([A-Za-z]{{3,}})( ?{numbered[2]})(?!\d)", _written_in_ledger(scope))
        return sorted({word + number for word, number in models if is_spelling_of(numbered[1], word.lower())})
    keys = [key for key in word_keys(name) if is_hangul(key)]
    kinds = dict.fromkeys(kind for item in all_items(scope) for kind in (item.category, item.name) if kind.isupper())
    if acronyms := [kind for kind in kinds if any(is_said_as(kind, key) for key in keys)]:
        return acronyms
    sounds = {sounds_of(key) for key in keys if min(len(key), len(sounds_of(key))) >= _FEWEST_SOUNDS}
    if not sounds:
        return []
    english = dict.fromkeys(_ENGLISH_WORD.findall(_written_in_ledger(scope)))
    return [word for word in english if sounds_of(squeezed(word)) in sounds]


def _written_in_ledger(scope: Scope) -> str:
    return "|".join(f"{item.maker} {item.name} {item.model}" for item in all_items(scope))


def _matching(terms: list[str], name: str, scope: Scope) -> frozenset[int]:
    patterns = [_pattern(term) for term in terms]
    other_things = _other_things(terms)
    wants_accessory = any(accessory in name.casefold() for accessory in words().accessories)
    return frozenset(
        item.id
        for item in all_items(scope)
        if all(pattern.search(f"{item.category}|{item.maker} {item.name}|{item.model}") for pattern in patterns)
        and other_things.isdisjoint((squeezed(item.category), squeezed(item.name)))
        and (wants_accessory or squeezed(item.category) in terms or not _is_accessory(item))
    )


def _other_things(terms: list[str]) -> set[str]:
    """Whoever asks for a 노트북 or a PC does not mean a 모니터, whatever else the ledger says of it."""
    meant = {word for kind in words().items if set(terms) & set(kind.words) for word in (*kind.words, *kind.includes)}
    distinct = [kind.words for kind in words().items if kind.distinct]
    others = [kind for kind in distinct if meant.isdisjoint(kind)]
    return set() if others == distinct else {word for kind in others for word in kind}


def _split(term: str) -> list[str]:
    """맥북프로 is 맥북 and 프로."""
    known = (word for item in words().items for word in item.words if not word.isascii())
    head = "" if words().is_item(term) else next((word for word in known if term.startswith(word)), "")
    return [head, term[len(head) :]] if head else [term]


def _pattern(term: str) -> re.Pattern[str]:
    kind = words().item_words.get(term)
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
