"""The indexed documents as one process sees them, and the part of them that one asker may read."""

from collections import defaultdict
from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import lru_cache

from knowledge.documents.document import SectionRole
from knowledge.documents.store import SUBJECT, Audience, Kind, StoredDocument, list_documents
from knowledge.scope import Scope
from knowledge.search.index.bitsets import Bits, bits_of, has_member
from knowledge.search.index.index_file import Field, Index, update_index
from knowledge.search.index.passages import Passage
from knowledge.search.index.shelves import Origin, Shelf
from knowledge.search.language.concepts import Concept
from knowledge.search.language.matching import bigrams, term_of
from knowledge.search.language.other_names import acronym_in
from knowledge.search.language.query import Query
from knowledge.search.titles import named_documents
from knowledge.store import Knowledge
from korean.hangul import is_hangul
from korean.sounds import is_spelling_of, sounds_of

_OWN_NAME = 0.85


def audiences_of(scope: Scope) -> frozenset[Audience]:
    """Whose documents this asker may read. What is quoted from an `hr` one must be marked private."""
    if not scope.inside:
        return frozenset({"public"})
    return frozenset({"public", "employees", "hr"} if scope.hr else {"public", "employees"})


class Catalog:
    """Every indexed passage, by its number. It lasts until the documents or the day change."""

    def __init__(self, knowledge: Knowledge) -> None:
        self.documents = list_documents(knowledge)
        self._today = knowledge.today()
        update_index(knowledge)
        self._index = Index(knowledge.folder)
        editions = {(document.id, document.text_digest): document for document in self.documents}
        self.entries = [entry for entry in self._index.entries() if (entry.document, entry.text_digest) in editions]
        self.document_of = {entry.id: editions[entry.document, entry.text_digest] for entry in self.entries}
        self.digest_of = {entry.id: entry.digest for entry in self.entries}
        self.numbers: dict[str, list[int]] = defaultdict(list)
        for entry in self.entries:
            self.numbers[entry.document].append(entry.id)
        self.rules = bits_of(
            [entry.id for entry in self.entries if entry.role in (SectionRole.RULE, SectionRole.ANNEX)]
        )
        self.templates = bits_of([entry.id for entry in self.entries if entry.in_template])
        self.other_names: dict[str, list[tuple[int, str]]] = defaultdict(list)
        for number, name, other in self._index.other_names():
            self.other_names[name].append((number, other))
        self.latin_words: dict[str, list[str]] = defaultdict(list)
        """By their sounds."""
        for word in self._index.latin_words():
            self.latin_words[sounds_of(word)].append(word)
        self.passage = lru_cache(2048)(self._passage)
        self.holding: Callable[[Field, str], Bits] = lru_cache(8192)(self._holding)
        self.collection = lru_cache(64)(self._collection)

    def _passage(self, number: int) -> Passage | None:
        """A statute's 부칙 also dates the articles of other statutes, so it is not followed."""
        passage = self._index.passage(number)
        if passage is None or passage.late_start is None:
            return passage
        waits = passage.late_start.day > self._today and self.document_of[number].kind == "docs"
        return passage if waits else replace(passage, late_start=None)

    def _holding(self, field: Field, term: str) -> Bits:
        tokens = {term} if field == "label" else bigrams(term)
        return bits_of(self._index.holding(field, tokens)) if tokens else 0

    def _collection(self, audiences: frozenset[Audience], kind: Kind, titles: tuple[str, ...]) -> "Collection":
        starts = tuple(map(term_of, titles)) or ("",)
        allowed = [each for each in self.documents if each.audience in audiences and each.kind == kind]
        return Collection(self, [each for each in allowed if term_of(each.title).startswith(starts)])


class Collection(Shelf):
    """The indexed documents that one search may read."""

    def __init__(self, catalog: Catalog, documents: Sequence[StoredDocument]) -> None:
        self._catalog = catalog
        self._titled = [(term_of(document.title), _origin_of(document)) for document in documents]
        self.titles = {document.title for document in documents}
        self.passages = self.passages_in([origin for _, origin in self._titled])
        self.rules, self.templates = catalog.rules & self.passages, catalog.templates & self.passages

    def holding(self, field: Field, term: str) -> Bits:
        return self.passages and self._catalog.holding(field, term) & self.passages

    def passage(self, number: int) -> Passage | None:
        return self._catalog.passage(number)

    def origin(self, number: int) -> Origin:
        return _origin_of(self._catalog.document_of[number])

    def wording(self, number: int) -> str:
        return self._catalog.digest_of[number]

    def named_by(self, query: Query) -> list[Origin]:
        return named_documents(query, self._titled)

    def passages_in(self, origins: Sequence[Origin]) -> Bits:
        return bits_of([number for origin in origins for number in self._catalog.numbers[origin.id]])

    def own_terms(self, concept: Concept) -> dict[str, float]:
        given = (each for term in concept.synonyms for each in self._catalog.other_names.get(term, ()))
        names = [other for number, other in given if has_member(self.passages, number)]
        if not any(self.holding("text", term) for term in concept.synonyms):
            names += concept.other_words
        word = concept.word
        if concept.is_subject and is_hangul(word) and not self.holding("text", word):
            latin = self._catalog.latin_words.get(sounds_of(word), ())
            names += [term_of(each) for each in latin if is_spelling_of(word, each)]
            names += filter(None, [term_of(acronym_in(word.removesuffix("야")))])
        return dict.fromkeys(names, _OWN_NAME)


def _origin_of(document: StoredDocument) -> Origin:
    private = document.audience == "hr"
    return Origin(document.id, document.kind, document.title, private, document.url, document.revised, document.edition)


def catalog_of(knowledge: Knowledge) -> Catalog:
    return knowledge.derived(Catalog, SUBJECT)


def collection_of(scope: Scope, kind: Kind, titles: Sequence[str] = ()) -> Collection:
    """The documents of that kind which the asker may read; with `titles`, those whose title starts with one."""
    return catalog_of(scope.knowledge).collection(audiences_of(scope), kind, tuple(titles))
