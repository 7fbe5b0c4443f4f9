"""What an audit entry was about, in Korean, with the page that shows it if there still is one."""

import re
from typing import NamedTuple
from urllib.parse import quote

from bot.console import labels
from bot.thread_log.audit import AuditEntry
from knowledge.documents.store import leading, list_editions
from knowledge.records.faq import list_faq
from knowledge.records.table_kinds import KINDS
from knowledge.store import Knowledge

_PAGES = {
    "open_turn": ("연 질문 보기", "/admin/turns/{}"),
    "open_thread": ("연 대화 보기", "/admin/threads/{}#here"),
    "open_questions": ("개선할 질문", "/admin/improve"),
    "open_request": ("연 문의 보기", "/admin/desk/{}"),
    "open_faq": ("FAQ", "/admin/data/faq"),
}
_FILTERS = {
    "search": "검색어",
    "since": "시작일",
    "until": "종료일",
    "channel": "채널",
    "agent": "담당",
    "status": "상태",
    "feedback": "평가",
    "place": "물은 곳",
    "delivery": "전달",
}
_VALUES = {"real": "시험 빼고 전체", "dm": "DM", "channel": "채널", "undeliverable": "전달 실패"}


class AuditTarget(NamedTuple):
    words: str
    address: str = ""


class AuditTargets:
    def __init__(self, knowledge: Knowledge) -> None:
        today = knowledge.today()
        self._titles = {each[0].id: leading(each, today).title for each in list_editions(knowledge)}
        self._questions = {each.id: each.question for each in list_faq(knowledge) if each.audience != "hr"}

    def of(self, entry: AuditEntry) -> AuditTarget:
        if entry.action in _PAGES:
            words, address = _PAGES[entry.action]
            return AuditTarget(words, address.format(quote(entry.target, safe="")))
        if entry.action == "export_turns":
            return AuditTarget(" · ".join(map(_filter, entry.target.split())) or "전체")
        if entry.action == "save_faq" and entry.target in self._questions:
            return AuditTarget(self._questions[entry.target].splitlines()[0], f"/admin/data/faq/edit?id={entry.target}")
        if entry.action == "save_faq" or (entry.action == "remove" and re.fullmatch("faq [0-9a-f]+", entry.target)):
            return AuditTarget("FAQ 항목")
        if entry.action in ("import", "remove", "restore", "set_audience"):
            return self._data(*entry.target.partition(" ")[::2])
        return AuditTarget(entry.target, "/admin/data/synonyms" if entry.action == "save_synonym" else "")

    def _data(self, subject: str, detail: str) -> AuditTarget:
        address, name = "", {"docs": "문서", "law": "법령", "synonym": "동의어"}.get(subject, subject.partition(":")[2])
        if subject in KINDS:
            name, address = KINDS[subject].label, f"/admin/data/tables/{subject}/history"
        elif subject in self._titles:
            name, address = self._titles[subject], f"/admin/data/document?id={quote(subject, safe='')}"
        return AuditTarget(" · ".join(filter(None, (name, detail))), address)


def _filter(pair: str) -> str:
    name, _, value = pair.partition("=")
    terms = _VALUES | labels.CHANNELS | labels.STATUSES | labels.FEEDBACK | labels.agents()
    return f"{_FILTERS.get(name, name)} {terms.get(value, value)}".strip()
