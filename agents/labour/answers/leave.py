"""Annual leave: how many days arise, and what unused ones are worth."""

from collections.abc import Sequence

from agents.core.answer import Answer, Block, Paragraph, Table
from agents.labour.answers.service import check_order, hire_date, last_day_of, private_if_borrowed
from agents.labour.answers.wage import staff_assumed, too_few_hours, too_few_staff, wage_of
from agents.labour.answers.wording import LEGAL_MINIMUM, number, rules_when, with_company_rule, worked_out
from agents.labour.arguments.service import LeaveDaysArguments, LeavePayArguments
from agents.labour.book import BOOK
from agents.labour.calculators.leave import Grant, days_after, grants
from agents.labour.calculators.wages import exact, nearest_won, paid_day
from agents.law.arithmetic import MONTHS, Exact
from agents.law.days import DayRange, Unanswerable, months_after, span_of, spoken_day
from agents.law.estimates import MissingFact, asking
from agents.law.rules import Rule, Rules
from agents.law.steps import CitedStep
from knowledge.scope import Scope
from korean.writing import won

_NOT_A_BALANCE = "생기는 일수이고, 쓰고 남은 일수가 아니에요."
_LATEST_ROWS = 4


def leave_days(given: LeaveDaysArguments, scope: Scope) -> Answer:
    rules = BOOK.on(scope.today)
    if none := _no_leave(given.staff, given.weekly_hours, rules):
        return none
    if given.part_time and not given.weekly_hours:
        raise MissingFact("weekly_hours", "단시간 근로자의 연차는 근로시간에 따라 달라요. 한 주에 몇 시간 일하시나요?")
    has_length = not given.hired_on and (given.nth_year or given.years or given.months)
    answer = _by_length(given, rules["leave_grant"]) if has_length else _by_dates(given, rules)
    part_time = given.weekly_hours and given.weekly_hours < rules["full_time"].whole("weekly_hours")
    assumptions = (
        *answer.assumptions,
        "출근율 80% 이상(첫해는 매달 개근)",
        f"연차 하루는 {number(paid_day(exact(given.weekly_hours or 0), rules))}시간" if part_time else "",
        staff_assumed(given.staff, rules),
    )
    answer = answer.model_copy(
        update={"assumptions": tuple(filter(None, assumptions)), "footnotes": (_NOT_A_BALANCE, LEGAL_MINIMUM)}
    )
    answer = with_company_rule(answer, scope, "연차 며칠 생기나", "연차", "유급휴가")
    return private_if_borrowed(answer, given.hire_date)


def _no_leave(staff: int | None, weekly_hours: Exact | float | None, rules: Rules) -> Answer | None:
    reasons = {
        "covered_workplace": too_few_staff("연차", staff, rules),
        "covered_hours": too_few_hours("연차", weekly_hours, rules),
    }
    for key, reason in reasons.items():
        if reason:
            lead = f"{reason} 근로계약이나 회사 규정에 정해 두었다면 그대로 받아요."
            return Answer(status="answered", lead=lead, sources=(rules[key].source,), footnotes=(LEGAL_MINIMUM,))
    return None


def _by_length(given: LeaveDaysArguments, rule: Rule) -> Answer:
    if given.by_fiscal_year:
        raise MissingFact("hired_on", "회계연도 기준은 입사한 날짜에 따라 달라요. 입사일이 언제인가요?")
    months = int(given.years * MONTHS) + given.months or ((given.nth_year or 1) - 1) * MONTHS
    years, first_year = months // MONTHS, rule.whole("first_year_days")
    if not years:
        days = f"{months or first_year}일"
        until = f"{months}개월이 지나면" if months else "최대"
        lead = f"입사 첫해에는 한 달 개근할 때마다 1일씩, {until} {days}이 생겨요."
        return Answer(status="answered", lead=lead, emphasis=days, sources=(rule.source,))
    new = days_after(years, rule)
    whole = first_year + sum(days_after(year, rule) for year in range(1, years + 1))
    when = f"{given.nth_year}년차(만 {years}년을 채운 뒤)" if given.nth_year else f"만 {years}년을 채운 다음 날"
    sentences = [
        f"{when}에 생기는 법정 연차는 {new}일이에요.",
        f"첫해의 {first_year}일부터 모두 더하면 {whole}일이에요.",
    ]
    caution = f"딱 {years}년이 되는 날까지만 일하고 퇴사하면 이 {new}일은 생기지 않아요."
    return Answer(
        status="answered",
        lead=" ".join(sentences),
        emphasis=f"{whole if given.total else new}일",
        blocks=(Paragraph(text=caution),),
        assumptions=("입사일 기준",),
        sources=(rule.source,),
    )


def _by_dates(given: LeaveDaysArguments, rules: Rules) -> Answer:
    today, rule, fiscal = rules.day, rules["leave_grant"], given.by_fiscal_year
    hired, assumed = hire_date(given, today)
    asked = span_of(given.on, "on", today) if given.on else DayRange(max(today, hired), max(today, hired))
    assumed_end = ""
    if given.last_day:
        last_day, assumed_end = last_day_of(given.last_day, today)
        check_order(hired, last_day)
        asked = DayRange(last_day, last_day)
    if asked.last < hired:
        raise MissingFact("on", f"{asked}은 입사일({spoken_day(hired)})보다 앞이에요. 언제를 기준으로 할까요?")
    ahead = grants(hired, months_after(asked.last, MONTHS), rule, by_fiscal_year=fiscal)
    earned = [grant for grant in ahead if grant.day <= asked.last]
    days, sentence = _what_was_asked(given, asked, earned, rule)
    coming = next(grant for grant in ahead if grant.day > asked.last and not grant.monthly)
    if_still_there = "까지 재직하면" if given.last_day else "에는"
    following = f"{spoken_day(coming.day)}{if_still_there} {number(coming.days)}일이 새로 생겨요."
    blocks = [*_table(earned), Paragraph(text=following)]
    by_hire_date = _sum(grants(hired, asked.last, rule, by_fiscal_year=False))
    if fiscal and given.last_day and (lacking := by_hire_date - _sum(earned)) > 0:
        sentence += (
            f" 입사일 기준으로는 {number(by_hire_date)}일이라, 모자란 {number(lacking)}일은 퇴사할 때 정산받아요."
        )
    basis = "회계연도(1월 1일) 기준" if fiscal else "입사일 기준"
    return Answer(
        status="answered",
        lead=f"{spoken_day(hired)} 입사자의 법정 연차는 {basis}으로 {sentence}",
        emphasis=f"{number(days)}일",
        blocks=tuple(blocks),
        assumptions=(assumed, assumed_end, "입사한 해는 가산 연수에 넣지 않음" * fiscal),
        sources=(rule.source, *([rules["leave_by_fiscal_year"].source] if fiscal else [])),
        choices=(asking("입사일 기준이면" if fiscal else "회계연도 기준이면"),),
    )


def _what_was_asked(
    given: LeaveDaysArguments, asked: DayRange, earned: Sequence[Grant], rule: Rule
) -> tuple[Exact, str]:
    """The days, and the end of the lead: all since hiring, those of a named year, or the latest year's."""
    yearly = [grant for grant in earned if not grant.monthly]
    if asked.is_year and not given.total:
        in_year = [grant for grant in earned if grant.day >= asked.first]
        return _sum(in_year), f"{asked}에 {number(_sum(in_year))}일이 생겨요.{_made_up_of(in_year)}"
    if given.total or given.last_day or not yearly or yearly[-1].days < rule.whole("days"):
        how = "" if yearly else f" 첫해에는 한 달 개근할 때마다 1일씩, 최대 {rule.whole('first_year_days')}일이에요."
        return _sum(earned), f"{asked}까지 모두 {number(_sum(earned))}일이에요.{how or _made_up_of(earned)}"
    return yearly[-1].days, f"{spoken_day(yearly[-1].day)}에 생기는 {number(yearly[-1].days)}일이에요."


def _made_up_of(some: Sequence[Grant]) -> str:
    """Around the first anniversary, two sorts of leave add up."""
    monthly, yearly = _sum([grant for grant in some if grant.monthly]), [grant for grant in some if not grant.monthly]
    if not monthly or len(yearly) != 1:
        return ""
    at_once = f"{spoken_day(yearly[0].day)}에 생기는 {number(yearly[0].days)}일"
    return f" {at_once}과 첫해에 매달 생기는 {number(monthly)}일을 더한 거예요."


def _sum(some: Sequence[Grant]) -> Exact:
    return sum(grant.days for grant in some)


def _table(earned: Sequence[Grant]) -> list[Block]:
    monthly, yearly = [grant for grant in earned if grant.monthly], [grant for grant in earned if not grant.monthly]
    rows = [("입사 첫해(매달 1일)", _sum(monthly)), ("그 뒤 지난 해들", _sum(yearly[:-_LATEST_ROWS]))]
    rows += [(spoken_day(grant.day), grant.days) for grant in yearly[-_LATEST_ROWS:]]
    shown = tuple((when, f"{number(days)}일") for when, days in (*rows, ("입사 후 합계", _sum(earned))) if days)
    return [Table(header=("생기는 때", "일수"), rows=shown)] if yearly else []


def leave_pay(given: LeavePayArguments, scope: Scope) -> Answer:
    rules = rules_when(given.on, scope)
    wage = wage_of(given, rules)
    if none := _no_leave(given.staff, wage.weekly_hours, rules):
        return none
    hours = paid_day(wage.weekly_hours, rules)
    daily = CitedStep("1일 통상임금", nearest_won(wage.hourly * hours), detail=f"× {number(hours)}시간")
    days = _unused_days(given, daily.amount)
    amount = nearest_won(wage.hourly * hours * days)
    owed = CitedStep("연차수당", amount, rules["leave_grant"], detail=f"× {number(days)}일")
    most, is_borrowed = rules["leave_grant"].whole("most"), given.days is None
    answer = worked_out(
        rules,
        scope,
        lead=[
            f"남은 연차 {number(days)}일의 연차수당은 세전 {won(amount)}이에요.",
            f"한 해에 생기는 법정 연차는 최대 {most}일이니 일수를 확인해 보세요." * (days > most + 1),
            wage.warning,
        ],
        headline="연차수당",
        steps=[*wage.steps, daily, owed],
        remarks=["회사가 법에 따라 연차 사용을 촉진했는데도 쓰지 않은 날은 수당이 없어요. 이월되는 날도 빼고 받아요."],
        assumptions=[*wage.assumptions, "연차 현황에 있는 본인의 남은 연차" * is_borrowed],
    )
    answer = with_company_rule(answer, scope, "미사용 연차 수당", "수당", "보상")
    return private_if_borrowed(answer, given.leave_remaining)


def _unused_days(given: LeavePayArguments, daily: int) -> Exact:
    if given.days is not None:
        return exact(given.days)
    question = f"연차 하루의 수당은 {won(daily)}이에요. 남은 연차가 며칠인가요?"
    if given.for_other:
        raise MissingFact("days", question)
    if given.leave_remaining is None:
        raise Unanswerable(Answer(status="needs_input", lead=question, awaiting="days", needs=("leave_remaining",)))
    return exact(max(float(given.leave_remaining), 0))
