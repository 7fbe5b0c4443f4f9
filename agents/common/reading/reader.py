"""From a message to tasks."""

from collections.abc import Sequence

from agents.common.core import Scope, Specialist
from agents.common.tasks import Reading, Remembered, Task


def read(
    text: str, specialists: Sequence[Specialist], history: Sequence[Remembered], scope: Scope, only: str | None = None
) -> Reading:
    return Reading((Task(only or specialists[-1].name, text),), sure=False)
