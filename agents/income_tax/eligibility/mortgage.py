"""Whether the interest on a home loan is deductible, and up to which cap."""

from agents.core.answer import Answer, Choice
from agents.income_tax.annual.deductions import mortgage_cap
from agents.income_tax.arguments.eligibility import HousingArguments
from agents.income_tax.eligibility.own_pay import saving_remark
from agents.income_tax.eligibility.verdicts import Fails, household_role, verdict, year_in
from agents.law.estimates import MissingFact
from agents.law.rules import Rule, Rules
from agents.law.years import TaxYear
from korean.writing import spoken_won


def mortgage(given: HousingArguments, rule: Rule, year: TaxYear) -> Answer:
    """Raises Fails for a no."""
    short = year.rules["short_mortgage"]
    if (given.homes or 0) > 1:
        raise Fails("주택담보대출 이자는 연말에 세대가 가진 집이 한 채일 때만 공제돼요.")
    if given.lender not in (None, "bank"):
        raise Fails("금융회사나 주택도시기금에서 그 집에 저당권을 잡히고 빌린 돈이어야 해요.")
    if given.loan_years and given.loan_years < short.whole("years"):
        raise Fails(f"상환 기간이 적어도 {short.whole('years')}년이어야 하는데 {given.loan_years}년이에요.")
    limit, on_price = _price_limit(given, year.rules)
    cap = _cap(given, rule, short)
    role = household_role(given)
    higher = (
        f"고정금리이거나 비거치식 분할상환이면 한도가 {spoken_won(rule.whole('cap_either'))}, "
        f"둘 다이면 {spoken_won(rule.whole('cap_both'))}이에요."
    )
    may_be_higher = rule.whole("cap") <= cap < rule.whole("cap_both")
    is_calculable = given.mortgage_interest <= min(cap, rule.whole("cap"))
    return verdict(
        year,
        True,
        f"살 때 기준시가가 {spoken_won(limit)} 이하이고 상환 기간이 {given.loan_years}년이라서, "
        f"이자를 연 {spoken_won(cap)}까지 소득공제받을 수 있어요.",
        [rule, year.rules["mortgage_price"]],
        remarks=[saving_remark(given, year, "mortgage_interest") if is_calculable else "", higher * may_be_higher],
        assumptions=[
            *on_price,
            role,
            "" if given.homes else "1주택 세대",
            "집과 대출이 본인 명의",
            "집을 산 무렵에 빌림",
        ],
    )


def _price_limit(given: HousingArguments, rules: Rules) -> tuple[int, list[str]]:
    """The limit is that of the year of purchase. Gives it with what was assumed."""
    limits, bought = rules["mortgage_price"].scale("by_year"), year_in(given.bought_on, "bought_on")
    latest_year, latest = limits.bands[-1]
    limit = int(limits.reached(bought) if bought else latest)
    if (given.home_price or 0) > limit:
        when = f"{bought}년에 산 집은" if bought else "집을"
        raise Fails(
            f"{when} 살 때 기준시가가 {spoken_won(limit)} 이하여야 하는데 {spoken_won(given.home_price or 0)}이에요.",
            "매매가나 지금의 공시가격이 아니라, 살 때의 공시가격으로 봐요.",
            rules["mortgage_price"],
        )
    price = given.home_price or given.price_paid
    if not price or price > limit:
        question = (
            f"집을 살 때 기준시가(공시가격)가 얼마였나요? 매매가와 달리 그 값이 {spoken_won(limit)} 이하여야 해요."
        )
        raise MissingFact("home_price", question)
    assumed = [] if given.home_price else ["기준시가는 매매가 이하"]
    if bought:
        return limit, assumed
    since, limit_then = next((start, int(value)) for start, value in limits.bands if price <= value)
    if since == latest_year:
        question = f"집을 몇 년에 사셨나요? 기준시가 {spoken_won(limit)}까지는 {since}년부터 산 집만 돼요."
        raise MissingFact("bought_on", question)
    return limit_then, [*assumed, f"{since}년 이후에 산 집" if since else ""]


def _cap(given: HousingArguments, rule: Rule, short: Rule) -> int:
    years, terms = rule.whole("years"), [given.fixed_rate, given.amortising]
    if not given.loan_years:
        raise MissingFact("loan_years", f"대출 상환 기간이 몇 년인가요? 보통 {years}년 이상이어야 해요.")
    if given.loan_years >= years:
        return mortgage_cap(terms, rule)
    needed = f"상환 기간이 {years}년보다 짧으면 고정금리이거나 비거치식 분할상환이어야 해요."
    if any(terms):
        return short.whole("cap")
    if None not in terms:
        raise Fails(needed)
    labels = {"고정금리": "고정금리", "비거치식": "비거치식", "둘 다 아니에요": "변동금리 거치식"}
    choices = (Choice(label=label, text=text) for label, text in labels.items())
    raise MissingFact("amortising", f"{needed} 어느 쪽인가요?", *choices)
