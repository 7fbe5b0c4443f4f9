"""Whether a name that the records lack may be meant for one that they have."""

import unicodedata

from agents.directory.word_lists import synonyms, words
from knowledge.records.index.dictionary import word_keys
from knowledge.search.language.other_names import acronym_in
from korean.folding import squeezed
from korean.hangul import is_hangul
from korean.sounds import is_spelling_of, sounds_of

_LEAST_RATIO = 80
_FEWEST_SOUNDS = 2


def resembles(written: str, name: str) -> bool:
    """One holds the other, they differ in a few jamo, or one is the other in Korean."""
    from rapidfuzz.fuzz import ratio

    key, other = squeezed(written), squeezed(name)
    if min(len(key), len(other)) > 1 and (key in other or other in key):
        return True
    if any(is_rendering(key, word) for word in (other, *word_keys(name))):
        return True
    return ratio(unicodedata.normalize("NFD", key), unicodedata.normalize("NFD", other)) >= _LEAST_RATIO


def is_rendering(key: str, other: str) -> bool:
    """One is the other in another script: 플랫폼 and platform, or 재무 and finance."""
    if key.isascii() == other.isascii():
        return False
    alike = len(sounds_of(key)) >= _FEWEST_SOUNDS and sounds_of(key) == sounds_of(other)
    return alike or other in synonyms(key, words().teams)


def is_said_as(written: str, said: str) -> bool:
    """Whether an acronym is said so in Korean, as a word (포스) or letter by letter (피엠에스)."""
    latin = written.lower()
    return written.isupper() and is_hangul(said) and (acronym_in(said) == latin or is_spelling_of(said, latin))
