"""Duties, equipment and parts of projects' names: free words that the question's own wording marks out."""

import re
from collections.abc import Iterator, Sequence

from agents.common.core import Mention, Scope
from agents.common.korean import squeezed
from agents.common.records.index.dictionary import Sort
from agents.directory.matching.duties import people_doing
from agents.directory.matching.items import items_called, items_sounding_like
from agents.directory.mentions.dictionary_hits import Hit
from agents.directory.word_lists import words

_WHO_IS_IN_CHARGE = re.compile(
    r"(?:\s*(?:관련(?:해서|된|한)?|쪽|업무|건|문의|질문|에\s*대해서?))*(?:[은는을를]|이나)?\s*"
    r"(?:담당(?!\s*업무|하는\s*(?:일|업무|프로젝트)|\s*프로젝트)|"
    r"(?:누구|어디|어느\s*(?:팀|분|부서))(?:한테|에게|께|에다?|로|으로)?\s*(?:물어|여쭤|문의|연락|요청|말|얘기)|"
    r"문의(?:[는은]|하려면|할\s*때)?\s*(?:누구|어디)|누가\s*(?:담당|맡|관리|처리|챙))"
)
_WHO_DOES_IT = re.compile(
    r"누가\s*(?:해(?!야|도)|하(?:나요|죠|는|고|시|세|냐|지)|합니까|함|보(?:나요|고\s*있|시|세)|봐|짜[요나]|총괄|담당|맡|처리|챙)|"
    r"(?:누구|어느\s*(?:팀|분))(?:한테|에게|께|으?로)\s*(?:보내|넘[기겨]|전달|연결|돌[리려]|토스|물어|여쭤|문의|연락|요청|부탁)|"
    r"담당자?(?:님|분)?[은는이가]?\s*누[구군]|"
    r"(?:[하보]시?는|맡(?:은|으신|고\s*(?:있|계시)는))\s*(?:분|사람|직원)[은이]?\s*누[구군]"
)
_ASKS_WHO = re.compile(
    r"누[구가군]|어디|어느|알려|찾|연락처|메일|궁금|계[세신시]|[는신]\s*(?:분|사람)|"
    r"담당자(?:님|분)?(?:이?랑|[와과도,]|하고|\s*(?:좀|성함|이름))|담당자?(?:님|분)?[은는이가]?요?[\W_]*$"
)
_IN_ENGLISH = re.compile(
    r"\bwho(?:'s| is)? (?:in charge of|responsible for|handles|manages|(?:do|should) I (?:ask|contact) (?:about|for))"
    r" (?:the |our )?([\w -]+?)\s*(?=[?.,!]|\band\b|$)",
    re.IGNORECASE,
)
_ABOUT_A_THING = re.compile(
    r"[은는이가을를]?\s*(?:지금|현재|요즘|총|모두)?\s*"
    r"(?:(?P<only_of_things>몇\s*대(?=나?\s*(?:있|야|예요|인|임|보유|[?.]|$))|누가\s*(?:갖|가지|들)고\s*(?:있|계))|"
    r"누가\s*(?:갖|가지|가져|쓰|써|씀|들고|타|사용|보관)|어디에?\s*있|어딨|몇\s*대|몇\s*개\s*있|위치[가는]?(?!\w)|언제\s*샀)"
)
_ABOUT_A_PROJECT = re.compile(
    r"[은는이가]?\s*(?:언제\s*(?:끝|완료|시작|까지)|준공|마감|종료일|책임자|참여자|진행\s*상[황태])"
)
_PROJECT_WORD = re.compile(r"\s*(?:프로젝트|과제|PM|피엠|project)(?![A-Za-z])", re.IGNORECASE)
_LAST_WORD = re.compile(r"(?<![^\s(,.?!])([\w&/+-]+) ?$")
_INFLECTED = re.compile(
    r"얼마|몇|뭐|뭔|언제|어디|^PM|[이라냐]고$|"
    r"(?:[은는을를의에와랑요죠까다며던된할될난운]|[하이되있없했주]고|[는은인한]데|[하되으이치지나가오리기]면|에서|[해어아]서|[인는]지|중인|[료여당행못]한|^안$|^한$|[구마]야)$"
)
_MOST_WORDS = 3
_REACH = 40


def duty_mentions(text: str, hits: Sequence[Hit], scope: Scope, taken: set[int]) -> Iterator[Mention]:
    """`taken` holds the positions of people, teams and tags, which are never part of a duty."""
    duties = [hit for hit in hits if Sort.DUTY in hit.sorts]
    for wording in _WHO_IS_IN_CHARGE.finditer(text) if _ASKS_WHO.search(text) else ():
        end = wording.start()
        ending_here = [hit for hit in hits if hit.sorts & {Sort.DUTY, Sort.PROJECT} and end <= hit.end <= end + 1]
        starts = [hit.start for hit in ending_here if hit.start not in taken]
        start = min(starts, default=_topic_start(text, end, taken))
        keeper_of_item = "관리" in wording[0] and any(Sort.ITEM in hit.sorts and hit.end == end for hit in hits)
        if start < end and (starts or not keeper_of_item):
            end = max([end, *(hit.end for hit in ending_here)])
            listed = any(start <= hit.start < end for hit in duties)
            yield Mention(start, end, "duty", text[start:end], listed or bool(people_doing(text[start:end], scope)))
    for wording in _WHO_DOES_IT.finditer(text):
        # This wording is too loose to mark out a duty, so only one that the roster lists counts.
        before = [hit for hit in duties if 0 <= wording.start() - hit.end < _REACH and hit.start not in taken]
        if hit := max(before, key=lambda hit: (hit.end, -hit.start), default=None):
            yield Mention(hit.start, hit.end, "duty", text[hit.start : hit.end], True)
    for asked in _IN_ENGLISH.finditer(text):
        yield Mention(*asked.span(1), "duty", asked[1], any(hit.start == asked.start(1) for hit in duties))


def loose_items(text: str, scope: Scope, taken: set[int]) -> Iterator[Mention]:
    """The words before 몇 대 or 어디 있어: part of a name in the ledger (초음파), or something that it lacks."""
    for wording in _ABOUT_A_THING.finditer(text):
        start = _topic_start(text, wording.start(), taken)
        name = text[start : wording.start()]
        if len(name) < 2 or squeezed(name) in words().not_items or start in taken:
            continue
        known = scope.inside and bool(items_called(name, scope) or items_sounding_like(name, scope))
        if known or wording["only_of_things"]:
            yield Mention(start, wording.start(), "item", name, known)


def partial_projects(text: str, hits: Sequence[Hit], taken: set[int]) -> Iterator[Mention]:
    """The words before 프로젝트 or PM: 쿠버네티스 프로젝트."""
    for marker in _PROJECT_WORD.finditer(text):
        start, end = _topic_start(text, marker.start(), taken), marker.start()
        known = any(Sort.PROJECT_WORD in hit.sorts and start <= hit.start < end for hit in hits)
        if start < end and (known or not text[start:end].isascii() or text[start].isupper()):
            yield Mention(start, end, "project", text[start:end], known)
    for wording in _ABOUT_A_PROJECT.finditer(text):
        # This wording fits much else (연말정산 언제까지), so it takes two words that a project's name has.
        start, end = _topic_start(text, wording.start(), taken), wording.start()
        parts = [hit for hit in hits if Sort.PROJECT_WORD in hit.sorts and start <= hit.start and hit.end <= end]
        if len(parts) > 1 and len(parts) == len(text[start:end].split()):
            yield Mention(start, end, "project", text[start:end])


def _topic_start(text: str, end: int, taken: set[int]) -> int:
    """Go back over a few bare nouns."""
    start = end
    for _ in range(_MOST_WORDS):
        word = _LAST_WORD.search(text, max(0, start - _REACH), start)
        if not word or word.start() in taken or word[1].lower() in words().not_topics or word[1].isdigit():
            break
        if _INFLECTED.search(word[1]) and not word[1].endswith(("회의", "문의", "품의")):
            break
        start = word.start()
    return start
