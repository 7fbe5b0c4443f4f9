"""Finding a sheet's header, and the field that each of its columns fills."""

import re
from collections import defaultdict
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from itertools import combinations, islice, zip_longest

from knowledge.errors import refusal
from knowledge.files.sheets.sheet import Sheet, column_letter
from knowledge.records.table_kinds import TableKind
from korean.folding import squeezed

_ROWS_SEARCHED, _LONGEST_HEADER = 40, 30
_SENSITIVE = re.compile(
    "주민|외국인등록|여권|연봉|급여|월급|기본급|시급|임금|상여|수당|성과급|지급액|계좌|은행|카드번호|비밀번호|비고|메모|"
    "특이|사유|평가|고과|징계|생년|(?<!발)생일|집주소|자택|거주|^주소|개인|비상(?!태)|긴급|가족|배우자|"
    "장애|질병|건강|종교|"
    "salary|wage|^pay|bonus|compensation|ssn|resident|passport|bank|account|password|note|remark|comment|memo|"
    "reason|rating|birth|^address|home|personal|emergency|spouse"
)
_BRACKETED = re.compile(r"[(\[（].*?[)\]）]")
_CURRENT = re.compile("^(?:현재?|current)")
_YEAR = re.compile(r"(20\d\d)\s*(?:년도|년)?")
_DECORATED = re.compile(r"[(\[（/\n]|\s[A-Za-z ]{4,}$|20\d\d")
"""A label that `_readings` can shorten. Most cells that are tried are values, and fail this at once."""
NOT_THE_MAIN_ONE = re.compile(r"이전|전년|작년|변경\s*전|\([전구부]\)|previous|former|\bold\b", re.IGNORECASE)


@dataclass(frozen=True)
class Label:
    """A column's name, and the group that a two-row header puts it in."""

    text: str
    group: str = ""

    def __str__(self) -> str:
        return " ".join(f"{self.group} {self.text}".split())

    @property
    def year(self) -> str:
        return found[1] if (found := _YEAR.search(str(self))) else ""

    @property
    def sensitive(self) -> bool:
        return any(_SENSITIVE.search(squeezed(part)) for part in (self.group, self.text))


@dataclass(frozen=True)
class Header:
    top: int
    body: int
    """The index of the first row below it."""
    labels: list[Label]
    columns: dict[str, int]
    """Each field's column."""
    rivals: dict[str, int]
    """A second column that could as well be that field."""
    known: frozenset[int] = frozenset()
    """The columns whose label names a field, whether or not they fill it."""
    left_out: frozenset[str] = frozenset()
    """The fields that the person who imports wants no column for."""


def find_header(sheet: Sheet, kind: TableKind, chosen: Mapping[str, str]) -> Header | None:
    """The row or pair of rows that names the most fields, whether or not they are enough."""
    filled = islice((index for index, row in enumerate(sheet.rows) if any(row)), _ROWS_SEARCHED)
    singles = [_header(index, index + 1, [Label(cell) for cell in sheet.rows[index]], kind, chosen) for index in filled]
    best = max(singles, key=lambda header: len(header.columns), default=None)
    if best is None or not best.columns:
        return None
    if _continues(sheet, best, kind):
        return _header(best.top, best.body + 1, _paired(sheet, best.top), kind, chosen)
    if best.top and _has_groups(sheet, best.top - 1):
        return _header(best.top - 1, best.body, _paired(sheet, best.top - 1), kind, chosen)
    return best


def missing_fields(header: Header | None, kind: TableKind) -> list[str]:
    found = header.columns if header else {}
    return list(dict.fromkeys(options[0] for options in kind.needs if not any(field in found for field in options)))


def _header(top: int, body: int, labels: list[Label], kind: TableKind, chosen: Mapping[str, str]) -> Header:
    picked = {field: _column_called(name, labels) for field, name in chosen.items()}
    matches = {index: match for index, label in enumerate(labels) if (match := _field_of(label, kind))}
    # Of several years' balances side by side, the latest year's columns are read.
    year = max((labels[index].year for index, match in matches.items() if match[0] == "remaining"), default="")
    ranked = defaultdict(list)
    for index, (field, rank) in matches.items():
        other_year = year and labels[index].year not in ("", year) and field != "carried"
        if index not in picked.values() and field not in chosen and not other_year:
            ranked[field].append((rank, index))
    columns = {field: min(found)[1] for field, found in ranked.items()}
    rivals = {
        field: index for field, found in ranked.items() for rank, index in sorted(found)[1:2] if rank == min(found)[0]
    }
    for field, upper in kind.spills.items():
        before = [index for _, index in ranked[field] if index < columns[field]]
        if before and upper not in columns and upper not in chosen:
            columns[upper] = before[0]
    columns |= {field: index for field, index in picked.items() if index is not None}
    ordered = dict(sorted(columns.items(), key=lambda pair: pair[1]))
    return Header(top, body, labels, ordered, rivals, frozenset({*matches, *columns.values()}), frozenset(chosen))


def _column_called(name: str, labels: list[Label]) -> int | None:
    named = (
        index for index, label in enumerate(labels) if squeezed(name) in (squeezed(str(label)), squeezed(label.text))
    )
    lettered = (index for index, label in enumerate(labels) if column_letter(index) == name and str(label))
    return next(named, next(lettered, None)) if squeezed(name) else None


def check_chosen(header: Header, chosen: Mapping[str, str]) -> None:
    for field, name in chosen.items():
        if name and field not in header.columns:
            raise refusal("unknown_column", name=name, field=field)
        if name and header.labels[header.columns[field]].sensitive:
            raise refusal("column_looks_like_pay", name=name)


def check_one_list(header: Header, kind: TableKind, chosen: Mapping[str, str]) -> None:
    """A second list names its rows again: after an empty column, or under the very same two labels."""
    fields = {index: match[0] for index, label in enumerate(header.labels) if (match := _field_of(label, kind))}
    texts = [squeezed(label.text) for label in header.labels]
    for first, second in combinations((index for index in fields if fields[index] in kind.needs[0]), 2):
        goes_on_alike = fields[first] == "name" or fields.get(first + 1, "") == fields.get(second + 1)
        is_apart = "" in texts[first:second] and second + 1 in fields and goes_on_alike
        is_repeated = texts[first : first + 2] == texts[second : second + 2]
        if fields[first] == fields[second] and fields[first] not in chosen and (is_apart or is_repeated):
            raise refusal("lists_side_by_side", field=kind.field_named(fields[first]), column=column_letter(second))


def _field_of(label: Label, kind: TableKind) -> tuple[str, tuple[int, int]] | None:
    """The field, and how well the label names it: lower is better."""
    whole = re.sub(r"(?<=\w)\s*#$", " no", str(label))
    if exact := kind.vocabulary.get(squeezed(whole)):
        return exact[0], (0, exact[1])
    if current := kind.vocabulary.get(_CURRENT.sub("", squeezed(whole))):
        return current[0], (0, current[1])
    if not (label.group or _DECORATED.search(label.text) or _unpadded(squeezed(whole), kind)):
        return None
    if label.sensitive or NOT_THE_MAIN_ONE.search(whole) or (kind.never and re.search(kind.never, squeezed(whole))):
        return None
    for looseness, reading in enumerate(_readings(label)):
        if match := kind.vocabulary.get(squeezed(reading)):
            return match[0], (bool(looseness), match[1])
    matches = (match for reading in _readings(label) if (match := _unpadded(squeezed(reading), kind)))
    return next(((field, (2, rank)) for field, rank in matches), None)


def _unpadded(key: str, kind: TableKind) -> tuple[str, int] | None:
    """The field that it names without one piece of its padding, or without all of it."""
    if not kind.padding or len(key) > _LONGEST_HEADER:
        return None
    shorter = [key[: found.start()] + key[found.end() :] for found in re.finditer(kind.padding, key)]
    return next(filter(None, map(kind.vocabulary.get, [*shorter, re.sub(kind.padding, "", key)])), None)


def _readings(label: Label) -> Iterator[str]:
    """A label without its unit, year or translation: `잔여(일)`, `2026년 잔여`, `이름 / Name`."""
    for text in (label.text, str(label), label.group):
        yield text
        bare = _YEAR.sub("", _BRACKETED.sub("", text))
        yield bare
        yield re.split(r"[/\n]|(?<=[가-힣])\s+(?=[A-Za-z ]{4,}$)", bare)[0]


def _continues(sheet: Sheet, header: Header, kind: TableKind) -> bool:
    """The next row has no value under any field, only more of the header."""
    if header.body >= len(sheet.rows) or not any(sheet.rows[header.body]):
        return False
    below = sheet.rows[header.body]
    if not any(below[1:]):  # the first section's heading
        return False
    cells = [(header.labels[index].text, below[index]) for index in header.columns.values() if index < len(below)]
    return all(
        not squeezed(_BRACKETED.sub("", cell)) or {squeezed(cell), squeezed(above + cell)} & kind.vocabulary.keys()
        for above, cell in cells
    )


def _has_groups(sheet: Sheet, index: int) -> bool:
    """The row groups the columns below it, and is no title or `기준일: …` line."""
    cells = [cell for cell in sheet.rows[index] if cell.strip()]
    return len(cells) > 1 and not any(re.search(r"[:：]|\d[-./]\d", cell) for cell in cells)


def _paired(sheet: Sheet, top: int) -> list[Label]:
    merged_until = {left: right for (row, left), (_, right) in sheet.merges if row == top}
    labels, group, reach = [], "", -1
    for index, (upper, lower) in enumerate(zip_longest(sheet.rows[top], sheet.rows[top + 1], fillvalue="")):
        if upper.strip():
            # Text files keep no merges: there a group runs on until the next one starts.
            group, reach = (
                upper,
                merged_until.get(index, index if sheet.merges or not lower else len(sheet.rows[top + 1])),
            )
        if not lower.strip() or lower == upper:
            labels.append(Label(upper))
        else:
            labels.append(Label(lower, group if index <= reach else ""))
    return labels
