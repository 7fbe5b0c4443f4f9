"""A specialist in the graph. A call that the reader settled runs at once, or else a model and its tools take turns."""

import logging
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cached_property
from itertools import takewhile
from typing import Annotated, Any, TypedDict

from langchain_core.messages import AnyMessage, HumanMessage, SystemMessage, ToolMessage
from langchain_core.runnables import RunnableConfig
from langchain_core.tools import StructuredTool
from langgraph.graph import END, START, StateGraph, add_messages
from langgraph.prebuilt import ToolNode, ToolRuntime
from langgraph.pregel import Pregel
from langgraph.runtime import get_runtime
from langgraph.types import Command

from agents.core.specialist import Specialist
from supervisor.budget import MOST_PARTS
from supervisor.failures import could_not_process
from supervisor.loop.assignment import Assignment
from supervisor.loop.offer import ENDINGS, OWN_TOOLS, offer
from supervisor.model import prompts
from supervisor.model.budgeted import BudgetedModel, may_consult
from supervisor.steps import jobs
from supervisor.turn import Job, Turn

logger = logging.getLogger(__name__)


class Work(TypedDict):
    assignment: Assignment
    messages: Annotated[list[AnyMessage], add_messages]


class SpecialistNode:
    """What `create_supervisor` needs of an agent. The loop is costly to start, so it runs only if a model is needed."""

    def __init__(self, specialist: Specialist, model: BudgetedModel) -> None:
        self.name = specialist.name
        self._specialist, self._model = specialist, model

    @cached_property
    def _loop(self) -> Pregel[Any, Any, Any, Any]:
        return _tool_loop(self._specialist, self._model)

    def invoke(self, state: dict[str, Job], config: RunnableConfig) -> dict[str, list[AnyMessage]]:
        """The answer is left in the job, and the supervisor's model is shown none of the loop's messages."""
        if work := _begin(state["job"], get_runtime(Turn).context):
            self._loop.invoke(work, config)
        return {"messages": []}


def _tool_loop(specialist: Specialist, model: BudgetedModel) -> Pregel[Any, Any, Any, Any]:
    def ask_model(state: Work) -> Command[Any]:
        assignment = state["assignment"]
        with _failing_alone(assignment.job, assignment.turn):
            messages, tools = (
                [SystemMessage(prompts.WORK), *state["messages"]],
                offer(specialist, tuple(assignment.likely)),
            )
            response = model.invoke(messages, tools=tools, parent=assignment.step)
            if 0 < len(response.tool_calls) <= MOST_PARTS:
                # A sum comes before the call that uses it, and an ending after the calls that it rests on.
                response.tool_calls.sort(key=lambda call: (call["name"] != "calculate", call["name"] in ENDINGS))
                assignment.start_round()
                return Command(update={"messages": [response]}, goto="tools")
            if not assignment.turn.model_failed:
                assignment.turn.trace.guard(
                    specialist.name, assignment.step, "모델이 쓸 수 있는 도구 호출을 내지 않았어요."
                )
            jobs.stand_in(assignment.job, assignment.turn)
        return Command(goto=END)

    tools = ToolNode([_tool(name) for name in (*(tool.name for tool in specialist.tools), *OWN_TOOLS)])

    def run_in_order(state: Work, config: RunnableConfig) -> Any:
        return tools.invoke(state, {**config, "max_concurrency": 1})

    builder = StateGraph(Work, context_schema=Turn)
    builder.add_node("model", ask_model, destinations=("tools", END))
    builder.add_node("tools", run_in_order)
    builder.add_node("finish", _finish)
    builder.add_edge(START, "model").add_conditional_edges("tools", _after_tools, ["model", "finish"])
    return builder.compile(name=specialist.name)


def _begin(job: Job, turn: Turn) -> Work | None:
    """Finishes the job, or gives what a model needs to work on it."""
    step = jobs.begin(job, turn)
    with _failing_alone(job, turn):
        found = jobs.answer_to(job.task, job, turn) if job.settled else None
        if (found is None or jobs.needs_reading(job, found, turn)) and may_consult(turn, step):
            assignment = Assignment(job, turn, step, found)
            return {"assignment": assignment, "messages": [HumanMessage(assignment.opening())]}
        if found:
            jobs.finish(job, turn, [(job.task, found)])
        else:
            jobs.stand_in(job, turn)
    return None


def _tool(name: str) -> StructuredTool:
    """The model is shown `offer`'s schema, and the assignment checks the arguments."""

    def run(runtime: ToolRuntime[Turn, Any], **arguments: Any) -> str:
        assignment: Assignment = runtime.state["assignment"]
        with _failing_alone(assignment.job, assignment.turn):
            return assignment.handle(name, arguments)
        return "It failed."

    return StructuredTool(name=name, description=name, args_schema={"type": "object", "properties": {}}, func=run)


def _after_tools(state: Work) -> str:
    """A finished answer ends the loop, unless another call of the same message still needs the model."""
    assignment = state["assignment"]
    results = takewhile(lambda message: isinstance(message, ToolMessage), reversed(state["messages"]))
    named_no_tool = any(getattr(result, "status", "") == "error" for result in results)
    return (
        "finish"
        if assignment.job.done or (assignment.finished and not assignment.is_open and not named_no_tool)
        else "model"
    )


def _finish(state: Work) -> None:
    assignment = state["assignment"]
    if not assignment.job.done:
        jobs.finish(assignment.job, assignment.turn, assignment.finished)


@contextmanager
def _failing_alone(job: Job, turn: Turn) -> Iterator[None]:
    """A fault fails this part, and the others go on."""
    try:
        yield
    except Exception as error:
        logger.exception("%s failed: %s", job.task.agent, type(error).__name__)
        jobs.finish(job, turn, [(job.task, could_not_process())])
