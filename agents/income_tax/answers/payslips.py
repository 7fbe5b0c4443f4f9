"""Monthly take-home, and the gross pay that a take-home needs."""

from dataclasses import dataclass, replace

from agents.core.answer import Answer, Choice
from agents.income_tax.answers.wording import YEARLY_TAX, figure
from agents.income_tax.arguments.wages import PAYSLIP_ITEMS, GrossPayArguments, PayslipArguments, TakeHomeArguments
from agents.income_tax.calculators.payslip import Employee, gross_pay_for, payslip
from agents.income_tax.facts.family import Family, family_of
from agents.income_tax.facts.pay import Allowances, allowances_of, pays_pension, pension_assumption, withholding_ratio
from agents.law.arithmetic import MONTHS, percent
from agents.law.estimates import MissingFact, asking, estimate
from agents.law.rules import Rules
from agents.law.steps import CitedStep
from agents.law.years import TaxYear, choose_month, months_to
from korean.writing import spoken_won, with_particle, won

_PREMIUMS = ("국민연금", "건강보험", "장기요양보험", "고용보험")
_RIDERS = {"소득세": "지방소득세", "건강보험": "장기요양보험"}
"""What is charged on top of an item, and is usually meant along with it."""
_MONTHS_AHEAD = {"last": -1, "this": 0, "next": 1}


@dataclass(frozen=True)
class _Payroll:
    given: PayslipArguments
    year: TaxYear
    rules: Rules
    family: Family
    allowances: Allowances
    employee: Employee

    def answer(self, lead: str, headline: str, steps: list[CitedStep], *choices: Choice) -> Answer:
        meals = spoken_won(self.rules["meal_allowance"].whole("monthly_cap"))
        offers = [] if self.allowances.paid else [asking(f"비과세 식대 월 {meals} 포함이면")]
        if self.employee.household.people == 1:
            offers.append(asking("배우자 공제 받으면"))
        return estimate(
            self.year,
            lead=lead,
            headline=headline,
            steps=steps,
            remarks=[
                *self.family.remarks,
                self.allowances.remark,
                "4대보험료는 회사가 신고한 보수에 따라 조금 다를 수 있어요.",
            ],
            period=f"{self.rules.day.year}년 {self.rules.day.month}월 급여",
            assumptions=[
                *self.family.assumptions,
                self.allowances.assumption,
                pension_assumption(self.given, self.rules),
                f"원천징수 비율 {percent(self.employee.withholding_ratio)}",
            ],
            choices=[*choices, *offers],
        )


def take_home(given: TakeHomeArguments, year: TaxYear) -> Answer:
    if isinstance(month := _pay_month(given, year), Answer):
        return month
    payroll = _payroll(given, month)
    steps = payslip(payroll.allowances.gross_pay(given.salary) // MONTHS, payroll.employee, payroll.rules)
    monthly, remainder = divmod(given.salary, MONTHS)
    pay = f"연봉 {spoken_won(given.salary)}" + ("" if remainder else f"(월 {spoken_won(monthly)})")
    item = PAYSLIP_ITEMS[given.asked]
    if given.asked == "premiums":
        steps.append(CitedStep(item, sum(figure(steps, name) for name in _PREMIUMS), detail="위 네 가지의 합계"))
    return payroll.answer(f"세전 {pay}이면 {_item_is(item, steps)}", item, steps, YEARLY_TAX)


def _item_is(item: str, steps: list[CitedStep]) -> str:
    amount = figure(steps, item)
    if item == "실수령액":
        return f"월 실수령액은 {won(amount)}이에요."
    sentence = f"월급에서 떼는 {with_particle(item, '은')} 월 {won(amount)}이에요."
    if amount and (rider := _RIDERS.get(item)):
        sentence += f" {with_particle(rider, '을')} 더하면 {won(amount + figure(steps, rider))}이에요."
    return sentence


def gross_pay(given: GrossPayArguments, year: TaxYear) -> Answer:
    if isinstance(month := _pay_month(given, year), Answer):
        return month
    payroll = _payroll(given, month)
    if payroll.allowances.paid >= given.net_pay:
        raise MissingFact("non_taxable", "비과세 금액이 세후 월급 이상이에요. 비과세 급여가 한 달에 얼마인가요?")
    pay = gross_pay_for(given.net_pay, payroll.employee, payroll.rules)
    steps = [CitedStep("세전 연봉", pay * MONTHS), *payslip(pay, payroll.employee, payroll.rules)]
    needed = f"세전 월급이 {won(pay)}, 연봉으로는 {won(pay * MONTHS)}"
    lead = f"세후 월 {spoken_won(given.net_pay)}을 받으려면 {needed}이어야 해요."
    return payroll.answer(lead, "세전월급", steps)


def _payroll(given: PayslipArguments, year: TaxYear) -> _Payroll:
    rules = year.book.on(year.day.replace(day=1))
    if not rules.get("withholding_table"):
        first = min(year.book.editions["withholding_table"])
        raise MissingFact(
            "month", f"간이세액표는 {first.year}년 {first.month}월 급여부터 확인돼 있어요. 몇 월 급여로 계산할까요?"
        )
    family = family_of(given, year)
    allowances = allowances_of(given, family.household, rules)
    ratio = withholding_ratio(given.withholding_ratio, rules)
    employee = Employee(family.household, allowances.non_taxable, pays_pension(given, rules), ratio)
    return _Payroll(given, year, rules, family, allowances, employee)


def _pay_month(given: PayslipArguments, year: TaxYear) -> TaxYear | Answer:
    if given.month is None and given.relative_month:
        return choose_month(year.book, year.today, _MONTHS_AHEAD[given.relative_month])
    if given.month and given.year is None and not given.this_year:
        return choose_month(year.book, year.today, months_to(given.month, year.today))
    return replace(year, month=given.month)
