"""A part month's pay, and what the employer pays for social insurance."""

from datetime import date
from fractions import Fraction

from agents.core.answer import Answer
from agents.labour.answers.wage import monthly_under_minimum
from agents.labour.answers.wording import number, rules_on, rules_when, with_company_rule, worked_out
from agents.labour.arguments.pay import EmployerArguments, PartMonthArguments
from agents.labour.calculators.wages import nearest_won
from agents.law.arithmetic import cut, percent
from agents.law.days import month_of, span_of, spoken_day
from agents.law.estimates import YES_OR_NO, MissingFact
from agents.law.income_rates import payable
from agents.law.rules import Rules
from agents.law.social_insurance import premiums
from agents.law.steps import CitedStep, plus, total
from knowledge.scope import Scope
from korean.writing import spoken_won, won


def part_month(given: PartMonthArguments, scope: Scope) -> Answer:
    month, days, period = _days_employed(given, scope.today)
    rules, length = rules_on(month, scope), month_of(month).last.day
    if days > length:
        raise MissingFact("days", f"{month.month}월은 {length}일까지예요. 며칠 재직하셨나요?")
    amount = nearest_won(Fraction(given.monthly_pay * days, length))
    answer = worked_out(
        rules,
        scope,
        lead=[f"{period}의 급여는 세전 {won(amount)}이에요.", monthly_under_minimum(given.monthly_pay, rules)],
        headline="일할급여",
        steps=[CitedStep("월급", given.monthly_pay), CitedStep("일할 급여", amount, detail=f"× {days}일 ÷ {length}일")],
        remarks=["일할 계산 방법은 법에 정해져 있지 않아요. 30일이나 유급 시간으로 나누는 회사도 있어요."],
        assumptions=["주말을 포함한 달력 일수로 나눔", "1일부터 말일까지가 급여 기간"],
        footnote="가장 흔한 방법으로 계산한 참고용 값이에요. 회사가 정한 방법이 있으면 그것을 따라요.",
    )
    return with_company_rule(answer, scope, "중도 입사 퇴사 급여 일할 계산", "일할")


def _days_employed(given: PartMonthArguments, today: date) -> tuple[date, int, str]:
    """A day of the month, the days employed in it, and those days in words."""
    near = span_of(given.on, "on", today, past=True).nearest(today) if given.on else today
    hired = _whole_day(given.hired_on, "hired_on", "입사일", near, past=True)
    last = _whole_day(given.last_day, "last_day", "마지막 근무일", near)
    if hired and last and hired > last:
        raise MissingFact("last_day", "마지막 근무일이 입사일보다 빨라요. 마지막 근무일이 언제인가요?")
    if not (month := last or hired):
        if not given.days:
            raise MissingFact("hired_on", "입사일이 언제인가요? 퇴사하는 달이면 ‘15일까지 근무’처럼 알려 주세요.")
        return near, given.days, f"{near.year}년 {near.month}월 중 {given.days}일"
    whole = month_of(month)
    first, end = whole.nearest(hired or whole.first), last or whole.last
    return month, (end - first).days + 1, f"{spoken_day(first)}부터 {end.day}일까지"


def _whole_day(written: str | None, argument: str, label: str, near: date, *, past: bool = False) -> date | None:
    span = span_of(written, argument, near, past=past) if written else None
    if span and not span.is_day:
        raise MissingFact(argument, f"{label}이 몇 월 며칠인가요?")
    return span.first if span else None


def employer_share(given: EmployerArguments, scope: Scope) -> Answer:
    rules = rules_when(given.on, scope)
    if (insured := given.monthly_pay - given.non_taxable) <= 0:
        raise MissingFact("non_taxable", "비과세가 월급보다 적어야 해요. 비과세가 한 달에 얼마인가요?")
    halves, rule = _shared_premiums(given, insured, rules), rules["job_stability_premium"]
    rates = rule.scale("priority_rates" if given.priority_company else "rates")
    rate, first_band_ends = rates.reached(given.staff or 1), rates.bands[1][0]
    items = [step._replace(sign="+") for step in halves]
    items.append(plus("고용안정·직업능력개발", payable(cut(insured * rate), rules), rule, percent(rate)))
    if given.accident_rate:
        accident = Fraction(str(given.accident_rate)) / 100
        items.append(plus("산재보험", payable(cut(insured * accident), rules), detail=percent(accident)))
    whole, is_large = total(items), (given.staff or 0) >= first_band_ends
    return worked_out(
        rules,
        scope,
        lead=[
            f"월급 {spoken_won(given.monthly_pay)}에 대해 회사(사업주)가 내는 보험료는 한 달에 {won(whole)}이에요.",
            "" if given.accident_rate else "업종마다 요율이 다른 산재보험료는 여기에 더 붙어요.",
            monthly_under_minimum(given.monthly_pay, rules),
        ],
        headline="사업주부담합계",
        steps=[*items, CitedStep("사업주 부담 합계", whole), CitedStep("월급과 합친 비용", given.monthly_pay + whole)],
        remarks=[f"직원의 월급에서는 {won(total(halves))}을 떼요."],
        assumptions=[
            f"비과세 월 {spoken_won(given.non_taxable)}" if given.non_taxable else "비과세 없음",
            f"직원 {number(given.staff)}명" if given.staff else f"직원 {first_band_ends}명 미만",
            "우선지원대상기업 아님" * (is_large and not given.priority_company),
            f"만 {given.age}세 직원" if given.age else f"{rules['national_pension'].whole('until_age')}세 미만 직원",
        ],
        footnote="참고용 추정치예요. 정확한 금액은 4대사회보험 정보연계센터나 고지서에서 확인해 주세요.",
    )


def _shared_premiums(given: EmployerArguments, insured: int, rules: Rules) -> list[CitedStep]:
    """Those of which the employer and the employee each pay half."""
    age, old_age = given.age or 0, rules["employment_insurance"].whole("hired_before_age")
    if age >= old_age and given.hired_when_old is None:
        question = f"{old_age}세 이후에 고용한 직원은 실업급여 보험료가 없어요. {old_age}세 이후에 고용하셨나요?"
        raise MissingFact("hired_when_old", question, *YES_OR_NO)
    pays_pension = age < rules["national_pension"].whole("until_age") and not given.hired_when_old
    *others, employment = premiums(insured, rules, pays_pension=pays_pension)
    return others if given.hired_when_old else [*others, employment]
