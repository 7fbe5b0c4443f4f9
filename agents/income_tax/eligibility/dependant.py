"""Whether someone counts as the asker's dependant (기본공제), and as a senior (경로우대)."""

from agents.core.answer import Answer, Choice
from agents.income_tax.arguments.eligibility import DependantArguments
from agents.income_tax.eligibility.incomes import IncomeTest, income_test, is_stated
from agents.income_tax.eligibility.verdicts import verdict
from agents.law.estimates import MissingFact
from agents.law.years import TaxYear
from korean.writing import spoken_won

_NOT_FAMILY = {
    "other": "조카, 삼촌, 이모, 사위, 며느리 같은 친척은 기본공제 대상이 아니에요. "
    "배우자, 부모·조부모, 자녀·손주, 형제자매만 올릴 수 있어요.",
    "partner": "배우자 공제는 연말에 혼인신고가 되어 있어야 받아요. 사실혼이거나 이혼했다면 안 돼요.",
}
_OTHER_EXCEPTIONS = "다만 함께 사는 기초생활 수급자와 위탁아동, 장애인 자녀의 장애인 배우자는 될 수 있어요."


def dependant(given: DependantArguments, year: TaxYear) -> Answer:
    answer = _decided(given, year)
    if not (given.exclusion_asked and answer.emphasis):
        return answer
    word = "아니요" if answer.emphasis == "네" else "네"  # to 빠지나요, 네 means that they are left out
    return answer.model_copy(update={"lead": word + answer.lead.removeprefix(answer.emphasis), "emphasis": word})


def _decided(given: DependantArguments, year: TaxYear) -> Answer:
    """Any test that fails decides, so a fact is asked for only while the answer could still be yes."""
    if refusal := _by_relation(given, year) or _by_age(given, year):
        return refusal
    rule = year.rules["basic_deduction"]
    income = income_test(given, year.rules)
    if not income.passes and _turns_on_taxable_pension(given, year):
        reason = f"과세 대상 연금액에 따라 달라요. 연금이 모두 과세 대상이라면 {income.reason} 기본공제를 받지 못해요."
        again = "확인한 뒤 ‘과세 대상 연금액 연 480만 원’처럼 알려 주시면 다시 따져 볼게요."
        return verdict(year, None, reason, [rule], steps=income.steps, remarks=[*income.remarks, again])
    if not income.passes:
        also = " 그러면 경로우대 공제도 받지 못해요." if given.senior_asked else ""
        reason = f"{income.reason} 기본공제 대상이 아니에요.{also}"
        costs = "소득이 넘어도 본인이 부양하며 낸 그분의 의료비는 공제받을 수 있어요."
        return verdict(year, False, reason, [rule], steps=income.steps, remarks=[*income.remarks, costs])
    age = _age(given, year)
    if age is None and (given.senior_asked or not _is_age_settled(given)):
        raise MissingFact("relative_age", f"그분 나이가 만으로 어떻게 되세요? {_age_rule(given, year)}")
    is_young_child = given.relation == "child" and (given.at_school or (age is not None and age <= _school_end(year)))
    if not (is_stated(given) or is_young_child):
        limit, wages = (spoken_won(rule.whole(name)) for name in ("income_limit", "wage_limit"))
        raise MissingFact(
            "unnamed_income",
            f"{'장애인은 나이를 보지 않고 소득만 봐요. ' if given.relative_disabled else ''}"
            f"그분에게 소득이 있나요? 연 소득금액이 {limit}(근로소득만 있으면 총급여 {wages}) 이하이면 돼요. "
            "있다면 ‘국민연금 월 40만 원’처럼 종류와 금액을 알려 주세요.",
            Choice(label="소득 없음", text="소득 없음"),
        )
    return _yes(given, age, income, year)


def _turns_on_taxable_pension(given: DependantArguments, year: TaxYear) -> bool:
    """What was earned before pensions became taxable does not count, and only the fund knows how much that is."""
    if not given.public_pension or given.taxable_pension is not None:
        return False
    return income_test(given.model_copy(update={"taxable_pension": 0}), year.rules).passes


def _school_end(year: TaxYear) -> int:
    """A child up to this age is taken to have no income unless one is named."""
    return year.rules["basic_deduction"].whole("child_age") - 2


def _age(given: DependantArguments, year: TaxYear) -> int | None:
    born = given.relative_birth_year
    if born and born > year.number:
        raise MissingFact("relative_birth_year", f"{year.number}년에는 아직 태어나기 전이에요. 몇 년생인가요?")
    return year.number - born if born else given.relative_age


def _is_age_settled(given: DependantArguments) -> bool:
    return given.relation == "spouse" or given.relative_disabled or (given.at_school and given.relation != "parent")


def _by_relation(given: DependantArguments, year: TaxYear) -> Answer | None:
    rules = year.rules
    if reason := _NOT_FAMILY.get(given.relation):
        remark = _OTHER_EXCEPTIONS if given.relation == "other" else ""
        return verdict(year, False, reason, [rules["basic_deduction"]], remarks=[remark])
    if given.claimed_by_other:
        reason = "한 가족은 한 사람만 올릴 수 있어서, 다른 분이 올리면 중복으로 공제받지 못해요."
        return verdict(year, False, reason, [rules["one_claimant"]], remarks=["누가 올릴지는 가족끼리 정하면 돼요."])
    if given.relation == "sibling" and given.lives_apart:
        reason = "형제자매는 주민등록상 함께 살아야 기본공제 대상이에요."
        away = "함께 살다가 학업, 요양, 근무 때문에 잠시 떨어져 있고 나이와 소득 요건에 맞으면 돼요."
        return verdict(year, False, reason, [rules["dependant_status"]], remarks=[away])
    return None


def _age_rule(given: DependantArguments, year: TaxYear) -> str:
    rule, senior = year.rules["basic_deduction"], year.rules["extra_deduction"].whole("senior_age")
    old, young = rule.whole("parent_age"), rule.whole("child_age")
    at_least = f"만 {old}세 이상({year.number - old}년생까지)"
    at_most = f"만 {young}세 이하({year.number - young}년생부터)"
    if given.senior_asked:
        return f"경로우대는 만 {senior}세 이상({year.number - senior}년생까지)이어야 해요."
    limits = {"parent": f"부모님은 {at_least}", "child": f"자녀는 {at_most}"}
    return f"{limits.get(given.relation, f'형제자매는 {at_most} 또는 {at_least}')}일 때 기본공제 대상이에요."


def _by_age(given: DependantArguments, year: TaxYear) -> Answer | None:
    rule, extra, age = year.rules["basic_deduction"], year.rules["extra_deduction"], _age(given, year)
    if age is None:
        return None
    is_old, is_young = age >= rule.whole("parent_age"), age <= rule.whole("child_age")
    fits = {"parent": is_old, "child": is_young}.get(given.relation, is_old or is_young) or _is_age_settled(given)
    if age >= extra.whole("senior_age") if given.senior_asked else fits:
        return None
    remarks = (
        ["나이와 소득 요건에 맞으면 기본공제는 따로 받을 수 있어요."]
        if given.senior_asked
        else [
            "장애인이면 나이를 보지 않아요.",
            "나이 때문에 빠져도 본인이 부양하며 낸 그분의 의료비는 공제받을 수 있어요.",
        ]
    )
    return verdict(
        year,
        False,
        f"만 {age}세는 나이 요건에 맞지 않아요. {_age_rule(given, year)}",
        [extra if given.senior_asked else rule],
        remarks=remarks,
        assumptions=["나이는 그해 말 기준"],
    )


def _yes(given: DependantArguments, age: int | None, income: IncomeTest, year: TaxYear) -> Answer:
    rules = year.rules
    rule, extra = rules["basic_deduction"], rules["extra_deduction"]
    is_senior = age is not None and age >= extra.whole("senior_age")
    basic, senior = spoken_won(rule.whole("amount")), spoken_won(extra.whole("senior"))
    if given.senior_asked:
        reason = f"만 {extra.whole('senior_age')}세 이상이고 {income.reason} 경로우대 공제 {senior}을 받아요."
        reason += f" 기본공제 {basic}과는 별도예요."
    else:
        reason = f"{_age_clause(given, age, year)} {income.reason} 기본공제 {basic}을 받을 수 있어요."
    apart = "따로 살아 주소가 달라도 실제로 부양하면 돼요." if given.lives_apart else ""
    return verdict(
        year,
        True,
        reason,
        [rule, *([extra] if is_senior or given.relative_disabled else ()), rules["dependant_status"]],
        steps=income.steps,
        remarks=[
            apart,
            f"경로우대 공제 {senior}도 더 받아요." if is_senior and not given.senior_asked else "",
            f"장애인 공제 {spoken_won(extra.whole('disabled'))}도 더 받아요." if given.relative_disabled else "",
            *income.remarks,
        ],
        assumptions=[
            "나이는 그해 말 기준" if age is not None else "",
            "말씀하신 것 외의 소득 없음",
            "주민등록상 함께 거주" if given.relation == "sibling" else "",
            "연말에 혼인신고 되어 있음" if given.relation == "spouse" else "실제로 부양하고 다른 사람이 올리지 않음",
        ],
    )


def _age_clause(given: DependantArguments, age: int | None, year: TaxYear) -> str:
    rule = year.rules["basic_deduction"]
    if given.relation == "spouse" or given.relative_disabled:
        return f"{'배우자는' if given.relation == 'spouse' else '장애인은'} 나이를 보지 않고,"
    if age is not None and age >= rule.whole("parent_age"):
        return f"만 {rule.whole('parent_age')}세 이상이고"
    return f"만 {rule.whole('child_age')}세 이하이고"
