from pathlib import Path

from agents.common.core import Specialist

SPECIALIST = Specialist(
    name="income_tax", label="소득세", remit="", examples=(), tools=(), folder=Path(__file__).parent
)
