"""Numbers that only the conversation or the records can tell from an amount, an employee's number or a tag."""

import pytest

from bot.forms.interview import Interviewer
from bot.question import typed_question
from knowledge.records.importing import import_table
from korean.masking import ACCOUNT, CARD, RESIDENT
from tests.conftest import TODAY


def logged(app, *texts):
    """The messages of one thread, as they are stored."""
    replies = [app.answer(typed_question(text, texts[0], None, None)) for text in texts]
    return [app.log.turn(reply.id).question.text for reply in replies]


CONVERSATIONS = {
    ("850315", "2345678"): [RESIDENT, RESIDENT],
    ("제 번호는 850315-", "-2345678입니다"): [f"제 번호는 {RESIDENT}-", f"-{RESIDENT}입니다"],
    ("생일은 850315이고요", "2345678 이걸로 등록해 주세요"): [
        "생일은 850315이고요",
        f"{RESIDENT} 이걸로 등록해 주세요",
    ],
    ("주민번호 850315", "나머지는 2345670 맞죠?"): [f"주민번호 {RESIDENT}", f"나머지는 {RESIDENT} 맞죠?"],
    ("카드번호 4111-1111", "2222-3333"): [f"카드번호 {CARD}", CARD],
    ("4111 1111", "2222 3333 이에요"): ["4111 1111", f"{CARD} 이에요"],
    ("주민번호 850315-2", "345678"): [f"주민번호 {RESIDENT}-2", RESIDENT],
    ("연봉 5천 세금", "850315", "2345678"): ["연봉 5천 세금", RESIDENT, RESIDENT],
    ("4111 1111 2222",): [CARD],
    ("2345678",): [RESIDENT],
    ("110234567891",): [ACCOUNT],
    ("110 234 567891 이요",): [f"{ACCOUNT} 이요"],
    ("경비는 1002345678901 여기로 받을 수 있나요?",): [f"경비는 {ACCOUNT} 여기로 받을 수 있나요?"],
}
READABLE = [
    "상여 1234567 받았는데 세금은?",
    "3456789 세후 얼마야?",
    "3456789이면?",
    "3456700",
    "2345678원",
    "12345678000",
    "양도가 12345678901원",
    "260315",
    "20260315",
    "01012345678",
    "3456-7891",
    "사번 2019001",
    "2019030412",
    "운송장 123456789012",
    "202603150012 처리됐나요?",
    "8809512345678 누가 써?",
    "NB-2345678",
    "https://example.com/j/81234567891",
]


def test_a_number_sent_in_pieces_or_with_no_word_is_masked(app):
    assert {texts: logged(app, *texts) for texts in CONVERSATIONS} == CONVERSATIONS


def test_amounts_dates_phones_and_tags_stay_readable(app):
    assert [logged(app, text)[0] for text in READABLE] == READABLE
    assert logged(app, "주민번호 850315", "상여 1234567 세금은?")[1] == "상여 1234567 세금은?"


@pytest.mark.parametrize("texts", [("월급 3456789 실수령액", "4567891"), ("연봉 52345678 세금", "62345678")])
def test_the_next_amount_for_a_calculation_stays_readable(app, texts):
    assert logged(app, *texts) == list(texts)


@pytest.mark.parametrize("amount", ["3456789", "12345678901"])
def test_an_amount_that_the_bot_asked_for_stays_readable(app, amount):
    assert logged(app, "산출세액 계산해 줘", amount)[1] == amount


def test_a_number_in_the_companys_records_stays_readable(app, tmp_path):
    for kind, rows in (("people", "사번,이름\n2019001,한가람\n"), ("assets", "자산번호,품명\n110234567891,노트북\n")):
        (tmp_path / "table.csv").write_text(rows, encoding="utf-8")
        import_table(app.knowledge, kind, tmp_path / "table.csv", today=TODAY)
    for text in ("2019001", "110234567891 누가 써?"):
        assert logged(app, text) == [text]


def test_a_stray_number_typed_into_a_form_is_masked_and_an_amount_is_taken(app):
    texts = ("계산기", "과세표준", "61234567", "경비는 1002345678901 여기로 넣어")
    replies = [Interviewer(app).take(typed_question(text, "form", None, None), app.answer)[0] for text in texts]
    assert app.log.turn(replies[3].id).question.text == f"경비는 {ACCOUNT} 여기로 넣어"
    assert 61_234_567 in app.log.turn(replies[2].id).question.draft.values.values()
