"""A document's history: where a new edition goes, bringing one back, removing one, and who may read each."""

import re
from dataclasses import replace
from datetime import date
from itertools import pairwise
from typing import Literal

from knowledge.documents import store
from knowledge.documents.store import Audience, Editions, StoredDocument
from knowledge.errors import refusal
from knowledge.records.faq import narrowest
from knowledge.scrubbing import rewrite, scrub
from knowledge.search.embeddings import drop_unused_embeddings
from knowledge.search.index.index_file import update_index
from knowledge.store import HISTORY_KEPT, Knowledge

Standing = Literal["in_force", "waiting", "earlier"]


def standing_of(edition: StoredDocument, editions: Editions, today: date) -> Standing:
    current = store.in_force(editions, today)
    if current and current.key == edition.key:
        return "in_force"
    return "waiting" if edition.waits(today) else "earlier"


def is_older(one: StoredDocument, other: StoredDocument) -> bool:
    """By the day of revision, else the day it starts, else the year in its title. False if none of them tells."""
    for mine, theirs in ((one.revised, other.revised), (one.starts_on, other.starts_on)):
        if mine and theirs and mine != theirs:
            return mine < theirs
    return 0 < title_year(one) < title_year(other)


def title_year(document: StoredDocument) -> int:
    return max(map(int, re.findall(r"(?<!\d)(?:19|20)\d\d(?!\d)", document.own_title)), default=0)


def place(editions: list[StoredDocument], new: StoredDocument, today: date, *, by_date: bool = True) -> None:
    """Put it last, but before those that are dated later or are still to come."""

    def follows(other: StoredDocument) -> bool:
        return (other.waits(today) and not new.waits(today)) or (by_date and is_older(new, other))

    at = len(editions)
    while at and follows(editions[at - 1]):
        at -= 1
    editions.insert(at, new)


def give_audience(editions: list[StoredDocument], chosen: StoredDocument, audience: Audience, today: date) -> None:
    """Narrowing applies to every edition, and widening only to this one and to future ones with the same marks.

    An earlier edition may hold what was taken out before the document was opened up.
    """
    for at, each in enumerate(editions):
        is_alike = each.waits(today) and (each.audience, each.mark) == (chosen.audience, chosen.mark)
        given = audience if each.key == chosen.key or is_alike else narrowest(each.audience, audience)
        editions[at] = replace(each, audience=given)


def set_audience(knowledge: Knowledge, title: str, audience: Audience) -> StoredDocument:
    """Returns the document as it was."""
    today = knowledge.today()
    before = store.leading(store.editions_titled(knowledge, title), today)
    if before.kind == "law":
        raise refusal("statutes_are_public")
    with store.changing(knowledge, before.id) as editions:
        give_audience(editions, before, audience, today)
    return before


def restore_edition(knowledge: Knowledge, title: str, key: str = "") -> StoredDocument:
    """Put an edition in force now: without `key`, the one before the present. The present one stays in the history."""
    today = knowledge.today()
    with store.changing(knowledge, store.editions_titled(knowledge, title)[0].id) as editions:
        earlier = [each for each in editions if standing_of(each, editions, today) == "earlier"]
        if not key and not earlier:
            raise refusal("nothing_earlier", what=title)
        chosen = _edition(editions, key) if key else earlier[-1]
        editions.remove(chosen)
        chosen = replace(chosen, placed_on=today, starts_on=None if chosen.waits(today) else chosen.starts_on)
        place(editions, chosen, today, by_date=False)
    follow_the_store(knowledge)
    return chosen


def remove_document(knowledge: Knowledge, title: str, key: str = "") -> StoredDocument:
    """Erase one edition, or without `key` all of them. Nothing brings them back."""
    found = store.editions_titled(knowledge, title)
    removed = _edition(found, key) if key else store.leading(found, knowledge.today())
    with store.changing(knowledge, removed.id) as editions:
        editions[:] = [each for each in editions if key and each.key != key]
    follow_the_store(knowledge)
    return removed


def expire_editions(knowledge: Knowledge) -> None:
    """Erase the editions that were replaced longer ago than the history is kept."""
    today = knowledge.today()
    for found in store.list_editions(knowledge):
        if _expired(found, today):
            with store.changing(knowledge, found[0].id) as editions:
                gone = _expired(editions, today)
                editions[:] = [each for each in editions if each.key not in gone]


def follow_the_store(knowledge: Knowledge) -> None:
    """Bring the index up to date, and clear removed text out of the files."""
    drop_unused_embeddings(knowledge)
    update_index(knowledge)
    rewrite(knowledge.folder.glob("knowledge.sqlite"))
    scrub(knowledge.folder)


def _expired(editions: Editions, today: date) -> set[str]:
    return {
        each.key
        for each, after in pairwise(editions)
        if all(not day or day + HISTORY_KEPT < today for day in (each.placed_on, after.placed_on, after.starts_on))
    }


def _edition(editions: Editions, key: str) -> StoredDocument:
    for edition in editions:
        if edition.key == key:
            return edition
    raise refusal("no_such_version", key=key)
