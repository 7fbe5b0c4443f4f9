"""Handing over a long result as a file, after the reply that shows its first page.

It takes two posts. The first uploads the file, which nobody sees yet. The second shares it, which Slack does only
once for an upload. Either can therefore be repeated after a crash.
"""

import json

from agents import specialists
from agents.core.answer import Answer
from bot.app import App
from bot.channels.calls import NotNow, Refused
from bot.inbox.message import Json, Post
from bot.question import Question
from bot.slack.api import SlackApi
from bot.slack.people import DM, People
from bot.slack.questions import Asking
from bot.slack.views import elements as ui
from bot.slack.views.posts import to_posts
from bot.spreadsheets import export, file_name
from bot.thread_log.audit import Auditor
from supervisor.reply import Reply

SHEET, SHARE = "changgu.sheet", "changgu.share"
"""The methods of the two posts. The first holds the query, so the rows are never stored with the message."""
NO_FILE = "엑셀 파일은 올리지 못했어요. 관리자가 Slack 앱에 files:write 권한을 추가했는지 확인해 주세요."
ASK_AGAIN = "그사이 자료나 열람 권한이 달라졌을 수 있어 엑셀 파일은 올리지 않았어요. DM으로 다시 물어봐 주세요."


def sheet_posts(
    asking: Asking, reply: Reply, answers: tuple[Answer, ...], channel: str, root: str | None
) -> list[Post]:
    """For those of the reply's answers that go to this place."""
    asker = {"user": asking.origin.user, "borrowed": asking.question.borrowed}
    return [
        Post(
            method=SHEET,
            arguments={"agent": part.agent, "tool": part.tool, "values": part.understood, **asker}
            | {"channel": channel, "thread_ts": root, "mark": f"{reply.id}-sheet-{number}"}
            | {"asked_for": bool(part.understood.get("sheet"))},
        )
        for number, part in enumerate(reply.parts)
        if part.answer.sheet and part.answer in answers
    ]


class Sheets:
    def __init__(self, app: App, api: SlackApi, people: People) -> None:
        self._app = app
        self._api = api
        self._people = people

    def send(self, post: Post) -> list[Post]:
        """If Slack refuses the file, the reply stands without it."""
        try:
            return self._upload(post.arguments) if post.method == SHEET else self._share(post.arguments)
        except Refused:
            return _apology(post.arguments, NO_FILE)

    def _upload(self, wanted: Json) -> list[Post]:
        """Hours may have passed since the reply, so who may see the rows, and where, is settled afresh."""
        if self._api.scopes is not None and "files:write" not in self._api.scopes:
            raise Refused("missing_scope")
        asker = self._people.person(wanted["user"])
        readership = DM if wanted["channel"].startswith("D") else self._people.readership(wanted["channel"])
        if not (asker and asker.colleague and readership.colleagues_only):
            return _apology(wanted, ASK_AGAIN)
        changes = self._app.knowledge.last_changes()
        access: Json = {"email": asker.email, "shared": readership.shared, "borrowed": wanted["borrowed"]}
        scope = self._app.scope_of(Question(channel="slack", thread="", speaker="", text="", **access))
        tool = next(each.tool(wanted["tool"]) for each in specialists() if each.name == wanted["agent"])
        answer = tool.call(wanted["values"], scope) if tool else None
        if not (answer and answer.sheet):
            return _apology(wanted, ASK_AGAIN)
        if answer.private and readership.shared:
            wanted = wanted | {"channel": self._people.dm_with(wanted["user"]), "thread_ts": None}
        content = export([answer], Auditor(self._app.threads, asker.email or "", "slack"), by_hr=scope.hr)
        if self._app.knowledge.last_changes() != changes:  # the rows are newer than the decision on who may see them
            raise NotNow("data_changed")
        name = file_name(answer.sheet)
        place = self._api.call("files.getUploadURLExternal", filename=name, length=len(content))
        self._api.upload(place["upload_url"], content)
        return [Post(method=SHARE, arguments=wanted | {"file": {"id": place["file_id"], "title": name}})]

    def _share(self, uploaded: Json) -> list[Post]:
        where = {"channel_id": uploaded["channel"], "thread_ts": uploaded["thread_ts"]}
        self._api.call("files.completeUploadExternal", files=json.dumps([uploaded["file"]]), **where)
        return []


def _apology(wanted: Json, text: str) -> list[Post]:
    """Only someone who asked for the file is told that there is none."""
    posts = to_posts(ui.paragraphs(text), wanted["mark"], wanted["channel"], wanted["thread_ts"])
    return posts if wanted["asked_for"] else []
