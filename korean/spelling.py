"""Slips of the finger."""

import re
from collections.abc import Iterable

from korean.hangul import is_hangul, jamo

_SOUND_ALIKE = ({"ㅐ", "ㅔ"}, {"ㅒ", "ㅖ"}, {"ㅙ", "ㅚ", "ㅞ"}, {"ㅔ", "ㅖ"})
_SHIFT_MISSED = re.compile("[잇앗엇엿햇됏겟왓갓낫](?=[어나는음습지죠냐니던을])|썻|(?<![가-힣])잇(?![가-힣])")
_PLAYFUL_ENDING = re.compile(r"(?:(?<=[나까해돼에예네데어])|(?<=[인은는한건]가))[여용욤염](?=\s*(?:[?!.~ㄱ-ㅣ]|$))")


def with_usual_endings(text: str) -> str:
    """되나여 and 되나용 as 되나요, at the end of a sentence."""
    return _PLAYFUL_ENDING.sub("요", text)


def with_double_finals(text: str) -> str:
    """잇어요 and 남앗나 as 있어요 and 남았나: the shift key was missed. Every letter keeps its place."""
    return _SHIFT_MISSED.sub(lambda slip: chr(ord(slip[0]) + 1), text)  # in Unicode, final ㅆ follows ㅅ


class NearSpellings:
    """Finds the word that was meant when one letter of one syllable is off: 종부새, 육아휴짘.

    In a word of two syllables most slips make another word, so there only a like-sounding vowel counts.
    """

    def __init__(self, words: Iterable[str]) -> None:
        self._by_kept: dict[tuple[int, str, str], list[str]] = {}
        """One slip leaves half of a word as it was, so each word is filed under its length and either half."""
        for word in words:
            if len(word) > 1 and is_hangul(word):
                for key in _halves(word):
                    self._by_kept.setdefault(key, []).append(word)

    def meant_by(self, typed: str) -> str | None:
        """None unless exactly one other word is that near."""
        near = set()
        for key in _halves(typed):
            for word in self._by_kept.get(key, ()):
                off = [pair for pair in zip(typed, word, strict=True) if pair[0] != pair[1]]
                if len(off) == 1 and is_hangul(off[0][0]) and _is_slip(*off[0], must_sound_alike=len(word) == 2):
                    near.add(word)
        return near.pop() if len(near) == 1 else None


def _halves(word: str) -> tuple[tuple[int, str, str], ...]:
    half = len(word) // 2
    return (len(word), word[:half], ""), (len(word), "", word[half:])


def _is_slip(typed: str, meant: str, *, must_sound_alike: bool) -> bool:
    differences = [{one, other} for one, other in zip(jamo(typed), jamo(meant), strict=True) if one != other]
    if len(differences) != 1:
        return False
    return not must_sound_alike or any(differences[0] <= alike for alike in _SOUND_ALIKE)
