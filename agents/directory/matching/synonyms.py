"""The company's own words for its teams and things, as an admin added them."""

from knowledge.records.written_names import team_stem
from knowledge.scope import Scope
from knowledge.search.language.other_names import acronym_in
from knowledge.search.synonyms import SUBJECT, list_synonyms
from knowledge.store import Knowledge
from korean.folding import squeezed


def company_synonyms(scope: Scope) -> dict[str, str]:
    """What each word means, by the word's key."""
    return scope.knowledge.derived(_by_key, SUBJECT) if scope.inside else {}


def meant_by(written: str, scope: Scope) -> str:
    known = company_synonyms(scope)
    return known.get(squeezed(written)) or " ".join(known.get(squeezed(word), word) for word in written.split())


def in_latin_letters(team: str) -> str:
    """qa팀 for 큐에이팀. Empty unless all but its ending is the names of letters."""
    key = squeezed(team)
    stem = team_stem(key)
    return (letters := acronym_in(stem)) and letters + key[len(stem) :]


def _by_key(knowledge: Knowledge) -> dict[str, str]:
    return {squeezed(word): meaning for word, meaning in list_synonyms(knowledge)}
