"""Erasing someone whose e-mail no stored question gives."""

import pytest

from tests.bot.serving import OPENING
from tests.commands import changgu
from tests.standins.messenger import PAGE
from tests.standins.slack.api import error
from tests.traces import stored


@pytest.fixture
def voter(bot, slack):
    voter = slack.person("voter@example.com")
    thread = slack.thread(slack.person(), voter)
    thread.ask(OPENING)
    thread.press("👍", by=voter)
    bot.settle()
    assert voter.encode() in stored(bot.app)
    return voter


@pytest.mark.parametrize("deactivated", [False, True])
def test_someone_who_only_voted_is_found_through_slack(bot, slack, voter, deactivated):
    slack.users[voter]["deleted"] = deactivated
    assert changgu("forget", "voter@example.com").status == 0
    assert voter.encode() not in stored(bot.app)
    assert bot.app.log.turn(bot.questions[0].id)


def test_it_says_so_if_slack_cannot_be_asked_and_takes_their_id_instead(bot, slack, voter):
    slack.fail("users.lookupByEmail", error("internal_error"), times=99)
    result = changgu("forget", "voter@example.com")
    assert (result.status, "member id" in result.err) == (1, True)
    assert changgu("forget", voter).status == 0
    assert voter.encode() not in stored(bot.app)


def test_a_slack_id_reaches_what_they_said_elsewhere_too(bot, slack):
    chat = slack.dm(slack.person("gaon@example.com"))
    chat.ask(OPENING)
    changgu("ask", OPENING, "--as", "gaon@example.com")
    assert "Erased 2 turn" in changgu("forget", chat.user).out
    assert b"gaon@" not in stored(bot.app)


@pytest.mark.parametrize("form", ["{}", f"messenger:{PAGE}:{{}}"])
def test_a_messenger_id_erases_that_visitor_alone(bot, messenger, form):
    visitor = messenger.person()
    messenger.ask(visitor, OPENING), messenger.ask(f"9{visitor}", OPENING)
    bot.settle()
    assert "Erased 1 turn" in changgu("forget", form.format(visitor)).out
    assert [bool(bot.app.log.turn(question.id)) for question in bot.questions] == [False, True]
