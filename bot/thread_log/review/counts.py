"""How much the bot was asked and how it fared. These figures outlive the text."""

from collections import Counter, defaultdict
from dataclasses import dataclass, field
from datetime import date, timedelta

from sqlalchemy import Engine, func, select

from bot.thread_log.review.browsing import NO_TRIALS
from bot.thread_log.route import legs_of
from bot.thread_log.tables import on_days, turns

_SUMMED = ("model_calls", "input_tokens", "output_tokens", "helpful", "unhelpful")


@dataclass
class Counts:
    by_day: dict[date, int]
    by_agent: defaultdict[str, Counter[str]] = field(default_factory=lambda: defaultdict(Counter))
    """Parts, by specialist and status."""
    sums: Counter[str] = field(default_factory=Counter)
    by_ms: dict[int, int] = field(default_factory=dict)

    @property
    def turns(self) -> int:
        return sum(self.by_day.values())

    @property
    def by_status(self) -> Counter[str]:
        return sum(self.by_agent.values(), Counter())

    def ms_within(self, share: float) -> int:
        """The time within which that share of replies was ready."""
        left = share * sum(self.by_ms.values())
        for ms, replies in sorted(self.by_ms.items()):
            left -= replies
            if left <= 0:
                return ms
        return 0


def count_turns(engine: Engine, last_day: date, days: int) -> Counts:
    span = [last_day - timedelta(days=ago) for ago in reversed(range(days))]
    within = *on_days(turns.c.at, span[0], last_day), NO_TRIALS
    sums = [func.sum(turns.c[name]).label(name) for name in _SUMMED]
    undelivered = func.count().filter(turns.c.delivery == "undeliverable").label("undeliverable")
    routes = select(turns.c.day, turns.c.route, func.count().label("turns"), undelivered, *sums)
    times = select(turns.c.ms, func.count().label("turns"))
    counts = Counts(dict.fromkeys(span, 0))
    with engine.connect() as connection:
        for row in connection.execute(routes.where(*within).group_by(turns.c.day, turns.c.route)).mappings():
            counts.by_day[row["day"]] += row["turns"]
            counts.sums.update({name: row[name] for name in (*_SUMMED, "undeliverable")})
            for agent, status in legs_of(row["route"]):
                counts.by_agent[agent][status] += row["turns"]
        counts.by_ms = {row.ms: row.turns for row in connection.execute(times.where(*within).group_by(turns.c.ms))}
    return counts
