"""What an import says of each document."""

from dataclasses import dataclass
from datetime import date
from typing import Literal

from knowledge.documents.document import Section
from knowledge.documents.editions import (
    Standing,
    standing_of,
)
from knowledge.documents.shelf import ImportShelf
from knowledge.documents.store import Audience, StoredDocument
from knowledge.errors import Notice, notice


@dataclass(frozen=True)
class FileReport:
    name: str
    status: Literal["imported", "unchanged", "failed"]
    passages: int = 0
    warnings: tuple[Notice, ...] = ()
    title: str = ""
    revised: date | None = None
    audience: Audience | None = None
    edition: str = ""
    replaced: str = ""
    """The edition that it took the place of."""
    error: Notice | None = None
    sections: tuple[Section, ...] = ()
    """What would be stored, in a dry run."""
    id: str = ""
    standing: Standing = "in_force"
    file: int = 0
    """Its file's place among the paths."""
    key: str = ""
    """Names this document of this file in `choices`."""
    rival: StoredDocument | None = None
    """The document of which it is, or may be, an edition."""
    unclear: bool = False
    """Only a person can tell whether it replaces `rival`, and none has."""
    lost: tuple[str, ...] = ()
    """The sections of `rival` that it lacks."""
    restricted: bool = False
    """It is for HR alone though nobody asked for that."""
    text_digest: str = ""


def report_on(document: StoredDocument, shelf: ImportShelf, notes: list[Notice]) -> FileReport:
    standing = standing_of(document, shelf.editions[document.id], shelf.today)
    warnings = [*document.warnings, *notes]
    if standing == "waiting":
        warnings.append(notice("edition_waits", day=document.starts_on))
    elif standing == "earlier":
        warnings.append(notice("edition_is_earlier", current=edition_name(shelf.leading(document.id))))
    return FileReport(
        name=document.name,
        status="imported",
        passages=document.passages,
        warnings=tuple(warnings),
        title=document.title,
        revised=document.revised,
        audience=document.audience,
        edition=document.edition,
        id=document.id,
        standing=standing,
    )


def skipped_file(name: str) -> FileReport:
    """A folder's file that is of no type that is read has failed: whatever it says, the bot does not know."""
    return FileReport(name, "failed", error=notice("file_was_skipped"))


def edition_name(edition: StoredDocument) -> Notice:
    if edition.revised:
        return notice("dated_edition", day=edition.revised, name=edition.name)
    return notice("undated_edition", name=edition.name)
