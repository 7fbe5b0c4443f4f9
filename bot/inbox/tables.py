"""The inbox's tables. Times are seconds since the epoch."""

from sqlalchemy import BigInteger, Column, Double, Index, Integer, String, Table, Text

from bot.storage.databases import threads_metadata

# A finished message loses its body at once, and its thread and speaker when they expire or are erased.
# Its id stays longest, since that is what tells a redelivery from a new message.
messages = Table(
    "inbox_messages",
    threads_metadata,
    Column("id", String, primary_key=True),
    Column("thread", String),
    Column("speaker", String),
    Column("state", String, nullable=False),
    Column("sent_at", Double, nullable=False),
    Column("received_at", Double, nullable=False),
    Column("body", Text),
    Column("starts", Integer, nullable=False, default=0),
    Column("owner", String),
    Column("outbox", Text),
    Column("posting_since", Double),
    Index("ix_inbox_messages_thread", "thread", "sent_at", "received_at"),
    Index("ix_inbox_messages_state", "state", "thread"),
)

workers = Table(
    "inbox_workers",
    threads_metadata,
    Column("id", String, primary_key=True),
    Column("beat", BigInteger, nullable=False),
)
