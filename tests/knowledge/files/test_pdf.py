import io

import pytest
from PIL import Image

from knowledge.errors import ChangguError
from tests.knowledge.files.builders import PAGE_HEIGHT, lines, pdf, picture, stroke, table, text

RATES = pdf(
    lines("제1조(세율) 세율은 다음과 같다.") + picture(60, 200, 400, 100) + lines("제2조(납부) 매달 낸다.", y=330)
)


def rows_of(document):
    return [table.quote(row) for section in document.sections for table in section.tables for row in table.rows]


def test_wrapped_words_are_rejoined_across_lines_and_pages_without_the_margins(read):
    first = lines(
        "제1조(휴가) 회사는 직원이 청구하는 경우에는 업무에 지장이 없는 범위에서 그 직원에게 연차휴가",
        "를 주어야 하며, 휴가를 받은 직원은 돌아온 날부터 사흘 안에 그 결과를 부서장에게 보고하여야 한",
        "다. 부서장은 보고를 받은 날부터 일주일 안에 그 내용을 인사팀에 알리고 관련된 서류의 사본 및",
    )
    pages = [first, lines("원본을 보관한다.", "제2조(병가) 60일로 한다.")]
    document = read(
        pdf(*(text("가나 사규집", 60, 40) + page + text(f"- {n} -", 280, 810) for n, page in enumerate(pages, 1)))
    )
    leave, sickness = document.sections
    assert len(leave.paragraphs) == 1
    assert all(words in leave.text for words in ("연차휴가를 주어야", "보고하여야 한다. 부서장은", "사본 및 원본을"))
    assert (sickness.page, sickness.text) == (2, "60일로 한다.")


def test_two_columns_are_read_one_after_the_other(read):
    left, right = (
        [f"제{n}조(휴가) 휴가는 부서장이 미리 승인한다." for n in range(start, start + 5)] for start in (1, 6)
    )
    document = read(pdf(text("복무규정", 250, 100, 20) + lines(*left) + lines(*right, x=320)))
    assert document.title == "복무규정"
    assert [section.label for section in document.sections[1:]] == [f"제{n}조" for n in range(1, 11)]


@pytest.mark.parametrize("sides", [True, False])
@pytest.mark.parametrize("repeats_header", [True, False])
def test_a_table_runs_on_over_the_page(read, sides, repeats_header):
    header = ["구분", "대상", "일수"]
    first = table([header, ["결혼", "본인", "5일"], [None, "자녀", "1일"]], 600, sides=sides)
    second = table([header] * repeats_header + [["", "형제", "2일"], ["사망", "부모", "5일"]], 100, sides=sides)
    assert rows_of(read(pdf(lines("[별표 1] 경조휴가") + first, second))) == [
        "구분: 결혼 / 대상: 본인 / 일수: 5일",
        "구분: 결혼 / 대상: 자녀 / 일수: 1일",
        "구분: 결혼 / 대상: 형제 / 일수: 2일",
        "구분: 사망 / 대상: 부모 / 일수: 5일",
    ]


def test_a_dotted_line_parts_rows(read):
    dots = "".join(stroke(x, 240, x + 0.5, 240) for x in range(60, 360, 2))
    page = (
        table([["대상", "일수"], ["본인", "5일"], [None, None]], 200)
        + dots
        + text("자녀", 65, 254)
        + text("1일", 215, 254)
    )
    assert rows_of(read(pdf(page))) == ["대상: 본인 / 일수: 5일", "대상: 자녀 / 일수: 1일"]


def test_a_table_needs_no_rules(read):
    page = lines("직급", "임원", "사원") + lines("일비", "30,000", "20,000", x=250)
    assert rows_of(read(pdf(page))) == ["직급: 임원 / 일비: 30,000", "직급: 사원 / 일비: 20,000"]


def test_pictures_and_scans_are_reported_by_page_but_logos_and_seals_are_not(read):
    logo_and_seal = picture(60, 30, 160, 40) + picture(400, 400, 60, 60)
    scan = picture(0, 0, 595, 842)
    document = read(
        pdf(lines("제1조(목적) 정한다.") + logo_and_seal, scan, lines("다음과 같다.") + picture(60, 200, 400, 100))
    )
    assert document.warnings == ("pages 2, 3: a picture or scan was not read; --transcribe has the model read it",)


def test_a_transcribed_picture_takes_its_place_and_is_marked(read):
    seen = []

    def transcribe(png):
        seen.append(Image.open(io.BytesIO(png)).size)
        return "```markdown\n| 과세표준 | 세율 |\n|---|---|\n| 1억원 이하 | 6% |\n```"

    document = read(RATES, transcribe=transcribe)
    assert seen == [(1200, 300)]
    assert [(section.transcribed, len(section.tables)) for section in document.sections] == [(True, 1), (False, 0)]
    assert document.warnings[0].startswith("page 1: a picture or scan was transcribed")


def test_a_failed_transcription_leaves_the_picture_unread(read):
    def transcribe(png):
        raise ChangguError("the model is down")

    document = read(RATES, transcribe=transcribe)
    assert "not read, because transcribing it failed (the model is down)" in document.warnings[0]
    assert not any(section.transcribed for section in document.sections)


def test_a_table_ruled_only_between_its_rows_keeps_wrapped_and_empty_cells(read):
    rules = "".join(stroke(60, y, 500, y) for y in (156, 172, 204))
    page = (
        lines("구분", "결혼", "사망") + lines("휴가", "", "5일", x=200) + lines("비고", "화환", "조화,", "용품", x=350)
    )
    assert rows_of(read(pdf(page + rules))) == ["구분: 결혼 / 비고: 화환", "구분: 사망 / 휴가: 5일 / 비고: 조화, 용품"]


def test_rows_typed_into_one_row_are_parted(read):
    page = (
        table([["직급", "금액"], ["사원", "10만원"], [None, None]], 200)
        + text("대리", 65, 250)
        + text("20만원", 215, 250)
    )
    assert rows_of(read(pdf(page))) == ["직급: 사원 / 금액: 10만원", "직급: 대리 / 금액: 20만원"]


def sideways(words, x, y):
    """Running up the page from that point."""
    return f"BT /F 10 Tf 0 1 -1 0 {x} {PAGE_HEIGHT - y} Tm <{words.encode('utf-16-be').hex()}> Tj ET "


def test_three_columns_are_read_one_after_another(read):
    rules = [f"제{n}조(수당) 수당은 {n}만원이다." for n in range(11, 26)]
    page = "".join(lines(*rules[5 * n : 5 * n + 5], x=60 + 170 * n) for n in range(3))
    sections = read(pdf(page), "a.pdf").sections
    assert [(each.label, each.text) for each in sections] == [
        (f"제{n}조", f"수당은 {n}만원이다.") for n in range(11, 26)
    ]


def test_a_page_that_is_printed_sideways_is_turned(read):
    page = table([("구분", "일수"), ("결혼", "5일"), ("출산", "20일")], 400)
    for matrix in ("0 1 -1 0 700 0", "0 -1 1 0 0 700", "-1 0 0 -1 595 842"):
        assert read(pdf(f"{matrix} cm {page}"), "a.pdf").text == "구분: 결혼 / 일수: 5일\n구분: 출산 / 일수: 20일"


def test_sideways_text_is_read_in_a_cell_and_reported_elsewhere(read):
    page = table([("구분", "일수"), ("", "5일"), (None, "20일")], 200) + sideways("경조사", 100, 255)
    document = read(pdf(page + sideways("수습 제외", 30, 400)), "a.pdf")
    assert document.text == "구분: 경조사 / 일수: 5일\n구분: 경조사 / 일수: 20일"
    assert document.warnings == ("page 1: sideways text beside the upright text was not read: 수습 제외",)


BOX = "60 690 9 9 re S "
FOUR_LINES = stroke(60, 143, 69, 143) + stroke(69, 143, 69, 152) + stroke(60, 152, 69, 152) + stroke(60, 143, 60, 152)
TICK = "61 695 m 64 691 l 68 698 l S "


@pytest.mark.parametrize(
    ("drawn", "sign"),
    [
        (BOX, "☐ "),
        (FOUR_LINES, "☐ "),
        (BOX + TICK, "☑ "),
        (FOUR_LINES + stroke(60, 143, 69, 152) + stroke(69, 143, 60, 152), "☑ "),
        (BOX + "62 692 5 5 re f ", "☑ "),
        (BOX + text("V", 62, 150, 8), "☑ "),
        ("60 690 9 9 re f ", ""),
    ],
)
def test_a_tick_box_that_is_drawn_with_lines(read, drawn, sign):
    assert read(pdf(drawn + text("식대를 지급한다.", 74, 150)), "a.pdf").text == f"{sign}식대를 지급한다."


@pytest.mark.parametrize(("state", "sign"), [("Yes", "☑"), ("Off", "☐")])
def test_a_tick_box_that_is_a_form_field(read, state, sign):
    field = f"/Annots[<</Subtype/Widget/FT/Btn/AS/{state}/Rect[60 690 69 699]>>]"
    assert (
        read(pdf(BOX + text("식대를 지급한다.", 74, 150), page_keys=field), "a.pdf").text == f"{sign} 식대를 지급한다."
    )
