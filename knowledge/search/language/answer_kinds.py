"""What kind of answer a question wants: `며칠` is answered by a line that has a number of days in it."""

from knowledge.search.language.angles import Angle, angle
from korean.numerals import DAYS

_DAY_OF_MONTH = r"(?<=\d월)\d+일|(?<=\d월 )\d+일|(?:(?<=[매익전당]월 )|(?<=음 달 ))\d+일(?:[.,(에]|까지|$)"
"""`매월 25일에` is no length of time."""
_DAYS = rf"(?<!\d)(?!{_DAY_OF_MONTH})\d+\s*(?:영업일|근무일|일|주|개월|년)|{'|'.join(DAYS)}|한 ?달"
_SPAN = rf"{_DAYS}|\d\s*(?:시간|분(?!의|기))"
_SHARE = r"%|퍼센트|분의\s*\d"
_KINDS = (
    angle(
        "notice",
        asked=r"(?:며칠|얼마|몇\s*(?:일|주|달|개월|시간|분))\s*전\s*(?:까지)?|얼마나\s*미리|in advance",
        given=rf"(?:{_SPAN})\s*이?전|전[날일주]|예정일 (?:{_SPAN})",
    ),
    angle(
        "deadline",
        asked=r"언제\s*까지|(?:며칠|얼마|몇\s*(?:일|주|달|개월|시간|분))\s*(?:안|이?내)|기한|유효 ?기간|"
        r"마감(?![하조]|\s*근무)|deadline|by when|how (?:early|soon)",
        given=rf"(?:{_SPAN}|\d일)\s*(?:이?전|이?내|안)|[날일시주월기]\s*까지|\d년간|즉시|지체 ?없이|"
        r"(?:마감|기한)[:은일 ]*\d|\d.* 마감",
    ),
    angle(
        "phone",
        asked=r"(?:어디|누구)\S*\s*(?:전화|연락)|(?:전화|연락)\S*\s*어디|연락처|"
        r"(?:전화|내선|(?<![가-힣]))\s*번호(?:[는가]?\s*(?:뭐|몇\s*번|좀|알려)|\W*$)",
        given=r"\d{3,4}-\d{4}|(?:[내원][선내]|☎|\()\s*\d{3,4}(?![\d,.년-])|[#@]\w",
    ),
    angle("time", asked=r"몇\s*시(?!간)|what time", given=r"(?:\d:\d\d|\d\s*시(?!간))(?! ?이후|[을를]? ?넘)"),
    angle("share", asked=r"몇\s*(?:프로|퍼|%|배|할)|비율|percent", given=rf"{_SHARE}|\d\s*[배할]|반액"),
    angle(
        "times",
        asked=r"몇\s*(?:번|회|차례)|횟수|얼마나\s*자주|how often|how many times",
        given=r"\d\s*[회번]|[주월]\s*\d+\s*일|[한두세네] ?(?:번|차례)|매[년월주]|마다",
    ),
    angle("day", asked=r"몇\s*월\s*(?:며칠|몇\s*일)", given=r"\d\s*월\s*\d|\d\. ?\d"),
    angle("people", asked=r"몇\s*(?:명|인|사람|군데|곳)", given=r"\d\s*[명인]"),
    angle("age", asked=r"몇\s*(?:살|세|학년)|나이(?!트)|how old", given=r"\d\s*(?:세|학년)"),
    angle("size", asked=r"몇\s*(?:k[mg]|[킬키]로|미터|톤|도|점|글?자)", given=r"\d\s*(?:[a-z℃톤도점자]|킬로|미터)"),
    angle("pieces", asked=r"몇\s*(?:장|매|벌|켤레|권|부(?!터)|건|박|끼)", given=r"\d\s*(?:[장매벌권부건박끼식]|켤레)"),
    angle("years", asked=r"몇\s*(?:년|해|개월|달)(?!째)", given=r"\d\s*(?:년|개월|월)|매[년월]"),
    angle("hours", asked=r"몇\s*(?:시간|분)", given=r"\d\s*(?:시간|분(?!의|기))|\d:\d\d"),
    angle("span", asked=r"며칠(?![째에날])|몇\s*[일개주]", given=rf"{_DAYS}|[주월] ?\d+ ?[회번]|\d\s*개"),
    angle(
        "length",
        asked=r"얼마\s*(?:나\s*오래|동안)|(?<=기간).{0,8}얼마|(?<=시간)[은이]? ?얼마(?!\s*(?:받|나[와오]))|"
        r"how (?:many|long)",
        given=rf"{_SPAN}|[주월] ?\d+ ?[회번]",
    ),
    angle(
        "money",
        asked=r"얼마(?!\s*나)|얼마\s*나[와오옴]|얼만|몇\s*(?:불|달러|만?\s*원)|"
        r"금액|(?<![가-힣])가격|돈 ?(?:[드들]|내[야요나])|다 ?합[쳐치]|how much|allowance",
        given=r"[\d만천억]\s*(?:원|달러|불|엔|유로)|\$|USD|\d,\d{3}|: \d\d+(?: /|$)|%|퍼센트|실비|무료|\d일분",
    ),
    angle("figure", asked=r"얼마\s*나|한도", given=rf"{_SPAN}|{_SHARE}|[\d만천억]\s*(?:원|달러)|\d,\d{{3}}|: \d\d"),
    angle(
        "date",
        asked=r"언제|며칠[에날]|날짜|몇\s*월|무슨 요일|when",
        given=r"\d\s*월|\d\s*일(?! ?\d|[당분의간을씩]| ?이[상하])|\d\s*년간|말일|익월|"
        r"매[월년주]|요일|\d:\d\d|\d\. ?\d\d?\.",
    ),
    angle(
        "meaning",
        asked=r"^\S+ ?\S*?(?<!주소)(?<!번호)(?<!비번)(?<!이름)(?<![조요]건)(?<!기준)"
        r"(?:[이가]|이?란)\s*(?:뭐(?:예|에|야|죠|임)|뭔가|뭔데|무엇)|무슨 (?:뜻|의미|말)",
        given=r"[\"”’]이?란|라 ?함은|[을를] 말한다",
    ),
)


def answer_kinds_of(question: str) -> tuple[Angle, ...]:
    """Words that one kind has claimed do not count for a later one: `며칠 전까지` wants a deadline, not a span."""
    found = []
    for kind in _KINDS:
        question, count = kind.asked.subn(" ", question)
        if count:
            found.append(kind)
    is_deadline = any(kind.name == "deadline" for kind in found)  # 마감이 언제예요 asks once
    return tuple(kind for kind in found if not (is_deadline and kind.name == "date"))
