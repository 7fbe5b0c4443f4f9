"""Pay during parental leave and maternity leave."""

from fractions import Fraction
from itertools import groupby

from agents.core.answer import Answer
from agents.labour.answers.wage import monthly_under_minimum
from agents.labour.answers.wording import BENEFIT, rules_on, with_company_rule, worked_out
from agents.labour.arguments.benefits import ChildArguments, MaternityArguments, ParentalArguments
from agents.labour.book import BOOK
from agents.labour.calculators.benefits import Parent, parental_month
from agents.labour.calculators.wages import nearest_won
from agents.law.arithmetic import MONTHS, percent
from agents.law.days import full_months, months_after, span_of
from agents.law.estimates import MissingFact, asking
from agents.law.rules import Rules
from agents.law.steps import CitedStep, plus, total
from knowledge.scope import Scope
from korean.writing import spoken_won, won


def _rules_at_start(given: ChildArguments, scope: Scope) -> Rules:
    if not given.starts_on:
        return rules_on(scope.today, scope)
    span = span_of(given.starts_on, "starts_on", scope.today)
    return rules_on(span.nearest(scope.today) if span.is_year else span.first, scope)


def _insured(rules: Rules) -> str:
    return f"고용보험 가입 {rules['job_seeker_entitlement'].whole('insured_days')}일 이상"


def parental_leave(given: ParentalArguments, scope: Scope) -> Answer:
    rules, pay = _rules_at_start(given, scope), given.monthly_pay + given.allowances
    months, about_length = _months_paid(given, rules)
    shared, about_both = _shared_months(given, months, rules)
    parent = Parent(pay, shared, given.single_parent)
    paid = [(number, *parental_month(parent, number, rules.day, BOOK)) for number in range(1, months + 1)]
    steps = []
    for amount, group in groupby(paid, key=lambda month: month[1]):
        run = list(group)
        numbers = f"{run[0][0]}~{run[-1][0]}" if len(run) > 1 else f"{run[0][0]}"
        steps.append(plus(f"{numbers}개월째", amount * len(run), run[0][2], f"월 {spoken_won(amount)}"))
    whole, held_back = total(steps), rules["parental_benefit"].rate("held_back")
    whose = (
        "한부모"
        if given.single_parent
        else "부모 모두 휴직(6+6), 본인 몫만"
        if shared
        else "6+6 특례와 한부모 특례 없음"
    )
    answer = worked_out(
        rules,
        scope,
        lead=[
            f"육아휴직 {months}개월 동안 받는 육아휴직급여는 모두 {won(whole)}이고, 첫 달은 {won(paid[0][1])}이에요.",
            about_length,
            monthly_under_minimum(pay, rules),
        ],
        headline="육아휴직급여합계",
        steps=[CitedStep("월 통상임금", pay), *steps, CitedStep("육아휴직급여 합계", whole)],
        remarks=[
            about_both,
            f"{rules.day.year}년분의 {percent(held_back)}는 복직하고 나서 받아요." if held_back and not shared else "",
            "고용보험에서 받고, 세금을 떼지 않아요.",
        ],
        assumptions=[
            f"{rules.day.year}년 {rules.day.month}월에 처음 시작",
            whose,
            "월급은 모두 통상임금",
            _insured(rules),
        ],
        choices=[] if given.both_parents or shared or given.single_parent else [asking("부부가 둘 다 쓰면")],
        footnote=BENEFIT,
    )
    return with_company_rule(answer, scope, "육아휴직 급여", "육아휴직")


def _months_paid(given: ParentalArguments, rules: Rules) -> tuple[int, str]:
    usual = rules["parental_length"].whole("months")
    rule = BOOK.on(months_after(rules.day, usual))["parental_length"]
    months, longest = given.months or given.spouse_months or usual, rule.whole("extended_months")
    if months > longest:
        return longest, f"급여는 한 아이에 {longest}개월까지만 나와서 그만큼만 계산했어요."
    each = rule.whole("each_parent_months")
    if months > usual and not (given.single_parent or (given.spouse_months or months * given.both_parents) >= each):
        return (
            months,
            f"{usual}개월을 넘겨 쓰려면 부모가 각각 {each}개월 이상 쓰거나, 한부모·중증 장애아동의 부모여야 해요.",
        )
    return months, ""


def _shared_months(given: ParentalArguments, months: int, rules: Rules) -> tuple[int, str]:
    """The months that 6+6 may cover, and what to say of it."""
    if not (given.both_parents or given.spouse_months):
        return 0, ""
    if given.single_parent:
        raise MissingFact("single_parent", "한부모 특례와 6+6 특례는 함께 받을 수 없어요. 한부모이신가요?")
    limit = rules["parental_benefit_for_both"].whole("child_months")
    age = given.child_months or (given.child_age or 0) * MONTHS
    if given.born_on:
        age = full_months(span_of(given.born_on, "born_on", rules.day).last, rules.day)
    if age >= limit:
        return 0, f"아이가 생후 {limit}개월을 넘어서 6+6 특례는 받지 못해요."
    shared = given.spouse_months or months
    condition = f"6+6 특례는 생후 {limit}개월 안에 부모가 모두 휴직을 시작해야 하고, 둘 다 쓴 개월 수만큼만 적용돼요."
    return shared, f"{condition} 배우자는 {shared}개월 쓰는 것으로 봤어요."


def maternity_leave(given: MaternityArguments, scope: Scope) -> Answer:
    rules, pay = _rules_at_start(given, scope), given.monthly_pay + given.allowances
    if given.for_spouse:
        return with_company_rule(_paternity_leave(pay, rules, scope), scope, "배우자 출산휴가", "배우자")
    rule, cap_rule = rules["maternity_days"], rules["maternity_cap"]
    days = rule.whole("multiple_days" if given.multiple else "premature_days" if given.premature else "days")
    full_days, month = rule.whole("multiple_paid" if given.multiple else "paid"), cap_rule.whole("days")
    cap = max(cap_rule.whole("amount"), rules["minimum_wage"].whole("monthly"))  # the floor may pass a stale cap
    insured, rest = min(pay, cap), days - full_days
    first = plus(f"처음 {full_days}일", nearest_won(Fraction(pay * full_days, month)), rule, "통상임금 전액")
    last = plus(
        f"나머지 {rest}일", nearest_won(Fraction(insured * rest, month)), cap_rule, f"{month}일에 {won(insured)}"
    )
    whole = first.amount + last.amount
    top_up = nearest_won(Fraction((pay - insured) * full_days, month))
    shares = {
        False: f"우선지원대상기업(중소기업)이면 고용보험에서 {won(whole - top_up)}, 회사에서 {won(top_up)}을 받아요.",
        True: f"대규모 기업이면 회사에서 {won(first.amount)}, 고용보험에서 {won(last.amount)}을 받아요.",
    }
    answer = worked_out(
        rules,
        scope,
        lead=[f"출산전후휴가 {days}일 동안 받는 돈은 모두 {won(whole)}이에요.", monthly_under_minimum(pay, rules)],
        headline="출산휴가급여합계",
        steps=[CitedStep("월 통상임금", pay), first, last, CitedStep("출산휴가 급여 합계", whole)],
        remarks=[share for is_large, share in shares.items() if given.large_company in (None, is_large)],
        assumptions=["다태아" if given.multiple else "한 아이", "월급은 모두 통상임금", _insured(rules)],
        footnote=BENEFIT,
    )
    return with_company_rule(answer, scope, "출산전후휴가 유급", "출산")


def _paternity_leave(pay: int, rules: Rules, scope: Scope) -> Answer:
    rule = rules["paternity_days"]
    hours, month = rules["full_time"].whole("daily_hours"), rules["full_time_month"].whole("hours")
    daily, days = Fraction(pay * hours, month), rule.whole("days")
    amount = nearest_won(daily * days)
    return worked_out(
        rules,
        scope,
        lead=[
            f"배우자 출산휴가 {days}일은 모두 유급이라 월급이 줄지 않아요. 그 기간의 임금은 {won(amount)}이에요.",
            monthly_under_minimum(pay, rules),
        ],
        headline="휴가기간임금",
        steps=[
            CitedStep(
                "1일 통상임금", nearest_won(daily), rules["ordinary_wage"], detail=f"월급 ÷ {month} × {hours}시간"
            ),
            CitedStep("휴가 기간 임금", amount, rule, detail=f"× {days}일"),
        ],
        remarks=["우선지원대상기업이면 그중 상한액까지는 고용보험이, 나머지는 회사가 줘요."],
        assumptions=["전일제 근무", "월급은 모두 통상임금"],
    )
