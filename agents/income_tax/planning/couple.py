"""Which of two earning spouses should claim each dependant."""

from collections.abc import Sequence
from dataclasses import replace

from agents.core.answer import Answer, Table
from agents.income_tax.annual.taxpayer import Claims, Household, Taxpayer
from agents.income_tax.arguments.family import FamilyArguments
from agents.income_tax.arguments.planning import CoupleArguments
from agents.income_tax.arguments.wages import ClaimArguments
from agents.income_tax.facts.family import Relative, family_of, relatives_of
from agents.income_tax.facts.filing import filing_of
from agents.income_tax.planning.sharing import Share, Sharing, sharings, tax_with
from agents.law.estimates import MissingFact, estimate
from agents.law.rules import Rules
from agents.law.steps import CitedStep, plus
from agents.law.years import TaxYear
from korean.writing import spoken_won, with_particle, won

_MOST_SHARES = 8
_MOST_SHOWN = 4


def couple(given: CoupleArguments, year: TaxYear) -> Answer:
    rules = year.rules
    members = FamilyArguments.model_validate(
        given.model_dump(include=set(FamilyArguments.model_fields), exclude_unset=True)
    )
    family, shares = family_of(members, year), _shares(given, relatives_of(members, year), rules)
    asker = _earner(given.salary, given.credit_card, given.spouse_salary, year)
    spouse = _earner(given.spouse_salary, given.spouse_card, given.salary, year)
    ways = sharings(asker, spouse, shares, rules)
    best, worst = ways[0], ways[-1]
    unclaimed = tax_with(asker, (), rules) + tax_with(spouse, (), rules)
    estimated = (*asker.claims.pension_estimated_by, *asker.claims.health_estimated_by)
    steps = [
        CitedStep("본인 결정세액", best.own_tax, rules["basic_rates"], rests_on=estimated),
        plus("배우자 결정세액", best.spouse_tax, rules["basic_rates"]),
        CitedStep("부부 합산 소득세", best.tax, rules["one_claimant"]),
        CitedStep("절세액", unclaimed - best.tax, rules["basic_deduction"], detail="아무도 올리지 않을 때보다"),
    ]
    if best.tax == worst.tax:
        lead = f"누가 올려도 부부 합산 소득세는 {won(best.tax)}으로 같아요."
    else:
        other_way = (
            "가장 불리하게 나눌" if worst.own and worst.spouses else f"{'본인이' if worst.own else '배우자가'} 올릴"
        )
        lead = (
            f"{_said(best)} 올리는 게 유리해요. 부부 합산 소득세가 {won(best.tax)}으로, "
            f"{other_way} 때보다 {won(worst.tax - best.tax)} 적어요."
        )
    has_costs = any(share.claims != Claims() for share in shares)
    answer = estimate(
        year,
        lead=lead,
        headline="부부합산소득세",
        steps=steps,
        remarks=[
            "한 가족은 한 사람만 올릴 수 있고, 그 가족의 의료비, 교육비, 보험료도 올린 사람만 공제받아요.",
            *family.remarks,
            family.child_credit_remark,
        ],
        assumptions=[
            f"총급여 본인 {spoken_won(given.salary)}, 배우자 {spoken_won(given.spouse_salary)}",
            *(family.assumptions if family.household.people > 1 else ()),
            "비용은 올리는 사람이 냈고, 여러 명의 비용은 똑같이 나눔" if has_costs else "",
            "4대보험료는 12개월 추정",
            "말씀하신 것 외의 공제 없음",
        ],
    )
    return answer.model_copy(update={"blocks": (_comparison(ways), *answer.blocks)})


def _earner(salary: int, card: int, other_salary: int, year: TaxYear) -> Taxpayer:
    supports_other = other_salary <= year.rules["basic_deduction"].whole("wage_limit") < salary
    return filing_of(ClaimArguments(credit_card=card, spouse=supports_other), salary, year).taxpayer


def _shares(given: CoupleArguments, relatives: Sequence[Relative], rules: Rules) -> list[Share]:
    """Someone too old or too young to be claimed is a share only through their costs."""
    children, parents = ([one for one in relatives if one.is_child is side] for side in (True, False))
    costs = {
        "child_education": [one for one in children if one.household.children],
        "college_education": [one for one in children if one.household.grown_children] or children[:1],
        "child_medical": children,
        "parent_medical": parents,
    }
    claims = dict.fromkeys(relatives, Claims())
    for name, people in costs.items():
        if (amount := getattr(given, name)) and not people:
            whose = ("parent_ages", "부모님 연세가") if name == "parent_medical" else ("child_ages", "자녀 나이가")
            raise MissingFact(whose[0], f"그 비용을 쓴 {whose[1]} 만으로 어떻게 되나요?")
        for one in people:
            claim = _medical_claim(one, rules) if name.endswith("medical") else name
            claims[one] = replace(claims[one], **{claim: amount // len(people)})
    shares = [Share(one.name, one.household, claims[one]) for one in relatives]
    shares = [share for share in shares if share.household.people or share.claims != Claims()]
    if given.couple_medical:
        shares.append(Share("부부 의료비", Household(people=0), Claims(family_medical=given.couple_medical)))
    if not shares:
        none = "말씀하신 가족은 나이 요건에 맞지 않아 누구도 올릴 수 없어요. 그 밖에 " if relatives else ""
        raise MissingFact("child_ages", f"{none}올릴 가족이 누구인가요? ‘자녀 10살, 어머니 72세’처럼 알려 주세요.")
    if len(shares) > _MOST_SHARES:
        raise MissingFact("child_ages", f"한 번에 {_MOST_SHARES}명까지 비교할 수 있어요. 그 안에서 다시 알려 주세요.")
    return shares


def _medical_claim(relative: Relative, rules: Rules) -> str:
    rule, age = rules["medical_uncapped"], relative.age
    is_uncapped = age is not None and not rule.whole("child_age") < age < rule.whole("senior_age")
    return "medical" if is_uncapped else "family_medical"


def _names(shares: Sequence[Share]) -> str:
    return ", ".join(share.name for share in shares)


def _said(way: Sharing) -> str:
    sides = [(shares, who) for shares, who in ((way.own, "본인이"), (way.spouses, "배우자가")) if shares]
    if len(sides) == 1 and len(sides[0][0]) > 1:
        return f"{sides[0][1]} 모두"
    return ", ".join(f"{with_particle(_names(shares), '은')} {who}" for shares, who in sides)


def _comparison(ways: Sequence[Sharing]) -> Table:
    """The best few, and the worst."""
    rows = [(_names(way.own) or "없음", _names(way.spouses) or "없음", won(way.tax)) for way in ways]
    shown = dict.fromkeys([*list(dict.fromkeys(rows))[: _MOST_SHOWN - 1], rows[-1]])
    return Table(header=("본인이 공제", "배우자가 공제", "부부 합산 소득세"), rows=tuple(shown))
