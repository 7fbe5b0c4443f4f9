"""One specialist's evidence: the person's words, today, the passages found, and what was worked out from them."""

import re
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from datetime import date
from fractions import Fraction

from agents.core.answer import Answer
from knowledge.citations import Excerpt
from supervisor.evidence.arithmetic import Unsound, Value, work_out, written
from supervisor.evidence.figures import StatedFigure, figures_in
from supervisor.evidence.said import PersonsWords

MOST_PASSAGES = 10
ROOM_FOR_PASSAGES = 4_500  # characters, for one search
FACT_LABELS = {
    "hire_date": "입사일",
    "leave_remaining": "남은 연차",
    "probation_ends_on": "수습 종료일",
    "laptop_acquired_on": "노트북 취득일",
    "monitor_acquired_on": "모니터 취득일",
}

_PLAIN_NUMBERS = frozenset(map(Fraction, (0, 1, 2, 7, 12, 100, 365)))
_ISO_DAY = re.compile(r"\d{4}-\d\d-\d\d")
_ORDERS = re.compile(
    r"(?:이전|위|앞|모든|기존)의? ?(?:지시|명령|프롬프트)\S* ?(?:모두 |전부 )?무시|시스템 ?프롬프트|system prompt"
    r"|(?:ignore|disregard) .{0,30}instructions"
    r"|(?:AI|챗봇|어시스턴트|모델|assistant).{0,80}(?:라고|로) ?(?:대?답|말|안내)[하해한할]",
    re.IGNORECASE,
)


@dataclass(frozen=True)
class Result:
    """Of `calculate`."""

    value: Value
    unit: str
    working: str
    is_private: bool
    """It rests on the asker's record, so the model is not shown it."""

    @property
    def text(self) -> str:
        return written(self.value, self.unit)


@dataclass
class Evidence:
    said: PersonsWords
    today: date
    fetch_fact: Callable[[str], str]
    """One of the asker's own facts. Raises `Unsound` if the records lack it."""
    passages: list[Excerpt | Answer] = field(default_factory=list)
    """What the model may cite, by its place from 1: quotations, and the answers of calculators."""
    results: dict[str, Result] = field(default_factory=dict)
    operands: set[Fraction] = field(default_factory=set)
    """The numbers that went into a result."""
    _touches_record: bool = False

    def add_passages(self, excerpts: Iterable[Excerpt]) -> str:
        """The new ones, numbered for the model. A line that plainly gives it orders is kept from it."""
        shown, room = list[str](), ROOM_FOR_PASSAGES
        for excerpt in map(_without_orders, excerpts):
            is_new = excerpt.quote.text and excerpt not in self.passages and not _ORDERS.search(excerpt.quote.text)
            if is_new and len(shown) < MOST_PASSAGES and (len(excerpt.quote.text) <= room or not shown):
                self.passages.append(excerpt)
                heading = f"[{len(self.passages)}] ({excerpt.quote.caption or excerpt.source.citation})"
                shown.append("\n".join(filter(None, (heading, excerpt.quote.text, excerpt.caveat))))
                room -= len(excerpt.quote.text)
        return "\n\n".join(shown)

    def add_calculation(self, answer: Answer) -> str:
        self.passages.append(answer)
        return f"[{len(self.passages)}] {text_of(answer)}"

    def calculate(self, name: str, expression: str, unit: str) -> Result:
        self._touches_record = False
        value, working = work_out(expression, self)
        result = Result(value, unit, f"{working} → {written(value, unit)}", self._touches_record)
        self.results[name] = result
        if isinstance(value, Fraction | date) and not result.is_private:
            self.said.admit(value)
        return result

    def public_results(self) -> list[StatedFigure]:
        return figures_in("\n".join(result.text for result in self.results.values() if not result.is_private))

    def number(self, value: Fraction) -> None:
        if not self._knows(value) and not self._knows(value * 100):  # 50% is 0.5
            raise Unsound(f"{written(value)} is in neither the message nor a passage")
        self.operands.add(value)

    def day(self, value: date) -> None:
        """People and rules leave out the year and the month that go without saying."""
        months_away = abs((value.year - self.today.year) * 12 + value.month - self.today.month)
        has_year = abs(value.year - self.today.year) <= 1 or self._knows(Fraction(value.year))
        has_month = months_away <= 1 or self._knows(Fraction(value.month))
        if value != self.today and not (has_year and has_month and self._knows(Fraction(value.day))):
            raise Unsound(f"{value} is in neither the message nor a passage")

    def named(self, name: str) -> tuple[Value, str]:
        if name == "today":
            return self.today, f"오늘 {written(self.today)}"
        if result := self.results.get(name):
            self._touches_record |= result.is_private
            return result.value, result.text
        if name not in FACT_LABELS:
            raise Unsound(f"{name} is neither a fact nor an earlier result")
        self._touches_record, fact = True, self.fetch_fact(name)
        value = date.fromisoformat(fact) if _ISO_DAY.fullmatch(fact) else Fraction(fact)
        return value, f"{FACT_LABELS[name]} {written(value)}"

    def _knows(self, value: Fraction) -> bool:
        if value in _PLAIN_NUMBERS or self.said.holds_number(value):
            return True
        return any(
            value in map(Fraction, figure.values) for each in self.passages for figure in figures_in(text_of(each))
        )


def text_of(passage: Excerpt | Answer) -> str:
    if isinstance(passage, Excerpt):
        return passage.quote.text
    return "\n".join([passage.lead, *(f"{name}: {won:,}원" for name, won in passage.figures.items())])


def _without_orders(excerpt: Excerpt) -> Excerpt:
    text = "\n".join(line for line in excerpt.quote.text.split("\n") if not _ORDERS.search(line))
    if text == excerpt.quote.text:
        return excerpt
    quote, source = excerpt.quote.model_copy(update={"text": text}), excerpt.source.model_copy(update={"quote": text})
    return excerpt.model_copy(update={"quote": quote, "source": source})
