"""Nothing reaches someone who may not see it."""

import time
from types import SimpleNamespace

import pytest

from agents.core.answer import Answer
from bot.slack.questions import OUTSIDERS_READ, UNVERIFIED
from knowledge.records.importing import import_table
from tests.bot.serving import OPENING, OPENING_TAX
from tests.conftest import TODAY
from tests.standins.platform import wait_for
from tests.standins.slack.api import PAGE_SIZE, error, throttled

WHO, TEAM = "한가람 어느 팀이야?", "품질보증팀"
PRIVATE = Answer(status="answered", lead="남은 연차는 7.5일이에요.", private=True)
PUBLIC = Answer(status="answered", lead="식비는 하루 5만원이에요.")


@pytest.fixture
def roster(bot, tmp_path):
    path = tmp_path / "people.csv"
    rows = ["이름,이메일,부서,퇴사일", f"한가람,garam@example.com,{TEAM},", "오누리,nuri@example.com,재무팀,2026-03-31"]
    path.write_text("\n".join(rows), encoding="utf-8")
    import_table(bot.app.knowledge, "people", path, today=TODAY)


def test_colleagues_see_the_directory_wherever_only_colleagues_read(roster, slack):
    asker, garam = slack.person(), slack.person("garam@example.com")
    sibling = slack.person(team_id="T0SIBLING", enterprise_user={"enterprise_id": "E0HOME"})
    silent = slack.person(is_bot=True), slack.person(is_restricted=True, deleted=True)
    for place in (slack.dm(asker), slack.thread(asker, sibling, *silent), slack.thread(asker, garam, is_mpim=True)):
        assert TEAM in place.ask(WHO)
    assert TEAM in slack.dm(asker).ask(f"<@{garam}> 어느 팀이야?")


def test_outsiders_get_tax_answers_only_and_so_does_anyone_before_them(roster, slack):
    outsiders = [
        slack.person("garam@example.com", is_restricted=True),
        slack.person(is_ultra_restricted=True),
        slack.person(team_id="T0AWAY"),
        slack.person("nuri@example.com"),
    ]
    for outsider in outsiders:
        chat = slack.dm(outsider)
        assert TEAM not in chat.ask(WHO)
        assert OPENING_TAX in chat.ask(OPENING)
        overheard = slack.thread(slack.person(), outsider).ask(WHO)
        assert TEAM not in overheard
        assert OUTSIDERS_READ in overheard
    for flag in ("is_ext_shared", "is_pending_ext_shared"):
        assert TEAM not in slack.thread(**{flag: True}).ask(WHO)


def test_an_outsider_who_mentions_someone_does_not_learn_their_name(roster, bot, slack):
    slack.dm(slack.person(is_restricted=True)).ask(f"<@{slack.person('garam@example.com')}> 어느 팀이야?")
    assert bot.questions[0].text == "@동료 어느 팀이야?"


def test_a_leaver_is_not_offered_the_help_desk(roster, bot, slack):
    bot.will_answer(Answer(status="not_found", lead="찾지 못했어요.", owner="ga@example.com"))
    colleague, leaver = slack.dm(slack.person("garam@example.com")), slack.dm(slack.person("nuri@example.com"))
    colleague.ask("주차권")
    leaver.ask("주차권")
    assert colleague.button("담당자")
    assert not leaver.button("담당자")


def test_a_channel_counts_as_shared_as_soon_as_an_event_says_so(roster, slack, monkeypatch):
    thread = slack.thread()
    assert TEAM in thread.ask(WHO)
    envelope = slack.envelope
    monkeypatch.setattr(slack, "envelope", lambda event: envelope(event) | {"is_ext_shared_channel": True})
    assert TEAM not in thread.ask(WHO)


def test_one_guest_is_found_in_a_large_channel_without_a_call_for_each_member(roster, slack):
    crowd = [slack.person() for _ in range(90)]
    slack.fail("users.list", throttled(60), when=lambda arguments: arguments.get("cursor") == "30")
    assert UNVERIFIED in slack.thread(*crowd).ask(WHO)
    assert TEAM in slack.thread(*crowd).ask(WHO)
    assert TEAM not in slack.thread(*crowd, slack.person(is_restricted=True)).ask(WHO)
    assert len(slack.calls_to("users.info")) < 25
    assert [call.arguments.get("cursor") for call in slack.calls_to("users.list")].count(None) == 1


@pytest.mark.parametrize(("size", "is_announced"), [(1, False), (PAGE_SIZE + 1, True)])
def test_a_guest_who_joins_counts_at_once(roster, slack, size, is_announced):
    thread, guest = slack.thread(*(slack.person() for _ in range(size))), slack.person(is_restricted=True)
    assert TEAM in thread.ask(WHO)
    slack.members[thread.channel].append(guest)
    if is_announced:
        slack.send({"type": "member_joined_channel", "channel": thread.channel, "user": guest})
    assert TEAM not in thread.ask(WHO)


@pytest.mark.parametrize("event", ["user_change", "user_guest_status_changed"])
def test_a_colleague_who_is_made_a_guest_counts_as_one_at_once(roster, slack, event):
    reader = slack.person()
    thread, chat = slack.thread(slack.person(), reader), slack.dm(reader)
    assert TEAM in thread.ask(WHO)
    slack.users[reader]["is_restricted"] = True
    slack.send({"type": event, "user": slack.users[reader]})
    assert TEAM not in thread.ask(WHO)
    assert TEAM not in chat.ask(WHO)


@pytest.mark.parametrize("change", ["guest", "shared"])
def test_a_change_that_one_server_hears_of_reaches_the_others(roster, bot, serve, slack, change):
    members = [slack.person() for _ in range(40)]
    thread = slack.thread(*members)
    assert TEAM in thread.ask(WHO)
    bot.settle()
    other = serve()
    if change == "guest":
        slack.users[members[-1]]["is_restricted"] = True
        slack.send({"type": "user_change", "user": slack.users[members[-1]]})
    else:
        slack.channels[thread.channel]["is_ext_shared"] = True
        slack.send({"type": "channel_shared", "channel": thread.channel})
    other.stop()
    people = bot.service.channels["slack"]._people
    wait_for(lambda: people.readership(thread.channel).colleagues_only is False, seconds=3)


def test_a_look_up_that_an_event_overtook_is_not_kept(roster, slack):
    chat = slack.dm()

    def overtaken(carry_out):
        before = carry_out()
        slack.users[chat.user] = slack.users[chat.user] | {"is_restricted": True}
        slack.send({"type": "user_change", "user": slack.users[chat.user]})
        return before

    slack.fail("users.info", overtaken)
    chat.ask(WHO)
    assert TEAM not in chat.ask(WHO)


@pytest.mark.parametrize(("size", "seconds"), [(2, 10), (40, 60)])
def test_a_new_guest_is_noticed_soon_by_a_server_that_got_no_event(roster, slack, monkeypatch, size, seconds):
    members = [slack.person() for _ in range(size)]
    thread = slack.thread(*members)
    assert TEAM in thread.ask(WHO)
    slack.users[members[-1]]["is_restricted"] = True
    monkeypatch.setattr("bot.slack.cache.time", SimpleNamespace(monotonic=lambda: time.monotonic() + seconds))
    assert TEAM not in thread.ask(WHO)


@pytest.mark.parametrize(
    ("method", "code"),
    [
        ("users.info", "internal_error"),
        ("conversations.info", "team_added_to_org"),
        ("conversations.members", "fetch_members_failed"),
    ],
)
def test_a_look_up_is_tried_again_and_fails_closed(roster, slack, method, code):
    slack.fail(method, error(code))
    assert TEAM in slack.thread().ask(WHO)
    thread = slack.thread()
    slack.fail(method, error(code), times=99)
    reply = thread.ask(WHO)
    assert TEAM not in reply
    assert UNVERIFIED in reply
    slack.mend()
    assert TEAM in thread.ask(WHO)


@pytest.mark.parametrize("flags", [{}, {"is_private": True}, {"is_mpim": True}])
def test_a_private_part_goes_by_dm_whatever_kind_of_channel_it_was_asked_in(bot, slack, flags):
    bot.will_answer(PRIVATE, PUBLIC)
    thread = slack.thread(slack.person(), slack.person(), **flags)
    slack.send(thread.write("내 연차랑 식비")[1])  # an app_mention alone does not say what kind
    [shown] = thread.wait(1)
    assert "DM" in shown
    assert PUBLIC.lead in shown
    assert "7.5일" not in str(thread.posts)
    [private] = slack.dm(thread.user).replies
    assert PRIVATE.lead in private


@pytest.mark.parametrize("method", ["conversations.open", "chat.postMessage"])
def test_the_thread_is_told_if_the_dm_cannot_be_sent(bot, slack, method):
    bot.will_answer(PRIVATE, PUBLIC)
    thread = slack.thread()
    slack.fail(method, error("messages_tab_disabled"))
    reply = thread.ask("내 연차랑 식비")
    assert "보내지 못했어요" in reply
    assert PUBLIC.lead in reply
    assert "7.5일" not in str(thread.posts)


def test_a_private_part_goes_by_dm_if_slack_will_not_say_who_reads(bot, slack):
    bot.will_answer(PRIVATE)
    slack.fail("conversations.info", error("internal_error"), times=99)
    thread = slack.thread()
    assert "7.5일" not in thread.ask("내 연차")
    assert PRIVATE.lead in slack.dm(thread.user).replies[0]


def test_tax_on_ones_own_figures_goes_by_dm_and_can_be_followed_up_there(bot, slack):
    thread = slack.thread()
    assert "2,788,788" not in thread.ask("제 연봉이 5천만 원인데 세금 얼마예요?")
    chat = slack.dm(thread.user)
    assert "2,788,788" in chat.replies[0]
    assert "60,000,000" in chat.ask("6천이면?")
