"""How long the command takes to start."""

import statistics
import subprocess
import sys
import time
from collections.abc import Iterator
from pathlib import Path

from benchmarks.bench import Row, scratch

CHANGGU = str(Path(sys.executable).with_name("changgu"))
QUESTION = "클라우드운영팀 GPU 서버 자산 현황을 알려주고, 출장 규정상 식비 한도도 함께 알려줘"


def start_up() -> Iterator[Row]:
    def seconds(*arguments: str) -> float:
        started = time.perf_counter()
        subprocess.run([CHANGGU, *arguments], check=True, capture_output=True)
        return time.perf_counter() - started

    runs = []
    for _ in range(6):
        with scratch({"PYTHONDONTWRITEBYTECODE": ""}):
            runs.append((seconds("--help"), seconds("ask", "--demo", QUESTION), seconds("ask", "--demo", QUESTION)))
    helping, first, later = map(statistics.median, zip(*runs[1:], strict=True))  # the first run compiles
    yield Row("`changgu --help`", f"{helping:.2f} s", "", "< 0.4 s", helping < 0.4)
    yield Row("a cold `ask --demo`", f"{later:.2f} s", "", "< 2.5 s", later < 2.5)
    yield Row("the very first, which also imports the demo company", f"{first:.2f} s", "", "< 2.5 s", first < 2.5)
