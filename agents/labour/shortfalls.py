"""The amounts in a company's text that are under the legal minimum: a wage, a premium, a probationer's share."""

import re
from collections.abc import Iterator
from datetime import date
from fractions import Fraction

from agents.labour.book import BOOK
from agents.law.arithmetic import percent
from agents.law.rules import Rule, Rules
from knowledge.citations import Excerpt, Quote
from korean.amounts import WON, amounts_in
from korean.writing import won

_SENTENCE_END = re.compile(r"\n|(?<=[가-힣)][.!]) ")
_YEAR = re.compile(r"(20\d\d) ?년")
_PROBATION = re.compile("수습|시용")

_HOURLY = re.compile(r"(?:시급|시간급|시간당 ?(?:임금|급여))[^\d.]{0,16}$")
_MONTHLY = re.compile(r"(?:월급|월 ?급여|월 ?임금)[^\d.]{0,16}$")
_FULL_TIME = re.compile("40 ?시간|209 ?시간|전일제|풀타임")
_ONLY_A_PART = re.compile(r"[을를이가]? ?(?:가산|추가|인상|더|올|오[르릅른]|에서|→)")
_LEAST_WAGE = Fraction(1, 2)
"""A smaller share of the minimum is an addition to a wage, and no wage."""

_SHARE = re.compile(
    r"(?P<percent>\d+(?:\.\d+)?) ?(?:%|퍼센트)|100 ?분의 ?(?P<hundredths>\d+)|"
    r"(?P<times>\d(?:\.\d+)?) ?배|× ?(?P<factor>\d(?:\.\d+)?)(?![\d,])"
)
_EXTRA_HOURS = re.compile(
    r"(?:(?P<overtime>연장|시간 ?외|초과(?= ?근))|(?P<night>야간|심야)|(?P<holiday>휴일))"
    r"(?= ?(?:근[로무]|수당|가산|[·ㆍ,(/:]|[은는] |\d))|(?P<late>야근|잔업)|(?P<weekend>특근)"
)
_KINDS = {"late": "overtime", "weekend": "holiday"}
_NAMES = {"overtime": "연장근로", "night": "야간근로", "holiday": "휴일근로"}
_OF_PAY = re.compile("통상|시급|가산|할증")
_ADDED = re.compile(r"[을를]? ?(?:이상을? )?(?:가산|추가|더|할증)")
_OF_THE_MINIMUM = re.compile(r"최저 ?(?:임금|시급)액?의 ?$")


def shortfalls(text: str, today: date) -> Iterator[Excerpt]:
    """A sentence that names a year is held against that year's law."""
    for sentence in _SENTENCE_END.split(text):
        year = max(map(int, _YEAR.findall(sentence)), default=today.year)
        if BOOK.years[0] <= year <= today.year + 1:
            rules = BOOK.on(today) if year == today.year else BOOK.of_year(year)
            yield from (*_low_wages(sentence, rules), *_low_shares(sentence, rules))


def _low_wages(sentence: str, rules: Rules) -> Iterator[Excerpt]:
    if not re.search("시급|시간[급당]|월", sentence):
        return
    minimum = rules["minimum_wage"]
    share = rules["probation_wage"].rate() if _PROBATION.search(sentence) else Fraction(1)
    for amount in amounts_in(sentence):
        before = sentence[: amount.start]
        is_monthly = bool(_MONTHLY.search(before) and _FULL_TIME.search(sentence))
        if amount.unit != WON or not (is_monthly or _HOURLY.search(before)) or _ONLY_A_PART.match(sentence, amount.end):
            continue
        label, least = ("월급", minimum.whole("monthly")) if is_monthly else ("시급", minimum.whole("hourly"))
        if least * _LEAST_WAGE <= amount.value < least * share:
            by_law = f"{rules.day.year}년 최저임금({label} {won(least)})" + (
                f"의 {percent(share)}" if share < 1 else ""
            )
            yield _excerpt(f"문서의 {label} {won(int(amount.value))}은 {by_law}보다 적어요.", minimum)


def _low_shares(sentence: str, rules: Rules) -> Iterator[Excerpt]:
    """Each share belongs to the hours that are named since the share before it."""
    since = 0
    for found in _SHARE.finditer(sentence):
        before, since = sentence[since : found.start()], found.end()
        hundredths = found["percent"] or found["hundredths"]
        share = Fraction(hundredths) / 100 if hundredths else Fraction(found["times"] or found["factor"])
        if _PROBATION.search(sentence) and _OF_THE_MINIMUM.search(before):
            if share < (least := rules["probation_wage"].rate()):
                said = f"수습 중에도 최저임금의 {percent(least)} 이상을 줘야 하는데, 문서는 {percent(share)}예요."
                yield _excerpt(said, rules["probation_wage"])
        elif _OF_PAY.search(sentence) and (kind := _kind_of_hours(before)):
            is_whole_pay = share >= 1 and not _ADDED.match(sentence, found.end()) and "가산" not in before
            yield from _low_premium(kind, share - is_whole_pay, rules)


def _kind_of_hours(words: str) -> str:
    named = [found.lastgroup or "" for found in _EXTRA_HOURS.finditer(words)]
    return _KINDS.get(named[0], named[0]) if named else ""


def _low_premium(kind: str, premium: Fraction, rules: Rules) -> Iterator[Excerpt]:
    rule = rules["premiums"]
    least = Fraction(rule.scale(kind).bands[0][1]) if kind == "holiday" else rule.rate(kind)
    if 0 < premium < least:
        staff = rules["covered_workplace"].whole("staff")
        by_law = f"법정 기준({percent(least)} 이상, 상시 {staff}명 이상 사업장)"
        yield _excerpt(f"문서의 {_NAMES[kind]} 가산율 {percent(premium)}는 {by_law}보다 낮아요.", rule)


def _excerpt(text: str, rule: Rule) -> Excerpt:
    return Excerpt(quote=Quote(text=text), source=rule.source)
