"""Hiding resident, card and account numbers before a text is stored or shown to a model.

A number is known by its shape and, where an amount, a date or a tag has the same shape, by the words around it.
"""

import re

from korean.folding import INVISIBLE, composed
from korean.number_search import BIRTH, DAY, MONTH, UNIT, WORDS_BEFORE, YEAR, Number, Search

RESIDENT, CARD, ACCOUNT = "[주민등록번호]", "[카드번호]", "[계좌번호]"
_NEXT_WORD = 10  # characters

# The words that say what a number is.
_RESIDENT_WORD = re.compile(
    r"주민(?!세|\s?센터|등록\s?(?:표|[등초]본))|민번|민증|외국인\s?(?:등록|번호)|거소|신분증|"
    r"resident|alien|(?<![a-z])(?:rrn|ssn|arc)(?![a-z])",
    re.I,
)
_HALF = r"(?:\s?(?:자리|번호|부분|[67여일]|[은는이가:]|\Z)|\s(?:six|seven|digits|part))\D{0,12}\Z"
_FRONT_HALF = re.compile(f"(?:앞|first|front){_HALF}", re.I)
_BACK_HALF = re.compile(f"(?:뒤|뒷|last|back){_HALF}", re.I)
CARD_WORD = re.compile("카드|법카|신카|체카|비자|마스터|아멕스|card|visa|master|amex", re.I)
_ACCOUNT_WORD = re.compile(
    "계좌|구좌|계번|통장|은행|뱅크|[카케토]뱅|[국신우기]은(?![가-힣])|농협|수협|신협|축협|신한|새마을|금고|우체국|증권|토스|카카오|"
    "씨티|예금주|입금|송금|이체|account|acct|a/c|bank|kakao|toss|shinhan|woori|kookmin|nonghyup|citi|"
    "(?<![a-z])(?:kb|nh|ibk|keb|kdb|sc|mg|bnk|dgb|cma|irp|isa|hana)(?![a-z])",
    re.I,
)
_EVERYDAY_BANK = "국민|우리|하나|기업|산업|제일|외환|부산|대구|경남|광주|전북|제주|시티|케이|아이엠|키움|미래에셋|한투"
"""These are ordinary words too, so they name a bank only right beside the number."""
_BANK_BEFORE = re.compile(
    rf"(?:{_EVERYDAY_BANK})(?:[은는이가꺼거요로]|으로|이고|이요)?\W{{0,6}}(?:[가-힣]{{3}}\W{{1,3}})?\Z"
)
_BANK_AFTER = re.compile(
    rf"\W{{0,6}}(?:[가-힣]{{3}}\W{{1,3}})?(?:{_EVERYDAY_BANK})(?!연금|\s?[팀회])|\s?으?로\s?(?:보내|넣어|부쳐)"
)

# The shapes of numbers.
_GAP = r"(?:[\s\-./_~,·:;|+=*`'\"()\[\]\\]{1,10}|\s?(?:다시|하이픈|\(앞(?:자리)?\))\s?)"
SERIAL = r"[1-8]\d{6}"  # the checksum is ignored: numbers issued since 2020 may fail it
_HYPHENATED = re.compile(r"(?<!\d)\d{6}\s{0,3}-\s{0,3}\d(?:\d{6}|[\d*xX●○]{6})(?![\d*])")
_BIRTH_AND_SERIAL = re.compile(rf"(?<!\d){BIRTH}{_GAP}?[1-8]{_GAP}?(?:\d{{6}}|\d\d[ -]\d{{4}})(?!\d)")
_DATE_AND_SERIAL = re.compile(
    rf"(?<!\d)(?P<century>19|20)?\d\d(?:{MONTH}{DAY}|\s?[-./년 ]\s?[01]?\d\s?[-./월 ]\s?[0-3]?\d(?:일생?|(?!\d)))"
    rf"(?P<gap>{_GAP}?)(?P<serial>{SERIAL})(?!\d)"
)
_THIRTEEN_DIGITS = re.compile(rf"(?<!\d)\d(?:{_GAP}?\d){{12}}(?!\d)")
_LONE_SERIAL = re.compile(rf"(?<!\d)(?<!\d[-.,]){SERIAL}(?![-.,]?\d)")
_LONE_BIRTH = re.compile(rf"(?<!\d){BIRTH}(?!\d)")
_MAY_HOLD_RESIDENT = re.compile(rf"\d{{6}}|{INVISIBLE.pattern}|{_RESIDENT_WORD.pattern}", re.I)
_CARD_SHAPE = re.compile(
    rf"(?<!\d)(?<!\d-)(?:\d{{4}}(?:{_GAP}?\d{{4}}){{2}}{_GAP}?\d{{4}}(?:-?\d{{3}})?|"
    r"\d{4}[- ]?\d{4}\D{0,6}[뒤뒷]\s?8?\D{1,6}\d{4}[- ]?\d{4}|"
    rf"3\d{{3}}{_GAP}?\d{{6}}{_GAP}?\d{{4,5}}|3\d{{3}}(?:{_GAP}\d{{4}}){{2}}{_GAP}\d{{2,3}})(?!\d)"
)
NO_ACCOUNT = re.compile(
    r"(?<!\d)(?<!\d[-.])(?:"
    r"(?:(?:\+82[-. ]?|82[-. ])0?|0)(?:1[016-9][-.) ]{0,3}\d{3,4}[-.) ]{0,3}\d{4}|"
    r"(?:2|[3-6][1-5]|[78]0|50\d)(?:\d{7,8}|[-.) ]{1,3}\d{3,4}[-. ]{1,3}\d{4}))|"
    r"1[568]\d\d-\d{4}|"  # phone numbers
    rf"(?:(?:(?:19|20)?\d\d(?:[-./]\s?[01]?\d[-./]\s?[0-3]?\d)|(?:19|20)\d\d{MONTH}{DAY})-?){{1,2}}|"
    rf"20\d\d[-./]?{MONTH}\s?[-~]\s?20\d\d[-./]?{MONTH}|"
    rf"[12]\d{MONTH}{DAY}\s?-\s?[12]\d{MONTH}{DAY}|\d\d?:\d\d|"  # dates and times
    rf"\d{{1,3}}(?:,\d{{3}}){{1,6}}|\d{{1,5}}(?={UNIT}|[년월일시명건개회])"  # amounts and counts
    r"|(?:10|172|192)(?:\.[12]?\d?\d){3}"  # a company's network addresses
    r")(?![-.]?\d)",
    re.I,
)
_ACCOUNT_SHAPES = [
    re.compile(rf"(?<!\d){start}\d(?:(?:{gap})?\d){{9,{longest - 1}}}(?!\d){end}")
    for start, gap, longest, end in (
        (r"(?<!\d-)", "-", 16, r"(?!-\d)"),
        ("", r"\s{0,3}[-./_·]{1,2}\s{0,3}", 14, ""),
        ("", r"[\s\-./_·~()*`]{1,6}", 14, ""),
    )
]
"""The tightest first, so that a number which stands near an account is not taken for a part of it."""


def storable(text: str) -> str:
    """Postgres refuses NUL, and nothing can encode a lone surrogate."""
    return text.replace("\x00", "").encode(errors="replace").decode()


def mask(text: str) -> str:
    """The text with a label in place of each resident, card and account number."""
    search = Search(composed(storable(text)))
    _find_resident_numbers(search)
    search.take(_CARD_SHAPE, _is_surely_card, CARD)  # first, or a number before a card could pass for its start
    search.take(_CARD_SHAPE, _is_card, CARD)
    search.pass_over(NO_ACCOUNT)
    for shape in _ACCOUNT_SHAPES:
        search.take(shape, _is_account, ACCOUNT)
    return search.masked()


def may_hold_resident_number(text: str) -> bool:
    """A quick look that rules out most of a file's text."""
    return _MAY_HOLD_RESIDENT.search(text) is not None


def mask_resident_numbers(text: str, label: str = RESIDENT, *, may_be_barcode: bool = False) -> str:
    """For a company's files, whose card and account numbers are the company's own and are kept.

    Where a barcode is expected, only its hyphen marks a number as a resident number.
    """
    if not may_hold_resident_number(text):
        return text
    search = Search(text)
    if may_be_barcode:
        search.take(_HYPHENATED, _is_hyphenated_resident, RESIDENT)
    else:
        _find_resident_numbers(search)
    return search.masked(label)


def _find_resident_numbers(search: Search) -> None:
    """A foreigner's registration number has the same shape."""
    search.take(_HYPHENATED, _is_hyphenated_resident, RESIDENT)
    search.take(_BIRTH_AND_SERIAL, _is_resident, RESIDENT)
    search.take(_DATE_AND_SERIAL, _is_resident_with_date, RESIDENT)
    search.take(_THIRTEEN_DIGITS, _is_resident_in_pieces, RESIDENT)
    search.take(_LONE_SERIAL, _is_back_half, RESIDENT)
    search.take(_LONE_BIRTH, _is_front_half, RESIDENT)


def _is_hyphenated_resident(number: Number) -> bool:
    """Even if it is half hidden or mistyped."""
    if _LONE_BIRTH.match(number.match[0]):
        is_ticket = number.digits.startswith("2") and number.is_something_else(_RESIDENT_WORD)  # `REQ-260315-…`
        return not is_ticket
    return _is_resident(number)


def _is_resident(number: Number) -> bool:
    if number.is_something_else(_RESIDENT_WORD) or number.is_amount:
        return False
    is_round = number.digits.endswith("000") and number.gaps <= {" ", ",", ":"}  # as in `260315 3456000`
    return not is_round or _is_called_resident(number, _NEXT_WORD)


def _is_resident_with_date(number: Number) -> bool:
    """`90.01.01-1234567`, as against a date and then an amount."""
    century, gap, serial = number.match.group("century", "gap", "serial")
    born_in = "19" if serial[0] in "1256" else "20"
    is_likely = century in (None, born_in) and (gap.strip() == "-" or century == "19")
    return _is_resident(number) and (is_likely or _is_called_resident(number, _NEXT_WORD))


def _is_called_resident(number: Number, reach: int = WORDS_BEFORE) -> bool:
    """The word stands before it, with no other number between them."""
    words = re.split(r"\d{3}", number.before[-reach:])[-1]
    if not _RESIDENT_WORD.search(words) or _ACCOUNT_WORD.search(words) or CARD_WORD.search(words):
        return False
    return not (number.is_amount or number.is_something_else(_RESIDENT_WORD))


def _is_resident_in_pieces(number: Number) -> bool:
    """Thirteen digits that are called a resident number, however they are grouped, or with a mistyped birth date."""
    if not _is_called_resident(number) or YEAR.fullmatch(number.groups[0]):
        return False
    return bool(re.match(BIRTH + SERIAL, number.digits)) or len(number.groups) < 3


def _is_back_half(number: Number) -> bool:
    if _BACK_HALF.search(number.before):
        return not number.is_amount
    follows_birth = _LONE_BIRTH.search(number.before) and _RESIDENT_WORD.search(number.before)
    return (
        bool(follows_birth or _is_called_resident(number, _NEXT_WORD))
        and _is_resident(number)
        and number.digits[-3:] != "000"
    )


def _is_front_half(number: Number) -> bool:
    is_called = _FRONT_HALF.search(number.before) or _is_called_resident(number, _NEXT_WORD)
    return bool(is_called or re.match(r"\D{0,12}[뒤뒷]\s?[자번는가:]", number.after)) and _is_resident(number)


def _is_surely_card(number: Number) -> bool:
    return (number.gaps <= {"-"} or _passes_luhn(number.digits)) and len(number.gaps) < 2 and _is_card(number)


def _is_card(number: Number) -> bool:
    groups, gaps = number.groups, number.gaps
    if number.is_something_else(CARD_WORD) or number.is_a_list:
        return False
    if gaps == {"-"}:
        return True
    if re.fullmatch(r"(?:1[568]\d\d-\d{4}\D*){2}", number.match[0]):
        return False  # two phone numbers
    adds_up = _passes_luhn(number.digits)
    if number.is_amount or all(group.endswith("0" if len(groups) > 1 else "0000") for group in groups):
        return adds_up and number.is_near(CARD_WORD)
    if len(number.digits) < 15 and len(groups) == 1:
        return adds_up and not number.is_near(_ACCOUNT_WORD)
    return number.is_near(CARD_WORD) or gaps <= {"-", " ", ".", "/", "_"} or (adds_up and "," not in gaps)


def _passes_luhn(digits: str) -> bool:
    weighted = (int(digit) * (1 + place % 2) for place, digit in enumerate(reversed(digits)))
    return sum(value // 10 + value % 10 for value in weighted) % 10 == 0


def _is_account(number: Number) -> bool:
    groups = number.groups
    is_dashed = number.gaps == {"-"} and len(groups) > 2
    is_named = number.is_near(_ACCOUNT_WORD) or _BANK_BEFORE.search(number.before) or _BANK_AFTER.match(number.after)
    is_kakao = number.digits.startswith("3333") and len(number.digits) == 13
    is_tag = YEAR.fullmatch(groups[0]) or re.search(r"\w-\Z", number.before)
    if not (is_named or is_kakao or (is_dashed and not is_tag)):
        return False
    if number.is_something_else(_ACCOUNT_WORD) or number.is_a_list:
        return False
    is_round = number.digits.endswith("0000") and not re.search(r"계좌\s?번호\D{0,5}\Z", number.before)
    is_balance = len(number.match[0]) == 10 and re.search(r"(?:계좌|통장|은행)에\s?\Z", number.before)
    return is_dashed or not (number.is_amount or is_round or is_balance)
