"""A request's way from the asker to the desk and back."""

from datetime import UTC, datetime, timedelta

import pytest

from agents.core.answer import Answer
from bot import retention
from bot.desk.tables import requests
from bot.inbox.message import message_id
from bot.inbox.store import Store
from bot.slack.desk.relay import ERASED, NOT_AT_THE_DESK, NOT_THE_ASKER, UNDELIVERED
from knowledge.records.faq import FaqEntry, list_faq, save_faq
from tests.bot.console.conftest import Browser
from tests.standins.platform import hang_up_after, wait_for
from tests.standins.slack.api import error
from tests.standins.slack.limits import nodes, visible
from tests.standins.slack.workspace import Thread
from tests.traces import stored

QUESTION, ANSWER = "사내 수영장 있어요?", "옆 건물 수영장을 반값에 써요."


class Office:
    def __init__(self, serve, slack):
        self.slack, self.clerk = slack, slack.person("clerk@example.com")
        self.room = slack.channel(self.clerk)
        self.bot = serve(CHANGGU_HANDOFF_CHANNEL=self.room, CHANGGU_CONFIDENTIAL_CONTACT="counsel@example.com")
        self.chat = slack.dm(slack.person("asker@example.com"))

    def hand_off(self, text=QUESTION, fault=None, room=None):
        before = len(self.chat.posts)
        self.chat.ask(text)
        self.chat.press("담당자에게")
        self.chat.wait(before + 2)
        self.bot.settle()
        if fault:
            self.slack.fail("chat.postMessage", fault)
        self.chat.press("보내기")
        self.bot.settle()
        self.cards = Thread(self.slack, room or self.room, self.clerk)
        self.thread = self.cards.posts and Thread(
            self.slack, self.cards.channel, self.clerk, self.cards.posts[-1]["ts"]
        )

    def fill(self, where, button, by=None, **values):
        where.press(button, by=by)
        modal = self.slack.modal(by or where.user)
        modal.values |= values
        errors = modal.submit()
        self.slack.modals.clear()
        self.bot.settle()
        return errors

    def heard(self, words):
        self.bot.settle()
        return [reply for reply in self.chat.replies if words in reply]

    def home(self, user):
        self.slack.send({"type": "app_home_opened", "tab": "home", "user": user, "channel": self.slack.dm_of(user)})
        self.bot.settle()
        return visible(self.slack.homes[user])

    def console(self, email):
        browser = Browser(self.bot.service.web, base_url=self.bot.app.settings.changgu_public_url)
        return browser.sign_in(self.bot.app, email)


@pytest.fixture
def office(serve, slack):
    return Office(serve, slack)


def test_an_answer_arrives_once_with_its_author_and_the_desks_talk_goes_nowhere(office, slack):
    office.hand_off(fault=hang_up_after)
    office.bot.restart()
    slack.fail("chat.postMessage", hang_up_after)
    events = office.thread.say(f"{ANSWER} <https://example.com/pool|신청> &lt;!channel&gt;")
    slack.send(*events)
    [answer] = office.heard(ANSWER)
    assert f"Member {office.clerk}" in answer
    assert "신청 (https://example.com/pool) <!channel>" in answer
    assert "<!" not in office.chat.posts[-1]["text"]
    [talk] = office.thread.say("과세표준 5천만 원의 산출세액은?", mention=False)
    assert not office.heard("산출세액")
    assert not Store(office.bot.app.threads).knows(message_id("slack", office.room, talk["ts"]))
    assert len(office.thread.posts) == len(office.cards.posts) == len(office.bot.questions) == 1
    assert f"답변 완료 · 담당: Member {office.clerk}" in office.cards.replies[0]


def test_the_buttons_take_a_request_through_every_state_to_the_faq(office, slack):
    office.hand_off()
    office.cards.press("제가 맡을게요")
    office.bot.settle()
    assert f"답변 대기 · 담당: Member {office.clerk}" in office.home(office.chat.user)
    assert [QUESTION in office.home(user) for user in (office.clerk, slack.person())] == [True, False]
    assert office.fill(office.cards, "답변하기", 답변=" ") == {"답변": "내용을 적어 주세요."}
    office.fill(office.cards, "답변하기", 답변=f"asker@example.com 님, {ANSWER}")
    assert QUESTION not in office.home(office.clerk)
    office.fill(office.chat, "답글 쓰기", 답글="주말에도 되나요?")
    assert "주말에도 되나요?" in office.thread.replies[-1]
    assert {"type": "user", "user_id": office.clerk} in nodes(office.thread.posts[-1])
    assert "답변 대기" in office.cards.replies[0]
    office.chat.press("해결됐어요", times=2)
    assert len(office.heard("해결된 문의")) == 1
    assert "해결됨" in office.chat.ask("내 문의 어떻게 됐어?")
    assert list(office.fill(office.thread, "FAQ로", 질문="회사에 수영장이 있나요?")) == ["답변"]
    office.fill(office.thread, "FAQ로", 질문="회사에 수영장이 있나요?", 답변=ANSWER)
    assert ANSWER in slack.dm().ask("회사에 수영장이 있나요?")
    office.fill(office.thread, "FAQ로", 질문="회사에 수영장이 있나요?", 답변="없어요.")
    assert "같은 질문이 이미" in slack.dm(office.clerk).replies[-1]
    assert slack.refusals in ([], ["agents.sessions.setStatus feature_disabled"])


def test_only_colleagues_in_the_channel_answer_and_only_the_asker_replies(office, slack):
    office.hand_off()
    guest, passer_by = slack.person(is_restricted=True), slack.person()
    slack.members[office.room].append(guest)
    office.thread.say(ANSWER, by=guest)
    office.fill(office.cards, "답변하기", by=passer_by, 답변=ANSWER)
    assert not office.heard(ANSWER)
    assert slack.dm(guest).replies == slack.dm(passer_by).replies == [NOT_AT_THE_DESK]
    office.thread.ask(ANSWER)
    office.fill(office.chat, "답글 쓰기", by=passer_by, 답글="저도요")
    assert slack.dm(passer_by).replies[-1] == NOT_THE_ASKER


def test_an_answer_written_during_an_outage_is_caught_up_on(office):
    office.hand_off()
    office.bot.stop()
    office.thread.write("우리끼리 하는 말", mention=False), office.thread.write(ANSWER)
    office.bot.start()
    assert wait_for(lambda: office.heard(ANSWER))
    assert not office.heard("우리끼리")


def test_a_desk_is_reminded_in_its_channel(office):
    office.hand_off()
    with office.bot.app.threads.begin() as connection:
        connection.execute(requests.update().values(waiting_since=datetime.now(UTC) - timedelta(days=14)))
    for _ in range(2):
        office.bot.restart()
        office.thread.wait(1)
    office.bot.settle()
    assert [post["reply_broadcast"] for post in office.thread.posts] == [True]


def test_what_cannot_be_delivered_is_not_called_sent(office, slack):
    office.hand_off(fault=error("not_in_channel"))
    assert not office.bot.app.requests.waiting()
    office.hand_off()
    slack.channels[office.chat.channel]["is_archived"] = True
    assert office.thread.ask(ANSWER) == UNDELIVERED


def test_an_erased_requests_thread_stays_the_desks(office, slack):
    office.hand_off()
    retention.forget(office.bot.app, "asker@example.com")
    office.thread.say(ANSWER)
    assert slack.dm(office.clerk).wait(1) == [ERASED]
    assert not office.heard(ANSWER)
    assert not office.thread.posts


def test_a_confidential_report_is_no_request(office, slack):
    counsel = slack.dm(slack.person("counsel@example.com"))
    office.hand_off("팀장님이 저를 괴롭혀요")
    assert "괴롭혀요" in counsel.replies[0]
    assert not (office.cards.posts or counsel.button("답변") or office.bot.app.requests.waiting())


def test_the_owner_of_an_faq_entry_answers_in_the_thread_of_their_dm(office, slack):
    office.bot.will_answer(Answer(status="answered", lead="1층이에요.", owner="clerk@example.com"))
    office.hand_off(room=slack.dm_of(office.clerk))
    office.thread.say(ANSWER)
    assert len(office.heard(ANSWER)) == 1


def test_the_console_answers_for_the_channels_members_and_asks_other_admins_for_a_reason(office):
    office.hand_off()
    page = f"/admin/desk/{office.bot.app.requests.waiting()[0].id}"
    other, clerk = office.console("admin@example.com"), office.console("clerk@example.com")
    assert not any(word in other.get(each).text for each in (page, "/admin/desk") for word in ("수영장", "Member"))
    assert QUESTION in other.submit(f"{page}/open", reason="밀린 문의 확인").text
    assert other.submit(f"{page}/answered", text=ANSWER).status_code == 403
    assert other.submit(f"{page}/faq", question="수영장", answer=ANSWER).status_code == 403
    assert QUESTION in clerk.get("/admin/desk").text
    for _ in range(2):
        clerk.submit(f"{page}/answered", text=ANSWER, once="1")
    assert len(office.heard(ANSWER)) == len(office.thread.posts) == 1
    assert not list_faq(office.bot.app.knowledge)


@pytest.mark.parametrize(("button", "desk"), [("보내기", 1), ("대신 인사", 0)])
def test_an_order_gets_the_how_to_and_the_offer_of_a_request_to_the_right_desk(serve, slack, button, desk):
    rooms, chat = [slack.channel(), slack.channel()], slack.dm()
    bot = serve(CHANGGU_DESKS=f"인사={rooms[0]},IT={rooms[1]}")
    save_faq(bot.app.knowledge, FaqEntry("", "노트북이 고장 났어요", "포털에 증상을 적어 주세요."))
    chat.ask("연봉 5천이면 세금 얼마야?")
    reply = chat.ask("노트북 고장났어요 접수해주세요")
    assert reply.index("포털에 증상을") < reply.index("‘담당자에게 접수’ 버튼")
    chat.press("담당자에게 접수")
    assert "연봉" not in chat.wait(3)[2]
    chat.press(button)
    bot.settle()
    assert [len(slack.messages[room]) for room in rooms] == [desk == 0, desk == 1]


def test_an_account_number_by_itself_is_masked_in_a_reply_to_the_desk(office):
    office.hand_off()
    office.thread.ask(ANSWER)
    office.fill(office.chat, "답글 쓰기", 답글="110234567891")
    assert "[계좌번호]" in office.thread.replies[-1]


def test_erasing_an_owner_leaves_their_name_in_no_logged_reply(office):
    office.hand_off()
    office.thread.ask(ANSWER)
    assert f"담당: Member {office.clerk}" in office.chat.ask("내 문의 어떻게 됐어?")
    office.bot.settle()
    retention.forget(office.bot.app, "clerk@example.com")
    assert f"Member {office.clerk}".encode() not in stored(office.bot.app)
    assert "답변 완료" in office.bot.app.log.turn(office.bot.questions[-1].id).reply.text
