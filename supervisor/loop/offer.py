"""The tools of one request. A specialist whose tools are too many offers the likeliest, and lists the rest."""

from collections.abc import Sequence
from functools import lru_cache
from typing import Any

from agents.core.specialist import Specialist, Tool
from supervisor.evidence.record import FACT_LABELS
from supervisor.model import prompts
from supervisor.model.gateway import Schema
from supervisor.model.schemas import function, tokens_in, tool_schemas

MOST_REQUEST_TOKENS = 2_950
"""For the instructions and the tools together. A small local model cuts a longer request in silence."""

_TEXT: Schema = {"type": "string"}
_NUMBERS: Schema = {"type": "array", "items": {"type": "integer"}}
_SENTENCE: Schema = {"type": "object", "properties": {"text": _TEXT, "cites": _NUMBERS}, "required": ["text", "cites"]}

ANSWER = function(
    "answer",
    "Answer from the passages in a few polite sentences or steps (해요체, or the asker's language), the direct answer "
    "first, with any exception that applies. Each cites its passages by number. Write numbers in digits, and a "
    "result of calculate as {its name}.",
    {"sentences": {"type": "array", "items": _SENTENCE}},
    ("sentences",),
)
CALCULATE = function(
    "calculate",
    "Arithmetic on numbers from the message or the passages: + - * / < >= min max floor, YYYY-MM-DD, today, days(n) "
    f"months(n) years(n), earlier results by name, and the asker's own {', '.join(FACT_LABELS)}. Of a result from "
    "those you see only a comparison's yes or no.",
    {"name": _TEXT | {"description": "One Korean word."}, "expression": _TEXT, "unit": _TEXT},
    ("name", "expression"),
)
CLARIFY = function(
    "clarify", "Ask for the one fact without which no call can be made.", {"question": _TEXT}, ("question",)
)
CANNOT = function(
    "cannot",
    "End with no answer. action: they want something done; cite any passage on where that is done. "
    "other_specialist: it is not your subject.",
    {"why": {"type": "string", "enum": ["not_stated", "no_tool", "action", "other_specialist"]}, "cites": _NUMBERS},
    ("why",),
)
OPEN_TOOL = "open_tool"
ENDINGS = ("answer", "clarify", "cannot")
OWN_TOOLS = ("calculate", OPEN_TOOL, *ENDINGS)


@lru_cache(maxsize=256)
def offer(specialist: Specialist, likely: tuple[str, ...]) -> list[Schema]:
    """`likely` names tools, the likeliest first. That one is always offered, and next a search."""
    ranked = sorted(specialist.tools, key=lambda tool: likely.index(tool.name) if tool.name in likely else len(likely))
    if _fits(everything := _schemas(specialist.tools, ())):
        return everything
    searches = [tool for tool in ranked if tool.sort == "search"]
    others = [tool for tool in ranked if tool.sort != "search"]
    chosen = others[:1] if others[0].name in likely else []
    if not _fits(_schemas([*chosen, *searches], others[len(chosen) :])):
        alone = _schemas(chosen, [*others[len(chosen) :], *searches])
        return alone if _fits(alone) else [schema for schema in alone if schema is not ANSWER]
    for tool in others[len(chosen) :]:
        if _fits(_schemas([*chosen, tool, *searches], [each for each in others if each not in (*chosen, tool)])):
            chosen.append(tool)
    return _schemas([*chosen, *searches], [tool for tool in others if tool not in chosen])


def _fits(schemas: list[Schema]) -> bool:
    return tokens_in(prompts.WORK, schemas) <= MOST_REQUEST_TOKENS


def _schemas(offered: Sequence[Tool[Any]], listed: Sequence[Tool[Any]]) -> list[Schema]:
    sorts = {tool.sort for tool in (*offered, *listed)}
    own = [CALCULATE, ANSWER] if sorts & {"search", "calculation"} else []
    if listed:
        names = ", ".join(f"{tool.name} ({tool.label})" for tool in listed)
        own.append(function(OPEN_TOOL, f"Be offered another tool: {names}.", {"name": _TEXT}, ("name",)))
    return [*tool_schemas(offered), *own, CLARIFY, CANNOT]
