"""A picture of a confidentiality stamp marks its file. A logo or a company's seal does not."""

import base64
import io
import zipfile

import pytest
import xlsxwriter
from PIL import Image, ImageDraw, ImageFont
from pptx import Presentation

from knowledge.documents.importing import import_documents
from knowledge.documents.marks import mark_of_text
from knowledge.files.blocks import STAMP
from knowledge.files.stamps import has_stamp
from tests.knowledge.files.builders import docx, hwpx, package, pdf, text

RULE = "감봉은 석 달을 넘기지 않는다."


def lettering(colour="red", size=(300, 100), frame="rectangle", turn=0, words="SECRET", letters=60, ground=None):
    drawn = Image.new("RGBA", size)
    pen, box = ImageDraw.Draw(drawn), (2, 2, size[0] - 3, size[1] - 3)
    if frame:
        getattr(pen, frame)(box, outline=colour, fill=ground, width=5, **({"radius": 15} if "round" in frame else {}))
    ink = "white" if ground else colour
    pen.text((size[0] / 2, size[1] / 2), words, ink, ImageFont.load_default(letters), "mm", stroke_width=1)
    return drawn.rotate(turn, Image.Resampling.BICUBIC, expand=True)


def as_file(picture):
    picture.save(output := io.BytesIO(), "PNG")
    return output.getvalue()


@pytest.mark.parametrize(
    ("looks", "is_stamp"),
    [
        ({}, True),
        ({"turn": 17, "frame": "rounded_rectangle", "colour": "#d0707a"}, True),
        ({"colour": "black", "turn": -8}, True),
        ({"frame": ""}, False),
        ({"ground": "red"}, False),
        ({"size": (260, 260)}, False),
        ({"size": (260, 260), "frame": "ellipse"}, False),
        ({"words": ""}, False),
        ({"colour": "black", "letters": 16}, False),
    ],
)
def test_a_stamp_is_large_lettering_in_an_oblong_frame(looks, is_stamp):
    assert has_stamp(lettering(**looks)) is is_stamp


def word_file(picture, name="Picture 1"):
    with zipfile.ZipFile(io.BytesIO(docx(f"<p><r><t>{RULE}</t></r></p>", header1=f'<docPr descr="{name}"/>'))) as file:
        return package({name: file.read(name) for name in file.namelist()} | {"word/media/1.png": picture})


def hangul_file(picture):
    return hwpx(f"<hp:p><hp:run><hp:t>{RULE}</hp:t></hp:run></hp:p>", **{"BinData/image1.png": picture})


def slides(picture):
    slide = (deck := Presentation()).slides.add_slide(deck.slide_layouts[1])
    slide.placeholders[1].text = RULE
    slide.shapes.add_picture(io.BytesIO(picture), 0, 0, 10**6)
    deck.save(output := io.BytesIO())
    return output.getvalue()


def workbook(picture):
    with xlsxwriter.Workbook(output := io.BytesIO()) as book:
        (sheet := book.add_worksheet()).write("A1", RULE)
        sheet.insert_image("D1", "1.png", {"image_data": io.BytesIO(picture)})
    return output.getvalue()


def web_page(picture):
    return f'<html><img src="data:image/png;base64,{base64.b64encode(picture).decode()}"><p>{RULE}'


def printed(picture):
    with Image.open(io.BytesIO(picture)) as image:
        flat = Image.alpha_composite(Image.new("RGBA", image.size, "white"), image).convert("RGB").reduce(2)
    inline = f"BI /W {flat.width} /H {flat.height} /CS /RGB /BPC 8 /F /AHx ID {flat.tobytes().hex()}> EI"
    return pdf(f"q 120 0 0 40 420 760 cm {inline} Q " + text(RULE, 60, 150))


@pytest.mark.parametrize(
    ("write", "suffix"),
    [
        (word_file, "docx"),
        (hangul_file, "hwpx"),
        (slides, "pptx"),
        (workbook, "xlsx"),
        (web_page, "html"),
        (printed, "pdf"),
    ],
)
def test_each_format_tells_a_stamp_from_a_logo(read, write, suffix):
    marks = [mark_of_text(read(write(as_file(lettering(frame=frame))), f"a.{suffix}")) for frame in ("rectangle", "")]
    assert marks == [STAMP, ""]


@pytest.mark.parametrize(
    ("name", "mark"),
    [
        ("대외비 도장", "대외비"),
        (r"C:\Users\hr\confidential_stamp_02.png", "confidential"),
        ("그림입니다.&#10;원본 그림의 이름: 대외비.bmp&#10;원본 그림의 크기: 가로 300pixel", "대외비"),
        ("대외비 문서를 분류하는 화면", ""),
        ("회사 로고", ""),
    ],
)
def test_a_picture_may_be_named_for_its_stamp(read, name, mark):
    assert mark_of_text(read(word_file(b"", name), "a.docx")) == mark


BODY = "".join(text(f"제{n}조(조항) {RULE}", 60, 100 + 20 * n) for n in range(1, 21))
RED_BOX = "1 0 0 RG 1 0 0 rg 2 w 400 500 120 40 re S "


@pytest.mark.parametrize(
    ("drawn", "keys", "mark"),
    [
        (RED_BOX + "".join(f"{415 + 32 * n} 510 22 20 re f " for n in range(3)), "", STAMP),
        (RED_BOX + text("대외비", 430, 329, 20), "", "대외비"),
        (RED_BOX + text("기한 엄수", 415, 329, 20), "", ""),
        (text("이것은", 60, 600) + "1 0 0 rg " + text("대외비", 95, 600), "", ""),
        ("", "/Annots[<</Subtype/Stamp/Name/Confidential/Rect[0 0 1 1]>>]", "Confidential"),
    ],
)
def test_a_pdf_may_draw_or_type_its_stamp(read, drawn, keys, mark):
    assert mark_of_text(read(pdf(BODY + drawn, BODY.replace(" Tf 60", " Tf 61"), page_keys=keys), "a.pdf")) == mark


def test_a_stamped_page_of_an_export_is_for_hr_until_someone_decides(knowledge, tmp_path):
    files = {"위키/징계.md": f"# 징계\n\n![](징계/image.png)\n\n{RULE}", "위키/징계/image.png": as_file(lettering())}
    (path := tmp_path / "export.zip").write_bytes(package(files))

    [report] = import_documents(knowledge, [path], kind="docs", audience="employees")
    assert (report.audience, report.restricted, "looks like a confidentiality stamp" in report.warnings[-1]) == (
        "hr",
        True,
        True,
    )
    [report] = import_documents(knowledge, [path], kind="docs", audiences={"0.0": "employees"})
    assert report.audience == "employees"
