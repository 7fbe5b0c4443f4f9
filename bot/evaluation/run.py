"""Running cases, and adding up the results."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass

from pydantic import BaseModel

from bot.evaluation.cases import Case, CaseTurn
from bot.evaluation.verdict import Grade, judge
from bot.question import Question, new_id, typed_question
from supervisor.reply import Reply

Ask = Callable[[Question], Reply]


class TurnResult(BaseModel):
    text: str
    verdict: Grade
    why: str
    agents: list[str]
    """The specialists that ran, those that only lent a fact included."""
    model_calls: int
    model_errors: int
    guards: list[str]
    tokens: int
    ms: int


class CaseResult(BaseModel):
    id: str
    run: int
    verdict: Grade
    turns: list[TurnResult]


class Summary(BaseModel):
    cases: int
    turns: int
    right: int
    miss: int
    wrong: int
    always_right: float
    """The share of cases that were right in every run."""
    model_calls: int
    model_errors: int
    tokens: int
    ms: int


@dataclass(frozen=True)
class Evaluation:
    ask: Ask
    cases: Sequence[Case]
    repeat: int = 1

    def results(self) -> Iterator[CaseResult]:
        for case in self.cases:
            for run in range(1, self.repeat + 1):
                thread = new_id()
                turns = [self._turn(turn, thread) for turn in case.turns]
                yield CaseResult(id=case.id, run=run, verdict=_worst(turn.verdict for turn in turns), turns=turns)

    def summary(self, results: Sequence[CaseResult]) -> Summary:
        turns = [turn for result in results for turn in result.turns]
        runs_by_case = [results[start : start + self.repeat] for start in range(0, len(results), self.repeat)]
        return Summary(
            cases=len(self.cases),
            turns=len(turns),
            right=sum(turn.verdict == "right" for turn in turns),
            miss=sum(turn.verdict == "miss" for turn in turns),
            wrong=sum(turn.verdict == "wrong" for turn in turns),
            always_right=sum(all(run.verdict == "right" for run in runs) for runs in runs_by_case) / len(self.cases),
            model_calls=sum(turn.model_calls for turn in turns),
            model_errors=sum(turn.model_errors for turn in turns),
            tokens=sum(turn.tokens for turn in turns),
            ms=sum(turn.ms for turn in turns),
        )

    def _turn(self, turn: CaseTurn, thread: str) -> TurnResult:
        reply = self.ask(typed_question(turn.text, thread, turn.asker, turn.place))
        verdict = judge(reply, turn.expect)
        return TurnResult(
            text=turn.text,
            verdict=verdict.grade,
            why=verdict.why,
            agents=list(dict.fromkeys(step.callee for step in reply.trace if step.kind == "task")),
            model_calls=reply.model_calls,
            model_errors=sum(step.kind == "model" and "error" in step.result for step in reply.trace),
            guards=[str(step.result["reason"]) for step in reply.trace if step.kind == "guard"],
            tokens=reply.tokens.input + reply.tokens.output,
            ms=reply.ms,
        )


def _worst(grades: Iterable[Grade]) -> Grade:
    return max(grades, key=("right", "miss", "wrong").index)
