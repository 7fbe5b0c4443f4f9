"""What is left of a fee, interest, a dividend or lottery winnings after withholding."""

from agents.core.answer import Answer, Choice
from agents.income_tax.answers.wording import figure
from agents.income_tax.arguments.incomes import TotalIncomeArguments, WithholdingArguments
from agents.income_tax.calculators.payments import IncomeType, gross_payment_for, payment
from agents.law.arithmetic import percent
from agents.law.estimates import asking, estimate
from agents.law.income_rates import with_local_tax
from agents.law.rules import Rules
from agents.law.steps import CitedStep
from agents.law.years import TaxYear
from korean.writing import spoken_won, with_particle, won

_NAMES = {
    "business": "사업소득",
    "other": "기타소득",
    "interest": "이자",
    "dividend": "배당금",
    "lottery": "복권 당첨금",
}


def withholding(given: WithholdingArguments, year: TaxYear) -> Answer:
    rules, name = year.rules, _NAMES[given.income_type]
    amount = gross_payment_for(given.amount, given.income_type, rules) if given.after_tax else given.amount
    steps = payment(amount, given.income_type, rules)
    received = figure(steps, "실수령액")
    if given.after_tax:
        lead = f"{with_particle(name, '으로')} 세후 {spoken_won(received)}을 받으려면 세전 {won(amount)}이어야 해요."
    else:
        lead = f"{name} {spoken_won(amount)}에서 세금 {won(amount - received)}을 떼고 {won(received)}을 받아요."
    remark, assumption, choices = _what_follows(given.income_type, amount, rules)
    return estimate(
        year,
        lead=lead,
        headline="세전금액" if given.after_tax else "실수령액",
        steps=steps,
        remarks=[remark],
        assumptions=[assumption],
        choices=choices,
    )


def ends_with_withholding(given: TotalIncomeArguments, rules: Rules) -> bool:
    return given.interest + given.dividends + given.foreign_dividends <= rules["financial_income"].whole("threshold")


def final_withholding(given: TotalIncomeArguments, year: TaxYear) -> Answer:
    """For interest and dividends alone, too small to file. A bare 종합소득세 of zero would read as no tax at all."""
    rules, rule = year.rules, year.rules["financial_withholding"]
    domestic = given.interest + given.dividends
    withheld = domestic - figure(payment(domestic, "interest", rules), "실수령액")
    threshold = spoken_won(rules["financial_income"].whole("threshold"))
    sentences = []
    if domestic:
        sentences.append(f"국내 이자·배당 {spoken_won(domestic)}은 받을 때 세금 {won(withheld)}을 떼요.")
    if given.foreign_dividends:
        sentences.append(
            f"해외 배당 {spoken_won(given.foreign_dividends)}은 받을 때 그 나라 세율로 세금을 떼고, "
            f"그 세율이 {percent(rule.rate())}보다 낮으면 국내에서 차이만큼 더 떼요."
        )
    sentences.append(f"이자·배당이 한 해 {threshold} 이하라 그것으로 끝나고, 종합소득세는 따로 내지 않아요.")
    steps = [CitedStep("받을 때 떼는 세금", withheld, rule, detail="국내분, 지방소득세 포함")] if domestic else []
    steps += [CitedStep("과세표준", 0, rules["financial_income"], detail="종합소득"), CitedStep("산출세액", 0)]
    return estimate(
        year,
        lead=" ".join(sentences),
        headline=steps[0].key if domestic else "결정세액",
        steps=[*steps, *with_local_tax(0, rules["local_tax"])],
        assumptions=["말씀하신 것 외의 소득 없음", "세금 우대 없는 국내 계좌"],
    )


def _what_follows(income_type: IncomeType, amount: int, rules: Rules) -> tuple[str, str, list[Choice]]:
    """A remark on whether a return must follow the withholding, the assumption made, and the buttons."""
    if income_type == "business":
        remark = "미리 내는 세금이라, 다음 해 종합소득세 신고 때 경비와 공제를 반영해 정산해요."
        return remark, "프리랜서로 계속하는 일", [asking("기타소득이면")]
    if income_type == "other":
        limit = spoken_won(rules["other_income_apart"].whole("up_to"))
        remark = f"경비를 뺀 기타소득금액이 한 해 {limit}을 넘으면 종합소득세 신고 때 합산해요."
        expenses = percent(rules["other_income_expenses"].rate())
        return remark, f"강연료·원고료 같은 일회성 수입(경비 {expenses})", [asking("사업소득이면")]
    if income_type == "lottery":
        return "다른 소득과 합치지 않고 이것으로 끝나요.", "복권 한 장의 당첨금, 복권 값은 빼지 않음", []
    threshold = rules["financial_income"].whole("threshold")
    if amount <= threshold:
        return (
            f"이자와 배당을 합쳐 한 해 {spoken_won(threshold)} 이하면 이것으로 끝나요.",
            "세금 우대 없는 국내 계좌",
            [],
        )
    remark = f"이자와 배당이 한 해 {spoken_won(threshold)}을 넘어 종합과세 대상이에요. 세금을 더 낼 수 있어요."
    question = f"{_NAMES[income_type]} {spoken_won(amount)} 종합소득세는?"
    return remark, "세금 우대 없는 국내 계좌", [Choice(label="종합소득세 계산", text=question)]
