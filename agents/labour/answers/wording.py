"""What the labour answers share: the day whose rules apply, the small print, and the company's own rule."""

from collections.abc import Iterable, Sequence
from datetime import date

from agents.core.answer import Answer, Choice, Paragraph
from agents.core.search.found import found_for
from agents.labour.book import BOOK
from agents.law.arithmetic import Exact
from agents.law.days import span_of, year_of
from agents.law.estimates import estimate
from agents.law.rules import Rules
from agents.law.steps import CitedStep
from knowledge.scope import Scope
from korean.folding import squeezed

LEGAL_MINIMUM = (
    "법이 정한 최소 기준으로 계산한 참고용 값이에요. 개별 사정은 인사 담당자나 고용노동부(1350)에 확인해 주세요."
)
BENEFIT = "참고용 추정치예요. 받을 수 있는지와 정확한 금액은 고용24나 고용센터(1350)에서 확인해 주세요."
_QUOTED_CHARACTERS = 300


def number(value: Exact | float) -> str:
    """Hours or days, to two decimals at most."""
    return f"{round(float(value), 2):,g}"


def rules_on(day: date, scope: Scope) -> Rules:
    year_of(day, BOOK, scope.today)
    return BOOK.on(day)


def rules_when(written: str | None, scope: Scope) -> Rules:
    """Those of today, or of the day closest to it in the month or year that was named as `on`."""
    return rules_on(span_of(written, "on", scope.today).nearest(scope.today) if written else scope.today, scope)


def worked_out(
    rules: Rules,
    scope: Scope,
    *,
    lead: Iterable[str],
    headline: str,
    steps: Sequence[CitedStep],
    remarks: Iterable[str] = (),
    assumptions: Iterable[str] = (),
    choices: Iterable[Choice] = (),
    footnote: str = LEGAL_MINIMUM,
) -> Answer:
    """As `estimate`, with the lead given as sentences, of which the empty ones drop out."""
    answer = estimate(
        year_of(rules.day, BOOK, scope.today),
        lead=" ".join(filter(None, lead)),
        headline=headline,
        steps=steps,
        remarks=remarks,
        assumptions=assumptions,
        choices=choices,
        period=f"{rules.day.year}년 기준",
    )
    return answer.model_copy(update={"footnotes": (footnote,)})


def with_company_rule(answer: Answer, scope: Scope, query: str, *terms: str) -> Answer:
    """Quotes the best passage for `query` in the documents that the asker may read, if it has one of the terms."""
    found = found_for(query, scope).rules.quotations(most=1, room=_QUOTED_CHARACTERS)
    if not found or not any(term in squeezed(found[0].quote.text) for term in terms):
        return answer
    beside = Paragraph(text="회사 규정에는 이렇게 적혀 있어요. 법정 기준보다 유리하면 회사 규정을 따라요.")
    return answer.model_copy(
        update={
            "blocks": (*answer.blocks, beside, found[0].quote),
            "sources": (*answer.sources, found[0].source),
            "private": answer.private or found[0].private,
        }
    )
