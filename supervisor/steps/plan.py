"""Planning a turn: by the reader for a short and plain question, otherwise by the model, whose plan is checked."""

import re
from collections.abc import Sequence
from dataclasses import replace

from agents.core.answer import Answer
from agents.core.search.routing import is_in_faq
from korean.amounts import amounts_in
from supervisor.budget import MOST_PARTS
from supervisor.evidence.plans import flaw_in_plan
from supervisor.evidence.said import PersonsWords
from supervisor.model import prompts
from supervisor.model.budgeted import may_consult
from supervisor.reader.reader import read
from supervisor.tasks import Reading, Task
from supervisor.turn import Job, Turn

LONGEST_SUB_QUESTION = 1_000
TOO_MANY = Answer(
    status="needs_input", lead=f"한 번에 {MOST_PARTS}가지까지 답할 수 있어요. 나머지 질문은 따로 보내 주시겠어요?"
)
_FIRST_PERSON = re.compile(
    r"(?<![가-힣])(?:저|제|나|내|우리|저희)(?:[는가도의한]|\s|연봉|월급|집)|\b(?:I|[Mm]y|[Ww]e|[Oo]ur)\b"
)


def by_reader(turn: Turn) -> bool:
    """Read the message, and say whether that is the plan."""
    turn.plan_step = turn.trace.begin("plan", "supervisor", "supervisor", None)
    if call := turn.submitted:
        last = next((earlier.call for earlier in turn.history[-1:] if earlier.answered), None)
        turn.reading = Reading((Task(call.agent, turn.text, call, own=True, previous=last),), sure=True)
        _adopt(turn, [Job(task) for task in turn.read_tasks])
        return True
    turn.reading = read(turn.text, turn.specialists, turn.history, turn.scope)
    wants_model = turn.text.strip() and not (turn.fast_path and turn.reader_is_sure)
    if wants_model and may_consult(turn, turn.plan_step):
        return False
    _adopt(turn, [Job(task) for task in turn.read_tasks])
    return True


def request_for_model(turn: Turn) -> str | None:
    """What the supervisor's model has to decide now, if anything: the plan, or where a question goes instead."""
    if not turn.jobs:
        return prompts.with_history(turn, f"Message:\n{turn.text}")
    if not (job := _handed_back(turn)):
        return None
    again = prompts.HANDED_BACK.format(agent=job.task.agent, question=job.task.question)
    return prompts.with_history(turn, f"Message:\n{turn.text}\n{again}")


def job_for(agent: str, question: object, turn: Turn) -> Job | None:
    """What a hand-off does. The reader reads the question too: on its own, unless it is a follow-up left as typed."""
    if not isinstance(question, str) or not 0 < len(question := question.strip()) <= LONGEST_SUB_QUESTION:
        return None
    reading = turn.reading
    if not reading or question != turn.text.strip() or any(task.agent != agent for task in reading.tasks):
        only = None if is_in_faq(question, turn.scope) else agent
        reading = read(question, turn.specialists, turn.history if question in turn.text else (), turn.scope, only=only)
    tasks = tuple(replace(task, own=_is_own(task, turn), runner_up=None) for task in reading.tasks)
    first = tasks[0]
    is_plain = turn.fast_path and reading.sure and len(tasks) == 1 and turn.sort_of(first) != "search"
    if reading.in_faq or (is_plain and first.call and not first.doubt and not PersonsWords(turn).flaw_in(first.call)):
        return Job(first)
    return Job(Task(agent, question, own=any(task.own for task in tasks)), settled=False, stand_ins=tasks)


def by_model(turn: Turn, handed_off: Sequence[Job | None]) -> None:
    """Adopt the model's plan if all of it is sound. One broken call spoils it, since a part would be missing."""
    turn.is_planning = False
    jobs = list({(job.task.agent, job.task.question): job for job in handed_off if job}.values())
    is_whole = bool(jobs) and all(handed_off)
    returned = _handed_back(turn)
    flaw = (
        flaw_in_plan(turn, jobs, is_whole_message=not returned)
        if is_whole
        else "모델이 쓸 수 있는 계획을 내지 않았어요."
    )
    if flaw and not turn.model_failed:
        turn.trace.guard("supervisor", turn.plan_step, flaw)
    if returned:
        _replace(returned, [] if flaw else jobs, turn)
    else:
        turn.planned_by_model = not flaw
        _adopt(turn, [Job(task) for task in turn.read_tasks] if flaw else jobs)


def _handed_back(turn: Turn) -> Job | None:
    return next((job for job in turn.jobs if job.handed_back and not job.done), None)


def _replace(returned: Job, jobs: list[Job], turn: Turn) -> None:
    """With nobody else to ask, the first specialist's refusal stands."""
    returned.done = True
    if other := next((job for job in jobs if job.task.agent != returned.task.agent), None):
        other.is_second_try, other.steps = True, returned.steps
        other.has_private_evidence = returned.has_private_evidence
        turn.jobs[turn.jobs.index(returned)] = other


def _is_own(task: Task, turn: Turn) -> bool:
    """A model may reword `제 연봉` away, so the message and the thread decide. For figures, a doubt counts as yes."""
    if task.own or any(read_task.own for read_task in turn.read_tasks):
        return True
    if not any(tool.sort == "calculation" for tool in turn.specialist(task.agent).tools):
        return any(not turn.own_sums.isdisjoint(amount.readings) for amount in amounts_in(task.question))
    remembered = turn.own_sums or any(earlier.own and earlier.call.agent == task.agent for earlier in turn.history)
    return bool(remembered) or bool(_FIRST_PERSON.search(turn.text))


def _adopt(turn: Turn, jobs: list[Job]) -> None:
    if len(jobs) > MOST_PARTS:
        rest = jobs[MOST_PARTS].task
        jobs = [*jobs[:MOST_PARTS], Job(Task(rest.agent, rest.question, doubt=TOO_MANY))]
    turn.jobs = jobs
    if turn.plan_step and turn.reading:
        turn.plan_step.result = {
            "by": "model" if turn.planned_by_model else "reader",
            "unknown": list(turn.reading.unknown),
            "tasks": [{"agent": job.task.agent, "question": job.task.question} for job in jobs],
        }
        turn.trace.end(turn.plan_step)
