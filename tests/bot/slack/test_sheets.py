"""A long list as a spreadsheet, in Slack and on the command line."""

import io

import openpyxl
import pytest

from bot.inbox.store import Store
from bot.slack.sheets import NO_FILE
from bot.spreadsheets import export
from bot.thread_log.audit import newest_entries
from knowledge.records.importing import import_table
from tests.commands import changgu
from tests.conftest import TODAY
from tests.standins.platform import wait_for

HR = "p0@example.com"
ROSTER = "사번,이름,이메일,부서,담당업무,입사일\n" + "".join(
    f"00{number},사람{number},p{number}@example.com,품질팀,=1+{number},2020-03-02\n" for number in range(25)
)


@pytest.fixture(autouse=True)
def hr(monkeypatch, tmp_path):
    monkeypatch.setenv("CHANGGU_HR", HR)
    (tmp_path / "people.csv").write_text(ROSTER, encoding="utf-8")


@pytest.fixture
def roster(bot, tmp_path):
    import_table(bot.app.knowledge, "people", tmp_path / "people.csv", today=TODAY)


def shared_file(slack):
    return wait_for(lambda: next((file for file in slack.files.values() if "channel" in file), None))


def cells(content):
    return list(openpyxl.load_workbook(io.BytesIO(content)).active.iter_rows())


def exports(app):
    return [(entry.actor, entry.target) for entry in newest_entries(app.threads, 9) if entry.action == "export_list"]


def test_a_long_list_comes_whole_and_as_text_in_its_thread(roster, bot, slack):
    thread = slack.thread()
    assert "25명" in thread.ask("품질팀 명단")
    file = shared_file(slack)
    rows = cells(file["content"])
    assert (file["channel"], file["thread_ts"], len(rows)) == (thread.channel, thread.root, 26)
    assert {(cell.value, cell.data_type) for cell in rows[1]} >= {("사람0", "s"), ("=1+0", "s")}
    assert "입사일" not in [cell.value for cell in rows[0]]
    assert ([call.token for call in slack.calls_to("upload")], exports(bot.app)) == ([""], [])


def test_a_private_list_goes_by_dm_and_is_audited(roster, bot, slack):
    user = slack.person(HR)
    slack.thread(user).ask("품질팀 입사일 명단")
    assert shared_file(slack)["channel"] == slack.dm_of(user)
    [(actor, target)] = exports(bot.app)
    assert (actor, target.startswith("25 rows"), target.endswith("입사일")) == (HR, True, True)


def test_an_app_without_the_scope_answers_and_says_so_only_to_who_asks_for_a_file(roster, slack):
    slack.scopes.remove("files:write")
    dm = slack.dm()
    assert "25명" in dm.ask("품질팀 명단")
    dm.ask("엑셀로 줘")
    wait_for(lambda: any(NO_FILE in post["text"] for post in dm.posts))
    assert (sum(NO_FILE in post["text"] for post in dm.posts), slack.files) == (1, {})


def test_the_command_line_saves_a_list_only_where_it_is_told_to(app, tmp_path):
    changgu("import", "people", tmp_path / "people.csv")
    path = tmp_path / "list.xlsx"
    assert "--sheet" in changgu("ask", "품질팀 명단").out
    assert (changgu("ask", "품질팀 입사일 명단", "--sheet", path).status, path.exists()) == (1, False)
    assert changgu("ask", "품질팀 사번 명단", "--as", HR, "--sheet", path).status == 0
    assert (cells(path.read_bytes())[8][-1].value, len(exports(app))) == ("007", 1)


def import_lost_laptops(bot, tmp_path, left_on):
    """Of 25 people, the last of whom may have left."""
    people = [f"{n},사람{n},p{n}@example.com,품질팀,{left_on if n == 24 else ''}" for n in range(25)]
    laptops = [f"NB-{n:03},노트북,p{n}@example.com,분실" for n in range(25)]
    for kind, rows in (
        ("people", ["사번,이름,이메일,부서,퇴사일", *people]),
        ("assets", ["자산번호,품명,사용자 이메일,상태", *laptops]),
    ):
        (tmp_path / "table.csv").write_text("\n".join(rows), encoding="utf-8")
        import_table(bot.app.knowledge, kind, tmp_path / "table.csv", today=TODAY)


def before_the_file(slack, change):
    """Makes the change while the reply's text is being posted."""

    def changing(carry_out):
        change()
        return carry_out()

    slack.fail("chat.postMessage", changing)


@pytest.mark.parametrize("question", ["분실된 노트북 목록", "분실된 노트북 사용자별 수량"])
def test_a_leaver_beyond_the_first_page_sends_the_list_by_dm(bot, slack, tmp_path, question):
    import_lost_laptops(bot, tmp_path, "2026-01-31")
    user = slack.person(HR)
    slack.thread(user).ask(question)
    file = shared_file(slack)
    assert "사람24" in str([cell.value for row in cells(file["content"]) for cell in row])
    assert file["channel"] == slack.dm_of(user)


@pytest.mark.parametrize("fault", [lambda _: None, lambda carry_out: carry_out() and None], ids=["lost", "unconfirmed"])
def test_a_file_arrives_once_if_the_connection_drops(roster, bot, slack, fault):
    slack.fail("files.completeUploadExternal", fault)
    slack.dm().ask("품질팀 명단")
    wait_for(lambda: not Store(bot.app.threads).waiting())
    assert ["channel" in file for file in slack.files.values()] == [True]


def test_a_list_that_has_become_private_since_the_reply_goes_by_dm(bot, slack, tmp_path):
    import_lost_laptops(bot, tmp_path, "")
    before_the_file(slack, lambda: import_lost_laptops(bot, tmp_path, "2026-01-31"))
    user = slack.person(HR)
    assert "25" in slack.thread(user).ask("분실된 노트북 목록")
    assert shared_file(slack)["channel"] == slack.dm_of(user)


def test_so_does_one_that_becomes_private_while_its_rows_are_read(bot, slack, tmp_path, monkeypatch):
    def overtaken(*arguments, **options):
        monkeypatch.setattr("bot.slack.sheets.export", export)
        import_lost_laptops(bot, tmp_path, "2026-01-31")
        return export(*arguments, **options)

    import_lost_laptops(bot, tmp_path, "")
    monkeypatch.setattr("bot.slack.sheets.export", overtaken)
    user = slack.person(HR)
    slack.thread(user).ask("분실된 노트북 목록")
    assert shared_file(slack)["channel"] == slack.dm_of(user)


@pytest.mark.parametrize("who", ["asker", "reader"])
def test_no_file_follows_once_a_guest_would_read_it(roster, bot, slack, who):
    people = {"asker": slack.person(), "reader": slack.person()}
    place = slack.dm(people["asker"]) if who == "asker" else slack.thread(*people.values())

    def make_guest():
        slack.users[people[who]]["is_restricted"] = True
        slack.send({"type": "user_change", "user": slack.users[people[who]]})

    before_the_file(slack, make_guest)
    assert "25명" in place.ask("품질팀 명단 엑셀로 줘")
    bot.settle()
    assert slack.files == {}
    assert "엑셀 파일" in place.replies[-1]


def test_a_file_is_not_shared_again_after_a_crash(process, slack, tmp_path):
    changgu("import", "people", tmp_path / "people.csv")
    server, chat = process(), slack.dm()
    slack.bot = server.launch().ready().http
    slack.fail("files.completeUploadExternal", lambda carry_out: carry_out() and server.end() and None)
    chat.say("품질팀 명단 엑셀로 줘")
    wait_for(lambda: server.process.returncode)
    server.launch().ready()
    chat.ask("안녕하세요")
    assert (["channel" in file for file in slack.files.values()], len(chat.posts)) == ([True], 2)
