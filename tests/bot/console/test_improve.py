import json

from bot.console.improving.groups import find_groups
from bot.question import Question
from bot.thread_log.audit import newest_entries
from knowledge.records.faq import list_faq
from knowledge.search.synonyms import list_synonyms
from tests.bot.thread_log.turns import log_dm, log_turn, part

CASE = {"way": "case", "place": "dm", "agent": "policy", "status": "answered"}


def unanswered(app, text, log=log_turn, **answer):
    return log(app, text, part(text, **{"status": "not_found", **answer}))


def listed(app):
    return find_groups(app, related=False, opened_at=None)


def address(app):
    return f"/admin/improve/{listed(app)[0].example.key}"


def test_questions_are_grouped_by_subject_and_not_by_how_they_ask(either_database, app, admin):
    for text in ("주차 등록은 어떻게 하나요?", "명함 등록은 어떻게 하나요?", "주차등록 방법 알려줘", "주차 등록"):
        turn_id = unanswered(app, text)

    assert [group.times_asked for group in listed(app)] == [3, 1]
    pages = admin.get("/admin/improve").text + admin.get(address(app)).text
    assert "주차등록 방법" in pages
    assert not [word for word in ("a@example.com", "U1", turn_id) if word in pages]


def test_a_thumbs_down_lists_a_question_until_it_is_taken_back(app):
    turn_id = log_turn(app, "식비")

    app.log.record_feedback(turn_id, "slack:U1", False)
    assert listed(app)[0].reasons == {"unhelpful": 1}

    app.log.record_feedback(turn_id, "slack:U1", True)
    assert listed(app) == []


def test_what_the_bot_was_right_to_ask_or_refuse_is_not_listed(app):
    unanswered(app, "연봉 세금", status="needs_input", awaiting="salary")
    unanswered(app, "남의 연차", status="refused", stopped_by="본인만 볼 수 있어요.")

    assert listed(app) == []


def test_dm_questions_take_a_reason_and_private_matters_never_appear(either_database, app, admin):
    unanswered(app, "사내 어린이집", log_dm)
    unanswered(app, "제 비밀 연차", log_dm, private=True)
    unanswered(app, "비밀 괴롭힘 신고", log_dm, handoff="confidential")

    before = admin.get("/admin/improve").text
    after = admin.submit("/admin/improve/open", reason="월간 FAQ 정비").text

    assert "DM에서 나온 질문 1건" in before
    assert "어린이집" not in before
    assert "어린이집" in after
    assert not [word for word in ("비밀", "익명-") if word in after]
    assert newest_entries(app.threads, 1)[0].about[0].startswith("익명-")


def test_an_faq_entry_settles_the_group(app, admin):
    unanswered(app, "주차 등록")

    admin.submit(address(app), way="faq", question="주차 등록", answer="총무팀에 말해 주세요.", audience="employees")

    assert [entry.answer for entry in list_faq(app.knowledge)] == ["총무팀에 말해 주세요."]
    assert listed(app) == []


def test_a_refused_entry_comes_back_as_typed(app, admin):
    unanswered(app, "주차 등록")

    page = admin.submit(address(app), way="faq", question="주차", answer="긴 답변", link="ftp://x", audience="public")

    assert (page.status_code, "긴 답변" in page.text, len(listed(app))) == (400, True, 1)


def test_a_question_becomes_a_synonym(app, admin):
    unanswered(app, "끼니값")

    admin.submit(address(app), way="synonym", word="끼니값", meaning="식비")

    assert list_synonyms(app.knowledge) == [("끼니값", "식비")]


def test_a_case_is_downloaded_in_the_format_of_eval(either_database, app, admin):
    unanswered(app, "주차 등록")

    admin.submit(address(app), text="주차 등록", contains="총무팀\r\n\r\n차량 번호", **CASE)

    expect = {"status": ["answered"], "agents": ["policy"], "contains": ["총무팀", "차량 번호"]}
    case = json.loads(admin.get("/admin/improve/cases.jsonl").text)
    assert case["turns"] == [{"text": "주차 등록", "in": "dm", "expect": expect}]
    admin.submit("/admin/improve/cases/remove", id=case["id"])
    assert admin.get("/admin/improve/cases.jsonl").text == ""


def test_a_case_made_from_a_dm_stays_sealed_to_other_sessions(app, admin, new_browser):
    turn_id = unanswered(app, "사내 어린이집", log_dm)
    admin.submit("/admin/improve/open", reason="월간 FAQ 정비")
    [group] = find_groups(app, related=False, opened_at=app.log.turn(turn_id).question.at)
    admin.submit(f"/admin/improve/{group.example.key}", text="사내 어린이집", **CASE)
    other = new_browser().sign_in(app)

    assert "어린이집" in admin.get("/admin/improve/cases.jsonl").text
    assert "어린이집" not in other.crawl() + other.get("/admin/improve/cases.jsonl").text
    assert other.get(f"/admin/improve/{group.example.key}").status_code == 404


def test_outsiders_and_misunderstood_questions_are_listed_as_such(app, admin):
    asked = {"channel": "slack", "speaker": "U", "shared": True, "room": "channel"}
    app.answer(Question(thread="a", text="방문 주차 되나요?", outside=True, **asked))
    app.answer(Question(thread="b", text="연봉 5천에 뿌꾸빵 넣으면 세금 얼마야?", **asked))

    assert [list(group.reasons) for group in listed(app)] == [["not_understood"], ["outsider"]]
    entry = {"way": "faq", "question": "방문 주차 되나요?", "answer": "두 시간 무료예요.", "audience": "public"}
    page = admin.submit(f"/admin/improve/{listed(app)[1].example.key}", **entry).text
    assert ("외부인이 물으면" in page, "두 시간 무료" in page) == (True, True)
