import pytest

TAX = "연봉 5400이면 소득세 얼마예요?"
TAKE_HOME = "월급 320이면 실수령 얼마예요?"
SEVERANCE = "월급 300에 4년 다녔는데 퇴직금 얼마예요?"
GIFT = "아버지한테 1억 받으면 증여세 얼마예요?"
HOME = "공시가 7억 아파트 재산세 얼마예요?"
LEAVE = "월급 280에 연차 6개 남았는데 연차수당 얼마예요?"


@pytest.mark.parametrize(
    ("question", "fact"),
    [
        (TAX, "회사에서 주식도 받았어요"),
        (TAX, "저는 국적이 캄보디아예요"),
        (TAX, "올해 석 달은 급여가 안 나왔어요"),
        (TAKE_HOME, "우체국 집배원으로 임용됐어요"),
        (TAKE_HOME, "갑자기 급여에 압류가 걸렸네요"),
        (SEVERANCE, "퇴직연금은 제가 직접 굴려요"),
        (SEVERANCE, "회사가 매년 제 계좌에 적립해 줘요"),
        (GIFT, "저는 밴쿠버에 살아요"),
        (HOME, "임대사업자로 등록했어요"),
        (LEAVE, "오전에만 근무해요"),
    ],
)
def test_a_fact_in_a_sentence_of_its_own_is_asked_about(converse, question, fact):
    for text in (f"{fact}. {question}", f"{question} {fact}."):
        [task] = converse(text).tasks
        assert task.doubt.opens_form


def test_a_fact_that_leads_up_to_the_figure_is_asked_about(converse):
    [task] = converse(f"저는 밴쿠버에 사는데 {GIFT}").tasks
    assert "밴쿠버" in task.doubt.lead


@pytest.mark.parametrize(
    ("question", "remark"),
    [
        (TAX, "세금이 너무 많은 것 같아 속상해요"),
        (TAX, "회사 동기가 물어보더라고요"),
        (TAKE_HOME, "밖에 눈이 많이 오네요"),
        (SEVERANCE, "회사 생활이 너무 힘들었어요"),
        (GIFT, "주말에 본가에 다녀왔어요"),
        (LEAVE, "연말에 선물 사려고요"),
    ],
)
def test_a_feeling_a_reason_or_an_unrelated_event_is_passed_over(converse, question, remark):
    [alone] = converse(question).tasks
    for text in (f"{remark}. {question}", f"{question} {remark}."):
        [task] = converse(text).tasks
        assert (task.doubt, task.call) == (None, alone.call)
