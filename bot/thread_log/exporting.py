"""The log as lines of JSON, or of CSV in which a spreadsheet finds no formula."""

import csv
import io
import json
import unicodedata
from collections.abc import Iterable, Iterator, Sequence

from bot.thread_log.audit import Entry
from bot.thread_log.view import TurnView
from supervisor.markdown import to_markdown

_BYTE_ORDER_MARK = "\ufeff"  # without it Excel reads UTF-8 as CP949
_FORMULA_STARTS = ("=", "+", "-", "@")
_TURN_FIELDS = ("id", "at", "thread", "channel", "asker", "sealed", "question", "ms", "model_calls")
_RECEPTION_FIELDS = ("delivery", "helpful", "unhelpful")


def json_line(value: object) -> str:
    return json.dumps(value, ensure_ascii=False) + "\n"


def turns_as_jsonl(turns: Iterable[TurnView]) -> Iterator[str]:
    return (json_line(turn.as_json(trace=True)) for turn in turns)


def turns_as_csv(turns: Iterable[TurnView]) -> Iterator[str]:
    return _csv((*_TURN_FIELDS, "route", "answer", *_RECEPTION_FIELDS), map(_turn_row, turns))


def audit_as_csv(entries: Iterable[Entry]) -> Iterator[str]:
    return _csv(tuple(Entry.model_fields), (entry.model_dump(mode="json") for entry in entries))


def _turn_row(turn: TurnView) -> dict[str, object]:
    return {
        **turn.model_dump(mode="json", include={*_TURN_FIELDS, *_RECEPTION_FIELDS}),
        "route": " ".join(f"{part.agent}:{part.status}" for part in turn.parts),
        "answer": "\n\n".join(to_markdown(part.content.answer) for part in turn.parts if part.content),
    }


def _csv(header: Sequence[str], rows: Iterable[dict[str, object]]) -> Iterator[str]:
    yield _BYTE_ORDER_MARK + _csv_line(header)
    for row in rows:
        yield _csv_line([row[name] for name in header])


def _csv_line(cells: Sequence[object]) -> str:
    line = io.StringIO()
    csv.writer(line, quoting=csv.QUOTE_ALL).writerow(map(_as_text, cells))
    return line.getvalue()


def _as_text(cell: object) -> object:
    is_formula = isinstance(cell, str) and unicodedata.normalize("NFKC", cell).lstrip().startswith(_FORMULA_STARTS)
    return f"'{cell}" if is_formula else cell
