"""From a query with names as they were written to stages with ids, and to the Korean for what it asks."""

import math
from dataclasses import dataclass, field, replace
from datetime import timedelta

from agents.core.answer import Answer
from agents.directory.arguments import CHOICES, EITHER, ME, OPS, SUBJECTS, Condition, Query, QueryStep
from agents.directory.describing import Description, compared
from agents.directory.matching.duties import find_in_charge, is_listed, people_doing
from agents.directory.matching.items import find_items
from agents.directory.matching.people import find_asker, find_person
from agents.directory.matching.projects import find_projects
from agents.directory.matching.synonyms import meant_by
from agents.directory.matching.teams import find_team, names_a_team
from agents.directory.matching.titles import heads_called, level_headed_by, ranks_beside, titles_called
from agents.directory.matching.values import period_called, values_called
from agents.directory.replies import Unresolved, cannot, missing, which
from agents.directory.word_lists import words
from agents.directory.wording import addressed
from knowledge.records.index.dictionary import NameSort
from knowledge.records.lookup import people
from knowledge.records.lookup.dictionary import targets_of
from knowledge.records.lookup.teams import Team, all_teams, teams_called, with_subteams
from knowledge.records.lookup.things import own_values, project_names, values_in
from knowledge.records.query.fields import FIELDS, HOPS, Filter, Stage, Subject
from knowledge.records.written_names import parse_name
from knowledge.scope import Scope
from korean.folding import squeezed
from korean.periods import months_on
from korean.writing import with_particle

COUNT = "count"
"""What filters and sorts groups by their size."""

_SAME_FIELD = {
    "people": {"person": "name", "state": "status", "duties": "duty", "mobile": "phone"},
    "assets": {"holder": "person", "status": "state"},
    "projects": {"name": "project", "members": "person", "status": "state"},
}
_STATES_MEANT = {
    "unfinished": ("planned", "running", "late", "paused"),
    "working": ("working", "probation"),
}
_ORDERED = ("date", "number")
_LONGEST_TENURE = 100
Values = set[str | int]


@dataclass
class Plan:
    stages: list[Stage] = field(default_factory=list)
    description: Description = field(default_factory=lambda: Description("people"))
    notes: list[str] = field(default_factory=list)
    namesake: str = ""
    """The name of the one person whose assets are meant."""

    @property
    def subject(self) -> Subject:
        return self.stages[-1].subject


def field_named(name: str, subject: Subject) -> str:
    known = _SAME_FIELD[subject].get(name, name)
    if known not in FIELDS[subject]:
        label = next((fields[name].label for fields in FIELDS.values() if name in fields), name)
        raise cannot(f"{SUBJECTS[subject]} 자료는 ‘{label}’ 항목으로")
    return known


def resolve(query: Query, scope: Scope) -> Plan:
    """What concerns the groups rather than their rows is left out."""
    plan, subject, steps = Plan(), query.find, query.steps
    if query.group_by:
        rows_only = tuple(each for each in steps[-1].where if each.field != COUNT)
        steps[-1] = QueryStep(hop=steps[-1].hop, where=rows_only)
    for step in steps:
        if step.hop and (subject, step.hop) not in HOPS:
            raise cannot(f"{SUBJECTS[subject]}에서 ‘{step.hop}’ 쪽으로는")
        subject = HOPS[subject, step.hop] if step.hop else subject
        plan.description = Description(subject, plan.description if plan.stages else None, step.hop)
        plan.stages.append(_StepResolver(step, subject, plan, scope).stage())
    return plan


def bounds_of(condition: Condition, label: str) -> Filter:
    """For a number."""
    try:
        low, high = (float(part.rstrip("일개명대년 ")) for part in (condition.value.split("..") * 2)[:2])
    except ValueError:
        raise cannot(f"{label} 조건 ‘{condition.value}’ 값으로는") from None
    if not math.isfinite(low + high):
        raise cannot(f"{label} 조건 ‘{condition.value}’ 값으로는")
    return _bounded(condition, low, high, math.nextafter(low, -math.inf), math.nextafter(high, math.inf))


def _bounded(
    condition: Condition, low: str | float, high: str | float, below: str | float, above: str | float
) -> Filter:
    sides = {"<": (None, below), "<=": (None, high), ">": (above, None), ">=": (low, None)}
    least, most = sides.get(condition.op, (low, high))
    return Filter(condition.field, low=least, high=most, negated=condition.op == "not")


class _StepResolver:
    def __init__(self, step: QueryStep, subject: Subject, plan: Plan, scope: Scope) -> None:
        self._step, self._subject, self._plan, self._scope = step, subject, plan, scope
        self._said = plan.description
        self._where = [self._normal(each) for each in step.where]
        self._implied: list[Filter] = []
        self._team: Team | None = None

    def stage(self) -> Stage:
        teams_first = sorted(self._where, key=lambda each: each.field not in ("team", "division"))
        filters = [found for each in teams_first if (found := self._filter(each))]
        sort, descending = self._step.sort.lstrip("-"), self._step.sort.startswith("-")
        if sort:
            sort = field_named(sort, self._subject)
            declared = FIELDS[self._subject][sort]
            if sort == "away" or not (declared.type in _ORDERED or sort in ("name", "number", "tag", "project")):
                raise cannot(f"‘{declared.label}’ 순서로는")
        self._said.order(sort, self._step.top, self._step.nth, descending=descending)
        if sort == "tenure":
            sort, descending = "hired_on", not descending
        step = self._step
        return Stage(self._subject, step.hop, (*filters, *self._implied), sort, descending, step.top, step.nth)

    def _normal(self, condition: Condition) -> Condition:
        name = field_named(condition.field, self._subject)
        if condition.op not in OPS:
            raise cannot(f"‘{condition.op}’ 비교로는")
        if name in ("name", "person") and condition.value and names_a_team(condition.value, self._scope):
            name = "team"
        return condition.model_copy(update={"field": name})

    def _values_of(self, *fields: str) -> list[str]:
        return [each.value for each in self._where if each.field in fields and each.op == "is"]

    def _filter(self, condition: Condition) -> Filter | None:
        declared = FIELDS[self._subject][condition.field]
        if condition.field in ("title", "rank") and condition.op[0] in "<>":
            return self._ranks(condition)
        if condition.field == "backup" or (condition.op[0] in "<>" and declared.type not in _ORDERED):
            raise cannot(f"{declared.label} 항목의 ‘{condition.op}’ 조건으로는")
        if condition.op in ("empty", "present"):
            self._said.presence(condition.field, present=condition.op == "present")
            return Filter(condition.field, negated=condition.op == "empty")
        written = [part.strip() for part in condition.value.split(EITHER) if squeezed(part)]
        if not written:
            what = {"name": "분", "person": "분", "team": "팀", "project": "프로젝트"}.get(
                condition.field, declared.label
            )
            ask = f"어느 {with_particle(what, '을')} 찾으세요?"
            raise Unresolved(Answer(status="needs_input", lead=ask, awaiting="where"))
        if declared.type in _ORDERED:
            return self._range(condition)
        return self._match(condition, written)

    def _ranks(self, condition: Condition) -> Filter:
        ranks = ranks_beside(condition.value.removesuffix("급"), condition.op, values_in(self._scope, "people", "rank"))
        if ranks is None:
            raise cannot(f"직급의 위아래를 알 수 없어서 ‘{condition.value}’ 기준으로는")
        self._said.clauses.append(f"직급이 {compared(condition, '')}")
        fitting, unplaced = ranks
        if unplaced:
            self._plan.notes.append(f"위아래를 알 수 없는 직급({', '.join(unplaced)})은 뺐어요.")
        return Filter("rank", frozenset(fitting))

    def _range(self, condition: Condition) -> Filter:
        declared, today = FIELDS[self._subject][condition.field], self._scope.today
        if declared.type == "number":
            found = bounds_of(condition, declared.label)
            self._said.number(condition)
            return self._hired_for(condition, found) if condition.field == "tenure" else found
        period = period_called(condition.value, today)
        if not period:
            raise cannot(f"{declared.label} 조건 ‘{condition.value}’ 값으로는")
        self._said.period(condition, period)
        days = (period.first, period.last, period.first - timedelta(days=1), period.last + timedelta(days=1))
        return _bounded(condition, *(day.isoformat() for day in days))

    def _hired_for(self, condition: Condition, years: Filter) -> Filter:
        """Three years of service are complete on the third anniversary, and `is 3` lasts until the fourth."""

        def hired(length: float, days: int = 0) -> str:
            months = round(min(max(length, 0), _LONGEST_TENURE) * 12)
            return (months_on(self._scope.today, -months) + timedelta(days=days)).isoformat()

        is_span = condition.op in ("is", "not")
        latest = None if years.low is None else hired(float(years.low), -(condition.op == ">"))
        earliest = None if years.high is None else hired(float(years.high) + is_span, condition.op != "<=")
        return replace(years, field="hired_on", low=earliest, high=latest)

    def _match(self, condition: Condition, written: list[str]) -> Filter | None:
        name, negated = condition.field, condition.op == "not"
        if name == "title" and len(written) == 1 and (special := self._post(condition)):
            return special
        found = [self._meant(name, each, negated=negated) for each in written]
        among = [values for values, _ in found if values is not None]
        if len(among) < len(found):  # 장비 is any item
            return (
                self._filter(Condition(field=name, op="empty" if negated else "present"))
                if self._subject == "people"
                else None
            )
        self._said.match(name, [label for _, label in found], negated=negated)
        if name in ("team", "division") and self._subject == "people" and self._values_of("name") and not negated:
            self._said.owners.pop()  # the person is named with their team
        return Filter(name, frozenset().union(*among), negated=negated)

    def _meant(self, name: str, written: str, *, negated: bool) -> tuple[Values | None, str]:
        """The values that the records hold for it, and what to call them."""
        scope, word = self._scope, meant_by(written, self._scope)
        match name:
            case "name" | "person" | "pm" | "manager":
                return self._person(name, written, negated=negated)
            case "team" | "division":
                team = self._team_called(name, written)
                is_only = not negated and written in self._values_of("team", "division")
                self._team = team if is_only else self._team
                ids = {*with_subteams(scope, team)}
                return {*ids, *self._places_named_after(ids)}, team.name
            case "title":
                return {*titles_called(word, scope)}, written
            case "duty":
                return {*find_in_charge(word, scope)}, written if is_listed(word, scope) else f"{written} 관련 업무"
            case "item" | "category" | "model" | "maker" if self._subject != "projects":
                items, label = find_items(word, scope)
                return None if items is None else {*items}, label
            case "project":
                ids = find_projects(word, scope)
                return {*ids}, project_names(scope)[min(ids)] if len(ids) == 1 else f"‘{written}’"
            case "tag":
                return {squeezed(written)}, written.upper()
            case "serial":
                return {written, written.upper()}, written
            case "status" | "state":
                return self._state(written)
            case "location" if written == ME:
                word = find_asker(scope).location
                if not word:
                    raise missing("임직원 명부에 본인의 근무지가 적혀 있지 않아요.", "people", scope)
            case "concurrent":
                raise cannot(f"겸직 항목의 ‘{written}’ 값으로는")
        return self._stored(name, word), word

    def _team_called(self, name: str, written: str) -> Team:
        team = find_team(written, self._scope)
        if teams_called(self._scope, written):
            return team
        level = "본부장" if name == "division" else next(iter(self._values_of("title")), "")
        return level_headed_by(level, team, self._scope) if level.endswith("장") else team

    def _places_named_after(self, teams: set[int]) -> list[str]:
        """A ledger may give a team's shared equipment no team, and name the team as its place."""
        if self._subject != "assets":
            return []
        names = {squeezed(team.name) for team in all_teams(self._scope) if team.id in teams}
        stored = values_in(self._scope, "assets", "location")
        places = [place for place in stored if not names.isdisjoint(map(squeezed, (place, *place.split())))]
        if places:
            self._plan.notes.append("대장의 위치에 이 조직이 적힌 자산도 그 조직 것으로 보았어요.")
        return places

    def _person(self, name: str, written: str, *, negated: bool) -> tuple[Values, str]:
        scope, subject, bare = self._scope, self._subject, parse_name(written).name
        if subject != "people" and targets_of(scope, [squeezed(bare)], NameSort.OUTSIDE_ROSTER):
            return {squeezed(bare)}, f"{bare} 님"
        hints = [] if negated or name == "manager" else self._values_of("team", "title", "location")
        hints = [hint for hint in hints if EITHER not in hint and (subject == "people" or teams_called(scope, hint))]
        may_be_gone = subject == "assets" or (subject == "people" and scope.hr)
        person = find_person(written, scope, hints, staff_only=not may_be_gone)
        if subject == "assets" and not negated:
            self._plan.namesake = person.name
            if people.has_left(scope, person) and not self._values_of("state"):
                self._implied.append(Filter("state", frozenset({"unreturned"})))
                self._said.match("state", [CHOICES["assets"]["unreturned"]], negated=False)
        return {person.id}, addressed(person)

    def _post(self, condition: Condition) -> Filter | None:
        """A title that the roster's titles alone do not settle: a team's head, a job named by its work, or 인턴."""
        scope, title = self._scope, meant_by(condition.value.removesuffix("님"), self._scope)
        key, negated = squeezed(title), condition.op == "not"
        if self._team and (heads := heads_called(title, self._team, scope)):
            ids, title = heads
        elif titles_called(title, scope) or not people.all_titles(scope):
            return None
        elif key == "임원":
            return self._ranks(Condition(field="rank", op="<" if negated else ">=", value="이사"))
        elif _is_employment(title):
            return self._match(condition.model_copy(update={"field": "employment"}), [title])
        elif words().is_job(squeezed(title.rpartition(" ")[2])):
            ids, title = people_doing(title, scope), f"{title} 업무를 맡은 분"
        elif key in words().plain_titles:
            return None
        else:
            raise which(f"임직원 명부에 ‘{title}’ 직함은 없어요. 이 가운데 있나요?", sorted(people.all_titles(scope)))
        self._said.match("title", [title], negated=negated)
        return Filter("name", frozenset(ids), negated=negated)

    def _state(self, written: str) -> tuple[Values, str]:
        """One of the states that every company has, or else a status in the company's own words."""
        key, choices = squeezed(written).removesuffix("중"), CHOICES[self._subject]
        state = next(
            (each for each in choices if written == each or squeezed(choices[each]).removesuffix("중") == key), ""
        )
        is_own = own_values(self._scope).get(squeezed(written), "").startswith(f"{self._subject}.state:")
        if is_own and state != written and state in ("", "repair"):
            stored = values_in(self._scope, self._subject, "status")
            label = written if written.endswith("중") else f"{written} 상태"
            return {each for each in stored if squeezed(each).removesuffix("중") == key}, label
        if state:
            return {*_STATES_MEANT.get(state, (state,))}, choices[state]
        raise cannot(f"‘{written}’ 상태로는")

    def _stored(self, name: str, written: str) -> Values:
        """A word that the column never holds may be held in other words, so that is no proof of "none"."""
        declared = FIELDS[self._subject][name]
        stored = values_in(self._scope, self._subject, declared.column)
        found = values_called(written, name, stored)
        if name == "employment" and not (found or _is_employment(written)):
            raise cannot(f"고용형태 ‘{written}’ 값으로는")
        if stored and not found and name not in ("employment", "number", "nickname", "email", "phone", "plate", "code"):
            raise which(f"{declared.label} 항목에서 ‘{written}’ 값은 찾지 못했어요. 이 가운데 있나요?", sorted(stored))
        return {*found}


def _is_employment(word: str) -> bool:
    return any(squeezed(word) in group for group in words().employments)
