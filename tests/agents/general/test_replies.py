from dataclasses import replace

import pytest

from agents import specialists
from agents.general.specialist import SPECIALIST


@pytest.fixture
def say(scope):
    scope.knowledge.confidential_contact = "고충처리위원"
    return lambda tool, inside=True: SPECIALIST.tool(tool).call({}, replace(scope, inside=inside))


def test_help_lists_every_specialist(say):
    listed = " ".join(say("help").blocks[0].items)
    assert all(one.label in listed for one in specialists() if one is not SPECIALIST)


def test_an_outsider_is_offered_only_what_is_public(say):
    offered = [item.partition(":")[0] for item in say("help", inside=False).blocks[0].items]
    assert "소득세" in offered
    assert not {one.label for one in specialists() if one.name in ("directory", "policy")} & set(offered)


def test_a_refusal_says_where_to_turn(say, scope):
    answer = say("refusal")
    assert answer.status == "refused"
    assert scope.knowledge.contact in answer.lead
    assert scope.knowledge.contact not in say("refusal", inside=False).lead


def test_only_an_employee_is_handed_to_a_person(say):
    assert say("person").handoff == "person"
    assert say("person", inside=False).handoff is None


def test_harassment_is_answered_privately_with_the_named_contact(say):
    answer = say("confidential")
    assert (answer.private, answer.handoff) == (True, "confidential")
    assert "고충처리위원" in answer.lead


def test_an_outsider_is_not_told_the_contact(say):
    assert "고충처리위원" not in say("confidential", inside=False).model_dump_json()


def test_someone_in_crisis_is_given_the_helpline_in_private(say):
    answer = say("crisis", inside=False)
    assert answer.private
    assert "109" in answer.blocks[0].items[0]


def test_the_privacy_notice_is_the_installations_own(say, scope):
    scope.knowledge.privacy_notice = "30일 동안 보관해요.\nDM은 아무도 열 수 없어요."
    answer = say("privacy")
    assert (answer.lead, answer.blocks[0].items) == ("30일 동안 보관해요.", ("DM은 아무도 열 수 없어요.",))
