"""The numbers in a text, each with its unit, read as people mean them: 3억 5천 is 350,000,000."""

import re
from dataclasses import dataclass, replace
from decimal import Decimal

from korean.hangul import is_hangul
from korean.numerals import LARGE, NATIVE, PIECE, SMALL, SYLLABLES, value_of

WON, FOREIGN, OTHER = "원", "외화", "기타"

# Each unit, how it is written, and the most that is ever counted in it: 5800인데 is not 5,800 people.
_UNITS = (
    (WON, r"원(?!룸|천|금|리금)|₩|won\b|krw\b", None),
    (FOREIGN, r"달러|딸라|불(?![입가러렀])|엔화?(?![가-힣])|엔(?=[이인을은으])|유로|위안|파운드|바트|[$€£¥]", None),
    (FOREIGN, r"(?:us ?)?dollars?\b|usd|eur(?:os?)?\b|jpy|yen\b|cny|gbp|bucks\b|btc|비트코인", None),
    ("년생", r"년도? ?생", 2200),
    ("년차", r"년 ?[차째]", 99),
    ("세", r"살(?![고아면])|세(?![금전후액율대줘줬주준놓를]|입[^니])|[- ]?years?[- ]old\b|y/?o\b", 150),
    ("년", r"년도?|years?\b|yrs?\b", 2200),
    ("개월", r"개월|달(?!러)|months?\b", 999),
    ("%", r"%|퍼센트|프로(?!젝)|퍼|percent\b", 1000),
    ("명", r"명(?![의단])|사람|식구|인(?=당| ?가[족구]| ?기준| |$)|people\b|(?=kids?\b|child|depend[ae]nt)", 99),
    ("명", r"분(?![기리의])", 4),
    ("채", r"채(?!무)|주택|(?:homes?|houses?|apartments?)\b", 99),
    ("쪽", r"쪽|페이지", 9999),
    ("월", r"월(?![세급])", 12),
    ("일", r"일(?! ?(?:때|경우|까(?!지)|텐|떄|땐))|days?\b", 366),
    ("일", r"일(?=[이간째을]|인데| ?(?:동안|근무|재직))", 20_000),
    ("세대", r"세대(?![주원])|가구", 9999),
    ("평", r"평형?(?![가균])", 999),
    ("㎡", r"㎡|m2|m²|제곱(?:미터)?", 999),
    ("시간", r"시간|h(?:ours?|rs?)?(?![a-z])", 999),
    ("시", r"시(?![간급세가]|리즈)", 24),
    ("분", r"분(?![기리의])", 999),
    ("개", r"개(?!인)|대(?![출주학원표상비])|건(?![강보물])|곳|군데", 9999),
    ("주", r"주일|주(?=[에마당째간]|인데|이[내상하후전]|미만|까지|[^가-힣]|$)", 999),
    (OTHER, r"주차|번째|분기|학년|등급|호봉|[층회번급박호차위등판권장잔](?![가-힣]{3})|km|gb|tb|인치", 999),
    (
        OTHER,
        r"공장|라인|호선|[동호](?![가-힣])|교대|병동|지점|매장|마리|그릇|바퀴|박스|켤레|톤|킬로|미터|리터|kg|cc|cm",
        9999,
    ),
)
_UNIT = tuple((unit, re.compile(rf" ?(?:{written})", re.IGNORECASE), most) for unit, written, most in _UNITS)
_ENGLISH_SCALE = re.compile(r" ?(thousand|million|billion|mil|bn|k|m|b)(?![a-z\d]|회?사)", re.IGNORECASE)
_ENGLISH_SCALES = {"t": 10**3, "k": 10**3, "m": 10**6, "b": 10**9}
_SIGN = re.compile(r"(?:(?<![\dA-Za-z만억천원])[-−]|(?:마이[너나]스|음수|minus) ?)$")
_CURRENCY = re.compile(r"(?:(₩|krw ?)|[$€£¥] ?|(?:usd|eur|jpy|미화) ?)$", re.IGNORECASE)
_START = re.compile(rf"{PIECE.pattern}|{NATIVE.pattern}")
_NEXT = re.compile(rf" ?(?:{PIECE.pattern})")
_ENDING = re.compile(
    r"[^가-힣]|$|[이인은는을를에엔의도으로랑과와입임일요예야고씩쯤짜정만면가밖까넣받벌있났남뿐]|하고|다\b"
)
_ARTICLE = re.compile(r"(?<=제)\d+ ?조(?:의 ?\d+)?|\d+조의 ?\d+")
_MINUTES = re.compile(r" ?(?:(\d\d?) ?분|반(?![차납영드]))")
_HALF = re.compile(r" ?반(?![가-힣])| ?반(?=[이인을은만]|남|정도|쯤)")
_AFTERNOON = re.compile(r"(?:오후|저녁|밤|낮) ?$")
_NEXT_MORNING = re.compile(r"(?:새벽|익일|다음 ?날|(?:부터|에서) ?(?:아침|오전)|(?:익일|다음 ?날) ?(?:아침|오전)) ?$")
_LONGEST = 24


@dataclass(frozen=True)
class Amount:
    start: int
    end: int
    value: Decimal
    """As written: 5천 is 5,000, whatever it stands for."""
    unit: str = ""
    """원, 외화, 명, 채, 세, 년, 개월, 년생, % and so on; empty if none was written."""
    scaled: bool = False
    """It has a unit or one of 만, 억 and 조, so it stands for `value` and nothing else."""
    money: bool = False
    """It is evidently a sum of won."""
    counter: str = ""
    """Its unit as it was written, which tells the `OTHER` units apart: 층, 박, km."""

    @property
    def readings(self) -> tuple[int, ...]:
        """Every whole number that it may stand for: people leave out 만 (`월 350`) and 억 (`공시가 13`)."""
        scales = (1,) if self.scaled else (1, 10**4, 10**8) if abs(self.value) < 1000 else (1, 10**4)
        return tuple(int(self.value * scale) for scale in scales if self.value * scale % 1 == 0)


def amounts_in(text: str) -> list[Amount]:
    amounts, position = [], 0
    while found := _START.search(text, position):
        amount = _article(text, found.start()) or _native(text, found.start()) or _counted(text, found.start())
        if amount and amount.unit in ("시간", "시"):
            amount = _as_time(text, amount)
        if amount and amount.unit in ("일", "개") and (half := _HALF.match(text, amount.end)):
            amount = replace(amount, value=amount.value + Decimal("0.5"), end=half.end())
        if amount:
            amounts.append(_with_prefix(text, amount))
        position = amount.end if amount else found.end()
    return amounts


def _as_time(text: str, amount: Amount) -> Amount:
    """2시간 30분 is 2.5 hours. On the clock, 밤 10시 is 22, and 새벽 2시 is 26 since it ends the evening before."""
    value, end, before = amount.value, amount.end, text[max(0, amount.start - 8) : amount.start]
    if amount.unit == "시" and value <= 12:
        is_small_hour = before.rstrip().endswith("밤") and value % 12 < 5
        if is_small_hour or _NEXT_MORNING.search(before):
            value = value % 12 + 24
        elif _AFTERNOON.search(before):
            value = value % 12 + 12
    if minutes := _MINUTES.match(text, end):
        value, end = value + Decimal(minutes[1] or 30) / 60, minutes.end()
    return replace(amount, value=value, end=end)


def _article(text: str, start: int) -> Amount | None:
    """제55조 is no sum of 55조 won."""
    found = _ARTICLE.match(text, start)
    return found and Amount(start, found.end(), Decimal(found[0].partition("조")[0]), OTHER, scaled=True)


def _native(text: str, start: int) -> Amount | None:
    """두 채, 서른둘. 한, 두, 세 and 네 are numbers only before a unit."""
    found = NATIVE.match(text, start)
    if not found or (value := value_of(found[0])) is None:
        return None
    unit, end = _unit(text, found.end(), value)
    inside_word = is_hangul(text[start - 1 : start])
    if unit not in ("", WON, FOREIGN, "일", "월", "년") and (not inside_word or text[found.end()] in "채명살"):
        return Amount(start, end, value, unit, scaled=True)
    alone = found[0] not in ("한", "두", "세", "네", "석", "넉", "열", "쉰", "스무")
    if alone and _ENDING.match(text, found.end()):
        return Amount(start, found.end(), value, scaled=True)
    return None


def _counted(text: str, start: int) -> Amount | None:
    """The longest numeral from `start` that makes sense together with what follows it."""
    ends, position = list[int](), start
    while len(ends) < _LONGEST and (piece := _NEXT.match(text, position)):
        if ends and text[position - 1].isdigit() and piece[0].lstrip()[0].isdigit():
            break  # 300 400 are two numbers
        ends.append(position := piece.end())
    for end in reversed(ends):
        numeral = text[start:end]
        if (value := value_of(numeral)) is None:
            continue
        if numeral[-1].isdigit() and (scale := _ENGLISH_SCALE.match(text, end)):
            value *= _ENGLISH_SCALES[scale[1][0].lower()]
            unit, end = _unit(text, scale.end(), value)
            return Amount(start, end, value, unit, scaled=True, money=unit != FOREIGN)
        unit, after = _unit(text, end, value)
        if _stands(text, start, end, unit):
            large = any(multiplier in numeral for multiplier in LARGE)
            in_tag = re.search(r"[A-Za-z]-?$", text[max(0, start - 2) : start])
            counter = text[end:after].strip().lower()
            money = unit == WON or (not unit and (large or (value >= 100 and not in_tag)))
            return Amount(start, after, _as_meant(numeral, value, unit), unit, bool(unit) or large, money, counter)
    return None


def _stands(text: str, start: int, end: int, unit: str) -> bool:
    """Whether these syllables are a numeral here, and not a particle (5천이면) or part of a word (사원, 백업)."""
    numeral, last = text[start:end], text[start:end].rpartition(" ")[2]
    is_inside_word = is_hangul(text[start - 1 : start])
    if is_inside_word and numeral[0] in "만이조" and (" " in numeral or any(map(str.isdigit, numeral))):
        return False  # 연봉만 6천만
    if _is_spaced_out(numeral) and not _continues(text, end, numeral, unit):
        return False
    if numeral[-1] in SYLLABLES and not unit and (numeral[-1] in "이일" or is_hangul(text[end : end + 1])):
        return False
    if last[0].isdigit() or (numeral[0].isdigit() and last == numeral):
        return True
    if not unit and not _ENDING.match(text, end):
        return False
    if numeral[0].isdigit():
        return True
    if is_inside_word and (numeral[0] in "이만조" or not re.search("[백천억]", numeral)):
        return False
    if len(numeral) == 1:
        return (unit == WON and numeral in "십백천만억") or (
            unit in ("년", "개월", "채") and numeral in "일삼오육칠팔십"
        )
    return numeral[0] != "조" and bool(unit or re.search("[백천억]|십.?만", numeral))


def _is_spaced_out(numeral: str) -> bool:
    """A space between groups of digits does not count: 50 000 000."""
    head, space, last = numeral.rpartition(" ")
    return bool(space) and not (last[0].isdigit() and head[-1] in ",0123456789")


def _continues(text: str, end: int, numeral: str, unit: str) -> bool:
    """Whether the part after the last space belongs to the numeral: 1억 2천 does, 13억 1주택 does not."""
    head, _, last = numeral.rpartition(" ")
    own_unit, _ = _unit(text, end, value_of(last) or Decimal(0))
    if own_unit not in ("", WON, FOREIGN):
        return False
    if last in LARGE:
        return bool(unit) or not re.match(r" ?\d", text[end : end + 2])
    if head[-1] not in SMALL and head[-1] not in LARGE:
        return last in SMALL or (last[0] in SMALL and last[-1] in LARGE)
    return bool(unit) or last[-1] in SMALL or last[-1] in LARGE or (head[-1] == "억" and last.endswith("00"))


def _as_meant(numeral: str, value: Decimal, unit: str) -> Decimal:
    """After 억 people leave out 만 (3억 5천, 3억 5000), or even 천만 (3억5)."""
    rest = numeral.partition("억")[2].strip()
    tail = value_of(rest) if rest and "만" not in rest else None
    if tail is None or tail >= 10**4 or (unit and not rest.endswith("천")):
        return value
    return value - tail + tail * (10**7 if tail < 10 else 10**4)


def _unit(text: str, position: int, value: Decimal) -> tuple[str, int]:
    for unit, written, most in _UNIT:
        found = written.match(text, position) if most is None or value <= most else None
        # After a space, these units are more likely the next word: 10 월 실수령, 3 일하고.
        if found and not (found[0].startswith(" ") and unit in ("월", "주", "일", "시", "분", OTHER)):
            return unit, position + len(found[0].rstrip())
    return "", position


def _with_prefix(text: str, amount: Amount) -> Amount:
    if currency := _CURRENCY.search(text, max(0, amount.start - 4), amount.start):
        in_won = bool(currency[1])
        amount = replace(amount, start=currency.start(), unit=WON if in_won else FOREIGN, scaled=True, money=in_won)
    if sign := _SIGN.search(text, max(0, amount.start - 6), amount.start):
        amount = replace(amount, start=sign.start(), value=-amount.value)
    return amount
