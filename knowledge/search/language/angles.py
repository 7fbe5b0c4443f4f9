"""Small words that a search ignores, but that make it another question: who, where, why, last year."""

import re
from collections.abc import Iterable
from dataclasses import dataclass


@dataclass(frozen=True)
class Angle:
    """A way of asking, or a kind of answer that is wanted."""

    name: str
    asked: re.Pattern[str]
    given: re.Pattern[str]
    """What a text must have to answer from this angle. An empty pattern asks for nothing."""


def angle(name: str, asked: str, given: str = "") -> Angle:
    return Angle(name, re.compile(asked, re.IGNORECASE), re.compile(given))


WHERE = angle(
    "where",
    r"어디(?!까지|든)|어딨|어딘|어따|몇\s*층|\bwhere\b|어느 ?(?:병원|은행|곳|건물)",
    r"[가-힣A-Za-z)'’](?:에|으?로) ?(?:있|[신요]청|제출|문의|연락|신고|접[수속]|반납|보[관내]|올[리려립]|등록)|"
    r"에서|에게|\d ?(?:층|호|번 출구)|[>→#@]|[A-Za-z]{2}|장소|위치|주소|[가-힣][실팀관](?:[에.]|이[에다]|입니|으로|$)|"
    r"센터|회사에|홈택스|위택스|세무서|공단|기관|[시구군]청|노동[청관]|"
    r"(?:주차|회의|공연)장|[가-힣][병의]원|창구|데스크|로비|[정후]문|지하|"
    r"앱|메뉴|포털|시스템|그룹웨어|홈페이지|게시판|드라이브|폴더",
)
_ANGLES = (
    WHERE,
    angle(
        "who",
        r"누구|누가|\bwho",
        r"에게|[가-힣][팀실과부](?:에|으?로|이|은)|[팀부과차실장점터서반원][장]|담당|책임|대표|임원|리더|매니저|님|주임|대리|"
        r"본인|회사|대상|사람|[직사전]원|[가-힣]자(?![가-힣])|[가-힣]자[는가만]|[A-Z][A-Za-z]{2}|[#@]",
    ),
    angle("why", r"왜|\bwhy", r"때문|위[해하한]|이유|므로|관계로|[으되다이]면 |때는|[어아라해]서"),
    angle("what if", r"면\s*(?:어떻게|어케|어찌)\s*[돼되됨]", r"면|경우|[시때] |시에|[자때]는|때에"),
    angle(
        "who qualifies",
        r"되려면|자격이|조건|요건",
        r"이[상하]|미만|대상|자격|요건|조건|경우|한[하해한]|[만면] |우선|넘|적용",
    ),
    angle(
        "how long it takes",
        r"(?:며칠|얼마나?|몇\s*(?:일|주|달|개월|시간))\S*\s*(?:걸[려리립릴림]|소요)",
        r"걸[려리립]|소요|[영근][업무]일|즉시|바로|당일|"
        r"[안내]에 \S* ?(?:지급|입금|드[려립]|돌려|처리|결정|부여|발급|마[치칩쳐])",
    ),
    angle("past", r"작년|지난|저번|예전"),
    angle("not", r"(?<![가-힣])[안못] ?[돼되됨된하해했받나써쓰내보와오]|[이가]안[돼되됨]"),
    angle("except", r"말고|아[니닌]|없이|\bnot\b|n't"),
    angle("may", r"[해어아봐써내가와려줘]도\s*(?:[돼되됨됩]|괜찮)|되나[요여]|가능|불법|합법|위법"),
    angle("how many", r"몇"),
    angle("already", r"(?:신청|등록|예약|변경|제출)\s*했"),
    angle("by law", r"법적|법정|법상|법으로"),
    angle("again", r"다시|두 ?번"),
    angle("must", r"꼭|반드시|필수"),
    angle("use", r"(?<![가-힣])[써쓰쓸]|사용|이용|\buse\b"),
)


def angles_of(question: str) -> frozenset[Angle]:
    return frozenset(each for each in _ANGLES if each.asked.search(question))


def speaks_to(angles: Iterable[Angle], text: str) -> bool:
    return all(each.given.search(text) for each in angles)
