"""The difference between a year's tax and what was already paid."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from agents.core.answer import Choice
from agents.income_tax.annual.assessment import Assessment
from agents.income_tax.annual.taxpayer import Household
from agents.income_tax.arguments.wages import SettlementArguments
from agents.income_tax.calculators.payslip import Employee, PaidJob, yearly_withheld_tax
from agents.income_tax.facts.pay import withholding_ratio
from agents.law.arithmetic import cut, percent
from agents.law.estimates import MissingFact, caveat
from agents.law.income_rates import payable
from agents.law.rules import Rule, Rules
from agents.law.steps import CitedStep, less, plus, total
from agents.law.years import TaxYear
from korean.writing import won


@dataclass(frozen=True)
class Settlement:
    steps: list[CitedStep]
    headline: str
    sentence: str


def tax_paid(
    given: SettlementArguments, job: PaidJob, household: Household, assessment: Assessment, year: TaxYear
) -> tuple[CitedStep, str]:
    """What this employer withheld, as stated or on request by the table, and the assumption behind it."""
    if given.paid_tax is not None:
        if given.paid_tax > job.wages:
            raise MissingFact("paid_tax", "이미 낸 세금이 총급여보다 많아요. 한 해 동안 낸 소득세가 얼마인가요?")
        return CitedStep("기납부세액", given.paid_tax), "기납부세액은 지방소득세를 뺀 금액"
    if not given.paid_by_table and given.withholding_ratio is None:
        expected = f"{year.number}년 결정세액은 {won(assessment.tax)}으로 예상돼요. {caveat(year, assessment.steps)}"
        raise MissingFact(
            "paid_tax",
            f"{expected.strip()} 이보다 많이 냈으면 차액을 돌려받아요. "
            "한 해 동안 이 회사 월급에서 뗀 소득세(기납부세액, 지방소득세 제외)가 얼마인가요?",
            Choice(label="모르면 간이세액표로 추정", text="간이세액표대로 냈어요"),
        )
    ratio = withholding_ratio(given.withholding_ratio, year.rules)
    paid = yearly_withheld_tax(job, Employee(household, withholding_ratio=ratio), year.book, year.number)
    step = CitedStep("기납부세액", paid, rests_on=(year.rules["withholding_table"],))
    return step, f"기납부세액은 간이세액표 {percent(ratio)}로 {len(job.months)}개월 추정"


def settle(
    tax: int, withheld: int, rules: Rules, estimated_by: Iterable[Rule] = (), earlier: Sequence[CitedStep] = ()
) -> Settlement:
    """The rules in `estimated_by` may have given `withheld`. `earlier` is what was paid through other employers.

    Local tax is taken to have been paid along with both.
    """
    rule, paid = rules["local_tax"], withheld + total(list(earlier))
    local, local_paid = cut(tax * rule.rate()), cut(paid * rule.rate())
    balance, local_balance = payable(abs(tax - paid), rules), payable(abs(local - local_paid), rules)
    name, verb = ("환급세액", "돌려받아요") if paid >= tax else ("추가 납부세액", "더 내요")
    steps = [
        CitedStep("결정세액", tax),
        *earlier,
        less("기납부세액", withheld, rests_on=estimated_by),
        CitedStep(name, balance, rules["payment_unit"]),
        plus("지방소득세 정산분", local_balance, rule),
        CitedStep("정산 합계", balance + local_balance),
        CitedStep("지방소득세", local, rule, detail="한 해 전체"),
    ]
    sentence = f"소득세 {won(balance)}을 {verb}. 지방소득세까지 합치면 {won(balance + local_balance)}이에요."
    if not balance:
        sentence = f"돌려받거나 더 낼 소득세는 {won(balance)}이에요."
    return Settlement(steps, name.replace(" ", ""), sentence)
