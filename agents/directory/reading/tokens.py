"""Cutting a question into the directory's own words, the names in the records, numbers and periods.

The senses that `words.yml` gives:

    filler, request, exists, what    change nothing. All but the first show that something is asked
    never                            makes it a question about a rule, or about the past
    subject, anchor                  whose rows are meant; an anchor needs no other word to mean the records
    is, field, hop                   a whole condition, something to show, a way to other rows
    event                            a date field. It is over (`past`), to come (`ahead`), or `today` unless dated
    charge, errand                   asks who is in charge; says what for, and names no job

The records add the sorts of `NameSort`, and `value` for a company's own word for a status or a shift.
"""

import re
from bisect import bisect_right
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from functools import cache
from pathlib import Path

from agents.directory.matching.synonyms import company_synonyms
from agents.directory.word_lists import words
from knowledge.records.index.dictionary import LONGEST_KEY, NameSort
from knowledge.records.lookup.dictionary import known_tags, sorts_of
from knowledge.records.lookup.things import own_values
from knowledge.records.written_names import HEADS, TITLES, number_key
from knowledge.scope import Scope
from korean.cutting import KnownWords, Letters, cheapest_cut
from korean.endings import is_grammar, tails
from korean.folding import key_of, squeezed
from korean.hangul import is_hangul, jamo
from korean.numerals import DAYS, NATIVE, value_of
from korean.periods import Period, periods_in
from korean.word_lists import Words
from korean.yaml_files import read_yaml

Senses = dict[str, str]

_SPANS = {word: f"{days}일" for word, days in DAYS.items()} | {"일주일": "1주", "반년": "6개월"}
_UNIT = "개월|번째|페이지|인치|주일|[명대개건일년달주쪽]"
_SHAPES = {
    "email": r"[A-Za-z0-9][\w.+-]{0,63}@[A-Za-z0-9-]+(?:\.[A-Za-z0-9-]+)+",
    "phone": r"(?<![\w-])(?:0\d{1,2}-)?\d{3,4}-\d{4}(?![\d-])",
    "code": r"(?<!\w)\d{2,3}[가-힣] ?\d{4}(?!\d)|(?<![A-Za-z\d-])(?:[가-힣]{1,4}-)?[A-Za-z\d]+(?:[-_/.][A-Za-z\d]+)*",
    "amount": rf"(?<![A-Za-z\d.])(?:(?:\d{{1,3}}(?:\.\d+)?|{NATIVE.pattern}) ?(?:{_UNIT})|{'|'.join(_SPANS)})",
}
_TAG_SHAPE = re.compile(r"(?!(?:ISO|COVID|GPT|ISMS|RFC|KS)-)[A-Z]{2,5}(?:-[A-Z0-9]+)*-[A-Z]{0,3}\d{2,}", re.IGNORECASE)
_LOOSE = {"filler", "who", "when", "where", "count", "charge", "verb"}
"""Any ending may follow such a word. After a noun, only particles and "to be" or "to do" may."""
_NOUN_SUFFIXES = re.compile("^(?:들|중|쪽|급|꺼|거|것|건|껀|걸|서|네|씩|짜리|뿐)+")
_SHORT_COPULA = re.compile("이?(?:던|였?더라|래|라|가요|세요|신(?:가요)?|데요?)")
_SUPPOSING = re.compile("면|싶|[어아여해]야(?!$)|[어아여해]도")
_NOUN_RATHER_THAN_FILLER = re.compile(
    "(?![하타주몰]고|[한준]다|하[지게기는면려러며]|중[인이에엔입]|다들)"
    "[하한할해함합주준줄타탈몰요인지중다아어데각현참](?![는요야죠면서까세시셔신실십니나려던더냐거건게걸데가줘주])"
)
_MINE = tuple("것거꺼건껀걸껄게겐")
_YET_TO_BE_DONE = ("할", "될", "하려", "해야")
_SHORTEST_SERIAL = 8
_TAIL_COST, _SHAPE_COST, _NAME_COST, _WORD_COST, _STRANGER_COST, _UNKNOWN_COST, _LETTER_COST = 4, 5, 5.9, 6, 9, 60, 5


@dataclass
class QueryWord:
    start: int
    end: int
    """Without its tail."""
    senses: Senses = field(default_factory=dict)
    """Empty for an unknown word."""
    tail: str = ""
    text: str = ""
    period: Period | None = None
    op: str = "is"
    """For a condition."""

    def has(self, *senses: str) -> bool:
        return not self.senses.keys().isdisjoint(senses)

    @property
    def says_who_asks(self) -> bool:
        """팀장인데, 계약직입니다."""
        return self["is"].startswith(("people.title", "people.employment")) and self.tail.startswith(("인데", "입니다"))

    def __getitem__(self, sense: str) -> str:
        return self.senses.get(sense, "")


NOTHING = QueryWord(0, 0, {"edge": ""})
"""What lies beyond either end of a message."""


@cache
def vocabulary() -> tuple[KnownWords, dict[str, Senses]]:
    senses: dict[str, Senses] = {}
    for listed, phrases in read_yaml(Path(__file__).with_name("words.yml"), dict[str, Words]).items():
        meant = dict(sense.partition("=")[::2] for sense in listed.split())
        for phrase in phrases.phrases:
            senses.setdefault(key_of(phrase), {}).update(
                meant | ({"verb": ""} if phrase in phrases.verb_forms or _is_past(phrase) else {})
            )
    lists = words()
    shipped = {
        NameSort.ITEM: [key for item in lists.items for key in (*item.words, *item.includes)],
        NameSort.ITEM_WORD: [key for group in lists.item_qualifiers for key in group],
        NameSort.TITLE: [*HEADS, *lists.plain_titles, "임원", *(key for group in lists.titles for key in group)],
        NameSort.JOB: [key for group in lists.jobs for key in group],
    }
    for sort, keys in shipped.items():
        for key in keys:
            senses.setdefault(key, {})[sort] = ""
    return KnownWords(senses), senses


def _is_past(phrase: str) -> bool:
    return is_hangul(phrase[-1]) and jamo(phrase[-1]).final == "ㅆ"


@cache
def _tails() -> KnownWords:
    return KnownWords(tails() - {"분", "님", "씨"})


def tokens_in(text: str, scope: Scope) -> list[QueryWord]:
    """For an outsider no record is read, so a real name and an invented one look alike."""
    letters = Letters(text)
    edges = _edges(letters, scope)

    def offers(start: int, before: QueryWord | None) -> Iterator[tuple[QueryWord, int, float]]:
        word_end = letters.word_end(start)
        for end, (senses, period, cost) in edges.get(start, {}).items():
            yield QueryWord(start, end, dict(senses), period=period), end, cost
        if before and (start not in letters.word_starts or text[letters.places[start] - 1] == ")"):
            for key, end in letters.known_at(start, _tails()):
                if end <= word_end:
                    yield QueryWord(start, end, tail=key), end, _TAIL_COST
        for end in {*range(start + 2, word_end), word_end}:
            if end == word_end or letters.parts_words(end) or not letters.joined[end].isascii():
                yield QueryWord(start, end), end, _UNKNOWN_COST + _LETTER_COST * (end - start)

    tokens: list[QueryWord] = []
    for piece in cheapest_cut(len(letters), offers):
        if piece.tail:
            tokens[-1].tail += piece.tail
        else:
            tokens.append(piece)
    return _whole_words(tokens, letters)


def _edges(letters: Letters, scope: Scope) -> dict[int, dict[int, tuple[Senses, Period | None, float]]]:
    """What may stand between each two positions."""
    edges: dict[int, dict[int, tuple[Senses, Period | None, float]]] = {}

    def add(start: int, end: int, senses: Senses, cost: float, period: Period | None = None) -> None:
        known, earlier, least = edges.setdefault(start, {}).get(end, ({}, None, cost))
        edges[start][end] = (known | senses, period or earlier, min(cost, least))

    known, listed = vocabulary()
    for start in range(len(letters)):
        for key, end in letters.known_at(start, known):
            is_inner_syllable = len(key) == 1 and "is" in listed[key] and start not in letters.word_starts  # 연차
            if known.is_meant(key, letters, start) and not is_inner_syllable:
                add(start, end, listed[key], _WORD_COST)
    for start, end, senses in _names(letters, scope):
        add(start, end, senses, _NAME_COST - (end - start) / 1000)  # of two cuts, the one with the longer name
    for first, last, senses in _shaped(letters.text, scope):
        add(*letters.positions(first, last), senses, _SHAPE_COST)
    for first, last, period in periods_in(letters.text, scope.today):
        add(*letters.positions(first, last), {"period": ""}, _SHAPE_COST, period)
    for start in letters.word_starts - {len(letters)}:
        end = start + (4 if letters.joined.startswith(words().double_surnames, start) else 3)
        is_free = edges.get(start, {}).keys().isdisjoint((start + 2, end))
        if is_free and end <= letters.word_end(start) and _looks_like_name(letters.joined[start:end]):
            is_usual = all(each in words().given_syllables for each in letters.joined[end - 2 : end])
            add(start, end, {"stranger": ""}, _STRANGER_COST if is_usual else _UNKNOWN_COST)
    return edges


def _looks_like_name(word: str) -> bool:
    lists = words()
    usual_syllables = sum(each in lists.given_syllables for each in word[-2:])
    if word[0] not in lists.surnames or usual_syllables < (1 if word[0] in lists.common_surnames else 2):
        return False
    return word not in lists.not_names and word[:2] not in lists.not_names and word[-1] not in "는를가"


def _names(letters: Letters, scope: Scope) -> Iterator[tuple[int, int, Senses]]:
    cuts = [at for at in range(len(letters) + 1) if letters.parts_words(at) or not letters.joined[at].isascii()]
    spans = []
    for index, start in enumerate(cuts[:-1]):
        last = min(start + LONGEST_KEY, len(letters) if start in letters.word_starts else letters.word_end(start))
        ends = cuts[index + 1 : bisect_right(cuts, last)]
        spans += [(start, end, squeezed(letters.joined[start:end])) for end in ends]
    meanings = {word: squeezed(meaning) for word, meaning in company_synonyms(scope).items()}
    keys = {key for _, _, key in spans}
    found = sorts_of(scope, keys | {meanings[key] for key in keys & meanings.keys()})
    values = own_values(scope)
    for start, end, key in spans:
        if key in values:
            yield start, end, {"value": values[key]}
        if key not in found and key not in meanings:
            continue
        senses: Senses = dict.fromkeys(found.get(key) or found.get(meanings.get(key, "")) or (), "")
        senses |= {NameSort.ITEM: ""} if key in meanings and words().is_item(meanings[key]) else {}
        is_split = end > letters.word_end(start) and end not in letters.word_starts and len(key) < 5
        if senses and (len(key) > 1 or key.isascii()) and not (is_split and NameSort.PERSON in senses):
            yield start, end, senses


def _shaped(text: str, scope: Scope) -> Iterator[tuple[int, int, Senses]]:
    for found in re.finditer(_SHAPES["email"], text):
        yield *found.span(), {NameSort.PERSON: ""}
    for found in re.finditer(rf"(?<!\w)(?!전 |이사장)[{words().common_surnames}] ?(?:{TITLES})(?=님)", text):
        yield *found.span(), {NameSort.PERSON: ""}
    for found in re.finditer(r"(?<![\w.-])\d\d?(?![\d.])", text):
        yield *found.span(), {"digits": ""}
    for found in re.finditer(_SHAPES["phone"], text):
        yield *found.span(), {"digits": "phone"}
    for found in re.finditer(_SHAPES["amount"], text):
        number, unit = re.split(f"(?<=.) ?(?=(?:{_UNIT})$)", _SPANS.get(found[0], found[0]), maxsplit=1)
        yield *found.span(), {"amount": str(value_of(number)), "of": unit.replace("주일", "주")}
    codes = [code for code in re.finditer(_SHAPES["code"], text) if len(code[0]) > 2 and re.search(r"\d", code[0])]
    tags = known_tags(scope, [squeezed(code[0]) for code in codes]) if codes and scope.inside else set()
    numbers = sorts_of(scope, [number_key(code[0]) for code in codes]) if codes else {}
    for code in codes:
        senses = {"digits": ""} if code[0].isdigit() else {"code": ""} if len(code[0]) >= _SHORTEST_SERIAL else {}
        if squeezed(code[0]) in tags or _TAG_SHAPE.fullmatch(code[0]):
            senses["tag"] = "known" if squeezed(code[0]) in tags else ""
        if NameSort.NUMBER in numbers.get(number_key(code[0]), ()):
            senses[NameSort.NUMBER] = ""
        if senses:
            yield *code.span(), senses


def _whole_words(pieces: list[QueryWord], letters: Letters) -> list[QueryWord]:
    """A known piece proves nothing in a word that is something else as a whole: 휴가비 is no 휴가, 주차장 no 차장."""
    tokens: list[QueryWord] = []
    for piece in pieces:
        is_inner = not (letters.parts_words(piece.start) or piece.start in letters.word_starts)
        is_noun = not piece.has(*_LOOSE) or (piece.end - piece.start == 1 and not piece.has("verb", "who", "what"))
        is_misled = is_inner and not piece.has(*_LOOSE) and _is_stray_syllable(tokens[-1], letters)
        is_misled |= _is_no_possessive(piece, tokens, letters) or _only_begins_a_noun(piece, letters)
        if is_misled or (is_noun and not _may_follow_noun(piece.tail)):
            piece = QueryWord(piece.start, piece.end + len(piece.tail))
        while not piece.senses and not (letters.parts_words(piece.start) or piece.start in letters.word_starts):
            piece.start = tokens.pop().start
        tokens.append(piece)
    for token in tokens:
        _prefer_noun(token, letters)
        token.text = letters.written(token.start, token.end)
        token.start, token.end = letters.places[token.start], letters.places[token.end - 1] + 1
        if token.senses and _SUPPOSING.search(token.tail) and not token.has("request"):
            token.senses["supposing"] = ""
        if token.has("weak") and token.tail.startswith(_YET_TO_BE_DONE):  # what is to be scrapped is not yet scrapped
            token.senses = {}
        if token.has("count") and token.tail.startswith("까지"):  # 몇 대까지 돼요
            token.senses["never"] = ""
        if (
            token.has("field") and not token.has("event", "verb") and token.tail.startswith(("했", "하려", "할", "해"))
        ):  # 전화했어
            token.senses = {}
    return tokens


def _is_no_possessive(piece: QueryWord, earlier: list[QueryWord], letters: Letters) -> bool:
    """제 and 내 mean "my" before a noun, and nothing of the kind in 제한, 제대로 or 내나요."""
    is_bound = bool(earlier) and earlier[-1].has("amount", "period")  # 3개월 내인
    has_other_ending = bool(piece.tail) and not piece.tail.startswith(_MINE)
    return letters.joined[piece.start : piece.end] in ("제", "내") and has_other_ending and not is_bound


def _only_begins_a_noun(piece: QueryWord, letters: Letters) -> bool:
    """주소 and 한도 can be cut as a form of 주다 or 하다 and an ending, and would then be passed over."""
    is_syllable = piece.end - piece.start == 1 and piece.start in letters.word_starts and piece.has("filler")
    word = letters.joined[piece.start] + piece.tail
    return is_syllable and bool(piece.tail) and bool(_NOUN_RATHER_THAN_FILLER.match(word))


def _prefer_noun(token: QueryWord, letters: Letters) -> None:
    """연차가 is 연차 with its particle, and not the verb of 연차 가다."""
    is_one_word = token.end <= letters.word_end(token.start)
    if token.has("verb") and not token.tail and is_one_word and letters.joined[token.end - 1] == "가":
        noun = vocabulary()[1].get(letters.joined[token.start : token.end - 1], {})
        if noun and "verb" not in noun:
            token.end, token.senses, token.tail = token.end - 1, dict(noun), "가"


def _is_stray_syllable(token: QueryWord, letters: Letters) -> bool:
    is_syllable = token.end - token.start == 1 and not token.tail and token.start in letters.word_starts
    return (
        is_syllable
        and token.has("filler")
        and not token.has("me", "what")
        and letters.joined[token.start] not in "총각현"
    )


def _may_follow_noun(tail: str) -> bool:
    rest = _NOUN_SUFFIXES.sub("", tail)
    return not rest or is_grammar(rest) or is_grammar(tail) or bool(_SHORT_COPULA.fullmatch(rest))


def condition(token: QueryWord, target: str, value: str, *senses: str, op: str = "is") -> QueryWord:
    """The token as a condition on a field such as `people.status`."""
    return replace(token, senses={"is": f"{target}:{value}", **dict.fromkeys(senses, "")}, op=op)
