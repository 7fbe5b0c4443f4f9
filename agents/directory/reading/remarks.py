"""Telling a question from the remarks around it: `보고서 쓰는데 | 결제팀 몇 명이야? | 오늘까지 내야 해서`."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from datetime import date

from agents.directory.reading.claims import ASKING, CutMessage
from agents.directory.reading.tokens import NOTHING, QueryWord
from korean.endings import Ending, endings
from korean.hangul import is_hangul, jamo
from korean.questions import has_interrogative

_MOST_OPENINGS, _MOST_CLOSINGS = 3, 2
_PURPOSE = re.compile(r"(?:[가-힣][서게]|려[고구]|거[든라]|때문에|야 ?(?:돼|되|됨|해|함|하는데|되는데)|까 ?봐)요?$")
_MEANT_FOR = re.compile(r"(?:.*(?:에서|있는) )?(.+?(?: (?:\w*줄|드릴|보낼|쓸|(?:지급|배정|사용)할)|[자입원]용)) ")
_STATEMENT = re.compile(r"(?:[았었였했됐졌왔갔났겼]어|[온한된난간준]대|[음됨함김])요?$")
_FINAL = re.compile("(?:[요죠줘좀야임냐니어]|더라|[있였았었뭐군구]지|있나|니까)$")
_QUESTION_WORDS = ("who", "when", "where", "count", "what")
_ROWS = ("any.person", "assets.tag", "assets.serial", "projects.project", "people.phone")
_ADDRESSED = ("한테", "에게", "께")
_DONE_TO = (*_ADDRESSED, "을", "를", "랑", "이랑", "라는", "이라는", "이", "가")


@dataclass(frozen=True)
class Framing:
    """One way to see a message as a question with a remark before it, after it, or both."""

    message: CutMessage
    start: int
    end: int

    @property
    def remarks(self) -> list[str]:
        text = self.message.text
        return [said for part in (text[: self.start], text[self.end :]) if (said := part.strip(" ,.!~\n"))]

    @property
    def question(self) -> str:
        """With the name that its opening brings up, if it has none of its own."""
        text, topic = self.message.text, self._topic
        return " ".join([*(word.text for word in topic), text[self.start : self.end]])

    @property
    def _core(self) -> list[QueryWord]:
        return [word for word in self.message.words if self.start <= word.start < self.end]

    @property
    def _around(self) -> list[QueryWord]:
        return [word for word in self.message.words if not self.start <= word.start < self.end]

    @property
    def _topic(self) -> list[QueryWord]:
        """In `LT-01 주웠는데 누구 거야`, the tag. A person must be what the remark speaks of, and no 김민수 후임."""
        opening = [word for word in self.message.words if word.start < self.start]
        names = [place for place, word in enumerate(opening) if word.has("named")]
        if len(names) != 1 or any(word.has("named", "me", "my_team") for word in self._core):
            return []
        name, before, after = opening[names[0]], opening[: names[0]][-1:], opening[names[0] + 1 :][:1]
        asks_a_fact = any(word.has("field", "hop", "event", "is") for word in self._core)
        if name["is"].startswith("any.person"):
            is_spoken_of = name.tail.startswith(_DONE_TO) or any(word.has("filler") for word in after)
            return [name] if is_spoken_of and asks_a_fact else []
        is_pointed_at = any(word.has("that") for word in self._core) and (asks_a_fact or self._asks("count"))
        is_pointed_at |= name["is"].startswith("assets.item") and self._asks("who")
        return (
            [*(word for word in before if word.has("me")), name]
            if name["is"].startswith(_ROWS) or is_pointed_at
            else []
        )

    def _asks(self, *senses: str) -> bool:
        return any(word.has(*senses) for word in self._core)

    @property
    def names_someone_else(self) -> bool:
        return any(word.has("named") for word in self._around)

    def loses_nothing(self, subject: str, today: date) -> bool:
        """No word of the remarks could be a condition of the question, which is about that subject."""
        topic, opening = self._topic, self.message.text[: self.start].rstrip(" ,.!~\n")
        is_of_one_row = any(word["is"].startswith((*_ROWS, "people.duty")) for word in (*topic, *self._core))
        if opening and not _ends_clause(opening) and not (self._core and self._core[0]["is"].startswith("any.person")):
            return False  # only a person may be described in passing: 회의에서 뵌 문해랑
        is_annual = any(
            word.text == "연차" or (word.has("left_over") and not word.has("usable")) for word in self._core
        )
        if self._asks("usable") and not is_annual:
            return False  # the story may say which leave is meant: 아내가 출산하는데 휴가 며칠 쓸 수 있어요
        if self._asks("leave") and any(word.text.startswith(("어떻게", "어케")) for word in self._core):
            return False  # 퇴사하는데 남은 연차 어떻게 돼요 asks what becomes of it
        around = [word for word in self._around if not any(word is each for each in topic)]
        return not any(self._narrows(word, subject, today, is_of_one_row=is_of_one_row) for word in around)

    def _narrows(self, word: QueryWord, subject: str, today: date, *, is_of_one_row: bool) -> bool:
        if word.has("compare", "without", "lacks", "most") or (word.tail == "만" and not word.has("amount")):
            return not is_of_one_row or word.has("without")
        if word.text == "기준":
            return True
        if word.period and self._asks("leave"):  # a story about days off changes no balance, and 작년 거 does
            return not self._asks("left_over") or (word.period.first.year != today.year and word.tail != "에")
        if word.has("amount") and self._asks("leave"):  # 3일 쓰면 changes it, and 하루도 못 쉬었는데 does not
            return word.tail != "도"
        if word.has("period", "amount", "soon"):
            return self._asks("event") and not self._asks("period", "amount", "when", "past", "ahead")
        if word.says_who_asks or (word["is"].startswith("people.title") and word.tail.startswith(_ADDRESSED)):
            return False
        whose = word["is"].partition(".")[0]
        is_mine = self._asks("me") and subject == "people"
        return whose in ("any", subject) and not (is_of_one_row or is_mine) and not word.has("weak")


def purpose_in(message: CutMessage) -> str:
    """Whom a thing is meant for, which no row records: the `1월 입사자 줄` of `1월 입사자 줄 노트북`."""
    found = _MEANT_FOR.match(message.text)
    thing = next((word for word in message.words if found and word.start >= found.end()), NOTHING)
    return found[1] if found and (thing["is"].startswith("assets") or thing["subject"] == "assets") else ""


def framings(message: CutMessage) -> Iterator[Framing]:
    """Those that leave out least come first."""
    text = message.text
    gaps = list(re.finditer(r"(?<=\w)([?!.,~\sㄱ-ㅣ]*\s)(?=\w)", text))
    starts = [gap.end() for gap in gaps if "?" not in gap[0] and _may_open(text[: gap.start()], gap[0])]
    ends = [gap.end() for gap in gaps if _may_close(message, gap)]
    found = [
        Framing(message, start, end)
        for start in (0, *starts[-_MOST_OPENINGS:])
        for end in (len(text), *ends[-_MOST_CLOSINGS:])
        if start < end and (start, end) != (0, len(text))
    ]
    return iter(sorted(found, key=lambda each: each.start - each.end))


def _may_open(opening: str, gap: str) -> bool:
    describes = is_hangul(opening[-1]) and jamo(opening[-1]).final == "ㄴ"
    return describes or _ends_clause(opening, is_sentence=gap[0] in ".!")


def _ends_clause(text: str, *, is_sentence: bool = True) -> bool:
    is_story = text.endswith("데") or any(len(each) > 1 and text.endswith(each) for each in endings(Ending.STORY))
    return is_story or text.endswith("해서") or (is_sentence and bool(_PURPOSE.search(text) or _STATEMENT.search(text)))


def _may_close(message: CutMessage, gap: re.Match[str]) -> bool:
    """The question is complete there, and what follows asks nothing more."""
    before = [word for word in message.words if word.start < gap.start()]
    after, said = message.words[len(before) :], message.text[gap.end() :]
    closing = re.sub(r"[\Wㄱ-ㅣ]+$", "", said)
    if "?" in said or has_interrogative(said) or any(word.has(*_QUESTION_WORDS) for word in after):
        return False
    is_asked = any(word.has(*ASKING, "what", "request", "exists", "leave") for word in before[-3:])
    is_complete = "?" in gap[0] or (is_asked and bool(_FINAL.search(message.text, 0, gap.start())))
    wants_more = any(word.has("request", "field") for word in after)
    return is_complete and _ends_clause(closing) and (bool(_PURPOSE.search(closing)) or not wants_more)
