import pytest


@pytest.mark.parametrize(
    ("text", "word"),
    [
        ("연봉 5800, 어머니 72세신데 기본공제는 삼촌이 받아요. 소득세는?", "삼촌"),
        ("연봉 4800, 월세 55 내는데 제 명의 아파트가 있어요. 소득세는?", "명의"),
        ("연봉 6000, 월세 50은 부모님이 내요. 소득세는?", "50"),
        ("연봉 6900, 12살 15살 애들 중 큰애만 공제. 소득세는?", "중"),
        ("연봉 6000인데 올해는 반만 받았어요. 소득세는?", "반만"),
        ("월급 340, 식대 20만원 비과세 같은 건 없어요. 실수령은?", "20만원"),
        ("월급 380, 8~20세 자녀 1명 실수령", "20세"),
        ("해외주식 차익 1400만원 중 400만원은 제 거예요. 세금은?", "중"),
        ("공시가 17억, 공동명의 하려다가 말았어요. 종부세는?", "하려다가"),
        ("자녀 셋이 유산을 4억씩 받으면 상속세", "4억"),
        ("결제팀이랑 물류팀 합쳐서 몇 명?", "물류팀"),
    ],
)
def test_a_fact_that_holds_only_in_part_is_asked_about(converse, text, word):
    [task] = converse(text).tasks
    assert word in task.doubt.lead


def test_a_part_that_is_another_fact_is_taken(converse):
    [task] = converse("월급 360만원 중 비과세 식대가 20만원이면 실수령").tasks
    assert (task.doubt, task.call.arguments) == (None, {"salary": 43_200_000, "meals": 200_000})
