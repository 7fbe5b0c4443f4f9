"""What comes off the computed tax (세액감면, 세액공제), before it is limited to the tax that there is."""

from fractions import Fraction

from agents.income_tax.annual.deductions import above_floor
from agents.income_tax.annual.taxpayer import Claims, Household, Taxpayer
from agents.law.arithmetic import Exact, cut, percent, share
from agents.law.rules import Rule, Rules
from agents.law.steps import CitedStep, less


def wage_credit(tax: Exact, wages: int, rule: Rule) -> Exact:
    """A share of the tax, up to a limit that tapers to a floor within each band of wages.

    `rule` is the year's, or the older one inside the withholding table.
    """
    limits = rule.scale("limits")
    start = max((start for start, _ in limits.bands if wages > start), default=0)
    tapered = limits.exceeded(wages) - (wages - start) * rule.scale("tapers").exceeded(wages)
    return min(rule.scale().progressive(tax), max(tapered, rule.scale("floors").exceeded(wages)))


def credits_on_wages(taxpayer: Taxpayer, tax_on_wages: int, rules: Rules) -> list[CitedStep]:
    claims, relief_rule, rule = taxpayer.claims, rules["sme_relief"], rules["wage_credit"]
    rate = relief_rule.rate("youth_rate" if claims.sme_youth else "rate")
    relief = min(share(tax_on_wages, rate), relief_rule.whole("cap")) if claims.sme_relief else 0
    credit = wage_credit(tax_on_wages, taxpayer.incomes.wages, rule)
    if relief:
        # The tax form shrinks the credit by the share of the tax that was waived.
        credit *= 1 - Fraction(relief, tax_on_wages)
    return [
        less("중소기업 취업자 감면", relief, relief_rule, percent(rate)),
        less("근로소득세액공제", cut(credit), rule),
    ]


def marriage_credit(claims: Claims, rules: Rules) -> CitedStep:
    rule = rules.get("marriage_credit")
    return less("혼인세액공제", rule.whole("amount") if rule and claims.newly_married else 0, rule)


def child_credit(household: Household, rules: Rules) -> CitedStep:
    rule, by_order = rules["child_credit"], rules["birth_credit"].scale("by_order")
    births = sum(by_order.reached(order) for order in household.birth_orders)
    return less("자녀세액공제", cut(rule.scale("amounts").progressive(household.credit_children) + births), rule)


def pension_account_credit(taxpayer: Taxpayer, income: int, rules: Rules, *, wages_only: bool) -> CitedStep:
    rule, claims = rules["pension_account"], taxpayer.claims
    paid = min(min(claims.pension_savings, rule.whole("savings_cap")) + claims.irp, rule.whole("cap"))
    low = taxpayer.incomes.wages <= rule.whole("wage_limit") if wages_only else income <= rule.whole("income_limit")
    rate = rule.rate("low_income_rate" if low else "rate")
    return less("연금계좌세액공제", share(paid, rate), rule, percent(rate))


def spending_credits(taxpayer: Taxpayer, income: int, rules: Rules) -> list[CitedStep]:
    """The itemised credits that only the tax on wages can absorb."""
    wages, claims = taxpayer.incomes.wages, taxpayer.claims
    steps = []
    if claims.insurance or claims.disability_insurance:
        steps.append(_insurance(claims, rules["insurance_credit"]))
    if claims.medical or claims.family_medical or claims.premature_medical or claims.fertility_medical:
        steps.append(_medical(wages, claims, rules["medical_credit"]))
    if claims.education or claims.child_education or claims.college_education:
        steps.append(_education(claims, taxpayer.household, rules["education_credit"]))
    if claims.rent_paid:
        steps.append(_rent(wages, income, claims, rules["rent_credit"]))
    return steps


def _insurance(claims: Claims, rule: Rule) -> CitedStep:
    ordinary = min(claims.insurance, rule.whole("cap")) * rule.rate()
    disability = min(claims.disability_insurance, rule.whole("cap")) * rule.rate("disability_rate")
    return less("보험료 세액공제", cut(ordinary + disability), rule)


def _medical(wages: int, claims: Claims, rule: Rule) -> CitedStep:
    # What an insurer paid back uses up spending just as the floor does.
    floor = share(wages, rule.rate("floor")) + claims.medical_refund
    spending = [
        (min(claims.family_medical, floor + rule.whole("family_cap")), rule.rate()),
        (claims.medical, rule.rate()),
        (claims.premature_medical, rule.rate("premature_rate")),
        (claims.fertility_medical, rule.rate("fertility_rate")),
    ]
    return less("의료비 세액공제", cut(above_floor(spending, floor)), rule)


def _education(claims: Claims, household: Household, rule: Rule) -> CitedStep:
    school = min(claims.child_education, rule.whole("school_cap") * max(household.children, 1))
    college = min(claims.college_education, rule.whole("college_cap") * max(household.grown_children, 1))
    return less("교육비 세액공제", cut((claims.education + school + college) * rule.rate()), rule)


def _rent(wages: int, income: int, claims: Claims, rule: Rule) -> CitedStep:
    eligible = wages <= rule.whole("wage_limit") and income <= rule.whole("income_limit")
    low = wages <= rule.whole("low_wage_limit") and income <= rule.whole("low_income_limit")
    rate = rule.rate("low_income_rate" if low else "rate")
    paid = min(claims.rent_paid, rule.whole("cap")) if eligible else 0
    return less("월세 세액공제", share(paid, rate), rule, percent(rate))


def donation_credit(claims: Claims, income: int, rules: Rules) -> CitedStep:
    rule = rules["donation_credit"]
    limit: Exact = income * rule.rate("limit")
    if claims.religious_donations:
        beside = min(share(income, rule.rate("limit_beside_religious")), claims.donations)
        limit = income * rule.rate("religious_limit") + beside
    given = min(claims.donations + claims.religious_donations, limit)
    return less("기부금 세액공제", cut(rule.scale().progressive(given)), rule)


def hometown_credit(claims: Claims, rules: Rules) -> CitedStep:
    rule = rules["hometown_credit"]
    return less("고향사랑기부금 세액공제", cut(rule.scale().progressive(claims.hometown_donations)), rule)


def standard_credit(wages: int, rules: Rules) -> CitedStep:
    rule = rules["standard_credit"]
    return less("표준세액공제", rule.whole("with_wages" if wages else "without_wages"), rule)
