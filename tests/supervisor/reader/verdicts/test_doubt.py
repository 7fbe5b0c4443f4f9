import pytest


@pytest.mark.parametrize(
    ("text", "word"),
    [
        ("연봉 5천인데 비거주자면 소득세 얼마", "비거주자"),
        ("연봉 5천이고 저 선교사예요. 소득세는?", "선교사"),
        ("해외에서 일하는데 연봉 5천 소득세는?", "해외"),
        ("연봉 5천 세대주 아님 소득세", "아님"),
        ("연봉 4천 초반 실수령", "4천"),
        ("한달에 60시간 일하는데 시급 11000 주휴수당 얼마", "60시간"),
        ("주 2일 11시간 시급 11000 주휴수당 얼마", "11시간"),
        ("알바 1년 하고 정규직 2년 했어요 월급 280 퇴직금", "1년"),
        ("결혼 10년차인데 아버지가 1억 주시면 증여세 얼마", "10년차"),
        ("연봉 5천 소득세, 즈큐릅 700만원", "700만원"),
        ("엄마한테 5천 아빠한테 5천 받으면 증여세", "5천"),
        ("연봉 5천인데 작년보다 세금 얼마나 늘어?", "보다"),
        ("공시가 15억 집 7월에 샀는데 종부세", "6월 1일"),
        ("연봉 5천 4대보험 안 떼면 실수령", "안"),
        ("연봉 5천 연금저축 600 깼어요 세금", "깼어요"),
        ("아빠 1억 엄마 5천 받으면 증여세", "5천"),
        ("월급 300 야근수당 40 실수령", "40"),
        ("재산세 80만원 나왔는데 공시가 6억이면 얼마", "80만원"),
        ("문해랑 옆자리 이메일", "옆자리"),
        ("자전거 300만원 소득세", "자전거"),
        ("부산에 있는 노트북 몇 대", "부산"),
        ("문해랑 혈액형 알려줘", "혈액형"),
        ("엄마 아빠한테 각각 5천 증여세", "각각"),
        ("연봉 5천, 연금저축이랑 IRP 각각 300 소득세", "각각"),
    ],
)
def test_a_word_that_may_matter_is_asked_about_and_never_offered_for_dropping(converse, text, word):
    reading = converse(text)
    [task] = reading.tasks
    assert not reading.sure
    assert word in task.doubt.lead
    assert all(choice.text.endswith(text) for choice in task.doubt.choices)
    assert task.doubt.opens_form is (task.agent != "directory")


def test_a_doubt_says_what_was_understood_and_keeps_it_for_the_form(converse):
    [task] = converse("연봉 5천 소득세, 즈큐릅 700만원").tasks
    assert task.doubt.lead == "말씀하신 “즈큐릅 700만원”에서 700만원은 누구의 어떤 금액인가요?"
    assert task.doubt.blocks[0].text == "이해한 내용: 근로소득세 · 연봉 5,000만 원"
    assert task.call.arguments == {"salary": 50_000_000}


@pytest.mark.parametrize(
    "text",
    [
        "연봉 5천이고 떡값 200 나왔어요. 소득세 얼마예요?",
        "연봉 6천이고 올해 치아교정에 500 썼어요. 결정세액 얼마예요?",
        "공시가 9억 아파트에 살고 시골에 오두막 1억짜리가 있어요. 종부세 얼마예요?",
        "재산은 아파트 10억이고 금괴가 3억이에요. 상속세 얼마예요?",
        "아버지가 현금 1억 주셨고 골드바 3천어치 받았어요. 증여세 얼마예요?",
        "기본급 300이고 위험수당은 20이에요. 통상시급 얼마예요?",
    ],
)
def test_a_sum_in_a_story_that_may_be_more_of_the_same_is_asked_about(converse, text):
    [task] = converse(text).tasks
    assert task.doubt.opens_form


def test_two_accounts_of_who_gives_are_asked_about(converse):
    [task] = converse("아버지가 5천만원을 주신대요. 제 딸이 할아버지한테 받는 겁니다. 증여세 얼마죠").tasks
    assert task.doubt


def test_what_a_relative_paid_is_not_claimed_for_the_asker(converse):
    [task] = converse("연봉 5700, 아내가 연금저축에 600 넣었어. 소득세는?").tasks
    assert task.unused == ("아내가 연금저축에 600 넣었어",)
    assert "pension_savings" not in task.call.arguments


def test_a_foreign_amount_is_asked_for_in_won(converse):
    [task] = converse("연봉 8만 달러면 소득세 얼마예요?").tasks
    assert "원화" in task.doubt.lead
    assert converse("연봉 8만 달러면 소득세 얼마예요?", "1억 1천").tasks[0].call.arguments == {"salary": 110_000_000}


def test_a_sum_that_several_specialists_could_take_gets_choices_that_work(converse):
    choices = converse("5천만원 세금 얼마야").tasks[0].doubt.choices
    tapped = [converse(choice.text).tasks[0] for choice in choices]
    assert [(task.agent, task.doubt) for task in tapped] == [
        ("income_tax", None),
        ("house_tax", None),
        ("inheritance_tax", None),
    ]


@pytest.mark.parametrize("who", ["그분", "걔", "후임", "팀장님"])
def test_a_pointing_word_with_nobody_to_point_at_is_not_the_asker(converse, who):
    [task] = converse(f"{who} 연차 며칠 남았어요?").tasks
    assert task.agent == "directory"
    assert task.doubt or task.call.arguments["where"][0]["value"] != "me"


def test_a_follow_up_does_not_forget_what_was_in_doubt(converse):
    turns = ["연봉 5천인데 비거주자면 소득세", "배우자 공제 받으면?"]
    [task] = converse(*turns).tasks
    assert "비거주자" in task.doubt.lead
    [told] = converse(*turns, "상관없어요").tasks
    assert (told.doubt, told.call.arguments) == (None, {"salary": 50_000_000, "spouse": True})
    assert (told.unused, told.previous) == (("비거주자면",), None)


def test_a_sum_with_nothing_to_follow_gets_a_private_choice_of_calculations(converse):
    [task] = converse("저는 6000이요").tasks
    assert task.own
    assert converse(task.doubt.choices[0].text).tasks[0].call.arguments == {"salary": 60_000_000}


def test_the_choice_to_search_sends_the_whole_question_there(converse):
    [task] = converse("회사 규정에서 찾기: 연봉 5천 소득세").tasks
    assert (task.agent, task.call.arguments) == ("policy", {"query": "연봉 5천 소득세"})


@pytest.mark.parametrize("remark", ["큰애는 독립했어요", "아들은 취직했어요", "하나는 결혼했어요"])
def test_one_of_several_children_who_may_not_count_is_asked_about(converse, remark):
    [task] = converse(f"월급 400이고 애가 셋인데 {remark}. 실수령 얼마예요?").tasks
    assert remark in task.doubt.lead


@pytest.mark.parametrize("text", ["신청하고 싶은데요", "[주민등록번호]이에요"])
def test_a_message_with_no_subject_gets_a_question_back(converse, text):
    [task] = converse(text).tasks
    assert "무엇이 궁금하신" in task.doubt.lead
