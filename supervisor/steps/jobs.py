"""A job from its start to its answer: running a call, and recording what came of it."""

from collections.abc import Sequence
from dataclasses import replace

from agents.core.answer import Answer
from supervisor.evidence.said import PersonsWords
from supervisor.failures import UNCLEAR
from supervisor.steps.remarks import with_difference
from supervisor.steps.schedule import is_final
from supervisor.tasks import Call, Task
from supervisor.trace import Fields, TraceStep
from supervisor.turn import Job, Turn


def begin(job: Job, turn: Turn) -> TraceStep:
    job.steps.append(turn.trace.begin("task", "supervisor", job.task.agent, None, {"question": job.task.question}))
    return job.steps[-1]


def answer_to(task: Task, job: Job, turn: Turn) -> Answer:
    if task.doubt or not task.call:
        return task.doubt or UNCLEAR
    answer, before = run_tool(task.call.given(job.facts), turn, job.steps[-1]), task.previous
    if before and (before.agent, before.tool) == (task.call.agent, task.call.tool) and answer.headline:
        return with_difference(answer, turn.tool(before).call(before.arguments, turn.scope), leads=task.asks_difference)
    return answer


def needs_reading(job: Job, found: Answer, turn: Turn) -> bool:
    """The reader's search or look-up found no answer, so a model may read the passages, or try other words."""
    is_open = found.status in ("related", "not_found") and not (found.stopped_by or found.declined or job.task.doubt)
    return is_open and turn.sort_of(job.task) in ("search", "lookup") and not job.is_helper


def stand_in(job: Job, turn: Turn) -> None:
    """The reader's reading of the question, for a model that failed or made no usable call."""
    said = PersonsWords(turn)
    tasks = [
        Task(task.agent, task.question, own=task.own) if task.call and said.flaw_in(task.call) else task
        for task in job.stand_ins
    ] or [job.task]
    finish(job, turn, [(task, answer_to(task, job, turn)) for task in tasks])


def finish(job: Job, turn: Turn, results: Sequence[tuple[Task, Answer]]) -> None:
    """Each result after the first becomes a part of its own, right after the job's."""
    step, own = job.steps[-1], job.task.own
    step.result = {"status": results[0][1].status, "lead": results[0][1].lead}
    turn.trace.end(step)
    if not turn.budget.seconds_left:
        return
    jobs = [job, *(Job(task, steps=[step], has_private_evidence=job.has_private_evidence) for task, _ in results[1:])]
    turn.add_after(job, jobs[1:])
    for each, (task, answer) in zip(jobs, results, strict=True):
        each.task, each.settled = replace(task, own=task.own or own), True
        if answer.stopped_by:
            turn.trace.guard(task.agent, step, answer.stopped_by)
        each.answer = answer.model_copy(update={"private": True}) if _is_private(each, turn) else answer
        each.done = is_final(each, answer)


def run_tool(call: Call, turn: Turn, parent: TraceStep) -> Answer:
    if not turn.budget.seconds_left:
        raise TimeoutError
    with turn.trace.step("tool", call.agent, call.tool, parent, dict(call.arguments)) as step:
        answer = turn.tool(call).call(call.arguments, turn.scope)
        result: Fields = {"status": answer.status, "lead": answer.lead}
        if answer.figures:
            result["figures"] = dict(answer.figures)
        if answer.sources:
            result["sources"] = [source.citation for source in answer.sources]
        step.result = result
    return answer


def _is_private(job: Job, turn: Turn) -> bool:
    """A look-up decides for itself. Anything built on a private fact is private too."""
    personal = job.task.own and turn.scope.shared and turn.sort_of(job.task) != "lookup"
    borrowed = [helper.answer for helper in job.helpers.values() if helper.answer and helper.answer.gives]
    return personal or job.has_private_evidence or any(answer.private for answer in borrowed)
