"""Stable stand-ins for people and direct threads, keyed so that hashing the roster does not undo them."""

import hmac
import secrets
from contextlib import suppress

from sqlalchemy import Engine, select
from sqlalchemy.exc import IntegrityError

from bot.thread_log.tables import pseudonym_keys


class Pseudonyms:
    def __init__(self, engine: Engine) -> None:
        self._key = (_stored_key(engine) or _new_key(engine)).encode()

    def person(self, who: str, *, direct: bool) -> str:
        """One for DMs and another for channels, where the name shows and would give the first away."""
        return f"익명-{self._digest('direct' if direct else 'channel', who.lower())[:8]}"

    def both(self, who: str) -> tuple[str, str]:
        return self.person(who, direct=True), self.person(who, direct=False)

    def thread(self, thread: str) -> str:
        return f"dm-{self._digest('thread', thread)[:16]}"

    def _digest(self, use: str, name: str) -> str:
        return hmac.new(self._key, f"{use}:{name}".encode(), "sha256").hexdigest()


def _stored_key(engine: Engine) -> str | None:
    with engine.connect() as connection:
        return connection.execute(select(pseudonym_keys.c.key)).scalar()


def _new_key(engine: Engine) -> str:
    with suppress(IntegrityError), engine.begin() as connection:  # another process came first
        connection.execute(pseudonym_keys.insert().values(id=1, key=secrets.token_hex(32)))
    return _stored_key(engine) or _new_key(engine)
