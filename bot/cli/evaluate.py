"""`changgu eval`."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from bot.cli.options import AsJson, Demo, print_json

if TYPE_CHECKING:
    from bot.evaluation.run import CaseResult, Summary

DEMO_CASES = Path(__file__).parents[1] / "demo" / "cases.jsonl"


def register(cli: typer.Typer) -> None:
    cli.command("eval")(evaluate)


def evaluate(
    files: Annotated[list[Path] | None, typer.Argument(help="Case files. With --demo, its own by default.")] = None,
    repeat: Annotated[int, typer.Option(min=1, help="Run each case this many times.")] = 1,
    min_right: Annotated[float, typer.Option(min=0, max=1, help="The share of turns that must be right.")] = 1,
    demo: Demo = False,
    as_json: AsJson = False,
) -> None:
    """Score cases. Exits with 1 if a turn is wrong, too few are right, or the model failed."""
    if not files and not demo:
        raise typer.BadParameter("give a case file, or --demo for the fictional company's own")
    from bot.app import App
    from bot.evaluation.cases import read_cases
    from bot.evaluation.run import Evaluation

    cases = [case for file in files or [DEMO_CASES] for case in read_cases(file)]
    evaluation = Evaluation(App(demo=demo).rehearsal(), cases, repeat)
    results = []
    for result in evaluation.results():
        results.append(result)
        if not as_json:
            print(_lines(result), flush=True)
    summary = evaluation.summary(results)
    if as_json:
        report = {"summary": summary.model_dump(), "cases": [result.model_dump() for result in results]}
        print_json(report)
    else:
        print(_totals(summary, repeat))
    raise typer.Exit(int(summary.wrong > 0 or summary.model_errors > 0 or summary.right < min_right * summary.turns))


def _lines(result: "CaseResult") -> str:
    turns = result.turns
    agents = "+".join(dict.fromkeys(agent for turn in turns for agent in turn.agents)) or "supervisor"
    cost = f"{sum(t.model_calls for t in turns)} model calls, {sum(t.tokens for t in turns)} tokens"
    faults = [f"\n      {turn.text!r}: {turn.why}" for turn in turns if turn.verdict != "right"]
    return f"{result.verdict:5} {result.id:32} {agents:28} {cost}, {sum(t.ms for t in turns)} ms{''.join(faults)}"


def _totals(summary: "Summary", repeat: int) -> str:
    turns, right = summary.turns, summary.right
    lines = [
        f"\n{right}/{turns} turns right ({right / turns:.0%}), {summary.miss} missed, {summary.wrong} wrong",
        f"a turn: {summary.model_calls / turns:.2f} model calls, {summary.tokens // turns} tokens, "
        f"{summary.ms // turns} ms",
    ]
    if repeat > 1:
        lines.append(f"{summary.always_right:.0%} of {summary.cases} cases were right in all {repeat} runs")
    if summary.model_errors:
        lines.append(
            f"{summary.model_errors} model calls failed, so this does not measure the model: run `changgu doctor`"
        )
    return "\n".join(lines)
