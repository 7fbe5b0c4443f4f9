"""Reading a file into editions that have no place among the stored documents yet."""

import json
import re
import secrets
from dataclasses import dataclass, replace
from datetime import UTC, datetime
from pathlib import Path

from knowledge.documents import store
from knowledge.documents.document import Document, Section, Transcriber
from knowledge.documents.marks import mark_of_path, mark_of_text
from knowledge.documents.shelf import ImportShelf
from knowledge.documents.store import StoredDocument
from knowledge.errors import ChangguError, Notice, notice, refusal
from knowledge.files.exports import table_name, unpack
from knowledge.files.filetypes import FileType, content_of, identify, may_be_document
from knowledge.files.temporary_folders import temporary_folder
from knowledge.files.text import printable
from korean.masking import RESIDENT, mask_resident_numbers


@dataclass(frozen=True)
class Arrival:
    at: tuple[int, int]
    """The file's place in the import, and the document's in the file."""
    document: StoredDocument
    sections: tuple[Section, ...] | None
    """None if the file is stored already, and was not read again."""
    tables: tuple[str, ...] = ()
    """The names of the CSV files that it links to."""
    notes: tuple[Notice, ...] = ()

    @property
    def key(self) -> str:
        return f"{self.at[0]}.{self.at[1]}"


@dataclass(frozen=True)
class UnreadFile:
    """A file, or a file in an archive, of which nothing can be stored."""

    at: tuple[int, int]
    name: str
    error: Notice


def read_arrivals(
    shelf: ImportShelf, number: int, path: Path, transcribe: Transcriber | None, *, afresh: bool
) -> list[Arrival | UnreadFile]:
    """A file that is stored already is not read again, unless `afresh` is set."""
    name = printable(path.name)
    try:
        content = content_of(path)
        origin = _SourceFile(name, path.resolve(), store.digest(content))
        if path.suffix.lower() == ".zip" and identify(content) is FileType.ARCHIVE:
            return _read_archive(shelf, number, content, origin, transcribe)
        known = shelf.from_file(origin.digest)
        # What an earlier import could not read, a transcriber may. An edition from release 1.0.0 has no source.
        is_settled = all(each.source and not (transcribe and each.warnings) for each in known)
        if len(known) == 1 and is_settled and not afresh:
            mark = origin.mark(shelf) or known[0].mark
            return [Arrival((number, 0), replace(known[0], name=name, source=origin.source(), mark=mark), None)]
        return [*_read_file(shelf, (number, 0), path, origin, transcribe)]
    except ChangguError as error:
        return [UnreadFile((number, 0), name, error.notice)]


def with_linked_tables(arrivals: list[Arrival], shelf: ImportShelf) -> list[Arrival]:
    """A page's mark holds for the tables that it links to, and a page whose table is missing says so."""
    stored = (edition for editions in shelf.editions.values() for edition in editions)
    present = {table_name(each.name) for each in (*stored, *(arrival.document for arrival in arrivals))}
    marks = {table_name(name): each.document.mark for each in arrivals for name in each.tables if each.document.mark}
    settled = []
    for arrival in arrivals:
        missing = tuple(notice("linked_table_missing", name=n) for n in arrival.tables if table_name(n) not in present)
        mark = arrival.document.mark or marks.get(table_name(arrival.document.name), "")
        settled.append(replace(arrival, document=replace(arrival.document, mark=mark), notes=missing))
    return settled


@dataclass(frozen=True)
class _SourceFile:
    name: str
    path: Path
    """For a file in an archive, as if that were a folder."""
    digest: str
    """Of the archive, for a file in one."""

    def source(self, book: str = "") -> str:
        return store.digest(bytes(self.path) + book.encode())

    def mark(self, shelf: ImportShelf) -> str:
        return mark_of_path(self.path) if shelf.kind == "docs" else ""


def _read_archive(
    shelf: ImportShelf, number: int, content: bytes, archive: _SourceFile, transcribe: Transcriber | None
) -> list[Arrival | UnreadFile]:
    found: list[Arrival | UnreadFile] = []
    with temporary_folder(shelf.home) as folder:
        for member in unpack(content, folder):
            origin, at = (
                _SourceFile(member.name.name, archive.path.with_suffix("") / member.name, archive.digest),
                (number, len(found)),
            )
            try:
                if not may_be_document(member.path):
                    raise refusal("file_was_skipped")
                found += _read_file(shelf, at, member.path, origin, transcribe)
            except ChangguError as error:
                found.append(UnreadFile(at, f"{archive.name}/{member.name}", error.notice))
    if not found:
        raise refusal("holds_no_text")
    return found


def _read_file(
    shelf: ImportShelf, first: tuple[int, int], path: Path, origin: _SourceFile, transcribe: Transcriber | None
) -> list[Arrival]:
    from knowledge.documents.reading import read_documents

    arrivals, books = [], read_documents(path, transcribe=transcribe, home=shelf.home)
    for part, read in enumerate(map(_without_resident_numbers, books), first[1]):
        document = StoredDocument(
            id="",
            kind=shelf.kind,
            title=read.title,
            audience="public" if shelf.kind == "law" else "employees",
            revised=read.revised,
            edition=read.edition,
            name=origin.name,
            file_digest=origin.digest,
            text_digest=store.digest(read.title.encode() + store.sections_json().dump_json(read.sections)),
            passages=len(read.sections),
            warnings=list(read.warnings),
            imported_at=datetime.now(UTC).isoformat(timespec="seconds"),
            url=read.url,
            key=secrets.token_hex(4),
            own_title=read.title,
            starts_on=read.effective,
            placed_on=shelf.today,
            source=origin.source(read.title if len(books) > 1 else ""),
            mark=origin.mark(shelf) or (mark_of_text(read) if shelf.kind == "docs" else ""),
        )
        arrivals.append(Arrival((first[0], part), document, read.sections, read.tables))
    return arrivals


def _without_resident_numbers(read: Document) -> Document:
    def masked(string: re.Match[str]) -> str:
        return json.dumps(mask_resident_numbers(json.loads(string[0])), ensure_ascii=False)

    original = store.sections_json().dump_json(read.sections).decode()
    content = re.sub(r'"(?:[^"\\]++|\\.)*+"', masked, original)  # each string, wherever a section holds one
    count = content.count(RESIDENT) - original.count(RESIDENT)
    title = mask_resident_numbers(read.title)
    if not count:
        return replace(read, title=title)
    warning = notice("resident_registration_masked", count=count, numbers="numbers were" if count > 1 else "number was")
    sections = store.sections_json().validate_json(content)
    return replace(read, title=title, sections=sections, warnings=(*read.warnings, warning))
