"""Finds the files to read among the paths that an operator names."""

import os
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

from knowledge.errors import refusal
from knowledge.files.exports import companions
from knowledge.files.filetypes import NOT_CONTENT, SUPPORTED, may_be_document
from knowledge.files.text import printable

_MOST_NAMED = 5


@dataclass(frozen=True)
class FoundFiles:
    files: list[Path]
    skipped: list[str]
    """The names of the folders' files that are of no type that is read."""


def find_files(paths: Sequence[Path]) -> FoundFiles:
    """Each file once. One that is named outright is kept whatever its type: reading it will say what is wrong."""
    files: dict[str, Path] = {}
    skipped: list[str] = []
    for path in paths:
        found = list(files_in(path)) if path.is_dir() else [path]
        beside = companions(found)
        for file in (file for file in found if file not in beside):
            if file == path or may_be_document(file):
                files[os.path.realpath(file)] = file
            else:
                skipped.append(printable(file.relative_to(path)))
    if not files:
        places = ", ".join(map(printable, paths))
        others = ", ".join(skipped[:_MOST_NAMED]) + (" and more" if skipped[_MOST_NAMED:] else "")
        raise refusal("no_readable_file", supported=SUPPORTED, places=places, others=others and f", only {others}")
    return FoundFiles(list(files.values()), skipped)


def files_in(folder: Path) -> Iterator[Path]:
    try:
        paths = sorted(path for path in folder.iterdir() if not path.name.startswith(NOT_CONTENT))
    except OSError as error:
        raise refusal("cannot_open_folder", folder=folder, cause=error.strerror) from None
    for path in paths:
        yield from files_in(path) if path.is_dir() and not path.is_symlink() else [path]
