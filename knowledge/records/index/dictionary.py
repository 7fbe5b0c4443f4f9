"""The dictionary of names that a message is looked up in."""

import re
from collections.abc import Iterable, Iterator
from enum import StrEnum
from itertools import chain
from operator import itemgetter

from sqlalchemy import Connection

from knowledge.records import tables
from knowledge.records.table_kinds import Record
from knowledge.records.written_names import number_key
from korean.folding import squeezed

ITEM_FIELDS = ("category", "name", "model", "maker")
LONGEST_KEY = 60

_MARKED_NAMESAKE = re.compile(r"([가-힣]{2,5})[a-z\d]")
_KOREAN_NAME = re.compile(r"(?:남궁|황보|제갈|선우|독고|[가-힣])([가-힣]{2})")
_NEXT_DUTY = re.compile(r"[,;·]|(?<=[가-힣])\s*/")
_EXTENSION = re.compile(r"\D*(\d{2,5})\D*")
_KIND_OF_PLACE = re.compile(
    r"(?<=\w\w)(?:\d?공장|사업장|물류센터|센터|사옥|오피스|캠퍼스|현장|지점|지사|연구소|사무소|본사|호텔|리조트|병원|매장|점)$"
)
_TOWN = re.compile("[가-힣]{2}(?=[가-힣]{2})")
"""People call 강릉리조트 by its town, and most towns have two syllables."""
_BETWEEN_WORDS = re.compile(r"[\s()\[\]/,>]+")
_DISTINCT_WORD = re.compile(r"[a-z]+\d\w+|[a-z]{7,}")


class NameSort(StrEnum):
    """What a key is. Some count as a name only where the words around them say so."""

    PERSON = "person"
    NICKNAME = "nickname"
    GIVEN_NAME = "given_name"
    NUMBER = "number"
    OUTSIDE_ROSTER = "outside_roster"
    TITLE = "title"
    JOB = "job"
    DUTY = "duty"
    TEAM = "team"
    TEAM_STEM = "team_stem"
    ITEM = "item"
    ITEM_WORD = "item_word"
    ASSET_PLACE = "asset_place"
    WORK_PLACE = "work_place"
    PROJECT = "project"
    PROJECT_WORD = "project_word"
    CLIENT = "client"


Entry = tuple[str, NameSort, int]
"""A key, its sort, and the id of the person, team or project (0 for the other sorts)."""


def write_names(connection: Connection, source: str, entries: Iterable[Entry]) -> None:
    rows = (
        {"key": key, "sort": sort.value, "target": target, "source": source}
        for key, sort, target in dict.fromkeys(entries)
        if 0 < len(key) <= LONGEST_KEY
    )
    tables.refill(connection, tables.names, rows, tables.names.c.source == source)


def index_people(connection: Connection, people: list[Record]) -> None:
    entries = [(key, sort, position) for position, person in enumerate(people) for key, sort in _known_as(person)]
    for field, sort in (("rank", NameSort.TITLE), ("role", NameSort.TITLE), ("job", NameSort.JOB)):
        titles = dict.fromkeys(squeezed(person[field]) for person in people)
        entries += [(key, sort, 0) for title in titles for key in (title, re.sub("^총(?=..[장인]$)", "", title))]
    entries += _place_entries(people, NameSort.WORK_PLACE)
    write_names(connection, "people", entries)


def name_keys(name: str) -> set[str]:
    """김민수B is also a 김민수, and a Western name may be written in either order."""
    key, words = squeezed(name), name.split()
    marked = _MARKED_NAMESAKE.fullmatch(key)
    return {key, marked[1] if marked else key, squeezed("".join(words[-1:] + words[:-1])) if name.isascii() else key}


def nickname_keys(nickname: str) -> set[str]:
    return {squeezed(each) for each in re.split(r"[,/]", nickname)} - {""}


def word_keys(text: str) -> list[str]:
    return [key for word in _BETWEEN_WORDS.split(text) if (key := squeezed(word))]


def _known_as(person: Record) -> Iterator[tuple[str, NameSort]]:
    yield from ((key, NameSort.PERSON) for key in name_keys(person["name"]))
    yield squeezed(person["email"]), NameSort.PERSON
    yield number_key(person["number"]), NameSort.NUMBER
    yield from ((key, NameSort.NICKNAME) for key in nickname_keys(person["nickname"]))
    if spelled := re.fullmatch(r"([a-z]{2,}[._-][a-z]{2,})\d*@.*", person["email"]):
        yield squeezed(spelled[1]), NameSort.NICKNAME
    if korean := _KOREAN_NAME.fullmatch(person["name"]):
        yield korean[1], NameSort.GIVEN_NAME
    elif " " in person["name"]:
        yield squeezed(person["name"].split()[0]), NameSort.NICKNAME
    duties = _NEXT_DUTY.split(f"{person['duties']},{person['job']}")
    yield from ((squeezed(duty)[:LONGEST_KEY], NameSort.DUTY) for duty in duties)
    if extension := _EXTENSION.fullmatch(person["phone"]):
        yield from ((f"내선{extension[1]}{counter}", NameSort.NICKNAME) for counter in ("", "번"))


def _place_entries(records: list[Record], sort: NameSort) -> Iterator[Entry]:
    for place in dict.fromkeys(record["location"] for record in records):
        keys = [squeezed(place), *word_keys(place)]
        if sort is NameSort.WORK_PLACE and (town := _TOWN.match(place)):
            keys.append(town[0])
        yield from ((key, sort, 0) for key in (*keys, *(_KIND_OF_PLACE.sub("", key) for key in keys)))


def index_items(connection: Connection, assets: list[Record]) -> list[int]:
    """Store each distinct make of asset once. Returns each asset's item id."""
    items: dict[tuple[str, ...], int] = {}
    ids = [items.setdefault(item, len(items)) for item in map(itemgetter(*ITEM_FIELDS), assets)]
    rows = (dict(zip(ITEM_FIELDS, item, strict=True), id=position) for item, position in items.items())
    tables.refill(connection, tables.items, rows)
    texts = dict.fromkeys(text for item in items for text in item)
    entries = (entry for text in texts for entry in _item_entries(text))
    write_names(connection, "assets", chain(entries, _place_entries(assets, NameSort.ASSET_PLACE)))
    return ids


def _item_entries(text: str) -> Iterator[Entry]:
    yield squeezed(text), NameSort.ITEM, 0
    for position, key in enumerate(word_keys(text)):
        distinct = (position == 0 and len(key) > 2 and not key.endswith("용")) or _DISTINCT_WORD.fullmatch(key)
        yield key, NameSort.ITEM if distinct else NameSort.ITEM_WORD, 0


def index_projects(connection: Connection, projects: list[Record]) -> None:
    entries = []
    for position, project in enumerate(projects):
        entries.append((squeezed(project["name"]), NameSort.PROJECT, position))
        entries += [(squeezed(project["code"]), NameSort.PROJECT, position)] * (not project["code"].isdigit())
        entries.append((squeezed(project["client"]), NameSort.CLIENT, 0))
        entries += [(key, NameSort.PROJECT_WORD, 0) for key in word_keys(project["name"])]
    write_names(connection, "projects", entries)
