"""From a calculation's steps to a tool and its answer."""

from collections.abc import Callable, Iterable, Sequence
from typing import Annotated, TypeVar

from agents.common.answer import Answer, Block, Bullets, Choice, Paragraph, Table
from agents.common.arguments import Arguments, Year
from agents.common.core import Scope, Tool
from agents.common.korean import won
from agents.common.tax.rules import RuleBook
from agents.common.tax.steps import Step
from agents.common.tax.years import TaxYear, choose_year

DISCLAIMER = "참고용 추정치이며 세무대리가 아니에요. 실제 세액은 홈택스나 세무사에게 확인해 주세요."
_MOST_CHOICES = 3


class TaxArguments(Arguments):
    year: Annotated[int | None, Year("귀속 연도", about="Leave it out for this year (올해).")] = None


A = TypeVar("A", bound=TaxArguments)


class MissingFact(Exception):
    """Raised anywhere below a calculation's `run`, it becomes a question for the argument `awaiting`."""

    def __init__(self, awaiting: str, question: str, *choices: Choice) -> None:
        super().__init__(question)
        self.answer = Answer(status="needs_input", lead=question, awaiting=awaiting, choices=choices)


def calculation(
    *,
    name: str,
    label: str,
    description: str,
    arguments: type[A],
    book: RuleBook,
    run: Callable[[A, TaxYear], Answer],
    settlement: Callable[[A], bool] = lambda _: False,
) -> Tool[A]:
    """A tool that settles the year before it runs. `settlement` says whether a call is about 연말정산."""

    def run_in_year(given: A, scope: Scope) -> Answer:
        year = choose_year(book, given.year, scope.today, settlement=settlement(given))
        if isinstance(year, Answer):
            return year
        try:
            return run(given, year)
        except MissingFact as missing:
            return missing.answer

    return Tool(name, label, description, arguments, run_in_year, sort="calculation")


def estimate(
    year: TaxYear,
    *,
    lead: str,
    headline: str,
    steps: Sequence[Step],
    remarks: Iterable[str] = (),
    assumptions: Iterable[str] = (),
    choices: Iterable[Choice] = (),
    period: str = "",
) -> Answer:
    """`lead` states in full the figure of the step whose key is `headline`. Empty remarks and assumptions drop out.

    `period` is the first assumption, by default `2026년 귀속`.
    """
    figures = {step.key: step.amount for step in steps}
    working = Table(header=("항목", "금액", "근거"), rows=tuple(map(_row, steps)))
    return Answer(
        status="answered",
        lead=f"{lead} {year.caveat}".strip(),
        emphasis=won(figures[headline]),
        headline=headline,
        figures=figures,
        blocks=(working, *_remarks(tuple(filter(None, remarks)))),
        assumptions=(period or f"{year.number}년 귀속", *filter(None, assumptions)),
        sources=tuple(dict.fromkeys(step.rule.source for step in steps if step.rule)),
        footnotes=(DISCLAIMER,),
        choices=tuple(choices)[:_MOST_CHOICES],
    )


def _remarks(remarks: tuple[str, ...]) -> tuple[Block, ...]:
    if len(remarks) > 1:
        return (Bullets(items=remarks),)
    return tuple(Paragraph(text=remark) for remark in remarks)


def _row(step: Step) -> tuple[str, str, str]:
    name = f"{step.name}({step.detail})" if step.detail else step.name
    return f"{step.sign} {name}".strip(), won(step.amount), step.rule.source.citation if step.rule else ""
