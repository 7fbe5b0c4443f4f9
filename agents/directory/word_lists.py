"""The word lists in `word_lists.yml`."""

from collections.abc import Iterable
from functools import cache, cached_property
from pathlib import Path

from korean.word_lists import NO_WORDS, Items, WordFile, Words
from korean.yaml_files import read_yaml


class ItemWords(WordFile):
    words: Words
    includes: Words = NO_WORDS
    distinct: bool = False


class DirectoryWords(WordFile):
    surnames: str
    common_surnames: str
    double_surnames: Items
    given_syllables: str
    last_syllables: str
    not_names: Words
    not_teams: Words
    not_items: Words
    items: list[ItemWords]
    item_qualifiers: list[Words]
    accessories: Items
    not_duties: Words
    duties: list[Words]
    teams: list[Words]
    office_functions: Words
    kinds_of_place: Words
    titles: list[Words]
    jobs: list[Words]
    job_qualifiers: list[Words]
    employments: list[Words]
    ladders: list[Words]
    any_head: Words
    plain_titles: Words

    @cached_property
    def item_words(self) -> dict[str, ItemWords]:
        """The first line that has each word."""
        return {key: item for item in reversed(self.items) for key in item.words}

    def is_item(self, key: str) -> bool:
        return key in self.item_words

    def is_job(self, key: str) -> bool:
        return any(key in group for group in self.jobs)


def synonyms(key: str, groups: Iterable[Words]) -> list[str]:
    return next((group.keys for group in groups if key in group), [key])


@cache
def words() -> DirectoryWords:
    return read_yaml(Path(__file__).with_suffix(".yml"), DirectoryWords)
