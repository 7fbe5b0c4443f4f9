"""What is left of a fee, interest or a dividend after withholding."""

from agents.common.answer import Answer, Choice
from agents.common.korean import spoken_won, with_particle, won
from agents.common.tax.arithmetic import percent
from agents.common.tax.estimates import estimate
from agents.common.tax.rules import Rules
from agents.common.tax.years import TaxYear
from agents.income_tax.answers.wording import asking, figure
from agents.income_tax.arguments.incomes import WithholdingArguments
from agents.income_tax.calculators.payments import IncomeType, gross_payment_for, payment

_NAMES = {"business": "사업소득", "other": "기타소득", "interest": "이자", "dividend": "배당금"}


def withholding(given: WithholdingArguments, year: TaxYear) -> Answer:
    rules, name = year.rules, _NAMES[given.income_type]
    amount = gross_payment_for(given.amount, given.income_type, rules) if given.after_tax else given.amount
    steps = payment(amount, given.income_type, rules)
    received = figure(steps, "실수령액")
    if given.after_tax:
        lead = f"{with_particle(name, '으로')} 세후 {spoken_won(received)}을 받으려면 세전 {won(amount)}이어야 해요."
    else:
        lead = f"{name} {spoken_won(amount)}에서 세금 {won(amount - received)}을 떼고 {won(received)}을 받아요."
    remark, assumption, choices = _afterwards(given.income_type, amount, rules)
    return estimate(
        year,
        lead=lead,
        headline="세전금액" if given.after_tax else "실수령액",
        steps=steps,
        remarks=[remark],
        assumptions=[assumption],
        choices=choices,
    )


def _afterwards(income_type: IncomeType, amount: int, rules: Rules) -> tuple[str, str, list[Choice]]:
    """Whether the withholding is the end of it, what was assumed, and where to go from here."""
    if income_type == "business":
        remark = "미리 내는 세금이라, 다음 해 종합소득세 신고 때 경비와 공제를 반영해 정산해요."
        return remark, "계속·반복하는 인적용역", [asking("기타소득이면")]
    if income_type == "other":
        limit = spoken_won(rules["other_income_apart"].whole("up_to"))
        remark = f"경비를 뺀 기타소득금액이 한 해 {limit}을 넘으면 종합소득세 신고 때 합산해요."
        expenses = percent(rules["other_income_expenses"].rate())
        return remark, f"강연료·원고료 같은 일시적 용역(필요경비 {expenses})", [asking("사업소득이면")]
    threshold = rules["financial_income"].whole("threshold")
    if amount <= threshold:
        return f"이자와 배당을 합쳐 한 해 {spoken_won(threshold)} 이하면 이것으로 끝나요.", "국내 일반 과세 계좌", []
    remark = f"이자와 배당이 한 해 {spoken_won(threshold)}을 넘어 종합과세 대상이에요. 세금을 더 낼 수 있어요."
    question = f"{_NAMES[income_type]} {spoken_won(amount)} 종합소득세는?"
    return remark, "국내 일반 과세 계좌", [Choice(label="종합소득세 계산", text=question)]
