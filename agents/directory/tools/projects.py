"""Answers about projects."""

from agents.common.answer import Answer
from agents.common.core import Scope
from agents.common.korean import particle, with_particle
from agents.common.records.index.dictionary import Sort
from agents.common.records.lookup.dictionary import targets_of
from agents.common.records.lookup.owners import Owner
from agents.common.records.lookup.projects import Project, find_projects, project_names
from agents.common.records.lookup.query import page_of
from agents.common.records.written_names import key_of
from agents.directory.arguments import PROJECT_STATES, Projects
from agents.directory.matching.subjects import find_subject, resembles, which
from agents.directory.replies import Unresolved, before_noun, joined, labelled, listing, reads

_STATES_MEANT = {"running": ("running", "late"), "unfinished": ("planned", "running", "late", "paused")}


@reads("projects")
def list_projects(asked: Projects, scope: Scope) -> Answer:
    if asked.project:
        found = find_projects(scope, Owner(), _ids_of(asked.project, scope))
        return (
            _card(found[0]) if len(found) == 1 else _listed(f"‘{asked.project}’에 해당하는 프로젝트", found, asked.page)
        )
    subject = find_subject(asked, scope)
    every = find_projects(scope, subject.owner)
    states = _STATES_MEANT.get(asked.progress or "", (asked.progress,))
    found = [project for project in every if not asked.progress or project.state in states]
    whose = f"{subject.label}이 PM인" if subject.person or subject.owner.name_keys else subject.possessive
    what = " ".join(filter(None, [whose, before_noun(PROJECT_STATES.get(asked.progress or "", "")), "프로젝트"]))
    unknown = sum(project.state == "unknown" for project in every) if asked.progress else 0
    note = f"상태를 알 수 없는 프로젝트 {unknown:,}건은 뺐어요." if unknown else ""
    if every and unknown == len(every):
        return _listed(f"진행 상태는 적혀 있지 않아요. {whose or '전체'} 프로젝트", every, asked.page)
    if not found:
        return Answer(status="not_found", lead=f"프로젝트 목록에 {what}는 없어요.", footnotes=(note,) if note else ())
    return _listed(what, found, asked.page, note)


def _ids_of(name: str, scope: Scope) -> set[int]:
    key = key_of(name)
    if exact := targets_of(scope, [key], Sort.PROJECT) or targets_of(
        scope, [key.removesuffix("프로젝트")], Sort.PROJECT
    ):
        return exact
    names, terms = project_names(scope), [key_of(word) for word in name.split() if word != "프로젝트"]
    if containing := {each for each, full in names.items() if all(term in key_of(full) for term in terms)}:
        return containing
    missing = f"‘{name}’{particle(name, '이라는')} 프로젝트는 찾지 못했어요."
    if near := [full for full in names.values() if resembles(key, key_of(full))]:
        raise which(f"{missing} 혹시 이것인가요?", near, "project")
    raise Unresolved(Answer(status="not_found", lead=missing))


def _card(project: Project) -> Answer:
    sentences = (
        project.lead and f"PM은 {project.lead} 님이에요.",
        project.ends_on and f"종료일은 {with_particle(project.ends_on, '이에요')}.",
    )
    lead = f"{project.name}의 {' '.join(filter(None, sentences)) or '정보예요.'}"
    facts = labelled(
        ("담당 부서", project.team),
        ("단계", project.phase),
        ("상태", project.status),
        ("시작일", project.starts_on),
        ("참여자", project.members),
    )
    return Answer(
        status="answered",
        lead=lead,
        emphasis=project.name,
        about={"person": project.lead} if project.lead else {},
        blocks=(facts,) if facts.items else (),
        footnotes=() if project.lead else ("재직 중인 PM은 적혀 있지 않아요.",),
    )


def _listed(what: str, found: list[Project], number: int, note: str = "") -> Answer:
    page, count = page_of(found, number), f"{len(found):,}건"
    return listing(f"{with_particle(what, '은')} {count}이에요.", count, page, map(_line, page.entries), note)


def _line(project: Project) -> str:
    period = f"{project.starts_on} ~ {project.ends_on}".strip() if project.starts_on or project.ends_on else ""
    return joined(
        project.name, project.phase, project.team, project.lead and f"PM {project.lead}", project.status, period
    )
