"""A question that a person is to answer, with all that was said and done about it."""

from dataclasses import dataclass, field
from datetime import UTC, datetime, time
from typing import Literal

from bot.question import ChannelName
from bot.settings import SEOUL
from korean.working_days import is_working_day, next_working_day

State = Literal["open", "answered", "solved"]
Kind = Literal["asked", "taken", "answered", "replied", "solved", "reminded"]

STATES: dict[State, str] = {"open": "답변 대기", "answered": "답변 완료", "solved": "해결됨"}
OWNED_BY = " · 담당: "
LONGEST_TEXT = 3_000
OFFICE_OPENS, OFFICE_CLOSES = time(9), time(18)


@dataclass(frozen=True)
class Note:
    """One step in a request. The asker has `asked` or `replied`; the desk has `taken` it or `answered`."""

    id: str
    kind: Kind
    speaker: str = ""
    email: str | None = None
    name: str = ""
    text: str = ""
    at: datetime = field(default_factory=lambda: datetime.now(UTC))


@dataclass(frozen=True)
class Request:
    id: str
    turn_id: str
    channel: ChannelName
    """Where it was asked."""
    desk: str
    room: str | None
    """The desk's Slack channel. Without one, the console's admins are the desk."""
    root: str | None
    """The request's message in that channel, once it is posted."""
    state: State
    opened_at: datetime
    waiting_since: datetime
    answered_at: datetime | None
    speaker: str
    notes: tuple[Note, ...]

    @property
    def question(self) -> Note:
        return next(note for note in self.notes if note.kind == "asked")

    @property
    def answer(self) -> Note | None:
        return self._latest("answered")

    @property
    def owner(self) -> Note | None:
        """Whoever took it or answered last."""
        return self._latest("taken", "answered")

    @property
    def standing(self) -> str:
        return f"{STATES[self.state]}{OWNED_BY}{self.owner.name if self.owner else '미정'}"

    @property
    def is_overdue(self) -> bool:
        return self.state == "open" and a_working_day_after(self.waiting_since) <= datetime.now(UTC)

    def _latest(self, *kinds: Kind) -> Note | None:
        return next((note for note in reversed(self.notes) if note.kind in kinds and note.speaker), None)


def a_working_day_after(moment: datetime) -> datetime:
    """The same time on the next working day. What came outside office hours counts from when the office next opened."""
    local = moment.astimezone(SEOUL)
    opening = datetime.combine(local, OFFICE_OPENS, SEOUL)
    if not is_working_day(local.date()) or local.time() >= OFFICE_CLOSES:
        return _a_working_day_on(_a_working_day_on(opening))
    return _a_working_day_on(max(local, opening))


def _a_working_day_on(moment: datetime) -> datetime:
    return datetime.combine(next_working_day(moment.date()), moment.timetz())
