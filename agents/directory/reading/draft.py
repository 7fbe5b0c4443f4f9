"""A query while it is being read. Korean names the nearest thing last, so its steps come in the order spoken."""

from dataclasses import dataclass, field
from typing import Any, Self

from agents.core.arguments import Values
from agents.directory.arguments import EITHER, Query
from knowledge.records.query.fields import HOPS

OWNERS = ("person", "team", "division")
"""Every subject has these fields, so they do not say which subject is meant."""

_WAYS = {
    ("people", "assets"): ["assets"],
    ("people", "projects"): ["projects"],
    ("assets", "people"): ["holder"],
    ("projects", "people"): ["members"],
    ("assets", "projects"): ["holder", "projects"],
    ("projects", "assets"): ["members", "assets"],
}
_LEADS_TO: dict[str, str] = {hop: subject for (_, hop), subject in HOPS.items()}


@dataclass
class Where:
    field: str
    op: str = "is"
    value: str = ""


@dataclass
class DraftStep:
    subject: str = ""
    hop: str = ""
    where: list[Where] = field(default_factory=list)
    sort: str = ""
    top: int | None = None
    nth: int | None = None

    def named(self, *fields: str) -> list[Where]:
        return [each for each in self.where if each.field in fields and each.op == "is"]

    @property
    def is_one_row(self) -> bool:
        fields = {"assets": ("tag",), "projects": ("project",)}.get(self.subject, ("person",))
        return bool(self.named(*fields))

    def as_values(self) -> dict[str, Any]:
        where = [
            {"field": "name" if (each.field, self.subject) == ("person", "people") else each.field}
            | ({"op": each.op} if each.op != "is" else {})
            | ({"value": each.value} if each.op not in ("empty", "present") else {})
            for each in self.where
        ]
        values = {"hop": self.hop, "where": where, "sort": self.sort, "top": self.top, "nth": self.nth}
        return {name: value for name, value in values.items() if value}


@dataclass
class QueryDraft:
    steps: list[DraftStep] = field(default_factory=lambda: [DraftStep()])
    show: list[str] = field(default_factory=list)
    measure: str | None = None
    group_by: str = ""
    year: int | None = None
    sheet: bool = False
    page: int = 1
    together: bool = False
    """Several things are to be counted as one: 합쳐서."""

    @classmethod
    def of(cls, query: Query) -> Self:
        steps, subject = [], str(query.find)
        for step in query.steps:
            subject = _LEADS_TO.get(step.hop, subject)
            where = [
                Where("person" if each.field == "name" else each.field, each.op, each.value) for each in step.where
            ]
            steps.append(DraftStep(subject, step.hop, where, step.sort, step.top, step.nth))
        return cls(steps, list(query.show), query.measure, query.group_by, query.year)

    @property
    def last(self) -> DraftStep:
        return self.steps[-1]

    @property
    def subject(self) -> str:
        return self.last.subject

    @property
    def conditions(self) -> list[Where]:
        return [each for step in self.steps for each in step.where]

    def turn_to(self, subject: str) -> None:
        """영업팀 노트북 are the team's assets, while 계약직 노트북 are reached through their holders."""
        step = self.last
        if subject in ("any", step.subject):
            return
        is_open = (
            len(self.steps) == 1
            and all(each.field in OWNERS for each in step.where)
            and not (step.sort or step.nth or step.top)
        )
        if not step.subject or (is_open and (step.subject == "people" or subject != "people")):
            step.subject = subject
            return
        for hop in _WAYS[step.subject, subject]:
            self.hop(hop)

    def return_to(self, subject: str) -> None:
        """After `그 프로젝트 참여자는?`, `언제 끝나?` is about the project again."""
        step = self.last
        if step.hop and not (step.where or step.nth or step.top) and self.steps[-2].subject == subject != step.subject:
            self.steps.pop()

    def hop(self, hop: str) -> None:
        self.steps.append(DraftStep(_LEADS_TO[hop], hop))
        self.group_by = ""

    def calls(self) -> tuple[Values, ...]:
        """Several people, or several things that are each to be counted, get a call each."""
        self.last.subject = self.subject or "people"
        is_apart = self.measure == "count" and not (self.group_by or self.together)
        listed = [each for each in self.steps[0].where if EITHER in each.value and each.op == "is"]
        fields = [] if self.steps[0].sort else ["person", "tag"]  # rows that are compared stay together
        fields += ["item"] if self.group_by in (*OWNERS, "location") and not self.together else []
        apart = next((each for each in listed if each.field in fields or is_apart), None)
        if not apart:
            return (self.as_values(),)
        calls = []
        for value in apart.value.split(EITHER):
            apart.value = value
            calls.append(self.as_values())
        return tuple(calls)

    def as_values(self) -> Values:
        first, *then = (step.as_values() for step in self.steps)
        rest = {
            "then": then,
            "show": list(dict.fromkeys(self.show)),
            "measure": self.measure,
            "group_by": self.group_by,
        }
        rest |= {"year": self.year, "sheet": self.sheet, "page": self.page > 1 and self.page}
        return {
            "find": self.steps[0].subject or "people",
            **first,
            **{name: value for name, value in rest.items() if value},
        }
