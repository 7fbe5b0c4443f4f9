"""Korean as every part needs it: syllables and slips of the finger for reading, particles and amounts for writing."""

import unicodedata
from collections.abc import Iterable, Iterator
from typing import NamedTuple

_INITIALS = "ㄱㄲㄴㄷㄸㄹㅁㅂㅃㅅㅆㅇㅈㅉㅊㅋㅌㅍㅎ"
_VOWELS = "ㅏㅐㅑㅒㅓㅔㅕㅖㅗㅘㅙㅚㅛㅜㅝㅞㅟㅠㅡㅢㅣ"
_FINALS = ("", *"ㄱㄲㄳㄴㄵㄶㄷㄹㄺㄻㄼㄽㄾㄿㅀㅁㅂㅄㅅㅆㅇㅈㅊㅋㅌㅍㅎ")
_SOUND_ALIKE = ({"ㅐ", "ㅔ"}, {"ㅒ", "ㅖ"}, {"ㅙ", "ㅚ", "ㅞ"}, {"ㅔ", "ㅖ"})

_AFTER_VOWEL = {"은": "는", "이": "가", "을": "를", "과": "와", "으로": "로", "이에요": "예요", "이라는": "라는"}
_FINAL_WHEN_SPOKEN = dict(zip("013678lmnr", "ㅇㄹㅁㄱㄹㄹㄹㅁㄴㄹ", strict=True))


class Jamo(NamedTuple):
    """The letters of one syllable. `final` is empty if it ends in its vowel."""

    initial: str
    vowel: str
    final: str = ""

    @property
    def syllable(self) -> str:
        row = _INITIALS.index(self.initial) * len(_VOWELS) + _VOWELS.index(self.vowel)
        return chr(ord("가") + row * len(_FINALS) + _FINALS.index(self.final))


def jamo(syllable: str) -> Jamo:
    row, final = divmod(ord(syllable) - ord("가"), len(_FINALS))
    initial, vowel = divmod(row, len(_VOWELS))
    return Jamo(_INITIALS[initial], _VOWELS[vowel], _FINALS[final])


def one_letter_away(syllable: str) -> list[str]:
    """Every other syllable that differs from this one in one letter."""
    letters = jamo(syllable)
    near = [
        *(letters._replace(initial=initial) for initial in _INITIALS),
        *(letters._replace(vowel=vowel) for vowel in _VOWELS),
        *(letters._replace(final=final) for final in _FINALS),
    ]
    return [other.syllable for other in near if other != letters]


def is_hangul(text: str) -> bool:
    """Whether it is one or more whole syllables and nothing else."""
    return bool(text) and min(text) >= "가" and max(text) <= "힣"


def squeezed(text: str) -> str:
    """What is left to compare once case, width, spaces and punctuation are set aside."""
    folded = unicodedata.normalize("NFKC", text).casefold()
    return folded if folded.isalnum() else "".join(filter(str.isalnum, folded))


class NearSpellings:
    """Finds the word that was meant when one letter of one syllable is off: 종부새, 육아휴짘.

    In a word of two syllables most slips make another word, so there only a like-sounding vowel counts.
    """

    def __init__(self, words: Iterable[str]) -> None:
        self._by_gap: dict[str, list[str]] = {}
        for word in words:
            if len(word) > 1 and is_hangul(word):
                for gapped in _gapped(word):
                    self._by_gap.setdefault(gapped, []).append(word)

    def meant_by(self, typed: str) -> str | None:
        """None unless exactly one other word is that near."""
        near = {
            word
            for place, gapped in enumerate(_gapped(typed))
            for word in self._by_gap.get(gapped, ())
            if is_hangul(typed[place]) and _is_slip(typed[place], word[place], must_sound_alike=len(word) == 2)
        }
        return near.pop() if len(near) == 1 else None


def _gapped(word: str) -> Iterator[str]:
    return (f"{word[:place]}_{word[place + 1 :]}" for place in range(len(word)))


def _is_slip(typed: str, meant: str, *, must_sound_alike: bool) -> bool:
    differences = [{one, other} for one, other in zip(jamo(typed), jamo(meant), strict=True) if one != other]
    if len(differences) != 1:
        return False
    return not must_sound_alike or any(differences[0] <= alike for alike in _SOUND_ALIKE)


def particle(word: str, form: str) -> str:
    """The particle that follows `word`, given by its form after a consonant: `particle("연차", "은")` is 는."""
    last = next((letter for letter in reversed(word) if letter.isalnum()), "").lower()
    final = jamo(last).final if is_hangul(last) else _FINAL_WHEN_SPOKEN.get(last, "")
    return form if final and (final, form) != ("ㄹ", "으로") else _AFTER_VOWEL[form]


def with_particle(word: str, form: str) -> str:
    return word + particle(word, form)


def won(amount: int) -> str:
    return f"{amount:,}원"


def spoken_won(amount: int) -> str:
    """Exact, in the units that people say: 1억 2,000만 원."""
    if amount < 10**4 or amount % 10**4:
        return won(amount)
    groups = ((amount // 10**8, "억"), (amount % 10**8 // 10**4, "만"))
    return " ".join(f"{count:,}{unit}" for count, unit in groups if count) + " 원"
