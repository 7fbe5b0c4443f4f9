"""Rent from homes, and 종합소득세 over several incomes. Either tool gives the same figures for the same facts."""

from agents.core.answer import Answer, Choice
from agents.income_tax.annual.elections import Election
from agents.income_tax.answers.claims import claim_remarks
from agents.income_tax.answers.payments import ends_with_withholding, final_withholding
from agents.income_tax.answers.settlement import settle
from agents.income_tax.answers.wording import tax_is
from agents.income_tax.arguments.incomes import RentArguments, TotalIncomeArguments
from agents.income_tax.calculators.rent import Letting, may_be_taxed_apart
from agents.income_tax.facts.letting import (
    is_costly,
    is_exempt,
    letting_assumptions,
    letting_of,
    one_home_caveat,
    stated_expenses,
)
from agents.income_tax.facts.tax_return import TaxReturn, return_of
from agents.law.estimates import MissingFact, asking, estimate
from agents.law.income_rates import with_local_tax
from agents.law.rules import Rules
from agents.law.steps import CitedStep, nonzero, plus
from agents.law.years import TaxYear
from korean.writing import spoken_won, won

_RENT_ALONE = "산출세액"
"""The headline of the tax on rent alone. As 결정세액, a follow-up would compare it with the tax on all income."""


def rent_tax(given: RentArguments, year: TaxYear) -> Answer:
    """The tax on the rent alone, if it may be taxed apart. Otherwise it is one of several incomes."""
    if not given.rent_income and not given.deposits and not is_exempt(given, year.rules):
        raise MissingFact("rent_income", "월세 수입이 한 해에 얼마인가요?")
    everything = TotalIncomeArguments(**given.model_dump(exclude_unset=True))
    letting = letting_of(given, year.rules)
    if not letting.revenue:
        return _untaxed_rent(given, letting, year)
    if given.method == "together" or not may_be_taxed_apart(letting, year.rules):
        return _together(everything, letting, year)
    return _rent_apart(everything, letting, year)


def total_income_tax(given: TotalIncomeArguments, year: TaxYear) -> Answer:
    lets_homes = given.rent_income or given.deposits
    financial = given.interest or given.dividends or given.foreign_dividends
    business_or_fees = given.business_revenue or given.business_income or given.other_income
    others = business_or_fees or financial
    if not (lets_homes or others or given.salary):
        question = "어떤 소득이 한 해에 얼마 있나요? ‘연봉 5천, 프리랜서 수입 2천’처럼 알려 주세요."
        raise MissingFact("business_revenue", question)
    if lets_homes and not others and given.paid_tax is None and (given.method == "apart" or not given.salary):
        return rent_tax(given, year)
    only_financial = not (lets_homes or given.salary or business_or_fees)
    if only_financial and given.paid_tax is None and ends_with_withholding(given, year.rules):
        return final_withholding(given, year)
    return _together(given, letting_of(given, year.rules), year)


def _untaxed_rent(given: RentArguments, letting: Letting, year: TaxYear) -> Answer:
    exempt = is_exempt(given, year.rules)
    rule = year.rules["rent_exemption" if exempt else "deemed_rent"]
    price = spoken_won(year.rules["rent_exemption"].whole("price_limit"))
    reason = f"기준시가 {price} 이하 1주택의 임대 수입은 비과세라서" if exempt else "월세 없이 그 보증금만 받으면"
    return estimate(
        year,
        lead=f"{reason} 임대소득세는 {won(0)}이에요.",
        headline=_RENT_ALONE,
        steps=[CitedStep(_RENT_ALONE, 0, rule, detail="과세 대상 아님"), *with_local_tax(0, year.rules["local_tax"])],
        assumptions=letting_assumptions(given, letting, year.rules),
    )


def _rent_apart(given: TotalIncomeArguments, letting: Letting, year: TaxYear) -> Answer:
    # The tax apart does not depend on the expenses, so it is given without a comparison rather than ask for them.
    unknown_expenses = is_costly(given, year.rules) and stated_expenses(letting.revenue, given) is None
    comparable = not unknown_expenses and not _other_income_unknown(given)
    filed = return_of(given.model_copy(update={"rent_expenses": 0}) if unknown_expenses else given, letting, year)
    assert filed.apart, "the caller saw that the rent may be taxed apart"
    steps = [*filed.apart.rent_apart, *with_local_tax(filed.apart.rent_tax, year.rules["local_tax"])]
    lead = tax_is(f"임대 수입 연 {spoken_won(letting.revenue)}을 분리과세하면 소득세는", steps)
    return estimate(
        year,
        lead=f"{lead} {one_home_caveat(given, year.rules)}".strip(),
        headline=_RENT_ALONE,
        steps=steps,
        remarks=[
            _comparison(filed) if comparable else "",
            f"연봉에 붙는 소득세 {won(filed.apart.assessment.tax)}은 따로예요." if given.salary else "",
        ],
        assumptions=[
            *letting_assumptions(given, letting, year.rules),
            _other_income_assumption(given, year.rules),
            *(filed.expense_assumptions if comparable else ()),
            *(filed.filing.assumptions if comparable or given.salary else ()),
        ],
        choices=[asking("종합과세하면"), *([] if given.registered else [asking("등록임대주택이면")])],
    )


def _other_income_unknown(given: TotalIncomeArguments) -> bool:
    return given.other_income_high and not (given.salary or given.business_revenue or given.business_income)


def _other_income_assumption(given: TotalIncomeArguments, rules: Rules) -> str:
    if given.other_income_high:
        return f"다른 소득금액 {spoken_won(rules['rent_apart'].whole('other_income_limit'))} 초과"
    return f"다른 소득은 연봉 {spoken_won(given.salary)}뿐" if given.salary else "다른 소득 없음"


def _together(given: TotalIncomeArguments, letting: Letting, year: TaxYear) -> Answer:
    if _other_income_unknown(given):
        raise MissingFact("salary", "종합과세는 다른 소득과 합쳐서 계산해요. 세전 연봉이 얼마인가요?")
    rules, filed = year.rules, return_of(given, letting, year)
    chosen = filed.elected(given.method)
    behind_rent = [rule for step in chosen.rent_apart for rule in step.depends_on]
    rent = plus("임대소득 분리과세 세액", chosen.rent_tax, rules["rent_apart"], rests_on=behind_rent)
    steps = [*chosen.assessment.steps, *nonzero(rent)]
    if given.paid_tax is None:
        steps += with_local_tax(chosen.tax, rules["local_tax"])
        lead, headline = tax_is(f"{_incomes(given, letting)}의 {year.number}년 종합소득세는", steps), "결정세액"
    else:
        settlement = settle(chosen.tax, given.paid_tax, rules)
        steps += settlement.steps
        lead, headline = f"{year.number}년 종합소득세 신고에서는 {settlement.sentence}", settlement.headline
    lets_homes = given.rent_income or given.deposits
    choices: list[Choice] = [asking("종합과세하면" if chosen.rent_apart else "분리과세하면")] if filed.apart else []
    return estimate(
        year,
        lead=f"{lead} {one_home_caveat(given, rules)}".strip(),
        headline=headline,
        steps=steps,
        remarks=[
            _comparison(filed),
            *_remarks(given, letting, chosen, rules),
            *filed.filing.remarks,
            *claim_remarks(filed.filing.taxpayer, chosen.assessment, rules),
        ],
        assumptions=[
            "말씀하신 것 외의 소득 없음",
            *(letting_assumptions(given, letting, rules) if lets_homes else ()),
            *filed.expense_assumptions,
            *filed.filing.assumptions,
        ],
        choices=choices,
    )


def _incomes(given: TotalIncomeArguments, letting: Letting) -> str:
    amounts = {
        "연봉": given.salary,
        "사업소득" if given.business_income else "사업 수입": given.business_income or given.business_revenue,
        "임대 수입": letting.revenue or given.rent_income,
        "이자": given.interest,
        "배당": given.dividends + given.foreign_dividends,
        "기타소득": given.other_income,
    }
    return ", ".join(f"{name} {spoken_won(amount)}" for name, amount in amounts.items() if amount) or "그 소득"


def _comparison(filed: TaxReturn) -> str:
    if not filed.apart:
        return ""
    apart, together = filed.apart.burden, filed.together.burden
    if apart == together:
        return "임대소득은 분리과세와 종합과세의 세금이 같아요."
    lower, higher = ("분리과세", "종합과세") if apart < together else ("종합과세", "분리과세")
    return f"임대소득은 {lower}가 유리해요. {higher}보다 소득세가 {won(abs(apart - together))} 적어요."


def _remarks(given: TotalIncomeArguments, letting: Letting, chosen: Election, rules: Rules) -> list[str]:
    remarks = []
    threshold = rules["financial_income"].whole("threshold")
    if not may_be_taxed_apart(letting, rules):
        limit = spoken_won(rules["rent_apart"].whole("revenue_limit"))
        remarks.append(f"임대 수입이 {limit}을 넘어 분리과세는 고를 수 없어요.")
    if 0 < (financial := given.interest + given.dividends + given.foreign_dividends) <= threshold:
        remarks.append(f"이자·배당은 {spoken_won(threshold)} 이하라 받을 때 떼는 세금으로 끝나고, 합산하지 않아요.")
    if chosen.final_withholding:
        remarks.append("기타소득은 받을 때 뗀 세금으로 끝내는 쪽이 유리해서 합산하지 않았어요.")
    if given.paid_tax is None and (given.salary or given.business_revenue or financial > threshold):
        remarks.append(
            "신고할 때는 이미 원천징수된 세금을 빼고 정산해요. 기납부세액을 알려 주시면 차액도 계산해 드려요."
        )
    return remarks
