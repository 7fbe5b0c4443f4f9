"""What sort of answer a question wants: `며칠` is answered by a line that has a number of days in it."""

import re
from dataclasses import dataclass


@dataclass(frozen=True)
class Want:
    name: str
    asked: re.Pattern[str]
    given: re.Pattern[str]


def _want(name: str, asked: str, given: str) -> Want:
    return Want(name, re.compile(asked, re.IGNORECASE), re.compile(given))


_SPAN = r"\d\s*(?:영업일|근무일|일|주|개월|년|시간)|하루|이틀|사흘|나흘|한 ?달"
_WANTS = (
    _want(
        "deadline",
        r"언제\s*까지|(?:며칠|몇\s*(?:일|주|달|개월|시간))\s*(?:전|안|이?내)|기한|마감|"
        r"deadline|by when|in advance|how (?:early|soon)",
        rf"(?:{_SPAN})\s*(?:이?전|이?내|안)|[날일시주월]\s*까지|즉시|지체 ?없이",
    ),
    _want("hour", r"몇\s*시(?!간)|what time", r"\d:\d\d|\d\s*시(?!간)"),
    _want("share", r"몇\s*(?:프로|퍼|%|배|할)|비율|percent", r"%|퍼센트|분의\s*\d|\d\s*[배할]|반액"),
    _want(
        "times",
        r"몇\s*(?:번|회|차례)|횟수|how often|how many times",
        r"\d\s*[회번]|[주월]\s*\d+\s*일|[한두세네] ?(?:번|차례)",
    ),
    _want("people", r"몇\s*(?:명|인|사람|군데|곳)", r"\d\s*[명인]"),
    _want("age", r"몇\s*(?:살|세|학년)|나이|how old", r"\d\s*(?:세|학년)"),
    _want("years", r"몇\s*(?:년|해|개월|달)", r"\d\s*(?:년|개월|월)"),
    _want(
        "amount",
        r"얼마\s*나\s*(?:[와오옴깎까받주줘붙]|나[와오]|지원)|"
        r"얼마(?!\s*(?:나|동안|전|안))|얼만|몇\s*(?:불|달러|만?\s*원)|한도|금액|how much|allowance",
        r"[\d만천억]\s*(?:원|달러|불|엔|유로)|\$|USD|\d,\d{3}|: \d\d+(?: /|$)|%|퍼센트|분의\s*\d",
    ),
    _want("span", r"며칠|몇\s*(?:일|개|주|시간)|얼마\s*(?:나|동안)|how (?:many|long)", _SPAN),
    _want("date", r"언제|날짜|몇\s*월|when", r"\d\s*월|\d\s*일(?! ?\d|당|분)|\d\s*년간|말일|익월|매[월년]"),
)


def wants_in(question: str) -> tuple[Want, ...]:
    """Words that one want has claimed do not count for a later one: `며칠 전까지` wants a deadline, not a span."""
    found = []
    for want in _WANTS:
        question, count = want.asked.subn(" ", question)
        if count:
            found.append(want)
    return tuple(found)
