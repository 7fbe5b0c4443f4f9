"""Which messages are for the bot, and where each is answered."""

import json
from concurrent.futures import ThreadPoolExecutor
from urllib.parse import urlencode

import pytest

from tests.bot.serving import FOLLOW_UP, FOLLOW_UP_TAX, OPENING, OPENING_TAX, tax_question
from tests.standins.platform import delay
from tests.standins.slack.api import BOT_USER, throttled
from tests.standins.slack.workspace import Thread


def test_a_mention_is_answered_in_its_thread_and_a_follow_up_needs_none(bot, slack):
    thread = slack.thread()
    assert OPENING_TAX in thread.ask(OPENING)
    bot.restart()
    assert FOLLOW_UP_TAX in thread.ask(FOLLOW_UP, mention=False)
    assert {question.thread for question in bot.questions} == {f"slack:T0HOME:{thread.channel}:{thread.root}"}


def test_top_level_dms_are_one_conversation_and_a_thread_there_starts_from_it(bot, slack):
    chat = slack.dm()
    chat.ask(OPENING)
    branch = Thread(slack, chat.channel, chat.user, root=chat.posts[0]["ts"])
    assert FOLLOW_UP_TAX in branch.ask(FOLLOW_UP)
    assert "11,040,000" in chat.ask("7천만 원이면?")
    assert [question.lapses for question in bot.questions] == [True, False, True]


def test_nothing_said_in_one_place_is_context_in_another(bot, slack):
    first = slack.thread()
    first.ask(OPENING)
    slack.dm(first.user).ask(OPENING)
    assert FOLLOW_UP_TAX not in Thread(slack, first.channel, first.user).ask(FOLLOW_UP)


def test_twin_events_and_redeliveries_under_new_ids_draw_one_turn(bot, slack):
    thread = slack.thread()
    slack.send(*thread.write(tax_question()[0]))
    slack.send(*reversed(thread.write(tax_question()[0])))
    with ThreadPoolExecutor(11) as pool:
        list(pool.map(slack.send, (thread.write(tax_question()[0]) * 6)[:11]))
    bot.settle()
    assert len(bot.questions) == len(thread.posts) == 3


def test_a_retry_is_answered_only_if_it_is_the_first_copy(bot, slack):
    thread = slack.thread()
    events = thread.write(OPENING)
    slack.send(*events, **{"X-Slack-Retry-Num": "2"})
    thread.wait(1)
    bot.restart()
    slack.send(*events, **{"X-Slack-Retry-Num": "3"})
    bot.settle()
    assert len(thread.posts) == 1


@pytest.mark.parametrize("restarts", [False, True])
def test_a_follow_up_that_overtakes_its_mention_is_answered_after_it_and_earlier_talk_is_not(
    bot, slack, monkeypatch, restarts
):
    thread = slack.thread()
    thread.say("점심 드셨어요?", mention=False)
    thread.say(tax_question()[0], mention=False)
    mention = thread.write(OPENING)
    thread.say(FOLLOW_UP, mention=False)
    thread.say(f"<@{slack.person()}> {OPENING}", mention=False)
    monkeypatch.setattr("bot.slack.incoming.intake.LATE_SECONDS", 0 if restarts else 600)
    if restarts:
        bot.restart()
    slack.send(*mention)
    bot.settle()
    assert [question.text for question in bot.questions] == [OPENING, FOLLOW_UP]
    assert FOLLOW_UP_TAX in thread.replies[1]


def test_a_thread_is_read_only_for_a_late_mention_and_failing_to_costs_no_answer(bot, slack, monkeypatch):
    monkeypatch.setattr("bot.slack.incoming.intake.LATE_SECONDS", 600)
    slack.thread().ask(OPENING)
    assert not slack.calls_to("conversations.replies")
    monkeypatch.setattr("bot.slack.incoming.intake.LATE_SECONDS", 0)
    slack.fail("conversations.replies", throttled(60))
    assert OPENING_TAX in slack.thread().ask(OPENING)


def test_previews_edits_and_its_own_posts_start_no_turn(bot, slack):
    thread = slack.thread()
    slack.fail("users.info", delay(0.3))
    asked, mention = thread.say(OPENING)
    changed = {"type": "message", "subtype": "message_changed", "channel": thread.channel, "channel_type": "channel"}
    slack.send(changed | {"message": asked, "ts": slack.next_ts()})
    thread.wait(1)
    own = thread.posts[0] | {"type": "message", "channel": thread.channel, "channel_type": "channel"}
    slack.send(own, changed | {"message": own, "ts": slack.next_ts()})
    slack.send(mention | {"ts": slack.next_ts(), "edited": {"user": thread.user}})
    bot.settle()
    assert len(bot.questions) == len(thread.posts) == 1


def test_it_stays_out_of_talk_meant_for_others(bot, slack):
    asker, colleague = slack.person(), slack.person()
    thread, elsewhere = slack.thread(asker, colleague), slack.thread(asker, colleague)
    thread.ask(OPENING)
    thread.say("감사합니다", mention=False)
    thread.say(OPENING, by=colleague, bot_id="B0OTHER")
    thread.say(OPENING, by="USLACKBOT", mention=False)
    thread.say(f"<@{colleague}> {OPENING}", mention=False)
    thread.say(f"<!here> {OPENING}", mention=False)
    thread.say("그거 제가 어제 본 거랑 좀 다른 것 같은데요", by=colleague, mention=False)
    thread.say("아 그래요? 이따 같이 봐요", mention=False)
    elsewhere.say(OPENING, mention=False)
    elsewhere.say(OPENING, mention=False)
    bot.settle()
    assert len(bot.questions) == len(thread.posts) == 1
    assert not elsewhere.posts
    text, figure = tax_question()
    assert figure in thread.ask(text, by=colleague, mention=False)


def test_whoever_was_answered_last_gets_a_reply_even_to_a_question_that_is_out_of_scope(bot, slack):
    asker, colleague = slack.person(), slack.person()
    thread = slack.thread(asker, colleague)
    thread.ask(OPENING)
    thread.ask("내일 비 올까?", mention=False)
    thread.say("내일 비 올까?", by=colleague, mention=False)
    bot.settle()
    assert len(thread.posts) == 2


def test_a_bare_mention_gets_help(bot, slack):
    thread = slack.thread()
    thread.ask("")
    [part] = bot.app.log.turn(bot.questions[0].id).reply.parts
    assert (part.agent, part.answer.status) == ("general", "answered")


def test_a_file_is_never_fetched_and_the_sender_is_told(bot, slack):
    chat = slack.dm()
    shared = {"subtype": "file_share", "files": [{"id": "F1", "url_private": f"{slack.url}/files/payslip"}]}
    assert "읽지 못해요" in chat.ask("", **shared)
    with_words = chat.ask(OPENING, **shared)
    assert OPENING_TAX in with_words
    assert "읽지 못해요" in with_words
    assert not slack.calls_to("payslip")


def test_a_bare_file_in_a_joined_thread_is_for_the_bot_only_if_its_sender_was_answered_last(bot, slack):
    asker, colleague = slack.person(), slack.person()
    thread, shared = slack.thread(asker, colleague), {"subtype": "file_share", "files": [{"id": "F1"}]}
    thread.ask(OPENING)
    assert "읽지 못해요" in thread.ask("", mention=False, **shared)
    thread.say("", by=colleague, mention=False, **shared)
    bot.settle()
    assert len(thread.posts) == 2


def test_a_mentioned_colleague_is_read_as_their_name(bot, slack):
    colleague = slack.person()
    slack.dm().ask(f"<@{colleague}> 어느 팀이야?")
    assert bot.questions[0].text == f"Member {colleague} 어느 팀이야?"


@pytest.mark.parametrize(
    "flaw", [{"secret": "another"}, {"age": 600}, {"X-Slack-Request-Timestamp": "soon"}, {"X-Slack-Signature": ""}]
)
def test_a_badly_signed_event_is_turned_down(bot, slack, flaw):
    [event] = slack.dm().write(OPENING)
    assert slack.post(json.dumps(slack.envelope(event)), **flaw).status_code == 401
    bot.settle()
    assert not bot.questions


def test_the_challenge_is_echoed_and_other_payloads_are_acknowledged(bot, slack):
    assert "abc" in slack.post(json.dumps({"type": "url_verification", "challenge": "abc"})).text
    assert slack.post(json.dumps(slack.envelope({"type": "reaction_added", "user": "U1"}))).status_code == 200
    assert slack.post("{not json").status_code == 400
    assert slack.post("{" + " " * 3_000_000).status_code == 413


def test_recorded_payloads_are_acknowledged_and_only_what_people_said_to_the_bot_is_asked(bot, slack, shared):
    def play(path):
        recorded = json.loads(path.read_text().replace("U00FAKEBOT01", BOT_USER))
        for payload in recorded.values() if isinstance(recorded, dict) else recorded:
            if isinstance(payload, dict):
                body = json.dumps(payload)
                assert slack.post(body if "event" in payload else urlencode({"payload": body})).status_code == 200
        bot.settle()

    folder = shared / "data/slack/recorded-slack"
    play(folder / "mention-thread-sequence.json")
    assert sorted(question.text for question in bot.questions) == ["1", "summarize this"]
    for path in folder.glob("*.json"):
        play(path)
    assert "Can you see the name of this channel: #C00FAKECHAN2?" in [question.text for question in bot.questions]
