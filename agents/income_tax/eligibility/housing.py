"""Whether the asker may claim rent, housing savings or a lease loan. All three are for households with no home."""

from agents.core.answer import Answer, Choice
from agents.income_tax.arguments.eligibility import HOUSING_ITEMS, HousingArguments
from agents.income_tax.eligibility.mortgage import mortgage
from agents.income_tax.eligibility.own_pay import pay_assumption, saving_remark, wages_of
from agents.income_tax.eligibility.verdicts import Fails, household_role, verdict
from agents.law.arithmetic import percent
from agents.law.estimates import MissingFact
from agents.law.rules import Rule, Rules
from agents.law.years import TaxYear, has_ended
from korean.writing import spoken_won

_RULES = {"rent": "rent_credit", "savings": "housing_savings", "lease": "lease_loan", "mortgage": "mortgage_interest"}


def housing(given: HousingArguments, year: TaxYear) -> Answer:
    """A stated fact that rules the claim out decides before anything is asked."""
    key = _RULES[given.housing]
    if ended := year.rules.ended(key):
        return verdict(year, False, has_ended(ended), [ended])
    rule = year.rules[key]
    try:
        if given.housing == "mortgage":
            return mortgage(given, rule, year)
        if given.homes or given.owns_home:
            when = "그해 내내" if given.housing == "savings" else "연말에"
            raise Fails(
                f"{HOUSING_ITEMS[given.housing]}는 {when} 세대 전체가 무주택이어야 받아요.",
                "배우자는 따로 살아도 같은 세대이고, 부모님과 형제자매는 주소가 같으면 같은 세대예요.",
            )
        return {"rent": _rent, "savings": _savings, "lease": _lease}[given.housing](given, rule, year)
    except Fails as fails:
        rules = [rule, *fails.rules]
        return verdict(year, False, fails.reason, rules, remarks=[fails.remark], assumptions=[pay_assumption(given)])


def _wages_within(given: HousingArguments, limit: int, year: TaxYear, subject: str = "") -> int:
    subject = subject or f"{HOUSING_ITEMS[given.housing]}는"
    wages = wages_of(given, year, f"{subject} 총급여 {spoken_won(limit)} 이하인 무주택 세대가 받아요.")
    if wages > limit:
        raise Fails(
            f"{subject} 총급여 {spoken_won(limit)} 이하일 때만 받는데, 총급여가 {spoken_won(wages)}이에요.",
            "총급여는 연봉에서 식대 같은 비과세를 뺀 금액이에요."
            + (" 월세는 현금영수증을 받으면 카드 공제에 넣을 수 있어요." if given.housing == "rent" else ""),
        )
    return wages


def _confirm_no_home(given: HousingArguments, so_far: str = "") -> None:
    if given.owns_home is None and given.homes is None:
        raise MissingFact(
            "owns_home",
            f"{so_far} 무주택 세대여야 하는데, 본인이나 배우자, 함께 사는 가족에게 집이 있나요?".strip(),
            Choice(label="무주택이에요", text="무주택이에요"),
            Choice(label="집이 있어요", text="집이 있어요"),
        )


def _area_limit(given: HousingArguments, rules: Rules) -> int:
    return rules["rented_home"].whole("rural_area" if given.rural else "area")


def _rent(given: HousingArguments, rule: Rule, year: TaxYear) -> Answer:
    home = year.rules["rented_home"]
    area, price, larger = _area_limit(given, year.rules), home.whole("price_limit"), year.rules.get("rented_large_home")
    if larger and given.many_children:
        area = max(area, larger.whole("area"))
    size = f"전용 {area}㎡ 이하이거나 기준시가 {spoken_won(price)} 이하"
    if given.moved_in is False:
        raise Fails("월세 세액공제는 그 집에 전입신고를 해서 등본의 주소가 계약서와 같아야 받아요.", "", home)
    is_large = bool(given.area and given.area > area)
    if is_large and (given.home_price or 0) > price:
        exception = larger and f"자녀가 {larger.whole('children')}명 이상이면 {larger.whole('area')}㎡까지 돼요."
        raise Fails(f"집이 {size}여야 하는데 둘 다 넘어요.", exception or "", home)
    wages = _wages_within(given, rule.whole("wage_limit"), year)
    role = household_role(given)
    _confirm_no_home(given, "총급여 요건은 맞아요.")
    if is_large and given.home_price is None:
        raise MissingFact("home_price", f"집이 {size}여야 해요. 그 집의 기준시가(공시가격)가 얼마인가요?")
    rate = rule.rate("low_income_rate" if wages <= rule.whole("low_wage_limit") else "rate")
    is_size_known = given.area or (given.home_price and given.home_price <= price)
    return verdict(
        year,
        True,
        f"무주택이고 총급여가 {spoken_won(rule.whole('wage_limit'))} 이하라서, "
        f"월세(연 {spoken_won(rule.whole('cap'))}까지)의 {percent(rate)}를 세액공제받을 수 있어요.",
        [rule, home],
        remarks=[saving_remark(given, year, "rent_paid"), "주민등록등본, 임대차계약서 사본, 이체 내역을 내면 돼요."],
        assumptions=[
            pay_assumption(given),
            role,
            "" if given.moved_in else "전입신고 함",
            "" if is_size_known else f"집은 {size}",
            "계약자는 본인이나 기본공제 대상 가족",
            "다른 소득 없음",
        ],
    )


def _savings(given: HousingArguments, rule: Rule, year: TaxYear) -> Answer:
    for_spouse = year.rules.get("housing_savings_for_spouse")
    if given.role == "other" and for_spouse:
        choices = (Choice(label=role, text=role) for role in ("세대주의 배우자", "세대원"))
        raise MissingFact("role", "세대주가 아니면 세대주의 배우자만 받아요. 어느 쪽이세요?", *choices)
    if given.role not in (None, "head", "spouse" if for_spouse else "head"):
        raise Fails(f"주택청약 공제는 {'세대주와 그 배우자' if for_spouse else '세대주'}만 받아요.")
    _wages_within(given, rule.whole("wage_limit"), year)
    _confirm_no_home(given, "총급여 요건은 맞아요.")
    return verdict(
        year,
        True,
        f"무주택이고 총급여가 {spoken_won(rule.whole('wage_limit'))} 이하라서, "
        f"납입액(연 {spoken_won(rule.whole('payment_cap'))}까지)의 {percent(rule.rate())}를 소득공제받을 수 있어요.",
        [rule],
        remarks=[saving_remark(given, year, "housing_savings"), "처음이라면 은행에 무주택 확인서를 내야 해요."],
        assumptions=[pay_assumption(given), "" if given.role else "세대주", "그해 내내 무주택", "본인 명의 통장"],
    )


def _lease(given: HousingArguments, rule: Rule, year: TaxYear) -> Answer:
    loan, area = year.rules["private_lease_loan"], _area_limit(given, year.rules)
    if given.lender in ("employer", "unsecured"):
        reason = "은행 같은 대출기관이 집주인 계좌로 바로 보낸 전세자금이어야 해서, 사내 대출이나 신용대출은 안 돼요."
        raise Fails(reason, "", loan)
    if given.area and given.area > area:
        raise Fails(
            f"전세대출 공제는 전용 {area}㎡ 이하인 집만 돼요.", "수도권 밖의 읍·면 지역은 기준이 더 넓어요.", loan
        )
    is_private = given.lender == "person"
    if is_private:
        _wages_within(given, loan.whole("wage_limit"), year, "개인에게 빌린 전세자금의 공제는")
    role = household_role(given)
    _confirm_no_home(given)
    because = (
        f"총급여가 {spoken_won(loan.whole('wage_limit'))} 이하라서" if is_private else "은행 대출은 급여 제한이 없어서"
    )
    return verdict(
        year,
        True,
        f"무주택이고 {because}, 갚은 원금과 이자의 {percent(rule.rate())}를 "
        f"연 {spoken_won(rule.whole('cap'))}까지 소득공제받을 수 있어요.",
        [rule, loan],
        remarks=[saving_remark(given, year, "lease_loan"), "한도는 주택청약 공제와 합쳐서 따져요."],
        assumptions=[
            role,
            "" if given.area else f"전용 {area}㎡ 이하",
            "입주 무렵 본인이 빌림",
            "정해진 이자율 이상으로 빌림" if is_private else "대출기관이 집주인 계좌로 입금",
        ],
    )
