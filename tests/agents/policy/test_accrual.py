from dataclasses import replace

import pytest

from agents.policy.accrual import LEAVE_BY_HIRE_DATE
from tests.library_fixtures import quoted

ARTICLE = "① 출근율이 80% 이상이면 연차 17일을 준다.\n② 첫해에는 개근한 달마다 1일을 준다."


@pytest.fixture
def rules(shelve):
    shelve("휴가 규정", "제1조(연차의 신청)\n연차는 3일 전에 신청한다.", f"제2조(연차유급휴가)\n{ARTICLE}")


def test_it_needs_the_hire_date_and_has_the_article_in_case_there_is_none(rules, scope):
    answer = LEAVE_BY_HIRE_DATE.call({}, scope)
    assert answer.needs == ("hire_date",)
    assert quoted(answer) == ARTICLE


@pytest.mark.parametrize(
    ("hired", "said"),
    [
        ("2022-03-14", "4년 9개월이에요"),
        ("2025-12-25", "은 1년이에요"),
        ("2025-12-26", "은 11개월이에요"),
        ("2026-12-01", "1개월 미만"),
        ("2027-01-04", "입사 예정일"),
    ],
)
def test_it_states_the_length_of_service(rules, scope, hired, said):
    assert said in LEAVE_BY_HIRE_DATE.call({"hire_date": hired}, scope).lead


def test_it_is_private_works_out_no_number_and_is_no_balance(rules, scope):
    answer = LEAVE_BY_HIRE_DATE.call({"hire_date": "2022-03-14"}, scope)
    assert (answer.status, answer.private, answer.needs, answer.figures) == ("related", True, (), {})
    assert "17" not in answer.lead
    assert "남은 일수가 아니에요" in answer.footnotes[0]


def test_without_an_article_it_says_so(shelve, scope):
    shelve("휴가 규정", "제1조(병가)\n병가는 유급휴가로 하며 근속 1년마다 1일을 가산한다.")
    answer = LEAVE_BY_HIRE_DATE.call({"hire_date": "2022-03-14"}, scope)
    assert (answer.status, answer.private) == ("not_found", True)


def test_an_outsider_is_refused_and_nothing_is_looked_up(rules, scope):
    answer = LEAVE_BY_HIRE_DATE.call({}, replace(scope, inside=False))
    assert (answer.status, answer.needs) == ("refused", ())
