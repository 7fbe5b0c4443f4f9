"""Answers that name rows: a fact about one, one with its particulars, or a list."""

from collections.abc import Sequence

from agents.core.answer import Answer, Block, Bullets, Paragraph
from agents.directory.arguments import Query
from agents.directory.cells import USUAL, cell, heading, line
from agents.directory.cover import away_now, cover_for, whereabouts
from agents.directory.listing import listed, sheet_of, unit_of
from agents.directory.replies import ELSEWHERE, NO_MOBILE, offering
from agents.directory.resolving import Plan
from agents.directory.wording import joined, labelled, phrase
from knowledge.records.lookup.fetching import PAGE_SIZE, window
from knowledge.records.query.fields import FIELDS, LEAVE_COLUMNS
from knowledge.records.query.results import Row, Size, rows_of, size_of
from knowledge.records.query.selection import Selection
from knowledge.records.table_kinds import KINDS
from korean.writing import with_particle

_FEW = 5
_TELLING = ("phone", "certificates")
_PEOPLE_NAMED = (("assets", "person"), ("projects", "pm"), ("people", "manager"))


class RowsAnswer:
    def __init__(self, query: Query, plan: Plan, selection: Selection, shown: Sequence[str]) -> None:
        self._query, self._plan, self._selection, self._shown = query, plan, selection, shown
        self._subject, self._scope = selection.subject, selection.columns.scope
        self._said = str(plan.description)
        self._fields = FIELDS[self._subject]
        self.rows: list[Row] = []
        self.size: Size | None = None

    def answer(self) -> Answer:
        size = self.size = size_of(self._selection)
        if not size.rows and self._period and self._plan.description.named:
            person = self._plan.description.nouns[0]
            return Answer(status="answered", lead=f"{person}은 {self._period}에 부재 일정이 없어요.")
        if not size.rows:
            none = "적혀 있지 않아요" if self._selection.stage.hop == "manager" else "없어요"
            lead = f"{KINDS[self._subject].label}에 {with_particle(self._said, '은')} {none}."
            return Answer(status="not_found", lead=lead)
        columns = list(dict.fromkeys([*USUAL[self._subject], *self._telling_fields()]))

        def cells() -> list[list[str]]:
            every = rows_of(self._selection, slice(0, size.rows))
            return [[self._cell(row, name) for name in columns] for row in every]

        header = [self._fields[name].label for name in columns]
        return sheet_of(self._with_cover(self._found(size)), self._query, self._said, header, size.rows, cells)

    @property
    def _period(self) -> str:
        """The days that a question about absences names."""
        away = next((each for each in self._selection.filters if each.field == "away" and not each.negated), None)
        return " ~ ".join(dict.fromkeys(map(str, (away.low, away.high)))) if away and away.low and away.high else ""

    def first_lines(self) -> tuple[str, ...]:
        rows, today = rows_of(self._selection, slice(0, _FEW)), self._scope.today
        return tuple(line(self._subject, row, [], today, brief=False, contacts=False) for row in rows)

    def _found(self, size: Size) -> Answer:
        query, count = self._query, self._count(size)
        lead = f"{with_particle(self._said, '은')} {with_particle(count, '이에요')}."
        if query.measure and size.rows > PAGE_SIZE and query.page == 1:
            return offering(Answer(status="answered", lead=lead, emphasis=count), "목록 보기")
        page, share = window(query.page, size.rows)
        self.rows = rows_of(self._selection, share, size.rows)
        if len(self.rows) == size.rows == 1 and self._shown:
            return self._facts(self.rows[0])
        if len(self.rows) == size.rows == size.units == 1 and not query.measure:
            return self._one(self.rows[0])
        if self._shown and "backup" not in self._shown:
            values = {self._cell(row, name) for row in self.rows for name in self._shown}
            is_same = len(values) == 1 and all(values) and size.rows == len(self.rows)
            told = f"모두 {with_particle(values.pop(), '이에요')}" if is_same else "아래와 같아요"
            lead += f" {with_particle('·'.join(map(self._label, self._shown)), '은')} {told}."
        return listed(lead, count, self._lines(size), page, size.rows)

    def _count(self, size: Size) -> str:
        unit = unit_of(self._subject, self._plan)
        if self._subject == "assets" and not self._plan.description.nouns and not self._plan.description.before:
            return f"{size.rows:,}건" if size.units == size.rows else f"{size.rows:,}건, 모두 {size.units:,}개"
        return f"{size.units:,}{unit}"

    def _cell(self, row: Row, name: str) -> str:
        return cell(self._subject, row, name, self._scope.today)

    def _telling_fields(self) -> list[str]:
        """Those that were asked for, and those that show why a row is there."""
        used = [*(each.field for each in self._selection.filters), self._selection.stage.sort]
        ranged = [name for name in used if name and (self._fields[name].type in ("date", "number") or name in _TELLING)]
        return [name for name in dict.fromkeys([*self._shown, *ranged]) if name != "backup"]

    def _lines(self, size: Size) -> list[str]:
        names, today = self._telling_fields(), self._scope.today
        if "backup" in self._shown:
            return [f"{heading('people', row)}: {cover_for(row, (), self._scope)}" for row in self.rows]
        is_few = size.rows <= _FEW and not self._shown
        if is_few and self._subject == "assets":
            names += [name for name in ["acquired_on"] if all(row[name] for row in self.rows)]
        return [line(self._subject, row, names, today, brief=bool(self._shown), contacts=is_few) for row in self.rows]

    def _title(self, row: Row) -> str:
        """What was asked about, and which row that is."""
        said = self._plan.description
        if self._subject == "people" and said.named and "team" in self._shown:
            return f"{row['person'].name} 님"
        if self._subject == "people":
            return self._said if said.named else f"{self._said.removesuffix(' 분')} {row['person'].name} 님"
        own = heading(self._subject, row)
        return own if said.named else f"{self._said}({own})"

    def _one(self, row: Row) -> Answer:
        subject, named = self._subject, self._plan.description.named
        own = f"{row['person'].name} 님" if subject == "people" else heading(subject, row)
        if not named:
            lead = f"{with_particle(self._said, '은')} {with_particle(own, '이에요')}."
            detail = line(subject, row, self._telling_fields(), self._scope.today, brief=False, contacts=True)
            blocks: tuple[Block, ...] = (Bullets(items=(detail,)),)
            return Answer(
                status="answered", lead=lead, emphasis=own, blocks=blocks if subject == "people" else self._card(row)
            )
        lead = f"{self._title(row)}의 정보예요."
        if subject == "people" and row.get("status") in ("left", "incoming"):
            lead += f" 재직 상태는 {with_particle(self._cell(row, 'status'), '이에요')}."
        elif subject == "assets" and (holding := self._holding(row)):
            lead = holding
        return Answer(status="answered", lead=lead, emphasis=own, blocks=self._card(row))

    def _holding(self, row: Row) -> str:
        what, state = with_particle(self._title(row), "은"), self._cell(row, "state")
        if row["state"] == "in_use" and row["person"]:
            return f"{what} {row['person']} 님이 쓰고 있어요." if row["person"] != "공용" else f"{what} 공용이에요."
        return f"{what} {state} 상태예요." if state else ""

    def _card(self, row: Row, *skipped: str) -> tuple[Block, ...]:
        names = [
            name for name in dict.fromkeys([*USUAL[self._subject][1:], *self._telling_fields()]) if name not in skipped
        ]
        values = {name: self._cell(row, name) for name in names if name != "model"}
        if values.get("plate") == row.get("tag"):
            values.pop("plate", "")
        if "expires_on" in values and row["expires_on"] == row["warranty_ends_on"]:
            del values["expires_on"]
        card = labelled(*((self._fields[name].label, value) for name, value in values.items() if value != "1개"))
        return (card,) if card.items else ()

    def _facts(self, row: Row) -> Answer:
        shown, title = self._shown, self._title(row)
        if "backup" in shown:
            cover = cover_for(row, (), self._scope)
            lead = f"{title}이 자리에 없을 때는 {cover}" if cover else f"{title}을 대신할 분은 적혀 있지 않아요."
            return Answer(status="answered" if cover else "not_found", lead=lead)
        if list(shown) == ["away"] and self._period and not away_now(row["away"], self._scope):
            lead = f"{row['person'].name} 님의 부재 일정은 {with_particle(self._cell(row, 'away'), '이에요')}."
            return Answer(status="answered", lead=lead)
        if list(shown) == ["away"]:
            return Answer(status="answered", lead=whereabouts(row, self._scope))
        if self._subject == "assets" and list(shown) == ["person"] and (holding := self._holding(row)):
            return Answer(status="answered", lead=holding, emphasis=row["person"], blocks=self._card(row))
        values = {name: self._cell(row, name) for name in shown}
        values |= {
            name: f"{value} 님" for name, value in values.items() if value and (self._subject, name) in _PEOPLE_NAMED
        }
        known = [f"{with_particle(self._label(name), '은')} {value}" for name, value in values.items() if value]
        blank = "·".join(self._label(name) for name, value in values.items() if not value)
        lead = phrase(
            f"{title}의 {with_particle(', '.join(known), '이에요')}." if known else f"{title}의",
            blank and f"{with_particle(blank, '은')} 적혀 있지 않아요.",
            NO_MOBILE if values.get("phone") == "" else "",
            ELSEWHERE if values.get("leave_remaining") == "" else "",
        )
        emphasis = next(filter(None, values.values()), "")
        return Answer(
            status="not_found" if blank else "answered", lead=lead, emphasis=emphasis, blocks=self._beside(row)
        )

    def _label(self, name: str) -> str:
        year = f"{self._selection.columns.leave_year}년 " if name in LEAVE_COLUMNS else ""
        return year + self._fields[name].label

    def _beside(self, row: Row) -> tuple[Block, ...]:
        """What helps to read a fact: how a balance came about, or which asset or project it is."""
        if self._subject != "people":
            return self._card(row, *self._shown)
        told = (*self._shown, "leave_carried")  # the days granted name those carried over
        others = [name for name in LEAVE_COLUMNS if name not in told and row.get(name) is not None]
        detail = joined(*(f"{self._fields[name].label} {self._cell(row, name)}" for name in reversed(others)))
        return (Paragraph(text=detail),) if detail else ()

    def _with_cover(self, answer: Answer) -> Answer:
        """Whoever asks for a person in charge learns that they are away, and who else can help."""
        if not any(each.field == "duty" for each in self._selection.filters) or {"away", "backup"} & {*self._shown}:
            return answer
        colleagues, scope = [row["person"] for row in self.rows], self._scope
        away = [row for row in self.rows[:_FEW] if away_now(row["away"], scope)]
        notes = [Paragraph(text=phrase(whereabouts(row, scope), cover_for(row, colleagues, scope))) for row in away]
        return answer.model_copy(update={"blocks": (*answer.blocks, *notes)})
