"""One specialist's work on one question: what each of the model's calls does, and when the work is finished."""

import json
from dataclasses import replace
from typing import Any

from pydantic import BaseModel, Field, ValidationError

from agents.core.answer import Answer
from agents.core.arguments import Fact
from agents.core.specialist import Tool
from knowledge.citations import Excerpt
from knowledge.errors import first_fault
from supervisor.evidence.arithmetic import Unsound
from supervisor.evidence.plans import contradicts_reader
from supervisor.evidence.record import Evidence
from supervisor.evidence.said import PersonsWords
from supervisor.loop import wording
from supervisor.loop.offer import OPEN_TOOL
from supervisor.loop.proofreading import CitedSentence, Proofreader
from supervisor.model import prompts
from supervisor.model.schemas import GO_ON, LEFT_OUT
from supervisor.steps.jobs import answer_to, run_tool
from supervisor.tasks import Call, Task
from supervisor.trace import TraceStep
from supervisor.turn import Job, Turn

LONGEST_QUERY = 300


class _Answering(BaseModel):
    sentences: list[CitedSentence] = Field(min_length=1, max_length=12)


class _Calculating(BaseModel):
    name: str = Field(pattern=r"^[가-힣A-Za-z_ ]{1,20}\d?$")
    expression: str
    unit: str = Field(default="", pattern=r"^[가-힣A-Za-z%]{0,5}$")


class _Asking(BaseModel):
    question: str = Field(min_length=1, max_length=300)


class _Declining(BaseModel):
    why: str
    cites: list[int] = Field(default_factory=list)


class Assignment:
    def __init__(self, job: Job, turn: Turn, step: TraceStep, found: Answer | None) -> None:
        self.job, self.turn, self.step = job, turn, step
        self.specialist = turn.specialist(job.task.agent)
        self.evidence = Evidence(PersonsWords(turn), turn.scope.today, self._fact)
        earlier = [each.call for each in reversed(turn.history) if each.call.agent == self.specialist.name]
        read = [task for task in turn.read_tasks if task.previous and task.agent == self.specialist.name]
        calls = [*(task.call for task in (*read, *job.stand_ins) if task.call), *earlier[:1]]
        self.likely = [call.tool for call in calls]
        """The tools to offer first."""
        self.finished: list[tuple[Task, Answer]] = []
        """The answers of the model's latest message."""
        self.is_open = False
        """One of that message's calls needs the model to go on."""
        self.found = found
        """What the latest search itself would say."""
        self._empty = (job.task, found) if found and turn.sort_of(job.task) == "lookup" else None
        """A look-up that found nothing. It stands unless the model's one more try does better."""
        self._rejected_answers = 0
        self._proofreader = Proofreader(self.evidence, turn, job.task.question)

    def opening(self) -> str:
        """The first request. It holds a search already, which saves the model the call that would ask for it."""
        question = self.job.task.question
        request = f"The person's message:\n{self.turn.text}\nYour question:\n{question}"
        search = next((tool for tool in self.specialist.tools if tool.query_argument), None)
        if search and not self._is_plain_calculation():
            self.found = self.found or self._search(search, question)
            request += f"\n\nPassages:\n{self._passages(self.found)}"
        if self._empty and self.job.task.call:
            request += f"\n\nTried: {json.dumps(self.job.task.call.arguments, ensure_ascii=False)}\n{prompts.NO_ROWS}"
        return prompts.with_history(self.turn, request)

    def start_round(self) -> None:
        self.finished, self.is_open = [], False

    def handle(self, name: str, arguments: dict[str, Any]) -> str:
        """Check one call and carry it out. The model is shown what this returns."""
        own = {"calculate": self._calculate, "answer": self._answer, "clarify": self._ask, "cannot": self._cannot}
        try:
            if tool := self.specialist.tool(name):
                return self._call(tool, arguments)
            with self.turn.trace.step("tool", self.specialist.name, name, self.step, arguments) as step:
                said = self._open(arguments) if name == OPEN_TOOL else own[name](arguments)
                step.result = {"lead": said}
            return said
        except (Unsound, ValidationError) as error:
            reason = first_fault(error) if isinstance(error, ValidationError) else str(error)
            self.turn.trace.guard(
                self.specialist.name, self.step, f"모델의 호출을 받아들이지 않았어요({name}: {reason})."
            )
            self.is_open = True
            return f"Rejected: {reason}. Send all of this message's calls again, mended, or call cannot."

    def _is_plain_calculation(self) -> bool:
        tasks = self.job.stand_ins
        return bool(tasks) and all(not task.doubt and self.turn.sort_of(task) == "calculation" for task in tasks)

    def _search(self, tool: Tool[Any], query: str) -> Answer:
        call = Call(agent=self.specialist.name, tool=tool.name, arguments={tool.query_argument: query[:LONGEST_QUERY]})
        return run_tool(call, self.turn, self.step)

    def _passages(self, found: Answer) -> str:
        shown = self.evidence.add_passages(found.excerpts)
        self.job.has_private_evidence |= any(each.private for each in self.evidence.passages)
        return shown or "(none)"

    def _call(self, tool: Tool[Any], arguments: dict[str, Any]) -> str:
        given = {name: value for name, value in arguments.items() if value not in (None, "", [])}
        left_out, go_on = given.pop(LEFT_OUT, []), given.pop(GO_ON, False)
        call = self._checked(tool, given)
        if tool.query_argument:
            self.found, self.is_open = self._search(tool, str(given.get(tool.query_argument, ""))), True
            return self._passages(self.found)
        task = replace(self.job.task, call=call, doubt=None, unknown=(), unused=(), previous=self._changed(call))
        if left_out and tool.sort != "talk":
            conditions = list(map(str, left_out)) if isinstance(left_out, list) else [str(left_out)]
            answer = wording.not_applied(conditions, self.turn.text, is_calculation=tool.sort == "calculation")
            self.finished.append((replace(task, unknown=tuple(conditions)), answer))
            return "Done."
        answer = answer_to(task, self.job, self.turn)
        if go_on and tool.sort == "calculation" and answer.status == "answered" and not answer.needs:
            self.is_open = True
            return self.evidence.add_calculation(answer)
        if tool.sort == "lookup" and answer.status == "not_found" and not self._empty:
            self._empty, self.is_open = (task, answer), True
            return prompts.NO_ROWS
        self.finished.append((task, wording.with_working(answer, self.evidence.results)))
        return f"Done: {answer.status}."  # what a look-up found never goes to the provider

    def _checked(self, tool: Tool[Any], given: dict[str, Any]) -> Call:
        if unknown := [name for name in given if isinstance(tool.kinds.get(name, Fact("")), Fact)]:
            raise Unsound(f"{tool.name} has no argument {unknown[0]}")
        try:
            tool.arguments.model_validate(given)
        except ValidationError as error:
            if any(fault["type"] != "missing" or len(fault["loc"]) > 1 for fault in error.errors()):
                raise
        call = Call(agent=self.specialist.name, tool=tool.name, arguments=given)
        if name := self.evidence.said.flaw_in(call):
            raise Unsound(f"the person did not give that value for {name}")
        if contradicts_reader(self.turn, call):
            calls = [task.call for task in self.turn.read_tasks if task.call and task.agent == call.agent]
            read = [(each.tool, each.arguments) for each in calls]
            raise Unsound(f"the message asks for this call: {read}")
        return call

    def _changed(self, call: Call) -> Call | None:
        """The last turn's call, if this one is the same with something changed."""
        last = next((each.call for each in self.turn.history[-1:] if each.answered), None)
        return (
            last if last and any(last.arguments.get(name) == value for name, value in call.arguments.items()) else None
        )

    def _open(self, arguments: dict[str, Any]) -> str:
        if not self.specialist.tool(name := str(arguments.get("name"))):
            raise Unsound("there is no such tool")
        self.likely.insert(0, name)
        self.is_open = True
        return f"{name} is offered now."

    def _calculate(self, arguments: dict[str, Any]) -> str:
        asked = _Calculating.model_validate(arguments)
        result = self.evidence.calculate(asked.name, asked.expression, asked.unit)
        self.job.operands |= {int(number) for number in self.evidence.operands}
        if not self.job.operands.isdisjoint(self.turn.own_sums):
            self.job.task = replace(self.job.task, own=True)
        if isinstance(result.value, bool):
            self.is_open = True  # an answer in the same message would have guessed the outcome
            return "yes" if result.value else "no"
        return f"Kept as {{{asked.name}}}." if result.is_private else result.text

    def _fact(self, name: str) -> str:
        self.job.task, self.job.has_private_evidence = replace(self.job.task, own=True), True
        if call := self.turn.call_that_gives(name):
            answer = run_tool(call, self.turn, self.step)
            if name in answer.gives:
                return answer.gives[name]
        raise Unsound(f"the records do not give the asker's {name}")

    def _answer(self, arguments: dict[str, Any]) -> str:
        sentences = _Answering.model_validate(arguments).sentences
        cited = self._proofreader.cited([number for sentence in sentences for number in sentence.cites])
        if not cited and not self.evidence.results:
            raise Unsound("cite the passages that answer")
        if self.is_open:
            return "Not sent. Read the other results, and answer again."
        if flaw := self._proofreader.flaw_in_answer(sentences, cited):
            self._rejected_answers += 1
            excerpts = [each for each in cited if isinstance(each, Excerpt)]
            if self._rejected_answers == 1 or not excerpts:
                raise Unsound(flaw)
            like = Answer(status="related", lead="", private=bool(self.found and self.found.private))
            return self._end(wording.only_quoted("답이 있을 만한 내용을 찾았어요.", excerpts, like))
        texts = [self._proofreader.filled(sentence) for sentence in sentences]
        return self._end(wording.with_working(wording.from_passages(texts, cited, self.found), self.evidence.results))

    def _ask(self, arguments: dict[str, Any]) -> str:
        question = _Asking.model_validate(arguments).question.strip()
        if flaw := self._proofreader.flaw_in_question(question):
            raise Unsound(flaw)
        return self._end(Answer(status="needs_input", lead=question))

    def _cannot(self, arguments: dict[str, Any]) -> str:
        declining = _Declining.model_validate(arguments)
        cited = [each for each in self._proofreader.cited(declining.cites) if isinstance(each, Excerpt)]
        answer = wording.cannot(declining.why, cited, self.found, self.turn.scope)
        if self.found and self.found.stopped_by:
            answer = self.found
        self.job.handed_back = declining.why == "other_specialist"
        if self._empty:
            self.finished.append(self._empty)
            return "Done."
        return self._end(answer)

    def _end(self, answer: Answer) -> str:
        """The thread remembers it as a search, so that a follow-up has the question to go on."""
        tool = next((tool for tool in self.specialist.tools if tool.query_argument), self.specialist.tools[0])
        arguments = {tool.query_argument: self.job.task.question} if tool.query_argument else {}
        call = Call(agent=self.specialist.name, tool=tool.name, arguments=dict(arguments))
        self.finished.append((Task(call.agent, self.job.task.question, call, own=self.job.task.own), answer))
        return "Done."
