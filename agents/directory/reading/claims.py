"""Whether a message asks the records something. Many that use their words are about a rule, or ask nothing."""

import re
from dataclasses import dataclass

from agents.directory.arguments import ME
from agents.directory.reading.draft import QueryDraft
from agents.directory.reading.tokens import NOTHING, QueryWord
from korean.questions import asks_permission, is_musing, is_question

ASKING = ("who", "when", "where", "count", "list", "field", "hop", "sort", "group", "per", "charge", "sum", "average")
OF_ONE_ROW = (
    "any.person",
    "any.team",
    "assets.tag",
    "assets.serial",
    "projects.project",
    "people.duty",
    "people.phone",
)
"""A name on one of these fields can mean nothing but the records."""

_WHAT_ONE_GETS = re.compile(r"(?:받아요?|받나요?|받음|\s돼요?|\s되나요?|줘요|주나요?)\W*$")


@dataclass(frozen=True)
class CutMessage:
    text: str
    words: list[QueryWord]
    """Fillers included, and before any were joined into phrases."""

    def has(self, *senses: str) -> bool:
        return any(token.has(*senses) for token in self.words)

    @property
    def names_its_row(self) -> bool:
        return any(token["is"].startswith(OF_ONE_ROW) for token in self.words)

    @property
    def wants_spare(self) -> bool:
        return not self.has("leave") and any(
            each.has("left_over") or each["is"].endswith("spare") for each in self.words
        )

    @property
    def is_about_a_rule(self) -> bool:
        """`모니터 몇 대 줘요?`, `겸직 돼요?`: what one may have or do, with nobody's record named."""
        asks_what_one_gets = asks_permission(self.text) or bool(_WHAT_ONE_GETS.search(self.text))
        is_of_a_record = self.names_its_row or self.wants_spare or self.has("me", "that")
        is_of_a_record |= any(token.text == "인원" for token in self.words) and self.has("everyone")  # 몇 명이나 돼요
        is_request = any(token.has("request") and token.text != "줘" for token in self.words)
        is_supposed = self.has("supposing") and not self.names_its_row
        return is_supposed or (asks_what_one_gets and not (is_of_a_record or is_request))

    @property
    def asks_how_much_leave(self) -> bool:
        """`연차 얼마나 있어요`, with no kind of leave or of person named, is about the asker's own."""
        is_bare = all(token.has("leave", "count", "filler") and not token.has("subject") for token in self.words)
        has_some = any(token.has("exists") and token.has("verb") for token in self.words)
        return is_bare and has_some and self.has("leave") and self.has("count") and not self.has("me", "everyone")

    @property
    def ends_in_a_verb(self) -> bool:
        """`노트북 분실했어요` and `나 내일 연차 쓸게` tell something, where `분실된 노트북` names rows."""
        last = self.words[-1]
        is_verb = last.has("verb") or last.tail.startswith(("하", "했", "해", "됐", "돼"))
        return is_verb and not last.has("request", "exists", "without", "lacks", "compare")


def secret_asked(words: list[QueryWord]) -> str:
    """Which of other people's secrets is asked for, if any. `김민수 생일 선물` and `우리 팀 월급 언제` ask for none."""
    secret = next((word for word in words if word.has("secret")), NOTHING)
    told = [word for word in words if not word.has("filler")]
    is_ranked = any(word.has("order", "average", "list", "who") for word in told)
    owners = [
        word
        for word in told
        if word["is"].startswith(("any.person", "any.team"))
        or (word.has("that") and word.has("subject"))
        or (word.has("my_team") and is_ranked)
        or (word.has("who", "list") and secret["secret"] == "absence")
    ]
    if not owners or any(word.has("supposing") for word in told):
        return ""
    before = next((word for word in reversed(told) if word.end <= secret.start and not word.has("subject")), NOTHING)
    after = next((word for word in words if word.start >= secret.end), NOTHING)
    is_asked = is_ranked or after.has("request", "what", "count") or after.text == "좀"
    is_theirs = is_asked and before in owners and before.tail in ("", "의")
    has_more = any(word.has("digits", "amount", "me") or not word.senses for word in told)
    return secret["secret"] if is_theirs or not has_more else ""


def is_claimed(message: CutMessage, draft: QueryDraft, placed: list[QueryWord]) -> bool:
    """With no earlier turn to go on. `placed` are the phrases that the draft explains."""
    is_asked = any(token.has(*ASKING) for token in placed)
    is_prompted = is_asked or message.has("exists", "what", "request")
    if message.names_its_row:
        is_bare_word = len(placed) == 1 and placed[0]["is"].startswith("any.team") and not placed[0].has("known")
        return is_prompted or not (is_bare_word or (message.ends_in_a_verb and not draft.show))
    if any(not each.value and each.op == "is" for each in draft.conditions):  # 그분, with nobody before
        return is_asked and (message.has("that_team") or not message.has("who"))
    is_own = any(each.value == ME and each.field != "location" for each in draft.conditions)
    if draft.subject == "people" and is_own:
        return _asks_about_oneself(message, draft, placed)
    if draft.group_by:
        return True
    is_narrowed = any(token.has("is", "sort") for token in placed)
    if draft.subject == "people":
        return _asks_about_people(message, draft, placed, is_narrowed=is_narrowed, is_prompted=is_prompted)
    is_of_ledger = any(name in draft.show for name in ("tag", "plate", "model", "expires_on"))  # 내 차 자산번호
    details = sum(token.has("is", "sort", "anchor") and (is_of_ledger or not token.has("weak")) for token in placed)
    is_dated = any(each.field.endswith("_on") for each in draft.conditions)
    names_rows = (is_own or is_dated or details > 1) and (is_question(message.text) or not message.ends_in_a_verb)
    return details > 0 and (is_prompted or (names_rows and not any(token.has("weak") for token in placed)))


def _asks_about_people(
    message: CutMessage, draft: QueryDraft, placed: list[QueryWord], *, is_narrowed: bool, is_prompted: bool
) -> bool:
    """`계약직 몇 명` does, while `계약직 연차` is about a rule and `회사 전화번호` about no person."""
    is_listing = any(token.has("who", "list") or token["subject"] == "people" for token in placed)
    is_listing |= message.has("order") and bool(draft.last.sort)
    if message.has("anchor"):
        return is_narrowed or message.has("everyone", *ASKING)
    if message.has("everyone", "average") and (is_listing or message.has("leave", "average")):
        return True
    is_of_persons = any(token.text.endswith("자") for token in message.words if token.has("is", "event"))  # 휴직자
    is_of_persons |= any(token["is"].startswith("people.certificates") for token in placed)
    is_titled = any(token["is"].startswith("people.title") for token in placed)
    wants_fact = bool(draft.show) and (message.has("left_over") or not message.has("leave"))
    wants_them = is_of_persons and (is_prompted or message.has("period"))
    return is_narrowed and (is_listing or wants_them or (is_titled and (wants_fact or message.has("request"))))


def _asks_about_oneself(message: CutMessage, draft: QueryDraft, placed: list[QueryWord]) -> bool:
    """`나 수습 중이야?` does, while `나 오늘 휴가야` and `나 퇴사할까` do not."""
    if draft.show and not any(token.has("field") for token in placed):
        return is_question(message.text) and not is_musing(message.text) and "left_on" not in draft.show
    if message.has("my_team", "we"):
        return len(placed) > 1
    return bool(draft.show or draft.last.hop) or message.has("profile")
