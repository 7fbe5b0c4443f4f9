"""The query, as the reader and a model write it. Names stand as the person wrote them."""

from typing import Annotated, Literal

from pydantic import BeforeValidator, Field, JsonValue

from agents.core.arguments import Arguments, Count, Flag, OneOf, Structure, Year
from knowledge.records.query.fields import HOPS, Subject

Secret = Literal["pay", "identity", "absence", "leaving", "rating"]

ME = "me"
EITHER = "|"
SUBJECTS = {"people": "임직원", "assets": "자산", "projects": "프로젝트"}
CHOICES: dict[Subject, dict[str, str]] = {
    "people": {
        "working": "재직 중",
        "on_leave": "휴직 중",
        "probation": "수습 중",
        "incoming": "입사 예정",
        "left": "퇴사",
    },
    "assets": {
        "in_use": "사용 중",
        "spare": "재고",
        "repair": "수리 중",
        "disposed": "폐기",
        "lost": "분실",
        "unreturned": "미반납",
    },
    "projects": {
        "running": "진행 중",
        "planned": "예정",
        "done": "완료",
        "paused": "보류",
        "late": "지연",
        "cancelled": "취소",
        "unfinished": "미완료",
    },
}
"""The values of each subject's status or state."""
SECRETS: dict[str, str] = {
    "pay": "급여",
    "identity": "주민등록번호·계좌·주소 같은 개인정보",
    "absence": "휴직·휴가 사유",
    "leaving": "퇴사 사유나 계획",
    "rating": "인사 평가",
}
OPS = ("is", "not", "<", "<=", ">", ">=", "empty", "present")

DESCRIPTION = f"""One query over the company's records: find rows, filter, hop, then show, count or group. Fields:
people: name (or nickname, e-mail, 사번), number, nickname, email, phone, mobile, team, division, concurrent (겸직), \
title (any rank, role or job: 팀장, 개발자), rank, role, job, duty (who is in charge of it), location, shift, \
certificates, manager, item (equipment held; op not: has none), project, \
away (days absent; show it for the return date), backup (who covers), status ({", ".join(CHOICES["people"])}), \
employment (계약직), hired_on, tenure (years), probation_ends_on, contract_ends_on, left_on, leave_remaining, \
leave_used, leave_granted, leave_carried.
assets: tag, item (kind or model: 노트북), category, model, maker, plate, serial, person (holder), team, division, \
location, state ({", ".join(CHOICES["assets"])}), quantity, acquired_on, warranty_ends_on, expires_on (licence).
projects: project (name), pm, person (PM or member), team, division, code, client, category, phase, progress, \
state ({", ".join(CHOICES["projects"])}), starts_on, ends_on.
For a follow-up, repeat the earlier arguments and add to them: \
a condition (그중), nth (두 번째), a hop or show (그분)."""

_TEXT: dict[str, JsonValue] = {"type": "string"}
_INTEGER: dict[str, JsonValue] = {"type": "integer"}
_CONDITIONS: dict[str, JsonValue] = {
    "type": "array",
    "items": {
        "type": "object",
        "properties": {"field": _TEXT, "op": {"type": "string", "enum": list(OPS)}, "value": _TEXT},
        "required": ["field"],
    },
}
_HOP: dict[str, JsonValue] = {"type": "string", "enum": list(dict.fromkeys(hop for _, hop in HOPS))}
_STEPS: dict[str, JsonValue] = {
    "type": "array",
    "items": {
        "type": "object",
        "properties": {"hop": _HOP, "where": _CONDITIONS, "sort": _TEXT, "top": _INTEGER, "nth": _INTEGER},
    },
}
_MOST_CONDITIONS, _MOST_STEPS, _LONGEST_VALUE, _MOST_ROWS = 12, 5, 400, 10**6


def _as_text(value: object) -> str:
    """A model may give a number or a list where the schema has a string."""
    return EITHER.join(map(str, value)) if isinstance(value, list) else "" if value is None else str(value).strip()


class Condition(Arguments):
    field: str
    op: str = "is"
    value: Annotated[str, BeforeValidator(_as_text), Field(max_length=_LONGEST_VALUE)] = ""


Conditions = Annotated[tuple[Condition, ...], Field(max_length=_MOST_CONDITIONS)]
Top = Annotated[int, Field(ge=1, le=_MOST_ROWS)]
Nth = Annotated[int, Field(ge=-_MOST_ROWS, le=_MOST_ROWS)]


class QueryStep(Arguments):
    hop: str = ""
    where: Conditions = ()
    sort: str = ""
    top: Top | None = None
    nth: Nth | None = None


class Query(Arguments):
    find: Annotated[Subject, OneOf("찾을 것", options=SUBJECTS, ask="임직원, 자산, 프로젝트 중 무엇을 찾으세요?")]
    where: Annotated[
        Conditions,
        Structure(
            "조건",
            schema=_CONDITIONS,
            about="All must hold. op defaults to is. value: a name as written, a namesake as 김민수(영업팀), "
            f"{ME} for the asker, a{EITHER}b for either. For team, a person or {ME} means their team. "
            "Dates: 2026, 2026-03, 2026-03-02, A..B, 이번 주, 내년 1분기, 3년 전. "
            "With group_by, the field count filters the groups.",
        ),
    ] = ()
    sort: Annotated[str, Structure("정렬", schema=_TEXT, about="A field, or count for groups; -field descends.")] = ""
    top: Annotated[Top | None, Structure("개수", schema=_INTEGER, about="Keep the first N; 1 for 제일.")] = None
    nth: Annotated[Nth | None, Structure("순번", schema=_INTEGER, about="Keep the Nth row; -1 is the last.")] = None
    then: Annotated[
        tuple[QueryStep, ...],
        Field(max_length=_MOST_STEPS),
        Structure(
            "이어서",
            schema=_STEPS,
            about="Hops in order, each with its own filters. From people: manager, reports, team (teammates), "
            "head (팀장), assets, projects. From assets: holder. From projects: pm, members. No hop: narrow further.",
        ),
    ] = ()
    show: Annotated[
        tuple[str, ...],
        Structure("항목", schema={"type": "array", "items": _TEXT}, about="The fields asked for, of the last rows."),
    ] = ()
    measure: Annotated[
        Literal["count", "sum", "average"] | None,
        OneOf("집계", options={"count": "개수", "sum": "합계", "average": "평균"}, about="Of the field in show."),
    ] = None
    group_by: Annotated[
        str, Structure("묶음", schema=_TEXT, about="A field. A date groups by year, or as hired_on:month.")
    ] = ""
    year: Annotated[int | None, Year("연도", about="Only for leave balances of another year.")] = None
    sheet: Annotated[bool, Flag("엑셀 파일", about="A spreadsheet is asked for.")] = False
    page: Annotated[int, Count("쪽", unit="쪽", low=1, high=100_000)] = 1

    @property
    def steps(self) -> list[QueryStep]:
        return [QueryStep(where=self.where, sort=self.sort, top=self.top, nth=self.nth), *self.then]


class Withheld(Arguments):
    secret: Annotated[Secret, OneOf("개인 정보", options=SECRETS, ask="어떤 정보를 찾으세요?")]
