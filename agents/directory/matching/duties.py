"""Matching what someone calls a job to the roster's words for it."""

from agents.core.answer import Answer
from agents.directory.matching.items import items_called
from agents.directory.replies import MOST_CHOICES, Unresolved, missing, offering
from agents.directory.word_lists import synonyms, words
from knowledge.citations import Source
from knowledge.records.faq import list_faq
from knowledge.records.index.dictionary import word_keys
from knowledge.records.lookup import people
from knowledge.records.lookup.heads import heads_of_teams
from knowledge.records.lookup.teams import Team, all_teams
from knowledge.records.lookup.things import project_names
from knowledge.scope import Scope
from korean.folding import squeezed
from korean.writing import with_particle

_SHORT_WORD = 2
_TEAMS_OFFERED = 2


def find_in_charge(duty: str, scope: Scope) -> list[int]:
    """From the roster's duties. If they have nobody, the FAQ's owner or a question back is raised."""
    ids = people_doing(duty, scope)
    if ids and is_listed(duty, scope):
        return ids
    teams = [team for team in all_teams(scope) if squeezed(duty) in squeezed(team.name)][:_TEAMS_OFFERED]
    if not ids:
        raise _from_faq(duty, scope) or _nobody(duty, teams, scope)
    # For 보안, the head of the 보안팀 matters as much as whoever does 보안 교육.
    return [*ids, *heads_of_teams(scope, [team.id for team in teams])]


def _from_faq(duty: str, scope: Scope) -> Unresolved | None:
    terms = terms_of(duty)
    entries = [
        entry
        for entry in list_faq(scope.knowledge)
        if entry.owner and entry.audience in ("employees", "public")
        if terms and all(term in squeezed(entry.question) for term in terms)
    ]
    if len({entry.owner for entry in entries}) != 1:
        return None
    entry = entries[0]
    source = Source(title="FAQ", section=entry.question.splitlines()[0], url=entry.link or None)
    lead = f"FAQ에 적힌 {duty} 관련 문의처는 {with_particle(entry.owner, '이에요')}."
    return Unresolved(Answer(status="answered", lead=lead, emphasis=entry.owner, sources=(source,)))


def _nobody(duty: str, teams: list[Team], scope: Scope) -> Unresolved:
    """Offer what else goes by that word: a part of the duty, a team, a project or equipment."""
    parts = parts_done(duty, scope)
    options = [f"{part} 담당자" for part in parts]
    options += [f"{team.name} 명단" for team in teams]
    options += [f"{name} PM" for name in project_names(scope).values() if squeezed(duty) in word_keys(name)]
    options += [f"{duty} 목록"] if items_called(duty, scope) else []
    unknown = f"임직원 명부의 담당 업무에서 ‘{duty}’ 담당자는 찾지 못했어요."
    if options:
        lead = f"{unknown} 대신 이렇게 찾아볼까요?"
        question = Answer(status="needs_input", lead=lead, declined=bool(parts))
        return Unresolved(offering(question, *options[:MOST_CHOICES]))
    return missing(f"{unknown} {scope.knowledge.contact}에게 문의해 주세요.", "people", scope, declined=True)


def parts_done(duty: str, scope: Scope) -> list[str]:
    """The telling words of a longer duty that stand in someone's duties."""
    parts = duty.split()
    telling = [part for part in parts if len(parts) > 1 and len(part) > 1 and part not in words().not_duties]
    return [part for part in telling if people_doing(part, scope)]


def terms_of(duty: str) -> list[str]:
    return [key for word in duty.split() if (key := squeezed(word))]


def people_doing(duty: str, scope: Scope) -> list[int]:
    """Those who have the whole duty, or else each of its words, or else each word that tells something."""
    terms = terms_of(duty)
    telling = [term for term in terms if term not in words().not_duties]
    return _doing_all([squeezed(duty)], scope) or _doing_all(terms, scope) or _doing_all(telling, scope)


def begins_a_duty(word: str, scope: Scope) -> bool:
    """웨딩 begins 웨딩 예약. One syllable more makes another word: 작업 is no 작업복."""
    forms = [] if word in words().not_duties else synonyms(squeezed(word), words().duties)
    return any(
        duty.startswith(form) and len(duty) != len(form) + 1 for form in forms for duty in people.all_duties(scope)
    )


def is_listed(duty: str, scope: Scope) -> bool:
    """The roster has this very duty, not just one that holds its words."""
    return any(key in people.all_duties(scope) for key in synonyms(squeezed(duty), words().duties))


def _doing_all(terms: list[str], scope: Scope) -> list[int]:
    """A term's own words come before its synonyms."""
    each = [_doing([term], scope) or _doing(synonyms(term, words().duties), scope) for term in terms]
    found = set.intersection(*each) if each else set()
    return people.current(scope, found) if found else []


def _doing(forms: list[str], scope: Scope) -> set[int]:
    duties = people.all_duties(scope)
    return {person for duty, ids in duties.items() if any(_holds(duty, form) for form in forms) for person in ids}


def _holds(duty: str, form: str) -> bool:
    """A short word must start or end the duty: 인사 is not in 법인사업."""
    if len(form) > _SHORT_WORD:
        return form in duty.replace(f"{form}링", "")  # 모니터 is not in 모니터링
    return bool(form) and (duty.startswith(form) or duty.endswith(form))
