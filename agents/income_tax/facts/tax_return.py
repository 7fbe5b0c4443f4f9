"""From several incomes and their expenses, as a person gave them, to the ways of filing 종합소득세."""

from dataclasses import dataclass, replace
from typing import Literal

from agents.core.answer import Choice
from agents.income_tax.annual.elections import Election, elections
from agents.income_tax.annual.taxpayer import Incomes
from agents.income_tax.arguments.incomes import TotalIncomeArguments
from agents.income_tax.calculators.payments import other_income_after_expenses
from agents.income_tax.calculators.rent import Letting
from agents.income_tax.facts.filing import TaxFiling, filing_of
from agents.income_tax.facts.letting import stated_expenses, usual_rent_expenses
from agents.law.arithmetic import excess, percent
from agents.law.estimates import MissingFact
from agents.law.rules import Rule, Rules
from agents.law.years import TaxYear
from korean.writing import spoken_won


@dataclass(frozen=True)
class TaxReturn:
    """A year's incomes, and the cheapest way to file them with the rent taxed apart and together."""

    filing: TaxFiling
    apart: Election | None
    together: Election
    expense_assumptions: tuple[str, ...]

    def elected(self, method: Literal["apart", "together"] | None) -> Election:
        """The way that was asked for if the law allows it, or else the cheaper."""
        if self.apart is None or method == "together":
            return self.together
        return self.apart if method == "apart" or self.apart.burden <= self.together.burden else self.together


def return_of(given: TotalIncomeArguments, letting: Letting, year: TaxYear) -> TaxReturn:
    rules, filing = year.rules, filing_of(given, given.salary, year)
    business, business_assumption = _after_expenses("사업", given.business_revenue, _business_expenses(given))
    rent, rent_assumption, rent_rules = _rent_after_expenses(given, letting, rules)
    incomes = replace(
        filing.taxpayer.incomes,
        business=given.business_income or business,
        rent=rent,
        rent_estimated_by=(*rent_rules, *([rules["deemed_rent_interest"]] if letting.deemed_rent else [])),
        other=other_income_after_expenses(given.other_income, rules),
        interest=given.interest,
        dividends=given.dividends,
        foreign_dividends=given.foreign_dividends,
        foreign_tax=given.foreign_tax or 0,
    )
    _check_incomes(given, incomes, rules)
    filing = replace(filing, taxpayer=replace(filing.taxpayer, incomes=incomes))
    ways = elections(filing.taxpayer, letting, rules)
    assumptions = (
        "사업소득은 경비를 뺀 금액" if given.business_income else business_assumption,
        rent_assumption,
        f"기타소득 필요경비 {percent(rules['other_income_expenses'].rate())}" if given.other_income else "",
    )
    apart = next((way for way in ways if way.rent_apart), None)
    return TaxReturn(filing, apart, next(way for way in ways if not way.rent_apart), assumptions)


def _check_incomes(given: TotalIncomeArguments, incomes: Incomes, rules: Rules) -> None:
    """Asks about what would change the tax, and stops at what is not calculated."""
    is_taxed_together = incomes.financial > rules["financial_income"].whole("threshold")
    if given.foreign_dividends and is_taxed_together and given.foreign_tax is None:
        question = "해외 배당에서 현지에 낸 세금은 공제받을 수 있어요. 한 해에 원화로 얼마를 내셨나요?"
        raise MissingFact("foreign_tax", question, Choice(label="낸 세금 없어요", text="외국납부세액 0원"))
    has_loss = given.business_revenue and _business_expenses(given) > given.business_revenue
    if has_loss and (incomes.wages or incomes.rent or incomes.other or is_taxed_together):
        question = "사업의 적자(결손금)를 다른 소득에서 빼는 계산은 하지 못해요. 경비가 수입보다 큰 게 맞나요?"
        raise MissingFact("expenses", f"{question} 맞다면 홈택스나 세무사에게 확인해 주세요.")
    if not incomes.wages and incomes.business and (given.donations or given.religious_donations):
        raise MissingFact(
            "donations",
            "사업소득만 있으면 기부금은 세액공제가 아니라 장부의 필요경비로 빼요. 경비에 넣어서 다시 알려 주시겠어요?",
            Choice(label="기부금 없이 계산", text="기부금 없이 계산해 줘"),
        )


def _rent_after_expenses(given: TotalIncomeArguments, letting: Letting, rules: Rules) -> tuple[int, str, list[Rule]]:
    """The income, its assumption, and the rule that estimated the expenses if one did.

    Expenses that were given without saying what for belong to the business, if there is one.
    """
    expenses = given.rent_expenses
    if expenses is None and not given.business_revenue:
        expenses = stated_expenses(letting.revenue, given)
    if expenses is None and letting.revenue:
        argument = "rent_expenses" if given.business_revenue else "expenses"
        usual, assumption = usual_rent_expenses(given, letting, rules, argument)
        return excess(letting.revenue, usual), assumption, [rules["rent_expense_rate"]]
    return *_after_expenses("임대", letting.revenue, expenses or 0), []


def _business_expenses(given: TotalIncomeArguments) -> int:
    expenses = stated_expenses(given.business_revenue, given)
    if expenses is None and given.business_revenue and not given.business_income:
        raise MissingFact(
            "expenses",
            "사업 수입에서 뺄 필요경비가 한 해 얼마인가요? 경비율(%)로 알려 주셔도 돼요. "
            "업종별 단순경비율은 홈택스에서 조회할 수 있어요.",
            Choice(label="경비 없이 계산", text="필요경비 0원"),
        )
    return expenses or 0


def _after_expenses(source: str, revenue: int, expenses: int) -> tuple[int, str]:
    """The income, and the assumption that states its expenses."""
    loss = "(결손금은 반영 안 함)" if expenses > revenue else ""
    return excess(revenue, expenses), f"{source} 필요경비 {spoken_won(expenses)}{loss}" if revenue else ""
