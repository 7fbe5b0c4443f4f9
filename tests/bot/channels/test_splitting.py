from hypothesis import given
from hypothesis import strategies as st

from bot.channels.splitting import shorten, split_text, utf16_length


def test_a_text_is_cut_between_paragraphs_before_it_is_cut_between_words():
    assert list(split_text("첫째 문단이에요.\n\n둘째 문단 이에요", 16)) == ["첫째 문단이에요.", "둘째 문단 이에요"]


@given(st.text("가😀 .\n"), st.integers(2, 12))
def test_pieces_fit_and_lose_nothing(text, limit):
    pieces = list(split_text(text, limit))
    assert all(piece.strip() and utf16_length(piece) <= limit for piece in pieces)
    assert "".join("".join(pieces).split()) == "".join(text.split())
    assert utf16_length(shorten(text, limit)) <= limit
