"""A project list's rows as projects."""

import re

from knowledge.errors import notice
from knowledge.records.parsing.clean_rows import Row
from knowledge.records.parsing.import_log import Rejected
from knowledge.records.table_kinds import Record
from knowledge.records.values.cells import NO, Context, classifier, is_vacancy, person_name, split_period, team_text
from korean.folding import squeezed

_STATES = {
    "cancelled": "취소|무산|철회|중도종료|폐기|드랍|드롭|cancel|^drop|wontdo",
    "paused": "보류|홀딩|중단|중지|hold|paused|suspended",
    "late": "지연|위험|delayed|^late|risk|overdue",
    "running": "미완료|(부분|일부|\\d차)완료|(완료|종료)예정|incomplete",
    "planned": "예정|계획|수주|backlog|대기|준비|미착수|미진행|(착수|시작|진행)전|plan|notstarted|todo|upcoming",
    "done": "완료|종료|준공|출시됨|launched|done|complete|closed|finished",
    "under_way": "진행|추진중|수행|정상|착수|착공|(개발|시공|공사|설계|검토|테스트|검수)중|"
    "review|doing|progress|active|ongoing|running|ontrack",
}
_state_in = classifier(_STATES)
_RESTRICTED = re.compile("비공개|대외비|기밀|비밀|극비|제한|private|confidential|restricted|secret")


def read_project(row: Row, context: Context) -> Record:
    if not squeezed(row["name"]):
        raise Rejected(notice("no_project_name"))
    if _RESTRICTED.search(squeezed(row["audience"])) or squeezed(row["audience"]) in NO:
        raise Rejected(notice("restricted_project"))
    state = _state_in(row["status"])
    if row["status"] and not state:
        context.log.warn(notice("unknown_project_status"), row.number)
    start, end = split_period(row["period"])
    period = Row(row.number, {"starts_on": row["starts_on"] or start, "ends_on": row["ends_on"] or end})
    return {
        "name": row["name"],
        "code": context.code(row, "code"),
        "client": row["client"],
        "phase": row["phase"],
        "progress": f"{row['progress']}%" if row["progress"].isdigit() else row["progress"],
        "category": row["category"],
        "team": team_text(row, "team"),
        "lead": "" if "@" in row["lead"] or is_vacancy(row["lead"]) else person_name(row, "lead"),
        "lead_number": context.code(row, "lead_number"),
        "lead_email": context.email(row, "lead" if "@" in row["lead"] else "lead_email"),
        "members": ", ".join(row.lines("members")),
        "status": row["status"],
        "state": "running" if state == "under_way" else state or "unknown",
        "starts_on": context.date(period, "starts_on"),
        "ends_on": context.date(period, "ends_on"),
    }
