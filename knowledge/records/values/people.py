"""A roster's rows as people."""

import re

from knowledge.errors import notice
from knowledge.records.parsing.clean_rows import Row
from knowledge.records.parsing.import_log import Rejected
from knowledge.records.table_kinds import Record
from knowledge.records.values.cells import (
    NO,
    YES,
    Context,
    classifier,
    is_vacancy,
    is_yes,
    person_name,
    team_text,
    without_private_remarks,
)
from knowledge.records.written_names import CONCURRENT, HEAD, LEVEL, Posting, parse_name, parse_postings
from korean.folding import squeezed

# Being about to go is stored as plain employment.
_STATUSES = {
    "incoming": "입사예정|입사대기|입사전|채용예정|incoming|prehire|pending",
    "employed": "(퇴사|퇴직|사직)예정|notice|leaving",
    "left": "퇴사|퇴직|사직|해고|면직|만료|종료|해지|사망|취소|비활성|비재직|"
    "terminated|resigned|inactive|former|retired|^left",
    "present": "재직|재임|근무|휴직|휴가|병가|복직|수습|파견|정상|정규|계약|인턴|활성|"
    "active|employed|leave|current|probation|fulltime|parttime|contract|intern",
}
_status_in = classifier(_STATUSES)
_ON_LEAVE = re.compile("휴직|병가|출산")
_LEAVE_OF_ABSENCE = re.compile(r"휴직(?!\s*(?:예정|대체|자|후|복귀|관리|업무|신청))|onleave|leaveofabsence")
_PROBATION = re.compile("(?:수습|시용)(?!종료|완료|해제)|probation")
_BRACKETED = re.compile(r"[(\[]\s*\w{0,4}\s?휴직\s?중?\s*[)\]]")
_HEAD_OF = re.compile(r"(\w{2,}?(팀|본부|센터|파트|실))\s?\2?장")
_SECOND_POST = re.compile(r"겸(?:직|임)?[\s):]+(\S+(?:\s\S+장)?)|(\S+장)\s?\(겸[직임]?\)")
_BULLET = re.compile(r"^(?:[-*•·▪○]|\d[.)])\s+")
_LEFT_REMARK = re.compile(r"[(\[]\s*(?:퇴사|퇴직)자?\s*[)\]]")


def read_person(row: Row, context: Context) -> Record:
    written = parse_name(name) if "(" in (name := person_name(row, "name")) else None
    if not squeezed(name):
        raise Rejected(notice("no_name"))
    if is_vacancy(name):
        raise Rejected(notice("vacancy"))
    hired_on, left_on = context.date(row, "hired_on"), context.date(row, "left_on")
    if left_on < hired_on[: len(left_on)]:  # rehired
        left_on = ""
    gone = bool(left_on) and left_on <= context.today.isoformat()
    return {
        "number": context.code(row, "number"),
        "name": written.name if written and written.name else name,
        "nickname": row["nickname"] or (", ".join(written.hints) if written else ""),
        "email": context.email(row, "email"),
        "team": _teams(row),
        "rank": without_private_remarks(row["rank"]),
        "role": _role(row),
        "job": without_private_remarks(row["job"]),
        "duties": without_private_remarks(", ".join(_BULLET.sub("", line) for line in row.lines("duties"))),
        "phone": row["phone"],
        "location": "" if _ON_LEAVE.search(row["location"]) else row["location"],
        "shift": "" if _ON_LEAVE.search(row["shift"]) else row["shift"],
        "certificates": ", ".join(row.lines("certificates")),
        "manager": "" if "@" in row["manager"] else without_private_remarks(row["manager"]),
        "manager_number": context.code(row, "manager_number"),
        "manager_email": context.email(row, "manager" if "@" in row["manager"] else "manager_email"),
        "hired_on": hired_on,
        "left_on": left_on,
        "status": "left" if gone else _status(row, context),
        "standing": _standing(row),
        "employment": _employment(row),
        "probation_ends_on": context.date(row, "probation_ends_on"),
        "contract_ends_on": context.date(row, "contract_ends_on"),
    }


def _standing(row: Row) -> str:
    """Whether they are on leave or on probation, never why. Empty if the sheet cannot tell."""
    stated = squeezed(f"{row['status']} {row['employment']}")
    remarks = " ".join(_BRACKETED.findall(" ".join(row.cells.values())))
    if _LEAVE_OF_ABSENCE.search(f"{stated} {remarks}") or is_yes(row["is_on_leave"]) or "휴직" in row["is_on_leave"]:
        return "on_leave"
    if _PROBATION.search(stated):
        return "probation"
    is_worded = row["status"] and not (is_yes(row["status"]) or squeezed(row["status"]) in NO)
    return "working" if is_worded or "is_on_leave" in row.cells else ""


def _employment(row: Row) -> str:
    written = without_private_remarks(row["employment"])
    return "" if _ON_LEAVE.search(written) else written


def _role(row: Row) -> str:
    role = without_private_remarks(row["role"])
    own = [role, HEAD] if is_yes(row["is_head"]) and not role.endswith("장") else [role]
    second = (f"{team}장{CONCURRENT}" for team, _ in _HEAD_OF.findall(row["concurrent"]))
    return "/".join(filter(None, [*own, *second]))


def _teams(row: Row) -> str:
    levels = dict.fromkeys(filter(None, (team_text(row, field) for field in ("division", "department", "team"))))
    written = "" if squeezed(row["concurrent"]) in YES | NO | {"겸직"} else team_text(row, "concurrent")
    in_role = (head[1] for post in _SECOND_POST.finditer(row["role"]) for head in _HEAD_OF.finditer(post[0]))
    others = parse_postings("; ".join([_HEAD_OF.sub(r"\1", written), *in_role]))
    return "; ".join(filter(None, [LEVEL.join(levels), *(str(Posting(other.path, True)) for other in others)]))


def _status(row: Row, context: Context) -> str:
    marked = is_yes(row["has_left"]) or _status_in(row["has_left"]) == "left"
    if context.former or marked or squeezed(row["status"]) in NO or _LEFT_REMARK.search(row["name"]):
        return "left"
    if row["has_left"] and squeezed(row["has_left"]) not in NO and not _status_in(row["has_left"]):
        context.log.warn(notice("has_left_unclear"), row.number)
    status = _status_in(row["status"])
    if status is None and _status_in(row["left_on"]) == "left":
        return "left"
    if status is None and row["status"] and not is_yes(row["status"]):
        context.log.warn(notice("unknown_person_status"), row.number)
    return status if status in ("incoming", "left") else "employed"
