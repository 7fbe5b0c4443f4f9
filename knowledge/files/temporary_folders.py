"""A folder for uploaded, unpacked or converted files while they are read. They may hold pay."""

import shutil
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

_PREFIX = "upload-"
_REMOVE_WHEN_ORPHANED = "import shutil, sys; sys.stdin.read(); shutil.rmtree(sys.argv[1], ignore_errors=True)"


@contextmanager
def temporary_folder(home: Path | None) -> Iterator[Path]:
    """A second process removes it as soon as this one lets go of their pipe, as it also does when it is killed."""
    folder = tempfile.mkdtemp(prefix=_PREFIX, dir=home)
    command = [sys.executable, "-I", "-S", "-c", _REMOVE_WHEN_ORPHANED, folder]
    with subprocess.Popen(command, stdin=subprocess.PIPE, start_new_session=True):
        yield Path(folder)


def remove_temporary_folders(home: Path) -> None:
    """Those that were left when the whole machine or container stopped."""
    for folder in home.glob(f"{_PREFIX}*"):
        shutil.rmtree(folder, ignore_errors=True)
