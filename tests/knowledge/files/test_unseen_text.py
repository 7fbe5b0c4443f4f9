"""Text in its background's colour is left out, and light text on a dark ground is read."""

import io
import struct

import openpyxl
import pytest
import xlsxwriter
import xlwt
from openpyxl.styles import Font, PatternFill
from openpyxl.styles.colors import Color
from pptx import Presentation
from pptx.dml.color import RGBColor
from pptx.enum.dml import MSO_THEME_COLOR
from pptx.util import Cm

from knowledge.files.formats.hwp_colours import hwp_palette, with_unseen_text_struck
from knowledge.files.formats.hwp_records import Tag, records_of
from tests.knowledge.files.builders import PAGE_HEIGHT, docx, hwpx, pdf, picture, text

RULE = "식대는 만원으로 한다."


def area(colour, y):
    return f"{colour} 50 {PAGE_HEIGHT - y - 6} 300 20 re f 0 g "


@pytest.mark.parametrize(
    ("drawn", "is_read"),
    [
        ("1 g {}", False),
        ("0.98 0.98 0.98 rg {}", False),
        ("0 0 0 0 k {}", False),
        (area("0 0 0.5 rg", 200) + "0 0 0.5 rg {}", False),
        ("{}" + area("0 g", 200), False),
        (area("0 0 0.5 rg", 200) + "1 g {}", True),
        (area("0 0 0.5 rg", 400) + "1 g {}", False),
        (picture(50, 185, 120, 19) + "1 g {}", True),
        ("1 g 0 G 2 Tr {}", True),
        ("0.7 g {}", True),
    ],
)
def test_pdf(read, drawn, is_read):
    document = read(pdf(text(RULE, 60, 150) + drawn.format(text("비밀 문구", 60, 200))), "a.pdf")
    assert (RULE in document.text, "비밀 문구" in document.text) == (True, is_read)


def word_run(colour="FFFFFF", looks="", words="비밀 문구"):
    return f'<r><rPr><color w:val="{colour}"/>{looks}</rPr><t>{words}</t></r>'


def word_cell(cell_looks="", table_looks=""):
    return f"<tbl><tblPr>{table_looks}</tblPr><tr><tc><tcPr>{cell_looks}</tcPr><p>{word_run()}</p></tc></tr></tbl>"


NAVY = '<shd w:val="clear" w:fill="1F3864"/>'
WORD_STYLES = (
    f'<style w:styleId="Band"><pPr>{NAVY}</pPr></style>'
    '<style w:styleId="Pale"><rPr><color w:val="FFFFFF"/></rPr></style>'
    f'<style w:styleId="Dark"><tblStylePr><tcPr>{NAVY}</tcPr></tblStylePr></style>'
)


@pytest.mark.parametrize(
    ("body", "is_read"),
    [
        (f"<p>{word_run()}</p>", False),
        ('<p><r><rPr><rStyle w:val="Pale"/></rPr><t>비밀 문구</t></r></p>', False),
        (f"<p><pPr>{NAVY}</pPr>{word_run('1F3864')}</p>", False),
        (word_cell('<shd w:val="clear" w:fill="auto"/>'), False),
        (word_cell(NAVY), True),
        (word_cell(table_looks='<tblStyle w:val="Dark"/>'), True),
        (f'<p><pPr><pStyle w:val="Band"/></pPr>{word_run()}</p>', True),
        ("<p>" + word_run(looks='<highlight w:val="darkBlue"/>') + "</p>", True),
        (f"<p><r><drawing><anchor/></drawing></r></p><p>{word_run()}</p>", True),
        (f"<p>{word_run('000000', words='비밀')}{word_run(words=' ')}{word_run('000000', words='문구')}</p>", True),
    ],
)
def test_docx(read, body, is_read):
    document = read(docx(f"<p><r><t>{RULE}</t></r></p>{body}", styles=WORD_STYLES), "a.docx")
    assert (RULE in document.text, "비밀 문구" in document.text) == (True, is_read)


def test_hwpx(read):
    header = (
        '<hh:borderFills><hh:borderFill id="1"/><hh:borderFill id="2"><hh:fillBrush><hh:winBrush faceColor="#1F3864"/>'
        "</hh:fillBrush></hh:borderFill></hh:borderFills><hh:charProperties>"
        '<hh:charPr id="0" textColor="#000000"/><hh:charPr id="1" textColor="#FFFFFF" shadeColor="none"/>'
        '<hh:charPr id="2" textColor="#FFFFFF" shadeColor="#000000"/></hh:charProperties>'
    )

    def paragraph(shape, words):
        return f'<hp:p><hp:run charPrIDRef="{shape}"><hp:t>{words}</hp:t></hp:run></hp:p>'

    def table(fill, words):
        cell = f'<hp:tc borderFillIDRef="{fill}"><hp:subList>{paragraph(1, words)}</hp:subList></hp:tc>'
        return f'<hp:p><hp:run><hp:tbl rowCnt="1" colCnt="1"><hp:tr>{cell}</hp:tr></hp:tbl></hp:run></hp:p>'

    body = paragraph(0, RULE) + paragraph(1, "비밀") + paragraph(2, "음영") + table(2, "머리") + table(1, "비밀")
    assert read(hwpx(body, header), "a.hwpx").text.split("\n") == [RULE, "음영", "머리"]


def test_hwp():
    def record(tag, level, data):
        return struct.pack("<I", tag | level << 10 | len(data) << 20) + data

    def paragraph(level, shape):
        shapes = record(Tag.SHAPES_OF_A_PARAGRAPH, level + 1, struct.pack("<II", 0, shape))
        return record(Tag.PARAGRAPH, level, bytes(22)) + shapes

    def cell(fill):
        return record(Tag.LIST, 2, struct.pack("<32xH", fill)) + paragraph(2, 1)

    fills = (bytes(36), struct.pack("<32xI4s4xi", 1, b"\x1f\x38\x64\0", -1))
    inks = (struct.pack("<52xI4xI6x", colour, 0xFFFFFFFF) for colour in (0, 0xFFFFFF))
    info = [*(record(Tag.BORDER_FILL, 1, each) for each in fills), *(record(Tag.CHARACTER_SHAPE, 1, i) for i in inks)]
    table = record(Tag.CONTROL, 1, b" lbt") + record(Tag.TABLE, 2, struct.pack("<4xH14xHH", 1, 1, 0))
    section = paragraph(0, 1) + paragraph(0, 0) + table + cell(2) + cell(1) + paragraph(0, 1)

    changed = records_of(with_unseen_text_struck(section, hwp_palette(b"".join(info)), 9))
    assert [each.data[4] for each in changed if each.tag == Tag.SHAPES_OF_A_PARAGRAPH] == [9, 0, 1, 9, 9]


def saved(book):
    book.save(output := io.BytesIO())
    return output.getvalue()


def test_pptx(read):
    deck = Presentation()

    def white(slide, words, top):
        box = slide.shapes.add_textbox(Cm(1), Cm(top), Cm(9), Cm(1))
        box.text_frame.text = words
        box.text_frame.paragraphs[0].runs[0].font.color.theme_color = MSO_THEME_COLOR.BACKGROUND_1
        return box

    def darken(fill):
        fill.solid()
        fill.fore_color.rgb = RGBColor(0x1F, 0x38, 0x64)

    light, dark = (deck.slides.add_slide(deck.slide_layouts[6]) for _ in range(2))
    white(light, "비밀 문구다.", 1)
    darken(white(light, "칠한 상자다.", 4).fill)
    light.shapes.add_shape(1, Cm(0), Cm(7), Cm(12), Cm(3))
    white(light, "도형 위다.", 8)
    darken(dark.background.fill)
    white(dark, "어두운 배경이다.", 1)
    assert read(saved(deck), "a.pptx").text.split() == ["칠한", "상자다.", "도형", "위다.", "어두운", "배경이다."]


@pytest.mark.parametrize(
    ("markup", "is_read"),
    [
        ('<p style="color:#fff">{}</p>', False),
        ('<font color="white"><b>{}</b></font>', False),
        ("<style>/* pale */ div > .x {{ color: rgb(255, 255, 255) }}</style><div><p class=x>{}</p></div>", False),
        ('<p style="background:black">{}</p>', False),
        ("<style>#old {{ display: none }}</style><p id=old>{}</p>", False),
        ("<style>thead th {{ background: navy; color: white }}</style><table><thead><tr><th>{}</table>", True),
        ('<table><tr bgcolor="#003366"><td><font color="white">{}</font></table>', True),
        ('<div style="background:url(a.jpg)"><p style="color:white">{}</p></div>', True),
        ('<link rel=stylesheet href=a.css><div class=hero><p style="color:white">{}</p></div>', True),
        ('<p style="color:white"><span style="color:black">{}</span></p>', True),
    ],
)
def test_web_page(read, markup, is_read):
    document = read(f"<html><body><p>{RULE}</p>{markup.format('비밀 문구')}", "a.html")
    assert (RULE in document.text, "비밀 문구" in document.text) == (True, is_read)


ROWS = (("구분", "항목", "금액"), ("국내", "식비", "2만원"), ("국내", "일비", "비밀"))
SHOWN = "구분: 국내 / 항목: 식비 / 금액: 2만원\n구분: 국내 / 항목: 일비"


def test_xlsx(read):
    sheet = (book := openpyxl.Workbook()).active
    for row in ROWS:
        sheet.append(row)
    for cell in (*sheet[1], sheet["A3"], sheet["C3"]):
        cell.font = Font(color=Color(theme=0))
    for cell in sheet[1]:
        cell.fill = PatternFill("solid", fgColor="1F3864")
    assert read(saved(book), "a.xlsx").text == SHOWN


def test_xls(read):
    sheet = (book := xlwt.Workbook()).add_sheet("Sheet1")
    header = xlwt.easyxf("font: colour white; pattern: pattern solid, fore_colour dark_blue")
    for y, row in enumerate(ROWS):
        for x, value in enumerate(row):
            sheet.write(y, x, value, xlwt.easyxf("font: colour white" * (value == "비밀")) if y else header)
    assert read(saved(book), "a.xls").text == SHOWN


def test_xlsx_words_and_cells_that_a_rule_or_a_table_style_paints(read):
    with xlsxwriter.Workbook(output := io.BytesIO()) as book:
        sheet, white = book.add_worksheet(), book.add_format({"font_color": "white"})
        sheet.add_table("A1:C2", {"columns": [{"header": name, "header_format": white} for name in ROWS[0]]})
        sheet.write_row("A2", ROWS[1])
        sheet.write("A3", "국내")
        sheet.write("B3", "일비", white)
        sheet.conditional_format("B3", {"type": "no_blanks", "format": book.add_format({"bg_color": "navy"})})
        sheet.write_rich_string("C3", "1만원", white, " 비밀")
    assert read(output.getvalue(), "a.xlsx").text == f"{SHOWN} / 금액: 1만원"
