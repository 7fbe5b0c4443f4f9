import pytest

from agents.common.errors import ChangguError
from agents.common.library.thesaurus import (
    add_synonym,
    key_of,
    list_synonyms,
    remove_synonym,
    shipped_entries,
    thesaurus_of,
)


@pytest.mark.parametrize(
    ("said", "written"),
    [("땡겨", "미리사용"), ("대휴", "보상휴가"), ("장인어른", "배우자의부모"), ("밥값", "식비"), ("돌아가셨", "사망")],
)
def test_peoples_words_lead_to_the_documents(knowledge, said, written):
    assert thesaurus_of(knowledge).terms(said)[written] > 0.9


def test_a_place_leads_to_ever_wider_ones(knowledge):
    terms = thesaurus_of(knowledge).terms("tokyo")
    assert terms["동경"] > terms["일본"] > terms["아시아"]


def test_every_shipped_word_can_be_looked_up():
    entries = list(shipped_entries())
    words = [word for each in entries for word in (*each.words, *each.meanings, *each.related, *each.others)]
    assert len(entries) > 900
    assert [word for word in words if not key_of(word)] == []


def test_a_company_adds_and_removes_its_own_word(knowledge, shelve, ask):
    shelve("휴가 규정", "제1조(병가)\n병가는 연 9일이다.")
    assert ask("골골데이 며칠이에요").status == "not_found"
    add_synonym(knowledge, "골골데이", "병가")
    add_synonym(knowledge, "골골데이", "병가")
    assert list_synonyms(knowledge) == [("골골데이", "병가")]
    assert ask("골골데이는 며칠이에요").status == "related"
    remove_synonym(knowledge, "골골데이")
    assert ask("골골데이 며칠이에요").status == "not_found"


@pytest.mark.parametrize(("word", "meaning"), [("", "병가"), ("골", "병가"), ("!!", "병가"), ("병 가", "병가")])
def test_a_useless_synonym_is_refused(knowledge, word, meaning):
    with pytest.raises(ChangguError):
        add_synonym(knowledge, word, meaning)
