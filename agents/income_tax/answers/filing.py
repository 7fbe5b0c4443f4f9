"""From what a person said about their year to a taxpayer, and what to tell them about their claims."""

from dataclasses import dataclass, fields, replace

from agents.common.answer import Choice
from agents.common.korean import spoken_won, with_particle
from agents.common.tax.arithmetic import cut, percent
from agents.common.tax.estimates import MissingFact
from agents.common.tax.rules import Rules
from agents.common.tax.years import TaxYear
from agents.income_tax.answers.household import family_of
from agents.income_tax.answers.pay import allowances_of, pays_pension, pension_assumption
from agents.income_tax.arguments.wages import ClaimArguments
from agents.income_tax.calculators.annual import Assessment
from agents.income_tax.calculators.payslip import yearly_premiums
from agents.income_tax.calculators.taxpayer import Claims, Incomes, Taxpayer

_CARDS = ("credit_card", "debit_card", "cash_receipts", "traditional_market", "transit", "culture")
_MEDICAL = ("medical", "family_medical", "fertility_medical", "premature_medical")
_CLAIMS_BY_STEP = {
    "전세대출 공제": ("lease_loan",),
    "주택담보대출 이자 공제": ("mortgage_interest",),
    "주택청약 공제": ("housing_savings",),
    "신용카드 공제": _CARDS,
    "중소기업 취업자 감면": ("sme_relief",),
    "혼인세액공제": ("newly_married",),
    "연금계좌세액공제": ("pension_savings", "irp"),
    "고향사랑기부금 세액공제": ("hometown_donations",),
    "보험료 세액공제": ("insurance", "disability_insurance"),
    "의료비 세액공제": _MEDICAL,
    "교육비 세액공제": ("education", "child_education", "college_education"),
    "월세 세액공제": ("rent_paid",),
    "기부금 세액공제": ("donations", "religious_donations"),
}


@dataclass(frozen=True)
class Filing:
    taxpayer: Taxpayer
    assumptions: tuple[str, ...]
    remarks: tuple[str, ...]


def filing_of(given: ClaimArguments, salary: int, year: TaxYear) -> Filing:
    """With wages as the only income. `salary` is zero for someone who has none."""
    rules, family = year.rules, family_of(given, year)
    allowances = allowances_of(given, family.household, rules)
    wages = (allowances.taxable_pay(salary) if salary else 0) + given.bonus
    claims = _claims(given, wages, year)
    on_wages = (allowances.assumption, _premium_assumption(given), pension_assumption(given, rules))
    return Filing(
        Taxpayer(Incomes(wages), family.household, claims),
        (*family.assumptions, *(on_wages if wages else ()), *_claim_assumptions(claims, rules)),
        (*family.remarks, family.child_credit_remark, allowances.remark),
    )


def _claims(given: ClaimArguments, wages: int, year: TaxYear) -> Claims:
    pension = health = 0
    if given.social_insurance:
        pension, health = yearly_premiums(wages, year.book, year.number, pays_pension=pays_pension(given, year.rules))
    stated = given.model_dump(include={field.name for field in fields(Claims)}, exclude_none=True)
    claims = Claims(**{"pension_premiums": pension, "health_premiums": health, **stated})
    if given.sme_relief or (given.sme_group and "sme_relief" not in given.model_fields_set):
        return replace(claims, sme_relief=True, sme_youth=_is_youth(given, year.rules))
    return claims


def _is_youth(given: ClaimArguments, rules: Rules) -> bool:
    if given.sme_group:
        return given.sme_group == "youth"
    age = rules["sme_youth"].whole("age")
    if given.age is not None and given.age <= age:
        return True
    raise MissingFact(
        "sme_group",
        f"중소기업 취업자 감면은 청년(취업할 때 만 {age}세 이하)이면 감면율이 더 높아요. 어느 쪽에 해당하세요?",
        *(Choice(label=group, text=group) for group in ("청년", "고령자·장애인·경력단절")),
    )


def _premium_assumption(given: ClaimArguments) -> str:
    if not given.social_insurance:
        return "4대보험료 공제 없음"
    if given.pension_premiums is None and given.health_premiums is None:
        return "4대보험료는 12개월 추정"
    return "말씀하지 않은 4대보험료는 12개월 추정" if None in (given.pension_premiums, given.health_premiums) else ""


def _claimed(claims: Claims) -> list[str]:
    return [step for step, names in _CLAIMS_BY_STEP.items() if any(getattr(claims, name) for name in names)]


def _claim_assumptions(claims: Claims, rules: Rules) -> list[str]:
    mortgage, donation_limit = rules["mortgage_interest"], percent(rules["donation_credit"].rate("limit"))
    conditions = {
        "무주택 세대주": claims.rent_paid or claims.lease_loan or claims.housing_savings,
        f"주택담보대출은 {mortgage.whole('years')}년 이상 등 공제 요건 충족": claims.mortgage_interest,
        "의료비는 한도 없는 본인 등의 몫": claims.medical > rules["medical_credit"].whole("family_cap"),
        "실손보험금 없음": any(getattr(claims, name) for name in _MEDICAL) and not claims.medical_refund,
        "교육비는 본인 몫": claims.education,
        f"일반기부금(소득의 {donation_limit} 한도)": claims.donations,
        "전통시장·대중교통·문화비는 카드 금액과 별도": claims.traditional_market or claims.transit or claims.culture,
        "한 해 내내 감면 기간": claims.sme_relief,
    }
    others = "말씀하신 것 외의 공제 없음" if _claimed(claims) else "그 밖의 공제 없음"
    return [*(condition for condition, applies in conditions.items() if applies), others]


def claim_remarks(taxpayer: Taxpayer, assessment: Assessment, rules: Rules) -> list[str]:
    """Why something that was claimed is missing from the steps, or counts for less than was paid."""
    shown = {step.name for step in assessment.steps}
    missing = [name for name in _claimed(taxpayer.claims) if name not in shown]
    wages = taxpayer.incomes.wages
    if not wages:
        return [f"{with_particle(', '.join(missing), '은')} 반영하지 않았어요."] if missing else []
    reasons = _reasons(taxpayer, assessment, rules)
    remarks = [reasons[name] for name in missing if name in reasons]
    if not assessment.tax and _claimed(taxpayer.claims):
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
    return [*remarks, *_caps(taxpayer, shown, rules)]


def _reasons(taxpayer: Taxpayer, assessment: Assessment, rules: Rules) -> dict[str, str]:
    wages, claims, reasons = taxpayer.incomes.wages, taxpayer.claims, {}
    floors = {
        "신용카드 공제": (rules["card_deduction"], claims.card_spending),
        "의료비 세액공제": (rules["medical_credit"], sum(getattr(claims, n) for n in _MEDICAL) - claims.medical_refund),
    }
    for name, (rule, spent) in floors.items():
        if spent <= (floor := cut(wages * rule.rate("floor"))):
            share = percent(rule.rate("floor"))
            reasons[name] = f"{name}는 총급여의 {share}({spoken_won(floor)})를 넘게 쓴 금액부터 받아요."
    if assessment.income > (limit := rules["rent_credit"].whole("income_limit")):
        reasons["월세 세액공제"] = f"월세 세액공제는 종합소득금액 {spoken_won(limit)} 이하일 때만 받아요."
    for name, key in (("월세 세액공제", "rent_credit"), ("주택청약 공제", "housing_savings")):
        if wages > (limit := rules[key].whole("wage_limit")):
            reasons[name] = f"{name}는 총급여 {spoken_won(limit)} 이하일 때만 받아요."
    return reasons


def _caps(taxpayer: Taxpayer, shown: set[str], rules: Rules) -> list[str]:
    claims, pension, mortgage = taxpayer.claims, rules["pension_account"], rules["mortgage_interest"]
    savings = min(claims.pension_savings, pension.whole("savings_cap"))
    caps = [
        ("연금계좌세액공제", "연금저축은", claims.pension_savings, pension.whole("savings_cap")),
        ("연금계좌세액공제", "연금저축과 IRP는 합쳐서", savings + claims.irp, pension.whole("cap")),
        ("보험료 세액공제", "보장성 보험료는", claims.insurance, rules["insurance_credit"].whole("cap")),
        ("월세 세액공제", "월세는", claims.rent_paid, rules["rent_credit"].whole("cap")),
        (
            "교육비 세액공제",
            "자녀 교육비는 1명당",
            claims.child_education,
            rules["education_credit"].whole("school_cap"),
        ),
        (
            "교육비 세액공제",
            "대학 교육비는 1명당",
            claims.college_education,
            rules["education_credit"].whole("college_cap"),
        ),
    ]
    remarks = [
        f"{what} {spoken_won(cap)}까지만 인정돼요." for step, what, paid, cap in caps if step in shown and paid > cap
    ]
    if claims.mortgage_interest > mortgage.whole("cap"):
        remarks.append(
            f"주택담보대출 이자는 기본 한도 {spoken_won(mortgage.whole('cap'))}으로 계산했어요. "
            f"고정금리나 비거치식이면 한도가 최대 {spoken_won(mortgage.whole('cap_both'))}이에요."
        )
    return remarks
