"""A year's tax on wages, its settlement (연말정산), and the tax on a given 과세표준."""

from agents.core.answer import Answer, Choice
from agents.core.arguments import Values
from agents.income_tax.annual.assessment import assess
from agents.income_tax.answers.claims import claim_remarks, claims_lead, named_claims
from agents.income_tax.answers.settlement import settle, tax_paid
from agents.income_tax.answers.wording import TAKE_HOME, tax_is
from agents.income_tax.arguments.incomes import TaxBaseArguments
from agents.income_tax.arguments.wages import ClaimArguments, RefundArguments, WageTaxArguments
from agents.income_tax.calculators.payslip import PaidJob
from agents.income_tax.facts.filing import filing_of
from agents.law.arithmetic import cut, excess, percent
from agents.law.estimates import asking, estimate
from agents.law.income_rates import basic_tax_step, with_local_tax
from agents.law.steps import CitedStep, plus
from agents.law.years import TaxYear
from korean.writing import spoken_won, won

_BONUS_IS_SETTLED = "받는 달에 떼는 금액은 이와 다를 수 있고, 차이는 연말정산에서 맞춰요. 4대보험료는 따로예요."


def wage_tax(given: WageTaxArguments, year: TaxYear) -> Answer:
    filing = filing_of(given, given.salary, year)
    assessment = assess(filing.taxpayer, year.rules)
    steps = [*assessment.steps, *with_local_tax(assessment.tax, year.rules["local_tax"])]
    pay = f"연봉 {spoken_won(given.salary)}" + (f"과 상여금 {spoken_won(given.bonus)}" if given.bonus else "")
    lead, headline, aside = tax_is(f"{pay}의 {year.number}년 소득세는", steps), "결정세액", ""
    if given.bonus:
        extra = _added_by_bonus(given, assessment.tax, year)
        if given.bonus_asked:
            steps.append(extra)
            lead, headline, aside = _bonus_lead(given, extra.amount, year), extra.key, _BONUS_IS_SETTLED
        else:
            lead += f" 이 중 상여금 때문에 늘어나는 소득세는 {won(extra.amount)}이에요."
    if given.claim_asked and (names := named_claims(filing.taxpayer, assessment)):
        lead = f"{claims_lead(names, assessment)} 이를 반영한 {lead}"
        headline = next((step.key for step in steps if step.name in names), headline)
    return estimate(
        year,
        lead=lead,
        headline=headline,
        steps=steps,
        remarks=[
            aside,
            *filing.remarks,
            *claim_remarks(filing.taxpayer, assessment, year.rules),
        ],
        assumptions=filing.assumptions,
        choices=[
            TAKE_HOME,
            Choice(label="연말정산 환급액", text="연말정산 환급액은?"),
            *_savings(given, assessment.tax, year),
        ],
    )


def implied_question(values: Values) -> dict[str, str]:
    """Someone who names a bonus and no salary is asking about the bonus."""
    return {"bonus_asked": "true"} if values.get("bonus") and not values.get("salary") else {}


def _added_by_bonus(given: WageTaxArguments, tax: int, year: TaxYear) -> CitedStep:
    without = filing_of(given.model_copy(update={"bonus": 0}), given.salary, year)
    return CitedStep("상여금 몫의 소득세", excess(tax, assess(without.taxpayer, year.rules).tax), detail="결정세액 중")


def _bonus_lead(given: WageTaxArguments, extra: int, year: TaxYear) -> str:
    total = extra + cut(extra * year.rules["local_tax"].rate())
    with_local = f" 지방소득세를 더하면 {won(total)}이에요." if extra else ""
    pay = f"연봉 {spoken_won(given.salary)}에 상여금 {spoken_won(given.bonus)}"
    return f"{pay}을 더 받으면 {year.number}년 소득세가 {won(extra)} 늘어요.{with_local}"


def _savings(given: ClaimArguments, tax: int, year: TaxYear) -> list[Choice]:
    if not tax or given.pension_savings or given.irp:
        return []
    return [asking(f"연금저축 {spoken_won(year.rules['pension_account'].whole('savings_cap'))} 넣으면")]


def refund(given: RefundArguments, year: TaxYear) -> Answer:
    filing = filing_of(given, given.salary, year)
    assessment = assess(filing.taxpayer, year.rules)
    job = PaidJob(filing.taxpayer.incomes.wages)
    paid, how_paid = tax_paid(given, job, filing.taxpayer.household, assessment, year)
    settlement = settle(assessment.tax, paid.amount, year.rules, paid.rests_on)
    return estimate(
        year,
        lead=f"연봉 {spoken_won(given.salary)}의 {year.number}년 연말정산에서는 {settlement.sentence}",
        headline=settlement.headline,
        steps=[*assessment.steps, *settlement.steps],
        remarks=[*filing.remarks, *claim_remarks(filing.taxpayer, assessment, year.rules)],
        assumptions=[how_paid, *filing.assumptions],
        choices=[*_savings(given, assessment.tax, year), TAKE_HOME],
    )


def tax_on_base(given: TaxBaseArguments, year: TaxYear) -> Answer:
    computed, local_rule = basic_tax_step(given.base, year.rules), year.rules["local_tax"]
    local = cut(computed.amount * local_rule.rate())
    slices = year.rules["basic_rates"].scale().slices(given.base)
    working = " + ".join(f"{spoken_won(cut(part))} × {percent(rate)}" for part, rate in slices)
    band = f"({computed.detail})" if computed.detail else ""
    return estimate(
        year,
        lead=f"과세표준 {spoken_won(given.base)}{band}의 소득세 산출세액은 {won(computed.amount)}이에요.",
        headline="산출세액",
        steps=[
            CitedStep("과세표준", given.base),
            computed,
            plus("지방소득세", local, local_rule, percent(local_rule.rate())),
            CitedStep("세금 합계", computed.amount + local),
        ],
        remarks=[
            f"구간마다 세율이 달라서 {working}로 계산했어요." if working else "",
            "과세표준은 연봉이 아니라 소득공제를 모두 뺀 금액이에요.",
        ],
        assumptions=["종합소득 기본세율", "세액공제 전"],
    )
