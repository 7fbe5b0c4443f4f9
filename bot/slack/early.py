"""Follow-ups that overtake the mention before them, as they do when Slack has to retry the mention."""

import threading
import time

from bot.inbox.message import Message
from bot.inbox.store import Store
from bot.slack.recent import Recent

RETRY_SECONDS = 400
"""Slack's last retry comes about six minutes after its first try."""
MOST_A_THREAD = 10


class EarlyFollowUps:
    """Nearly all of these are talk between people, so they are held in memory only."""

    def __init__(self, store: Store) -> None:
        self._store = store
        self._held = Recent[list[Message]](RETRY_SECONDS)
        self._lock = threading.Lock()

    def hold_if_early(self, message: Message) -> bool:
        """False if the bot has joined its thread."""
        with self._lock:
            if self._store.knows_thread(message.thread):
                return False
            self._held.put(message.thread, [*(self._held.get(message.thread) or ()), message][-MOST_A_THREAD:])
            return True

    def release(self, mention: Message) -> list[Message]:
        """What was said after a mention that is now in the inbox, as if it had come in order."""
        with self._lock:
            held = self._held.get(mention.thread) or []
            self._held.drop(mention.thread)
        later = sorted((each for each in held if each.sent_at > mention.sent_at), key=lambda each: each.sent_at)
        return [each.model_copy(update={"received_at": time.time()}) for each in later]
