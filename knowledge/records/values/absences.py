"""A leave log's or a calendar's rows as absences. Who and when is kept, and never the kind or the reason."""

import re
from datetime import date, timedelta

from knowledge.errors import notice
from knowledge.records.parsing.clean_rows import Row
from knowledge.records.parsing.import_log import Rejected
from knowledge.records.table_kinds import Record
from knowledge.records.values.cells import Context, person_name, split_period, team_text
from knowledge.records.written_names import parse_name
from korean.folding import squeezed
from korean.working_days import next_working_day

_NOT_GRANTED = re.compile("취소|반려|거절|철회|대기|미승인|임시|결재중|cancel|reject|denied|declin|pending|withdrawn")
_AT_WORK = re.compile("재택|원격|(연장|야간|휴일|초과)근[무로]|특근|remote|wfh|workfromhome|overtime")
_KIND = re.compile(
    r"\S*(?:연차|[반월]차|반일|조퇴|외출|[휴병공]가|휴[직무]|출장|외근|교육|경조|예비군|부재)\S*|오[전후]|"
    r"\b(?:ooo|pto|out of office|vacation|(?:\w+ )?leave)\b",
    re.IGNORECASE,
)
_NAME = re.compile(r"[가-힣]{2,4}|[A-Z][a-z]+(?: [A-Z][a-z]+)?")
_MIDNIGHT = re.compile(r"[T\s](?:0?0:00(?::00)?|(?:오전 12:00(?::00)?)|12:00(?::00)? AM)Z?$")
_MONTH_AND_DAY = re.compile(r"(\d\d?)\s*[-./월]\s*(\d\d?)\s*[.일]?\s*(?:\(\w\))?")
_PART_OF_DAY = re.compile(r"반차|반일|반휴|시간 ?(?:차|연차|단위)|외출|조퇴|지각|half", re.IGNORECASE)
_HALVES = {
    "morning": r"오전(?! ?\d)|morning|(?<![\d ]) ?\bam\b",
    "afternoon": r"오후(?! ?\d)|afternoon|(?<![\d ]) ?\bpm\b",
}
_TIME = re.compile(r"(오후 ?)?(\d\d?):\d\d(?::\d\d)? ?(pm)?", re.IGNORECASE)
_LUNCH_BEGINS, _LUNCH_ENDS, _SHORTEST_DAY = 12, 14, 7
_FAR_OFF = "2100"
_WHOLE_DATE = len("2026-01-01")


def read_absence(row: Row, context: Context) -> Record:
    who = {
        "number": context.code(row, "number"),
        "name": _bare_name(person_name(row, "name")) or _name_in_title(row["title"]),
        "email": context.email(row, "email"),
    }
    if not any(who.values()):
        raise Rejected(notice("person_unnamed"))
    if _NOT_GRANTED.search(squeezed(row["status"])) or _AT_WORK.search(squeezed(row["type"] or row["title"])):
        raise Rejected(notice("not_an_absence"))
    first, last = _days(row, context)
    return who | {
        "team": team_text(row, "team"),
        "starts_on": first,
        "ends_on": last,
        "stand_in": _bare_name(row["stand_in"]),
        "part": (first < last and _ends(row, first, last)) or _part(row, is_one_day=first == last),
    }


def _ends(row: Row, first: str, last: str) -> str:
    """`afternoon~` for several days that begin after lunch, `~morning` for those that end before it, or both."""
    start, end = _span(row)
    start, end = f"{start} {row['start_time']}", f"{end} {row['end_time']}"
    if days := re.match(r"\d\d?\.5", row["days"]):
        day = date.fromisoformat(first)
        for _ in range(int(float(days[0]) * 2) - 1):
            day = next_working_day(day)
        if day.isoformat() > last:  # too many for half of each day, so the kind's half is at one end
            start, end = f"{start} {row['type']}", f"{end} {row['type']}"
    late = re.search(_HALVES["afternoon"], start.lower()) or any(hour >= _LUNCH_BEGINS for hour in _hours(start))
    early = re.search(_HALVES["morning"], end.lower()) or any(0 < hour <= _LUNCH_ENDS for hour in _hours(end))
    is_midnight = _MIDNIGHT.search(end.strip())
    return f"{'afternoon' * bool(late)}~{'morning' * bool(early)}" if (late or early) and not is_midnight else ""


def _hours(text: str) -> list[int]:
    return [int(hour) % 12 + 12 if after or pm else int(hour) for after, hour, pm in _TIME.findall(text)]


def _part(row: Row, *, is_one_day: bool) -> str:
    """`morning`, `afternoon`, `hours` for some other or an unknown part of the day, and empty for whole days."""
    asides = re.findall(r"[(\[].*?[)\]]", f"{row['name']} {row['starts_on']} {row['period']}")
    kind = " ".join([row["type"], row["title"], *asides]).lower()
    halves = [half for half, pattern in _HALVES.items() if re.search(pattern, kind)]
    hours = _hours(" ".join(row[name] for name in ("period", "starts_on", "start_time", "ends_on", "end_time")))
    if is_one_day and not halves and hours and 0 < hours[-1] - hours[0] < _SHORTEST_DAY:
        is_half = hours[-1] - hours[0] > 2
        halves = ["morning"] * (hours[-1] <= _LUNCH_ENDS) + ["afternoon"] * (hours[0] >= _LUNCH_BEGINS)
        return halves[0] if is_half and len(halves) == 1 else "hours"
    if len(halves) == 1 and "반반" not in kind:
        return halves[0]
    is_short = _PART_OF_DAY.search(kind) or re.match(r"0?\.\d*[1-9]", row["days"])
    return "hours" if is_short and len(halves) < len(_HALVES) else ""


def _bare_name(text: str) -> str:
    """Without a kind of leave that was written beside it."""
    return re.sub(r"\s*[(\[][^()\[\]]*[)\]]", lambda aside: "" if _KIND.search(aside[0]) else aside[0], text)


def _name_in_title(title: str) -> str:
    """`[연차] 김민수` names 김민수. A title that says anything more may hold a reason, so it names nobody."""
    rest = " ".join(_KIND.sub(" ", re.sub(r"[^\w\s]", " ", title)).split())
    name = parse_name(rest).name
    return name if _KIND.search(title) and _NAME.fullmatch(name) else ""


def _span(row: Row) -> tuple[str, str]:
    """The first and the last day as they are written. A column for one day may hold a period too."""
    start, end = split_period(row["starts_on"])
    if not _MONTH_AND_DAY.search(end):
        start, end = split_period(row["period"])
        start = row["starts_on"] or start
    return start, row["ends_on"] or end


def _days(row: Row, context: Context) -> tuple[str, str]:
    start, end = _span(row)
    first = context.date(Row(row.number, {"starts_on": start}), "starts_on")
    if short := _MONTH_AND_DAY.fullmatch(end):  # 2026.12.30 ~ 01.02
        day = f"{int(short[1]):02}-{int(short[2]):02}"
        end = f"{int(first[:4] or 0) + (day < first[5:])}-{day}"
    last = context.date(Row(row.number, {"ends_on": end}), "ends_on") if end else first
    if len(first) < _WHOLE_DATE or len(last) < _WHOLE_DATE or last < first:
        raise Rejected(notice("absence_without_days"))
    if last > _FAR_OFF:
        raise Rejected(notice("absence_without_days"))
    if last > first and row["title"] and _MIDNIGHT.search(f"{end} {row['end_time']}".strip()):
        last = (date.fromisoformat(last) - timedelta(days=1)).isoformat()  # a calendar's all-day event ends at 0:00
    return first, last
