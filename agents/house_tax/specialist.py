from pathlib import Path

from agents.common.core import Specialist

SPECIALIST = Specialist(
    name="house_tax", label="주택 보유세", remit="", examples=(), tools=(), folder=Path(__file__).parent
)
