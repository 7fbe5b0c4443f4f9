"""The shapes that one Korean word takes: conjugated, and mistyped."""

from collections.abc import Iterable, Iterator

_FIRST = ord("가")
_VOWELS = "ㅏㅐㅑㅒㅓㅔㅕㅖㅗㅘㅙㅚㅛㅜㅝㅞㅟㅠㅡㅢㅣ"
_FINALS = " ㄱㄲㄳㄴㄵㄶㄷㄹㄺㄻㄼㄽㄾㄿㅀㅁㅂㅄㅅㅆㅇㅈㅊㅋㅌㅍㅎ"
_CONTRACTED = {"ㅗ": "ㅘ", "ㅜ": "ㅝ", "ㅣ": "ㅕ", "ㅚ": "ㅙ", "ㅡ": "ㅓ"}
_SOUND_ALIKE = ({"ㅐ", "ㅔ"}, {"ㅒ", "ㅖ"}, {"ㅙ", "ㅚ", "ㅞ"}, {"ㅔ", "ㅖ"})


def is_hangul(letter: str) -> bool:
    return "가" <= letter <= "힣"


def stems_of(verb: str) -> set[str]:
    """Every form of a verb's stem to which endings attach: 나오 gives 나온, 나올, 나옴, 나옵, 나와 and 나왔."""
    head, (initial, vowel, final) = verb[:-1], _jamo(verb[-1])
    if final == "ㄹ":
        return {verb, *(head + _syllable(initial, vowel, end) for end in "ㄴㅂ")}
    if final != " ":
        return {verb}
    forms = {verb, *(head + _syllable(initial, vowel, end) for end in "ㄴㄹㅁㅂ")}
    joined = "ㅐ" if verb[-1] == "하" else _CONTRACTED.get(vowel, vowel)
    if verb[-1] == "르" and head:
        before, harmony, _ = _jamo(head[-1])
        head, joined = head[:-1] + _syllable(before, harmony, "ㄹ"), "ㅏ" if harmony in "ㅏㅗ" else "ㅓ"
    return forms | {head + _syllable(initial, joined, end) for end in " ㅆ"}


class NearSpellings:
    """Finds the word that was meant when one letter is off, or in a short word one like-sounding vowel."""

    def __init__(self, words: Iterable[str]) -> None:
        self._by_gap: dict[str, list[str]] = {}
        for word in words:
            if len(word) > 1 and all(map(is_hangul, word)):
                for gapped in _gapped(word):
                    self._by_gap.setdefault(gapped, []).append(word)

    def meant_by(self, typed: str) -> str | None:
        """None unless exactly one word is that near."""
        near = {
            word
            for place, gapped in enumerate(_gapped(typed))
            for word in self._by_gap.get(gapped, ())
            if is_hangul(typed[place]) and _is_slip(typed[place], word[place], strict=len(word) == 2)
        }
        return near.pop() if len(near) == 1 else None


def _gapped(word: str) -> Iterator[str]:
    return (f"{word[:place]}_{word[place + 1 :]}" for place in range(len(word)))


def _is_slip(typed: str, meant: str, *, strict: bool) -> bool:
    differences = [{one, other} for one, other in zip(_jamo(typed), _jamo(meant), strict=True) if one != other]
    return len(differences) == 1 and (not strict or any(differences[0] <= alike for alike in _SOUND_ALIKE))


def _jamo(syllable: str) -> tuple[int, str, str]:
    initial, rest = divmod(ord(syllable) - _FIRST, len(_VOWELS) * len(_FINALS))
    return initial, _VOWELS[rest // len(_FINALS)], _FINALS[rest % len(_FINALS)]


def _syllable(initial: int, vowel: str, final: str) -> str:
    return chr(_FIRST + (initial * len(_VOWELS) + _VOWELS.index(vowel)) * len(_FINALS) + _FINALS.index(final))
