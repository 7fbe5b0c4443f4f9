"""A row's fields as text: one alone, a line of a list, or the columns of a spreadsheet."""

from collections.abc import Sequence
from datetime import date

from agents.directory.arguments import CHOICES
from agents.directory.wording import contacts_of, joined, name_and_title, phrase, teams_of, title_of, work_of
from knowledge.records.lookup.people import Person
from knowledge.records.lookup.things import describe_item
from knowledge.records.query.fields import FIELDS, LEAVE_COLUMNS, Subject
from knowledge.records.query.results import Absence, Row
from knowledge.records.written_names import LEVEL, parse_postings

USUAL: dict[Subject, tuple[str, ...]] = {
    "people": ("name", "nickname", "team", "title", "duty", "location", "shift", "email", "phone", "manager"),
    "assets": (
        "tag",
        "model",
        "plate",
        "category",
        "quantity",
        "person",
        "team",
        "location",
        "state",
        "acquired_on",
        "warranty_ends_on",
        "expires_on",
    ),
    "projects": (
        "project",
        "code",
        "client",
        "pm",
        "team",
        "phase",
        "progress",
        "state",
        "starts_on",
        "ends_on",
        "person",
    ),
}
"""What a card or a spreadsheet has without being asked."""

PARTS_OF_DAY = {"morning": "오전", "afternoon": "오후", "hours": "일부 시간"}
_SELF_EVIDENT = (
    "shift",
    "email",
    "team",
    "division",
    "title",
    "duty",
    "location",
    "status",
    "state",
    "employment",
    "away",
)
_IN_HEADING = ("name", "title", "rank", "role", "tag", "item", "model", "project")
_WEEKDAYS = "월화수목금토일"


def cell(subject: Subject, row: Row, name: str, today: date) -> str:
    if subject == "people":
        return _of_person(row, name, today)
    match name:
        case "expires_on" if row[name] and row[name] == row["warranty_ends_on"]:
            return f"{row[name]}(보증)"
        case "item" | "model":
            return describe_item(row["category"], row["name"], row["model"])
        case "state" if row["state"] == "unreturned" or not row["status"]:
            return CHOICES[subject].get(row["state"], "")
        case "state":
            is_unworded = row["state"] in ("disposed", "lost") and "사용" in row["status"]
            return CHOICES[subject][row["state"]] if is_unworded else str(row["status"])
        case "quantity":
            used = row["seats_used"]
            seats = "" if used is None else f"(사용 {used:,}, 남음 {row['quantity'] - used:,})"
            return f"{row['quantity']:,}개{seats}"
    return str(row[name])


def heading(subject: Subject, row: Row) -> str:
    if subject == "people":
        return name_and_title(row["person"])
    if subject == "assets":
        return phrase(row["tag"], describe_item(row["category"], row["name"], row["model"]))
    return str(row["project"])


def line(subject: Subject, row: Row, names: Sequence[str], today: date, *, brief: bool, contacts: bool = False) -> str:
    """The row's heading and these fields. Unless it is to be `brief`, what is usually said of such a row too."""
    parts = [heading(subject, row)]
    if subject == "people":
        person: Person = row["person"]
        parts += [teams_of(person), "" if brief else work_of(person), contacts_of(person) if contacts else ""]
        parts += [CHOICES["people"][row["status"]]] if row.get("status") in ("left", "incoming") else []
    elif subject == "assets":
        parts += [cell(subject, row, "quantity", today) if row["quantity"] != 1 else "", row["person"]]
        parts += [row["plate"]] * (row["plate"] != row["tag"] and "plate" not in names)
        parts += [] if brief else [row["team"], row["location"]]
        parts += ["" if row["state"] == "in_use" else cell(subject, row, "state", today)]
    elif not brief:
        period = f"{row['starts_on']} ~ {row['ends_on']}".strip() if row["starts_on"] or row["ends_on"] else ""
        parts += [row["phase"], row["team"], row["pm"] and f"PM {row['pm']}", row["status"], period]
        names = [name for name in names if name not in ("starts_on", "ends_on")]
    for name in names:
        if name not in _IN_HEADING and (subject, name) not in (("assets", "person"), ("assets", "quantity")):
            value, label = cell(subject, row, name, today), FIELDS[subject][name].label
            parts.append(value if value and name in _SELF_EVIDENT else f"{label} {value or '기록 없음'}")
    return joined(*parts)


def day_with_weekday(day: date) -> str:
    return f"{day}({_WEEKDAYS[day.weekday()]})"


def span_of(absence: Absence) -> str:
    days = str(absence.first) if absence.first == absence.last else f"{absence.first} ~ {absence.last}"
    return phrase(days, PARTS_OF_DAY.get(absence.part))


def length_of_service(months: int) -> str:
    years, months = divmod(months, 12)
    return phrase(f"{years}년" if years > 0 else "", f"{months}개월" if months and years >= 0 else "") or "1개월 미만"


def months_since(hired_on: str, today: date) -> int:
    year, month, day = [*map(int, hired_on.split("-")), 1, 1][:3]
    return (today.year - year) * 12 + today.month - month - (today.day < day)


def _of_person(row: Row, name: str, today: date) -> str:
    person: Person = row["person"]
    postings = parse_postings(person.team)
    match name:
        case "team":
            return teams_of(person)
        case "division":
            return LEVEL.join(postings[0].path[:-1] or postings[0].path) if postings else ""
        case "concurrent":
            return ", ".join(posting.path[-1] for posting in postings if posting.concurrent)
        case "title":
            return title_of(person) or person.job
        case "duty":
            return person.duties or person.job
        case "manager":
            return name_and_title(row["manager"]) if row["manager"] else ""
        case "away":
            return ", ".join(map(span_of, row["away"]))
        case "status":
            return CHOICES["people"][row[name]]
        case "tenure":
            about = "약" if row[name].count("-") < 2 else ""
            return row[name] and phrase(about, length_of_service(months_since(row[name], today)))
        case "leave_granted" if row[name] and (carried := row.get("leave_carried")):
            return f"{row[name]:g}일(발생 {row[name] - carried:g}일 + 이월 {carried:g}일)"
        case _ if name in LEAVE_COLUMNS:
            return "" if row[name] is None else f"{row[name]:g}일"
    return str(row[name] if name in row else getattr(person, name))
