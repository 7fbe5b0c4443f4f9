"""The stored documents as one import sees them. A dry run changes only this picture, and so previews every effect."""

import secrets
from collections.abc import Callable, Iterator, Sequence, Set
from functools import lru_cache

from knowledge.documents import store
from knowledge.documents.document import Section
from knowledge.documents.kinship import Kinship, WordedDocument, is_copy, kinship, share_title
from knowledge.documents.likeness import DocumentWording, may_be_alike
from knowledge.documents.store import Editions, Kind, StoredDocument
from knowledge.documents.tables import documents
from knowledge.store import Knowledge

_WORDINGS_KEPT = 64


class ImportShelf:
    def __init__(self, knowledge: Knowledge, kind: Kind, *, dry_run: bool) -> None:
        self._knowledge, self.kind, self.dry_run = knowledge, kind, dry_run
        self.home = knowledge.folder
        self.today = knowledge.today()
        self.editions: dict[str, Editions] = {
            each[0].id: each for each in store.list_editions(knowledge, documents.c.kind == kind)
        }
        self._added: dict[str, Sequence[Section]] = {}
        self._wording = lru_cache(_WORDINGS_KEPT)(self._load_wording)
        self._by_key = {edition.key: edition for edition in self._every()}

    def from_file(self, file_digest: str) -> list[StoredDocument]:
        return [edition for edition in self._every() if edition.file_digest == file_digest]

    def holds_text(self, text_digest: str) -> bool:
        return any(edition.text_digest == text_digest for edition in self._every())

    def wording_of(self, edition: StoredDocument) -> DocumentWording:
        return self._wording(edition.key)

    def leading(self, id: str) -> StoredDocument:
        return store.leading(self.editions[id], self.today)

    def titled(self, title: str) -> StoredDocument | None:
        return next((found for id in self.editions if store.has_title(found := self.leading(id), title)), None)

    def free_id(self, title: str) -> str:
        """A document keeps its id when it is retitled, so the id of a free title may be taken."""
        id = store.document_id(self.kind, title)
        return f"{id}~{secrets.token_hex(2)}" if id in self.editions else id

    def nearest(self, new: WordedDocument, files_at_hand: Set[str]) -> tuple[Kinship, StoredDocument | None]:
        """The stored edition that is most akin to a new one."""
        sketch, judged = frozenset(new.document.sketch), []
        for edition in self._every():
            same_title = share_title(new.document, edition)
            is_sibling = edition.file_digest == new.document.file_digest  # another book of the same file
            if same_title or (self.kind == "docs" and not is_sibling and may_be_alike(sketch, edition.sketch)):
                old = WordedDocument(edition, self.wording_of(edition))
                files = {edition.file_digest, self.leading(edition.id).file_digest}
                found = kinship(new, old, side_by_side=not files.isdisjoint(files_at_hand))
                same_file = (edition.source == new.document.source != "", edition.name == new.document.name)
                judged.append(((found, same_file, same_title, new.wording.likeness(old.wording)), edition))
        if not judged:
            return Kinship.NONE, None
        (found, *_), edition = max(judged, key=lambda each: each[0])
        return found, edition if found else None

    def hr_original_of(self, new: WordedDocument, apart_from: str) -> StoredDocument | None:
        """An HR-only edition, of any other document, that the new one is close to."""
        for edition in self._every():
            is_hrs = edition.audience == "hr" and edition.id != apart_from
            if is_hrs and is_copy(new, WordedDocument(edition, self.wording_of(edition))):
                return edition
        return None

    def change(
        self, id: str, change: Callable[[list[StoredDocument]], None], new_sections: Sequence[Section] = ()
    ) -> Editions:
        if self.dry_run:
            editions = list(self.editions.get(id, ()))
            change(editions)
        else:
            with store.changing(self._knowledge, id, new_sections) as editions:
                change(editions)
        for edition in editions:
            if edition.key not in self._by_key and self.dry_run:
                self._added[edition.key] = new_sections
            self._by_key[edition.key] = edition
        self.editions[id] = editions
        if not editions:
            del self.editions[id]
        return editions

    def _every(self) -> Iterator[StoredDocument]:
        return (edition for editions in self.editions.values() for edition in editions)

    def _load_wording(self, key: str) -> DocumentWording:
        return DocumentWording(self._added.get(key) or store.load_sections(self._knowledge, self._by_key[key]))
