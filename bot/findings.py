"""One line of `changgu doctor`."""

from dataclasses import dataclass
from typing import Literal


@dataclass(frozen=True)
class Finding:
    level: Literal["ok", "warn", "fail"]
    subject: str
    text: str
    remedy: str = ""
