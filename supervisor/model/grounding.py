"""Holding a model to the person's own words: it may move an amount or a name, but never make one up or lose one."""

import re
from collections.abc import Iterator, Sequence
from decimal import Decimal

from agents.common.arguments import Count, Kind, Money, Name, Year
from agents.common.core import Mention
from agents.common.reading.amounts import FOREIGN, Amount, amounts_in
from agents.common.tasks import Call
from supervisor.turn import Turn

_MONTHLY = re.compile(r"월|달|month", re.IGNORECASE)
_YEARLY = re.compile(r"연|년|해|year|annual", re.IGNORECASE)
_YEARS_AGO = {-1: r"내년|next year", 1: r"작년|지난\s?해|전년|last year", 2: r"재작년|지지난\s?해|two years ago"}
_HALVES = re.compile(r"반반|절반|반씩|5\s?[:대]\s?5|half", re.IGNORECASE)
_COUNTED_BY_LISTING = ("명", "채", "쪽")  # "아내와 어머니" is two people without a numeral
_SMALLEST_BARE_SUM = 100  # a bare 350 is money, and a bare 35 may be anything


def flaw_in_plan(turn: Turn, planned: Sequence[tuple[str, str]]) -> str | None:
    """Why the model's (specialist, sub-question) pairs cannot be used, in Korean."""
    known = _sums_said(turn)
    questions = [question for _, question in planned]
    for question in questions:
        if any(amount.money and not known & set(amount.readings) for amount in amounts_in(question)):
            return "모델이 질문에 없는 금액을 만들어 냈어요."
        if any(_is_invented(mention, turn, questions) for mention in _mentions(question, turn)):
            return "모델이 질문에 없는 이름을 만들어 냈어요."
    if turn.reading and turn.reading.sure:
        expected = {task.agent for task in turn.read_tasks if turn.sort_of(task) in ("calculation", "lookup")}
        kept = {value for question in questions for amount in amounts_in(question) for value in amount.readings}
        lost = any(amount.money and not kept & set(amount.readings) for amount in amounts_in(turn.text))
        if expected - {agent for agent, _ in planned} or (expected and lost):
            return "모델이 질문의 일부를 빠뜨렸어요."
    return None


def flaw_in_call(turn: Turn, call: Call) -> str | None:
    """Why a call that a model made or worded cannot be used, in Korean."""
    tool = turn.tool(call)
    read = [task.call for task in turn.read_tasks if task.call and task.agent == call.agent]
    calculates = any(turn.tool(each).sort == "calculation" for each in (call, *read))
    if calculates and turn.reading and turn.reading.sure and read and call not in read:
        return "모델이 읽은 내용이 내장 해석기가 확실히 읽은 내용과 달라요."
    trusted = [*read, *(earlier.call for earlier in turn.history)]
    for name, value in call.arguments.items():
        kind = tool.kinds[name]
        for item in _items(value):
            carried = any(item in _items(other.arguments.get(name)) for other in trusted)
            if not carried and not _was_said(item, kind, turn):
                return f"모델이 질문에 없는 값을 넣었어요({kind.label})."
    return None


def unused_amounts(turn: Turn) -> list[str]:
    """The message's sums that went into no calculation and no other part's question, as they were written."""
    used: set[object] = set()
    for job in turn.jobs:
        if job.task.call and turn.sort_of(job.task) == "calculation" and job.answer and job.answer.status == "answered":
            numbers = [n for value in job.task.call.arguments.values() for n in _items(value) if isinstance(n, int)]
            used |= {form for number in numbers for form in (number, number * 12, number // 12)}
        else:
            used |= {value for amount in amounts_in(job.task.question) for value in amount.readings}
    named = " ".join(word for job in turn.jobs for word in job.task.unused)
    unused = [a for a in amounts_in(turn.text) if _is_sum(a) and not used & {abs(value) for value in a.readings}]
    return [written for amount in unused if (written := turn.text[amount.start : amount.end]) not in named]


def _is_sum(amount: Amount) -> bool:
    return amount.money or amount.unit == FOREIGN or (not amount.unit and amount.value >= _SMALLEST_BARE_SUM)


def _words_said(turn: Turn) -> str:
    return "\n".join([*(earlier.question for earlier in turn.history), turn.text])


def _sums_said(turn: Turn) -> set[int]:
    said = [amount for amount in amounts_in(_words_said(turn)) if amount.money or not amount.unit]
    carried = [n for earlier in turn.history for value in earlier.call.arguments.values() for n in _items(value)]
    return {0, *(value for amount in said for value in amount.readings), *(n for n in carried if isinstance(n, int))}


def _was_said(value: object, kind: Kind, turn: Turn) -> bool:
    words = _words_said(turn)
    if isinstance(kind, Name):
        return not any(_is_invented(mention, turn, [str(value)]) for mention in _as_mentions(str(value), kind, turn))
    if not isinstance(kind, Money | Count | Year):
        return True
    if not isinstance(value, int | float):
        return False
    if isinstance(kind, Money):
        sums = _sums_said(turn)
        if kind.per == "year" and _MONTHLY.search(words):
            sums |= {amount * 12 for amount in sums}
        if kind.per == "month" and _YEARLY.search(words):
            sums |= {amount // 12 for amount in sums}
        return value in sums or (isinstance(value, int) and -value in sums and bool(re.search("손[실해]|loss", words)))
    numbers = {amount.value for amount in amounts_in(words) if not amount.money}
    if isinstance(kind, Year) or kind.unit == "년생":
        today = turn.scope.today.year
        spoken = {today - ago for ago, pattern in _YEARS_AGO.items() if re.search(pattern, words, re.IGNORECASE)}
        return value in {today, *spoken} or bool({Decimal(value), Decimal(value) % 100} & numbers)
    halves = kind.unit == "%" and value * 2 == 100 and bool(_HALVES.search(words))
    return kind.unit in _COUNTED_BY_LISTING or halves or value == 0 or Decimal(str(value)) in numbers


def _mentions(text: str, turn: Turn) -> Iterator[Mention]:
    for specialist in turn.specialists:
        if specialist.mentions:
            yield from specialist.mentions(text, turn.scope)


def _as_mentions(value: str, kind: Name, turn: Turn) -> list[Mention]:
    return list(_mentions(value, turn)) or [Mention(0, len(value), kind.of, value, known=False)]


def _is_invented(mention: Mention, turn: Turn, wordings: Sequence[str]) -> bool:
    """A name that the person did not write may be a translation (laptop, 노트북) that the records know.

    It may not be a person's, an unknown one, or stand in for another of its sort that they did write.
    """
    arguments = [str(value) for earlier in turn.history for value in earlier.call.arguments.values()]
    if _squeezed(mention.value) in _squeezed(" ".join([_words_said(turn), *arguments])):
        return False
    written = [other.value for other in _mentions(turn.text, turn) if other.of == mention.of]
    if mention.value in written:
        return False
    kept = _squeezed(" ".join(wordings))
    return not mention.known or mention.of == "person" or any(_squeezed(name) not in kept for name in written)


def _squeezed(text: str) -> str:
    return re.sub(r"\s", "", text).lower()


def _items(value: object) -> list[object]:
    return value if isinstance(value, list) else [value]
