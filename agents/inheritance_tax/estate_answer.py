"""The answer to a question about an estate."""

from collections.abc import Iterator
from dataclasses import replace

from agents.common.answer import Answer, Choice
from agents.common.korean import spoken_won, won
from agents.common.tax.arithmetic import excess
from agents.common.tax.estimates import MissingFact, estimate
from agents.common.tax.rules import Rules
from agents.common.tax.years import TaxYear
from agents.inheritance_tax.arguments import EstateFacts
from agents.inheritance_tax.estate import Estate, estate_steps, spouse_legal_share


def answer_estate(given: EstateFacts, year: TaxYear) -> Answer:
    rules = year.rules
    estate = _estate_of(given, rules)
    steps = estate_steps(estate, rules)
    due = steps[-1].amount
    months = rules["estate_deadline"].whole("months")
    return estimate(
        year,
        lead=f"상속재산이 {spoken_won(estate.assets)}이면 상속인들이 낼 상속세는 모두 {won(due)}이에요.",
        headline="납부세액",
        steps=steps,
        remarks=(f"돌아가신 달의 말일부터 {months}개월 안에 신고하고 내야 해요." if due else "",),
        assumptions=(*_heirs(given, estate), *_property(estate, rules), "국내 거주자의 상속을 기한 안에 신고"),
        choices=_choices(given, estate) if due else (),
        period=f"{year.number}년 상속",
    )


def _estate_of(given: EstateFacts, rules: Rules) -> Estate:
    if max(given.financial + given.shared_home, given.spouse_gets or 0) > given.estate:
        raise MissingFact("estate", "말씀하신 일부 금액이 상속재산보다 커요. 남긴 재산은 모두 합쳐 얼마인가요?")
    takes_part = bool(given.spouse_gets or given.spouse_takes)
    spouse = takes_part if given.spouse is None else given.spouse
    children = max(given.children or 0, len(given.child_ages)) or given.children
    estate = Estate(
        given.estate,
        spouse,
        children,
        given.child_ages,
        debts=given.debts,
        funeral=given.funeral or 0,
        interment=given.interment,
        financial=given.financial,
        shared_home=given.shared_home,
        earlier_gifts=given.earlier_gifts,
    )
    if given.spouse is None and not spouse and children is None and estate_steps(estate, rules)[-1].amount:
        raise MissingFact(
            "spouse",
            "돌아가신 분의 배우자가 살아 계신가요? 그에 따라 공제액이 크게 달라져요.",
            Choice(label="배우자 있음", text="배우자 있음"),
            Choice(label="배우자 없음", text="배우자 없음"),
        )
    return replace(estate, spouse_gets=_spouse_gets(given, estate, rules)) if spouse else estate


def _spouse_gets(given: EstateFacts, estate: Estate, rules: Rules) -> int:
    above_least = given.spouse_takes or (given.spouse_gets or 0) > rules["spouse_deduction"].whole("least")
    if above_least and estate.children is None:
        raise MissingFact("children", "배우자공제 한도는 자녀 수에 따라 달라져요. 돌아가신 분의 자녀는 몇 명인가요?")
    if given.spouse_gets is not None:
        return given.spouse_gets
    everything = excess(estate.assets, estate.debts)
    if given.spouse_takes == "all" or estate.spouse_alone:
        return everything
    return min(spouse_legal_share(estate, rules), everything) if given.spouse_takes else 0


def _heirs(given: EstateFacts, estate: Estate) -> Iterator[str]:
    if estate.spouse_alone:
        yield "배우자 단독 상속(돌아가신 분의 부모도 안 계심)"
    elif not estate.spouse:
        yield "돌아가신 분의 배우자 없음"
    elif estate.spouse_gets:
        how = "법정상속분인 " if given.spouse_takes == "legal_share" and given.spouse_gets is None else ""
        yield f"배우자가 {how}{spoken_won(estate.spouse_gets)} 상속"
    else:
        yield "배우자공제는 최소 금액"
    if estate.children:
        yield f"{'' if estate.child_ages else '성인 '}자녀 {estate.children}명"
    elif estate.children is None:
        yield "자녀가 함께 상속" if estate.spouse else "자녀가 상속"


def _property(estate: Estate, rules: Rules) -> Iterator[str]:
    if estate.funeral < rules["funeral"].whole("least"):
        yield "장례비 공제는 최소 금액"
    if estate.earlier_gifts:
        yield f"사전증여는 {rules['estate_value'].whole('heir_years')}년 안에 성인 자녀 한 명이 받고 신고함"
    if estate.shared_home:
        yield "동거주택 요건 충족"
    amounts = {"채무": estate.debts, "사전증여": estate.earlier_gifts, "금융재산": estate.financial}
    if absent := [name for name, amount in amounts.items() if not amount]:
        yield f"{'·'.join(absent)} 없음"


def _choices(given: EstateFacts, estate: Estate) -> Iterator[Choice]:
    if given.spouse is None and not estate.spouse:
        yield Choice(label="배우자가 있으면?", text="배우자가 있으면?")
    if estate.spouse and not estate.spouse_gets:
        yield Choice(label="배우자가 법정 몫 받으면?", text="배우자가 법정상속분만큼 받으면?")
    yield Choice(label="나눠 내는 방법", text="상속세 나눠서 낼 수 있어?")
