"""Saying in Korean which rows a query asks for, so that the asker can see whether it was understood."""

from dataclasses import dataclass, field
from datetime import timedelta

from agents.directory.arguments import Condition
from agents.directory.wording import phrase
from knowledge.records.query.fields import FIELDS, Subject
from korean.periods import Period
from korean.writing import with_particle

_NOUNS = {"people": "분", "assets": "자산", "projects": "프로젝트"}
_HOPS = {
    "manager": "의 상사",
    "reports": "의 직속 팀원",
    "team": "의 팀 인원",
    "head": "의 팀장",
    "holder": " 사용자",
    "pm": "의 PM",
    "members": " 참여자",
}
_COMPARISONS = {"<": "미만인", "<=": "이하인", ">": "초과인", ">=": "이상인", "is": "인", "not": "이 아닌"}
_WAYS = {"number": ("적은", "많은"), "date": ("이른", "늦은"), "tenure": ("짧은", "긴")}
_GOING_ON = {"인": "이고", "닌": "니고", "는": "고", "은": "고", "된": "되고", "한": "하고"}


@dataclass
class Description:
    """Of one step of a query. It is built as the step's conditions are resolved."""

    subject: Subject
    before: "Description | None" = None
    hop: str = ""
    owners: list[str] = field(default_factory=list)
    clauses: list[str] = field(default_factory=list)
    """Each ends as it would before a noun."""
    state: str = ""
    """One that stands before the noun as it is: 재고 노트북."""
    nouns: list[str] = field(default_factory=list)
    place: str = ""
    named: bool = False
    """It names its rows one by one: a person, a tag, a project."""
    ordering: str = ""
    """A sentence, for rows that are sorted."""

    def __str__(self) -> str:
        own = self._own()
        if not self.before:
            whole = own or ("회사 전체 인원" if self.subject == "people" else f"전체 {_NOUNS[self.subject]}")
        elif self.hop in ("assets", "projects"):
            whole = f"{self.before}의 {own or _NOUNS[self.subject]}"
        else:
            whole = phrase(f"{self.before}{_HOPS.get(self.hop, '')}", own and f"중 {own}")
        return phrase(whole, self.place)

    def _own(self) -> str:
        linked = [clause[:-1] + _GOING_ON.get(clause[-1], clause[-1]) for clause in self.clauses[:-1]]
        owners = phrase(*self.owners)
        owners += "에서" if owners and self.clauses and not owners.endswith("의") else ""
        qualifiers = phrase(owners, *linked, *self.clauses[-1:], self.state)
        usual = "인원" if self.subject == "people" and not self.clauses else _NOUNS[self.subject]
        return phrase(qualifiers, *(self.nouns or [qualifiers and usual]))

    def match(self, name: str, labels: list[str], *, negated: bool) -> None:
        value, label = "·".join(labels), FIELDS[self.subject][name].label
        if self.subject == "people" and name in ("item", "project"):
            held = f"{with_particle(value, '이')} 없는" if negated else f"{with_particle(value, '을')} 쓰는"
            self.clauses.append(held if name == "item" else f"{value}에 참여{'하지 않는' if negated else '하는'}")
        elif negated:
            whose = f"{with_particle(label, '이')} " if name in ("person", "pm", "manager", "location", "team") else ""
            self.clauses.append(f"{whose}{with_particle(value, '이')} 아닌")
        elif name in ("name", "tag", "project"):
            self.named = "‘" not in value
            self.nouns.append(value if self.named else f"{value} 관련 프로젝트")
        elif name == "certificates":
            self.clauses.append(f"{value} 자격이 있는")
        elif name in ("title", "duty", "item", "category", "model", "maker") and self.subject != "projects":
            self.nouns.insert(0, f"{value} 담당자" if name == "duty" else value)
        elif name in ("team", "division") or (name, self.subject) == ("person", "assets"):
            self.owners.append(f"{value}의" if name == "person" else value)
        elif name == "state" and value.endswith(("재고", "미반납", "미완료")):
            self.state = value
        elif name in ("status", "state"):
            self.clauses.append(_before_noun(value))
        elif name == "person":
            self.clauses.append(f"{value}이 PM이거나 참여하는")
        else:
            self.clauses.append(f"{with_particle(label, '이')} {value}인")

    def presence(self, name: str, *, present: bool) -> None:
        self.clauses.append(f"{self._topic(name)} {'있는' if present else '없는'}")

    def number(self, condition: Condition) -> None:
        unit = {"tenure": "년", "quantity": "개"}.get(condition.field, "일")
        self.clauses.append(f"{self._topic(condition.field)} {compared(condition, unit)}")

    def period(self, condition: Condition, period: Period) -> None:
        edges = {
            "<": f"{period.first - timedelta(days=1)} 이전",
            "<=": f"{period.last} 이전",
            ">": f"{period.last + timedelta(days=1)} 이후",
            ">=": f"{period.first} 이후",
        }
        when = edges.get(condition.op) or _named(period)
        if condition.field == "away":
            self.clauses.append(f"{when} 부재가 {'없는' if condition.op == 'not' else '있는'}")
        else:
            ending = f"{with_particle(when, '이')} 아닌" if condition.op == "not" else f"{when}인"
            self.clauses.append(f"{self._topic(condition.field)} {ending}")

    def order(self, name: str, top: int | None, nth: int | None, *, descending: bool) -> None:
        kind = "tenure" if name == "tenure" else FIELDS[self.subject][name].type if name else ""
        way = _WAYS.get(kind, ("앞선", "뒤인"))[descending]
        if top and self.named and "·" in self.nouns[-1]:  # which of several
            self.named = False
            self.owners.append(f"{self.nouns.pop()} 중")
        if name and top == 1:
            self.clauses.append(f"{self._topic(name)} 가장 {way}")
        elif name and top:
            self.place = f"중 {self._topic(name)} {way} 순으로 {top}위까지"
        elif top:
            self.place = f"중 {top}번째까지"
        elif name:
            self.ordering = f"{self._topic(name)} {way} 순이에요."
        if nth:
            self.place = phrase(self.place, "중 마지막" if nth == -1 else f"중 {'끝에서 ' * (nth < 0)}{abs(nth)}번째")

    def _topic(self, name: str) -> str:
        return with_particle(FIELDS[self.subject][name].label, "이")


def compared(condition: Condition, unit: str) -> str:
    number = condition.value.replace("..", "~").rstrip("일개명대년 ") + unit
    if condition.op == "not":
        return f"{with_particle(number, '이')} 아닌"
    return f"{number}{'' if condition.op == 'is' else ' '}{_COMPARISONS[condition.op]}"


def _before_noun(state: str) -> str:
    if state == "퇴사":
        return "퇴사한"
    return f"{state}인" if state.endswith(("중", "입사 예정", "상태")) else f"{state}된"


def _named(period: Period) -> str:
    first, last = period.first, period.last
    is_whole_months = first.day == 1 and (last + timedelta(days=1)).day == 1 and first.year == last.year
    if is_whole_months and (first.month, last.month) == (1, 12):
        return f"{first.year}년"
    if is_whole_months:
        return f"{first.year}년 {first.month}{f'~{last.month}' if last.month > first.month else ''}월"
    return str(first) if first == last else f"{first} ~ {last}"
