"""The cited steps of a household's holding taxes."""

from agents.house_tax.calculators.comprehensive_tax import ComprehensiveTax
from agents.house_tax.calculators.household import HoldingTax
from agents.house_tax.calculators.property_tax import PropertyTax
from agents.law.arithmetic import percent
from agents.law.rules import Rules
from agents.law.steps import CitedStep, less, nonzero, plus
from korean.writing import spoken_won


def steps_of(result: HoldingTax, rules: Rules, *, comprehensive_first: bool = False) -> list[CitedStep]:
    local = [*_property_steps(result.homes, rules), CitedStep("재산세 합계", result.property_total)]
    national = _comprehensive_steps(result.owners, rules)
    return [
        *(national + local if comprehensive_first else local + national),
        CitedStep("보유세 합계", result.property_total + result.comprehensive_total),
    ]


def _property_steps(homes: tuple[PropertyTax, ...], rules: Rules) -> list[CitedStep]:
    first, base = homes[0], sum(home.base for home in homes)
    if any(home.base_capped for home in homes):
        base_step = CitedStep(
            "재산세 과세표준", base, rules["property_base_ceiling"], detail="상한 적용", rests_on=(first.ratio_rule,)
        )
    else:
        base_step = CitedStep("재산세 과세표준", base, first.ratio_rule, detail=f"공시가격의 {percent(first.ratio)}")
    rule, detail = first.rates, "본세" if len(homes) == 1 else "본세, 집마다 계산"
    if first.main_capped:
        rule, detail = rules["property_ceiling"], "본세, 세부담 상한 적용"
    elif first.rates != rules["property_rates"]:
        detail = "본세, 1주택 특례세율"
    return [
        base_step,
        CitedStep("재산세", sum(home.main for home in homes), rule, detail=detail),
        plus("도시지역분", sum(home.urban_levy for home in homes), rules["urban_levy"]),
        plus("지방교육세", sum(home.education_tax for home in homes), rules["education_tax"]),
    ]


def _comprehensive_steps(owners: tuple[ComprehensiveTax, ...], rules: Rules) -> list[CitedStep]:
    first, base = owners[0], sum(owner.base for owner in owners)
    deduction = f"{'각자 ' if len(owners) > 1 else ''}{spoken_won(first.deduction)} 공제"
    rule = rules["comprehensive_base"]
    if base:
        deduction += f" 후 {percent(rule.rate('ratio'))}"
    # A home that only the larger deduction for one home keeps untaxed depends on it too.
    near = (rule,) if any(each.owner.value > rule.whole("deduction") for each in owners) else ()
    return [
        CitedStep("종부세 과세표준", base, rule, detail=deduction, rests_on=near),
        *nonzero(
            CitedStep("종부세 산출세액", sum(owner.gross for owner in owners), rules["comprehensive_rates"]),
            less("재산세 중복분", sum(owner.overlap for owner in owners), rules["overlap_credit"]),
            less("고령자·장기보유 공제", first.credit, rules["one_home_credits"], percent(first.credit_rate)),
            less("세부담 상한 초과분", sum(owner.over_ceiling for owner in owners), rules["comprehensive_ceiling"]),
        ),
        CitedStep("종합부동산세", sum(owner.tax for owner in owners)),
        plus("농어촌특별세", sum(owner.rural_tax for owner in owners), rules["rural_tax"]),
    ]
