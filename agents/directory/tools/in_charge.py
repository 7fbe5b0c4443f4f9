"""Who looks after a job."""

from agents.common.answer import Answer, Source
from agents.common.core import Scope
from agents.common.korean import squeezed, with_particle
from agents.common.records.faq import list_faq
from agents.common.records.index.dictionary import Sort
from agents.common.records.lookup import people
from agents.common.records.lookup.dictionary import targets_of
from agents.common.records.lookup.teams import all_teams, with_subteams
from agents.directory.arguments import InCharge, Projects
from agents.directory.matching.duties import people_doing, terms_of
from agents.directory.matching.subjects import find_team
from agents.directory.replies import MOST_CHOICES, listing, naming, offering, reads
from agents.directory.tools.projects import list_projects
from agents.directory.wording import contacts_of, joined, name_and_title, teams_of, work_of

_TEAMS_OFFERED = 2


@reads("people")
def find_in_charge(asked: InCharge, scope: Scope) -> Answer:
    ids = people_doing(asked.duty, scope)
    if asked.team:
        members = set(people.staff(scope, with_subteams(scope, find_team(asked.team, scope))))
        ids = [each for each in ids if each in members] or ids
    if not ids:
        return _elsewhere(asked.duty, scope)
    page = people.page_of_people(scope, ids, asked.page)
    result = f"{page.entries[0].name} 님" if page.total == 1 else f"{page.total:,}명"
    lines = (joined(name_and_title(each), teams_of(each), work_of(each), contacts_of(each)) for each in page.entries)
    answer = listing(f"{asked.duty} 담당은 {result}이에요.", result, page, lines)
    return naming(offering(answer, *_teams_named_after(asked.duty, scope)), [each.name for each in page.entries])


def _teams_named_after(duty: str, scope: Scope) -> list[str]:
    return [f"{team.name} 명단" for team in all_teams(scope) if squeezed(duty) in squeezed(team.name)][:_TEAMS_OFFERED]


def _elsewhere(duty: str, scope: Scope) -> Answer:
    """The roster names nobody; a project's PM, the FAQ's owner or a team of that name may do."""
    if targets_of(scope, [squeezed(duty)], Sort.PROJECT):
        return list_projects(Projects(project=duty), scope)
    terms = terms_of(duty)
    entries = [
        entry
        for entry in list_faq(scope.knowledge)
        if entry.owner and entry.audience != "hr" and terms and all(term in squeezed(entry.question) for term in terms)
    ]
    if len({entry.owner for entry in entries}) == 1:
        owner = entries[0].owner
        return Answer(
            status="answered",
            lead=f"FAQ에 적힌 {duty} 관련 문의처는 {with_particle(owner, '이에요')}.",
            emphasis=owner,
            sources=(Source(title="FAQ", section=entries[0].question.splitlines()[0], url=entries[0].link or None),),
        )
    missing = f"임직원 명부의 담당 업무에서 ‘{duty}’ 담당자는 찾지 못했어요."
    options = [f"{word} 담당자" for word in duty.split() if len(terms) > 1 and people_doing(word, scope)]
    options += _teams_named_after(duty, scope)
    if options:
        return offering(
            Answer(status="needs_input", lead=f"{missing} 대신 이렇게 찾아볼까요?"), *options[:MOST_CHOICES]
        )
    return Answer(status="not_found", lead=f"{missing} {scope.knowledge.contact}에게 문의해 주세요.", declined=True)
