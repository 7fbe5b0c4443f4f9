"""Telling a person why a deduction or credit that they named counts for less, or for nothing."""

from agents.income_tax.annual.assessment import Assessment
from agents.income_tax.annual.deductions import mortgage_cap
from agents.income_tax.annual.taxpayer import Claims, Taxpayer
from agents.income_tax.facts.filing import MEDICAL_CLAIMS, claimed
from agents.law.arithmetic import cut, percent
from agents.law.rules import Rules
from agents.law.years import has_ended
from korean.writing import spoken_won, with_particle, won

_TEMPORARY = {"혼인세액공제": "marriage_credit", "신용카드 공제": "card_deduction", "주택청약 공제": "housing_savings"}
"""The steps whose rules have an end, and those rules."""


def claim_remarks(taxpayer: Taxpayer, assessment: Assessment, rules: Rules) -> list[str]:
    """Why something that was claimed is missing from the steps, or counts for less than was paid."""
    shown = {step.name for step in assessment.steps}
    missing = [name for name in claimed(taxpayer.claims) if name not in shown]
    if not taxpayer.incomes.wages:
        return [f"{with_particle(', '.join(missing), '은')} 반영하지 않았어요."] if missing else []
    reasons = _reasons(taxpayer, assessment, rules) | _endings(rules) if missing else {}
    remarks = [reasons[name] for name in missing if name in reasons]
    if not assessment.tax and claimed(taxpayer.claims):
        remarks.append("공제는 낼 세금이 없어질 때까지만 반영돼요.")
    elif "표준세액공제" in shown:
        remarks.append("건강·고용보험료 등을 항목별로 공제받는 것보다 표준세액공제가 유리해요.")
    elif unneeded := [name for name in missing if name not in reasons]:
        remarks.append(f"{with_particle(', '.join(unneeded), '은')} 공제 한도가 남지 않아 반영되지 않았어요.")
    extra = rules["extra_deduction"]
    if taxpayer.household.woman_householder and assessment.income > (limit := extra.whole("woman_income_limit")):
        remarks.append(f"부녀자 공제는 소득금액 {spoken_won(limit)} 이하일 때만 받아요.")
    if taxpayer.claims.previous_spending and not rules.get("card_growth"):
        remarks.append("이 해에는 카드 사용 증가분 공제가 없어서 전년도 사용액은 쓰지 않았어요.")
    return [*remarks, *_caps(taxpayer.claims, shown, rules)]


def named_claims(taxpayer: Taxpayer, assessment: Assessment) -> list[str]:
    """The deductions and credits that the asker's own facts bring."""
    return [*claimed(taxpayer.claims), *(["자녀세액공제"] if assessment.due.get("자녀세액공제") else [])]


def claims_lead(names: list[str], assessment: Assessment) -> str:
    """What each of these deductions and credits comes to."""
    applied = {step.name: step.amount for step in assessment.steps}
    sentences = []
    for name in names:
        amount = applied.get(name, 0)
        due = assessment.due.get(name, amount)
        if due > amount:
            sentences.append(
                f"{with_particle(name, '은')} 계산상 {won(due)}이지만, 실제로 공제되는 금액은 {won(amount)}이에요."
            )
        else:
            is_deduction = amount and name.endswith(" 공제")
            aside = "(세금이 아니라 소득에서 빼는 금액)" if is_deduction else ""
            sentences.append(f"{with_particle(name, '은')} {won(amount)}{aside}이에요.")
    return " ".join(sentences)


def _reasons(taxpayer: Taxpayer, assessment: Assessment, rules: Rules) -> dict[str, str]:
    wages, claims, reasons = taxpayer.incomes.wages, taxpayer.claims, {}
    medical = sum(getattr(claims, name) for name in MEDICAL_CLAIMS) - claims.medical_refund
    floors = {
        "신용카드 공제": (rules.get("card_deduction"), claims.card_spending),
        "의료비 세액공제": (rules["medical_credit"], medical),
    }
    for name, (rule, spent) in floors.items():
        if rule and spent <= (floor := cut(wages * rule.rate("floor"))):
            share = percent(rule.rate("floor"))
            reasons[name] = f"{name}는 총급여의 {share}({spoken_won(floor)})를 넘게 쓴 금액부터 받아요."
    if assessment.income > (limit := rules["rent_credit"].whole("income_limit")):
        reasons["월세 세액공제"] = f"월세 세액공제는 종합소득금액 {spoken_won(limit)} 이하일 때만 받아요."
    for name, key in (("월세 세액공제", "rent_credit"), ("주택청약 공제", "housing_savings")):
        if (rule := rules.get(key)) and wages > (limit := rule.whole("wage_limit")):
            reasons[name] = f"{name}는 총급여 {spoken_won(limit)} 이하일 때만 받아요."
    return reasons


def _endings(rules: Rules) -> dict[str, str]:
    return {
        name: f"{has_ended(rule)} {rule.since.year - 1}년 몫은 {rule.since.year - 1}년 귀속 연말정산에서 받아요."
        for name, key in _TEMPORARY.items()
        if (rule := rules.ended(key))
    }


def _caps(claims: Claims, shown: set[str], rules: Rules) -> list[str]:
    pension, education = rules["pension_account"], rules["education_credit"]
    interest_cap = mortgage_cap([claims.fixed_rate, claims.amortising], rules["mortgage_interest"])
    savings = min(claims.pension_savings, pension.whole("savings_cap"))
    caps = [
        ("연금계좌세액공제", "연금저축은", claims.pension_savings, pension.whole("savings_cap")),
        ("연금계좌세액공제", "연금저축과 IRP는 합쳐서", savings + claims.irp, pension.whole("cap")),
        ("보험료 세액공제", "보장성 보험료는", claims.insurance, rules["insurance_credit"].whole("cap")),
        ("주택담보대출 이자 공제", "주택담보대출 이자는", claims.mortgage_interest, interest_cap),
        ("월세 세액공제", "월세는", claims.rent_paid, rules["rent_credit"].whole("cap")),
        ("교육비 세액공제", "자녀 교육비는 1명당", claims.child_education, education.whole("school_cap")),
        ("교육비 세액공제", "대학 교육비는 1명당", claims.college_education, education.whole("college_cap")),
    ]
    return [
        f"{what} {spoken_won(cap)}까지만 인정돼요." for step, what, paid, cap in caps if step in shown and paid > cap
    ]
