"""The tools that a model is offered, derived from the specialists' own declarations."""

from functools import cache
from typing import Any

from agents.common import arguments as kinds
from agents.common.core import Specialist, Tool
from supervisor.model.gateway import Schema

ASK_PREFIX = "ask_"


def function(name: str, description: str, properties: dict[str, Schema], required: tuple[str, ...] = ()) -> Schema:
    parameters = {"type": "object", "properties": properties} | ({"required": list(required)} if required else {})
    return {"type": "function", "function": {"name": name, "description": description, "parameters": parameters}}


def ask_schema(specialist: Specialist) -> Schema:
    question = {"type": "string", "description": "One question in Korean that stands on its own."}
    return function(ASK_PREFIX + specialist.name, specialist.remit, {"question": question}, ("question",))


@cache
def tool_schema(tool: Tool[Any]) -> Schema:
    """No argument is required: a model that must fill one invents it, and the tool asks for what is missing."""
    offered = {name: kind for name, kind in tool.kinds.items() if not isinstance(kind, kinds.Fact)}
    return function(tool.name, tool.description, {name: _property(kind) for name, kind in offered.items()})


def _property(kind: kinds.Kind) -> Schema:
    value: Schema = {"type": "string"}
    unit = ""
    match kind:
        case kinds.Money():
            value, unit = {"type": "integer"}, f"won a {kind.per}" if kind.per else "won"
        case kinds.Count():
            value, unit = {"type": "number" if kind.unit == "%" else "integer"}, kind.unit
        case kinds.Year():
            value, unit = {"type": "integer"}, "four digits"
        case kinds.Day():
            unit = "YYYY-MM-DD"
        case kinds.Flag():
            value = {"type": "boolean"}
        case kinds.OneOf():
            value["enum"] = list(kind.options)
            unit = ", ".join(f"{option}: {label}" for option, label in kind.options.items())
    if isinstance(kind, kinds.MoneyList | kinds.CountList):
        value = {"type": "array", "items": value}
    return value | {"description": " ".join(filter(None, (kind.label, f"({unit})" if unit else "", kind.about)))}
