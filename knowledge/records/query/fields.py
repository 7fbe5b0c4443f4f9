"""The fields that a query can name, and who may read each."""

from dataclasses import dataclass
from enum import Enum, auto
from typing import Literal

Subject = Literal["people", "assets", "projects"]


class Access(Enum):
    STAFF = auto()
    OWN = auto()  # the person, their manager and HR
    HR = auto()


@dataclass(frozen=True)
class QueryField:
    label: str
    type: Literal["text", "date", "number", "choice", "link"] = "text"
    """A `link` ties the row to others: a team, a holder, an absence."""
    access: Access = Access.STAFF
    column: str = ""
    """The column that holds it as it was imported, if one does."""
    sparse: bool = False
    """It is empty for most rows, and that means "none" rather than "unknown"."""


_TEAM = {"team": QueryField("소속", "link"), "division": QueryField("본부", "link")}
FIELDS: dict[Subject, dict[str, QueryField]] = {
    "people": {
        "name": QueryField("이름", "link", column="name"),
        "number": QueryField("사번", column="number"),
        "nickname": QueryField("닉네임", column="nickname"),
        "email": QueryField("이메일", column="email"),
        "phone": QueryField("회사 전화", column="phone"),
        **_TEAM,
        "concurrent": QueryField("겸직", "link"),
        "title": QueryField("직급", "link"),
        "rank": QueryField("직급", column="rank"),
        "role": QueryField("직책", column="role", sparse=True),
        "job": QueryField("직무", column="job"),
        "duty": QueryField("담당 업무", "link", column="duties"),
        "location": QueryField("근무지", column="location"),
        "shift": QueryField("근무조", column="shift", sparse=True),
        "certificates": QueryField("자격", column="certificates", sparse=True),
        "manager": QueryField("상사", "link", column="manager_id"),
        "item": QueryField("장비", "link"),
        "project": QueryField("프로젝트", "link"),
        "away": QueryField("부재 일정", "date"),
        "backup": QueryField("대신 문의할 분", "link"),
        "status": QueryField("재직 상태", "choice", Access.OWN),
        "employment": QueryField("고용형태", access=Access.OWN, column="employment"),
        "hired_on": QueryField("입사일", "date", Access.OWN, "hired_on"),
        "tenure": QueryField("근속 기간", "number", Access.OWN, "hired_on"),
        "probation_ends_on": QueryField("수습 종료일", "date", Access.OWN, "probation_ends_on", sparse=True),
        "contract_ends_on": QueryField("계약 종료일", "date", Access.OWN, "contract_ends_on", sparse=True),
        "left_on": QueryField("퇴사일", "date", Access.HR, "left_on", sparse=True),
        "leave_remaining": QueryField("남은 연차", "number", Access.OWN),
        "leave_used": QueryField("쓴 연차", "number", Access.OWN),
        "leave_granted": QueryField("부여된 연차", "number", Access.OWN),
        "leave_carried": QueryField("이월된 연차", "number", Access.OWN),
    },
    "assets": {
        "tag": QueryField("자산번호", "link", column="tag"),
        "item": QueryField("품목", "link"),
        "category": QueryField("분류", column="category"),
        "model": QueryField("모델", "link"),
        "maker": QueryField("제조사", column="maker"),
        "plate": QueryField("차량번호", column="plate", sparse=True),
        "serial": QueryField("일련번호", access=Access.OWN, column="serial"),
        "person": QueryField("사용자", "link"),
        **_TEAM,
        "location": QueryField("위치", column="location"),
        "state": QueryField("상태", "choice"),
        "quantity": QueryField("수량", "number", column="quantity"),
        "acquired_on": QueryField("취득일", "date", column="acquired_on"),
        "warranty_ends_on": QueryField("보증 만료일", "date", column="warranty_ends_on"),
        "expires_on": QueryField("만료일", "date"),
    },
    "projects": {
        "project": QueryField("프로젝트명", "link", column="name"),
        "pm": QueryField("PM", "link"),
        "person": QueryField("참여자", "link"),
        **_TEAM,
        "code": QueryField("프로젝트 번호", column="code"),
        "client": QueryField("고객사", column="client"),
        "phase": QueryField("단계", column="phase"),
        "category": QueryField("분류", column="category"),
        "progress": QueryField("진행률", column="progress"),
        "state": QueryField("진행 상태", "choice"),
        "starts_on": QueryField("시작일", "date", column="starts_on"),
        "ends_on": QueryField("종료일", "date", column="ends_on"),
    },
}
LEAVE_COLUMNS = {f"leave_{column}": column for column in ("remaining", "used", "carried", "granted")}
OTHER_TABLES = {"away": "absences", "item": "assets", "project": "projects"} | dict.fromkeys(LEAVE_COLUMNS, "leave")
"""Where the fields of a person stand that are not in the roster."""

HOPS: dict[tuple[Subject, str], Subject] = {
    ("people", "manager"): "people",
    ("people", "reports"): "people",
    ("people", "team"): "people",
    ("people", "head"): "people",
    ("people", "assets"): "assets",
    ("people", "projects"): "projects",
    ("assets", "holder"): "people",
    ("projects", "pm"): "people",
    ("projects", "members"): "people",
}
"""Where each hop leads from each subject."""


@dataclass(frozen=True)
class Filter:
    """With neither `among` nor a bound, it asks that the field has any value."""

    field: str
    among: frozenset[str | int] | None = None
    """Stored values, or the ids of people, teams, items or projects. Text among an asset's teams is a place."""
    low: str | float | None = None
    high: str | float | None = None
    """Both bounds are included."""
    negated: bool = False


@dataclass(frozen=True)
class Stage:
    """One set of rows. It is reached from the stage before by `hop`, or with no hop is a part of that stage."""

    subject: Subject
    hop: str = ""
    filters: tuple[Filter, ...] = ()
    sort: str = ""
    descending: bool = False
    top: int | None = None
    nth: int | None = None
    """Counted from 1, or from the end if it is negative."""


class Forbidden(PermissionError):
    """The asker may not read this field of these rows."""

    def __init__(self, subject: Subject, field: str, *, hr_only: bool = False) -> None:
        super().__init__(field)
        self.subject, self.field, self.hr_only = subject, field, hr_only


class Unrecorded(LookupError):
    """The table has no such column, so it can say neither yes nor no."""

    def __init__(self, kind: str, label: str = "") -> None:
        """With no label, the whole table is missing."""
        super().__init__(kind, label)
        self.kind, self.label = kind, label
