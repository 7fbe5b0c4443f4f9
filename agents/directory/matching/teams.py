"""From a name as it was written to one team."""

import re

from agents.directory.arguments import ME
from agents.directory.matching.likeness import resembles
from agents.directory.matching.people import find_person, people_called
from agents.directory.matching.synonyms import in_latin_letters, meant_by
from agents.directory.replies import missing, which
from agents.directory.word_lists import words
from knowledge.records.lookup.teams import Team, all_teams, teams_called
from knowledge.records.written_names import team_stem
from knowledge.scope import Scope
from korean.folding import squeezed
from korean.writing import particle

_TEAM_SHAPE = re.compile(r".+(?:팀|본부|사업부)")


def names_a_team(name: str, scope: Scope) -> bool:
    """A model may pass a team where a person belongs."""
    if name == ME or people_called(name, scope):
        return False
    return bool(_TEAM_SHAPE.fullmatch(name) or teams_called(scope, name))


def find_team(name: str, scope: Scope) -> Team:
    """A person's name stands for their main team."""
    found = teams_called(scope, name) or teams_called(scope, meant_by(name, scope))
    if name == ME or (not found and people_called(name, scope)):
        person = find_person(name, scope)
        if person.team_id is None:
            raise missing(f"임직원 명부에 {person.name} 님의 소속이 적혀 있지 않아요.", "people", scope)
        return all_teams(scope)[person.team_id]
    found = found or _beginning_or_joined(team_stem(squeezed(name)), scope)
    found = found or teams_called(scope, in_latin_letters(name))
    if len(found) == 1:
        return found[0]
    if found:
        raise which(f"‘{name}’에 해당하는 조직이 여럿이에요. 어디인가요?", [team.full_name for team in found])
    unknown, stem = f"‘{name}’{particle(name, '이라는')} 조직은 찾지 못했어요.", team_stem(squeezed(name))
    if near := [team.name for team in all_teams(scope) if resembles(stem, _without_ending(team.name))]:
        raise which(f"{unknown} 혹시 여기인가요?", near)
    raise missing(unknown, "people", scope, "팀 목록")


def _beginning_or_joined(stem: str, scope: Scope) -> list[Team]:
    """People say IT팀 for the only IT지원팀, and 총무팀 for 인사총무팀. A 개발팀 is no 사업개발팀."""
    holding = [team for team in all_teams(scope) if len(stem) > 1 and stem in squeezed(team.name)]
    if len(holding) != 1 or holding[0].name.isascii():
        return []
    return holding if squeezed(holding[0].name).startswith(stem) or stem in words().office_functions else []


def _without_ending(name: str) -> str:
    return name if name.isascii() else team_stem(squeezed(name))
