"""A cache that forgets by age, so that it neither grows nor goes far out of date."""

import threading
import time
from collections import OrderedDict
from typing import Generic, TypeVar

T = TypeVar("T")


class Cache(Generic[T]):
    def __init__(self, seconds: float) -> None:
        self._seconds = seconds
        self._entries: OrderedDict[str, tuple[float, T | None]] = OrderedDict()
        self._lock = threading.Lock()

    def get(self, key: str, younger_than: float = float("inf")) -> T | None:
        at, value = self._entries.get(key, (0, None))
        return value if time.monotonic() - at < min(younger_than, self._seconds) else None

    def put(self, key: str, value: T, asked_at: float = float("inf")) -> T:
        """A value that was asked for before its key was last dropped or filled may be out of date, and is not kept."""
        with self._lock:
            if key not in self._entries or self._entries[key][0] <= asked_at:
                self._store(key, value)
        return value

    def drop(self, key: str) -> None:
        with self._lock:
            self._store(key, None)

    def _store(self, key: str, value: T | None) -> None:
        now = time.monotonic()
        while self._entries and now - next(iter(self._entries.values()))[0] > self._seconds:
            self._entries.popitem(last=False)
        self._entries[key] = now, value
        self._entries.move_to_end(key)
