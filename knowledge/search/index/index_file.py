"""The search index: a local FTS5 file of bigrams, derived from the store and shared by this machine's processes."""

import json
import sqlite3
import threading
import zlib
from collections.abc import Iterable, Iterator, Sequence
from contextlib import closing, contextmanager
from functools import cache
from pathlib import Path
from typing import Literal, NamedTuple

from pydantic import TypeAdapter

from knowledge.documents.document import Section, SectionRole, is_template
from knowledge.documents.store import StoredDocument, digest, list_documents, load_sections
from knowledge.documents.tables import documents
from knowledge.scrubbing import rewrite
from knowledge.search.index.passages import Passage, passages_of
from knowledge.search.language.matching import bigrams
from knowledge.search.language.other_names import other_names_in
from knowledge.store import Knowledge

FILE = "search-3.index"
"""Raise the number when passages or tokens change their shape: the index is then built afresh."""

Field = Literal["heading", "text", "label"]
"""`text` is all of a passage, with its heading and its document's title."""

_BUSY_SECONDS = 120
# FTS5 keeps a deleted passage's tokens until its segments are merged. The file's `user_version` says if that is owed.
_UNMERGED, _MERGED = 0, 1
# Ids are never reused, so what a process remembers about one can never apply to another document's passage.
_SCHEMA = """
CREATE TABLE IF NOT EXISTS passages (
    id INTEGER PRIMARY KEY AUTOINCREMENT, document TEXT, text_digest TEXT, role TEXT, in_template, digest TEXT
);
CREATE INDEX IF NOT EXISTS passages_by_document ON passages (document, text_digest);
CREATE TABLE IF NOT EXISTS contents (id INTEGER PRIMARY KEY, json BLOB);
CREATE VIRTUAL TABLE IF NOT EXISTS tokens USING fts5(heading, text, label, detail=column, columnsize=0);
CREATE VIRTUAL TABLE IF NOT EXISTS words USING fts5vocab(tokens, row);
CREATE TABLE IF NOT EXISTS names (id INTEGER PRIMARY KEY, pairs TEXT);
"""


class IndexEntry(NamedTuple):
    id: int
    document: str
    text_digest: str
    role: SectionRole
    in_template: bool
    digest: str
    """Of the passage's text: the key of its embedding."""


@cache
def _passage_json() -> TypeAdapter[Passage]:
    return TypeAdapter(Passage)


def update_index(knowledge: Knowledge) -> None:
    """Bring the index in line with the store. A damaged one is built afresh."""
    path = knowledge.folder / FILE
    for earlier in knowledge.folder.glob("search-*.index*"):
        if not earlier.name.startswith(FILE):
            earlier.unlink(missing_ok=True)
    try:
        _update(knowledge, path)
    except sqlite3.DatabaseError as error:
        if error.sqlite_errorcode & 0xFF not in (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB):
            raise
        for suffix in ("", "-wal", "-shm"):
            path.with_name(path.name + suffix).unlink(missing_ok=True)
        _update(knowledge, path)


class Index:
    """Reads the index. Any thread may use it."""

    def __init__(self, folder: Path) -> None:
        self._connection = _connect(folder / FILE)
        self._lock = threading.Lock()

    def __del__(self) -> None:
        if hasattr(self, "_connection"):
            self._connection.close()

    def entries(self) -> list[IndexEntry]:
        with self._lock:
            return list(map(IndexEntry._make, self._connection.execute("SELECT * FROM passages ORDER BY id")))

    def holding(self, field: Field, tokens: Iterable[str]) -> list[int]:
        """The passages that have all of the tokens in that field."""
        match = " AND ".join(f'{field}:"{token}"' for token in tokens)
        with self._lock:
            (ids,) = self._connection.execute("SELECT group_concat(rowid) FROM tokens(?)", (match,)).fetchone()
        return list(map(int, ids.split(","))) if ids else []

    def latin_words(self) -> list[str]:
        with self._lock:
            found = self._connection.execute("SELECT term FROM words WHERE term >= 'a' AND term < '{'").fetchall()
        return [word for (word,) in found if word.isascii() and word.isalpha()]

    def other_names(self) -> list[tuple[int, str, str]]:
        """A passage's number, a term, and another term by which that passage calls it."""
        with self._lock:
            rows = self._connection.execute("SELECT id, pairs FROM names").fetchall()
        return [(number, name, other) for number, pairs in rows for name, other in json.loads(pairs)]

    def passage(self, number: int) -> Passage | None:
        """None, if its document has just been replaced or removed."""
        with self._lock:
            row = self._connection.execute("SELECT json FROM contents WHERE id = ?", (number,)).fetchone()
        return _passage_json().validate_json(zlib.decompress(row[0])) if row else None


def _connect(path: Path) -> sqlite3.Connection:
    connection = sqlite3.connect(path, timeout=_BUSY_SECONDS, isolation_level=None, check_same_thread=False)
    connection.executescript("PRAGMA synchronous=NORMAL; PRAGMA secure_delete=ON;")
    return connection


def _open_for_writing(path: Path) -> sqlite3.Connection:
    connection = _connect(path)
    try:
        connection.execute("PRAGMA journal_mode=WAL")
    except sqlite3.OperationalError as error:  # this pragma does not wait for a process that is setting it too
        if error.sqlite_errorcode != sqlite3.SQLITE_BUSY:
            raise
    connection.executescript(_SCHEMA)
    return connection


@contextmanager
def _writing(connection: sqlite3.Connection) -> Iterator[None]:
    connection.execute("BEGIN IMMEDIATE")
    with connection:
        yield


def _update(knowledge: Knowledge, path: Path) -> None:
    with closing(_open_for_writing(path)) as connection:
        for document_id in _out_of_date(knowledge, connection):
            # The store is read under the index's lock, so a slow process cannot put back an older edition.
            with _writing(connection):
                stored = list_documents(knowledge, documents.c.id == document_id)
                indexed = connection.execute("SELECT text_digest FROM passages WHERE document = ?", (document_id,))
                if {each for (each,) in indexed} != {document.text_digest for document in stored}:
                    _remove(connection, document_id)
                    for document in stored:
                        _add(connection, document, load_sections(knowledge, document))
        if connection.execute("PRAGMA user_version").fetchone() != (_MERGED,):
            with _writing(connection):
                connection.execute("INSERT INTO tokens (tokens) VALUES ('optimize')")
                connection.execute(f"PRAGMA user_version={_MERGED}")
            rewrite([path])


def _out_of_date(knowledge: Knowledge, connection: sqlite3.Connection) -> list[str]:
    stored = {(document.id, document.text_digest) for document in list_documents(knowledge)}
    indexed = set(connection.execute("SELECT DISTINCT document, text_digest FROM passages"))
    return sorted({document_id for document_id, _ in stored ^ indexed})


def _remove(connection: sqlite3.Connection, document_id: str) -> None:
    ids = connection.execute("SELECT id FROM passages WHERE document = ?", (document_id,)).fetchall()
    for table in ("tokens", "contents", "names", "passages"):
        connection.executemany(f"DELETE FROM {table} WHERE rowid = ?", ids)
    if ids:
        connection.execute(f"PRAGMA user_version={_UNMERGED}")


def _add(connection: sqlite3.Connection, document: StoredDocument, sections: Sequence[Section]) -> None:
    in_template = is_template(sections)
    for passage in passages_of(document.title, sections):
        entry = (document.id, document.text_digest, passage.role, in_template, digest(passage.text.encode()))
        number = connection.execute("INSERT INTO passages VALUES (NULL, ?, ?, ?, ?, ?)", entry).lastrowid
        heading = bigrams(passage.heading.joined)
        text = heading | bigrams(passage.setting.joined) | bigrams(passage.body.joined)
        tokens = (number, " ".join(heading), " ".join(text), passage.label)
        connection.execute("INSERT INTO tokens (rowid, heading, text, label) VALUES (?, ?, ?, ?)", tokens)
        content = zlib.compress(_passage_json().dump_json(passage), level=1)
        connection.execute("INSERT INTO contents VALUES (?, ?)", (number, content))
        if pairs := list(other_names_in("" if passage.label else passage.name, passage.text)):
            connection.execute("INSERT INTO names VALUES (?, ?)", (number, json.dumps(pairs, ensure_ascii=False)))
