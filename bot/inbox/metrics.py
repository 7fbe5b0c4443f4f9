"""What the inbox counts for /metrics. No label names a person or a thread."""

from prometheus_client import Counter, Gauge, Histogram

_SECONDS = (0.025, 0.05, 0.1, 0.25, 0.5, 1, 2, 5, 10, 30, 60, 300)

RECEIVED = Counter("changgu_messages_received", "Messages and clicks committed to the inbox", ["channel"])
DUPLICATES = Counter("changgu_messages_duplicate", "Deliveries of a message that was known already", ["channel"])
FINISHED = Counter("changgu_messages_finished", "Messages that left the inbox", ["channel", "outcome"])
WAITING = Gauge("changgu_messages_waiting", "Messages in the inbox, on all machines")
IN_HAND = Gauge("changgu_messages_in_hand", "Messages that this process is working on")
TAKEN_OVER = Counter("changgu_threads_taken_over", "Threads taken over from a dead worker")
POST_RETRIES = Counter("changgu_post_retries", "Posts that had to be tried again", ["channel"])
REPLY_SECONDS = Histogram("changgu_reply_seconds", "From receipt to delivery", ["channel"], buckets=_SECONDS)
PARTS = Counter("changgu_reply_parts", "Parts of replies", ["agent", "status"])
MODEL_CALLS = Counter("changgu_model_calls", "Requests sent to the model's provider")
TOKENS = Counter("changgu_model_tokens", "Tokens used", ["direction"])
