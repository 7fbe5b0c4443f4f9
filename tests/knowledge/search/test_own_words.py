from dataclasses import replace

import pytest

from korean.sounds import is_spelling_of
from tests.library_fixtures import quoted


@pytest.mark.parametrize(
    ("text", "question"),
    [
        ("리모트는 주 2회까지예요.", "재택 주 몇 번 돼요?"),
        ("지참은 월 2회까지 봐준다.", "지각 몇 번까지 돼요?"),
        ("NAS는 주 2회 점검해요.", "점검하는 게 엔에이에스야"),
        ("Okta는 2회 틀리면 잠겨요.", "옥타 잠겼어요"),
        ("Zendesk(고객함)는 주 2회 비워요.", "zendesk 몇 번 비워요?"),
        ("별빛데이(일명 꿀잠날)는 쉬는 날이에요.\n\n## 횟수\n별빛데이는 연 2회예요.", "꿀잠날 몇 번이에요?"),
    ],
)
def test_a_question_finds_the_companys_own_word(shelve, ask, text, question):
    shelve("생활 안내", f"안내\n{text}")
    assert "2회" in quoted(ask(question))


@pytest.mark.parametrize(
    ("hangul", "latin"), [("옥타", "okta"), ("슬랙", "slack"), ("피그마", "figma"), ("다나", "dana")]
)
def test_a_latin_word_is_known_by_its_sound(hangul, latin):
    assert is_spelling_of(hangul, latin)


@pytest.mark.parametrize(("hangul", "latin"), [("기타", "okta"), ("구두", "okta"), ("도난", "dana"), ("실내", "slack")])
def test_the_same_consonants_are_not_enough(hangul, latin):
    assert not is_spelling_of(hangul, latin)


def test_a_name_from_a_document_that_the_asker_may_not_read_finds_nothing(shelve, ask, scope):
    shelve("복지 안내", "별빛데이\n별빛데이는 연 2회예요.")
    shelve("인사 메모", "메모\n별빛데이(일명 꿀잠날)는 없앨 예정이에요.", audience="hr")
    assert ask("꿀잠날 몇 번이에요?").status == "not_found"
    assert "2회" in quoted(ask("꿀잠날 몇 번이에요?", replace(scope, hr=True)))


def test_a_longer_word_does_not_hold_a_term_by_chance(shelve, ask):
    shelve("복무 규정", "제1조(포상)\n이사장은 표창할 수 있다.")
    assert ask("이사 지원 있나요").status == "not_found"
