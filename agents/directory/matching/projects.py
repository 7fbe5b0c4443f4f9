"""From a name as it was written to the projects that go by it."""

from agents.directory.matching.likeness import is_said_as, resembles
from agents.directory.replies import missing, which
from knowledge.records.index.dictionary import NameSort
from knowledge.records.lookup.dictionary import targets_of
from knowledge.records.lookup.fetching import origin_of
from knowledge.records.lookup.things import project_names
from knowledge.records.query.fields import Unrecorded
from knowledge.scope import Scope
from korean.folding import squeezed
from korean.writing import particle

_ANY_PROJECT = ("프로젝트", "준비", "작업")


def projects_called(name: str, scope: Scope) -> set[int]:
    """By the whole name, or else by each of its words."""
    key = squeezed(name)
    for whole in (key, key.removesuffix("프로젝트")):
        if exact := targets_of(scope, [whole], NameSort.PROJECT):
            return exact
    terms = [term for word in name.split() if word not in _ANY_PROJECT and (term := squeezed(word))]
    return {each for each, full in project_names(scope).items() if terms and all(_has(full, t) for t in terms)}


def _has(name: str, term: str) -> bool:
    return term in squeezed(name) or any(is_said_as(word, term) for word in name.split())


def find_projects(name: str, scope: Scope) -> set[int]:
    if found := projects_called(name, scope):
        return found
    if not origin_of(scope, "projects"):
        raise Unrecorded("projects")
    unknown = f"‘{name}’{particle(name, '이라는')} 프로젝트는 찾지 못했어요."
    if near := [full for full in project_names(scope).values() if resembles(name, full)]:
        raise which(f"{unknown} 혹시 이것인가요?", near)
    raise missing(unknown, "projects", scope, declined=True)
