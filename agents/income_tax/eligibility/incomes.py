"""A dependant's income, counted as the basic deduction counts it."""

from dataclasses import dataclass

from agents.core.answer import Choice
from agents.income_tax.annual.deductions import wage_deduction
from agents.income_tax.arguments.eligibility import INCOME_KINDS, DependantArguments
from agents.income_tax.calculators.payments import other_income_after_expenses
from agents.law.arithmetic import MONTHS, cut, excess
from agents.law.estimates import MissingFact
from agents.law.rules import Rules
from agents.law.steps import CitedStep, nonzero, plus, total
from korean.writing import spoken_won

_BY_KIND = {
    "wages": "relative_wages",
    "pension": "public_pension",
    "profit": "relative_profit",
    "financial": "financial_income",
}
_AMOUNTS = (
    *_BY_KIND.values(),
    *("private_pension", "relative_revenue", "relative_rent", "relative_fees", "relative_severance", "relative_gains"),
    "taxable_pension",
    "monthly_wages",
    "unnamed_income",
)


@dataclass(frozen=True)
class IncomeTest:
    passes: bool
    reason: str
    """A clause that ends in 서, and so runs on into the verdict."""
    steps: list[CitedStep]
    remarks: list[str]


def is_stated(given: DependantArguments) -> bool:
    return given.no_income or given.untaxed_income or any(getattr(given, name) is not None for name in _AMOUNTS)


def income_test(given: DependantArguments, rules: Rules) -> IncomeTest:
    """Raises MissingFact if the kind of an income, or its expenses, would decide."""
    rule = rules["basic_deduction"]
    limit, wage_limit = rule.whole("income_limit"), rule.whole("wage_limit")
    if given.unnamed_income and given.income_kind:
        name = _BY_KIND[given.income_kind]
        amount = (getattr(given, name) or 0) + given.unnamed_income
        given = given.model_copy(update={name: amount, "unnamed_income": None})
    wages, counted = _wages(given), _counted(given, rules)
    from_wages = wages - wage_deduction(wages, rules)

    def passes_with(more: int) -> bool:
        others = total(counted) + more
        return from_wages + others <= limit or (not others and wages <= wage_limit)

    # What is unknown counts for anything from nothing to its whole amount.
    revenue = (given.relative_revenue or 0) if given.relative_profit is None else 0
    if passes_with(0) and not passes_with(revenue + (given.unnamed_income or 0)):
        raise _kind_wanted(given) if given.unnamed_income else _profit_wanted(limit)
    passes, remarks = passes_with(0), _remarks(given, rules)
    if wages and not counted:
        side = "이하라서" if passes else "기준을 넘어서"
        return IncomeTest(passes, f"총급여 {spoken_won(wages)}이 {spoken_won(wage_limit)} {side}", [], remarks)
    if not counted:
        some = any(getattr(given, name) for name in _AMOUNTS) or given.untaxed_income
        return IncomeTest(True, f"소득금액이 {spoken_won(limit)} 이하라서" if some else "소득이 없어서", [], remarks)
    parts = [*nonzero(plus("근로소득금액", from_wages, rules["wage_deduction"])), *counted]
    parts[0], whole = parts[0]._replace(sign=""), total(parts)
    side = "이하라서" if passes else "기준을 넘어서"
    reason = f"연 소득금액 {spoken_won(whole)}이 {spoken_won(limit)} {side}"
    return IncomeTest(passes, reason, [*parts, CitedStep("소득금액 합계", whole, rule)], remarks)


def _wages(given: DependantArguments) -> int:
    if given.monthly_wages and given.job_changed_in and not given.wage_months:
        raise MissingFact("wage_months", "그 월급을 그해에 몇 개월 받으셨나요?")
    return (given.relative_wages or 0) + (given.monthly_wages or 0) * (given.wage_months or MONTHS)


def _counted(given: DependantArguments, rules: Rules) -> list[CitedStep]:
    """Income that may be taxed apart is taken to be, and then does not count."""
    pension_rule, financial_rule = rules["pension_deduction"], rules["financial_income"]
    private = _above(given.private_pension, rules["private_pension_apart"].whole("up_to"))
    public = given.public_pension if given.taxable_pension is None else given.taxable_pension
    pension = (public or 0) + private
    deduction = min(cut(pension_rule.scale().progressive(pension)), pension_rule.whole("cap"))
    fees = other_income_after_expenses(given.relative_fees or 0, rules)
    rent = _above(given.relative_rent, rules["rent_apart"].whole("revenue_limit"))
    if rent and given.relative_profit is None:
        raise MissingFact("relative_profit", "월세 수입에서 필요경비를 뺀 소득금액이 한 해 얼마인가요?")
    return nonzero(
        plus("연금소득금액", excess(pension, deduction), pension_rule, f"연금 {spoken_won(pension)} − 연금소득공제"),
        plus("사업·임대 소득금액", given.relative_profit or 0),
        plus("이자·배당소득", _above(given.financial_income, financial_rule.whole("threshold")), financial_rule),
        plus("기타소득금액", _above(fees, rules["other_income_apart"].whole("up_to")), rules["other_income_apart"]),
        plus("퇴직소득", given.relative_severance or 0, rules["basic_deduction"]),
        plus("양도소득금액", given.relative_gains or 0, rules["basic_deduction"]),
    )


def _above(amount: int | None, threshold: int) -> int:
    """All of an income counts once it is above the threshold, and none of it before."""
    return amount if amount and amount > threshold else 0


def _kind_wanted(given: DependantArguments) -> MissingFact:
    question = f"연 {spoken_won(given.unnamed_income or 0)}이 어떤 소득인가요? 종류에 따라 기준이 달라요."
    kinds = [INCOME_KINDS[kind] for kind in ("wages", "pension", "profit")]
    return MissingFact("income_kind", question, *(Choice(label=kind, text=kind) for kind in kinds))


def _profit_wanted(limit: int) -> MissingFact:
    return MissingFact(
        "relative_profit",
        f"그 수입에서 필요경비를 뺀 소득금액이 한 해 얼마인가요? 다른 소득과 합쳐 {spoken_won(limit)} 이하여야 해요.",
    )


def _remarks(given: DependantArguments, rules: Rules) -> list[str]:
    def apart(what: str, amount: int | None, limit: int) -> str:
        is_apart = amount and amount <= limit
        return f"{what} 연 {spoken_won(limit)}까지 분리과세로 끝내면 소득에 넣지 않아요." if is_apart else ""

    fees = other_income_after_expenses(given.relative_fees or 0, rules)
    since = rules["public_pension"].day("since").year
    return [
        f"월급은 {given.wage_months or MONTHS}개월 받은 것으로 봤어요." if given.monthly_wages else "",
        f"공적연금은 과세 대상 연금액이 연 {pension_limit(rules) // 10_000}만 원 이하여야 해요. "
        f"{since}년 전에 낸 보험료 몫은 과세 대상이 아니니, 공단에서 과세 대상 연금액을 확인해 보세요."
        if given.public_pension and given.taxable_pension is None
        else "",
        "기초연금, 유족·장애연금, 실업급여, 육아휴직 급여 같은 비과세 소득과 일용직 급여, 용돈은 소득에 넣지 않아요."
        if given.untaxed_income
        else "",
        apart("사적연금은", given.private_pension, rules["private_pension_apart"].whole("up_to")),
        apart("이자와 배당은", given.financial_income, rules["financial_income"].whole("threshold")),
        apart("주택 월세 수입은", given.relative_rent, rules["rent_apart"].whole("revenue_limit")),
        apart("기타소득금액은", fees, rules["other_income_apart"].whole("up_to")),
        "퇴직금도 소득금액에 그대로 들어가요." if given.relative_severance else "",
        "양도차익은 양도소득 기본공제를 빼기 전 금액으로 봐요." if given.relative_gains else "",
    ]


def pension_limit(rules: Rules) -> int:
    """The most pension a year that leaves the income within the limit."""
    (in_full, rate), limit = rules["pension_deduction"].scale().bands[1], rules["basic_deduction"].whole("income_limit")
    return in_full + limit // (1 - rate)
