"""Answers about teams and who is in them."""

import re

from agents.common.answer import Answer, Bullets, Choice
from agents.common.core import Scope
from agents.common.korean import with_particle
from agents.common.records.lookup import people
from agents.common.records.lookup.people import Person
from agents.common.records.lookup.query import page_of
from agents.common.records.lookup.teams import Team, all_teams, head_counts, with_subteams
from agents.common.records.written_names import key_of
from agents.directory.arguments import Members, Teams
from agents.directory.matching.subjects import find_asker, find_person, find_team, names_a_team, team_of
from agents.directory.replies import joined, listing, name_and_title, naming, reads, teams_of
from agents.directory.word_lists import synonyms, words


@reads("people")
def list_members(asked: Members, scope: Scope) -> Answer:
    team = _team_meant(asked, scope)
    if asked.title:
        return _with_title(asked.title, team, asked.page, scope)
    if team:
        page = people.page_of_people(scope, people.staff(scope, with_subteams(scope, team)), asked.page)
    else:
        page = people.page_of_everyone(scope, asked.page)
    place = team.name if team else "회사 전체"
    if not page.total:
        return Answer(status="not_found", lead=f"임직원 명부에 {place} 소속 재직자는 없어요.")
    count = f"{page.total:,}명"
    answer = listing(f"{place} 인원은 {count}이에요.", count, page, (_line(each, team) for each in page.entries))
    onward = (
        Choice(label=f"{team.name} 자산", text=f"{team.name} 자산") if team else Choice(label="팀 목록", text="팀 목록")
    )
    return answer.model_copy(update={"choices": (*answer.choices, onward)})


@reads("people")
def list_teams(asked: Teams, scope: Scope) -> Answer:
    above = find_team(asked.team, scope) if asked.team else None
    within, counts = set(with_subteams(scope, above)) if above else None, head_counts(scope)
    staffed = [team for team in all_teams(scope) if team.id in counts and (within is None or team.id in within)]
    if not staffed:
        return Answer(status="not_found", lead="임직원 명부에 재직자가 소속된 조직이 적혀 있지 않아요.")
    page, count = page_of(sorted(staffed, key=lambda team: team.path), asked.page), f"{len(staffed):,}개"
    lines = (f"{team.path} · {counts[team.id]:,}명" for team in page.entries)
    return listing(f"{above.name if above else '회사'}의 조직은 {count}예요.", count, page, lines)


def _team_meant(asked: Members, scope: Scope) -> Team | None:
    if asked.person and not names_a_team(asked.person, scope):
        return team_of(find_person(asked.person, asked.team, scope), scope)
    if name := asked.person or asked.team:
        return find_team(name, scope)
    return team_of(find_asker(scope), scope) if asked.my_team else None


def _with_title(title: str, team: Team | None, number: int, scope: Scope) -> Answer:
    title = title.removesuffix("님").strip()
    key = key_of(title)
    wanted = words().heads if key in words().any_head else set(synonyms(key, words().titles))
    ids = _holders(wanted, team, scope, is_head=key in words().heads)
    place = f"{team.name} " if team else ""
    if not ids:
        heads = people.people_by_id(scope, _holders(words().heads, team, scope, is_head=True)[:3] if team else [])
        hint = Bullets(items=tuple(f"조직장 직책이 있는 분: {name_and_title(each)}" for each in heads))
        lead = f"임직원 명부에 {place}{with_particle(title, '으로')} 적힌 분은 없어요."
        return Answer(status="not_found", lead=lead, blocks=(hint,) if heads and key in words().heads else ())
    page = people.page_of_people(scope, ids, number)
    result = f"{page.entries[0].name} 님" if page.total == 1 else f"{page.total:,}명"
    lines = (joined(_line(each, team), each.email) for each in page.entries)
    answer = listing(f"{place}{with_particle(title, '은')} {result}이에요.", result, page, lines)
    return naming(answer, [each.name for each in page.entries])


def _holders(wanted: set[str] | frozenset[str], team: Team | None, scope: Scope, *, is_head: bool) -> list[int]:
    titles = [title for title in people.all_titles(scope) if _forms(title) & wanted]
    if team is None:
        return people.staff(scope, None, titles)
    # A head's title belongs to their main post, not to a team that they also sit in.
    own = people.staff(scope, [team.id], titles, concurrent=False) if is_head else []
    return own or people.staff(scope, with_subteams(scope, team), titles, concurrent=not is_head)


def _forms(title: str) -> set[str]:
    """`책임연구원/팀장` answers to 책임 and to 팀장, and `영업팀장` to 팀장."""
    keys = {key_of(title), *map(key_of, re.split(r"[/,()]|\s겸\s", title))}
    posts = {
        head
        for key in keys
        for head in ("팀장", "본부장", "실장", "센터장")
        if key.endswith(head) and key != f"부{head}"
    }
    return keys | posts | {re.sub("연구원$|매니저$|엔지니어$", "", key) for key in keys}


def _line(person: Person, team: Team | None) -> str:
    here_alone = team is not None and [key_of(name) for name in person.team_names] == [key_of(team.name)]
    return joined(name_and_title(person), "" if here_alone else teams_of(person), person.duties)
