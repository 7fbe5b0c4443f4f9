"""Keeping one person's flood from taking every worker."""

import threading
from collections import Counter

TURNS_EACH = 4


class FairShare:
    """A person has a few turns in hand at once. Their other threads are parked, and hold no worker meanwhile."""

    def __init__(self) -> None:
        self._lock = threading.Lock()
        self._in_hand: Counter[str] = Counter()
        self._parked: dict[str, dict[str, None]] = {}  # each speaker's threads, oldest first

    def park_if_full(self, speaker: str, thread: str) -> bool:
        with self._lock:
            return self._park_if_full(speaker, thread)

    def take(self, speaker: str, thread: str) -> bool:
        """False if the thread was parked instead."""
        with self._lock:
            if self._park_if_full(speaker, thread):
                return False
            self._in_hand[speaker] += 1
            return True

    def give_back(self, speaker: str) -> list[str]:
        """Gives the threads whose turn it is now."""
        with self._lock:
            self._in_hand -= Counter([speaker])
            parked = self._parked.pop(speaker, {})
            # One ends, so one starts. With none in hand, as when another machine took them, a full share starts.
            unparked = list(parked)[: 1 if speaker in self._in_hand else TURNS_EACH]
            if rest := {thread: None for thread in parked if thread not in unparked}:
                self._parked[speaker] = rest
            return unparked

    def parked(self) -> set[str]:
        """The threads that a turn in hand will unpark."""
        with self._lock:
            self._parked = {speaker: threads for speaker, threads in self._parked.items() if speaker in self._in_hand}
            return {thread for threads in self._parked.values() for thread in threads}

    def _park_if_full(self, speaker: str, thread: str) -> bool:
        full = self._in_hand[speaker] >= TURNS_EACH
        if full:
            self._parked.setdefault(speaker, {})[thread] = None
        return full
