"""Options that several commands take, and what `--json` prints."""

import json
from typing import Annotated

import typer

Demo = Annotated[bool, typer.Option("--demo", help="Use the fictional company, stored apart from real data.")]
AsJson = Annotated[bool, typer.Option("--json", help="Print JSON alone.")]
DryRun = Annotated[bool, typer.Option("--dry-run", help="Show what would happen, and store nothing.")]


def print_json(value: object) -> None:
    print(json.dumps(value, ensure_ascii=False, default=str), flush=True)
