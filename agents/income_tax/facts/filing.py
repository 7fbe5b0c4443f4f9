"""From what a person said about their year to a taxpayer, with what was assumed."""

from collections.abc import Sequence
from dataclasses import dataclass, fields, replace

from agents.core.answer import Choice
from agents.income_tax.annual.deductions import mortgage_cap
from agents.income_tax.annual.taxpayer import Claims, Incomes, Taxpayer
from agents.income_tax.arguments.wages import ClaimArguments
from agents.income_tax.calculators.payslip import PaidJob, yearly_premiums
from agents.income_tax.facts.family import Family, family_of
from agents.income_tax.facts.pay import allowances_of, pays_pension, pension_assumption
from agents.law.arithmetic import percent
from agents.law.estimates import YES_OR_NO, MissingFact
from agents.law.rules import Rule, Rules
from agents.law.years import TaxYear
from korean.writing import spoken_won

_CLAIM_FIELDS = {field.name for field in fields(Claims)}
_CARDS = ("credit_card", "debit_card", "cash_receipts", "traditional_market", "transit", "culture")
MEDICAL_CLAIMS = ("medical", "family_medical", "fertility_medical", "premature_medical")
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
    "의료비 세액공제": MEDICAL_CLAIMS,
    "교육비 세액공제": ("education", "child_education", "college_education"),
    "월세 세액공제": ("rent_paid",),
    "기부금 세액공제": ("donations", "religious_donations"),
}


@dataclass(frozen=True)
class TaxFiling:
    taxpayer: Taxpayer
    assumptions: tuple[str, ...]
    remarks: tuple[str, ...]


def filing_of(given: ClaimArguments, salary: int, year: TaxYear) -> TaxFiling:
    """With wages as the only income. `salary` is zero for someone who has none."""
    family = family_of(given, year)
    allowances = allowances_of(given, family.household, year.rules)
    pay = allowances.taxable_pay(salary) if salary else 0
    filing = filing_for(given, [PaidJob(pay)], family, year, allowances.assumption)
    return replace(filing, remarks=(*filing.remarks, allowances.remark))


def filing_for(
    given: ClaimArguments, jobs: Sequence[PaidJob], family: Family, year: TaxYear, on_pay: str = ""
) -> TaxFiling:
    """A bonus is added to the last job. `on_pay` is what was assumed about the pay."""
    jobs = [*jobs[:-1], replace(jobs[-1], wages=jobs[-1].wages + given.bonus)]
    rules, wages, claims = year.rules, sum(job.wages for job in jobs), _claims(given, jobs, year)
    months = len({month for job in jobs for month in job.months})
    on_wages = (on_pay, _premium_assumption(given, months), pension_assumption(given, rules))
    return TaxFiling(
        Taxpayer(Incomes(wages), family.household, claims),
        (*family.assumptions, *(on_wages if wages else ()), *_claim_assumptions(claims, rules)),
        (*family.remarks, family.child_credit_remark),
    )


def _claims(given: ClaimArguments, jobs: Sequence[PaidJob], year: TaxYear) -> Claims:
    claims = Claims(**given.model_dump(include=_CLAIM_FIELDS, exclude_none=True))
    _ask_for_loan_terms(given, year.rules["mortgage_interest"])
    if given.social_insurance:
        pension, health = yearly_premiums(jobs, year.book, year.number, pays_pension=pays_pension(given, year.rules))
        if given.pension_premiums is None:
            claims = replace(claims, pension_premiums=pension.amount, pension_estimated_by=pension.rests_on)
        if given.health_premiums is None:
            claims = replace(claims, health_premiums=health.amount, health_estimated_by=health.rests_on)
    if given.sme_relief or (given.sme_group and "sme_relief" not in given.model_fields_set):
        return replace(claims, sme_relief=True, sme_youth=_is_youth(given, year.rules))
    return claims


def _ask_for_loan_terms(given: ClaimArguments, rule: Rule) -> None:
    """Only if the interest is above the cap that is sure, and a term that is not known could raise it."""
    terms = [given.fixed_rate, given.amortising]
    cap = mortgage_cap(terms, rule)
    if given.mortgage_interest > cap and None in terms:
        argument, question = (
            ("amortising", "거치 기간 없이 원금을 나눠 갚는 대출인가요?")
            if given.amortising is None
            else ("fixed_rate", "고정금리 대출인가요?")
        )
        raise MissingFact(
            argument, f"이자가 {spoken_won(cap)}을 넘으면 대출 조건에 따라 한도가 달라요. {question}", *YES_OR_NO
        )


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


def _premium_assumption(given: ClaimArguments, months: int) -> str:
    if not given.social_insurance:
        return "4대보험료 공제 없음"
    if given.pension_premiums is None and given.health_premiums is None:
        return f"4대보험료는 {months}개월 추정"
    partly_known = None in (given.pension_premiums, given.health_premiums)
    return f"말씀하지 않은 4대보험료는 {months}개월 추정" if partly_known else ""


def claimed(claims: Claims) -> list[str]:
    """The names of the steps that these claims should bring."""
    return [step for step, names in _CLAIMS_BY_STEP.items() if any(getattr(claims, name) for name in names)]


def _claim_assumptions(claims: Claims, rules: Rules) -> list[str]:
    mortgage, donation_limit = rules["mortgage_interest"], percent(rules["donation_credit"].rate("limit"))
    hired_by = rules["sme_hiring"].day("until")
    conditions = {
        f"월세 합계 {spoken_won(claims.rent_paid)}": claims.rent_paid,
        "무주택 세대주": claims.rent_paid or claims.lease_loan or claims.housing_savings,
        f"주택담보대출은 {mortgage.whole('years')}년 이상 등 공제 요건 충족": claims.mortgage_interest,
        "의료비는 한도 없는 본인 등의 몫": claims.medical > rules["medical_credit"].whole("family_cap"),
        "실손보험금 없음": any(getattr(claims, name) for name in MEDICAL_CLAIMS) and not claims.medical_refund,
        "교육비는 본인 몫": claims.education,
        f"일반기부금(소득의 {donation_limit} 한도)": claims.donations,
        "전통시장·대중교통·문화비는 카드 금액과 별도": claims.traditional_market or claims.transit or claims.culture,
        "한 해 내내 감면 기간": claims.sme_relief,
        f"감면은 {hired_by.year}년까지 취업한 경우": claims.sme_relief and rules.day > hired_by,
    }
    others = "말씀하신 것 외의 공제 없음" if claimed(claims) else "그 밖의 공제 없음"
    return [*(condition for condition, applies in conditions.items() if applies), others]
