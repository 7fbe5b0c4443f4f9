"""Running the `changgu` command in this process."""

import io
import sys
from contextlib import redirect_stderr, redirect_stdout
from dataclasses import dataclass
from unittest.mock import patch

from bot.cli.main import main


@dataclass
class Ran:
    status: int
    out: str
    err: str


def changgu(*arguments, stdin=b""):
    out, err = io.StringIO(), io.StringIO()
    with (
        patch.object(sys, "argv", ["changgu", *map(str, arguments)]),
        patch.object(sys, "stdin", io.TextIOWrapper(io.BytesIO(stdin), encoding="utf-8")),
        redirect_stdout(out),
        redirect_stderr(err),
    ):
        try:
            main()
        except SystemExit as exit:
            if isinstance(exit.code, str):
                return Ran(1, out.getvalue(), err.getvalue() + exit.code + "\n")
            return Ran(exit.code or 0, out.getvalue(), err.getvalue())
    raise AssertionError("the command gave no exit status")
