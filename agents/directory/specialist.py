from pathlib import Path

from agents.common.core import Specialist

SPECIALIST = Specialist(
    name="directory", label="사람과 자산", remit="", examples=(), tools=(), folder=Path(__file__).parent
)
