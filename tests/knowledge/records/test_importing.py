"""An import replaces a table whole, or leaves it alone."""

from dataclasses import replace

import pytest

from knowledge.errors import ChangguError
from knowledge.records import store
from knowledge.records.faq import FaqEntry, list_faq, remove_faq, save_faq
from knowledge.records.importing import Changes

pytestmark = pytest.mark.usefixtures("either_database")

FOUR = "사번,이름,부서\n1,가온,인사팀\n2,나온,인사팀\n3,다온,재무팀\n4,라온,재무팀\n"
ONE = "사번,이름,부서\n1,가온,인사팀\n"


def size(knowledge, kind="people"):
    return next(table.rows for table in store.stored_tables(knowledge) if table.kind == kind)


def test_a_dry_run_shows_the_changes_and_stores_nothing(take, knowledge):
    take("people", FOUR)
    report = take("people", "사번,이름,부서\n1,가온,인사팀\n2,나온,재무팀\n5,마온,재무팀\n", dry_run=True)
    assert report.changes == Changes(
        added=1, changed=1, removed=2, unchanged=1, gone=["다온 (재무팀)", "라온 (재무팀)"]
    )
    assert size(knowledge) == 4


@pytest.mark.parametrize("dry_run", [True, False])
def test_a_warning_names_the_people_whom_it_concerns(take, dry_run):
    roster = take("people", "이름,부서,이메일\n가온,인사팀,a@x.kr\n가온,재무팀,b@x.kr\n나온,재무팀,\n")
    ledger = take("assets", "품명,사용자\n그램,가온\n그램,나온\n그램,마온\n그램,공용\n", dry_run=dry_run)
    assert [warning.rpartition(": ")[2] for warning in roster.warnings + ledger.warnings] == ["나온", "가온", "마온"]


def test_losing_over_half_takes_force(take, knowledge):
    take("people", FOUR)
    assert take("people", ONE, dry_run=True).needs_force
    with pytest.raises(ChangguError, match="--force"):
        take("people", ONE)
    assert size(knowledge) == 4
    take("people", ONE, force=True)
    assert size(knowledge) == 1


def test_an_import_that_is_cut_short_changes_nothing(take, knowledge, monkeypatch):
    def interrupt(_):
        raise KeyboardInterrupt

    take("people", ONE)
    monkeypatch.setattr(store, "relink", interrupt)
    with pytest.raises(KeyboardInterrupt):
        take("people", FOUR)
    assert size(knowledge) == 1


def test_a_table_can_be_removed(take, knowledge):
    take("people", FOUR)
    assert store.remove_table(knowledge, "people") == 4
    assert store.stored_tables(knowledge)[0] == store.StoredTable("people", 0)


def test_faq_entries_are_saved_edited_and_removed(knowledge):
    saved = save_faq(knowledge, FaqEntry("", "명함 신청은?", "포털에서 해요."))
    change = knowledge.last_changes()["faq"]
    save_faq(knowledge, replace(saved, owner="총무팀"))
    assert [entry.owner for entry in list_faq(knowledge)] == ["총무팀"]
    assert knowledge.last_changes()["faq"] != change
    with pytest.raises(ChangguError, match="web address"):
        save_faq(knowledge, replace(saved, link="javascript:alert(1)"))
    assert remove_faq(knowledge, saved.id)
    assert list_faq(knowledge) == []
