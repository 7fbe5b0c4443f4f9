"""The lists in `words/`, which mean the same to every tool."""

import re
from functools import cache
from pathlib import Path

from korean.endings import Ending, endings, tails
from korean.word_lists import Words
from korean.yaml_files import read_yaml

_ENGLISH_ENDING = re.compile(r"(?:'?s|es|e?d|ing|ly)?")
_LONGEST_WORD = 12


@cache
def shared_words(file: str) -> dict[str, Words]:
    return read_yaml(Path(__file__).parents[1] / "words" / f"{file}.yml", dict[str, Words])


@cache
def all_shared_words(file: str) -> frozenset[str]:
    return frozenset(key for words in shared_words(file).values() for key in words)


@cache
def _everyday_words(sort: str) -> frozenset[str]:
    return frozenset(shared_words("everyday")[sort]) if sort else all_shared_words("everyday")


def is_everyday(word: str, sort: str = "") -> bool:
    """Whether the word is an everyday one, or several run together, with nothing after it but particles and endings.

    With `sort`, a key of everyday.yml, the word must begin with one of that list.
    """
    word = word.lower()
    stems = (end for end in range(1, len(word) + 1) if word[:end] in _everyday_words(sort))
    return len(word) <= _LONGEST_WORD and any(_is_harmless_rest(word[end:], after_syllable=end == 1) for end in stems)


def _is_harmless_rest(rest: str, *, after_syllable: bool) -> bool:
    """After one syllable only a verb's ending counts, or any short word would pass: 자 + 가, 세 + 대."""
    if rest.isascii():
        return bool(_ENGLISH_ENDING.fullmatch(rest))
    if after_syllable and not rest.startswith(endings(Ending.AFTER_SHORT_STEM)):
        return False
    for end in range(1, len(rest) + 1):
        is_piece = (
            rest[:end] in tails()
            or rest[:end] in endings(Ending.AUXILIARIES)
            or (end > 1 and rest[:end] in all_shared_words("everyday"))
        )
        if is_piece and _is_harmless_rest(rest[end:], after_syllable=False):
            return True
    return False
