"""What a Notion or Confluence export holds: archives, pages, and the files that only accompany a page."""

import io
import os
import re
import zipfile
import zlib
from collections.abc import Collection, Iterable, Iterator
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path, PurePosixPath
from urllib.parse import unquote

from knowledge.errors import ChangguError, refusal
from knowledge.files.filetypes import NOT_CONTENT, PAGE_SUFFIXES, content_of, damaged, identify
from knowledge.files.limits import LARGEST_UNPACKED, MOST_FILES_IN_AN_ARCHIVE, check_ratio, check_size
from knowledge.files.text import decode, printable
from korean.folding import composed

_NOTION_ID = re.compile(r" ([0-9a-f]{32})(?:_all)?$")
_PICTURES = (".png", ".jpg", ".jpeg", ".gif", ".svg", ".webp", ".bmp", ".ico")
_PAGE_MACHINERY = (".css", ".js", ".woff", ".woff2", ".ttf", ".eot")
_SHOWN_PICTURE = re.compile(r"""<img\b[^<>]*?\bsrc=["']([^"'?]+)|!\[([^\[\]]*)\]\(((?:[^()\s]|\([^()\s]*\))+)""")
_NAMES_IN_UTF8 = 0x800
_LONGEST_NAME = 250  # bytes


@dataclass(frozen=True)
class Member:
    name: PurePosixPath
    """Its path in the archive."""
    path: Path
    """Where it was unpacked."""


def notion_id(path: Path) -> str:
    return found[1] if (found := _NOTION_ID.search(path.stem)) else ""


def name_without_id(path: Path) -> str:
    return _NOTION_ID.sub("", printable(path.stem))


def linked_tables(addresses: Iterable[str]) -> tuple[str, ...]:
    """The names of the CSV files among a page's links, as which Notion exports its tables."""
    local = (address for address in addresses if address.lower().endswith(".csv") and "://" not in address)
    return tuple(dict.fromkeys(composed(PurePosixPath(unquote(address)).name) for address in local))


def table_name(file_name: str) -> str:
    """Notion exports a table twice: as its page shows it, and whole as `_all`."""
    return file_name.rpartition("/")[2].removesuffix(".csv").removesuffix("_all")


def companions(files: Collection[Path]) -> set[Path]:
    """Those that say nothing of their own. A page reports its pictures itself."""
    pages = [file for file in files if file.suffix.lower() in (*PAGE_SUFFIXES, ".md")]
    pictures = {file for file in files if file.suffix.lower() in _PICTURES}
    whole = {file for file in files if file.name.endswith("_all.csv")}
    found = {file for file in files if file.suffix == ".csv" and file.with_stem(f"{file.stem}_all") in whole}
    if pages:
        shown = {name for page in pages for name in _pictures_of(page)} if pictures else set()
        found |= {file for file in pictures if printable(file.name) in shown or "icons" in file.parts[-4:]}
        found |= {file for file in files if file.suffix.lower() in _PAGE_MACHINERY}
    return found


def _pictures_of(page: Path) -> Iterator[str]:
    with suppress(ChangguError):  # reading the page says what is wrong with it
        for _, address in pictures_shown(decode(content_of(page))[0]):
            yield composed(PurePosixPath(unquote(address)).name)


def pictures_shown(page: str) -> list[tuple[str, str]]:
    """The address of each picture in HTML or Markdown, after its description in Markdown."""
    return [(description, source or address) for source, description, address in _SHOWN_PICTURE.findall(page)]


def unpack(content: bytes, folder: Path) -> list[Member]:
    """An archive's files, with those of the archives in it, which is how Notion wraps the parts of a large export."""
    members: list[Member] = []
    try:
        for name, data in _Unpacker(len(content)).files(content, PurePosixPath(), may_nest=True):
            # Only the last two parts of a name reach the disk, so no name can lead out of the folder.
            path = folder / _on_disk(name.parent.name) / _on_disk(name.name)
            if path.exists():
                path = folder / f".{len(members)}" / path.relative_to(folder)
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_bytes(data)
            members.append(Member(name, path))
    except (zipfile.BadZipFile, zlib.error, NotImplementedError, EOFError, UnicodeError) as error:
        raise ChangguError(damaged(error)) from None
    except OSError as error:
        raise refusal("cannot_read", cause=error.strerror or error) from None
    beside = companions([member.path for member in members])
    return [member for member in members if member.path not in beside]


def _on_disk(name: str) -> str:
    """A long name loses its start, since its end says what it is. It is written in UTF-8 in any locale."""
    short = re.sub(r"[:\0]", "_", name).encode()[-_LONGEST_NAME:].decode(errors="ignore")
    return os.fsdecode(short.encode()) or "_"


class _Unpacker:
    """The limits hold for all the archives together."""

    def __init__(self, size: int) -> None:
        self._size, self._unpacked, self._count = size, 0, 0

    def files(self, content: bytes, within: PurePosixPath, *, may_nest: bool) -> Iterator[tuple[PurePosixPath, bytes]]:
        identify(content)  # refuses one that is locked
        with zipfile.ZipFile(io.BytesIO(content)) as archive:
            entries = [entry for entry in archive.infolist() if not entry.is_dir()]
            self._count += len(entries)
            self._unpacked += sum(entry.file_size for entry in entries)
            if self._count > MOST_FILES_IN_AN_ARCHIVE:
                raise refusal("too_many_files", limit=MOST_FILES_IN_AN_ARCHIVE)
            check_size(self._unpacked, LARGEST_UNPACKED, "unpacked, it is")
            check_ratio(self._unpacked, self._size)
            for written, entry in sorted(zip(_names(entries), entries, strict=True), key=lambda pair: pair[0]):
                parts = [part for part in re.split(r"[/\\]", written) if part.strip(".")]
                if not parts or any(part.startswith(NOT_CONTENT) for part in parts):
                    continue
                name = within.joinpath(*parts)
                with archive.open(entry) as stream:
                    data = stream.read(entry.file_size + 1)  # in one piece, it would unpack past the declared size
                if may_nest and name.suffix.lower() == ".zip":
                    yield from self.files(data, name.with_suffix(""), may_nest=False)
                else:
                    yield name, data


def _names(entries: list[zipfile.ZipInfo]) -> list[str]:
    """Windows writes them in CP949 and a Mac in UTF-8, and neither says so."""
    unmarked = [each.filename for each in entries if not each.flag_bits & _NAMES_IN_UTF8]
    decoded = decode("\n".join(unmarked).encode("cp437"))[0].split("\n") if not "".join(unmarked).isascii() else []
    meant = dict(zip(unmarked, decoded, strict=True)) if len(decoded) == len(unmarked) else {}
    return [composed(meant.get(each.filename, each.filename)) for each in entries]
