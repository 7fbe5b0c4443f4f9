"""The forms that a verb's stem takes."""

from agents.common.korean import Jamo, jamo

_CONTRACTED = {"ㅗ": "ㅘ", "ㅜ": "ㅝ", "ㅣ": "ㅕ", "ㅚ": "ㅙ", "ㅡ": "ㅓ"}


def stems_of(verb: str) -> set[str]:
    """Every form of a verb's stem to which endings attach: 나오 gives 나온, 나올, 나옴, 나옵, 나와 and 나왔."""
    head, (initial, vowel, final) = verb[:-1], jamo(verb[-1])
    if final == "ㄹ":
        return {verb, *(head + Jamo(initial, vowel, end).syllable for end in "ㄴㅂ")}
    if final:
        return {verb}
    forms = {verb, *(head + Jamo(initial, vowel, end).syllable for end in "ㄴㄹㅁㅂ")}
    joined = "ㅐ" if verb[-1] == "하" else _CONTRACTED.get(vowel, vowel)
    if verb[-1] == "르" and head:
        before = jamo(head[-1])
        head = head[:-1] + before._replace(final="ㄹ").syllable
        joined = "ㅏ" if before.vowel in "ㅏㅗ" else "ㅓ"
    return forms | {head + Jamo(initial, joined, end).syllable for end in ("", "ㅆ")}
