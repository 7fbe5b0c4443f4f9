"""The server's log: one JSON object a line, with nobody's words and no secret."""

import json
import logging
import traceback
from collections.abc import Collection
from datetime import UTC, datetime
from pathlib import Path

from bot.channels.calls import PlatformError

_STANDARD = {*vars(logging.makeLogRecord({})), "message", "asctime", "color_message"}
_SHORTEST_SECRET = 8
_OURS = ("bot", "supervisor", "agents")
# Below these levels they log whole payloads. Bolt does so even in a warning.
_LIBRARIES = {"slack_bolt": logging.ERROR, "slack_sdk": logging.ERROR, "dbos": logging.ERROR}


class JsonLines(logging.Formatter):
    def __init__(self, secrets: Collection[str]) -> None:
        super().__init__()
        self._secrets = [json.dumps(secret)[1:-1] for secret in secrets if len(secret) >= _SHORTEST_SECRET]

    def format(self, record: logging.LogRecord) -> str:
        entry = {
            "time": datetime.fromtimestamp(record.created, UTC).isoformat(timespec="milliseconds"),
            "level": record.levelname.lower(),
            "logger": record.name,
            "event": record.getMessage().strip(),
            **{name: value for name, value in vars(record).items() if name not in _STANDARD},
        }
        if record.exc_info and record.exc_info[1]:
            entry |= _describe(record.exc_info[1])
        line = json.dumps(entry, default=str)
        for secret in self._secrets:
            line = line.replace(secret, "[secret]")
        return line


def start_logging(secrets: Collection[str]) -> None:
    handler = logging.StreamHandler()
    handler.setFormatter(JsonLines(secrets))
    logging.basicConfig(handlers=[handler], level=logging.WARNING, force=True)
    logging.captureWarnings(True)
    logging.raiseExceptions = False  # a full disk must not turn each line into a traceback
    for name, level in (dict.fromkeys(_OURS, logging.INFO) | _LIBRARIES).items():
        logging.getLogger(name).setLevel(level)
    logging.getLogger("dbos").addHandler(logging.NullHandler())  # or DBOS adds its own, in another format


def _describe(error: BaseException) -> dict[str, object]:
    """An exception's text may quote a message, so only its type, its code and its place are given."""
    cause = getattr(error, "orig", error)
    code = str(error) if isinstance(error, PlatformError) else None
    for name in ("sqlite_errorname", "sqlstate", "strerror"):
        code = code or getattr(cause, name, None)
    frames = traceback.extract_tb(error.__traceback__)
    places = [f"{'/'.join(Path(frame.filename).parts[-2:])}:{frame.lineno}" for frame in frames]
    return {
        "error": type(error).__name__ + (f": {code}" if code else ""),
        "at": list(dict.fromkeys(places[:4] + places[-4:])),
    }
