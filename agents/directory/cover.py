"""When someone is away: until when, and who can help in the meantime."""

from collections.abc import Sequence
from datetime import timedelta

from agents.directory.cells import PARTS_OF_DAY, day_with_weekday, span_of
from agents.directory.wording import contacts_of, name_and_title, phrase
from knowledge.records.index.dictionary import NameSort
from knowledge.records.lookup.people import Person, people_called
from knowledge.records.query.results import Absence, Row, absences_of
from knowledge.records.written_names import parse_name
from knowledge.scope import Scope
from korean.folding import squeezed
from korean.working_days import is_working_day
from korean.writing import with_particle


def away_now(absences: Sequence[Absence], scope: Scope) -> Absence | None:
    return next((each for each in absences if each.first <= scope.today <= each.last), None)


def whereabouts(row: Row, scope: Scope) -> str:
    name, absences = row["person"].name, row["away"]
    if now := away_now(absences, scope):
        until = f"오늘 {PARTS_OF_DAY[now.part]}에만" if now.part else f"{now.last}까지"
        back = _return_from(now, absences)
        return f"{name} 님은 {until} 부재" + (f"이고, {back}에 복귀할 예정이에요." if back else "예요.")
    if coming := next((each for each in absences if each.first > scope.today), None):
        back = _return_from(coming, absences)
        runs_on = any(each.first == coming.last + timedelta(days=1) for each in absences)
        span = f"{phrase(str(coming.first), PARTS_OF_DAY.get(coming.part))}부터이고" if runs_on else span_of(coming)
        ending = f"{span}, 복귀 예정일은 {back}" if back else span_of(coming)
        return f"{name} 님은 오늘은 부재 일정이 없고, 다음 부재는 {with_particle(ending, '이에요')}."
    return f"{name} 님은 오늘 이후로 등록된 부재 일정이 없어요."


def _return_from(absence: Absence, absences: Sequence[Absence]) -> str:
    """The first half of a working day that no absence takes. Empty if it is only known that some hours are taken."""
    if absence.part == "hours":
        return ""
    day, half = absence.first, absence.part or "morning"
    while not is_working_day(day) or any(
        each.first <= day <= each.last and each.part in ("", half) for each in absences
    ):
        day, half = (day, "afternoon") if half == "morning" else (day + timedelta(days=1), "morning")
    return phrase(day_with_weekday(day), "오후" if half == "afternoon" else "")


def cover_for(row: Row, colleagues: Sequence[Person], scope: Scope) -> str:
    """The stand-in whom the log names, or else a colleague with the same duty, or else their manager."""
    named = next((each.stand_in for each in row["away"] if each.stand_in), "")
    stand_ins = people_called(scope, [squeezed(parse_name(named).name)], NameSort.PERSON, NameSort.NICKNAME)
    stand_ins = [each for each in stand_ins if len(stand_ins) == 1 or each.team_id == row["person"].team_id]
    candidates = [
        *(("대무자", each) for each in stand_ins),
        *(("같은 업무 담당자", each) for each in colleagues if each.id != row["id"]),
        *(("상사", each) for each in [row["manager"]] if each),
    ]
    away = absences_of(scope, [person.id for _, person in candidates], scope.today.isoformat())
    for role, person in candidates:
        if not away_now(away.get(person.id, []), scope):
            contacts = contacts_of(person)
            return phrase(f"{role}인 {name_and_title(person)} 님에게 문의해 보세요.", contacts and f"({contacts})")
    return ""
