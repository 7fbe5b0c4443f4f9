"""Looking keys up in the dictionary of names."""

from collections import defaultdict
from collections.abc import Collection, Iterator
from string import ascii_lowercase

from sqlalchemy import bindparam, func, select

from knowledge.records.index.dictionary import LONGEST_KEY, NameSort
from knowledge.records.lookup.fetching import fetch
from knowledge.records.tables import SUBJECT, assets, names
from knowledge.scope import Scope
from knowledge.store import Knowledge
from korean.hangul import is_hangul, one_letter_away

_BATCH, _OPENING = 5_000, 2
_KEYED = names.c.key.in_(bindparam("keys", expanding=True))
_SORTS = select(names.c.key, names.c.sort).where(_KEYED).distinct()
_TARGETS = select(names.c.sort, names.c.target).where(_KEYED)


def sorts_of(scope: Scope, keys: Collection[str]) -> dict[str, set[NameSort]]:
    """What each key is, for those that the dictionary has."""
    found, wanted = defaultdict(set), _possible(scope, keys)
    for start in range(0, len(wanted), _BATCH):
        for key, sort in fetch(scope, _SORTS, keys=wanted[start : start + _BATCH]):
            found[key].add(NameSort(sort))
    return dict(found)


def targets_of(scope: Scope, keys: Collection[str], *sorts: NameSort) -> set[int]:
    wanted = _possible(scope, keys)
    return {target for sort, target in fetch(scope, _TARGETS, keys=wanted) if sort in sorts} if wanted else set()


def _possible(scope: Scope, keys: Collection[str]) -> list[str]:
    """Most of a message's letters begin no name, and need not be looked up."""
    shapes = scope.knowledge.derived(_openings_and_lengths, SUBJECT) if scope.inside else frozenset()
    return [key for key in keys if (key[:_OPENING], len(key)) in shapes]


def _openings_and_lengths(knowledge: Knowledge) -> frozenset[tuple[str, int]]:
    shapes = select(func.substr(names.c.key, 1, _OPENING), func.length(names.c.key)).distinct()
    with knowledge.engine.connect() as connection:
        return frozenset((opening, length) for opening, length in connection.execute(shapes))


def known_tags(scope: Scope, keys: Collection[str]) -> set[str]:
    return {row.tag_key for row in fetch(scope, select(assets.c.tag_key).where(assets.c.tag_key.in_(list(keys))))}


def misspellings(key: str) -> set[str]:
    """Every key that is one slip away: a wrong jamo or letter, a swapped pair, a Latin letter more or less."""
    return set(_slips(key[:LONGEST_KEY])) - {key}


def _slips(key: str) -> Iterator[str]:
    for index, letter in enumerate(key):
        before, after = key[:index], key[index + 1 :]
        yield before + after[:1] + letter + after[1:]
        if is_hangul(letter):
            yield from (before + other + after for other in one_letter_away(letter))
        elif letter in ascii_lowercase:
            yield before + after
            for other in ascii_lowercase:
                yield from (before + other + after, before + letter + other + after)
