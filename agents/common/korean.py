"""Small pieces of Korean grammar that replies share."""

_AFTER_CONSONANT = {"은": "는", "이": "가", "을": "를", "과": "와", "으로": "로", "이에요": "예요", "이라는": "라는"}
_ENDS_IN_CONSONANT = "0136780lmnr"
_ENDS_IN_RIEUL = "178lr"
_RIEUL = 8


def particle(word: str, form: str) -> str:
    """The particle that follows `word`, given by its form after a consonant: `particle("연차", "은")` is 는."""
    last = next((letter for letter in reversed(word) if letter.isalnum()), "").lower()
    if "가" <= last <= "힣":
        final = (ord(last) - ord("가")) % 28
        consonant, rieul = final > 0, final == _RIEUL
    else:
        consonant, rieul = bool(last) and last in _ENDS_IN_CONSONANT, bool(last) and last in _ENDS_IN_RIEUL
    return form if consonant and not (rieul and form == "으로") else _AFTER_CONSONANT[form]


def with_particle(word: str, form: str) -> str:
    return word + particle(word, form)


def won(amount: int) -> str:
    return f"{amount:,}원"


def spoken_won(amount: int) -> str:
    """Exact, in the units that people say: 1억 2,000만 원."""
    groups = ((amount // 10**8, "억"), (amount % 10**8 // 10**4, "만"), (amount % 10**4, ""))
    if amount < 10**4 or amount % 10**4:
        return won(amount)
    return " ".join(f"{count:,}{unit}" for count, unit in groups if count) + " 원"
