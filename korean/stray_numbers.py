"""Masking the numbers that no word explains: an account number by itself, or a part of a number sent in pieces.

These have the shapes of amounts, employee numbers and asset tags, so the conversation and the records decide.
"""

import re
from functools import partial
from typing import Protocol

from korean.endings import is_grammar
from korean.masking import ACCOUNT, CARD, CARD_WORD, NO_ACCOUNT, RESIDENT, SERIAL, mask
from korean.number_search import BIRTH, Number, Search

_LABELS = CARD, RESIDENT, ACCOUNT
_STRAY = re.compile(r"(?<![A-Za-z\d/=_#])(?<![A-Za-z\d][-.,:])\d(?:[ -]?\d){5,13}(?![-.,:]?[A-Za-z\d])")
_NO_NAME = re.compile(
    r"\W*(?:(?:제|내|저|나|새|네|아|이거|이건|여기|그리고|이어서|나머지|다음|번호)(?:[은는요]|거|꺼)?\W*){0,4}"
)
"""What may stand before a number without saying what it is."""
_CARD_NAME = re.compile(rf"(?:{CARD_WORD.pattern})\s?(?:번호)?[은는]?\W*(?:앞\s?(?:8?자리)?[은는]?\W*)?\Z", re.I)
_LAST_LABEL = re.compile(rf"({'|'.join(map(re.escape, _LABELS))})(?:-\d)?[^\d\[]{{0,12}}\Z")
_LAST_NUMBER = re.compile(r"(\d(?:[ -]?\d){3,13})[^\d원만억]{0,12}\Z")
_ADULTS_BIRTH = re.compile(rf"(?![1-3]){BIRTH}")
_NO_ACCOUNTS_DIGITS = re.compile(rf"20{BIRTH}|880\d{{10}}\Z")
"""A ticket's or an employee's number often starts with a date, and a Korean barcode starts with 880."""


class Context(Protocol):
    """It is consulted only once a stray number is found, so its answers may take a query."""

    @property
    def said_before(self) -> str:
        """The same person's last message, if that was just now."""

    @property
    def was_asked(self) -> bool:
        """They are answering a request for a value."""

    @property
    def got_a_figure(self) -> bool:
        """The last reply was a calculation."""

    def is_on_record(self, number: str) -> bool:
        """As an employee's or an asset's number."""


def mask_stray_numbers(masked: str, context: Context) -> str:
    """For a text that has been through `mask`."""
    if not re.search(r"\d{4}", masked):
        return masked
    search = Search(masked)
    search.pass_over(NO_ACCOUNT)
    for label in _LABELS:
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
    if in_fours and len(number.groups) == 3 and _has_no_name(number):
        return CARD
    if _CARD_NAME.search(number.before) and (in_fours or len(number.match[0]) in (8, 12)):
        return CARD
    if _has_no_name(number) and (label := _label_of_nameless(number, context)):
        return label
    return ACCOUNT if len(number.groups) == 1 and _may_be_account(number, 11) else None


def _label_of_nameless(number: Number, context: Context) -> str | None:
    typed, said_before = number.match[0], context.said_before[-40:]
    if begun := _LAST_LABEL.search(said_before):
        return begun[1]
    if _ADULTS_BIRTH.fullmatch(typed) and _ends_the_message(number):
        return RESIDENT
    if context.got_a_figure:  # it is the next amount to try
        return None
    if (last := _LAST_NUMBER.search(said_before)) and (whole := mask(f"{last[1]} {typed}")) in _LABELS:
        return whole
    if not _ends_the_message(number):
        return None
    return RESIDENT if re.fullmatch(SERIAL, typed) else ACCOUNT if _may_be_account(number, 10) else None


def _may_be_account(number: Number, fewest_digits: int) -> bool:
    return len(number.digits) >= fewest_digits and not _NO_ACCOUNTS_DIGITS.match(number.digits)


def _has_no_name(number: Number) -> bool:
    return _NO_NAME.fullmatch(number.before) is not None


def _ends_the_message(number: Number) -> bool:
    """As `1234567입니다` does. `1234567이면?` asks about an amount."""
    rest = number.after.strip(" \n.!~-,")
    return not rest or (is_grammar(rest) and "면" not in rest)
