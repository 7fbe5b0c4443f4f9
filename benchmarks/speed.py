"""The speed table, Changgu beside the textbook build, on a stand-in model and a stand-in Slack.

    python -m benchmarks.speed [MEASURE...]

It takes about 20 minutes, needs Linux, and wants the machine to itself.
"""

import argparse
import os
import platform

from benchmarks import directory, service, starting, turns
from benchmarks.bench import print_row

MEASURES = {
    "calls": turns.model_calls,
    "latency": turns.latency,
    "cpu": turns.cpu,
    "storage": turns.storage,
    "scale": turns.scale,
    "directory": directory.queries,
    "start": starting.start_up,
    "server": service.server_cpu,
    "release": service.beside_first_release,
    "load": service.steady_load,
    "waiting": service.behind_a_slow_model,
}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("measures", nargs="*", metavar="MEASURE", help=f"any of {', '.join(MEASURES)}; default: all")
    chosen = parser.parse_args().measures or list(MEASURES)
    if unknown := set(chosen) - set(MEASURES):
        parser.error(f"no measure is called {unknown.pop()}")
    print(f"{os.cpu_count()} cores, {platform.machine()}, Python {platform.python_version()}\n")
    print_row(["measure", "Changgu", "textbook", "target", "holds"], header=True)
    for name in chosen:
        for row in MEASURES[name]():
            print_row([row.measure, row.ours, row.textbook, row.target, "yes" if row.holds else "no"])


if __name__ == "__main__":
    main()
