"""Which year, or which month, a rule question is about."""

import re
from dataclasses import replace
from datetime import date

from agents.core.answer import Answer
from agents.law.arithmetic import MONTHS
from agents.law.notes.matching import RuleQuestion
from agents.law.rules import RuleBook
from agents.law.years import TaxYear, choose_month, choose_year, months_to
from korean.dates import years_from_now
from korean.endings import is_past

_YEAR = re.compile(
    r"(?<![\d.,])(?:(?P<full>(?:19|20)\d\d)(?![\d,.]| ?[만억천원]|년? ?생)|(?P<short>2\d)년 ?(?=귀속|기준|도))"
)
_TOLD_OF_THE_PAST = re.compile(
    r"(?!년? ?(?:귀속|기준|도))[^?]*?(?:[했았었였샀됐셨](?:고|는데)|니다|[어아에예해]요)[ .,]+\S"
)
"""After a year, a statement that ends before the question shows that the year dates a story: 2020년에 받았고…"""
_HAPPENS_LATER = frozenset({"언제", "연말정산", "신고", "이월", "시행"})
"""Beside one of these, 내년 says when this year's rules take effect."""
_CENTURY = 2000
_MONTH_OF_YEAR = re.compile(r"(?<=\d\d년) ?(1[0-2]|[1-9])월(?=[ 의은?]|$)")
_MONTHS_AHEAD = {"지난": -1, "저번": -1, "이번": 0, "다음": 1}
_PREMIUM = "국민연금|건강보험|건보|장기요양|고용보험|[4사]대"
_MONTH_ALONE = re.compile(
    rf"(?:(?P<word>{'|'.join(_MONTHS_AHEAD)}) ?달|(?<![\d년해])(?<![년해] )(?P<number>1[0-2]|[1-9])월)"
    r"(?:분| ?(?:급여|월급))?"
    rf"(?:부터는?|에는?|엔|의|은| 기준(?:으로는?)?)?요?(?=[ ?]*(?:{_PREMIUM}|$))"
)
"""Such a month dates the question only before a premium or at the end: not in 지난달 입사했는데."""


def year_asked(book: RuleBook, text: str, question: RuleQuestion, today: date) -> TaxYear | Answer:
    """The year with any month, or the refusal of one that has no rules."""
    alone, named = _MONTH_ALONE.search(text), _named_year(text, question, today)
    if alone and alone["word"]:
        return choose_month(book, today, _MONTHS_AHEAD[alone["word"]])
    if alone and not (named or "연말정산" in question.terms):
        ahead = months_to(int(alone["number"]), today)
        return choose_month(book, today, ahead - MONTHS if ahead > 0 and is_past(text.split()[-1]) else ahead)
    year = choose_year(book, named, today, settlement="연말정산" in question.terms)
    month = _MONTH_OF_YEAR.search(text)
    return replace(year, month=int(month[1])) if month and isinstance(year, TaxYear) else year


def without_month(text: str) -> str:
    """The month that dates a question is no word for a note to explain."""
    return _MONTH_OF_YEAR.sub("", _MONTH_ALONE.sub("", text))


def _named_year(text: str, question: RuleQuestion, today: date) -> int | None:
    """None if the question names none."""
    if found := next((year for year in _YEAR.finditer(text) if not _TOLD_OF_THE_PAST.match(text, year.end())), None):
        return int(found["full"]) if found["full"] else _CENTURY + int(found["short"])
    offset = next(filter(None, years_from_now(text)), 0)
    if offset > 0 and question.topics & _HAPPENS_LATER:
        return today.year
    return today.year + offset if offset else None
