"""Choices, feedback, App Home, and handing a question to a person."""

import pytest
from sqlalchemy import select

from agents.core.answer import Answer, Choice
from bot.slack.desk.handoff import NOT_YOURS
from bot.thread_log.audit import every_entry
from bot.thread_log.tables import turns
from tests.bot.serving import OPENING, OPENING_TAX
from tests.commands import changgu
from tests.standins.platform import hang_up_after, wait_for
from tests.standins.slack.api import error
from tests.standins.slack.limits import nodes, visible
from tests.standins.slack.workspace import Thread

UNKNOWN = Answer(status="not_found", lead="찾지 못했어요.", handoff="person")
QUESTION = "주차권은 어디서 받아요?"


@pytest.fixture
def desk(slack):
    return Thread(slack, slack.channel(), None)


@pytest.fixture
def helpdesk(serve, desk):
    bot = serve(CHANGGU_HANDOFF_CHANNEL=desk.channel, CHANGGU_CONFIDENTIAL_CONTACT="counsel@example.com")
    bot.will_answer(UNKNOWN)
    return bot


def test_a_choice_is_the_tappers_own_message_once_even_after_a_restart(bot, slack):
    bot.will_answer(
        Answer(status="needs_input", lead="어느 쪽인가요?", choices=(Choice(label="국내", text="국내 주식"),))
    )
    asker, colleague = slack.person(), slack.person()
    thread = slack.thread(asker, colleague)
    thread.ask("주식 양도세")
    bot.restart()
    thread.press("국내", by=colleague, times=2, team="T0SIBLING")
    bot.settle()
    first, tapped = bot.questions
    assert (tapped.text, tapped.speaker, tapped.thread) == ("국내 주식", f"slack:{colleague}", first.thread)
    assert tapped.shared
    assert thread.replies[1].startswith("질문: 국내 주식")


def test_a_vote_is_recorded_and_can_be_changed(bot, slack):
    chat = slack.dm()
    chat.ask(OPENING)
    for label, counts in (("👍", (1, 0)), ("👎", (0, 1))):
        chat.press(label)
        bot.settle()
        with bot.app.threads.connect() as connection:
            assert connection.execute(select(turns.c.helpful, turns.c.unhelpful)).one() == counts


def test_home_explains_and_offers_questions_and_only_an_admin_gets_the_link(serve, slack):
    bot = serve(CHANGGU_ADMINS="admin@example.com,guest@example.com")
    admin, member = slack.person("admin@example.com"), slack.person()
    guest = slack.person("guest@example.com", is_restricted=True)
    for user in (admin, member, guest):
        slack.send({"type": "app_home_opened", "tab": "home", "user": user, "channel": slack.dm_of(user)})
    bot.settle()
    assert ["/admin/signin/" in str(slack.homes[user]) for user in (admin, member, guest)] == [True, False, False]
    assert "90일" in visible(slack.homes[member])
    sample = next(node for node in nodes(slack.homes[member]) if node.get("type") == "button")
    slack.click(member, sample, container={"type": "view"})
    assert sample["value"] in slack.dm(member).wait(1)[0]
    assert bot.questions[0].thread.endswith(f"{slack.dm_of(member)}:dm")


def test_one_persons_slow_question_from_home_holds_up_nobody_elses(bot, slack):
    release, slow, other = bot.hold(lambda text: text == "느린 질문"), slack.person(), slack.person()
    try:
        for user, text in ((slow, "느린 질문"), (other, OPENING)):
            slack.click(user, {"action_id": "choice-0", "value": text}, container={"type": "view"})
        assert OPENING_TAX in slack.dm(other).wait(1, seconds=10)[0]
    finally:
        release.set()


def test_a_link_from_home_is_audited_and_a_revoked_admin_gets_none_until_the_server_issues_one(serve, slack):
    bot, admin = serve(CHANGGU_ADMINS="admin@example.com"), slack.person("Admin@example.com")

    def gets_a_link():
        slack.send({"type": "app_home_opened", "tab": "home", "user": admin, "channel": slack.dm_of(admin)})
        bot.settle()
        return "/admin/signin/" in str(slack.homes[admin])

    assert gets_a_link()
    [entry] = every_entry(bot.app.threads)
    assert (entry.action, entry.actor, entry.origin) == ("issue_link", "admin@example.com", "slack")
    changgu("admin", "revoke", "admin@example.com")
    bot.restart()
    assert not gets_a_link()
    changgu("admin", "link", "admin@example.com")
    assert gets_a_link()


def test_the_agent_view_suggests_prompts(serve, slack):
    slack.scopes.add("assistant:write")
    serve()
    chat = slack.dm()
    slack.send({"type": "app_home_opened", "tab": "messages", "user": chat.user, "channel": chat.channel})
    assert 1 <= len(wait_for(lambda: slack.prompts.get(chat.channel))) <= 4


def test_a_question_is_handed_on_once_and_only_after_its_asker_confirms(helpdesk, slack, desk):
    asker, bystander = slack.person(), slack.person()
    thread, chat = slack.thread(asker, bystander), slack.dm(asker)
    thread.ask(QUESTION)
    thread.press("담당자에게 묻기", by=bystander)
    thread.press("담당자에게 묻기", times=2)
    assert QUESTION in chat.wait(1)[0]
    chat.press("보내기", by=bystander)
    helpdesk.restart()
    assert (bystander, NOT_YOURS) in [(user, visible(content)) for user, content in slack.whispers]
    assert not desk.posts
    slack.fail("chat.postMessage", hang_up_after)
    chat.press("보내기", times=2)
    helpdesk.settle()
    [handed], [_] = desk.posts, chat.posts
    assert QUESTION in visible(handed)
    assert {"type": "user", "user_id": asker} in nodes(handed)
    assert "전달했어요" in chat.replies[0]
    assert not chat.button("보내기")


@pytest.mark.parametrize(("button", "receipt"), [("취소", "취소했어요"), ("보내기", "전달하지 못했어요")])
def test_the_asker_is_told_when_nothing_was_sent(helpdesk, slack, desk, button, receipt):
    chat = slack.dm()
    chat.ask(QUESTION)
    chat.press("담당자에게 묻기")
    chat.wait(2)
    slack.fail("chat.postMessage", error("not_in_channel"))
    chat.press(button)
    helpdesk.settle()
    assert receipt in chat.replies[1]
    assert not desk.posts


@pytest.mark.parametrize(
    ("fields", "email"),
    [
        ({"handoff": "confidential", "private": True}, "counsel@example.com"),
        ({"owner": "총무 ga@example.com"}, "ga@example.com"),
    ],
)
def test_a_confidential_matter_or_an_owners_subject_goes_to_that_person_alone(helpdesk, slack, desk, fields, email):
    helpdesk.will_answer(UNKNOWN.model_copy(update=fields))
    recipient, chat = slack.dm(slack.person(email)), slack.dm()
    chat.ask(QUESTION)
    chat.press("담당자에게")
    assert email in chat.wait(2)[1]
    chat.press("보내기")
    assert QUESTION in recipient.wait(1)[0]
    assert not desk.posts


@pytest.mark.parametrize(
    ("question", "recipient"), [(OPENING, "인사·총무 담당자 "), ("팀장님이 저를 괴롭혀요", "counsel@example.com")]
)
def test_a_request_for_a_person_takes_the_question_before_it_to_whoever_may_see_that(
    serve, slack, desk, question, recipient
):
    serve(CHANGGU_HANDOFF_CHANNEL=desk.channel, CHANGGU_CONFIDENTIAL_CONTACT="counsel@example.com")
    chat = slack.dm()
    chat.ask(question)
    chat.ask("담당자 연결해 줘")
    chat.press("담당자에게")
    assert f"{recipient}{question}\n\n담당자 연결해 줘" in chat.wait(3)[2]


def test_a_channel_shows_no_sign_of_a_confidential_matter(helpdesk, slack):
    helpdesk.will_answer(UNKNOWN.model_copy(update={"handoff": "confidential", "private": True}), UNKNOWN)
    thread = slack.thread()
    thread.ask(QUESTION)
    assert not thread.button("담당자")
    assert slack.dm(thread.user).button("비공개")


def test_a_guest_is_not_offered_the_help_desk(helpdesk, slack):
    chat = slack.dm(slack.person(is_restricted=True))
    chat.ask(QUESTION)
    assert not chat.button("담당자")
