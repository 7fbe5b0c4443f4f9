"""Putting the reply together, without a model: one part for each sub-question, in the order asked."""

from agents.core.answer import Answer
from supervisor.failures import UNCLEAR, Cause, could_not_process
from supervisor.reply import Part
from supervisor.steps.remarks import dropped_sums, with_dropped_sums, with_unused_facts
from supervisor.turn import Job, Turn

_GUARDS: dict[Cause, str] = {
    "fault": "오류가 나서 처리를 멈췄어요.",
    "timeout": "제한 시간이 지나 처리를 멈췄어요.",
    "loop": "단계 수 한도에 걸려 처리를 멈췄어요(GraphRecursionError).",
    "stopped": "사용자가 중단했어요.",
}


def join(turn: Turn, cause: Cause | None) -> list[Part]:
    if cause:
        turn.trace.guard("supervisor", None, _GUARDS[cause])
    with turn.trace.step("join", "supervisor", "supervisor", None) as step:
        jobs = [job for job in turn.jobs if not job.is_helper]
        failure = could_not_process(cause or "timeout")
        dropped = dropped_sums(turn) if turn.planned_by_model else []
        parts = [_part(job, failure, dropped, turn, several=len(jobs) > 1) for job in jobs]
        parts = parts or [Part(agent="supervisor", question=turn.text, answer=failure)]
        step.result = {"parts": [{"agent": part.agent, "status": part.answer.status} for part in parts]}
    _mark_private(turn)
    return parts


def _part(job: Job, failure: Answer, dropped: list[str], turn: Turn, *, several: bool) -> Part:
    task = job.task
    answer = job.answer if job.done and job.answer else failure
    if _rests_on_private(job):  # also a failure, since its steps are in the log
        answer = answer.model_copy(update={"private": True})
    if several and (answer.status == "failed" or answer.lead == UNCLEAR.lead):  # neither says what it is about
        subject = turn.specialist(task.agent).label
        answer = answer.model_copy(update={"lead": f"[{subject}] {answer.lead}"})
    if answer.status == "answered":
        answer = with_unused_facts(answer, task.unused)
        if turn.sort_of(task) == "calculation":
            answer = with_dropped_sums(answer, dropped)
    return Part(
        agent=task.agent,
        question=task.question,
        tool=task.call.tool if task.call else None,
        understood=task.call.arguments if task.call else {},
        answer=answer,
    )


def _rests_on_private(job: Job) -> bool:
    answers = (each.answer for each in (job, *job.helpers.values()))
    return job.has_private_evidence or any(answer and answer.private for answer in answers)


def _mark_private(turn: Turn) -> None:
    """The plan holds every sub-question, so one private part makes it private too."""
    private = [job for job in turn.jobs if _rests_on_private(job) or (not job.answer and job.task.own)]
    private += [helper for job in private for helper in job.helpers.values()]
    if private:
        turn.trace.mark_private([step for job in private for step in job.steps] + [turn.plan_step])
