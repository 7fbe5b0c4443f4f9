"""Whether card or medical spending is above the share of pay from which it counts."""

from agents.core.answer import Answer
from agents.income_tax.arguments.eligibility import ThresholdArguments
from agents.income_tax.eligibility.own_pay import pay_assumption, saving_remark, wages_of
from agents.income_tax.eligibility.verdicts import verdict
from agents.law.arithmetic import cut, excess, percent
from agents.law.steps import CitedStep, less, nonzero
from agents.law.years import TaxYear, has_ended
from korean.writing import spoken_won

_CARDS = ("credit_card", "debit_card", "cash_receipts")
_MEDICAL = ("medical", "family_medical")


def threshold(given: ThresholdArguments, year: TaxYear) -> Answer:
    is_cards = given.spending == "cards"
    key, what, names = ("card_deduction", "카드 사용액", _CARDS) if is_cards else ("medical_credit", "의료비", _MEDICAL)
    if ended := year.rules.ended(key):
        return verdict(year, False, has_ended(ended), [ended])
    rule = year.rules[key]
    share = percent(rule.rate("floor"))
    wages = wages_of(given, year, f"{what} 공제는 총급여의 {share}를 넘게 써야 받아요.")
    floor, spent = cut(wages * rule.rate("floor")), sum(getattr(given, name) for name in names)
    repaid = 0 if is_cards else given.medical_refund
    counted, line = excess(spent, repaid), f"총급여 {spoken_won(wages)}의 {share}인 {spoken_won(floor)}"
    passes = counted > floor if spent else None
    subject = f"{'실손보험금을 뺀 ' if repaid else ''}{what} {spoken_won(counted)}이"
    reasons = {
        None: f"{line}을 넘게 써야 하고, 넘는 {what}부터 공제돼요.",
        True: f"{subject} {line}을 넘어서, 넘는 {spoken_won(counted - floor)}이 공제 대상이에요.",
        False: f"{subject} {line}을 넘지 않아서 공제받지 못해요.",
    }
    steps = [CitedStep("공제 문턱", floor, rule, detail=f"총급여의 {share}")]
    if spent:
        paid = [CitedStep(what, spent), *nonzero(less("실손보험금", repaid))]
        steps = [*paid, less("공제 문턱", floor, rule, steps[0].detail), CitedStep("공제 대상", excess(counted, floor))]
    advice = (
        "신용카드, 체크카드, 현금영수증을 모두 합쳐서 봐요."
        if is_cards
        else "부양하는 가족의 의료비도 합치고, 실손보험금으로 돌려받은 금액은 빼요."
    )
    return verdict(
        year,
        passes,
        reasons[passes],
        [rule],
        steps=steps if spent else (),
        remarks=[saving_remark(given, year, *names, "medical_refund") if passes else "", advice],
        assumptions=[pay_assumption(given), "한 해 내내 근무"],
    )
