import pytest

from tests.library_fixtures import sections


def test_one_stray_word_does_not_stand_in_for_a_subject_that_no_document_has(shelve, ask):
    shelve("복지 규정", "제1조(어학)\n외국어 수강료는 월 15만원까지 지원한다.")
    assert ask("해외출장 일비 얼마예요").status == "not_found"


def test_a_passing_mention_is_no_answer_to_a_question_for_a_figure(shelve, ask):
    shelve("복무 규정", "제1조(근로계약)\n기숙사에 관한 사항도 적는다.", "제2조(교육)\n비용은 회사가 낸다.")
    assert ask("기숙사 비용 얼마예요").status == "not_found"
    assert "기숙사에" in ask("기숙사").sources[0].quote


def test_a_word_of_the_companys_own_is_enough(shelve, ask):
    shelve("위생 규정", "제1조(작업 배제)\n노로 증상이 있으면 보고한다.", "제2조(세척)\n손을 씻는다.")
    assert sections(ask("노로 걸리면 며칠이에요")) == ["제1조(작업 배제)"]


def test_a_model_is_offered_the_near_misses(shelve, ask):
    shelve("복무 규정", "제1조(근로계약)\n기숙사에 관한 사항도 적는다.", "제2조(교육)\n비용은 회사가 낸다.")
    answer = ask("기숙사 비용 얼마예요")
    assert (answer.sources, answer.excerpts[0].source.section) == ((), "제1조(근로계약)")


def test_a_model_is_offered_a_short_table_whole_and_once(shelve, ask):
    table = "| 근속 | 연차 |\n|---|---|\n| 1년 | 16일 |\n| 3년 | 18일 |"
    shelve("휴가 규정", f"제1조(연차)\n연차는 아래와 같다.\n\n{table}")
    assert [
        each.quote.text.count("근속:") for each in ask("연차 며칠이에요").excerpts if "근속:" in each.quote.text
    ] == [2]


@pytest.mark.parametrize(
    ("question", "section"),
    [
        ("재직증명서 어디서 떼요? 은행 제출용", "서류"),  # an ending that two words share, and an afterthought
        ("씨씨티비 봐도 돼요?", "열람"),  # letters by their names
        ("설명회 나가면 얼마 줘요", "행사"),  # a word that the lists cut up
        ("1월1일 쉬나요", "새해"),
        ("택시탔는데 회사에서 주나요", "귀가"),
        ("합격생 사진 인스타에 올리려는데 뭐 받아야 해요", "홍보"),  # a story, with a word that no document has
        ("퇴사 통보 언제까지 해요", "사직"),  # 본사 직원 holds no 사직원
    ],
)
def test_everyday_wording_finds_its_passage(shelve, ask, question, section):
    shelve(
        "생활 안내",
        "서류\n재직·경력증명서는 포털에서 출력한다.",
        "열람\nCCTV는 승인을 받고 본다.",
        "행사\n입시설명회 진행요원에게 7만원을 준다.",
        "새해\n1월 1일은 전 매장 휴무다.",
        "결혼\n자녀 결혼에는 휴가 1일을 준다.",
        "귀가\n심야 택시는 실비로 한다.",
        "홍보\n사진과 합격 수기는 동의를 받고 쓴다.",
        "재택\n본사 직원은 전날까지 승인을 받는다.",
        "사직\n30일 전까지 사직원을 낸다.",
    )
    assert sections(ask(question))[0] == section


def test_a_common_word_is_no_near_miss_for_something_that_no_document_has(shelve, ask):
    shelve("복지 규정", "결혼\n자녀 결혼에는 30만원을 지원한다.", "검진\n검진비 20만원을 지원한다.")
    assert ask("자녀 학자금 지원 있나요").status == "not_found"
