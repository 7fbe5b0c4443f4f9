"""From a calculation's steps to a tool and its answer."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from typing import Annotated, TypeVar

from agents.core.answer import USUAL_CHOICES, Answer, Block, Bullets, Choice, Paragraph, Table
from agents.core.arguments import Arguments, Values, Year
from agents.core.specialist import Tool
from agents.law.rules import RuleBook
from agents.law.steps import CitedStep
from agents.law.years import TaxYear, choose_year, settled_year
from knowledge.scope import Scope
from korean.writing import won

DISCLAIMER = "참고용 추정치예요(세무대리 아님). 정확한 금액은 홈택스나 세무사에게 확인해 주세요."
YES_OR_NO = (Choice(label="네", text="네"), Choice(label="아니요", text="아니요"))


class TaxArguments(Arguments):
    year: Annotated[int | None, Year("귀속 연도", about="Leave it out for this year (올해).")] = None


A = TypeVar("A", bound=TaxArguments)


class MissingFact(Exception):
    """Raised anywhere below a calculation's `run`, it becomes a question for the argument `awaiting`."""

    def __init__(self, awaiting: str, question: str, *choices: Choice) -> None:
        super().__init__(question)
        self.answer = Answer(status="needs_input", lead=question, awaiting=awaiting, choices=choices)


def _implies_nothing(_: Values) -> dict[str, str]:
    return {}


@dataclass(frozen=True, eq=False)
class _Calculation(Tool[A]):
    implies: Callable[[Values], dict[str, str]] = _implies_nothing

    def call(self, values: Values, scope: Scope) -> Answer:
        answer = super().call(values, scope)
        return answer.model_copy(update={"about": self.implies(values)}) if answer.awaiting else answer


def calculation(
    *,
    name: str,
    label: str,
    description: str,
    arguments: type[A],
    book: RuleBook,
    run: Callable[[A, TaxYear], Answer],
    settlement: Callable[[A], bool] = lambda _: False,
    implies: Callable[[Values], dict[str, str]] = _implies_nothing,
) -> Tool[A]:
    """A tool that settles the year before it runs. `settlement` says whether a call is about 연말정산.

    `implies` gives arguments that follow from an incomplete call. They are remembered while the rest is asked for.
    """

    def run_in_year(given: A, scope: Scope) -> Answer:
        year = choose_year(book, given.year, scope.today, settlement=settlement(given))
        if isinstance(year, Answer):
            return year
        try:
            answer = run(given, year)
        except MissingFact as missing:
            return missing.answer
        may_be_when_held = settlement(given) and given.year == settled_year(scope.today) + 1
        return _offering_year_before(answer, year.number) if may_be_when_held else answer

    return _Calculation(name, label, description, arguments, run_in_year, sort="calculation", implies=implies)


def _offering_year_before(answer: Answer, named: int) -> Answer:
    """People also say `2027년 연말정산` for the one that is held in 2027, on the income of 2026."""
    doubt = f"{named}년에 번 소득 기준이고, {named}년 초에 하는 연말정산은 {named - 1}년 귀속이에요."
    choice = Choice(label=f"{named - 1}년 귀속으로", text=f"{named - 1}년 기준으로는?")
    choices = (choice, *answer.choices)[:USUAL_CHOICES]
    return answer.model_copy(update={"lead": f"{answer.lead} {doubt}", "choices": choices})


def estimate(
    year: TaxYear,
    *,
    lead: str,
    headline: str,
    steps: Sequence[CitedStep],
    remarks: Iterable[str] = (),
    assumptions: Iterable[str] = (),
    choices: Iterable[Choice] = (),
    period: str = "",
) -> Answer:
    """`lead` states in full the figure of the step whose key is `headline`. Empty remarks and assumptions drop out.

    `period` is the first assumption, by default `2026년 귀속`. Unconfirmed values behind the steps are named.
    """
    figures = {step.key: step.amount for step in steps}
    return Answer(
        status="answered",
        lead=f"{lead} {caveat(year, steps)}".strip(),
        emphasis=won(figures[headline]),
        headline=headline,
        figures=figures,
        blocks=(working(steps), *_remarks(tuple(filter(None, remarks)))),
        assumptions=(period or f"{year.number}년 귀속", *filter(None, assumptions)),
        sources=tuple(dict.fromkeys(step.rule.source for step in steps if step.rule)),
        footnotes=(DISCLAIMER,),
        choices=tuple(choices)[:USUAL_CHOICES],
    )


def asking(label: str) -> Choice:
    """A button that asks its own label."""
    return Choice(label=label, text=f"{label}?")


def caveat(year: TaxYear, steps: Iterable[CitedStep]) -> str:
    return year.caveat(rule for step in steps for rule in step.depends_on)


def working(steps: Sequence[CitedStep]) -> Block:
    if any(step.amount for step in steps):
        return Table(header=("항목", "금액", "근거"), rows=tuple(map(_row, steps)))
    return Paragraph(text=f"{', '.join(step.name for step in steps)} 모두 {won(0)}이에요.")


def _remarks(remarks: tuple[str, ...]) -> tuple[Block, ...]:
    if len(remarks) > 1:
        return (Bullets(items=remarks),)
    return tuple(Paragraph(text=remark) for remark in remarks)


def _row(step: CitedStep) -> tuple[str, str, str]:
    name = f"{step.name}({step.detail})" if step.detail else step.name
    return f"{step.sign} {name}".strip(), won(step.amount), step.rule.source.citation if step.rule else ""
