"""How much the bot settles alone, and how long people take over the rest. These figures outlive the text."""

from dataclasses import dataclass
from datetime import date, timedelta
from statistics import median

from sqlalchemy import Engine, func, select

from bot.desk.tables import requests
from bot.thread_log.review.browsing import NO_TRIALS
from bot.thread_log.route import legs_of
from bot.thread_log.tables import on_days, turns


@dataclass(frozen=True)
class DeskFigures:
    questions: int
    """Without small talk, and without the turns in which the bot only asked back."""
    settled: int
    """Answered in every part, with no 👎 and no request."""
    requests: int
    answered: int
    usual_wait: timedelta | None
    """The median time to a person's first answer."""


def desk_figures(engine: Engine, first: date, last: date, *, with_trials: bool) -> DeskFigures:
    untroubled = func.count().filter(turns.c.unhelpful == 0, turns.c.id.not_in(select(requests.c.turn_id)))
    routes = select(turns.c.route, func.count(), untroubled).where(*on_days(turns.c.at, first, last))
    times = select(requests.c.opened_at, requests.c.answered_at).where(*on_days(requests.c.opened_at, first, last))
    if not with_trials:
        routes, times = routes.where(NO_TRIALS), times.where(requests.c.channel != "console")
    questions = settled = 0
    with engine.connect() as connection:
        for route, asked, alone in connection.execute(routes.group_by(turns.c.route)):
            statuses = {status for agent, status in legs_of(route) if (agent, status) != ("general", "answered")}
            questions += asked if statuses - {"needs_input"} else 0
            settled += alone if statuses == {"answered"} else 0
        opened = connection.execute(times).all()
    waits = [(row.answered_at - row.opened_at).total_seconds() for row in opened if row.answered_at]
    return DeskFigures(questions, settled, len(opened), len(waits), timedelta(seconds=median(waits)) if waits else None)
