"""The value of a numeral, in digits, in Korean or in both: 27,350,000, 이천칠백삼십오만, 1.2억, 서른둘."""

import re
from decimal import Decimal

_SEPARATORS = (", ", " ", r"\.", "['’]", "_")
_GROUPINGS = (
    r"\d{1,3}(?:,\d{3})+(?!\d)(?:\.\d+)?",
    r"\d{1,4}(?:,\d{4})*,0\d{3}(?!\d)",  # 5000,0000
    # Other signs also part two numbers, so they group digits only where that cannot be: 50 000, 52 345 678.
    *(rf"\d{{1,2}}(?:{sign}\d{{3}}){{2,5}}(?!\d|[.,]\d)" for sign in _SEPARATORS),
    *(rf"\d{{3}}(?:{sign}\d{{3}}){{2,5}}(?= ?원)" for sign in _SEPARATORS),
    *(
        rf"\d{{1,3}}(?:{sign}\d{{3}}){{0,4}}{sign}0\d\d(?:{sign}\d{{3}}){{0,4}}(?!\d)"
        for sign in _SEPARATORS
        if sign != r"\."
    ),
    r"\d{1,3}(?:\.\d{3}){2,5}(?!\d)",
    r"\d{1,2},? \d{3}(?=[만원])",
)
_GROUPING_SIGN = re.compile(r"[,'’_]|\.(?=\d{3}\.\d)|(?<=\.\d{3})\.")
DIGITS = rf"(?=\d)(?:{'|'.join(_GROUPINGS)}|\d{{1,20}}(?:\.\d{{1,12}})?)"
SYLLABLES = {syllable: value for value, syllable in enumerate("영일이삼사오육칠팔구")}
SMALL = {"십": 10, "백": 100, "천": 1000}
LARGE = {"만": 10**4, "억": 10**8, "조": 10**12}
PIECE = re.compile(rf"{DIGITS}|[{''.join([*SYLLABLES, *SMALL, *LARGE])}]")

_TENS = {
    "열": 10,
    "스물": 20,
    "스무": 20,
    "서른": 30,
    "마흔": 40,
    "쉰": 50,
    "예순": 60,
    "일흔": 70,
    "여든": 80,
    "아흔": 90,
}
_ONES = {
    "하나": 1, "한": 1, "둘": 2, "두": 2, "셋": 3, "세": 3, "석": 3, "넷": 4, "네": 4, "넉": 4,
    "다섯": 5, "여섯": 6, "일곱": 7, "여덟": 8, "아홉": 9,
}  # fmt: skip
NATIVE = re.compile(rf"({'|'.join(_TENS)})(?: ?({'|'.join(_ONES)}))?|({'|'.join(_ONES)})")

DAYS = {"하루": 1, "이틀": 2, "사흘": 3, "나흘": 4, "열흘": 10, "보름": 15}
_ENGLISH = ("two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "eleven", "twelve")
_IN_DIGITS = {word: f"{days}일" for word, days in DAYS.items()} | {
    word: str(value) for value, word in enumerate(_ENGLISH, 2)
}
_SPELLED = re.compile(rf"(?<![a-z가-힣])({'|'.join(_IN_DIGITS)})(?![a-z])", re.IGNORECASE)


def with_digits(text: str) -> str:
    """Rewrites the numbers that are words of their own: 이틀 as 2일, and three as 3."""
    return _SPELLED.sub(lambda found: _IN_DIGITS[found[0].lower()], text)


def value_of(numeral: str) -> Decimal | None:
    """What the numeral says, to the letter. None if it is not one, as when its multipliers are out of order."""
    numeral = _GROUPING_SIGN.sub("", "".join(numeral.split()))
    if native := NATIVE.fullmatch(numeral):
        return Decimal(_TENS.get(native[1], 0) + _ONES.get(native[2] or native[3], 0))
    whole, point, fraction = numeral.partition("점")
    pieces = PIECE.findall(whole)
    if not pieces or "".join(pieces) != whole or not all(syllable in SYLLABLES for syllable in fraction):
        return None
    value = _sum(pieces)
    if value is None or not point:
        return value
    return value + Decimal("0." + "".join(str(SYLLABLES[syllable]) for syllable in fraction))


def _sum(pieces: list[str]) -> Decimal | None:
    total, ceiling, group = Decimal(0), 10**16, list[str]()
    for piece in pieces:
        if piece not in LARGE:
            group.append(piece)
            continue
        count = _group(group) if group else None if total else Decimal(1)
        if count is None or LARGE[piece] >= ceiling or (total and count * LARGE[piece] >= ceiling):
            return None
        total, ceiling, group = total + count * LARGE[piece], LARGE[piece], []
    rest = _group(group)
    return None if rest is None or (total and rest >= ceiling) else total + rest


def _group(pieces: list[str]) -> Decimal | None:
    """The part between two of 조, 억 and 만."""
    total, ceiling = Decimal(0), 10**4
    digit: Decimal | None = None
    for piece in pieces:
        if piece in SMALL:
            if SMALL[piece] >= ceiling:
                return None
            ceiling = SMALL[piece]
            total, digit = total + (1 if digit is None else digit) * ceiling, None
        elif digit is None:
            digit = Decimal(SYLLABLES.get(piece, piece))
        else:
            return None
    return None if total and digit and digit >= ceiling else total + (digit or 0)
