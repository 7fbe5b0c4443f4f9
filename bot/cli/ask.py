"""`changgu ask` and `changgu chat`."""

import json
import sys
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from bot.cli.options import AsJson, Demo, print_json
from bot.question import Place, new_id
from knowledge.errors import first_fault

if TYPE_CHECKING:
    from bot.app import App


Asker = Annotated[str | None, typer.Option("--as", metavar="EMAIL", help="The asker's work e-mail.")]
Where = Annotated[Place, typer.Option("--in", help="Where it is asked.")]


def register(cli: typer.Typer) -> None:
    cli.command()(ask)
    cli.command()(chat)


def ask(
    text: Annotated[str | None, typer.Argument(help="The question.")] = None,
    thread: Annotated[str | None, typer.Option(metavar="ID", help="Continue this thread.")] = None,
    asker: Asker = None,
    place: Where = "dm",
    demo: Demo = False,
    trace: Annotated[bool, typer.Option("--trace", help="Also show who called whom.")] = False,
    as_json: AsJson = False,
    jsonl: Annotated[bool, typer.Option("--jsonl", help="Answer each JSON line of standard input.")] = False,
    sheet: Annotated[Path | None, typer.Option(metavar="FILE", help="Save the whole list as an Excel file.")] = None,
) -> None:
    """Ask one question."""
    if jsonl == (text is not None):
        raise typer.BadParameter("give either a question or --jsonl")
    if jsonl and sheet:
        raise typer.BadParameter("--sheet is for one question")
    from bot.app import App
    from bot.cli.turns import TurnRequest, as_public_json

    app = App(demo=demo)
    request = {"thread": thread, "as": asker, "in": place}
    if text is None:
        _answer_lines(app, request, trace)
        return
    reply = TurnRequest.model_validate(request | {"text": text}).ask(app, sheet)
    if as_json:
        print_json(as_public_json(reply, trace))
        return
    from bot.cli.display import show_reply, show_trace

    show_reply(reply)
    if trace:
        show_trace(reply)


def chat(asker: Asker = None, place: Where = "dm", demo: Demo = False) -> None:
    """Talk in the terminal. A number picks a choice; Ctrl-D ends."""
    from bot.app import App
    from bot.cli.display import show_field, show_reply
    from bot.cli.turns import TurnRequest, with_sheet_notes
    from bot.forms.interview import CALCULATORS, Interviewer, form_choices

    app, thread = App(demo=demo), new_id()
    app.warm_up()
    print("창구예요. 세금, 사람과 자산, 사내 규정을 물어보세요. 끝내려면 Ctrl-D를 누르세요.")
    print(f"‘{CALCULATORS}’라고 입력하면 계산에 필요한 조건을 하나씩 여쭤볼게요.")
    choices: dict[str, str] = {}
    while True:
        try:
            text = input("\n> ").strip()
        except (EOFError, KeyboardInterrupt):
            print()
            return
        if not (text := choices.get(text, text)):
            continue
        request = TurnRequest.model_validate({"text": text, "thread": thread, "as": asker, "in": place})
        reply, in_form = Interviewer(app).take(request.question(app), app.answer)
        if in_form:
            choices = show_field(reply.parts[0].answer)
            continue
        choices = {
            str(number): choice.text for number, choice in enumerate(show_reply(with_sheet_notes(reply)), start=1)
        }
        for choice in form_choices(reply):  # it has no number, since a number may answer what the bot asked
            print(f"‘{choice.text}’라고 입력하면 조건을 하나씩 여쭤볼게요.")


def _answer_lines(app: "App", defaults: dict[str, Any], trace: bool) -> None:
    from pydantic import ValidationError

    from bot.cli.turns import TurnRequest, as_public_json

    app.warm_up()
    for line in sys.stdin.buffer:
        if not line.strip():
            continue
        try:
            request = TurnRequest.model_validate(defaults | json.loads(line.decode("utf-8-sig")))
        except ValidationError as error:
            result: dict[str, Any] = {"error": first_fault(error)}
        except (ValueError, TypeError, RecursionError):
            result = {"error": 'a line must be a JSON object in UTF-8, such as {"text": "안녕하세요"}'}
        else:
            result = as_public_json(request.ask(app), trace)
        print_json(result)
