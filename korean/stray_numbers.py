"""Masking the numbers that no word explains: an account number by itself, or a part of a number sent in pieces.

These have the shapes of amounts, employee numbers and asset tags, so the conversation and the records decide.
"""

import re
from functools import partial
from typing import Protocol

from korean.endings import is_grammar
from korean.masking import ACCOUNT, CARD, CARD_WORD, NO_ACCOUNT, RESIDENT, SERIAL, mask
from korean.number_search import BIRTH, Number, Search

_STRAY = re.compile(r"(?<![A-Za-z\d/=_#])(?<![A-Za-z\d][-.,:])\d(?:[ -]?\d){5,13}(?![-.,:]?[A-Za-z\d])")
_NO_NAME = re.compile(
    r"\W*(?:(?:제|내|저|나|새|네|아|이거|이건|여기|그리고|이어서|나머지|다음|번호)(?:[은는요]|거|꺼)?\W*){0,4}"
)
"""What may stand before a number without saying what it is."""
_CARD_NAME = re.compile(rf"(?:{CARD_WORD.pattern})\s?(?:번호)?[은는]?\W*(?:앞\s?(?:8?자리)?[은는]?\W*)?\Z", re.I)
_LAST_NUMBER = re.compile(
    rf"({'|'.join(map(re.escape, (RESIDENT, CARD, ACCOUNT)))}|\d(?:[ -]?\d){{3,13}})[^\d\[원만억]{{0,12}}\Z"
)
_RESIDENT_HALF = re.compile(rf"(?![1-3]){BIRTH}|{SERIAL}")
"""Six digits that start with 1, 2 or 3 are a recent date, and no adult's birth."""
_LONG_NUMBER = re.compile(rf"(?!20{BIRTH}|880\d{{10}}\Z)\d{{11,14}}")
"""Unless it starts as a ticket's number does, with a date, or is a Korean barcode."""


class Context(Protocol):
    """It is consulted only once a stray number is found, so its answers may take a query."""

    @property
    def said_before(self) -> str:
        """The same person's last message, if that was just now."""

    @property
    def was_asked(self) -> bool:
        """They are answering a request for a value."""

    def is_on_record(self, number: str) -> bool:
        """As an employee's or an asset's number."""


def mask_stray_numbers(masked: str, context: Context) -> str:
    """For a text that has been through `mask`."""
    if not re.search(r"\d{4}", masked):
        return masked
    search = Search(masked)
    search.pass_over(NO_ACCOUNT)
    for label in (CARD, RESIDENT, ACCOUNT):
        search.take(_STRAY, partial(_deserves, label, context), label)
    return search.masked()


def _deserves(label: str, context: Context, number: Number) -> bool:
    if _label_of(number, context) != label or context.is_on_record(number.match[0]):
        return False
    return not (_has_no_name(number) and context.was_asked)


def _label_of(number: Number, context: Context) -> str | None:
    is_round = number.digits.endswith("00" if len(number.digits) < 10 else "000")
    if is_round or number.is_amount or number.is_a_list or number.is_something_else(CARD_WORD):
        return None
    in_fours = set(map(len, number.groups)) == {4}
    if _CARD_NAME.search(number.before) and (in_fours or len(number.match[0]) in (8, 12)):
        return CARD
    if _has_no_name(number):
        if label := _completed(context.said_before, number):
            return label
        if _ends_the_message(number):
            if _RESIDENT_HALF.fullmatch(number.match[0]):
                return RESIDENT
            if len(number.digits) >= 10:
                return CARD if in_fours else ACCOUNT
    return ACCOUNT if _LONG_NUMBER.fullmatch(number.match[0]) else None


def _completed(said_before: str, number: Number) -> str | None:
    """The label of the number that this one makes together with the end of the last message."""
    if not (last := _LAST_NUMBER.search(said_before[-40:])):
        return None
    whole = last[1] if last[1].startswith("[") else mask(f"{last[1]} {number.match[0]}")
    return whole if whole in (RESIDENT, CARD, ACCOUNT) else None


def _has_no_name(number: Number) -> bool:
    return _NO_NAME.fullmatch(number.before) is not None


def _ends_the_message(number: Number) -> bool:
    """As `1234567입니다` does. `1234567이면?` asks about an amount."""
    rest = number.after.strip(" \n.!~-,")
    return not rest or (is_grammar(rest) and "면" not in rest)
