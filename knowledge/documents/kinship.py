"""Whether a file is a new edition of a stored document, another document, or something that only a person can tell."""

import re
from collections.abc import Iterator
from difflib import SequenceMatcher
from enum import IntEnum
from pathlib import PurePath
from typing import NamedTuple

from knowledge.documents.document import SectionRole
from knowledge.documents.editions import is_older
from knowledge.documents.likeness import DocumentWording
from knowledge.documents.store import StoredDocument, document_id, has_title
from knowledge.documents.structure.title_and_date import plain_title
from korean.folding import squeezed

_ALIKE, _MUCH_ALIKE = 0.5, 0.7
_KIND_OF_BOOK = re.compile(
    r"에관한|운영|관리|지급|지원|제도|규정|규칙|지침|세칙|내규|요령|기준|정책|안내서?|가이드|매뉴얼|\d{4}년?도?"
)
_PART = re.compile(r"\((\d\d?)\)")
_REPEALS = re.compile(r"폐지|대체|제명|명칭")


class Kinship(IntEnum):
    NONE = 0
    UNCLEAR = 1
    EDITION = 2


class WordedDocument(NamedTuple):
    document: StoredDocument
    wording: DocumentWording


def kinship(new: WordedDocument, old: WordedDocument, *, side_by_side: bool) -> Kinship:
    """`side_by_side`: both files are in this import, so the order in which they came says nothing."""
    mine, theirs = new.document, old.document
    same_title = share_title(mine, theirs)
    ordered = is_older(mine, theirs) or is_older(theirs, mine)
    if same_title and mine.text_digest == theirs.text_digest:
        return Kinship.EDITION
    if mine.kind == "law":
        return Kinship.EDITION if same_title else Kinship.NONE
    likeness = new.wording.likeness(old.wording)
    if mine.source and mine.source == theirs.source and not side_by_side and (same_title or likeness >= _MUCH_ALIKE):
        return Kinship.EDITION
    if mine.mark and not theirs.mark and theirs.audience != "hr":  # such as HR's draft of what all staff read
        return Kinship.UNCLEAR if same_title or likeness >= _ALIKE else Kinship.NONE
    if same_title:
        is_alike = likeness >= _ALIKE or new.wording.overlap(old.wording) >= _MUCH_ALIKE
        is_clear = is_alike and (ordered or not side_by_side) and not _names_set_apart(new, old, ordered=ordered)
        return Kinship.EDITION if is_clear else Kinship.UNCLEAR
    if ordered and likeness >= _ALIKE and (_repeals(new, old) or _repeals(old, new)):
        return Kinship.EDITION
    if ordered and likeness >= _MUCH_ALIKE and _title_fits(new, old) and _title_fits(old, new):
        return Kinship.EDITION
    return Kinship.UNCLEAR if likeness >= _ALIKE or _repeals(new, old) else Kinship.NONE


def is_copy(new: WordedDocument, old: WordedDocument) -> bool:
    """Close enough that whoever may not read the one should not be given the other."""
    return _titles_are_close(new.document, old.document) or new.wording.overlap(old.wording) >= _ALIKE


def share_title(new: StoredDocument, old: StoredDocument) -> bool:
    return has_title(old, new.own_title) or document_id(old.kind, old.own_title) == document_id(new.kind, new.own_title)


def _titles_are_close(new: StoredDocument, old: StoredDocument) -> bool:
    shorter, longer = sorted((_subject(new.own_title), _subject(old.own_title)), key=len)
    return share_title(new, old) or (len(shorter) >= 2 and shorter in longer and len(longer) <= 2 * len(shorter))


def _subject(title: str) -> str:
    return _KIND_OF_BOOK.sub("", squeezed(title))


def _own_words(mine: str, theirs: str) -> Iterator[str]:
    """What the first name has and the second lacks, two letters at a time."""
    for change, start, end, _, _ in SequenceMatcher(None, mine, theirs).get_opcodes():
        if change != "equal":
            yield from (mine[at : min(at + 2, end)] for at in range(start, end, 2))


def _title_fits(one: WordedDocument, other: WordedDocument) -> bool:
    """This title's words are about as common in the other text: 여비 in a 출장 규정, but not 계약직 in 취업규칙."""
    words = _own_words(_subject(one.document.own_title), _subject(other.document.own_title))
    mine, theirs = one.wording.letters, other.wording.letters
    return all(mine.count(word) * 2 < theirs.count(word) * 3 for word in words)


def _names_set_apart(new: WordedDocument, old: WordedDocument, *, ordered: bool) -> bool:
    """Files of one title may be named for different places or parts: 주차 안내_공장, 기숙사 규정(2)."""
    parts = [_PART.findall(each.document.name) for each in (new, old)]
    if all(parts) and parts[0] != parts[1]:
        return True
    for one, other in ((new, old), (old, new)):
        known = _subject(other.document.name) + _subject(one.document.own_title)
        for word in re.findall("[가-힣]{2,}", plain_title(PurePath(one.document.name).stem.replace("_", " "))):
            for own in _own_words(_subject(word), known):
                is_its_subject = own in one.wording.everything and own not in other.wording.everything
                if own not in known and (is_its_subject or not ordered):
                    return True
    return False


def _repeals(one: WordedDocument, other: WordedDocument) -> bool:
    """Its 부칙 says that it takes the other's place: "종전의 여비규정은 폐지한다"."""
    title, own = squeezed(other.document.own_title), squeezed(one.document.own_title)
    closing = (each.text for each in one.wording.sections if each.role is SectionRole.ADDENDUM)
    lines = (squeezed(line).replace(own, "") for text in closing for line in text.split("\n"))
    return any(title in line and _REPEALS.search(line) for line in lines)
