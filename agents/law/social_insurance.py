"""The premiums of the four social insurances."""

from agents.law.arithmetic import cut, percent, share
from agents.law.income_rates import payable
from agents.law.rules import Rules
from agents.law.steps import CitedStep, less


def premiums(pay: int, rules: Rules, *, pays_pension: bool = True) -> list[CitedStep]:
    """The employee's share for a month's taxable pay, the national pension first."""
    pension_rule, limits, health_cap = rules["national_pension"], rules["pension_base"], rules["health_premium_cap"]
    health_rule, care_rule, job_rule = rules["health_insurance"], rules["long_term_care"], rules["employment_insurance"]
    insured = min(max(cut(pay, pension_rule.whole("base_unit")), limits.whole("lowest")), limits.whole("highest"))
    pension = payable(share(insured, pension_rule.rate()), rules) if pays_pension and pay else 0
    least, most = health_cap.whole("least") if pay else 0, health_cap.whole("monthly")
    health = min(max(payable(share(pay, health_rule.rate()), rules), least), most)
    at_cap = pension and insured == limits.whole("highest")
    bounds = [limits] if pension and insured in (limits.whole("lowest"), limits.whole("highest")) else []
    caps = [health_cap] if health in (least, most) else []
    return [
        less("국민연금", pension, pension_rule, "상한" if at_cap else percent(pension_rule.rate()), rests_on=bounds),
        less("건강보험", health, health_rule, percent(health_rule.rate()), rests_on=caps),
        less("장기요양보험", payable(share(health, care_rule.rate()), rules), care_rule),
        less("고용보험", payable(share(pay, job_rule.rate()), rules), job_rule, percent(job_rule.rate())),
    ]
