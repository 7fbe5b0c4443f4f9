"""Reads a file of any supported format into its documents: one, or each book of a 규정집."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from importlib import import_module
from pathlib import Path
from typing import cast

from knowledge.documents.document import Document, SectionRole, Transcriber
from knowledge.documents.marks import mark_of_text
from knowledge.documents.records_as_documents import is_about_one_person
from knowledge.documents.structure.layout_tables import unwrap
from knowledge.documents.structure.rule_books import split_collection
from knowledge.documents.structure.run_in_articles import split_run_in_articles
from knowledge.documents.structure.sections import split_sections
from knowledge.documents.structure.title_and_date import find_edition, find_title
from knowledge.errors import Notice, refusal
from knowledge.files.blocks import Block, Content, Picture
from knowledge.files.confinement import Allowance, run_confined
from knowledge.files.exports import name_without_id, notion_id
from knowledge.files.filetypes import content_of
from knowledge.files.formats.choosing import Format, format_of
from knowledge.files.formats.old_word import as_docx
from knowledge.files.limits import check_text
from knowledge.files.pictures import resolve_pictures
from knowledge.files.temporary_folders import temporary_folder
from knowledge.records.faq import is_web_address

SECONDS_PER_MEGABYTE = {Format.PDF: 100, Format.TEXT: 10}

Reader = Callable[[Path], Content]


def read_documents(path: Path, *, transcribe: Transcriber | None = None, home: Path | None = None) -> list[Document]:
    """Raises ChangguError, which does not name the file, if nothing in it can be read.

    A file that must be converted first has its copy in `home` meanwhile.
    """
    path = path.absolute()
    data = content_of(path)
    kind = format_of(data, path.suffix.lower())
    if kind is not Format.OLD_WORD:
        return _read(kind, path, path, transcribe)
    with temporary_folder(home) as folder:
        converted = as_docx(data, folder.absolute())
        return _read(format_of(content_of(converted), ".docx"), converted, path, transcribe)


def _read(kind: Format, path: Path, original: Path, transcribe: Transcriber | None) -> list[Document]:
    size = max(path.stat().st_size, original.stat().st_size)
    allowance = Allowance(size, SECONDS_PER_MEGABYTE[kind]) if kind in SECONDS_PER_MEGABYTE else Allowance(size)
    reader = _reader_of(kind)
    if transcribe is None:
        return run_confined(allowance, partial(_read_whole, reader, path, original))
    # The model is called from this process, between the two halves of the work.
    content = run_confined(allowance, partial(_read_content, reader, path))
    confined = (
        replace(block, render=partial(run_confined, allowance, block.render))
        if isinstance(block, Picture) and block.render
        else block
        for block in content.blocks
    )
    blocks, unread = resolve_pictures(confined, transcribe)
    return run_confined(allowance, partial(_compose, replace(content, blocks=blocks), unread, original))


def _read_whole(reader: Reader, path: Path, original: Path) -> list[Document]:
    content = _read_content(reader, path)
    blocks, unread = resolve_pictures(content.blocks, None)
    return _compose(replace(content, blocks=blocks), unread, original)


def _read_content(reader: Callable[[Path], Content], path: Path) -> Content:
    content = reader(path)
    return replace(content, blocks=list(split_run_in_articles(list(unwrap(content.blocks)))))


def _compose(content: Content, unread: list[Notice], path: Path) -> list[Document]:
    content = replace(content, warnings=(*content.warnings, *unread))
    (_, front), *books = split_collection(content.blocks)
    documents = [_document(front, find_title(front, content.properties, name_without_id(path)), content, path)]
    if notion_id(path) and is_about_one_person(documents[0].title, content.blocks):
        raise refusal("page_is_a_persons_record")
    if books:
        # The file's name and properties date the collection, not its books. A stamp on its cover holds for all.
        documents += (_document(blocks, title, replace(content, properties={}), None) for title, blocks in books)
        whole = replace(documents[0], sections=tuple(section for each in documents for section in each.sections))
        margins = (*content.margins, mark_of_text(whole))
        has_foreword = any(section.role is not SectionRole.CONTENTS for section in documents[0].sections)
        documents = [replace(each, margins=margins, url=whole.url) for each in documents[not has_foreword :]]
    sections = [section for document in documents for section in document.sections]
    if not sections and content.warnings:
        raise refusal("no_text_was_read", why=content.warnings[0])
    if not sections:
        raise refusal("holds_no_text")
    check_text(sum(len(section.text) for section in sections), path.stat().st_size)
    if len(sections) == 1 and sections[0].role is SectionRole.CONTENTS:  # a short notice looks like a cover
        return [replace(documents[0], sections=(replace(sections[0], role=SectionRole.RULE),))]
    return [document for document in documents if document.sections]


def _document(blocks: Sequence[Block], title: str, content: Content, path: Path | None) -> Document:
    revised, edition, effective = find_edition(blocks, content.properties, name_without_id(path) if path else "")
    sections, url = tuple(split_sections(blocks, title)), _address(content.properties, path) if path else ""
    return Document(
        title, revised, sections, content.warnings, edition, url, effective, content.margins, content.tables
    )


def _address(properties: dict[str, str], path: Path) -> str:
    """From the front matter, or from the page's id that ends a file's name in a Notion export."""
    stated = (properties.get(key, "") for key in ("url", "link", "source"))
    return next(filter(is_web_address, stated), notion_id(path) and f"https://www.notion.so/{notion_id(path)}")


def _reader_of(kind: Format) -> Reader:
    """Each format's library is imported only when a file needs it."""
    module, _, name = kind.value.rpartition(".")
    return cast("Reader", getattr(import_module(module), name))
