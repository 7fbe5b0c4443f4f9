"""Who looks after a job."""

from agents.common.answer import Answer, Choice, Source
from agents.common.core import Scope
from agents.common.korean import with_particle
from agents.common.records.faq import list_faq
from agents.common.records.index.dictionary import Sort
from agents.common.records.lookup import people
from agents.common.records.lookup.dictionary import targets_of
from agents.common.records.lookup.teams import all_teams, teams_called, with_subteams
from agents.common.records.written_names import key_of
from agents.directory.arguments import InCharge, Projects
from agents.directory.matching.subjects import MOST_CHOICES, find_team
from agents.directory.replies import joined, listing, name_and_title, naming, reads, teams_of
from agents.directory.tools.projects import list_projects
from agents.directory.word_lists import synonyms, words

_SHORT_WORD = 2
_TEAMS_OFFERED = 2


@reads("people")
def find_in_charge(asked: InCharge, scope: Scope) -> Answer:
    terms = [key for word in asked.duty.split() if (key := key_of(word))]
    telling = [term for term in terms if term not in words().not_duties]
    ids = _doing([key_of(asked.duty)], scope) or _doing(terms, scope) or _doing(telling, scope)
    if asked.team:
        members = set(people.staff(scope, with_subteams(scope, find_team(asked.team, scope))))
        ids = [each for each in ids if each in members] or ids
    if not ids:
        return _elsewhere(asked.duty, terms, scope)
    page = people.page_of_people(scope, ids, asked.page)
    result = f"{page.entries[0].name} 님" if page.total == 1 else f"{page.total:,}명"
    lines = (joined(name_and_title(each), teams_of(each), each.duties, each.email) for each in page.entries)
    answer = listing(f"명부에 적힌 {asked.duty} 담당은 {result}이에요.", result, page, lines)
    key = key_of(asked.duty)
    teams = [f"{team.name} 명단" for team in all_teams(scope) if key in key_of(team.name)][:_TEAMS_OFFERED]
    choices = (*answer.choices, *(Choice(label=team, text=team) for team in teams))
    return naming(answer.model_copy(update={"choices": choices}), [each.name for each in page.entries])


def _doing(terms: list[str], scope: Scope) -> list[int]:
    """Those who have a duty for every term. A term's own words come before its synonyms."""
    duties = people.all_duties(scope)
    found: set[int] | None = None
    for term in terms:
        doing = set[int]()
        for forms in ([term], synonyms(term, words().duties)):
            doing = doing or {each for key, ids in duties.items() if _names(key, forms) for each in ids}
        found = doing if found is None else found & doing
    return people.current(scope, found) if found else []


def _names(duty: str, forms: list[str]) -> bool:
    """A short word must start or end the duty: 인사 is not in 법인사업."""
    return any(
        form in duty if len(form) > _SHORT_WORD else bool(form) and (duty.startswith(form) or duty.endswith(form))
        for form in forms
    )


def _elsewhere(duty: str, terms: list[str], scope: Scope) -> Answer:
    """The roster names nobody; a project's PM, the FAQ's owner or a team of that name may do."""
    if targets_of(scope, [key_of(duty)], Sort.PROJECT):
        return list_projects(Projects(project=duty), scope)
    entries = [
        entry
        for entry in list_faq(scope.knowledge)
        if entry.owner and entry.audience != "hr" and terms and all(term in key_of(entry.question) for term in terms)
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
    options = [f"{word} 담당자" for word in duty.split() if len(terms) > 1 and _doing([key_of(word)], scope)]
    options += [f"{team.name} 명단" for team in teams_called(scope, duty)]
    if options:
        choices = tuple(Choice(label=option, text=option) for option in options[:MOST_CHOICES])
        return Answer(status="needs_input", lead=f"{missing} 대신 이렇게 찾아볼까요?", choices=choices)
    return Answer(status="not_found", lead=f"{missing} {scope.knowledge.contact}에게 문의해 주세요.", declined=True)
