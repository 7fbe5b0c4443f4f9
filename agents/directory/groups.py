"""Answers that count, add up or average: for all the rows, or for each group of them."""

from collections import Counter, defaultdict
from collections.abc import Callable
from math import inf
from typing import Any

from agents.core.answer import Answer
from agents.directory.arguments import CHOICES, Query
from agents.directory.cells import length_of_service, months_since
from agents.directory.describing import compared
from agents.directory.listing import listed, sheet_of, unit_of
from agents.directory.replies import cannot
from agents.directory.resolving import COUNT, Plan, bounds_of, field_named
from agents.directory.wording import name_and_title, phrase
from knowledge.records.lookup.fetching import window
from knowledge.records.lookup.people import people_by_id
from knowledge.records.lookup.teams import all_teams
from knowledge.records.lookup.things import all_items, describe_item
from knowledge.records.query.fields import FIELDS, Subject
from knowledge.records.query.results import size_of, tally
from knowledge.records.query.selection import Selection
from knowledge.scope import Scope
from korean.writing import particle, with_particle

BY_PERSON = (("people", "manager"), ("assets", "person"), ("projects", "pm"), ("projects", "person"))
_NO_GROUPS = ("name", "duty", "certificates", "concurrent", "item", "project", "away", "backup", "tenure")
_UNKNOWN = "미기재"
Key = str | int
"""A group's label, or the id of the person whom it is for."""


def fields_read(query: Query, subject: Subject) -> tuple[str, str]:
    """The field that is grouped by, and the one that is added up."""
    name, _, part = query.group_by.partition(":")
    key = field_named(name, subject) if name else ""
    is_barred = subject == "people" and key in _NO_GROUPS
    if is_barred or part not in ("", "month", "year"):
        raise cannot(f"‘{FIELDS[subject][key].label if is_barred else query.group_by}’ 항목으로 묶어서는")
    shown = [field_named(name, subject) for name in query.show if name != COUNT]
    numbers = [name for name in shown if FIELDS[subject][name].type == "number" and name != key]
    if query.measure in ("sum", "average") and len(numbers) != 1:
        raise cannot("숫자 항목 하나가 아니면 합계나 평균은")
    return key, numbers[0] if query.measure in ("sum", "average") else ""


def measured(query: Query, plan: Plan, selection: Selection) -> Answer:
    subject, scope = selection.subject, selection.columns.scope
    key, name = fields_read(query, subject)
    sizes, figures = _figures(query, selection, key, name)
    said = str(plan.description)
    if not sizes:
        return Answer(status="not_found", lead=f"{with_particle(said, '은')} 없어요.")
    unit = unit_of(subject, plan)
    what = phrase(FIELDS[subject][name].label, "합계" if query.measure == "sum" else "평균") if name else ""

    def written(figure: float) -> str:
        if name == "tenure":
            return length_of_service(round(figure))
        return f"{round(figure, 2):,.10g}{unit if not name or name == 'quantity' else '일'}"

    is_in_several = (subject, key) == ("projects", "person")
    total = f"{size_of(selection).rows if is_in_several else sizes.total():,}{unit}"
    if not key:
        value = written(figures[""])
        lead = f"{said} {total}의 {with_particle(what, '은')} {with_particle(value, '이에요')}."
        return Answer(status="answered", lead=lead, emphasis=value)
    keys, kept = _kept(query, key, sizes, figures, unit, by_date=FIELDS[subject][key].type == "date")
    by = {"team": "팀", "hired_on": "입사 시기"}.get(key, FIELDS[subject][key].label)
    compared_by = with_particle(phrase(said.removeprefix("회사 ").removeprefix("전체 "), what), "이")
    picked = f"{compared_by} {kept} {with_particle(by, '은')}"
    if not keys:
        return Answer(status="not_found", lead=f"{picked} 없어요.")
    number, share = window(query.page, len(keys))

    def rows(part: slice) -> list[tuple[str, str]]:
        return list(zip(_labels(keys[part], scope), (written(figures[each]) for each in keys[part]), strict=True))

    shown = rows(share)
    count = f"{len(keys) - (_UNKNOWN in keys):,}{'명' if (subject, key) in BY_PERSON else '개'}"
    if kept:
        result = f"{shown[0][0]}({shown[0][1]})" if len(keys) == 1 else count
        lead = f"{picked} {result}{particle(result.partition('(')[0], '이에요')}."
    else:
        result, figure = total, what or ("인원" if subject == "people" else "수량" if subject == "assets" else "건수")
        counted = f"{total}이고, {with_particle(by, '은')} {count}" if key in ("team", "division") else total
        lead = f"{with_particle(said, '은')} {with_particle(counted, '이에요')}."
        lead += f" {by}별 {with_particle(figure, '은')} 아래와 같아요."
    answer = listed(lead, result, [f"{label} · {value}" for label, value in shown], number, len(keys))
    return sheet_of(answer, query, f"{said} {by}별", (by, what or "수"), len(keys), lambda: rows(slice(None)))


def _figures(query: Query, selection: Selection, key: str, name: str) -> tuple[Counter[Key], dict[Key, float]]:
    """Each group's size, and what is to be said of it."""
    scope = selection.columns.scope
    label_of = _labeller(selection.subject, key, query.group_by.endswith(":month"), scope)
    sizes, sums = Counter[Key](), defaultdict[Key, float](float)
    for stored, value, count in tally(selection, key, name):
        if name and value in (None, ""):
            continue
        label = _UNKNOWN if key and stored in (None, "") else label_of(stored)
        sizes[label] = sizes.get(label, 0) + count
        if name == "quantity":
            sums[label] += count
        elif name:
            sums[label] += count * (months_since(value, scope.today) if name == "tenure" else value)
    if name == "quantity" and query.measure == "average":
        raise cannot("수량의 평균은")
    if not name:
        return sizes, dict(sizes)
    return sizes, {label: total / (sizes[label] if query.measure == "average" else 1) for label, total in sums.items()}


def _labeller(subject: Subject, key: str, by_month: bool, scope: Scope) -> Callable[[Any], Key]:
    if not key or (subject, key) in BY_PERSON:
        return lambda stored: "" if stored is None else int(stored)
    if key in ("team", "division"):
        teams = all_teams(scope)
        uses = Counter(team.name for team in teams)
        names = [
            each.division if key == "division" else each.full_name if uses[each.name] > 1 else each.name
            for each in teams
        ]
        return names.__getitem__
    if subject == "assets" and key in ("item", "model", "category", "maker"):
        items = all_items(scope)
        if key in ("category", "maker"):
            return lambda stored: getattr(items[stored], key) or _UNKNOWN
        return lambda stored: describe_item(items[stored].category, items[stored].name, items[stored].model)
    if FIELDS[subject][key].type == "date":
        return lambda stored: stored[:7] if by_month else f"{stored[:4]}년"
    if FIELDS[subject][key].type == "choice":
        return lambda stored: CHOICES[subject].get(stored, _UNKNOWN)
    return str


def _kept(
    query: Query, key: str, sizes: Counter[Key], figures: dict[Key, float], unit: str, *, by_date: bool
) -> tuple[list[Key], str]:
    """The groups that were asked for, in order, and the words for how they were picked."""
    step = query.steps[-1]
    conditions = [each for each in step.where if each.field == COUNT]
    keys = [each for each in sizes if each != _UNKNOWN or not (conditions or step.top)]
    for condition in conditions:
        bounds = bounds_of(condition, "개수")
        low, high = float(bounds.low or 0), inf if bounds.high is None else float(bounds.high)
        keys = [each for each in keys if (low <= sizes[each] <= high) != bounds.negated]
    sort, descending = step.sort.lstrip("-"), step.sort.startswith("-") or not step.sort
    if sort not in ("", COUNT, key, *query.show):
        raise cannot(f"묶은 결과를 ‘{sort}’ 순서로는")
    if sort == key or (by_date and not sort):
        keys.sort(key=str, reverse=step.sort.startswith("-"))
    else:
        keys.sort(key=(figures | {_UNKNOWN: -inf if descending else inf}).__getitem__, reverse=descending)
    words = [compared(each, unit) for each in conditions]
    if step.top:
        last = figures[keys[: step.top][-1]] if keys else None
        keys[step.top :] = [each for each in keys[step.top :] if figures[each] == last]
        words.append(f"가장 {'많은' if descending else '적은'}")
    if step.nth:
        keys = keys[step.nth - (step.nth > 0) :][:1]
        words.append(f"{step.nth}번째로 {'많은' if descending else '적은'}" if step.nth > 0 else "마지막인")
    return keys, phrase(*words)


def _labels(keys: list[Key], scope: Scope) -> list[str]:
    staff = {
        each.id: each for each in people_by_id(scope, [key for key in keys if isinstance(key, int)], staff_only=False)
    }
    return [
        key if isinstance(key, str) else name_and_title(staff[key]) if key in staff else "재직자가 아닌 분"
        for key in keys
    ]
