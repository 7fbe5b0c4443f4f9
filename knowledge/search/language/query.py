"""A question as search reads it: what it is about, what it names, and what kind of answer it wants."""

import re
from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace
from datetime import date
from functools import cached_property

from knowledge.search.language.angles import Angle, angles_of
from knowledge.search.language.answer_kinds import answer_kinds_of
from knowledge.search.language.article_numbers import labels_in, without_labels
from knowledge.search.language.concepts import Concept, concepts_in, counted_concept, dated_concepts, listed_concept
from knowledge.search.language.matching import SearchText, search_text
from knowledge.search.language.quantities import Quantity, quantities_in
from knowledge.search.language.thesaurus import Sort, Thesaurus
from korean.endings import stem_of
from korean.folding import squeezed
from korean.hangul import is_hangul
from korean.questions import is_question

_MOST_LETTERS = 600
_MOST_CONCEPTS = 14
_PAUSE = re.compile(r"(?:데요?|더니|니까|[해아어여라돼나져려겨워]서|[가와]서|땜에|때문에|거든요|다가|[.!]+)[,.]*\s")
_KOREAN_WORD = re.compile(r"(?<!\w)[가-힣]+")
_MONTH_AND_DAY = re.compile(r"\d\d? ?월 ?\d\d? ?일")
_RULED_OUT = re.compile(
    r"""(?: (?<![가-힣]) (?:[가-힣]+\ ){1,2} [건게거]                  # 일하다 다친 건
          | (?<![가-힣]) (?:[가-힣]+도\ )* (?:[가-힣]\ )? [가-힣]{2,}?  # 연차, 애 학비, 서울도 광역시도
        ) \s* (?:말고|아니고|아니라|아닌\ ?(?:데|곳|경우|날|때))""",
    re.VERBOSE,
)


@dataclass(frozen=True)
class Query:
    text: str
    letters: SearchText
    concepts: tuple[Concept, ...]
    """The weightiest first."""
    labels: tuple[str, ...] = ()
    """The articles and annexes that it names."""
    wants: tuple[Angle, ...] = ()
    quantities: tuple[Quantity, ...] = ()
    unread: tuple[str, ...] = ()
    """The words of the asking clause that mean something, but are too short to look for: 작아요."""

    @cached_property
    def angles(self) -> frozenset[Angle]:
        return angles_of(self.text)


def parse_query(text: str, thesaurus: Thesaurus, today: date | None = None) -> Query:
    """With `today`, it also reads the days and months that a notice may name."""
    text = text[:_MOST_LETTERS]
    plain = _RULED_OUT.sub(" ", without_labels(text))
    dated = dated_concepts(plain, today) if today else []
    plain = _MONTH_AND_DAY.sub(" ", plain) if dated else plain
    said = _with_story(list(concepts_in(plain, thesaurus)), plain)
    meant = [concept for concept in said if concept.sort != Sort.FILLER]
    unread = tuple(concept.word for concept in said if concept.is_unread and concept.is_asked)
    implied = [listed_concept(word, thesaurus, implied=True) for each in meant for word in each.implies]
    quantities = tuple(quantities_in(plain))
    counted = [counted_concept(quantity) for quantity in quantities if quantity.unit != "원"]
    query = query_of(text, [*meant, *dated, *implied, *counted])
    return replace(
        query, labels=tuple(labels_in(text)), wants=answer_kinds_of(text), quantities=quantities, unread=unread
    )


def with_own_words(query: Query, thesaurus: Thesaurus, holding: Callable[[str], int]) -> Query:
    """Cut as the company's texts write it. `holding` gives the bits of the passages that have a term.

    설명회 also counts whole, though the lists cut it up, and 직원할인 is two words if only those stand in a passage.
    """
    stems = map(stem_of, _KOREAN_WORD.findall(_RULED_OUT.sub(" ", query.text)))
    known = " ".join(squeezed(concept.word) for concept in query.concepts)
    nouns = dict.fromkeys(stem.text for stem in stems if len(stem.text) > 2 and not stem.is_verb)
    cut_up = [word for word in nouns if word not in known and word not in thesaurus and holding(word)]
    own = [Concept(word, Sort.NOUN, {word: 1}, implied=True) for word in cut_up]
    said = (part for concept in query.concepts for part in _written_apart(concept, thesaurus, holding))
    return replace(query, concepts=(*_distinct(said), *own))


def _written_apart(concept: Concept, thesaurus: Thesaurus, holding: Callable[[str], int]) -> list[Concept]:
    word = concept.word
    is_compound = concept.is_subject and concept.is_asked and is_hangul(word) and not concept.is_verbal
    for first, second in ((word[:cut], word[cut:]) for cut in range(2, len(word) - 1) if is_compound):
        if holding(first) & holding(second) and not any(map(holding, concept.synonyms)):
            return [Concept(part, Sort.NOUN, {**thesaurus.terms(part), part: 1}) for part in (first, second)]
    return [concept]


def query_of(text: str, concepts: Iterable[Concept]) -> Query:
    weightiest = sorted(_distinct(concepts), key=lambda concept: -concept.weight)
    return Query(text, search_text(text), tuple(weightiest[:_MOST_CONCEPTS]))


def _with_story(concepts: list[Concept], text: str) -> list[Concept]:
    """The clause that asks is the last, if that has a subject of its own: `폰 바꿨더니 otp가 안돼요`."""
    question, mark, afterthought = text.rpartition("?")
    if mark and afterthought.strip() and not is_question(afterthought):  # 어디서 떼요? 은행 제출용
        told = [replace(each, in_story=squeezed(each.word) not in squeezed(question)) for each in concepts]
        if any(each.is_subject and not each.in_story for each in told):
            return told
    for pause in reversed(list(_PAUSE.finditer(text))):
        asking = squeezed(text[pause.end() :])
        told = [replace(each, in_story=squeezed(each.word) not in asking) for each in concepts]
        if any(each.is_subject and not each.in_story for each in told) and "?" not in text[: pause.end()]:
            return told
    return concepts


def _distinct(concepts: Iterable[Concept]) -> list[Concept]:
    """A thing that is said twice, or in two ways, counts once."""
    kept: list[Concept] = []
    for concept in concepts:
        if concept.terms and not any(concept.synonyms <= earlier.synonyms for earlier in kept):
            kept.append(concept)
    return kept
