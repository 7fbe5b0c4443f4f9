"""The supervisor graph. This is the one module that imports `langgraph-supervisor`.

The library's own hand-off tools each jump to their specialist, so two in one message race and one is dropped. Ours
only prepare a job. The hook before the model then sends all the specialists off in one command.
"""

import os
import warnings
from collections.abc import Sequence
from itertools import takewhile
from typing import Annotated, Any, NotRequired, TypedDict, cast

import langsmith
from langchain_core.messages import AnyMessage, HumanMessage, SystemMessage, ToolMessage
from langchain_core.runnables import RunnableConfig
from langchain_core.tools import StructuredTool
from langgraph.graph import END, START, StateGraph, add_messages
from langgraph.managed import RemainingSteps
from langgraph.runtime import get_runtime
from langgraph.types import Command, Send
from langgraph.warnings import LangGraphDeprecatedSinceV10
from langgraph_supervisor import create_supervisor
from langgraph_supervisor.handoff import METADATA_KEY_HANDOFF_DESTINATION

from agents.core.specialist import Specialist
from supervisor.budget import MOST_PARTS, MOST_STEPS
from supervisor.loop.graph import SpecialistNode
from supervisor.model import prompts
from supervisor.model.budgeted import BudgetedModel
from supervisor.model.schemas import ask_schema
from supervisor.steps import plan
from supervisor.steps.schedule import next_round
from supervisor.turn import Job, Turn

_SUPERVISOR = "supervisor"
_MOST_HAND_OFFS = 3 * MOST_PARTS


class SupervisorState(TypedDict):
    messages: Annotated[list[AnyMessage], add_messages]
    remaining_steps: NotRequired[RemainingSteps]


class Supervisor:
    def __init__(self, specialists: Sequence[Specialist]) -> None:
        model = BudgetedModel()
        with warnings.catch_warnings():
            warnings.simplefilter("ignore", LangGraphDeprecatedSinceV10)
            builder: StateGraph[Any, Any] = create_supervisor(
                cast("Any", [SpecialistNode(specialist, model) for specialist in specialists]),
                model=model,
                tools=[_hand_off_tool(specialist) for specialist in specialists],
                pre_model_hook=_before_model,
                post_model_hook=_after_model,
                state_schema=cast("Any", SupervisorState),
                context_schema=Turn,
                supervisor_name=_SUPERVISOR,
                output_mode="full_history",
                add_handoff_messages=False,
            )
        builder.edges.remove((START, _SUPERVISOR))
        self._graph = builder.add_conditional_edges(START, _enter).compile()

    def run(self, turn: Turn) -> None:
        """Leaves its results in `turn.jobs`, where a time-out or a fault elsewhere cannot lose them."""
        limits: RunnableConfig = {"recursion_limit": MOST_STEPS, "max_concurrency": MOST_PARTS}
        with turn.scope.knowledge.for_one_turn():
            for _ in self._graph.stream({"messages": []}, limits, context=turn, stream_mode="values"):
                if turn.jobs and all(job.done for job in turn.jobs):
                    break  # a last visit to the supervisor would decide nothing, and cost a tenth of a turn's CPU


def set_tracing(enabled: bool) -> None:
    """LangSmith would otherwise post every question out because of a variable meant for another program."""
    langsmith.configure(enabled=enabled)
    for retired in ("LANGCHAIN_TRACING", "LANGCHAIN_HANDLER"):  # with tracing off, these make every run raise
        os.environ.pop(retired, None)


def _enter(_: SupervisorState) -> str | list[Send]:
    """If the reader's plan stands, the supervisor has nothing to decide yet."""
    turn = get_runtime(Turn).context
    return _sends(turn) if plan.by_reader(turn) else _SUPERVISOR


def _before_model(state: SupervisorState) -> Any:
    """Entered for the model's plan, after the hand-offs, and again after each round of specialists."""
    turn = get_runtime(Turn).context
    if turn.is_planning:
        results = takewhile(lambda message: isinstance(message, ToolMessage), reversed(state["messages"]))
        plan.by_model(turn, [cast("ToolMessage", result).artifact for result in results][::-1])
    if request := plan.request_for_model(turn):
        turn.is_planning = True
        return {"llm_input_messages": [SystemMessage(prompts.PLAN), HumanMessage(request)]}
    return _dispatch(turn)


def _after_model(state: SupervisorState) -> Any:
    """The hand-offs run next. Without any, the reader's plan stands in."""
    if 0 < len(getattr(state["messages"][-1], "tool_calls", ())) <= _MOST_HAND_OFFS:
        return None
    turn = get_runtime(Turn).context
    plan.by_model(turn, [])
    return _dispatch(turn)


def _dispatch(turn: Turn) -> Command[Any]:
    return Command(graph=Command.PARENT, goto=_sends(turn) or END)


def _sends(turn: Turn) -> list[Send]:
    return [Send(job.task.agent, {"job": job}) for job in next_round(turn)]


def _hand_off_tool(specialist: Specialist) -> StructuredTool:
    def hand_off(question: object = None, **_: object) -> tuple[str, Job | None]:
        return "Handed off.", plan.job_for(specialist.name, question, get_runtime(Turn).context)

    function = ask_schema(specialist)["function"]
    return StructuredTool(
        name=function["name"],
        description=function["description"],
        args_schema=function["parameters"],
        func=hand_off,
        response_format="content_and_artifact",
        metadata={METADATA_KEY_HANDOFF_DESTINATION: specialist.name},
    )
