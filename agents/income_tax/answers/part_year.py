"""The tax and the 연말정산 of someone who joined, left or changed jobs during the year."""

from agents.core.answer import Answer, Choice
from agents.income_tax.annual.assessment import Assessment, assess
from agents.income_tax.answers.claims import claim_remarks
from agents.income_tax.answers.settlement import settle, tax_paid
from agents.income_tax.answers.wording import tax_is
from agents.income_tax.arguments.part_year import EARLIER_TAX, PartYearArguments
from agents.income_tax.facts.family import family_of
from agents.income_tax.facts.filing import TaxFiling, claimed, filing_for
from agents.income_tax.facts.jobs import Employment, employment_of
from agents.income_tax.facts.pay import allowances_of
from agents.law.arithmetic import MONTHS
from agents.law.estimates import MissingFact, estimate
from agents.law.income_rates import with_local_tax
from agents.law.rules import Rules
from agents.law.steps import CitedStep, less, plus
from agents.law.years import TaxYear
from korean.writing import spoken_won

_WHILE_EMPLOYED = (
    "보험료, 의료비, 교육비, 카드, 월세, 주택자금은 일한 기간에 쓴 것만 공제돼요. "
    "연금계좌와 기부금은 한 해 전체가 돼요."
)


def part_year(given: PartYearArguments, year: TaxYear) -> Answer:
    rules, family = year.rules, family_of(given, year)
    allowances = allowances_of(given, family.household, rules)
    employment = employment_of(given, allowances, year.number)
    months = employment.months
    filing = filing_for(
        given.model_copy(update={"rent_paid": given.rent_paid * months // MONTHS}), employment.jobs, family, year
    )
    rent = f"월세는 한 해 치 중 일한 {months}개월분" if given.rent_paid and months < MONTHS else ""
    assessment = assess(filing.taxpayer, rules)
    steps, how_paid = [*_pay_steps(employment, rules), *assessment.steps], ""
    pay = f"{'두 직장을 합친 ' if employment.earlier else ''}총급여 {spoken_won(filing.taxpayer.incomes.wages)}"
    wants_refund = given.refund_asked or given.paid_by_table or given.earlier_tax is not None
    if wants_refund or given.paid_tax is not None:
        earlier = _earlier_tax(given, employment, rules)
        paid, how_paid = tax_paid(given, employment.current, family.household, assessment, year)
        settlement = settle(assessment.tax, paid.amount, rules, paid.rests_on, earlier)
        steps += settlement.steps
        lead, headline = f"{pay}의 {year.number}년 연말정산에서는 {settlement.sentence}", settlement.headline
    else:
        steps += with_local_tax(assessment.tax, rules["local_tax"])
        lead, headline = tax_is(f"{pay}의 {year.number}년 소득세는", steps), "결정세액"
    return estimate(
        year,
        lead=lead,
        headline=headline,
        steps=steps,
        remarks=[*_remarks(employment, filing, assessment, rules), allowances.remark],
        assumptions=[*employment.assumptions, how_paid, rent, *filing.assumptions],
        choices=[] if how_paid else [Choice(label="연말정산 환급액", text="연말정산 환급액은?")],
    )


def _pay_steps(employment: Employment, rules: Rules) -> list[CitedStep]:
    if not employment.earlier:
        return []
    return [
        CitedStep("이 회사 급여", employment.current.wages),
        plus("전 직장 급여", employment.earlier.wages, rules["new_employer"]),
    ]


def _earlier_tax(given: PartYearArguments, employment: Employment, rules: Rules) -> list[CitedStep]:
    """The earlier employer settled with the leaver, so what stays paid is its 결정세액 and not all that it withheld."""
    if not employment.earlier:
        return []
    if given.earlier_tax is None:
        raise MissingFact("earlier_tax", EARLIER_TAX.ask, Choice(label="0원이에요", text="전 직장 결정세액 0원"))
    if given.earlier_tax > employment.earlier.wages:
        raise MissingFact("earlier_tax", f"전 직장 결정세액이 그곳의 급여보다 많아요. {EARLIER_TAX.ask}")
    return [less("전 직장 결정세액", given.earlier_tax, rules["new_employer"])]


def _remarks(employment: Employment, filing: TaxFiling, assessment: Assessment, rules: Rules) -> list[str]:
    may = rules["annual_return"].whole("month")
    remarks = [*filing.remarks, *claim_remarks(filing.taxpayer, assessment, rules)]
    if employment.months < MONTHS:
        remarks.append(_WHILE_EMPLOYED if claimed(filing.taxpayer.claims) else "기본공제는 한 해 치를 다 받아요.")
    if employment.current.months[-1] < MONTHS:
        remarks.append(f"퇴사할 때 회사가 기본적인 공제만으로 정산해요. 빠진 공제는 다음 해 {may}월에 신고해서 받아요.")
    elif employment.earlier:
        remarks.append(f"전 직장의 원천징수영수증을 회사에 내면 합쳐서 정산해요. 못 내면 {may}월에 직접 신고해야 해요.")
    return remarks
