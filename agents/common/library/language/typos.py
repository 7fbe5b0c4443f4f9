"""Slips of the finger, such as 육아휴짘. Only an unusual syllable is taken for one, or 데이트 would be 데이터."""

from collections import defaultdict
from collections.abc import Iterable

_LENGTHS = range(6, 2, -1)  # in a shorter word, a slip makes another word
_FINALS, _VOWELS = 28, 21


class Typos:
    def __init__(self, words: Iterable[str], usual: Iterable[str]) -> None:
        """A slip is corrected to one of `words`. No syllable of `usual` is a slip."""
        self._usual = set("".join(usual))
        self._by_initials: dict[tuple[int, ...], list[str]] = defaultdict(list)
        for word in words:
            if len(word) in _LENGTHS and min(word) >= "가":
                self._by_initials[_initials(word)].append(word)

    def corrected(self, word: str) -> str:
        """With one wrong vowel or final consonant in its beginning put right."""
        slip = next((at for at, syllable in enumerate(word) if syllable not in self._usual), None)
        if slip is None or min(word) < "가":
            return word
        for typed in (word[:length] for length in _LENGTHS if slip < length <= len(word)):
            for right in self._by_initials.get(_initials(typed), ()):
                if typed.replace(typed[slip], right[slip]) == right and _are_close(typed[slip], right[slip]):
                    return right + word[len(right) :]
        return word


def _initials(word: str) -> tuple[int, ...]:
    return tuple((ord(syllable) - ord("가")) // (_FINALS * _VOWELS) for syllable in word)


def _are_close(one: str, other: str) -> bool:
    (vowel, final), (other_vowel, other_final) = (divmod(ord(each) - ord("가"), _FINALS) for each in (one, other))
    return vowel == other_vowel or final == other_final
