"""Laying a turn's steps out as a sequence diagram. Rows give the order of events, not their length."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from itertools import chain, count, zip_longest
from unicodedata import east_asian_width

from bot.console import labels
from bot.thread_log.view import TurnView
from supervisor.trace import Step

LANE_WIDTH = 148
ROW_HEIGHT = 46
HEAD_HEIGHT = 52
PERSON, SUPERVISOR, MODEL = range(3)
_WIDE_LETTER, _NARROW_LETTER, _LABEL_MARGIN = 12.0, 7.0, 24


@dataclass(frozen=True)
class Lane:
    x: int
    kind: str
    label: str
    caption: str


@dataclass(frozen=True)
class Mark:
    """An arrow from `x` to `to_x`, or a note on one lane when they are the same."""

    x: int
    to_x: int
    y: int
    label_x: int
    label: str
    caption: str = ""
    tone: str = ""
    is_return: bool = False
    step: Step | None = None
    """What a click opens. Each step has one such mark."""


@dataclass(frozen=True)
class Box:
    left: int
    right: int
    top: int
    bottom: int


@dataclass
class Diagram:
    lanes: list[Lane] = field(default_factory=list)
    marks: list[Mark] = field(default_factory=list)
    bars: list[Box] = field(default_factory=list)
    """While a lane is at work."""
    frames: list[Box] = field(default_factory=list)
    """Around work that ran side by side."""

    @property
    def width(self) -> int:
        return len(self.lanes) * LANE_WIDTH

    @property
    def height(self) -> int:
        return max(mark.y for mark in self.marks) + ROW_HEIGHT // 2


def draw(turn: TurnView) -> Diagram:
    return _Layout(turn).diagram


def _rounds(turn: TurnView) -> list[list[Step]]:
    """The top-level steps, with tasks that ran side by side put together.

    The first task of every part is sent off at once, though a quick one may end before the next has begun.
    """
    rounds: list[list[Step]] = []
    tasks_seen = 0
    for step in (step for step in turn.trace if step.parent is None):
        tasks_seen += step.kind == "task"
        last = rounds[-1] if rounds and rounds[-1][0].kind == step.kind == "task" else []
        if last and (tasks_seen <= len(turn.parts) or step.start_ms < max(map(_end_ms, last))):
            last.append(step)
        else:
            rounds.append([step])
    return rounds


class _Layout:
    """Puts each mark in the first row, after the one that it follows, where it crosses no other."""

    def __init__(self, turn: TurnView) -> None:
        self.diagram = Diagram()
        self._trace = turn.trace
        self._taken: set[tuple[int, int]] = set()
        self._last_row = 0
        rounds = _rounds(turn)
        self._add_lane("person", "질문한 사람", "")
        self._add_lane("supervisor", "슈퍼바이저", "")
        self._add_lane("model", "모델", "" if any(step.kind == "model" for step in turn.trace) else "호출 없음")
        self._lane_of = self._add_specialists(rounds)
        first = self._place(PERSON, SUPERVISOR, 0, "질문")
        for steps in rounds:
            if steps[0].kind == "task":
                self._place_tasks(steps)
            else:
                self._place_own_work(steps[0])
        last = self._place(SUPERVISOR, PERSON, self._last_row, f"답장 · {labels.duration(turn.ms)}", is_return=True)
        self._add_bar(SUPERVISOR, first, last)

    def _add_lane(self, kind: str, label: str, caption: str) -> int:
        lane = len(self.diagram.lanes)
        self.diagram.lanes.append(Lane(_x(lane), kind, _fitted(label, LANE_WIDTH - 16), caption))
        return lane

    def _add_specialists(self, rounds: list[list[Step]]) -> dict[int, int]:
        """Gives each task its lane. A specialist with two tasks at once has two, each with its tools to the right."""
        lanes: dict[tuple[str, int], int] = {}
        lane_of = {}
        for steps in rounds:
            busy: Counter[str] = Counter()
            for task in (step for step in steps if step.kind == "task"):
                key = (task.callee, busy[task.callee])
                busy[task.callee] += 1
                if key not in lanes:
                    lanes[key] = self._add_lane("specialist", labels.agent(task.callee), "담당")
                    self._add_lane("tool", labels.agent(task.callee), "도구")
                lane_of[task.id] = lanes[key]
        return lane_of

    def _place_own_work(self, step: Step) -> None:
        """Whatever led to the supervisor's decision comes before the note that states it."""
        list(self._place_children(step, SUPERVISOR, self._last_row))
        self._place_note(step, SUPERVISOR, self._last_row)

    def _place_tasks(self, tasks: Sequence[Step]) -> None:
        lanes = [self._lane_of[task.id] for task in tasks]
        starts = [
            self._place(SUPERVISOR, lane, self._last_row, str(task.arguments.get("question", "비공개")), step=task)
            for task, lane in zip(tasks, lanes, strict=True)
        ]
        work = [self._place_children(task, lane, starts[-1]) for task, lane in zip(tasks, lanes, strict=True)]
        list(chain.from_iterable(zip_longest(*work)))  # a mark from each in turn, so that their calls interleave
        for task, lane, start in sorted(zip(tasks, lanes, starts, strict=True), key=lambda each: _end_ms(each[0])):
            self._add_bar(lane, start, self._place_return(task, lane, SUPERVISOR, self._last_row))
        if len(tasks) > 1:
            left, right = _x(SUPERVISOR) - 88, _x(max(lanes) + 1) + LANE_WIDTH // 2 - 12
            self.diagram.frames.append(Box(left, right, _y(starts[0]) - 27, _y(self._last_row) + 14))

    def _place_children(self, parent: Step, lane: int, row: int) -> Iterator[None]:
        """Pauses after each mark."""
        for step in (step for step in self._trace if step.parent == parent.id):
            if step.caller == step.callee and step.kind != "tool":
                row = self._place_note(step, lane, row)
            else:
                callee = MODEL if step.kind == "model" else lane + 1
                start = self._place(lane, callee, row, labels.step_title(step), step=step)
                yield
                row = self._place_return(step, callee, lane, start)
                self._add_bar(callee, start, row)
            yield

    def _place_note(self, step: Step, lane: int, after: int) -> int:
        planner = labels.PLANNERS.get(str(step.result.get("by")))
        title = f"계획 · {planner}" if planner else labels.step_title(step)
        caption = str(step.result.get("reason", "")) if step.kind == "guard" else labels.duration(step.ms)
        return self._place(lane, lane, after, title, caption=caption, tone=step.kind, step=step)

    def _place_return(self, step: Step, lane: int, caller: int, after: int) -> int:
        status = "failed" if "error" in step.result else str(step.result.get("status", ""))
        spent = f"{step.tokens.input + step.tokens.output:,}토큰" if step.tokens else ""
        is_finished = step.result or step.ms
        words = (labels.STATUSES.get(status), labels.duration(step.ms) if is_finished else "끝나지 않음", spent)
        return self._place(lane, caller, after, " · ".join(filter(None, words)), tone=status, is_return=True)

    def _place(
        self,
        source: int,
        target: int,
        after: int,
        label: str,
        *,
        caption: str = "",
        tone: str = "",
        is_return: bool = False,
        step: Step | None = None,
    ) -> int:
        left, right = sorted((source, target))
        halves = range(2 * left + 1, 2 * right + 1) or range(2 * left, 2 * left + 2)  # of lanes
        row = next(row for row in count(after + 1) if self._taken.isdisjoint((row, half) for half in halves))
        self._taken.update((row, half) for half in halves)
        self._last_row = max(self._last_row, row)
        # A long arrow's label stays at its left end, clear of the specialists that the arrow passes.
        span = min(right - left, 2 if left == SUPERVISOR else 1) * LANE_WIDTH
        label, caption = (_fitted(text, span or LANE_WIDTH) for text in (label, caption))
        self.diagram.marks.append(
            Mark(_x(source), _x(target), _y(row), _x(left) + span // 2, label, caption, tone, is_return, step)
        )
        return row

    def _add_bar(self, lane: int, first_row: int, last_row: int) -> None:
        self.diagram.bars.append(Box(_x(lane) - 5, _x(lane) + 5, _y(first_row), _y(last_row)))


def _end_ms(step: Step) -> float:
    return step.start_ms + step.ms


def _x(lane: int) -> int:
    return lane * LANE_WIDTH + LANE_WIDTH // 2


def _y(row: int) -> int:
    return HEAD_HEIGHT + row * ROW_HEIGHT


def _fitted(text: str, room: int) -> str:
    """SVG neither wraps nor clips text, so its width is estimated."""
    used = 0.0
    for position, letter in enumerate(text):
        used += _WIDE_LETTER if east_asian_width(letter) in "WF" else _NARROW_LETTER
        if used > room - _LABEL_MARGIN:
            return text[: position - 1].rstrip() + "…"
    return text
