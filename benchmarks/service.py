"""Measures of a running server. The stand-in Slack and the load share its cores."""

import os
import re
import socket
import statistics
import subprocess
import sys
import time
from collections.abc import Iterator, Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, contextmanager, suppress
from dataclasses import dataclass
from importlib.util import find_spec
from pathlib import Path
from tempfile import TemporaryDirectory

import httpx

from benchmarks.bench import CLEAR, VAGUE, Row, scratch
from benchmarks.scripted import WAGE_KEY, scripted_model
from benchmarks.starting import CHANGGU
from tests.standins.platform import wait_for
from tests.standins.slack.workspace import Slack, Thread

OURS = (CHANGGU, "serve", "--demo", "--port")
TEXTBOOK = (sys.executable, "-m", "benchmarks.textbook_server")
RATE, SECONDS, TEXTBOOK_SECONDS, CATCH_UP = 45, 300, 30, 60
PER_THREAD, IDLE_SECONDS = 4, 20
WAITING, SLOW_SECONDS = 200, 20
FIRST_RELEASE, BURSTS = "61c758f", 8


@dataclass
class Outcome:
    acks: list[float]
    replies: list[float]

    @property
    def lost(self) -> int:
        return len(self.acks) - len(self.replies)

    def __str__(self) -> str:
        ack, reply = _p99(self.acks) * 1000, _p99(self.replies)
        return f"ack p99 {ack:.0f} ms, reply p99 {reply:.2f} s, {self.lost} of {len(self.acks):,} unanswered"


def steady_load() -> Iterator[Row]:
    with scripted_model(WAGE_KEY) as model:
        with serving(TEXTBOOK, model) as (slack, _):
            theirs = _stream(slack, CLEAR, RATE * TEXTBOOK_SECONDS, RATE)
        with serving(OURS, model) as (slack, server):
            ours = _stream(slack, CLEAR, RATE * SECONDS, RATE)
            megabytes = _megabytes(server)
    holds = _p99(ours.acks) < 0.3 and _p99(ours.replies) < 2 and not ours.lost
    textbook = f"over {TEXTBOOK_SECONDS} s: {theirs}"
    yield Row(f"{RATE} events a second for 5 minutes, on SQLite", str(ours), textbook, "< 300 ms, < 2 s, none", holds)
    yield Row(f"server memory after {RATE * SECONDS:,} turns", f"{megabytes:.0f} MB", "", "< 300 MB", megabytes < 300)


def server_cpu() -> Iterator[Row]:
    with scripted_model(WAGE_KEY) as model:
        (turn, idle), (their_turn, _) = (cpu_of(command, model) for command in (OURS, TEXTBOOK))
    yield Row("CPU a Slack turn", f"{turn:.1f} ms", f"{their_turn:.1f} ms", "< half", turn < their_turn / 2)
    yield Row("idle CPU", f"{idle:.1f} ms a second", "", "< 5 ms", idle < 5)


def beside_first_release() -> Iterator[Row]:
    """The two servers take turns in short bursts, so that the machine's drift hits both alike."""
    measure, checkout = "CPU a Slack turn, beside release 1.0.0", Path(__file__).parents[1]
    if not find_spec("dbos"):
        yield Row(measure, "not measured: 1.0.0 needs `pip install dbos==3.9.0`", "", "< half", holds=False)
        return
    with scripted_model(WAGE_KEY) as model, TemporaryDirectory() as old:
        files = subprocess.run(["git", "archive", FIRST_RELEASE], cwd=checkout, check=True, capture_output=True)
        subprocess.run(["tar", "-x"], cwd=old, input=files.stdout, check=True)
        with serving(OURS, model) as ours, serving(("env", f"PYTHONPATH={old}", *OURS), model) as theirs:
            bursts = [(_cpu_a_turn(*ours, 40), _cpu_a_turn(*theirs, 40)) for _ in range(BURSTS + 1)][1:]
    now, then = map(statistics.mean, zip(*bursts, strict=True))
    yield Row(measure, f"{now:.1f} ms, against {then:.1f} ({now / then:.0%})", "", "< half", now < then / 2)


def cpu_of(command: Sequence[str], model: Mapping[str, str], turns: int = 200) -> tuple[float, float]:
    """Milliseconds for each turn, and for each idle second."""
    with serving(command, model) as (slack, server):
        _stream(slack, CLEAR, 20, 10)
        turn, before = _cpu_a_turn(slack, server, turns), _cpu_ms(server)
        time.sleep(IDLE_SECONDS)
        return turn, (_cpu_ms(server) - before) / IDLE_SECONDS


def _cpu_a_turn(slack: Slack, server: int, turns: int) -> float:
    before = _cpu_ms(server)
    _stream(slack, CLEAR, turns, 10)
    return (_cpu_ms(server) - before) / turns


def behind_a_slow_model() -> Iterator[Row]:
    with scripted_model(WAGE_KEY, SLOW_SECONDS) as model, serving(OURS, model) as (slack, _):
        slow = [slack.dm() for _ in range(WAITING)]
        for thread in slow:
            thread.say(VAGUE)
        time.sleep(2)
        clear = _stream(slack, CLEAR, 40, 5)
        still_waiting = sum(not thread.posts for thread in slow)
    slowest = max(clear.replies)
    holds = slowest < 2 and not clear.lost and still_waiting == WAITING
    yield Row(
        f"clear questions while {still_waiting} turns wait on a slow model",
        f"slowest {slowest:.2f} s",
        "",
        "< 2 s",
        holds,
    )


@contextmanager
def serving(command: Sequence[str], model: Mapping[str, str]) -> Iterator[tuple[Slack, int]]:
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]
    checkout = {"PYTHONPATH": str(Path(__file__).parents[1])}
    with closing(Slack()) as slack, scratch({**model, **slack.environment(), **checkout}):
        server = subprocess.Popen([*command, str(port)], stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
        try:
            unkept = httpx.Limits(max_keepalive_connections=0)  # a server may close an idle one just as it is reused
            slack.bot = httpx.Client(base_url=f"http://127.0.0.1:{port}", timeout=30, trust_env=False, limits=unkept)
            wait_for(lambda: _is_up(slack.bot), 90)
            slack.dm().ask(CLEAR)
            yield slack, server.pid
        finally:
            server.kill()
            server.wait()


def _is_up(client: httpx.Client) -> bool:
    with suppress(httpx.TransportError):
        return client.get("/healthz").status_code == 200
    return False


def _stream(slack: Slack, text: str, events: int, rate: float) -> Outcome:
    """Events go out on schedule whether or not earlier ones were answered."""
    threads = [slack.dm() for _ in range(events // PER_THREAD)]
    started = time.monotonic()

    def send(number: int) -> float:
        due = started + number / rate
        time.sleep(max(0, due - time.monotonic()))
        threads[number % len(threads)].say(text)
        return time.monotonic() - due

    with ThreadPoolExecutor(32) as pool:
        acks = list(pool.map(send, range(events)))
    with suppress(AssertionError):
        wait_for(lambda: all(len(thread.posts) >= PER_THREAD for thread in threads), CATCH_UP)
    return Outcome(acks, [seconds for thread in threads for seconds in _reply_times(thread)])


def _reply_times(thread: Thread) -> Iterator[float]:
    asked = [message for message in thread.slack.messages[thread.channel] if message["user"] == thread.user]
    for question, post, text in zip(asked, thread.posts, thread.replies, strict=False):
        if "2,788,788" in text:
            yield float(post["ts"]) - float(question["ts"])


def _p99(values: Sequence[float]) -> float:
    return statistics.quantiles(values, n=100, method="inclusive")[-1]


def _megabytes(process: int) -> float:
    return int(re.findall(r"VmRSS:\s+(\d+)", Path(f"/proc/{process}/status").read_text())[0]) / 1024


def _cpu_ms(process: int) -> float:
    user, system = Path(f"/proc/{process}/stat").read_text().rpartition(")")[2].split()[11:13]
    return (int(user) + int(system)) * 1000 / os.sysconf("SC_CLK_TCK")
