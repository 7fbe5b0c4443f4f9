"""Finding turns in the log."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import asdict, dataclass
from datetime import date
from typing import Any, Literal

from sqlalchemy import ColumnElement, Engine, Row, Select, func, literal, or_, select, tuple_

from bot.question import CLI_PREFIX
from bot.thread_log.review.pseudonyms import Pseudonyms
from bot.thread_log.review.view import TurnView, view_of
from bot.thread_log.route import route_fragment
from bot.thread_log.sealing import folded
from bot.thread_log.tables import on_days, turn_texts, turns

NO_TRIALS = turns.c.channel != "console"

_POSITION = tuple_(turns.c.at, turns.c.id)
_NEWEST_FIRST = (turns.c.at.desc(), turns.c.id.desc())
_MOST_SEARCH_WORDS = 10
_EXPORT_PAGE = 500


@dataclass(frozen=True)
class Filters:
    search: str = ""
    since: date | None = None
    until: date | None = None
    channel: str = ""
    agent: str = ""
    status: str = ""
    feedback: Literal["helpful", "unhelpful", ""] = ""
    place: Literal["dm", "channel", ""] = ""
    """A group DM, Messenger and an unknown place count as `dm`."""
    delivery: Literal["undeliverable", ""] = ""

    def chosen(self) -> dict[str, str]:
        return {name: str(value) for name, value in asdict(self).items() if value}

    def summary(self) -> str:
        """For the audit log, which outlives the words that were searched for."""
        return " ".join(name if name == "search" else f"{name}={value}" for name, value in self.chosen().items())

    def conditions(self, emails_of: Callable[[str], Sequence[str]]) -> Iterator[ColumnElement[bool]]:
        for word in self.search.split()[:_MOST_SEARCH_WORDS]:
            as_asker = (turns.c.words.endswith(f"\n{folded(email)}", autoescape=True) for email in emails_of(word))
            yield or_(turns.c.words.contains(folded(word), autoescape=True), *as_asker)
        if self.place:
            yield turns.c.words == "" if self.place == "dm" else turns.c.words != ""
        if self.delivery:
            yield turns.c.delivery == self.delivery
        yield from on_days(turns.c.at, self.since, self.until)
        if self.channel:
            yield NO_TRIALS if self.channel == "real" else turns.c.channel == self.channel
        if self.agent or self.status:
            yield turns.c.route.contains(route_fragment(self.agent, self.status), autoescape=True)
        if self.feedback:
            yield turns.c[self.feedback] > 0


class LogReader:
    """Gives turns with their private text withheld, except those for which `is_opened` says that a reason was given."""

    def __init__(
        self,
        engine: Engine,
        is_opened: Callable[[TurnView], bool] = lambda _: False,
        emails_of: Callable[[str], Sequence[str]] = lambda _: (),
    ) -> None:
        """`emails_of` gives the addresses of the people of a name, by which a search finds their channel turns."""
        self._emails_of = emails_of
        self._engine = engine
        self._is_opened = is_opened
        self._pseudonyms = Pseudonyms(engine)

    def newest(self, filters: Filters, limit: int, before: str = "") -> list[TurnView]:
        """`before` is the id of the last turn of the page before."""
        query = self._matching(filters)
        if before:
            query = query.where(tuple_(_column_of(before, "at"), literal(before)) > _POSITION)
        return self._views(query.order_by(*_NEWEST_FIRST).limit(limit))[::-1]

    def count(self, filters: Filters, most: int) -> int:
        matching = self._matching(filters).with_only_columns(turns.c.id).limit(most).subquery()
        with self._engine.connect() as connection:
            return connection.execute(select(func.count()).select_from(matching)).scalar_one()

    def every(self, filters: Filters) -> Iterator[TurnView]:
        """Newest first, a page at a time."""
        before = ""
        while page := self.newest(filters, _EXPORT_PAGE, before):
            yield from page
            before = page[-1].id

    def turn(self, turn_id: str) -> TurnView | None:
        return next(iter(self._views(select(turns).where(turns.c.id == turn_id))), None)

    def thread(self, name: str) -> list[TurnView]:
        """Oldest first. A thread goes by its own id, the id that `ask` prints, or that of any of its turns."""
        for thread in (_column_of(name, "thread"), name, CLI_PREFIX + name):
            if found := self._views(select(turns).where(turns.c.thread == thread)):
                return found
        return []

    def around(self, turn: TurnView, reach: int) -> list[TurnView]:
        """The turn with at most `reach` of its thread on either side, oldest first."""
        same, here = select(turns).where(turns.c.thread == _column_of(turn.id, "thread")), (turn.at, turn.id)
        earlier = same.where(here > _POSITION).order_by(*_NEWEST_FIRST).limit(reach)
        later = same.where(here < _POSITION).order_by(turns.c.at, turns.c.id).limit(reach)
        return [*self._views(earlier), turn, *self._views(later)]

    def _matching(self, filters: Filters) -> Select[Any]:
        return select(turns).where(turns.c.thread.is_not(None), *filters.conditions(self._emails_of))

    def _views(self, query: Select[Any]) -> list[TurnView]:
        """Oldest first. The long texts are read only for the turns that were picked."""
        picked = query.subquery()
        whole = select(picked, turn_texts.c.question, turn_texts.c.reply).join_from(
            picked, turn_texts, turn_texts.c.turn_id == picked.c.id
        )
        with self._engine.connect() as connection:
            rows = connection.execute(whole.order_by(picked.c.at, picked.c.id)).all()
        return [self._view(row) for row in rows]

    def _view(self, row: Row[Any]) -> TurnView:
        view = view_of(row, self._pseudonyms)
        return view_of(row, self._pseudonyms, opened=True) if view.sealed and self._is_opened(view) else view


def _column_of(turn_id: str, name: str) -> ColumnElement[Any]:
    member = turns.alias()
    return select(member.c[name]).where(member.c.id == turn_id).scalar_subquery()
