"""The word lists in `word_lists.yml`."""

from functools import cache
from pathlib import Path

import yaml
from pydantic import BaseModel


class ItemWords(BaseModel):
    words: list[str]
    includes: list[str] = []
    distinct: bool = False


class Words(BaseModel):
    surnames: str
    common_surnames: str
    double_surnames: tuple[str, ...]
    given_syllables: str
    last_syllables: str
    syllables_before_eun: str
    not_names: frozenset[str]
    not_teams: frozenset[str]
    not_topics: frozenset[str]
    not_items: frozenset[str]
    items: list[ItemWords]
    item_qualifiers: list[list[str]]
    accessories: tuple[str, ...]
    not_duties: frozenset[str]
    duties: list[list[str]]
    teams: list[list[str]]
    titles: list[list[str]]
    jobs: list[list[str]]
    job_qualifiers: list[list[str]]
    heads: frozenset[str]
    any_head: frozenset[str]

    def is_item(self, key: str) -> bool:
        return any(key in item.words for item in self.items)

    def is_job(self, key: str) -> bool:
        return any(key in group for group in self.jobs)


def synonyms(key: str, groups: list[list[str]]) -> list[str]:
    return next((group for group in groups if key in group), [key])


@cache
def words() -> Words:
    text = Path(__file__).with_suffix(".yml").read_text(encoding="utf-8")
    return Words.model_validate(yaml.load(text, Loader=yaml.CSafeLoader))
