"""Telling a dead worker from a live one, without comparing two machines' clocks."""

import time

from sqlalchemy import Engine, select

from bot.inbox.tables import workers

SILENT_ROUNDS = 6


class Heartbeat:
    """Silence is counted in this worker's own successful rounds, so an outage of the database declares nobody dead."""

    def __init__(self, engine: Engine, worker: str) -> None:
        self._engine = engine
        self._worker = worker
        self._heard: dict[str, tuple[int, int]] = {}  # each worker's last beat, and for how many rounds it has stood

    def beat(self) -> None:
        with self._engine.begin() as connection:
            beat = time.time_ns()
            if not connection.execute(workers.update().where(workers.c.id == self._worker).values(beat=beat)).rowcount:
                connection.execute(workers.insert().values(id=self._worker, beat=beat))

    def living(self) -> set[str]:
        """Call once a round. Those who have been silent for too long are struck off."""
        with self._engine.begin() as connection:
            self._heard = {row.id: self._hear(row.id, row.beat) for row in connection.execute(select(workers))}
            for worker, (beat, rounds) in self._heard.items():
                if rounds >= SILENT_ROUNDS:
                    connection.execute(workers.delete().where(workers.c.id == worker, workers.c.beat == beat))
        return {worker for worker, (_, rounds) in self._heard.items() if rounds < SILENT_ROUNDS}

    def sign_off(self) -> None:
        """The others need not wait out the silence."""
        with self._engine.begin() as connection:
            connection.execute(workers.delete().where(workers.c.id == self._worker))

    def _hear(self, worker: str, beat: int) -> tuple[int, int]:
        last_beat, rounds = self._heard.get(worker, (None, 0))
        return beat, rounds + 1 if beat == last_beat else 0
