"""The articles to which a 부칙 gives a starting day of their own: 다만, 제3조는 2029년 1월 1일부터 시행한다."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from datetime import date

from knowledge.documents.document import Section, SectionRole
from knowledge.search.language.article_numbers import labels_in
from korean.dates import DATE, dates_in
from korean.periods import months_on

_DAY = re.compile(rf"{DATE.pattern}|(?P<count>\d\d?) ?(?P<unit>개월|년)이? (?:경과한|지난) 날")
_STARTS = re.compile(r"[. ]*(?:\(.\) ?)?(?:자?로?부터|자로|이후|에? ?시행|$)")
_OF_ANOTHER_TEXT = re.compile(r"(?:[」』]|[가-힣]법|법률|시행령|부칙) ?제? ?\d+ ?조(?:의 ?\d+)?")
_RANGE = re.compile(r"(\d+) ?조 ?(?:부터|내지|[~∼]) ?제? ?(\d+) ?조")
_CHAPTER = re.compile(r"제 ?(\d+) ?장")
_LEAD_IN = re.compile(r"^.*(?:다만|단,|하되|하고|하며|부터,)[, ]*|^\d+\. ")
_LONGEST_SUBJECT = 60


@dataclass(frozen=True, slots=True)
class LateStart:
    day: date
    subject: str
    """In the words of the 부칙: 제3조 제2항의 개정규정."""


def late_starts_in(sections: Sequence[Section]) -> dict[str, LateStart]:
    """The latest for each label, as `labels_in` spells it."""
    closing = (each for each in sections if each.role is SectionRole.ADDENDUM or each.heading in ("시행", "시행일"))
    stated = sorted((start for section in closing for start in _stated(section)), key=lambda start: start.day)
    return {label: _shortened(start) for start in stated for label in _labels(start.subject, sections)}


def _stated(section: Section) -> Iterator[LateStart]:
    enacted = next((found.day for found in dates_in(f"{section.chapter} {section.heading} {section.text}")), None)
    for sentence in re.split(r"(?<=다\.)\s+|\n", section.text) if re.search("시행|적용", section.text) else ():
        end = 0
        for found in _DAY.finditer(sentence):
            subject, end = _LEAD_IN.sub("", sentence[end : found.start()]), found.end()
            if found["count"]:
                day = enacted and months_on(enacted, int(found["count"]) * (12 if found["unit"] == "년" else 1))
            else:
                day = next((each.day for each in dates_in(found[0])), None)
            if day and _STARTS.match(sentence, end) and not re.search("불구|제외", subject):
                yield LateStart(day, re.sub(r"(?:[은는] [^제별]*|[은는:： ]+)$", "", subject.strip()))


def _labels(subject: str, sections: Sequence[Section]) -> Iterator[str]:
    own = _OF_ANOTHER_TEXT.sub(" ", subject)
    yield from labels_in(own)
    ranges, chapters = _RANGE.findall(own), set(_CHAPTER.findall(own))
    for section in sections if ranges or chapters else ():
        number = re.fullmatch(r"제(\d+)조.*", section.label)
        in_range = number and any(int(first) <= int(number[1]) < int(last) for first, last in ranges)
        if in_range or chapters.intersection(_CHAPTER.findall(section.chapter)):
            yield from labels_in(section.label)


def _shortened(start: LateStart) -> LateStart:
    return start if len(start.subject) <= _LONGEST_SUBJECT else LateStart(start.day, "이 조항의 전부나 일부")
