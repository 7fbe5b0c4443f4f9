"""What comes off income before the rates apply (소득공제)."""

from collections.abc import Iterable, Sequence
from fractions import Fraction

from agents.income_tax.annual.taxpayer import Claims, Household, Taxpayer
from agents.law.arithmetic import Exact, cut, excess, share
from agents.law.rules import Rule, Rules
from agents.law.steps import CitedStep, less


def wage_deduction(wages: int, rules: Rules) -> int:
    rule = rules["wage_deduction"]
    return min(cut(rule.scale().progressive(wages)), rule.whole("cap"))


def deductions(taxpayer: Taxpayer, income: int, rules: Rules, *, itemised: bool) -> list[CitedStep]:
    """In the order of the tax form. Without `itemised`, those that rule out the standard credit are left out."""
    wages, household, claims = taxpayer.incomes.wages, taxpayer.household, taxpayer.claims
    basic, pension = rules["basic_deduction"], rules["pension_premium_deduction"]
    steps = [
        less("기본공제", basic.whole("amount") * household.people, basic, f"{household.people}명"),
        less("추가공제", _extra(household, income, rules), rules["extra_deduction"]),
        less(
            "국민연금 보험료",
            share(claims.pension_premiums, pension.rate()),
            pension,
            rests_on=claims.pension_estimated_by,
        ),
    ]
    if not wages:
        return steps
    if itemised:
        health = rules["health_premium_deduction"]
        paid = share(claims.health_premiums, health.rate())
        steps.append(less("건강·고용보험료", paid, health, rests_on=claims.health_estimated_by))
    cards = card_deduction(wages, claims, household.children, rules)
    return [
        *steps,
        *_housing(wages, claims, rules, itemised),
        less("신용카드 공제", cards, rules.get("card_deduction")),
    ]


def _extra(household: Household, income: int, rules: Rules) -> int:
    rule = rules["extra_deduction"]
    amount = household.seniors * rule.whole("senior") + household.disabled * rule.whole("disabled")
    if household.single_parent:
        return amount + rule.whole("single_parent")
    if household.woman_householder and income <= rule.whole("woman_income_limit"):
        return amount + rule.whole("woman")
    return amount


def _housing(wages: int, claims: Claims, rules: Rules, itemised: bool) -> list[CitedStep]:
    """The three share their caps."""
    if not (claims.lease_loan or claims.mortgage_interest or claims.housing_savings):
        return []
    lease_rule, mortgage_rule = rules["lease_loan"], rules["mortgage_interest"]
    lease = min(share(claims.lease_loan, lease_rule.rate()), lease_rule.whole("cap")) if itemised else 0
    cap = mortgage_cap([claims.fixed_rate, claims.amortising], mortgage_rule)
    mortgage = min(claims.mortgage_interest, cap - lease) if itemised else 0
    savings_rule, savings = rules.get("housing_savings"), 0
    if savings_rule and wages <= savings_rule.whole("wage_limit"):
        savings = cut(min(claims.housing_savings, savings_rule.whole("payment_cap")) * savings_rule.rate())
    room = min(lease_rule.whole("cap") - lease, cap - lease - mortgage)
    return [
        less("전세대출 공제", lease, lease_rule),
        less("주택담보대출 이자 공제", mortgage, mortgage_rule),
        less("주택청약 공제", min(savings, room), savings_rule),
    ]


def mortgage_cap(terms: Sequence[bool | None], rule: Rule) -> int:
    """`terms` say whether the rate is fixed, and whether the loan is repaid in instalments from the start."""
    return rule.whole("cap_both" if all(terms) else "cap_either" if any(terms) else "cap")


def above_floor(spending: Iterable[tuple[int, Fraction]], floor: Exact) -> Exact:
    """The sum of each amount at its rate. Spending up to `floor` counts for nothing, and is taken in list order."""
    worth: Exact = 0
    for amount, rate in spending:
        if amount > floor:
            worth += (amount - floor) * rate
        floor = max(floor - amount, 0)
    return worth


def card_deduction_before_caps(wages: int, claims: Claims, rules: Rules) -> int:
    rule = rules["card_deduction"]
    # Above the limit, culture is ordinary spending. How it was paid is not known, so it takes the lowest rate.
    culture_rate = rule.rate("credit_rate" if wages > rule.whole("wage_limit") else "culture_rate")
    spending = [
        (claims.credit_card, rule.rate("credit_rate")),
        (claims.culture, culture_rate),
        (claims.debit_card + claims.cash_receipts, rule.rate("debit_rate")),
        (claims.traditional_market + claims.transit, rule.rate("market_transit_rate")),
    ]
    worth = above_floor(spending, wages * rule.rate("floor"))
    return cut(worth + _growth(claims, rules)) if worth else 0


def card_deduction(wages: int, claims: Claims, children: int, rules: Rules) -> int:
    if not claims.card_spending or (rule := rules.get("card_deduction")) is None:
        return 0
    high = wages > rule.whole("wage_limit")
    suffix = "_high" if high else ""
    cap = rule.whole(f"cap{suffix}") + rule.whole(f"per_child{suffix}") * min(children, rule.whole("most_children"))
    favoured = (claims.traditional_market + claims.transit) * rule.rate("market_transit_rate")
    if not high:
        favoured += claims.culture * rule.rate("culture_rate")
    cap += min(cut(favoured), rule.whole(f"extra_cap{suffix}"))
    if growth_rule := rules.get("card_growth"):
        cap += min(_growth(claims, rules), growth_rule.whole("cap"))
    return min(card_deduction_before_caps(wages, claims, rules), cap)


def _growth(claims: Claims, rules: Rules) -> int:
    rule = rules.get("card_growth")
    if not rule or not claims.previous_spending:
        return 0
    return cut(excess(claims.card_spending, share(claims.previous_spending, rule.rate("above"))) * rule.rate())
