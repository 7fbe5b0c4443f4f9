import json

import pytest

from agents.core.answer import Answer, Choice, Paragraph, Table
from bot.messenger.channel import ERASED, MOST_A_MINUTE, TOO_FAST
from bot.messenger.checks import check_messenger
from bot.messenger.webhook import read_event
from knowledge.citations import Source
from knowledge.errors import ChangguError
from tests.bot.serving import FOLLOW_UP, FOLLOW_UP_TAX, OPENING, OPENING_TAX, order_of, tax_question
from tests.standins.messenger import DAY, PAGE, VERIFY_TOKEN, error
from tests.standins.platform import Result, hang_up_after, wait_for

SEND = "me/messages"
SHORT = Answer(status="answered", lead="답이에요.")


def is_message(arguments):
    return "message" in arguments


def test_the_handshake_echoes_the_challenge_for_the_right_token_only(bot):
    def subscribe(token):
        query = {"hub.mode": "subscribe", "hub.verify_token": token, "hub.challenge": "4242"}
        return bot.http.get("/messenger/webhook", params=query)

    assert subscribe(VERIFY_TOKEN).text == "4242"
    assert subscribe("틀린 값").status_code == 403


def test_the_signature_must_cover_the_very_bytes(bot, messenger):
    body = messenger.body([messenger.write(messenger.person(), OPENING)])
    assert [messenger.post(body, secret) for secret in ("another", None)] == [401, 401]
    assert [messenger.post(flawed) for flawed in (b"{", b"[]", b'{"object":"page","entry":[1]}')] == [400] * 3
    bot.settle()
    assert not bot.questions


def test_a_visitor_is_an_outsider_who_is_told_once_that_this_is_a_bot(bot, messenger):
    visitor, stranger = messenger.person(), messenger.person()
    first = messenger.ask(visitor, OPENING)
    assert FOLLOW_UP_TAX not in messenger.ask(stranger, FOLLOW_UP)
    second = messenger.ask(visitor, FOLLOW_UP)
    assert (OPENING_TAX in first, "봇" in first) == (True, True)
    assert (FOLLOW_UP_TAX in second, "봇" in second) == (True, False)
    assert all(question.outside and question.lapses for question in bot.questions)
    assert bot.questions[0].thread == f"messenger:{PAGE}:{visitor}"


def test_a_batch_is_acknowledged_at_once_and_each_message_answered_once_in_order(bot, messenger):
    release, one, two = bot.hold(lambda text: True), messenger.person(), messenger.person()
    texts, figures = zip(tax_question(), tax_question(), strict=True)
    earlier, later = messenger.write(one, texts[0], age=5), messenger.write(one, texts[1])
    sticker = messenger.write(one, attachments=[{"type": "image", "payload": {"sticker_id": 1}}])
    assert messenger.post(messenger.body([later, sticker, earlier], [messenger.write(two, OPENING)])) == 200
    messenger.send(earlier)
    wait_for(lambda: messenger.typing == {one, two})
    release.set()
    bot.settle()
    messenger.send(earlier)
    bot.settle()
    assert order_of(figures, messenger.replies(one)) == [0, 1]
    assert len(messenger.replies(two)) == 1
    assert not messenger.typing


def test_echoes_and_receipts_draw_nothing(bot, messenger):
    person = messenger.person()
    messenger.send(
        messenger.write(PAGE, OPENING, is_echo=True),
        messenger.event(person, delivery={"mids": ["m_1"]}),
        messenger.event(person, read={"watermark": 1}),
        messenger.event(person, message_edit={"mid": "m_1", "text": OPENING}),
    )
    bot.settle()
    assert not messenger.calls


def test_of_metas_sample_payloads_only_what_a_person_said_is_taken(shared):
    def is_taken(path):
        [entry, *_] = json.loads(path.read_text())["entry"]
        return any(read_event("page", event) for event in entry["messaging"])

    taken = {path.stem for path in (shared / "data/slack/messenger/restfb").glob("*.json") if is_taken(path)}
    said = ["basic", "fallback-attachment", "isunsupported", "media-attachment", "quickreply", "reply-1"]
    assert taken == {
        *(f"messaging-message-{name}" for name in said),
        "messaging-postback-basic",
        "messaging-postback-referral",
    }


def test_a_picture_gets_a_plain_word_and_get_started_gets_help(bot, messenger):
    person = messenger.person()
    assert "읽지 못해요" in messenger.ask(person, attachments=[{"type": "image", "payload": {"url": "x"}}])
    messenger.send(messenger.event(person, postback={"title": "시작하기", "payload": "GET_STARTED"}))
    bot.settle()
    assert [question.text for question in bot.questions] == ["도움말"]


def test_a_long_reply_is_plain_text_in_pieces_with_quick_replies_last(bot, messenger):
    table = Table(header=("항목", "금액", "근거"), rows=(("산출세액", "624원", "제55조"),))
    answer = Answer(
        status="answered",
        lead="보세요.",
        blocks=(table, Paragraph(text="가😀 " * 1_500)),
        sources=(Source(title="안내", url="https://example.com/faq"),),
        choices=(Choice(label="스무 글자가 넘는 아주 길고 긴 선택지의 이름표", text="국내 주식"),),
    )
    bot.will_answer(answer)
    person = messenger.person()
    assert "[항목 / 금액]\n산출세액: 624원 (근거 제55조)" in messenger.ask(person, "길게")
    bot.settle()
    *earlier, last = messenger.sent[person]
    assert "".join(messenger.replies(person)).count("가😀") == 1_500
    assert "https://example.com/faq" in last["text"]
    assert not any("quick_replies" in message for message in earlier)
    [tap] = last["quick_replies"]
    messenger.ask(person, tap["title"], quick_reply={"payload": tap["payload"]})
    assert bot.questions[-1].text == "국내 주식"
    assert not messenger.refusals


def test_a_reply_outside_the_day_fails_visibly_and_is_not_tried_again(bot, messenger):
    messenger.send(messenger.write(messenger.person(), OPENING, age=DAY + 60))
    assert bot.deliveries() == [("undeliverable", "code 10/2018278")]
    assert sum(is_message(call.arguments) for call in messenger.calls) == 1


@pytest.mark.parametrize(
    ("fault", "times", "sends", "delivered"),
    [(error(613), 1, 2, 1), (error(2), 4, 5, 1), (error(1), 9, 10, 1), (error(551), 1, 1, 0), (hang_up_after, 9, 1, 1)],
    ids=["throttled", "temporary", "unknown", "blocked", "arrived with no echo"],
)
def test_errors_are_handled_by_their_code(bot, messenger, fault, times, sends, delivered):
    bot.will_answer(SHORT)
    person = messenger.person()
    messenger.fail(SEND, fault, times, is_message)
    messenger.send(messenger.write(person, "질문"))
    bot.settle()
    assert sum(is_message(call.arguments) for call in messenger.calls) == sends
    assert len(messenger.replies(person)) == delivered


@pytest.mark.parametrize("result", [None, error(1), Result("Bad Gateway", 502)])
def test_a_send_that_worked_although_its_call_failed_is_known_by_its_echo(bot, messenger, result):
    def echoed(carry_out):
        carry_out()
        messenger.echo(person)
        return result

    bot.will_answer(SHORT)
    person, messenger.shows_conversations = messenger.person(), False
    messenger.fail(SEND, echoed, when=is_message)
    messenger.fail(SEND, error(1), when=is_message)  # the echo of the first reply must not vouch for the second
    messenger.send(messenger.write(person, "질문", age=1), messenger.write(person, "질문"))
    bot.settle()
    assert len(messenger.replies(person)) == 2


def test_the_same_text_from_before_the_question_does_not_pass_for_its_reply(bot, messenger):
    bot.will_answer(SHORT)
    person = messenger.person()
    messenger.ask(person, "질문"), messenger.ask(person, "질문")
    for said in messenger.conversations[person]:
        said["created_time"] = "2020-01-01T00:00:00+0000"
    messenger.fail(SEND, error(1), when=is_message)
    assert messenger.ask(person, "질문") == messenger.replies(person)[1]


def test_with_no_way_to_see_what_arrived_there_are_three_copies_at_most(bot, messenger):
    person, messenger.shows_conversations = messenger.person(), False
    messenger.fail(SEND, hang_up_after, 99, is_message)
    messenger.send(messenger.write(person, OPENING))
    bot.settle()
    assert len(messenger.replies(person)) == 3


def test_an_outage_behind_a_gateway_is_waited_out(bot, messenger):
    messenger.fail(SEND, Result("Bad Gateway", 502), times=6)
    assert OPENING_TAX in messenger.ask(messenger.person(), OPENING)


def test_someone_who_floods_is_told_once_and_others_are_unaffected(bot, messenger):
    bot.will_answer(SHORT)
    flooder = messenger.person()
    messenger.send(*(messenger.write(flooder, "질문") for _ in range(MOST_A_MINUTE + 10)))
    assert SHORT.lead in messenger.ask(messenger.person(), "질문")
    bot.settle()
    assert messenger.replies(flooder)[MOST_A_MINUTE:] == [TOO_FAST]


def test_messages_that_an_outage_held_back_are_no_flood(bot, messenger):
    bot.will_answer(SHORT)
    person = messenger.person()
    messenger.send(*(messenger.write(person, "질문", age=10 * number) for number in range(MOST_A_MINUTE + 2)))
    bot.settle()
    assert len(bot.questions) == MOST_A_MINUTE + 2


def test_a_visitor_can_erase_their_own_chat_and_nobody_elses(bot, messenger):
    visitor, other = messenger.person(), messenger.person()
    assert "‘대화 기록 삭제’" in messenger.ask(visitor, OPENING)
    messenger.ask(other, OPENING)
    assert messenger.ask(visitor, "대화 기록은 언제 삭제돼요?") != ERASED
    assert messenger.ask(visitor, "‘대화 기록 삭제’") == ERASED
    assert [bot.app.log.turn(question.id) is None for question in bot.questions] == [True, False, True]
    assert FOLLOW_UP_TAX not in messenger.ask(visitor, FOLLOW_UP)
    assert FOLLOW_UP_TAX in messenger.ask(other, FOLLOW_UP)


def test_doctor_checks_the_token_and_the_subscription(messenger, configure):
    def found(**settings):
        finding = check_messenger(configure(**settings))[-1]
        return f"{finding.level}: {finding.text}; {finding.remedy}"

    assert found().startswith("ok")
    assert found(MESSENGER_PAGE_TOKEN="wrong").startswith("fail: Meta turned MESSENGER_PAGE_TOKEN down (code 190)")
    with pytest.raises(ChangguError, match="half set up; add MESSENGER_APP_SECRET"):
        found(MESSENGER_APP_SECRET="")
    messenger.fields = ["messages"]
    assert "not subscribed to messaging_postbacks" in found()
    messenger.shows_conversations = False
    assert found().startswith("warn: the Page token cannot read conversations")


def test_erasing_does_not_lift_the_rate_limit(bot, messenger, monkeypatch):
    monkeypatch.setattr("bot.messenger.channel.MOST_A_MINUTE", 3)
    visitor = messenger.person()
    replies = [messenger.ask(visitor, text) for text in ("안녕", "대화 기록 삭제", "안녕", "안녕")]
    assert (replies[1], replies[3]) == (ERASED, TOO_FAST)
