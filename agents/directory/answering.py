"""Running a query for an asker, and saying what its result leaves out."""

from collections.abc import Iterator
from dataclasses import replace

from agents.core.answer import Answer, Bullets
from agents.directory.arguments import ME, Query, QueryStep
from agents.directory.groups import BY_PERSON, fields_read, measured
from agents.directory.replies import (
    ELSEWHERE,
    FOR_INSIDERS,
    NO_MOBILE,
    Unresolved,
    cannot,
    dated,
    forbidden,
    unrecorded,
)
from agents.directory.resolving import COUNT, Plan, field_named, resolve
from agents.directory.rows import RowsAnswer
from knowledge.records.index.dictionary import name_keys
from knowledge.records.lookup import people
from knowledge.records.query.columns import Columns
from knowledge.records.query.fields import FIELDS, LEAVE_COLUMNS, OTHER_TABLES, Filter, Forbidden, Unrecorded
from knowledge.records.query.results import (
    Size,
    balance_by_address,
    count_leavers,
    points_beyond_staff,
    size_of,
    undecided,
)
from knowledge.records.query.selection import Selection, is_recorded, select_rows
from knowledge.scope import Scope
from korean.writing import with_particle

_CONTACTS = ("phone", "email")
_HOPS_FOR_FIELDS = {"item": "assets", "project": "projects"}


def run_query(query: Query, scope: Scope) -> Answer:
    if not scope.inside:
        return FOR_INSIDERS
    try:
        return _by_address(query, scope) or _answer(query, scope)
    except Unresolved as unresolved:
        return unresolved.answer
    except Forbidden as error:
        return forbidden(error)
    except Unrecorded as error:
        return unrecorded(error, scope, is_own=any(each.value == ME for each in query.where))


def _answer(query: Query, scope: Scope) -> Answer:
    plan, columns = resolve(query, scope), Columns(scope, query.year)
    subject = plan.subject
    shown = list(dict.fromkeys(field_named(name, subject) for name in query.show if name != COUNT))
    if {*_CONTACTS} <= {*shown}:  # either will do as a 연락처
        shown = [name for name in shown if name not in _CONTACTS or is_recorded(columns, subject, name)] or shown
    if subject == "people" and (linked := [name for name in shown if name in _HOPS_FOR_FIELDS]):
        if {*shown} - {"name", linked[0]}:
            raise cannot(f"{with_particle(FIELDS[subject][linked[0]].label, '은')} 다른 항목과 한 번에")
        then = (*query.then, QueryStep(hop=_HOPS_FOR_FIELDS[linked[0]]))
        return _answer(query.model_copy(update={"then": then, "show": ()}), scope)
    is_measured = query.group_by or query.measure in ("sum", "average")
    reads = list(filter(None, fields_read(query, subject))) if is_measured else shown
    extra = [name for name in LEAVE_COLUMNS if set(reads) & set(LEAVE_COLUMNS)]
    selection = select_rows(columns, plan.stages, reads)
    selection = replace(selection, readable=selection.readable | {*extra})  # they share one rule
    rows = RowsAnswer(query, plan, selection, [name for name in shown if name != "name"])
    answer = measured(query, plan, selection) if is_measured else rows.answer()
    if rows.size and not rows.size.rows:
        answer = _undecided(query, plan, selection) or answer
    used = {
        *reads,
        *(each.field for stage in plan.stages for each in stage.filters),
        *(each.sort for each in plan.stages),
    }
    tables = [OTHER_TABLES[name] for name in sorted(used) if name in OTHER_TABLES and subject == "people"]
    notes = [*_left_out(plan, selection, rows.size), *filter(None, [plan.description.ordering]), *answer.footnotes]
    if "mobile" in query.show and answer.status == "answered" and not answer.emphasis.startswith("010"):
        lead = f"{NO_MOBILE} {answer.lead.replace(NO_MOBILE, '')}".strip()
        answer = answer.model_copy(update={"status": "not_found", "lead": lead})
    if selection.only_reports:
        answer = answer.model_copy(update={"lead": f"직속 팀원과 본인만 보면, {answer.lead}"})
    if "leave" in tables:
        answer = _of_year(answer, query, columns)
        notes.append("연차 현황의 기준일 뒤에 쓴 연차는 빠져 있어요.")
    if any(each.field == "away" for each in selection.filters):
        notes.append("휴가인지 출장인지 같은 부재의 종류는 기록하지 않아요.")
    if query.group_by in ("team", "division") and subject == "people" and is_recorded(columns, subject, "concurrent"):
        notes.append("겸직하는 분은 본 소속에서만 세었어요.")
    names_a_leaver = any(row.get("with_leaver") and row["person"] for row in rows.rows)
    # Groups and a spreadsheet name the people of every row, and not only those of this page.
    is_by_person = query.group_by and (subject, reads[0]) in BY_PERSON
    if is_by_person or (answer.sheet and subject == "assets" and not is_measured):
        names_a_leaver = points_beyond_staff(selection)
    answer = answer.model_copy(update={"private": selection.private or names_a_leaver, "footnotes": tuple(notes)})
    return dated(answer, [*tables, *(stage.subject for stage in reversed(plan.stages))], scope)


def _undecided(query: Query, plan: Plan, selection: Selection) -> Answer | None:
    """No row is known to fit, but some might: those are shown, where "there is none" could be false."""
    name, rows, _ = next(_uncertain(selection), ("", None, 0))
    if not rows:
        return None
    shown = RowsAnswer(query, plan, rows, ()).first_lines()
    label = with_particle(FIELDS[selection.subject][name].label, "을")
    asked = with_particle(str(plan.description), "은")
    lead = f"{asked} 확인되지 않아요. 다만 아래는 {label} 정확히 알 수 없어서 해당할 수도 있어요."
    return Answer(status="not_found", lead=lead, blocks=(Bullets(items=shown),))


def _of_year(answer: Answer, query: Query, columns: Columns) -> Answer:
    if query.year or columns.leave_year == columns.scope.today.year:
        return answer
    stale = f"올해 연차 자료는 아직 없어서 오래된 {columns.leave_year}년 자료로 답해요."
    return answer.model_copy(update={"lead": f"{stale} {answer.lead} {ELSEWHERE}"})


def _left_out(plan: Plan, selection: Selection, size: Size | None) -> Iterator[str]:
    subject = selection.subject
    unit = "명" if subject == "people" else "건"
    yield from plan.notes
    for name, _, count in _uncertain(selection):
        yield f"{with_particle(FIELDS[subject][name].label, '을')} 정확히 알 수 없는 {count:,}{unit}은 뺐어요."
    if subject == "assets" and size is None:
        yield "따로 묻지 않으면 폐기·분실·미반납 자산은 빼고 세어요."
    elif size and size.gone:
        yield f"폐기·분실·미반납 자산 {size.gone:,}건은 뺐어요."
    if (running := Filter("state", frozenset({"running"}))) in selection.filters:
        late = tuple(Filter("state", frozenset({"late"})) if each == running else each for each in selection.filters)
        if count := size_of(replace(selection, filters=late)).rows:
            yield f"지연으로 적힌 프로젝트 {count:,}건은 뺐어요."
    by_hire_date = any(each.field == "hired_on" and each.low for each in selection.filters)
    if by_hire_date and (left := count_leavers(selection)):
        yield f"이미 퇴사한 {left:,}명은 뺐어요."
    if plan.namesake and subject == "assets":
        unsure = Filter("person", frozenset(name_keys(plan.namesake)))
        others = tuple(unsure if each.field == "person" else each for each in selection.filters)
        if others != selection.filters and (count := size_of(replace(selection, filters=others)).rows):
            yield f"이름은 같지만 이분 것인지 대장으로는 알 수 없는 자산 {count:,}건은 뺐어요."


def _uncertain(selection: Selection) -> Iterator[tuple[str, Selection, int]]:
    """Each field that leaves open whether some rows fit, with those rows and their number."""
    valued = [each.field for each in selection.filters if (each.among, each.low, each.high) != (None, None, None)]
    for name in dict.fromkeys(valued):
        is_open = FIELDS[selection.subject][name].type in ("date", "number") or name in ("state", "employment")
        if is_open and name != "away" and (rows := undecided(selection, name)) and (count := size_of(rows).rows):
            yield name, rows, count


def _by_address(query: Query, scope: Scope) -> Answer | None:
    """The balance of an asker whom the roster lacks, if the leave sheet itself has e-mails."""
    is_own = [(each.op, each.value) for each in query.where] == [("is", ME)] and query.where[0].field == "name"
    if not is_own or query.then or query.show != ("leave_remaining",) or people.asker(scope):
        return None
    columns = Columns(scope, query.year)
    if (days := balance_by_address(columns)) is None:
        return None
    lead = f"{columns.leave_year}년 남은 연차는 {days:g}일이에요."
    answer = Answer(status="answered", lead=lead, emphasis=f"{days:g}일", private=True)
    return dated(_of_year(answer, query, columns), ["leave"], scope)
