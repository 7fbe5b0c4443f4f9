"""The forms that a verb's stem takes."""

from functools import cache

from korean.hangul import is_hangul, jamo

_WITH_ENDING_EO = {"ㅗ": "ㅘ", "ㅜ": "ㅝ", "ㅣ": "ㅕ", "ㅚ": "ㅙ", "ㅡ": "ㅓ"}
"""What a stem's last vowel becomes when 어 or 아 follows."""


def conjugated(stem: str) -> list[str]:
    """Every form to which endings attach: 나오 gives 나오, 나온, 나올, 나옴, 나옵, 나와 and 나왔."""
    return [stem[:-2] + form for form in _forms(stem[-2:])]


@cache
def _forms(stem: str) -> list[str]:
    head, last = stem[:-1], jamo(stem[-1])
    finals = "ㄴㅂ" if last.final == "ㄹ" else "" if last.final else "ㄴㄹㅁㅂ"
    forms = [stem, *(head + last._replace(final=final).syllable for final in finals)]
    if last.final:
        return [*forms, f"{head}놔", f"{head}놨"] if stem.endswith("놓") else forms
    if last.vowel == "ㅟ":  # it does not merge with 어: 쉬었
        return [*forms, f"{stem}었"]
    vowel = "ㅐ" if stem.endswith("하") else _WITH_ENDING_EO.get(last.vowel, last.vowel)
    if stem.endswith("르") and is_hangul(head):  # 자르 becomes 잘라, and 부르 becomes 불러
        vowel = "ㅏ" if jamo(head).vowel in "ㅏㅗ" else "ㅓ"
        head = jamo(head)._replace(final="ㄹ").syllable
    joined = (head + last._replace(vowel=vowel, final=final).syllable for final in ("", "ㅆ"))
    return list(dict.fromkeys([*forms, *joined]))
