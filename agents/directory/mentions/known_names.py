"""Deciding which of the dictionary's hits are meant as names."""

import re
from collections.abc import Iterator, Sequence

from agents.common.core import Mention
from agents.common.records.index.dictionary import Sort
from agents.directory.mentions.dictionary_hits import Hit
from agents.directory.mentions.neighbours import ABOUT_PERSON, ABOUT_TEAM, BRACKET, HONORIFIC, ONLY_PARTICLES
from agents.directory.word_lists import words

_ENGLISH_LEAD_IN = re.compile(r"\b(?:is|does|about|of|to|has)\s+$", re.IGNORECASE)
_TEAM_WORD = re.compile(r"\s?(?:팀|부서(?!장))")
_HEAD_OR_MEMBER = re.compile(r"[장원](?!비)")
_WHO_HAS_IT = re.compile(
    r"[은는이가을를]?\s*(?:지금|현재|요즘)?\s*(?:누가\s*(?:갖|가지|가져|쓰|써|씀|들고|사용|보관)|어디에?\s*있|어딨|몇\s*대)"
)
_NAMES = {Sort.PERSON, Sort.NICKNAME, Sort.OUTSIDE_ROSTER}
_ITEMS = {Sort.ITEM, Sort.ITEM_WORD}
_SHORTEST_PLAIN_NAME = 3
_PARTICLE_SYLLABLES = tuple("도가를는에")
_EVERYONES_TITLES = ("팀원", "직원", "담당", "member", "manager")


def known_mentions(text: str, hits: Sequence[Hit]) -> Iterator[Mention]:
    """Candidates, which may overlap. Of two that are equally long, the earlier is the likelier."""
    for hit in hits:
        written = text[hit.start : hit.end]
        if Sort.TEAM in hit.sorts or (Sort.TEAM_STEM in hit.sorts and _is_team_stem(text, hit)):
            yield _team(text, hit)
        if _is_person(text, hit):
            yield person_mention(text, hit.start, hit.end, known=True)
        if Sort.PROJECT in hit.sorts and len(hit.key) > 1:
            yield Mention(hit.start, hit.end + _closing_bracket(text, hit), "project", written)
        is_item = Sort.ITEM in hit.sorts or (Sort.ITEM_WORD in hit.sorts and _WHO_HAS_IT.match(text, hit.end))
        if is_item and _may_be_item(hit):
            yield _item(text, hit, hits)
        if Sort.TITLE in hit.sorts and _may_be_title(text, hit):
            yield Mention(hit.start, hit.end + text.startswith("님", hit.end), "title", written)


def person_mention(text: str, start: int, end: int, *, known: bool) -> Mention:
    """The name, with any bracket, title and 님 that follow it."""
    for attachment in (BRACKET, HONORIFIC, BRACKET):
        if attached := attachment.match(text, end):
            end = attached.end()
    return Mention(start, end, "person", re.sub(r"(?<=..)\s?님|(?<=..)\s?씨$", "", text[start:end]), known)


def stands_alone(text: str, start: int, end: int) -> bool:
    """The whole message is this stretch, as in the follow-up `그럼 영업은?`."""
    return text[:start].strip() in ("", "그럼", "그러면") and bool(ONLY_PARTICLES.match(text, end))


def _is_person(text: str, hit: Hit) -> bool:
    written = text[hit.start : hit.end]
    addressed = bool(HONORIFIC.match(text, hit.end))
    if (
        written.isdigit()
        or len(hit.key) < 2
        or (not written.isascii() and re.search(r"[가-힣]\W+[가-힣]", written) and not addressed)
    ):
        return False
    if not hit.sorts & _NAMES:
        return Sort.GIVEN_NAME in hit.sorts and hit.key not in words().not_names and _is_called(text, hit.end)
    asked_about = addressed or bool(ABOUT_PERSON.match(text, hit.end)) or stands_alone(text, hit.start, hit.end)
    if not written.isascii():
        ordinary = hit.key in words().not_names or hit.key.endswith(_PARTICLE_SYLLABLES)
        return asked_about or (Sort.PERSON in hit.sorts and len(hit.key) >= _SHORTEST_PLAIN_NAME and not ordinary)
    # Max, An and Will are also English words.
    if written.isalpha():
        capital = written[0].isupper()
        in_english = re.match(r"\s+[A-Za-z]", text[hit.end :])
        return (asked_about and (capital or not in_english)) or (
            capital and bool(_ENGLISH_LEAD_IN.search(text, 0, hit.start))
        )
    return True


def _is_called(text: str, end: int) -> bool:
    honorific = HONORIFIC.match(text, end)
    return bool(honorific and honorific[0].strip() in ("님", "씨"))


def _is_team_stem(text: str, hit: Hit) -> bool:
    return bool(ABOUT_TEAM.match(text, hit.end)) or (len(hit.key) > 3 and stands_alone(text, hit.start, hit.end))


def _team(text: str, hit: Hit) -> Mention:
    """In 영업팀장 and 영업 팀원, 팀 belongs to the word that follows."""
    team_word = None if Sort.TEAM in hit.sorts else _TEAM_WORD.match(text, hit.end)
    end = team_word.end() if team_word else hit.end
    value = text[hit.start : end]
    if value.endswith("팀") and _HEAD_OR_MEMBER.match(text, end):
        end = len(text[: end - 1].rstrip())
    return Mention(hit.start, end, "team", value)


def _closing_bracket(text: str, hit: Hit) -> bool:
    return "(" in text[hit.start : hit.end] and text.startswith(")", hit.end)


def _may_be_title(text: str, hit: Hit) -> bool:
    spaced = re.search(r"[가-힣]\s", text[hit.start : hit.end])
    return hit.key not in _EVERYONES_TITLES and not spaced and not text.startswith("팀", hit.end)


def _may_be_item(hit: Hit) -> bool:
    return len(hit.key) > 1 and not hit.key.isdigit() and hit.key not in words().not_items


def _item(text: str, hit: Hit, hits: Sequence[Hit]) -> Mention:
    """The item, with the words beside it that narrow it: 백업 서버, 맥북 프로 14."""
    start, end = hit.start, hit.end
    parts = [other for other in hits if other.sorts & _ITEMS and other.key not in words().not_items]
    for other in parts:
        counted = other.key.isdigit() and re.match(r"\s?[대개명년일쪽]", text[other.end :])
        if other.start >= end and text[end : other.start] in ("", " ") and not counted:
            end = other.end
    for other in reversed(parts):
        if other.end <= start and text[other.end : start] in ("", " ") and not other.key.isdigit():
            start = other.start
    return Mention(start, end, "item", text[start:end])
