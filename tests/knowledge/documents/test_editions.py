from datetime import date, timedelta

import pytest

from knowledge.documents.editions import expire_editions, remove_document, restore_edition, set_audience
from knowledge.documents.filing import FilingChoice
from knowledge.documents.importing import import_documents
from knowledge.documents.store import editions_titled, list_documents
from knowledge.errors import ChangguError
from tests.knowledge.files.builders import docx, hwpx, lines, pdf, text
from tests.library_fixtures import quoted, rule_book

TRAVEL = (
    "제1조(목적)\n이 규정은 임직원의 업무에 필요한 사항을 정함을 목적으로 한다.",
    "제2조(일비)\n국내 출장의 일비는 하루 {}원으로 한다.",
    "제3조(정산)\n출장을 마친 사람은 열흘 안에 영수증을 붙여 여비를 정산한다.",
)
CLUB = (TRAVEL[0], "제2조(활동비)\n동호회 활동비는 분기마다 {}원을 지원한다.")


@pytest.fixture
def book(write):
    def book(name, amount, revised="", title="여비규정", articles=TRAVEL, more=()):
        return write(name, rule_book(title, *(each.format(amount) for each in articles), *more, revised=revised))

    return book


@pytest.fixture
def put(knowledge):
    return lambda *paths, **options: import_documents(knowledge, paths, kind="docs", **options)


def audiences(knowledge):
    return {document.name: document.audience for document in list_documents(knowledge)}


def test_an_edition_takes_over_on_its_day(either_database, knowledge, put, book, ask):
    put(book("a.md", "2만", "2025. 1. 2."))
    [report] = put(book("b.md", "4만", "2026. 12. 1.", more=["부칙\n이 규정은 2027년 3월 1일부터 시행한다."]))
    assert (report.standing, report.replaced) == ("waiting", "")
    for day, amount in [(date(2027, 2, 28), "2만"), (date(2027, 3, 1), "4만"), (date(2027, 1, 1), "2만")]:
        knowledge.today = lambda day=day: day
        assert quoted(ask("일비")) == f"국내 출장의 일비는 하루 {amount}원으로 한다."


@pytest.mark.parametrize(
    ("first", "second", "kept"),
    [
        ({}, {"title": "출장 규정"}, 1),
        ({}, {"title": "국내 출장 여비 규정"}, 1),
        ({}, {"title": "가온 경비규정", "more": ["부칙\n종전의 여비규정은 폐지한다."]}, 1),
        ({}, {"title": "계약직 여비규정"}, 2),
        ({"title": "서울 여비규정"}, {"title": "부산 여비규정"}, 2),
        ({"title": "기숙사 관리규정(1)"}, {"title": "기숙사 관리규정(2)"}, 2),
        ({"name": "여비규정(1).md"}, {"name": "여비규정(2).md"}, 2),
        ({"title": "운영 지침"}, {"title": "운영 지침", "articles": CLUB}, 2),
        ({"name": "여비_본사.md", "revised": ""}, {"name": "여비_공장.md", "revised": ""}, 2),
        ({"name": "여비.md", "revised": ""}, {"name": "여비_수정.md", "revised": ""}, 1),
    ],
)
def test_only_what_is_clearly_an_edition_takes_over(knowledge, put, book, first, second, kept):
    put(book(**{"name": "a.md", "amount": "2만", "revised": "2024. 1. 2."} | first))
    [report] = put(book(**{"name": "b.md", "amount": "4만", "revised": "2026. 1. 2."} | second))
    assert (len(list_documents(knowledge)), report.unclear, bool(report.replaced)) == (kept, kept == 2, kept == 1)


def test_of_two_that_are_both_kept_the_later_is_quoted_first(put, book, ask):
    put(book("a.md", "2만", "2024. 1. 2."), book("b.md", "4만", "2026. 1. 2.", title="회계 규정"))
    assert "4만" in ask("일비").sources[0].quote


def test_a_person_can_settle_what_was_kept_twice(knowledge, put, book):
    put(book("a.md", "2만"))
    put(other := book("b.md", "4만", articles=CLUB))
    put(other, choices=FilingChoice(title="동호회 지침"))
    assert {each.title for each in list_documents(knowledge)} == {"여비규정", "동호회 지침"}
    [report] = put(other, choices=FilingChoice(replaces="여비규정"))
    assert ([each.name for each in list_documents(knowledge)], report.lost) == (
        ["b.md"],
        ("제2조(일비)", "제3조(정산)"),
    )
    assert put(book("c.md", "1만", title="주차"), choices=FilingChoice(title="여비 규정"))[0].status == "failed"


def test_an_edition_is_brought_back_and_stays_back_when_its_folder_comes_again(knowledge, put, book, ask):
    paths = book("a.md", "2만", "2024. 1. 2."), book("b.md", "4만", "2026. 1. 2.")
    put(*paths)
    assert restore_edition(knowledge, "여비규정").name == "a.md"
    assert [report.status for report in put(*paths)] == ["unchanged", "unchanged"]
    assert "2만" in quoted(ask("일비"))
    assert restore_edition(knowledge, "여비규정").name == "b.md"


def test_the_history_lasts_ninety_days(knowledge, put, book):
    put(book("a.md", "2만", "2024. 1. 2."), book("b.md", "4만", "2026. 1. 2."))
    today = knowledge.today()
    for days, editions in [(90, 2), (91, 1)]:
        knowledge.today = lambda days=days: today + timedelta(days)
        expire_editions(knowledge)
        assert len(editions_titled(knowledge, "여비규정")) == editions
    with pytest.raises(ChangguError, match="no earlier version"):
        restore_edition(knowledge, "여비규정")


def test_what_is_removed_leaves_the_history_and_the_bytes(knowledge, put, book):
    def is_on_disk(text):
        return any(text.encode() in path.read_bytes() for path in knowledge.folder.glob("*.*"))

    put(book("a.md", "23,456", "2024. 1. 2."), book("b.md", "45,678", "2025. 1. 2."), book("c.md", "7", "2026. 1. 2."))
    remove_document(knowledge, "여비규정", editions_titled(knowledge, "여비규정")[0].key)
    assert (is_on_disk("23,456"), is_on_disk("45,678")) == (False, True)
    remove_document(knowledge, "여비규정")
    assert not is_on_disk("45,678")


@pytest.mark.parametrize("copy", [{}, {"title": "출장비 메모"}, {"title": "여비 지급 기준", "articles": CLUB}])
def test_a_copy_of_hrs_document_is_hrs_until_someone_says_otherwise(knowledge, put, book, copy):
    put(original := book("a.md", "2만"), audience="hr")
    put(original, book("b.md", "4만", **copy), book("c.md", "1만", title="주차", articles=["제1조(주차)\n무료다."]))
    assert audiences(knowledge) == {"a.md": "hr", "b.md": "hr", "c.md": "employees"}
    set_audience(knowledge, "b.md", "employees")
    put(book("b.md", "5만", **copy))
    assert audiences(knowledge)["b.md"] == "employees"


@pytest.mark.parametrize(
    ("name", "top", "audience"),
    [
        ("인사팀전용/a.md", "", "hr"),
        ("HR only/a.md", "", "hr"),
        ("보수(대외비).md", "", "hr"),
        ("a.md", "대 외 비", "hr"),
        ("a.md", "[CONFIDENTIAL]", "hr"),
        ("a.md", "※ 본 문서는 대외비이므로 반출을 금합니다.", "hr"),
        ("a.md", "| 문서번호 | 7 |\n|---|---|\n| 보안등급 | 대외비 |", "hr"),
        ("대외비 문서 관리.md", "대외비 문서를 집에 가져가면 안 됩니다.", "employees"),
        ("인사팀/a.md", "| 보안등급 | 뜻 |\n|---|---|\n| 대외비 | 사내만 |\n| 일반 | 누구나 |", "employees"),
    ],
)
def test_a_marked_file_is_for_hr(put, write, name, top, audience):
    assert put(write(name, f"# 보수 기준\n\n{top}\n\n제1조(보수) 보수는 따로 정한다."))[0].audience == audience


def test_a_mark_is_overruled_only_for_that_very_file(knowledge, put, book):
    paths = book("a.md", "2만", title="출장비 메모"), book("인사팀전용/b.md", "2만")
    put(*paths)
    assert set(audiences(knowledge).values()) == {"hr"}
    put(*paths, audience="employees")
    assert audiences(knowledge) == {"a.md": "employees", "b.md": "hr"}
    put(paths[1], audience="employees")
    put(*paths)
    assert set(audiences(knowledge).values()) == {"employees"}


def test_widening_a_document_leaves_its_earlier_editions_narrow(knowledge, put, book):
    put(book("a.md", "2만", "2024. 1. 2."), book("b.md", "4만", "2026. 1. 2."), audience="hr")
    set_audience(knowledge, "여비규정", "employees")
    assert restore_edition(knowledge, "여비규정").audience == "hr"


RULE = "제1조(보수) 보수는 따로 정한다."
IN_WORD, IN_HWP = "<p><r><t>{}</t></r></p>", "<hp:p><hp:run>{}<hp:t>{}</hp:t></hp:run></hp:p>"
STAMPED = {
    "header.docx": lambda words: docx(
        IN_WORD.format(RULE), header1=IN_WORD.format(f"가온 주식회사</t><tab/><t>{words}")
    ),
    "watermark.docx": lambda words: docx(IN_WORD.format(RULE), header2=f'<textpath string="{words}"/>'),
    "header.hwpx": lambda words: hwpx(
        IN_HWP.format(
            f"<hp:ctrl><hp:header><hp:subList>{IN_HWP.format('', words)}</hp:subList></hp:header></hp:ctrl>", RULE
        )
    ),
    "header.pdf": lambda words: pdf(*(text(words, 60, 30) + lines(*[f"{n}. {RULE}"] * 9) for n in "가나다라")),
    "watermark.pdf": lambda words: pdf(f"{lines(RULE)} q .7 .7 -.7 .7 300 0 cm {text(words, 100, 500)} Q"),
}


@pytest.mark.parametrize("name", STAMPED)
def test_a_stamp_is_seen_in_the_margins(knowledge, tmp_path, name):
    for words, audience in [("대외비", "hr"), ("대외비 문서 관리", "employees")]:
        (tmp_path / name).write_bytes(STAMPED[name](words))
        [report] = import_documents(knowledge, [tmp_path / name], kind="docs", dry_run=True)
        assert (report.audience, "대외비" in report.sections[0].text) == (audience, False)


@pytest.mark.parametrize(
    ("proviso", "subject"),
    [
        ("다만, 제2조는 2027년 3월 1일부터 시행한다.", "제2조"),
        ("단, 제1조부터 제3조까지의 개정규정은 2027. 3. 1.부터 적용한다.", "제1조부터 제3조까지의 개정규정"),
        ("다만, 제3조는 2028년 1월 1일부터, 제2조 제1항은 2027년 3월 1일부터 시행한다.", "제2조 제1항"),
        ("다만, 다음 규정은 각 호의 날부터 시행한다.\n\n1. 제2조: 2027년 3월 1일", "제2조"),
        ("다만, 제2조는 시행 후 1년이 경과한 날부터 시행한다.", "제2조"),
        ("다만, 제3조는 2027년 3월 1일부터 시행한다.", ""),
        ("다만, 제2조는 2027년 3월 1일까지 적용한다.", ""),
        ("다만, 「근로기준법」 제2조는 2027년 3월 1일부터 적용한다.", ""),
    ],
)
def test_an_article_with_a_later_day_of_its_own_is_no_answer_until_then(knowledge, book, put, ask, proviso, subject):
    put(book("a.md", "4만", "2026. 3. 1.", more=[f"부칙\n이 규정은 2026년 3월 1일부터 시행한다. {proviso}"]))
    for day, waits in [(date(2027, 2, 28), bool(subject)), (date(2027, 3, 1), False)]:
        knowledge.today = lambda day=day: day
        answer = ask("국내 출장 일비 얼마예요?")
        assert answer.status == ("related" if waits else "answered")
        assert answer.excerpts[0].quote.text.startswith(
            f"[아직 시행 전: {subject}, 2027-03-01부터] " if waits else "국내"
        )
