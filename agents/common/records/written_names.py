"""How people and teams are written, in a cell or in a message."""

import re
import unicodedata
from dataclasses import dataclass
from functools import lru_cache

TITLES = (
    "대표이사|부사장|사업부장|본부장|부문장|센터장|그룹장|파트장|연구소장|부서장|책임연구원|선임연구원|수석연구원|"
    "연구원|매니저|회장|사장|대표|전무|상무|이사|실장|소장|팀장|부장|차장|과장|대리|계장|주임|사원|인턴|수석|책임|선임|"
    "프로|리더|리드|CEO|CTO|CFO|COO|CISO|CPO"
)
TEAM_ENDINGS = "사업부|연구소|사무소|사업소|영업소|지점|지사|본부|부문|센터|그룹|파트|스쿼드|팀|실|부|과|셀"
CONCURRENT = "(겸)"
LEVEL = " > "

_NOT_ALPHANUMERIC = re.compile(r"[\W_]+")
_BRACKET = re.compile(r"\s*[(\[]([^()\[\]]*)[)\]]")
_AND_OTHERS = re.compile(r"\s외(?:\s*\d+\s*[명인]?)?$")
_TITLED = re.compile(rf"(.{{2,}}?)\s*({TITLES})?\s*(?:님|(?<=...)씨)?", re.IGNORECASE)
_UPPER_LEVEL = r"(?:(?<=본부)|(?<=부문)|(?<=사업부)|(?<=센터)|(?<=그룹)|(?<=연구소)|(?<=\w\w실))"
_NEXT_LEVEL = re.compile(rf"\s*[>›»]+\s*|{_UPPER_LEVEL}(?:\s*[/-]\s*|\s+(?=[^>]{{2,}}(?:{TEAM_ENDINGS})\b))")
_NEXT_TEAM = re.compile(r"\s*;\s*|(?:(?<=[가-힣)])\s*,|(?<=[팀)])\s*/)\s*")
_CONCURRENT = re.compile(r"\(\s*겸[직임무]?\s*\)|\s겸[직임무]$|^겸[직임무]?\s*[):]")
_TEAM_ENDING = re.compile(rf"(?<=..)(?:{TEAM_ENDINGS}|team)$")


def key_of(text: str) -> str:
    """What is left to compare once case, spaces and punctuation are set aside."""
    folded = unicodedata.normalize("NFKC", text).casefold()
    return folded if folded.isalnum() else _NOT_ALPHANUMERIC.sub("", folded)


def number_key(number: str) -> str:
    """Spreadsheets lose an employee number's leading zeros."""
    key = key_of(number)
    return key.lstrip("0") or key


@dataclass(frozen=True)
class WrittenName:
    """`김민수(Max) 대리님` is the name 김민수, with the hints Max and 대리."""

    name: str
    hints: tuple[str, ...] = ()


@lru_cache(maxsize=2**14)
def parse_name(text: str) -> WrittenName:
    hints = [hint.strip() for inside in _BRACKET.findall(text) for hint in inside.split(",")]
    bare = _AND_OTHERS.sub("", _BRACKET.sub("", text)).strip()
    titled = _TITLED.fullmatch(bare)
    if not titled or (titled[2] and titled[2].isascii() and bare[titled.end(1)] != " "):
        return WrittenName(bare, tuple(hints))
    return WrittenName(titled[1], tuple(filter(None, [*hints, titled[2]])))


@dataclass(frozen=True)
class Posting:
    """A place in the organisation, from the top level down."""

    path: tuple[str, ...]
    concurrent: bool = False

    def __str__(self) -> str:
        return LEVEL.join(self.path) + (CONCURRENT if self.concurrent else "")


@lru_cache(maxsize=2**14)
def parse_postings(text: str) -> tuple[Posting, ...]:
    """`기술본부 > 데이터팀, 재무팀(겸)` is two postings."""
    postings = []
    for part in _NEXT_TEAM.split(text):
        bare, marks = _CONCURRENT.subn("", part)
        if path := tuple(level.strip() for level in _NEXT_LEVEL.split(bare.strip()) if key_of(level)):
            postings.append(Posting(path, concurrent=bool(marks)))
    return tuple(postings)


def team_stem(key: str) -> str:
    """데이터분석 for 데이터분석팀."""
    return _TEAM_ENDING.sub("", key)
