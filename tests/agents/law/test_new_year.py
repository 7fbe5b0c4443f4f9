"""Calculations across the turn of a year: what is enacted is used, and only what is unconfirmed is named."""

import json
import re
from dataclasses import replace
from datetime import date

import pytest

from agents import specialists
from supervisor.markdown import to_markdown
from tests.commands import changgu

TOOLS = {tool.name: tool for specialist in specialists() for tool in specialist.tools}
SALARY = 48_000_000
PAYROLL = "고용보험료율, 간이세액표"
ONE_HOME = "1주택 재산세 공정시장가액비율"
DEPOSITS = {"rent_income": 6_000_000, "deposits": 500_000_000, "homes": 3}


@pytest.fixture
def calculate(scope):
    return lambda tool, today=date(2027, 1, 20), **given: TOOLS[tool].call(given, replace(scope, today=today))


def test_a_payslip_takes_the_rates_enacted_for_its_month(calculate):
    figures = calculate("take_home", salary=SALARY).figures

    # 5% and 3.595% of 4,000,000, and 13.9% of the latter.
    assert (figures["국민연금"], figures["건강보험"], figures["장기요양보험"]) == (200_000, 143_800, 19_980)
    assert calculate("take_home", salary=SALARY, year=2028).figures["국민연금"] == 210_000
    assert calculate("take_home", date(2040, 3, 1), salary=SALARY).figures["국민연금"] == 260_000


@pytest.mark.parametrize(
    ("tool", "given", "named"),
    [
        ("take_home", {"salary": SALARY}, PAYROLL),
        ("take_home", {"salary": SALARY, "month": 8}, PAYROLL),
        ("take_home", {"salary": 100_000_000}, PAYROLL),
        ("take_home", {"salary": 100_000_000, "month": 8}, f"국민연금 기준소득월액 상·하한, {PAYROLL}"),
        ("take_home", {"salary": 2_000_000_000}, f"건강보험료 상·하한, {PAYROLL}"),
        ("take_home", {"salary": SALARY, "year": 2026}, None),
        ("wage_tax", {"salary": SALARY}, "고용보험료율"),
        ("wage_tax", {"salary": SALARY, "health_premiums": 2_400_000}, None),
        ("wage_tax", {"salary": SALARY, "social_insurance": False, "rent_paid": 6_000_000}, "월세 세액공제 기준"),
        ("wage_tax", {"salary": SALARY, "settlement": True, "rent_paid": 6_000_000}, None),
        ("refund", {"salary": SALARY, "paid_by_table": True}, None),
        ("refund", {"salary": SALARY, "paid_by_table": True, "next_settlement": True}, PAYROLL),
        ("refund", {"salary": SALARY, "next_settlement": True}, "고용보험료율"),
        ("tax_on_base", {"base": SALARY}, None),
        ("withholding", {"amount": SALARY, "income_type": "business"}, None),
        ("rent_tax", {"rent_income": 12_000_000, "homes": 2}, None),
        ("rent_tax", DEPOSITS, "간주임대료 이자율"),
        ("rent_tax", {**DEPOSITS, "method": "together"}, "주택임대 단순경비율, 간주임대료 이자율"),
        ("holding", {"prices": [300_000_000, 400_000_000]}, None),
        ("holding", {"prices": [500_000_000]}, ONE_HOME),
        ("holding", {"prices": [1_100_000_000]}, f"{ONE_HOME}, 종부세 공제액·공정시장가액비율"),
        ("estate", {"estate": 800_000_000, "spouse": False}, None),
    ],
)
def test_only_the_unconfirmed_values_behind_a_figure_are_named(calculate, tool, given, named):
    answer = calculate(tool, **given)
    found = re.search(r"\. 2027년 ([^.]+)[은는] 아직 확인되지", answer.lead)

    assert re.search(r"\d원", answer.lead), answer.lead
    assert (found and found[1]) == named


@pytest.mark.parametrize(
    ("claim", "step", "last_year"),
    [
        ({"newly_married": True}, "혼인세액공제", 2026),
        ({"credit_card": 20_000_000}, "신용카드공제", 2028),
        ({"housing_savings": 1_200_000}, "주택청약공제", 2028),
    ],
)
def test_a_relief_that_has_ended_is_not_given_and_the_answer_says_why(calculate, claim, step, last_year):
    today = date(last_year + 1, 1, 20)
    settled, after = (calculate("wage_tax", today, salary=SALARY, settlement=flag, **claim) for flag in (True, False))

    assert settled.figures[step] > 0
    assert step not in after.figures
    assert f"{last_year}년에 끝나서" in to_markdown(after)


@pytest.mark.parametrize(("age", "year", "credit"), [(10, 2026, 250_000), (9, 2027, 0), (11, 2027, 250_000)])
def test_the_child_credit_starts_a_year_later_each_year(calculate, age, year, credit):
    assert calculate("wage_tax", salary=SALARY, child_ages=[age], year=year).figures.get("자녀세액공제", 0) == credit


def test_one_home_pays_the_standard_rates_once_the_special_ones_end(calculate):
    answer = calculate("holding", prices=[500_000_000])

    assert answer.figures["재산세"] == 370_000  # 195,000 + 0.25% of the base of 220,000,000 above 150,000,000
    assert "연장되면 재산세 합계는 620,000원" in to_markdown(answer)


def test_a_settlement_named_by_the_year_in_which_it_is_held_offers_the_year_before(calculate):
    answer = calculate("refund", salary=SALARY, paid_tax=0, year=2027)

    assert answer.choices[0].text == "2026년 기준으로는?"


@pytest.mark.parametrize(
    ("today", "turns"),
    [
        (
            "2027-01-20",
            {
                "2026년 12월 월급 400 실수령액": "2026년 12월 급여",
                "이번 달은?": "2027년 1월 급여",
                "지난달은?": "2026년 12월 급여",
                "다음 달은?": "2027년 2월 급여",
                "12월은?": "2026년 12월 급여",
                "올해 12월은?": "2027년 12월 급여",
            },
        ),
        ("2026-12-25", {"월급 400 1월 실수령액": "2027년 1월 급여", "월급 400 6월 실수령액": "2026년 6월 급여"}),
        ("2026-12-25", {"2027년 장기요양보험료율 얼마예요": "2027년 기준", "건강보험은요?": "2027년 기준"}),
        ("2026-12-25", {"월급 400 실수령액": "2026년 12월 급여", "다음 달은?": "2027년 1월 급여"}),
        ("2027-01-20", {"지난달 입사했는데 월급 400 실수령액": "2027년 1월 급여"}),
        ("2027-01-20", {"지난달 연봉 올라서 5천인데 실수령액": "2027년 1월 급여"}),
        ("2027-01-20", {"올해 연말정산 연봉 5천 결정세액": "2026년 귀속"}),
        ("2027-01-20", {"내년 연말정산 연봉 5천 결정세액": "2027년 귀속"}),
        ("2026-12-25", {"내년 연말정산 연봉 5천 결정세액": "2026년 귀속"}),
    ],
)
def test_the_words_for_a_month_or_a_settlement_choose_its_rules(monkeypatch, today, turns):
    monkeypatch.setenv("CHANGGU_TODAY", today)
    lines = "".join(json.dumps({"text": text, "thread": "one"}) + "\n" for text in turns)

    replies = map(json.loads, changgu("ask", "--jsonl", stdin=lines.encode()).out.splitlines())

    assert [reply["parts"][0]["assumptions"][0] for reply in replies] == list(turns.values())
