"""From a name as it was written to one person. Where there is doubt, the answer is a question."""

import re
from collections.abc import Sequence

from agents.core.answer import Answer, Bullets
from agents.directory.arguments import ME
from agents.directory.matching.synonyms import in_latin_letters, meant_by
from agents.directory.replies import MOST_CHOICES, Unresolved, missing, offering
from agents.directory.word_lists import synonyms, words
from agents.directory.wording import joined, name_and_title, teams_of
from knowledge.records.index.dictionary import NameSort
from knowledge.records.lookup import people
from knowledge.records.lookup.dictionary import misspellings, targets_of
from knowledge.records.lookup.fetching import origin_of
from knowledge.records.lookup.people import Person
from knowledge.records.lookup.teams import teams_called
from knowledge.records.lookup.things import values_in
from knowledge.records.query.fields import Unrecorded
from knowledge.records.written_names import TITLES, number_key, parse_name
from knowledge.scope import Scope
from korean.folding import squeezed
from korean.hangul import is_hangul, jamo
from korean.sounds import sounds_of

_SURNAME_AND_TITLE = re.compile(rf"([가-힣])\s?({TITLES}|원장|반장)님?")
_SHORTEST_MISSPELT, _LONGEST_SPOKEN = 3, 5


def find_asker(scope: Scope) -> Person:
    if person := people.asker(scope):
        return person
    if not origin_of(scope, "people"):
        raise Unrecorded("people")
    advice = f"회사 이메일이 명부에 있는지 {scope.knowledge.contact}에게 확인해 주세요."
    raise missing(f"임직원 명부에서 본인의 기록을 찾지 못했어요. {advice}", "people", scope)


def find_person(written: str, scope: Scope, hints: Sequence[str] = (), *, staff_only: bool = True) -> Person:
    """`hints` are teams or titles that tell namesakes apart, as what stands in brackets after the name does."""
    if written == ME:
        return find_asker(scope)
    if not origin_of(scope, "people"):
        raise Unrecorded("people")
    name = parse_name(written)
    found = people_called(written, scope) or ([] if staff_only else _called(name.name, scope, staff_only=False))
    if not found:
        raise _near_misses(written, name.name, scope)
    for hint in (*name.hints, *hints):
        fitting = [person for person in found if _fits(person, hint, scope)]
        if not fitting and teams_called(scope, meant_by(hint, scope)):
            raise _which_person(f"{hint}에는 {name.name} 님이 없어요. 혹시 이분인가요?", found)
        found = fitting or found
    if len(found) > 1:
        raise _which_person(f"{name.name} 님이 {len(found)}명 있어요. 어느 분인가요?", found)
    return found[0]


def people_called(written: str, scope: Scope) -> list[Person]:
    name = parse_name(written).name
    return _called(written, scope) or _called(name, scope) or _called_in_part(name, scope)


def sounding_like(written: str, scope: Scope) -> list[Person]:
    """Those whose English name this may be in Hangul: 헤일리 for Hailey."""
    if not is_hangul(written) or not 1 < len(written) <= _LONGEST_SPOKEN:
        return []
    opening = {"ㅎ": "h", "ㅇ": "aeiouwy"}.get(jamo(written[0]).initial)
    alike = [
        key
        for name in values_in(scope, "people", "nickname")
        if (key := squeezed(name)).isascii() and key and sounds_of(key) == sounds_of(written)
        if (key[0] in opening if opening else key[0] not in "haeiouwy")
    ]
    return people.people_called(scope, alike, NameSort.NICKNAME) if alike else []


def tells_apart(hint: str, name: str, scope: Scope) -> bool:
    """Whether a word fits only some of those who share the name, as a part of their team's or their place's does."""
    namesakes = people_called(name, scope) if scope.inside and len(hint) > 1 else []
    return len(namesakes) > 1 and 0 < sum(_fits(person, hint, scope) for person in namesakes) < len(namesakes)


def _fits(person: Person, hint: str, scope: Scope) -> bool:
    if person.fits(hint):
        return True
    key = squeezed(meant_by(hint, scope))
    if teams := teams_called(scope, key) or teams_called(scope, in_latin_letters(key)):
        return any(person.fits(team.name) for team in teams)
    work = squeezed(f"{person.team} {person.job} {person.duties} {person.location}")
    return any(word in work for word in {key, *synonyms(key, words().duties), *synonyms(key, words().jobs)})


def _called(name: str, scope: Scope, *, staff_only: bool = True) -> list[Person]:
    key = squeezed(meant_by(name, scope))
    return (
        people.people_called(scope, [squeezed(name), key], NameSort.PERSON, NameSort.NICKNAME, staff_only=staff_only)
        or people.people_called(scope, [key], NameSort.GIVEN_NAME)
        or people.people_called(scope, [number_key(name)], NameSort.NUMBER, staff_only=staff_only)
    )


def _called_in_part(text: str, scope: Scope) -> list[Person]:
    """One word is the name, and the others a team or a title: `5병동 김지현 수간호사`."""
    parts = text.split()
    for name in parts if len(parts) > 1 else ():
        hints = set(parts) - {name}
        namesakes = people.people_called(scope, [squeezed(name)], NameSort.PERSON, NameSort.NICKNAME)
        if fitting := [person for person in namesakes if all(map(person.fits, hints))]:
            return fitting
    return []


def _near_misses(written: str, name: str, scope: Scope) -> Unresolved:
    key = squeezed(name)
    if titled := _SURNAME_AND_TITLE.fullmatch(written):
        near = people.people_surnamed(scope, titled[1], titled[2])
        name = written.removesuffix("님")
    elif " " in name and (namesakes := _called(name.split()[0], scope)):
        near = namesakes
    elif "@" in name or len(key) < _SHORTEST_MISSPELT or targets_of(scope, [key], NameSort.PERSON):
        near = []  # a leaver's name is no slip of the finger
    else:
        near = people.people_called(scope, misspellings(key), NameSort.PERSON, NameSort.NICKNAME)
    if near := near or ([] if targets_of(scope, [key], NameSort.PERSON) else sounding_like(name, scope)):
        return _which_person(f"말씀하신 ‘{name}’ 님은 {'이분인가요?' if len(near) == 1 else '어느 분인가요?'}", near)
    return missing(f"임직원 명부의 재직자 가운데 ‘{name}’ 님은 없어요.", "people", scope)


def _which_person(lead: str, found: Sequence[Person]) -> Unresolved:
    shown = found[:MOST_CHOICES]
    lines = Bullets(items=tuple(joined(name_and_title(person), teams_of(person)) for person in shown))
    footnotes = ("여기에 없으면 팀 이름을 알려 주세요.",) if len(found) > len(shown) else ()
    question = Answer(status="needs_input", lead=lead, blocks=(lines,), footnotes=footnotes, awaiting="where")
    return Unresolved(offering(question, *(f"{person.name}({_telling_trait(person, found)})" for person in shown)))


def _telling_trait(person: Person, others: Sequence[Person]) -> str:
    traits = list(filter(None, [*person.team_names, person.nickname, person.rank, person.number, person.email]))
    namesakes = [other for other in others if other is not person and other.name.startswith(person.name)]
    return next((trait for trait in traits if not any(other.fits(trait) for other in namesakes)), "".join(traits[:1]))
