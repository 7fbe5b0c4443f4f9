"""A leave sheet's rows as balances, in days."""

import re

from knowledge.errors import notice
from knowledge.records.parsing.clean_rows import Row
from knowledge.records.parsing.import_log import Rejected
from knowledge.records.table_kinds import KINDS, Record
from knowledge.records.values.cells import Context, person_name, team_text, without_exponent

_DAYS = re.compile(r"([-−–△▲(])?\+?\s*(\d{1,3}(?:[.,]\d+)?|\.\d+)\s*(?:일|개|d|days?)?\s*([-)])?", re.IGNORECASE)
_YEAR = re.compile(r"(?:FY\s*)?(?:(2[,. ]?0\d\d)(?!\d).*|'?(\d\d)\s*(?:년도?)?)", re.IGNORECASE)
_ANNUAL = re.compile(r"연차|년차|월차|annual|vacation|pto", re.IGNORECASE)
_MOST_DAYS = 366
_ROUNDING = 0.011


def read_balance(row: Row, context: Context) -> Record:
    who = {
        "number": context.code(row, "number"),
        "name": person_name(row, "name"),
        "email": context.email(row, "email"),
    }
    if not any(who.values()):
        raise Rejected(notice("person_unnamed"))
    if row["type"] and not _ANNUAL.search(row["type"]):
        raise Rejected(notice("not_annual_leave"))
    used, remaining = _days(row, "used"), _days(row, "remaining")
    granted = _granted(row, None if used is None or remaining is None else used + remaining)
    if granted is not None and used is not None:
        if remaining is None:
            remaining = round(granted - used, 3)
            context.log.warn(notice("remaining_worked_out"), row.number)
        elif abs(granted - used - remaining) > _ROUNDING:
            context.log.warn(notice("remaining_disagrees"), row.number)
    if remaining is None:
        raise Rejected(notice("no_remaining_days"))
    if (granted is None and row.cells.keys() & {"granted", "total"}) or (used is None and "used" in row.cells):
        context.log.warn(notice("granted_used_empty"), row.number)
    carried = _days(row, "carried")
    is_apart = carried and granted == _days(row, "granted")  # the balance was worked out without them
    days = {"granted": granted, "carried": None if is_apart else carried, "used": used, "remaining": remaining}
    return who | {"team": team_text(row, "team"), "year": _year(row, context)} | days


def _granted(row: Row, implied: float | None) -> float | None:
    """All the days that could be taken. A total may or may not hold those that were carried over."""
    total, accrued, carried = _days(row, "total"), _days(row, "granted"), _days(row, "carried") or 0
    written = [days for days in (total, accrued) if days is not None]
    if not written:
        return None
    if implied is not None:
        sums = (days + extra for days in written for extra in (0, carried))
        return next((days for days in sums if abs(days - implied) < _ROUNDING), written[0])
    if total is None:
        return written[0] + carried
    if carried and not row["remaining"] and (accrued is None or abs(accrued + carried - total) > _ROUNDING):
        raise Rejected(notice("total_days_ambiguous"))
    return total


def _days(row: Row, field: str) -> float | None:
    if not row[field]:
        return None
    found = _DAYS.fullmatch(without_exponent(row[field]))
    if not found or (days := round(float(found[2].replace(",", ".")), 3)) > _MOST_DAYS:
        raise Rejected(notice("not_number_days", field=KINDS["leave"].field_named(field)))
    return -days if days and (found[1] or found[3]) else days


def _year(row: Row, context: Context) -> int | None:
    if not row["year"]:
        if "year" in row.cells and context.year is None:
            context.log.warn(notice("no_year"), row.number)
        return context.year
    found = _YEAR.fullmatch(without_exponent(row["year"]))
    if not found:
        raise Rejected(notice("not_a_year"))
    return 2000 + int((found[1] or found[2])[-2:])
